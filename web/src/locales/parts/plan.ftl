## Plan: the tab

plan-title = Plan
plan-reading = Reading the shop…
plan-ask-points = How many points can you spend?
plan-one-pack = Get it in one pack
plan-one-pack-note = Go up to the counter at the right moment, with the timer.
plan-routes-note = If you can pick your frame: where all these cards come cheapest.
plan-planning = Planning…
plan-improving = Looking for a better plan…
plan-go-on = Go on planning
plan-search-longer = Search longer
plan-then-stop = Then stop for today.
# The heading of a plan: what it buys, and what that costs.
plan-size =
    { $count ->
        [one] 1 pack, { $points } KC Points
       *[other] { $count } packs, { $points } KC Points
    }
plan-size-today = Today: { plan-size }
plan-size-new =
    { $new ->
        [one] { plan-size }, 1 new card
       *[other] { plan-size }, { $new } new cards
    }
plan-size-new-at-most =
    { $new ->
        [one] { plan-size }, up to 1 new card
       *[other] { plan-size }, up to { $new } new cards
    }
# Two tags. The first says that no plan is better, the second that a better one may exist.
plan-optimal = Optimal
plan-best-found = Best found

## Plan: the steps. An exchange is several packs of one box, bought in one go. It is not a trade with a duelist

plan-steps = Steps
plan-next-step = Next step
plan-coming-steps = Coming steps
# In these two, $list holds the numbers of $count slots.
plan-buy-slots =
    { $count ->
        [one] Buy slot { $list } of { $booster }
       *[other] Buy slots { $list } of { $booster }
    }
plan-later-slots =
    { $count ->
        [one] { $booster }, slot { $list }
       *[other] { $booster }, slots { $list }
    }
# A tag on a step that brings a wanted card.
plan-step-wanted = Wanted
# The new cards that a step brings. Room is tight.
plan-gain = { $count } new
plan-gain-at-most = up to { $count } new
plan-odds = About { $chance } likely to be exactly these, so check every card.
plan-show-all =
    { $count ->
        [one] Show all 1 pack
       *[other] Show all { $count } packs
    }
plan-one-exchange = Take them all in one exchange.
# "They" are the packs. The pencil is an icon beside each.
plan-left-to-right = Packseer assumes that they open from left to right. If not, tap the first pencil.
plan-left-today =
    { $count ->
        [one] 1 exchange left today.
       *[other] { $count } exchanges left today.
    }
plan-left-today-timed =
    { $count ->
        [one] 1 exchange
       *[other] { $count } exchanges
    } left today: about { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    } at your pace.
plan-keys = Enter or Space takes a step, and Backspace undoes it.
# The step just taken. Slot 0 is one that is not known.
plan-bought =
    { $slot ->
        [0] Bought { $booster }
       *[other] Bought { $booster }, slot { $slot }
    }
# A button: the player says that their shop does not sell this booster.
plan-not-on-sale = Not on sale

## Plan: one pack to buy, so as to learn what comes next

plan-probe-why =
    { $kind ->
        [away] Go up to the counter. This pack's cards show what comes next.
        [first] This pack's cards show what comes next.
        [boxes] Today's boxes are not known. Each pack you enter shows more, and a new day's first visit shows all.
        [settles] More than one order of cards still fits. This pack will tell which.
       *[narrows] More than one order of cards still fits. This pack best tells which.
    }
# "It" is buying this pack.
plan-probe-risky = It might use up a pack that you need.
plan-probe-safe = It cannot waste a pack that you need.
plan-probe-risk = The risk is about { $chance }.
plan-probe-chance = The chance of a wanted card is about { $chance }.
plan-probe-enter = Enter its cards

## Plan: when there is no pack to buy

plan-misfit = A pack does not fit
plan-misfit-fix = Fix it in the Shop, and the plan goes on from there.
plan-open-first = Open one pack first
plan-open-first-why = Its cards show what comes next.
plan-open-first-where = Take it from a booster that has no card you want.
plan-nothing-to-buy = Nothing to buy.
plan-nothing-to-buy-why = No new card is within reach of the points that you have left.
plan-impossible = Not on this visit.
plan-not-found = Nothing found for this visit.
plan-not-found-why = There may be a way, but the search did not find one.
# Buttons.
plan-remedy =
    { $kind ->
        [return] { day-came-back }
        [timer] Use the timer
        [wait] Wait a day
        [budget] Stop counting points
       *[unlock] { plan-boosters }
    }
plan-all-bought = You have every card that this goal can buy.
plan-stop-here = Stop here
plan-stop-today = Stop for today
plan-tomorrow = Save, and let a day pass in the game. Then open a pack of { $booster } first.
plan-new-day = I saved, and it is a new day

## Plan: stopping in the middle

plan-pause = I have to stop now
plan-pause-title = Stopping now
plan-pause-do = What to do
plan-pause-do-text = Leave the counter and save your game. Packseer already has every pack that you recorded.
plan-pause-cost = What it costs
plan-pause-cost-text = About one pack. Leaving changes what comes next, and one pack is usually enough to find it again.
plan-pause-resume = How to carry on
plan-pause-resume-text = Go up to the counter, and tap “{ day-came-back }”, or “{ day-new }” if the game's day has changed. Open the pack that Packseer names, and the plan goes on from there.

## Plan: the goal

goal = Goal
# "These" and "one" are the wanted cards.
goal-kind =
    { $kind ->
        [any] Any one
        [most-new] Most new cards
        [complete] Finish my collection
       *[all] All of these
    }
goal-rares-only = rares only
goal-boosters =
    { $count ->
        [one] 1 booster
       *[other] { $count } boosters
    }
goal-points-left = { $points } points left
goal-points-left-today = { $points } points left today
goal-count-points = Count my points
goal-boosters-and-prices = Boosters on sale, and prices
goal-scope = Only some boosters, or only rares
goal-scope-title = What to finish
goal-scope-rares = Only the rares, super rares and ultra rares
goal-scope-every = Every booster on sale

## Plan: the wanted cards

goal-which-card = Which card do you want?
goal-wanted = Wanted cards
goal-whole-deck = The whole deck. Its page shows what is missing.
# $name is a deck's name.
goal-stop-building = Stop building { $name }
# These three are read aloud for the +, − and × buttons. The first two change the number of copies, in a deck too.
goal-one-more = One more { $card }
goal-one-fewer = One fewer { $card }
goal-remove = Remove { $card }
goal-add-card = Add a card
# A tag that says when or how a wanted card comes.
goal-when =
    { $kind ->
        [today] Today
        [later] Another day
        [trade] By trade
       *[not-on-sale] Not on sale yet
    }
goal-trade-steps = Tap its name for the steps.
# The words in quotes must match goal-kind.
goal-ignores-wanted = This goal does not aim for your wanted cards or decks. “All of these” does.
# $list holds cards' names.
goal-waiting = Wanted, but left out until on sale: { $list }.
goal-name-a-card = Name a card, and Packseer finds the cheapest packs that lead to it.
goal-have-all-sold = You have every card that the boosters can give.
goal-add-another = Add another, or ask for one more copy.
goal-none-on-sale = What you still want is not on sale yet.
goal-none-on-sale-how = When your shop sells a new booster, tick it, and the plan goes on.
goal-have-card = You have { $card }.
goal-have-card-why = Any one card was the goal, so the plan ends here.
# A button: plan for another of the wanted cards.
goal-another = Go for another

## Searching for a card by name

plan-picker = Find a card
plan-picker-placeholder = Card name
plan-picker-none = No card has that name.
plan-picker-more = The first { $shown } of { $count }. Type more to narrow it.

## Plan: good cards

plan-good = Good cards you can get now
plan-good-price = { $points } points.
plan-good-price-unsure = Probably { $points } points.
# A verb, on a small button. The next message is read aloud for it, and should hold the same word.
plan-good-choose = Plan
plan-good-choose-card = Plan for { $card }
plan-good-none = None is within reach on this visit.
plan-good-opinion = This advice is opinion, by a rule that a language model wrote, and is untried in the game.
plan-good-deck = Or build a whole deck.

## The boosters on sale

plan-boosters = Boosters on sale
plan-boosters-how = Tick the boosters that your shop sells. Prices are in KC Points a pack.
plan-boosters-all = Tick all
plan-boosters-none = Tick none
plan-boosters-needed = Tick at least one booster.
plan-boosters-price = Price of { $booster }
plan-on-sale = How many boosters does your shop sell?
# These two are read aloud for the buttons that answer it.
plan-on-sale-all = All { $count }
plan-on-sale-first = The first { $count }, up to { $booster }
plan-on-sale-by-name = Choose them by name

## The player's KC Points

plan-points = My points
plan-points-field = KC Points to spend
plan-points-hint = Packs that you buy from now on come out of them.
# Labels the choice between the next two. "They" are the points.
plan-points-span = They are
plan-points-all = All I have
plan-points-daily = For each day
plan-points-stop = Stop counting

## Plan: finishing a collection

plan-unmarked =
    { $count ->
        [one] 1 card not marked.
       *[other] { $count } cards not marked.
    }
plan-unmarked-why = Packseer does not know whether you own them, so the plan may buy some that you already have.
plan-mark-cards = Mark my cards
plan-to-go =
    { $count ->
        [one] 1 card to go
       *[other] { $count } cards to go
    }
plan-to-go-at-most =
    { $count ->
        [one] Up to 1 card to go
       *[other] Up to { $count } cards to go
    }
# A table's caption. $count is a number of spare copies of cards.
plan-estimate =
    { $count ->
        [0] An estimate of all that is left
       *[other] An estimate of all that is left, with { $count } spare for trades
    }
# The table's three columns and two rows. Room is tight.
plan-estimate-packs = Packs
plan-estimate-points = Points
plan-estimate-days = Days
plan-estimate-with = With Packseer
plan-estimate-without = Without it
plan-estimate-shop-only = These days are for the shop alone. The trades are below.
plan-estimate-short = Your { $points } points will probably run out before the end.
plan-what-is-missing = What is missing
plan-left-out =
    { $count ->
        [one] Left out: 1 card from boosters that are not on sale.
       *[other] Left out: { $count } cards from boosters that are not on sale.
    }

## Plan: the two ways to buy a long list

way-choice = How to buy
way-kind =
    { $kind ->
        [exchanges] Fewer exchanges
       *[points] Fewest points
    }
way-exchanges =
    { $count ->
        [one] 1 exchange
       *[other] { $count } exchanges
    }
way-hint = An exchange is several packs of one box, bought in one go.
way-single = Your game opened an exchange in another order, so each step is now a single pack.
way-try-again = Try exchanges again

## Plan: the trades with duelists that finish a collection

plan-trades = Trades that remain
plan-trades-size =
    { $count ->
        [one] 1 trade
       *[other] { $count } trades
    }, in about { $duels ->
        [one] 1 duel
       *[other] { $duels } duels
    }.
# "They" are the trades.
plan-trades-spares = Buy the spare copies that they need
plan-trades-checklist = The checklist
# $link holds the next message, which is the player's level. "Each" and "they" are the duelists.
plan-trades-averages = These are averages, from a first meeting at { $link }, with one duel a day against each. Accept when they offer to register.
plan-trades-level = level { $level }
plan-trades-duelists = Duelists to trade with
# Stands beside a duelist's name.
plan-trades-duels =
    { $count ->
        [one] about 1 duel
       *[other] about { $count } duels
    }
# $count is a number of duels.
plan-trades-befriend = The first { $count } make a friend.
plan-trades-any-time = This trade can come at any point of the story.
# $text is the chance of a meeting, as "40%".
plan-trades-where = After the last boss, look in city { $city }, { duelist-time } ({ $text }).
# A tag: the player has the card that this trade needs.
plan-trades-ready = Ready
plan-trades-give = Give up { $card }
plan-trades-hold = Hold a spare { $card }
# A small button: the player has received the card. The next message is read aloud for it.
plan-trades-got = Got it
plan-trades-got-card = Got it: { $card }
# $any_of holds cards' names.
plan-trades-avoid = Hold no spare { $any_of }. A copy in a deck is not spare.

## Plan: sharing

plan-share = Copy or share
plan-share-text = As text
plan-share-link = As a link
# One line of a numbered list. Slot 0 is one that is not known.
plan-share-pack =
    { $slot ->
        [0] { $number }. { $booster }, any { rarity } pack
       *[other] { $number }. { $booster }, slot { $slot }
    }
plan-share-line = { plan-share-pack }: { $cards }
# The day's first visit to the counter, or a later one.
plan-share-start =
    { $kind ->
        [first] For a first visit with seed { NUMBER($seed, useGrouping: 0) }.
       *[later] For a later visit with seed { NUMBER($seed, useGrouping: 0) }.
    }
plan-shared-title = A shared plan
plan-shared = Shared plan
plan-shared-heading = Packs to buy
plan-shared-packs = Packs
plan-shared-one-visit = It holds only on the visit that it was made for.
plan-shared-caveat = With another collection, the guarantee can change the cards. Nothing here is recorded.
plan-to-timer = Send to the Timer

## Plan: windows. A window is a run of frames on which the first pack holds a wanted card

window-title = One pack, timed
# A noun, read aloud for the form.
window-form = Search
# Labels the choice in the next message: how the timed visit starts.
window-origin = How
window-origin-kind =
    { $kind ->
        [save] Restart without saving
        [running] Leave the DS on
        [tomorrow] Tomorrow's first visit
       *[now] Save, then restart
    }
# A run is one try with the Timer.
window-origin-missed = Your last run missed, so do not save.
# Labels the choice among the next two.
window-wait = Wait up to
window-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
window-minutes-all = { $minutes } minutes (every frame)
window-searching = Searching frames…
window-search-again = Search again
window-pick = Pick a card to see when its first pack would hold it.
window-none = No window.
window-none-why = The pack that holds the card may be sold, or its booster locked. Try another day or a longer wait.
window-boxes-unknown = Today's boxes are not known.
window-boxes-unknown-why = These chances hold only if you take the right kind of pack. A first visit needs no such luck.
window-guarantee = { guarantee } If it is due, the windows are elsewhere.
# $text is a time, as "38.3 s" or "2:05.1".
window-offer = { $chance } chance, { $text } wait
# Slot 0 is one that is not known.
window-pack =
    { $slot ->
        [0] { $booster }, any { rarity } pack
       *[other] { $booster }, slot{ "\u00A0" }{ $slot }
    }
window-frames =
    { $count ->
        [one] 1 frame from { $frame }
       *[other] { $count } frames from { $frame }
    }
window-spread = Chances are for a calibrated timer and misses of about { $count } frames.
# "Them" are the chances.
window-hidden-guarantee = A guarantee that Packseer does not know of would change them.
window-later-visit = A later visit has wider windows: buy one pack, enter it and save.

## Plan: routes. A route is a frame on which to go up to the counter, and the packs to buy then

route-title = Routes
route-from = From frame
route-to = To frame
route-pick = Pick some cards to find the frame on which they come cheapest.
route-guarantee = { guarantee } If it is due, the routes change.
route-none = No route.
route-not-found = No route found.
route-not-found-why = One may still exist. Try fewer cards, or fewer frames.
# Two tags on the list of routes, each with its sentence.
route-proved = Proved best
route-proved-why = No frame in this range is cheaper.
route-unproved = Best found
route-unproved-why = A cheaper route may exist.
route-visit =
    { $kind ->
        [first] These are for a first visit.
       *[later] These are for a later visit.
    }
# $text is a time, as "38.3 s" or "2:05.1".
route-frame = Frame { $frame } ({ $text })
route-size =
    { $count ->
        [one] 1 pack, { $points } points
       *[other] { $count } packs, { $points } points
    }
route-heading = { route-frame }: { route-size }
route-unsure = Not sure
route-went-up = I went up on this frame

## Plan: the names of actions, for Undo and Redo

action-plan-goal = choosing “{ goal-kind }”
action-plan-scope = the change to what you collect
action-plan-another = going for another card
action-plan-way = choosing “{ way-kind }”
action-plan-exchanges = trying exchanges again
action-plan-on-sale = the change to the boosters on sale
action-plan-not-on-sale = marking { $booster } not on sale
action-plan-points = the change to your points
action-plan-no-points = no longer counting your points
action-plan-spares = the change to spare copies
action-plan-trade = the trade for { $card }
action-plan-pack = that pack
action-plan-frame = going up on frame { $frame }
# A copy more or fewer, on the list of wanted cards or in a deck.
action-plan-more = one more { $card }
action-plan-fewer = one fewer { $card }

## Decks: the tab

deck-title = Decks
deck-which = Which deck do you want?
deck-which-why = Packseer plans the cheapest packs for a whole deck.
deck-new = New deck
# A verb, on a button.
deck-import = Import
# A tag on a deck that is being built.
deck-in-plan = In the plan
deck-ready = Ready decks
deck-ready-boosters = From the first { $count } boosters.
deck-opinion = These decks are opinion. A language model wrote them, and they are untried in the game.
# The names of decks that the player has not named.
deck-numbered = Deck { $number }
deck-imported = Imported deck

## Decks: one deck

deck-counting = Counting your cards…
deck-standing = How the deck stands
deck-empty = No cards yet
# These two count cards.
deck-owned = { $owned } of { $copies } owned
deck-tally = { $owned } of { $copies }
deck-meter = Cards of the main deck owned
deck-cost =
    About { $points } KC Points to go: { $count ->
        [one] 1 pack
       *[other] { $count } packs
    } over { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
deck-cost-unmarked = It is less if you own cards that are not marked.
# One of these two stands before a row of deck-apart. "That" is the cost.
deck-not-counted = Not counted in that:
deck-still-missing = Still missing:
# $count is a number of cards.
deck-apart =
    { $kind ->
        [not-on-sale] { $count } not on sale yet
        [trade] { $count } by trade
       *[not-in-game] { $count } not in this game
    }
deck-problems =
    { $count ->
        [one] The game may refuse it: 1 reason
       *[other] The game may refuse it: { $count } reasons
    }
deck-limits = The limits are the European cartridge's. They never stop a plan.
deck-open-plan = Open the plan
# To build a deck is to have the plan buy its cards.
deck-build = Build this deck
deck-stop-building = Stop building
deck-part =
    { $kind ->
        [fusion] Fusion deck
        [side] Side deck
       *[main] Main deck
    }
deck-side-left-out = The plan leaves the side deck out.
# These two count copies of one card.
deck-line-missing = { $count } missing
deck-line-unmarked = { $count } not marked
deck-line-not-in-game = Not in this game
# Tags on a card: how many copies the game allows, or that it has a limit which is not known.
deck-limit =
    { $count ->
        [0] Forbidden
        [1] One copy only
       *[2] Two copies only
    }
deck-limit-unknown = Restricted
# Read aloud for the choice between the main deck and the side deck.
deck-add-to = Add it to
deck-added =
    { $kind ->
        [fusion] Added { $card } to the fusion deck.
        [side] Added { $card } to the side deck.
       *[main] Added { $card } to the main deck.
    }
# $name is the name of a card that this game lacks.
deck-replace = Replace { $name }
deck-rename = Rename
deck-name = Name
deck-name-needed = Give it a name.
deck-delete = Delete this deck
# $name is the deck's name.
deck-deleted = Deleted “{ $name }”. Undo brings it back.

## Decks: importing and sharing

deck-import-title = Import a deck
deck-paste = Paste a deck
deck-paste-hint = A list of names, a ydke:// link or an Omega code. You will see the deck before it is added.
deck-file-hint = A file may also be a .ydk deck or a CSV.
deck-reading = Reading…
deck-unread =
    { $count ->
        [one] 1 line with no card of this game
       *[other] { $count } lines with no card of this game
    }
deck-lines-to-check = Lines to check
deck-take = Add to my decks
deck-shared = A shared deck
deck-share = Share or export
# Read aloud for the choice of a form: a link, text, or a file format.
deck-share-as = As
deck-share-link = Link
deck-share-text = Text
# Cards' names follow. A password is the number printed on a card.
deck-share-left-out = Left out, since they have no password:
deck-share-file = Save the file

## Decks: the names of actions, for Undo and Redo. $first is a deck's name

action-deck-add = adding “{ $first }”
action-deck-delete = deleting “{ $first }”
action-deck-build = building “{ $first }”
action-deck-stop = no longer building “{ $first }”
action-deck-card = adding { $card }
action-deck-rename = the deck's new name

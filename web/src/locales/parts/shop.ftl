## The Shop, before the player goes up to the counter

# The heading of the Shop's pages.
shop-title = Shop
shop-slogan = Open one pack, see the whole shop.
shop-unofficial = An unofficial fan tool for Yu-Gi-Oh! Nightmare Troubadour.
shop-install = On an iPhone, install first
# "Share" and "Add to Home Screen" are the iPhone's own words.
shop-install-how = Tap Share, then Add to Home Screen. Safari may erase a tab's data after seven days.
shop-install-why = Why?
shop-ask-first = First time at the counter today?
shop-ask-first-note = In the game, go up to the card counter. “Today” is the game's day.
shop-first = Yes, first time today
shop-example = Show me an example
shop-getting-ready = Getting ready…
shop-emulator = I use an emulator

## A known frame, for emulators. A frame is one picture of the game: they are counted from power-on

shop-frame-title = A known frame
shop-frame-show = Show the shop
shop-frame-empty = Type the frame first.
shop-frame-field = Frame or seed
shop-frame-example = 2947, or 0xB83
shop-frame-hint = The emulator's frame count as you went up to the counter. Your first pack checks it.
shop-frame-visit = This visit to the counter
# The two answers to that, side by side.
shop-frame-visit-kind =
    { $kind ->
        [first] First today
       *[later] A later one
    }
shop-frame-ahead =
    { $count ->
        [one] The game is { $count } frame ahead of the frames that you type. Packseer allows for that.
       *[other] The game is { $count } frames ahead of the frames that you type. Packseer allows for that.
    }
shop-frame-behind =
    { $count ->
        [one] The game is { $count } frame behind the frames that you type. Packseer allows for that.
       *[other] The game is { $count } frames behind the frames that you type. Packseer allows for that.
    }

## Choosing a booster and a slot

shop-reading = Reading the shop…
shop-saved-reading = What you entered is saved. Reading the shop…
shop-noted =
    { $count ->
        [one] { $count } pack noted
       *[other] { $count } packs noted
    }
shop-noted-too-little = That is too little to predict cards. Enter your next pack, by its colours at least. If that does not help, leave the counter, come back, and enter one whole pack.
shop-which-booster = Which booster are you opening?
shop-which-pack = Which pack did you take?
shop-which-pack-note = Buy any one, and tap its place in the box.
shop-slot-unnoticed = I did not notice which
# The label of a list to choose from.
shop-booster = Booster
# Where a pack is from.
shop-booster-slot = { $booster }, slot { $slot }
shop-goto = Booster and slot
shop-goto-example = Type a booster and a slot, as 3/2
shop-goto-slot-example = Type a slot, or a booster and slot: 3/2
# "Enter" is the key. Slot 0 means that none was typed.
shop-goto-opens =
    { $slot ->
        [0] Enter opens { $booster }.
       *[other] Enter opens { $booster }, slot { $slot }.
    }
shop-goto-unknown = That is no booster and slot.

## At the counter: the pack that is worth buying

shop-corrected = Packseer corrected itself
shop-tip = Worth buying
shop-tip-wanted = A card you want is next
shop-tip-looking = Looking for the best pack…
shop-tip-buy = Buy slot { $slot } of { $booster }
# A button. "Plan" is a verb.
shop-tip-plan =
    { $count ->
        [one] Plan for { $count } wanted card
       *[other] Plan for { $count } wanted cards
    }
shop-on-sale = Boosters on sale
shop-on-sale-count =
    { $count ->
        [one] { $count } booster on sale
       *[other] { $count } boosters on sale
    }
shop-count-points = Count my points
shop-points-left =
    { $count ->
        [one] { $count } point left
       *[other] { $count } points left
    }

## At the counter: a booster's next pack

shop-next = Next pack
shop-next-looking = Looking ahead…
shop-maybe-sold = A slot marked ✓? may be sold already.
shop-sold-out = Sold out for today. Choose another booster.
shop-next-unknown = Tap the next slot you buy, and enter its cards.
# These two head a list of the pack's first four cards.
shop-starts = Next pack starts with
shop-may-start = Next pack may start with
# This heads the list of last cards, under those four. A label such as "Last card" will do.
shop-ends = and ends with
shop-about-chance = about { $chance }
shop-if-guarantee-acted = If the guarantee acted on your last rare card.
shop-tap-bought = Tap the slot you bought
# A button, for screen readers: the player says "I bought this slot".
shop-bought-slot = Bought slot { $slot }
# A small button beside a card's name: so many other cards could come in its place.
shop-or-more = or { $count } more
shop-next-of-rarity = The next { rarity }
shop-depends = Which of these comes depends on the cards that you already have. { guarantee }
# A note under a card's name.
shop-if-guarantee-acts = if the guarantee acts
shop-settled = That settles it.
# Beside a card's name, in little room. Slot 0 means that all slots are equally likely.
shop-maybe-in =
    { $slot ->
        [0] Maybe in each slot
       *[other] Maybe in slot { $slot }
    }
shop-chance-in =
    { $slot ->
        [0] { $chance } in each slot
       *[other] { $chance } in slot { $slot }
    }
shop-others =
    { $count ->
        [1] The other possibility
       *[other] { $count } other possibilities
    }
shop-only-likeliest = Only the likeliest are listed.
shop-if-other-cards = Got other cards? Tap that slot in the box and enter them.
shop-when-you-buy = When you buy, tap that slot in the box.

## Packs to check against the game

shop-run-packs = Packs to expect
shop-run-cards = Cards to expect
# A tag on one card: the player wants it.
shop-run-wanted = Wanted
# On these buttons the player says "I got…".
shop-got-cards = Got these cards
shop-got-packs = Got these { $count } packs
shop-got-other = Got other cards
shop-slot-differs = Slot { $slot } gave other cards

## Several packs in one exchange

shop-several = Several packs
shop-several-which = Which packs did you take?
shop-several-note = Tap each one that you bought in this exchange.
shop-whole-box = The whole box
shop-all-left = All that are left
shop-open-packs =
    { $count ->
        [0] Open them
        [one] Open { $count } pack
       *[other] Open { $count } packs
    }
shop-recorded-to-plan = All are recorded. Back to the plan
shop-recorded-to-box = All are recorded. Back to the box
shop-tap-in-pack = Tap in pack { $number } of { $count }, in the order that the game opened them.
shop-rest = The rest of the exchange
# $count is the number of packs shown below.
shop-did-these-come =
    { $count ->
        [1] Did this come?
       *[other] Did these come, in this order?
    }
shop-tap-pencil = If not, tap the pencil beside the first pack that differs.
shop-order = The order in which they opened
# Three buttons in one row, so room is tight.
shop-order-kind =
    { $kind ->
        [left-to-right] left to right
        [right-to-left] right to left
       *[as-marked] as marked
    }
action-that-pack = that pack

## Boxes

box-all = All boxes
box-whole-shop = The whole shop
box-not-known = Today's boxes are not known yet. Each pack that you enter shows more.
box-layouts =
    { $count ->
        [one] Today's boxes are not known yet: { $count } layout still fits. Each pack that you enter shows more.
       *[other] Today's boxes are not known yet: { $count } layouts still fit. Each pack that you enter shows more.
    }
box-not-confirmed = Likely, not confirmed: one wrong tap could have led to other boxes.
box-not-on-sale =
    { $count ->
        [one] Not on sale yet: { $count } booster
       *[other] Not on sale yet: { $count } boosters
    }
# A screen reader lists these five after a slot's number: "Slot 3, maybe rare, may be sold, take this one".
box-sold = sold
box-maybe-rarity = maybe { rarity }
box-chance-of-rarity = { $chance } { rarity }
box-maybe-sold = may be sold
box-take = take this one
# A button, and the title of the sheet where slots are marked as sold.
box-sold-slots = Sold slots
box-sold-slots-how = Look at this box in the game. Tap a slot that is gone there, or a ✓ that is not.
action-sold-in-box = marking slot { $slot } of { $booster } sold
action-unsold-in-box = marking slot { $slot } of { $booster } unsold

## How sure Packseer is

sure-level =
    { $kind ->
        [sure] Sure
        [probably] Probably
       *[not-known] Not known yet
    }
sure-why = Why?
sure-now = It is sure now
sure-why-not = Why it is not sure
sure-mark-rares = Mark the rare cards I own
# Under "Show details": how well a visit's seed is checked. "Given" means that the player supplied it.
sure-trust =
    { $kind ->
        [given] Given
        [in-doubt] In doubt
        [likely] Likely
       *[confirmed] Confirmed
    }
sure-possibilities =
    { $count ->
        [one] { $count } possibility
       *[other] { $count } possibilities
    }
sure-seeds =
    { $count ->
        [one] Seed { $list }.
       *[other] Seeds { $list }.
    }
# There are more seeds than the list shows.
sure-some-seeds = Seeds { $list }…
# One item of those lists.
sure-seed-of-visit =
    { $kind ->
        [first] { NUMBER($seed, useGrouping: 0) } (first visit)
       *[later] { NUMBER($seed, useGrouping: 0) } (later visit)
    }

## Questions

sure-question = A question
sure-own-ticked = I own those ticked
sure-own-none = I own none of these
sure-other-packs =
    { $count ->
        [one] { $count } other pack it could be
       *[other] { $count } other packs it could be
    }
sure-more-packs = It was more than one pack
sure-choose-first = Choose the first of them.
# A "save" is a saved game.
shop-ask-new-save = Had you bought packs on this save before you used Packseer?
shop-ask-new-save-why = Some rare cards depend on which cards you have.
shop-no-packs-before = I had bought no packs before
shop-some-packs-before = I had bought some
shop-all-marked = Every card is marked already, so nothing has changed.
action-no-packs-before = saying that you had bought no packs before
action-some-packs-before = saying that you had bought packs before

## Entering a pack

# $number is the card's place in the pack, from 1 to 5.
entry-tap-card = Tap card { $number }
entry-saving = Saving…
# These two stand beside "Tap card 3", in little room.
entry-no-fit = No fit. Go on or undo.
entry-many = Many possibilities
# A small button. Slot 0 means that the player did not notice which.
entry-slot =
    { $slot ->
        [0] Any slot
       *[other] Slot { $slot }
    }
# That button, for screen readers.
entry-change-slot = { entry-slot }: change slot or booster
entry-earlier-misfit = An earlier pack does not fit.
entry-fix-first = Fix that first.
entry-tray = Cards so far
# These two stand in for a card's name, in a fifth of the screen's width. The player did not see the card, or saw only its colour.
entry-tray-missed = Missed
entry-tray-colour = Some { colour }
entry-filter = Filter cards
entry-filter-example = Filter by name
# A small button: the player did not see this card.
entry-missed = Missed it
entry-colours = Colours
# A colour's button, for screen readers.
entry-colour-button = { colour }, { colour-kind }
# A card of which only the colour is known.
entry-some-card = Some { colour } card
entry-colours-only = I cannot read the names: colours only
entry-no-name = No card of this booster has that name. Is it the right booster?
entry-no-name-in-colour = No { colour } card of this booster has that name. Is it the right booster?
entry-older-name = Your cartridge may use an older name for the card.
entry-tap-colour = You can tap its colour instead.
# Said of one card, for screen readers.
entry-misfit = Does not fit
# "Enter" is the key, and $text is a question mark.
entry-typing = Type part of a name, or a colour, and press Enter. “{ $text }” is a card that you missed.
entry-rarity-only = Note only the rarity
entry-rarity-only-note = About 12 packs noted this way show the day's boxes, but no cards.
entry-offers = Whole packs
# In these two, $count is the number of whole packs that are offered.
entry-ask-offer =
    { $count ->
        [1] Is this your pack?
       *[other] Is it one of these?
    }
entry-enter-takes =
    { $count ->
        [1] Enter alone takes it.
       *[other] Enter alone takes the first.
    }
# A small button: the first four cards are right, and the fifth is not.
entry-other-last = Other last card

## Mending a pack that does not fit

mend-this-pack = This pack does not fit
mend-pack = Pack { $pack } does not fit the ones before
mend-nothing-lost = Nothing is lost.
mend-repairs = Repairs
mend-ask = Is this what happened?
# A tag on one repair.
mend-likeliest = Likeliest
mend-done = Repaired. Undo takes it back.
mend-trying = Trying repairs…
mend-none = No single repair helps
# This heads the other things that the player can do.
mend-or-else = Or else
mend-take-back = Take back the last entry
mend-take-back-note = Then enter it again.
mend-by-hand = Change a pack by hand
mend-by-hand-note = Any of today's, on the Day page.
mend-start-over = Start over from the counter
mend-start-over-note = In the game, leave the counter and come back. Packseer then asks one question about today's packs.
mend-make-report = Make a mismatch report
mend-make-report-note = If your entries are right, the published rules may not be.
mend-report-title = Mismatch report
mend-report-about = It holds today's entries and the versions in use. Nothing is sent: paste it into an issue on Packseer's project page.
# A noun: the label of the report's text.
mend-report = Report
mend-region = Your cartridge's region
mend-region-kind =
    { $kind ->
        [Europe] Europe
        [North-America] North America
        [Japan] Japan
        [ROM-hack] ROM hack
       *[Not-sure] Not sure
    }

## Between two packs. A day is a day in the game

day-where = Where you are
day-ask-where = Where are you in the game?
day-went-up = On day { $day } you went up to the card counter.
day-bought =
    { $count ->
        [one] On day { $day } you bought { $count } pack, the last from { $booster }.
       *[other] On day { $day } you bought { $count } packs, the last from { $booster }.
    }
day-bought-slot =
    { $count ->
        [one] On day { $day } you bought { $count } pack, the last from { $booster }, slot { $slot }.
       *[other] On day { $day } you bought { $count } packs, the last from { $booster }, slot { $slot }.
    }
day-still-here = Still at the counter
# The player left the counter, and went up to it again.
day-came-back = I came back
day-new = A new day
day-new-note = “{ day-new }” means in the game, where the boxes are then refilled.
day-leaving = Leaving the counter
# The buttons "I came back" and "A new day" follow.
day-stay = Stay at the counter: leaving it changes what comes next. If you did leave:

## The Day page. To save is to save the game, and to reset is to restart it from that save

# These two are the page's title, and a button in the heading bar, where room is tight.
day-number = Day { $day }
day-today = Today
day-ask-what = What happened in the game?
day-saved = I saved
day-saved-note = A reset comes back to here.
day-saved-done = Save noted.
day-reset = I reset to my last save
day-reset-note = Packs and cards since then are taken back.
day-reset-ask = Reset to your last save?
# A button, in the past tense.
day-reset-confirm = I reset
day-reset-to = Your last recorded save was on day { $day }.
day-reset-no-save = No save is recorded, so this goes back to the start of today.
day-reset-packs =
    { $count ->
        [0] No packs will be taken back. You can undo this.
        [one] { $count } pack will be taken back. You can undo this.
       *[other] { $count } packs will be taken back. You can undo this.
    }
day-reset-done = Back at your last save.
day-mark-sold = Mark slots sold or unsold
day-mark-sold-note = If a box here differs from the game's.
day-emulator-note = Type the frame on which you went up. No pack is needed.
day-share = Share this day
day-share-note = A link to its packs and boxes.
day-share-about = The link holds today's visits and packs, not your collection. Opening it changes nobody's own day.
day-link = Link
day-packs = Today's packs
day-pack-count =
    { $count ->
        [one] { $count } pack today
       *[other] { $count } packs today
    }
# Slot 0 means that none is named.
day-pack =
    { $slot ->
        [0] Pack { $pack }: { $booster }
       *[other] Pack { $pack }: { $booster }, slot { $slot }
    }
# Three buttons, each followed by its fuller name for screen readers.
day-edit = Edit
day-edit-pack = Edit pack { $pack }
day-insert = Insert before
day-insert-pack = Insert before pack { $pack }
day-append = Add a last pack
day-append-to-visit = Add a last pack to visit { $number }

## Changing one of the day's packs

day-visit = Visit { $number }: { $booster }
day-edit-unsaved = This change is not saved yet.
# A button that discards the change.
day-edit-drop = Drop it
day-remove = Remove this pack
day-edit-done =
    { $kind ->
        [remove] Removed pack { $number }.
        [insert] Put in pack { $number }.
        [append] Put in the last pack of visit { $number }.
       *[edit] Changed pack { $number }.
    }
action-pack-edit =
    { $kind ->
        [remove] removing pack { $number }
        [insert] putting in pack { $number }
        [append] putting in the last pack of visit { $number }
       *[edit] the change to pack { $number }
    }

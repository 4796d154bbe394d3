### Every sentence of the screens, in Fluent (https://projectfluent.org). The engine's are in py/packseer/messages/en.ftl.
### docs/languages.md has the rules and the glossary. A line break inside a sentence would be shown, so each has one line.

## Words that many screens share

back = Back
cancel = Cancel
close = Close
copy = Copy
details = Details
later = Later
leave = Leave
redo = Redo
save = Save
share = Share
undo = Undo
export = Export
missing = Missing
owned = Owned
not-marked = Not marked
try-again = Try again
working = Working…
opening = Opening…
booster-number = Booster { $number }
# Stands for the name of a card that this game lacks. $text is the number printed on it.
card-by-password = Password { $text }
only-by-trade = Only by trade
slot-number = Slot { $slot }
pack-count =
    { $count ->
        [one] 1 pack
       *[other] { $count } packs
    }
card-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
# The colour of a card's frame, standing alone. It labels a small button, and can be typed.
colour =
    { $colour ->
        [normal] yellow
        [effect] orange
        [ritual] blue
        [fusion] violet
        [spell] green
       *[trap] pink
    }
# The kind of card that has that colour.
colour-kind =
    { $colour ->
        [normal] Normal
        [effect] Effect
        [ritual] Ritual
        [fusion] Fusion
        [spell] Spell
       *[trap] Trap
    }
colour-and-kind = { colour-kind }: { colour }
wanted-mark = wanted
not-seen = Not seen

## The tabs

tab-shop = Shop
tab-plan = Plan
tab-deck = Decks
tab-cards = Cards
tab-more = More
tabs = Main

## Languages

screen-language = Language of the screens
language-not-loaded = That language could not be loaded. Go online and try again.
cartridge-language = Your cartridge's language
ask-cartridge-language = Which language is your cartridge in? Cards are named as it names them. More has all six languages.
names-stay-english = This copy of Packseer was built without the card facts, so names stay in English.
names-are-todays = These are today's official names, and the cartridge may word some differently. You can type a name in any language.
english-only = This tool is in English only.

## When the app cannot start. These are built into index.html and repair.html, so they take no arguments

too-old = This browser is too old for Packseer
too-old-needs = It needs Safari 16.4, Chrome 112 or Firefox 121, or later. On an iPhone or iPad, that is iOS 16.4.
too-old-remedy = Update it, or use another device. If it is up to date, check that WebAssembly is not turned off.
not-loaded = Packseer did not load
not-loaded-remedy = Your packs and cards are not affected. Go online and try again.
needs-connection = Packseer needs a connection
needs-connection-why = One of its saved files is missing or damaged. Your packs and cards are not affected. Go online and it will mend itself.
needs-javascript = Packseer needs JavaScript. It runs on your device and sends nothing anywhere.

## Around every screen

not-found = Not found
not-found-why = Nothing is at this address
go-to-shop = Go to the Shop
scratch-kind =
    { $kind ->
        [practice] Practice mode.
        [example] An example.
        [seed] A given seed.
       *[link] A shared day.
    }
scratch-untouched = Your day is untouched.
practice-shop = Practice shop.
practice-shop-why = These cards are invented.
practice-shop-leave = Get the real ones
storage-go-on = You can go on, but nothing new is saved. Export it before you close this page.
catching-up = Reading all your packs from the start…
blocked = This profile cannot be opened
blocked-why = { $first } Nothing has been changed or deleted.
blocked-load-table = Load that pack table
blocked-load-table-note = Then it opens as it was.
blocked-undo = Undo the last thing I entered
blocked-other-profile = Use another profile
blocked-other-profile-note = This one stays as it is.
crashed = This screen failed
crashed-why = Nothing you entered was lost. The cause: { $text }
export-everything = Export everything
export-everything-note = One file, as stored.
go-to-own-day = Go to my own day
opening-link = Opening the link…
link-of-other-table = This day was recorded with another pack table, which is not on this device.

## Fields, sheets and files

copied = Copied.
not-copied = This browser did not allow copying. Select the text and copy it by hand.
screen-not-loaded = This screen could not be loaded. Go online and try again.
unsaved = Save your change?
unsaved-problem = It cannot be saved yet. { $first }
unsaved-drop = Don't save
unsaved-edit = Keep editing
unsaved-save = Save it
check-field = Check “{ $name }” first.
whole-number = A whole number from { $low } to { $high }.
file-not-read = The file could not be read. Choose it again.
file-ready = Your file is ready
file-ready-how = In the share sheet, choose Save to Files to keep { $name }.

## The engine, offline use and updates

engine-fault =
    { $kind ->
        [download] A file that Packseer needs is missing or damaged. Go online and try again.
        [start] The predictor could not start. Try again, or update your browser.
       *[stopped] The predictor stopped. Nothing you entered was lost.
    }
engine-not-fetched = This needs a file that is not saved on this device yet. Go online and try again.
engine-bug = Packseer hit a bug ({ $name }). Nothing you entered was lost.
data-not-loaded = Some of Packseer's data could not be loaded. Go online and try again.
lists-not-loaded = The card lists could not be loaded. Go online and try again.
update-ready = A new version is ready.
update-keeps = Your packs and cards are kept.
update = Update
offline-incomplete = Not saved for offline use yet.
offline-needs = It needs a connection, and some free storage.
engine-downloading = Downloading the predictor
offline-saving = Saving for offline use
engine-starting = Starting the predictor…
offline-ready = Ready to use offline

## Storage

storage-newer = Your data was saved by a newer Packseer. Update to open it.
storage-part-missing = Part of the stored data is missing.
storage-full = This device's storage is full.
storage-off = This browser's storage is unavailable.
profile-newer = This profile was saved by a newer Packseer. Update to open it.
journal-damaged = This profile's journal is damaged.
no-journal = No journal is open.
entries-not-stored = Some entries are not stored yet. Export a backup first.
other-tab-day = Another tab changed this day. Here it is as it stands now.
other-tab-profile = Another tab changed this profile.
profile-of-other-table = It was made with another pack table.
backup-not-saved = No backup was saved.
backup-partial = Storage cannot be read, so this file holds only the latest entries.

## Undo and Redo. Every action-… message names what was done, and is shown as the $first of the next two

took-back = Took back { $first }.
put-back = Put back { $first }.
action-unnamed = the last thing you entered
action-settings =
    { $kind ->
        [plan] the change to the plan settings
        [timer] the change to the timer settings
       *[other] the change to the settings
    }
action-language = the change of language
action-want = wanting { $card }
action-unwant = no longer wanting { $card }
action-import-wanted = the import into your wanted cards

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
        [one] Show the pack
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
goal-points-left =
    { $points ->
        [one] 1 point left
       *[other] { $points } points left
    }
goal-points-left-today =
    { $points ->
        [one] 1 point left today
       *[other] { $points } points left today
    }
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
# These two are read aloud for the buttons that answer it. Each must hold the number that its button shows.
plan-on-sale-all = All { $count }
plan-on-sale-first =
    { $count ->
        [one] Only { $count }: { $booster }
       *[other] The first { $count }, up to { $booster }
    }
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
plan-trades-befriend =
    { $count ->
        [one] The first makes a friend.
       *[other] The first { $count } make a friend.
    }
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

## The Cards tab

cards-title = Cards
cards-counting = Counting your cards…
cards-progress = Progress
cards-share = { $count } of { $total }
cards-share-owned = { $count } of { $total } owned
cards-count-missing = { $count } missing
cards-count-unmarked = { $count } not marked
cards-meter = Cards owned
# $name is a booster, or the heading “Only by trade”.
cards-meter-of = { $name }, cards owned
cards-boosters = Boosters
cards-mark-rares = Mark your rares
cards-mark-rares-note = The short way: only rares change a forecast.
cards-mark-every = Mark every card
cards-mark-every-note = To track the whole collection.
cards-import-note = From a list, a CSV, or another tool.
cards-import-tool-note = A pasted list, a CSV, or another tool's export.
cards-new-save-note = Marks the rest as missing. Cards that you entered or marked stay.
cards-export = Export as CSV
cards-wanted = Wanted cards
# $count copies of one card, 2 or more.
cards-copies-wanted = { $count } wanted
cards-none-wanted = Star a card, and the Plan tab finds the cheapest way to it.
# A verb, on a small button that opens the Plan tab.
cards-plan = Plan
cards-import-deck = Import a deck
# A verb. It names the star that puts a card among the wanted cards.
cards-want = Want { $card }
# Beside a card's name, where room is tight. The plus means “or more”.
cards-owned-copies =
    { $kind ->
        [exact] Owned ×{ $count }
       *[least] Owned ×{ $count }+
    }

## Cards: those that the very next pack holds

cards-near = One pack away
cards-near-unknown = Enter a pack in the Shop to see which missing cards come next.
cards-near-none = No next pack holds a card that you are missing.
# These two stand under a card's name.
cards-near-in =
    { $kind ->
        [sure] In the next { rarity } pack of { $booster }.
       *[probably] Probably in the next { rarity } pack of { $booster }.
    }
cards-near-in-any =
    { $kind ->
        [sure] In any next pack of { $booster }.
       *[probably] Probably in any next pack of { $booster }.
    }
cards-may-own = You may own it.
cards-go-to = Go to { $booster }
cards-show-fewer = Show fewer
cards-show-all = Show all { $count }

## Cards: marking a booster's cards

# These two are headings over a group of cards. Their first letter is shown as a capital.
cards-of-rarity = { rarity }s
cards-in-no-booster = in no booster
cards-show-commons = Show the commons too
cards-show-rares = Show only the rares
cards-hide-owned = Hide the cards I own
cards-first-tap = What a first tap on a question mark means
cards-tap-missing = Tap what I lack
cards-tap-owned = Tap what I own
cards-have = I have { $card }
cards-all-owned = You own them all.
cards-mark-all =
    { $kind ->
        [owned] Mark all { $count } as owned
       *[missing] Mark all { $count } as missing
    }
# This button shares a row with one of the next two, so room is tight.
cards-mark-rest =
    { $kind ->
        [owned] I own all the rest
       *[missing] I lack all the rest
    }
cards-next-booster = Next booster
cards-done = Done
cards-guarantee = The guarantee
cards-guarantee-note = Leave these alone unless you remember.
cards-repeats = Repeated { rarity }s since the last new one
# The answers to that: how many cards in a row the player already had.
cards-repeats-count =
    { $kind ->
        [none] None
        [one] One
        [two] Two or more: guarantee on
        [under-two] None or one
        [some] At least one
        [not-one] None, or two or more
       *[unknown] I don't know
    }

## Cards: the search

cards-find = Find a card
cards-find-how = Find a card by name or text
cards-show = Show
# Three buttons in a row, each a group of cards.
cards-show-which =
    { $kind ->
        [missing] Missing
        [owned] Owned
       *[all] All
    }
cards-filter = Filter and sort
# $count filters are in use.
cards-filter-set = Filter and sort ({ $count } set)
# The choice that leaves a filter off. The one word must suit every filter.
cards-any = Any
cards-sort = Sort by
cards-sort-name = Name
cards-sort-booster = Booster
cards-rarity = Rarity
# The last choice in the list of rarities.
cards-rarity-trade = only by trade
cards-sale = In the shop
cards-on-sale = On sale
cards-off-sale = Not on sale
cards-limit = In a deck
cards-allowed = Allowed
cards-limited = Limited
cards-forbidden = Forbidden
cards-colour = Colour
cards-any-monster = Any monster
cards-type = Type
cards-lowest-level = Level at least
cards-highest-level = Level at most
cards-lowest-attack = Attack at least
cards-lowest-defence = Defence at least
cards-no-facts = There are no facts for these cards, so no types, levels or texts to search.
cards-no-match = No card matches
cards-older-name = The cartridge may use an older name for this card. Clear the search, open “{ cards-filter }”, and choose the card's colour.
# A verb: empty the search and its filters.
cards-clear = Clear
cards-show-more = Show more
# $first is a monster's attack, and $second its defence.
cards-figures = Level { $level }, { $first } / { $second }

## What is printed on a card. Use the card game's official terms

cards-level = Level
cards-attack = Attack
cards-defence = Defence
cards-attribute = Attribute
cards-attribute-name =
    { $kind ->
        [DARK] DARK
        [DIVINE] DIVINE
        [EARTH] EARTH
        [FIRE] FIRE
        [LIGHT] LIGHT
        [WATER] WATER
        [WIND] WIND
       *[other] { $kind }
    }
# A monster's type. From Continuous on, a spell's or a trap's property, as the Type filter lists it.
cards-type-name =
    { $kind ->
        [Aqua] Aqua
        [Beast] Beast
        [Beast-Warrior] Beast-Warrior
        [Dinosaur] Dinosaur
        [Divine-Beast] Divine-Beast
        [Dragon] Dragon
        [Fairy] Fairy
        [Fiend] Fiend
        [Fish] Fish
        [Insect] Insect
        [Machine] Machine
        [Plant] Plant
        [Pyro] Pyro
        [Reptile] Reptile
        [Rock] Rock
        [Sea-Serpent] Sea Serpent
        [Spellcaster] Spellcaster
        [Thunder] Thunder
        [Warrior] Warrior
        [Winged-Beast] Winged Beast
        [Zombie] Zombie
        [Continuous] Continuous
        [Counter] Counter
        [Equip] Equip
        [Field] Field
        [Normal] Normal
        [Quick-Play] Quick-Play
        [Ritual] Ritual
       *[other] { $kind }
    }
# What follows a monster's type, as in “Fiend / Flip / Effect”.
cards-monster-trait =
    { $kind ->
        [Effect] Effect
        [Flip] Flip
        [Fusion] Fusion
        [Normal] Normal
        [Ritual] Ritual
        [Spirit] Spirit
        [Toon] Toon
        [Union] Union
       *[other] { $kind }
    }
cards-spell-or-trap =
    { $kind ->
        [Continuous-Spell] Continuous Spell
        [Equip-Spell] Equip Spell
        [Field-Spell] Field Spell
        [Normal-Spell] Normal Spell
        [Quick-Play-Spell] Quick-Play Spell
        [Ritual-Spell] Ritual Spell
        [Continuous-Trap] Continuous Trap
        [Counter-Trap] Counter Trap
        [Normal-Trap] Normal Trap
       *[other] { $kind }
    }

## A card's sheet

sheet-not-loaded = This card could not be loaded. Go online and reload.
sheet-colour = { colour } card
# $any_of are its English names.
sheet-also-called = Also called { $any_of }.
# $text is the eight digits that are printed on a card.
sheet-password = Password { $text }.
sheet-todays-wording = This is today's wording, and the cartridge's may differ.
sheet-invented = The practice shop's cards are invented, so they have no type or text.
sheet-tables-own = This card is your pack table's own, so its type and text are not known.
sheet-no-facts = This copy of Packseer was built without the card facts, so it has no types, texts or translations.
# $text is a tag, such as “Forbidden” or “One copy only”.
sheet-limit = In a deck: { $text }
# $count copies of this card.
sheet-you-have =
    { $kind ->
        [exact] You have { $count }
       *[least] You have at least { $count }
    }
# A verb, on a small button with a star.
sheet-want = Want
sheet-source = Where it comes from
sheet-no-booster = It is in no booster.
sheet-from-booster =
    { $rarity ->
        [UR] An { rarity } from { $booster }.
       *[other] A { rarity } from { $booster }.
    }
# These two are said of that booster.
sheet-on-sale = On sale
sheet-not-on-sale = Not on sale yet
# The trunk is where the game keeps the player's cards.
sheet-trunk = In your trunk
sheet-copies = Copies
sheet-or-more = Or more

## Importing a list of cards

import-collection = Import a collection
import-deck-list = Import a deck list
import-paste = Paste a list, one card a line
import-paste-hint = Names may be in any of the game's languages. You will see what was understood before anything changes.
# The two lines of an example list. Keep “3x” as it is.
import-example-first = 3x Card name
import-example-second = Another card
# A verb.
import-preview = Preview
import-choose-file = Choose a file
import-formats = A file may be a list, a CSV, a .ydk deck, or an export from YGOPRODeck or TCGplayer.
import-reading = Reading…
import-wrong-page =
    { $kind ->
        [backup] That file is a backup, so it opens here.
        [table] That file is a pack table, so it opens here.
       *[cards] That file is a list of cards, so it opens here.
    }
import-before = Before you import
import-into = Import into
import-into-collection = Collection
import-not-own-save = This is not your own save. The import will not be stored, and ends when you leave.
import-understood =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    } understood, { $copies ->
        [one] 1 copy
       *[other] { $copies } copies
    } in all.
import-unmarks =
    { $count ->
        [one] 1 card will go back to not marked.
       *[other] { $count } cards will go back to not marked.
    }
import-changes =
    { $count ->
        [one] The count changes for 1 card that you own.
       *[other] The count changes for { $count } cards that you own.
    }
import-whole =
    { $count ->
        [0] This is all I own: mark every other card as missing
        [one] This is all I own: mark every other card as missing, including 1 card now marked as owned
       *[other] This is all I own: mark every other card as missing, including { $count } cards now marked as owned
    }
import-apply =
    { $count ->
        [one] Import 1 card
       *[other] Import { $count } cards
    }
import-done =
    { $count ->
        [one] Imported 1 card. Undo takes it back.
       *[other] Imported { $count } cards. Undo takes it back.
    }
import-tried =
    { $count ->
        [one] Trying 1 card, only here. Nothing is stored.
       *[other] Trying { $count } cards, only here. Nothing is stored.
    }
# Cards' names follow.
import-not-in-game = Not in this game:
import-all-owned = You have every card that was understood.
# These two are buttons, which add to the wanted cards.
import-want =
    { $count ->
        [one] Want 1 card
       *[other] Want { $count } cards
    }
import-want-and-plan =
    { $count ->
        [one] Want 1 card and plan
       *[other] Want { $count } cards and plan
    }
import-wanted =
    { $count ->
        [one] You now want 1 card. Undo takes it back.
       *[other] You now want { $count } cards. Undo takes it back.
    }
import-wanted-here =
    { $count ->
        [one] You now want 1 card, only here. Nothing is stored.
       *[other] You now want { $count } cards, only here. Nothing is stored.
    }
import-missing = What is missing
# Under a card's name: the list needs $copies of it.
import-needs =
    { $kind ->
        [exact] Needs { $copies }, you have { $count }
        [least] Needs { $copies }, you have at least { $count }
       *[unknown] Needs { $copies }, you may have it
    }
# $count copies of one card.
import-plan-limit = A plan takes { $count } at a time
import-unread =
    { $count ->
        [one] 1 line not understood, and left out
       *[other] { $count } lines not understood, and left out
    }
# That line of the file follows.
import-line = Line { line }:
import-more-lines =
    { $count ->
        [one] …and 1 more line.
       *[other] …and { $count } more lines.
    }

## Before anything is deleted

loss-delete = Delete
loss-delete-for-good = Delete for good
loss-undoable = Undo can bring it back for a while.
loss-final-later = After that it is final.
loss-final = This is final.
loss-no-undo = It cannot be undone.
loss-backup = Export a backup first

## Duelists. Here and in the trades, $name is a duelist, who may be a man or a woman

duelist-title = Duelists
duelist-loading = Unfolding the map…
duelist-credit = These are chances, never a forecast. The rules were worked out by GenericMadScientist, with LancetJades, from the European cartridge. None of this was checked on a cartridge.
duelist-find = Find a duelist or a card
duelist-absent = Not on the map now (spoilers)
duelist-see-everyone = See everyone
# The game's cities go by number, and $all_of are their numbers.
duelist-cities =
    { $count ->
        [one] City { $all_of }.
       *[other] Cities { $all_of }.
    }
# A verb: the duelist offers these cards.
duelist-trades-cards = Trades { $cards }
# The player lacks $count of the cards that the duelist offers.
duelist-missing = { $count } missing
duelist-no-friend = { $name } never makes friends or trades.

## Duelists: where and when

duelist-where = Where and when
# The game has no clock. A marker moves along a time bar, through four symbols with four steps each.
duelist-time =
    { $time ->
        [0] as soon as the rising sun shows
        [1] a little after the rising sun shows
        [2] a good while after the rising sun shows
        [3] long after the rising sun shows
        [4] as soon as the sun shows
        [5] a little after the sun shows
        [6] a good while after the sun shows
        [7] long after the sun shows
        [8] as soon as the setting sun shows
        [9] a little after the setting sun shows
        [10] a good while after the setting sun shows
        [11] long after the setting sun shows
        [12] as soon as the moon shows
        [13] a little after the moon shows
        [14] a good while after the moon shows
       *[15] long after the moon shows
    }
# $text is a percentage.
duelist-best-chance = Best chance { story-when }: city { $city }, { duelist-time } on the time bar ({ $text }).
duelist-never-on-map = { $name } is not on the map { story-when }, or at any other point.
# $list holds the numbers of $count stages.
duelist-not-on-map =
    { $count ->
        [one] { $name } is not on the map { story-when }, only in stage { $list }.
       *[other] { $name } is not on the map { story-when }, only in stages { $list }.
    }
duelist-city = City { $city }
duelist-chart = City { $city }: chance in %
# These two read out one bar of the chart. $text, $first and $second are percentages.
duelist-bar = { duelist-time }: { $text }
duelist-bar-range = { duelist-time }: { $text }, from { $first } to { $second }
duelist-chart-range = The chance changes within this stage. A bar is the mean, and its line the range.
# $any_of are cities' numbers. The next three sentences follow this one.
duelist-shadow = A shadow game in city { $any_of } may be against { $name }.
duelist-shadow-from = The earliest time is { duelist-time }.
duelist-shadow-until = The latest is { duelist-time }.
duelist-shadow-unknown = When one happens is not known.

## Duelists: friendship. The game shows it as one of five faces, and “friendly” and “best” name the top two

duelist-friendship = Friendship
duelist-level = Your level
duelist-paces = About how long from a first meeting. Lost duels count too.
# These three head narrow columns.
duelist-pace = Duels a day
duelist-friendly = Friendly
duelist-best = Best
duelist-never = Never
duelist-duels =
    { $count ->
        [one] 1 duel
       *[other] { $count } duels
    }
duelist-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
# $count is days too. A friend can be registered in the game's list of duelists.
duelist-alone =
    { $days ->
        [one] You can leave { $name } alone for 1 day, or { $count } once registered.
       *[other] You can leave { $name } alone for { $days } days, or { $count } once registered.
    }
duelist-alone-after = After that, friendship drops and the registration is lost.
duelist-faces = Friendly and best are the top two of the five faces.
duelist-registers =
    { $kind ->
        [best] A friendly duelist offers to register after { $chance } of duels, and at best always.
       *[friendly] A friendly duelist offers to register after { $chance } of duels.
    }
duelist-neglect = Accepting any trade sets friendship to its maximum. Declining a duel or a trade counts as a little neglect.

## Duelists: the player's cartridge, and their point in the story

# A part of the duelists' sentences above, and of the next message.
story-when =
    { $kind ->
        [start] at the start of the story
        [end] after the last boss
       *[stage] in stage { $stage } of the story
    }
story-map = The map { story-when }
story-cartridge-note =
    { $kind ->
        [pal] European cartridge. Tap to change.
       *[ntsc] US cartridge. Tap to change.
    }
story-title = Your game
story-cartridge = Cartridge
story-region =
    { $kind ->
        [pal] European
       *[ntsc] US
    }
story-point = Point in the story
story-point-hint = The game does not show it. Only the stages that fit who you have seen are listed.
story-stage =
    { $kind ->
        [start] The start
        [end] After the last boss
       *[stage] Stage { $stage }
    }
story-find = Find it from who you have seen (spoilers)
story-ask-seen = Who have you seen on the map lately?
story-seen-note = Anyone who cannot be there along with your latest choice is dropped.
# A verb: forget who was seen.
story-clear = Clear
story-done = Done

## Trades, on a duelist's page and on a card's sheet. A spare is a copy that is in no deck, and $any_of are cards

trade-title = Trades
trade-how = Once friendly and registered, { $name } may offer a trade after a duel, for a card that is in none of your decks.
trade-recipe = Until you have their deck recipe, half of their offers are that instead.
trade-fixed = Fixed trade, after the last boss
trade-random = Random trades, with the chance of each
# These two are verbs, said of the duelist, and stand beside cards.
trade-offers = Offers
trade-asks = Asks for
# A small tag: the player has $count copies.
trade-own = Own { $count }
trade-god = { $name } offers a god only while holding it.
# $link is the next message.
trade-unmarked = A card is marked as missing once Packseer knows that you lack it. Tap it to say, or { $link }.
trade-unmarked-link = enter your collection
# In these two, $first and $second are percentages. Some duelists never get past friendly.
trade-chance =
    { $kind ->
        [best] After each duel: { $first } (friendly) or { $second } (best).
       *[friendly] After each duel: { $first } (friendly).
    }
trade-tip =
    { $kind ->
        [best] Tip: having no spare { $any_of } doubles the chance. With one, it is only { $first } (friendly) or { $second } (best).
       *[friendly] Tip: having no spare { $any_of } doubles the chance. With one, it is only { $first } (friendly).
    }
trade-not-spare = A copy in a deck is not spare.
# A button. The player has $count copies already.
trade-plan =
    { $count ->
        [0] Plan for { $card }
        [1] Plan a spare { $card }
       *[other] Plan one more { $card }
    }
trade-loading = Asking the duelists…
trade-ask-region = This card cannot be had on a US cartridge. Which is yours?
trade-from-owned = From what you own:
trade-swap = Give { $name } { $card } for { $other_card }.
trade-swap-loses = You give up the card that you trade.
# The game's two tournaments.
trade-prize =
    { $kind ->
        [Expert-Cup] A prize in the Expert Cup.
       *[Beginners-Cup] A prize in the Beginner's Cup.
    }
# A heading. The duelist asks for $any_of.
trade-with =
    { $kind ->
        [fixed] Trade with { $name }, for { $any_of }
       *[random] Random trade with { $name }, for { $any_of }
    }
trade-beat-boss = Beat the last boss. This trade is not offered before.
trade-befriend = Befriend { $name }, and accept the offer to register.
# A part of the next two messages.
trade-effort =
    { $duels ->
        [one] 1 duel
       *[other] { $duels } duels
    } over { $days ->
        [one] 1 day
       *[other] { $days } days
    }
trade-until-friendly = From a first meeting at level { $level }, friendly takes about { trade-effort }.
trade-until-best = Best takes about { trade-effort }.
trade-bring = Bring a spare { $any_of } (one in no deck).

## What Undo takes back on the Cards tab and among the duelists

action-mark-card =
    { $kind ->
        [owned] marking { $card } as owned
       *[missing] marking { $card } as missing
    }
action-mark-owned =
    { $count ->
        [one] marking 1 card as owned
       *[other] marking { $count } cards as owned
    }
action-mark-missing =
    { $count ->
        [one] marking 1 card as missing
       *[other] marking { $count } cards as missing
    }
action-card-count = the count of { $card }
action-repeats = the count of repeats
action-import-cards = the import
action-plan-spare = planning a spare { $card }
action-player-level = the change of level
action-cartridge = the change of cartridge
action-story-stage = the change of stage
action-duelist-seen = marking { $name } as seen
action-duelist-unseen = marking { $name } as not seen
action-clear-seen = clearing who you have seen

## The Timer. A run is one try: the player goes up to the counter on the last of six beeps, to hit a window of frames.
## Where $what is delay or second, it is a Pokémon timer, which is in English. A translation needs only the frame

# These two are lengths of time, as “38.3 s” and “2:05.1”.
timer-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
timer-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
timer-title = Timer
timer-reading = Reading the pack…
# “Start” is the button timer-start. To power on is to switch the DS on.
timer-step-start =
    { $kind ->
        [running] Start whenever you like.
       *[shop] Tap Start as you power on.
    }
timer-step-go = Go up to the counter on the last beep.
# $text is a length of time.
timer-step-go-in = Go up to the counter on the last beep, in about { $text }.
timer-step-go-after = Go up to the counter on the last beep, after { NUMBER($seconds, minimumFractionDigits: 3) } s.
timer-target = Target
timer-target-value =
    { $what ->
        [delay] Target delay
        [second] Target second
       *[frame] Target frame
    }
timer-target-fixed = Another frame will not give this card.
timer-window = Window (frames)
# Labels the choice between the next two.
timer-from = Count from
timer-from-power = Power-on
timer-from-visit = An earlier visit
timer-find-window = Find a window for a card
timer-next-run = Next run
# A verb, on the main button.
timer-start = Start
timer-visit-too-old = That visit is too long ago to count from. Mark a new one.
timer-buy-any = Then buy any pack.
timer-buy =
    { $slot ->
        [0] Then buy a pack of { $booster }.
       *[other] Then buy slot { $slot } of { $booster }.
    }
timer-saved-now = I saved just now
timer-ask-save = Save first, or go back?
timer-take-back =
    { $count ->
        [0] Take back day { $day }
        [one] Take back 1 pack
       *[other] Take back { $count } packs
    }
timer-ask-save-why =
    { $count ->
        [0] Powering on returns the game to its last save, which does not have day { $day }.
        [one] Powering on returns the game to its last save, which does not have your last pack.
       *[other] Powering on returns the game to its last save, which does not have your last { $count } packs.
    }
timer-another-window = Find another window
timer-sold = That pack is gone.
timer-sold-why = Slot { $slot } of { $booster } is sold today.
timer-other-card = This window will not give that card.
timer-other-card-why = With the cards that you own, the pack holds another.
timer-other-visit =
    { $kind ->
        [first] This window is for a first visit.
       *[later] This window is for a later visit.
    }
timer-other-visit-how =
    { $kind ->
        [first] Sleep in the game, save, and start a new day in the Shop tab first.
       *[later] Buy a pack and save first.
    }
timer-guarantee = { guarantee } If it is due, this window may give another card.
timer-mark-how = With no restart, the timer counts from a recent visit whose moment it knows. Tap this just as you go up to the counter, enter a pack, and come back. Keep the DS on and open.
timer-mark = I am going up now

## The Timer: during a run

timer-dial = Go up to the counter on the last beep
# A noun, read aloud.
timer-run = Run
timer-ended = This run ended at { DATETIME($when, dateStyle: "medium", timeStyle: "short") }.
timer-pretend-press = Press A on the pretend DS
timer-use-entered = Use what I entered
timer-enter-pack = Enter the pack
timer-discard = Discard this run
timer-stop = Stop
# In very large letters.
timer-now = Now
timer-distrust = This run cannot be trusted.
# Earlier releases stored the sentence itself, which the last line shows.
timer-doubt =
    { $kind ->
        [hidden] The page was hidden during the run.
        [slept] The device slept or its clock changed during the run.
        [left] The page was reloaded or left during the run.
       *[other] { $kind }
    }
timer-not-counted-why = It will not count towards your calibration.
timer-silent = This browser is not playing sound. Go by the lights.
timer-may-lock = The screen may lock, which would spoil the run. Touch it now and then, or turn auto-lock off.

## The Timer: after a run

timer-no-frame = That pack fits no frame.
timer-no-frame-how = Fix it in the Shop, then come back here.
timer-unknown = The frame is not known yet.
timer-unknown-how = Enter a pack in the Shop, then come back here.
timer-won = { $card } is yours: save the game.
timer-verdict =
    { $kind ->
        [won] The card is yours: save the game.
        [hit] You hit the window.
        [other-card] The card did not come. Do not save.
       *[missed] You missed. Do not save.
    }
timer-last = Last attempt
# These three are labels, with no full stop.
timer-on-target = On target
timer-late =
    { $count ->
        [one] 1 frame late
       *[other] { $count } frames late
    }
timer-early =
    { $count ->
        [one] 1 frame early
       *[other] { $count } frames early
    }
# Makes a sentence of one of those.
timer-miss-said = { $first }.
timer-timing-right = Your timing was right, but this pack held another card.
timer-run-not-counted = The run could not be trusted, so it does not count.
timer-set-aside-why = That is far from your usual, so the calibration stays unless the next attempt agrees.
timer-recalibrated = The timer has recalibrated.
timer-restart = Restart without saving
timer-restart-note =
    { $count ->
        [one] That takes back 1 pack.
       *[other] That takes back { $count } packs.
    }
timer-saved-anyway = I saved anyway
timer-plan = Plan from this visit
timer-hit-example = A whole number, such as 1004.
timer-not-a-hit =
    { $what ->
        [delay] That is not a delay. { timer-hit-example }
        [second] That is not a second. { timer-hit-example }
       *[frame] That is not a frame. { timer-hit-example }
    }
timer-objection = Is that right?
timer-unchanged = The calibration has not changed.
timer-objection-no = No, leave it
timer-objection-yes = Yes, I hit that
timer-you-hit =
    { $what ->
        [delay] You hit delay { $number }.
        [second] You hit second { $number }.
       *[frame] You hit frame { $number }.
    }
timer-calibrated = Calibrated for the next run.
timer-hit-field =
    { $what ->
        [delay] The delay you hit
        [second] The second you hit
       *[frame] The frame you hit
    }
timer-calibrate = Calibrate
timer-type-hit = Type the frame you hit
timer-attempts = Attempts
timer-no-attempts = None yet. Expect the first to miss: it calibrates the timer.
# $text is a number with its sign.
timer-calibration = Calibration { $text } ms. You land within about { $count } frames two times in three.
# These four are tags on an attempt.
timer-tag-hit = Hit
timer-tag-other = Another card
timer-tag-not-counted = Not counted
timer-tag-set-aside = Set aside
timer-attempt-hit =
    { $what ->
        [delay] delay { NUMBER($number, useGrouping: 0) }
        [second] second { NUMBER($number, useGrouping: 0) }
       *[frame] frame { NUMBER($number, useGrouping: 0) }
    }
# Read aloud for the button that deletes an attempt. $first is a label such as “4 frames late”.
timer-forget = Forget { $first }
action-timed-visit = the timed visit
action-calibration = the calibration
action-forget-attempt = forgetting an attempt

## More

more-help-note = How it works, and what to do when it does not.
more-duelists = Duelists
more-duelists-note = Where to meet them, friendship and trades.
more-timer = Timer
more-timer-note = Go up to the counter at just the right moment.
# A noun: the practice mode.
more-practice = Practice
more-practice-note = Learn the whole loop on a pretend DS.
more-details = Show details: seeds, percentages, proofs and routes
more-other-games = Other games
more-english-only = These tools are in English only.
# The name of a board game.
more-sprint = Castle Sprint
more-sprint-note = Balance the board game's decks.
more-workbench = Pokémon workbench
# Random number generators.
more-workbench-note = The Pokémon games' generators.
more-pokemon-timers = Pokémon timers
more-pokemon-timers-note = For generations 3, 4 and 5.
more-device = This device
more-profiles-note = One for each save file.
more-backup-note = Everything in one file.
more-install-note = Keep it on your home screen, offline.
more-table-note = For other regions and ROM hacks.
more-about-note = An unofficial fan tool. Credits and licences.

## Help. Where it names a button, a tab or a page, use the very words that stand there

help-title = Help
help-steps = In four steps
help-step-counter = In the game, go up to the card counter and stay there.
help-step-enter = Buy any one pack. On the Shop tab, tap its booster, its slot and its cards in order.
help-step-read = Packseer says which pack is worth buying, and shows every box.
help-step-follow = Each time you buy, say so with one tap, so that Packseer keeps in step.
help-practice = To try it without the game, choose Practice under More.
help-questions = Questions
help-how = How can one pack show the whole shop?
help-how-answer = When you go up to the card counter, the game notes how long it has been switched on. That one number decides the day's boxes and every pack of the visit, and one pack's cards are nearly always enough to work it out.
help-trust = Sure, Probably, Not known yet
help-trust-answer = Sure means that your packs have checked the answer. Probably means that it rests on few cards, or on something that Packseer does not know. Tap Why? to see the reason and to settle it.
help-trust-questions = You can answer any question with “I don't know”. A slot marked ✓? may be sold already.
help-several = I bought several packs at once
help-several-answer = Tap Several packs under the box, and mark them. Tap in the first, then check the rest against the game and record them with one tap. If one differs, tap its pencil.
help-names = I cannot read the names
help-names-answer = Choose your cartridge's language under More, or go by each card's colour. Tap a colour above the list, then tick “colours only”. A few packs entered that way are enough, and the names are filled in.
help-leaving = Leaving, saving, resetting, a new day
help-leaving-answer = Tap “I came back” or “A new day” on the Shop. Saving and resetting are under its Day button. Leaving the counter changes the next cards but not the boxes, so one pack puts you back in step. Going from a box back to the booster list changes nothing.
help-leaving-reset = A reset takes back packs and cards since your last save. The boxes survive it only if you bought a pack that day before saving.
help-earlier = I came to the counter earlier without Packseer
help-earlier-answer = Answer No to the first question. Cards are predicted as usual. The boxes are not known at first, and become sure after about 12 packs. If you bought packs then, mark them with Sold slots, under the box.
help-rare = Why is a rare card not sure?
# It follows the sentence that explains the guarantee.
help-rare-answer = So Packseer needs to know your cards. On a new save, say that you had bought no packs before. On an old one, mark the rare cards that you own on the Cards tab.
help-slip = The game gave other cards, or I made a slip
help-slip-answer = Tap the slot that you took and enter what you got. Packseer names the entry that broke the match, and shows repairs with their cards. It never applies one by itself.
help-slip-day = The Day page lists your visits, saves and resets. There you can edit, insert or remove any pack, and mark any slot sold or unsold.
help-getting = Getting one card, or all of them
help-getting-answer = Tap a card's name and want it. The Plan tab lists which packs to buy, in order: the cheap way to a card is often to buy a pack of another booster first. It can also plan to finish your collection, over several days.
help-getting-timer = The Timer gets a card in one pack. Open it from a plan, or from More. Start it as you switch the DS on, and go up to the counter on the last beep. Enter the pack, and it corrects itself for the next try.
help-deck = Building a deck
help-deck-answer = On the Decks tab, choose a ready deck, import one, or add cards by name. “Build this deck” makes it the plan. That takes a few days of the game: each day, follow the steps until Plan says to stop.
help-deck-good-cards = If you do not know what to want, the Plan tab suggests good cards that are on sale.
help-laptop = On a laptop, or with an emulator
# Enter is the key.
help-laptop-answer = Just type: 3/2 and Enter opens booster 3, slot 2, and each card is part of its name and Enter. Enter alone takes the whole pack that is on offer.
help-laptop-frame = If you can read the frame count, tap “I use an emulator” and type it. The shop shows with no pack bought, and your first pack checks it.
help-laptop-details = “Show details”, under More, adds seeds, percentages, proofs and routes to every screen.
help-limits = How sure is all this?
help-limits-answer = Packseer reproduces a published analysis of the game exactly, but it has not been checked against a cartridge. Slot order, the order within an exchange, the guarantee's count and pack prices are assumptions, and card order is known only for the European cartridge. If your entries are right and nothing fits, please make a mismatch report.

## About

about-title = About
about-unofficial = An unofficial fan tool
about-not-endorsed = Packseer is not made or endorsed by Konami, Nintendo or The Pokémon Company. Their names and cards belong to them.
about-private = It runs on your device and sends nothing anywhere. It is checked against published algorithms, not against a cartridge.
about-translations = Translations
about-translations-unchecked = The translations were written by a language model, and no native speaker has checked them.
# Keep the folder's and the file's names as they are.
about-translations-correct = To correct one, edit that language's file in the folder web/src/locales of Packseer's source, as docs/{ "\u200B" }languages.md describes. Then send your change to the project, or just report the mistake.
about-english-only = Castle Sprint and the Pokémon tools are in English only.
about-credits = Credits
# $link is the name of a person or of a project.
about-credit =
    { $kind ->
        [shop] The shop's rules and pack table: { $link }.
        [facts] Card facts, names and texts: { $link }.
        [limits] The deck limits: Thomatelot's { $link }.
        [artworks] Other artworks' passwords: pixeltris's { $link }.
       *[sprint] The Castle Sprint analysis: { $link }.
    }
about-card-text = The card text is © Studio Dice/SHUEISHA, TV TOKYO, KONAMI.
about-pokemon = The Pokémon formulas are the RNG community's research, as kept by PokeFinder and EonTimer.
about-licence = Packseer is under the MIT licence.
# The licences of the software that Packseer includes.
about-notices = Third-party notices
about-notices-not-loaded = The notices could not be loaded. Go online and try again.

## Install. For a browser's menu items, use the words that the browser shows in your language

install-title = Install
install-ready = Ready for flight mode
install-not-ready = Not saved for offline use yet
install-done = Packseer is installed on this device.
install-why = Installing also keeps your data safer.
install-now = Install Packseer
install-apple = iPhone and iPad
install-apple-how = In Safari, tap Share, then Add to Home Screen. Open it once while online.
install-apple-first = Install before you enter anything.
# $link is the next message, as a link.
install-apple-why = Safari may erase a tab's data after seven days without a visit. The home-screen app is exempt, but it starts empty: to bring data over, { $link } here and restore it there.
install-apple-why-link = export a backup
install-others = Android and computers
install-others-how = In the browser's menu, choose Install, or Add to Home screen.
install-data = Your data
install-data-kept = It stays on this device. The browser has agreed to keep it. A backup now and then is the only sure copy.
install-data-at-risk = It stays on this device. The browser has not promised to keep it if space runs low. A backup now and then is the only sure copy.
install-data-keep = Ask the browser to keep it

## Profiles. $name is a profile's name

profile-title = Profiles
profile-intro = Keep one for each save file. Each has its own days, collection and wanted cards.
profile-in-use = In use
# A verb, on a small button.
profile-use = Use
profile-use-named = Use { $name }
profile-rename = Rename
profile-rename-named = Rename { $name }
profile-delete-named = Delete { $name }
profile-new = New profile
profile-delete-ask = Delete this profile?
# $text is the row of the next three labels.
profile-delete-what = The days, collection and wanted cards of “{ $name }” ({ $text }) will be gone.
# Packs, visits, saves and the like.
profile-recorded =
    { $count ->
        [0] Nothing recorded yet
        [one] 1 thing recorded
       *[other] { $count } things recorded
    }
profile-added = added { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
profile-other-table = another pack table
profile-name = Name
profile-name-taken = Another profile has that name.
profile-name-missing = Give it a name.
# The choices of a pack table for a new profile. Room is tight.
profile-table-practice = Practice shop
profile-table-in-use = The one in use
profile-table-built-in = Built-in

## The names that Packseer gives to profiles

# A save file of the game.
profile-first = My save
# For a profile whose name cannot be read.
profile-damaged = Damaged
profile-report = Mismatch report
# When $name is taken. A restored profile came from a backup, and a recovered one was found in the device's storage.
profile-twin =
    { $kind ->
        [restored] { $name } (restored)
        [recovered] { $name } (recovered)
       *[new] { $name } (new)
    }
profile-twin-numbered =
    { $kind ->
        [restored] { $name } (restored { $number })
        [recovered] { $name } (recovered { $number })
       *[new] { $name } (new { $number })
    }
# One name of a list.
profile-quoted = “{ $name }”

## Backup and restore

backup-title = Backup and restore
# A heading.
backup-out = Back up
backup-out-what = One file holds every profile, your own pack tables, and the other games' settings.
backup-export = Export a backup
backup-last = Last exported on { DATETIME($when, dateStyle: "medium") }.
backup-never = Not exported from this browser yet.
# A heading.
backup-in = Restore
backup-in-what = A backup's profiles are added beside the ones here. You will see what it holds first.
backup-choose = Choose a backup
backup-reading = Reading the backup…
backup-ask = Restore this backup?
# A verb, on a button.
backup-restore = Restore
backup-adds =
    { $count ->
        [one] It adds 1 profile. The profiles on this device stay as they are.
       *[other] It adds { $count } profiles. The profiles on this device stay as they are.
    }
# $name is a profile's name, and $day is the day of the game that it has reached.
backup-profile =
    { $count ->
        [one] { $name }: day { $day }, 1 pack
       *[other] { $name }: day { $day }, { $count } packs
    }
backup-profile-unread =
    { $count ->
        [one] { $name }: 1 pack
       *[other] { $name }: { $count } packs
    }
# $first is a sentence that says what is wrong with a profile.
backup-profile-problem = { $first } It will be kept whole, but may not open.
backup-settings-add = Add the other games' decks and settings
backup-settings-replace = Replace the other games' decks and settings too
backup-settings-warning = This device's deck sets and workbench settings will be replaced. Once you change them or restore again, that is final.
backup-export-first = Export a backup first
backup-restored = Restored.
backup-undo = Undo the last restore
backup-undo-ask = Undo the last restore?
backup-undo-confirm = Undo it
# In these two, $list holds the names of profiles.
backup-undo-deletes = This deletes what it added: { $list }.
backup-undo-keeps =
    { $count ->
        [one] You have played in { $list } since, so that stays.
       *[other] You have played in { $list } since, so those stay.
    }
backup-undo-settings = The side tools' decks and settings go back to what they were before it.
backup-undone = Took back the restore.

## Pack table

table-title = Pack table
table-practice = This profile uses the practice shop
table-practice-why = Its cards are invented. Boxes found from rarities alone are still true to the game.
# $link is the next message, as a link.
table-real-profile = For real cards, { $link }.
table-real-profile-link = start a new profile
# $link is the next message, as a link.
table-real-file = For real cards, save { $link } and load it below.
table-real-file-link = the published table
# A table always has more than a hundred cards, and 20 boosters.
table-built-in = This profile uses the built-in list of { $count } cards.
table-own = This profile uses your own list of { $count } cards.
table-id = Its id is { $text }.
table-load = Load a table
table-load-what = The table lists each booster's cards in the game's own order. The built-in one is from the European cartridge. Another region or a ROM hack may need its own: an XML file of up to { $high } MB.
table-choose = Choose a table
table-checking = Checking the table…
table-same = This profile uses that table already.
table-ask = Use this table?
table-start = Start a profile
table-new-profile = It has { $boosters } boosters and { $count } cards. Packs are only ever read with the table that they were entered with, so this one gets a new profile, “{ $name }”.

## The coach of practice mode

coach = Coach
coach-lesson =
    { $number ->
        [1] Lesson { $number } of { $count }: a pack
        [2] Lesson { $number } of { $count }: a plan
       *[3] Lesson { $number } of { $count }: a timed run
    }
coach-skip = Skip
coach-skip-lesson = Skip this lesson
coach-go-up = A pretend DS plays the game, on a new save. Go up to its counter: it is your first time today.
coach-choose-booster = Choose any booster.
coach-choose-slot = Tap any slot. The pretend DS opens that pack, and you tap in its cards.
coach-second-pack = One pack has shown the shop. Test it: tap a slot's number beside a card, then see what the DS gave.
coach-open-shop = Open the Shop
# To star a card is to mark it as wanted.
coach-want = Packseer can also find the cheapest way to a card. Star any card, or try { $card }
coach-plan-for-card = Plan for this card
coach-take-pack = Take the marked pack on the pretend DS. Check its cards against the step, and say that you got them.
coach-follow-plan = Follow the plan until { $card } comes.
coach-open-plan = Open the plan
coach-timer = The moment at which you go up to the counter decides every pack, and the Timer lets you choose it.
# "Start" is the Timer's button.
coach-timer-start = Start stands for switching the DS on, which goes back to your last save. So save first.
# A is the DS's button.
coach-timer-running = Press A on the last beep. Then enter a pack, and the Timer says how near you were.
coach-open-timer = Try the Timer
coach-done = You are ready
coach-done-next = To aim a run at a card, choose “Get it in one pack” on the Plan tab. Play on here for as long as you like.

## The pretend DS, which shows what the game would

pretend-ds = Pretend DS
# $first is one of the captions below.
pretend-caption = Pretend DS: { $first }
pretend-away = You are in the shop, away from the counter
# A is the DS's button.
pretend-before-counter = You stand before the counter. A takes you up to it
pretend-at-counter = You are at the counter, with the boosters listed
# The five cards follow.
pretend-got = You got, from { $booster }
pretend-box = The box of { $booster }
pretend-sold = That pack is already sold
pretend-opens =
    { $count ->
        [one] Your pack opens
       *[other] Your packs open, one after another
    }
# A button. The second is for a pack whose slot is not known.
pretend-take = Take pack { $slot } on the pretend DS
pretend-take-any = Take the pack on the pretend DS

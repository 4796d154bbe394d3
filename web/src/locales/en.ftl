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
point-count =
    { $count ->
        [one] 1 point
       *[other] { $count } points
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

## When the app cannot start. These are built into index.html, so they take no arguments

too-old = This browser is too old for Packseer
too-old-needs = It needs Safari 16.4, Chrome 112 or Firefox 121, or later. On an iPhone or iPad, that is iOS 16.4.
too-old-remedy = Update it, or use another device. If it is up to date, check that WebAssembly is not turned off.
not-loaded = Packseer did not load
not-loaded-remedy = Your packs and cards are not affected. Go online and try again.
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

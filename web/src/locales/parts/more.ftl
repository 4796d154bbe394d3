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
about-translations-correct = To correct one, edit that language's file in the folder web/src/locales of Packseer's source, as docs/languages.md describes. Then send your change to the project, or just report the mistake.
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

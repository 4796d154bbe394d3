### Every sentence that the predictor's engine says, in Fluent (https://projectfluent.org).
### The arguments and their types are in __init__.py. A line break inside a sentence would be shown, so each has one line.

## Parts that several sentences share

both = { $first } { $second }
line = { NUMBER($line, useGrouping: 0) }
rarity =
    { $rarity ->
        [UR] ultra rare
        [SR] super rare
        [R] rare
       *[C] common
    }
place =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    }
other-place =
    { $other_place ->
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    }
# Pack 0 is the day's only pack, which needs no number.
of-pack =
    { $pack ->
        [0] { "" }
       *[other] { " " }of pack { $pack }
    }
# Visit 0 is the open one.
which-visit =
    { $number ->
        [0] This
       *[other] Visit { $number }
    }
# The side tools name their own things, in English.
what =
    { $what ->
        [backup] The backup
        [booster] A booster's index
        [budget] A budget
        [calibration] The calibration
        [collection] The collection
        [copies] The number of copies
        [count] The count
        [delay-hit] The delay hit
        [duels] Duels a day
        [effort] The effort
        [first-frame] The first frame
        [frame] The frame
        [frame-hit] The frame hit
        [guarantee] A guarantee's count
        [held] A card's count
        [last-frame] The last frame
        [length] A window's length
        [level] The level
        [link] The link
        [position] A position
        [price] A price
        [seed] A seed
        [skip] A skip
        [slot] A slot
        [stage] The stage
        [table] The pack table
        [wait] The wait
       *[other] { $what }
    }

# Every screen explains the guarantee with this one sentence.
guarantee = The guarantee: after two repeats in a row of one rarity, a booster's next card of that rarity is one that you are missing.

## How far the Shop can be trusted

trust-typed = The frame that you typed may be a little out. Your first pack checks it.
trust-several = More than one order of cards fits your packs. Another pack should settle it.
trust-unexplained = One of today's packs may be missing, or wrongly entered.
trust-last-card = A card may be wrongly entered.
trust-one-pack = This rests on very few cards, so one wrong tap could change it. Another pack checks it.
trust-boxes = Which slot holds which pack rests on very few cards. Each pack that you open checks it.
trust-too-little = Too little has been entered. Buy any pack, and enter its cards.
corrected = The guarantee for { rarity }s of { $booster } did not act as your collection suggested. Rare cards that depend on it are no longer sure.

## What could spoil a plan, or hide a better one

maybe-sold = Slot { $slot } of { $booster } may be sold already.
unexplained = A pack of today's is not accounted for, and could change it.
several-seeds = More than one order of cards still fits.
wrong-tap = An earlier card may have been a wrong tap.
unknown-guarantee = It depends on which cards you own. { guarantee }
hidden-guarantee = A guarantee that Packseer does not know of could change that.
unmarked = You may already own some of the cards that are not marked.

## What is worth buying

tip-no-slots = Today's boxes are not known yet. Each pack that you enter shows more of them.
tip-no-points = No booster on sale has a pack for the points that you have left.
tip-nothing-new = No next pack ends with a card that you are missing.

## Doubts, and the questions that settle them

yes = Yes
no = No
from-yesterday = This is from yesterday. { $first }
doubt-guarantee = The guarantee may have picked an earlier card.
ask-was-new = Was { $card } new to you?
ask-which-owned =
    { $count ->
        [1] Do you own this card?
        [2] Which of these two do you own?
        [3] Which of these three do you own?
        [4] Which of these four do you own?
        [5] Which of these five do you own?
       *[other] Which of these { $count } do you own?
    }
ask-duplicates = Were your last two { rarity }s from { $booster } both cards you already had?
ask-duplicates-before = Were your last two { rarity }s from { $booster } before { $card } both cards you already had?
doubt-rule = The guarantee did not act as Packseer expected, so rare cards are no longer sure.
ask-rule = Did you buy some packs without entering them?
reply-count-again = Yes
doubt-last-card = Packseer did not expect { $card }. It may be a wrong tap.
ask-last-card = Was the last card of pack { $pack } really { $card }?
reply-it-was = No, it was { $card }
reply-another-card = No, another card
doubt-which-card = The last card of pack { $pack } is not known, so it is not in your collection yet.
ask-which-card = What was the last card of pack { $pack }?
reply-card = { $card }
reply-not-known = I don't know
doubt-gap = Something bought before pack { $pack } was not recorded, so some slots may be sold.
ask-which-pack = Which pack did you buy and not record?
ask-add-packs = Did you buy packs there? Add them on the Day page.
reply-pack = { $booster }, { rarity }
reply-pack-and-more = { $booster }, { rarity }, then more
reply-no-pack = No pack was bought
doubt-possible-gap = Either a pack was not recorded, or the guarantee did not act as Packseer expected.
ask-gap = Did you buy a pack before pack { $pack }, and not record it?
doubt-mark = A pack that is not recorded changes every next one, and its cards are not in your collection.
ask-mark = You marked slot { $slot } of { $booster } sold. Had you just bought it?
reply-bought-it = Yes, and it held these
reply-gone-before = No, it was gone before
reply-all-gone-before = No, and nor did I buy the others that I marked
doubt-misfit = Pack { $pack } never fitted, so the boxes and what is sold may be wrong.
ask-only-that-pack = Is it still the same day, and is every other pack recorded?
reply-only-that-pack = Yes, only that pack was wrong
doubt-started-over = You started over, so Packseer is no longer sure of the boxes or of your cards. If the answer is no, just play on.
ask-same-day = Is it still the same day in the game, with no reset since your first pack?
reply-all-recorded = Yes, and I entered every pack
reply-some-unrecorded = Yes, but I may have missed a pack
doubt-slot = One of { $booster }'s slots is sold, and it is not known which.
ask-slot = Which slot of { $booster } did pack { $pack } come from?
reply-slot = Slot { $slot }
doubt-slot-back = Slot { $slot } of { $booster } may have come back with the reset.
ask-slot-sold = Is slot { $slot } of { $booster } sold?
why-prize = The answer decides which packs lead to your card.
why-next-pack = One answer may make the next pack sure.

## Repairs

slip-card = The { place } card{ of-pack } was { $card }, not { $other_card }.
slip-not-card = The { place } card{ of-pack } was not { $other_card }.
slip-colour = The { place } card{ of-pack } was { $card }, not of that colour.
slip-not-colour = The { place } card{ of-pack } was not of that colour.
slip-whole-pack = The cards{ of-pack } were really: { $cards }.
slip-swap = The { place } and { other-place } cards{ of-pack } were swapped.
slip-order = The cards{ of-pack } came in this order: { $cards }.
slip-some-order = The cards{ of-pack } came in another order.
slip-slot = The cards{ of-pack } fit, but not slot { $slot }.
slip-slot-known = The cards{ of-pack } fit, but not slot { $slot }. It fits slot { $number }.
slip-booster = Pack { $pack } was not from { $booster }, but from another booster.
slip-ownership = The guarantee gave { $card }, so you did not own it yet. Forget which { rarity }s of { $booster } you own.
slip-rarity = Pack { $pack }, slot { $slot } of { $booster }, was not { rarity }.
slip-gap =
    { $pack ->
        [0] A pack, or more than one, was bought before this one and not recorded.
       *[other] A pack, or more than one, was bought before pack { $pack } and not recorded.
    }
slip-skipped = A pack of this box was opened and not recorded, so these cards are from slot { $slot }.
slip-drift =
    { $count ->
        [one] The game is 1 draw ahead of the recorded packs.
       *[other] The game is { $count } draws ahead of the recorded packs.
    }
slip-not-first = { which-visit } was not the day's first visit to the counter.
slip-first = { which-visit } was the day's first visit.
slip-first-of-new-day = { which-visit } was the first visit of a new day.
slip-later-on-new-day =
    { $number ->
        [0] A new day began before this visit, which was not its first.
       *[other] A new day began before visit { $number }, which was not its first.
    }
slip-frame = The frame that you typed was wrong.
slip-left = You left the counter before this pack.
slip-new-day = A new day began before this pack.
slip-reset = You reset to your last save before this pack.
slip-reset-before-visit =
    { $number ->
        [0] You reset to your last save before this visit.
       *[other] You reset to your last save before visit { $number }.
    }

## The Day page

row-visit =
    { $kind ->
        [first] Visit { $number }, the day's first
       *[other] Visit { $number }
    }
row-gap = Packs that were not recorded
row-sold = Slot { $slot } of { $booster } was marked as sold
row-save = You saved
row-reset = You reset to your last save

## The names of actions, for Undo and Redo

action-visit = going up to the counter
action-pack = the pack of { $booster }
action-pack-in-slot = the pack of { $booster }, slot { $slot }
action-packs = { $count } packs
action-repair = the repair
action-sold = marking slot { $slot } sold
action-unsold = marking slot { $slot } unsold
action-card = the change to { $card }
action-cards = the change to { $count } cards
action-guarantee = your answer about the guarantee
action-leave = leaving the counter
action-day = the new day
action-save = the save
action-reset = the reset
action-both = { $first } and { $second }

## Plans, windows and routes

claim-any-collection = It works whatever you own.
claim-new-cards =
    { $count ->
        [one] 1 new card.
       *[other] { $count } new cards.
    }
claim-cheapest = No plan is cheaper.
claim-most = No plan gives more.
claim-least-cost = No plan costs less than { $count }.
claim-most-cards = No plan gives more than { $count }.
claim-unmarked = Cards you have not marked count as new.
locked = { $card } comes in { $booster }, which is not on sale yet.
sold-out = { $booster } is sold out today.
too-few-packs = That takes { $count } { rarity } packs of { $booster }, and its box has { $number } today.
none-left = { $booster } has no { rarity } pack left today.
boxes-too-empty = The boxes on sale have too few packs left.
no-order = No order of the packs that are left does it on this visit.
no-order-for-budget = No order of packs does it for { $count } points or less on this visit.
none-on-sale = No booster is marked as on sale.
nothing-missing = Nothing is missing.
all-bought = That is every card that this goal can buy.
budget-spent = The budget is spent.
all-sold-out = The packs that could hold a missing card are sold out until tomorrow.
some-sold-out = Another day is cheaper. The packs for { $count } of the missing cards are sold out until tomorrow, and those packs can bring the other cards too.
little-new = Another day is cheaper. Too few of the next packs bring anything new.
remedy =
    { $kind ->
        [return] Leave the counter and come back: a new visit has a new order of cards.
        [timer] Use the Timer to go up at a moment when the first pack has the card.
        [wait] Tomorrow's boxes are full again. Wait a day, or ask for less today.
        [budget] Raise the budget.
       *[unlock] Wait until that booster is on sale, or leave the card out.
    }
route-barred = The guarantee is on, so the one pack that could hold { $card } gives a card that you are missing.
no-route = No frame in that range has a route.
no-route-for-budget = No frame in that range has a route for { $count } points or less.
nothing-wanted = You have every card on this list.
goal-needs-budget = The most new cards for how many points? Give a budget.
goal-needs-card = Name at least one wanted card.
too-many-wants = A plan takes up to { $high } wanted cards, not { $count }.
plan-link-damaged = This link is damaged or cut short. Ask for it again.
plan-of-other-table = This plan was made with another pack table than the one in use.

## Decks

deck-code-damaged = This ydke:// link is damaged or cut short. Copy the whole of it again.
too-many-for-a-deck = That is too many copies of { $card }. A deck list takes up to { $high } of one card.
deck-too-long = This lists more than { $high } different cards, so it is not a deck. Import it on the Cards tab.
deck-too-small = The main deck needs at least { $low } cards, and has { $count }.
deck-too-large =
    { $kind ->
        [fusion] The fusion deck may have up to { $high } cards, and has { $count }.
        [side] The side deck may have up to { $high } cards, and has { $count }.
       *[main] The main deck may have up to { $high } cards, and has { $count }.
    }
wrong-part =
    { $kind ->
        [fusion] { $card } cannot be in the fusion deck.
        [side] { $card } cannot be in the side deck.
       *[main] { $card } cannot be in the main deck.
    }
# $name is a card's name, as it was typed.
not-in-this-game = { $name } is not in this game.
# $text is the number that is printed on a card.
password-not-in-this-game = Password { $text } is not in this game.
limit-not-known = The game restricts { $card }, so it may not allow { $count } copies.
over-the-limit =
    { $high ->
        [0] { $card } is forbidden.
        [1] The game allows one copy of { $card }, and this deck has { $count }.
       *[other] The game allows { $high } copies of { $card }, and this deck has { $count }.
    }
ready-title =
    { $kind ->
        [first] First steps
        [hitters] Heavy hitters
        [warriors] Warrior company
        [burn] Slow burn
       *[best] Best of the shop
    }
ready-about =
    { $kind ->
        [first] The strongest early monsters that need no tribute, and traps that win their battles.
        [hitters] Monsters with 1,800 attack and more, and cards that clear their way.
        [warriors] Warriors that fetch and strengthen each other.
        [burn] Stop every attack, and take life points with effects.
       *[best] The game's strongest cards, each good on its own.
    }
good-used = Used in { $count } of { $high } strong decks of the game's time.
good-limited =
    { $high ->
        [1] So strong that the game allows only one copy.
       *[other] So strong that the game allows only { $high } copies.
    }
good-attack = { $count } attack, and it needs no tribute.

## The Timer

counter-not-known = The DS's counter is no longer known. Restart it, or mark a visit in the Timer.
recorded-since-run = You have recorded more in the Shop since this run. Undo that, or discard the run.
miss-too-large = No calibration can make up for a miss of { $count }.
target-too-soon = With this calibration the target comes before the timer starts. Aim later.
hit-far-after = { $number } is { $count } seconds after the target, { $high }.
hit-far-before = { $number } is { $count } seconds before the target, { $high }.

## Duelists

trader-gone =
    { $kind ->
        [ntsc] { $card } cannot be had on a US cartridge. Only { $any_of } trades it, after the last boss, and is no longer on the map by then.
       *[pal] { $card } cannot be had on a European cartridge. Only { $any_of } trades it, after the last boss, and is no longer on the map by then.
    }
needs-a-god = { $card } cannot be had without a god card from the story first. Its trades run in a circle: each costs a card that only another of them gives.
need-a-god = These cannot be had without a god card from the story first: { $cards }. Their trades run in a circle: each costs a card that only another of them gives.
price-in-no-booster = Its price is in no booster of this pack table.
no-such-duelist = No duelist named { $typed }.
no-such-part = No part of stage { $number } has { $all_of } on the map.
no-such-stage = No part of the story has all those duelists on the map. Leave out the earliest.

## Entries that cannot be used

out-of-range = { what } must be a whole number from { $low } to { $high }, not { $typed }.
not-a-frame = { $typed } is not a frame. Type it in decimal, as 2947, or in hexadecimal, as 0xB83.
too-many-cards = A pack has { $high } cards, and { $count } were given for { $booster }.
wrong-rarity = { $card } is not { rarity }, so it cannot end a { $rarity } pack.
wrong-rarity-colour = A card of that colour is not { rarity }, so it cannot end a { $rarity } pack.
no-such-pack = Today has no pack { $pack }.
no-such-visit = Today has no visit { $number }.
all-recorded = Every marked slot is already recorded as sold.
in-entry = Journal entry { $number }: { $first }
unknown-entry = Journal entry { $number } is of no known kind ({ $typed }).
day-too-long = One day holds at most { $high } entries.
too-many-traded = It names at most { $high } traded cards, of { $count } characters each.
no-count = A guarantee needs at least one possible count.
table-not-loaded = This journal was made with a pack table that is not loaded.
checkpoint-unusable = The stored summary of your earlier days cannot be read. Your packs and cards are not affected. Open Packseer again.
# From here to the next heading, $name is a place in a file, such as profiles[0].name, and $text is quoted from its format.
must-be =
    { $kind ->
        [int] { $name } must be a whole number, not { $typed }.
        [float] { $name } must be a number, not { $typed }.
        [str] { $name } must be text, not { $typed }.
        [bool] { $name } must be true or false, not { $typed }.
       *[NoneType] { $name } must be null, not { $typed }.
    }
must-be-list = { $name } must be a list.
must-be-list-of = { $name } must be a list of { $count }.
must-be-object = { $name } must be an object.
must-be-one-of = { $name } must be one of { $text }, not { $typed }.
lacks-field = { $name } has no “{ $text }”.

## Files of any kind

too-large = { what } is over the limit of { $count } MB.
too-many-lines = { what } is over the limit of { $high } lines.
line-too-long = Line { line } is over the limit of { $high } characters.
not-text = { what } is not text.
not-text-table = { what } is not text. Save it as CSV.
damaged-text = { what } is damaged or is not text. Save it again.
is-workbook = { what } is a workbook or an archive. In your spreadsheet, save it as CSV.
is-document = { what } is a PDF or rich text. Save it as CSV or plain text.
# $text is an encoding, such as Shift-JIS.
guessed-encoding = The file was read as { $text }. If its letters look wrong, save it as UTF-8.
on-line = Line { line }: { $first }
number-missing = { what } is missing.
# $text is a number, such as the 2 of “2.000”.
number-two-ways = { what } { $typed } may mean { $text } or { $text }000. Write it as one of those.
# Only the side tools have other columns than a count of cards.
number-split =
    { $what ->
        [count] A comma splits the count { $typed }. Take it out.
       *[other] A comma splits the { $what } { $typed }. Take it out.
    }
# Only the side tools name other data, in $text.
built-without =
    { $kind ->
        [card-facts] This copy of Packseer was built without the card facts.
        [duelists] This copy of Packseer was built without the duelists' files.
       *[other] This copy of Packseer was built without { $text }.
    }

## Collections and decks

did-you-mean = Did you mean { $any_of }?
only-english = Without the card facts, only English names are known.
no-such-card = No card named { $typed }.
no-card-name = No card name.
no-such-password = No card in this game has the password { $text }.
other-artwork = It may be another artwork of “{ $card }”.
deck-in-practice = A deck of passwords lists real cards, and the practice shop has none.
# The heading must be the English word “count”.
no-count-column = Line { line } has a number, but no column is headed “count”. Give the column of counts that heading, or keep only the names.
# $name is a card's name, and $text is the other reading, such as 7x Jinzo.
card-or-count = This may be one card or a count. Write “1x { $name }” or “{ $text }”.
too-many-copies = With earlier lines, this is over the limit of { $high } copies.

## Backups and links

not-a-backup = This file is not a Packseer backup.
not-ours =
    { $what ->
        [link] This is not a Packseer link.
       *[backup] This is not a Packseer backup.
    }
not-json = { what } is not JSON, or is cut short (line { line }).
foreign-json = { what } is not JSON that Packseer wrote.
no-format = { what } has no format version.
newer-format = { what } is in format { $number }, from a newer Packseer. Update, then open it again.
too-many-profiles = The backup has more than the limit of { $high } profiles.
name-too-long = A profile's name is over the limit of { $high } characters.
carried-table-damaged = The pack table in the backup is damaged: { $first }
not-base64 = It is not valid Base64.
table-not-here = It was made with a pack table that is neither in the backup nor on this device.
# $typed is their name in the file.
settings-damaged = The { $typed } settings are damaged and will be left out: { $first }
link-too-long = The link is over the limit of { $high } characters.
link-damaged = The link is damaged. Ask for it again, and copy all of it.
link-cut-short = The link is cut short. Ask for it again, and copy all of it.
link-too-large = The link holds far more than one day.
link-of-many-days = The link holds more than one day.

## Pack tables

table-not-xml = The pack table is not XML, or is cut short (line { line }).
table-too-deep = The file is nested too deeply to be a pack table.
table-entities = The pack table declares XML entities, which are not allowed.
table-rarity = Line { line } of the pack table: rarity { $typed } is not 0, 1, 3 or 4.
table-boosters = A pack table needs { $high } boosters, and this one has { $count }.
list-too-long = Booster { $number } ({ $typed }) has { $count } cards; the limit is { $high }.
list-bad-name = Booster { $number } ({ $typed }) has a name that is empty or over { $high } characters.
list-few-commons = Booster { $number } ({ $typed }) has too few commons: { $count }, and a pack needs { $low }.
list-lacks-rarity = Booster { $number } ({ $typed }) has no { rarity } ({ $rarity }) card.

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

"""Five decks for different stages of the game. They are model-written opinion, and untried in the game."""

from collections import Counter
from dataclasses import dataclass

from packseer.messages import Message, say
from packseer.shop.cards.catalog import Catalog
from packseer.shop.decks.deck import Deck, DeckDocument, document_of, shared_copies

_LISTS = {
    "first": """
        3 Battle Ox; 3 Neo the Magic Swordsman; 3 Whiptail Crow; 2 Dark Elf; 2 Great White; 2 Ryu-Kishin
        Powered; 1 The Bistro Butcher; 2 Man-Eater Bug; 1 Hane-Hane; 1 Dream Clown; 2 Firewing Pegasus;
        1 Skelengel; 1 Pot of Greed; 1 Graceful Charity; 1 Swords of Revealing Light; 3 Rush Recklessly;
        1 De-Spell; 3 Trap Hole; 3 Reinforcements; 1 Negate Attack; 1 Castle Walls; 2 Just Desserts""",
    "hitters": """
        3 Gemini Elf; 3 La Jinn the Mystical Genie of the Lamp; 3 Dunames Dark Witch; 2
        Mechanicalchaser; 1 Jirai Gumo; 2 Man-Eater Bug; 1 Magician of Faith; 1 Penguin Soldier; 1 Wall
        of Illusion; 2 Maha Vailo; 1 Pot of Greed; 1 Graceful Charity; 1 Swords of Revealing Light; 3
        Fissure; 1 Tribute to the Doomed; 2 Malevolent Nuzzler; 2 Rush Recklessly; 1 Black Pendant; 1
        Mirror Force; 1 Call of the Haunted; 3 Trap Hole; 2 Widespread Ruin; 2 Waboku""",
    "warriors": """
        3 Goblin Attack Force; 3 Gearfried the Iron Knight; 2 Marauding Captain; 3 Command Knight; 2
        Zombyra the Dark; 1 Exiled Force; 1 The Fiend Megacyber; 1 Dimensional Warrior; 1 Sangan; 1 Big
        Shield Gardna; 2 Reinforcement of the Army; 1 Pot of Greed; 1 Graceful Charity; 1 Heavy Storm; 1
        Snatch Steal; 1 Premature Burial; 2 Nobleman of Crossout; 3 Fissure; 2 Axe of Despair; 1 Mirror
        Force; 1 Call of the Haunted; 1 Torrential Tribute; 2 Dust Tornado; 2 Trap Hole; 1 Widespread
        Ruin""",
    "burn": """
        3 Stealth Bird; 3 Des Koala; 2 Spirit Reaper; 3 Nimble Momonga; 2 Bowganian; 1 Morphing Jar; 1
        Sangan; 1 Lava Golem; 3 Wave-Motion Cannon; 3 Messenger of Peace; 2 Level Limit - Area B; 1
        Swords of Revealing Light; 1 Pot of Greed; 1 Graceful Charity; 1 Scapegoat; 2 Gravity Bind; 3
        Secret Barrel; 3 Just Desserts; 1 Magic Cylinder; 1 Ceasefire; 1 Mirror Force; 1 Torrential
        Tribute""",
    "best": """
        3 Berserk Gorilla; 1 Breaker the Magical Warrior; 1 D. D. Warrior Lady; 2 D. D. Assailant; 1
        Tribe-Infecting Virus; 1 Sinister Serpent; 1 Sangan; 2 Magician of Faith; 1 Jinzo; 1 Airknight
        Parshath; 2 Shining Angel; 1 Black Luster Soldier - Envoy of the Beginning; 1 Spirit Reaper; 1
        Pot of Greed; 1 Graceful Charity; 1 Delinquent Duo; 1 Heavy Storm; 1 Mystical Space Typhoon; 1
        Snatch Steal; 1 Premature Burial; 2 Nobleman of Crossout; 2 Book of Moon; 2 Smashing Ground; 1
        Scapegoat; 1 Mirror Force; 1 Torrential Tribute; 1 Ring of Destruction; 1 Call of the Haunted; 3
        Sakuretsu Armor; 1 Dust Tornado""",
}


@dataclass(frozen=True)
class ReadyDeck:
    """All its cards are in the first so many `boosters`."""

    title: Message
    about: Message
    boosters: int
    deck: DeckDocument


def ready_decks(catalog: Catalog) -> list[ReadyDeck]:
    """Those whose cards this pack table has, the earliest first."""
    found = []
    for kind, text in _LISTS.items():
        lines = (line.split() for line in text.split(";"))
        deck = Deck(Counter({" ".join(name): int(copies) for copies, *name in lines}))
        if (cards := shared_copies(catalog, [deck])).total() == deck.main.total():
            title, boosters = say("ready-title", kind=kind), 1 + max(card.booster for card in cards)
            found.append(ReadyDeck(title, say("ready-about", kind=kind), boosters, document_of(deck, title)))
    return found

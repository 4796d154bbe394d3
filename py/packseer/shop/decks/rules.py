"""What the game allows in a deck, as Thomatelot's NT-Goat-Studio found it on the European cartridge.

Whether the game ever lifts the list is not known, and other regions were not checked. So these only warn.
"""

from collections import Counter
from dataclasses import dataclass

from packseer.messages import Message, say
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.spelling import fold, split_artwork
from packseer.shop.decks.deck import Deck, card_named, part_for
from packseer.shop.known.deck_codes import PASSWORD_MARK, Part

USUAL_LIMIT = 3
SIZES: dict[Part, tuple[int, int]] = {"main": (40, 80), "fusion": (0, 15), "side": (0, 15)}

# By the copies allowed. None is a restriction whose number is not known.
_LIMITED = {
    0: """
        Chaos Emperor Dragon - Envoy of the End; Fiber Jar; Magical Scientist; Makyura the Destructor;
        Witch of the Black Forest; Yata-Garasu; Butterfly Dagger - Elma; Change of Heart; Confiscation;
        Dark Hole; Harpie's Feather Duster; Mirage of Nightmare; Monster Reborn; Painful Choice;
        Raigeki; The Forceful Sentry; Imperial Order""",
    1: """
        Black Luster Soldier - Envoy of the Beginning; Breaker the Magical Warrior; Cyber Jar; Dark
        Magician of Chaos; D.D. Warrior Lady; Exodia the Forbidden One; Exiled Force; Injection Fairy
        Lily; Jinzo; Left Arm of the Forbidden One; Left Leg of the Forbidden One; Morphing Jar;
        Protector of the Sanctuary; Reflect Bounder; Right Arm of the Forbidden One; Right Leg of the
        Forbidden One; Sacred Phoenix of Nephthys; Sangan; Sinister Serpent; Tribe-Infecting Virus;
        Twin-Headed Behemoth; Card Destruction; Delinquent Duo; Graceful Charity; Heavy Storm; Lightning
        Vortex; Mage Power; Mystical Space Typhoon; Pot of Greed; Premature Burial; Snatch Steal; Swords
        of Revealing Light; United We Stand; Call of the Haunted; Ceasefire; Deck Devastation Virus;
        Magic Cylinder; Mirror Force; Reckless Greed; Ring of Destruction; Torrential Tribute""",
    2: """
        Abyss Soldier; Dark Scorpion - Chick the Yellow; Manticore of Darkness; Marauding Captain; Night
        Assailant; Vampire Lord; Creature Swap; Emergency Provisions; Level Limit - Area B; Nobleman of
        Crossout; Reinforcement of the Army; Upstart Goblin; Good Goblin Housekeeping; Gravity Bind;
        Last Turn""",
    None: """
        Obelisk the Tormentor; Slifer the Sky Dragon; The Winged Dragon of Ra; Sixth Sense; Marshmallon;
        Reversal of Graves; Crush Card""",
}
_LIMITS = {fold(name): limit for limit, names in _LIMITED.items() for name in names.split(";")}


@dataclass(frozen=True)
class Problem:
    """`card` is None for a problem with the deck's size."""

    card: str | None
    text: Message


def limit_of(name: str) -> int | None:
    """The copies allowed of a card, by its English name. None for a restriction that is not known."""
    return _LIMITS.get(fold(split_artwork(name)[0]), USUAL_LIMIT)


def deck_problems(catalog: Catalog, deck: Deck) -> list[Problem]:
    """Why the game may refuse the deck. It is legal if there are none."""
    problems = []
    for part, cards in deck.parts.items():
        low, high = SIZES[part]
        if cards.total() < low:
            problems.append(Problem(None, say("deck-too-small", count=cards.total(), low=low)))
        elif cards.total() > high:
            problems.append(Problem(None, say("deck-too-large", kind=part, count=cards.total(), high=high)))
        problems += [
            Problem(n, say("wrong-part", card=n, kind=part)) for n in cards if part_for(n, part) != part
        ]
    # A card's artworks share its limit.
    for name, copies in Counter(split_artwork(name)[0] for name in deck.copies().elements()).items():
        limit = limit_of(name)
        if card_named(catalog, name) is None:
            problems.append(Problem(name, _not_in_this_game(name)))
        elif limit is None and copies > 1:
            problems.append(Problem(name, say("limit-not-known", card=name, count=copies)))
        elif limit is not None and copies > limit:
            problems.append(Problem(name, say("over-the-limit", card=name, count=copies, high=limit)))
    return problems


def _not_in_this_game(name: str) -> Message:
    if name.startswith(PASSWORD_MARK):
        return say("password-not-in-this-game", text=name.removeprefix(PASSWORD_MARK))
    return say("not-in-this-game", name=name)

"""A deck, and what it takes from a collection.

The TypedDicts are a stored format: add optional fields, and never change what one means.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.cards.facts import card_facts
from packseer.shop.cards.names import AnyCard, match_any, name_of
from packseer.shop.known.deck_codes import PARTS, Part

MOST_IN_A_DECK = 99  # Copies of one card. Past three a deck is only warned about, since it may be a draft.


class DeckDocument(TypedDict):
    """Each part lists (name, copies). While it is `building`, its main and fusion parts are wanted.

    A deck that the player has not named has an empty `name`. Its `stock` stands for one, in any language:
    a new deck's number, a ready deck's kind, or "imported".
    """

    id: str
    name: str
    stock: NotRequired[str]
    main: list[tuple[str, int]]
    fusion: list[tuple[str, int]]
    side: list[tuple[str, int]]
    building: NotRequired[bool]


class DecksDocument(TypedDict):
    decks: list[DeckDocument]


@dataclass(frozen=True)
class Deck:
    """Copies by English name, in each part. A card that this game lacks keeps the name that it came with."""

    main: Counter[str] = field(default_factory=Counter)
    fusion: Counter[str] = field(default_factory=Counter)
    side: Counter[str] = field(default_factory=Counter)

    @property
    def parts(self) -> dict[Part, Counter[str]]:
        return dict(zip(PARTS, (self.main, self.fusion, self.side), strict=True))

    def copies(self, *, side: bool = True) -> Counter[str]:
        """Each name's copies, over the parts."""
        return self.main + self.fusion + (self.side if side else Counter())


def deck_of(document: DeckDocument) -> Deck:
    """A count out of range, as in a backup that was edited by hand, is brought into it."""
    return Deck(*(+Counter({name: min(n, MOST_IN_A_DECK) for name, n in document[part]}) for part in PARTS))


def document_of(deck: Deck, name: str, deck_id: str = "") -> DeckDocument:
    main, fusion, side = (list(cards.items()) for cards in deck.parts.values())
    return DeckDocument(id=deck_id, name=name, main=main, fusion=fusion, side=side)


def part_for(name: str, asked: Part) -> Part:
    """A fusion monster cannot be in the main deck, nor any other card in the fusion deck."""
    if asked == "side" or not (facts := card_facts(name)):
        return asked
    return "fusion" if facts["frame"] == "fusion" else "main"


def card_named(catalog: Catalog, name: str) -> AnyCard | None:
    """The card of a deck's line, or None if this game lacks it."""
    cards = match_any(catalog, name)
    return max(cards, key=lambda card: name_of(catalog, card) == name, default=None)


def shared_copies(catalog: Catalog, decks: Iterable[Deck], *, side: bool = False) -> Counter[Card]:
    """The boosters' cards that these decks take. Decks share copies, so the larger count is enough."""
    needed = Counter[str]()
    for deck in decks:
        needed |= deck.copies(side=side)
    cards = ((card_named(catalog, name), copies) for name, copies in needed.items())
    return Counter({card: copies for card, copies in cards if isinstance(card, Card)})

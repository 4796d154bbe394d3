"""The player's cards and guarantee counts, as far as they are known."""

from collections.abc import Mapping
from typing import Literal

from packseer.shop.cards.catalog import RARE, Card, Catalog, Rarity
from packseer.shop.known.shelf import ANY_COUNT, Shelf, ShelfKey
from packseer.shop.known.steps import COMMONS, Answer, Opened

Ownership = Literal["owned", "missing", "unknown"]


class Collection:
    """`copies` is a lower bound, and the true number for cards in `exact`. A new one knows nothing."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.copies: dict[Card, int] = {}
        self.exact: set[Card] = set()
        self.counts: dict[ShelfKey, frozenset[int]] = {}

    def copy(self) -> "Collection":
        other = Collection(self.catalog)
        other.copies, other.exact, other.counts = dict(self.copies), set(self.exact), dict(self.counts)
        return other

    def ownership(self, card: Card) -> Ownership:
        if self.copies.get(card):
            return "owned"
        return "missing" if card in self.exact else "unknown"

    def ownerships(self, booster: int) -> list[Ownership]:
        return [self.ownership(Card(booster, p)) for p in range(self.catalog.boosters[booster].size)]

    def shelf(self, booster: int, rarity: Rarity) -> Shelf:
        states = {
            p: self.ownership(Card(booster, p)) for p in self.catalog.boosters[booster].positions[rarity]
        }
        return Shelf(
            frozenset(p for p, state in states.items() if state == "missing"),
            frozenset(p for p, state in states.items() if state == "unknown"),
            self.counts.get((booster, rarity), ANY_COUNT),
        )

    def tell(self, answer: Answer) -> None:
        for card, copies, exact in answer.cards:
            self.copies[card] = copies
            (self.exact.add if exact else self.exact.discard)(card)
        self.counts.update(answer.guarantees)

    def add(self, pack: Opened) -> None:
        """Take in a pack. A missed card could be any of its rarity, so those counts become lower bounds."""
        booster, fifth = self.catalog.boosters[pack.booster], pack.cards[-1]
        blurred: set[Rarity] = {"C"} if None in pack.cards[:COMMONS] else set()
        if fifth is None:
            for rarity in [pack.rarity] if pack.rarity else booster.positions:
                blurred.add(rarity)
                self.counts.pop((pack.booster, rarity), None)
        elif (rarity := booster.rarities[fifth]) != "C":
            shelf = self.shelf(pack.booster, rarity).after(fifth, guarantee=None)
            self.counts[pack.booster, rarity] = shelf.counts
        self.exact -= {Card(pack.booster, p) for rarity in blurred for p in booster.positions[rarity]}
        for card in (Card(pack.booster, position) for position in pack.cards if position is not None):
            self.copies[card] = self.copies.get(card, 0) + 1

    def adopt(self, key: ShelfKey, shelf: Shelf) -> None:
        """Take over what following the stream has shown about a shelf."""
        self.counts[key] = shelf.counts
        for position in self.catalog.boosters[key[0]].positions[key[1]]:
            card = Card(key[0], position)
            if position in shelf.missing:
                self.exact.add(card)
            elif not self.copies.get(card):
                self.exact.discard(card)
                self.copies[card] = int(position not in shelf.unknown)


def collection_of(catalog: Catalog, owned: Mapping[Card, int] | None) -> Collection:
    """Exactly these cards, or with None any cards. Guarantee counts are unknown either way."""
    collection = Collection(catalog)
    if owned is not None:
        collection.tell(owning_exactly(catalog, owned))
    return collection


def owning_exactly(catalog: Catalog, copies: Mapping[Card, int]) -> Answer:
    """The answer "I own these and nothing else"."""
    return Answer(tuple((card, copies.get(card, 0), True) for card in catalog.cards()))


def fresh_save(catalog: Catalog) -> Answer:
    """The answer "I own nothing and have never bought a pack"."""
    keys = ((booster.index, rarity) for booster in catalog.boosters for rarity in RARE)
    return Answer(owning_exactly(catalog, {}).cards, tuple((key, frozenset({0})) for key in keys))

"""The player's cards and guarantee counts, as far as they are known."""

from collections.abc import Mapping
from typing import Literal

from packseer.shop.cards.catalog import RARE, Card, Catalog, Rarity
from packseer.shop.known.haul import Haul
from packseer.shop.known.shelf import ANY_COUNT, Shelf, ShelfKey
from packseer.shop.known.steps import Answer

Ownership = Literal["owned", "missing", "unknown"]


class Collection:
    """`copies` is a lower bound, and the true number for cards in `exact`. A new one knows nothing.

    `traded` has (copies, exact) for cards in no booster. With `rule_failed`, a pull has contradicted our
    rule for the guarantee's count, and no count is inferred any more.
    """

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.copies: dict[Card, int] = {}
        self.exact: set[Card] = set()
        self.counts: dict[ShelfKey, frozenset[int]] = {}
        self.traded: dict[str, tuple[int, bool]] = {}
        self.rule_failed = False

    def copy(self) -> "Collection":
        other = Collection(self.catalog)
        other.copies, other.exact, other.counts = dict(self.copies), set(self.exact), dict(self.counts)
        other.traded, other.rule_failed = dict(self.traded), self.rule_failed
        return other

    def overnight(self) -> "Collection":
        """The collection on the next day. That counts last until then is part of our rule."""
        other = self.copy()
        if self.rule_failed:
            other.counts.clear()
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

    def traded_copies(self) -> dict[str, int]:
        """The least that is owned of each trade-only card."""
        return {name: copies for name, (copies, _) in self.traded.items()}

    def as_answer(self) -> Answer:
        """The answer that says all that is known here."""
        shelves = ((booster.index, rarity) for booster in self.catalog.boosters for rarity in RARE)
        return Answer(
            tuple((card, self.copies.get(card, 0), card in self.exact) for card in self.catalog.cards()),
            tuple((key, self.counts.get(key, ANY_COUNT)) for key in shelves),
            tuple((name, *held) for name, held in self.traded.items()),
            False if self.rule_failed else None,
        )

    def with_stale_counts(self, answer: Answer) -> Answer:
        """The answer, also forgetting the guarantee counts of each booster whose cards it contradicts.

        Cards that changed behind our back may have come from packs, and those move the counts.
        """
        changed = {card.booster for card, copies, exact in answer.cards if self._denies(card, copies, exact)}
        if not changed:
            return answer
        stale = {(booster, rarity): ANY_COUNT for booster in sorted(changed) for rarity in RARE}
        missing = stale.keys() - dict(answer.guarantees).keys()
        return answer._replace(
            guarantees=(*answer.guarantees, *(i for i in stale.items() if i[0] in missing))
        )

    def tell(self, answer: Answer) -> None:
        answer = self.with_stale_counts(answer)
        if answer.rule_holds is not None:
            self.rule_failed = not answer.rule_holds
        if answer.rule_holds is False:
            self.counts.clear()
        for card, copies, exact in answer.cards:
            self.copies[card] = copies
            (self.exact.add if exact else self.exact.discard)(card)
        self.counts.update(answer.guarantees)
        self.traded.update((name, (copies, exact)) for name, copies, exact in answer.traded)

    def add(self, haul: Haul) -> None:
        """Take in a purchase. The copies of a card that may have come become a lower bound."""
        for card in haul.cards:
            if (key := (card.booster, self.catalog.rarity(card)))[1] != "C":
                shelf = self.shelf(*key).after(card.position, guarantee=None)
                self.counts[key] = ANY_COUNT if self.rule_failed else shelf.counts
            self.copies[card] = self.copies.get(card, 0) + 1
        self.exact -= haul.maybe
        for card in haul.maybe:
            self.counts.pop((card.booster, self.catalog.rarity(card)), None)

    def withdraw(self, haul: Haul) -> None:
        """Stop counting on a purchase that was taken in."""
        for card in haul.cards:
            self.copies[card] = max(0, self.copies.get(card, 0) - 1)
        self.add(haul.unvouched())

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

    def _denies(self, card: Card, copies: int, exact: bool) -> bool:
        known = self.copies.get(card, 0)
        return (exact and copies < known) or (card in self.exact and copies > known)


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

"""What a purchase added to the collection and took from the boxes, as far as that is known."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from packseer.shop.cards.catalog import PACK_SIZE, RARITIES, Booster, Card, Catalog, Rarity
from packseer.shop.known.shelf import ShelfKey
from packseer.shop.known.steps import COMMONS, Observation, Opened, as_reported


class Haul(NamedTuple):
    """`cards` came for certain. Each card in `maybe` came at most `most` times.

    `pack` is the recorded pack, if there was one, and `picked` is whether the guarantee chose its fifth.
    `unplaced` are the kinds of pack that may have gone from a slot that is not known.
    """

    cards: tuple[Card, ...] = ()
    maybe: frozenset[Card] = frozenset()
    most: int = 1
    unplaced: frozenset[ShelfKey] = frozenset()
    pack: Opened | None = None
    picked: bool | None = None

    def perhaps_with(self, gap: "Haul") -> "Haul":
        """This haul, and all that a gap beside it may have held."""
        maybe, unplaced = self.maybe | gap.maybe, self.unplaced | gap.unplaced
        return self._replace(maybe=maybe, most=self.most + gap.most, unplaced=unplaced)

    def unvouched(self) -> "Haul":
        """This haul, if it may never have come, or have been taken back."""
        unplaced, pack = self.unplaced, self.pack
        if pack:
            unplaced |= {(pack.booster, rarity) for rarity in RARITIES if pack.rarity in (None, rarity)}
        return Haul(maybe=self.maybe.union(self.cards), most=self.most, unplaced=unplaced)

    def perhaps_counted(self, counted: Iterable[Card]) -> "Haul":
        """This haul, if the collection may hold these of its cards already."""
        again = frozenset(counted).intersection(self.cards)
        return self._replace(cards=tuple(c for c in self.cards if c not in again), maybe=self.maybe | again)


def haul_of(booster: Booster, seen: Observation, accounts: Sequence[Opened] = ()) -> Haul:
    """The haul of a recorded pack. `accounts` are all the packs that it may have been, if that is known."""
    accounts = accounts or [as_reported(seen)]
    rarities = {r for pack in accounts for r in ([pack.rarity] if pack.rarity else RARITIES)}
    cards: list[int | None] = []
    maybe: set[int] = set()
    for place in range(PACK_SIZE):
        drawn = {pack.cards[place] for pack in accounts}
        options = {card for card in drawn if card is not None}
        if None in drawn:
            kinds: Iterable[Rarity] = rarities if place == COMMONS else ["C"]
            options.update(seen.cards[place] or (p for rarity in kinds for p in booster.positions[rarity]))
        cards.append(options.pop() if len(options) == 1 else None)
        maybe |= options
    return Haul(
        cards=tuple(Card(booster.index, position) for position in cards if position is not None),
        maybe=frozenset(Card(booster.index, position) for position in maybe),
        unplaced=frozenset(() if seen.slot else ((booster.index, rarity) for rarity in rarities)),
        pack=Opened(booster.index, seen.slot, rarities.pop() if len(rarities) == 1 else None, tuple(cards)),
    )


def cards_in(catalog: Catalog, kinds: Iterable[ShelfKey]) -> frozenset[Card]:
    """Every card that a pack of one of these kinds can hold."""
    shelves: set[ShelfKey] = {(booster, held) for booster, rarity in kinds for held in ("C", rarity)}
    return frozenset(
        Card(b, position) for b, rarity in shelves for position in catalog.boosters[b].positions[rarity]
    )

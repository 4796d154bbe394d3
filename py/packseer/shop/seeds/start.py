"""What a visit starts from, and so what the shop holds in any one account of it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from packseer.shop.cards.catalog import RARE, Rarity
from packseer.shop.known.collection import Collection
from packseer.shop.known.draws import STATE_MASK, draw_commons, fifths
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.known.steps import Opened, Visit
from packseer.shop.seeds.boxes import Boxes, Odds
from packseer.shop.seeds.gaps import Gap
from packseer.shop.seeds.threads import Thread, prior
from packseer.shop.simulator import BOX, VisitKind

_ANY_SLOT: Odds = {rarity: BOX.count(rarity) / len(BOX) for rarity in BOX}


class NextPack(NamedTuple):
    """`chance` is among its rarity's. `supposed` means that it needs a guarantee not known to be on."""

    rarity: Rarity
    cards: tuple[int, ...]
    chance: float
    supposed: bool


class VisitStart:
    """The collection, the boxes and the packs sold before a visit. A thread holds only what has changed."""

    def __init__(self, collection: Collection, boxes: Boxes, sold: Sequence[Opened] = ()) -> None:
        self.catalog = collection.catalog
        self.collection = collection
        self.boxes = boxes
        self.sold = tuple(sold)
        self._shelves: dict[ShelfKey, Shelf] = {}

    def start(self, visit: Visit, kind: VisitKind, seed: int) -> Thread:
        state = self.boxes.lookup.start(seed, kind) & STATE_MASK
        return Thread(seed, kind, state, prior(seed, visit), {}, rule_failed=self.collection.rule_failed)

    def shelf(self, thread: Thread, key: ShelfKey) -> Shelf:
        if key in thread.shelves:
            return thread.shelves[key]
        if key not in self._shelves:
            self._shelves[key] = self.collection.shelf(*key)
        return self._shelves[key].uncounted() if thread.corrected else self._shelves[key]

    def shelves(self, thread: Thread) -> dict[ShelfKey, Shelf]:
        """Every shelf of the shop."""
        keys = ((booster.index, rarity) for booster in self.catalog.boosters for rarity in RARE)
        return {key: self.shelf(thread, key) for key in keys}

    def rarities(self, thread: Thread, booster: int, slot: int | None) -> Odds:
        """What a slot may hold, of the kinds of pack still left."""
        if slot is None:
            odds = _ANY_SLOT
        elif thread.visit == "first":
            odds = {self.boxes.lookup.box(thread.seed, booster)[slot - 1]: 1.0}
        else:
            odds = self.boxes.odds(booster)[slot - 1]
        gone = [pack.rarity for pack in self.sold + thread.packs if pack.booster == booster]
        return {rarity: chance for rarity, chance in odds.items() if gone.count(rarity) < BOX.count(rarity)}

    def next_packs(self, thread: Thread, index: int, rarities: Iterable[Rarity]) -> Iterator[NextPack]:
        """Every pack of these rarities that a booster may give next."""
        booster = self.catalog.boosters[index]
        commons, state = draw_commons(booster, thread.state)
        for rarity in rarities:
            shelf = None if rarity == "C" else self.shelf(thread, (index, rarity))
            for fifth in fifths(booster, state, rarity, commons, shelf):
                yield NextPack(rarity, (*commons, fifth.card), fifth.chance, fifth.supposed)

    def either(self, one: Thread, other: Thread) -> Thread:
        """One thread that allows what both allow, at the state of the first."""
        keys = one.shelves.keys() | other.shelves.keys()
        return one._replace(
            weight=one.weight + other.weight,
            shelves={key: self.shelf(one, key).either(self.shelf(other, key)) for key in keys},
            packs=tuple(map(Opened.either, one.packs, other.packs)),
            guesses=min(one.guesses, other.guesses, key=len),
            picked=tuple(a if a == b else None for a, b in zip(one.picked, other.picked, strict=True)),
            gaps=tuple(map(Gap.either, one.gaps, other.gaps)),
            rule_failed=one.rule_failed or other.rule_failed,
            unseen=tuple(dict.fromkeys(one.unseen + other.unseen)),
        )

    def agreed(self, threads: Sequence[Thread]) -> Thread:
        """The packs and shelves that all these threads allow."""
        return reduce(self.either, threads)

    def merged(self, threads: Iterable[Thread]) -> list[Thread]:
        """Accounts that part at a guarantee often meet again. Unmerged, they would double at each one."""
        merged: dict[tuple[int, str, int, int | None], Thread] = {}
        for thread in threads:
            key = (thread.seed, thread.visit, thread.state, thread.mistap)
            twin = merged.get(key)
            if twin is None or len(thread.corrected) < len(twin.corrected):
                merged[key] = thread
            elif len(thread.corrected) == len(twin.corrected):
                merged[key] = self.either(twin, thread)
        return list(merged.values())

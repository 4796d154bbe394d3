"""Frame windows: runs of frames at which going up to the counter puts a wanted card in the first pack."""

import struct
from collections.abc import Collection, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from math import ceil

from packseer.errors import InputError, check_range, quote
from packseer.rng.lcg import TROUBADOUR, Lcg
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import RARE, RARITIES, Booster, Card, Rarity
from packseer.shop.known.draws import draw_commons, draw_fifth, step
from packseer.shop.planner.frames_sieve import may_deliver
from packseer.shop.planner.model import packs_left
from packseer.shop.seeds.columns import every_byte
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import SEEDS, SLOTS, Shop, VisitKind, draw_pack
from packseer.timing import LAST_FRAME, landing_chance, middle

MOST_WINDOWS = 1000
WIDEST_SPREAD = 60
_WIDTHS = (8, 6, 5, 4, 3, 2, 1)
_OVERLAP = 32
_TRIES_PER_REPORT = 500
_BIT: dict[Rarity, int] = {rarity: 1 << index for index, rarity in enumerate(RARITIES)}
_EVERY_RARITY = sum(_BIT.values())
_SPREADS_COUNTED = 3


@dataclass(frozen=True)
class Window:
    """At each of these frames, one purchase gives a wanted card.

    A first visit names a slot. A later one names a rarity, and its slot if the boxes are known.
    `position` is the wanted card at its first frame. `chance` is that of getting a wanted card when
    aiming at the middle, lucky near misses included.
    """

    start: int
    length: int
    booster: int
    position: int
    slot: int | None
    rarity: Rarity | None
    chance: float | None = None


def frame_windows(
    shop: Shop,
    lookup: Lookup,
    cards: Collection[Card],
    visit: VisitKind,
    *,
    first: int = 0,
    last: int = SEEDS - 1,
    limit: int = 20,
    spread: float | None = None,
) -> Search[list[Window]]:
    """The `limit` widest windows for any of `cards`, within frames `first` to `last`.

    They come widest first, then earliest. Given the standard deviation of the player's timing in frames,
    they come likeliest first (to the nearest per cent), then earliest. `shop` supplies the collection and
    the guarantee, and for a later visit the boxes and what is sold.
    """
    if visit not in ("first", "later"):
        raise InputError(f"A visit is first or later, not {quote(visit)}.")
    # Past one wrap of the counter, and room for a window across it, the same windows come again.
    frames = frame_range(first, last)[: SEEDS + _OVERLAP]
    check_range("The number of windows", limit, 1, MOST_WINDOWS)
    if spread is not None and not 0 < spread <= WIDEST_SPREAD:
        raise InputError(f"The spread must be above 0 and at most {WIDEST_SPREAD} frames, not {spread}.")
    starts = struct.unpack(f"<{SEEDS}I", lookup.starts(visit))
    scanners = [
        _Scanner(shop, lookup, starts, shop.catalog.boosters[index], cards, visit, frames)
        for index in sorted({card.booster for card in cards})
    ]
    return _search(scanners, limit, spread)


def frame_range(first: int, last: int) -> range:
    """The frames from `first` to `last`, both included. Raises InputError if they are no range."""
    check_range("first-frame", first, 0, LAST_FRAME)
    return range(first, check_range("last-frame", last, first, LAST_FRAME) + 1)


def _search(scanners: list["_Scanner"], limit: int, spread: float | None) -> Search[list[Window]]:
    """Look for wide runs first: a run of n frames is found by trying only every nth."""
    found: list[Window] = []
    best: list[Window] = []
    for done, width in enumerate(_WIDTHS):
        for turn, scanner in enumerate(scanners):
            for _ in scanner.scan(width, found):
                yield Progress((done + turn / len(scanners)) / len(_WIDTHS), best)
        found = _widest_first(found)
        best = found[:limit]
        if len(best) == limit and best[-1].length >= width:
            break
    if spread is not None:
        by_booster = {scanner.booster.index: scanner for scanner in scanners}
        rated = []
        for window in best:
            rated.append(replace(window, chance=by_booster[window.booster].chance(window, spread)))
            yield Progress(0.99, best)
        best = sorted(rated, key=lambda window: (-(window.chance or 0), window.start))
    yield Progress(1.0, best)


def _widest_first(windows: list[Window]) -> list[Window]:
    """Sorted, without those that lie inside another of the same booster."""
    kept: list[Window] = []
    for window in sorted(windows, key=lambda w: (w.booster, w.start, -w.length, w.slot or 0)):
        before = kept[-1] if kept and kept[-1].booster == window.booster else None
        if not before or window.start + window.length > before.start + before.length:
            kept.append(window)
    return sorted(kept, key=lambda w: (-w.length, w.start, w.booster))


class _Scanner:
    """One booster. A lane has a byte for each frame, 1 while a run through that frame is still possible."""

    def __init__(
        self,
        shop: Shop,
        lookup: Lookup,
        starts: Sequence[int],
        booster: Booster,
        cards: Collection[Card],
        visit: VisitKind,
        frames: range,
    ) -> None:
        self.booster = booster
        self._lookup, self._starts, self._visit, self._frames = lookup, starts, visit, frames
        self._wanted = {card.position for card in cards if card.booster == booster.index}
        self._rarities = kinds = {booster.rarities[position] for position in self._wanted}
        self._commons_wanted = "C" in kinds
        self._fifth_wanted = sum(_BIT[rarity] for rarity in kinds)
        self._guaranteed = {r: unowned for r in kinds if (unowned := shop.guaranteed(booster.index, r))}
        # If the guarantee has only wanted cards to pick from, the frame does not matter.
        sure = sum(_BIT[r] for r, unowned in self._guaranteed.items() if self._wanted.issuperset(unowned))
        self._always = sure if sure == self._fifth_wanted else 0
        self._delivering: dict[int, int] = {}
        self._choices = list(self._purchases(shop))
        self._lanes: list[bytearray] | None = None

    def scan(self, width: int, found: list[Window]) -> Iterator[None]:
        """Add to `found` every window not yet found of at least this width, and some narrower."""
        if self._lanes is None:
            self._lanes = yield from self._open_lanes()
        run, first, delivers = b"\1" * width, self._frames.start, self._delivers
        for lane in self._lanes:
            start = lane.find(run)
            for tries in count():
                if not tries % _TRIES_PER_REPORT:
                    yield
                if start < 0:
                    break
                # From the far end, so that the first miss rules out as many runs as it can.
                end = miss = start + width - 1
                while miss >= start and delivers(first + miss):
                    miss -= 1
                if miss >= start:
                    lane[miss] = 0
                    start = lane.find(run, miss + 1)
                    continue
                while end + 1 < len(lane) and lane[end + 1] and delivers(first + end + 1):
                    end += 1
                    if not end % _TRIES_PER_REPORT:
                        yield
                found.extend(self._windows(range(first + start, first + end + 1)))
                lane[start : end + 1] = bytes(end + 1 - start)
                start = lane.find(run, end + 1)

    def chance(self, window: Window, spread: float) -> float:
        aim, reach = middle(window.start, window.length), ceil(_SPREADS_COUNTED * spread) + 1
        near = range(int(aim) - reach, int(aim) + reach + 1)
        lucky = (frame for frame in near if self._works(frame, window.slot, window.rarity))
        return min(0.99, round(sum(landing_chance(frame - aim, spread) for frame in lucky), 2))

    def _purchases(self, shop: Shop) -> Iterator[tuple[int | None, Rarity | None]]:
        index = self.booster.index
        if self._visit == "first":
            yield from ((slot, None) for slot in range(1, SLOTS + 1))
            return
        sold = {pack.slot for pack in shop.sold if pack.booster == index}
        box = shop.boxes[index] if shop.boxes else ()
        for rarity in RARITIES:
            if packs_left(shop, index, rarity) > 0:
                yield next((s for s, r in enumerate(box, 1) if r == rarity and s not in sold), None), rarity

    def _open_lanes(self) -> Generator[None, None, list[bytearray]]:
        possible = every_byte(1)
        if not self._choices:
            return []
        if not self._guaranteed:
            for report in may_deliver(self._lookup, self._visit, self.booster, self._wanted):
                possible = report.best
                yield
        if self._visit == "later" or self._commons_wanted:
            return [self._lane(possible)]
        # On a first visit a rare card also needs its rarity to stay in one slot.
        columns = self._lookup.box_columns(self.booster.index)
        rarities = [rarity for rarity in RARE if _BIT[rarity] & self._fifth_wanted]
        return [
            self._lane(possible & sum(int.from_bytes(columns.holds(slot, r), "little") for r in rarities))
            for slot in range(1, SLOTS + 1)
        ]

    def _lane(self, seeds: int) -> bytearray:
        start = self._frames.start % SEEDS
        return bytearray((seeds.to_bytes(SEEDS, "little") * 3)[start : start + len(self._frames)])

    def _windows(self, run: range) -> Iterator[Window]:
        """Split a run of frames that each deliver somehow into windows that one purchase serves."""
        rarities = [self._box(frame) for frame in run] if self._visit == "first" else []
        for slot, rarity in self._choices:
            if rarity and not (self._commons_wanted or _BIT[rarity] & self._fifth_wanted):
                continue
            bought = [rarity] * len(run) if rarity else [box[(slot or 1) - 1] for box in rarities]
            start = run.start
            for works, group in groupby(
                bool(self._delivers(frame) & _BIT[kind]) for frame, kind in zip(run, bought, strict=True)
            ):
                length = len(list(group))
                if works:
                    prize = self._prize(start, bought[start - run.start])
                    yield Window(start, length, self.booster.index, prize, slot, rarity)
                start += length

    def _prize(self, frame: int, rarity: Rarity) -> int:
        if len(self._wanted) == 1:
            return min(self._wanted)
        stream = Lcg(TROUBADOUR, self._starts[frame % SEEDS])
        pack = draw_pack(stream, self.booster, rarity, self._guaranteed.get(rarity, ()))
        return next(position for position in reversed(pack) if position in self._wanted)

    def _box(self, frame: int) -> tuple[Rarity, ...]:
        return self._lookup.box(frame % SEEDS, self.booster.index)

    def _works(self, frame: int, slot: int | None, rarity: Rarity | None) -> bool:
        delivering = self._delivers(frame)
        return bool(delivering and delivering & _BIT[rarity or self._box(frame)[(slot or 1) - 1]])

    def _delivers(self, frame: int) -> int:
        """The bits of the rarities whose pack holds a wanted card."""
        if self._always:
            return self._always
        if frame in self._delivering:
            return self._delivering[frame]
        booster, wanted = self.booster, self._wanted
        commons, state = draw_commons(booster, self._starts[frame % SEEDS])
        delivering = 0 if wanted.isdisjoint(commons) else _EVERY_RARITY
        for rarity in () if delivering else self._rarities:
            if unowned := self._guaranteed.get(rarity):
                card = unowned[(step(state) >> 16) % len(unowned)]
            else:
                card = draw_fifth(booster, state, rarity, commons)[0]
            if card in wanted:
                delivering |= _BIT[rarity]
        self._delivering[frame] = delivering
        return delivering

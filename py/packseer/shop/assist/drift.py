"""Finding a pack further along the stream than the recorded packs account for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from packseer.shop.cards.catalog import RARITIES, Booster, Catalog
from packseer.shop.history.day import OpenVisit, read_day
from packseer.shop.history.journal import LONGEST_SKIP
from packseer.shop.known.draws import draw_commons, draw_fifth, step
from packseer.shop.known.steps import COMMONS, Observation, observe, packs_in
from packseer.shop.seeds.follow import Thread
from packseer.shop.seeds.sieve import TELLING, leading_commons, starting_anywhere

MOST_UNRECORDED = 3
_UNSEEDED_DRAWS = (
    130  # Three packs take about 50 draws. With no seed known, each draw is a pass over all seeds.
)
_MOST_THREADS = 8


class Gap(NamedTuple):
    """The pack starts `draws` on. That many are used by `packs` packs, or by the one pack `missed`."""

    draws: int
    packs: int | None
    missed: Observation | None


def gaps(now: OpenVisit, at: int) -> Iterator[tuple[float, Gap | None]]:
    """Gaps that may lie before the visit's step `at`, with the share done. None is a chance to pause."""
    pack, catalog = now.steps[at], now.before.catalog
    if not isinstance(pack, Observation) or sum(map(bool, pack.cards)) < TELLING:
        return
    earlier = packs_in(now.steps[:at])
    threads, reach = read_day(now.before, [now.visit, *now.steps[:at]]).threads[:_MOST_THREADS], LONGEST_SKIP
    if not threads and not earlier and len(commons := leading_commons(pack)) >= TELLING:
        reach = _UNSEEDED_DRAWS
        for kind in now.visit.kinds:
            sieve = starting_anywhere(
                now.before.boxes.lookup, kind, catalog.boosters[pack.booster], commons, reach
            )
            for draw, seeds in enumerate(sieve):
                threads += [now.follower.start(now.visit, kind, seed) for seed in seeds or ()]
                yield min(draw / reach, 1) * 0.9, None
    nearby = [catalog.boosters[index] for index in dict.fromkeys(p.booster for p in [pack, *earlier[-1:]])]
    for thread in threads:
        yield 0.9, None
        for gap in _gaps_from(catalog, thread, pack, nearby, reach):
            if gap.packs or reach == LONGEST_SKIP:
                yield 0.9, gap


def _gaps_from(
    catalog: Catalog, thread: Thread, pack: Observation, nearby: Sequence[Booster], reach: int
) -> Iterator[Gap]:
    booster, state = catalog.boosters[pack.booster], thread.state
    starts: dict[int, int] = {}
    for draws in range(1, reach + 1):
        state, commons = step(state), list[int]()
        draw_commons(booster, state, COMMONS, commons)
        if pack.allows(commons):
            starts[state] = draws
    if not starts:
        return
    for other in nearby:
        for after, cards in _next_packs(other, thread.state):
            if after in starts and cards:
                yield Gap(starts[after], 1, observe(other, cards))
    states = {thread.state}
    for packs in range(1, MOST_UNRECORDED + 1):
        states = {after for state in states for b in catalog.boosters for after, _ in _next_packs(b, state)}
        yield from (Gap(starts.pop(state), packs, None) for state in states & starts.keys())
    yield from (Gap(draws, None, None) for draws in starts.values())


def _next_packs(booster: Booster, state: int) -> Iterator[tuple[int, list[int] | None]]:
    """The state after each kind of pack, with its cards unless the guarantee picked one."""
    commons: list[int] = []
    state = draw_commons(booster, state, COMMONS, commons)
    yield step(state), None
    for rarity in RARITIES:
        card, after = draw_fifth(booster, state, rarity, commons)
        yield after, [*commons, card]

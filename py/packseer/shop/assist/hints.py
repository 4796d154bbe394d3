"""Help while a pack is being entered: what still fits, and whole packs to confirm."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from packseer.shop.cards.catalog import PACK_SIZE
from packseer.shop.history.day import Day, OpenVisit
from packseer.shop.known.draws import draw_commons
from packseer.shop.known.steps import COMMONS, Observation
from packseer.shop.seeds.opening import open_pack
from packseer.shop.seeds.sieve import candidate_seeds
from packseer.shop.seeds.threads import Thread, best_fitting, nearness
from packseer.shop.simulator import SEEDS, VisitKind

MOST_OFFERS = 5
_MOST_CHECKED = 4000
_AIMED_SEEDS = 2  # After a timed visit, the seeds nearest the aim that are offered early.

_Start = tuple[int, VisitKind, int]


@dataclass(frozen=True)
class Hints:
    """`count` seeds fit so far (None: too many to tell), `fits` may come next, `offers` are whole packs."""

    count: int | None
    fits: list[int] | None
    offers: list[tuple[int, ...]]


def hints(day: Day, seen: Observation, entered: int) -> Hints:
    """Hints for a pack of which the first `entered` cards have been tapped or marked as missed."""
    now, booster = day.open, day.catalog.boosters[seen.booster]
    if now is None or (now.threads is None and (now.packs or now.gaps)):
        return Hints(None, None, [])
    if now.threads is not None and not _unchecked(now, seen):
        starts = [(thread.seed, thread.visit, thread.state) for thread in now.threads]
    elif any(seen.cards):
        starts = _sieved(day, now, seen)
    else:
        fits = list(booster.positions["C"]) if entered < COMMONS else None
        return Hints(SEEDS * len(now.visit.kinds), fits, [])
    if len(starts) > _MOST_CHECKED:
        return Hints(None, None, [])

    fitting: set[tuple[int, VisitKind]] = set()
    following: set[int] = set()
    for seed, kind, state in starts:
        commons, _ = draw_commons(booster, state, min(entered + 1, COMMONS))
        if seen.allows(commons):
            fitting.add((seed, kind))
            following.add(commons[-1])

    if entered >= COMMONS:
        opened = _open(now, fitting, seen)
        fifths = {card for thread in opened if (card := thread.packs[-1].cards[-1]) is not None}
        count = len({(thread.seed, thread.visit) for thread in opened})
        return Hints(count, sorted(fifths), _offers(opened) if count <= MOST_OFFERS else [])
    offered = fitting if len(fitting) <= MOST_OFFERS else set()
    if not offered and now.visit.aim is not None and entered:
        offered = set(sorted(fitting, key=lambda start: -nearness(start[0], now.visit.aim))[:_AIMED_SEEDS])
    return Hints(len(fitting), sorted(following), _offers(_open(now, offered, seen)))


def _unchecked(now: OpenVisit, seen: Observation) -> bool:
    """Whether these cards are the first to check a typed frame, which may be a few out."""
    return now.visit.frame is not None and not now.packs and any(seen.cards)


def _sieved(day: Day, now: OpenVisit, seen: Observation) -> list[_Start]:
    lookup = day.boxes.lookup
    return [
        (seed, kind, lookup.start(seed, kind))
        for kind in now.visit.kinds
        for seed in candidate_seeds(day.catalog, lookup, now.visit, kind, [seen], reach=0)
    ]


def _open(now: OpenVisit, seeds: set[tuple[int, VisitKind]], seen: Observation) -> list[Thread]:
    follower = now.follower
    if now.threads is None or _unchecked(now, seen):
        starts = [follower.start(now.visit, kind, seed) for seed, kind in sorted(seeds)]
        threads = list(follower.follow(starts, now.steps, inf))
    else:
        threads = [thread for thread in now.threads if (thread.seed, thread.visit) in seeds]
    return best_fitting(
        after._replace(mistap=None) for thread in threads for after in open_pack(follower, thread, seen)
    )


def _offers(threads: Sequence[Thread]) -> list[tuple[int, ...]]:
    """The likeliest packs, leaving out those that only suppose a guarantee on this very pack."""
    weights: dict[tuple[int, ...], float] = defaultdict(float)
    for thread in threads:
        cards = tuple(card for card in thread.packs[-1].cards if card is not None)
        supposed = thread.guesses and thread.guesses[-1].pack == len(thread.packs) - 1
        if len(cards) == PACK_SIZE and not supposed:
            weights[cards] += thread.weight
    return sorted(weights, key=lambda cards: -weights[cards]) if len(weights) <= 2 * MOST_OFFERS else []

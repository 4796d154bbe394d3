"""One visit: the threads that fit its steps, and what each step brought."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from packseer.shop.cards.catalog import PACK_SIZE
from packseer.shop.known.haul import Haul, haul_of
from packseer.shop.known.steps import (
    Observation,
    Step,
    Unrecorded,
    Visit,
    facts_in,
    has_cards,
    is_gap,
    packs_in,
)
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.follow import FEW_SEEDS, Follower, TooVagueError
from packseer.shop.seeds.gaps import Gap, any_gap
from packseer.shop.seeds.identification import can_be_sold
from packseer.shop.seeds.sieve import candidate_seeds
from packseer.shop.seeds.threads import Thread, as_entered, best_fitting

# A day is read again after every entry, so the work is capped: packs opened, and packs looked ahead.
_EFFORT, _EFFORT_WITHOUT_CARDS, _REACH = 24_000, 1200, 2
_PACKS_THAT_SETTLE = 4


class Fit(NamedTuple):
    """A visit's threads, or None if there are too many to follow, and the boxes that go with them."""

    threads: list[Thread] | None
    boxes: Boxes


def fit(follower: Follower, visit: Visit, steps: Sequence[Step]) -> Fit | None:
    """None if nothing fits these steps."""
    packs, lookup = packs_in(steps), follower.boxes.lookup
    if not can_be_sold([*follower.sold, *packs]):
        return None
    seeds = {k: candidate_seeds(follower.catalog, lookup, visit, k, steps, reach=_REACH) for k in visit.kinds}
    count = sum(map(len, seeds.values()))
    effort, work = (
        (_EFFORT, 2 * count) if has_cards(steps) else (_EFFORT_WITHOUT_CARDS, count * (len(packs) + 1))
    )
    threads = None
    if work <= effort:
        starts = [follower.start(visit, kind, seed) for kind in seeds for seed in seeds[kind]]
        threads = _follow(follower, starts, steps)
    if threads is None and has_cards(steps):
        threads = _follow_on(follower, visit, steps)
    if threads == []:
        return None
    if threads and all(thread.visit == "first" for thread in threads):
        return Fit(threads, Boxes(lookup, sorted({thread.seed for thread in threads})))
    if visit.kind == "first" and count < follower.boxes.count:
        return Fit(threads, Boxes(lookup, seeds["first"]))
    return Fit(threads, follower.boxes) if follower.boxes.given(facts_in(packs)).count else None


def longest_fit(follower: Follower, visit: Visit, steps: Sequence[Step]) -> tuple[int, Fit]:
    """For steps that nothing fits: how many of the first ones do, and their fit."""
    for length in reversed(range(len(steps))):
        if found := fit(follower, visit, steps[:length]):
            return length, found
    return 0, Fit(None, follower.boxes)


def hauls_of(
    follower: Follower, steps: Sequence[Step], threads: Sequence[Thread], fitting: int
) -> Iterator[tuple[int, Haul]]:
    """What each purchase among the steps brought, with its index. `threads` are of the first `fitting` steps.

    Of a pack that does not fit, only the booster is believed.
    """
    packs = gaps = 0
    entered = as_entered(threads)
    for at, step in enumerate(steps):
        known = threads if at < fitting else ()
        if isinstance(step, Observation):
            seen = step if at < fitting else Observation(step.booster, None, None, ((),) * PACK_SIZE)
            haul = haul_of(follower.catalog.boosters[step.booster], seen, [t.packs[packs] for t in known])
            picked = {thread.picked[packs] for thread in entered if known}
            yield at, haul._replace(picked=picked.pop() if len(picked) == 1 else None)
            packs += 1
        elif is_gap(step):
            found = [thread.gaps[gaps] for thread in known] or [any_gap(follower.catalog)]
            yield at, reduce(Gap.either, found).haul
            gaps += 1


def gap_instead(follower: Follower, visit: Visit, steps: Sequence[Step], at: int) -> Haul | None:
    """What a gap before step `at` would have held, if with it no guarantee is contradicted."""
    other = (*steps[:at], Unrecorded(), *steps[at:])
    found = fit(follower, visit, other)
    if not found or not found.threads or found.threads[0].corrected:
        return None
    return dict(hauls_of(follower, other, found.threads, len(other)))[at]


def _follow_on(follower: Follower, visit: Visit, steps: Sequence[Step]) -> list[Thread] | None:
    """Follow the seeds that the first few packs leave, so that a further pack never makes less known."""
    ends = [at for at, step in enumerate(steps, 1) if isinstance(step, Observation)][:-1]
    for end in ends[:_PACKS_THAT_SETTLE][-1:]:
        if (early := fit(follower, visit, steps[:end])) and early.threads:
            seeds = dict.fromkeys((thread.visit, thread.seed) for thread in early.threads)
            return _follow(follower, [follower.start(visit, *seed) for seed in seeds], steps)
    return None


def _follow(follower: Follower, starts: list[Thread], steps: Sequence[Step]) -> list[Thread] | None:
    try:
        if len(starts) > FEW_SEEDS and any(map(is_gap, steps)):
            # A first pass, which takes no notice of what the gaps held, finds the seeds worth a second.
            left = {(thread.seed, thread.visit) for thread in follower.follow(starts, steps, _EFFORT)}
            starts = [start for start in starts if (start.seed, start.visit) in left]
        return best_fitting(follower.follow(starts, steps, _EFFORT))
    except TooVagueError:
        return None

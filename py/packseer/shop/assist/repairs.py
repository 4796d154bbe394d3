"""When nothing fits: the likely slips, tried one by one and ranked. None is ever applied from here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import exp, log

from packseer.search import Progress, Search
from packseer.shop.assist.slips import Slip, slips
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.history.day import Day, morning, read_day
from packseer.shop.known.collection import collection_of
from packseer.shop.known.steps import Observation, Step, Visit, VisitClaim
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import SEEDS, VisitKind

MOST_REPAIRS = 6
_MOST_SEEDS = 16  # A slip that leaves more seeds than this explains nothing.
_LONG_SHOT = 1e-5  # Relative to the best repair.


@dataclass(frozen=True)
class Suggestion:
    """A seed that fits if the player made the slip that `reason` describes."""

    seed: int
    visit: VisitKind
    reason: str


@dataclass(frozen=True)
class Repair:
    """Replacing the day's step `at` with `steps` makes everything fit. `seed` is None if many then do."""

    seed: int | None
    visit: VisitKind | None
    reason: str
    at: int
    steps: tuple[Step, ...]


def suggest(
    catalog: Catalog,
    lookup: Lookup,
    packs: Sequence[Observation],
    visit: VisitClaim = "first",
    owned: Mapping[Card, int] | None = None,
) -> Search[list[Suggestion]]:
    """For packs that `identify` finds no seed for: seeds that fit after one slip, the likeliest first."""
    day = read_day(morning(collection_of(catalog, owned), lookup), [Visit(visit), *packs])
    for report in repairs(day):
        yield Progress(report.done, suggestions(report.best))


def suggestions(found: Sequence[Repair]) -> list[Suggestion]:
    return [Suggestion(r.seed, r.visit, r.reason) for r in found if r.seed is not None and r.visit]


def repairs(day: Day) -> Search[list[Repair]]:
    """Repairs for a day in mismatch, the likeliest first, one for each way that the stream could stand."""
    scored: dict[object, tuple[float, Repair]] = {}
    best: list[Repair] = []
    if day.broken is not None:
        for done, slip in slips(day):
            for key, score, repair in _try(day, slip) if slip else ():
                if key not in scored or score > scored[key][0]:
                    scored[key] = (score, repair)
                    ranked = sorted(scored.values(), key=lambda item: -item[0])[:MOST_REPAIRS]
                    best = [r for s, r in ranked if exp(s - ranked[0][0]) >= _LONG_SHOT]
            yield Progress(done, best)
    yield Progress(1.0, best)


def _try(day: Day, slip: Slip) -> Iterator[tuple[object, float, Repair]]:
    """What a slip leads to, scored by the log of how likely it makes all that was entered."""
    now = day.open
    assert now
    steps: list[Step] = [now.visit, *now.steps]
    steps[slip.at + 1 : slip.at + 2] = slip.steps
    mended = read_day(now.before, steps, strict=True)
    if not mended.fits or not mended.open:
        return
    at = now.at + slip.at + 1
    # A second visit brings a second seed, which could have been any.
    odds = log(slip.chance) - (sum(isinstance(step, Visit) for step in steps) - 1) * log(SEEDS)
    if not mended.threads:
        reason, replacement = slip.settle(None, mended)
        yield reason, odds, Repair(None, None, reason, at, replacement)
    for candidate in mended.candidates if len(mended.candidates) <= _MOST_SEEDS else ():
        threads = [t for t in mended.threads if (t.seed, t.visit) == (candidate.seed, candidate.visit)]
        reason, replacement = slip.settle(threads[0], mended)
        score = odds + log(sum(t.weight for t in threads) or 1e-300) - len(threads[0].corrected) * log(20)
        key = (candidate.seed, candidate.visit, threads[0].state)
        yield key, score, Repair(candidate.seed, candidate.visit, reason, at, replacement)

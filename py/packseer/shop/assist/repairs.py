"""When nothing fits: the likely slips, tried one by one and ranked. None is ever applied from here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log

from packseer.search import Progress, Search
from packseer.shop.assist.slips import Slip, slips
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.history.day import Day, OpenVisit, morning
from packseer.shop.history.reading import read_day, reread
from packseer.shop.known.collection import collection_of
from packseer.shop.known.steps import Observation, Opened, Step, Visit, VisitClaim, packs_in
from packseer.shop.seeds.evidence import pack_bits, slot_bits
from packseer.shop.seeds.identification import Candidate
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.seeds.threads import CORRECTION, as_entered
from packseer.shop.simulator import SEEDS, VisitKind

MOST_REPAIRS = 8
_MOST_SEEDS = 16  # A slip that leaves more seeds than this cannot say what the cards were.
_LONG_SHOT = log(1e-6)  # Relative to the best repair.
_MOST_WORK = 80_000  # Packs opened in one search. Only very vague entries come near it.


@dataclass(frozen=True)
class Suggestion:
    """A seed that fits if the player made the slip that `reason` describes."""

    seed: int
    visit: VisitKind
    reason: str


@dataclass(frozen=True)
class Repair:
    """Replacing the day's step `at` with `steps` makes everything fit.

    `candidates` are then the open visit's, if they are few, and `packs` are those of `steps` in full.
    """

    reason: str
    at: int
    steps: tuple[Step, ...]
    candidates: tuple[Candidate, ...]
    packs: tuple[Opened, ...]

    @property
    def seed(self) -> int | None:
        return self.candidates[0].seed if self.candidates else None

    @property
    def visit(self) -> VisitKind | None:
        return self.candidates[0].visit if self.candidates else None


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
    """Each seed that a repair leads to, with the likeliest reason for it."""
    first: dict[tuple[int, VisitKind], str] = {}
    for repair in found:
        for candidate in repair.candidates:
            first.setdefault((candidate.seed, candidate.visit), repair.reason)
    return [Suggestion(*start, reason) for start, reason in first.items()]


def repairs(day: Day) -> Search[list[Repair]]:
    """Repairs for a day in mismatch, the likeliest first, one for each account of the day that results."""
    scored: dict[object, tuple[float, Repair]] = {}
    best: list[Repair] = []
    work = 0.0
    for done, slip in () if day.fits else slips(day):
        if work > _MOST_WORK:
            break
        tried = _changed(day, slip.at, slip.steps)
        work += tried.open.follower.spent if tried.open else 0
        for outcome, score, repair in _repairs_from(day, slip, tried) if tried.fits else ():
            if outcome not in scored or score > scored[outcome][0]:
                scored[outcome] = (score, repair)
                ranked = sorted(scored.values(), key=lambda item: -item[0])[:MOST_REPAIRS]
                best = [repair for score, repair in ranked if score - ranked[0][0] >= _LONG_SHOT]
        yield Progress(done, best)
    yield Progress(1.0, best)


def _changed(day: Day, at: int, steps: Sequence[Step]) -> Day:
    changed = reread(day, (*day.steps[:at], *steps, *day.steps[at + 1 :]), strict=True)
    assert changed is not None  # A slip changes a step of a visit.
    return changed


def _repairs_from(day: Day, slip: Slip, tried: Day) -> Iterator[tuple[object, float, Repair]]:
    """The repairs that a slip which fits leads to, each with its outcome and the log of its likelihood."""
    for reason, steps in dict.fromkeys(slip.settle(pack, tried) for pack in _accounts(tried, slip)):
        mended = tried if steps == slip.steps else _changed(day, slip.at, steps)
        if mended.fits:
            streams = frozenset((thread.seed, thread.visit, thread.state) for thread in mended.threads)
            few = mended.candidates if len(mended.candidates) <= _MOST_SEEDS else []
            places = range(slip.at, slip.at + len(steps))
            packs = tuple(pack for at, pack in zip(mended.sold_at, mended.sold, strict=True) if at in places)
            score = log(slip.chance) + sum(map(_likelihood, mended.visits))
            yield (mended.sold, streams), score, Repair(reason, slip.at, steps, tuple(few), packs)


def _accounts(tried: Day, slip: Slip) -> list[Opened | None]:
    """What the slip's pack may have been, or just None if that is wide open."""
    at = slip.at + len(slip.steps) - 1
    visit = next(visit for visit in reversed(tried.visits) if len(visit.before.steps) <= at)
    if not isinstance(tried.steps[at], Observation) or not visit.threads:
        return [None]
    number = len(packs_in(visit.steps[: at - visit.at - 1]))
    packs = dict.fromkeys(thread.packs[number] for thread in as_entered(visit.threads))
    return [*packs] if len(packs) <= _MOST_SEEDS else [None]


def _likelihood(visit: OpenVisit) -> float:
    """The log of the chance that a visit gives what was entered."""
    if not visit.threads:
        packs, boosters = packs_in(visit.steps), visit.follower.catalog.boosters
        return -log(2) * (slot_bits(packs) + sum(pack_bits(boosters[pack.booster], pack) for pack in packs))
    weight = sum(t.weight * CORRECTION ** len(t.corrected) for t in as_entered(visit.threads))
    told = visit.visit.seed is not None or visit.visit.frame is not None
    return log(weight or 1e-300) - (0 if told else log(SEEDS))

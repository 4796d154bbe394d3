"""When nothing fits: the likely slips, tried one by one and ranked. None is ever applied from here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log

from packseer.messages import Message
from packseer.search import Progress, Search
from packseer.shop.assist.pack_slips import Slip
from packseer.shop.assist.slips import slips
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.history.day import Bought, Day, OpenVisit
from packseer.shop.history.journal import FixEntry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import owning_exactly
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
    """Recording `entry` makes everything fit.

    `candidates` are then the open visit's, if they are few, and `packs` are those that it changes.
    """

    reason: Message
    entry: FixEntry
    candidates: tuple[Candidate, ...]
    packs: tuple[Bought, ...]

    @property
    def seed(self) -> int | None:
        return self.candidates[0].seed if self.candidates else None


def suggest(
    catalog: Catalog,
    lookup: Lookup,
    packs: Sequence[Observation],
    visit: VisitClaim = "first",
    owned: Mapping[Card, int] | None = None,
) -> Search[list[Suggestion]]:
    """For packs that `identify` finds no seed for: seeds that fit after one slip, the likeliest first."""
    told = [] if owned is None else [owning_exactly(catalog, owned)]
    for report in repairs(Playthrough.of(catalog, lookup, [*told, Visit(visit), *packs])):
        yield Progress(report.done, suggestions(report.best))


def suggestions(found: Sequence[Repair]) -> list[Suggestion]:
    """Each seed that a repair leads to, with the likeliest reason for it."""
    first: dict[tuple[int, VisitKind], str] = {}
    for repair in found:
        for candidate in repair.candidates:
            first.setdefault((candidate.seed, candidate.visit), repair.reason)
    return [Suggestion(*start, reason) for start, reason in first.items()]


def repairs(playthrough: Playthrough) -> Search[list[Repair]]:
    """Repairs for a day in mismatch, the likeliest first, one for each account of the day that results."""
    scored: dict[object, tuple[float, Repair]] = {}
    best: list[Repair] = []
    work, tries = 0.0, [] if playthrough.day.fits else slips(playthrough.day)
    for done, slip in enumerate(tries):
        if work > _MOST_WORK:
            break
        tried = _changed(playthrough, slip, slip.steps)
        work += tried.open.follower.spent if tried.open else 0
        for outcome, score, repair in _repairs_from(playthrough, slip, tried) if tried.fits else ():
            if outcome not in scored or score > scored[outcome][0]:
                scored[outcome] = (score, repair)
                ranked = sorted(scored.values(), key=lambda item: -item[0])[:MOST_REPAIRS]
                best = [repair for score, repair in ranked if score - ranked[0][0] >= _LONG_SHOT]
        yield Progress(done / len(tries), best)
    yield Progress(1.0, best)


def _changed(playthrough: Playthrough, slip: Slip, steps: Sequence[Step]) -> Day:
    """The day with these steps in place of the slip's, read only as far as it fits."""
    if slip.after_reset:
        after = playthrough.plus(playthrough.fix(slip.at, steps, after_reset=True))
        return after.read([event.step for event in after.events], strict=True)
    now = playthrough.day.steps
    return playthrough.read((*now[: slip.at], *steps, *now[slip.at + 1 :]), strict=True)


def _repairs_from(playthrough: Playthrough, slip: Slip, tried: Day) -> Iterator[tuple[object, float, Repair]]:
    """The repairs that a slip which fits leads to, each with its outcome and the log of its likelihood."""
    for reason, steps in dict.fromkeys(slip.settle(pack, tried) for pack in _accounts(tried, slip)):
        mended = tried if steps == slip.steps else _changed(playthrough, slip, steps)
        if not mended.fits:
            continue
        visits, changed = mended.visits, range(slip.at, slip.at + len(steps))
        if slip.after_reset:
            # The packs that the reset took back were still entered, and have to be accounted for.
            later = sum(visit.begins > slip.at for visit in playthrough.day.visits)
            visits = (*playthrough.read(playthrough.day.steps[: slip.at]).visits, *visits[-later - 1 :])
            changed = range(0)
        streams = frozenset((thread.seed, thread.visit, thread.state) for thread in mended.threads)
        few = tuple(mended.candidates) if len(mended.candidates) <= _MOST_SEEDS else ()
        packs = tuple(bought for bought in mended.packs if bought.at in changed)
        repair = Repair(reason, playthrough.fix(slip.at, steps, after_reset=slip.after_reset), few, packs)
        outcome = (tuple(mended.sold), streams, slip.after_reset)
        yield outcome, log(slip.chance) + sum(map(_likelihood, visits)), repair


def _accounts(tried: Day, slip: Slip) -> list[Opened | None]:
    """What the slip's pack may have been, or just None if that is wide open."""
    at = slip.at + len(slip.steps) - 1
    for visit in tried.visits:
        for place, bought in enumerate(visit.packs):
            if bought.at == at and visit.threads:
                packs = dict.fromkeys(thread.packs[place] for thread in as_entered(visit.threads))
                return [*packs] if len(packs) <= _MOST_SEEDS else [None]
    return [None]


def _likelihood(visit: OpenVisit) -> float:
    """The log of the chance that a visit gives what was entered."""
    if not visit.threads:
        packs, boosters = packs_in(visit.steps), visit.follower.catalog.boosters
        return -log(2) * (slot_bits(packs) + sum(pack_bits(boosters[pack.booster], pack) for pack in packs))
    weight = sum(t.weight * CORRECTION ** len(t.corrected) for t in as_entered(visit.threads))
    told = visit.visit.seed is not None or visit.visit.frame is not None
    return log(weight or 1e-300) - (0 if told else log(SEEDS))

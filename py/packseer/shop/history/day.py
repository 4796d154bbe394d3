"""Reading a day's steps, visit by visit, into what is known now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from packseer.shop.cards.catalog import RARITIES, Catalog, Rarity
from packseer.shop.known.collection import Collection
from packseer.shop.known.steps import (
    Answer,
    Leave,
    Observation,
    Opened,
    Skip,
    Step,
    Visit,
    as_reported,
    facts_in,
    packs_in,
)
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.follow import Follower, Thread, TooVagueError, best_fitting
from packseer.shop.seeds.identification import Candidate, can_be_sold, candidates
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.seeds.sieve import candidate_seeds
from packseer.shop.simulator import BOX, SLOTS

Status = Literal["away", "waiting", "vague", "several", "likely", "confirmed", "mismatch"]

# A day is read again after every entry, so the work is capped: packs opened, and packs looked ahead.
_EFFORT, _EFFORT_WITHOUT_CARDS, _REACH = 6000, 1200, 2


@dataclass(frozen=True)
class OpenVisit:
    """The visit that the player is on. `steps` follow the `visit` step, which is the day's step `at`."""

    visit: Visit
    at: int
    steps: tuple[Step, ...]
    before: "Day"
    follower: Follower
    threads: list[Thread] | None  # None: too many to follow. Empty: nothing fits.
    packs: tuple[Opened, ...]


@dataclass(frozen=True)
class Day:
    """What is known after some steps. Treat it as read-only."""

    collection: Collection
    boxes: Boxes
    sold: tuple[Opened, ...] = ()
    visited: bool = False
    open: OpenVisit | None = None

    @property
    def catalog(self) -> Catalog:
        return self.collection.catalog

    @property
    def threads(self) -> list[Thread]:
        """Every account of the open visit, the likeliest first. Empty unless the stream can be followed."""
        return (self.open and self.open.threads) or []

    @cached_property
    def candidates(self) -> list[Candidate]:
        return candidates(self.threads, aimed=bool(self.open and self.open.visit.aim is not None))

    @property
    def status(self) -> Status:
        if self.open is None:
            return "away"
        if self.open.threads is None:
            return "vague" if self.open.packs else "waiting"
        if len(self.candidates) != 1:
            return "several" if self.candidates else "mismatch"
        telling = sum(any(pack.cards) for pack in packs_in(self.open.steps))
        return "confirmed" if telling > 1 or self.open.visit.seed is not None else "likely"

    @cached_property
    def broken(self) -> int | None:
        """In a mismatch, the index among the open visit's steps of the first that nothing fits."""
        if self.open is None or self.status != "mismatch":
            return None
        steps = self.open.steps
        lengths = reversed(range(len(steps)))
        return next((n for n in lengths if _visit(self.open.before, self.open.visit, 0, steps[:n]).fits), 0)

    @property
    def fits(self) -> bool:
        return self.open is None or self.open.threads != []

    def left(self, booster: int) -> dict[Rarity, int]:
        """Packs of each rarity that may still be in a box."""
        gone = [self._rarity(pack) for pack in self.sold if pack.booster == booster]
        return {r: max(0, BOX.count(r) - gone.count(r)) if len(gone) < SLOTS else 0 for r in RARITIES}

    def sold_slots(self, booster: int) -> set[int]:
        """Slots known to be sold: those recorded, and those of a rarity that has run out."""
        left, odds = self.left(booster), self.boxes.odds(booster)
        recorded = {pack.slot for pack in self.sold if pack.booster == booster and pack.slot}
        return recorded | {slot for slot, may in enumerate(odds, 1) if not any(left[r] for r in may)}

    def free_slots(self, booster: int, rarity: Rarity) -> list[int]:
        """Unsold slots that are certain to hold this rarity."""
        sold = self.sold_slots(booster)
        odds = enumerate(self.boxes.odds(booster), 1)
        return [slot for slot, may in odds if slot not in sold and list(may) == [rarity]]

    def _rarity(self, pack: Opened) -> Rarity | None:
        if pack.rarity or not pack.slot:
            return pack.rarity
        may = self.boxes.odds(pack.booster)[pack.slot - 1]
        return next(iter(may)) if len(may) == 1 else None


def morning(collection: Collection, lookup: Lookup) -> Day:
    """A day before its first step."""
    return Day(collection, Boxes(lookup))


def read_day(day: Day, steps: Sequence[Step], *, strict: bool = False) -> Day:
    """The day after these steps. A visit that nothing fits is passed over, unless `strict` stops there."""
    at = 0
    while at < len(steps) and (day.fits or not strict):
        step, first = steps[at], at + 1
        if isinstance(step, Leave):
            boxes = day.boxes.given(step.facts)
            day = replace(day, boxes=boxes if boxes.count else day.boxes, open=None)
        elif isinstance(step, Answer):
            day = replace(day, collection=day.collection.copy())
            day.collection.tell(step)
        else:
            if not isinstance(step, Visit):  # A pack with no word of a visit.
                step, first = Visit("unknown"), at
            last = next(
                (n for n in range(first, len(steps)) if isinstance(steps[n], Visit | Leave)), len(steps)
            )
            day = _visit(replace(day, open=None), step, first - 1, tuple(steps[first:last]))
            first = last
        at = first
    return day


def _visit(before: Day, visit: Visit, at: int, steps: tuple[Step, ...]) -> Day:
    if visit.kind == "unknown" and before.sold:
        visit = visit._replace(kind="later")
    # Only a day's first visit shuffles, so hearing of one means that the boxes are new.
    day = morning(before.collection, before.boxes.lookup) if visit.kind == "first" else before
    follower = Follower(day.collection, day.boxes, day.sold)
    threads, boxes = _threads(day, follower, visit, steps)
    agreed = follower.agreed(threads) if threads else None
    packs = agreed.packs if agreed else tuple(map(as_reported, packs_in(steps)))

    collection, opened = day.collection.copy(), iter(packs)
    for step in steps:
        if isinstance(step, Observation):
            collection.add(next(opened))
        elif isinstance(step, Answer):
            collection.tell(step)
    for key, shelf in agreed.shelves.items() if agreed else ():
        collection.adopt(key, shelf)
    if agreed and (sharper := boxes.given(facts_in(packs))).count:
        boxes = sharper
    now = OpenVisit(visit, at, steps, before, follower, threads, packs)
    return Day(collection, boxes, day.sold + packs, visited=True, open=now)


def _threads(
    day: Day, follower: Follower, visit: Visit, steps: Sequence[Step]
) -> tuple[list[Thread] | None, Boxes]:
    """The visit's threads, and the boxes that go with them."""
    packs, lookup = packs_in(steps), day.boxes.lookup
    if not can_be_sold([*day.sold, *packs]):
        return [], day.boxes
    seeds = {k: candidate_seeds(day.catalog, lookup, visit, k, steps, reach=_REACH) for k in visit.kinds}
    count = sum(map(len, seeds.values()))
    if not count:
        return [], day.boxes
    seen_cards = any(any(pack.cards) for pack in packs)
    effort = _EFFORT if seen_cards else _EFFORT_WITHOUT_CARDS
    threads = None
    if count * (1 if seen_cards else len(packs) + 1) <= effort and not any(_far(s, count) for s in steps):
        starts = [follower.start(visit, kind, seed) for kind in seeds for seed in seeds[kind]]
        try:
            threads = best_fitting(follower.follow(starts, steps, effort))
        except TooVagueError:
            threads = None
    if threads == []:
        return [], day.boxes
    if threads and all(thread.visit == "first" for thread in threads):
        return threads, Boxes(lookup, sorted({thread.seed for thread in threads}), facts_in(packs))
    if visit.kind == "first" and count < day.boxes.count:
        return threads, Boxes(lookup, seeds["first"], facts_in(packs))
    boxes = day.boxes.given(facts_in(packs))
    return (threads, boxes) if boxes.count else ([], day.boxes)


def _far(step: Step, seeds: int) -> bool:
    return isinstance(step, Skip) and step.draws * seeds > _EFFORT * 100

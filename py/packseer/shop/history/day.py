"""Reading a day's steps, visit by visit, into what is known now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from math import inf
from operator import is_
from typing import Literal, assert_never

from packseer.shop.cards.catalog import Catalog, Rarity
from packseer.shop.history.visit import fit, hauls_of, is_gap, longest_fit
from packseer.shop.known.collection import Collection
from packseer.shop.known.haul import Haul, cards_in
from packseer.shop.known.steps import (
    Answer,
    Leave,
    Mark,
    Observation,
    Opened,
    Skip,
    Step,
    Unrecorded,
    Visit,
    as_reported,
    facts_in,
    has_cards,
    packs_in,
)
from packseer.shop.known.stock import Stock
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.evidence import CONFIRMING, card_bits, slot_bits
from packseer.shop.seeds.follow import Follower
from packseer.shop.seeds.identification import Candidate, candidates
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.seeds.threads import Thread, as_entered, frames_between
from packseer.shop.simulator import SEEDS, VisitKind, save_keeps_boxes

Status = Literal["away", "waiting", "vague", "several", "likely", "confirmed", "mismatch"]

_LIKELY = 0.95  # The share of the weight that makes a seed near the aim likely, though others fit.
_FRAME_BITS = 11  # What a typed frame counts for: with it, one whole pack confirms the seed.


@dataclass(frozen=True)
class OpenVisit:
    """A visit as it was read. `steps` follow the day's step `at`, which is the visit's own if it has one.

    `threads` is None if there are too many to follow, and empty if nothing fits; `broken` is then the index
    in `steps` of the first that does not.
    """

    visit: Visit
    at: int
    steps: tuple[Step, ...]
    before: "Day"
    follower: Follower
    threads: list[Thread] | None
    packs: tuple[Opened, ...]
    broken: int | None = None

    @property
    def aimed(self) -> bool:
        return self.visit.aim is not None or self.visit.frame is not None

    @cached_property
    def candidates(self) -> list[Candidate]:
        return candidates(self.threads or [], aimed=self.aimed)

    @cached_property
    def evidence(self) -> float:
        """The bits that speak for the seed, from the steps that fit."""
        if self.visit.seed is not None:
            return inf
        typed = 0 if self.visit.frame is None else _FRAME_BITS
        return typed + card_bits(self.follower.catalog, self.steps[: self.broken])

    @cached_property
    def status(self) -> Status:
        if self.threads is None:
            return "vague" if self.packs else "waiting"
        if not self.candidates:
            return "mismatch"
        if len(self.candidates) == 1:
            return "confirmed" if self.evidence >= CONFIRMING else "likely"
        best = self.candidates[0]
        weight = sum(t.weight for t in self.threads if (t.seed, t.visit) == (best.seed, best.visit))
        return (
            "likely" if self.aimed and weight >= _LIKELY * sum(t.weight for t in self.threads) else "several"
        )


@dataclass(frozen=True)
class Day:
    """What is known after `steps`. Treat it as read-only.

    `sold` shows the packs recorded from today's boxes, which were filled at step `dawn`; `stock` is the part
    that is believed. `hauls` has what each purchase brought, by its index in `steps`. `box_evidence` is
    the bits that speak for the boxes, and `frame_offset` is what to add to a typed frame.
    """

    collection: Collection
    boxes: Boxes
    sold: tuple[Opened, ...] = ()
    visited: bool = False
    open: OpenVisit | None = None
    steps: tuple[Step, ...] = ()
    visits: tuple[OpenVisit, ...] = ()
    hauls: Mapping[int, Haul] = field(default_factory=dict)
    stock: Stock = field(default_factory=Stock)
    dawn: int = 0
    box_evidence: float = 0
    frame_offset: int = 0

    @property
    def catalog(self) -> Catalog:
        return self.collection.catalog

    @property
    def threads(self) -> list[Thread]:
        """Every account of the open visit, the likeliest first. Empty unless the stream can be followed."""
        return (self.open and self.open.threads) or []

    @property
    def candidates(self) -> list[Candidate]:
        return self.open.candidates if self.open else []

    @property
    def status(self) -> Status:
        return self.open.status if self.open else "away"

    @property
    def broken(self) -> int | None:
        """In a mismatch, the index among the open visit's steps of the first that nothing fits."""
        return self.open.broken if self.open else None

    @property
    def fits(self) -> bool:
        return self.broken is None

    @property
    def todays_visits(self) -> list[OpenVisit]:
        """The visits since the boxes were filled."""
        return [visit for visit in self.visits if len(visit.before.steps) >= self.dawn]

    @property
    def sold_at(self) -> list[int]:
        """The index in `steps` of each pack in `sold`."""
        return [at for at in range(self.dawn, len(self.steps)) if isinstance(self.steps[at], Observation)]

    @property
    def unexplained(self) -> bool:
        """Whether today holds packs that were not recorded, or one that never fitted."""
        return any(v.broken is not None or any(map(is_gap, v.steps)) for v in self.todays_visits)

    @property
    def boxes_confirmed(self) -> bool:
        """False while one slip could have led to other boxes unnoticed."""
        return self.box_evidence >= CONFIRMING and all(v.broken is None for v in self.todays_visits)

    def next_visit(self, restart: bool) -> VisitKind:
        """The kind of the next visit: on the running DS, or after saving and a `restart`."""
        return (
            "later"
            if (save_keeps_boxes(self.sold or self.stock.marked) if restart else self.visited)
            else "first"
        )

    def left(self, booster: int) -> dict[Rarity, int]:
        """Packs of each rarity that may still be in a box."""
        return self.stock.left(booster, self.boxes.odds(booster))

    def sold_slots(self, booster: int) -> set[int]:
        """Slots known to be sold."""
        return self.stock.sold_slots(booster, self.boxes.odds(booster))

    def doubtful_slots(self, booster: int) -> set[int]:
        """Slots that may be sold, and are not known to be."""
        return self.stock.doubtful_slots(booster, self.boxes.odds(booster))

    def possible_slots(self, booster: int, rarity: Rarity | None) -> list[int]:
        """The slots that a pack of this rarity, or of any, may have come from, if it has none of its own."""
        taken = {pack.slot for pack in self.stock.packs if pack.booster == booster}
        odds = enumerate(self.boxes.odds(booster), 1)
        return [slot for slot, may in odds if slot not in taken and (rarity is None or rarity in may)]

    def free_slots(self, booster: int, rarity: Rarity) -> list[int]:
        """Slots certain to hold this rarity and not known to be sold. Those in doubt come last."""
        sold, doubtful = self.sold_slots(booster), self.doubtful_slots(booster)
        odds = enumerate(self.boxes.odds(booster), 1)
        free = [slot for slot, may in odds if slot not in sold and list(may) == [rarity]]
        return sorted(free, key=doubtful.__contains__)


def morning(collection: Collection, lookup: Lookup, frame_offset: int = 0) -> Day:
    """A day before its first step."""
    return Day(collection, Boxes(lookup), frame_offset=frame_offset)


def read_day(day: Day, steps: Sequence[Step], *, strict: bool = False) -> Day:
    """The day after these further steps.

    A visit that nothing fits is believed up to the step that broke it. With `strict`, the first such visit
    ends the reading instead, and all that the result says is that it does not `fit`.
    """
    at = 0
    while at < len(steps) and (day.fits or not strict):
        end = at + 1
        match step := steps[at]:
            case Leave(facts):
                boxes = day.boxes.given(facts)
                day = replace(day, boxes=boxes if boxes.count else day.boxes, open=None)
            case Answer() | Mark():
                while end < len(steps) and isinstance(steps[end], Answer | Mark):
                    end += 1
                day = _take_in(day, dict(enumerate(steps[at:end], len(day.steps))), {})
            case Visit() | Observation() | Skip() | Unrecorded():
                while end < len(steps) and not isinstance(steps[end], Visit | Leave):
                    end += 1
                day = _visit(replace(day, open=None), tuple(steps[at:end]), strict=strict)
            case _:
                assert_never(step)
        day = replace(day, steps=(*day.steps, *steps[at:end]))
        at = end
    return day


def reread(day: Day, steps: Sequence[Step], *, strict: bool = False) -> Day | None:
    """The day with these steps in place of its own, read from the last visit before they differ.

    None if they differ before the first visit.
    """
    if day.open is None and len(day.steps) <= len(steps) and all(map(is_, day.steps, steps)):
        return read_day(day, steps[len(day.steps) :], strict=strict)
    for visit in reversed(day.visits):
        at = len(visit.before.steps)
        if at < len(steps) and all(map(is_, visit.before.steps, steps)):
            still_begins = isinstance(steps[at], Visit) or not isinstance(day.steps[at], Visit)
            if still_begins:
                return read_day(visit.before, steps[at:], strict=strict)
    return None


def _visit(before: Day, given: tuple[Step, ...], *, strict: bool) -> Day:
    """The day after one visit. Packs with no word of a visit before them are one of an unknown kind."""
    visit, steps = (given[0], given[1:]) if isinstance(given[0], Visit) else (Visit("unknown"), given)
    first = len(before.steps) + len(given) - len(steps)
    day = _refilled(before) if visit.kind == "first" else before
    if visit.kind == "unknown" and before.sold:
        visit = visit._replace(kind="later")
    if visit.frame is not None:
        visit = visit._replace(frame=(visit.frame + day.frame_offset) % SEEDS)
    follower = Follower(day.collection, day.boxes, day.stock.packs)

    broken = None
    if (found := fit(follower, visit, steps)) is None:
        if strict:
            return replace(before, open=OpenVisit(visit, first - 1, steps, before, follower, [], (), 0))
        broken, found = longest_fit(follower, visit, steps)
    threads, fitting = found.threads or [], len(steps) if broken is None else broken
    hauls = {first + at: haul for at, haul in hauls_of(follower, steps, threads, fitting)}

    told: dict[int, Answer] = {}
    day = _take_in(replace(day, boxes=found.boxes), dict(enumerate(steps[:fitting], first)), hauls, told)
    if any(step != steps[at - first] for at, step in told.items()):
        # An answer made some counts stale, which the threads must know too.
        retold = tuple(told.get(at, step) for at, step in enumerate(given, len(before.steps)))
        return _visit(before, retold, strict=strict)
    if threads:
        _adopt(day.collection, follower, threads)
    day = _take_in(day, dict(enumerate(steps[fitting:], first + fitting)), hauls)

    shown = list(map(as_reported, packs_in(steps)))
    if entered := as_entered(threads):
        agreed = [
            reduce(Opened.either, accounts) for accounts in zip(*(t.packs for t in entered), strict=True)
        ]
        shown[: len(agreed)] = agreed
    now = OpenVisit(
        visit,
        first - 1,
        steps,
        before,
        follower,
        found.threads if broken is None else [],
        tuple(shown),
        broken,
    )
    believed = [haul.pack for haul in hauls.values() if haul.pack]
    sharper = day.boxes.given(facts_in(believed))
    shuffled = bool(threads) and all(thread.visit == "first" for thread in threads)
    # On the visit that shuffled them, a pack's cards already stand for its slot.
    rest = [
        pack
        for pack, seen in zip(believed, packs_in(steps), strict=True)
        if not (shuffled and any(seen.cards))
    ]
    return replace(
        day,
        boxes=sharper if sharper.count else day.boxes,
        sold=day.sold + now.packs,
        visited=True,
        open=now,
        visits=(*day.visits, now),
        box_evidence=day.box_evidence + slot_bits(rest) + (now.evidence if shuffled else 0),
        frame_offset=day.frame_offset + _frames_out(now),
    )


def _refilled(day: Day) -> Day:
    """Only a day's first visit shuffles, so hearing of one means that the boxes are new."""
    collection = day.collection.overnight() if day.sold else day.collection
    fresh = morning(collection, day.boxes.lookup, day.frame_offset)
    return replace(fresh, steps=day.steps, visits=day.visits, hauls=day.hauls, dawn=len(day.steps))


def _take_in(
    day: Day, steps: Mapping[int, Step], hauls: Mapping[int, Haul], told: dict[int, Answer] | None = None
) -> Day:
    """The day with the cards and slots of these steps. `told` receives each answer as it was understood."""
    collection, stock, taken = day.collection.copy(), day.stock, dict(day.hauls)
    for at, step in steps.items():
        haul = hauls.get(at)
        if isinstance(step, Answer):
            if told is not None:
                told[at] = collection.with_stale_counts(step)
            collection.tell(step)
        elif isinstance(step, Mark):
            stock = stock.told(step)
            if step.sold is not False:
                kinds = ((step.booster, rarity) for rarity in day.boxes.odds(step.booster)[step.slot - 1])
                haul = Haul(maybe=cards_in(day.catalog, kinds))
        if haul is not None:
            collection.add(haul)
            stock, taken[at] = stock.after(haul), haul
    return replace(day, collection=collection, stock=stock, hauls=taken)


def _adopt(collection: Collection, follower: Follower, threads: Sequence[Thread]) -> None:
    """Take over what following the stream has shown about the guarantees."""
    agreed = follower.agreed(threads)
    if any(thread.corrected for thread in threads):
        collection.counts.clear()
    collection.rule_doubted = agreed.rule_doubted
    for key, shelf in agreed.shelves.items():
        collection.adopt(key, shelf)


def _frames_out(now: OpenVisit) -> int:
    """How far a visit's packs have shown its typed frame to be out."""
    if now.visit.frame is None or now.status != "confirmed" or not has_cards(now.steps):
        return 0
    return frames_between(now.candidates[0].seed, now.visit.frame)

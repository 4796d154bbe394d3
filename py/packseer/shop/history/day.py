"""What is known of a day and its visits. `reading.py` works it out from the steps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Literal

from packseer.shop.cards.catalog import Catalog, Rarity
from packseer.shop.history.visit import is_gap
from packseer.shop.known.collection import Collection
from packseer.shop.known.haul import Haul
from packseer.shop.known.steps import (
    Observation,
    Opened,
    Step,
    Visit,
)
from packseer.shop.known.stock import Stock
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.evidence import CONFIRMING, card_bits
from packseer.shop.seeds.follow import Follower
from packseer.shop.seeds.identification import Candidate, candidates
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.seeds.threads import Thread
from packseer.shop.simulator import VisitKind, save_keeps_boxes

Status = Literal["away", "waiting", "vague", "several", "likely", "confirmed", "mismatch"]

_LIKELY = 0.95  # The share of the weight that makes a seed near the aim likely, though others fit.
_FRAME_BITS = 11  # What a typed frame counts for: with it, one whole pack confirms the seed.


@dataclass(frozen=True)
class OpenVisit:
    """A visit as it was read. `steps` follow the day's step `at`, which is the visit's own if it has one.

    `threads` is None if there are too many to follow, and empty if nothing fits; `broken` is then the index
    in `steps` of the first that does not. `or_gap` is the index of a step before which either a pack
    was forgotten or a guarantee went against its count.
    """

    visit: Visit
    at: int
    steps: tuple[Step, ...]
    before: "Day"
    follower: Follower
    threads: list[Thread] | None
    packs: tuple[Opened, ...]
    broken: int | None = None
    or_gap: int | None = None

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
        """Whether today may hold packs that were not recorded, or one that never fitted."""
        return any(
            v.broken is not None or v.or_gap is not None or any(map(is_gap, v.steps))
            for v in self.todays_visits
        )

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

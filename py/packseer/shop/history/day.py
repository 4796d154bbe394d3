"""What is known of a day and its visits. `reading.py` works it out from the steps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Literal, NamedTuple

from packseer.shop.cards.catalog import Catalog, Rarity
from packseer.shop.known.collection import Collection
from packseer.shop.known.haul import Haul
from packseer.shop.known.steps import Mark, Observation, Opened, Step, Visit, is_gap, purchases_in
from packseer.shop.known.stock import Stock
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.evidence import CONFIRMING, card_bits
from packseer.shop.seeds.follow import Follower
from packseer.shop.seeds.identification import Candidate, candidates
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.seeds.threads import Thread
from packseer.shop.simulator import VisitKind

Status = Literal["away", "waiting", "vague", "several", "likely", "confirmed", "mismatch"]

_LIKELY = 0.95  # The share of the weight that makes a seed near the aim likely, though others fit.
_FRAME_BITS = 11  # What a typed frame counts for: with it, one whole pack confirms the seed.


class Bought(NamedTuple):
    """A recorded pack: the day's step `at`. `number` counts the day's packs from 1, as every screen does.

    `seen` is what the player entered, and `pack` is that filled in as far as the visit's threads agree.
    """

    number: int
    at: int
    seen: Observation
    pack: Opened


@dataclass(frozen=True)
class OpenVisit:
    """A visit as it was read. `steps` follow the day's step `at`, which is the visit's own if it has one.

    `threads` is None if there are too many to follow, and empty if nothing fits; `broken` is then the day's
    first step that does not. A thread's packs are in the order of `packs`. Before the pack `or_gap`, either
    one was forgotten or a guarantee went against its count. `afresh` means that the player started over here.
    """

    visit: Visit
    at: int
    steps: tuple[Step, ...]
    before: "Day"
    follower: Follower
    threads: list[Thread] | None
    packs: tuple[Bought, ...]
    broken: int | None = None
    or_gap: Bought | None = None
    afresh: bool = False

    @property
    def begins(self) -> int:
        """The day's step with which it begins."""
        return len(self.before.steps)

    @property
    def fitting(self) -> tuple[Step, ...]:
        """Its steps before any that does not fit."""
        return self.steps if self.broken is None else self.steps[: self.broken - self.at - 1]

    @property
    def misfit(self) -> Bought | None:
        """The first pack that does not fit."""
        return next((p for p in self.packs if self.broken is not None and p.at >= self.broken), None)

    @property
    def gaps(self) -> list[int]:
        """The day's steps in which packs were not recorded. A thread's gaps are in this order."""
        return [at for at, step in enumerate(self.steps, self.at + 1) if is_gap(step)]

    @property
    def unexplained(self) -> bool:
        """Whether it may hold packs that were not recorded, or one that never fitted."""
        return self.broken is not None or self.or_gap is not None or bool(self.gaps)

    @property
    def unseen(self) -> list[Opened]:
        """The packs, from slots marked as sold, that may have been bought on it."""
        return list(dict.fromkeys(pack for thread in self.threads or () for pack in thread.unseen))

    @property
    def leading(self) -> list[Thread]:
        """The threads of the seed that is likely or confirmed. There are none while it is not."""
        if self.status not in ("likely", "confirmed"):
            return []
        return [thread for thread in self.threads or () if thread.seed == self.candidates[0].seed]

    @property
    def mistaps(self) -> list[Thread]:
        """The leading threads in which a last card was wrongly tapped."""
        return [thread for thread in self.leading if thread.mistap is not None]

    def number_at(self, at: int) -> int:
        """The number of the first pack that is, or would be, recorded from the day's step `at` on."""
        earlier = 0 if self.visit.kind == "first" else len(self.before.packs)
        return earlier + sum(bought.at < at for bought in self.packs) + 1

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
        return typed + card_bits(self.follower.catalog, self.fitting)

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

    `packs` were recorded from today's boxes, which were filled at step `filled`. `dawns` are the steps that
    began a day. `hauls` has what each purchase brought, by its step. Before step `vouched` the player started
    over. `box_evidence` is the bits that speak for the boxes, and `frame_offset` is added to a typed frame.
    """

    collection: Collection
    boxes: Boxes
    packs: tuple[Bought, ...] = ()
    open: OpenVisit | None = None
    steps: tuple[Step, ...] = ()
    visits: tuple[OpenVisit, ...] = ()
    hauls: Mapping[int, Haul] = field(default_factory=dict)
    dawns: tuple[int, ...] = ()
    filled: int = 0
    vouched: int = 0
    box_evidence: float = 0
    frame_offset: int = 0

    @property
    def catalog(self) -> Catalog:
        return self.collection.catalog

    @property
    def sold(self) -> list[Opened]:
        """Today's packs, without their places in the journal."""
        return [bought.pack for bought in self.packs]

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
    def fits(self) -> bool:
        return self.open is None or self.open.broken is None

    @property
    def todays_visits(self) -> list[OpenVisit]:
        """The visits since the boxes were filled."""
        return [visit for visit in self.visits if visit.begins >= self.filled]

    @property
    def abandoned(self) -> OpenVisit | None:
        """Today's last visit, if it does not fit. Going up again then means starting over."""
        return next((visit for visit in self.todays_visits[-1:] if visit.broken is not None), None)

    @property
    def purchases(self) -> list[Step]:
        """The steps which show that something was bought from today's boxes."""
        return purchases_in(self.steps[self.filled :])

    @property
    def visited(self) -> bool:
        return bool(self.todays_visits or self.purchases)

    @property
    def next_visit(self) -> VisitKind:
        """The kind of the next visit, going by the record. `Playthrough.next_claim` is the one to report."""
        return "later" if self.visited else "first"

    @property
    def unexplained(self) -> bool:
        """Whether today may hold packs that were not recorded, or one that never fitted."""
        return any(visit.unexplained for visit in self.todays_visits)

    @property
    def all_fitted(self) -> bool:
        """Whether every one of today's visits fits."""
        return all(visit.broken is None for visit in self.todays_visits)

    @property
    def boxes_confirmed(self) -> bool:
        """False while one slip could have led to other boxes unnoticed."""
        return self.box_evidence >= CONFIRMING and self.all_fitted

    @cached_property
    def stock(self) -> Stock:
        """What has gone from today's boxes."""
        stock = Stock()
        for at, step in enumerate(self.steps[self.filled :], self.filled):
            if isinstance(step, Mark):
                stock = stock.told(step if at >= self.vouched else step._replace(sold=None))
            elif at in self.hauls:
                stock = stock.after(self.hauls[at])
        return stock

    def left(self, booster: int) -> dict[Rarity, int]:
        """Packs of each rarity that may still be in a box."""
        return self.stock.left(booster, self.boxes.odds(booster))

    def sold_slots(self, booster: int) -> set[int]:
        """Slots known to be sold."""
        return self.stock.sold_slots(booster, self.boxes.odds(booster))

    def maybe_sold(self, booster: int) -> set[int]:
        """Slots that may be sold, and are not known to be."""
        return self.stock.maybe_sold(booster, self.boxes.odds(booster))

    def possible_slots(self, booster: int, rarity: Rarity | None) -> list[int]:
        """The slots that a pack of this rarity, or of any, may have come from, if it has none of its own."""
        taken = {pack.slot for pack in self.stock.packs if pack.booster == booster}
        odds = enumerate(self.boxes.odds(booster), 1)
        return [slot for slot, may in odds if slot not in taken and (rarity is None or rarity in may)]

    def free_slots(self, booster: int, rarity: Rarity) -> list[int]:
        """Slots certain to hold this rarity and not known to be sold. Those that may be come last."""
        sold, maybe = self.sold_slots(booster), self.maybe_sold(booster)
        odds = enumerate(self.boxes.odds(booster), 1)
        free = [slot for slot, may in odds if slot not in sold and list(may) == [rarity]]
        return sorted(free, key=maybe.__contains__)


def as_said(day: Day, visit: OpenVisit) -> tuple[Visit, tuple[Step, ...]]:
    """What was said of a visit, and its first step if nothing was. Together they can replace that step."""
    step = day.steps[visit.begins]
    return (step, ()) if isinstance(step, Visit) else (visit.visit, (step,))


def morning(collection: Collection, lookup: Lookup, frame_offset: int = 0) -> Day:
    """A day before its first step."""
    return Day(collection, Boxes(lookup), frame_offset=frame_offset)

"""What has gone from the day's boxes, and what only may have."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from packseer.shop.cards.catalog import RARITIES, Rarity
from packseer.shop.known.haul import Haul
from packseer.shop.known.steps import Fact, Mark, Opened
from packseer.shop.simulator import BOX, SLOTS

Holdings = Sequence[Collection[Rarity]]  # For each slot of one box, the rarities that it may hold.


class Stock(NamedTuple):
    """`packs` were recorded, and the (booster, slot) pairs in `marked` were seen to be sold.

    A fact in `unsure` means that the slot may be sold, if that is the rarity that it holds.
    """

    packs: tuple[Opened, ...] = ()
    marked: frozenset[tuple[int, int]] = frozenset()
    unsure: frozenset[Fact] = frozenset()

    def after(self, haul: Haul) -> "Stock":
        unsure = {Fact(b, slot, rarity) for b, rarity in haul.unplaced for slot in range(1, SLOTS + 1)}
        return Stock((*self.packs, haul.pack) if haul.pack else self.packs, self.marked, self.unsure | unsure)

    def told(self, mark: Mark) -> "Stock":
        place, facts = {(mark.booster, mark.slot)}, {Fact(mark.booster, mark.slot, r) for r in RARITIES}
        return Stock(
            self.packs,
            self.marked | place if mark.sold else self.marked - place,
            self.unsure | facts if mark.sold is None else self.unsure - facts,
        )

    def left(self, booster: int, box: Holdings) -> dict[Rarity, int]:
        """The most packs of each rarity that can still be in the box."""
        packs = [pack for pack in self.packs if pack.booster == booster]
        placed = [pack.rarity or _only(box[pack.slot - 1]) for pack in packs if pack.slot]
        unplaced = [pack.rarity for pack in packs if not pack.slot]
        marked = [_only(box[slot - 1]) for slot in self.marked_slots(booster) - {pack.slot for pack in packs}]
        # A marked slot may be where one of the packs with no slot came from, so the two do not add up.
        if len(placed) + max(len(unplaced), len(marked)) >= SLOTS:
            return dict.fromkeys(RARITIES, 0)
        return {
            r: max(0, BOX.count(r) - placed.count(r) - max(unplaced.count(r), marked.count(r)))
            for r in RARITIES
        }

    def sold_slots(self, booster: int, box: Holdings) -> set[int]:
        """Slots known to be sold: those recorded or marked, and those of a rarity that has run out."""
        left = self.left(booster, box)
        recorded = {pack.slot for pack in self.packs if pack.booster == booster and pack.slot}
        run_out = {slot for slot, may in enumerate(box, 1) if not any(left[r] for r in may)}
        return recorded | self.marked_slots(booster) | run_out

    def maybe_sold(self, booster: int, box: Holdings) -> set[int]:
        """Slots that may be sold, and are not known to be."""
        if not self.unsure:
            return set()
        unsure = {s for s, may in enumerate(box, 1) if any(Fact(booster, s, r) in self.unsure for r in may)}
        return unsure - self.sold_slots(booster, box)

    def marked_slots(self, booster: int) -> set[int]:
        return {slot for index, slot in self.marked if index == booster}


def _only(rarities: Collection[Rarity]) -> Rarity | None:
    return next(iter(rarities)) if len(rarities) == 1 else None

"""An exchange is a run of packs from one booster in rising slot order, which the game sells in one go."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from packseer.shop.cards.catalog import RARITIES, Rarity
from packseer.shop.simulator import SLOTS, Pack, Shop

# The unsold slots that hold a rarity of a booster, with the best to take first.
FreeSlots = Callable[[int, Rarity], list[int]]


class SlotsLeft(NamedTuple):
    """The slots left during a search. `onward` has the rarities that can follow `last` in its exchange."""

    free: tuple[dict[Rarity, list[int]], ...]
    last: int = 0
    onward: frozenset[Rarity] = frozenset()

    @classmethod
    def of(cls, boosters: Iterable[int], free: FreeSlots) -> "SlotsLeft":
        return cls(tuple({rarity: free(booster, rarity) for rarity in RARITIES} for booster in boosters))

    def after(self, place: int, rarity: Rarity, *, same_booster: bool) -> "SlotsLeft":
        box = self.free[place]
        slot = _next_slot(box[rarity], self.last if same_booster else 0) or SLOTS
        box = {**box, rarity: [each for each in box[rarity] if each != slot]}
        onward = frozenset([kind for kind, slots in box.items() if slots and max(slots) > slot])
        return SlotsLeft((*self.free[:place], box, *self.free[place + 1 :]), slot, onward)


def exchanges_of(steps: Iterable[Pack]) -> list[list[Pack]]:
    """The steps, grouped. A pack whose slot is not known is bought alone."""
    runs: list[list[Pack]] = []
    for step in steps:
        last = runs[-1][-1] if runs else None
        if last and last.booster == step.booster and last.slot and last.slot < (step.slot or 0):
            runs[-1].append(step)
        else:
            runs.append([step])
    return runs


def exchange_numbers(steps: Iterable[Pack]) -> list[int]:
    """For each step, the exchange that it belongs to, from 1."""
    return [number for number, run in enumerate(exchanges_of(steps), 1) for _ in run]


def in_slots(packs: Iterable[Pack], free_slots: FreeSlots, *, in_runs: bool) -> tuple[Pack, ...]:
    """The packs, each in the first free slot of its rarity, or `in_runs` the first that saves an exchange."""
    free: dict[tuple[int, Rarity], list[int]] = {}
    placed: list[Pack] = []
    for pack in packs:
        if (key := (pack.booster, pack.rarity)) not in free:
            free[key] = list(free_slots(*key))
        after = placed[-1].slot if in_runs and placed and placed[-1].booster == pack.booster else None
        if slot := _next_slot(free[key], after or 0):
            free[key].remove(slot)
        placed.append(replace(pack, slot=slot))
    return tuple(placed)


def unsold_slots(shop: Shop, booster: int, rarity: Rarity) -> list[int]:
    """There are none while the shop's boxes are not known."""
    gone = {pack.slot for pack in shop.sold if pack.booster == booster}
    box = shop.boxes[booster] if shop.boxes else ()
    return [slot for slot, held in enumerate(box, 1) if held == rarity and slot not in gone]


def _next_slot(free: Sequence[int], after: int) -> int | None:
    return next((slot for slot in free if slot > after), free[0] if free else None)

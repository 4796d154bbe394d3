"""The player's own corrections to the open day, as journal entries."""

from packseer.errors import InputError, check_range
from packseer.shop.cards.catalog import BOOSTERS
from packseer.shop.history.journal import Entry, FixEntry, to_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.history.visit import is_gap
from packseer.shop.known.steps import Mark, Observation
from packseer.shop.simulator import SLOTS


def replace_pack(playthrough: Playthrough, number: int, pack: Observation | None) -> FixEntry:
    """Put `pack`, or nothing, in place of the day's pack `number` (from 0)."""
    return playthrough.fix(_step_of(playthrough, number), [pack] if pack else [])


def insert_pack(playthrough: Playthrough, number: int, pack: Observation) -> FixEntry:
    """Put `pack` before the day's pack `number` (from 0). If it explains a gap there, the gap goes."""
    at, steps = _step_of(playthrough, number), playthrough.day.steps
    if at and is_gap(steps[at - 1]):
        fills = playthrough.fix(at - 1, [pack])
        return fills if playthrough.plus(fills).day.fits else playthrough.fix(at - 1, [pack, steps[at - 1]])
    return playthrough.fix(at, [pack, steps[at]])


def mark_slot(playthrough: Playthrough, booster: int, slot: int, *, sold: bool) -> list[Entry]:
    """The entries that make a slot sold, or unsold. A pack that was recorded keeps its cards."""
    day = playthrough.day
    mark = Mark(
        check_range("A booster's index", booster, 0, BOOSTERS - 1),
        check_range("A slot", slot, 1, SLOTS),
        sold,
    )
    packs = [
        (at, step, believed.rarity)
        for at, believed in zip(day.sold_at, day.stock.packs, strict=True)
        if isinstance(step := day.steps[at], Observation) and step.booster == booster
    ]
    there = [playthrough.fix(at, [step._replace(slot=None)]) for at, step, _ in packs if step.slot == slot]
    if not sold:
        # Taking a mark back also takes back the doubt that it cast on the collection.
        marks = [
            at for at, step in enumerate(day.steps) if at >= day.dawn and step == mark._replace(sold=True)
        ]
        return [*there, *(playthrough.fix(at, []) for at in marks), to_entry(mark)]
    for at, step, rarity in () if there else packs:
        if not step.slot and slot in day.possible_slots(booster, rarity):
            return [playthrough.fix(at, [step._replace(slot=slot)])]
    return [] if there and day.fits else [to_entry(mark)]


def _step_of(playthrough: Playthrough, number: int) -> int:
    places = playthrough.day.sold_at
    if not 0 <= number < len(places):
        raise InputError(f"Today has no pack {number + 1}.")
    return places[number]

"""The player's own corrections to the open day, as journal entries. Packs and visits count from 1."""

from packseer.errors import InputError, check_range
from packseer.messages import say
from packseer.shop.cards.catalog import BOOSTERS
from packseer.shop.history.day import Bought
from packseer.shop.history.journal import Entry, FixEntry, to_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Late, Mark, Observation, is_gap
from packseer.shop.simulator import SLOTS


def replace_pack(playthrough: Playthrough, number: int, pack: Observation | None) -> FixEntry:
    """Put `pack`, or nothing, in place of the day's pack `number`."""
    old = _numbered(playthrough, number)
    if pack and isinstance(old.seen, Late):
        pack = Late(*pack)
    return playthrough.fix(old.at, [pack] if pack else [])


def insert_pack(playthrough: Playthrough, number: int, pack: Observation) -> FixEntry:
    """Put `pack` before the day's pack `number`."""
    at, steps = _numbered(playthrough, number).at, playthrough.day.steps
    if at and is_gap(steps[at - 1]):
        return _fill(playthrough, at - 1, pack)
    return playthrough.fix(at, [Late(*pack), steps[at]])


def append_pack(playthrough: Playthrough, number: int, pack: Observation) -> FixEntry:
    """Put `pack` at the end of the day's visit `number`."""
    day = playthrough.day
    if not 1 <= number <= len(day.todays_visits):
        raise InputError(say("no-such-visit", number=number))
    visit = day.todays_visits[number - 1]
    at = visit.at + len(visit.steps)
    if is_gap(day.steps[at]):
        return _fill(playthrough, at, pack)
    return playthrough.fix(at, [day.steps[at], Late(*pack)])


def mark_slot(playthrough: Playthrough, booster: int, slot: int, *, sold: bool) -> list[Entry]:
    """The entries that make a slot sold, or unsold. A pack that was recorded keeps its cards."""
    day = playthrough.day
    mark = Mark(check_range("booster", booster, 0, BOOSTERS - 1), check_range("slot", slot, 1, SLOTS), sold)
    packs = [bought for bought in day.packs if bought.seen.booster == booster and bought.at >= day.vouched]
    there = [playthrough.fix(at, [seen._replace(slot=None)]) for _, at, seen, _ in packs if seen.slot == slot]
    if not sold:
        # Taking a mark back also takes back what it made unknown of the collection.
        steps = enumerate(day.steps[day.filled :], day.filled)
        marks = [at for at, step in steps if isinstance(step, Mark) and step[:3] == (booster, slot, True)]
        return [*there, *(playthrough.fix(at, []) for at in marks), to_entry(mark)]
    for _, at, seen, pack in () if there else packs:
        if not seen.slot and slot in day.possible_slots(booster, pack.rarity):
            return [playthrough.fix(at, [seen._replace(slot=slot)])]
    return [] if slot in day.sold_slots(booster) and there else [to_entry(mark)]


def _fill(playthrough: Playthrough, at: int, pack: Observation) -> FixEntry:
    """Put a pack in the gap at step `at`. The gap goes if that explains all of it."""
    fills = playthrough.fix(at, [Late(*pack)])
    if playthrough.plus(fills).day.fits:
        return fills
    return playthrough.fix(at, [Late(*pack), playthrough.day.steps[at]])


def _numbered(playthrough: Playthrough, number: int) -> Bought:
    if not 1 <= number <= len(playthrough.day.packs):
        raise InputError(say("no-such-pack", pack=number))
    return playthrough.day.packs[number - 1]

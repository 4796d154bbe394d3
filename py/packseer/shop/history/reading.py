"""Reading a day's steps, visit by visit, into what is known now."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import is_
from typing import assert_never

from packseer.shop.history.day import Bought, Day, OpenVisit
from packseer.shop.history.taking_in import refilled, retold, started_over, take_in, with_shelves
from packseer.shop.history.visit import fit, gap_instead, hauls_of, longest_fit
from packseer.shop.known.haul import Haul
from packseer.shop.known.steps import (
    Answer,
    Dawn,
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
)
from packseer.shop.seeds.evidence import slot_bits
from packseer.shop.seeds.follow import Follower
from packseer.shop.seeds.threads import Thread, as_entered, frames_between
from packseer.shop.simulator import SEEDS


def read_day(day: Day, steps: Sequence[Step], *, strict: bool = False) -> Day:
    """The day after these further steps.

    A visit that nothing fits is believed up to the step that broke it. With `strict`, the first such visit
    ends the reading instead, and all that the result says is that it does not `fit`.
    """
    for run in _runs(steps):
        if strict and not day.fits:
            break
        match step := run[0]:
            case Leave(facts):
                boxes = day.boxes.given(facts)
                after = replace(day, boxes=boxes if boxes.count else day.boxes, open=None)
            case Dawn():
                after = refilled(started_over(day, afresh=False), new_day=True)
            case Answer() | Mark():
                after = take_in(day, dict(enumerate(run, len(day.steps))), {})
            case Visit() | Observation() | Skip() | Unrecorded():
                after = _read_visit(replace(day, open=None), run, strict=strict)
            case _:
                assert_never(step)
        day = replace(after, steps=(*day.steps, *run))
    return day


def reread(day: Day, steps: Sequence[Step], *, strict: bool = False) -> Day | None:
    """The day with these steps in place of its own, read from the last visit before they differ.

    None if they differ before the first visit.
    """
    if day.open is None and len(day.steps) <= len(steps) and all(map(is_, day.steps, steps)):
        return read_day(day, steps[len(day.steps) :], strict=strict)
    for visit in reversed(day.visits):
        at = visit.begins
        if at < len(steps) and all(map(is_, visit.before.steps, steps)):
            still_begins = isinstance(steps[at], Visit | Dawn) or not isinstance(day.steps[at], Visit)
            if still_begins:
                return read_day(visit.before, steps[at:], strict=strict)
    return None


def _runs(steps: Sequence[Step]) -> Iterator[tuple[Step, ...]]:
    """The steps in the groups that are read together: a whole visit, or what is said between visits."""
    at = 0
    while at < len(steps):
        end, away = at + 1, isinstance(steps[at], Answer | Mark)
        while not isinstance(steps[at], Leave | Dawn) and end < len(steps):
            if isinstance(steps[end], Visit | Leave | Dawn) or (
                away and not isinstance(steps[end], Answer | Mark)
            ):
                break
            end += 1
        yield tuple(steps[at:end])
        at = end


def _read_visit(before: Day, run: tuple[Step, ...], *, strict: bool) -> Day:
    """The day after one visit. Packs with no word of a visit before them are one of an unknown kind."""
    said, steps = (run[0], run[1:]) if isinstance(run[0], Visit) else (Visit("unknown"), run)
    first = len(before.steps) + len(run) - len(steps)
    afresh = said.kind == "unknown" and before.abandoned is not None
    day, visit = _go_up(before, said, afresh=afresh)
    follower = Follower(day.collection, day.boxes, day.stock.packs)
    now = OpenVisit(visit, first - 1, steps, before, follower, [], (), afresh=afresh)

    if found := fit(follower, visit, steps):
        now = replace(now, threads=found.threads)
    elif strict:
        return replace(before, open=replace(now, broken=first))
    else:
        length, found = longest_fit(follower, visit, steps)
        now = replace(now, broken=first + length)
    threads = found.threads or []
    now, hauls = _purchases(replace(now, packs=_packs(now, threads, len(day.packs))), threads)

    day = replace(day, boxes=found.boxes)
    if (understood := retold(day, now, hauls)) != steps:
        return _read_visit(before, (*run[: len(run) - len(steps)], *understood), strict=strict)
    return _after_visit(day, now, threads, hauls)


def _go_up(before: Day, visit: Visit, *, afresh: bool) -> tuple[Day, Visit]:
    """The day as a visit finds it, and the visit with what the day tells of it."""
    day = started_over(before, afresh=afresh)
    if visit.kind == "first":
        day = refilled(day, new_day=bool(before.purchases))
    elif visit.kind == "unknown" and before.purchases and not afresh:
        visit = visit._replace(kind="later")
    if visit.frame is not None:
        visit = visit._replace(frame=(visit.frame + day.frame_offset) % SEEDS)
    return day, visit


def _packs(now: OpenVisit, threads: Sequence[Thread], earlier: int) -> tuple[Bought, ...]:
    """A visit's packs, after so many `earlier` today, filled in as far as the threads reach and agree."""
    accounts = zip(*(thread.packs for thread in as_entered(threads)), strict=True)
    agreed = (reduce(Opened.either, packs) for packs in accounts)
    entered = ((at, step) for at, step in enumerate(now.steps, now.at + 1) if isinstance(step, Observation))
    return tuple(
        Bought(number, at, seen, next(agreed, None) or as_reported(seen))
        for number, (at, seen) in enumerate(entered, earlier + 1)
    )


def _purchases(now: OpenVisit, threads: Sequence[Thread]) -> tuple[OpenVisit, dict[int, Haul]]:
    """What each purchase brought, by the day's step, and the visit with any gap that it may hide."""
    found = hauls_of(now.follower, now.steps, threads, len(now.fitting))
    hauls = {now.at + 1 + at: haul for at, haul in found}
    if now.broken is None and threads and threads[0].corrected:
        for after in now.packs[threads[0].corrected[0] + 1 :][:1]:
            if gap := gap_instead(now.follower, now.visit, now.steps, after.at - now.at - 1):
                return replace(now, or_gap=after), {**hauls, after.at: hauls[after.at].perhaps_with(gap)}
    return now, hauls


def _after_visit(day: Day, now: OpenVisit, threads: Sequence[Thread], hauls: Mapping[int, Haul]) -> Day:
    steps, fitting = list(enumerate(now.steps, now.at + 1)), len(now.fitting)
    day = replace(day, packs=day.packs + now.packs)
    day = with_shelves(take_in(day, dict(steps[:fitting]), hauls), now.follower, threads)
    if steps[fitting:]:
        day = take_in(day, dict(steps[fitting:]), hauls)
    believed = [haul.pack for haul in hauls.values() if haul.pack]
    sharper = day.boxes.given(facts_in(believed))
    return replace(
        day,
        boxes=sharper if sharper.count else day.boxes,
        open=now,
        visits=(*day.visits, now),
        box_evidence=day.box_evidence + _box_evidence(now, threads, believed),
        frame_offset=day.frame_offset + _frames_out(now),
    )


def _box_evidence(now: OpenVisit, threads: Sequence[Thread], believed: Sequence[Opened]) -> float:
    """The bits that a visit adds to what speaks for the boxes."""
    if not threads or any(thread.visit == "later" for thread in threads):
        return slot_bits(believed)
    # On the visit that shuffled them, a pack's cards already stand for its slot.
    packs = zip(believed, now.packs, strict=True)
    return now.evidence + slot_bits(pack for pack, bought in packs if not any(bought.seen.cards))


def _frames_out(now: OpenVisit) -> int:
    """How far a visit's packs have shown its typed frame to be out."""
    if now.visit.frame is None or now.status != "confirmed" or not has_cards(now.steps):
        return 0
    return frames_between(now.candidates[0].seed, now.visit.frame)

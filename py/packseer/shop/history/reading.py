"""Reading a day's steps, visit by visit, into what is known now."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import is_
from typing import assert_never

from packseer.shop.history.day import Day, OpenVisit, morning
from packseer.shop.history.visit import fit, gap_instead, hauls_of, longest_fit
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
from packseer.shop.seeds.evidence import slot_bits
from packseer.shop.seeds.follow import Follower
from packseer.shop.seeds.threads import Thread, as_entered, frames_between
from packseer.shop.simulator import SEEDS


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
    or_gap = None
    if broken is None and (instead := gap_instead(follower, visit, steps, threads)):
        or_gap, gap = instead
        hauls[first + or_gap] = hauls[first + or_gap].perhaps_with(gap)

    told: dict[int, Answer] = {}
    day = _take_in(replace(day, boxes=found.boxes), dict(enumerate(steps[:fitting], first)), hauls, told)
    if any(step != steps[at - first] for at, step in told.items()):
        # An answer made some counts stale, which the threads must know too.
        retold = tuple(told.get(at, step) for at, step in enumerate(given, len(before.steps)))
        return _visit(before, retold, strict=strict)
    if threads:
        _adopt(day.collection, follower, threads)
    day = _take_in(day, dict(enumerate(steps[fitting:], first + fitting)), hauls)

    fitted = found.threads if broken is None else []
    now = OpenVisit(visit, first - 1, steps, before, follower, fitted, _shown(steps, threads), broken, or_gap)
    believed = [haul.pack for haul in hauls.values() if haul.pack]
    sharper = day.boxes.given(facts_in(believed))
    return replace(
        day,
        boxes=sharper if sharper.count else day.boxes,
        sold=day.sold + now.packs,
        visited=True,
        open=now,
        visits=(*day.visits, now),
        box_evidence=day.box_evidence + _box_evidence(now, threads, believed),
        frame_offset=day.frame_offset + _frames_out(now),
    )


def _shown(steps: Sequence[Step], threads: Sequence[Thread]) -> tuple[Opened, ...]:
    """A visit's packs as they were entered, filled in as far as the threads reach and agree."""
    accounts = zip(*(thread.packs for thread in as_entered(threads)), strict=True)
    agreed = [reduce(Opened.either, packs) for packs in accounts]
    return (*agreed, *map(as_reported, packs_in(steps)[len(agreed) :]))


def _box_evidence(now: OpenVisit, threads: Sequence[Thread], believed: Sequence[Opened]) -> float:
    """The bits that a visit adds to what speaks for the boxes."""
    if not threads or any(thread.visit == "later" for thread in threads):
        return slot_bits(believed)
    # On the visit that shuffled them, a pack's cards already stand for its slot.
    packs = zip(believed, packs_in(now.steps), strict=True)
    return now.evidence + slot_bits(pack for pack, seen in packs if not any(seen.cards))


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

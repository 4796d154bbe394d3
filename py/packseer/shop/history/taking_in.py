"""What steps do to the collection and the boxes: purchases, answers, a new day, and starting over."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day, OpenVisit, morning
from packseer.shop.known.haul import Haul, cards_in
from packseer.shop.known.steps import Answer, Late, Mark, Step
from packseer.shop.seeds.gaps import any_gap
from packseer.shop.seeds.start import VisitStart
from packseer.shop.seeds.threads import Thread


def take_in(day: Day, steps: Mapping[int, Step], hauls: Mapping[int, Haul]) -> Day:
    """The day with the cards of these steps. Both mappings go by the day's step."""
    collection, taken = day.collection.copy(), dict(day.hauls)
    raised: set[Card] = set()  # By the answers since the last purchase.
    for at, step in steps.items():
        if isinstance(step, Answer):
            raised.update(card for card, copies, _ in step.cards if copies > collection.copies.get(card, 0))
            collection.tell(step)
        elif isinstance(step, Mark):
            if haul := _marked_haul(day, step):
                collection.add(taken.setdefault(at, haul))
        elif at in hauls:
            taken[at] = hauls[at].perhaps_counted(raised) if isinstance(step, Late) else hauls[at]
            collection.add(taken[at])
            raised.clear()
    return replace(day, collection=collection, hauls=taken)


def with_shelves(day: Day, start: VisitStart, threads: Sequence[Thread]) -> Day:
    """Take over what following the stream has shown about the guarantees. The day's collection changes."""
    if threads:
        agreed = start.agreed(threads)
        if any(thread.corrected for thread in threads):
            day.collection.counts.clear()
        day.collection.rule_failed = agreed.rule_failed
        for key, shelf in agreed.shelves.items():
            day.collection.adopt(key, shelf)
    return day


def retold(day: Day, now: OpenVisit, hauls: Mapping[int, Haul]) -> tuple[Step, ...]:
    """A visit's steps with what they imply, which its threads must know too.

    An answer may make some guarantee counts stale, and a mark may give a pack its slot.
    """
    steps = dict(enumerate(now.steps, now.at + 1)) | _placed_by_marks(day, now)
    if any(isinstance(step, Answer) for step in now.fitting):
        collection = day.collection.copy()
        for at, step in enumerate(now.fitting, now.at + 1):
            if isinstance(step, Answer):
                steps[at] = collection.with_stale_counts(step)
                collection.tell(step)
            elif haul := _marked_haul(day, step) if isinstance(step, Mark) else hauls.get(at):
                collection.add(haul)
    return tuple(steps.values())


def refilled(day: Day, *, new_day: bool) -> Day:
    """The day with full boxes of which nothing is known."""
    at = len(day.steps)
    fresh = morning(
        day.collection.overnight() if new_day else day.collection, day.boxes.lookup, day.frame_offset
    )
    dawns = (*day.dawns, at) if new_day else day.dawns
    return replace(fresh, steps=day.steps, visits=day.visits, hauls=day.hauls, dawns=dawns, filled=at)


def started_over(day: Day, *, afresh: bool) -> Day:
    """The day once the player walks away from a visit that does not fit. After any other it is unchanged.

    No pack confirmed the last one that fitted, so it may be the slip. Going on `afresh` assumes nothing: days
    may have passed, packs may be missing, and a reset may have taken any back.
    """
    if not (left := day.abandoned):
        return day
    assert left.broken is not None
    suspects = [*day.hauls] if afresh else [pack.at for pack in left.packs if pack.at < left.broken][-1:]
    collection = day.collection.copy()
    for at in suspects:
        collection.withdraw(day.hauls[at])
    collection.counts.clear()
    hauls = {**day.hauls, **{at: day.hauls[at].unvouched() for at in suspects}}
    if not afresh:
        return replace(day, collection=collection, hauls=hauls)
    at = len(day.steps)
    hauls[at] = anything = any_gap(day.catalog).haul._replace(unplaced=frozenset())
    collection.add(anything)
    return replace(
        day, collection=collection, hauls=hauls, boxes=day.boxes.unvouched(), vouched=at, box_evidence=0
    )


def _marked_haul(day: Day, mark: Mark) -> Haul | None:
    """What the pack in a marked slot may have held, unless it is recorded."""
    if mark.sold is False or any(p.seen[:2] == mark[:2] and p.at >= day.vouched for p in day.packs):
        return None
    kinds = ((mark.booster, rarity) for rarity in day.boxes.odds(mark.booster)[mark.slot - 1])
    return Haul(maybe=cards_in(day.catalog, kinds))


def _placed_by_marks(day: Day, now: OpenVisit) -> dict[int, Step]:
    """On a first visit with every purchase recorded, a marked slot is that of a pack which has none."""
    if not now.threads or now.gaps or any(t.visit == "later" or t.unseen for t in now.threads):
        return {}
    marks = {step[:2] for step in now.steps if isinstance(step, Mark) and step.sold}
    for booster, slot in sorted(marks - {bought.seen[:2] for bought in now.packs}):
        kinds = [*day.boxes.odds(booster)[slot - 1]]
        packs = [p for p in now.packs if p.seen[:2] == (booster, None) and [p.pack.rarity] == kinds]
        if len(packs) == 1:
            return {packs[0].at: packs[0].seen._replace(slot=slot)}
    return {}

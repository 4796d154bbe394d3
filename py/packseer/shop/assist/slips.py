"""The slips that a player may have made, each as a change to one of the day's steps.

A slip's chance is a rough figure for its kind, shared among that kind's variants. It only ranks repairs.
"""

from collections.abc import Iterator

from packseer.messages import say
from packseer.shop.assist.drift import skips
from packseer.shop.assist.pack_slips import (
    Slip,
    Suspect,
    booster_slips,
    card_slips,
    offer_slips,
    order_slips,
    ownership_slips,
    plain,
    rarity_slips,
    slot_slips,
)
from packseer.shop.cards.catalog import PACK_SIZE
from packseer.shop.history.day import Bought, Day, OpenVisit, as_said, morning
from packseer.shop.history.reading import read_day
from packseer.shop.known.steps import COMMONS, Dawn, Observation, Step, Unrecorded, Visit, is_gap
from packseer.shop.seeds.evidence import CONFIRMING
from packseer.shop.seeds.sieve import TELLING, leading_commons
from packseer.shop.simulator import SLOTS

_WRONG_VISIT, _NEW_VISIT, _NEW_DAY, _RESET = 0.1, 0.15, 0.03, 0.03
_UNRECORDED, _SKIPPED, _DRIFT = 0.1, 0.03, 0.01
_PACKS_BACK = 2  # A slip can slide through one pack and break the next.
_WEAK_PACKS_BACK = 4  # Packs with few cards named let it slide further.
_SLOTS_BACK = 24
_VISITS_BACK = 4  # An unreported day or reset shows only when a slot disagrees.


def slips(day: Day) -> list[Slip]:
    """Every slip worth trying for a day in mismatch. The slow ones come last."""
    now = day.open
    assert now
    visits = [visit for visit in day.todays_visits if visit.begins >= day.vouched]
    # If the open visit fits by itself, what is wrong may be what the earlier ones told of the boxes.
    earlier = visits[:-1] if len(visits) > 1 and _fits_alone(day, now) else []
    weak = [v for v in earlier if v.evidence < CONFIRMING and v.packs and v.broken is None]
    suspected = [now, *weak[:1], *weak[1:][-1:]]
    near = [(visit, _suspect(day, bought)) for visit in suspected for bought in reversed(_last_packs(visit))]
    far = [_suspect(day, p) for p in _slot_suspects(day, now) if all(p != s.bought for _, s in near)]
    # Only a pack that had a forecast can have been confirmed in another booster's.
    closest = [*(suspect for _, suspect in near), *far[-1:]]
    forecast = [s for s in closest for v in visits if s.bought in v.packs and _is_seeded(v, s.bought.at)]
    since_dawn = [now, *reversed(earlier[-_VISITS_BACK:])]
    return [
        *_unreported_visits(day, now),
        *(slip for visit, suspect in near for slip in _pack_slips(visit, suspect)),
        *(slip for visit in suspected for slip in _visit_slips(day, visit)),
        *(slip for bought in day.packs[: 2 * _SLOTS_BACK] for slip in rarity_slips(_suspect(day, bought))),
        *(slip for suspect in far for slip in slot_slips(suspect)),
        *(slip for visit in since_dawn for slip in _new_day_slips(day, visit)),
        *_reset_slips(day, now, since_dawn),
        *(slip for visit, suspect in near for slip in _gap_slips(day, visit, suspect)),
        *(slip for suspect in forecast for slip in booster_slips(day, suspect)),
        *_misfit_slips(day, now),
    ]


def _suspect(day: Day, bought: Bought) -> Suspect:
    return Suspect(
        day.catalog.boosters[bought.seen.booster], bought, bought.number if len(day.packs) > 1 else 0
    )


def _last_packs(visit: OpenVisit) -> list[Bought]:
    """The visit's last few packs, up to the one that broke it."""
    packs = [bought for bought in visit.packs if visit.broken is None or bought.at <= visit.broken]
    return packs[-(_PACKS_BACK if visit.evidence >= CONFIRMING else _WEAK_PACKS_BACK) :]


def _fits_alone(day: Day, now: OpenVisit) -> bool:
    alone = morning(now.before.collection, day.boxes.lookup, now.before.frame_offset)
    return read_day(alone, day.steps[now.begins :], strict=True).fits


def _slot_suspects(day: Day, now: OpenVisit) -> list[Bought]:
    """Earlier packs whose wrong slot can have gone unnoticed until now."""
    if not (misfit := now.misfit):
        return []
    packs = [bought for bought in day.packs if day.vouched <= bought.at < misfit.at]
    packs.sort(
        key=lambda bought: (bought.seen.booster == misfit.seen.booster, bought.seen[:2] == misfit.seen[:2])
    )
    unchecked = day.box_evidence < CONFIRMING
    return [bought for bought in packs if unchecked or bought.seen[:2] == misfit.seen[:2]][-_SLOTS_BACK:]


def _pack_slips(visit: OpenVisit, suspect: Suspect) -> Iterator[Slip]:
    yield from slot_slips(suspect)
    yield from ownership_slips(suspect)
    # With no commons at a visit's start, each change to a later pack's would need a slow search of its own.
    opening = next(step for step in visit.steps if isinstance(step, Observation) or is_gap(step))
    named = visit.visit.seed is not None or (
        isinstance(opening, Observation) and any(opening.cards[:COMMONS])
    )
    yield from card_slips(suspect, range(PACK_SIZE) if named else [COMMONS])
    if named:
        yield from order_slips(suspect)
        if suspect.bought != visit.misfit:
            yield from offer_slips(suspect)


def _reported(day: Day, visit: OpenVisit) -> tuple[Visit, tuple[Step, ...], int]:
    """A visit `as_said`, and its number in a reason, where the open visit is 0."""
    said, rest = as_said(day, visit)
    number = 0 if visit is day.open else day.todays_visits.index(visit) + 1
    return said, rest, number


def _visit_slips(day: Day, visit: OpenVisit) -> Iterator[Slip]:
    (said, rest, number), at = _reported(day, visit), visit.begins
    if visit.visit.kind == "first":
        yield plain(
            at, (said._replace(kind="later"), *rest), _WRONG_VISIT, say("slip-not-first", number=number)
        )
    elif visit.visit.kind == "later" and not visit.before.purchases:
        yield plain(at, (said._replace(kind="first"), *rest), _WRONG_VISIT, say("slip-first", number=number))
    if said.frame is not None:
        yield plain(at, (said._replace(frame=None),), _WRONG_VISIT, say("slip-frame"))


def _new_day_slips(day: Day, visit: OpenVisit) -> Iterator[Slip]:
    if visit.visit.kind == "later" and visit.before.purchases:
        (said, rest, number), at = _reported(day, visit), visit.begins
        reason = say("slip-first-of-new-day", number=number)
        yield plain(at, (said._replace(kind="first"), *rest), _WRONG_VISIT, reason)
        reason = say("slip-later-on-new-day", number=number)
        yield plain(at, (Dawn(), said._replace(kind="later"), *rest), _NEW_DAY, reason)


def _unreported_visits(day: Day, now: OpenVisit) -> Iterator[Slip]:
    if (at := now.broken) is not None and _is_seeded(now, at):
        yield plain(at, (Visit("later"), day.steps[at]), _NEW_VISIT, say("slip-left"))
        yield plain(at, (Dawn(), Visit("unknown"), day.steps[at]), _NEW_DAY, say("slip-new-day"))


def _reset_slips(day: Day, now: OpenVisit, visits: list[OpenVisit]) -> Iterator[Slip]:
    """What the save held decides the kind of the visit after a reset, so none is assumed."""
    if (at := now.broken) is not None and _is_seeded(now, at):
        yield plain(at, (Visit("unknown"), day.steps[at]), _RESET, say("slip-reset"))._replace(
            after_reset=True
        )
    for visit in (visit for visit in visits if visit.before.purchases):
        said, rest, number = _reported(day, visit)
        steps, reason = (said._replace(kind="unknown"), *rest), say("slip-reset-before-visit", number=number)
        yield plain(visit.begins, steps, _RESET, reason)._replace(after_reset=True)


def _gap_slips(day: Day, visit: OpenVisit, suspect: Suspect) -> Iterator[Slip]:
    """Packs that were not recorded. Which they were is for the player to say afterwards."""
    number, at, seen, _ = bought = suspect.bought
    if not is_gap(day.steps[at - 1]) and (_is_seeded(visit, at) or len(leading_commons(seen)) >= TELLING):
        yield plain(
            at,
            (Unrecorded(), seen),
            _UNRECORDED,
            say("slip-gap", pack=0 if bought == visit.misfit else number),
        )


def _misfit_slips(day: Day, now: OpenVisit) -> Iterator[Slip]:
    if not (misfit := now.misfit):
        return
    _, at, seen, _ = misfit
    # Packs bought together are given their slots in order, so one that is missed shifts the next.
    if seen.slot and _is_seeded(now, at):
        for slot in sorted(set(range(seen.slot + 1, SLOTS + 1)) - day.sold_slots(seen.booster))[:1]:
            yield plain(
                at, (Unrecorded(), seen._replace(slot=slot)), _SKIPPED, say("slip-skipped", slot=slot)
            )
    for skip in skips(now, seen):
        yield plain(at, (skip, seen), _DRIFT / 2000, say("slip-drift", count=skip.draws))


def _is_seeded(visit: OpenVisit, at: int) -> bool:
    """Whether anything before the day's step `at` speaks of the visit's seed."""
    told = visit.visit.seed is not None or visit.visit.frame is not None
    return told or any(bought.at < at for bought in visit.packs)

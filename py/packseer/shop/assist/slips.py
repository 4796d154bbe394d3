"""The slips that a player may have made, each as a change to one of the day's steps.

A slip's chance is a rough figure for its kind, shared among that kind's variants. It only ranks repairs.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from packseer.shop.assist.drift import skips
from packseer.shop.cards.catalog import PACK_SIZE, RARITY_WORDS, Booster, Card
from packseer.shop.history.day import Day, OpenVisit, morning
from packseer.shop.history.reading import read_day
from packseer.shop.history.visit import is_gap
from packseer.shop.known.shelf import ANY_COUNT
from packseer.shop.known.steps import (
    COMMONS,
    Answer,
    Observation,
    Opened,
    Step,
    Unrecorded,
    Visit,
    observe,
    packs_in,
)
from packseer.shop.seeds.evidence import CONFIRMING
from packseer.shop.seeds.sieve import TELLING, leading_commons
from packseer.shop.simulator import SLOTS

_WRONG_CARD, _SWAP, _ORDER, _WRONG_SLOT = 0.4, 0.1, 0.05, 0.15
_WRONG_VISIT, _NEW_VISIT, _NEW_DAY, _OWNERSHIP = 0.1, 0.15, 0.03, 0.02
_UNRECORDED, _DRIFT, _WRONG_OFFER = 0.1, 0.01, 0.02
_ORDERS = 110  # Of five cards, other than the right one and a swap.
_TAPPED = 2  # Cards that a player has tapped, at the least, before whole packs are offered.
_PACKS_BACK = 2  # A slip can slide through one pack and break the next.
_WEAK_PACKS_BACK = 4  # Packs with few cards named let it slide further.
_SLOTS_BACK = 24
_ORDINALS = ("first", "second", "third", "fourth", "fifth")

Settle = Callable[[Opened | None, Day], tuple[str, tuple[Step, ...]]]


class Slip(NamedTuple):
    """Try `steps` in place of the day's step `at`.

    Given the day that results, and the pack as one account of it then has it, `settle` words the reason and
    fills in what the slip left open.
    """

    at: int
    steps: tuple[Step, ...]
    chance: float
    settle: Settle


class _Suspect(NamedTuple):
    """A pack that may be wrong: the day's step `at`. `which` names it in a sentence."""

    booster: Booster
    pack: Observation
    at: int
    which: str


def slips(day: Day) -> Iterator[tuple[float, Slip]]:
    """Every slip worth trying for a day in mismatch, with the share done. The slow ones come last."""
    now = day.open
    assert now
    assert now.broken is not None
    doubted = [now, *_earlier_doubted(day, now)]
    found = [*_unreported_visits(day, now, now.broken)]
    for visit in doubted:
        for suspect in reversed(_suspects(day, visit)):
            found += _pack_slips(day, visit, suspect)
    found += (slip for visit in doubted for slip in _visit_slips(day, visit))
    found += _rarity_slips(day)
    tried = {suspect.at for visit in doubted for suspect in _suspects(day, visit)}
    found += (
        slip
        for suspect in _slot_suspects(day, now)
        if suspect.at not in tried
        for slip in _slot_slips(suspect)
    )
    found += (slip for visit in doubted for slip in _gap_slips(day, visit))
    return ((number / len(found), slip) for number, slip in enumerate(found))


def _plain(at: int, steps: tuple[Step, ...], chance: float, reason: str) -> Slip:
    return Slip(at, steps, chance, lambda _pack, _day: (reason, steps))


def _suspect(day: Day, at: int) -> _Suspect:
    pack = day.steps[at]
    assert isinstance(pack, Observation)
    which = f" of pack {day.sold_at.index(at) + 1}" if len(day.sold) > 1 else ""
    return _Suspect(day.catalog.boosters[pack.booster], pack, at, which)


def _suspects(day: Day, visit: OpenVisit) -> list[_Suspect]:
    """The visit's last few packs, up to the one that broke it."""
    steps = visit.steps if visit.broken is None else visit.steps[: visit.broken + 1]
    places = [at for at, step in enumerate(steps, visit.at + 1) if isinstance(step, Observation)]
    back = _PACKS_BACK if visit.evidence >= CONFIRMING else _WEAK_PACKS_BACK
    return [_suspect(day, at) for at in places[-back:]]


def _earlier_doubted(day: Day, now: OpenVisit) -> list[OpenVisit]:
    """Earlier visits that rest on little, if the open one would fit but for what they told of the boxes."""
    earlier = [v for v in day.todays_visits[:-1] if v.evidence < CONFIRMING and v.packs and v.broken is None]
    alone = morning(now.before.collection, day.boxes.lookup, now.before.frame_offset)
    if not earlier or not read_day(alone, day.steps[len(now.before.steps) :], strict=True).fits:
        return []
    return [earlier[0], *earlier[1:][-1:]]


def _slot_suspects(day: Day, now: OpenVisit) -> list[_Suspect]:
    """Earlier packs whose wrong slot can have gone unnoticed until now."""
    broke = now.at + 1 + (now.broken or 0)
    misfit, packs = day.steps[broke], [_suspect(day, at) for at in day.sold_at if at < broke]
    if not isinstance(misfit, Observation):
        return []
    unchecked = day.box_evidence < CONFIRMING
    packs.sort(key=lambda suspect: suspect.pack.booster == misfit.booster)
    return [s for s in packs if unchecked or s.pack[:2] == misfit[:2]][-_SLOTS_BACK:]


def _visit_slips(day: Day, visit: OpenVisit) -> Iterator[Slip]:
    at = len(visit.before.steps)
    step = day.steps[at]
    said, rest = (step, ()) if isinstance(step, Visit) else (visit.visit, (step,))
    this = "This" if visit is day.open else f"Visit {day.todays_visits.index(visit) + 1}"
    if visit.visit.kind == "first":
        reason = f"{this} was not the day's first visit to the counter."
        yield _plain(at, (said._replace(kind="later"), *rest), _WRONG_VISIT, reason)
    elif visit.visit.kind == "later":
        first = "the first visit of a new day" if visit.before.sold else "the day's first visit"
        yield _plain(at, (said._replace(kind="first"), *rest), _WRONG_VISIT, f"{this} was {first}.")
    if said.frame is not None:
        yield _plain(at, (said._replace(frame=None),), _WRONG_VISIT, "The frame that you typed was wrong.")


def _unreported_visits(day: Day, now: OpenVisit, broken: int) -> Iterator[Slip]:
    if packs_in(now.steps[:broken]) or now.visit.seed is not None:
        at = now.at + 1 + broken
        yield _plain(
            at, (Visit("later"), day.steps[at]), _NEW_VISIT, "You left the counter before this pack."
        )
        yield _plain(at, (Visit("first"), day.steps[at]), _NEW_DAY, "A new day began before this pack.")


def _pack_slips(day: Day, visit: OpenVisit, suspect: _Suspect) -> Iterator[Slip]:
    yield from _slot_slips(suspect)
    yield from _ownership_slips(suspect)
    # With no commons at a visit's start, each change to a later pack's would need a slow search of its own.
    opening = next(step for step in visit.steps if isinstance(step, Observation) or is_gap(step))
    named = visit.visit.seed is not None or (
        isinstance(opening, Observation) and any(opening.cards[:COMMONS])
    )
    yield from _card_slips(suspect, range(PACK_SIZE) if named else [COMMONS])
    if named:
        yield from _order_slips(suspect)
        if visit.broken is None or suspect.at <= visit.at + visit.broken:
            yield from _offer_slips(suspect)


def _card_slips(suspect: _Suspect, places: Sequence[int]) -> Iterator[Slip]:
    booster, pack, at, which = suspect
    for place in (place for place in places if pack.cards[place]):

        def settle(truth: Opened | None, _day: Day, place: int = place) -> tuple[str, tuple[Step, ...]]:
            card, seen = truth.cards[place] if truth else None, pack.cards[place]
            entered = booster.names[seen[0]] if len(seen) <= 2 else "of that colour"
            was = "not" if card is None else f"{booster.names[card]}, not"
            return f"The {_ORDINALS[place]} card{which} was {was} {entered}.", (_with(suspect, place, card),)

        chance = _WRONG_CARD / PACK_SIZE * len(pack.cards[place]) / booster.size
        yield Slip(at, (_with(suspect, place, None),), chance, settle)


def _with(suspect: _Suspect, place: int, card: int | None) -> Observation:
    booster, pack = suspect.booster, suspect.pack
    cards = [*pack.cards[:place], card, *pack.cards[place + 1 :]]
    return observe(booster, cards, slot=pack.slot, rarity=pack.rarity if place < COMMONS else None)


def _offer_slips(suspect: _Suspect) -> Iterator[Slip]:
    """The wrong whole pack was confirmed, so only the cards tapped before it are right."""
    booster, pack, at, which = suspect

    def settle(truth: Opened | None, _day: Day) -> tuple[str, tuple[Step, ...]]:
        real = observe(booster, truth.cards if truth else pack.cards[:_TAPPED], slot=pack.slot)
        return f"The cards{which} were really: {_names(booster, real)}.", (real,)

    if all(len(seen) == 1 for seen in pack.cards):
        tapped = observe(booster, pack.cards[:_TAPPED], slot=pack.slot)
        yield Slip(at, (tapped,), _WRONG_OFFER / booster.size**2, settle)


def _names(booster: Booster, pack: Observation) -> str:
    return "; ".join(booster.names[seen[0]] if len(seen) == 1 else "?" for seen in pack.cards)


def _order_slips(suspect: _Suspect) -> Iterator[Slip]:
    booster, pack, at, which = suspect
    for one, other in combinations(range(PACK_SIZE), 2):
        cards = list(pack.cards)
        cards[one], cards[other] = cards[other], cards[one]
        commons_first = all(not seen or set(seen) & set(booster.positions["C"]) for seen in cards[:COMMONS])
        if cards[one] != cards[other] and commons_first:
            reason = f"The {_ORDINALS[one]} and {_ORDINALS[other]} cards{which} were swapped."
            yield _plain(at, (observe(booster, cards, slot=pack.slot),), _SWAP / 10, reason)

    def settle(truth: Opened | None, _day: Day) -> tuple[str, tuple[Step, ...]]:
        real = observe(booster, truth.cards, slot=pack.slot) if truth else shuffled
        order = f"this order: {_names(booster, real)}" if truth else "another order"
        return f"The cards{which} came in {order}.", (real,)

    # No card comes twice in a pack, so five places that each allow the same five cards are every order.
    if all(len(seen) == 1 for seen in pack.cards):
        shuffled = observe(booster, [sum(pack.cards, ())] * PACK_SIZE, slot=pack.slot)
        yield Slip(at, (shuffled,), _ORDER / _ORDERS, settle)


def _slot_slips(suspect: _Suspect) -> Iterator[Slip]:
    booster, pack, at, which = suspect

    def settle(truth: Opened | None, day: Day) -> tuple[str, tuple[Step, ...]]:
        box, taken = day.boxes.known(booster.index), {p.slot for p in day.sold if p.booster == booster.index}
        slots = [
            s for s, held in enumerate(box or (), 1) if truth and held == truth.rarity and s not in taken
        ]
        slot = slots[0] if len(slots) == 1 else None  # Among several, only the player can say which.
        fits = f" It fits slot {slot}." if slot else ""
        return f"The cards{which} fit, but not slot {pack.slot}.{fits}", (pack._replace(slot=slot),)

    if pack.slot and (any(pack.cards) or pack.rarity):
        yield Slip(at, (pack._replace(slot=None),), _WRONG_SLOT / (SLOTS - 1), settle)


def _ownership_slips(suspect: _Suspect) -> Iterator[Slip]:
    booster, pack, at, _ = suspect
    if pack.rarity and pack.rarity != "C" and len(pack.cards[-1]) == 1:
        cards = tuple((Card(booster.index, p), 0, False) for p in booster.positions[pack.rarity])
        forget = Answer(cards, (((booster.index, pack.rarity), ANY_COUNT),))
        reason = (
            f"The guarantee gave {booster.names[pack.cards[-1][0]]}, so you did not own it yet."
            f" Forget which {RARITY_WORDS[pack.rarity]}s of {booster.name} you own."
        )
        yield _plain(at, (forget, pack), _OWNERSHIP / booster.size, reason)


def _rarity_slips(day: Day) -> Iterator[Slip]:
    """Rarities alone narrow slowly, so a wrong one shows up many packs later."""
    for number, at in enumerate(day.sold_at[: 2 * _SLOTS_BACK], 1):
        booster, pack, _, _ = _suspect(day, at)
        if pack.slot and pack.rarity and not any(pack.cards):
            reason = (
                f"Pack {number}, slot {pack.slot} of {booster.name}, was not {RARITY_WORDS[pack.rarity]}."
            )
            yield _plain(at, (pack._replace(rarity=None),), _WRONG_CARD / PACK_SIZE, reason)


def _gap_slips(day: Day, visit: OpenVisit) -> Iterator[Slip]:
    """Packs that were not recorded. Which they were is for the player to say afterwards."""
    suspects = _suspects(day, visit)
    for _, pack, at, which in reversed(suspects):
        seeded = visit.visit.seed is not None or bool(packs_in(visit.steps[: at - visit.at - 1]))
        if not is_gap(day.steps[at - 1]) and (seeded or len(leading_commons(pack)) >= TELLING):
            this = "this one" if visit is day.open and at == suspects[-1].at else which.removeprefix(" of ")
            reason = f"A pack, or more than one, was bought before {this} and not recorded."
            yield _plain(at, (Unrecorded(), pack), _UNRECORDED, reason)
    if visit.broken is not None:
        at = visit.at + 1 + visit.broken
        for skip in skips(visit, visit.broken):
            draws = f"{skip.draws:,} {'draw' if skip.draws == 1 else 'draws'}"
            yield _plain(
                at, (skip, day.steps[at]), _DRIFT / 2000, f"The game is {draws} ahead of the recorded packs."
            )

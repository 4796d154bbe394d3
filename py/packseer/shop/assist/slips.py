"""The slips that a player may have made, each as a change to one step of the open visit.

A slip's chance is a rough figure for its kind, shared among that kind's variants. It only ranks repairs.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from packseer.shop.assist.drift import gaps
from packseer.shop.cards.catalog import PACK_SIZE, RARITY_WORDS, Booster, Card
from packseer.shop.history.day import Day, OpenVisit
from packseer.shop.known.shelf import ANY_COUNT
from packseer.shop.known.steps import COMMONS, Answer, Observation, Skip, Step, Visit, observe, packs_in
from packseer.shop.seeds.follow import Thread
from packseer.shop.simulator import SLOTS

_WRONG_CARD, _SWAP, _ORDER, _WRONG_SLOT = 0.4, 0.1, 0.05, 0.15
_WRONG_VISIT, _NEW_VISIT, _NEW_DAY, _OWNERSHIP = 0.1, 0.15, 0.03, 0.02
_UNRECORDED, _DRIFT, _WRONG_OFFER = 0.1, 0.01, 0.02
_TAPPED = 2  # Cards that a player has tapped, at the least, before whole packs are offered.
_PACKS_BACK = 2  # A slip can slide through one pack and break the next.
_ORDINALS = ("first", "second", "third", "fourth", "fifth")

Settle = Callable[[Thread | None, Day], tuple[str, tuple[Step, ...]]]


class Slip(NamedTuple):
    """Try `steps` in place of the visit's step `at` (-1 is the visit itself).

    Given a thread that then fits, `settle` words the reason and fills in what the slip left open.
    """

    at: int
    steps: tuple[Step, ...]
    chance: float
    settle: Settle


def slips(day: Day) -> Iterator[tuple[float, Slip | None]]:
    """Every slip worth trying for a day in mismatch, with the share done. None is a chance to pause."""
    now, broken = day.open, day.broken
    assert now
    assert broken is not None
    packs = [(at, step) for at, step in enumerate(now.steps[: broken + 1]) if isinstance(step, Observation)]
    quick = list(_visit_slips(now, broken))
    for number, (at, pack) in list(enumerate(packs))[-_PACKS_BACK:]:
        booster = day.catalog.boosters[pack.booster]
        which = f" of pack {number + 1}" if len(packs_in(now.steps)) > 1 else ""
        quick += _card_slips(booster, pack, at, number, which)
        quick += _offer_slips(booster, pack, at, number, which) if at < broken else ()
        quick += _order_slips(booster, pack, at, which)
        quick += _box_slips(booster, pack, at, number, which)
    for number, (at, pack) in enumerate(packs):
        # Rarities alone narrow slowly, so a wrong one shows up many packs later.
        if pack.slot and pack.rarity and not any(pack.cards):
            name = day.catalog.boosters[pack.booster].name
            reason = f"Pack {number + 1}, slot {pack.slot} of {name}, was not {RARITY_WORDS[pack.rarity]}."
            quick.append(_plain(at, (pack._replace(rarity=None),), _WRONG_CARD / PACK_SIZE, reason))
    for tried, slip in enumerate(quick):
        yield tried / len(quick) / 2, slip
    if packs and packs[-1][0] == broken:
        for done, gap in gaps(now, broken):
            yield (1 + done) / 2, gap and _gap_slip(now, broken, *gap)


def _plain(at: int, steps: tuple[Step, ...], chance: float, reason: str) -> Slip:
    return Slip(at, steps, chance, lambda _thread, _day: (reason, steps))


def _visit_slips(now: OpenVisit, broken: int) -> Iterator[Slip]:
    visit = now.visit
    if visit.kind == "first":
        reason = "This was not the day's first visit to the counter."
        yield _plain(-1, (visit._replace(kind="later"),), _WRONG_VISIT, reason)
    elif visit.kind == "later":
        reason = (
            "This was the first visit of a new day." if now.before.sold else "This was the day's first visit."
        )
        yield _plain(-1, (visit._replace(kind="first"),), _WRONG_VISIT, reason)
    if packs_in(now.steps[:broken]) or visit.seed is not None:
        pack = now.steps[broken]
        yield _plain(broken, (Visit("later"), pack), _NEW_VISIT, "You left the counter before this pack.")
        yield _plain(broken, (Visit("first"), pack), _NEW_DAY, "A new day began before this pack.")


def _card_slips(booster: Booster, pack: Observation, at: int, number: int, which: str) -> Iterator[Slip]:
    for place in (place for place, seen in enumerate(pack.cards) if seen):

        def settle(thread: Thread | None, _day: Day, place: int = place) -> tuple[str, tuple[Step, ...]]:
            card = thread.packs[number].cards[place] if thread else None
            entered = booster.names[pack.cards[place][0]]
            truth = f"{booster.names[card]}, not" if card is not None else "not"
            return f"The {_ORDINALS[place]} card{which} was {truth} {entered}.", (
                _with(booster, pack, place, card),
            )

        yield Slip(at, (_with(booster, pack, place, None),), _WRONG_CARD / PACK_SIZE / booster.size, settle)


def _offer_slips(booster: Booster, pack: Observation, at: int, number: int, which: str) -> Iterator[Slip]:
    """The wrong whole pack was confirmed, so only the cards tapped before it are right."""

    def settle(thread: Thread | None, _day: Day) -> tuple[str, tuple[Step, ...]]:
        cards = thread.packs[number].cards if thread else pack.cards[:_TAPPED]
        truth = observe(booster, cards, slot=pack.slot)
        return f"The cards{which} were really: {_names(booster, truth.cards)}.", (truth,)

    if all(pack.cards):
        tapped = observe(booster, pack.cards[:_TAPPED], slot=pack.slot)
        yield Slip(at, (tapped,), _WRONG_OFFER / booster.size, settle)


def _names(booster: Booster, cards: Sequence[Sequence[int]]) -> str:
    return "; ".join(booster.names[seen[0]] if seen else "?" for seen in cards)


def _with(booster: Booster, pack: Observation, place: int, card: int | None) -> Observation:
    cards = [*pack.cards[:place], card, *pack.cards[place + 1 :]]
    return observe(booster, cards, slot=pack.slot, rarity=pack.rarity if place < COMMONS else None)


def _order_slips(booster: Booster, pack: Observation, at: int, which: str) -> Iterator[Slip]:
    orders = [
        cards
        for cards in dict.fromkeys(permutations(pack.cards))
        if cards != pack.cards and all(booster.rarities[seen[0]] == "C" for seen in cards[:COMMONS] if seen)
    ]
    for cards in orders:
        moved = [_ORDINALS[place] for place in range(PACK_SIZE) if cards[place] != pack.cards[place]]
        steps = (observe(booster, cards, slot=pack.slot),)
        if len(moved) == 2:
            yield _plain(at, steps, _SWAP / 10, f"The {moved[0]} and {moved[1]} cards{which} were swapped.")
        else:
            names = _names(booster, cards)
            yield _plain(at, steps, _ORDER / len(orders), f"The cards{which} came in this order: {names}.")


def _box_slips(booster: Booster, pack: Observation, at: int, number: int, which: str) -> Iterator[Slip]:
    if pack.slot and any(pack.cards):

        def settle(_thread: Thread | None, day: Day) -> tuple[str, tuple[Step, ...]]:
            rarity, box = day.open.packs[number].rarity if day.open else None, day.boxes.known(booster.index)
            taken = {sold.slot for sold in day.sold if sold.booster == booster.index}
            slots = [slot for slot, r in enumerate(box or (), 1) if r == rarity and slot not in taken]
            truth = f" It fits slot {' or '.join(map(str, slots))}." if slots else ""
            slot = slots[0] if len(slots) == 1 else None
            return f"The cards{which} fit, but not slot {pack.slot}.{truth}", (pack._replace(slot=slot),)

        yield Slip(at, (pack._replace(slot=None),), _WRONG_SLOT / (SLOTS - 1) * 3, settle)
    if pack.rarity and pack.rarity != "C" and pack.cards[-1]:
        cards = tuple((Card(booster.index, p), 0, False) for p in booster.positions[pack.rarity])
        forget = Answer(cards, (((booster.index, pack.rarity), ANY_COUNT),))
        reason = (
            f"The guarantee gave {booster.names[pack.cards[-1][0]]}, so you did not own it yet."
            f" Forget which {RARITY_WORDS[pack.rarity]}s of {booster.name} you own."
        )
        yield _plain(at, (forget, pack), _OWNERSHIP / booster.size, reason)


def _gap_slip(now: OpenVisit, at: int, draws: int, packs: int | None, missed: Observation | None) -> Slip:
    pack = now.steps[at]
    if missed:
        name = now.before.catalog.boosters[missed.booster].name
        reason = f"A {missed.rarity} pack of {name} was bought before this one and not recorded."
        return _plain(at, (missed, pack), _UNRECORDED / 8, reason)
    if packs:
        bought = "A pack was" if packs == 1 else f"{packs} packs were"
        return _plain(
            at,
            (Skip(draws), pack),
            _UNRECORDED / 30 / packs**2,
            f"{bought} bought before this one and not recorded.",
        )
    reason = f"The game is {draws:,} {'draw' if draws == 1 else 'draws'} ahead of the recorded packs."
    return _plain(at, (Skip(draws), pack), _DRIFT / 2000, reason)

"""The slips that can be made in entering one pack."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from packseer.messages import Message, say
from packseer.shop.cards.catalog import PACK_SIZE, Booster, Card
from packseer.shop.history.day import Bought, Day
from packseer.shop.known.shelf import ANY_COUNT
from packseer.shop.known.steps import COMMONS, Answer, Observation, Opened, Step, Unrecorded, is_gap, observe
from packseer.shop.simulator import SLOTS

_WRONG_CARD, _SWAP, _ORDER, _WRONG_SLOT = 0.4, 0.1, 0.05, 0.15
_OWNERSHIP, _WRONG_OFFER, _WRONG_BOOSTER = 0.02, 0.02, 0.03
_ORDERS = 110  # Of five cards, other than the right one and a swap.
_TAPPED = 2  # Cards that a player has tapped, at the least, before whole packs are offered.

Settled = tuple[Message, tuple[Step, ...]]
Settle = Callable[[Opened | None, Day], Settled]


class Slip(NamedTuple):
    """Try `steps` in place of the day's step `at`, perhaps `after_reset`.

    Given the day that results, and the pack as one account of it then has it, `settle` gives the reason and
    fills in what the slip left open.
    """

    at: int
    steps: tuple[Step, ...]
    chance: float
    settle: Settle
    after_reset: bool = False


class Suspect(NamedTuple):
    """A pack that may be wrong. `number` names it in a reason, and is 0 for the day's only pack."""

    booster: Booster
    bought: Bought
    number: int


def plain(at: int, steps: tuple[Step, ...], chance: float, reason: Message) -> Slip:
    """A slip that leaves nothing open."""
    return Slip(at, steps, chance, lambda _pack, _day: (reason, steps))


def card_slips(suspect: Suspect, places: Sequence[int]) -> Iterator[Slip]:
    booster, (_, at, seen, _), _ = suspect
    for place in (place for place in places if seen.cards[place]):

        def settle(truth: Opened | None, _day: Day, place: int = place) -> Settled:
            card = truth.cards[place] if truth else None
            return _wrong_card(suspect, place, card), (_with(suspect, place, card),)

        chance = _WRONG_CARD / PACK_SIZE * len(seen.cards[place]) / booster.size
        yield Slip(at, (_with(suspect, place, None),), chance, settle)


def offer_slips(suspect: Suspect) -> Iterator[Slip]:
    """The wrong whole pack was confirmed, so only the cards tapped before it are right."""
    booster, (_, at, seen, _), number = suspect

    def settle(truth: Opened | None, _day: Day) -> Settled:
        real = observe(booster, truth.cards if truth else seen.cards[:_TAPPED], slot=seen.slot)
        return say("slip-whole-pack", pack=number, cards=_names(booster, real)), (real,)

    if _is_whole(seen):
        tapped = observe(booster, seen.cards[:_TAPPED], slot=seen.slot)
        yield Slip(at, (tapped,), _WRONG_OFFER / booster.size**2, settle)


def booster_slips(day: Day, suspect: Suspect) -> Iterator[Slip]:
    """Another booster's forecast was tapped. Which pack it really was is for the player to say afterwards."""
    booster, (number, at, seen, _), _ = suspect
    if _is_whole(seen) and day.hauls[at].cards and not is_gap(day.steps[at - 1]):
        reason = say("slip-booster", pack=number, booster=booster.name)
        yield plain(at, (Unrecorded(),), _WRONG_BOOSTER, reason)


def order_slips(suspect: Suspect) -> Iterator[Slip]:
    booster, (_, at, seen, _), number = suspect
    for one, other in combinations(range(PACK_SIZE), 2):
        cards = list(seen.cards)
        cards[one], cards[other] = cards[other], cards[one]
        commons_first = all(not may or set(may) & set(booster.positions["C"]) for may in cards[:COMMONS])
        if cards[one] != cards[other] and commons_first:
            reason = say("slip-swap", place=one + 1, other_place=other + 1, pack=number)
            yield plain(at, (observe(booster, cards, slot=seen.slot),), _SWAP / 10, reason)

    def settle(truth: Opened | None, _day: Day) -> Settled:
        if not truth:
            return say("slip-some-order", pack=number), (shuffled,)
        real = observe(booster, truth.cards, slot=seen.slot)
        return say("slip-order", pack=number, cards=_names(booster, real)), (real,)

    # No card comes twice in a pack, so five places that each allow the same five cards are every order.
    if _is_whole(seen):
        shuffled = observe(booster, [sum(seen.cards, ())] * PACK_SIZE, slot=seen.slot)
        yield Slip(at, (shuffled,), _ORDER / _ORDERS, settle)


def slot_slips(suspect: Suspect) -> Iterator[Slip]:
    booster, (_, at, seen, _), number = suspect
    if not (wrong := seen.slot) or not (any(seen.cards) or seen.rarity):
        return

    def settle(truth: Opened | None, day: Day) -> Settled:
        slots = (
            day.possible_slots(booster.index, truth.rarity)
            if truth and day.boxes.known(booster.index)
            else []
        )
        if len(slots) != 1:  # Among several, only the player can say which.
            return say("slip-slot", pack=number, slot=wrong), (seen._replace(slot=None),)
        return say("slip-slot-known", pack=number, slot=wrong, number=slots[0]), (
            seen._replace(slot=slots[0]),
        )

    yield Slip(at, (seen._replace(slot=None),), _WRONG_SLOT / (SLOTS - 1), settle)


def ownership_slips(suspect: Suspect) -> Iterator[Slip]:
    booster, (_, at, seen, _), _ = suspect
    if seen.rarity and seen.rarity != "C" and len(seen.cards[-1]) == 1:
        cards = tuple((Card(booster.index, p), 0, False) for p in booster.positions[seen.rarity])
        forget = Answer(cards, (((booster.index, seen.rarity), ANY_COUNT),))
        name = booster.names[seen.cards[-1][0]]
        reason = say("slip-ownership", card=name, rarity=seen.rarity, booster=booster.name)
        yield plain(at, (forget, seen), _OWNERSHIP / booster.size, reason)


def rarity_slips(suspect: Suspect) -> Iterator[Slip]:
    """Rarities alone narrow slowly, so a wrong one shows up many packs later."""
    booster, (number, at, seen, _), _ = suspect
    if seen.slot and seen.rarity and not any(seen.cards):
        reason = say("slip-rarity", pack=number, slot=seen.slot, booster=booster.name, rarity=seen.rarity)
        yield plain(at, (seen._replace(rarity=None),), _WRONG_CARD / PACK_SIZE, reason)


def _wrong_card(suspect: Suspect, place: int, truth: int | None) -> Message:
    names, entered, pack = suspect.booster.names, suspect.bought.seen.cards[place], suspect.number
    if len(entered) > 2:  # Two are the artworks of one name, and more are a colour.
        if truth is None:
            return say("slip-not-colour", place=place + 1, pack=pack)
        return say("slip-colour", place=place + 1, pack=pack, card=names[truth])
    if truth is None:
        return say("slip-not-card", place=place + 1, pack=pack, other_card=names[entered[0]])
    return say("slip-card", place=place + 1, pack=pack, card=names[truth], other_card=names[entered[0]])


def _with(suspect: Suspect, place: int, card: int | None) -> Observation:
    seen = suspect.bought.seen
    cards = [*seen.cards[:place], card, *seen.cards[place + 1 :]]
    return observe(suspect.booster, cards, slot=seen.slot, rarity=seen.rarity if place < COMMONS else None)


def _is_whole(pack: Observation) -> bool:
    return all(len(may) == 1 for may in pack.cards)


def _names(booster: Booster, pack: Observation) -> tuple[str, ...]:
    return tuple(booster.names[may[0]] if len(may) == 1 else "?" for may in pack.cards)

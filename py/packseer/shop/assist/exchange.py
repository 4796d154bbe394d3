"""Several packs bought in one exchange. Slot order is only assumed, so other orders are tried too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from packseer.errors import InputError
from packseer.messages import say
from packseer.shop.assist.forecast import forecast
from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day
from packseer.shop.history.journal import PackEntry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import Ownership

Order = Literal["left to right", "as marked", "right to left"]


@dataclass(frozen=True)
class ExpectedPack:
    """The likeliest cards of a slot. `ownership` is of each card, just before the pack is opened."""

    slot: int
    cards: list[int]
    ownership: list[Ownership]


@dataclass(frozen=True)
class Run:
    """The packs still to come, if the exchange opens in this order. It ends where they cannot be foreseen."""

    order: Order
    packs: list[ExpectedPack]


def place(playthrough: Playthrough, marked: Sequence[int], pack: PackEntry) -> PackEntry:
    """The exchange's next pack, with the likeliest marked slot that fits it, or the first if none does.

    Raises InputError if all of them are sold.
    """
    orders = list(_orders(playthrough.day, pack["booster"], marked).values())
    if not orders:
        raise InputError(say("all-recorded"))
    slots = dict.fromkeys([*(order[0] for order in orders), *orders[0]])
    placed: list[PackEntry] = [{**pack, "slot": slot} for slot in slots]
    return next((entry for entry in placed if playthrough.plus(entry).day.fits), placed[0])


def runs(playthrough: Playthrough, booster: int, marked: Sequence[int]) -> list[Run]:
    """The different ways for the marked slots to go on, the likeliest first. Empty if none is foreseen."""
    found: dict[tuple[tuple[int, ...], ...], Run] = {}
    for order, slots in _orders(playthrough.day, booster, marked).items():
        if packs := list(_foresee(playthrough, booster, slots)):
            found.setdefault(tuple(tuple(pack.cards) for pack in packs), Run(order, packs))
    return list(found.values())


def _orders(day: Day, booster: int, marked: Sequence[int]) -> dict[Order, list[int]]:
    """The unsold slots in each order that fits the packs opened so far. If none fits, in slot order."""
    left = sorted(set(marked) - day.sold_slots(booster))
    if not left:
        return {}
    box = [tuple(odds) for odds in day.boxes.odds(booster)]
    opened = [
        p.seen.slot for p in day.packs if p.seen.booster == booster and p.seen.slot and p.seen.slot in marked
    ]
    whole: dict[Order, list[int]] = {
        "left to right": sorted(marked),
        "as marked": list(marked),
        "right to left": sorted(marked, reverse=True),
    }
    fitting: dict[Order, list[int]] = {}
    for name, order in whole.items():
        # Two slots of one rarity give the same cards, so a pack may have been recorded under the other.
        for at, slot in enumerate(opened[: len(order)]):
            if len(box[slot - 1]) == 1 and box[slot - 1] == box[order[at] - 1]:
                other = order.index(slot)
                order[at], order[other] = slot, order[at]
        if order[: len(opened)] == opened:
            fitting[name] = [slot for slot in order if slot in left]
    return fitting or {"left to right": left}


def _foresee(playthrough: Playthrough, booster: int, slots: Sequence[int]) -> Iterator[ExpectedPack]:
    for slot in slots:
        day = playthrough.day
        ahead = forecast(day, booster) if day.status in ("likely", "confirmed") else None
        if ahead is None:
            return
        opening = ahead.openings[0]
        choice = next((choice for choice in opening.choices if slot in choice.slots), None)
        if choice is None:
            return
        cards = [*opening.commons, choice.endings[0].card]
        yield ExpectedPack(slot, cards, [day.collection.ownership(Card(booster, card)) for card in cards])
        playthrough = playthrough.plus(PackEntry(kind="pack", booster=booster, slot=slot, cards=[*cards]))

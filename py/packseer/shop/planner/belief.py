"""From what a journal knows, which may be little, to positions that the planner can search."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations

from packseer.shop.assist.judge import shelf_of
from packseer.shop.cards.catalog import RARE, RARITIES, Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.planner.exchanges import in_slots
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.model import OpenGuarantees
from packseer.shop.seeds.threads import Thread
from packseer.shop.simulator import BOX, Pack, Shop

_MOST_UNKNOWN = 5  # The game's longest shelf. Beyond it there are too many ways to list.


def likeliest_shop(day: Day, thread: Thread | None = None) -> Shop:
    """The day as one exact position: unknown cards are unowned, and each count is the lowest.

    It has no boxes, since those may be only odds; `with_slots` gives the slots.
    """
    shop = Shop(day.catalog, (card for card, copies in day.collection.copies.items() if copies))
    for booster in day.catalog.boosters:
        left = day.left(booster.index)
        for rarity in RARITIES:
            shop.sold += [Pack(booster.index, None, rarity, ())] * (BOX.count(rarity) - left[rarity])
        for rarity in RARE:
            shelf = shelf_of(day, thread, (booster.index, rarity))
            for position in booster.positions[rarity]:
                shop.owned[Card(booster.index, position)] = int(position not in shelf.missing | shelf.unknown)
            shop.duplicates[booster.index, rarity] = min(shelf.counts)
    if thread:
        shop.stream.state = thread.state
    return shop


def ways_of(day: Day, thread: Thread, guarantees: Iterable[ShelfKey]) -> OpenGuarantees:
    """The ways in which each of these guarantees may stand."""
    return {key: list(_ways(shelf_of(day, thread, key))) for key in guarantees}


def unmarked(day: Day, goal: Goal) -> list[Card]:
    """The cards that the goal would count as missing, though the player may own them."""
    if goal.kind == "over-days":
        cards = [card for want in goal.wants for card in want.cards]
    else:
        cards = goal.covers(day.catalog) if goal.collecting else []
    return [card for card in cards if day.collection.ownership(card) == "unknown"]


def with_slots(day: Day, packs: Iterable[Pack], *, in_runs: bool = False) -> tuple[Pack, ...]:
    """The packs, each with an unsold slot that holds it if one is known."""
    return in_slots(packs, partial(slots_for, day), in_runs=in_runs)


def slots_for(day: Day, booster: int, rarity: Rarity) -> list[int]:
    """The unsold slots that hold it for sure, and then those that do in the visit's likeliest account."""
    sure = day.free_slots(booster, rarity)
    if not day.threads or day.threads[0].visit == "later":
        return sure
    box, sold = day.boxes.lookup.box(day.threads[0].seed, booster), day.sold_slots(booster)
    return sure + [s for s, held in enumerate(box, 1) if held == rarity and s not in sold and s not in sure]


def _ways(shelf: Shelf) -> Iterator[tuple[int, ...]]:
    """Each list that the guarantee may pick from, with () for "off"."""
    if shelf.may_be_off:
        yield ()
    if not shelf.may_be_on:
        return
    if len(shelf.unknown) > _MOST_UNKNOWN:
        yield from ((card,) for card in shelf.unknown)  # These disagree, so the pile is never counted on.
        return
    for size in range(len(shelf.unknown) + 1):
        for some in combinations(sorted(shelf.unknown), size):
            if unowned := tuple(sorted(shelf.missing.union(some))):
                yield unowned

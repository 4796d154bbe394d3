"""From what a journal knows, which may be little, to positions that the planner can search."""

from collections.abc import Iterator
from itertools import combinations

from packseer.shop.cards.catalog import RARE, RARITIES, Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.model import Doubts
from packseer.shop.seeds.threads import Thread
from packseer.shop.simulator import BOX, GUARANTEE_AT, Pack, Shop

_MOST_UNKNOWN = 5  # The game's longest shelf. Beyond it there are too many ways to list.


def likeliest_shop(day: Day, thread: Thread | None = None) -> Shop:
    """The day as one exact position: unknown cards are unowned, and a guarantee that may be off is off.

    It has no boxes, since those may be only odds; `slots_for` gives the slots.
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
            count = min(shelf.counts)
            shop.duplicates[booster.index, rarity] = (
                0 if shelf.may_be_off and count >= GUARANTEE_AT else count
            )
    if thread:
        shop.stream.state = thread.state
    return shop


def doubts_in(day: Day, thread: Thread, goal: Goal) -> Doubts:
    """The piles whose guarantee could pick a card today in a way that is not known."""
    doubts = {}
    for booster in goal.unlocked:
        left = day.left(booster)
        for rarity in RARE:
            shelf = shelf_of(day, thread, (booster, rarity))
            could_come_on = (shelf.missing or shelf.unknown) and max(shelf.counts) + left[
                rarity
            ] > GUARANTEE_AT
            if left[rarity] and could_come_on and (shelf.unknown or len(shelf.counts) > 1):
                doubts[booster, rarity] = list(_ways(shelf))
    return doubts


def unmarked(day: Day, goal: Goal) -> list[Card]:
    """The cards that would count as new for the goal, though the player may own them."""
    if not goal.collecting:
        return []
    return [card for card in goal.covers(day.catalog) if day.collection.ownership(card) == "unknown"]


def in_doubt(shelf: Shelf) -> bool:
    """Whether the next rare card hangs on something unknown."""
    return shelf.may_be_on and (shelf.may_be_off or bool(shelf.unknown))


def shelf_of(day: Day, thread: Thread | None, key: ShelfKey) -> Shelf:
    """The shelf in one account of the open visit, or with None what all accounts allow."""
    return day.open.follower.shelf(thread, key) if day.open and thread else day.collection.shelf(*key)


def slots_for(day: Day, thread: Thread, booster: int, rarity: Rarity) -> list[int]:
    """Unsold slots that hold this rarity if the thread is right; those that hold it for sure come first."""
    sure = day.free_slots(booster, rarity)
    if thread.visit == "later":
        return sure
    box, sold = day.boxes.lookup.box(thread.seed, booster), day.sold_slots(booster)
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

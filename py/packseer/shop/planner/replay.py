"""Checking purchases with the plain simulator. No plan is shown before it has been through here."""

from collections.abc import Iterable
from copy import copy

from packseer.shop.cards.catalog import Card, Rarity
from packseer.shop.simulator import Pack, Shop

Purchase = tuple[int, int | Rarity]


def copy_shop(shop: Shop) -> Shop:
    """A shop to buy from without changing this one."""
    twin = copy(shop)
    twin.owned, twin.duplicates = shop.owned.copy(), shop.duplicates.copy()
    twin.sold, twin.stream = list(shop.sold), copy(shop.stream)
    return twin


def replay(shop: Shop, purchases: Iterable[Purchase]) -> tuple[Pack, ...]:
    """What these purchases give. `shop` is left unchanged. Raises InputError if a pack is sold."""
    twin = copy_shop(shop)
    return tuple(twin.open(*purchase) for purchase in purchases)


def shop_after(shop: Shop, steps: Iterable[Pack]) -> Shop:
    """A copy of the shop, once these packs are bought."""
    twin = copy_shop(shop)
    for step in steps:
        twin.open(step.booster, step.rarity)
    return twin


def new_cards(shop: Shop, steps: Iterable[Pack]) -> list[int]:
    """For each step, how many of its cards are neither owned nor in an earlier step."""
    counts, seen = [], set[Card]()
    for step in steps:
        cards = {Card(step.booster, position) for position in step.cards} - seen
        counts.append(sum(not shop.owned.get(card) for card in cards))
        seen |= cards
    return counts

"""Checking purchases with the plain simulator. No plan is shown before it has been through here."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy

from packseer.shop.cards.catalog import Card, Rarity
from packseer.shop.simulator import GUARANTEE_AT, Pack, Shop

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


def holds_for_any_counts(shop: Shop, packs: Sequence[Pack], wanted: Collection[Card] = ()) -> bool:
    """Whether `shop` gives these packs whatever its guarantee counts are, given the cards that it owns.

    If the last pack holds `wanted` cards, its others do not matter.
    One count is changed at a time. That is enough: if none alone changes a pack, together they do not.
    """
    if not any(shop.owned.values()):  # A new save has had no duplicates.
        return True
    musts = [set(pack.cards) for pack in packs]
    if packs and (prizes := {card for card in musts[-1] if Card(packs[-1].booster, card) in wanted}):
        musts[-1] = prizes
    for booster, rarity in {(pack.booster, pack.rarity) for pack in packs if pack.rarity != "C"}:
        for count in range(GUARANTEE_AT + 1):
            twin = copy_shop(shop)
            twin.duplicates[booster, rarity] = count
            given = (twin.open(pack.booster, pack.rarity).cards for pack in packs)
            if not all(map(set.issubset, musts, given)):
                return False
    return True

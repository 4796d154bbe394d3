"""The pack to open first, before any card has shown which seed the visit has."""

from collections.abc import Callable, Mapping
from math import comb

from packseer.search import finish
from packseer.shop.cards.catalog import RARE, RARITIES, Rarity
from packseer.shop.known.steps import COMMONS
from packseer.shop.planner.complete.progress import BoosterStanding, standings, standings_after
from packseer.shop.planner.complete.scoring import ANOTHER_DAY
from packseer.shop.planner.complete.search import FIRST_WIDTH, VisitSearch
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.probe import Probe
from packseer.shop.planner.replay import replay
from packseer.shop.simulator import BOX, SLOTS, Shop

_WORTH_A_VISIT = 8  # Packs. Another seed nearly always offers a few.

# For a booster: its unsold slots, and the odds of each rarity in them.
Slots = Callable[[int], Mapping[int, Mapping[Rarity, float]]]


def unseen_box(booster: int) -> dict[int, dict[Rarity, float]]:
    """A new day's box, where one slot is as good as another."""
    return {1: {rarity: BOX.count(rarity) / SLOTS for rarity in RARITIES}}


def first_pack(shop: Shop, goal: Goal, slots: Slots = unseen_box) -> Probe | None:
    """The pack that does most for the goal on average, or None if none can be bought."""
    choices = []
    for standing in standings(shop, goal):
        booster = standing.booster.index
        price = goal.price(booster)
        if goal.budget is None or price <= goal.budget:
            changes = {rarity: _mean_change(standing, rarity) for rarity in RARITIES}
            for slot, odds in slots(booster).items():
                change = sum(chance * changes[rarity] for rarity, chance in odds.items())
                # Among near ties the earliest booster wins, as the likeliest to be on sale.
                choices.append((round(change, 1), price, booster, slot))
    if not choices:
        return None
    *_, booster, slot = min(choices)
    return Probe(booster, slot, chance=0.0, risk=0.0, settles=False)


def worth_a_visit(shop: Shop, goal: Goal) -> bool:
    """Whether today's boxes repay going up again, going by a quick search on whatever stream `shop` has."""
    route = finish(VisitSearch(shop, goal).run(FIRST_WIDTH)).route
    after = standings_after(standings(shop, goal), replay(shop, route))
    return len(route) >= _WORTH_A_VISIT or not any(standing.wanted for standing in after)


def _mean_change(standing: BoosterStanding, rarity: Rarity) -> float:
    """What a pack of this rarity does to the score, over all that it may hold."""
    commons, wanted = len(standing.booster.positions["C"]), standing.wanted_of("C")
    total = 0.0
    for hits, gains in enumerate(standing.gains[: wanted + 1]):
        chance = comb(wanted, hits) * comb(commons - wanted, COMMONS - hits) / comb(commons, COMMONS)
        wasted = 0.0
        if rarity == "C":
            fifth = (wanted - hits) / (commons - COMMONS)
        else:
            cards = standing.guarantees.get(rarity, standing.booster.positions[rarity])
            fifth = sum(standing.wanted >> position & 1 for position in cards) / len(cards)
            rares = standing.need.rares[RARE.index(rarity)]
            wasted = ANOTHER_DAY if rares.needed >= rares.left else 0.0
        for gain in gains:
            if gain.rarity == rarity:
                total += chance * (
                    fifth * gain.change if gain.needed else (1 - fifth) * (gain.change + wasted)
                )
    return total

"""The whole job at a glance: what is missing, about what it will cost, and how the next day begins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from packseer.shop.cards.catalog import Card
from packseer.shop.planner.complete.blind import blind_estimate
from packseer.shop.planner.complete.estimate import Estimate, estimate
from packseer.shop.planner.complete.opener import first_pack
from packseer.shop.planner.complete.progress import copies_needed, missing_cards
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.probe import Probe
from packseer.shop.planner.replay import shop_after
from packseer.shop.simulator import Pack, Shop


@dataclass(frozen=True)
class Outlook:
    """`missing` is before the steps, and the estimates include them. Neither counts a locked booster's cards.

    `locked` has the missing cards that the goal names and that are not on sale. `spares` counts the further
    copies to buy. `tomorrow` is the pack to open first on the day after the steps, if there is one.
    """

    missing: tuple[Card, ...]
    locked: tuple[Card, ...]
    spares: int
    estimate: Estimate
    blind: Estimate
    tomorrow: Probe | None


def outlook(shop: Shop, goal: Goal, steps: Sequence[Pack] = ()) -> Outlook:
    """For a goal that takes days, whose plan from `shop` has these steps."""
    missing, planned = missing_cards(shop, goal), estimate(shop, goal, steps)
    on_sale = tuple(card for card in missing if card.booster in goal.unlocked)
    morning = shop_after(shop, steps)
    morning.sold = []
    return Outlook(
        on_sale,
        tuple(card for card in missing if card.booster not in goal.unlocked),
        copies_needed(shop, goal).total() - len(on_sale),
        planned,
        blind_estimate(shop, goal),
        first_pack(morning, replace(goal, budget=None)) if planned.packs > len(steps) else None,
    )

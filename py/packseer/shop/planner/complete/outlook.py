"""The whole job at a glance: what is missing, about what it will cost, and how the next day begins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from packseer.shop.cards.catalog import Card
from packseer.shop.planner.complete.blind import blind_estimate
from packseer.shop.planner.complete.estimate import Estimate, estimate
from packseer.shop.planner.complete.opener import first_pack
from packseer.shop.planner.complete.progress import copies_needed, missing_cards, wanted_off_sale
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.probe import Probe
from packseer.shop.planner.replay import shop_after
from packseer.shop.simulator import Pack, Shop


@dataclass(frozen=True)
class Way:
    """About what the job takes with the fewest points, or with `fewer_exchanges`."""

    fewer_exchanges: bool
    packs: int
    exchanges: int


@dataclass(frozen=True)
class Outlook:
    """`missing` is before the steps, and the estimates include them. Neither counts a locked booster's cards.

    `locked` has the missing cards that the goal names and that are not on sale. `spares` counts the further
    copies to buy. `tomorrow` is the pack to open first on the day after the steps, if there is one.
    `left_out` has the wanted cards that are not on sale.
    """

    missing: tuple[Card, ...]
    locked: tuple[Card, ...]
    spares: int
    estimate: Estimate
    blind: Estimate
    tomorrow: Probe | None
    ways: tuple[Way, ...] = ()
    left_out: tuple[Card, ...] = ()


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
        _ways(shop, goal, planned) if planned.packs else (),
        tuple(wanted_off_sale(shop, goal)),
    )


def _ways(shop: Shop, goal: Goal, planned: Estimate) -> tuple[Way, ...]:
    """Only the way being followed has steps, so the other is scaled from it, and shares its luck."""
    ways = {fewer: estimate(shop, replace(goal, fewer_exchanges=fewer)) for fewer in (False, True)}
    own = ways[goal.fewer_exchanges]
    packs, exchanges = planned.packs / max(1, own.packs), planned.exchanges / max(1, own.exchanges)
    return tuple(
        Way(fewer, round(packs * way.packs), min(round(packs * way.packs), round(exchanges * way.exchanges)))
        for fewer, way in ways.items()
    )

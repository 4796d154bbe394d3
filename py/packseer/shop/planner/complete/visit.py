"""This visit's plan for a job that takes days, with the reason why it ends where it does."""

from functools import partial

from packseer.messages import say
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import RARITIES, Card
from packseer.shop.planner.complete.progress import copies_needed, missing_cards, wanted_off_sale
from packseer.shop.planner.complete.search import ShoppingList, best_route
from packseer.shop.planner.exchanges import FreeSlots, in_slots, unsold_slots
from packseer.shop.planner.goal import Goal, Plan, off_sale_words
from packseer.shop.planner.model import packs_left
from packseer.shop.planner.replay import copy_shop, new_cards, replay, shop_after
from packseer.shop.simulator import Shop

_NO_PLAN_YET = Plan("not-found")


def plan_visit(
    shop: Shop, goal: Goal, effort: int, following: ShoppingList = (), slots: FreeSlots | None = None
) -> Search[Plan]:
    """No steps means that the player should stop for today. `shop` is left unchanged.

    `slots` says where the packs are, for a shop that has no boxes of its own.
    """
    shop = copy_shop(shop)
    slots = slots or (partial(unsold_slots, shop) if shop.boxes else None)
    return _plans(
        shop, goal, best_route(shop, goal, effort, following, slots if goal.fewer_exchanges else None)
    )


def settled(shop: Shop, goal: Goal) -> Plan | None:
    """The answer, if there is nothing to buy today whatever the stream holds."""
    if not goal.unlocked:
        return Plan("impossible", reason=say("none-on-sale"), instead=("unlock",))
    if not copies_needed(shop, goal):
        if locked := missing_cards(shop, goal) or wanted_off_sale(shop, goal):
            reason = off_sale_words(shop.catalog, locked[0])
            if goal.kind == "over-days":  # Those cards wait, and all the others are bought.
                return Plan("best-found", cost=0, reason=reason, instead=("unlock",))
            return Plan("impossible", reason=reason, instead=("unlock",))
        return Plan("optimal", cost=0, reason=say("nothing-missing"))
    if _out_of_points(shop, goal) or not any(_on_offer(shop, card) for card in copies_needed(shop, goal)):
        return plan_of(shop, goal, ())
    return None


def plan_of(shop: Shop, goal: Goal, route: ShoppingList) -> Plan:
    """These purchases as a plan."""
    steps = in_slots(replay(shop, route), partial(unsold_slots, shop), in_runs=goal.fewer_exchanges)
    cost, after = sum(goal.price(step.booster) for step in steps), shop_after(shop, steps)
    needed = copies_needed(shop, goal)
    needed.subtract(Card(step.booster, position) for step in steps for position in step.cards)
    left = list(+needed)
    new = sum(new_cards(shop, steps))
    if not left:
        return Plan("best-found", steps, cost, new, reason=say("all-bought"))
    if goal.budget is not None and goal.budget - cost < min(goal.price(card.booster) for card in left):
        return Plan("best-found", steps, cost, new, reason=say("budget-spent"), instead=("budget",))
    waiting = sum(not _on_offer(after, card) for card in left)
    if waiting == len(left):
        reason = say("all-sold-out")
    elif waiting:
        reason = say("some-sold-out", count=waiting)
    else:
        reason = say("little-new")
    return Plan("best-found", steps, cost, new, reason=reason, instead=("wait",))


def _plans(shop: Shop, goal: Goal, routes: Search[ShoppingList | None]) -> Search[Plan]:
    if answer := settled(shop, goal):
        yield Progress(1.0, answer)
        return
    route, plan = None, _NO_PLAN_YET
    for report in routes:
        # A first answer of "stop" is held back: the wide search may find more to buy.
        if report.best is not None and report.best != route and (report.best or report.done == 1):
            route, plan = report.best, plan_of(shop, goal, report.best)
        yield Progress(report.done, plan)


def _out_of_points(shop: Shop, goal: Goal) -> bool:
    cheapest = min(goal.price(card.booster) for card in copies_needed(shop, goal))
    return goal.budget is not None and goal.budget < cheapest


def _on_offer(shop: Shop, card: Card) -> bool:
    """Whether a pack that could hold the card is left today. Any pack can hold a common."""
    rarity = shop.catalog.rarity(card)
    return any(packs_left(shop, card.booster, kind) > 0 for kind in (RARITIES if rarity == "C" else [rarity]))

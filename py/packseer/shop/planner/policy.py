"""From the player's saved settings to a goal: which wants are still open, and what is left of the budget.

The TypedDicts are a stored format: add optional fields, and never change what one means.
"""

from typing import NotRequired, TypedDict

from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.cards.names import match_cards
from packseer.shop.history.day import Day
from packseer.shop.history.journal import check_card
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.planner.goal import COLLECTING, Goal, GoalKind, Want, check_budget
from packseer.shop.simulator import PACK_PRICE


class PlanWant(TypedDict):
    """Met once the collection holds this many copies, so a want needs no bookkeeping of its own."""

    booster: int
    position: int
    copies: int


class PlanBudget(TypedDict):
    """So many points, counted from when `sold` packs had been bought on `day`, or from a later morning."""

    points: int
    day: int
    sold: int


class PlanDocument(TypedDict):
    """The Plan tab's settings. `prices` is by booster index.

    The wish list is wanted as well as `wants`, except for the cards `left_out`. `held` has the copies owned
    when the goal `any` was set, so that only a card that comes later ends it.
    """

    wants: list[PlanWant] | None
    goal: GoalKind
    budget: PlanBudget | None
    unlocked: list[int]
    prices: list[int]
    left_out: NotRequired[list[tuple[int, int]]]
    held: NotRequired[list[PlanWant]]


def goal_for(playthrough: Playthrough, settings: PlanDocument) -> Goal | None:
    """What is left of the saved goal, or None if it is met. Raises InputError for settings out of range."""
    wants, kind = unmet_wants(playthrough.day, settings), settings["goal"]
    if kind not in COLLECTING and not wants:
        return None
    return Goal(wants, kind, points_left(playthrough, settings), settings["unlocked"], prices_in(settings))


def unmet_wants(day: Day, settings: PlanDocument) -> list[Want]:
    """The copies still to get. The goal `any` has none once one of its cards has come."""
    if settings["goal"] == "any" and arrived(day, settings):
        return []
    return [
        Want(cards_for(day.catalog, want), needed)
        for want in settings["wants"] or ()
        if (needed := want["copies"] - copies_owned(day, want)) > 0
    ]


def arrived(day: Day, settings: PlanDocument) -> list[PlanWant]:
    """The wants of which a copy has come since the goal `any` was set."""
    held = {(want["booster"], want["position"]): want["copies"] for want in settings.get("held", ())}
    return [
        want
        for want in settings["wants"] or ()
        if copies_owned(day, want) > held.get((want["booster"], want["position"]), want["copies"] - 1)
    ]


def points_left(playthrough: Playthrough, settings: PlanDocument) -> int | None:
    """The budget less the packs bought since it was set, or None if there is no budget."""
    if (budget := settings["budget"]) is None:
        return None
    bought = playthrough.day.sold[budget["sold"] if budget["day"] == playthrough.number else 0 :]
    prices = prices_in(settings)
    spent = sum(prices.get(pack.booster, PACK_PRICE) for pack in bought)
    return max(0, check_budget(budget["points"]) - spent)


def prices_in(settings: PlanDocument) -> dict[int, int]:
    return dict(enumerate(settings["prices"]))


def copies_owned(day: Day, want: PlanWant) -> int:
    """How many copies that count towards the want are known to be owned."""
    return sum(day.collection.copies.get(card, 0) for card in cards_for(day.catalog, want))


def cards_for(catalog: Catalog, want: PlanWant) -> frozenset[Card]:
    """The wanted card and its other artworks, unless one artwork was named. Raises InputError if unknown."""
    card = check_card(catalog, want["booster"], want["position"])
    name = catalog.name(card)
    alike = (
        c for c in match_cards(catalog, name) if catalog.boosters[c.booster].bare_names[c.position] == name
    )
    return frozenset([card, *alike])

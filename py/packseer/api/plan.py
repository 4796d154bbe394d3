"""Calls of the Plan tab."""

from dataclasses import dataclass

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.plan_views import AdviceView, advice_view, final_view, meanwhile
from packseer.duelists import Region
from packseer.planning import plan_for
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Rarity
from packseer.shop.known.wishes import WishesDocument
from packseer.shop.planner.goal import COLLECTING, HIGHEST_BUDGET, HIGHEST_PRICE, MOST_WANTS
from packseer.shop.planner.policy import (
    WHOLE_COLLECTION,
    PlanDocument,
    PlanWant,
    arrived,
    copies_owned,
    goal_for,
    points_left,
    with_wishes,
)
from packseer.shop.simulator import PACK_PRICE

__all__ = ["advice", "wanted"]

CONSTANTS = {
    "COLLECTING": COLLECTING,
    "HIGHEST_BUDGET": HIGHEST_BUDGET,
    "HIGHEST_PRICE": HIGHEST_PRICE,
    "MOST_WANTS": MOST_WANTS,
    "PACK_PRICE": PACK_PRICE,
    "WHOLE_COLLECTION": WHOLE_COLLECTION,
}


@dataclass(frozen=True)
class WantedView:
    """`wants` include the wish list, and `owned` has the copies held of each. See `WantList` too.

    For the goal `any`, `arrived` has the wants that ended it.
    """

    wants: list[PlanWant]
    owned: list[int]
    left_out: int
    too_many: int
    points_left: int | None
    arrived: list[PlanWant]


def wanted(journal: Journal, settings: PlanDocument, wishes: WishesDocument | None = None) -> WantedView:
    playthrough = loaded.playthrough(journal)
    settings, left_out, too_many = with_wishes(playthrough.catalog, settings, wishes)
    day, wants = playthrough.day, settings["wants"] or []
    owned = [copies_owned(day, want) for want in wants]
    return WantedView(
        wants, owned, left_out, too_many, points_left(playthrough, settings), arrived(day, settings)
    )


def advice(
    journal: Journal,
    settings: PlanDocument,
    route: list[tuple[int, Rarity]],
    effort: int,
    region: Region = "pal",
    wishes: WishesDocument | None = None,
) -> Search[AdviceView]:
    """`route` is the plan being followed."""
    playthrough = loaded.playthrough(journal)
    settings = with_wishes(playthrough.catalog, settings, wishes).settings
    if (goal := goal_for(playthrough, settings)) is None:
        yield Progress(1.0, AdviceView(None, [], None, sure=False, exact=False))
        return
    spares = settings.get("scope", WHOLE_COLLECTION)["trades"]
    following, latest = [(booster, rarity) for booster, rarity in route], None
    for report in plan_for(playthrough, goal, effort=effort, route=following, region=region, spares=spares):
        if report.done == 1:
            view = final_view(playthrough, settings, report.best)
        elif report.best is not latest:
            latest = report.best
            view = meanwhile(advice_view(playthrough.day, latest.goal, latest.advice))
        yield Progress(report.done, view)

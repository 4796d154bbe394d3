"""Calls of the Plan tab."""

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.plan_views import AdviceView, advice_view, final_view, meanwhile
from packseer.duelists import Region
from packseer.planning import plan_for
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Rarity
from packseer.shop.known.wishes import WishesDocument
from packseer.shop.planner.goal import COLLECTING, HIGHEST_BUDGET, HIGHEST_PRICE, MOST_WANTED
from packseer.shop.planner.policy import (
    WHOLE_COLLECTION,
    PlanDocument,
    goal_for,
    with_wishes,
)
from packseer.shop.simulator import PACK_PRICE

__all__ = ["advice"]

CONSTANTS = {
    "COLLECTING": COLLECTING,
    "HIGHEST_BUDGET": HIGHEST_BUDGET,
    "HIGHEST_PRICE": HIGHEST_PRICE,
    "MOST_WANTED": MOST_WANTED,
    "PACK_PRICE": PACK_PRICE,
    "WHOLE_COLLECTION": WHOLE_COLLECTION,
}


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
    settings = with_wishes(playthrough.catalog, settings, wishes)
    if (goal := goal_for(playthrough, settings)) is None:
        yield Progress(1.0, AdviceView())
        return
    spares = settings.get("scope", WHOLE_COLLECTION)["trades"]
    following, latest = [(booster, rarity) for booster, rarity in route], None
    for report in plan_for(playthrough, goal, effort=effort, route=following, region=region, spares=spares):
        if report.done == 1:
            view = final_view(playthrough.day, report.best)
        elif report.best is not latest:
            latest = report.best
            view = meanwhile(advice_view(playthrough.day, latest.goal, latest.advice))
        yield Progress(report.done, view)

"""Calls of the Plan tab."""

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.plan_views import AdviceView, advice_view, final_view, meanwhile
from packseer.building import Suggested, suggestions
from packseer.duelists import Region
from packseer.planning import plan_saved_goal
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Rarity
from packseer.shop.planner.goal import COLLECTING, HIGHEST_BUDGET, HIGHEST_PRICE, MOST_WANTED
from packseer.shop.planner.policy import (
    WHOLE_COLLECTION,
    PlanDocument,
    Wanted,
    with_wishes,
)
from packseer.shop.simulator import PACK_PRICE

__all__ = ["advice", "good_cards"]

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
    wishes: Wanted | None = None,
) -> Search[AdviceView]:
    """`route` is the plan being followed."""
    playthrough = loaded.playthrough(journal)
    settings = with_wishes(playthrough.catalog, settings, wishes)
    following, latest = [(booster, rarity) for booster, rarity in route], None
    search = plan_saved_goal(playthrough, settings, effort=effort, route=following, region=region)
    if search is None:
        yield Progress(1.0, AdviceView())
        return
    for report in search:
        if report.done == 1:
            view = final_view(playthrough.day, report.best)
        elif report.best is not latest:
            latest = report.best
            view = meanwhile(advice_view(playthrough.day, latest.goal, latest.advice))
        yield Progress(report.done, view)


def good_cards(journal: Journal, settings: PlanDocument) -> Search[list[Suggested]]:
    return suggestions(loaded.playthrough(journal), settings)

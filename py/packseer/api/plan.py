"""Calls of the Plan tab."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.plan_views import AdviceView, advice_view, finish_view, meanwhile
from packseer.duelists import Region, RemainingTrades, load_roster, remaining_trades
from packseer.errors import check_range
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Rarity
from packseer.shop.history.day import Day
from packseer.shop.planner.advice import Advice, advise
from packseer.shop.planner.certainty import ALMOST
from packseer.shop.planner.goal import (
    COLLECTING,
    HIGHEST_BUDGET,
    HIGHEST_PRICE,
    MOST_WANTS,
)
from packseer.shop.planner.policy import (
    WHOLE_COLLECTION,
    PlanDocument,
    PlanWant,
    arrived,
    copies_owned,
    goal_for,
    points_left,
    rests_on_unseen_boosters,
    with_spares,
)
from packseer.shop.planner.questions import questions_for
from packseer.shop.planner.solve import HIGHEST_EFFORT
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
    """`owned` has the copies held of each want. For the goal `any`, `arrived` has the wants that ended it."""

    owned: list[int]
    points_left: int | None
    arrived: Sequence[PlanWant] = ()


def wanted(journal: Journal, settings: PlanDocument) -> WantedView:
    playthrough = loaded.playthrough(journal)
    day = playthrough.day
    owned = [copies_owned(day, want) for want in settings["wants"] or ()]
    return WantedView(owned, points_left(playthrough, settings), tuple(arrived(day, settings)))


def advice(
    journal: Journal,
    settings: PlanDocument,
    route: list[tuple[int, Rarity]],
    effort: int,
    region: Region = "pal",
) -> Search[AdviceView]:
    """`route` is the plan being followed."""
    check_range("The effort", effort, 1, HIGHEST_EFFORT)
    playthrough = loaded.playthrough(journal)
    day, latest = playthrough.day, Advice()
    if (goal := goal_for(playthrough, settings)) is None:
        yield Progress(1.0, AdviceView(None, [], None, sure=False, exact=False))
        return
    trades = _trades(day, region) if goal.whole_collection else None
    if trades and settings.get("scope", WHOLE_COLLECTION)["trades"]:
        goal = with_spares(goal, trades.spares, day.collection.copies)
    view = brief = advice_view(day, goal, latest)
    for report in advise(day, goal, effort=effort, route=[(booster, rarity) for booster, rarity in route]):
        if report.best is not latest:
            latest, view = report.best, advice_view(day, goal, report.best)
            brief = meanwhile(view)
        yield Progress(min(report.done, ALMOST), brief)
    boosters = [step.booster for step in ([view.probe] if view.probe else view.steps)]
    yield Progress(
        1.0,
        replace(
            view,
            questions=questions_for(playthrough, goal, latest),
            ask_on_sale=rests_on_unseen_boosters(playthrough, settings, goal, boosters),
            finish=finish_view(day, goal, latest, trades) if goal.kind == "complete" else None,
        ),
    )


def _trades(day: Day, region: Region) -> RemainingTrades | None:
    if day.catalog.practice or (roster := load_roster()) is None:
        return None
    traded = {name: copies for name, (copies, _) in day.collection.traded.items()}
    return remaining_trades(roster, day.catalog, day.collection.copies, traded, region)

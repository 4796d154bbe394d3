"""Calls that search frames: windows for one pack, and routes for a whole goal."""

from dataclasses import dataclass

from packseer import timing
from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.search import Progress, Search
from packseer.shop.assist.questions import Question, about_shelf
from packseer.shop.history.day import Day
from packseer.shop.planner.policy import PlanDocument
from packseer.shop.planner.routes import Route
from packseer.shop.simulator import SEEDS, VisitKind
from packseer.timer.attempts import TimerAnchor, TimerAttempt
from packseer.timer.windows import (
    SHORTEST_WAIT,
    Offers,
    Origin,
    doubtful_shelves,
    is_sure,
    offers,
    route_goal,
    routes_on,
    starting_point,
)

__all__ = ["routes", "search"]

CONSTANTS = {"SOONEST_FRAME": timing.to_frames(SHORTEST_WAIT)}


@dataclass(frozen=True)
class RouteView:
    """`wait` is from power-on, in ms."""

    route: Route
    seed: int
    wait: int
    sure: bool


@dataclass(frozen=True)
class RoutesView:
    """The answer to `question` could change the first route."""

    visit: VisitKind
    routes: list[RouteView]
    proved: bool
    reason: str
    question: Question | None


def search(
    journal: Journal,
    settings: PlanDocument,
    origin: Origin,
    seconds: int,
    attempts: list[TimerAttempt],
    anchor: TimerAnchor | None,
    now: float,
) -> Search[Offers]:
    return offers(loaded.playthrough(journal), origin, settings, seconds, attempts, anchor, now)


def routes(
    journal: Journal, settings: PlanDocument, origin: Origin, first: int, last: int
) -> Search[RoutesView]:
    playthrough = loaded.playthrough(journal)
    day, visit = starting_point(playthrough, origin)
    goal = route_goal(playthrough, origin, settings)
    if goal is None:
        yield Progress(1.0, RoutesView(visit, [], True, "You have every card on this list.", None))
        return
    latest = None
    for report in routes_on(day, goal, visit, first=first, last=last):
        if report.best is not latest:
            latest = report.best
            views = [
                RouteView(r, r.frame % SEEDS, timing.to_ms(r.frame), is_sure(day, visit, r))
                for r in latest.routes
            ]
            view = RoutesView(visit, views, latest.proved, latest.reason, _question(day, latest.routes))
        yield Progress(report.done, view)


def _question(day: Day, found: tuple[Route, ...]) -> Question | None:
    return next((about_shelf(day, *key) for route in found[:1] for key in doubtful_shelves(day, route)), None)

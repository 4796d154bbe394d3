"""Calls that search frames: windows for one pack, and routes for a whole goal."""

from dataclasses import dataclass

from packseer import planning, timing
from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.messages import Message
from packseer.planning import SHORTEST_WAIT, Offers
from packseer.search import Progress, Search
from packseer.shop.assist.questions import Question
from packseer.shop.history.journal import Entry
from packseer.shop.planner import timed
from packseer.shop.planner.policy import PlanDocument, Wanted, with_wishes
from packseer.shop.planner.routes import Route
from packseer.shop.planner.timed import Origin
from packseer.shop.simulator import SEEDS, VisitKind
from packseer.timer.attempts import TimerAnchor, TimerAttempt

__all__ = ["routes", "search", "went_up"]

CONSTANTS = {"SOONEST_FRAME": timing.to_frames(SHORTEST_WAIT)}


@dataclass(frozen=True)
class RouteView:
    """`wait` is from power-on, in ms. It is sure unless it has a `caveat`."""

    route: Route
    seed: int
    wait: int
    caveat: Message


@dataclass(frozen=True)
class RoutesView:
    """The answer to `question` could change the first route."""

    visit: VisitKind
    routes: list[RouteView]
    proved: bool
    reason: Message
    question: Question | None


def search(
    journal: Journal,
    settings: PlanDocument,
    origin: Origin,
    seconds: int,
    attempts: list[TimerAttempt],
    anchor: TimerAnchor | None,
    now: float,
    wishes: Wanted | None = None,
) -> Search[Offers]:
    playthrough = loaded.playthrough(journal)
    settings = with_wishes(playthrough.catalog, settings, wishes)
    return planning.offers(playthrough, origin, settings, seconds, attempts, anchor, now)


def routes(
    journal: Journal,
    settings: PlanDocument,
    origin: Origin,
    first: int,
    last: int,
    wishes: Wanted | None = None,
) -> Search[RoutesView]:
    playthrough = loaded.playthrough(journal)
    settings = with_wishes(playthrough.catalog, settings, wishes)
    visit, found = planning.routes_for(playthrough, origin, settings, first, last)
    for report in found:
        best = report.best
        views = [
            RouteView(r.route, r.route.frame % SEEDS, timing.to_ms(r.route.frame), r.caveat)
            for r in best.routes
        ]
        yield Progress(report.done, RoutesView(visit, views, best.proved, best.reason, best.question))


def went_up(journal: Journal, origin: Origin, frame: int) -> list[Entry]:
    return timed.went_up(loaded.playthrough(journal), origin, frame)

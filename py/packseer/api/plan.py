"""Calls of the Plan tab."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal

from packseer import timing
from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.plan_views import AdviceView, advice_view, finish_view, meanwhile
from packseer.api.timer import TimerAnchor, TimerAttempt, learned
from packseer.duelists import Region, RemainingTrades, load_roster, remaining_trades
from packseer.errors import check_range
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Card, Rarity
from packseer.shop.history.day import Day, morning
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.planner.advice import Advice, advise
from packseer.shop.planner.belief import in_doubt, likeliest_shop
from packseer.shop.planner.certainty import ALMOST
from packseer.shop.planner.frames import Window, frame_windows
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
    unmet_wants,
    with_spares,
)
from packseer.shop.planner.questions import questions_for
from packseer.shop.planner.solve import HIGHEST_EFFORT
from packseer.shop.simulator import PACK_PRICE, VisitKind

__all__ = ["advice", "wanted", "windows"]

CONSTANTS = {
    "COLLECTING": COLLECTING,
    "HIGHEST_BUDGET": HIGHEST_BUDGET,
    "HIGHEST_PRICE": HIGHEST_PRICE,
    "MOST_WANTS": MOST_WANTS,
    "PACK_PRICE": PACK_PRICE,
    "WHOLE_COLLECTION": WHOLE_COLLECTION,
}

# Where a timed visit starts from: saving and restarting, the last save, the running DS, or a new day.
WindowOrigin = Literal["now", "save", "running", "tomorrow"]

_SHORTEST_WAIT = 20_000  # Assumed: enough to load a save, or to set the timer, and reach the counter.
_LONGEST_WAIT = 1_200  # Seconds: past one wrap of the counter.
_WIDE_ENOUGH = 120  # Frames. A guarantee can make a window endless, and its middle a long way off.
_WINDOWS_RANKED, _WINDOWS_SHOWN = 20, 6


@dataclass(frozen=True)
class WantedView:
    """`owned` has the copies held of each want. For the goal `any`, `arrived` has the wants that ended it."""

    owned: list[int]
    points_left: int | None
    arrived: Sequence[PlanWant] = ()


@dataclass(frozen=True)
class WindowView:
    """`supposed` means that a guarantee, which may be on, could change the card."""

    window: Window
    card: Card
    wait: int
    supposed: bool


@dataclass(frozen=True)
class WindowsView:
    visit: VisitKind
    spread: float
    windows: list[WindowView]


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


def windows(
    journal: Journal,
    settings: PlanDocument,
    origin: WindowOrigin,
    seconds: int,
    attempts: list[TimerAttempt],
    anchor: TimerAnchor | None,
    now: float,
) -> Search[WindowsView]:
    """The likeliest windows within so many seconds of power-on, or of `now` on a running DS."""
    day = _day_from(loaded.playthrough(journal), origin)
    running = anchor if origin == "running" else None
    visit: VisitKind = "later" if (day.visited if running else day.sold) else "first"
    spread = learned(attempts, "running" if running else "shop").spread
    zero = (running["seed"] + timing.to_frames(now - running["at"])) % timing.COUNTER_WRAP if running else 0
    first = zero + timing.to_frames(_SHORTEST_WAIT)
    last = zero + timing.to_frames(1000 * check_range("The wait", seconds, 30, _LONGEST_WAIT))
    cards = [
        c for want in unmet_wants(day, settings) for c in want.cards if c.booster in settings["unlocked"]
    ]

    def view(window: Window) -> WindowView:
        card = Card(window.booster, window.position)
        rarity = day.catalog.rarity(card)
        window = replace(window, length=min(window.length, _WIDE_ENOUGH))
        if window.rarity:
            window = replace(window, slot=next(iter(day.free_slots(window.booster, window.rarity)), None))
        supposed = rarity != "C" and in_doubt(day.collection.shelf(card.booster, rarity))
        return WindowView(window, card, timing.to_ms(window.start - zero), supposed)

    shop, shown = likeliest_shop(day), WindowsView(visit, spread, [])
    search = frame_windows(
        shop, loaded.lookup(), cards, visit, first=first, last=last, limit=_WINDOWS_RANKED, spread=spread
    )
    for report in search:
        if report.done == 1:
            shown = replace(shown, windows=[view(window) for window in report.best[:_WINDOWS_SHOWN]])
        yield Progress(report.done, shown)


def _day_from(playthrough: Playthrough, origin: WindowOrigin) -> Day:
    if origin == "tomorrow":
        return morning(playthrough.day.collection, playthrough.lookup)
    if origin == "save":
        playthrough = copy(playthrough)
        playthrough.events = list(playthrough.events)
        playthrough.add({"kind": "reset"})
    return playthrough.day

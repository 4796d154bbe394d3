"""Calls of the Plan tab."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal

from packseer import timing
from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.timer import TimerAnchor, TimerAttempt, learned
from packseer.errors import check_range
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Card, Rarity
from packseer.shop.history.day import Day, morning
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import Ownership
from packseer.shop.planner.advice import Advice, advise
from packseer.shop.planner.belief import in_doubt, likeliest_shop
from packseer.shop.planner.frames import Window, frame_windows
from packseer.shop.planner.goal import REMEDIES, Goal, PlanStatus, Remedy
from packseer.shop.planner.policy import PlanDocument, copies_owned, goal_for, points_left, unmet_wants
from packseer.shop.planner.probe import Probe
from packseer.shop.planner.solve import HIGHEST_EFFORT
from packseer.shop.simulator import PACK_PRICE, VisitKind

__all__ = ["advice", "wanted", "windows"]

CONSTANTS = {"PACK_PRICE": PACK_PRICE}

# Where a timed visit starts from: saving and restarting, the last save, the running DS, or a new day.
WindowOrigin = Literal["now", "save", "running", "tomorrow"]

_SHORTEST_WAIT = 20_000  # Assumed: enough to load a save, or to set the timer, and reach the counter.
_LONGEST_WAIT = 1_200  # Seconds: past one wrap of the counter.
_WIDE_ENOUGH = 120  # Frames. A guarantee can make a window endless, and its middle a long way off.
_WINDOWS_RANKED, _WINDOWS_SHOWN = 20, 6


@dataclass(frozen=True)
class WantedView:
    """`owned` has the copies held of each want."""

    owned: list[int]
    points_left: int | None


@dataclass(frozen=True)
class PlanStepView:
    """`cost` is the running cost, and `chance` is 1 only for a certainty."""

    booster: int
    slot: int | None
    rarity: Rarity
    cards: tuple[int, ...]
    ownership: list[Ownership]
    wanted: list[bool]
    cost: int
    chance: float


@dataclass(frozen=True)
class AdviceView:
    """`status` is null when there is no plan: only a `probe`, or nothing yet."""

    status: PlanStatus | None
    steps: list[PlanStepView]
    probe: Probe | None
    sure: bool
    exact: bool
    new_cards: int = 0
    lower_bound: int | None = None
    most_new_bound: int | None = None
    reason: str = ""
    instead: Sequence[tuple[Remedy, str]] = ()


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
    owned = [copies_owned(playthrough.day, want) for want in settings["wants"] or ()]
    return WantedView(owned, points_left(playthrough, settings))


def advice(
    journal: Journal, settings: PlanDocument, route: list[tuple[int, Rarity]], effort: int
) -> Search[AdviceView]:
    playthrough = loaded.playthrough(journal)
    day = playthrough.day
    if (goal := goal_for(playthrough, settings)) is None:
        yield Progress(1.0, AdviceView(None, [], None, sure=False, exact=False))
        return
    latest, view = Advice(), _view(day, goal, Advice())
    for report in advise(day, goal, effort=check_range("The effort", effort, 1, HIGHEST_EFFORT), route=route):
        if report.best is not latest:
            latest, view = report.best, _view(day, goal, report.best)
        yield Progress(report.done, view)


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


def _view(day: Day, goal: Goal, found: Advice) -> AdviceView:
    if (plan := found.plan) is None:
        return AdviceView(None, [], found.probe, sure=False, exact=False)
    steps, cost, seen, prizes = [], 0, set[Card](), goal.cards
    for pack, chance in zip(plan.steps, found.chances, strict=True):
        cards = [Card(pack.booster, position) for position in pack.cards]
        ownership: list[Ownership] = ["owned" if c in seen else day.collection.ownership(c) for c in cards]
        seen.update(cards)
        cost += goal.price(pack.booster)
        marks = [card in prizes for card in cards]
        steps.append(
            PlanStepView(pack.booster, pack.slot, pack.rarity, pack.cards, ownership, marks, cost, chance)
        )
    return AdviceView(
        plan.status,
        steps,
        None,
        found.sure,
        found.exact,
        plan.new_cards,
        plan.lower_bound,
        plan.most_new_bound,
        plan.reason,
        [(remedy, REMEDIES[remedy]) for remedy in plan.instead],
    )

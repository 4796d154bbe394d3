"""Which windows and routes to offer a player, given what their journal knows."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from packseer import timing
from packseer.errors import InputError, check_range
from packseer.search import Progress, Search
from packseer.shop.assist.questions import Question, about_shelf
from packseer.shop.cards.catalog import Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.draws import draw_commons, fifths
from packseer.shop.known.steps import COMMONS
from packseer.shop.planner.belief import likeliest_shop
from packseer.shop.planner.frames import Window, frame_windows
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.policy import PlanDocument, goal_for, unmet_wants
from packseer.shop.planner.routes import USUAL_ROUTES, Route, Routes, find_routes
from packseer.shop.simulator import GUARANTEE_AT, SEEDS, VisitKind
from packseer.timer.attempts import TimerAnchor, TimerAttempt, aim_of

# Where a timed visit starts from: saving and restarting, the last save, the running DS, or a new day.
Origin = Literal["now", "save", "running", "tomorrow"]
Prospect = Literal["sure", "unsure", "no"]

SHORTEST_WAIT = 20_000  # Assumed: enough to load a save, or to set the timer, and reach the counter.
_LONGEST_WAIT = 1_200  # Seconds: past one wrap of the counter.
_WIDE_ENOUGH = 120  # Frames. A guarantee can make a window endless, and its middle a long way off.
_WINDOWS_RANKED, _WINDOWS_OFFERED = 20, 6


@dataclass(frozen=True)
class Offer:
    """A window, and the `wait` for it in ms. `cards` are the positions wanted from its booster.

    `supposed` means that a guarantee, which may be on, could change the card.
    """

    window: Window
    cards: list[int]
    wait: int
    supposed: bool


@dataclass(frozen=True)
class Offers:
    """The answer to `question` could change these windows."""

    visit: VisitKind
    spread: float
    windows: list[Offer]
    question: Question | None = None


def starting_point(playthrough: Playthrough, origin: Origin) -> tuple[Day, VisitKind]:
    """The day as a timed visit would find it, and which kind of visit that would be."""
    day = _resumed(playthrough, origin).day
    return day, day.next_visit(restart=origin != "running")


def route_goal(playthrough: Playthrough, origin: Origin, settings: PlanDocument) -> Goal | None:
    """The wanted cards still to get from that origin, whatever goal the Plan tab has. None if none are."""
    if settings["goal"] != "any":
        settings = {**settings, "goal": "all"}
    return goal_for(_resumed(playthrough, origin), settings)


def windows_on(
    day: Day,
    cards: Collection[Card],
    visit: VisitKind,
    *,
    first: int,
    last: int,
    limit: int,
    spread: float | None,
) -> Search[list[Window]]:
    """`frame_windows` for a recorded day. A later visit's windows name a slot where it is known."""
    shop, lookup = likeliest_shop(day), day.boxes.lookup
    for report in frame_windows(
        shop, lookup, cards, visit, first=first, last=last, limit=limit, spread=spread
    ):
        yield report if report.done < 1 else Progress(1.0, [_placed(day, window) for window in report.best])


def offers(
    playthrough: Playthrough,
    origin: Origin,
    settings: PlanDocument,
    seconds: int,
    attempts: list[TimerAttempt],
    anchor: TimerAnchor | None,
    now: float,
) -> Search[Offers]:
    """The likeliest windows within so many seconds of power-on, or of `now` on a running DS.

    A window that was hit and gave another card is left out, unless the card has since become certain.
    """
    day, visit = starting_point(playthrough, origin)
    cards = [
        c for want in unmet_wants(day, settings) for c in want.cards if c.booster in settings["unlocked"]
    ]
    zero = 0
    if origin == "running":
        if anchor is None:
            raise InputError("The DS's counter is no longer known. Restart it, or mark a visit in the Timer.")
        zero = (anchor["seed"] + timing.to_frames(now - anchor["at"])) % SEEDS
    first = zero + timing.to_frames(SHORTEST_WAIT)
    last = zero + timing.to_frames(1000 * check_range("The wait", seconds, 30, _LONGEST_WAIT))
    spread = aim_of(attempts, "running" if origin == "running" else "shop").spread
    for report in windows_on(day, cards, visit, first=first, last=last, limit=_WINDOWS_RANKED, spread=spread):
        yield Progress(min(report.done, 0.99), Offers(visit, spread, []))
    kept = []
    for found in report.best:
        window = replace(found, length=min(found.length, _WIDE_ENOUGH))
        wanted = sorted(card.position for card in cards if card.booster == window.booster)
        if (hope := prospect(day, visit, window, wanted, attempts)) != "no":
            kept.append(Offer(window, wanted, timing.to_ms(window.start - zero), hope == "unsure"))
    del kept[_WINDOWS_OFFERED:]
    questions = (question_about(day, visit, offer.window) for offer in kept if offer.supposed)
    yield Progress(1.0, Offers(visit, spread, kept, next(questions, None)))


def prospect(
    day: Day, visit: VisitKind, window: Window, wanted: Collection[int], attempts: Sequence[TimerAttempt]
) -> Prospect:
    """Whether the pack at the window's middle holds a wanted position, however the guarantee stands."""
    booster, rarity = day.catalog.boosters[window.booster], _rarity_bought(day, visit, window)
    commons: list[int] = []
    state = draw_commons(booster, day.boxes.lookup.start(_seed(window), visit), COMMONS, commons)
    shelf = None if rarity == "C" else day.collection.shelf(window.booster, rarity)
    ways = {
        any(position in wanted for position in (*commons, fifth.card))
        for fifth in fifths(booster, state, rarity, commons, shelf)
    }
    if len(ways) == 1:
        return "sure" if True in ways else "no"
    return "no" if any(_refutes(attempt, visit, window) for attempt in attempts) else "unsure"


def question_about(day: Day, visit: VisitKind, window: Window) -> Question | None:
    """What to ask about the guarantee that acts on this window's pack."""
    return about_shelf(day, window.booster, _rarity_bought(day, visit, window))


def _rarity_bought(day: Day, visit: VisitKind, window: Window) -> Rarity:
    """The kind of pack that is taken at the window's middle."""
    if visit == "first" and window.slot:
        return day.boxes.lookup.box(_seed(window), window.booster)[window.slot - 1]
    return window.rarity or day.catalog.rarity(Card(window.booster, window.position))


def routes_on(
    day: Day,
    goal: Goal,
    visit: VisitKind,
    *,
    first: int,
    last: int,
    limit: int = USUAL_ROUTES,
    effort: int = 1,
) -> Search[Routes]:
    """`find_routes` for a recorded day. A later visit's steps name their slots where those are known."""
    shop, lookup = likeliest_shop(day), day.boxes.lookup
    found = placed = Routes()
    for report in find_routes(shop, lookup, goal, visit, first=first, last=last, limit=limit, effort=effort):
        if report.best != found:
            found = report.best
            placed = replace(found, routes=tuple(_with_slots(day, route) for route in found.routes))
        yield Progress(report.done, placed)


def doubtful_shelves(day: Day, route: Route) -> list[tuple[int, Rarity]]:
    """The boosters and rarities whose guarantee is not known, and could change a pack of the route."""
    doubtful: list[tuple[int, Rarity]] = []
    for (booster, rarity), packs in Counter((step.booster, step.rarity) for step in route.steps).items():
        if rarity == "C":
            continue
        shelf = day.collection.shelf(booster, rarity)
        could_pick = (shelf.missing or shelf.unknown) and max(shelf.counts) + packs > GUARANTEE_AT
        if could_pick and (shelf.unknown or len(shelf.counts) > 1):
            doubtful.append((booster, rarity))
    return doubtful


def is_sure(day: Day, visit: VisitKind, route: Route) -> bool:
    """Whether the route holds whatever the journal does not know."""
    maybe_sold = visit == "later" and any(
        step.slot in day.doubtful_slots(step.booster) for step in route.steps
    )
    return not (day.unexplained or maybe_sold or doubtful_shelves(day, route))


def _resumed(playthrough: Playthrough, origin: Origin) -> Playthrough:
    match origin:
        case "now" | "running":
            return playthrough
        case "save":
            return playthrough.plus({"kind": "reset"})
        case "tomorrow":
            return playthrough.plus({"kind": "day"})
        case _:
            assert_never(origin)


def _seed(window: Window) -> int:
    return int(timing.middle(window.start, window.length)) % SEEDS


def _refutes(attempt: TimerAttempt, visit: VisitKind, window: Window) -> bool:
    target = attempt["run"]["target"]
    alike = (target.get("booster"), target.get("visit", visit)) == (window.booster, visit)
    inside = (attempt["hit"] - window.start) % SEEDS < window.length
    return attempt.get("failed", False) and alike and inside and window.position in target.get("cards", ())


def _placed(day: Day, window: Window) -> Window:
    if window.rarity is None:
        return window
    return replace(window, slot=next(iter(day.free_slots(window.booster, window.rarity)), None))


def _with_slots(day: Day, route: Route) -> Route:
    piles = {(step.booster, step.rarity) for step in route.steps if step.slot is None}
    free = {pile: iter(day.free_slots(*pile)) for pile in piles}
    steps = (s if s.slot else replace(s, slot=next(free[s.booster, s.rarity], None)) for s in route.steps)
    return replace(route, steps=tuple(steps))

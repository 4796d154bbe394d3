"""Windows and routes for a recorded day: where a timed visit starts from, and how far each can be trusted."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from packseer.messages import NOTHING, Message, both
from packseer.search import Progress, Search
from packseer.shop.assist.judge import ALMOST, Judgement, judge
from packseer.shop.assist.questions import Question, about_shelf
from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day
from packseer.shop.history.journal import Entry, VisitEntry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.history.reading import read_day
from packseer.shop.known.steps import Visit
from packseer.shop.planner.belief import likeliest_shop, with_slots
from packseer.shop.planner.frames import Window, frame_windows
from packseer.shop.planner.goal import Goal, on_sale
from packseer.shop.planner.routes import USUAL_ROUTES, Route, Routes, find_routes
from packseer.shop.simulator import SEEDS, Pack, VisitKind
from packseer.timing import middle

# Where a timed visit starts from: saving and restarting, the last save, the running DS, or a new day.
Origin = Literal["now", "save", "running", "tomorrow"]

WIDE_ENOUGH = 120  # Frames. A guarantee can make a window endless, and its middle a long way off.


@dataclass(frozen=True)
class JudgedWindow:
    """`odds` are those of a wanted card once the window is hit. The window's own chance includes them."""

    window: Window
    odds: float
    caveat: Message
    question: Question | None


@dataclass(frozen=True)
class JudgedRoute:
    route: Route
    caveat: Message


@dataclass(frozen=True)
class JudgedRoutes:
    """As `Routes`, but `proved` whatever the unknowns are. The answer to `question` could change them."""

    routes: tuple[JudgedRoute, ...] = ()
    proved: bool = False
    reason: Message = NOTHING
    question: Question | None = None


def setting_out(origin: Origin) -> list[Entry]:
    """What the player does in the game before a timed visit."""
    match origin:
        case "now":
            return [{"kind": "save"}, {"kind": "reset"}]
        case "save":
            return [{"kind": "reset"}]
        case "running":
            return []
        case "tomorrow":
            return [{"kind": "day"}, {"kind": "save"}]
        case _:
            assert_never(origin)


def resumed(playthrough: Playthrough, origin: Origin) -> Playthrough:
    """The playthrough as a timed visit would find it."""
    return playthrough.plus(*setting_out(origin))


def went_up(playthrough: Playthrough, origin: Origin, frame: int) -> list[Entry]:
    """The entries for following a route: setting out, and going up on its frame. The first pack checks it."""
    there = resumed(playthrough, origin)
    typed = (frame - there.day.frame_offset) % SEEDS
    return [*setting_out(origin), VisitEntry(kind="visit", visit=there.next_claim, frame=typed)]


def windows_on(
    day: Day,
    cards: Collection[Card],
    visit: VisitKind,
    *,
    first: int,
    last: int,
    limit: int,
    spread: float | None,
) -> Search[list[JudgedWindow]]:
    """`frame_windows` for a recorded day. A later visit's windows name a slot where it is known."""
    shop, lookup = likeliest_shop(day), day.boxes.lookup
    for report in frame_windows(
        shop, lookup, cards, visit, first=first, last=last, limit=limit, spread=spread
    ):
        yield Progress(min(report.done, ALMOST), [])
    judged = []
    for window in report.best:
        if window.rarity:
            window = replace(window, slot=next(iter(day.free_slots(window.booster, window.rarity)), None))
        judged.append(judge_window(day, visit, window, cards))
    if spread is not None:
        judged.sort(key=lambda each: (-(each.window.chance or 0), each.window.start))
    yield Progress(1.0, judged)


def judge_window(day: Day, visit: VisitKind, window: Window, wanted: Collection[Card]) -> JudgedWindow:
    frames = range(window.start, window.start + min(window.length, WIDE_ENOUGH))
    judged = _on_frame(day, visit, window, wanted, int(middle(window.start, len(frames))))
    if judged.sure and judged.guarantees:
        # A guarantee may agree with chance on one frame, and not on the next.
        others = (_on_frame(day, visit, window, wanted, frame) for frame in frames)
        judged = next((other for other in others if not other.sure), judged)
    odds = judged.chances[0]
    chance = window.chance and round(window.chance * odds, 2)
    question = None if judged.sure else _question(day, judged)
    return JudgedWindow(replace(window, chance=chance), odds, judged.caveat, question)


def routes_on(
    day: Day,
    goal: Goal,
    visit: VisitKind,
    *,
    first: int,
    last: int,
    limit: int = USUAL_ROUTES,
    effort: int = 1,
) -> Search[JudgedRoutes]:
    """`find_routes` for a recorded day. A later visit's steps name their slots where those are known."""
    shop, lookup = likeliest_shop(day), day.boxes.lookup
    rivals = judge(read_day(day, [Visit(visit)]), wanted=goal.cards, rivals=goal.unlocked)
    found, best = Routes(), JudgedRoutes()
    for report in find_routes(shop, lookup, goal, visit, first=first, last=last, limit=limit, effort=effort):
        if report.best != found:
            found, best = report.best, _judge_routes(day, goal, visit, report.best, rivals)
        yield Progress(report.done, best)


def _judge_routes(day: Day, goal: Goal, visit: VisitKind, found: Routes, rivals: Judgement) -> JudgedRoutes:
    routes, question = [], None
    for route in found.routes:
        there = _arrived(day, visit, route.frame)
        steps = with_slots(there, route.steps)
        judged = judge(there, steps, goal.cards)
        routes.append(JudgedRoute(replace(route, steps=steps), judged.caveat))
        if len(routes) == 1 and not judged.sure:
            question = _question(day, judged)
    # A locked booster stays locked, whatever is not known.
    locked = not all(on_sale(goal, want) for want in goal.needs)
    if locked or rivals.proved or not found.proved:
        proved = found.proved and not any(route.caveat for route in routes[:1])
        return JudgedRoutes(tuple(routes), proved, found.reason, question)
    question = question or (None if routes else _question(day, rivals))
    return JudgedRoutes(tuple(routes), False, both(found.reason, rivals.hidden), question)


def _on_frame(day: Day, visit: VisitKind, window: Window, wanted: Collection[Card], frame: int) -> Judgement:
    there, rarity = _arrived(day, visit, frame), window.rarity
    known = there.boxes.odds(window.booster)[window.slot - 1] if window.slot else {}
    # Where the slot's pack is not known, the claim is about taking the right kind.
    slot = window.slot if len(known) == 1 else None
    rarity = (
        next(iter(known)) if slot else rarity or day.catalog.rarity(Card(window.booster, window.position))
    )
    return judge(there, [Pack(window.booster, slot, rarity, ())], wanted)


def _arrived(day: Day, visit: VisitKind, frame: int) -> Day:
    return read_day(day, [Visit(visit, seed=frame % SEEDS)])


def _question(day: Day, judged: Judgement) -> Question | None:
    return next(filter(None, (about_shelf(day, *key) for key in judged.guarantees)), None)

"""The use cases that join the planner to the duelists and the timer. The app and the CLI both call them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from packseer import timing
from packseer.duelists import Region, RemainingTrades, load_roster, remaining_trades
from packseer.errors import InputError, check_range
from packseer.messages import say
from packseer.search import Progress, Search
from packseer.shop.assist.judge import ALMOST
from packseer.shop.assist.questions import Question
from packseer.shop.cards.catalog import Catalog, Rarity
from packseer.shop.history.day import Day
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import Collection, fresh_save
from packseer.shop.known.collection_file import CollectionFile
from packseer.shop.known.steps import Answer, Visit, observe
from packseer.shop.known.transfer import as_answer
from packseer.shop.planner.advice import Advice, advise
from packseer.shop.planner.belief import likeliest_shop
from packseer.shop.planner.complete.outlook import Outlook, outlook
from packseer.shop.planner.frames import Window
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.policy import (
    WHOLE_COLLECTION,
    PlanDocument,
    goal_for,
    paced,
    unmet_wants,
    with_spares,
)
from packseer.shop.planner.questions import PlanQuestion, questions_for
from packseer.shop.planner.replay import Purchase, replay
from packseer.shop.planner.solve import HIGHEST_EFFORT
from packseer.shop.planner.timed import WIDE_ENOUGH, JudgedRoutes, Origin, resumed, routes_on, windows_on
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import SEEDS, Shop, VisitKind
from packseer.timer.attempts import TimerAnchor, TimerAttempt, aim_of, refutes

SHORTEST_WAIT = 20_000  # Assumed: enough to load a save, or to set the timer, and reach the counter.
_SHORT_LIST = 12  # Copies. A longer list seldom fits in a visit, and is cheaper over days even then.
_LONGEST_WAIT = 1_200  # Seconds: past one wrap of the counter.
_WINDOWS_RANKED, _WINDOWS_OFFERED = 20, 6


@dataclass(frozen=True)
class Planned:
    """All that is found for a goal. `shop` is where the plan starts, and `goal` includes any spares.

    `trades` are for the whole collection. `questions` and any `outlook` come at the end.
    """

    shop: Shop
    goal: Goal
    advice: Advice
    trades: RemainingTrades | None = None
    questions: Sequence[PlanQuestion] = ()
    outlook: Outlook | None = None


@dataclass(frozen=True)
class Offer:
    """A window, and the `wait` for it in ms. `cards` are the positions wanted from its booster."""

    window: Window
    cards: list[int]
    wait: int
    sure: bool


@dataclass(frozen=True)
class Offers:
    """The answer to `question` could change these windows."""

    visit: VisitKind
    spread: float
    windows: list[Offer]
    question: Question | None = None


def plan_for(
    playthrough: Playthrough,
    goal: Goal,
    *,
    effort: int = 1,
    route: Sequence[tuple[int, Rarity]] = (),
    region: Region = "pal",
    spares: bool = False,
    by_rarity: bool = False,
) -> Search[Planned]:
    """With `spares`, finishing the collection also buys the copies that trades need. See `advise` too."""
    check_range("effort", effort, 1, HIGHEST_EFFORT)
    day = playthrough.day
    trades = _trades(day, region) if goal.whole_collection else None
    if trades and spares:
        goal = with_spares(goal, trades.spares, day.collection.copies)
    planned = Planned(likeliest_shop(day, next(iter(day.threads), None)), goal, Advice(), trades)
    for report in advise(day, goal, effort=effort, route=route, by_rarity=by_rarity):
        if report.best is not planned.advice:
            planned = replace(planned, advice=report.best)
        yield Progress(min(report.done, ALMOST), planned)
    steps = planned.advice.plan.steps if planned.advice.plan else ()
    job = outlook(planned.shop, goal, steps) if goal.takes_days else None
    yield Progress(
        1.0, replace(planned, questions=questions_for(playthrough, goal, planned.advice), outlook=job)
    )


def plan_saved_goal(
    playthrough: Playthrough,
    settings: PlanDocument,
    *,
    effort: int = 1,
    route: Sequence[tuple[int, Rarity]] = (),
    region: Region = "pal",
) -> Search[Planned] | None:
    """The app's plan, or None if nothing is left to buy. Wanted cards get more days if they need them."""
    if (goal := goal_for(playthrough, settings)) is None:
        return None
    spares = settings.get("scope", WHOLE_COLLECTION)["trades"]
    search = partial(plan_for, playthrough, effort=effort, route=route, region=region, spares=spares)
    if goal.kind != "all":
        return search(goal)
    longer = paced(replace(goal, kind="over-days", wants=unmet_wants(playthrough.day, settings)), settings)
    # Before a visit's first pack, only the search over days can say which pack to open.
    if sum(want.copies for want in longer.wants) > _SHORT_LIST or playthrough.day.status in (
        "away",
        "waiting",
    ):
        return search(longer)
    return _or_else(search(goal), search(longer))


def _or_else(today: Search[Planned], longer: Search[Planned]) -> Search[Planned]:
    for report in today:
        yield Progress(min(report.done, ALMOST), report.best)
    answer = report.best
    if (refusal := answer.advice.plan) and refusal.cost is None:
        for report in longer:
            yield Progress(min(report.done, ALMOST), report.best)
        # With nothing worth buying now, another visit today beats waiting for tomorrow.
        plan = report.best.advice.plan
        if not (plan and not plan.steps and "return" in refusal.instead and "budget" not in refusal.instead):
            answer = report.best
    yield Progress(1.0, answer)


def journal_of(catalog: Catalog, lookup: Lookup, owned: CollectionFile | None) -> Playthrough:
    """The small journal of a player who gives only their whole collection. With none, the save is new."""
    return Playthrough.of(catalog, lookup, [_owning(catalog, owned)])


def journal_at(
    catalog: Catalog,
    lookup: Lookup,
    owned: CollectionFile | None,
    seed: int,
    visit: VisitKind,
    bought: Iterable[Purchase],
) -> Playthrough:
    """The same for a player who went up on a known seed, and has `bought` some packs without naming cards.

    Raises InputError for a seed out of range, or a pack that is not there to buy.
    """
    packs = replay(Shop(catalog).visit(seed, visit), bought)
    seen = (observe(catalog.boosters[pack.booster], slot=pack.slot, rarity=pack.rarity) for pack in packs)
    return Playthrough.of(catalog, lookup, [_owning(catalog, owned), Visit(visit, seed), *seen])


def routes_for(
    playthrough: Playthrough, origin: Origin, settings: PlanDocument, first: int, last: int
) -> tuple[VisitKind, Search[JudgedRoutes]]:
    """The kind of visit, and routes to the wanted cards from that origin, whatever goal the Plan tab has."""
    there = resumed(playthrough, origin)
    visit = there.day.next_visit
    if goal := goal_for(there, settings if settings["goal"] == "any" else {**settings, "goal": "all"}):
        return visit, routes_on(there.day, goal, visit, first=first, last=last)
    return visit, iter([Progress(1.0, JudgedRoutes(proved=True, reason=say("nothing-wanted")))])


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
    day = resumed(playthrough, origin).day
    visit, zero = day.next_visit, 0
    cards = [card for want in unmet_wants(day, settings) for card in want.cards]
    if origin == "running":
        if anchor is None:
            raise InputError(say("counter-not-known"))
        zero = (anchor["seed"] + timing.to_frames(now - anchor["at"])) % SEEDS
    first = zero + timing.to_frames(SHORTEST_WAIT)
    last = zero + timing.to_frames(1000 * check_range("wait", seconds, 30, _LONGEST_WAIT))
    spread = aim_of(attempts, "running" if origin == "running" else "shop").spread
    for report in windows_on(day, cards, visit, first=first, last=last, limit=_WINDOWS_RANKED, spread=spread):
        yield Progress(min(report.done, ALMOST), Offers(visit, spread, []))
    hopeful = (w for w in report.best if w.odds == 1 or (w.odds and not refutes(attempts, visit, w.window)))
    kept = list(hopeful)[:_WINDOWS_OFFERED]
    windows = [
        Offer(
            replace(each.window, length=min(each.window.length, WIDE_ENOUGH)),
            sorted(card.position for card in cards if card.booster == each.window.booster),
            timing.to_ms(each.window.start - zero),
            not each.caveat,
        )
        for each in kept
    ]
    yield Progress(1.0, Offers(visit, spread, windows, next((w.question for w in kept if w.question), None)))


def _owning(catalog: Catalog, owned: CollectionFile | None) -> Answer:
    if owned is None or not (owned.blank or owned.at_least or any(owned.counts.values())):
        return fresh_save(catalog)  # With no cards there can have been no duplicates.
    return as_answer(Collection(catalog), owned, whole=True)


def _trades(day: Day, region: Region) -> RemainingTrades | None:
    if day.catalog.practice or (roster := load_roster()) is None:
        return None
    return remaining_trades(
        roster, day.catalog, day.collection.copies, day.collection.traded_copies(), region
    )

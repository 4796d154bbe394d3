"""Routes: the frames of a range on which a whole goal comes cheapest, each with its plan."""

from collections.abc import Generator, Iterator
from copy import copy
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from math import gcd

from packseer.errors import InputError, check_range, quote
from packseer.messages import NOTHING, Message, say
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Card
from packseer.shop.known.draws import draw_commons
from packseer.shop.planner.counting import CountingBound
from packseer.shop.planner.frames import frame_range
from packseer.shop.planner.goal import Goal, Plan
from packseer.shop.planner.model import Model, packs_left
from packseer.shop.planner.proof import BOXES, Prover
from packseer.shop.planner.solve import HIGHEST_EFFORT, WORK_PER_EFFORT, Planner, shortage
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import SEEDS, Pack, Shop, VisitKind

USUAL_ROUTES, MOST_ROUTES = 5, 100
_WORK_PER_FRAME = 60  # For each unit of effort: about what it takes to rule out one frame at one cost.
_SIEVE_WORK = 10_000  # A frame that takes longer to rule out goes to the planner, whose beams may settle it.
_PLAN_WORK = 30_000
_WORK_PER_REPORT = 1_000


@dataclass(frozen=True)
class Route:
    """Go up to the counter on `frame` and buy `steps` in order, for `cost` points."""

    frame: int
    cost: int
    steps: tuple[Pack, ...]


@dataclass(frozen=True)
class Routes:
    """The best route of each of the best frames: cheapest first, then earliest.

    `proved` means that no frame of the range beats the first route, or, if there is none, that no frame
    has one. Then `reason` says why.
    """

    routes: tuple[Route, ...] = ()
    proved: bool = False
    reason: Message = NOTHING


def find_routes(
    shop: Shop,
    lookup: Lookup,
    goal: Goal,
    visit: VisitKind = "first",
    *,
    first: int = 0,
    last: int = SEEDS - 1,
    limit: int = USUAL_ROUTES,
    effort: int = 1,
) -> Search[Routes]:
    """Up to `limit` routes for a goal of wanted cards, within frames `first` to `last`.

    `shop` supplies the collection and the guarantee, and for a later visit the boxes and what is sold.
    It is left unchanged. Every report holds routes that work. Raises InputError for a value out of range.
    """
    if goal.kind not in ("all", "any"):
        raise InputError(f"A route is for all or any of some wanted cards, not for {quote(goal.kind)}.")
    check_range("The number of routes", limit, 1, MOST_ROUTES)
    check_range("effort", effort, 1, HIGHEST_EFFORT)
    frames = frame_range(first, last)[:SEEDS]  # After one wrap of the counter the same routes come again.
    shop = copy(shop).visit(0, visit)
    short = shortage(shop, goal)
    if reason := short.reason if short else _barred(shop, goal):
        return iter([Progress(1.0, Routes(proved=True, reason=reason))])
    return _RouteSearch(shop, lookup, goal, visit, frames, limit, effort).run()


def _barred(shop: Shop, goal: Goal) -> Message:
    """Why no frame can help, if a want is an owned card whose only pack must give a new one instead."""

    def barred(card: Card) -> bool:
        kind = card.booster, shop.catalog.rarity(card)
        return bool(shop.guaranteed(*kind) and shop.owned[card]) and packs_left(shop, *kind) == 1

    for want in goal.needs:
        if all(map(barred, want.cards)):
            return say("route-barred", card=shop.catalog.name(min(want.cards)))
    return NOTHING


class _RouteSearch:
    """Every frame waits in a queue under the least that it could cost, and the front one is tried at that.

    So routes come out in their final order, and a dear frame is never searched further than it need be.
    """

    def __init__(
        self, shop: Shop, lookup: Lookup, goal: Goal, visit: VisitKind, frames: range, limit: int, effort: int
    ) -> None:
        self._shop, self._lookup, self._goal, self._visit = shop, lookup, goal, visit
        self._frames, self._limit, self._effort = frames, limit, effort
        self._model = model = Model(shop, goal, {})
        self._bound = CountingBound(model)
        self._needs, self._boosters = goal.needs, {card.booster for card in goal.cards}
        self._unit = gcd(*(pile.price for pile in model.piles))
        self._queue: list[tuple[int, int]] = []
        self._found: list[Route] = []
        self._unsettled: list[tuple[int, int]] = []  # Costs and frames that the effort could not rule out.
        self._done = 0.0

    def run(self) -> Search[Routes]:
        least = self._cost_of(self._bound.floor(self._model.start))
        self._queue = [(least, frame) for frame in self._frames if least <= self._model.budget]
        for _ in self._in_order():
            yield Progress(self._done, self._report())
        for _ in self._make_do():
            yield Progress(0.99, self._report())
        yield Progress(1.0, self._report())

    def _in_order(self) -> Iterator[None]:
        model, queue = self._model, self._queue
        allowed = self._effort * (
            WORK_PER_EFFORT + _WORK_PER_FRAME * len(self._frames) + _PLAN_WORK * self._limit
        )
        reported = 0
        while queue and len(self._found) < self._limit and model.work < allowed:
            cost, frame = queue[0]
            least = yield from self._sieve(frame, cost)
            plan = None
            if least <= cost:
                plan = yield from self._plan(
                    frame, replace(self._goal, budget=cost), self._effort * _PLAN_WORK
                )
                if plan.status == "not-found":
                    self._unsettled.append((cost, frame))
            heappop(queue)
            if plan and plan.cost is not None:
                self._found.append(Route(frame, plan.cost, plan.steps))
            elif (least := max(least, cost + self._unit)) <= model.budget:
                heappush(queue, (least, frame))
            if plan or model.work >= reported + _WORK_PER_REPORT:
                reported = model.work
                self._done = min(0.99, max(model.work / allowed, len(self._found) / self._limit))
                yield

    def _make_do(self) -> Iterator[None]:
        """If the effort ran out before any route, plan the most promising frames at whatever they cost."""
        for _ in range(0 if self._found else min(self._limit, len(self._queue))):
            cost, frame = self._queue[0]
            plan = yield from self._plan(frame, self._goal, self._effort * WORK_PER_EFFORT // self._limit)
            heappop(self._queue)
            if plan.cost is not None:
                self._found.append(Route(frame, plan.cost, plan.steps))
            if plan.status not in ("optimal", "impossible"):
                self._unsettled.append((cost, frame))

    def _sieve(self, frame: int, cost: int) -> Generator[None, None, int]:
        """A cost that the frame cannot beat. It is above `cost` only if that is ruled out."""
        model, state = self._model, self._lookup.start(frame % SEEDS, self._visit)
        if cost < 2 * model.cheapest and not self._one_pack_may_do(state):
            return 2 * model.cheapest
        model.restart(state)
        proof = Prover(model, self._bound).solve(BOXES, cost * model.point_loss)
        give_up = model.work + _SIEVE_WORK
        try:
            while model.work < give_up:
                next(proof)
        except StopIteration as finished:
            return self._cost_of(finished.value)
        yield
        return cost

    def _one_pack_may_do(self, state: int) -> bool:
        """Whether some first pack's commons leave no more than one card to come.

        One pack seldom holds several wanted cards, so nearly every frame is tried for that and fails.
        """
        self._model.work += 3
        for index in self._boosters:
            commons, _ = draw_commons(self._shop.catalog.boosters[index], state)
            got = {Card(index, position) for position in commons}
            short = [want.cards for want in self._needs if len(want.cards & got) < want.copies]
            if not short or frozenset.intersection(*short):
                return True
        return False

    def _plan(self, frame: int, goal: Goal, work: int) -> Generator[None, None, Plan]:
        planner = Planner(self._shop.visit(frame % SEEDS, self._visit), goal, {})
        for report in planner.run(work):
            plan = report.best
            yield
        self._model.work += work
        return plan

    def _cost_of(self, loss: int) -> int:
        """The fewest points that a plan with this loss can spend."""
        return -(-loss // (self._model.point_loss * self._unit)) * self._unit

    def _report(self) -> Routes:
        routes = tuple(sorted(self._found, key=lambda route: (route.cost, route.frame)))
        rivals = [*self._unsettled, *self._queue[:1]]
        if routes:
            return Routes(routes, all(rival >= (routes[0].cost, routes[0].frame) for rival in rivals))
        if rivals:
            return Routes()
        budget = self._goal.budget
        return Routes(
            (), True, say("no-route") if budget is None else say("no-route-for-budget", count=budget)
        )

"""What to buy next on a recorded day, where the visit, the boxes or the guarantees may be unknown."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from packseer.search import Progress, Search
from packseer.shop.assist.forecast import MOST_THREADS
from packseer.shop.cards.catalog import RARITIES, Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.known.steps import observe
from packseer.shop.planner.belief import doubts_in, likeliest_shop, slots_for
from packseer.shop.planner.goal import Goal, Plan
from packseer.shop.planner.model import Doubts
from packseer.shop.planner.probe import Probe, best_probe
from packseer.shop.planner.solve import WORK_PER_EFFORT, Planner, shortage
from packseer.shop.seeds.follow import Thread
from packseer.shop.simulator import Pack

_SAFE_WORK_SHARE = 6  # A search for a safer plan gets this fraction of the work.


@dataclass(frozen=True)
class Advice:
    """A plan, or one pack to `probe` with, or neither if the stream is not known well enough.

    `chances` has, for each step, the chance of exactly that pack if those before it came as planned; only
    a certainty is 1. `sure` means that the plan meets the goal whatever the unknowns are. `exact` means that
    nothing unknown matters, and without it a plan is never called optimal and has no bound.
    """

    plan: Plan | None = None
    probe: Probe | None = None
    chances: tuple[float, ...] = ()
    sure: bool = False
    exact: bool = False


def advise(
    day: Day, goal: Goal, *, effort: int = 1, route: Sequence[tuple[int, Rarity]] = ()
) -> Search[Advice]:
    """`route` is the plan being followed. What is left of it is kept unless something better turns up."""
    if short := shortage(likeliest_shop(day), goal):
        yield Progress(1.0, Advice(short, exact=True))
    elif not 0 < len(day.threads) <= MOST_THREADS:
        yield Progress(1.0, Advice())
    else:
        advice = yield from _Adviser(day, goal, route).run(effort * WORK_PER_EFFORT)
        yield Progress(1.0, advice)


class _Adviser:
    def __init__(self, day: Day, goal: Goal, route: Sequence[tuple[int, Rarity]]) -> None:
        self.day, self.goal, self.route = day, goal, route
        self.thread = day.threads[0]
        self.shop = likeliest_shop(day, self.thread)
        self.doubts = doubts_in(day, self.thread, goal)
        self.slots_known = all(
            len(day.free_slots(booster, rarity)) == left
            for booster in goal.unlocked
            for rarity, left in day.left(booster).items()
        )
        unknown_counts = goal.kind == "most-new" and any(
            day.collection.ownership(card) == "unknown"
            for card in day.catalog.cards()
            if card.booster in goal.unlocked
        )
        self.exact = len(day.threads) == 1 and self.slots_known and not self.doubts and not unknown_counts

    def run(self, work: int) -> Generator[Progress[Advice], None, Advice]:
        # Threads of one candidate differ by a guarantee that is probably off, so they keep their plan.
        several = len(self.day.candidates) > 1
        # Among several candidates a plan may yet give way to a probe, so none is shown early.
        hidden = Advice() if several else None
        advice = yield from self._search(Planner(self.shop, self.goal, {}), work, hidden)
        for goal, doubts in self._safer_ways(advice):
            planner = Planner(self.shop, goal, doubts)
            safer = yield from self._search(planner, work // _SAFE_WORK_SHARE, hidden or advice)
            if safer.sure or (safer.chances and prod(safer.chances) > prod(advice.chances)):
                advice = safer
                break
        if advice.sure or advice.exact or (advice.plan and not several) or advice.chances[:1] == (1,):
            return advice
        probe = None
        for report in best_probe(self.day, self.goal):
            probe = report.best
            yield Progress(0.99, Advice())
        return Advice(probe=probe) if probe else advice

    def _safer_ways(self, advice: Advice) -> Iterator[tuple[Goal, Doubts]]:
        """Searches for a plan that leans less on unknown guarantees, the safest first."""
        goal, cost = self.goal, advice.plan.cost if advice.plan else None
        if not cost or advice.sure or not self.doubts or goal.kind == "most-new":
            return
        # One more pack is a fair price for certainty: a surprise would cost about that.
        limit = cost + min(map(goal.price, goal.unlocked))
        yield replace(goal, budget=min(limit, goal.budget or limit)), self.doubts
        # Failing that, the packs that only move the stream can often be safe ones at no cost.
        prizes = {(card.booster, self.day.catalog.rarity(card)) for card in goal.cards}
        yield (
            replace(goal, budget=cost),
            {key: ways for key, ways in self.doubts.items() if key not in prizes},
        )

    def _search(
        self, planner: Planner, work: int, meanwhile: Advice | None
    ) -> Generator[Progress[Advice], None, Advice]:
        """Run a planner. Its reports are passed on, unless there is something to show `meanwhile`."""
        planner.suggest(self.route)
        planner.suggest(self.route[1:])
        latest, advice = None, Advice()
        for report in planner.run(work):
            if report.best != latest:
                latest, advice = report.best, self._weigh(report.best)
            yield Progress(0.99 if meanwhile else min(report.done, 0.99), meanwhile or advice)
        return advice

    def _weigh(self, plan: Plan) -> Advice:
        """Give a plan its slots, and claim only what holds on every thread."""
        if plan.status == "impossible":
            # A cause that another visit would not cure comes from counting, and holds on every thread.
            if "return" not in plan.instead or not (self.doubts or len(self.day.threads) > 1):
                return Advice(plan, exact=True)
            reason = f"{plan.reason} A guarantee that Packseer does not know of could change that."
            return Advice(Plan("not-found", reason=reason, instead=plan.instead))
        if not self.exact:
            status = "best-found" if plan.status == "optimal" else plan.status
            plan = replace(plan, status=status, lower_bound=None, most_new_bound=None)
        steps = self._with_slots(plan.steps)
        if steps is None:
            return Advice()
        chances, sure = self._follow(steps)
        return Advice(replace(plan, steps=steps), None, chances, sure and plan.cost is not None, self.exact)

    def _with_slots(self, steps: Sequence[Pack]) -> tuple[Pack, ...] | None:
        """None if some step's slot is not known."""
        free = {
            (booster, rarity): slots_for(self.day, self.thread, booster, rarity)
            for booster in {step.booster for step in steps}
            for rarity in RARITIES
        }
        placed = []
        for step in steps:
            if not (slots := free[step.booster, step.rarity]):
                return None
            placed.append(replace(step, slot=slots.pop(0)))
        return tuple(placed)

    def _follow(self, steps: Sequence[Pack]) -> tuple[tuple[float, ...], bool]:
        assert self.day.open
        follower, threads = self.day.open.follower, self.day.threads
        chances, sure, wanted = [], True, self.goal.cards
        for number, step in enumerate(steps, 1):
            unseen = observe(self.day.catalog.boosters[step.booster], slot=step.slot)
            outcomes = [
                after
                for thread in threads
                for after in follower.open(thread, unseen)
                if after.corrected == thread.corrected
            ]
            threads = [after for after in outcomes if after.packs[-1].cards == step.cards]
            certain = len(threads) == len(outcomes) > 0
            chances.append(1.0 if certain else min(0.99, _weight(threads) / (_weight(outcomes) or 1)))
            # The last pack may differ, so long as its wanted cards do not.
            prizes = {card for card in step.cards if Card(step.booster, card) in wanted}
            delivers = bool(prizes and outcomes) and all(prizes <= {*t.packs[-1].cards} for t in outcomes)
            sure = sure and (certain or (number == len(steps) and delivers))
        return tuple(chances), sure


def _weight(threads: Sequence[Thread]) -> float:
    return sum(thread.weight for thread in threads)

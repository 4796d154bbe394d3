"""What to buy next on a recorded day, where the visit, the boxes or the guarantees may be unknown."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from packseer.search import Progress, Search
from packseer.shop.assist.forecast import MOST_THREADS
from packseer.shop.cards.catalog import RARITIES, Rarity
from packseer.shop.history.day import Day
from packseer.shop.planner.belief import doubts_in, likeliest_shop, slots_for, unmarked
from packseer.shop.planner.certainty import ALMOST, UNEXPLAINED, UNKNOWN_GUARANTEE, judge
from packseer.shop.planner.complete.opener import first_pack, worth_a_visit
from packseer.shop.planner.complete.search import Route
from packseer.shop.planner.complete.visit import plan_of, plan_visit, settled
from packseer.shop.planner.goal import Goal, Plan
from packseer.shop.planner.model import Doubts
from packseer.shop.planner.probe import Probe, best_probe
from packseer.shop.planner.replay import Purchase, holds_for_any_counts, replay, shop_after
from packseer.shop.planner.solve import WORK_PER_EFFORT, Planner, plan, shortage
from packseer.shop.seeds.boxes import Odds
from packseer.shop.simulator import SLOTS, Pack, Shop

_SAFE_WORK_SHARE = 6  # A search for a safer plan gets this fraction of the work.
_UNMARKED = "Cards that you have not marked count as missing."


@dataclass(frozen=True)
class Advice:
    """A plan, or one pack to `probe` with, or neither if the stream is not known well enough.

    `chances` has, for each step, the chance of exactly that pack if those before it came as planned; only
    a certainty is 1. `sure` means that the plan meets the goal whatever the unknowns are, and otherwise
    `caveat` names one that could spoil it. `exact` means that nothing unknown matters, and without it a plan
    from a journal is never called optimal and has no bound.
    """

    plan: Plan | None = None
    probe: Probe | None = None
    chances: tuple[float, ...] = ()
    sure: bool = False
    exact: bool = False
    caveat: str = ""


def advise(
    day: Day, goal: Goal, *, effort: int = 1, route: Sequence[tuple[int, Rarity]] = ()
) -> Search[Advice]:
    """`route` is the plan being followed. What is left of it is kept unless something better turns up."""
    shop = likeliest_shop(day)
    if goal.kind == "complete" and (answer := settled(shop, goal)):
        yield Progress(1.0, _buy_nothing(day, goal, answer))
    elif short := shortage(shop, goal):
        yield Progress(1.0, Advice(short, exact=True))
    elif goal.kind == "complete" and day.status in ("away", "waiting"):
        yield Progress(1.0, _before_a_visit(day, shop, goal))
    elif not 0 < len(day.threads) <= MOST_THREADS:
        yield Progress(1.0, Advice())
    else:
        advice = yield from _Adviser(day, goal, tuple(route), effort).run()
        yield Progress(1.0, advice)


def advise_from_seed(
    start: Shop, bought: Iterable[Purchase], goal: Goal, *, effort: int = 1
) -> Search[Advice]:
    """The plan once `bought` is bought from `start`, whose cards are known but not its guarantee counts.

    It takes those counts to be as `start` has them, and is `sure` only if no others would spoil it.
    """
    packs = replay(start, bought)
    for report in plan(shop_after(start, packs), goal, effort=effort):
        yield Progress(min(report.done, ALMOST), Advice(report.best))
    best = report.best
    holds = holds_for_any_counts(start, packs + best.steps, goal.cards if best.steps else ())
    chances = (1.0 if holds else ALMOST,) * len(best.steps)
    sure = holds and best.cost is not None
    yield Progress(1.0, Advice(best, None, chances, sure, True, "" if holds else UNKNOWN_GUARANTEE))


def _buy_nothing(day: Day, goal: Goal, plan: Plan) -> Advice:
    caveat = UNEXPLAINED if day.unexplained else _UNMARKED if unmarked(day, goal) else ""
    return Advice(plan, sure=plan.cost is not None and not caveat, caveat=caveat)


def _before_a_visit(day: Day, shop: Shop, goal: Goal) -> Advice:
    """How to go on finishing the collection while no pack has shown the visit's seed."""
    if not day.sold:
        return Advice(probe=first_pack(shop, goal))
    if day.open is None and not worth_a_visit(shop, goal):
        return _buy_nothing(day, goal, plan_of(shop, goal, ()))

    def unsold(booster: int) -> dict[int, Odds]:
        gone = day.sold_slots(booster) | day.doubtful_slots(booster)
        return {slot: odds for slot, odds in enumerate(day.boxes.odds(booster), 1) if slot not in gone}

    return Advice(probe=first_pack(shop, goal, unsold))


class _Adviser:
    """Plans on the likeliest account of the visit, and judges each plan by all of them."""

    def __init__(self, day: Day, goal: Goal, route: Route, effort: int) -> None:
        self.day, self.goal, self.route, self.effort = day, goal, route, effort
        self.thread = day.threads[0]
        self.shop = likeliest_shop(day, self.thread)
        self.doubts = doubts_in(day, self.thread, goal)
        self.slots_known = all(
            len(day.free_slots(booster, rarity)) >= left
            for booster in goal.unlocked
            for rarity, left in day.left(booster).items()
        )
        self.unmarked = bool(unmarked(day, goal))
        self.stock_in_doubt = day.unexplained or any(map(day.doubtful_slots, goal.unlocked))
        unknown = self.doubts or self.unmarked or self.stock_in_doubt or len(day.threads) > 1
        self.exact = self.slots_known and not unknown

    def run(self) -> Generator[Progress[Advice], None, Advice]:
        # Threads of one candidate differ by a guarantee that is probably off, so they keep their plan.
        several = self.day.status == "several"
        # Among several candidates a plan may yet give way to a probe, so none is shown early.
        hidden = Advice() if several else None
        work = self.effort * WORK_PER_EFFORT
        if self.goal.kind != "complete":
            advice = yield from self._search(self._plans(self.goal, {}, work), hidden)
        elif several or (self.thread.visit == "later" and not self.slots_known):
            advice = Advice()
        else:
            advice = yield from self._search(plan_visit(self.shop, self.goal, self.effort, self.route), None)
        for goal, doubts in self._safer_ways(advice):
            safer = yield from self._search(
                self._plans(goal, doubts, work // _SAFE_WORK_SHARE), hidden or advice
            )
            if safer.sure or (safer.chances and prod(safer.chances) > prod(advice.chances)):
                advice = safer
                break
        if advice.sure or advice.exact or (advice.plan and not several) or advice.chances[:1] == (1,):
            return advice
        probe = None
        for report in best_probe(self.day, self.goal):
            probe = report.best
            yield Progress(ALMOST, Advice())
        return Advice(probe=probe) if probe else advice

    def _safer_ways(self, advice: Advice) -> Iterator[tuple[Goal, Doubts]]:
        """Searches for a plan that leans less on unknown guarantees, the safest first."""
        goal, cost = self.goal, advice.plan.cost if advice.plan else None
        if not cost or advice.sure or not self.doubts or goal.collecting:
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

    def _plans(self, goal: Goal, doubts: Doubts, work: int) -> Search[Plan]:
        planner = Planner(self.shop, goal, doubts)
        for bought in range(min(len(self.route), SLOTS + 1)):  # One step may be a whole box.
            planner.suggest(self.route[bought:])
        return planner.run(work)

    def _search(
        self, plans: Search[Plan], meanwhile: Advice | None
    ) -> Generator[Progress[Advice], None, Advice]:
        """Run a search. Its reports are passed on, unless there is something to show `meanwhile`."""
        latest, advice = None, Advice()
        for report in plans:
            if report.best != latest:
                latest, advice = report.best, self._weigh(report.best)
            yield Progress(ALMOST if meanwhile else min(report.done, ALMOST), meanwhile or advice)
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
        chances, caveat = judge(self.day, steps, self.goal.cards)
        if self.unmarked and self.goal.kind == "complete":
            caveat = f"{_UNMARKED} {caveat}".strip()
        sure = not caveat and plan.cost is not None
        return Advice(replace(plan, steps=steps), None, chances, sure, self.exact, caveat)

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

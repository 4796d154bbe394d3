"""What to buy next on a recorded day, where the visit, the boxes or the guarantees may be unknown."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import prod

from packseer.messages import NOTHING, Message, both, say
from packseer.search import Progress, Search
from packseer.shop.assist.judge import ALMOST, judge
from packseer.shop.cards.catalog import Rarity
from packseer.shop.history.day import Day
from packseer.shop.planner.belief import likeliest_shop, slots_for, unmarked, ways_of, with_slots
from packseer.shop.planner.complete.opener import first_pack, worth_a_visit
from packseer.shop.planner.complete.search import ShoppingList
from packseer.shop.planner.complete.visit import plan_of, plan_visit, settled
from packseer.shop.planner.goal import Goal, Plan
from packseer.shop.planner.model import OpenGuarantees
from packseer.shop.planner.probe import Probe, best_probe
from packseer.shop.planner.solve import WORK_PER_EFFORT, Planner, shortage
from packseer.shop.seeds.boxes import Odds
from packseer.shop.seeds.follow import MOST_THREADS
from packseer.shop.simulator import SLOTS, Shop

_SAFE_WORK_SHARE = 6  # A search for a safer plan gets this fraction of the work.


@dataclass(frozen=True)
class Advice:
    """A plan, or one pack to `probe` with, or neither if the stream is not known well enough.

    `chances` has, for each step, the chance of exactly that pack if those before it came as planned; only
    a certainty is 1. `sure` means that the plan meets the goal whatever the unknowns are, and otherwise
    `caveat` names one that could spoil it. `exact` means that nothing unknown matters, and without it a plan
    is never called optimal and has no bound.
    """

    plan: Plan | None = None
    probe: Probe | None = None
    chances: tuple[float, ...] = ()
    sure: bool = False
    exact: bool = False
    caveat: Message = NOTHING


def advise(
    day: Day,
    goal: Goal,
    *,
    effort: int = 1,
    route: Sequence[tuple[int, Rarity]] = (),
    by_rarity: bool = False,
) -> Search[Advice]:
    """`route` is the plan being followed. What is left of it is kept unless something better turns up.

    With `by_rarity` the player can tell which pack is which, so a step needs no slot.
    """
    shop = likeliest_shop(day)
    if goal.takes_days and (answer := settled(shop, goal)):
        yield Progress(1.0, _buy_nothing(day, goal, answer))
    elif short := shortage(shop, goal):
        yield Progress(1.0, _refusal(day, goal, short))
    elif goal.takes_days and day.status in ("away", "waiting"):
        yield Progress(1.0, _before_a_visit(day, shop, goal))
    elif not 0 < len(day.threads) <= MOST_THREADS:
        yield Progress(1.0, Advice())
    else:
        advice = yield from _Adviser(day, goal, tuple(route), effort, by_rarity=by_rarity).run()
        yield Progress(1.0, advice)


def claims(goal: Goal, advice: Advice) -> list[Message]:
    """What can be said for a plan that is sure."""
    if not (plan := advice.plan) or not advice.sure:
        return []
    if goal.takes_days:
        return [say("claim-new-cards", count=plan.new_cards)]
    if plan.status == "optimal":
        return [say("claim-most") if goal.collecting else say("claim-cheapest")]
    if plan.lower_bound is not None:
        return [say("claim-least-cost", count=plan.lower_bound)]
    if plan.most_new_bound is not None:
        return [say("claim-most-cards", count=plan.most_new_bound)]
    return [say("claim-unmarked") if goal.collecting else say("claim-any-collection")]


def _refusal(day: Day, goal: Goal, plan: Plan) -> Advice:
    """An "impossible" stands only if nothing unknown could hide a plan."""
    # A cause that another visit would not cure comes from counting packs, whatever the stream holds.
    judged = judge(day, rivals=goal.unlocked if "return" in plan.instead else ())
    if judged.proved or "unlock" in plan.instead:
        return Advice(plan, exact=True)
    return Advice(Plan("not-found", reason=both(plan.reason, judged.hidden), instead=plan.instead))


def _buy_nothing(day: Day, goal: Goal, plan: Plan) -> Advice:
    judged = judge(day, counted=unmarked(day, goal))
    caveat = judged.caveat or judged.hidden
    return Advice(plan, sure=plan.cost is not None and not caveat, caveat=caveat)


def _before_a_visit(day: Day, shop: Shop, goal: Goal) -> Advice:
    """How to go on with a job that takes days, while no pack has shown the visit's seed."""
    if not day.purchases:
        return Advice(probe=first_pack(shop, goal))
    if day.open is None and not worth_a_visit(shop, goal):
        return _buy_nothing(day, goal, plan_of(shop, goal, ()))

    def unsold(booster: int) -> dict[int, Odds]:
        gone = day.sold_slots(booster) | day.maybe_sold(booster)
        return {slot: odds for slot, odds in enumerate(day.boxes.odds(booster), 1) if slot not in gone}

    return Advice(probe=first_pack(shop, goal, unsold))


class _Adviser:
    """Plans on the likeliest account of the visit, and judges each plan by all of them."""

    def __init__(self, day: Day, goal: Goal, route: ShoppingList, effort: int, *, by_rarity: bool) -> None:
        self.day, self.goal, self.route, self.effort, self.by_rarity = day, goal, route, effort, by_rarity
        self.thread = day.threads[0]
        self.shop = likeliest_shop(day, self.thread)
        self.unmarked = unmarked(day, goal)
        rivals = judge(day, rivals=goal.unlocked, counted=self.unmarked)
        self.unknown = ways_of(day, self.thread, rivals.guarantees)
        self.proved = rivals.proved
        self.slots_known = by_rarity or all(
            len(day.free_slots(booster, rarity)) >= left
            for booster in goal.unlocked
            for rarity, left in day.left(booster).items()
        )

    def run(self) -> Generator[Progress[Advice], None, Advice]:
        # Threads of one candidate differ by a guarantee that is probably off, so they keep their plan.
        several = self.day.status == "several"
        # Among several candidates a plan may yet give way to a probe, so none is shown early.
        hidden = Advice() if several else None
        work = self.effort * WORK_PER_EFFORT
        if not self.goal.takes_days:
            advice = yield from self._search(self._plans(self.goal, {}, work), hidden)
        elif several or (self.thread.visit == "later" and not self.slots_known):
            advice = Advice()
        else:
            plans = plan_visit(self.shop, self.goal, self.effort, self.route, partial(slots_for, self.day))
            advice = yield from self._search(plans, None)
        for goal, unknown in self._safer_ways(advice):
            safer = yield from self._search(
                self._plans(goal, unknown, work // _SAFE_WORK_SHARE), hidden or advice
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

    def _safer_ways(self, advice: Advice) -> Iterator[tuple[Goal, OpenGuarantees]]:
        """Searches for a plan that leans less on unknown guarantees, the safest first."""
        goal, cost = self.goal, advice.plan.cost if advice.plan else None
        if not cost or advice.sure or not self.unknown or goal.collecting or goal.takes_days:
            return
        # One more pack is a fair price for certainty: a surprise would cost about that.
        limit = cost + min(map(goal.price, goal.unlocked))
        yield replace(goal, budget=min(limit, goal.budget or limit)), self.unknown
        # Failing that, the packs that only move the stream can often be safe ones at no cost.
        prizes = {(card.booster, self.day.catalog.rarity(card)) for card in goal.cards}
        yield (
            replace(goal, budget=cost),
            {key: ways for key, ways in self.unknown.items() if key not in prizes},
        )

    def _plans(self, goal: Goal, unknown: OpenGuarantees, work: int) -> Search[Plan]:
        planner = Planner(self.shop, goal, unknown)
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
        """Give a plan its slots, and claim only what the judge allows."""
        if plan.status == "impossible":
            return _refusal(self.day, self.goal, plan)
        steps = with_slots(self.day, plan.steps, in_runs=self.goal.fewer_exchanges)
        if not self.by_rarity and not all(step.slot for step in steps):
            return Advice()
        judged = judge(self.day, steps, self.goal.cards)
        if not (exact := self.proved and judged.sure and self.slots_known):
            status = "best-found" if plan.status == "optimal" else plan.status
            plan = replace(plan, status=status, lower_bound=None, most_new_bound=None)
        caveat = judged.caveat
        if self.unmarked and self.goal.takes_days:
            caveat = both(say("unmarked"), caveat)
        sure = not caveat and plan.cost is not None
        return Advice(replace(plan, steps=steps), None, judged.chances, sure, exact, caveat)

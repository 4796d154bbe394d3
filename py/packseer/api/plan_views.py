"""What the Plan tab shows of an advice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from packseer.messages import NOTHING, Message
from packseer.planning import Planned
from packseer.shop.assist.judge import Certainty, certainty
from packseer.shop.cards.catalog import Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.known.collection import Ownership
from packseer.shop.planner.advice import Advice, claims
from packseer.shop.planner.belief import unmarked
from packseer.shop.planner.complete.estimate import Estimate
from packseer.shop.planner.complete.outlook import Outlook, Way
from packseer.shop.planner.exchanges import exchange_numbers
from packseer.shop.planner.goal import Goal, PlanStatus, Remedy, remedy_words, wants_met
from packseer.shop.planner.probe import Probe
from packseer.shop.planner.questions import PlanQuestion

_STEPS_MEANWHILE = 12  # Every report of a running search is sent to the page, so those are kept short.


@dataclass(frozen=True)
class PlanStepView:
    """`cost` is the running cost, `new` counts cards not known to be owned, and only a certainty is 1.

    Packs with the same `exchange` can be bought in one go.
    """

    booster: int
    slot: int | None
    rarity: Rarity
    cards: tuple[int, ...]
    ownership: list[Ownership]
    wanted: list[bool]
    cost: int
    chance: float
    new: int
    exchange: int


@dataclass(frozen=True)
class RemedyView:
    remedy: Remedy
    text: Message


@dataclass(frozen=True)
class FinishView:
    """`missing` lists positions by booster. `unmarked` of them may be owned; `locked` more are off sale."""

    missing: list[tuple[int, list[int]]]
    unmarked: int
    locked: int
    spares: int
    estimate: Estimate
    blind: Estimate
    tomorrow: Probe | None
    ways: Sequence[Way]
    trades: bool


@dataclass(frozen=True)
class AdviceView:
    """`status` is null when there is no plan: only a `probe`, or nothing yet.

    Until the search ends, `steps` has only the first of the plan's `packs`, with no `questions` or `finish`.
    `brings` has the wanted cards of which the steps bring every copy that is needed.
    """

    status: PlanStatus | None = None
    steps: Sequence[PlanStepView] = ()
    probe: Probe | None = None
    certainty: Certainty | None = None
    exact: bool = False
    brings: Sequence[Card] = ()
    packs: int = 0
    exchanges: int = 0
    cost: int = 0
    new_cards: int = 0
    reason: Message = NOTHING
    caveat: Message = NOTHING
    claims: Sequence[Message] = ()
    instead: Sequence[RemedyView] = ()
    questions: Sequence[PlanQuestion] = ()
    finish: FinishView | None = None
    takes_days: bool = False


def advice_view(day: Day, goal: Goal, found: Advice) -> AdviceView:
    if (plan := found.plan) is None:
        return AdviceView(probe=found.probe, takes_days=goal.takes_days)
    steps, cost, seen = [], 0, set[Card]()
    prizes = {card for want in goal.wants for card in want.cards}
    numbers = exchange_numbers(plan.steps)
    for pack, chance, exchange in zip(plan.steps, found.chances, numbers, strict=True):
        cards = [Card(pack.booster, position) for position in pack.cards]
        ownership: list[Ownership] = ["owned" if c in seen else day.collection.ownership(c) for c in cards]
        seen.update(cards)
        cost += goal.price(pack.booster)
        marks, new = [card in prizes for card in cards], len(cards) - ownership.count("owned")
        steps.append(
            PlanStepView(
                pack.booster,
                pack.slot,
                pack.rarity,
                pack.cards,
                ownership,
                marks,
                cost,
                chance,
                new,
                exchange,
            )
        )
    return AdviceView(
        plan.status,
        steps,
        None,
        certainty(day, [found.caveat], found.chances[0] if found.chances and found.caveat else 1),
        found.exact,
        wants_met(goal, plan.steps),
        len(steps),
        max(numbers, default=0),
        cost,
        plan.new_cards,
        plan.reason,
        found.caveat,
        claims(goal, found),
        [RemedyView(remedy, remedy_words(remedy)) for remedy in plan.instead],
        takes_days=goal.takes_days,
    )


def meanwhile(view: AdviceView) -> AdviceView:
    return replace(view, steps=view.steps[:_STEPS_MEANWHILE])


def final_view(day: Day, planned: Planned) -> AdviceView:
    return replace(
        advice_view(day, planned.goal, planned.advice),
        questions=planned.questions,
        finish=_finish_view(day, planned, planned.outlook) if planned.outlook else None,
    )


def _finish_view(day: Day, planned: Planned, job: Outlook) -> FinishView:
    missing: dict[int, list[int]] = {}
    for booster, position in job.missing:
        missing.setdefault(booster, []).append(position)
    return FinishView(
        list(missing.items()),
        len(set(unmarked(day, planned.goal)).intersection(job.missing)),
        len(job.locked),
        job.spares,
        job.estimate,
        job.blind,
        job.tomorrow,
        job.ways,
        planned.trades is not None,
    )

"""What the Plan tab shows of an advice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from packseer.duelists import RemainingTrades
from packseer.shop.cards.catalog import Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.known.collection import Ownership
from packseer.shop.planner.advice import Advice
from packseer.shop.planner.belief import likeliest_shop, unmarked
from packseer.shop.planner.complete.estimate import Estimate
from packseer.shop.planner.complete.outlook import outlook
from packseer.shop.planner.goal import REMEDIES, Goal, PlanStatus, Remedy
from packseer.shop.planner.probe import Probe
from packseer.shop.planner.questions import PlanQuestion

_STEPS_MEANWHILE = 12  # Every report of a running search is sent to the page, so those are kept short.


@dataclass(frozen=True)
class PlanStepView:
    """`cost` is the running cost, `new` counts cards not known to be owned, and only a certainty is 1."""

    booster: int
    slot: int | None
    rarity: Rarity
    cards: tuple[int, ...]
    ownership: list[Ownership]
    wanted: list[bool]
    cost: int
    chance: float
    new: int


@dataclass(frozen=True)
class ErrandView:
    """`card` comes from `duelists`, in turn, for `price`. `spare` is that price if a booster has it.

    With no spare it is a swap of one trade-only card for another. `ready` means that the spare is in hand.
    """

    card: str
    duelists: list[str]
    price: str
    spare: Card | None
    ready: bool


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
    errands: list[ErrandView]
    out_of_reach: list[tuple[str, str]]


@dataclass(frozen=True)
class AdviceView:
    """`status` is null when there is no plan: only a `probe`, or nothing yet.

    Until the search ends, `steps` holds only the first of the plan's `packs`, and the last three are empty.
    """

    status: PlanStatus | None
    steps: list[PlanStepView]
    probe: Probe | None
    sure: bool
    exact: bool
    packs: int = 0
    cost: int = 0
    new_cards: int = 0
    lower_bound: int | None = None
    most_new_bound: int | None = None
    reason: str = ""
    caveat: str = ""
    instead: Sequence[tuple[Remedy, str]] = ()
    questions: Sequence[PlanQuestion] = ()
    ask_on_sale: bool = False
    finish: FinishView | None = None


def advice_view(day: Day, goal: Goal, found: Advice) -> AdviceView:
    if (plan := found.plan) is None:
        return AdviceView(None, [], found.probe, sure=False, exact=False)
    steps, cost, seen = [], 0, set[Card]()
    prizes = {card for want in goal.wants for card in want.cards}
    for pack, chance in zip(plan.steps, found.chances, strict=True):
        cards = [Card(pack.booster, position) for position in pack.cards]
        ownership: list[Ownership] = ["owned" if c in seen else day.collection.ownership(c) for c in cards]
        seen.update(cards)
        cost += goal.price(pack.booster)
        marks, new = [card in prizes for card in cards], len(cards) - ownership.count("owned")
        steps.append(
            PlanStepView(
                pack.booster, pack.slot, pack.rarity, pack.cards, ownership, marks, cost, chance, new
            )
        )
    return AdviceView(
        plan.status,
        steps,
        None,
        found.sure,
        found.exact,
        len(steps),
        cost,
        plan.new_cards,
        plan.lower_bound,
        plan.most_new_bound,
        plan.reason,
        found.caveat,
        [(remedy, REMEDIES[remedy]) for remedy in plan.instead],
    )


def meanwhile(view: AdviceView) -> AdviceView:
    return replace(view, steps=view.steps[:_STEPS_MEANWHILE])


def finish_view(day: Day, goal: Goal, found: Advice, trades: RemainingTrades | None) -> FinishView:
    shop = likeliest_shop(day, next(iter(day.threads), None))
    job = outlook(shop, goal, found.plan.steps if found.plan else ())
    missing: dict[int, list[int]] = {}
    for booster, position in job.missing:
        missing.setdefault(booster, []).append(position)
    errands = [
        ErrandView(
            errand.card,
            [trade.duelist for trade in errand.trades],
            errand.price,
            errand.spare,
            ready=errand.spare is not None and shop.owned[errand.spare] > 1,
        )
        for errand in (trades.errands if trades else ())
    ]
    return FinishView(
        list(missing.items()),
        len(set(unmarked(day, goal)).intersection(job.missing)),
        len(job.locked),
        job.spares,
        job.estimate,
        job.blind,
        job.tomorrow,
        errands,
        list(trades.out_of_reach.items()) if trades else [],
    )

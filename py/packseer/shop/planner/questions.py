"""Which questions are worth a player's time: those whose answer can change the step on screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, assert_never, get_args

from packseer.messages import Message, say
from packseer.shop.assist.doubts import Doubt, doubts
from packseer.shop.assist.questions import Question, about_shelf
from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.planner.advice import Advice
from packseer.shop.planner.goal import Goal
from packseer.shop.simulator import Pack

# A `slip` may have made the steps wrong, and a `prize` question decides whether they reach a wanted card.
# An `optional` one can wait, since opening the next pack costs nothing more and shows the answer.
Urgency = Literal["slip", "prize", "optional"]


@dataclass(frozen=True)
class PlanQuestion:
    question: Question
    why: Message
    urgency: Urgency


def questions_for(playthrough: Playthrough, goal: Goal, advice: Advice) -> list[PlanQuestion]:
    """The questions that could change this advice's next step, the best first.

    A sure plan has none. With nothing left to buy, any slip is asked about, while it is still remembered.
    """
    if advice.plan is None:
        return []
    day, steps, settled = playthrough.day, advice.plan.steps, advice.sure or advice.exact
    if not steps:
        slips = (
            doubt for doubt in doubts(playthrough) if doubt.kind in ("misfit", "last-card", "gap", "mark")
        )
        prizes = _about_prizes(day, [] if settled else sorted(goal.cards))
        return [*(PlanQuestion(doubt.question, doubt.text, "slip") for doubt in slips), *prizes]
    if settled:
        return []
    unsure = [step for step, chance in zip(steps, advice.chances, strict=True) if chance < 1]
    found = list(_about_prizes(day, [card for step in unsure for card in _prizes(goal, step)]))
    for doubt in doubts(playthrough):
        if urgency := _urgency(day, goal, steps, doubt):
            found.append(PlanQuestion(doubt.question, doubt.text, urgency))
    # A guarantee that gives the same card still moves the stream differently, which the second step shows.
    if min(advice.chances[:2]) < 1 and steps[0].rarity != "C":
        question = about_shelf(day, steps[0].booster, steps[0].rarity)
        if question and all(question != each.question for each in found):
            found.append(PlanQuestion(question, say("why-next-pack"), "optional"))
    return sorted(found, key=lambda each: get_args(Urgency).index(each.urgency))


def _urgency(day: Day, goal: Goal, steps: Sequence[Pack], doubt: Doubt) -> Urgency | None:
    """None if this doubt of the day cannot change the steps."""
    reached = (step for step in steps if doubt.boosters is None or step.booster in doubt.boosters)
    maybe_sold = any(step.slot in day.maybe_sold(step.booster) for step in reached)
    match doubt.kind:
        case "misfit" | "last-card" | "mark":
            return "slip"
        case "gap":
            return "slip" if maybe_sold else "optional"
        case "slot":
            return "slip" if maybe_sold else None
        case "guarantee":
            if not _streams_differ(day, steps[0]):
                return None
            return "prize" if _prizes(goal, steps[0]) else "optional"
        case "rule":
            return None  # A shelf that it leaves open asks the same question.
        case _:
            assert_never(doubt.kind)


def _about_prizes(day: Day, cards: list[Card]) -> Iterator[PlanQuestion]:
    for booster, rarity in dict.fromkeys((card.booster, day.catalog.rarity(card)) for card in cards):
        if rarity != "C" and (question := about_shelf(day, booster, rarity)):
            yield PlanQuestion(question, say("why-prize"), "prize")


def _prizes(goal: Goal, step: Pack) -> list[Card]:
    return sorted(goal.cards.intersection(Card(step.booster, position) for position in step.cards))


def _streams_differ(day: Day, step: Pack) -> bool:
    """Whether the accounts of the visit disagree about this pack, its own guarantee aside."""
    follower = day.open and day.open.follower
    packs = (follower.next_packs(thread, step.booster, [step.rarity]) for thread in day.threads if follower)
    return any(all(pack.cards != step.cards for pack in ways) for ways in packs)

"""Which questions are worth a player's time: those whose answer can change the step on screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, assert_never, get_args

from packseer.shop.assist.doubts import Doubt, doubts
from packseer.shop.assist.questions import Question, about_shelf
from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import observe
from packseer.shop.planner.advice import Advice
from packseer.shop.planner.goal import Goal
from packseer.shop.simulator import Pack

_PRIZE_AT_STAKE = "The answer decides which packs lead to your card."
_NEXT_PACK = "One answer may make the next pack certain."


# A `slip` may have made the steps wrong, and a `prize` question decides whether they reach a wanted card.
# An `optional` one can wait, since opening the next pack costs nothing more and shows the answer.
Urgency = Literal["slip", "prize", "optional"]


@dataclass(frozen=True)
class PlanQuestion:
    question: Question
    why: str
    urgency: Urgency


def questions_for(playthrough: Playthrough, goal: Goal, advice: Advice) -> list[PlanQuestion]:
    """The questions that could change this advice's next step, the best first. A sure plan has none."""
    if advice.sure or advice.exact or advice.plan is None:
        return []
    day, steps = playthrough.day, advice.plan.steps
    if not steps:
        return list(_about_prizes(day, sorted(goal.cards)))
    unsure = [step for step, chance in zip(steps, advice.chances, strict=True) if chance < 1]
    found = list(_about_prizes(day, [card for step in unsure for card in _prizes(goal, step)]))
    for doubt in doubts(playthrough):
        if urgency := _urgency(day, goal, steps, doubt):
            found.append(PlanQuestion(doubt.question, doubt.text, urgency))
    # A guarantee that gives the same card still moves the stream differently, which the second step shows.
    if min(advice.chances[:2]) < 1 and steps[0].rarity != "C":
        question = about_shelf(day, steps[0].booster, steps[0].rarity)
        if question and all(question != each.question for each in found):
            found.append(PlanQuestion(question, _NEXT_PACK, "optional"))
    return sorted(found, key=lambda each: get_args(Urgency).index(each.urgency))


def _urgency(day: Day, goal: Goal, steps: Sequence[Pack], doubt: Doubt) -> Urgency | None:
    """None if this doubt of the day cannot change the steps."""
    reached = (step for step in steps if doubt.boosters is None or step.booster in doubt.boosters)
    maybe_sold = any(step.slot in day.doubtful_slots(step.booster) for step in reached)
    match doubt.kind:
        case "misfit" | "last-card":
            return "slip"
        case "gap":
            return "slip" if maybe_sold else "optional"
        case "slot":
            return "slip" if maybe_sold else None
        case "guarantee":
            if not _stream_in_doubt(day, steps[0]):
                return None
            return "prize" if _prizes(goal, steps[0]) else "optional"
        case "rule":
            return None  # A shelf that it leaves open asks the same question.
        case _:
            assert_never(doubt.kind)


def _about_prizes(day: Day, cards: list[Card]) -> Iterator[PlanQuestion]:
    for booster, rarity in dict.fromkeys((card.booster, day.catalog.rarity(card)) for card in cards):
        if rarity != "C" and (question := about_shelf(day, booster, rarity)):
            yield PlanQuestion(question, _PRIZE_AT_STAKE, "prize")


def _prizes(goal: Goal, step: Pack) -> list[Card]:
    return sorted(goal.cards.intersection(Card(step.booster, position) for position in step.cards))


def _stream_in_doubt(day: Day, step: Pack) -> bool:
    """Whether the accounts of the visit disagree about this pack, its own guarantee aside."""
    assert day.open
    unseen = observe(day.catalog.boosters[step.booster], slot=step.slot)
    outcomes = ({after.packs[-1].cards for after in day.open.follower.open(t, unseen)} for t in day.threads)
    return any(step.cards not in packs for packs in outcomes)

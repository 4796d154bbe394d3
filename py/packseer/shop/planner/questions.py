"""Which questions are worth a player's time: those whose answer can change the step on screen."""

from collections.abc import Iterator
from dataclasses import dataclass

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


@dataclass(frozen=True)
class PlanQuestion:
    """An `urgent` one should be answered before buying. For any other, the next pack shows the answer."""

    question: Question
    why: str
    urgent: bool


def questions_for(playthrough: Playthrough, goal: Goal, advice: Advice) -> list[PlanQuestion]:
    """The questions that could change this advice's next step, the best first. A sure plan has none."""
    if advice.sure or advice.exact or advice.plan is None:
        return []
    day, steps = playthrough.day, advice.plan.steps
    if not steps:
        wanted = sorted(goal.cards) if advice.plan.cost is None else []
        return list(_about_prizes(day, wanted))
    slips, about_stream = [], []
    for doubt in doubts(playthrough):
        if doubt.kind not in ("guarantee", "rule"):
            if _touches(doubt, steps) or day.unexplained:
                slips.append(PlanQuestion(doubt.question, doubt.text, _touches(doubt, steps)))
        elif _stream_in_doubt(day, steps[0]):
            about_stream.append(PlanQuestion(doubt.question, doubt.text, bool(_prizes(goal, steps[0]))))
    at_stake = [
        card
        for step, chance in zip(steps, advice.chances, strict=True)
        if chance < 1
        for card in _prizes(goal, step)
    ]
    found = [*slips, *_about_prizes(day, at_stake), *about_stream]
    # A guarantee that gives the same card still moves the stream differently, which the second step shows.
    if min(advice.chances[:2]) < 1 and steps[0].rarity != "C":
        question = about_shelf(day, steps[0].booster, steps[0].rarity)
        if question and all(question != each.question for each in found):
            found.append(PlanQuestion(question, _NEXT_PACK, urgent=False))
    return sorted(found, key=lambda each: not each.urgent)


def _about_prizes(day: Day, cards: list[Card]) -> Iterator[PlanQuestion]:
    for booster, rarity in dict.fromkeys((card.booster, day.catalog.rarity(card)) for card in cards):
        if rarity != "C" and (question := about_shelf(day, booster, rarity)):
            yield PlanQuestion(question, _PRIZE_AT_STAKE, urgent=True)


def _prizes(goal: Goal, step: Pack) -> list[Card]:
    return sorted(goal.cards.intersection(Card(step.booster, position) for position in step.cards))


def _touches(doubt: Doubt, steps: tuple[Pack, ...]) -> bool:
    return doubt.boosters is None or any(step.booster in doubt.boosters for step in steps)


def _stream_in_doubt(day: Day, step: Pack) -> bool:
    """Whether the accounts of the visit disagree about this pack, its own guarantee aside."""
    assert day.open
    unseen = observe(day.catalog.boosters[step.booster], slot=step.slot)
    outcomes = ({after.packs[-1].cards for after in day.open.follower.open(t, unseen)} for t in day.threads)
    return any(step.cards not in packs for packs in outcomes)

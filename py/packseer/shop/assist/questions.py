"""Questions worth asking now, because the answer would change a prediction."""

from dataclasses import dataclass

from packseer.shop.assist.forecast import Forecast
from packseer.shop.cards.catalog import RARE, RARITY_WORDS, Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.history.journal import Entry, own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.shelf import ANY_COUNT, ShelfKey
from packseer.shop.known.steps import Answer, Observation
from packseer.shop.simulator import GUARANTEE_AT

_ON = frozenset({GUARANTEE_AT})
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}


@dataclass(frozen=True)
class Reply:
    label: str
    entry: Entry


@dataclass(frozen=True)
class Question:
    """Answered by one of `replies`, or else by marking which of `cards` are owned."""

    text: str
    replies: list[Reply]
    cards: list[Card]
    rarity: Rarity


def about_last_rare(playthrough: Playthrough) -> Question | None:
    """The stream stands elsewhere if the guarantee picked a card that chance would have given too."""
    day = playthrough.day
    if not day.open or len(day.candidates) != 1:
        return None
    shared = set.intersection(*({guess.pack for guess in t.guesses} for t in day.threads))
    doubts = [(s, t.packs[s.pack]) for t in day.threads for s in t.guesses if s.pack not in shared]
    places = [at for at, step in enumerate(day.open.steps) if isinstance(step, Observation)]
    for guess, pack in doubts:
        at = places[guess.pack]
        step, position = day.open.steps[at], pack.cards[-1]
        if position is None or pack.rarity is None or not (isinstance(step, Observation) and step.cards[-1]):
            continue
        card, key = Card(pack.booster, position), (pack.booster, pack.rarity)
        if position in guess.shelf.unknown:
            text = f"Was {day.catalog.name(card)} new to you?"
            answers = {"Yes": Answer(((card, 0, True),)), "No": Answer(((card, 1, False),))}
        else:
            text, answers = _count_question(day, key, guess.shelf.counts, f"before {day.catalog.name(card)} ")
        at += day.open.at + 1
        replies = [Reply(label, playthrough.fix(at, [answer, step])) for label, answer in answers.items()]
        return Question(text, replies, [], pack.rarity)
    return None


def about_next_rares(day: Day, booster: int, forecast: Forecast) -> list[Question]:
    """One question for each rarity whose next card hangs on the collection or the guarantee's count."""
    open_rarities = {choice.rarity for choice in forecast.openings[0].choices if len(choice.endings) > 1}
    questions = []
    for rarity in (rarity for rarity in RARE if rarity in open_rarities):
        shelf = day.collection.shelf(booster, rarity)
        if not shelf.may_be_on:
            continue
        if shelf.unknown:
            cards = [Card(booster, position) for position in sorted(shelf.unknown)]
            text = f"Which of these {_NUMBERS.get(len(cards), len(cards))} do you own?"
            questions.append(Question(text if len(cards) > 1 else "Do you own this card?", [], cards, rarity))
        elif shelf.may_be_off:
            text, answers = _count_question(day, (booster, rarity), shelf.counts, "")
            replies = [Reply(label, own_entry(answer)) for label, answer in answers.items()]
            questions.append(Question(text, replies, [], rarity))
    return questions


def _count_question(
    day: Day, key: ShelfKey, counts: frozenset[int], when: str
) -> tuple[str, dict[str, Answer]]:
    name = day.catalog.boosters[key[0]].name
    text = f"Were your last two {RARITY_WORDS[key[1]]}s from {name} {when}both cards you already had?"
    off = counts - _ON or ANY_COUNT - _ON
    return text, {"Yes": Answer(guarantees=((key, _ON),)), "No": Answer(guarantees=((key, off),))}

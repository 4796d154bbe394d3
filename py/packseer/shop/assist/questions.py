"""Questions worth asking now, because the answer would change a prediction."""

from dataclasses import dataclass

from packseer.shop.assist.forecast import Forecast
from packseer.shop.cards.catalog import RARE, RARITY_WORDS, Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.history.journal import Entry, own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import fresh_save
from packseer.shop.known.shelf import ANY_COUNT, ON, ShelfKey
from packseer.shop.known.steps import Answer, Observation, Opened
from packseer.shop.seeds.threads import as_entered

_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}


@dataclass(frozen=True)
class Reply:
    """Recording `entry` gives this answer. It may name a `slot`, or a `pack`, with `more` packs after it."""

    label: str
    entry: Entry
    pack: Opened | None = None
    more: bool = False
    slot: int | None = None


@dataclass(frozen=True)
class Question:
    """Answered by one of `replies`, or else by marking which of `cards` are owned."""

    text: str
    replies: list[Reply]
    cards: list[Card]
    rarity: Rarity


def about_last_rare(playthrough: Playthrough) -> Question | None:
    """Asked when the guarantee may have picked the very card that chance would have given.

    The two take different numbers of draws, so the answer says where the stream stands.
    """
    day = playthrough.day
    if not day.open or day.status not in ("likely", "confirmed"):
        return None
    threads = [thread for thread in as_entered(day.threads) if thread.seed == day.candidates[0].seed]
    shared = set.intersection(*({guess.pack for guess in t.guesses} for t in threads))
    doubts = [(s, t.packs[s.pack]) for t in threads for s in t.guesses if s.pack not in shared]
    places = [at for at, step in enumerate(day.open.steps, day.open.at + 1) if isinstance(step, Observation)]
    for guess, pack in doubts:
        at = places[guess.pack]
        step, position = day.steps[at], pack.cards[-1]
        if position is None or pack.rarity is None or not (isinstance(step, Observation) and step.cards[-1]):
            continue
        card, key = Card(pack.booster, position), (pack.booster, pack.rarity)
        if position in guess.shelf.unknown:
            text = f"Was {day.catalog.name(card)} new to you?"
            answers = {"Yes": Answer(((card, 0, True),)), "No": Answer(((card, 1, False),))}
        elif day.collection.rule_doubted:
            continue
        else:
            text, answers = _count_question(day, key, guess.shelf.counts, f"before {day.catalog.name(card)} ")
        replies = [Reply(label, playthrough.fix(at, [answer, step])) for label, answer in answers.items()]
        return Question(text, replies, [], pack.rarity)
    return None


def about_next_rares(day: Day, booster: int, forecast: Forecast) -> list[Question]:
    """One question for each rarity whose next card hangs on the collection or the guarantee's count."""
    open_rarities = {choice.rarity for choice in forecast.openings[0].choices if len(choice.endings) > 1}
    questions = (about_shelf(day, booster, rarity) for rarity in RARE if rarity in open_rarities)
    return list(
        {question.text + str(question.cards): question for question in questions if question}.values()
    )


def about_shelf(day: Day, booster: int, rarity: Rarity) -> Question | None:
    """The question that does most to settle a booster's next card of a rarity. None if it is settled."""
    shelf = day.collection.shelf(booster, rarity)
    if not shelf.may_be_on:
        return None
    if shelf.unknown:
        cards = [Card(booster, position) for position in sorted(shelf.unknown)]
        text = f"Which of these {_NUMBERS.get(len(cards), len(cards))} do you own?"
        return Question(text if len(cards) > 1 else "Do you own this card?", [], cards, rarity)
    if not shelf.may_be_off:
        return None
    if day.collection.rule_doubted:
        return about_the_rule(rarity)
    text, answers = _count_question(day, (booster, rarity), shelf.counts, "")
    return Question(text, [Reply(label, own_entry(answer)) for label, answer in answers.items()], [], rarity)


def about_the_rule(rarity: Rarity) -> Question:
    """After a pull contradicted the guarantee's count: was it our rule that was wrong, or only the record?"""
    text = (
        "A pack once surprised Packseer's count of your duplicates. Had you bought packs that it never saw?"
    )
    return Question(text, [Reply("Yes, so count them again", own_entry(Answer(rule_holds=True)))], [], rarity)


def new_save_entry(playthrough: Playthrough) -> Entry | None:
    """Says that the save was new when the journal began. None once a day or an answer has gone by."""
    if playthrough.opening_number > 1 or any(isinstance(e.step, Answer) for e in playthrough.events):
        return None
    fresh = fresh_save(playthrough.catalog)
    return playthrough.fix(0, [fresh, playthrough.events[0].step]) if playthrough.events else own_entry(fresh)


def _count_question(
    day: Day, key: ShelfKey, counts: frozenset[int], when: str
) -> tuple[str, dict[str, Answer]]:
    name = day.catalog.boosters[key[0]].name
    text = f"Were your last two {RARITY_WORDS[key[1]]}s from {name} {when}both cards you already had?"
    off = counts - ON or ANY_COUNT - ON
    return text, {"Yes": Answer(guarantees=((key, ON),)), "No": Answer(guarantees=((key, off),))}

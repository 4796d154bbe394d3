"""Questions worth asking now, because the answer would change a prediction."""

from dataclasses import dataclass, field

from packseer.messages import Message, say
from packseer.shop.assist.forecast import Forecast
from packseer.shop.cards.catalog import RARE, Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.history.journal import Entry, own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.shelf import ANY_COUNT, ON, ShelfKey
from packseer.shop.known.steps import Answer, Opened
from packseer.shop.seeds.threads import as_entered


@dataclass(frozen=True)
class Reply:
    """Recording `entries` gives this answer. It may name a `slot`, or a `pack` with `more` after it."""

    label: Message
    entries: list[Entry]
    pack: Opened | None = None
    more: bool = False
    slot: int | None = None


@dataclass(frozen=True)
class Question:
    """Answered by one of `replies`, or else by marking which of `cards` are owned."""

    text: Message
    replies: list[Reply]
    cards: list[Card] = field(default_factory=list)
    rarity: Rarity = "C"


def yes_or_no(text: Message, yes: Entry, no: Entry, rarity: Rarity = "C") -> Question:
    return Question(text, [Reply(say("yes"), [yes]), Reply(say("no"), [no])], rarity=rarity)


def about_last_rare(playthrough: Playthrough) -> Question | None:
    """Asked when the guarantee may have picked the very card that chance would have given.

    The two take different numbers of draws, so the answer says where the stream stands.
    """
    day = playthrough.day
    if not day.open or not (threads := as_entered(day.open.leading)):
        return None
    shared = set.intersection(*({guess.pack for guess in t.guesses} for t in threads))
    for guess, pack in ((g, t.packs[g.pack]) for t in threads for g in t.guesses if g.pack not in shared):
        bought, position = day.open.packs[guess.pack], pack.cards[-1]
        if position is None or pack.rarity is None or not bought.seen.cards[-1]:
            continue
        card, booster = Card(pack.booster, position), day.catalog.boosters[pack.booster]
        if position in guess.shelf.unknown:
            text = say("ask-was-new", card=booster.names[position])
            answers = Answer(((card, 0, True),)), Answer(((card, 1, False),))
        elif day.collection.rule_failed:
            continue
        else:
            text = say(
                "ask-duplicates-before",
                rarity=pack.rarity,
                booster=booster.name,
                card=booster.names[position],
            )
            answers = _on_or_off((pack.booster, pack.rarity), guess.shelf.counts)
        yes, no = (playthrough.fix(bought.at, [answer, bought.seen]) for answer in answers)
        return yes_or_no(text, yes, no, pack.rarity)
    return None


def about_next_rares(day: Day, booster: int, forecast: Forecast) -> list[Question]:
    """One question for each rarity whose next card hangs on the collection or the guarantee's count."""
    open_rarities = {choice.rarity for choice in forecast.openings[0].choices if len(choice.endings) > 1}
    questions = (about_shelf(day, booster, rarity) for rarity in RARE if rarity in open_rarities)
    return [question for question in questions if question]


def about_shelf(day: Day, booster: int, rarity: Rarity) -> Question | None:
    """The question that does most to settle a booster's next card of a rarity. None if it is settled."""
    shelf = day.collection.shelf(booster, rarity)
    if not shelf.may_be_on:
        return None
    if shelf.unknown:
        cards = [Card(booster, position) for position in sorted(shelf.unknown)]
        return Question(say("ask-which-owned", count=len(cards)), [], cards, rarity)
    if not shelf.may_be_off:
        return None
    if day.collection.rule_failed:
        return about_the_rule(rarity)
    yes, no = map(own_entry, _on_or_off((booster, rarity), shelf.counts))
    return yes_or_no(
        say("ask-duplicates", rarity=rarity, booster=day.catalog.boosters[booster].name), yes, no, rarity
    )


def about_the_rule(rarity: Rarity) -> Question:
    """After a pull contradicted the guarantee's count: was it our rule that was wrong, or only the record?"""
    reply = Reply(say("reply-count-again"), [own_entry(Answer(rule_holds=True))])
    return Question(say("ask-rule"), [reply], rarity=rarity)


def _on_or_off(key: ShelfKey, counts: frozenset[int]) -> tuple[Answer, Answer]:
    return Answer(guarantees=((key, ON),)), Answer(guarantees=((key, counts - ON or ANY_COUNT - ON),))

"""What is in doubt about the open day, each with the question that settles it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Literal

from packseer.shop.assist.questions import Question, Reply, about_last_rare, about_the_rule
from packseer.shop.cards.catalog import RARITY_WORDS
from packseer.shop.history.day import Day, OpenVisit
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.history.visit import is_gap
from packseer.shop.known.steps import (
    Answer,
    Checked,
    Mark,
    Observation,
    Skip,
    Step,
    Unrecorded,
    observe,
    packs_in,
)
from packseer.shop.seeds.boxes import COUNTED_SEEDS
from packseer.shop.seeds.gaps import Forgotten, Gap, any_gap
from packseer.shop.seeds.threads import as_entered

DoubtKind = Literal["last-card", "gap", "misfit", "slot", "guarantee", "rule"]


@dataclass(frozen=True)
class Doubt:
    """`text` names the doubt. It bears on `boosters` (None: all), and began at `pack` of those sold."""

    kind: DoubtKind
    text: str
    question: Question
    boosters: list[int] | None = None
    pack: int | None = None


def doubts(playthrough: Playthrough) -> list[Doubt]:
    """The open day's doubts, the most pressing first. There are none while a repair is due."""
    day = playthrough.day
    if not day.fits:
        return []
    kinds = (_gaps, _possible_gaps, _last_cards, _misfits)
    found = [
        doubt for kind in kinds for visit in reversed(day.todays_visits) for doubt in kind(playthrough, visit)
    ]
    if question := about_last_rare(playthrough):
        found.append(Doubt("guarantee", "The guarantee may have picked an earlier card.", question))
    found += _slots(playthrough)
    if day.collection.rule_doubted and day.threads and (corrected := day.threads[0].corrected):
        rarity = day.threads[0].packs[corrected[0]].rarity or "R"
        text = "The guarantee did not act as Packseer expected, so rare cards are no longer certain."
        found.append(Doubt("rule", text, about_the_rule(rarity)))
    return found


def start_over_words(day: Day) -> str:
    """What going up to the counter afresh keeps and drops, on a day in mismatch."""
    if not day.open or day.open.broken is None:
        return ""
    dropped = len(packs_in(day.open.steps[day.open.broken :]))
    packs = "the pack that does not fit" if dropped == 1 else f"the last {dropped} packs"
    boxes = (
        "Today's boxes stay, as likely."
        if day.boxes.count <= COUNTED_SEEDS
        else "Today's boxes will not be known."
    )
    return f"The cards of {packs} are left out of your collection. {boxes}"


def _last_cards(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    day, threads = playthrough.day, visit.threads or []
    if visit.status not in ("likely", "confirmed"):
        return
    threads = [thread for thread in threads if thread.seed == visit.candidates[0].seed]
    for number in sorted({thread.mistap for thread in threads if thread.mistap is not None}):
        at, pack = _packs_of(visit)[number]
        booster = day.catalog.boosters[pack.booster]
        name, others = (
            booster.names[pack.cards[-1][0]],
            (t.packs[number] for t in threads if t.mistap == number),
        )
        replies = [Reply("Yes", playthrough.fix(at, [Checked(*pack)]), visit.packs[number])]
        for other in dict.fromkeys(others):
            if (card := other.cards[-1]) is not None:
                mended = observe(booster, [*pack.cards[:-1], card], slot=pack.slot)
                replies.append(
                    Reply(f"No, it was {booster.names[card]}", playthrough.fix(at, [mended]), other)
                )
        unseen = observe(booster, pack.cards[:-1], slot=pack.slot)
        replies.append(Reply("No, another card", playthrough.fix(at, [unseen])))
        sold = day.sold_at.index(at)
        question = Question(
            f"Was the last card of pack {sold + 1} really {name}?", replies, [], pack.rarity or "R"
        )
        yield Doubt(
            "last-card", f"Packseer did not expect {name}. It may be a wrong tap.", question, pack=sold
        )


def _gaps(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    day, threads = playthrough.day, as_entered(visit.threads or ())
    places = [at for at, step in enumerate(visit.steps, visit.at + 1) if is_gap(step)]
    for number, at in enumerate(places):
        gap = reduce(Gap.either, [thread.gaps[number] for thread in threads] or [any_gap(day.catalog)])
        shopped = {pack.booster for pack in day.sold}
        firsts = sorted(gap.firsts, key=lambda f: (f.more, f.pack.booster not in shopped, -f.chance))
        once = {(first.pack, first.more): first for first in reversed(firsts)}
        replies = [
            _forgotten(playthrough, at, first) for first in firsts if once[first.pack, first.more] is first
        ]
        drift = [Skip(gap.draws, bought=False)] if gap.draws else []
        replies.append(Reply("No pack was bought", playthrough.fix(at, drift)))
        before = sum(sold < at for sold in day.sold_at)
        text = f"Something bought before pack {before + 1} was not recorded, so some slots may be sold."
        ask = (
            "Which pack did you buy and not record?"
            if firsts
            else "Did you buy packs there? Add them on the Day page."
        )
        yield Doubt("gap", text, Question(ask, replies, [], "C"), pack=before)


def _possible_gaps(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    if visit.or_gap is None:
        return
    day, at = playthrough.day, visit.at + 1 + visit.or_gap
    number = day.sold_at.index(at)
    rare = day.sold_at[number - 1]
    replies = [
        Reply("Yes", playthrough.fix(at, [Unrecorded(), day.steps[at]])),
        Reply("No", playthrough.fix(rare, [Answer(rule_holds=False), day.steps[rare]])),
    ]
    question = Question(f"Did you buy a pack before pack {number + 1}, and not record it?", replies, [], "C")
    text = "Either a pack was not recorded, or the guarantee did not act as Packseer expected."
    yield Doubt("gap", text, question, pack=number)


def _forgotten(playthrough: Playthrough, at: int, first: Forgotten) -> Reply:
    day, pack = playthrough.day, first.pack
    booster, gap = day.catalog.boosters[pack.booster], day.steps[at]
    slots = day.possible_slots(pack.booster, pack.rarity)
    seen = Checked(*observe(booster, pack.cards, slot=slots[0] if len(slots) == 1 else None))
    rest: list[Step] = []
    if first.more:
        rest = [Skip(max(1, gap.draws - first.draws)) if isinstance(gap, Skip) else Unrecorded()]
    label = f"{booster.name}, {RARITY_WORDS[pack.rarity or 'C']}{', then more' if first.more else ''}"
    return Reply(label, playthrough.fix(at, [seen, *rest]), pack._replace(slot=seen.slot), first.more)


def _misfits(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    day = playthrough.day
    for at, pack in _packs_of(visit) if visit.broken is not None else ():
        if at > visit.at + (visit.broken or 0):
            number, blank = day.sold_at.index(at), observe(day.catalog.boosters[pack.booster])
            reply = Reply("Yes, only that pack was wrong", playthrough.fix(at, [blank]))
            ask = "Is it still the same day, and is every other pack recorded?"
            text = f"Pack {number + 1} never fitted, so the boxes and what is sold may be wrong."
            yield Doubt("misfit", text, Question(ask, [reply], [], "C"), pack=number)
            return


def _slots(playthrough: Playthrough) -> Iterator[Doubt]:
    day = playthrough.day
    for number, (at, sold) in reversed(list(enumerate(zip(day.sold_at, day.stock.packs, strict=True)))):
        pack, name = day.steps[at], day.catalog.boosters[sold.booster].name
        if not isinstance(pack, Observation) or pack.slot:
            continue
        if slots := sorted(
            day.doubtful_slots(sold.booster) & {*day.possible_slots(sold.booster, sold.rarity)}
        ):
            replies = [
                Reply(f"Slot {s}", playthrough.fix(at, [pack._replace(slot=s)]), slot=s) for s in slots
            ]
            question = Question(
                f"Which slot of {name} did pack {number + 1} come from?", replies, [], sold.rarity or "C"
            )
            yield Doubt(
                "slot",
                f"One of {name}'s slots is sold, and it is not known which.",
                question,
                [sold.booster],
                number,
            )
    marks = {
        step[:2]: (at, step) for at, step in enumerate(day.steps) if isinstance(step, Mark) and at >= day.dawn
    }
    for at, (booster, slot, sold_then) in marks.values():
        if sold_then is None and slot in day.doubtful_slots(booster):
            name, answers = day.catalog.boosters[booster].name, (("Yes", True), ("No", False))
            replies = [
                Reply(label, playthrough.fix(at, [Mark(booster, slot, gone)])) for label, gone in answers
            ]
            question = Question(f"Is slot {slot} of {name} sold?", replies, [], "C")
            yield Doubt(
                "slot", f"Slot {slot} of {name} may have come back with the reset.", question, [booster]
            )


def _packs_of(visit: OpenVisit) -> list[tuple[int, Observation]]:
    steps = enumerate(visit.steps, visit.at + 1)
    return [(at, step) for at, step in steps if isinstance(step, Observation)]

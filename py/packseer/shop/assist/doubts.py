"""What is in doubt about the open day, each with the question that settles it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from packseer.messages import Message, say
from packseer.shop.assist.questions import Question, Reply, about_last_rare, about_the_rule, yes_or_no
from packseer.shop.history.day import OpenVisit, as_said
from packseer.shop.history.journal import Entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Answer, Checked, Late, Mark, Skip, Step, Unrecorded, observe
from packseer.shop.seeds.gaps import Forgotten, Gap, any_gap
from packseer.shop.seeds.threads import as_entered

DoubtKind = Literal["last-card", "gap", "mark", "misfit", "slot", "guarantee", "rule"]


@dataclass(frozen=True)
class Doubt:
    """`text` names the doubt. It bears on `boosters` (None: all), and began at the pack numbered `pack`.

    One that `can_wait` is no slip of the player's, and their next packs will settle it unasked.
    """

    kind: DoubtKind
    text: Message
    question: Question
    boosters: list[int] | None = None
    pack: int | None = None
    can_wait: bool = False


def doubts(playthrough: Playthrough) -> list[Doubt]:
    """The doubts, the most pressing first and yesterday's last. There are none while a repair is due."""
    day = playthrough.day
    if not day.fits:
        return []
    found = list(_of_visits(playthrough, day.todays_visits))
    if question := about_last_rare(playthrough):
        found.append(Doubt("guarantee", say("doubt-guarantee"), question, can_wait=True))
    found += (*_slots(playthrough), *_slots_back(playthrough))
    if day.collection.rule_failed and day.threads and (corrected := day.threads[0].corrected):
        rarity = day.threads[0].packs[corrected[0]].rarity or "R"
        found.append(Doubt("rule", say("doubt-rule"), about_the_rule(rarity), can_wait=True))
    earlier = _of_visits(playthrough, [visit for visit in day.visits if visit.begins < day.filled])
    return found + [replace(each, text=say("from-yesterday", first=each.text), pack=None) for each in earlier]


def _of_visits(playthrough: Playthrough, visits: list[OpenVisit]) -> Iterator[Doubt]:
    for kind in (_start_overs, _marks, _gaps, _possible_gaps, _last_cards, _blank_cards, _misfits):
        for visit in reversed(visits):
            yield from kind(playthrough, visit)


def _marks(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    """A slot marked as sold during a visit may have been bought on it."""
    if not (unseen := visit.unseen):
        return
    steps = enumerate(visit.steps, visit.at + 1)
    marks = [(at, s) for at, s in steps if isinstance(s, Mark) and any(pack[:2] == s[:2] for pack in unseen)]
    (at, mark), booster = marks[0], playthrough.catalog.boosters[marks[0][1].booster]
    replies = [
        Reply(
            say("reply-bought-it"), [playthrough.fix(at, [Late(*observe(booster, p.cards, slot=p.slot))])], p
        )
        for p in unseen
        if p[:2] == mark[:2]
    ]
    replies.append(Reply(say("reply-gone-before"), [playthrough.fix(at, [mark._replace(earlier=True)])]))
    if len(marks) > 1:
        all_before: list[Entry] = [playthrough.fix(at, [mark._replace(earlier=True)]) for at, mark in marks]
        replies.append(Reply(say("reply-all-gone-before"), all_before))
    yield Doubt(
        "mark", say("doubt-mark"), Question(say("ask-mark", slot=mark.slot, booster=booster.name), replies)
    )


def _start_overs(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    if visit.afresh:
        said, rest = as_said(playthrough.day, visit)
        later = [said._replace(kind="later"), *rest]
        replies = [
            Reply(say("reply-all-recorded"), [playthrough.fix(visit.begins, later)]),
            Reply(say("reply-some-unrecorded"), [playthrough.fix(visit.begins, [Unrecorded(), *later])]),
        ]
        yield Doubt("misfit", say("doubt-started-over"), Question(say("ask-same-day"), replies))


def _misfits(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    day = playthrough.day
    if (misfit := visit.misfit) and not any(v.afresh and v.begins > misfit.at for v in day.visits):
        blank = Checked(*observe(day.catalog.boosters[misfit.seen.booster]))
        reply = Reply(say("reply-only-that-pack"), [playthrough.fix(misfit.at, [blank])])
        question = Question(say("ask-only-that-pack"), [reply])
        yield Doubt("misfit", say("doubt-misfit", pack=misfit.number), question, pack=misfit.number)


def _last_cards(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    threads = visit.mistaps
    for place in sorted({thread.mistap for thread in threads if thread.mistap is not None}):
        number, at, seen, shown = visit.packs[place]
        booster = playthrough.catalog.boosters[seen.booster]
        replies = [Reply(say("yes"), [playthrough.fix(at, [Checked(*seen)])], shown)]
        for other in dict.fromkeys(thread.packs[place] for thread in threads if thread.mistap == place):
            if (card := other.cards[-1]) is not None:
                mended = playthrough.fix(at, [observe(booster, [*seen.cards[:-1], card], slot=seen.slot)])
                replies.append(Reply(say("reply-it-was", card=booster.names[card]), [mended], other))
        blank = observe(booster, seen.cards[:-1], slot=seen.slot)
        replies.append(Reply(say("reply-another-card"), [playthrough.fix(at, [blank])]))
        name = booster.names[seen.cards[-1][0]]
        question = Question(say("ask-last-card", pack=number, card=name), replies, rarity=shown.rarity or "R")
        yield Doubt("last-card", say("doubt-last-card", card=name), question, pack=number)


def _blank_cards(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    for number, at, seen, shown in playthrough.blanked(visit):
        booster, replies = playthrough.catalog.boosters[seen.booster], []
        for card in sorted(c.position for c in playthrough.day.hauls[at].maybe if c.booster == seen.booster):
            if card not in shown.cards and shown.rarity in (None, booster.rarities[card]):
                named = Checked(*observe(booster, [*seen.cards[:-1], card], slot=seen.slot))
                replies.append(
                    Reply(say("reply-card", card=booster.names[card]), [playthrough.fix(at, [named])])
                )
        replies.append(Reply(say("reply-not-known"), [playthrough.fix(at, [Checked(*seen)])]))
        question = Question(say("ask-which-card", pack=number), replies, rarity=shown.rarity or "R")
        yield Doubt("last-card", say("doubt-which-card", pack=number), question, pack=number)


def _gaps(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    day, threads = playthrough.day, as_entered(visit.threads or ())
    shopped = {bought.seen.booster for bought in day.packs}
    for place, at in enumerate(visit.gaps):
        gap = reduce(Gap.either, [thread.gaps[place] for thread in threads] or [any_gap(day.catalog)])
        likeliest: dict[object, Forgotten] = {}
        for first in sorted(gap.firsts, key=lambda f: (f.more, f.pack.booster not in shopped, -f.chance)):
            likeliest.setdefault((first.pack, first.more), first)
        replies = [_forgotten(playthrough, at, first) for first in likeliest.values()]
        ask = say("ask-which-pack") if replies else say("ask-add-packs")
        drift = [Skip(gap.draws, bought=False)] if gap.draws else []
        replies.append(Reply(say("reply-no-pack"), [playthrough.fix(at, drift)]))
        number = visit.number_at(at)
        yield Doubt("gap", say("doubt-gap", pack=number), Question(ask, replies), pack=number)


def _possible_gaps(playthrough: Playthrough, visit: OpenVisit) -> Iterator[Doubt]:
    if after := visit.or_gap:
        rare = visit.packs[visit.packs.index(after) - 1]
        yes = playthrough.fix(after.at, [Unrecorded(), after.seen])
        no = playthrough.fix(rare.at, [Answer(rule_holds=False), rare.seen])
        question = yes_or_no(say("ask-gap", pack=after.number), yes, no)
        yield Doubt("gap", say("doubt-possible-gap"), question, pack=after.number)


def _forgotten(playthrough: Playthrough, at: int, first: Forgotten) -> Reply:
    day, pack = playthrough.day, first.pack
    booster, gap, rarity = day.catalog.boosters[pack.booster], day.steps[at], pack.rarity or "C"
    slots = day.possible_slots(pack.booster, rarity) if at >= day.filled else []
    seen = Late(*observe(booster, pack.cards, slot=slots[0] if len(slots) == 1 else None))
    steps: list[Step] = [seen]
    label = say("reply-pack", booster=booster.name, rarity=rarity)
    if first.more:
        steps.append(Skip(max(1, gap.draws - first.draws)) if isinstance(gap, Skip) else Unrecorded())
        label = say("reply-pack-and-more", booster=booster.name, rarity=rarity)
    return Reply(label, [playthrough.fix(at, steps)], pack._replace(slot=seen.slot), first.more)


def _slots(playthrough: Playthrough) -> Iterator[Doubt]:
    """Packs with no slot. One that was marked as sold may be theirs."""
    day = playthrough.day
    for number, at, seen, _ in reversed(day.packs):
        if seen.slot or not (believed := day.hauls[at].pack):
            continue
        possible, maybe = {*day.possible_slots(seen.booster, believed.rarity)}, day.maybe_sold(seen.booster)
        if possible & maybe:
            name, slots = (
                day.catalog.boosters[seen.booster].name,
                maybe | day.stock.marked_slots(seen.booster),
            )
            replies = [
                Reply(say("reply-slot", slot=s), [playthrough.fix(at, [seen._replace(slot=s)])], slot=s)
                for s in sorted(possible & slots)
            ]
            question = Question(
                say("ask-slot", booster=name, pack=number), replies, rarity=believed.rarity or "C"
            )
            yield Doubt("slot", say("doubt-slot", booster=name), question, [seen.booster], number)


def _slots_back(playthrough: Playthrough) -> Iterator[Doubt]:
    """Slots that were marked as sold after the save that a reset went back to."""
    day = playthrough.day
    steps = enumerate(day.steps[day.filled :], day.filled)
    for at, (booster, slot, sold, _) in {s[:2]: (at, s) for at, s in steps if isinstance(s, Mark)}.values():
        if sold is None and slot in day.maybe_sold(booster):
            name = day.catalog.boosters[booster].name
            yes, no = (playthrough.fix(at, [Mark(booster, slot, gone)]) for gone in (True, False))
            question = yes_or_no(say("ask-slot-sold", slot=slot, booster=name), yes, no)
            yield Doubt("slot", say("doubt-slot-back", slot=slot, booster=name), question, [booster])

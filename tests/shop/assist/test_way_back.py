"""Days on which Packseer could be sure of something false, or offer no true way on."""

import pytest

from packseer import finish
from packseer.shop import Card, Shop
from packseer.shop.assist.doubts import doubts
from packseer.shop.assist.edits import append_pack, mark_slot
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.judge import trust
from packseer.shop.assist.questions import may_be_new_save
from packseer.shop.history.backup import read_link, write_link
from packseer.shop.history.checkpoint import replay
from packseer.shop.history.journal import own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.history.timeline import timeline
from packseer.shop.known.collection import fresh_save, owning_exactly
from packseer.shop.planner.advice import advise
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.questions import questions_for
from packseer.shop.simulator import Game
from tests.shop.assist.test_doubts import FIRST, LATER, answered, mended
from tests.shop.players import cards_of, pack_entry, seen

SAVE, RESET, DAY = ({"kind": kind} for kind in ("save", "reset", "day"))
NOT_SURE = {"kind": "visit", "visit": "unknown"}


@pytest.fixture
def play(practice, lookup):
    return lambda *entries: Playthrough(practice, lookup).plus(*entries)


@pytest.fixture
def new(practice):
    return own_entry(fresh_save(practice))


@pytest.fixture
def shop(practice):
    return Shop(practice).visit(2947)


def entered(shop, *places):
    return [pack_entry(shop.open(*place)) for place in places]


def mark(booster, slot):
    return {"kind": "mark", "booster": booster, "slot": slot, "sold": True}


def owned(playthrough):
    return {card: copies for card, copies in playthrough.day.collection.copies.items() if copies}


def test_a_slot_marked_during_a_visit_may_have_been_bought_on_it(play, new, shop):
    playthrough = play(new, FIRST, *entered(shop, (0, 1), (0, 2)))
    lost = shop.open(0, 3)
    playthrough = playthrough.plus(*mark_slot(playthrough, 0, 3, sold=True))
    ahead, then = forecast(playthrough.day, 0), shop.open(0, 4)
    assert (trust(playthrough.day).level, ahead.certain) == ("in-doubt", False)
    assert ahead.openings[0].commons == then.cards[:4]
    assert playthrough.plus(pack_entry(then)).day.fits
    named = answered(playthrough, "mark", lambda reply: reply.pack and reply.pack.cards == lost.cards)
    assert (trust(named.day).level, owned(named.plus(pack_entry(then)))) == ("confirmed", shop.owned)


def test_slots_that_were_gone_before_a_visit_are_settled_in_one_reply(play, new, shop):
    packs = entered(shop.visit(77, "later"), (1, 1), (1, 2))
    playthrough = play(new, LATER, *packs, mark(0, 3), mark(0, 5))
    assert not forecast(playthrough.day, 1).certain
    playthrough = answered(playthrough, "mark", lambda reply: "the others" in reply.label)
    assert (forecast(playthrough.day, 1).certain, doubts(playthrough)) == (True, [])


def test_marks_alone_keep_the_boxes_through_a_reset(play):
    playthrough = play({**FIRST, "seed": 2947}, mark(0, 3), mark(0, 1), SAVE, RESET)
    day = playthrough.day
    assert (day.sold_slots(0), list(day.boxes.seeds), day.left(0)["UR"]) == ({1, 3}, [2947], 0)
    assert playthrough.next_claim == "later"


def test_a_forgotten_pack_takes_the_slot_that_was_marked_for_it(play, shop):
    first, lost, last = entered(shop, (0, 2), (0, 1), (0, 4))
    playthrough = play(FIRST, first, mark(0, 1), {**lost, "slot": None, "checked": True}, last)
    assert ([pack.slot for pack in playthrough.day.sold], doubts(playthrough)) == ([2, 1, 4], [])


@pytest.mark.parametrize("whole", [False, True])
def test_a_forgotten_pack_whose_cards_were_ticked_counts_once(practice, play, shop, whole):
    first, lost = shop.open(0, 2), shop.open(0, 3)
    ticked = {"kind": "own", "cards": [[0, lost.cards[-1], 1, False]]}
    told = own_entry(owning_exactly(practice, shop.owned)) if whole else ticked
    playthrough = mended(play(FIRST, pack_entry(first), told, *entered(shop, (0, 4))), "not recorded")
    playthrough = answered(playthrough, "gap", lambda r: r.pack and r.pack.cards == lost.cards and not r.more)
    assert owned(playthrough) == shop.owned


def test_a_pack_of_the_wrong_booster_is_mended(practice, play, new, shop):
    first = shop.open(0, 2)
    twin = Shop(practice).visit(2947)
    twin.open(0, 2)
    tapped, real = twin.open(1, "UR"), shop.open(0, 4)
    playthrough = mended(
        play(new, FIRST, *map(pack_entry, (first, tapped, shop.open(0, 5)))), "Pack 2 was not from"
    )
    playthrough = answered(
        playthrough, "gap", lambda r: r.pack and r.pack[::3] == (0, real.cards) and not r.more
    )
    assert (owned(playthrough), playthrough.day.sold_slots(1)) == (shop.owned, set())


def test_an_unreported_day_is_offered_even_if_its_first_visit_went_unrecorded(play, shop):
    packs = entered(shop, (0, 2), (0, 4))
    old = shop.boxes[1]
    shop.visit(1).visit(5000, "later")
    slot = next(slot for slot in range(1, 11) if shop.boxes[1][slot - 1] != old[slot - 1])
    playthrough = mended(play(FIRST, *packs, LATER, *entered(shop, (1, slot))), "A new day began")
    assert (playthrough.number, len(playthrough.day.sold), playthrough.day.candidates[0].seed) == (2, 1, 5000)


@pytest.mark.parametrize("reported", [[], [LATER]])
def test_an_unreported_reset_is_offered(practice, play, new, shop, reported):
    game = Game(practice, shop)
    entries = [new, FIRST, *entered(shop, (0, 2)), SAVE, LATER]
    game.save()
    game.go_up(4000)
    entries += entered(shop, (0, 3), (0, 4))
    game.reset()
    game.go_up(9000)
    playthrough = mended(play(*entries, *reported, *entered(game.shop, (0, 4))), "You reset")
    assert (owned(playthrough), playthrough.day.sold_slots(0)) == (game.shop.owned, {2, 4})
    assert [moment.text or moment.pack for moment in timeline(playthrough)] == [
        *("Visit 1, the day's first", 1, "You saved", "You reset to your last save", "Visit 2", 2)
    ]


def test_a_pack_skipped_in_a_box_is_offered_with_the_next_slot(play, new, shop):
    one, _, three = entered(shop, (0, 1), (0, 2), (0, 3))
    playthrough = mended(play(new, FIRST, one, {**three, "slot": 2}), "from slot 3")
    assert ([pack.slot for pack in playthrough.day.sold], doubts(playthrough)[0].kind) == ([1, 3], "gap")


def test_a_true_pack_never_makes_less_known(play, shop):
    shop.open(5, 1)
    playthrough = play(FIRST, {"kind": "gap"}, *entered(shop, (2, 4), (0, 8)))
    for booster in range(6, 14):
        assert playthrough.day.status == "confirmed"
        playthrough.add(*entered(shop, (booster, 2)))


def test_an_answer_that_a_new_save_fits_leaves_it_on_offer(play, shop):
    pack = shop.open(0, 7)
    for copies, on_offer in ((0, True), (1, False)):
        told = {"kind": "own", "cards": [[0, pack.cards[-1], copies, not copies]]}
        assert may_be_new_save(play(FIRST, told, pack_entry(pack))) == on_offer


def test_starting_over_assumes_nothing_until_the_player_answers(practice, play, new, shop):
    good = [shop.open(0, 2), shop.open(0, 3), shop.open(0, 4)]
    playthrough = play(new, FIRST, *map(pack_entry, good), pack_entry(Shop(practice).visit(5).open(1, "C")))
    assert playthrough.next_claim == "unknown"
    playthrough = playthrough.plus(NOT_SURE, *entered(shop.visit(9, "later"), (5, "C"), (6, "C")))
    day, ultra = playthrough.day, cards_of(good[1])[-1]
    assert {day.collection.ownership(card) for card in (ultra, Card(9, 0))} == {"unknown"}
    assert (day.sold_slots(0), day.free_slots(9, "UR"), trust(day).level) == (set(), [], "in-doubt")
    assert day.boxes.odds(9)[shop.boxes[9].index("UR")]["UR"] > 0.9
    day = answered(playthrough, "misfit", lambda reply: "every pack" in reply.label).day
    assert [day.collection.ownership(card) for card in (ultra, Card(9, 0))] == ["owned", "missing"]
    assert day.free_slots(9, "UR") == [shop.boxes[9].index("UR") + 1]


def test_a_pack_forgotten_at_the_end_of_a_visit_goes_into_that_visit(practice, play, new, shop):
    first, lost = shop.open(0, 2), shop.open(0, 3)
    playthrough = play(new, FIRST, pack_entry(first), SAVE, LATER, *entered(shop.visit(9, "later"), (1, 1)))
    playthrough.add(append_pack(playthrough, 1, seen(practice, lost)))
    assert [[bought.number for bought in visit.packs] for visit in playthrough.day.visits] == [[1, 2], [3]]
    assert (playthrough.day.fits, owned(playthrough)) == (True, shop.owned)


def test_a_last_card_that_was_wrong_is_asked_for(practice, play, shop):
    shop.duplicates[0, "R"] = 2
    pack, then = shop.open(0, "R"), shop.open(1, "C")
    playthrough = play(FIRST, pack_entry(pack), pack_entry(then))
    playthrough.add(playthrough.fix(1, [seen(practice, pack, hide=[4])]))
    card = cards_of(pack)[-1]
    assert doubts(playthrough)[0].question.text == "What was the last card of pack 1?"
    assert owned(answered(playthrough, "last-card", lambda reply: reply.label == practice.name(card)))[card]
    assert not doubts(answered(playthrough, "last-card", lambda reply: reply.label == "I don't know"))


def test_an_open_question_is_asked_before_stopping_and_on_the_next_day(practice, lookup, play, new, shop):
    first, lost, last = shop.open(0, 2), shop.open(0, 3), shop.open(0, 4)
    entries = [new, FIRST, pack_entry(first), {"kind": "gap"}, pack_entry(last)]
    today, goal = play(*entries), Goal(kind="complete", budget=0)
    assert questions_for(today, goal, finish(advise(today.day, goal)))[0].urgency == "slip"
    _, (_, checkpoint) = finish(replay(practice, lookup, [*entries, SAVE, DAY]))
    tomorrow, _ = finish(replay(practice, lookup, [FIRST], checkpoint))
    assert (tomorrow.number, tomorrow.day.sold, tomorrow.day.unexplained) == (2, [], False)
    tomorrow = answered(tomorrow, "gap", lambda r: r.pack and r.pack[::3] == (0, lost.cards) and not r.more)
    assert (owned(tomorrow), doubts(tomorrow)) == (shop.owned, [])
    assert play(*entries, DAY, DAY).events == []


def test_a_day_with_a_guarantee_pack_opens_from_its_link_as_it_was(practice, play, shop):
    shop.owned[Card(0, Shop(practice).visit(2947).open(0, "UR").cards[-1])] = shop.duplicates[0, "UR"] = 2
    told = {**own_entry(owning_exactly(practice, shop.owned)), "guarantees": [[0, "UR", [2]]]}
    playthrough = play(told, FIRST, *entered(shop, (0, "UR"), (1, "C"), (2, "C")))
    shared = play(*read_link(write_link(playthrough))["entries"])
    assert trust(playthrough.day).level == trust(shared.day).level == "confirmed"

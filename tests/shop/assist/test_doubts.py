"""Each kind of doubt, the question that settles it, and the player's own edits."""

from random import Random

import pytest

from packseer import finish
from packseer.shop import Card, Shop
from packseer.shop.assist.doubts import doubts
from packseer.shop.assist.edits import insert_pack, mark_slot, replace_pack
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.new_save import may_be_new_save, new_save_entry
from packseer.shop.assist.questions import about_shelf
from packseer.shop.assist.repairs import repairs
from packseer.shop.cards.names import find_cards
from packseer.shop.history.journal import own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import fresh_save
from packseer.shop.known.shelf import ANY_COUNT
from tests.shop.players import pack_entry, seen

FIRST, LATER = ({"kind": "visit", "visit": kind} for kind in ("first", "later"))


@pytest.fixture
def play(catalog, lookup):
    return lambda *entries: Playthrough(catalog, lookup).plus(*entries)


@pytest.fixture
def new(catalog):
    return own_entry(fresh_save(catalog))


def mended(playthrough, words):
    repair = next(repair for repair in finish(repairs(playthrough)) if words in repair.reason)
    return playthrough.plus(repair.entry)


def answered(playthrough, kind, chosen):
    doubt = doubts(playthrough)[0]
    assert doubt.kind == kind
    return playthrough.plus(*next(filter(chosen, doubt.question.replies)).entries)


def test_a_forgotten_pack_leaves_its_slot_in_doubt_until_it_is_named(catalog, play, new):
    shop = Shop(catalog).visit(41234)
    one, two, lost, last = (shop.open(2, slot) for slot in (1, 4, 10, 5))
    playthrough = mended(play(new, FIRST, *map(pack_entry, (one, two, last))), "not recorded")
    day = playthrough.day
    assert day.unexplained
    assert 10 in day.maybe_sold(2)
    assert day.collection.ownership(Card(2, lost.cards[-1])) != "missing"
    day = answered(playthrough, "gap", lambda r: r.pack[::3] == (2, lost.cards) and not r.more).day
    assert (day.sold_slots(2), day.maybe_sold(2), day.unexplained) == ({1, 4, 5, 10}, set(), False)
    assert {card: n for card, n in day.collection.copies.items() if n} == shop.owned


def test_no_repair_names_a_forgotten_pack(catalog, play, new):
    shop = Shop(catalog).visit(29984)
    one, two, lost, last = (shop.open(*place) for place in ((2, 2), (2, 7), (0, 1), (2, 1)))
    playthrough = play(new, FIRST, *map(pack_entry, (one, two, last)))
    assert [[p.pack.cards for p in r.packs] for r in finish(repairs(playthrough)) if r.packs] == [
        [last.cards]
    ]
    offered = [reply.pack for reply in doubts(mended(playthrough, "not recorded"))[0].question.replies]
    assert (0, lost.cards) in [pack[::3] for pack in offered if pack]
    assert len({pack.booster for pack in offered if pack}) > 1


def test_a_released_skip_is_a_gap_too_even_if_its_length_is_a_little_out(catalog, play, new):
    shop = Shop(catalog).visit(2947)
    first, before = shop.open(0, 2), shop.stream.state
    lost = shop.open(0, "UR")
    stream, draws = Shop(catalog).stream, 0
    stream.state = before
    while stream.state != shop.stream.state:
        stream.draw()
        draws += 1
    entries = [new, FIRST, pack_entry(first), {"kind": "skip", "draws": draws}, pack_entry(shop.open(1, 1))]
    assert lost.slot in play(*entries).day.maybe_sold(0)
    day = answered(play(*entries), "gap", lambda reply: reply.pack is None).day
    assert (day.status, day.maybe_sold(0), day.unexplained) == ("confirmed", set(), False)


def test_a_last_card_that_only_the_guarantee_explains_is_questioned(real_catalog, play):
    shop = Shop(real_catalog).visit(45803)
    first, second = shop.open(9, 1), shop.open(10, 1)
    (wrong,) = find_cards(real_catalog, "Kinetic Soldier", 10)
    playthrough = play(
        FIRST, pack_entry(first), pack_entry(second, cards=[*second.cards[:4], wrong.position])
    )
    assert not forecast(playthrough.day, 0).certain
    assert playthrough.day.collection.ownership(wrong) == "unknown"
    day = answered(playthrough, "last-card", lambda reply: "Foolish Burial" in reply.label).day
    assert day.threads[0].state == shop.stream.state & 0x7FFFFFFF
    day = answered(playthrough, "last-card", lambda reply: reply.label == "Yes").day
    assert (forecast(day, 0).certain, day.collection.ownership(wrong)) == (True, "owned")


def test_a_repair_reaches_the_visit_that_gave_the_wrong_boxes(real_catalog, play):
    shop = Shop(real_catalog).visit(51018)
    first, (wrong,) = shop.open(2, 6), find_cards(real_catalog, "House of Adhesive Tape", 2)
    playthrough = play(FIRST, pack_entry(first, cards=[wrong.position, *first.cards[1:]]), LATER)
    shop.visit(777, "later")
    while playthrough.day.fits:
        assert not playthrough.day.boxes_confirmed
        playthrough.add(pack_entry(shop.open(len(shop.sold) + 2, 1)))
    assert list(mended(playthrough, "first card of pack 1").day.boxes.seeds) == [51018]


def test_boxes_that_rest_on_one_pack_are_confirmed_by_later_slots(catalog, play):
    shop = Shop(catalog).visit(2947)
    playthrough = play(FIRST, pack_entry(shop.open(0, 1)), LATER)
    shop.visit(9, "later")
    confirmed = [
        playthrough.add(pack_entry(shop.open(b, "C"))) or playthrough.day.boxes_confirmed for b in range(10)
    ]
    assert (confirmed[3], confirmed[-1]) == (False, True)


def test_going_on_with_the_same_day_drops_only_the_misfit_and_the_pack_before(catalog, play, new):
    shop = Shop(catalog).visit(2947)
    good, last, bad = shop.open(0, 2), shop.open(2, "C"), Shop(catalog).visit(5).open(1, "C")
    playthrough = play(new, FIRST, *map(pack_entry, (good, last, bad)), LATER)
    day = playthrough.day
    assert {card for card, n in day.collection.copies.items() if n} == {Card(0, p) for p in good.cards}
    assert last.slot in day.maybe_sold(2)
    assert (list(day.boxes.seeds), day.unexplained, len(day.maybe_sold(1))) == ([2947], True, 10)
    playthrough = answered(answered(playthrough, "misfit", bool), "slot", lambda reply: reply.slot == 7)
    assert (playthrough.day.sold_slots(1), playthrough.day.unexplained) == ({7}, False)


def test_a_wrong_slot_that_several_could_replace_is_asked_about(catalog, play, new):
    pack = Shop(catalog).visit(2947).open(0, 4)
    playthrough = mended(play(new, FIRST, pack_entry(pack, slot=3)), "not slot 3")
    assert [reply.slot for reply in doubts(playthrough)[0].question.replies] == [2, 4, 5, 10]


def test_an_import_that_changes_a_booster_makes_its_counts_unknown(catalog, play, new):
    rare = catalog.boosters[2].positions["R"][0]
    for start in ([new], [new, FIRST, pack_entry(Shop(catalog).visit(7).open(0, "C"))]):
        day = play(*start, {"kind": "own", "cards": [[2, rare, 1, True], [3, 0, 0, True]]}).day
        assert (day.collection.shelf(2, "UR").counts, day.collection.shelf(3, "UR").counts) == (
            ANY_COUNT,
            {0},
        )
    assert not all(choice.certain for choice in forecast(day, 2).openings[0].choices)


def test_a_contradiction_ends_inferred_counts_until_the_player_explains_it(catalog, play, new):
    shop = Shop(catalog).visit(2947)
    shop.duplicates[0, "UR"] = 2
    playthrough = play(
        new, FIRST, pack_entry(shop.open(0, "UR"), checked=True), pack_entry(shop.open(1, "R"))
    )
    assert [doubt.kind for doubt in doubts(playthrough)][-1] == "rule"
    for then in ([], [{"kind": "day"}], [{"kind": "reset"}]):
        collection = playthrough.plus(*then).day.collection
        assert collection.rule_failed
        assert collection.shelf(1, "R").counts == collection.shelf(5, "R").counts == ANY_COUNT
    playthrough.add(about_shelf(playthrough.day, 5, "R").replies[0].entries[0])
    playthrough.add(pack_entry(shop.open(6, "R"), checked=True))
    assert playthrough.day.collection.shelf(6, "R").counts == {0}


def test_slots_can_be_marked_and_unmarked(catalog, play, new):
    shop = Shop(catalog).visit(2947)
    playthrough = play(new, FIRST, pack_entry(shop.open(0, 2)), pack_entry(shop.open(0, 4), slot=None))

    def mark(start, slot, sold):
        return start.plus(*mark_slot(start, 0, slot, sold=sold))

    assert playthrough.day.maybe_sold(0) == {4, 5, 10}
    assert mark(playthrough, 5, False).day.maybe_sold(0) == {4, 10}
    assert [pack.slot for pack in mark(playthrough, 4, True).day.sold] == [2, 4]
    assert 2 not in mark(playthrough, 2, False).day.sold_slots(0) | mark(
        playthrough, 2, False
    ).day.maybe_sold(0)
    ultra, gone = Card(0, catalog.boosters[0].positions["UR"][0]), mark(playthrough, 3, True)
    assert (gone.day.left(0)["UR"], gone.day.collection.ownership(ultra)) == (0, "unknown")
    back = mark(gone, 3, False).day
    assert (back.left(0)["UR"], back.collection.ownership(ultra)) == (1, "missing")


def test_packs_can_be_inserted_replaced_and_removed(catalog, play, new):
    shop = Shop(catalog).visit(2947)
    packs = [shop.open(0, slot) for slot in (2, 4, 1)]
    broken = play(new, FIRST, pack_entry(packs[0]), pack_entry(packs[2]))
    for start in (broken, mended(broken, "not recorded")):
        whole = start.plus(insert_pack(start, 2, seen(catalog, packs[1])))
        assert ([pack.cards for pack in whole.day.sold], whole.day.unexplained) == (
            [p.cards for p in packs],
            False,
        )
    assert whole.plus(replace_pack(whole, 3, None)).day.sold_slots(0) == {2, 4}
    assert not whole.plus(replace_pack(whole, 2, seen(catalog, packs[2]))).day.fits


def test_a_save_can_be_called_new_after_its_first_packs(catalog, play):
    pack = Shop(catalog).visit(2947).open(0, 2)
    playthrough = play(FIRST, pack_entry(pack))
    playthrough.add(finish(new_save_entry(playthrough, [FIRST, pack_entry(pack)])))
    assert all(choice.certain for choice in forecast(playthrough.day, 0).openings[0].choices)
    assert playthrough.day.collection.copies[Card(0, pack.cards[0])] == 1
    assert not may_be_new_save(playthrough)


def test_a_save_called_new_on_a_later_day_keeps_what_was_recorded_and_marked(catalog, play):
    pack = Shop(catalog).visit(2947).open(0, 2)
    entries = [FIRST, pack_entry(pack), {"kind": "own", "cards": [[5, 3, 4, True]]}, *[{"kind": "day"}] * 3]
    playthrough = play(*entries)
    playthrough.add(finish(new_save_entry(playthrough, entries)))
    collection = playthrough.day.collection
    owned = {
        card: collection.copies[card] for card in catalog.cards() if collection.ownership(card) != "missing"
    }
    assert owned == {Card(5, 3): 4, **{Card(0, position): 1 for position in pack.cards}}


def test_a_careful_player_on_an_old_save_is_seldom_interrupted(catalog, play):
    rng, asked = Random(21), []
    for _ in range(12):
        owned = {card: 1 for card in catalog.cards() if rng.random() < 0.6}
        game, playthrough, questions = Shop(catalog, owned).visit(rng.randrange(65536)), play(FIRST), set()
        for booster, slot in rng.sample([(b, s) for b in range(3) for s in range(1, 11)], 10):
            playthrough.add(pack_entry(game.open(booster, slot)))
            questions |= {str(doubt.question.text) for doubt in doubts(playthrough) if not doubt.can_wait}
        asked.append(len(questions))
    assert sum(asked) <= 2 * len(asked), asked

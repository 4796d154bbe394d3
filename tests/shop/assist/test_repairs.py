import random

import pytest

from packseer import finish
from packseer.shop import Card, Shop, identify, observe, suggest
from packseer.shop.assist.repairs import repairs
from packseer.shop.history.journal import own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import fresh_save
from tests.shop.players import at_counter, buy, pack_entry

FIRST = {"kind": "visit", "visit": "first"}


def with_wrong_common(catalog, rng):
    """A first visit's seed, and its pack with one common replaced by another."""
    shop = Shop(catalog)
    seed, pack = at_counter(shop, rng, "first"), buy(shop, rng)
    booster, cards = catalog.boosters[pack.booster], list(pack.cards)
    place = rng.randrange(5 if pack.rarity == "C" else 4)
    cards[place] = rng.choice([p for p in booster.positions["C"] if p not in cards])
    return seed, observe(booster, cards, slot=pack.slot)


@pytest.mark.any_table
def test_one_wrong_common_is_mended_by_an_early_suggestion(catalog, lookup):
    rng, hits = random.Random(0), 0
    for _ in range(20):
        seed, pack = with_wrong_common(catalog, rng)
        if not identify(catalog, lookup, [pack]):
            hits += seed in [s.seed for s in finish(suggest(catalog, lookup, [pack]))[:3]]
    assert hits >= 19


def play(catalog, lookup, entries):
    playthrough = Playthrough(catalog, lookup)
    for entry in entries:
        playthrough.add(entry)
    return playthrough


def mend(catalog, lookup, entries, shop, words, among=1):
    """Take the offered repair, and check that the stream is then where the game's is."""
    playthrough = play(catalog, lookup, entries)
    assert playthrough.day.status == "mismatch"
    offered = finish(repairs(playthrough))
    assert playthrough.day.status == "mismatch", "a repair must never apply itself"
    repair = next(repair for repair in offered[:among] if words in repair.reason)
    playthrough.add(repair.entry)
    assert playthrough.day.threads[0].state == shop.stream.state & 0x7FFFFFFF
    return playthrough


@pytest.fixture
def shop(practice):
    return Shop(practice).visit(2947)


@pytest.mark.parametrize(("order", "words"), [((1, 0, 2, 3, 4), "swapped"), ((4, 2, 0, 1, 3), "this order")])
def test_cards_out_of_order(practice, lookup, shop, order, words):
    pack = shop.open(0, 1)
    mend(practice, lookup, [FIRST, pack_entry(pack, cards=[pack.cards[n] for n in order])], shop, words)


def test_wrong_slot(practice, lookup, shop):
    playthrough = mend(practice, lookup, [FIRST, pack_entry(shop.open(0, 3), slot=8)], shop, "fits slot 3")
    assert playthrough.day.sold[0].slot == 3


@pytest.mark.parametrize(("truth", "said"), [("first", "later"), ("later", "first")])
def test_visits_confused(practice, lookup, shop, truth, said):
    pack = shop.visit(777, truth).open(4, 2)
    mend(practice, lookup, [{"kind": "visit", "visit": said}, pack_entry(pack)], shop, "first visit")


@pytest.mark.parametrize("known", [0, 2])
@pytest.mark.parametrize("missed", [1, 2, 3])
def test_packs_not_recorded(practice, lookup, shop, missed, known):
    rng = random.Random(missed)
    packs = [pack_entry(buy(shop, rng)) for _ in range(known + missed + 1)]
    mend(practice, lookup, [FIRST, *packs[:known], packs[-1]], shop, "not recorded", among=1 if known else 4)


@pytest.mark.parametrize("draws", [1, 700, 2000])
def test_stream_ahead(practice, lookup, shop, draws):
    entries = [FIRST, pack_entry(shop.open(0, 2)), pack_entry(shop.open(0, 4))]
    for _ in range(draws):
        shop.stream.draw()
    mend(practice, lookup, [*entries, pack_entry(shop.open(5, 1))], shop, "ahead" if draws > 1 else "")


def test_left_without_saying(practice, lookup, shop):
    entries = [FIRST, pack_entry(shop.open(0, 2)), pack_entry(shop.visit(31000, "later").open(1, 1))]
    assert play(practice, lookup, entries).day.open.misfit.number == 2
    playthrough = mend(practice, lookup, entries, shop, "left the counter")
    assert list(playthrough.day.boxes.seeds) == [2947]


def test_a_wrong_rare_card_that_only_the_next_pack_shows_up(practice, lookup, shop):
    pack = shop.open(0, 2)
    rare = shop.open(0, 1)
    other = next(p for p in practice.boosters[0].positions["SR"] if p != rare.cards[-1])
    wrong = pack_entry(rare, cards=[*rare.cards[:4], other])
    entries = [FIRST, pack_entry(pack), wrong, pack_entry(shop.open(1, "C"))]
    mend(practice, lookup, entries, shop, "fifth card of pack 2", among=2)


def test_the_wrong_whole_pack_was_confirmed(real_catalog, lookup):
    shop, lookalike = Shop(real_catalog).visit(2947), Shop(real_catalog).visit(46430).open(0, 1)
    assert shop.open(0, 1).cards[:3] == lookalike.cards[:3]
    entries = [FIRST, pack_entry(lookalike), pack_entry(shop.open(1, "C"))]
    mend(real_catalog, lookup, entries, shop, "Bickuribox; Pot of Greed")


def test_a_wrong_rarity_many_packs_back(practice, lookup, shop):
    packs = [shop.open(booster, booster % 10 + 1) for booster in range(20)]
    entries = [pack_entry(pack, cards=[], rarity=pack.rarity) for pack in packs]
    entries[1]["rarity"] = "UR" if packs[1].rarity != "UR" else "C"
    playthrough = play(practice, lookup, [FIRST, *entries])
    assert playthrough.day.open.misfit.number > 6
    repair = finish(repairs(playthrough))[0]
    assert repair.reason.startswith("Pack 2,")
    playthrough.add(repair.entry)
    assert list(playthrough.day.boxes.seeds) == [2947]


def test_a_pull_overrules_the_guarantee_count(practice, lookup):
    shop = Shop(practice).visit(2947)
    *owned, _ = practice.boosters[0].positions["R"]
    shop.owned.update(Card(0, position) for position in owned)
    shop.duplicates[0, "R"] = 2
    told = {
        "kind": "own",
        "cards": [[0, position, 1, True] for position in owned],
        "guarantees": [[0, "R", [0]]],
    }
    packs = [pack_entry(shop.open(0, "R")), pack_entry(shop.open(1, "C"))]
    day = play(practice, lookup, [own_entry(fresh_save(practice)), told, FIRST, *packs]).day
    assert day.status == "confirmed"
    assert day.threads[0].corrected == (0,)
    assert day.threads[0].state == shop.stream.state & 0x7FFFFFFF

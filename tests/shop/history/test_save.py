"""What survives a reset, new days that were not reported, timed visits and typed frames."""

import pytest

from packseer import InputError, finish
from packseer.shop import Card, Shop, observe
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.hints import hints
from packseer.shop.assist.repairs import repairs
from packseer.shop.history.checkpoint import replay
from packseer.shop.history.journal import own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import owning_exactly
from packseer.shop.known.notation import parse_frame
from packseer.shop.known.shelf import ON
from tests.shop.players import cards_of, pack_entry

FIRST, LATER = ({"kind": "visit", "visit": kind} for kind in ("first", "later"))
DAY, SAVE, RESET = ({"kind": kind} for kind in ("day", "save", "reset"))


@pytest.fixture
def play(catalog, lookup):
    return lambda *entries: Playthrough(catalog, lookup).plus(*entries)


@pytest.mark.parametrize("missed", [(1,), (1, 2, 3)])
def test_an_import_after_a_missed_card_is_counted_back_to_the_save(catalog, play, missed):
    owned = [card for card in catalog.cards() if card.position % 3]
    shop = Shop(catalog, owned).visit(2947)
    pack = shop.open(0, 2)
    entry = pack_entry(pack, cards=[None if n in missed else card for n, card in enumerate(pack.cards)])
    collection = play(FIRST, entry, own_entry(owning_exactly(catalog, shop.owned)), RESET).day.collection
    unsure = set(catalog.cards()) - collection.exact
    assert all(collection.copies.get(card, 0) == (card in owned) for card in collection.exact)
    assert all((card.booster, catalog.rarity(card)) == (0, "C") for card in unsure)
    assert bool(unsure) == (len(missed) > 1)


def test_what_a_pack_proved_of_the_guarantee_survives_the_reset(catalog, play):
    owned = catalog.boosters[19].positions["UR"][0]
    shop = Shop(catalog, [Card(19, owned)]).visit(2222)
    shop.duplicates[19, "UR"] = 2
    saved = shop.open(19, "C")
    # A seed on which chance alone would give the card already owned, so only the guarantee gives another.
    seed = next(s for s in range(99) if Shop(catalog).visit(s, "later").open(19, "UR").cards[-1] == owned)
    pack = shop.visit(seed, "later").open(19, "UR")
    for checked in (False, True):
        hit = [LATER, pack_entry(pack, checked=checked)]
        collection = play(FIRST, pack_entry(saved), SAVE, *hit, RESET).day.collection
        assert collection.shelf(19, "UR").counts == ON
        assert collection.ownership(cards_of(pack)[-1]) == ("missing" if checked else "unknown")


def test_a_repaired_new_day_is_a_new_day(catalog, play):
    shop = Shop(catalog).visit(2947)
    yesterday, today = shop.open(0, 2), shop.visit(999).open(1, "C")
    playthrough = play(FIRST, pack_entry(yesterday), LATER, pack_entry(today))
    repair = next(repair for repair in finish(repairs(playthrough)) if "new day" in repair.reason)
    playthrough.add(repair.entry)
    assert [(p.day, p.booster) for p in playthrough.expenses] == [(1, 0), (2, 1)]
    playthrough.add(RESET)
    assert (playthrough.number, playthrough.day.sold, len(playthrough.expenses)) == (2, [], 1)
    assert {card for card, n in playthrough.day.collection.copies.items() if n} == set(cards_of(yesterday))


def test_a_timed_pack_that_fits_two_seeds_takes_the_one_near_the_aim(catalog, play):
    pack = Shop(catalog).visit(11328).open(0, "C")
    entry = pack_entry(pack, slot=None)
    assert play(FIRST, entry).day.status == "several"
    day = play({**FIRST, "aim": 11320}, entry).day
    assert (day.status, [candidate.seed for candidate in day.candidates]) == ("likely", [11328, 148])


def test_a_typed_frame_is_checked_by_the_first_pack_and_its_offset_is_learned(catalog, lookup, play):
    pack, typed = Shop(catalog).visit(1).open(0, "C"), {**FIRST, "frame": 65534}
    day = play(typed).day
    assert (day.status, forecast(day, 0).certain) == ("likely", True)
    assert pack.cards in hints(day, observe(catalog.boosters[0], pack.cards[:2]), 2).offers
    day = play(typed, pack_entry(pack)).day
    assert (day.status, day.candidates[0].seed, day.frame_offset) == ("confirmed", 1, 3)
    for between in ([], [RESET], [DAY]):
        entries = [typed, pack_entry(pack), *between, {**LATER, "frame": 500}]
        assert play(*entries).day.candidates[0].seed == 503
    length, checkpoint = finish(replay(catalog, lookup, entries))[1]
    assert finish(replay(catalog, lookup, entries[length:], checkpoint))[0].day.candidates[0].seed == 503
    far = play({**FIRST, "frame": 900}, pack_entry(pack))
    assert (finish(repairs(far))[0].reason, far.day.frame_offset) == (
        "The frame that you typed was wrong.",
        0,
    )


@pytest.mark.parametrize("text", ["2947", " 2,947 ", "0xB83", "b83", "$0B83", "68483", "0x10b83", "２９４７"])
def test_frames_read_as_emulators_show_them(text):
    assert parse_frame(text) == 2947


@pytest.mark.parametrize("text", ["", "-3", "2.5", "frame", "9" * 40])
def test_a_bad_frame_is_refused(text):
    with pytest.raises(InputError, match="not a frame"):
        parse_frame(text)

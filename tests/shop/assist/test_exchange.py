import random

import pytest

from packseer.errors import InputError
from packseer.shop.assist.exchange import place, runs
from packseer.shop.history.journal import own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import fresh_save
from packseer.shop.simulator import SEEDS, Shop
from tests.shop.players import old_save, pack_entry

FIRST_VISIT = {"kind": "visit", "visit": "first"}
WHOLE_BOX = list(range(1, 11))


def play(playthrough, marked, packs):
    """Confirm what is foreseen and tap in the rest. Returns the playthrough, and how many were tapped in."""
    booster, packs, tapped = packs[0].booster, list(packs), 0
    while packs:
        best = max((agreeing(run, packs) for run in runs(playthrough, booster, marked)), key=len, default=[])
        entries = [pack_entry(pack, slot=slot) for slot, pack in zip(best, packs, strict=False)]
        if not entries:
            entries, tapped = [place(playthrough, marked, pack_entry(packs[0], slot=None))], tapped + 1
        playthrough, packs = playthrough.plus(*entries), packs[len(entries) :]
    return playthrough, tapped


def agreeing(run, packs):
    same = [tuple(expected.cards) == pack.cards for expected, pack in zip(run.packs, packs, strict=False)]
    return [expected.slot for expected in run.packs[: [*same, False].index(False)]]


def assert_in_step(playthrough, shop, booster):
    day = playthrough.day
    assert day.status == "confirmed"
    assert day.sold_slots(booster) == {pack.slot for pack in shop.sold}
    assert [pack.cards for pack in day.sold] == [pack.cards for pack in shop.sold]


@pytest.mark.parametrize("order", [sorted, list, lambda marked: sorted(marked, reverse=True)])
def test_on_a_new_save_one_pack_foretells_the_rest_in_any_usual_order(practice, lookup, order):
    rng = random.Random(0)
    morning = Playthrough(practice, lookup).plus(own_entry(fresh_save(practice)), FIRST_VISIT)
    for size in (2, 4, 7, 10, 10):
        shop, booster, marked = Shop(practice).visit(rng.randrange(SEEDS)), 3, rng.sample(WHOLE_BOX, size)
        after, tapped = play(morning, marked, [shop.open(booster, slot) for slot in order(marked)])
        assert tapped == 1
        assert_in_step(after, shop, booster)


def test_any_order_on_an_old_save_ends_in_step(practice, lookup):
    rng = random.Random(1)
    for _ in range(5):
        shop = old_save(practice, rng).visit(rng.randrange(SEEDS))
        packs = [shop.open(7, slot) for slot in rng.sample(WHOLE_BOX, 10)]
        after, _ = play(Playthrough(practice, lookup).plus(FIRST_VISIT), WHOLE_BOX, packs)
        assert_in_step(after, shop, 7)


def test_nothing_is_foreseen_without_the_seed_or_the_box(practice, lookup):
    later = Playthrough(practice, lookup).plus({"kind": "visit", "visit": "later"})
    assert runs(later, 0, [4, 2]) == []
    first = place(later, [4, 2], pack_entry(Shop(practice).visit(5).visit(9, "later").open(0, 2), slot=None))
    assert first["slot"] == 2
    assert runs(later.plus(first), 0, [4, 2]) == []
    with pytest.raises(InputError, match="already recorded as sold"):
        place(later.plus(first), [2], first)

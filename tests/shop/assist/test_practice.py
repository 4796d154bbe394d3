from packseer.shop.assist.lesson import Lesson, lesson
from packseer.shop.assist.pretend import PretendDs
from packseer.shop.cards.catalog import Card
from packseer.shop.simulator import Shop

GO_UP = {"kind": "visit", "visit": "first", "hit": 2947}
TIMED = {"kind": "visit", "visit": "first", "hit": 900, "aim": 903}


def buy(booster, slot):
    return {"kind": "pack", "booster": booster, "slot": slot, "cards": []}


def test_the_pretend_ds_plays_the_game_and_ignores_what_packseer_believes(practice):
    beliefs = [{"kind": "gap"}, {"kind": "mark", "booster": 0, "slot": 1, "sold": True}]
    ds, shop = PretendDs(practice, 1, [GO_UP, buy(0, 2), *beliefs]), Shop(practice).visit(2947)
    assert ds.last == shop.open(0, 2)
    assert ds.open(0, 2) is None
    assert ds.open(0, None) == shop.open(0, 1)


def test_a_reset_leaves_the_counter_and_brings_back_the_saved_box(practice):
    later = {"kind": "visit", "visit": "later"}
    entries = [GO_UP, buy(0, 2), {"kind": "save"}, later, buy(0, 3), {"kind": "reset"}]
    ds = PretendDs(practice, 1, entries)
    assert (ds.at_counter, ds.last, ds.open(0, 3)) == (False, None, None)
    assert [pack.slot for pack in ds.shop.sold] == [2]
    assert PretendDs(practice, 1, [*entries, later]).shop.boxes == Shop(practice).visit(2947).boxes


def test_the_lessons_follow_what_the_player_did(practice):
    def task(entries, wished=(), skipped=0):
        return lesson(PretendDs(practice, 1, entries), wished, skipped)

    ultra = Shop(practice).visit(2947).boxes[0].index("UR") + 1
    two = [GO_UP, buy(0, ultra), buy(5, 1)]
    assert [task(two[:n]).task for n in range(4)] == ["go-up", "first-pack", "second-pack", "want"]
    prize = task(two).card
    assert (prize.booster, practice.rarity(prize)) == (1, "UR")  # The first box has no ultra rare left.
    assert task(two, [prize]) == Lesson(2, "plan", prize)

    won = [Card(5, PretendDs(practice, 1, two).last.cards[0])]
    restarted = [*two, {"kind": "reset"}, TIMED]
    assert task(restarted, won) == Lesson(3, "timer")
    assert task([*restarted, buy(0, 1)], won).task == "done"
    assert [task([], skipped=n).task for n in (1, 2, 3)] == ["want", "timer", "done"]

"""The Plan tab's calls on a journal."""

import pytest

from packseer.api import loaded, plan
from packseer.search import finish
from packseer.shop.history.journal import own_entry
from packseer.shop.known.collection import fresh_save
from packseer.shop.simulator import Shop

VISIT = {"kind": "visit", "visit": "first", "seed": 2947}


@pytest.fixture
def journal(practice, lookup, monkeypatch):
    monkeypatch.setattr(loaded, "lookup", lambda: lookup)
    start = [own_entry(fresh_save(practice)), VISIT]
    return lambda *entries: {"table": practice.id, "checkpoint": None, "entries": [*start, *entries]}


@pytest.fixture
def settings(practice):
    want = {"booster": 0, "position": practice.boosters[0].positions["UR"][0], "copies": 1}
    return {"wants": [want], "goal": "all", "budget": None, "unlocked": list(range(20)), "prices": [150] * 20}


def bought(pack):
    return {"kind": "pack", "booster": pack.booster, "slot": pack.slot, "cards": list(pack.cards)}


def test_following_the_steps_meets_the_want_and_spends_the_budget(journal, settings):
    settings["budget"] = {"points": 2000, "day": 1, "sold": 0}
    advice = finish(plan.advice(journal(), settings, [], 1))
    assert (advice.status, advice.steps[-1].wanted[-1]) == ("optimal", True)
    after = journal(*map(bought, advice.steps))
    wanted = plan.wanted(after, settings)
    assert (wanted.owned, wanted.points_left, wanted.arrived) == ([1], 2000 - advice.steps[-1].cost, [])
    assert plan.wanted(journal(*map(bought, advice.steps), {"kind": "day"}), settings).points_left == 2000


def test_a_doubled_name_counts_both_cards(practice, journal, settings):
    booster = next(b for b in practice.boosters if b.names != b.bare_names)
    second = next(p for p in range(booster.size) if booster.names[p] != booster.bare_names[p])
    first = booster.bare_names.index(booster.bare_names[second])
    settings["wants"] = [{"booster": booster.index, "position": p, "copies": 1} for p in (first, second)]
    for position, owned in ((second, [1, 1]), (first, [1, 0])):
        told = {"kind": "own", "cards": [[booster.index, position, 1, True]]}
        assert plan.wanted(journal(told), settings).owned == owned


def test_any_one_ends_when_a_card_comes_and_can_start_again(practice, journal, settings):
    first, second, _ = practice.boosters[0].positions["UR"]
    settings["goal"] = "any"
    settings["wants"] = [{"booster": 0, "position": position, "copies": 1} for position in (first, second)]
    after = journal({"kind": "own", "cards": [[0, second, 1, True]]})
    assert plan.wanted(after, settings).arrived == [settings["wants"][1]]
    assert finish(plan.advice(after, settings, [], 1)).status is None
    settings["held"] = [settings["wants"][1]]
    assert finish(plan.advice(after, settings, [], 1)).steps[-1].cards[-1] == first


def test_the_budget_counts_on_after_a_reset_and_may_last_over_days(practice, journal, settings):
    shop = Shop(practice).visit(2947)
    before = [bought(shop.open(1, "C")), bought(shop.open(1, "C"))]
    settings["budget"] = {"points": 1000, "day": 1, "sold": 2, "entry": 4}
    assert plan.wanted(journal(*before), settings).points_left == 1000
    again = [*before, {"kind": "reset"}, VISIT, before[0]]
    assert plan.wanted(journal(*again), settings).points_left == 850
    tomorrow = journal(*again, {"kind": "day"}, VISIT, before[0])
    assert plan.wanted(tomorrow, settings).points_left == 850
    settings["budget"]["lasting"] = True
    assert plan.wanted(tomorrow, settings).points_left == 700


def test_boosters_on_sale_are_asked_about_only_when_a_plan_counts_on_one(practice, journal, settings):
    def asks(position):
        settings["wants"][0]["position"] = position
        advice = finish(plan.advice(journal(), settings, [], 1))
        return advice.ask_on_sale, any(step.booster for step in advice.steps)

    ultras = practice.boosters[0].positions["UR"]
    assert set(map(asks, ultras)) == {(True, True), (False, False)}
    settings["on_sale_known"] = True
    assert not any(asks(position)[0] for position in ultras)


def test_the_wish_list_joins_the_wants_but_for_cards_left_out(journal, settings):
    own = settings["wants"][0]
    wishes = {"cards": [[1, 2], [0, own["position"]], [3, 4], [5, 200]], "copies": [[1, 2, 3]]}
    wanted = plan.wanted(journal(), {**settings, "left_out": [[3, 4]]}, wishes)
    assert (wanted.wants, wanted.left_out) == ([own, {"booster": 1, "position": 2, "copies": 3}], 1)
    steps = finish(
        plan.advice(journal(), {**settings, "wants": None}, [], 1, wishes={"cards": [[1, 2]]})
    ).steps
    assert (steps[-1].booster, 2 in steps[-1].cards) == (1, True)

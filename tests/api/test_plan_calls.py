"""The Plan tab's calls on a journal."""

import pytest

from packseer.api import loaded, plan, wants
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
    wanted = wants.progress(after, settings)
    assert (wanted.wants[0].owned, wanted.points_left, wanted.arrived) == (
        1,
        2000 - advice.steps[-1].cost,
        [],
    )
    assert wants.progress(journal(*map(bought, advice.steps), {"kind": "day"}), settings).points_left == 2000


def test_a_doubled_name_counts_both_cards(practice, journal, settings):
    booster = next(b for b in practice.boosters if b.names != b.bare_names)
    second = next(p for p in range(booster.size) if booster.names[p] != booster.bare_names[p])
    first = booster.bare_names.index(booster.bare_names[second])
    settings["wants"] = [{"booster": booster.index, "position": p, "copies": 1} for p in (first, second)]
    for position, owned in ((second, [1, 1]), (first, [1, 0])):
        told = {"kind": "own", "cards": [[booster.index, position, 1, True]]}
        assert [want.owned for want in wants.progress(journal(told), settings).wants] == owned


def test_any_one_ends_when_a_card_comes_and_can_start_again(practice, journal, settings):
    first, second, _ = practice.boosters[0].positions["UR"]
    settings["goal"] = "any"
    settings["wants"] = [{"booster": 0, "position": position, "copies": 1} for position in (first, second)]
    after = journal({"kind": "own", "cards": [[0, second, 1, True]]})
    assert wants.progress(after, settings).arrived == [(0, second)]
    assert finish(plan.advice(after, settings, [], 1)).status is None
    settings["held"] = [settings["wants"][1]]
    assert finish(plan.advice(after, settings, [], 1)).steps[-1].cards[-1] == first


def test_the_budget_counts_on_after_a_reset_and_may_last_over_days(practice, journal, settings):
    shop = Shop(practice).visit(2947)
    before = [bought(shop.open(1, "C")), bought(shop.open(1, "C"))]
    settings["budget"] = {"points": 1000, "day": 1, "sold": 2, "entry": 4}
    assert wants.progress(journal(*before), settings).points_left == 1000
    again = [*before, {"kind": "reset"}, VISIT, before[0]]
    assert wants.progress(journal(*again), settings).points_left == 850
    tomorrow = journal(*again, {"kind": "day"}, VISIT, before[0])
    assert wants.progress(tomorrow, settings).points_left == 850
    settings["budget"]["lasting"] = True
    assert wants.progress(tomorrow, settings).points_left == 700


def test_a_card_that_is_not_on_sale_waits_and_blocks_no_other(journal, settings):
    settings["unlocked"] = [0, 1, 2]
    wishes = {"cards": [[9, 2], [1, 2]]}
    progress = wants.progress(journal(), settings, wishes)
    assert ([want.on_sale for want in progress.wants], progress.to_buy) == ([False, True], 1)
    advice = finish(plan.advice(journal(), settings, [], 1, wishes=wishes))
    assert advice.brings == [(1, 2)]
    assert {step.booster for step in advice.steps} <= {0, 1, 2}


def test_the_tip_is_a_wanted_card_if_one_is_next_and_else_an_ultra_rare(practice, journal, settings):
    settings.update(unlocked=[0, 1, 2], on_sale_known=True)
    tip = wants.tip(journal(), settings, {"cards": []}).tip
    assert (tip.pack.rarity, tip.wanted, tip.pack.booster in (0, 1, 2)) == ("UR", False, True)
    assert Shop(practice).visit(2947).open(tip.pack.booster, tip.pack.slot) == tip.pack

    rare = Shop(practice).visit(2947).open(2, "R")
    tip = wants.tip(journal(), settings, {"cards": [[2, rare.cards[-1]]]}).tip
    assert (tip.pack, tip.prize, tip.wanted) == (rare, rare.cards[-1], True)

    settings["budget"] = {"points": 149, "day": 1, "sold": 0}
    assert "the points that you have left" in wants.tip(journal(), settings).reason


def test_the_tip_never_spends_the_pack_that_a_wanted_card_needs(practice, journal, settings):
    settings.update(unlocked=[0], on_sale_known=True)
    coming = Shop(practice).visit(2947).open(0, "UR").cards[-1]
    other = next(position for position in practice.boosters[0].positions["UR"] if position != coming)
    assert wants.tip(journal(), settings, {"cards": [[0, other]]}).tip.pack.rarity != "UR"


def test_until_the_boosters_on_sale_are_known_the_tip_keeps_to_those_bought_from(practice, journal, settings):
    pack = Shop(practice).visit(2947).open(7, "C")
    assert wants.tip(journal(bought(pack)), settings, {"cards": []}).tip.pack.booster == 7


def test_the_wanted_cards_are_the_wishes_that_the_table_has(journal, settings):
    wishes = {"cards": [[1, 2], [3, 4], [5, 200]], "copies": [[1, 2, 3]]}
    wanted = wants.progress(journal(), {**settings, "left_out": [[3, 4]]}, wishes).wants
    assert [(want.card, want.copies) for want in wanted] == [((1, 2), 3), ((3, 4), 1)]
    steps = finish(
        plan.advice(journal(), {**settings, "wants": None}, [], 1, wishes={"cards": [[1, 2]]})
    ).steps
    assert (steps[-1].booster, 2 in steps[-1].cards) == (1, True)


def test_wanted_cards_get_more_days_only_when_they_need_them(practice, journal, settings):
    ultra = [0, practice.boosters[0].positions["UR"][0]]
    for copies, days in ((1, False), (2, True), (100, True)):
        advice = finish(
            plan.advice(journal(), settings, [], 1, wishes={"cards": [ultra], "copies": [[*ultra, copies]]})
        )
        assert (advice.takes_days, bool(advice.finish), advice.status == "impossible") == (days, days, False)
        assert advice.steps


def test_the_decks_being_built_and_the_wanted_cards_share_their_copies(practice, journal, settings):
    def deck(copies, **more):
        return {
            "id": "",
            "name": "",
            "main": [[practice.boosters[1].names[2], copies]],
            "fusion": [],
            "side": [],
            **more,
        }

    wishes = {"cards": [[1, 2]], "decks": [deck(2, building=True), deck(1, building=True), deck(3)]}
    assert [(want.card, want.copies) for want in wants.progress(journal(), settings, wishes).wants] == [
        ((1, 2), 2)
    ]

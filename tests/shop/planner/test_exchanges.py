"""Long plans that respect the player's time, played against the plain simulator."""

import random
from dataclasses import replace

import pytest

from packseer import InputError
from packseer.planning import journal_at, plan_for
from packseer.search import finish
from packseer.shop import Card, Goal, Shop, Want, plan
from packseer.shop.planner.complete.blind import blind_estimate
from packseer.shop.planner.complete.estimate import estimate
from packseer.shop.planner.complete.opener import first_pack
from packseer.shop.planner.complete.progress import missing_cards
from packseer.shop.planner.exchanges import exchanges_of
from packseer.shop.simulator import SEEDS, Pack


def play(catalog, goal, rng):
    """Packs, exchanges and days. The game opens each exchange in slot order."""
    shop, packs, exchanges, days = Shop(catalog), 0, 0, 0
    while missing_cards(shop, goal):
        shop.sold = []
        opener = first_pack(shop, goal)
        shop.visit(rng.randrange(SEEDS)).open(opener.booster, opener.slot)
        today = replace(goal, budget=goal.daily_budget and goal.daily_budget - 150)
        runs = exchanges_of(finish(plan(shop, today)).steps)
        for run in runs:
            assert [shop.open(run[0].booster, slot) for slot in sorted(step.slot for step in run)] == run
        packs, exchanges, days = packs + len(shop.sold), exchanges + 1 + len(runs), days + 1
    return packs, exchanges, days


def test_an_exchange_ends_at_another_booster_a_lower_slot_or_an_unknown_one():
    places = [(0, 2), (0, 5), (0, 3), (1, 4), (1, None), (1, 9), (1, 10)]
    runs = exchanges_of(Pack(booster, slot, "C", ()) for booster, slot in places)
    assert list(map(len, runs)) == [2, 1, 1, 1, 2]


def test_a_few_more_packs_save_many_exchanges_as_estimated(practice):
    goal = Goal(kind="complete", unlocked=range(4))
    fewer = replace(goal, fewer_exchanges=True)
    (packs, exchanges, _), (more_packs, runs, _) = (
        play(practice, g, random.Random(1)) for g in (goal, fewer)
    )
    assert (runs < 0.75 * exchanges, more_packs < 1.25 * packs) == (True, True)
    assert estimate(Shop(practice), goal).exchanges == pytest.approx(exchanges, rel=0.25)
    assert estimate(Shop(practice), fewer).exchanges == pytest.approx(runs, rel=0.25)


def test_a_journal_gets_the_same_exchanges_as_the_plain_shop(practice, lookup):
    goal = Goal(kind="complete", unlocked=range(3), fewer_exchanges=True)
    planned = finish(plan_for(journal_at(practice, lookup, None, 7, "first", []), goal))
    assert planned.advice.plan.steps == finish(plan(Shop(practice).visit(7), goal)).steps
    points, runs = planned.outlook.ways
    assert (runs.packs, runs.exchanges) == (
        planned.outlook.estimate.packs,
        planned.outlook.estimate.exchanges,
    )
    assert (points.packs < runs.packs, points.exchanges > runs.exchanges) == (True, True)


def test_the_days_keep_to_a_daily_budget(practice):
    goal = Goal(kind="complete", unlocked=range(3), daily_budget=800)
    for way in (estimate, blind_estimate):
        expected = way(Shop(practice), goal)
        assert expected.days * 750 >= expected.points
    _, _, days = play(practice, goal, random.Random(2))
    assert estimate(Shop(practice), goal).days == pytest.approx(days, rel=0.3)


def test_a_wanted_card_that_is_not_on_sale_is_named(practice, lookup):
    journal, card = journal_at(practice, lookup, None, 7, "first", []), Card(5, 0)
    goal = Goal([Want(frozenset([card]))], "complete", unlocked=[0])
    assert finish(plan_for(journal, goal)).outlook.left_out == (card,)
    nothing = finish(plan_for(journal, Goal(kind="complete", unlocked=[]))).advice.plan
    assert (nothing.status, nothing.reason) == ("impossible", "No booster is marked as on sale.")


def test_only_a_goal_over_days_has_fewer_exchanges():
    with pytest.raises(InputError, match="fewer exchanges"):
        Goal(kind="most-new", budget=900, fewer_exchanges=True)

"""Any list of wanted copies, planned over days and played against the plain simulator."""

import random
from collections import Counter
from statistics import mean

import pytest

from packseer.search import finish
from packseer.shop import Card, Goal, Shop, Want, plan
from packseer.shop.planner.complete.blind import blind_estimate
from packseer.shop.planner.complete.estimate import estimate
from packseer.shop.planner.complete.progress import standings, standings_after
from tests.shop.builder import build, buy_blind, goal_of


def a_list(catalog, rng, boosters, cards):
    rares = [card for card in catalog.cards() if card.booster < boosters and catalog.rarity(card) != "C"]
    commons = [card for card in catalog.cards() if card.booster < boosters and catalog.rarity(card) == "C"]
    return Counter(
        {card: rng.randint(1, 3) for card in rng.sample(rares, cards) + rng.sample(commons, cards)}
    )


@pytest.mark.parametrize("boosters", [1, 3, 20])
def test_a_list_is_finished_in_about_the_estimate(practice, boosters):
    rng = random.Random(boosters)
    copies, shop = a_list(practice, rng, boosters, 4), Shop(practice)
    expected = estimate(shop, goal_of(shop, copies, boosters))
    packs, days, _ = build(shop, copies, rng, boosters)
    assert not copies - shop.owned
    assert expected.packs / 2 < packs < expected.packs * 1.6
    assert days <= expected.days + 3


def test_repeats_that_set_the_guarantee_off_do_not_stall_the_plan(practice):
    """The guarantee gives the other ultra rares first, and nobody wants those."""
    card = Card(0, practice.boosters[0].positions["UR"][0])
    shop = Shop(practice, [card])
    shop.duplicates[0, "UR"] = 1
    _, days, _ = build(shop, Counter({card: 5}), random.Random(1), 3)
    assert (shop.owned[card], days <= 9) == (5, True)


def test_cards_off_sale_and_a_budget_stop_nothing_else(practice):
    near, far = (Card(b, practice.boosters[b].positions["R"][0]) for b in (1, 9))
    wants = [Want(frozenset([near]), 3), Want(frozenset([far]))]
    found = finish(plan(Shop(practice).visit(7), Goal(wants, "over-days", 900, range(3))))
    assert 0 < found.cost <= 900
    assert any(step.booster == 1 and near.position in step.cards for step in found.steps)
    waiting = finish(plan(Shop(practice).visit(7), Goal(wants[1:], "over-days", unlocked=range(3))))
    assert (waiting.cost, waiting.steps, waiting.instead) == (0, (), ("unlock",))


def test_a_sparse_standing_follows_the_shop(practice):
    rng = random.Random(3)
    copies, shop = a_list(practice, rng, 2, 6), Shop(practice).visit(11)
    before = standings(shop, goal_of(shop, copies, 2))
    packs = [shop.open(booster, slot) for slot in range(1, 9) for booster in (0, 1)]
    fresh = standings(shop, goal_of(shop, copies, 2))
    assert [(s.need, s.wanted) for s in standings_after(before, packs)] == [(s.need, s.wanted) for s in fresh]


def test_the_blind_estimate_is_what_blind_buyers_pay(practice):
    rng = random.Random(4)
    copies = a_list(practice, rng, 3, 3)
    expected = blind_estimate(Shop(practice), goal_of(Shop(practice), copies)).packs
    assert mean(buy_blind(Shop(practice), copies, rng) for _ in range(60)) == pytest.approx(
        expected, rel=0.12
    )

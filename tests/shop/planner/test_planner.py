"""The planner against the plain simulator and against trying every order of packs."""

import random
from collections import Counter
from copy import copy

import pytest

from packseer.errors import InputError
from packseer.search import finish
from packseer.shop.cards.catalog import RARE, RARITIES, Card, Catalog
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.planner.goal import Goal, Want, wants_named
from packseer.shop.planner.solve import Planner, plan
from packseer.shop.simulator import BOX, Shop

PRACTICE = practice_catalog()
# Short lists make duplicates, and so the guarantee, common.
TINY = Catalog(
    (
        f"Booster {b}",
        [(f"Card {b}.{i}", r) for i, r in enumerate(["C"] * (8 + b % 3) + ["R", "SR", "UR"] * 3)],
    )
    for b in range(20)
)


def copy_of(shop):
    twin = Shop(shop.catalog, shop.owned.elements())
    twin.duplicates, twin.boxes = shop.duplicates.copy(), shop.boxes
    twin.sold, twin.stream = list(shop.sold), copy(shop.stream)
    return twin


def in_stock(shop, boosters):
    sold = Counter((pack.booster, pack.rarity) for pack in shop.sold)
    return [(b, r) for b in boosters for r in RARITIES if sold[b, r] < BOX.count(r)]


def met(goal, packs):
    got = Counter(Card(pack.booster, p) for pack in packs for p in pack.cards)
    counts = [(sum(got[card] for card in want.cards), want.copies) for want in goal.wants]
    if goal.kind == "any":
        return any(have for have, _ in counts)
    return all(have >= copies for have, copies in counts)


def score(shop, goal, packs):
    cards = {Card(pack.booster, p) for pack in packs for p in pack.cards}
    return sum(goal.price(pack.booster) for pack in packs), sum(not shop.owned[card] for card in cards)


def exhaustive(shop, goal):
    """The best (cost, new cards) over every order of packs, or None."""
    outcomes, stack = [], [(shop, [])]
    while stack:
        now, packs = stack.pop()
        cost, new = score(shop, goal, packs)
        if met(goal, packs):
            outcomes.append((cost, new))
            if goal.wants:
                continue
        for purchase in in_stock(now, goal.unlocked):
            if goal.budget is None or cost + goal.price(purchase[0]) <= goal.budget:
                twin = copy_of(now)
                stack.append((twin, [*packs, twin.open(*purchase)]))
    order = (lambda o: (o[0], -o[1])) if goal.wants else (lambda o: (-o[1], o[0]))
    return min(outcomes, key=order, default=None)


def random_case(rng, catalog, boosters, packs_left, most_wants):
    unlocked = rng.sample(range(20), boosters)
    cards = [card for card in catalog.cards() if card.booster in unlocked]
    shop = Shop(catalog).visit(rng.randrange(65536))
    while len(shop.sold) < 10 * boosters - packs_left:
        shop.open(*rng.choice(in_stock(shop, unlocked)))
    share = rng.choice([0, 0.5, 0.8])
    shop.owned = Counter(card for card in cards if rng.random() < share)
    shop.duplicates = Counter({(b, r): rng.randrange(3) for b in unlocked for r in RARE})
    prices = {b: rng.choice([1, 70, 150, 400]) for b in unlocked} if rng.random() < 0.6 else {}
    kind = rng.choice(["all", "all", "all", "any", "most-new"])
    wants = [
        Want(frozenset(rng.sample(cards, rng.choice([1, 1, 1, 2]))), rng.choice([1, 1, 1, 2]))
        for _ in range(0 if kind == "most-new" else rng.randint(1, most_wants))
    ]
    budget = rng.randrange(1200) if kind == "most-new" or rng.random() < 0.3 else None
    return shop, Goal(wants, kind, budget, unlocked, prices)


def check_replays(shop, goal, found):
    twin = copy_of(shop)
    assert tuple(twin.open(step.booster, step.slot) for step in found.steps) == found.steps
    assert met(goal, found.steps)
    assert all(step.booster in goal.unlocked for step in found.steps)
    assert (found.cost, found.new_cards) == score(shop, goal, found.steps)
    assert goal.budget is None or found.cost <= goal.budget


def check_against_exhaustive(seed):
    rng = random.Random(seed)
    shop, goal = random_case(rng, rng.choice([TINY, TINY, PRACTICE]), rng.randint(1, 3), rng.randint(3, 6), 3)
    truth = exhaustive(shop, goal)
    reports = [progress.best for progress in plan(shop, goal)]
    found = reports[-1]
    if truth is None:
        assert (found.status, found.steps, found.cost) == ("impossible", (), None)
        assert found.reason
        return found.status
    assert (found.status, found.cost, found.new_cards) == ("optimal", *truth)
    check_replays(shop, goal, found)
    assert all((report.lower_bound or 0) <= truth[0] for report in reports)
    return found.status


def test_small_shops_equal_exhaustive_search():
    statuses = Counter(check_against_exhaustive(seed) for seed in range(250))
    assert min(statuses["optimal"], statuses["impossible"]) > 50


@pytest.mark.parametrize("seed", range(4))
def test_a_wide_shop_on_a_small_budget_equals_exhaustive_search(seed):
    rng = random.Random(seed)
    shop, goal = random_case(rng, TINY, 4, 40, 2)
    goal = Goal(goal.wants, goal.kind, 450, goal.unlocked)
    found = finish(plan(shop, goal))
    assert (found.cost, found.new_cards) == (exhaustive(shop, goal) or (None, 0))


@pytest.mark.parametrize("seed", range(25))
def test_every_report_in_a_full_shop_replays_and_keeps_its_bound(seed):
    shop, goal = random_case(random.Random(seed), PRACTICE, 20, 190, 10)
    reports = [progress.best for progress in Planner(shop, goal, {}).run(60_000)]
    for found in {report for report in reports if report.cost is not None}:
        check_replays(shop, goal, found)
    if reports[-1].cost is not None:
        assert all((report.lower_bound or 0) <= reports[-1].cost for report in reports)
        assert all((report.most_new_bound or 999) >= reports[-1].new_cards for report in reports)


def test_the_guarantee_is_switched_on_along_the_way():
    rares = [Card(0, p) for p in PRACTICE.boosters[0].positions["R"]]
    for seed in range(30):
        shop = Shop(PRACTICE, rares[1:]).visit(seed)
        found = finish(plan(shop, Goal([Want(frozenset(rares[:1]))], unlocked=[0])))
        assert found.status == "optimal"
        assert len(found.steps) <= 3


def test_running_out_of_effort_claims_nothing():
    wants = [Want(frozenset([Card(b, PRACTICE.boosters[b].positions["C"][0])])) for b in range(12)]
    found = finish(Planner(Shop(PRACTICE).visit(1), Goal(wants), {}).run(100))
    assert (found.status, found.steps, found.cost) == ("not-found", (), None)
    assert found.lower_bound >= 12 * 150


def test_planning_leaves_the_shop_alone_and_repeats_itself():
    shop, goal = random_case(random.Random(3), PRACTICE, 20, 200, 3)
    before = (shop.stream.state, shop.owned.copy(), shop.duplicates.copy(), list(shop.sold))
    assert finish(plan(shop, goal)) == finish(plan(shop, goal))
    assert (shop.stream.state, shop.owned, shop.duplicates, shop.sold) == before


def test_a_doubled_name_is_met_by_either_card():
    booster = next(b for b in PRACTICE.boosters if b.names != b.bare_names)
    name = next(bare for bare, shown in zip(booster.bare_names, booster.names, strict=True) if bare != shown)
    goal = Goal(wants_named(PRACTICE, [name]))
    plans = [finish(plan(Shop(PRACTICE).visit(seed), goal)) for seed in range(12)]
    assert {booster.names[p.steps[-1].cards[-1]] for p in plans} == {name, f"{name} (art 2)"}


def test_impossible_names_its_cause():
    ultra = Want(frozenset([Card(4, PRACTICE.boosters[4].positions["UR"][0])]))
    shop = Shop(PRACTICE).visit(7)
    assert "not on sale" in finish(plan(shop, Goal([ultra], unlocked=[0]))).reason
    assert "takes 2 ultra rare packs" in finish(plan(shop, Goal([Want(ultra.cards, 2)]))).reason
    assert "100 points" in finish(plan(shop, Goal([ultra], budget=100))).reason
    shop.open(4, "UR")
    assert "no ultra rare pack left" in finish(plan(shop, Goal([ultra]))).reason


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"wants": []}, "at least one"),
        ({"kind": "most-new"}, "budget"),
        ({"kind": "some"}, "all, any or most-new"),
        ({"budget": -1}, "A budget"),
        ({"prices": {0: 0}}, "A price"),
        ({"unlocked": [20]}, "index"),
        ({"wants": [Want(frozenset([Card(0, 0)]), 0)]}, "copies"),
        ({"wants": [Want(frozenset([Card(0, 200)]))]}, "no card 200"),
    ],
)
def test_bad_goals_are_refused(fields, message):
    with pytest.raises(InputError, match=message):
        plan(Shop(PRACTICE).visit(0), Goal(**{"wants": [Want(frozenset([Card(0, 0)]))], **fields}))

"""Routes against trying every order of packs at every frame."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from packseer.errors import InputError
from packseer.search import finish
from packseer.shop.cards.catalog import RARE, RARITIES, Card
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.routes import find_routes
from packseer.shop.simulator import Shop

PRACTICE = practice_catalog()


def twin(shop):
    return deepcopy(shop, {id(PRACTICE): PRACTICE})


def meets(goal, packs):
    got = Counter(Card(pack.booster, position) for pack in packs for position in pack.cards)
    return all(sum(got[card] for card in want.cards) >= want.copies for want in goal.needs)


def cheapest(shop, goal, bought=(), spent=0):
    """The least cost within the budget, or None."""
    if meets(goal, bought):
        return spent
    costs = []
    for booster in goal.unlocked:
        for rarity in RARITIES if spent + goal.price(booster) <= goal.budget else ():
            after = Shop(PRACTICE)
            after.owned, after.duplicates = shop.owned.copy(), shop.duplicates.copy()
            after.sold, after.stream.state = list(shop.sold), shop.stream.state
            try:
                pack = after.open(booster, rarity)
            except InputError:
                continue
            costs.append(cheapest(after, goal, (*bought, pack), spent + goal.price(booster)))
    return min((cost for cost in costs if cost is not None), default=None)


def wanting(*cards, **options):
    return Goal([Want(frozenset([card])) for card in cards], **options)


@pytest.mark.parametrize("seed", range(10))
def test_routes_equal_an_exhaustive_search(lookup, seed):
    rng = random.Random(seed)
    visit, boosters = ("first", "later")[seed % 2], rng.sample(range(20), 2)
    pool = [Card(b, rng.choice(PRACTICE.boosters[b].positions[r])) for b in boosters for r in RARITIES]
    wants = [Want(frozenset([card]), n) for card, n in Counter(rng.choices(pool, k=2)).items()]
    prices = {boosters[0]: rng.choice([150, 170])}
    goal = Goal(wants, "any" if seed % 5 == 4 else "all", 490, boosters, prices)
    shop = Shop(
        PRACTICE, (card for card in PRACTICE.cards() if card.booster in boosters and rng.random() < 0.5)
    )
    shop.duplicates = Counter({(b, r): rng.randrange(3) for b in boosters for r in RARE})
    shop.visit(1).open(boosters[0], "R")
    first, limit, sold = rng.choice([rng.randrange(65536), 65530]), rng.choice([3, 100]), list(shop.sold)

    found = finish(find_routes(shop, lookup, goal, visit, first=first, last=first + 11, limit=limit))
    starts = {frame: twin(shop).visit(frame % 65536, visit) for frame in range(first, first + 12)}
    costs = sorted((cost, frame) for frame in starts if (cost := cheapest(starts[frame], goal)))
    assert [(route.cost, route.frame) for route in found.routes] == costs[:limit]
    assert found.proved
    assert shop.sold == sold
    for route in found.routes:
        assert [starts[route.frame].open(step.booster, step.slot) for step in route.steps] == list(
            route.steps
        )
        assert meets(goal, route.steps)
        assert route.cost == sum(goal.price(step.booster) for step in route.steps)


def test_a_goal_too_large_to_prove_still_gets_routes(lookup):
    goal = wanting(*(Card(b, p) for b in range(4) for p in PRACTICE.boosters[b].positions["C"][:4]))
    reports = list(find_routes(Shop(PRACTICE), lookup, goal, first=0, last=599, limit=2))
    found = reports[-1].best
    assert found.routes
    assert not found.proved
    assert all(meets(goal, route.steps) for route in found.routes)
    assert [report.done for report in reports] == sorted(report.done for report in reports)


def test_no_route_says_why(lookup):
    ultras = [Card(0, position) for position in PRACTICE.boosters[0].positions["UR"]]
    for goal, why in [
        (wanting(*ultras[:2]), "its box has 1 today"),
        (wanting(ultras[0], unlocked=[1]), "not on sale"),
        (wanting(ultras[0], budget=100), "100 points or less"),
    ]:
        found = finish(find_routes(Shop(PRACTICE), lookup, goal))
        assert (found.routes, found.proved) == ((), True)
        assert why in found.reason


@pytest.mark.parametrize("options", [{"first": -1}, {"first": 9, "last": 8}, {"limit": 0}, {"effort": 0}])
def test_bad_ranges_are_refused(lookup, options):
    with pytest.raises(InputError):
        find_routes(Shop(PRACTICE), lookup, wanting(Card(0, 0)), **options)

"""Finishing the collection, played against the plain simulator."""

import random
from collections import Counter
from statistics import mean

import pytest

from packseer.errors import InputError
from packseer.search import finish
from packseer.shop.cards.catalog import RARE, RARITIES, Card
from packseer.shop.history.day import morning
from packseer.shop.history.reading import read_day
from packseer.shop.known.collection import Collection, collection_of, fresh_save
from packseer.shop.known.steps import Leave, Visit
from packseer.shop.planner.advice import advise
from packseer.shop.planner.complete import search
from packseer.shop.planner.complete.blind import blind_estimate
from packseer.shop.planner.complete.estimate import estimate
from packseer.shop.planner.complete.opener import first_pack
from packseer.shop.planner.complete.outlook import outlook
from packseer.shop.planner.complete.progress import standings, standings_after
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.policy import with_spares
from packseer.shop.planner.replay import shop_after
from packseer.shop.planner.solve import plan
from packseer.shop.planner.stream import Stream
from packseer.shop.simulator import SEEDS, Shop, draw_pack
from tests.shop.players import buy, cards_of, old_save, seen

FEW = range(4)


@pytest.fixture(autouse=True)
def _narrow(monkeypatch):
    monkeypatch.setattr(search, "STATES_PER_EFFORT", 400)


def complete(**options):
    return Goal(kind="complete", **{"unlocked": FEW, **options})


def owning_all_but(catalog, *cards):
    return Shop(catalog, (card for card in catalog.cards() if card not in cards))


def cards_of_rarity(catalog, booster, rarity):
    return [Card(booster, position) for position in catalog.boosters[booster].positions[rarity]]


def play(shop, goal, rng):
    """Packs and days to the end, checking each step on the way."""
    packs = 0
    for day in range(30):
        shop.sold = []
        if not outlook(shop, goal).missing:
            return packs, day
        opener = first_pack(shop, goal)
        shop.visit(rng.randrange(SEEDS)).open(opener.booster, opener.slot)
        found, before = finish(plan(shop, goal)), len(+shop.owned)
        assert [shop.open(step.booster, step.slot) for step in found.steps] == list(found.steps)
        assert found.new_cards == len(+shop.owned) - before
        packs += 1 + len(found.steps)
    raise AssertionError("the collection was never finished")


def test_the_stream_gives_the_plain_simulators_packs(practice):
    rng = random.Random(0)
    for _ in range(20):
        plain = Shop(practice).visit(rng.randrange(SEEDS), "later").stream
        stream, position = Stream(plain.state), 0
        for _ in range(30):
            booster, rarity = rng.choice(practice.boosters), rng.choice(RARITIES)
            unowned = booster.positions[rarity][: rng.randrange(3)] if rarity != "C" else ()
            commons, position = stream.commons(booster, position)
            if unowned:
                fifth, position = stream.guaranteed(unowned, position)
            else:
                fifth, position = stream.fifth(booster, rarity, commons, position)
            assert (*commons, fifth) == draw_pack(plain, booster, rarity, unowned)


def test_a_standing_follows_the_shop(practice):
    rng = random.Random(1)
    shop = old_save(practice, rng).visit(7)
    before = standings(shop, complete())
    followed = standings_after(before, [buy(shop, rng, FEW) for _ in range(25)])
    assert list(map(vars, followed)) == list(map(vars, standings(shop, complete())))


@pytest.mark.parametrize("options", [{}, {"rares_only": True}, {"boosters": [2]}, {"unlocked": [5]}])
def test_following_the_plans_finishes_near_the_estimate_and_far_below_blind(practice, options):
    goal, rng, outcomes, estimates, blind = complete(**options), random.Random(2), [], [], []
    for _ in range(3):
        shop = old_save(practice, rng)
        estimates.append(estimate(shop, goal).packs)
        blind.append(blind_estimate(shop, goal).packs)
        outcomes.append(play(shop, goal, rng)[0])
        assert all(shop.owned[card] for card in goal.covers(practice))
    assert mean(outcomes) == pytest.approx(mean(estimates), rel=0.3)
    assert mean(outcomes) < 0.7 * mean(blind)


def test_the_blind_estimate_is_what_blind_buying_costs(practice):
    goal, rng, outcomes = complete(unlocked=[0]), random.Random(3), []
    for _ in range(150):
        shop, packs = Shop(practice), 0
        while len(shop.owned) < practice.boosters[0].size:
            if packs % 10 == 0:
                shop.visit(rng.randrange(SEEDS))
            shop.open(0, packs % 10 + 1)
            packs += 1
        outcomes.append(packs)
    assert blind_estimate(Shop(practice), goal).packs == pytest.approx(mean(outcomes), rel=0.08)


def test_it_stops_when_the_days_ultra_rare_is_gone_and_says_why(practice):
    shop = owning_all_but(practice, *cards_of_rarity(practice, 0, "UR")).visit(1)
    found = finish(plan(shop, complete()))
    assert ([step.rarity for step in found.steps], found.instead) == (["UR"], ("wait",))
    assert "sold out until tomorrow" in found.reason
    job = outlook(shop, complete(), found.steps)
    assert (len(job.missing), job.estimate.days >= 3, job.tomorrow is None) == (3, True, False)
    again = finish(plan(shop_after(shop, found.steps), complete()))
    assert (again.steps, again.cost, again.instead) == ((), 0, ("wait",))


def test_duplicates_switch_the_guarantee_on(practice):
    """With one booster and only rare packs left, the last rare is sure to come by the third."""
    card = cards_of_rarity(practice, 0, "R")[0]
    lengths = Counter()
    for seed in range(20):
        shop = owning_all_but(practice, card).visit(seed)
        for rarity in ["UR", "SR", "SR", "C", "C", "C", "C"]:
            shop.open(0, rarity)
        steps = finish(plan(shop, complete(unlocked=[0]))).steps
        assert card in cards_of(steps[-1])
        lengths[len(steps)] += 1
    assert lengths[3] > 5


def test_the_budget_and_prices_are_kept(practice):
    found = finish(plan(Shop(practice).visit(3), complete(budget=1000, prices={0: 400, 1: 90})))
    assert 910 < found.cost <= 1000
    assert found.instead == ("budget",)
    assert finish(plan(Shop(practice).visit(3), complete(budget=149))).steps == ()


def test_spare_copies_are_bought_too(practice):
    common, rare = cards_of_rarity(practice, 1, "C")[0], cards_of_rarity(practice, 2, "R")[0]
    shop = owning_all_but(practice, common).visit(5)
    goal = with_spares(complete(unlocked=range(20)), {common: 1, rare: 1}, shop.owned)
    assert goal.wants == [Want(frozenset([common]), 2), Want(frozenset([rare]), 1)]
    assert outlook(shop, goal).spares == 2
    found = finish(plan(shop, goal))
    after = shop_after(shop, found.steps)
    assert after.owned[common] >= 2 <= after.owned[rare]
    assert not found.instead


def test_nothing_missing_and_a_locked_booster(practice):
    shop = owning_all_but(practice, Card(9, 0)).visit(1)
    done = finish(plan(shop, complete()))
    assert (done.status, done.steps, done.instead) == ("optimal", (), ())
    assert finish(plan(shop, complete(boosters=[9]))).instead == ("unlock",)
    with pytest.raises(InputError, match="Only the goal complete"):
        Goal(kind="most-new", budget=1, rares_only=True)


def test_the_first_pack_spares_a_needed_ultra_rare(practice):
    shop = owning_all_but(practice, cards_of_rarity(practice, 0, "UR")[0], *cards_of_rarity(practice, 3, "R"))
    assert first_pack(shop, complete()).booster == 3


def test_advice_through_a_day(practice, lookup):
    def advice(*steps, **options):
        day = read_day(morning(Collection(practice), lookup), [fresh_save(practice), *steps])
        return finish(advise(day, complete(), **options))

    opener = advice().probe
    truth = Shop(practice).visit(2947)
    steps = [Visit("first"), seen(practice, truth.open(opener.booster, opener.slot))]
    first = advice(*steps)
    assert (first.sure, set(first.chances)) == (True, {1})
    packs = [seen(practice, truth.open(step.booster, step.slot)) for step in first.plan.steps]
    route = [(step.booster, step.rarity) for step in first.plan.steps]
    assert advice(*steps, *packs[:3], route=route).plan.steps == first.plan.steps[3:]
    assert advice(*steps, *packs, Leave()).plan.instead == ("wait",)
    assert advice(*steps, Leave()).probe


def test_what_is_unknown_makes_it_unsure(practice, lookup):
    owned = {card: 1 for card in practice.cards() if practice.rarity(card) in RARE and card.position % 2}
    for collection, word in (
        (Collection(practice), "not marked"),
        (collection_of(practice, owned), "two repeats"),
    ):
        advice = finish(advise(read_day(morning(collection, lookup), [Visit("first", 5)]), complete()))
        assert (bool(advice.plan.steps), advice.sure, word in advice.caveat) == (True, False, True)

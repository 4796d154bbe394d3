"""Advice against a hidden true shop: what it calls certain must happen."""

import random
from collections import Counter

import pytest

from packseer.search import finish
from packseer.shop.cards.catalog import RARE, Card
from packseer.shop.history.day import morning
from packseer.shop.history.reading import read_day
from packseer.shop.known.collection import Collection, fresh_save
from packseer.shop.known.steps import Answer, Visit, observe
from packseer.shop.planner.advice import advise
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.solve import plan
from packseer.shop.simulator import Shop


def day_after(catalog, lookup, steps):
    return read_day(morning(Collection(catalog), lookup), steps)


def seen(catalog, pack, cards=5):
    return observe(catalog.boosters[pack.booster], pack.cards[:cards], slot=pack.slot)


def ultra(catalog, booster):
    return Card(booster, catalog.boosters[booster].positions["UR"][0])


def wanting(*cards, **options):
    return Goal([Want(frozenset([card])) for card in cards], **options)


def test_with_everything_known_it_is_the_exact_plan(practice, lookup):
    goal = wanting(ultra(practice, 3))
    advice = finish(advise(day_after(practice, lookup, [fresh_save(practice), Visit("first", 2947)]), goal))
    assert advice.plan == finish(plan(Shop(practice).visit(2947), goal))
    assert advice.exact
    assert advice.sure


def test_an_unknown_collection_still_gets_the_card_and_is_never_misled(practice, lookup):
    tally = Counter()
    for seed in range(30):
        rng = random.Random(seed)
        booster = practice.boosters[rng.randrange(20)]
        card = Card(booster.index, rng.choice(booster.positions[rng.choice(RARE)]))
        truth = Shop(practice, (c for c in practice.cards() if c != card and rng.random() < 0.6))
        truth.duplicates = Counter({(b, r): rng.randrange(3) for b in range(20) for r in RARE})
        truth.visit(seed)
        steps, promised = [Answer(((card, 0, bool(seed % 2)),)), Visit("first", seed)], False
        while not truth.owned[card] and len(steps) < 12:
            advice = finish(advise(day_after(practice, lookup, steps), wanting(card)))
            if advice.plan and not advice.plan.steps:
                break
            assert advice.probe or (advice.plan.status, advice.plan.lower_bound) == ("best-found", None)
            promised = promised or advice.sure
            step = advice.probe or advice.plan.steps[0]
            pack = truth.open(step.booster, step.slot)
            assert advice.chances[:1] != (1,) or pack == step
            steps.append(seen(practice, pack))
        assert truth.owned[card] or not promised
        tally.update(got=bool(truth.owned[card]), promised=promised)
    assert tally["got"] >= 24
    assert tally["promised"]  # Or the promise was never put to the test.


@pytest.mark.parametrize("seed", range(4))
def test_among_candidates_it_probes_safely_and_that_settles_it(practice, lookup, seed):
    truth = Shop(practice).visit(1000 * seed + 7)
    steps = [fresh_save(practice), Visit("first"), seen(practice, truth.open(0, "C"), cards=2)]
    day = day_after(practice, lookup, steps)
    assert len(day.candidates) > 1
    advice = finish(advise(day, wanting(ultra(practice, 0))))
    assert (advice.plan, advice.probe.risk, advice.probe.settles) == (None, 0, True)
    pack = truth.open(advice.probe.booster, advice.probe.slot)
    assert [c.seed for c in day_after(practice, lookup, [*steps, seen(practice, pack)]).candidates] == [
        1000 * seed + 7
    ]


def test_a_rare_that_the_guarantee_might_have_picked_keeps_the_plan(practice, lookup):
    packs = ((seed, Shop(practice).visit(seed).open(1, "UR")) for seed in range(50))
    days = (day_after(practice, lookup, [Visit("first", seed), seen(practice, pack)]) for seed, pack in packs)
    advice = finish(advise(next(day for day in days if len(day.threads) > 1), wanting(ultra(practice, 0))))
    assert (advice.plan.status, advice.sure) == ("best-found", False)
    assert 0.5 < advice.chances[0] < 1


def test_unknown_boxes_give_a_step_that_never_wastes_the_wanted_pack(practice, lookup):
    for seed in range(8):
        day = day_after(practice, lookup, [fresh_save(practice), Visit("later", seed * 999)])
        advice = finish(advise(day, wanting(ultra(practice, 2))))
        assert (advice.plan, advice.probe.risk) == (None, 0)


def test_unknown_boxes_do_not_matter_to_the_next_commons(practice, lookup):
    common = Card(5, Shop(practice).visit(77, "later").open(5, "C").cards[0])
    probe = finish(advise(day_after(practice, lookup, [Visit("later", 77)]), wanting(common))).probe
    assert (probe.booster, probe.chance) == (5, pytest.approx(1))


def test_counting_proves_impossible_with_nothing_known(practice, lookup):
    goal = Goal([Want(frozenset([ultra(practice, 0)]), 2)])
    assert finish(advise(day_after(practice, lookup, []), goal)).plan.status == "impossible"
    assert finish(advise(day_after(practice, lookup, []), wanting(ultra(practice, 0)))).plan is None


def test_an_unknown_guarantee_is_never_a_proof_of_impossible(practice, lookup):
    goal = wanting(ultra(practice, 0), budget=150)
    seed = next(s for s in range(99) if finish(plan(Shop(practice).visit(s), goal)).status == "impossible")
    assert (
        finish(advise(day_after(practice, lookup, [Visit("first", seed)]), goal)).plan.status == "not-found"
    )


def test_the_plan_being_followed_is_kept(practice, lookup):
    steps, goal = [fresh_save(practice), Visit("first", 11)], Goal(kind="most-new", budget=450)
    route = [(19, "C"), (18, "C"), (17, "C")]
    kept = finish(advise(day_after(practice, lookup, steps), goal, route=route)).plan
    assert [(step.booster, step.rarity) for step in kept.steps] == route

import random

import pytest

from packseer.rng import TROUBADOUR, Lcg
from packseer.shop import Shop, identify, observe
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.hints import hints
from packseer.shop.cards.catalog import RARITIES
from packseer.shop.history.day import morning
from packseer.shop.history.reading import read_day
from packseer.shop.known.collection import Collection, fresh_save
from packseer.shop.known.steps import Visit
from packseer.shop.simulator import SEEDS, draw_pack
from tests.shop.players import at_counter, buy, old_save, seen

pytestmark = pytest.mark.any_table


def found(candidates):
    return {(candidate.seed, candidate.visit) for candidate in candidates}


@pytest.mark.parametrize("trial", range(120))
def test_the_true_seed_is_never_lost(catalog, lookup, trial):
    rng = random.Random(trial)
    shop, kind = old_save(catalog, rng), rng.choice(["first", "later"])
    seed = at_counter(shop, rng, kind)
    boosters = rng.sample(range(20), 2)
    packs = [
        seen(catalog, buy(shop, rng, boosters), rng.sample(range(5), rng.randrange(4)), rng.random() < 0.6)
        for _ in range(rng.randint(1, 5))
    ]
    assert (seed, kind) in found(identify(catalog, lookup, packs, rng.choice([kind, "unknown"])))


@pytest.mark.parametrize("unseen", [1, 2, 3])
@pytest.mark.parametrize("kind", ["first", "later"])
def test_a_visit_that_starts_with_unseen_packs(catalog, lookup, kind, unseen):
    rng = random.Random(unseen)
    shop = old_save(catalog, rng)
    seed = at_counter(shop, rng, kind)
    packs = [seen(catalog, buy(shop, rng), range(5), slot=False) for _ in range(unseen)]
    packs += [seen(catalog, buy(shop, rng)) for _ in range(2)]
    assert found(identify(catalog, lookup, packs, kind)) == {(seed, kind)}


def plain_fits(booster, lookup, kind, pack):
    """Try every seed, rarity and guarantee. With nothing known, the guarantee may pick any card."""
    for seed in range(SEEDS):
        start = lookup.start(seed, kind)
        if not pack.allows(draw_pack(Lcg(TROUBADOUR, start), booster, "C")[:4]):
            continue
        by_slot = kind == "first" and pack.slot
        for rarity in [lookup.box(seed, booster.index)[pack.slot - 1]] if by_slot else RARITIES:
            unowned = [()] if rarity == "C" else [(), *[(p,) for p in booster.positions[rarity]]]
            if any(pack.allows(draw_pack(Lcg(TROUBADOUR, start), booster, rarity, u)) for u in unowned):
                yield seed, kind


@pytest.mark.parametrize(
    ("hide", "kind", "index"),
    [
        ((), "first", 0),
        ((0, 2), "first", 12),
        ((1, 2, 3), "later", 15),
        ((0, 1, 2, 4), "later", 3),
        ((0, 1, 2, 3), "first", 9),
    ],
)
def test_identification_equals_trying_every_seed(catalog, lookup, hide, kind, index):
    rng = random.Random(index)
    shop = Shop(catalog)
    at_counter(shop, rng, kind)
    pack = seen(catalog, buy(shop, rng, [index]), hide)
    plain = set(plain_fits(catalog.boosters[index], lookup, kind, pack))
    assert found(identify(catalog, lookup, [pack], kind)) == plain


def test_seeds_that_need_no_guarantee_come_first(catalog, lookup):
    pack = Shop(catalog).visit(2947).open(0, 1)
    needs = [c.guarantee for c in identify(catalog, lookup, [seen(catalog, pack, (1, 2, 3))])]
    assert needs == sorted(needs)
    assert set(needs) == {False, True}


def test_twins_stay_two_until_a_rarity_parts_them(catalog, lookup):
    booster, slot = next(
        (b, s) for b in range(20) for s in range(10) if lookup.box(148, b)[s] != lookup.box(11328, b)[s]
    )
    shop = Shop(catalog).visit(148)
    packs = [seen(catalog, shop.open(19, "C"), slot=False) for _ in range(2)]
    assert found(identify(catalog, lookup, packs)) == {(148, "first"), (11328, "first")}
    day = read_day(morning(Collection(catalog), lookup), [Visit("first"), *packs])
    assert forecast(day, 0).count == 1
    assert list(day.boxes.odds(booster)[slot].values()) == [0.5, 0.5]
    packs.append(seen(catalog, shop.open(booster, slot + 1)))
    assert found(identify(catalog, lookup, packs)) == {(148, "first")}


@pytest.mark.parametrize("kind", ["first", "later"])
def test_rarities_alone_find_the_boxes_with_any_table(practice, lookup, kind):
    rng = random.Random(5)
    shop = Shop(practice).visit(40000)
    bought = [buy(shop, rng) for _ in range(18)]
    packs = [observe(practice.boosters[p.booster], slot=p.slot, rarity=p.rarity) for p in bought]
    day = read_day(morning(Collection(practice), lookup), [Visit(kind), *packs])
    assert list(day.boxes.seeds) == [40000]
    assert found(identify(practice, lookup, packs)) == {(40000, "first")}


def test_one_slot_is_not_sold_twice(catalog, lookup):
    shop = Shop(catalog).visit(2947)
    first, second = shop.open(0, 2), shop.open(0, 4)
    assert identify(catalog, lookup, [seen(catalog, first), seen(catalog, second)._replace(slot=2)]) == []


@pytest.mark.parametrize("trial", range(20))
def test_hints_agree_with_identification_at_every_tap(catalog, lookup, trial):
    rng = random.Random(trial)
    shop, kind = Shop(catalog), rng.choice(["first", "later"])
    at_counter(shop, rng, kind)
    pack = buy(shop, rng)
    day = read_day(morning(Collection(catalog), lookup), [Visit(kind)])
    for entered in range(1, 5):
        partial = seen(catalog, pack, range(entered, 5))
        hint = hints(day, partial, entered)
        assert hint.count == len(identify(catalog, lookup, [partial], kind))
        assert pack.cards[entered] in hint.fits
    assert pack.cards in hint.offers


def test_a_timed_visit_offers_the_pack_after_two_cards(catalog, lookup):
    pack = Shop(catalog).visit(2291, "later").open(0, "UR")
    day = read_day(morning(Collection(catalog), lookup), [fresh_save(catalog), Visit("later", aim=2287)])
    hint = hints(day, seen(catalog, pack, (2, 3, 4)), 2)
    assert hint.count > 10
    assert pack.cards in hint.offers[:4]

"""Frame windows against opening a pack at every frame."""

import random
from collections import Counter
from itertools import groupby

import pytest

from packseer.errors import InputError
from packseer.search import finish
from packseer.shop.cards.catalog import RARE, RARITIES, Card
from packseer.shop.cards.names import find_cards
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.planner.frames import frame_windows
from packseer.shop.simulator import Shop, boxes_for
from packseer.timing import landing_chance

PRACTICE = practice_catalog()


def delivers(shop, lookup, cards, visit, frame, booster, which):
    twin = Shop(shop.catalog)
    twin.owned, twin.duplicates = shop.owned.copy(), shop.duplicates.copy()
    twin.stream.state = lookup.start(frame % 65536, visit)
    rarity = lookup.box(frame % 65536, booster)[which - 1] if visit == "first" else which
    return any(Card(booster, position) in cards for position in twin.open(booster, rarity).cards)


def plain_windows(shop, lookup, cards, visit, frames):
    found = set()
    for booster in {card.booster for card in cards}:
        for which in range(1, 11) if visit == "first" else RARITIES:
            for works, run in groupby(
                frames, lambda f, b=booster, w=which: delivers(shop, lookup, cards, visit, f, b, w)
            ):
                if works:
                    inside = list(run)
                    found.add((booster, inside[0], len(inside)))
    outermost = [
        (b, start, n)
        for b, start, n in found
        if not any(c == b and m > n and s <= start and s + m >= start + n for c, s, m in found)
    ]
    return sorted(outermost, key=lambda window: (-window[2], window[1], window[0]))


@pytest.mark.parametrize("seed", range(24))
def test_windows_equal_the_plain_simulator(lookup, seed):
    rng = random.Random(seed)
    visit = ("first", "later")[seed % 2]
    boosters = rng.sample(PRACTICE.boosters, 2)
    pool = [Card(b.index, p) for b in boosters for p in b.positions[rng.choice(RARITIES)]]
    cards = rng.sample(pool, rng.choice([1, 1, 3]))
    shop = Shop(PRACTICE, (card for card in pool if rng.random() < 0.4))
    shop.duplicates = Counter({(b.index, r): rng.randrange(3) for b in boosters for r in RARE})
    first = rng.choice([rng.randrange(65536), 65400])
    limit = rng.choice([3, 10, 1000])
    found = finish(frame_windows(shop, lookup, cards, visit, first=first, last=first + 399, limit=limit))
    truth = plain_windows(shop, lookup, cards, visit, range(first, first + 400))
    assert [(w.booster, w.start, w.length) for w in found] == truth[:limit]
    for window in found:
        which = window.rarity or window.slot
        frames = range(window.start, window.start + window.length)
        assert all(delivers(shop, lookup, cards, visit, frame, window.booster, which) for frame in frames)


def test_the_published_window(real_catalog, lookup):
    cards = find_cards(real_catalog, "Cocoon of Evolution")
    best = finish(frame_windows(Shop(real_catalog), lookup, cards, "later", first=1200, last=10800))[0]
    assert (best.start, best.length, best.rarity) == (2287, 10, "UR")


def test_a_later_visit_names_the_slot_and_skips_what_is_sold(lookup):
    cards = [Card(0, PRACTICE.boosters[0].positions["UR"][0])]
    shop = Shop(PRACTICE).visit(5)
    windows = finish(frame_windows(shop, lookup, cards, "later", last=2000))
    assert {window.slot for window in windows} == {boxes_for(5)[0].index("UR") + 1}
    shop.open(0, "UR")
    assert finish(frame_windows(shop, lookup, cards, "later", last=2000)) == []


def test_a_spread_ranks_by_chance_then_by_wait(lookup):
    cards, shop = [Card(0, PRACTICE.boosters[0].positions["UR"][0])], Shop(PRACTICE)
    windows = finish(frame_windows(shop, lookup, cards, "later", first=1200, last=9000, spread=5))
    assert windows == sorted(windows, key=lambda window: (-window.chance, window.start))
    best = windows[0]
    aim = best.start + (best.length - 1) / 2
    hits = [
        f
        for f in range(best.start - 40, best.start + 60)
        if delivers(shop, lookup, cards, "later", f, 0, "UR")
    ]
    assert best.chance == pytest.approx(sum(landing_chance(frame - aim, 5) for frame in hits), abs=0.01)


@pytest.mark.parametrize("options", [{"first": -1}, {"first": 9, "last": 8}, {"limit": 0}, {"spread": 0}])
def test_bad_ranges_are_refused(lookup, options):
    with pytest.raises(InputError):
        frame_windows(Shop(PRACTICE), lookup, [Card(0, 0)], "later", **options)

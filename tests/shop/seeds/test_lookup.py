import random
from itertools import islice

import pytest

from packseer import InputError
from packseer.rng import TROUBADOUR, Lcg
from packseer.shop import Lookup
from packseer.shop.cards.catalog import RARITIES
from packseer.shop.seeds.columns import KEPT_DRAWS, REPEAT, draw_columns, fresh_columns


def test_box_columns_equal_single_boxes(lookup):
    rng = random.Random(1)
    seeds = rng.sample(range(65536), 300)
    for booster in (0, 7, 19):
        some, every = lookup.box_columns(booster, seeds), lookup.box_columns(booster)
        for slot in range(1, 11):
            for rarity in RARITIES:
                plain = [lookup.box(seed, booster)[slot - 1] == rarity for seed in seeds]
                column = every.holds(slot, rarity)
                assert list(some.holds(slot, rarity)) == [column[seed] for seed in seeds] == plain


@pytest.mark.parametrize("size", [8, 51, 52, 53, 128, 129, 255])
@pytest.mark.parametrize("visit", ["first", "later"])
def test_draw_columns_equal_the_plain_generator(lookup, visit, size):
    columns = list(islice(draw_columns(lookup, visit, size), KEPT_DRAWS + 3))
    fresh = list(fresh_columns(lookup, visit, size))
    for seed in [0, 65535, *random.Random(size).sample(range(65536), 500)]:
        stream = Lcg(TROUBADOUR, lookup.start(seed, visit))
        draws = [stream.draw() % size for _ in columns]
        assert [column[seed] for column in columns] == draws
        marked = [REPEAT if draw in draws[:n] else draw for n, draw in enumerate(draws[:KEPT_DRAWS])]
        assert [column[seed] for column in fresh] == marked


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "not a seed lookup"), (b"PKSEER\2\0\0\0\0\0", "version 2"), (b"PKSEER\1\0\0\0\0\0", "damaged")],
)
def test_a_bad_file_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        Lookup(data)

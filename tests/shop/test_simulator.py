import hashlib

import pytest

from packseer import InputError
from packseer.rng import TROUBADOUR, Lcg
from packseer.shop import Card, Shop, boxes_for
from packseer.shop.cards.catalog import RARITY_CODES
from packseer.shop.simulator import SEEDS, draw_pack
from tests.shop.players import plain_shuffles


def test_reference_draws_and_boxes():
    stream = Lcg(TROUBADOUR, 2947)
    assert [stream.draw() for _ in range(4)] == [9662, 29385, 8775, 7070]
    assert " ".join(boxes_for(2947)[0]) == "SR C UR C C SR R R R C"
    assert " ".join(boxes_for(2947)[19]) == "C R SR C R C SR C R UR"


def test_digest_of_every_shuffle():
    digest = hashlib.sha256()
    for boxes, state in plain_shuffles():
        digest.update(bytes(RARITY_CODES[rarity] for box in boxes for rarity in box))
        digest.update(state.to_bytes(4, "little"))
    assert digest.hexdigest() == "14f46df498a203f640783f75bf7c0996950f4dfa855c07fec051b669733a3b6b"


def test_lookup_equals_the_plain_shuffle_on_every_seed(lookup):
    for seed, (boxes, state) in enumerate(plain_shuffles()):
        assert lookup.start(seed, "first") == state
        assert tuple(lookup.box(seed, booster) for booster in range(20)) == boxes


def test_digest_of_whole_boxes(real_catalog):
    digest = hashlib.sha256()
    for seed, (boxes, state) in enumerate(plain_shuffles()):
        stream = Lcg(TROUBADOUR, state)
        for rarity in boxes[seed % 20]:
            digest.update(bytes(draw_pack(stream, real_catalog.boosters[seed % 20], rarity)))
    assert digest.hexdigest() == "d549475c99238660e54e7fc8fb67ae49de0c01f550ea33ec2ebe0af7aac28cb8"


def test_digest_with_the_guarantee_on(real_catalog):
    digest = hashlib.sha256()
    for seed in range(SEEDS):
        booster = real_catalog.boosters[seed % 20]
        shop = Shop(real_catalog).visit(seed, "later")
        for rarity in ("R", "SR", "UR"):
            positions = enumerate(booster.positions[rarity])
            shop.owned.update(Card(booster.index, p) for i, p in positions if not seed // 20 >> i & 1)
            shop.duplicates[booster.index, rarity] = 2
            digest.update(bytes(shop.open(booster.index, rarity).cards))
    assert digest.hexdigest() == "be590deaad27f646c803ac1a1d2296c3a89b5e7cf4a89dc4477b8ea9f58be405"


def test_two_duplicates_turn_the_guarantee_on_and_a_new_card_turns_it_off(practice):
    *owned, missing = practice.boosters[0].positions["R"]
    guaranteed = 0
    for seed in range(40):
        shop = Shop(practice, [Card(0, position) for position in owned]).visit(seed)
        pulls = [shop.open(0, "R").cards[-1] for _ in range(3)]
        assert missing in pulls
        if missing not in pulls[:2]:
            guaranteed += 1
            assert shop.duplicates[0, "R"] == 0
    assert guaranteed > 10


def test_a_later_visit_keeps_the_boxes_and_what_was_sold(practice):
    shop = Shop(practice).visit(2947)
    shop.open(0, 3)
    assert shop.visit(5, "later").boxes == boxes_for(2947)
    with pytest.raises(InputError, match="already sold"):
        shop.open(0, 3)
    with pytest.raises(InputError, match="no UR pack left"):
        shop.open(0, "UR")

import random
from collections import Counter

import pytest

from packseer import InputError
from packseer.shop import Catalog, Shop, find_booster, find_cards, identify, read_table
from tests.shop.players import at_counter, buy, seen
from tests.shop.tables import boosters_of, table_xml


def test_the_practice_shop_has_the_games_shape_and_never_changes(practice):
    assert Counter(b.size for b in practice.boosters) == {52: 17, 51: 2, 53: 1}
    assert {tuple(len(b.positions[r]) for r in ("R", "SR", "UR")) for b in practice.boosters} == {(5, 4, 3)}
    names = Counter(name for b in practice.boosters for name in b.bare_names)
    assert [count for count in names.values() if count > 1] == [2]
    assert practice.id == "ea573f32ad14a010"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_table_reads_the_same_however_it_was_saved(practice, encoding, newline):
    text = table_xml(boosters_of(practice)).replace("\n", newline)
    assert read_table(text.encode(encoding)).id == practice.id


def with_first(practice, keep):
    (name, cards), *rest = boosters_of(practice)
    return table_xml([(name, keep(cards)), *rest])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda p: "name,rarity", "not XML"),
        (lambda p: "", "not XML"),
        (lambda p: table_xml(boosters_of(p))[:-200], "not XML"),
        (lambda p: "<data>" + " " * 2_000_000 + "</data>", "2 MB"),
        (lambda p: table_xml(boosters_of(p)[:19]), "20 boosters, and this one has 19"),
        (lambda p: with_first(p, lambda cards: [c for c in cards if c[1] != "SR"]), "no super rare"),
        (
            lambda p: with_first(p, lambda cards: sorted(cards, key=lambda c: c[1] == "C")[:16]),
            "too few commons",
        ),
        (lambda p: with_first(p, lambda cards: cards * 5), "limit is 255"),
        (lambda p: with_first(p, lambda cards: [("", "C"), *cards]), "empty"),
        (lambda p: table_xml(boosters_of(p)).replace(">3<", ">2<", 1), "rarity “2”"),
        (lambda p: '<!DOCTYPE d [<!ENTITY a "b">]><d>&a;</d>', "entities"),
        (lambda p: "<a>" * 100_000, "nested"),
    ],
)
def test_a_table_that_cannot_work_is_refused_with_the_cause(practice, make, cause):
    with pytest.raises(InputError, match=cause):
        read_table(make(practice).encode())


@pytest.mark.parametrize(("commons", "rares"), [(5, 1), (5, 20), (200, 18), (252, 1)])
def test_identification_works_on_tables_of_any_shape(lookup, commons, rares):
    rng = random.Random(commons)
    rarities = ["C"] * commons + ["R", "SR", "UR"] * rares
    rng.shuffle(rarities)
    catalog = Catalog((f"Booster {b}", [(f"Card {n}", r) for n, r in enumerate(rarities)]) for b in range(20))
    shop = Shop(catalog)
    seed = at_counter(shop, rng, "first")
    packs = [seen(catalog, buy(shop, rng)) for _ in range(4)]
    assert seed in [candidate.seed for candidate in identify(catalog, lookup, packs)]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("red-eyes black dragon", ["Red-Eyes B. Dragon"]),
        ("WATTKID", ["Oscillo Hero #2"]),
        ("shield and sword", ["Shield & Sword"]),
        ("7", ["7"]),
        ("dark magician", ["Dark Magician", "Dark Magician (art 2)"]),
        ("Dark Magician (art 2)", ["Dark Magician (art 2)"]),
    ],
)
def test_names_are_matched_forgivingly(real_catalog, typed, names):
    assert [real_catalog.name(card) for card in find_cards(real_catalog, typed)] == names


def test_every_name_finds_its_own_card(catalog):
    for card in catalog.cards():
        assert find_cards(catalog, catalog.name(card))[0] == card


@pytest.mark.parametrize("typed", ["conjurer’s attic", "10", "Conj"])
def test_a_booster_by_name_number_or_start(practice, typed):
    assert find_booster(practice, typed).index == 9

import json
from collections import Counter

import pytest

from packseer import InputError
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.facts import (
    CARD_FACTS,
    LANGUAGES,
    card_facts,
    card_text,
    find_frame,
    frames_of,
    other_names,
)
from packseer.shop.cards.names import (
    every_card,
    find_any,
    find_booster,
    find_cards,
    match_any,
    name_of,
)
from packseer.shop.cards.traded import TRADE_ONLY, trade_only
from packseer.shop.cards.yaml_yugi import reduce_facts, reduce_texts
from tests.shop.tables import boosters_of

HERON = {
    "password": 42,
    "name": {"en": "Heron", "de": "Reiher", "ja": "<ruby>青<rt>あお</rt></ruby>サギ", "ja_romaji": "Aosagi"},
    "text": {"en": "It waits.", "fr": "Il attend.", "de": None},
    "card_type": "Monster",
    "monster_type_line": "Winged Beast / Ritual / Effect",
    **{"attribute": "WATER", "level": 3, "atk": "?", "def": 0, "sets": {"en": []}},
}


@pytest.fixture
def real(real_catalog, needs):
    needs(CARD_FACTS)
    needs(TRADE_ONLY)
    return real_catalog


def test_a_card_file_is_reduced_to_what_is_shown():
    files = {"yaml-yugi/00000042.json": json.dumps(HERON).encode()}
    reduced = reduce_facts(files)
    assert reduced["by_name"] == {"heron": 0}
    assert reduced["cards"] == [
        {
            "names": {**dict.fromkeys(LANGUAGES, "Heron"), "de": "Reiher", "ja": "青サギ"},
            **{"reading": "あおサギ", "spellings": ["Aosagi"], "password": 42, "frame": "ritual"},
            **{"kind": "Winged Beast", "type": "Winged Beast / Ritual / Effect", "attribute": "WATER"},
            **{"level": 3, "attack": "?", "defense": 0},
        }
    ]
    assert [reduce_texts(language, files) for language in ("fr", "de")] == [["Il attend."], ["It waits."]]


def test_every_card_of_the_game_has_its_facts(real):
    assert real.id == "5371035d71e70378"
    assert len(trade_only(real)) == 18
    names = [name_of(real, card) for card in every_card(real)]
    frames = {facts["names"]["en"]: facts["frame"] for facts in map(card_facts, names)}
    expected = {"spell": 376, "trap": 249, "fusion": 27, "ritual": 7, "normal": 143, "effect": 253}
    assert Counter(frames.values()) == expected
    assert all(card_text(name, language) for name in names for language in ("en", "ja"))
    assert [card_facts(name)["password"] for name in ("Raimei", "Dark Magician (art 2)")] == [
        56260110,
        46986414,
    ]


def test_every_spelling_finds_its_own_card_and_no_other(real):
    for card in every_card(real):
        name = name_of(real, card)
        for other in other_names(name):
            found = [name_of(real, match) for match in match_any(real, other)]
            assert found in ([name], [name, f"{name} (art 2)"]), other


@pytest.mark.parametrize(
    "typed", ["Topf der Gier", "pot de cupidite", "強欲な壺", "ごうよくなつぼ", "ｺﾞｳﾖｸﾅﾂﾎﾞ", "Goyoku na Tsubo"]
)
def test_a_name_in_any_language(real, typed):
    assert [real.name(card) for card in find_cards(real, typed)] == ["Pot of Greed"]


def test_mistakes_are_explained(real):
    with pytest.raises(InputError, match="Did you mean “Topf der Gier”"):
        find_any(real, "Topf der Gir")
    with pytest.raises(InputError, match="“Imperial Order” is in no booster"):
        find_cards(real, "imperial order")


def test_a_booster_in_japanese(real_catalog):
    assert [find_booster(real_catalog, name).index for name in ("永遠なるもの", "ドラゴン")] == [19, 14]


def test_only_a_tables_real_cards_have_frames(real, practice):
    assert not any(any(frames_of(booster)) for booster in practice.boosters)
    (name, cards), *rest = boosters_of(practice)
    custom = Catalog([(name, [("Shrink", "C"), ("Raigeki", "C"), *cards]), *rest])
    assert frames_of(custom.boosters[0])[:3] == ("spell", "spell", None)
    assert "Raigeki" not in trade_only(custom)
    assert [find_frame(word) for word in ("Green", "trap", "red")] == ["spell", "trap", None]


@pytest.mark.usefixtures("without_datasets")
def test_english_names_need_no_facts(real_catalog):
    assert real_catalog.name(find_cards(real_catalog, "Shine Palace")[0]) == "Bright Castle"
    assert card_facts("Jinzo") is None
    with pytest.raises(InputError, match="only English names"):
        find_cards(real_catalog, "強欲な壺")

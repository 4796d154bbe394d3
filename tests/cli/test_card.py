import pytest

from packseer.shop.cards.catalog import Card
from packseer.shop.cards.facts import CARD_FACTS, LANGUAGES
from packseer.shop.cards.traded import TRADE_ONLY
from tests.shop.tables import boosters_of, table_xml


@pytest.fixture
def card(cli, real_catalog, needs):
    needs(CARD_FACTS)
    needs(TRADE_ONLY)
    return lambda *arguments: cli("card", *arguments)


def test_a_monster(card):
    jinzo = card("じんぞうにんげん サイコショッカー", "--json").json
    facts = {"name": "Jinzo", "password": 77585513, "frame": "effect", "attack": 2400, "defense": 1500}
    assert jinzo.items() >= facts.items()
    assert (jinzo["level"], tuple(jinzo["names"])) == (6, LANGUAGES)
    assert jinzo["sources"][0].keys() == {"kind", "booster", "rarity"}
    assert "Fallenkarten" in card("Jinzo", "--language", "de").stdout


def test_a_renamed_spell_keeps_the_tables_name(card):
    shrink = card("Shrink", "--json").json
    assert (shrink["name"], shrink["names"]["en"], shrink["attack"]) == ("Collapse", "Shrink", None)


def test_trade_only_cards(card):
    trade = {"kind": "trade", "duelist": "Espa Roba", "for": "Jinzo"}
    assert card("Sixth Sense", "--json").json["sources"] == [trade]
    assert "US cartridge" in card("Imperial Order").stdout
    assert "Beginner's Cup" in card("Magician's Circle").stdout


def test_an_unknown_name(card):
    outcome = card("Slifer")
    assert (outcome.code, "Did you mean “Slifer the Sky Dragon”" in outcome.stderr) == (2, True)


@pytest.mark.usefixtures("without_datasets")
def test_without_facts_the_booster_is_still_known(cli, practice, tmp_path):
    (table := tmp_path / "table.xml").write_text(table_xml(boosters_of(practice)), encoding="utf-8")
    outcome = cli("card", practice.name(Card(3, 0)), "--table", table, "--json")
    assert (outcome.json["frame"], outcome.json["sources"][0]["booster"]) == (None, practice.boosters[3].name)
    assert "card facts are missing" in outcome.stderr

import pytest

from packseer.shop.cards.catalog import Card
from packseer.shop.cards.facts import CARD_FACTS
from packseer.shop.cards.traded import TRADE_ONLY


def test_cards_and_unknown_lines_are_listed(cli, catalog, tmp_path):
    name = catalog.name(Card(0, 0))
    (file := tmp_path / "cards.txt").write_text(f"3x {name.upper()}\n\n[red]Qqq\n", encoding="utf-16")
    assert cli("collection", file, "--json").json == {
        "cards": [{"name": name, "count": 3}],
        "unknown": [{"line": 3, "text": "[red]Qqq", "reason": "No card named “[red]Qqq”."}],
    }
    assert "[red]Qqq" in cli("collection", file).stdout


def test_a_workbook_is_refused(cli, tmp_path):
    (file := tmp_path / "cards.xlsx").write_bytes(b"PK\x03\x04")
    outcome = cli("collection", file)
    assert outcome.code == 2
    assert "save it as CSV" in outcome.stderr


@pytest.fixture
def listed(cli, real_catalog, needs, tmp_path):
    """What `collection --json` makes of a text, with the real cards and their facts."""
    needs(CARD_FACTS)
    needs(TRADE_ONLY)

    def run(text, encoding="utf-8"):
        (file := tmp_path / "cards").write_text(text, encoding=encoding)
        return cli("collection", file, "--json")

    return run


def test_a_list_in_several_languages(listed):
    assert listed("2+ Topf der Gier\nクリボー×3\n2x Shrink\nSixième Sens\nHarpyie 3").json == {
        "cards": [
            {"name": "Pot of Greed", "count": 2, "at_least": True},
            *({"name": "Kuriboh", "count": 3}, {"name": "Collapse", "count": 2}),
            *({"name": "Harpie Lady 3", "count": 1}, {"name": "Sixth Sense", "count": 1}),
        ],
        "unknown": [],
    }


def test_an_encoding_that_is_not_unicode_is_named(listed):
    outcome = listed("name,count\nブラック・マジシャン,2\n強欲な壺,1\n", "cp932")
    assert [card["name"] for card in outcome.json["cards"]] == ["Dark Magician", "Pot of Greed"]
    assert outcome.json["encoding"] == "Shift-JIS"
    assert "Shift-JIS" in outcome.stderr


def test_a_ydk_deck(listed):
    read = listed("#created by me\n#main\n5405694\n05405694\n10000000\n#extra\n11\n!side\n83764720\n").json
    assert read["cards"] == [
        {"name": "Black Luster Soldier", "count": 2},
        {"name": "Obelisk the Tormentor", "count": 1},
    ]
    assert [line["reason"] for line in read["unknown"]] == [
        "No card in this game has the password 00000011.",
        "No card in this game has the password 83764720. It may be another artwork of “Monster Reborn”.",
    ]

from packseer.shop.cards.catalog import Card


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

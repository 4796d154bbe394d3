"""packseer deck, and packseer plan with a deck."""

import pytest


@pytest.fixture
def files(tmp_path, catalog):
    first, far = catalog.boosters[0], catalog.boosters[9]
    ultra, common, later = (
        first.names[first.positions["UR"][0]],
        first.names[first.positions["C"][0]],
        far.names[0],
    )
    deck, owned = tmp_path / "deck.txt", tmp_path / "owned.txt"
    deck.write_text(f"3x {ultra}\n{later}\n2x No Such Card\nSide Deck\n4x {common}", encoding="utf-8")
    owned.write_text(f"3x {ultra}\n{later}", encoding="utf-8")
    return deck, owned, (ultra, later, common)


def test_a_deck_is_checked(cli, files):
    deck, owned, (ultra, _, common) = files
    found = cli("deck", deck, "--owned", owned, "--json").json
    assert (found["legal"], [problem["card"] for problem in found["problems"]]) == (
        False,
        [None, "No Such Card", common],
    )
    assert found["cards"][0] == {"name": ultra, "count": 3, "limit": 3, "owned": 3}
    assert [line["line"] for line in found["unknown"]] == [3]
    assert "The game may refuse this deck." in cli("deck", deck).stdout


def test_a_deck_is_planned_over_days(cli, files):
    deck, owned, (ultra, later, _) = files
    found = cli("plan", 2947, "--deck", deck, "--unlocked", "1-3", "--effort", 1, "--json").json
    assert ultra in found["steps"][-1]["cards"]
    assert found["estimate"]["days"] >= 3
    assert found["apart"] == {"not_on_sale": [later], "by_trade": [], "not_in_game": ["No Such Card"]}
    done = ("plan", 2947, "--deck", deck, "--owned", owned, "--effort", 1)
    assert (cli(*done, "--json").json["steps"], bool(cli(*done, "--side", "--json").json["steps"])) == (
        [],
        True,
    )
    assert "Not in this game: No Such Card." in cli(*done).stdout


def test_a_refusal_for_one_visit_points_to_the_plan_over_days(cli, files):
    wants = ("--want", files[2][0]) * 2
    refused = cli("plan", 2947, *wants)
    assert ("Impossible." in refused.stdout, "--goal over-days" in refused.stdout) == (True, True)
    assert cli("plan", 2947, *wants, "--goal", "over-days", "--effort", 1, "--json").json["steps"]

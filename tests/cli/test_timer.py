"""The routes command, and the timer command's corrections."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

THREE = ("--want", "Jinzo", "--want", "Kazejin", "--want", "Man-Eater Bug")


@pytest.mark.usefixtures("real_catalog")
def test_routes_are_in_order_and_open_as_written(cli):
    found = cli("routes", *THREE, "--from", 3000, "--to", 6599, "--json").json
    order = [(route["cost"], route["frame"]) for route in found["routes"]]
    assert (order, found["proved"], found["sure"]) == (sorted(order), True, True)
    best = found["routes"][0]
    assert list(best) == ["frame", "cost", "steps"]
    assert cli("plan", best["frame"], *THREE, "--json").json["cost"] == best["cost"] == 450
    purchases = [f"{step['booster']}:{step['slot']}" for step in best["steps"]]
    assert cli("open", best["frame"], *purchases, "--json").json["packs"] == best["steps"]
    assert f"Frame {best['frame']} (" in cli("routes", *THREE, "--from", 3000, "--limit", 1).stdout


def test_no_route_exits_with_1_and_a_file_of_cards_is_not_sure(cli, catalog, tmp_path):
    first, second, _ = (catalog.boosters[0].names[p] for p in catalog.boosters[0].positions["UR"])
    outcome = cli("routes", "--want", first, "--want", second, "--json")
    assert (outcome.code, outcome.json["routes"], outcome.json["proved"]) == (1, [], True)
    (tmp_path / "owned.txt").write_text(second, encoding="utf-8")
    assert not cli("routes", "--want", first, "--owned", tmp_path / "owned.txt", "--json").json["sure"]


@pytest.mark.parametrize(
    "bad", ["--from 9 --to 8", "--limit 0", "--goal most-new", "--effort 0", "--from -1"]
)
def test_bad_routes_are_one_line(cli, catalog, bad):
    outcome = cli("routes", "--want", catalog.boosters[0].names[0], *bad.split())
    assert (outcome.code, outcome.stdout) == (2, "")


def test_gen5_wraps_and_a_wild_hit_is_named(cli):
    assert cli("timer", "gen5", "--second", 0, "--hit", 59, "--json").json["calibration"] == -65
    assert cli("timer", "gen5", "--second", 59, "--hit", 0, "--json").json["calibration"] == -125
    outcome = cli("timer", "gen3", "--frame", 9159, "--hit", 91590)
    assert (outcome.code, "Check --hit" in outcome.stderr) == (2, True)


@pytest.mark.usefixtures("real_catalog")
def test_the_manuals_examples(cli):
    page = Path(__file__).parents[2] / "docs" / "timer.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)
    commands = re.findall(r"^packseer (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert {cli(*shlex.split(command)).code for command in commands} == {0}

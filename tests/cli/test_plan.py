"""The plan, frames and timer commands."""

import json

import pytest

from packseer.shop import Card
from packseer.shop.history.journal import own_entry
from packseer.shop.known.collection import Collection, fresh_save, owning_exactly
from packseer.shop.known.transfer import export_collection
from tests.conftest import unavailable


@pytest.fixture
def ultras(catalog):
    booster = catalog.boosters[0]
    return [booster.names[position] for position in booster.positions["UR"]]


def backup_of(folder, catalog, entries):
    profile = {"name": "Mine", "table": catalog.id, "entries": entries}
    (folder / "backup.json").write_text(json.dumps({"app": "packseer", "format": 1, "profiles": [profile]}))
    return folder / "backup.json"


def purchases(steps):
    return [f"{step['booster']}:{step['slot']}" for step in steps]


@pytest.mark.parametrize("unlocked", ["1", "1-3", "1,4-5, 20"])
def test_a_plan_replays_through_open(cli, ultras, unlocked):
    found = cli("plan", 2947, "--want", ultras[0].upper(), "--unlocked", unlocked, "--json").json
    assert (found["status"], found["cost"]) == ("optimal", 150 * len(found["steps"]))
    assert cli("open", 2947, *purchases(found["steps"]), "--json").json["packs"] == found["steps"]
    assert found["steps"][-1]["cards"][-1] == ultras[0]


def test_bought_packs_continue_the_plan(cli, ultras):
    plans = (cli("plan", 2947, "--want", name, "--json").json for name in ultras)
    found = max(plans, key=lambda plan: plan["cost"])
    wanted, first = found["steps"][-1]["cards"][-1], purchases(found["steps"])[0]
    assert (
        cli("plan", 2947, "--want", wanted, "--bought", first, "--json").json["cost"] == found["cost"] - 150
    )


def test_other_goals_prices_and_visits(cli, ultras):
    wants = [part for name in ultras for part in ("--want", name)]
    found = cli("plan", 5, *wants, "--goal", "any", "--price", "90", "--price", "1=200", "--json").json
    assert found["cost"] == 200
    found = cli("plan", 5, "--goal", "most-new", "--budget", 700, "--visit", "later", "--json").json
    assert (found["status"], found["new_cards"], found["steps"][0]["slot"]) == ("optimal", 20, None)
    assert "Optimal: " in cli("plan", 5, "--want", ultras[0]).stdout


def test_impossible_exits_1_and_says_what_to_do(cli, ultras):
    outcome = cli("plan", 5, "--want", ultras[0], "--want", ultras[0], "--json")
    assert (outcome.code, outcome.json["status"], outcome.json["steps"]) == (1, "impossible", [])
    assert "Wait a day" in cli("plan", 5, "--want", ultras[0], "--want", ultras[1]).stdout


def test_from_a_backup(cli, catalog, ultras, tmp_path):
    visit = {"kind": "visit", "visit": "first", "seed": 2947}
    known = backup_of(tmp_path, catalog, [own_entry(fresh_save(catalog)), visit])
    want = ("--want", ultras[1], "--json")
    assert cli("plan", "--backup", known, *want).json == cli("plan", 2947, *want).json
    assert cli("frames", "--backup", known, *want).json == cli("frames", *want).json
    assert cli("plan", 1, "--backup", known, *want).code == 2
    assert (
        cli("plan", "--backup", backup_of(tmp_path, catalog, [visit]), *want).json["status"] == "best-found"
    )
    assert cli("plan", "--backup", backup_of(tmp_path, catalog, []), *want).code == 1


def test_frames(cli, real_catalog):
    arguments = ("frames", "--want", "Cocoon of Evolution", "--visit", "later", "--from", 1200, "--to", 10800)
    windows = cli(*arguments, "--json").json["windows"]
    assert (windows[0]["start"], windows[0]["length"]) == (2287, 10)
    assert windows == sorted(windows, key=lambda window: (-window["length"], window["start"]))
    assert "Chance" in cli(*arguments, "--spread", 3).stdout


def test_timer(cli):
    assert cli("timer", "gen3", "--frame", 1000, "--json").json["phases"] == [5000, 16743]
    assert cli("timer", "gen3", "--frame", 1000, "--hit", 1004, "--json").json["calibration"] == -67
    gen4 = ("timer", "gen4", "--delay", 600, "--second", 50)
    assert cli(*gen4, "--json").json == {"phases": [34521, 15679], "minutes_early": 0, "calibration": 500}
    assert "Calibration: 507" in cli(*gen4, "--hit", 610).stdout
    assert cli("timer", "gen5", "--second", 15, "--json").json["minutes_early"] == 1
    assert cli("timer", "shop", "--frame", 2000, "--hit", 2004, "--json").json["calibration"] == -67


@pytest.mark.parametrize(
    "arguments",
    [
        "plan 5",
        "plan 70000 --want CARD",
        "plan --want CARD",
        "plan 5 --want Nonesuch",
        "plan 5 --want CARD --unlocked 0-3",
        "plan 5 --want CARD --unlocked 3-1",
        "plan 5 --want CARD --unlocked 21",
        "plan 5 --want CARD --price 0",
        "plan 5 --want CARD --price 1=cheap",
        "plan 5 --want CARD --budget -1",
        "plan 5 --want CARD --effort 0",
        "plan 5 --want CARD --bought 1:1 --bought 1:1",
        "plan 5 --goal most-new",
        "plan 5 --want CARD --rares-only",
        "plan 5 --want CARD --trades",
        "plan 5 --goal complete --boosters 21",
        "frames",
        "frames --want CARD --from 9 --to 8",
        "frames --want CARD --spread nan",
        "timer gen4 --delay 600",
        "timer gen5 --second 60",
    ],
)
def test_bad_input_is_one_line(cli, ultras, arguments):
    outcome = cli(*(ultras[0] if word == "CARD" else word for word in arguments.split()))
    assert (outcome.code, outcome.stdout) == (2, "")
    assert outcome.stderr.splitlines()[-1].startswith("packseer: ")


def test_a_list_of_cards_gives_no_guarantee_counts(cli, ultras, tmp_path):
    (tmp_path / "owned.txt").write_text(ultras[0])
    arguments = ("--want", ultras[1], "--owned", tmp_path / "owned.txt", "--unlocked", "1-3")
    unsure = next(seed for seed in range(20) if not cli("plan", seed, *arguments, "--json").json["sure"])
    assert "Not sure." in cli("plan", unsure, *arguments).stdout
    assert cli("plan", unsure, *arguments[:2], "--json").json["sure"]


def test_finishing_the_collection(cli, catalog, tmp_path):
    goal = ("--goal", "complete", "--unlocked", "1", "--effort", 1)
    entries = [own_entry(fresh_save(catalog))]
    morning = cli("plan", "--backup", backup_of(tmp_path, catalog, entries), *goal, "--json")
    assert (morning.code, morning.json["probe"]["booster"]) == (0, catalog.boosters[0].name)

    entries.append({"kind": "visit", "visit": "first", "seed": 2947})
    found = cli("plan", "--backup", backup_of(tmp_path, catalog, entries), *goal, "--json").json
    assert cli("open", 2947, *purchases(found["steps"]), "--json").json["packs"] == found["steps"]
    assert (found["missing"], found["sure"]) == (catalog.boosters[0].size, True)
    assert sum(found["new_per_step"]) == found["new_cards"]
    assert len(found["steps"]) < found["estimate"]["packs"] < found["blind"]["packs"]
    assert found["estimate"]["days"] >= 3

    bought = [part for purchase in purchases(found["steps"]) for part in ("--bought", purchase)]
    stop = cli("plan", 2947, *goal, *bought, "--json")
    assert (stop.code, stop.json["steps"], stop.json["instead"]) == (0, [], ["wait"])
    assert "Stop for today." in cli("plan", 2947, *goal, *bought).stdout
    assert cli("plan", 2947, *goal, "--rares-only", "--json").json["missing"] == 12


def test_finishing_buys_the_spares_for_trades(cli, real_catalog, tmp_path):
    everything = own_entry(owning_exactly(real_catalog, dict.fromkeys(real_catalog.cards(), 1)))
    backup = backup_of(tmp_path, real_catalog, [everything, {"kind": "visit", "visit": "first", "seed": 5}])
    arguments = ("plan", "--backup", backup, "--goal", "complete", "--effort", 1, "--json")
    listed = cli(*arguments).json
    if not listed["trades"]:
        unavailable("the duelists' files were not found")
    assert (listed["steps"], listed["missing"]) == ([], 0)
    assert {"card": "Sixth Sense", "duelists": ["Espa Roba"], "for": "Jinzo", "swap": False} in listed[
        "trades"
    ]
    cards = {card for step in cli(*arguments, "--trades").json["steps"] for card in step["cards"]}
    assert len(cards & {trade["for"] for trade in listed["trades"]}) >= 8


@pytest.mark.parametrize("command", [["plan", 2947], ["frames"], ["routes", "--to", 50]])
def test_blank_counts_are_not_known_to_be_missing(cli, catalog, tmp_path, command):
    (tmp_path / "blank.csv").write_text(export_collection(Collection(catalog)), encoding="utf-8")
    want = catalog.name(Card(0, catalog.boosters[0].positions["UR"][0]))
    found = cli(*command, "--want", want, "--owned", tmp_path / "blank.csv", "--json").json
    assert found.get("status") != "optimal"
    assert not found.get("proved")
    assert not all(each["sure"] for each in found.get("windows", [found]))


def test_fewer_exchanges_and_a_want_that_is_left_out(cli, catalog):
    asked = ["plan", 2947, "--goal", "complete", "--unlocked", "1-3", "--effort", 1]
    name = catalog.boosters[19].names[catalog.boosters[19].positions["UR"][0]]
    plain, fewer = cli(*asked, "--json").json, cli(*asked, "--fewer-exchanges", "--json").json
    assert fewer["exchanges"] / len(fewer["steps"]) < plain["exchanges"] / len(plain["steps"])
    assert cli("open", 2947, *purchases(fewer["steps"]), "--json").json["packs"] == fewer["steps"]
    assert f"Left out: {name} comes in" in cli(*asked, "--want", name).stdout

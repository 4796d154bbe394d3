import re
import shlex
from pathlib import Path

import pytest

from packseer.cli import duelists
from packseer.duelists.files import ROSTER
from tests.duelists import samples

PAGE = (
    (Path(__file__).parents[2] / "docs" / "cli-and-api.md")
    .read_text(encoding="utf-8")
    .split("\n## Duelists\n")[1]
)


@pytest.fixture
def real(needs):
    needs(ROSTER)


def test_where_gives_a_range_only_where_substages_differ(cli, monkeypatch):
    monkeypatch.setattr(duelists, "require_roster", samples.roster)
    assert cli("duelists", "where", "Gus", "--json").json == {"times": [{"city": 2, "time": 15, "chance": 1}]}
    assert cli("duelists", "where", "Gus", "--region", "ntsc", "--json").json == {"times": []}
    [time] = cli("duelists", "where", "Flo", "--stage", 3, "--json").json["times"]
    assert time == {"city": 1, "time": 0, "chance": 1 / 3, "low": 0, "high": 1}
    assert "Flo, stage 3" in cli("duelists", "where", "Flo", "--seen", "Flo").stdout
    assert "Stages with Flo: 3." in cli("duelists", "where", "Flo").stdout
    assert "shadow game in city 1" in cli("duelists", "where", "Shade", "--stage", 3).stdout


@pytest.mark.usefixtures("real")
def test_friendship_and_trades(cli):
    found = cli("duelists", "friendship", "kaiba", "--level", 5, "--json").json
    assert (found["duelist"], found["friendly"], found["best"]) == (
        "Seto Kaiba",
        {"duels": 14, "days": 14},
        None,
    )
    assert cli("duelists", "friendship", "PaniK").stdout == "PaniK never makes friends.\n"
    fixed, *random = cli("duelists", "trades", "Espa Roba", "--json").json["trades"]
    assert (fixed["offer"], fixed["for"]) == ("Sixth Sense", "Jinzo")
    assert fixed["chance"] == {"friendly": 0.3, "best": 0.4}
    assert [trade["for"] for trade in random] == [None] * 3
    assert "cannot be had on a US cartridge" in cli("duelists", "trades", "--region", "ntsc").stdout


@pytest.mark.usefixtures("real")
@pytest.mark.parametrize("command", ["where", "friendship", "trades"])
def test_an_unknown_name_gets_a_did_you_mean(cli, command):
    outcome = cli("duelists", command, "Seto Kiaba")
    assert (outcome.code, outcome.stdout) == (2, "")
    assert "Did you mean “Seto Kaiba”?" in outcome.stderr


@pytest.mark.usefixtures("without_datasets")
def test_without_the_files_it_says_so_and_friendship_still_works(cli):
    outcome = cli("duelists", "where", "Mako")
    assert (outcome.code, "the duelists' files" in outcome.stderr) == (2, True)
    assert cli("duelists", "friendship", "Mako").code == 0


@pytest.mark.usefixtures("real")
def test_the_pages_examples(cli):
    commands = re.findall(r"^\$ packseer (.*)", PAGE, re.MULTILINE)
    assert {cli(*shlex.split(command)).code for command in commands} == {0}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})

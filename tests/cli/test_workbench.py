import io
import json
import shlex

import pytest

from packseer import Progress
from packseer.cli.main import main
from packseer.pokemon import Page
from packseer.pokemon.gen3.rules import advances
from packseer.rng import named

WHITE = "--mac 00-09-BF-12-34-56 --vcount 2F --timer0 621 --vframe 5"
IDS = "--tid 12345 --sid 54321"
FLAWLESS = ["0x469FB838", "0x5694C91C", "0x7B0448D1", "0xC69FB838", "0xD694C91C", "0xFB0448D1"]


@pytest.fixture
def run(capsys):
    return lambda command: (main(shlex.split(command)), *capsys.readouterr())


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("rng jump lcrng 0x0 2", {"state": "0xE97E7B6A"}),
        ("rng jump lcrng 0xE97E7B6A 2 --back", {"state": "0x00000000"}),
        ("rng jump lcrng64 0x0 2", {"state": "0x7188D00C55AE9CB2"}),
        ("rng jump lcg:0x41C64E6D,0x6073 0x0 2", {"state": "0xE97E7B6A"}),
        ("rng distance lcrng 0x0 0xE97E7B6A", {"steps": 2}),
        ("rng list mt 0x0 --from 0 --count 2", {"outputs": ["0x8C7F0AAC", "0x97C4AA2F"]}),
        ("rng list lcrng 0xE97E7B6A --from -1 --count 1", {"outputs": ["0xE97E"]}),
        (
            "pokemon generate 1 0x0 --from 0 --count 1",
            {
                "rows": [
                    {"advance": 0, "pid": "0xE97E0000", "ivs": [17, 19, 20, 13, 12, 16], "nature": "Naive"}
                ]
            },
        ),
        ("pokemon seeds 1 --ivs 31/31/31/31/31/31", {"seeds": FLAWLESS}),
        ("pokemon ruby-seed", {"seed": "0x05A0"}),
    ],
)
def test_exact_json(run, command, printed):
    assert run(f"{command} --json") == (0, json.dumps(printed) + "\n", "")


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("rng games", "cannot be predicted"),
        ("rng list xorshift 1,2", "0x0000080B"),
        ("rng recover lcrng 0000 E97E 5271", "0x00000000"),
        ("rng identify 6073 E97E7B6A", "lcrng"),
        ("pokemon generate 1 emerald --ratio 1:1", "female"),
        ("pokemon search 1 emerald --shiny --tid 59774 --sid 0", "0xE97E0000"),
        ("pokemon hit 1 0 9 --nature naive --level 100 --base 1/1/1/1/1/1 --stats 129/26/27/20/17/25", "-9"),
        ("pokemon seeds 1 --pid E97E0000", "0x00000000"),
        ("pokemon gen4-seed '2024-07-27 17:54:29' 8704", "HTTTHHTHHH"),
        ("pokemon gen4-times 10112218 --year 2024 --month 7 --second 29", "2024-07-27 17:54:29"),
        ("pokemon gen4-search 1 --ivs 31/31/31/31/31/31 --advances 0-2000", "Timid"),
        ("pokemon gen4-ids --tid 30826 --year 2024 --delays 8704", "0x10112218"),
        (f"pokemon gen4-eggs 10112218 --masuda {IDS}", "0x964CACD9"),
        ("pokemon gen4-hit '2024-07-27 17:54:30' 8700 PEEKPPEPEK", "0x10112218"),
        (f"pokemon gen5-seed white '2024-03-10 15:42:07' {WHITE} --keys a+up", "0xF905B67D39356B22"),
        (
            f"pokemon gen5-search white 2000-01-01 2000-01-01 {WHITE} --ivs 22/23/x/x/x/x --limit 1",
            "0xB082B4A7",
        ),
        (f"pokemon gen5-hit white '2000-01-01 00:00:02' {WHITE} --ivs 22/23/30/17/5/2", "00:00:00"),
        (
            "pokemon gen5-console white '2000-01-01 00:00' --mac 0009BF123456 --vcount 2E-30 --timer0 620-622"
            " --ivs 22/23/30/17/5/2",
            "0x621",
        ),
        (f"pokemon raids 0 {IDS}", "0x12B7A66F"),
        ("pokemon bdsp-ids 4000000000000000 4000000000000000", "419776"),
    ],
)
def test_every_command_as_a_table_and_as_json(run, command, text):
    for flag in ("", "--json"):
        code, out, _ = run(f"{command} {flag}")
        assert code == 0
        assert text in out
    assert json.loads(out)


def test_the_base_is_echoed(run):
    assert "hexadecimal: 0x00001234 (decimal 4660)" in run("rng jump lcrng 1234 0 --json")[2]
    assert run("rng jump lcrng 1234 0 --decimal")[1] == "0x000004D2\n"


def test_outputs_come_from_standard_input(run, monkeypatch):
    text = "\r\n".join(map(str, named("mt").start(0xABC).draws(624)))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
    (fit,) = json.loads(run("rng identify - --decimal --json")[1])["fits"]
    assert (fit["generator"], fit["seed"]) == ("mt", "0x00000ABC")


def test_a_search_says_how_to_go_on(run):
    search = f"pokemon search 1 emerald --shiny {IDS}"
    first, both = (json.loads(run(f"{search} --limit {limit} --json")[1]) for limit in (2, 4))
    assert f"To go on: --from {first['next']}" in run(f"{search} --limit 2")[2]
    assert (
        first["rows"] + json.loads(run(f"{search} --limit 2 --from {first['next']} --json")[1])["rows"]
        == both["rows"]
    )


def test_ctrl_c_keeps_the_place(run, monkeypatch):
    def interrupted(*_, **__):
        yield Progress(0.5, Page((), 777))
        raise KeyboardInterrupt

    monkeypatch.setattr(advances, "search_advances", interrupted)
    assert run("pokemon search 1 emerald --json")[:2] == (130, '{"rows": [], "next": 777}\n')


@pytest.mark.parametrize(
    "command",
    ["rng identify 1 2 3 4 5 6", "rng distance lcg:5,0 0 1", f"pokemon search 1 0 --shiny {IDS} --count 5"],
)
def test_nothing_fits(run, command):
    assert run(command)[0] == 1


@pytest.mark.parametrize(
    "command",
    [
        "rng",
        "rng jump switch-csprng 0 1",
        "rng jump lcrng 100000000 1",
        "rng jump mt 0 10000001",
        "rng jump lcg:5 0 1",
        "rng list lcrng 0 --count 10001",
        "rng distance mt 0 1",
        "pokemon generate 3 0",
        "pokemon generate 1 0 --from -1",
        "pokemon seeds 1",
        "pokemon seeds 1 --ivs 32/0/0/0/0/0",
        "pokemon search 1 0 --shiny",
        "pokemon search 1 0 --limit 0",
        "pokemon gen4-search 2",
        "pokemon raids 0 --flawless 6",
        "pokemon bdsp-ids 0 0",
        f"pokemon gen5-seed white '2000-01-01 00:00' {WHITE} --origin wild",
    ],
)
def test_bad_input_is_one_line(run, command):
    code, out, err = run(command)
    assert (code, out, err.count("\n")) == (2, "", 1)

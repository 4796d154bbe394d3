"""The tools' declarations, used as the app and the CLI use them."""

import random
import shlex
from contextlib import suppress
from itertools import islice
from typing import get_args

import pytest

from packseer import InputError, finish
from packseer.api import pokemon as api
from packseer.pokemon import Encounter, Trainer, generate, ivs_from_stats
from packseer.pokemon.forms import FieldName, Form
from packseer.pokemon.forms.declaration import SAVED
from packseer.pokemon.games import GAMES, usual_method
from packseer.pokemon.gen4.rules.confirm import Roamers, elm_calls, roamer_calls
from packseer.pokemon.tools import TOOLS

SAVE = {"tid": "12345", "sid": "54321", "mac": "0009BF123456", "vcount": "2F", "timer0": "621", "vframe": "5"}
DOCUMENT = {"games": dict.fromkeys(GAMES, SAVE)}
BITS = f"{0xD07D6BAE8D2FC21B4C2B84366AF57356:0128b}"
PARENTS = {"first_parent": "31/31/31/31/31/31", "second_parent": "0/0/0/0/0/0"}
DAY = {"first_day": "2024-01-01", "last_day": "2024-01-01"}
CONSOLE = "--mac 0009BF123456 --vcount 2F --timer0 621 --vframe 5"
IDS = "--tid 12345 --sid 54321"


def cards(tool, typed, document=DOCUMENT):
    return finish(api.run(tool, typed, document)).cards


def first_card(tool, typed):
    return next(report.best.cards[0] for report in api.run(tool, typed, DOCUMENT) if report.best.cards)


def link(card, label):
    return next(one.to for one in card.links if one.label == label)


def followed(to, typed, document=DOCUMENT):
    return finish(api.run(to["tool"], to["values"] | typed, document, follow=to["follow"])).cards


def shown(tool, typed, document=DOCUMENT):
    return {field.name: field for part in api.form(tool, typed, document).sections for field in part.fields}


def seen(card):
    return {"ivs": "/".join(map(str, card.ivs))} if card.ivs else {"natures": dict(card.facts)["Nature"]}


def test_an_unknown_game_is_an_error():
    with pytest.raises(InputError, match="no game “platinun”"):
        usual_method("platinun")
    with pytest.raises(InputError, match="does not cover Platinum"):
        cards("shiny", {"game": "platinum"})


def test_every_form_opens_for_each_of_its_games(pokedex):
    for tool in (entry.id for group in api.menu() for entry in group.tools):
        games = shown(tool, {}).get("game")
        for game, _ in games.options if games else []:
            assert shown(tool, {"game": game})["game"].value == game
    assert set(api.PokemonSave.__annotations__) == SAVED


def test_a_mistyped_field_is_an_error():
    form = Form(TOOLS["raids"], {"seed": "1", "sede": "1"})
    assert (form["seed"], form["ivs"], form.get("place")) == ("1", "", "")
    for read in (lambda: form["sede"], lambda: form.get("sede"), lambda: form["place"]):
        with pytest.raises(KeyError):
            read()
    declared = {field.name for tool in TOOLS.values() for field in (*tool.fields, *tool.command_only)}
    assert {*declared, "limit"} == set(get_args(FieldName))


def test_one_id_waits_on_a_page_and_is_refused_by_a_command(cli):
    (card,) = cards("advances", {"count": "1"}, {"games": {"emerald": {"tid": "59774"}}})
    assert card.badge is None
    assert "secret ID is missing" in cli(*shlex.split("pokemon search 1 emerald --tid 59774")).stderr


def test_a_page_of_wild_pokemon_is_as_long_as_any_other(pokedex):
    assert len(cards("wild", {"game": "emerald", "place": "Route 101"})) == 20


def test_nonsense_in_any_form_is_answered_or_refused(pokedex):
    chance, answered = random.Random(16), set()
    nonsense = [
        "",
        " ",
        "-1",
        "0",
        "9" * 30,
        "x",
        "1/2",
        "2099-12-31",
        "9999-99-99",
        "5-1",
        "💥",
        "#/rng/?",
        "Mew",
    ]
    sound = {"seed": "1", "seed1": "2", "end": "3", "target": "5", "delay": "700", "seen": "HT", "bits": BITS}
    sound |= {
        "when": "2024-01-01 00:00:00",
        "numbers": "02929 14879",
        "wanted_tid": "1",
        "outputs": "1 2",
        **PARENTS,
    }
    for tool in (entry.id for group in api.menu() for entry in group.tools):
        for _ in range(6):
            typed = dict(sound)
            with suppress(InputError):
                for _ in range(3):
                    field = chance.choice([one for one in shown(tool, typed).values() if one.name != "file"])
                    typed[field.name] = chance.choice([value for value, _ in field.options] or nonsense)
                shown(tool, typed)
                list(islice(api.run(tool, typed, DOCUMENT), 2))
                answered.add(tool)
    assert len(answered) > 20


def test_a_species_takes_the_place_of_its_figures(pokedex):
    fields = shown("hit", {"know": "stats", "species": "pika"})
    assert (fields["species"].options, {"ratio", "base_stats"} & {*fields}) == (
        [("Pikachu", "Pikachu")],
        set(),
    )
    assert shown("hit", {"ratio": "7:1"})["ratio"].value == "7:1"
    asks_ratio = [tool for tool in TOOLS.values() if any(field.name == "ratio" for field in tool.fields)]
    assert all(any(field.kind == "species" for field in tool.fields) for tool in asks_ratio)


def test_without_the_data_the_figures_are_asked_for(without_datasets):
    assert {"ratio", "base_stats", "species"} & {*shown("hit", {"know": "stats"})} == {"ratio", "base_stats"}
    with pytest.raises(InputError, match="wild Pokémon tables"):
        shown("wild", {})


def test_the_shiny_lock_reaches_the_follow_up():
    document = {"games": {"colosseum": {"tid": "1", "sid": "2"}}}
    asked = {"game": "colosseum", "seed": "1234", "from": "6314", "count": "1", "shiny_locked": "yes"}
    (card,) = cards("advances", asked, document)
    check = link(card, "What did I hit?")
    hit = followed(check, seen(card), document)[0]
    assert (hit.title, hit.badge, dict(hit.facts)["PID"]) == ("Advance 6,314", None, dict(card.facts)["PID"])
    assert generate(Encounter("gamecube", Trainer(1, 2)), 0x1234, 6314).shiny


@pytest.mark.parametrize(
    ("tool", "typed"),
    [
        (
            "advances",
            {
                "game": "ruby",
                "seed_from": "clock",
                "when": "2000-01-05 17:54",
                "roamer": "yes",
                "from": "900",
            },
        ),
        (
            "shiny",
            {
                "game": "firered",
                "seed": "99",
                "base": "decimal",
                "method": "4",
                "species": "Eevee",
                "one_ability": "yes",
            },
        ),
        (
            "wild",
            {
                "game": "emerald",
                "place": "Route 102",
                "by": "old-rod",
                "lead": "cute-charm:male",
                "method": "h2",
            },
        ),
        ("gen3-eggs", {"game": "emerald", "compatibility": "20", "lag": "19", "species": "Ralts"}),
        ("egg-ivs", {"game": "ruby", "low_half": "ABC", "timing": "split", "from": "700", **PARENTS}),
    ],
)
def test_the_gen3_loop_closes(pokedex, tool, typed):
    aimed = first_card(tool, typed)
    timer = link(aimed, "Open the Timer")
    assert timer["search"] == tool
    hit_tool, carried = timer["check"]["tool"], timer["check"]["values"]
    # Every option of the search is a field of its follow-up, and holds the same text there.
    fields = shown(hit_tool, carried)
    assert {name: fields[name].value for name in carried} == carried
    assert carried.items() >= {name: text for name, text in typed.items() if name != "from"}.items()
    hit = cards(hit_tool, carried | seen(aimed))[0]
    assert (hit.title, hit.ivs, hit.facts[0]) == (aimed.title, aimed.ivs, ("Timing", "On target"))
    corrected = link(hit, "Correct the Timer")
    assert corrected["check"]["values"].items() >= carried.items()
    assert corrected | {"check": timer["check"]} == timer | {"hit": timer["frame"]}


def test_the_gen4_loop_closes(pokedex):
    typed = {
        "game": "heartgold",
        "place": "Route 29",
        "shiny": "yes",
        "advances": "30-40",
        "lead": "synchronize:bold",
    }
    aimed = first_card("gen4-wild", typed)
    seed, advance = int(aimed.title[5:], 16), int(dict(aimed.facts)["Advance"])
    times = link(aimed, "Pick a time")
    timer = link(followed(times, {"raikou": "30"})[0], "Open the Timer")
    spent, calls = roamer_calls(seed, Roamers(30)), elm_calls(seed, saved=Roamers(30))[0]
    assert timer["steps"] == [
        ("roamers", spent, ""),
        ("elm", 10, calls),
        ("more-chatter", advance - spent - 10, ""),
    ]
    assert (timer["meet"], timer["search"]) == ("scent", "gen4-wild")
    hit = followed(timer["check"], {"seen": calls})[0]
    again = link(hit, "Correct the Timer")
    told = {"hit": timer["delay"], "off": {"seconds": 0}, "check": again["check"]}
    assert (hit.badge, again) == ("Your seed", timer | told)
    last = link(hit, "Which advance did I hit?")
    assert last["values"]["lead"] == "synchronize:bold"
    assert followed(last, seen(aimed))[0].facts[0] == ("Timing", "On target")
    with pytest.raises(InputError, match="Choose a result with a later one"):
        followed(times, {"raikou": "30", "target": "0"})


def test_the_gen5_loop_closes(pokedex):
    typed = {"game": "white", "kind": "roamer", "max_keys": "2", "advances": "200", **DAY}
    aimed = first_card("gen5-shiny", typed)
    facts, timer = dict(aimed.facts), link(aimed, "Open the Timer")
    assert " + ".join(timer["keys"]) == facts["Hold"]
    assert ("chatter", int(facts["Advances to make"]), "") in timer["steps"]
    (hit,) = followed(timer["check"], seen(aimed))
    again = link(hit, "Correct the Timer")
    told = {"hit": timer["second"], "off": {"timer0": 0}, "check": again["check"]}
    assert (hit.badge, again) == ("Right seed", timer | told)
    last = link(hit, "Which advance did I hit?")
    found = dict(first_card(last["tool"], last["values"] | {"shiny": "yes"}).facts)
    assert (found["PID"], found["Advances to make"]) == (facts["PID"], facts["Advances to make"])


def test_a_gen5_miss_across_the_minute_goes_to_the_timer():
    ivs = seen(cards("gen5-seed", {"game": "white", "when": "2024-01-01 00:00:59"})[0])
    (hit,) = cards("gen5-hit", {"game": "white", "when": "2024-01-01 00:01:00", **ivs})
    assert link(hit, "Correct the Timer").items() >= {"second": 0, "hit": 59}.items()


def test_a_roamer_keeps_a_byte_of_its_ivs(cli):
    command = shlex.split("pokemon hit 1 dead-battery 1000 --ivs 3/3/0/0/0/0 --json")
    assert cli(*command).code == 1
    assert cli(*command, "--roamer").json["rows"][0]["advance"] == 1000
    assert (
        "at most 31/7/0/0/0/0" in cli(*shlex.split("pokemon search 1 0 --roamer --ivs x/31/x/x/x/x")).stderr
    )


def test_shedinjas_hp_tells_nothing():
    assert ivs_from_stats((1, 41, 23, 17, 17, 21), (1, 90, 45, 30, 30, 40), 20, "Hardy")[0] == (0, 31)


def test_the_odds_and_time_of_an_id_search_come_first(cli):
    assert "1 in 699" in api.form("gen4-ids", {"wanted_tid": "1", "wanted_sid": "2"}, DOCUMENT).outlook
    assert "About 94 should fit" in api.form("gen4-ids", {"wanted_tid": "1"}, DOCUMENT).outlook
    assert "6,144 seeds takes about" in cli(*shlex.split("pokemon gen4-ids --tid 1 --delays 5000")).stderr


def test_exact_json(pokedex, cli):
    def printed(command):
        outcome = cli("pokemon", *shlex.split(command), "--json")
        assert (outcome.code, outcome.stderr) == (0, "")
        return outcome.json

    row = {"advance": 100, "species": "Poochyena", "number": 261, "level": 2, "pid": "0x7D3AF699"}
    row |= {"ivs": [3, 16, 15, 7, 16, 12], "nature": "Quiet"}
    assert printed('wild emerald "Route 101" 0x0 --by walk --method h1 --from 100 --count 1') == {
        "rows": [row]
    }
    fished = printed(
        'wild diamond "Route 218" 0x0 --by old-rod --time night --lead synchronize:timid --count 50'
    )["rows"]
    assert (len(fished), fished[1]) == (50, dict.fromkeys(row) | {"advance": 1})
    assert "0x12345678" in printed("lottery 02929 14879")["seeds"]
    for bits in (BITS, f"{int(BITS, 2):#x}", f"{BITS[:64]} {BITS[64:]}"):
        assert printed(f"swsh-state {bits}") == {"words": ["0x76C984DD554B40B3", "0x36F880D55C01A5B7"]}


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (
            f"wild FireRed 'viridian forest' 1 --species pikachu --shiny {IDS} --method any --limit 1",
            "Pikachu",
        ),
        ("wild-hit emerald 'Route 101' emerald 90 --species poochyena --ivs 3/16/15/7/16/12", "0x7D3AF699"),
        (
            f"gen4-wild platinum 'Route 201' --special outbreak --species doduo --shiny {IDS} --limit 1",
            "Doduo",
        ),
        ("hit 1 0 9 --nature naive --species mew --level 100 --stats 327/224/225/218/195/243", "0xE97E0000"),
        ("secret-id ruby 12345 --pid 2B2770CD", "27607"),
        ("secret-id emerald 12345 --ivs 17/19/20/13/12/16 --nature naive", "0xE97E0000"),
        ("gen3-ids emerald --tid 12345 --from 1000", "37904"),
        ("gen3-ids ruby dead-battery --tid 7 --limit 1", "7"),
        ("daily platinum 12345678 --date 2024-12-31", "2025-01-01"),
        ("trophy-garden platinum 0 --species ditto", "Ditto"),
        ("gen3-lottery emerald --from 100", "04815"),
        ("gen3-eggs ruby dead-battery --species eevee --gender female", "female"),
        ("gen3-egg-hit emerald emerald 1000 --nature bold", "Bold"),
        ("egg-ivs platinum 10112218 31/31/31/31/31/31 0/0/0/0/0/0 --ivs 14/31/0/8/0/6 --limit 1", "14"),
        ("egg-ivs-hit emerald 10112218 31/31/31/31/31/31 0/0/0/0/0/0 9 --ivs 0/31/23/8/11/0", "-6"),
        (f"gen5-pids black B082B4A755192171 --place 'Route 1' {IDS}", "0x7BC16CC0"),
        (
            f"gen5-shiny white 2024-01-01 2024-01-02 {CONSOLE} {IDS} --limit 1",
            "2024-01-01",
        ),
        (f"swsh-overworld 76C984DD554B40B3 36F880D55C01A5B7 {IDS}", "0x9BDEA6E8"),
        (
            f"bdsp-stationary 0123456789ABCDEF FEDCBA9876543210 --species dialga --flawless 3 {IDS}",
            "0x7F3593BA",
        ),
    ],
)
def test_every_command_as_a_table_and_as_json(pokedex, cli, command, text):
    for flags in ([], ["--json"]):
        outcome = cli("pokemon", *shlex.split(command), *flags)
        assert (outcome.code, text in outcome.stdout) == (0, True), outcome.stderr
    assert outcome.json


@pytest.mark.parametrize(
    "command",
    [
        "wild gold 'Route 29' 0",
        "wild black 'Route 1' 0",
        "wild emerald 'Route 101' 0 --lead static",
        "wild emerald 'Route 101' 0 --lead synchronize",
        "wild platinum 'Route 201' 0 --time dusk",
        "wild platinum 'Route 201' 0 --count 0",
        "read no-such-file",
        "lottery 02929",
        "lottery 02929 65536",
        "swsh-state 0101",
        f"swsh-state {BITS}2",
        "swsh-overworld 1 2",
        "gen3-ids emerald",
        "gen5-pids black 0 --shiny-charm",
        "hit 1 0 0 --nature bold --level 5 --stats 9/9/9/9/9/9 --species grookey",
    ],
)
def test_bad_input_is_one_line(pokedex, cli, command):
    outcome = cli("pokemon", *shlex.split(command))
    assert (outcome.code, outcome.stdout, outcome.stderr.count("\n")) == (2, "", 1)

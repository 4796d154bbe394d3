"""What cannot be reached does not come first, and a helping tool leads back to the one that asked."""

from base64 import b64encode
from datetime import date, datetime

import pytest

from packseer import finish, pokemon, timing
from packseer.api import pokemon as api
from packseer.pokemon.gen4.rules.boots import SeedsByDelay
from tests.pokemon.samples import gen3_save
from tests.pokemon.test_tools import DOCUMENT, PARENTS, cards, first_card, followed, link, shown

TRAINER = pokemon.Trainer(12345, 54321)


@pytest.mark.parametrize(
    ("tool", "typed"),
    [
        *((tool, {"game": "emerald"}) for tool in ("advances", "shiny", "wild", "gen3-eggs", "gen3-lottery")),
        ("egg-ivs", {"game": "firered", "seed": "1", **PARENTS}),
        ("gen3-ids", {"game": "ruby"}),
    ],
)
def test_a_gba_search_begins_once_the_save_has_loaded(pokedex, tool, typed):
    page = finish(api.run(tool, typed, DOCUMENT))
    assert int(page.cards[0].title.split()[1].replace(",", "")) >= 1000
    for words in ("before your save has loaded", "one frame of the Timer"):
        assert words in " ".join(page.notes)


def test_earlier_advances_can_be_asked_for_and_are_marked(cli):
    assert "Too early?" in dict(first_card("advances", {"game": "emerald", "from": "5"}).facts)
    assert "cannot be reached" in cli("pokemon", "search", "1", "emerald").stderr


@pytest.mark.parametrize("tool", ["advances", "wild"])
def test_gen4_begins_at_advance_0(pokedex, tool):
    assert first_card(tool, {"game": "platinum", "seed": "10112218"}).title == "Advance 0"


def test_no_time_is_offered_just_before_the_pokemon_leaves(pokedex):
    typed = {"game": "heartgold", "place": "Route 29", "time": "night", "seed": "77030300"}
    times = link(first_card("wild", typed | {"species": "Hoothoot"}), "Pick a time")
    assert followed(times, {"leaves": ""})[0].title.endswith("03:59:59")
    page = finish(api.run(times["tool"], times["values"], DOCUMENT))
    assert max(card.title[-8:] for card in page.cards) <= "03:57:00"
    assert "leaves at 4:00" in " ".join(page.notes)
    # An hour earlier, the night goes on.
    earlier = link(first_card("wild", typed | {"seed": "77020300"}), "Pick a time")
    assert followed(earlier, {})[0].title.endswith("02:59:59")


@pytest.mark.parametrize("seed", [0x05000300, 0x05005000])
def test_no_gen4_time_needs_the_clock_set_to_1999(cli, seed):
    every = finish(pokemon.search_boots(seed, 2000, limit=60)).rows
    settable = [
        str(boot.when)
        for boot in every
        if boot.when.date() > date(2000, 1, 1)
        or boot.when.minute >= timing.gen4_schedule(boot.delay, boot.when.second).minutes_early
    ]
    page = finish(api.run("gen4-times", {"seed": hex(seed), "year": "2000"}, DOCUMENT))
    assert [card.title for card in page.cards] == settable[:20]
    assert "1999" in " ".join(page.notes)
    # The library and the command still list every time that gives the seed.
    printed = cli("pokemon", "gen4-times", hex(seed))
    assert str(every[0].when) == "2000-01-01 00:00:04" != settable[0]
    assert "2000-01-01 00:00:04" in printed.stdout
    assert "1999" in printed.stderr


def test_a_later_year_keeps_its_first_minute():
    page = finish(api.run("gen4-times", {"seed": "05000300", "year": "2001"}, DOCUMENT))
    assert page.cards[0].title == "2001-01-01 00:00:04"
    assert "1999" not in " ".join(page.notes)


@pytest.mark.parametrize("tool", ["gen5-search", "gen5-shiny"])
@pytest.mark.parametrize(("day", "marked"), [("2000-01-01", 16), ("2001-01-01", 0)])
def test_gen5_times_that_need_the_clock_set_to_1999_are_marked(tool, day, marked):
    found = cards(tool, {"game": "white", "first_day": day, "last_day": day, "shiny": ""})
    assert ["Too early?" in dict(card.facts) for card in found] == [second < marked for second in range(20)]


def test_no_gen5_time_is_offered_just_before_the_season_ends(pokedex):
    table = pokemon.encounter_table("white", "Route 7", "walk", season="winter")
    search = pokemon.search_gen5_targets(
        pokemon.Console("white", "english", "ds", 1),
        [pokemon.ConsoleValues(0x2F, 0x621, 5)],
        pokemon.Gen5Encounter("white", "wild", table=table),
        pokemon.Wanted(),
        datetime(2024, 4, 30, 23, 55, 59),
        datetime(2024, 4, 30, 23, 59, 59),
    )
    assert [row.boot.when.minute for row in finish(search).rows] == [55]


@pytest.mark.parametrize("masuda", [False, True])
def test_the_egg_search_over_seeds_agrees_with_that_of_each(masuda):
    wanted, options = pokemon.Wanted(natures=frozenset({"Bold"})), {"trainer": TRAINER, "masuda": masuda}
    rows = finish(
        pokemon.search_egg_targets(wanted, 2024, delays=(700, 700), advances=(2, 5), **options)
    ).rows
    every, plain = SeedsByDelay(2024, (700, 700)), []
    for seed in map(every.at, range(300)):
        eggs = finish(pokemon.search_eggs(seed, wanted, start=2, stop=6, limit=1, **options)).rows
        plain += [pokemon.Target(seed, 700, egg) for egg in eggs]
    assert list(rows) == plain[:20]


def test_the_egg_command_goes_on_over_seeds(cli):
    command = ("pokemon", "gen4-eggs", "--nature", "bold", "--json", "--limit")
    first = cli(*command, "1").json
    assert (
        first["rows"] + cli(*command, "1", "--from", str(first["next"])).json["rows"]
        == cli(*command, "2").json["rows"]
    )


def helper(tool, typed):
    return next(part.helper.to for part in api.form(tool, typed, DOCUMENT).sections if part.helper)


@pytest.mark.parametrize(
    ("tool", "typed", "back"),
    [
        ("wild", {"game": "emerald"}, "wild"),
        ("hit", {"game": "ruby", "search": "shiny"}, "hit"),
        ("egg-ivs", {"game": "platinum"}, "egg-ivs"),
        ("gen4-shiny", {"game": "platinum"}, "shiny"),
    ],
)
def test_ids_go_back_to_the_tool_that_asked_if_it_covers_their_game(pokedex, tool, typed, back):
    read = helper(tool, typed)
    secret = helper(read["tool"], read["values"])
    for card in (
        followed(read, {"file": b64encode(gen3_save("firered")).decode()})[0],
        followed(secret, {"game": "firered", "know": "pid", "pid": "1"})[0],
    ):
        to = link(card, "Use these IDs in FireRed")
        assert (to["tool"], to["values"]) == (back, {"game": "firered"})


def test_console_values_go_back_to_the_tool_that_asked():
    assert helper("gen5-hit", {"game": "white", "search": "gen5-shiny"})["values"]["search"] == "gen5-hit"


def test_the_stats_switch_comes_back_with_the_check(pokedex):
    seen = {"know": "stats", "species": "Mew", "level": "100"}
    typed = {"game": "emerald", "target": "9", "natures": "Naive", "stats": "327/224/225/218/195/243"}
    check = link(cards("hit", typed | seen)[0], "Correct the Timer")["check"]
    fields = shown(check["tool"], check["values"])
    assert {name: fields[name].value for name in (*seen, "stats")} == seen | {"stats": ""}


def test_the_timers_console_holds_for_a_game_without_its_own():
    document = {"games": {"any": {"hardware": "ds-gba"}, "ruby": {"hardware": "gba"}}}
    played_on = [shown("hit", {"game": game}, document)["hardware"].value for game in ("emerald", "ruby")]
    assert played_on == ["ds-gba", "gba"]


def test_the_methods_and_timings_are_explained(pokedex):
    assert "H1, H2 and H4 are" in " ".join(finish(api.run("wild", {"game": "emerald"}, DOCUMENT)).notes)
    assert "Split" in shown("egg-ivs", {"game": "emerald"})["timing"].hint

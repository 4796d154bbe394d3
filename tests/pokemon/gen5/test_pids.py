from dataclasses import replace
from datetime import datetime

import pytest

from packseer import finish
from packseer.pokemon import (
    Console,
    ConsoleValues,
    Gen5Encounter,
    Lead,
    Trainer,
    Wanted,
    boot_ivs,
    boot_seed,
    encounter_table,
    first_advance,
    generate_gen5,
    search_gen5_advances,
    search_gen5_targets,
)

SEED, TRAINER = 0xB082B4A755192171, Trainer(12345, 54321)
BLACK = Gen5Encounter("black", trainer=TRAINER, gender_threshold=127)
SHINY = Wanted(shiny=True)


def test_worked_examples():
    assert (first_advance(BLACK, SEED), first_advance(Gen5Encounter("white2"), SEED)) == (49, 52)
    pokemon = generate_gen5(BLACK, SEED, 49).pokemon
    assert (pokemon.pid, pokemon.nature) == (0xB2C3FF71, "Modest")


def test_the_worked_wild_example(pokedex):
    met = generate_gen5(
        Gen5Encounter("black", "wild", TRAINER, table=encounter_table("black", "Route 1")), SEED, 49
    )
    assert (met.slot, met.species.name, met.level, met.pokemon.pid, met.pokemon.nature) == (
        4,
        "Patrat",
        4,
        0x7BC16CC0,
        "Calm",
    )


def test_what_the_game_fixes():
    fixed = replace(BLACK, kind="gift", shininess="always", gender="male", ability=2)
    made = [generate_gen5(fixed, SEED, advance).pokemon for advance in range(50)]
    assert {(one.shiny, one.gender, one.ability) for one in made} == {(True, "male", 2)}
    gift = replace(BLACK, kind="gift")
    advance = finish(search_gen5_advances(gift, SEED, SHINY, limit=1)).rows[0].advance
    assert not generate_gen5(replace(gift, shininess="never"), SEED, advance).pokemon.shiny


@pytest.mark.parametrize("kind", ["stationary", "gift", "roamer", "egg", "charms", "wild"])
def test_the_shiny_search_agrees_with_making_every_advance(request, kind):
    encounter = replace(BLACK, game="black2", lead=Lead(cute_charm="female"), shiny_charm=True)
    if kind == "wild":
        request.getfixturevalue("pokedex")
        encounter = replace(encounter, kind=kind, table=encounter_table("black2", "Route 3", "dark-grass"))
    elif kind != "charms":
        encounter = replace(BLACK, kind=kind)
    shinies = 0
    for lucky in range(250, 262):
        pid = generate_gen5(encounter, SEED, lucky).pokemon.pid
        own = replace(encounter, trainer=Trainer.of_word(pid))
        plain = [n for n in range(200, 300) if generate_gen5(own, SEED, n).pokemon.shiny]
        assert [
            met.advance
            for met in finish(search_gen5_advances(own, SEED, SHINY, stop=300)).rows
            if met.advance >= 200
        ] == plain
        shinies += len(plain)
    assert shinies


def test_a_time_that_gives_a_shiny():
    console, values = Console("black", "english", "ds", 0x0009BF123456), ConsoleValues(0x60, 0xC79, 6)
    found = search_gen5_targets(
        console, [values], BLACK, SHINY, datetime(2024, 1, 1), datetime(2024, 1, 2), limit=2
    )
    rows = finish(found).rows
    assert len(rows) == 2
    for row in rows:
        seed = boot_seed(console, values, row.boot.when)
        pokemon = generate_gen5(BLACK, seed, first_advance(BLACK, seed) + row.extra).pokemon
        assert pokemon.shiny
        assert row.met.pokemon == replace(pokemon, ivs=boot_ivs(console, seed))


def test_a_wild_time_falls_in_the_tables_season(pokedex):
    console, values = Console("black", "english", "ds", 1), ConsoleValues(0x60, 0xC79, 6)
    winter = replace(BLACK, kind="wild", table=encounter_table("black", "Route 7", season="winter"))
    around_midnight = datetime(2024, 3, 31, 23, 59, 55), datetime(2024, 4, 1, 0, 0, 2)
    rows = finish(search_gen5_targets(console, [values], winter, Wanted(), *around_midnight)).rows
    assert [row.boot.when.month for row in rows] == [4, 4, 4]

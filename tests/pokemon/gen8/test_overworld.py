"""Sword and Shield's overworld, and BDSP's stationary Pokémon."""

from dataclasses import replace

import pytest

from packseer import InputError, finish
from packseer.pokemon import (
    BdspEncounter,
    Lead,
    Spawn,
    Trainer,
    Wanted,
    generate_bdsp,
    search_bdsp,
    search_spawns,
    spawn_at,
    state_from_animations,
)
from packseer.pokemon.gen8.rules.overworld import animations_after

TRAINER = Trainer(12345, 54321)
BEFORE, AFTER = (0x0123456789ABCDEF, 0xFEDCBA9876543210), (0x76C984DD554B40B3, 0x36F880D55C01A5B7)
SEEN = [int(bit) for bit in f"{0xD07D6BAE8D2FC21B4C2B84366AF57356:0128b}"]


def test_the_state_from_animations():
    assert animations_after(BEFORE, 128) == SEEN
    assert state_from_animations(SEEN) == AFTER
    further = animations_after(AFTER, 12)
    assert state_from_animations(SEEN + further[:4]) == state_from_animations(SEEN[4:] + further[:4])
    with pytest.raises(InputError, match="does not fit the first 128"):
        state_from_animations([1 - SEEN[0], *SEEN[1:], *further])
    with pytest.raises(InputError, match="not 127"):
        state_from_animations(SEEN[1:])
    with pytest.raises(InputError, match="never shows"):
        state_from_animations([0] * 128)


def test_the_worked_fixed_spawn():
    found = spawn_at(Spawn(TRAINER), AFTER)
    pokemon = found.pokemon
    assert (found.constant, pokemon.pid, pokemon.ivs) == (0x24EE7C7A, 0x9BDEA6E8, (2, 26, 6, 31, 1, 3))
    assert (pokemon.nature, pokemon.gender, found.mark) == ("Hasty", "male", None)


def test_wanderers():
    spawn = Spawn(
        TRAINER, (10, 14), shiny_charm=True, mark_charm=True, battled=500, egg_moves=3, two_items=True
    )
    every = finish(search_spawns(spawn, AFTER, stop=600, limit=600)).rows
    assert every[599] == spawn_at(spawn, AFTER, 599)
    brilliant = [one for one in every if one.brilliant]
    assert {(one.level, one.pokemon.ivs.count(31) >= 2) for one in brilliant} == {(14, True)}
    marked = finish(search_spawns(spawn, AFTER, mark="any", slot_rolls=(0, 34), stop=600, limit=600)).rows
    assert list(marked) == [one for one in every if one.mark and one.slot_roll <= 34]
    assert {one.mark for one in every} - {"rare"} == {None, "personality", "uncommon", "time"}
    (shiny,) = finish(search_spawns(spawn, AFTER, Wanted(shiny=True), limit=1)).rows
    assert TRAINER.shiny_value(shiny.pokemon.pid) < 16
    assert shiny == spawn_at(spawn, AFTER, shiny.pokemon.advance)


def test_the_worked_bdsp_example():
    found = generate_bdsp(BdspEncounter(3, 255, trainer=TRAINER), *BEFORE, 10)
    pokemon = found.pokemon
    assert (pokemon.pid, pokemon.ivs, pokemon.nature) == (0x7F3593BA, (29, 14, 31, 31, 29, 31), "Hasty")
    assert (found.height, found.weight) == (75, 138)


@pytest.mark.parametrize("roamer", [False, True])
def test_a_bdsp_shiny(roamer):
    encounter = BdspEncounter(
        3, roamer=roamer, lead=Lead(synchronize="Bold"), trainer=TRAINER, shininess="square"
    )
    (found,) = finish(search_bdsp(encounter, *BEFORE, Wanted(shiny=True), limit=1)).rows
    advance = found.pokemon.advance
    assert found == generate_bdsp(encounter, *BEFORE, advance)
    assert (found.pokemon.nature, TRAINER.shiny_value(found.pokemon.pid)) == ("Bold", 0)
    assert not generate_bdsp(replace(encounter, shininess="never"), *BEFORE, advance).pokemon.shiny

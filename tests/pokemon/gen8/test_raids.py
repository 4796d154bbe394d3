from dataclasses import replace

import pytest

from packseer import InputError, finish
from packseer.pokemon import BdspId, Den, Pokemon, Trainer, Wanted, raid, search_bdsp_ids, search_raids
from packseer.pokemon.traits import fold
from packseer.rng import named

TRAINER = Trainer(12345, 54321)


def test_published_raid():
    found = raid(Den(0), trainer=TRAINER)
    assert found.pokemon == Pokemon(0, 0x12B7A66F, (10, 4, 31, 25, 5, 31), "Modest", 0, "female", False)
    assert (found.constant, found.height, found.weight) == (0x229D6A5B, 78, 43)


def test_published_ids():
    assert finish(search_bdsp_ids(1 << 62, 1 << 62)).rows[0] == BdspId(0, Trainer(0, 49216), 419776)


def test_a_day_adds_to_the_seed():
    assert raid(Den(2**64 - 1), 1).seed == 0x82A2B175229D6A5A


def test_the_next_shiny_is_the_same_for_everyone():
    (found,) = finish(search_raids(Den(0), Wanted(shiny=True), limit=1)).rows
    day = found.pokemon.advance
    assert [raid(Den(0), earlier).pokemon.shiny for earlier in range(day + 1)] == [False] * day + [True]
    assert found.pokemon.pid is None
    for trainer in (TRAINER, Trainer(0, 0)):
        assert trainer.shiny_value(raid(Den(0), day, trainer).pokemon.pid) == (found.sparkle == "star")


def test_a_pid_that_would_shine_for_the_player_is_altered():
    assert raid(Den(0), trainer=Trainer(fold(0x12B7A66F), 15)).pokemon.pid == 0x02B7A66F


def test_what_a_raid_fixes():
    den = Den(5, flawless=5, abilities="hidden", gender_threshold=255, shininess="always", natures="low-key")
    rows = finish(search_raids(den, trainer=TRAINER, limit=200)).rows
    assert {(row.sparkle, row.pokemon.ability, row.pokemon.gender) for row in rows} == {
        ("square", 2, "genderless")
    }
    assert all(row.pokemon.ivs.count(31) >= 5 and TRAINER.shiny_value(row.pokemon.pid) == 0 for row in rows)
    assert len({row.pokemon.nature for row in rows}) == 12
    with pytest.raises(InputError, match="never shiny"):
        search_raids(replace(den, shininess="never"), sparkle="square")


def test_id_search_agrees_with_the_listing():
    wanted = finish(search_bdsp_ids(1, 2, limit=5000)).rows[-1]
    assert finish(search_bdsp_ids(1, 2, shown=wanted.shown, start=100, stop=6000)).rows == (wanted,)


def test_an_id_of_zero_is_drawn_again():
    generator = named("xorshift").start(0x1234_80000000)
    generator.back()
    first, second = finish(search_bdsp_ids(*divmod(generator.state, 2**64), limit=2)).rows
    assert first.trainer == second.trainer != Trainer(0, 0)

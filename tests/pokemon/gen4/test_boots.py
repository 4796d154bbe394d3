import random
from datetime import datetime, timedelta

import pytest

from packseer import InputError, finish
from packseer.pokemon import (
    Boot,
    Encounter,
    Roamers,
    Trainer,
    Wanted,
    coin_flips,
    elm_calls,
    generate,
    search_boots,
    search_eggs,
    search_id_seeds,
    search_sightings,
    search_targets,
    trainer_of,
)
from packseer.pokemon.traits import fold
from packseer.rng import named

BOOT = Boot(datetime(2024, 7, 27, 17, 54, 29), 8704)
SEED = 0x10112218
TRAINER = Trainer(12345, 54321)


def first_egg(**options):
    return finish(search_eggs(SEED, limit=1, **options)).rows[0]


def test_published_seed():
    assert BOOT.seed == SEED
    assert trainer_of(SEED) == Trainer(30826, 1600)
    assert coin_flips(SEED) == "HTTTHHTHHH"
    assert elm_calls(SEED) == ("PEEKPPEPEK", Roamers())
    assert first_egg().pid == 0x2B2770CD
    assert first_egg(trainer=TRAINER, masuda=True).pid == 0x964CACD9


def test_masuda_rerolls_stop_at_a_shiny():
    for pid in [0x2B2770CD, *named("arng").start(0x2B2770CD).draws(4)]:
        egg = first_egg(trainer=Trainer(fold(pid), 0), masuda=True)
        assert (egg.pid, egg.shiny) == (pid, True)


def test_eggs_follow_the_twister_from_any_advance():
    rows = finish(search_eggs(SEED, start=700, limit=300)).rows
    assert [row.pid for row in rows] == named("mt").start(SEED).draws(1000)[700:]


def test_times_invert_the_seed():
    chance = random.Random(4)
    for _ in range(10):
        when = datetime(2000, 1, 1) + timedelta(seconds=chance.randrange(99 * 365 * 86400))
        boot = Boot(when, chance.randrange(60000))
        rows = finish(search_boots(boot.seed, when.year, month=when.month, limit=10_000)).rows
        assert boot in rows
        assert {row.seed for row in rows} == {boot.seed}


def test_an_hour_byte_above_23_becomes_delay():
    (boot,) = finish(search_boots(0x10190300, 2000, second=15, limit=1)).rows
    assert (boot.when.hour, boot.when.second, boot.delay, boot.seed) == (23, 15, 0x20300, 0x10190300)


def test_a_negative_delay_is_refused():
    with pytest.raises(InputError, match="2005 or earlier"):
        search_boots(0x10110005, 2024)


def test_id_search():
    rows = finish(search_id_seeds(2024, tid=30826, delays=(8700, 8705))).rows
    assert (SEED, 8704) in [(row.seed, row.delay) for row in rows]
    assert all(row.trainer == trainer_of(row.seed) and row.trainer.tid == 30826 for row in rows)


@pytest.mark.parametrize("method", ["1", "j", "k"])
def test_a_target_is_found_from_its_ivs(method):
    pokemon = generate(Encounter(method), SEED, 37)
    wanted = Wanted(tuple((max(iv - 1, 0), iv) for iv in pokemon.ivs))
    rows = finish(
        search_targets(Encounter(method), wanted, 2024, delays=(600, 9000), advances=(10, 37), limit=999)
    ).rows
    assert (SEED, 8704, pokemon) in [(row.seed, row.delay, row.pokemon) for row in rows]
    assert all(generate(Encounter(method), row.seed, row.pokemon.advance) == row.pokemon for row in rows)


def test_a_shiny_target_is_found_from_its_pid():
    pid = generate(Encounter("j"), SEED, 5).pid
    encounter = Encounter("j", Trainer(fold(pid), 6))
    search = search_targets(
        encounter, Wanted(shiny=True), 2024, delays=(600, 9000), start=(pid & 0xFFFF) * 8, limit=500
    )
    rows = finish(search).rows
    assert (SEED, pid) in [(row.seed, row.pokemon.pid) for row in rows]
    assert all(generate(encounter, row.seed, row.pokemon.advance).shiny for row in rows)


def test_roamers_draw_first_and_never_stay():
    calls = named("lcrng").start(SEED).draws(13)
    johto = [call % 16 + (29 if call % 16 < 11 else 31) for call in calls]
    assert johto[0] != johto[1]
    assert elm_calls(SEED, 8, Roamers(entei=johto[0])) == ("EKPPEPEK", Roamers(entei=johto[1]))
    kanto = calls[0] % 25
    assert elm_calls(SEED, 9, Roamers(lati=28))[1].lati == (kanto + 1 if kanto < 22 else 2 * kanto - 20)
    with pytest.raises(InputError, match="Raikou never roams on route 40"):
        elm_calls(SEED, saved=Roamers(raikou=40))


@pytest.mark.parametrize("seen", ["HTTTHHTHHH", "p, e, e, k, p, p, e, p, e, k"])
def test_the_seed_that_was_hit_is_found(seen):
    aimed = Boot(BOOT.when - timedelta(seconds=1), BOOT.delay + 6)
    assert BOOT in [row.boot for row in finish(search_sightings(aimed, seen, delays=20)).rows]


@pytest.mark.parametrize("seen", ["", "HTE", "H" * 101], ids=range(3))
def test_flips_and_calls_do_not_mix(seen):
    with pytest.raises(InputError, match="coin flips"):
        search_sightings(BOOT, seen)

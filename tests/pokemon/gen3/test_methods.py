import random
from dataclasses import replace
from datetime import datetime

import pytest

from packseer import InputError, finish
from packseer.pokemon import (
    Encounter,
    Pokemon,
    Trainer,
    Wanted,
    generate,
    hidden_power,
    ivs_from_stats,
    ruby_sapphire_seed,
    search_advances,
    search_hit,
    seeds_from_ivs,
    seeds_from_pid,
)
from packseer.pokemon.gen3.rules.methods import LAYOUTS, PERIOD
from packseer.pokemon.traits import NATURES, fold
from packseer.rng import named

TRAINER = Trainer(12345, 54321)
every_method = pytest.mark.parametrize("method", LAYOUTS)


def test_published_pokemon():
    pokemon = generate(Encounter("1"), 0)
    assert pokemon == Pokemon(0, 0xE97E0000, (17, 19, 20, 13, 12, 16), "Naive", 0, None, None)
    assert hidden_power(pokemon.ivs) == ("Rock", 31)


def test_published_flawless_seeds():
    seeds = [0x469FB838, 0x5694C91C, 0x7B0448D1, 0xC69FB838, 0xD694C91C, 0xFB0448D1]
    assert seeds_from_ivs("1", (31,) * 6) == seeds


def test_ruby_and_sapphire_seeds():
    assert ruby_sapphire_seed() == 0x05A0
    assert ruby_sapphire_seed(datetime(2001, 1, 1)) == 0x05A0
    assert ruby_sapphire_seed(datetime(2000, 1, 1, 12, 34)) == 1440 + 60 * 0x12 + 0x34
    assert ruby_sapphire_seed(datetime(2001, 1, 1), revision=2) == fold(1440 * 367)


@pytest.mark.parametrize(
    ("method", "generator", "order"),
    [("2", "lcrng", (0, 1, 3, 4)), ("4", "lcrng", (0, 1, 2, 4)), ("gamecube", "gamecube", (4, 3, 0, 1))],
)
def test_order_of_calls(method, generator, order):
    calls = named(generator).start(0xABCDEF).draws(5)
    low, high, iv1, iv2 = (calls[place] for place in order)
    pokemon = generate(Encounter(method), 0xABCDEF)
    assert (pokemon.pid, pokemon.ivs[0], pokemon.ivs[5]) == (high << 16 | low, iv1 & 31, iv2 & 31)


@pytest.mark.parametrize(
    ("method", "pick"), [("j", lambda call: call // 0xA3E), ("k", lambda call: call % 25)]
)
def test_j_and_k_keep_the_first_pid_of_the_picked_nature(method, pick):
    for advance, call in enumerate(named("lcrng").start(9).draws(30)):
        tried = (generate(Encounter("1"), 9, later) for later in range(advance + 1, 2000, 2))
        kept = next(pokemon for pokemon in tried if pokemon.nature == NATURES[pick(call)])
        assert generate(Encounter(method), 9, advance) == replace(kept, advance=advance)


def test_gender_and_shininess():
    assert [generate(Encounter("1", None, g), 0).gender for g in (0, 31, 254, 255)] == [
        *("male", "female", "female", "genderless")
    ]
    assert [generate(Encounter("1", Trainer(0xE97E, sid)), 0).shiny for sid in (7, 8)] == [True, False]


@pytest.mark.parametrize("method", ["1", "gamecube"])
def test_a_shiny_lock_changes_only_the_pid(method):
    free = generate(Encounter(method), 5)
    locked = generate(Encounter(method, Trainer(fold(free.pid), 0), shiny_locked=True), 5)
    high, low = named("gamecube").start(5).draws(7)[5:]
    assert locked.pid == (named("arng").start(free.pid).draw() if method == "1" else high << 16 | low)
    assert (locked.shiny, locked.ivs) == (False, free.ivs)


@every_method
def test_seeds_invert_generation(method):
    chance, encounter = random.Random(3), Encounter(method)
    for seed in (chance.getrandbits(32) for _ in range(100)):
        pokemon = generate(encounter, seed)
        by_ivs, by_pid = seeds_from_ivs(method, pokemon.ivs), seeds_from_pid(method, pokemon.pid)
        assert seed in by_ivs
        assert seed in by_pid
        assert {generate(encounter, other).ivs for other in by_ivs} == {pokemon.ivs}
        assert {generate(encounter, other).pid for other in by_pid} == {pokemon.pid}


@every_method
def test_the_search_agrees_with_generating_everything(method):
    # IDs that make the last advance of the first batch shiny.
    edge = generate(Encounter(method), 42, 100 + 8191)
    encounter = Encounter(method, Trainer(fold(edge.pid), 3), gender_threshold=63)
    everything = [generate(encounter, 42, advance) for advance in range(100, 9000)]
    for wanted in (
        Wanted(shiny=True),
        Wanted(natures=frozenset({"Timid", "Quirky"}), gender="female"),
        Wanted(ivs=((20, 31), (0, 9), (5, 30), (16, 31), (0, 31), (3, 17)), ability=1, shiny=False),
        Wanted(power_type="Ice", min_power=60),
    ):
        page = finish(search_advances(encounter, 42, wanted, start=100, stop=9000, limit=9000))
        assert page.rows
        assert (list(page.rows), page.next) == ([row for row in everything if wanted.accepts(row)], None)


def test_pages_join_up():
    def page(start, limit):
        wanted = Wanted(shiny=True)
        return finish(search_advances(Encounter("1", TRAINER), 0, wanted, start=start, limit=limit))

    first = page(0, 3)
    assert first.rows + page(first.next, 4).rows == page(0, 7).rows


def test_a_cancelled_search_can_go_on():
    arguments = Encounter("1", TRAINER), 0, Wanted(shiny=True)
    search = search_advances(*arguments, stop=100_000)
    stopped = [next(search) for _ in range(5)][-1].best
    rest = finish(search_advances(*arguments, start=stopped.next, stop=100_000))
    assert stopped.rows + rest.rows == finish(search_advances(*arguments, stop=100_000)).rows


def test_the_end_of_the_period_can_be_searched():
    page = finish(search_advances(Encounter("1"), 0, Wanted(), start=PERIOD - 2, stop=PERIOD))
    assert ([row.advance for row in page.rows], page.next) == ([PERIOD - 2, PERIOD - 1], None)


def test_hits_come_nearest_first():
    caught = generate(Encounter("1"), 0, 1004)
    wanted = Wanted(natures=frozenset({caught.nature}))
    rows = finish(search_hit(Encounter("1"), 0, wanted, 1000, within=1200, limit=1000)).rows
    assert caught in rows
    assert sorted(rows, key=lambda row: abs(row.advance - 1000)) == list(rows)
    assert {*rows} == {*finish(search_advances(Encounter("1"), 0, wanted, stop=2201, limit=1000)).rows}


def test_ivs_from_stats():
    assert ivs_from_stats((341, 212, 236, 236, 205, 259), (100,) * 6, 100, "Timid") == (
        *((31, 31), (31, 31), (31, 31), (31, 31), (0, 0), (31, 31)),
    )
    assert ivs_from_stats((175, 105, 105, 105, 105, 105), (100,) * 6, 50, "Hardy")[:2] == ((30, 31), (0, 1))
    with pytest.raises(InputError, match="No IV gives HP 342"):
        ivs_from_stats((342,) * 6, (100,) * 6, 100, "Hardy")


@pytest.mark.parametrize(
    ("encounter", "wanted", "message"),
    [
        (Encounter("1"), Wanted(shiny=True), "secret ID"),
        (Encounter("1"), Wanted(gender="male"), "gender ratio"),
        (Encounter("1", gender_threshold=0), Wanted(gender="female"), "never female"),
        (Encounter("1"), Wanted(ability=2), "ability"),
        (Encounter("1", TRAINER, shiny_locked=True), Wanted(shiny=True), "never shiny"),
    ],
)
def test_a_hopeless_search_is_refused(encounter, wanted, message):
    with pytest.raises(InputError, match=message):
        search_advances(encounter, 0, wanted)

from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from packseer import InputError, finish
from packseer.pokemon import (
    Console,
    ConsoleValues,
    IvGoal,
    Wanted,
    boot_ivs,
    boot_seed,
    search_console_values,
    search_seconds,
    search_times,
)
from packseer.pokemon.gen5.rules.boots import key_choices
from packseer.rng import named

WHITE = Console("white", "english", "ds", 0x0009BF123456)
VALUES = ConsoleValues(0x2F, 0x621, 5)
AFTERNOON = datetime(2024, 3, 10, 15, 42, 7)


def exactly(ivs):
    return IvGoal(Wanted(tuple((iv, iv) for iv in ivs)))


def test_published_seeds():
    assert boot_seed(WHITE, VALUES, datetime(2000, 1, 1)) == 0xB082B4A755192171
    assert boot_ivs(WHITE, 0xB082B4A755192171) == (22, 23, 30, 17, 5, 2)
    assert boot_seed(WHITE, VALUES, AFTERNOON, ["A", "Up"]) == 0xF905B67D39356B22


def test_only_the_afternoon_tells_a_3ds_from_a_dsi():
    def same(when):
        return len({boot_seed(replace(WHITE, model=model), VALUES, when) for model in ("dsi", "3ds")}) == 1

    assert same(AFTERNOON.replace(hour=11))
    assert not same(AFTERNOON.replace(hour=12))


def test_where_the_ivs_start():
    drawn = tuple(output >> 27 for output in named("mt").start(7).draws(210))
    sequel = replace(WHITE, game="white2")
    assert boot_ivs(sequel, 7 << 32, 3) == drawn[5:11]
    assert boot_ivs(sequel, 7 << 32, 200, "egg") == drawn[203:209]
    hp, attack, defence, special_defence, speed, special_attack = drawn[1:7]
    assert boot_ivs(WHITE, 7 << 32, 0, "roamer") == (
        hp,
        attack,
        defence,
        special_attack,
        special_defence,
        speed,
    )


def test_unusable_keys():
    assert len(key_choices(8)) == 9 * (2**8 - 2**4) - 4 * 4
    with pytest.raises(InputError, match=r"Up\+Down"):
        boot_seed(WHITE, VALUES, AFTERNOON, ["Down", "Up"])


def test_the_time_search_agrees_with_booting_every_second():
    wanted, values, keys = (
        Wanted(((16, 31),) * 2 + ((0, 31),) * 4),
        [VALUES, replace(VALUES, timer0=9)],
        [(), ("A",)],
    )
    times = [datetime(2024, 2, 29, 23, 59) + timedelta(seconds=n) for n in range(80)]
    boots = [(when, value, held) for when in times for value in values for held in keys]
    plain = [b for b in boots if wanted.accepts_ivs(boot_ivs(WHITE, boot_seed(WHITE, b[1], b[0], b[2]), 2))]
    rows = finish(
        search_times(WHITE, values, IvGoal(wanted, 2), times[0], times[-1], keys=keys, limit=999)
    ).rows
    assert [(row.when, row.values, row.keys) for row in rows] == plain != []


def test_the_second_that_was_hit_is_found_at_the_start_of_the_century():
    search = search_seconds(WHITE, [VALUES], exactly((22, 23, 30, 17, 5, 2)), datetime(2000, 1, 1, 0, 0, 3))
    assert [row.when for row in finish(search).rows] == [datetime(2000, 1, 1)]


def test_console_values_are_found_in_the_usual_ranges():
    values = ConsoleValues(0x60, 0xC79, 6)
    goal = exactly(boot_ivs(WHITE, boot_seed(WHITE, values, AFTERNOON)))
    assert [row.values for row in finish(search_console_values(WHITE, goal, AFTERNOON)).rows] == [values]


def test_vague_ivs_cannot_find_console_values():
    with pytest.raises(InputError, match="by chance"):
        search_console_values(WHITE, IvGoal(Wanted()), AFTERNOON)

"""Nothing is called certain that is false, however the player slips. The benchmark plays for longer."""

from collections import Counter
from itertools import islice

import pytest

from tests.shop.slipping import RULES, SLIPS, Player
from tests.shop.straying import Strayer

pytestmark = pytest.mark.any_table


def test_a_player_who_slips_is_never_misled_and_is_always_offered_the_truth(catalog, lookup):
    tally = sum((Player(catalog, lookup, seed).play(days=3) for seed in range(10)), Counter())
    assert all(tally[what] for what in (*SLIPS, "imports", "resets", "asked: gap", "asked: last-card")), tally
    assert tally["certain forecasts"] > 300
    assert tally["sure plans"] > 10


def test_a_forgotten_pack_that_looks_like_a_wrong_guarantee_is_asked_about(real_catalog, lookup):
    assert Player(real_catalog, lookup, 132).play(days=3)["asked: gap"]


@pytest.mark.parametrize("rule", RULES[1:])
def test_a_game_with_another_guarantee_rule_misleads_only_once(catalog, lookup, rule):
    tallies = (Player(catalog, lookup, seed, rule).play(days=6) for seed in range(60))
    contradicted = list(islice((tally for tally in tallies if tally["contradictions"]), 2))
    assert len(contradicted) == 2
    assert sum(tally["certain forecasts"] for tally in contradicted) > 20


def test_a_careful_player_on_a_new_save_is_asked_nothing(catalog, lookup):
    tally = sum((Player(catalog, lookup, seed, careful=True).play(days=4) for seed in range(3)), Counter())
    assert tally["sure plans"] > 5
    assert not [what for what in tally if what.startswith("asked")]


def test_after_any_slips_starting_over_gives_true_forecasts_within_two_packs(catalog, lookup):
    tally = sum((Strayer(catalog, lookup, seed).stumble() for seed in range(8)), Counter())
    assert tally["starts over"] >= 6


def test_windows_and_routes_that_are_called_sure_or_proved_come_true(catalog, lookup):
    players = (Strayer(catalog, lookup, seed, careful=seed < 2) for seed in range(6))
    tally = sum((player.time_visits() for player in players), Counter())
    assert all(tally[what] for what in ("sure windows", "unsure windows", "sure routes", "proved routes")), (
        tally
    )

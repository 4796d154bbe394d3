import random
from collections import Counter

import pytest

from packseer import InputError
from packseer.duelists import Meeting, stages_fitting, where
from packseer.duelists.map_chances import chance_in, shadow_times
from packseer.duelists.roster import Lineup
from packseer.duelists.story import Story, likely_stage, story_so_far

MAPS = 6000


def fill_map(lineup, chance):
    """The game's rule, draw by draw."""

    def below(n):
        return chance.getrandbits(15) * n // 32768

    count = 3 + below(lineup.base_count - 2)
    left = list(zip(lineup.names, lineup.rates, strict=True))
    if len(left) <= count:
        return lineup.names
    placed = []
    while len(placed) < count:
        at = below(len(left))
        while below(100) >= left[at][1] * 100 // sum(lineup.rates):
            at = (at + 1) % len(left)
        placed.append(left.pop(at)[0])
    return placed


@pytest.mark.parametrize(("size", "base_count"), [(3, 3), (4, 2), (5, 3), (6, 5), (7, 11), (8, 4)])
def test_the_chances_are_those_of_a_plain_simulation(size, base_count):
    chance = random.Random(size)
    rates = tuple(chance.choice([20, 40, 90, 150]) for _ in range(size))
    lineup = Lineup(0, 1, 0, base_count, tuple("ABCDEFGH"[:size]), rates)
    met = Counter(name for _ in range(MAPS) for name in fill_map(lineup, chance))
    for name in lineup.names:
        assert chance_in(lineup, name) == pytest.approx(met[name] / MAPS, abs=0.02)


def test_substages_give_a_mean_with_its_range_and_who_was_seen_narrows_them(roster):
    crowded = chance_in(roster.lineups(3, "pal")[0], "Bo")
    assert 0 < crowded < 1
    assert where(roster, "Bo", 3) == [Meeting(1, 0, pytest.approx((crowded + 1 + 0) / 3), 0, 1)]
    assert where(roster, "Bo", 3, seen=["Cy"]) == [Meeting(1, 0, crowded, crowded, crowded)]
    assert where(roster, "Bo", 3, seen=["Flo"]) == []
    with pytest.raises(InputError, match="No part of stage 3 has Cy and Flo"):
        where(roster, "Bo", 3, seen=["Flo", "Cy"])


def test_the_stage_is_the_last_that_fits(roster):
    assert stages_fitting(roster, ["Bo"]) == [3, 10]
    assert (likely_stage(roster, []), likely_stage(roster, ["Flo"])) == (10, 3)
    with pytest.raises(InputError, match="No part of the story"):
        likely_stage(roster, ["Flo", "Gus"])


def test_a_sighting_that_clashes_with_a_later_one_is_past(roster):
    assert story_so_far(roster, ["Flo", "Bo", "Nobody", "Gus"], "pal", 3) == Story(10, [10], ["Bo", "Gus"])
    assert story_so_far(roster, ["Bo", "Gus"], "ntsc", 3) == Story(3, [3, 10], ["Bo"])


def test_regions_and_shadow_games_have_lists_of_their_own(roster):
    assert where(roster, "Gus") == [Meeting(2, 15, 1, 1, 1)]
    assert where(roster, "Gus", region="ntsc") == where(roster, "Gus", 7) == where(roster, "Shade", 3) == []
    assert shadow_times(roster, "Shade", 3) == [(1, 12)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Ann Ahs"], "No duelist named “Ann Ahs”. Did you mean “Ann Ash”?"),
        (["ash"], "Did you mean “Ann Ash” or “Di Ash”?"),
        (["Gus Green"], "Did you mean “Gus”?"),
        ([""], "No duelist named “”.$"),
        (["Bo", 11], "The stage must be a whole number from 0 to 10"),
        (["Bo", 10, "shadow"], "The region must be pal"),
    ],
)
def test_bad_input_names_its_cause(roster, arguments, message):
    with pytest.raises(InputError, match=message):
        where(roster, *arguments)


def test_one_word_of_a_name_is_enough(roster):
    assert roster.find(" ÁNN ") == "Ann Ash"


def test_the_real_map(real_roster):
    at_four = {
        "Yugi Muto": 0.7819,
        "Serenity": 0.7839,
        "Rex Raptor": 0.8780,
        "Mokuba": 0.7767,
        "Bakura": 0.7795,
    }
    for name, expected in at_four.items():
        assert [round(m.chance, 4) for m in where(real_roster, name) if (m.city, m.time) == (1, 4)] == [
            expected
        ]
    pegasus = [(m.city, m.time, round(m.chance, 4)) for m in where(real_roster, "Pegasus")]
    chances = [0.8257, 0.7343, 0.8509, 0.8877, 0.8767, 0.9258]
    assert pegasus == [(1, time, chance) for time, chance in enumerate(chances, 8)]
    assert where(real_roster, "Pegasus", region="ntsc") == []

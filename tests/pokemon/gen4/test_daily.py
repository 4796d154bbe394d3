import pytest

from packseer import InputError, finish
from packseer.pokemon import (
    daily_seeds,
    lottery_number,
    search_days,
    search_garden,
    species_named,
)
from packseer.rng.lcg import ARNG, LCRNG, Lcg

SEED = 0x12345678


def test_the_lottery_gives_the_daily_seed():
    numbers = [lottery_number(ARNG.after(SEED, day)) for day in range(3)]
    assert numbers[:2] == [2929, 14879]
    assert SEED in daily_seeds(numbers[:2])
    assert daily_seeds(numbers) == [SEED]
    assert lottery_number(0xF9E97852) == 27773
    with pytest.raises(InputError, match="2 to 31 days"):
        daily_seeds(numbers[:1])


def test_the_calendar(pokedex):
    today, tomorrow = finish(search_days("platinum", SEED, limit=2)).rows
    assert (today.outbreak_place, today.outbreak.name, tomorrow.lottery) == ("Route 222", "Skitty", 14879)
    # Entries 24, 19, 21, 8, 3 and 9.
    assert [species.number for species in today.marsh] == [316, 455, 285, 451, 455, 453]
    early = finish(search_days("platinum", SEED, national_dex=False)).rows[0]
    assert [species.number for species in early.marsh] == [194, 455, 194, 451, 455, 453]


@pytest.mark.parametrize(("game", "places"), [("pearl", 28), ("platinum", 22), ("soulsilver", 20)])
def test_every_outbreak_has_its_species(pokedex, game, places):
    days = [finish(search_days(game, seed, limit=1)).rows[0] for seed in range(30)]
    assert len({(day.outbreak_place, day.outbreak.name) for day in days}) == places
    sought = days[3].outbreak
    assert all(
        sought in (day.outbreak, *day.marsh) for day in finish(search_days(game, 3, species=sought)).rows
    )


def test_the_trophy_garden_draws_again_for_one_that_is_there(pokedex):
    picks = [call // 4096 for call in Lcg(LCRNG, 0).draws(2)]
    assert picks == [0, 14]
    assert finish(search_garden("platinum", 0)).rows[0].species.name == "Eevee"
    assert (
        finish(search_garden("platinum", 0, present=[species_named("Eevee")])).rows[0].species.name
        == "Chansey"
    )
    with pytest.raises(InputError, match="Ditto never visits"):
        search_garden("diamond", 0, species=species_named("Ditto"))

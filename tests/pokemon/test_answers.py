"""Rules that hold for only some species, places or timings, through the commands."""

import shlex

import pytest

from packseer import finish
from packseer.api import pokemon as api
from packseer.pokemon import encounter_table

IDS = "--tid 111 --sid 222"
PARENTS = "1/2/3/4/5/6 21/22/23/24/25/26"
BDSP = "bdsp-stationary 0x0123456789ABCDEF 0xFEDCBA9876543210 --count 30"


@pytest.fixture
def rows(pokedex, cli):
    return lambda command: cli("pokemon", *shlex.split(command), "--json").json["rows"]


@pytest.mark.parametrize("species", ["29", "illumise"])
def test_an_egg_of_nidoran_or_illumise_can_be_male(rows, species):
    gen4 = f"gen4-eggs 0x2C0A02F1 --species {species} --count 6"
    genders = ["male", "male", "male", "male", "female", "male"]
    assert [row["gender"] for row in rows(gen4)] == genders
    assert [row["gender"] for row in rows(f"{gen4} --masuda {IDS}")] == genders
    assert [row["advance"] for row in rows(f"{gen4} --gender male")] == [0, 1, 2, 3, 5]
    for game in ("ruby", "emerald"):
        eggs = rows(f"gen3-eggs {game} 0x0 --species {species}")
        assert {(int(egg["low_half"], 16) >> 15, egg["gender"]) for egg in eggs} == {
            (0, "female"),
            (1, "male"),
        }
    for low_half, gender in (("0x7FFF", "female"), ("0x8000", "male")):
        picked = rows(f"egg-ivs firered 0x0 {PARENTS} --species {species} --low-half {low_half}")
        assert {egg["gender"] for egg in picked} == {gender}


def test_the_pickup_is_planned_for_the_species_that_hatches(pokedex):
    typed = {"game": "emerald", "species": "Illumise", "gender": "male"}
    card = finish(api.run("gen3-eggs", typed, {"games": {}})).cards[0]
    (pickup,) = (link.to for link in card.links if link.label == "Plan its pickup")
    assert pickup["values"]["species"] == "Volbeat"


def test_the_mixed_timing(rows, cli):
    command = f"egg-ivs firered 0xd45d {PARENTS} --from 789 --count 1"
    assert rows(f"{command} --timing mixed")[0]["ivs"] == [21, 2, 3, 17, 27, 18]
    assert rows(f"{command} --timing any --ivs 21/2/3/17/27/18")[0]["timing"] == "mixed"
    refused = cli("pokemon", *shlex.split(f"egg-ivs emerald 0x0 {PARENTS} --timing mixed"))
    assert "Emerald has no mixed timing" in refused.stderr


def test_fishing_in_sword_and_shield_makes_no_placement(rows):
    words = "0x1187F9B05F54AB4B 0x31549297D4203E77"
    (row,) = rows(f"swsh-overworld {words} --fishing --levels 20-25 {IDS} --from 61 --count 1")
    assert (row["slot_roll"], row["level"], row["pid"]) == (6, 20, "0xD26B089F")
    assert (row["ivs"], row["nature"]) == ([0, 25, 25, 17, 25, 27], "Hardy")


def test_places_with_their_own_bite_rates(rows):
    place = "--place 'Undella Bay' --by super-rod"
    (row,) = rows(f"gen5-pids black 0x08AF1CF264664DDD {place} {IDS} --from 62 --count 1")
    assert (row["number"], row["level"], row["pid"]) == (223, 37, "0x69A528CD")
    for game, place, rod, rate in (
        ("white", "Undella Bay", "super-rod", 80),
        ("white", "Undella Town", "super-rod", 50),
        ("black", "Route 17", "super-rod", 80),
        ("black2", "Castelia Sewers", "super-rod", 30),
        ("platinum", "Victory Road B1F", "good-rod", 55),
    ):
        assert encounter_table(game, place, rod).rate == rate


@pytest.mark.parametrize(
    ("species", "flawless"),
    [
        ("dialga", 3),
        ("mewtwo", 3),
        ("jirachi", 3),
        ("cranidos", 3),
        ("drifloon", 3),
        ("rotom", 0),
        ("eevee", 0),
    ],
)
def test_a_bdsp_species_tells_its_perfect_ivs(rows, species, flawless):
    assert rows(f"{BDSP} --species {species}") == rows(f"{BDSP} --species {species} --flawless {flawless}")


def test_a_bdsp_legendary_on_the_page_and_roaming(rows, cli):
    typed = {"seed": "1", "seed1": "2", "species": "Palkia", "shiny": ""}
    assert (
        min(card.ivs.count(31) for card in finish(api.run("bdsp-stationary", typed, {"games": {}})).cards)
        == 3
    )
    assert rows(f"{BDSP} --species mesprit") == rows(f"{BDSP} --ratio genderless --roamer --flawless 3")
    overruled = cli("pokemon", *shlex.split(f"{BDSP} --species dialga --flawless 0 --json"))
    assert "3 guaranteed IVs, not 0" in overruled.stderr
    assert min(row["ivs"].count(31) for row in overruled.json["rows"]) == 0

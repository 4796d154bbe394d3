from dataclasses import replace

import pytest

from packseer import InputError, finish
from packseer.pokemon import (
    GAMES,
    EncounterTable,
    Lead,
    Species,
    Trainer,
    Wanted,
    WildEncounter,
    encounter_table,
    generate_wild,
    places,
    places_of,
    search_wild,
    search_wild_targets,
    species_named,
)
from packseer.pokemon.gen4.rules.boots import hour_and_delay
from packseer.pokemon.places import Slot
from packseer.rng.lcg import LCRNG, Lcg

TRAINER = Trainer(12345, 54321)
MADE_UP = [Species(1, "Even", 127), Species(2, "Mostly male", 31), Species(3, "Neither", 255)]
FEMALE, MALE, TIMID = Lead(cute_charm="female"), Lead(cute_charm="male"), Lead(synchronize="Timid")


def table(game, by="walk", place="Somewhere"):
    """A made-up table, so that the rules are tested without veekun's files."""
    empty = EncounterTable(GAMES[game], place, by, (), rate=50)
    return replace(empty, slots=tuple(Slot(MADE_UP[n % 3], 5, 9) for n in range(len(empty.chances))))


@pytest.mark.parametrize(
    ("game", "place", "lead", "seed", "advance", "expected"),
    [
        ("emerald", "Route 101", Lead(), 0, 100, (1, "Poochyena", 2, 0x7D3AF699, (3, 16, 15, 7, 16, 12))),
        (
            "platinum",
            "Route 201",
            Lead(),
            0x10112218,
            5,
            (2, "Starly", 3, 0x8B702CD0, (22, 30, 31, 15, 3, 5)),
        ),
        ("heartgold", "Route 29", FEMALE, 0x10112218, 2, (1, "Sentret", 3, 0xA9, (12, 21, 26, 9, 9, 0))),
    ],
)
def test_worked_examples(pokedex, game, place, lead, seed, advance, expected):
    wild = generate_wild(WildEncounter(encounter_table(game, place), lead=lead), seed, advance)
    assert (wild.slot, wild.species.name, wild.level, wild.pokemon.pid, wild.pokemon.ivs) == expected


@pytest.mark.parametrize(
    "encounter",
    [
        WildEncounter(table("emerald", "rock-smash", "Safari Zone (SW)"), "any", TRAINER, TIMID),
        WildEncounter(table("emerald"), "h4", TRAINER, MALE),
        WildEncounter(table("firered", "old-rod"), "h2", TRAINER),
        WildEncounter(table("pearl", "good-rod"), "j", TRAINER, FEMALE),
        WildEncounter(table("soulsilver"), "k", Trainer(3, 0), MALE),
    ],
    ids=lambda encounter: f"{encounter.table.game.name}-{encounter.method}",
)
def test_searches_agree_with_making_every_advance(encounter):
    # The search's first batch ends in the middle of these.
    start, checked = 7, range(16_391 - 2000, 16_391 + 2000)
    by_method = [replace(encounter, method=method) for method in encounter.methods]
    plain = {n: [generate_wild(one, 0xBEEF, n) for one in by_method] for n in checked}
    last = next(made[-1].pokemon for n, made in plain.items() if n >= 16_385 and made[0].pokemon)
    trainer = encounter.trainer if encounter.trainer != TRAINER else Trainer.of_word(last.pid)
    for wanted in (Wanted(shiny=True), Wanted(tuple((iv, iv) for iv in last.ivs[:2]) + ((0, 31),) * 4)):
        found = search_wild(
            replace(encounter, trainer=trainer), 0xBEEF, wanted, start=start, stop=checked.stop, limit=10_000
        )
        expected = [
            n
            for n, made in plain.items()
            if any(
                one.pokemon
                and wanted.accepts(replace(one.pokemon, shiny=trainer.finds_shiny(one.pokemon.pid)))
                for one in made
            )
        ]
        assert [row.advance for row in finish(found).rows if row.advance in checked] == expected
        assert expected


@pytest.mark.parametrize("lead", [Lead(), TIMID, FEMALE])
def test_every_gen4_seed_found_gives_its_pokemon_and_none_is_missed(lead):
    encounter = WildEncounter(table("platinum", "super-rod"), trainer=TRAINER, lead=lead)
    known = next(w for n in range(3, 40) if (w := generate_wild(encounter, 0x10110300, n)).pokemon)
    wanted = Wanted(tuple((iv, iv) for iv in known.pokemon.ivs))
    rows = finish(search_wild_targets(encounter, wanted, 2000, limit=1000)).rows
    assert (0x10110300, known) in [(row.seed, row.wild) for row in rows]
    assert len({(row.seed, row.wild.advance) for row in rows}) == len(rows)
    assert all(generate_wild(encounter, row.seed, row.wild.advance) == row.wild for row in rows)


def test_a_gen4_seed_falls_in_the_tables_time_of_day(pokedex):
    encounter = WildEncounter(encounter_table("heartgold", "Route 29", time="night"), trainer=TRAINER)
    found = search_wild_targets(
        encounter, Wanted(shiny=True), 2024, species=species_named("Hoothoot"), limit=5
    )
    assert {hour_and_delay(row.seed, 2024)[0] for row in finish(found).rows} <= {20, 21, 22, 23, 0, 1, 2, 3}


def test_what_decides_whether_anything_appears():
    calls = Lcg(LCRNG, 5).draws(200)

    def appears(encounter):
        return [
            row.pokemon is not None for row in finish(search_wild(encounter, 5, stop=200, limit=200)).rows
        ]

    assert appears(WildEncounter(table("diamond", "old-rod"))) == [call // 656 < 50 for call in calls]
    johto = WildEncounter(table("heartgold", "old-rod"), friendship=150)
    assert appears(johto) == [call % 100 < 80 for call in calls]
    assert appears(WildEncounter(table("ruby", "rock-smash"))) == [call % 2880 < 800 for call in calls]
    assert all(appears(WildEncounter(table("firered", "rock-smash"))))


def test_a_lead_does_nothing_before_emerald():
    assert generate_wild(WildEncounter(table("ruby"), lead=TIMID), 1) == generate_wild(
        WildEncounter(table("ruby")), 1
    )


def test_every_table_is_whole(pokedex):
    refused = set()
    for game in ("ruby", "emerald", "leafgreen", "pearl", "platinum", "soulsilver", "white", "black2"):
        for place in places_of(game):
            for by in places.ways_at(game, place):
                for special in (None, *places.specials_at(game, place, by)):
                    try:
                        assert sum(encounter_table(game, place, by, special=special).shares().values()) == 100
                    except InputError:
                        refused.add("Unown" if place.endswith("Chamber") else (place, by))
    # That dark grass has no table in spring.
    assert refused == {"Unown", ("Dragonspiral Tower (entrance)", "dark-grass")}


def test_the_known_faults_of_the_data_are_mended(pokedex):
    assert "Vermilion City (S.S. Anne dock)" not in places_of("heartgold")
    rates = {
        place: encounter_table("platinum", place, "good-rod").rate
        for place in places_of("platinum")
        if "good-rod" in places.ways_at("platinum", place)
    }
    assert {place: rate for place, rate in rates.items() if rate != 50} == {
        "Victory Road (B1F)": 55,
        "Victory Road (inside B1F)": 55,
    }


def test_species_of_the_day_take_their_slots(pokedex):
    eevee, ditto = species_named("eevee"), species_named("ditto")
    garden = encounter_table("platinum", "trophy garden", visitors=[eevee, ditto])
    marsh = encounter_table("platinum", "Great Marsh Area 2", visitors=[ditto])
    assert [slot.species for slot in garden.slots[6:8] + marsh.slots[6:8]] == [eevee, ditto, ditto, ditto]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("mr mime", 122),
        ("NIDORAN-F", 29),
        ("Nidoran♂", 32),
        ("flabebe", 669),
        ("Glumanda", 4),
        ("ガラガラ", 105),
        ("25", 25),
    ],
)
def test_a_species_is_found_however_it_is_written(pokedex, typed, number):
    assert species_named(typed).number == number


def test_mistakes_are_named(pokedex):
    with pytest.raises(InputError, match="Try Pikachu"):
        species_named("pikachoo")
    with pytest.raises(InputError, match="Say which part of Route 204"):
        encounter_table("platinum", "Route 204")
    with pytest.raises(InputError, match="no wild Pokémon at “Route 10”"):
        encounter_table("emerald", "Route 10")
    with pytest.raises(InputError, match="Choose from walk"):
        encounter_table("emerald", "Route 101", "surf")
    with pytest.raises(InputError, match="Emerald uses method h1"):
        WildEncounter(table("emerald"), "j")
    with pytest.raises(InputError, match="Mew is not met"):
        search_wild(WildEncounter(table("emerald")), 0, species=species_named("Mew"))
    assert encounter_table("platinum", "route 204 south").place == "Route 204 (south, towards Jubilife City)"

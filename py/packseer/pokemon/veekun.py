"""Reducing veekun's pokedex to the species and encounter tables that the workbench needs."""

import csv
from collections import defaultdict
from typing import TypedDict

from packseer.datasets import Dataset, Files
from packseer.pokemon.games import GAMES, Game

USUAL_ROD_RATES = {"old-rod": 25, "good-rod": 50, "super-rod": 75}

_ENGLISH = "9"
_RUBY = "7"
_WAYS = {
    "1": "walk",
    "8": "dark-grass",
    "5": "surf",
    "2": "old-rod",
    "3": "good-rod",
    "4": "super-rod",
    "6": "rock-smash",
}
_THRESHOLDS = {"-1": 255, "0": 0, "1": 31, "2": 63, "4": 127, "6": 191, "7": 225, "8": 254}
_FORMS = {10016: 550}  # Blue-striped Basculin has a number of its own.
_USUAL_GEN5_ROD_RATE = 50
# What veekun has wrong: a dock whose tables are FireRed's and HeartGold's mixed, and Platinum's rods.
_MIXED_DOCK = "349"
# By family, area and rod, the rates that veekun has wrong or lacks: Victory Road's and Undella Bay's.
_ROD_RATES = {
    ("platinum", "50", "good-rod"): 55,
    ("platinum", "51", "good-rod"): 55,
    ("black-white", "619", "super-rod"): 80,
}


class SpeciesRow(TypedDict):
    """`names` begins with the English one. `stats` is empty after Gen V; `gen3` is 0 after Gen III."""

    names: list[str]
    threshold: int
    stats: list[int]
    gen3: int


class TableRow(TypedDict):
    """Each slot is its place from 0, species, lowest and highest level, then the conditions it needs."""

    rate: int
    slots: list[list[int]]


class EncounterFile(TypedDict):
    """`games` leads from a game, a place and a way of meeting to an index into `tables`."""

    games: dict[str, dict[str, dict[str, int]]]
    tables: list[TableRow]


def _rows(files: Files, name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(files[f"{name}.csv"].decode().splitlines()))


def reduce_species(files: Files) -> dict[str, SpeciesRow]:
    """Every species, by its national number."""
    species = {
        row["id"]: SpeciesRow(names=[], threshold=_THRESHOLDS[row["gender_rate"]], stats=[], gen3=0)
        for row in _rows(files, "pokemon_species")
    }
    for row in sorted(
        _rows(files, "pokemon_species_names"), key=lambda r: r["local_language_id"] != _ENGLISH
    ):
        if row["name"] not in (names := species[row["pokemon_species_id"]]["names"]):
            names.append(row["name"])
    stats = sorted(_rows(files, "pokemon_stats"), key=lambda row: row["stat_id"])
    last_with_stats = 649  # Past it, that file's numbers are forms and not species.
    for row in stats:
        if int(row["pokemon_id"]) <= last_with_stats:
            species[row["pokemon_id"]]["stats"].append(int(row["base_stat"]))
    for row in _rows(files, "pokemon_game_indices"):
        if row["version_id"] == _RUBY and row["pokemon_id"] in species:
            species[row["pokemon_id"]]["gen3"] = int(row["game_index"])
    return species


def reduce_encounters(files: Files) -> EncounterFile:
    """The tables of Gen III to V. Games that share a table share one copy of it."""
    games = {str(game.version): game for game in GAMES.values() if game.version}
    slots = {row["id"]: row for row in _rows(files, "encounter_slots")}
    conditions = defaultdict(list)
    for row in _rows(files, "encounter_condition_value_map"):
        conditions[row["encounter_id"]].append(int(row["encounter_condition_value_id"]))
    found = defaultdict(list)
    for row in _rows(files, "encounters"):
        game, slot, area = (
            games.get(row["version_id"]),
            slots[row["encounter_slot_id"]],
            row["location_area_id"],
        )
        if game and slot["encounter_method_id"] in _WAYS and (area, game.method) != (_MIXED_DOCK, "k"):
            number, levels = int(row["pokemon_id"]), (int(row["min_level"]), int(row["max_level"]))
            entry = [int(slot["slot"]) - 1, _FORMS.get(number, number), *levels, *conditions[row["id"]]]
            found[row["version_id"], area, slot["encounter_method_id"]].append(entry)
    rates = {
        (row["version_id"], row["location_area_id"], row["encounter_method_id"]): int(row["rate"])
        for row in _rows(files, "location_area_encounter_rates")
    }
    places, indexes = _place_names(files), dict[str, int]()
    reduced = EncounterFile(games={}, tables=[])
    for (version, area, method), entries in found.items():
        game, way = games[version], _WAYS[method]
        table = TableRow(
            rate=_rate(game, area, way, rates.get((version, area, method))), slots=sorted(entries)
        )
        if (index := indexes.setdefault(str(table), len(indexes))) == len(reduced["tables"]):
            reduced["tables"].append(table)
        reduced["games"].setdefault(game.name, {}).setdefault(places[area], {})[way] = index
    return reduced


def _place_names(files: Files) -> dict[str, str]:
    def english(name: str, key: str) -> dict[str, str]:
        return {row[key]: row["name"] for row in _rows(files, name) if row["local_language_id"] == _ENGLISH}

    locations, parts = (
        english("location_names", "location_id"),
        english("location_area_prose", "location_area_id"),
    )
    names = {}
    for row in _rows(files, "location_areas"):
        # The games' own maps call a "Sea Route" a route like any other.
        location, part = (
            locations.get(row["location_id"], "").replace("Sea Route", "Route"),
            parts.get(row["id"]),
        )
        names[row["id"]] = f"{location} ({part})" if part else location
    return names


def _rate(game: Game, area: str, way: str, listed: int | None) -> int:
    """How often something appears, where that takes a call."""
    if way not in USUAL_ROD_RATES:
        return (listed or 0) if way == "rock-smash" else 0
    usual = _USUAL_GEN5_ROD_RATE if game.generation == 5 else USUAL_ROD_RATES[way]
    return _ROD_RATES.get((game.family, area, way), listed if listed and game.family != "platinum" else usual)


SPECIES = Dataset(
    "pokemon-species",
    "the Pokémon species",
    ["pokemon_species.csv", "pokemon_species_names.csv", "pokemon_stats.csv", "pokemon_game_indices.csv"],
    reduce_species,
)
ENCOUNTERS = Dataset(
    "pokemon-encounters",
    "the wild Pokémon tables",
    [
        "encounters.csv",
        "encounter_slots.csv",
        "encounter_condition_value_map.csv",
        "location_areas.csv",
        "location_names.csv",
        "location_area_prose.csv",
        "location_area_encounter_rates.csv",
    ],
    reduce_encounters,
)

"""Who can be met where. Each function raises `InputError` without the data."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import accumulate

from packseer.errors import InputError, quote
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, GEN5_GAMES, Game, game_named
from packseer.pokemon.species import Species, plain, species_numbered
from packseer.pokemon.traits import check_choice
from packseer.pokemon.veekun import ENCOUNTERS, TableRow

WAYS = {
    "walk": "Grass or cave",
    "dark-grass": "Dark grass",
    "surf": "Surfing",
    "old-rod": "Old Rod",
    "good-rod": "Good Rod",
    "super-rod": "Super Rod",
    "rock-smash": "Rock Smash",
}
# The values of these three are veekun's numbers for the conditions.
TIMES = {"morning": 3, "day": 4, "night": 5}
SEASONS = {"spring": 17, "summer": 18, "autumn": 19, "winter": 20}
SPECIALS = {
    "outbreak": 1,
    "ruby": 9,
    "sapphire": 10,
    "emerald": 11,
    "firered": 12,
    "leafgreen": 13,
    "hoenn-sound": 15,
    "sinnoh-sound": 16,
}
VISITED_PLACES = ("Great Marsh", "Trophy Garden")

# Each of these holds unless one of its rivals does: no outbreak, no radar, no GBA cartridge, no radio.
_ORDINARY = {2: (1,), 7: (), 8: (9, 10, 11, 12, 13), 14: (15, 16)}
_HOURS = {"morning": (*range(4, 10),), "day": (*range(10, 20),), "night": (*range(20, 24), *range(4))}
_VISITOR_SLOTS = (6, 7)
_UNOWN = 201
_GRASS = (20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1)
_WATER, _BETTER_ROD, _JOHTO_ROD = (60, 30, 5, 4, 1), (40, 40, 15, 4, 1), (40, 30, 15, 10, 5)
# Each slot's chance in a hundred, by the way of meeting: in Sinnoh, in Johto, and anywhere else.
_CHANCES: dict[str, tuple[tuple[int, ...], ...]] = {
    "walk": (_GRASS, _GRASS, _GRASS),
    "dark-grass": ((), (), _GRASS),
    "surf": (_WATER, _WATER, _WATER),
    "old-rod": (_WATER, _JOHTO_ROD, (70, 30)),
    "good-rod": (_BETTER_ROD, _JOHTO_ROD, (60, 20, 20)),
    "super-rod": (_BETTER_ROD, _JOHTO_ROD, _BETTER_ROD),
    "rock-smash": ((), (80, 20), _WATER),
}


@dataclass(frozen=True)
class Slot:
    species: Species
    lowest_level: int
    highest_level: int


@dataclass(frozen=True)
class EncounterTable:
    """Who appears at a place by one way of meeting.

    `rate` is how often a rod or a rock gives anything. It holds in these `hours` and `seasons`.
    """

    game: Game
    place: str
    by: str
    slots: tuple[Slot, ...]
    rate: int = 0
    hours: Collection[int] = range(24)
    seasons: Collection[str] = tuple(SEASONS)

    @property
    def chances(self) -> tuple[int, ...]:
        return _CHANCES[self.by][{"j": 0, "k": 1}.get(self.game.method or "", 2)]

    @cached_property
    def roll_ends(self) -> list[int]:
        """A roll below 100 gives the first slot whose number here is above it."""
        return list(accumulate(self.chances))

    @property
    def is_fishing(self) -> bool:
        return self.by.endswith("-rod")

    def shares(self) -> dict[Species, int]:
        """Each species with its chance in a hundred, the commonest first."""
        shares: dict[Species, int] = {}
        for slot, chance in zip(self.slots, self.chances, strict=True):
            shares[slot.species] = shares.get(slot.species, 0) + chance
        return dict(sorted(shares.items(), key=lambda share: -share[1]))

    def check_holds(self, species: Species | None) -> None:
        if species and species not in self.shares():
            names = ", ".join(other.name for other in self.shares())
            raise InputError(f"{species.name} is not met that way at {self.place}. There are {names}.")

    def thresholds(self, species: Species | None) -> set[int]:
        """The gender thresholds of the species sought, or of all. Raises `InputError` if it is not here."""
        self.check_holds(species)
        return {one.gender_threshold for one in ([species] if species else self.shares())}


def places_of(game: str) -> list[str]:
    """The places with wild Pokémon, in alphabetical order but with Route 2 before Route 10."""
    return sorted(_places(game), key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(3), name))


def ways_at(game: str, place: str) -> list[str]:
    return [way for way in WAYS if way in _places(game)[place_named(game, place)]]


def specials_at(game: str, place: str, by: str) -> list[str]:
    """Those of `SPECIALS` that change this table."""
    needed = {
        condition for slot in _row(game, place_named(game, place), by)["slots"] for condition in slot[4:]
    }
    return [name for name, condition in SPECIALS.items() if condition in needed]


def outbreak_at(game: str, location: str) -> Species | None:
    tables = ENCOUNTERS.require()["tables"]
    return next(
        (
            species_numbered(slot[1])
            for place, ways in _places(game).items()
            if location_of(place) == location
            for index in ways.values()
            for slot in tables[index]["slots"]
            if SPECIALS["outbreak"] in slot[4:]
        ),
        None,
    )


def season_of(month: int) -> str:
    """Gen V's seasons change every month, from spring in January."""
    return list(SEASONS)[(month - 1) % len(SEASONS)]


def location_of(place: str) -> str:
    """Mt. Coronet, for Mt. Coronet (2F)."""
    return place.partition(" (")[0]


def place_named(game: str, name: str) -> str:
    """The place that `name` spells. The start of a part will do if only one has it: Route 204 south."""
    if name in _places(game):
        return name
    places, key = places_of(game), plain(name).replace("searoute", "route")
    exact = [place for place in places if plain(place) == key]
    parts = [p for p in places if plain(p).startswith(key) and key.startswith(plain(location_of(p)))]
    if len(exact or parts) == 1:
        return (exact or parts)[0]
    if parts:
        raise InputError(f"Say which part of {location_of(parts[0])}: {'; '.join(parts)}.")
    close = get_close_matches(name[:80].title(), places, 3)
    hint = f" Try {' or '.join(close)}." if close else ""
    raise InputError(f"{game_named(game).title} has no wild Pokémon at {quote(name)}.{hint}")


def encounter_table(
    game: str,
    place: str,
    by: str = "walk",
    *,
    time: str = "day",
    season: str = "spring",
    special: str | None = None,
    visitors: Sequence[Species] = (),
) -> EncounterTable:
    """The table in force. `time` matters in Gen IV, and `season` in Gen V.

    `special` is an outbreak, the GBA game in the DS, or a radio sound: see `SPECIALS`. `visitors` are the
    Great Marsh's species of the day, or the Trophy Garden's newest and the one before it.
    """
    place = place_named(game, place)
    row = _row(game, place, by)
    holding = {SPECIALS[check_choice("special condition", special, SPECIALS)]} if special else set()
    holding |= {ordinary for ordinary, rivals in _ORDINARY.items() if holding.isdisjoint(rivals)}

    def in_force(time: str, season: str) -> list[list[int]]:
        return [slot[1:4] for slot in row["slots"] if {*holding, TIMES[time], SEASONS[season]} >= {*slot[4:]}]

    chosen = in_force(check_choice("time of day", time, TIMES), check_choice("season", season, SEASONS))
    slots = [Slot(species_numbered(number), lowest, highest) for number, lowest, highest in chosen]
    hours = frozenset(hour for name in TIMES if in_force(name, season) == chosen for hour in _HOURS[name])
    seasons = frozenset(name for name in SEASONS if in_force(time, name) == chosen)
    table = EncounterTable(game_named(game), place, by, tuple(slots), row["rate"], hours, seasons)
    if len(slots) != len(table.chances):
        raise InputError(f"Nothing is met by {by} at {place} under these conditions.")
    # FireRed and LeafGreen make an Unown in a way of their own.
    if table.game.generation == 3 and slots[0].species.number == _UNOWN:
        raise InputError("Unown is not covered in Gen III.")
    return _with_visitors(table, visitors) if visitors else table


def _with_visitors(table: EncounterTable, visitors: Sequence[Species]) -> EncounterTable:
    location = location_of(table.place)
    if location not in VISITED_PLACES or table.by != "walk":
        raise InputError("Only the grass of the Great Marsh and the Trophy Garden has species of the day.")
    slots = list(table.slots)
    for index, species in zip(
        _VISITOR_SLOTS, [*visitors] * (2 if location == "Great Marsh" else 1), strict=False
    ):
        slots[index] = replace(slots[index], species=species)
    return replace(table, slots=tuple(slots))


def _places(game: str) -> dict[str, dict[str, int]]:
    return ENCOUNTERS.require()["games"][game_named(game, GBA_GAMES + GEN4_GAMES + GEN5_GAMES).name]


def _row(game: str, place: str, by: str) -> TableRow:
    ways = _places(game)[place]
    if check_choice("way of meeting", by, WAYS) not in ways:
        raise InputError(f"Nothing is met by {by} at {place}. Choose from {', '.join(ways_at(game, place))}.")
    return ENCOUNTERS.require()["tables"][ways[by]]

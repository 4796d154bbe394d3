"""What changes by the day in Gen IV: the lottery, outbreaks, the Great Marsh, and the Trophy Garden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from packseer.errors import InputError, check_range
from packseer.pokemon.games import GEN4_GAMES, SINNOH_GAMES, Game, game_named
from packseer.pokemon.gen3.rules.daily import ADVANCES, LOTTERY, MAX_DAYS, MAX_NUMBER
from packseer.pokemon.gen3.rules.methods import check_search, check_seed, generator_at
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.places import outbreak_at
from packseer.pokemon.reading import names_in
from packseer.pokemon.species import Species, species_numbered
from packseer.rng.generator import MASK32
from packseer.rng.lcg import ARNG
from packseer.rng.notation import read_count
from packseer.search import Search

MAX_LOTTERY_DAYS = 31
DAYS = 366

_MARSH_AREAS, _MARSH_BITS = 6, 5


def _places(*places: int | str) -> tuple[str, ...]:
    return tuple(f"Route {place}" if isinstance(place, int) else place for place in places)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


_SINNOH_OUTBREAKS = _places(
    *_numbers("201 202 203 206 207 208 209 213 214 215 216 217 218 221 222 224 225 226 227 228 229 230"),
    *("Lake Verity", "Lake Valor", "Lake Acuity", "Valley Windworks", "Eterna Forest", "Fuego Ironworks"),
)
_NOT_IN_PLATINUM = _places(213, 216, "Lake Verity", "Lake Valor", "Lake Acuity", "Fuego Ironworks")
_OUTBREAKS = {
    "diamond-pearl": _SINNOH_OUTBREAKS,
    "platinum": tuple(place for place in _SINNOH_OUTBREAKS if place not in _NOT_IN_PLATINUM),
    "heartgold-soulsilver": _places(
        *_numbers("1 3 9 12 13 19 32 25 27 34 35 38 44 45 47"),
        *("Mt. Mortar", "Dark Cave", "Viridian Forest", "Vermilion City", "Violet City"),
    ),
}
# The Great Marsh's 32 species by national number, and the entries that differ before the National Pokédex.
_MARSH = {
    "diamond-pearl": _numbers(
        "453 451 455 453 451 455 55 453 451 455 315 397 454 452 102 55 "
        "397 453 451 455 193 285 46 115 316 315 397 453 451 455 315 55"
    ),
    "platinum": _numbers(
        "454 352 352 455 451 453 195 452 451 453 195 115 46 452 102 102 "
        "451 453 451 455 193 285 46 115 316 357 316 285 451 455 453 114"
    ),
}
_EARLY_MARSH = {
    "diamond-pearl": {12: 183, 13: 298, 14: 194, 20: 195, 21: 399, 22: 400, 23: 194, 24: 298},
    "platinum": dict.fromkeys(_numbers("0 1 2 7 11 12 13 14 15 21 22 23 24 26 27"), 194),
}
_GARDEN = _numbers("133 438 440 52 173 35 174 311 39 137 351 312 439 183 113 298")
_PLATINUM_GARDEN = {137: 132}


@dataclass(frozen=True)
class DailyEvents:
    """One Gen IV day, counted from the daily seed's own. `marsh` has the six areas' species, in Sinnoh."""

    day: int
    seed: int
    lottery: int
    outbreak_place: str
    outbreak: Species | None
    marsh: tuple[Species, ...]


@dataclass(frozen=True)
class GardenVisitor:
    advance: int
    species: Species


def lottery_number(daily_seed: int) -> int:
    """Gen IV's winning number on the day of this daily seed."""
    return LOTTERY.after(check_seed(daily_seed), 1) >> 16


def daily_seeds(numbers: Sequence[int]) -> list[int]:
    """The first day's possible daily seeds, in order, from the numbers of two or more days in a row."""
    if not 2 <= len(numbers) <= MAX_LOTTERY_DAYS:
        raise InputError(
            f"Give the lottery numbers of 2 to {MAX_LOTTERY_DAYS} days in a row, not {len(numbers)}."
        )
    first, *later = (check_range("A lottery number", number, 0, MAX_NUMBER) for number in numbers)
    times, plus = LOTTERY.stride(-1)
    seeds = [(times * (first << 16 | low) + plus) & MASK32 for low in range(1 << 16)]
    for day, number in enumerate(later, 1):
        times, plus = ARNG.stride(day)
        times, plus = times * LOTTERY.multiplier, LOTTERY.after(plus, 1)
        seeds = [seed for seed in seeds if (times * seed + plus) >> 16 & MAX_NUMBER == number]
    return sorted(seeds)


def search_days(
    game: str,
    daily_seed: int,
    *,
    species: Species | None = None,
    national_dex: bool = True,
    start: int = 0,
    stop: int = DAYS,
    limit: int = PAGE_ROWS,
) -> Search[Page[DailyEvents]]:
    """The calendar from a daily seed, or only the days with `species`. Joining a group replaces the seed."""
    played = game_named(game, GEN4_GAMES)
    check_seed(daily_seed)
    check_range("The end of the search", stop, 1, MAX_DAYS)
    places, marsh = _OUTBREAKS[played.family], _marsh(played, national_dex)
    outbreaks = [outbreak_at(played.name, place) for place in places]
    if species and species not in (*outbreaks, *marsh):
        raise InputError(f"{species.name} is in no outbreak of {played.title}, and is no species of the day.")

    def visit(span: range) -> Iterator[tuple[int, DailyEvents]]:
        for day in span:
            seed = ARNG.after(daily_seed, day)
            areas = tuple(
                marsh[(seed >> _MARSH_BITS * area) % len(marsh)] for area in range(_MARSH_AREAS) if marsh
            )
            place = seed % len(places)
            if species is None or species in (outbreaks[place], *areas):
                yield (
                    day,
                    DailyEvents(day, seed, lottery_number(seed), places[place], outbreaks[place], areas),
                )

    return paged(visit, start, stop, batch=128, limit=limit)


def garden_species(game: str) -> list[Species]:
    """The sixteen that Mr. Backlot can speak of."""
    swaps = _PLATINUM_GARDEN if game_named(game, SINNOH_GAMES).family == "platinum" else {}
    return [species_numbered(swaps.get(number, number)) for number in _GARDEN]


def search_garden(
    game: str,
    seed: int,
    *,
    species: Species | None = None,
    present: Sequence[Species] = (),
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[GardenVisitor]]:
    """Who comes to the Trophy Garden, by the advance at which you ask. `present` are there already."""
    check_search(seed, stop)
    visitors = garden_species(game)
    for one in (species, *present):
        if one and one not in visitors:
            raise InputError(f"{one.name} never visits the Trophy Garden of {game_named(game).title}.")
    if len(present) > 2:
        raise InputError("The Trophy Garden holds two visitors at most.")
    if species and species in present:
        raise InputError(f"{species.name} is there already, so it cannot come again.")

    def visit(span: range) -> Iterator[tuple[int, GardenVisitor]]:
        for advance in span:
            draw = generator_at(seed, advance).draw
            while (visitor := visitors[draw() // (MAX_NUMBER // len(visitors) + 1)]) in present:
                pass
            if species in (None, visitor):
                yield advance, GardenVisitor(advance, visitor)

    return paged(visit, start, stop, batch=256, limit=limit)


def _marsh(game: Game, national_dex: bool) -> list[Species]:
    early = {} if national_dex else _EARLY_MARSH.get(game.family, {})
    return [species_numbered(early.get(entry, n)) for entry, n in enumerate(_MARSH.get(game.family, ()))]


def read_numbers(text: str) -> list[int]:
    return [read_count("A lottery number", part, 0, MAX_NUMBER) for part in names_in(text)]

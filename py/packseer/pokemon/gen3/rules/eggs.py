"""Eggs on the LCRNG: when one appears in Gen III, and its IVs at pickup in Gen III and IV."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from packseer.errors import InputError, check_range
from packseer.pokemon import traits
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, Game, game_named, games_of
from packseer.pokemon.gen3.rules.methods import check_search, generator_at, ivs_of
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.species import Species, species_numbered
from packseer.pokemon.traits import ANYTHING, GAME_ORDER, STATS, Gender, Ivs, Pokemon, Trainer, Wanted
from packseer.rng.lcg import LCRNG, Lcg
from packseer.search import Search

ADVANCES = 100_000
# An egg's chance in a hundred, by what the Day Care man says: 70 if the two get along very well.
COMPATIBILITIES = (70, 50, 20)
USUAL_LAG, MAX_LAG = 17, 0xFFFF
TIMINGS = ("normal", "split", "alternate", "mixed")
PID_AT_PICKUP_GAMES = games_of("ruby-sapphire", "firered-leafgreen")

_INHERITED = 3
_LONGEST_PICKUP = 12
# By timing, the unused calls before the first IV call, between the two, and after them.
_EMERALD_GAPS = {"normal": (0, 0, 1), "split": (0, 1, 1), "alternate": (0, 0, 2)}
_OTHER_GBA_GAPS = {"normal": (1, 0, 1), "split": (0, 1, 1), "alternate": (1, 0, 2), "mixed": (0, 0, 2)}
_GEN4_GAPS = {"normal": (0, 0, 0)}
# An egg of Nidoran♀ or Illumise hatches as Nidoran♂ or Volbeat if its PID has this bit.
_MALE_SPECIES, MALE_BIT = {29: 32, 314: 313}, 0x8000


@dataclass(frozen=True)
class HeldEgg:
    """A Gen III egg as it appears. Only Emerald fixes the whole PID then, so elsewhere `pokemon` is None."""

    advance: int
    low_half: int
    gender: Gender | None
    pokemon: Pokemon | None


class Inheritance(NamedTuple):
    """An egg's IVs, and for each stat the parent that it came from (0 or 1), or None."""

    timing: str
    ivs: Ivs
    parents: tuple[int | None, ...]


@dataclass(frozen=True)
class PickedEgg:
    """An egg as it is picked up. `pokemon` is there if the PID is finished now and its low half was given."""

    advance: int
    inherited: Inheritance
    pokemon: Pokemon | None = None
    others: tuple[Inheritance, ...] = ()


@dataclass(frozen=True)
class DayCare:
    """A game and the parents' IVs, in the order that they were left.

    In Gen III timing decides between `TIMINGS`; "any" allows them all. Ruby, Sapphire, FireRed and LeafGreen
    finish the PID at pickup, from the `low_half` that the egg appeared with.
    """

    game: str
    first: Ivs
    second: Ivs
    timing: str = "normal"
    low_half: int | None = None
    trainer: Trainer | None = None
    gender_threshold: int | None = None

    def __post_init__(self) -> None:
        for ivs in (self.first, self.second):
            traits.check_ivs(tuple((iv, iv) for iv in ivs))
        traits.check_choice("timing", self.timing, (*TIMINGS, "any"))
        traits.check_threshold(self.gender_threshold)
        if self.played.generation == 4 and self.timing in TIMINGS[1:]:
            raise InputError("Gen IV has only the normal timing.")
        if not self.gaps:
            raise InputError(f"{self.played.title} has no {self.timing} timing.")
        if self.low_half is not None:
            check_range("The low half of the PID", self.low_half, 0, 0xFFFF)
            if not self.finishes_pid:
                raise InputError(f"{self.played.title} fixes the whole PID when the egg appears.")

    @cached_property
    def played(self) -> Game:
        return game_named(self.game, GBA_GAMES + GEN4_GAMES)

    @cached_property
    def finishes_pid(self) -> bool:
        return self.played.name in PID_AT_PICKUP_GAMES

    @cached_property
    def gaps(self) -> dict[str, tuple[int, int, int]]:
        return {
            timing: gap for timing, gap in timings_of(self.played).items() if self.timing in (timing, "any")
        }


def timings_of(game: Game) -> dict[str, tuple[int, int, int]]:
    if game.generation == 4:
        return _GEN4_GAPS
    return _EMERALD_GAPS if game.family == "emerald" else _OTHER_GBA_GAPS


def hatchling(species: Species, pid: int) -> Species:
    """What hatches from an egg of `species` that appeared with this PID, or with this low half."""
    male = _MALE_SPECIES.get(species.number)
    return species_numbered(male) if male and pid & MALE_BIT else species


def egg_thresholds(species: Species | None, threshold: int | None) -> dict[int, int | None]:
    """An egg's gender threshold by `pid & MALE_BIT`. `threshold` serves if the species is not known."""
    traits.check_threshold(threshold)
    return {bit: hatchling(species, bit).gender_threshold if species else threshold for bit in (0, MALE_BIT)}


def check_no_ivs(wanted: Wanted) -> None:
    if wanted.only_ivs() != ANYTHING:
        raise InputError("An egg's IVs are drawn when it is picked up, so they cannot be searched here.")


def search_held_eggs(
    game: str,
    seed: int,
    wanted: Wanted = ANYTHING,
    *,
    compatibility: int = 50,
    trainer: Trainer | None = None,
    gender_threshold: int | None = None,
    species: Species | None = None,
    lag: int = USUAL_LAG,
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[HeldEgg]]:
    """The advances at which the deciding step makes a wanted Gen III egg, with no Everstone.

    Emerald seeds the PID's high half from its frame count, which is `lag` behind the advance.
    `species` takes the place of `gender_threshold`, and is needed for Nidoran♀ and Illumise.
    """
    whole_pid = game_named(game, GBA_GAMES).family == "emerald"
    check_search(seed, stop)
    check_range("The lag", lag, 0, MAX_LAG)
    traits.check_choice("compatibility", str(compatibility), [*map(str, COMPATIBILITIES)])
    thresholds = egg_thresholds(species, gender_threshold)
    check_no_ivs(wanted)
    if not whole_pid and (wanted.natures or wanted.shiny is not None):
        raise InputError("In this game an egg's nature and shininess are settled when it is picked up.")
    wanted.check_possible_among(thresholds.values(), knows_shiny=trainer is not None)

    def visit(span: range) -> Iterator[tuple[int, HeldEgg]]:
        calls = generator_at(seed, span.start).draws(len(span) + 1)
        for advance, call, following in zip(span, calls, calls[1:], strict=False):
            if 100 * call // 0xFFFF >= compatibility:
                continue
            low = following % 0xFFFE + 1
            high = Lcg(LCRNG, (advance - lag) & 0xFFFF).draw() if whole_pid else 0
            egg = traits.from_pid(
                advance, high << 16 | low, None, low & 1, trainer, thresholds[low & MALE_BIT]
            )
            if wanted.accepts(egg):
                yield advance, HeldEgg(advance, low, egg.gender, egg if whole_pid else None)

    return paged(visit, start, stop, batch=1023, limit=limit)


def pick_up(day_care: DayCare, seed: int, advance: int = 0) -> PickedEgg:
    """The egg that is handed over `advance` steps after `seed`."""
    calls = generator_at(seed, advance).draws(_LONGEST_PICKUP)
    return _eggs(day_care, advance, calls)[0]


def search_pickups(
    day_care: DayCare,
    seed: int,
    wanted: Wanted = ANYTHING,
    *,
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[PickedEgg]]:
    """The advances at which picking up the egg gives a wanted one, with no Power item."""
    check_search(seed, stop)
    if day_care.low_half is None and wanted.only_ivs() != wanted:
        raise InputError(
            "Nature and shininess need the low half of the egg's PID."
            if day_care.finishes_pid
            else "In this game only the IVs are drawn at pickup. The rest is fixed when the egg appears."
        )
    wanted.check_possible(knows_shiny=day_care.trainer is not None, threshold=day_care.gender_threshold)
    of_pid = wanted.without_ivs()

    def visit(span: range) -> Iterator[tuple[int, PickedEgg]]:
        calls = generator_at(seed, span.start).draws(len(span) + _LONGEST_PICKUP)
        for offset, advance in enumerate(span):
            if (pokemon := _pokemon(day_care, advance, calls[offset])) and not of_pid.accepts(pokemon):
                continue
            eggs = _eggs(day_care, advance, calls[offset : offset + _LONGEST_PICKUP])
            if egg := next((egg for egg in eggs if wanted.accepts_ivs(egg.inherited.ivs)), None):
                yield advance, egg

    return paged(visit, start, stop, batch=128, limit=limit)


def _pokemon(day_care: DayCare, advance: int, high: int) -> Pokemon | None:
    if (low := day_care.low_half) is None:
        return None
    return traits.from_pid(
        advance, high << 16 | low, None, low & 1, day_care.trainer, day_care.gender_threshold
    )


def _eggs(day_care: DayCare, advance: int, calls: list[int]) -> list[PickedEgg]:
    """The egg by each timing that is allowed."""
    pokemon = _pokemon(day_care, advance, calls[0])
    outcomes = [_inherit(day_care, timing, calls[day_care.finishes_pid :]) for timing in day_care.gaps]
    return [
        PickedEgg(
            advance,
            outcome,
            pokemon and replace(pokemon, ivs=outcome.ivs),
            tuple(other for other in outcomes if other is not outcome),
        )
        for outcome in outcomes
    ]


def _inherit(day_care: DayCare, timing: str, calls: list[int]) -> Inheritance:
    before, between, after = day_care.gaps[timing]
    second = before + 1 + between
    ivs, rest = list(ivs_of(calls[before], calls[second])), calls[second + 1 + after :]
    sources: list[int | None] = [None] * len(STATS)
    left = list(range(len(STATS)))
    for turn in range(_INHERITED):
        position = rest[turn] % (len(STATS) - turn)
        chosen, parent = left[position], rest[_INHERITED + turn] % 2
        stat = GAME_ORDER[chosen]
        ivs[stat], sources[stat] = (day_care.first, day_care.second)[parent][stat], parent
        # Only HeartGold and SoulSilver strike out the stat just chosen, so elsewhere one can come twice.
        if day_care.played.family == "heartgold-soulsilver":
            struck = position
        else:
            struck = chosen if day_care.finishes_pid else turn
        del left[struck : struck + 1]
    return Inheritance(timing, tuple(ivs), tuple(sources))

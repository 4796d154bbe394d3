"""Sword and Shield's raids."""

from collections.abc import Iterator
from dataclasses import dataclass

from packseer.errors import InputError, check_range, quote
from packseer.pokemon import traits
from packseer.pokemon.gen8.rules import draws
from packseer.pokemon.gen8.rules.draws import MAX_POSITION, Sparkle, sparkle_of
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.traits import ANYTHING, NATURES, SHININESS, Pokemon, Trainer, Wanted
from packseer.rng.generator import MASK32, MASK64
from packseer.rng.xorshift import SWORD_SHIELD_WORD, Xoroshiro
from packseer.search import Search

DAYS = 100_000
MAX_FLAWLESS = 5


# How many ability slots are rolled between, and the slot of a raid that rolls none.
ABILITIES = {"regular": (2, 0), "any": (3, 0), "first": (0, 0), "second": (0, 1), "hidden": (0, 2)}
NATURE_LISTS = {
    "any": tuple(range(len(NATURES))),
    "amped": (3, 4, 2, 8, 9, 19, 22, 11, 13, 14, 0, 6, 24),
    "low-key": (1, 5, 7, 10, 12, 15, 16, 17, 18, 20, 21, 23),
}


@dataclass(frozen=True)
class Den:
    """A den's seed today, and what the raid fixes. A raid of fixed gender takes threshold 0 or 254.

    `abilities` is regular, any (hidden too), first, second or hidden. `shininess` is random, never or
    always. `natures` is any, or amped or low-key for Toxtricity.
    """

    seed: int
    flawless: int = 1
    abilities: str = "regular"
    gender_threshold: int = 127
    shininess: str = "random"
    natures: str = "any"

    def __post_init__(self) -> None:
        check_range("The den's seed", self.seed, 0, MASK64)
        check_range("The number of guaranteed IVs", self.flawless, 1, MAX_FLAWLESS)
        traits.check_threshold(self.gender_threshold)
        for what, choice, known in (
            ("abilities", self.abilities, ABILITIES),
            ("shininess", self.shininess, SHININESS),
            ("natures", self.natures, NATURE_LISTS),
        ):
            if choice not in known:
                raise InputError(f"A raid's {what} must be one of {', '.join(known)}, not {quote(choice)}.")


@dataclass(frozen=True)
class Raid:
    """One day's raid. `pokemon.advance` is the days from today; its PID needs the trainer's IDs."""

    seed: int
    constant: int
    sparkle: Sparkle | None
    height: int
    weight: int
    pokemon: Pokemon


def raid(den: Den, day: int = 0, trainer: Trainer | None = None) -> Raid:
    """The raid `day` days from today. Shininess is the same for every player."""
    seed = _seed_on(den, check_range("The day", day, 0, MAX_POSITION - 1))
    rng = Xoroshiro.sword_shield(seed)
    constant, drawn_pid, sparkle = _identity(den, rng)
    ivs = draws.draw_ivs(rng.below, den.flawless)
    slots, fixed_slot = ABILITIES[den.abilities]
    ability = rng.below(slots) if slots else fixed_slot
    gender = draws.draw_gender(rng.below, den.gender_threshold)
    natures = NATURE_LISTS[den.natures]
    nature = NATURES[natures[rng.below(len(natures))]]
    height, weight = draws.draw_size(rng.below)
    pid = None if trainer is None else draws.pid_for(trainer, drawn_pid, sparkle)
    pokemon = Pokemon(day, pid, ivs, nature, ability, gender, sparkle is not None)
    return Raid(seed, constant, sparkle, height, weight, pokemon)


def search_raids(
    den: Den,
    wanted: Wanted = ANYTHING,
    *,
    sparkle: Sparkle | None = None,
    trainer: Trainer | None = None,
    start: int = 0,
    stop: int = DAYS,
    limit: int = PAGE_ROWS,
) -> Search[Page[Raid]]:
    """The wanted raids from day `start` up to but not including `stop`; `sparkle` picks a kind of shiny."""
    check_range("The end of the search", stop, 1, MAX_POSITION)
    must_shine = wanted.shiny or sparkle is not None
    if must_shine and den.shininess == "never":
        raise InputError("A shiny-locked raid is never shiny.")
    slots, fixed_slot = ABILITIES[den.abilities]
    wanted.check_possible(knows_shiny=True, threshold=den.gender_threshold, slots=slots or fixed_slot + 1)

    def visit(span: range) -> Iterator[tuple[int, Raid]]:
        for day in span:
            if must_shine and not _identity(den, Xoroshiro.sword_shield(_seed_on(den, day)))[2]:
                continue
            found = raid(den, day, trainer)
            if wanted.accepts(found.pokemon) and sparkle in (None, found.sparkle):
                yield day, found

    return paged(visit, start, stop, batch=64, limit=limit)


def _seed_on(den: Den, day: int) -> int:
    return (den.seed + day * SWORD_SHIELD_WORD) & MASK64


def _identity(den: Den, rng: Xoroshiro) -> tuple[int, int, Sparkle | None]:
    constant, throwaway_ids, pid = rng.below(MASK32), rng.below(MASK32), rng.below(MASK32)
    if den.shininess == "random":
        return constant, pid, sparkle_of(traits.fold(throwaway_ids) ^ traits.fold(pid))
    return constant, pid, "square" if den.shininess == "always" else None

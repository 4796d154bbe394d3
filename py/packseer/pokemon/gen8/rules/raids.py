"""Gen VIII: Sword and Shield raids, and trainer IDs in Brilliant Diamond and Shining Pearl."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from packseer.errors import InputError, check_range, quote
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.traits import (
    ANYTHING,
    FIXED_GENDERS,
    MAX_IV,
    NATURES,
    SHININESS,
    STATS,
    UNSHINE,
    Gender,
    Ivs,
    Pokemon,
    Trainer,
    Wanted,
    check_threshold,
    fold,
    gender_of,
)
from packseer.rng.generator import MASK32, MASK64
from packseer.rng.xorshift import SWORD_SHIELD_WORD, Xoroshiro, Xorshift
from packseer.search import Search

DAYS = 100_000
ID_ADVANCES = 5_000_000
MAX_POSITION = 1 << 32
MAX_FLAWLESS = 5
SHOWN_IDS = 10**6

Sparkle = Literal["square", "star"]
Below = Callable[[int], int]  # Draws a number below a bound.

# How many ability slots are rolled between, and the slot of a raid that rolls none.
ABILITIES = {"regular": (2, 0), "any": (3, 0), "first": (0, 0), "second": (0, 1), "hidden": (0, 2)}
NATURE_LISTS = {
    "any": tuple(range(len(NATURES))),
    "amped": (3, 4, 2, 8, 9, 19, 22, 11, 13, 14, 0, 6, 24),
    "low-key": (1, 5, 7, 10, 12, 15, 16, 17, 18, 20, 21, 23),
}
_STAR_BELOW = 16
_GENDER_ROLLS = 253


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
        check_threshold(self.gender_threshold)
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


@dataclass(frozen=True)
class BdspId:
    """The IDs of a new game at one advance. The trainer card shows `shown`."""

    advance: int
    trainer: Trainer
    shown: int


def raid(den: Den, day: int = 0, trainer: Trainer | None = None) -> Raid:
    """The raid `day` days from today. Shininess is the same for every player."""
    seed = _seed_on(den, check_range("The day", day, 0, MAX_POSITION - 1))
    rng = Xoroshiro.sword_shield(seed)
    constant, drawn_pid, sparkle = _identity(den, rng)
    ivs = draw_ivs(rng.below, den.flawless)
    slots, fixed_slot = ABILITIES[den.abilities]
    ability = rng.below(slots) if slots else fixed_slot
    gender = draw_gender(rng.below, den.gender_threshold)
    natures = NATURE_LISTS[den.natures]
    nature = NATURES[natures[rng.below(len(natures))]]
    height, weight = draw_size(rng.below)
    pid = None if trainer is None else pid_for(trainer, drawn_pid, sparkle)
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


def search_bdsp_ids(
    seed0: int,
    seed1: int,
    *,
    tid: int | None = None,
    sid: int | None = None,
    shown: int | None = None,
    start: int = 0,
    stop: int = ID_ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[BdspId]]:
    """The advances from `start` up to but not including `stop` that give the IDs asked for, if any are."""
    check_range("The end of the search", stop, 1, MAX_POSITION)
    check_range("The shown ID", shown or 0, 0, SHOWN_IDS - 1)
    Trainer(tid or 0, sid or 0)
    rng = bdsp_generator(seed0, seed1, check_range("The first advance", start, 0, stop - 1))

    def visit(span: range) -> Iterator[tuple[int, BdspId]]:
        for advance in span:
            word = full_range(rng)
            if not word:
                ahead = Xorshift(rng.state)
                while not word:
                    word = full_range(ahead)
            if (
                shown in (None, word % SHOWN_IDS)
                and tid in (None, word & 0xFFFF)
                and sid in (None, word >> 16)
            ):
                yield advance, BdspId(advance, Trainer.of_word(word), word % SHOWN_IDS)

    return paged(visit, start, stop, batch=2048, limit=limit)


def bdsp_generator(seed0: int, seed1: int, advance: int) -> Xorshift:
    rng = Xorshift(check_range("Seed 0", seed0, 0, MASK64) << 64 | check_range("Seed 1", seed1, 0, MASK64))
    rng.jump(advance)
    return rng


def full_range(rng: Xorshift) -> int:
    """BDSP's draw of a whole 32-bit number."""
    return (rng.draw() % MASK32 + (1 << 31)) & MASK32


def _seed_on(den: Den, day: int) -> int:
    return (den.seed + day * SWORD_SHIELD_WORD) & MASK64


def _identity(den: Den, rng: Xoroshiro) -> tuple[int, int, Sparkle | None]:
    constant, throwaway_ids, pid = rng.below(MASK32), rng.below(MASK32), rng.below(MASK32)
    if den.shininess == "random":
        return constant, pid, sparkle_of(fold(throwaway_ids) ^ fold(pid))
    return constant, pid, "square" if den.shininess == "always" else None


def sparkle_of(shiny_value: int) -> Sparkle | None:
    return None if shiny_value >= _STAR_BELOW else "star" if shiny_value else "square"


def pid_for(trainer: Trainer, pid: int, sparkle: Sparkle | None) -> int:
    """The PID, altered if need be so that it sparkles for this trainer as the raid does."""
    if sparkle_of(trainer.shiny_value(pid)) == sparkle:
        return pid
    if sparkle is None:
        return pid ^ UNSHINE
    low = pid & 0xFFFF
    return (trainer.shiny_value(low) ^ (sparkle == "star")) << 16 | low


def draw_ivs(below: Below, guaranteed: int) -> Ivs:
    flawless: set[int] = set()
    while len(flawless) < guaranteed:
        flawless.add(below(len(STATS)))
    return tuple(MAX_IV if stat in flawless else below(MAX_IV + 1) for stat in range(len(STATS)))


def draw_gender(below: Below, threshold: int) -> Gender:
    return FIXED_GENDERS.get(threshold) or gender_of(threshold, below(_GENDER_ROLLS) + 1)


def draw_size(below: Below) -> tuple[int, int]:
    """Height and weight, each from 0 to 255."""
    return below(129) + below(128), below(129) + below(128)

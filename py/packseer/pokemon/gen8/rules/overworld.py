"""Sword and Shield's overworld: the generator's state from attack animations, and the Pokémon that spawn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from packseer.errors import InputError, check_range, quote
from packseer.pokemon import traits
from packseer.pokemon.gen8.rules import draws
from packseer.pokemon.gen8.rules.draws import MAX_POSITION, Sparkle, sparkle_of
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.stats import MAX_LEVEL
from packseer.pokemon.traits import (
    ANYTHING,
    FIXED_GENDERS,
    NATURES,
    STATS,
    UNSHINE,
    Gender,
    Pokemon,
    Trainer,
    Wanted,
)
from packseer.rng.generator import MASK32, MASK64
from packseer.rng.notation import squeeze
from packseer.rng.recovery import solve_xoroshiro
from packseer.rng.xorshift import STATE_BITS, Xoroshiro
from packseer.search import Search

ANIMATIONS, MAX_ANIMATIONS = STATE_BITS, 1000
ADVANCES = 100_000
MAX_BATTLED, MAX_EGG_MOVES = 999_999, 100
# Each mark with the number that must be rolled under as a 0, in the order that they are tried.
MARKS = {"rare": 1000, "personality": 100, "uncommon": 50, "weather": 50, "time": 50, "fishing": 25}

_PERSONALITIES = 28
_CHARM_TRIES = 3
# By how many of the species were battled: a Brilliant Pokémon's chance in 1000, and its extra shiny rolls.
_BRILLIANCE = ((500, 30, 6), (300, 30, 5), (200, 30, 4), (100, 30, 3), (50, 25, 2), (20, 20, 1), (1, 15, 1))

Words = tuple[int, int]


@dataclass(frozen=True)
class Spawn:
    """What can appear, and the player's charms.

    A fixed spawn has no `levels`. A wanderer has its table's, and for it `battled`, `egg_moves` and
    `two_items` (its two held items differ) describe the species. `gender` and `ability` are set if the
    spawn fixes them. `synchronize` is the nature of a lead with that ability.
    """

    trainer: Trainer
    levels: tuple[int, int] | None = None
    flawless: int = 0
    gender_threshold: int | None = None
    gender: Gender | None = None
    ability: int | None = None
    shiny_locked: bool = False
    shiny_charm: bool = False
    mark_charm: bool = False
    weather: bool = False
    fishing: bool = False
    battled: int = 0
    egg_moves: int = 0
    two_items: bool = False
    synchronize: str | None = None

    def __post_init__(self) -> None:
        if self.levels:
            lowest = check_range("The lowest level", self.levels[0], 1, MAX_LEVEL)
            check_range("The highest level", self.levels[1], lowest, MAX_LEVEL)
        check_range("The number of guaranteed IVs", self.flawless, 0, len(STATS))
        traits.check_threshold(self.gender_threshold)
        traits.check_choice("gender", self.gender or "male", FIXED_GENDERS.values())
        traits.check_slot(self.ability)
        check_range("The number battled", self.battled, 0, MAX_BATTLED)
        check_range("The number of egg moves", self.egg_moves, 0, MAX_EGG_MOVES)
        traits.check_choice("nature", self.synchronize or NATURES[0], NATURES)


@dataclass(frozen=True)
class Spawned:
    """A Pokémon in the overworld. A wanderer has a `level`, and a `slot_roll` below 100 for its species."""

    pokemon: Pokemon
    constant: int
    sparkle: Sparkle | None
    height: int
    weight: int
    mark: str | None
    level: int | None = None
    slot_roll: int | None = None
    brilliant: bool = False


class _Opening(NamedTuple):
    slot_roll: int | None
    level: int | None
    brilliant: bool
    shiny: bool


def state_from_animations(seen: Sequence[int]) -> Words:
    """The generator's two words after the last animation, where 0 is a physical attack and 1 a special one.

    Any 128 have an answer, so only those after them check it. Raises `InputError` if one of them disagrees.
    """
    if not ANIMATIONS <= len(seen) <= MAX_ANIMATIONS:
        raise InputError(f"Give {ANIMATIONS} to {MAX_ANIMATIONS:,} animations, not {len(seen):,}.")
    for animation in seen:
        check_range("An animation", animation, 0, 1)
    if not any(seen[:ANIMATIONS]):
        raise InputError(f"The game never shows {ANIMATIONS} physical attacks in a row.")
    rng = Xoroshiro(solve_xoroshiro(seen))
    for place, animation in enumerate(seen, 1):
        if rng.draw() & 1 != animation:
            raise InputError(
                f"Animation {place} does not fit the first {ANIMATIONS}. One was mistaken or missed, "
                "or something else in the game moved."
            )
    return rng.state >> 64, rng.state & MASK64


def animations_after(words: Words, count: int) -> list[int]:
    """The next attack animations, as `state_from_animations` takes them."""
    return [output & 1 for output in _generator(words, 0).draws(count)]


def spawn_at(spawn: Spawn, words: Words, advance: int = 0) -> Spawned:
    """The Pokémon that appears `advance` outputs after this state."""
    rng = _generator(words, advance)
    return _finish(spawn, rng, advance, _opening(spawn, rng))


def search_spawns(
    spawn: Spawn,
    words: Words,
    wanted: Wanted = ANYTHING,
    *,
    mark: str | None = None,
    slot_rolls: tuple[int, int] = (0, 99),
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[Spawned]]:
    """The wanted spawns from `start` up to but not including `stop`. `mark` is one of `MARKS`, or "any"."""
    check_range("The end of the search", stop, 1, MAX_POSITION)
    traits.check_choice("mark", mark or "any", (*MARKS, "any"))
    if mark in MARKS and not _applies(spawn, mark):
        raise InputError(f"That mark needs {'weather' if mark == 'weather' else 'a rod'}.")
    wanted.check_shiny_lock(spawn.shiny_locked)
    threshold = 127 if spawn.gender_threshold is None else spawn.gender_threshold
    wanted.check_possible(knows_shiny=True, threshold=threshold, slots=traits.slots_with(spawn.ability))
    stream = _generator(words, check_range("The first advance", start, 0, stop - 1))

    def visit(span: range) -> Iterator[tuple[int, Spawned]]:
        for advance in span:
            rng = Xoroshiro(stream.state)
            stream.draw()
            opening = _opening(spawn, rng)
            in_slots = opening.slot_roll is None or slot_rolls[0] <= opening.slot_roll <= slot_rolls[1]
            if wanted.shiny in (None, opening.shiny) and in_slots:
                found = _finish(spawn, rng, advance, opening)
                if wanted.accepts(found.pokemon) and mark in (None, found.mark, found.mark and "any"):
                    yield advance, found

    return paged(visit, start, stop, batch=128, limit=limit)


def _generator(words: Words, advance: int) -> Xoroshiro:
    first, second = (check_range("A word of the state", word, 0, MASK64) for word in words)
    rng = Xoroshiro(first << 64 | second)
    rng.jump(check_range("The advance", advance, 0, MAX_POSITION - 1))
    return rng


def _opening(spawn: Spawn, rng: Xoroshiro) -> _Opening:
    """The draws up to shininess: the slot roll, the level, and whether it is Brilliant and shiny."""
    roll = level = None
    brilliant, tries = False, _CHARM_TRIES if spawn.shiny_charm else 1
    if spawn.levels and not spawn.fishing:
        rng.below(361)  # Where it stands, with the output after it.
        rng.draw()
    rng.below(100)  # The lead's ability.
    if spawn.levels:
        rng.below(100)  # The Pokédex's recommendation, of which none is assumed.
        roll, level = rng.below(100), spawn.levels[0] + rng.below(spawn.levels[1] - spawn.levels[0] + 1)
        _mark(spawn, rng)  # This one is thrown away.
        chance, extra = next((row[1:] for row in _BRILLIANCE if spawn.battled >= row[0]), (0, 0))
        if brilliant := rng.below(1000) < chance:
            level, tries = spawn.levels[1], tries + extra
    rolls = range(0 if spawn.shiny_locked else tries)
    shiny = any(sparkle_of(spawn.trainer.shiny_value(rng.draw() & MASK32)) for _ in rolls)
    return _Opening(roll, level, brilliant, shiny)


def _finish(spawn: Spawn, rng: Xoroshiro, advance: int, opening: _Opening) -> Spawned:
    roll, level, brilliant, shiny = opening
    gender: Gender = spawn.gender or ("male" if rng.below(2) else "female")
    if not spawn.gender and spawn.gender_threshold in FIXED_GENDERS:
        gender = FIXED_GENDERS[spawn.gender_threshold]  # The draw is spent all the same.
    nature = NATURES[rng.below(len(NATURES))]
    ability = 1 - rng.below(2) if spawn.ability is None else spawn.ability
    flawless = spawn.flawless
    if spawn.levels and spawn.two_items:
        rng.below(100)
    if brilliant:
        flawless = 2 + rng.below(2)
        if spawn.egg_moves > 1:
            rng.below(spawn.egg_moves)
    own = Xoroshiro.sword_shield(rng.draw() & MASK32)
    constant, pid = own.below(MASK32), own.below(MASK32)
    if bool(sparkle_of(spawn.trainer.shiny_value(pid))) != shiny:
        pid = spawn.trainer.shiny_value(pid & 0xFFFF) << 16 | pid & 0xFFFF if shiny else pid ^ UNSHINE
    ivs, (height, weight) = draws.draw_ivs(own.below, flawless), draws.draw_size(own.below)
    pokemon = Pokemon(advance, pid, ivs, spawn.synchronize or nature, ability, gender, shiny)
    sparkle = sparkle_of(spawn.trainer.shiny_value(pid))
    return Spawned(pokemon, constant, sparkle, height, weight, _mark(spawn, rng), level, roll, brilliant)


def _applies(spawn: Spawn, mark: str) -> bool:
    return {"weather": spawn.weather, "fishing": spawn.fishing}.get(mark, True)


def _mark(spawn: Spawn, rng: Xoroshiro) -> str | None:
    for _ in range(_CHARM_TRIES if spawn.mark_charm else 1):
        won = [mark for mark, odds in MARKS.items() if rng.below(odds) == 0 and _applies(spawn, mark)]
        if won:
            if won[0] == "personality":
                rng.below(_PERSONALITIES)
            return won[0]
    return None


def read_animations(text: str) -> list[int]:
    """0 or P for each physical attack, and 1 or S for each special one; or those bits after 0x."""
    marks = squeeze(text).replace(",", "")
    if re.fullmatch(r"0x[0-9a-f]+", marks):
        marks = "".join(f"{int(digit, 16):04b}" for digit in marks[2:])
    if wrong := re.search("[^01ps]", marks):
        raise InputError(f"An animation is 0 (physical) or 1 (special), not {quote(wrong[0])}.")
    return [int(mark in "1s") for mark in marks]

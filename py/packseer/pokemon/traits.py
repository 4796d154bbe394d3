"""What a Pokémon is born with, and what a player wants of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Literal, NamedTuple

from packseer.errors import InputError, check_range, quote

STATS = ("HP", "Atk", "Def", "SpA", "SpD", "Spe")
NATURES = (
    *("Hardy", "Lonely", "Brave", "Adamant", "Naughty", "Bold", "Docile", "Relaxed", "Impish", "Lax"),
    *("Timid", "Hasty", "Serious", "Jolly", "Naive", "Modest", "Mild", "Quiet", "Bashful", "Rash"),
    *("Calm", "Gentle", "Sassy", "Careful", "Quirky"),
)
POWER_TYPES = (
    *("Fighting", "Flying", "Poison", "Ground", "Rock", "Bug", "Ghost", "Steel"),
    *("Fire", "Water", "Grass", "Electric", "Psychic", "Ice", "Dragon", "Dark"),
)
# The games keep Speed before the special stats. These are indexes into STATS.
GAME_ORDER = (0, 1, 2, 5, 3, 4)
MAX_IV = 31
MAX_ID = 0xFFFF
MIN_POWER, MAX_POWER = 30, 70
SHINY_BELOW = 8
UNSHINE = 0x10000000  # Flipping this bit of a PID takes its shine away.
SHININESS = ("random", "never", "always")
ALL_SPREADS = (MAX_IV + 1) ** len(STATS)

# A species' gender threshold, by its ratio of males to females.
THRESHOLDS = {"male": 0, "7:1": 31, "3:1": 63, "1:1": 127, "1:3": 191, "female": 254, "genderless": 255}

Gender = Literal["male", "female", "genderless"]
FIXED_GENDERS: dict[int, Gender] = {0: "male", 254: "female", 255: "genderless"}
Ivs = tuple[int, ...]
IvRanges = tuple[tuple[int, int], ...]
ANY_IVS: IvRanges = ((0, MAX_IV),) * len(STATS)


class HiddenPower(NamedTuple):
    type: str
    power: int


def hidden_power(ivs: Sequence[int]) -> HiddenPower:
    """The move's type and power in Gen III to V, from IVs in the order HP, Atk, Def, SpA, SpD, Spe."""
    kind, power = (sum((ivs[stat] >> bit & 1) << n for n, stat in enumerate(GAME_ORDER)) for bit in (0, 1))
    return HiddenPower(POWER_TYPES[15 * kind // 63], MIN_POWER + (MAX_POWER - MIN_POWER) * power // 63)


def fold(word: int) -> int:
    """The XOR of a 32-bit number's halves."""
    return word >> 16 ^ word & 0xFFFF


@dataclass(frozen=True)
class Trainer:
    """A save file's trainer ID and secret ID, each from 0 to 65535."""

    tid: int
    sid: int

    def __post_init__(self) -> None:
        check_range("The trainer ID", self.tid, 0, MAX_ID)
        check_range("The secret ID", self.sid, 0, MAX_ID)

    @classmethod
    def of_word(cls, word: int) -> "Trainer":
        return cls(word & MAX_ID, word >> 16)

    def shiny_value(self, pid: int) -> int:
        return self.tid ^ self.sid ^ fold(pid)

    def finds_shiny(self, pid: int) -> bool:
        """By the rule of Gen III to V."""
        return self.shiny_value(pid) < SHINY_BELOW


@dataclass(frozen=True)
class Pokemon:
    """One Pokémon at one advance. None stands for what cannot be told.

    `gender` needs the species' threshold and `shiny` the trainer's IDs; an egg has no `ivs` yet.
    `ability` is the slot: 0 first, 1 second, 2 hidden.
    """

    advance: int
    pid: int | None
    ivs: Ivs | None
    nature: str
    ability: int
    gender: Gender | None
    shiny: bool | None


def from_pid(
    advance: int, pid: int, ivs: Ivs | None, ability: int, trainer: Trainer | None, threshold: int | None
) -> Pokemon:
    """A Gen III or IV Pokémon, whose PID decides its nature, gender and shininess."""
    gender = None if threshold is None else gender_of(threshold, pid & 0xFF)
    shiny = None if trainer is None else trainer.finds_shiny(pid)
    return Pokemon(advance, pid, ivs, NATURES[pid % len(NATURES)], ability, gender, shiny)


def gender_of(threshold: int, roll: int) -> Gender:
    return FIXED_GENDERS.get(threshold) or ("female" if roll < threshold else "male")


def check_choice(what: str, choice: str, known: Collection[str]) -> str:
    """Return `choice` if it is one of `known`."""
    if choice not in known:
        raise InputError(f"There is no {what} {quote(choice)}. Choose from {', '.join(known)}.")
    return choice


@dataclass(frozen=True)
class Lead:
    """The first of the party: its nature if it has Synchronize, or its gender if it has Cute Charm."""

    synchronize: str | None = None
    cute_charm: Gender | None = None

    def __post_init__(self) -> None:
        check_choice("nature", self.synchronize or NATURES[0], NATURES)
        check_choice("gender for Cute Charm", self.cute_charm or "male", ("male", "female"))
        if self.synchronize and self.cute_charm:
            raise InputError("A lead has Synchronize or Cute Charm, not both.")

    def charms(self, threshold: int) -> Gender | None:
        """The gender that Cute Charm can force on a species, if it has both."""
        if self.cute_charm is None or threshold in FIXED_GENDERS:
            return None
        return "male" if self.cute_charm == "female" else "female"


NO_LEAD = Lead()


def check_threshold(threshold: int | None) -> None:
    if threshold is not None:
        check_range("The gender threshold", threshold, 0, 0xFF)


def check_slot(ability: int | None) -> None:
    check_range("The ability slot", ability or 0, 0, 2)


def slots_with(fixed: int | None) -> int:
    """How many ability slots are possible. The hidden one comes only where the game fixes it."""
    return 3 if fixed == 2 else 2


def check_ivs(ivs: IvRanges) -> None:
    if len(ivs) != len(STATS):
        raise InputError(f"Give six IVs, in the order {'/'.join(STATS)}, not {len(ivs)}.")
    for stat, (low, high) in zip(STATS, ivs, strict=True):
        check_range(f"The {stat} IV", low, 0, MAX_IV)
        check_range(f"The top of the {stat} IV's range", high, low, MAX_IV)


@dataclass(frozen=True)
class Wanted:
    """A filter. `ivs` holds a (lowest, highest) pair for each stat; what is left out may be anything."""

    ivs: IvRanges = ANY_IVS
    natures: frozenset[str] = frozenset()
    ability: int | None = None
    gender: Gender | None = None
    shiny: bool | None = None
    power_type: str | None = None
    min_power: int = MIN_POWER

    def __post_init__(self) -> None:
        check_ivs(self.ivs)
        check_range("Hidden Power's power", self.min_power, MIN_POWER, MAX_POWER)
        check_slot(self.ability)
        for what, chosen, known in (
            ("nature", self.natures, NATURES),
            ("Hidden Power type", {self.power_type}, POWER_TYPES),
            ("gender", {self.gender}, FIXED_GENDERS.values()),
        ):
            if unknown := {*chosen} - {*known, None}:
                raise InputError(f"There is no {what} called {quote(unknown.pop())}.")

    @property
    def spreads(self) -> int:
        """How many sets of IVs lie in the ranges."""
        return prod(high - low + 1 for low, high in self.ivs)

    def only_ivs(self) -> "Wanted":
        """The wishes that IVs decide, Hidden Power among them."""
        return Wanted(self.ivs, power_type=self.power_type, min_power=self.min_power)

    def without_ivs(self) -> "Wanted":
        return replace(self, ivs=ANY_IVS, power_type=None, min_power=MIN_POWER)

    def accepts(self, pokemon: Pokemon) -> bool:
        return (
            self.shiny in (None, pokemon.shiny)
            and (not self.natures or pokemon.nature in self.natures)
            and self.ability in (None, pokemon.ability)
            and self.gender in (None, pokemon.gender)
            and (pokemon.ivs is None or self.accepts_ivs(pokemon.ivs))
        )

    def accepts_ivs(self, ivs: Ivs) -> bool:
        for iv, (low, high) in zip(ivs, self.ivs, strict=True):
            if not low <= iv <= high:
                return False
        if self.power_type is None and self.min_power == MIN_POWER:
            return True
        move = hidden_power(ivs)
        return self.power_type in (None, move.type) and move.power >= self.min_power

    def check_shiny_lock(self, locked: bool) -> None:
        if self.shiny and locked:
            raise InputError("A shiny-locked Pokémon is never shiny.")

    def check_possible(self, *, knows_shiny: bool, threshold: int | None, slots: int = 2) -> None:
        """Raise `InputError` rather than search for what cannot be told or cannot happen."""
        self.check_possible_among([threshold], knows_shiny=knows_shiny, slots=slots)

    def check_possible_among(
        self, thresholds: Collection[int | None], *, knows_shiny: bool, slots: int = 2
    ) -> None:
        """As `check_possible`, where a species with any of these thresholds will do."""
        if self.shiny is not None and not knows_shiny:
            raise InputError("Shininess depends on your trainer ID and secret ID. Give both.")
        if self.ability is not None and self.ability >= slots:
            raise InputError("This Pokémon cannot have that ability.")
        if self.gender is not None:
            genders = {gender_of(one, roll) for one in thresholds if one is not None for roll in (0, 0xFF)}
            if not genders:
                raise InputError("Gender depends on the species. Give its name, or its gender ratio.")
            if self.gender not in genders:
                raise InputError(f"A species with that gender ratio is never {self.gender}.")


ANYTHING = Wanted()

"""The generators by name, and which game uses which."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from packseer.errors import InputError, check_range, quote
from packseer.rng import lcg, mersenne, xorshift
from packseer.rng.generator import Generator
from packseer.rng.lcg import Lcg, LcgSpec
from packseer.rng.mersenne import Mersenne
from packseer.rng.notation import describe, is_hex, read_count, read_value, squeeze, to_hex
from packseer.rng.xorshift import Xoroshiro, Xorshift

MAX_STEPS = 1 << 128
SWITCH = "switch-csprng"
WHY_UNPREDICTABLE = (
    "The Switch's cryptographic generator cannot be predicted by any tool: the console seeds it with "
    "secret randomness, and it is built so that its outputs give away nothing about its state."
)


@dataclass(frozen=True)
class Kind:
    """A generator with its way of seeding. `spec` is set if it is an LCG."""

    name: str
    seed_bits: int
    state_bits: int
    output_bits: int
    _seeded: Callable[[int], Generator]
    _restored: Callable[[int], Generator]
    spec: LcgSpec | None = None

    def start(self, seed: int) -> Generator:
        """A generator as the game seeds it. Raises `InputError` if the seed is out of range."""
        return self._seeded(check_range("The seed", seed, 0, (1 << self.seed_bits) - 1))

    def restore(self, state: int) -> Generator:
        """A generator that goes on from the `state` of another."""
        if not 0 <= state < 1 << self.state_bits:
            raise InputError(f"A state of {self.name} must fit in {self.state_bits:,} bits.")
        return self._restored(state)

    def distance(self, start: int, end: int) -> int | None:
        """The fewest steps between two states of an LCG, or None if `start` never leads to `end`."""
        if self.spec is None:
            raise InputError(f"Distance is only known for the LCGs, and {self.name} is not one.")
        return self.spec.distance(self.restore(start).state, self.restore(end).state)


def _lcg(name: str, spec: LcgSpec) -> Kind:
    return Kind(name, spec.bits, spec.bits, spec.output_bits, partial(Lcg, spec), partial(Lcg, spec), spec)


KINDS: Mapping[str, Kind] = MappingProxyType(
    {
        kind.name: kind
        for kind in (
            _lcg("troubadour", lcg.TROUBADOUR),
            _lcg("gamecube", lcg.GAMECUBE),
            _lcg("lcrng", lcg.LCRNG),
            _lcg("arng", lcg.ARNG),
            _lcg("stadium", lcg.STADIUM),
            _lcg("stadium2", lcg.STADIUM2),
            _lcg("machine-v2", lcg.MACHINE_V2),
            _lcg("lcrng64", lcg.LCRNG64),
            Kind("mt", 32, mersenne.STATE_BITS, 32, Mersenne.seeded, Mersenne),
            Kind("xoroshiro", 64, xorshift.STATE_BITS, 64, Xoroshiro.sword_shield, Xoroshiro),
            Kind("xoroshiro-bdsp", 64, xorshift.STATE_BITS, 64, Xoroshiro.bdsp, Xoroshiro),
            Kind("xorshift", xorshift.STATE_BITS, xorshift.STATE_BITS, 32, Xorshift, Xorshift),
        )
    }
)


class Use(NamedTuple):
    generator: str
    games: str
    purpose: str


_STEP_ONLY = "Only the step is known, and it is unverified; the whole state is shown"
USES = (
    Use("troubadour", "Nightmare Troubadour", "The card shop's packs"),
    Use("gamecube", "Colosseum, XD", "PIDs, IVs and abilities; the same step as the card shop"),
    Use("lcrng", "Gen III on GBA, Gen IV", "PIDs and IVs; Elm's calls and roamers' routes"),
    Use("arng", "Gen IV", "Rerolling a PID: Masuda eggs and the Manaphy egg"),
    Use("stadium", "Stadium", _STEP_ONLY),
    Use("stadium2", "Stadium 2", _STEP_ONLY),
    Use("machine-v2", "Pokémon Machine v2", _STEP_ONLY),
    Use("lcrng64", "Gen V, Gen VI", "Gen V's boot seed, PIDs and natures"),
    Use("mt", "Gen IV, Gen V", "Gen IV's trainer IDs, egg PIDs and coin flips; Gen V's IVs"),
    Use("xoroshiro", "Sword, Shield", "Raids and the overworld"),
    Use("xoroshiro-bdsp", "Brilliant Diamond, Shining Pearl", "The same step, with both words seeded"),
    Use("xorshift", "Brilliant Diamond, Shining Pearl", "The main generator, with trainer IDs"),
    Use(
        SWITCH,
        "Switch games",
        f"Initial seeds; trainer IDs in Let's Go, Sword, Shield and Legends: Arceus. {WHY_UNPREDICTABLE}",
    ),
)


def named(name: str) -> Kind:
    """The generator called `name` in `KINDS`. Raises `InputError` for any other name."""
    key = name.strip().lower()
    if key == SWITCH:
        raise InputError(WHY_UNPREDICTABLE)
    if key not in KINDS:
        raise InputError(f"No generator is called {quote(name)}. Choose from {', '.join(KINDS)}.")
    return KINDS[key]


def custom_lcg(
    multiplier: int, increment: int, bits: int = 32, shift: int = 0, output_bits: int | None = None
) -> Kind:
    """An LCG with your own constants, which outputs every bit from `shift` up unless told otherwise."""
    width = bits - shift if output_bits is None else output_bits
    return _lcg("lcg", LcgSpec(multiplier, increment, bits, shift, width))


def read_custom(
    multiplier: str, increment: str, bits: str = "", shift: str = "", output_bits: str = "", *, decimal: bool
) -> tuple[Kind, str]:
    """The LCG with these typed constants, and a sentence on how they were read."""
    width = read_count("The state's width in bits", bits.strip() or "32", 1, lcg.MAX_BITS)
    lowest = read_count("The output's lowest bit", shift.strip() or "0", 0, width - 1)
    shown = read_count("The output's width in bits", output_bits.strip() or str(width - lowest), 1, width)
    times = read_value("The multiplier", multiplier, width, decimal)
    plus = read_value("The increment", increment, width, decimal)
    return custom_lcg(times, plus, width, lowest, shown), (
        f"The step was read as state × {to_hex(times, width)} + {to_hex(plus, width)} in {width} bits; "
        f"the output is bits {lowest} to {lowest + shown - 1}."
    )


def read_start(kind: Kind, text: str, decimal: bool = False) -> tuple[Generator, str]:
    """The generator that a pasted seed starts, and a sentence on how the seed was read.

    A state wider than a seed is written with all its digits, as it is printed.
    A 128-bit state may also be written as two or four words.
    """
    as_hex = is_hex(text, decimal)
    if kind.state_bits == xorshift.STATE_BITS and (words := _words(kind, text)):
        bits, state = kind.state_bits // len(words), 0
        values = [read_value("A word of the state", word, bits, not as_hex) for word in words]
        for value in values:
            state = state << bits | value
        base, shown = "hexadecimal" if as_hex else "decimal", ", ".join(to_hex(v, bits) for v in values)
        return kind.restore(state), f"The state was read as {len(words)} {base} words: {shown}."
    digits = len(squeeze(text).removeprefix("0x"))
    if as_hex and kind.state_bits > kind.seed_bits and digits == kind.state_bits // 4:
        state = read_value("The state", text, kind.state_bits)
        return kind.restore(state), f"It was read as a whole state of {digits:,} hexadecimal digits."
    seed = read_value("The seed", text, kind.seed_bits, decimal)
    return kind.start(seed), describe("The seed", seed, kind.seed_bits, as_hex)


def _words(kind: Kind, text: str) -> list[str]:
    # Where a seed is narrower than the state, spaces only group the seed's digits.
    between = r"[\s,]+" if kind.seed_bits == kind.state_bits else r",|\s(?=0[xX])"
    words = [word for word in re.split(between, text) if word.strip()]
    return words if len(words) in (2, 4) and squeeze(words[0]) != "0x" else []

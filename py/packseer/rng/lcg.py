"""Linear congruential generators."""

from dataclasses import dataclass
from functools import lru_cache

from packseer.errors import InputError, check_range
from packseer.rng import lanes
from packseer.rng.generator import Generator

MAX_BITS = 64
_LANE_BITS = 32
_BLOCK = 1024


@dataclass(frozen=True)
class LcgSpec:
    """state ← multiplier · state + increment, read as `output_bits` bits from bit `shift` up.

    Raises `InputError` if a constant or the output does not fit in `bits` (at most 64).
    """

    multiplier: int
    increment: int
    bits: int
    shift: int
    output_bits: int

    def __post_init__(self) -> None:
        check_range("The state's width in bits", self.bits, 1, MAX_BITS)
        check_range("The multiplier", self.multiplier, 0, self.mask)
        check_range("The increment", self.increment, 0, self.mask)
        check_range("The output's lowest bit", self.shift, 0, self.bits - 1)
        check_range("The output's width in bits", self.output_bits, 1, self.bits - self.shift)

    @property
    def mask(self) -> int:
        return (1 << self.bits) - 1

    def stride(self, steps: int) -> tuple[int, int]:
        """The multiplier and increment that take `steps` steps at once, found in logarithmic time."""
        return _stride(self.multiplier, self.increment, self.mask, steps)

    def after(self, state: int, steps: int) -> int:
        """The state `steps` steps on. Going back raises `InputError` if the multiplier is even."""
        multiplier, increment = self.stride(steps)
        return (multiplier * state + increment) & self.mask

    def distance(self, start: int, end: int) -> int | None:
        """The fewest steps from `start` to `end`, or None if `end` is on another cycle.

        Raises `InputError` if the multiplier is even.
        """
        _check_reversible(self.multiplier)
        steps = 0
        for power in range(self.bits):
            # A stride of 2^power leaves some low bits alone and flips the next, which settles that bit.
            moved = self.after(start, 1 << power)
            change = moved ^ start
            if (start ^ end) & change & -change:
                start, steps = moved, steps | 1 << power
        return steps if start == end else None


TROUBADOUR = LcgSpec(0x343FD, 0x269EC3, bits=32, shift=16, output_bits=15)
GAMECUBE = LcgSpec(0x343FD, 0x269EC3, bits=32, shift=16, output_bits=16)
LCRNG = LcgSpec(0x41C64E6D, 0x6073, bits=32, shift=16, output_bits=16)
ARNG = LcgSpec(0x6C078965, 0x1, bits=32, shift=0, output_bits=32)
LCRNG64 = LcgSpec(0x5D588B656C078965, 0x269EC3, bits=64, shift=32, output_bits=32)
# Which bits these three games read is not established, so their output is the whole state.
STADIUM = LcgSpec(0x41C64E6D, 0x303B, bits=32, shift=0, output_bits=32)
STADIUM2 = LcgSpec(0x19660D, 0x3C6EF35F, bits=32, shift=0, output_bits=32)
MACHINE_V2 = LcgSpec(0x41C64E6D, 0x3039, bits=32, shift=0, output_bits=32)


class Lcg(Generator):
    """One running generator. The state is not checked: `Kind.start` does that."""

    def __init__(self, spec: LcgSpec, state: int) -> None:
        self.spec = spec
        self.state = state
        self._mask, self._output_mask = spec.mask, (1 << spec.output_bits) - 1

    def draw(self) -> int:
        """Step once and return the output."""
        spec = self.spec
        self.state = state = (spec.multiplier * self.state + spec.increment) & self._mask
        return state >> spec.shift & self._output_mask

    def jump(self, steps: int) -> None:
        self.state = self.spec.after(self.state, steps)

    def draws(self, count: int) -> list[int]:
        spec, outputs = self.spec, list[int]()
        while count - len(outputs) >= _BLOCK and spec.bits <= _LANE_BITS:
            multipliers, increments, output_mask = _block(spec)
            states = multipliers * self.state + increments
            outputs += lanes.unpack(states >> spec.shift & output_mask, _BLOCK)
            self.jump(_BLOCK)
        return outputs + super().draws(count - len(outputs))


@lru_cache(maxsize=8)
def _block(spec: LcgSpec) -> tuple[int, int, int]:
    """The strides of 1, 2, 3… steps in lanes, and the mask of an output in every lane."""
    multipliers, increments = [spec.multiplier], [spec.increment]
    while len(multipliers) < _BLOCK:
        multipliers.append(spec.multiplier * multipliers[-1] & spec.mask)
        increments.append(spec.after(increments[-1], 1))
    return lanes.pack(multipliers), lanes.pack(increments), lanes.repeat((1 << spec.output_bits) - 1, _BLOCK)


@lru_cache(maxsize=256)
def _stride(multiplier: int, increment: int, mask: int, steps: int) -> tuple[int, int]:
    if steps < 0:
        _check_reversible(multiplier)
        multiplier = pow(multiplier, -1, mask + 1)
        increment, steps = -multiplier * increment & mask, -steps
    times, plus = 1, 0
    while steps:
        if steps & 1:
            times, plus = times * multiplier & mask, (plus * multiplier + increment) & mask
        multiplier, increment = multiplier * multiplier & mask, increment * (multiplier + 1) & mask
        steps >>= 1
    return times, plus


def _check_reversible(multiplier: int) -> None:
    if multiplier % 2 == 0:
        raise InputError("An even multiplier loses a bit at every step, so this LCG can only go forwards.")

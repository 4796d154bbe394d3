"""Linear congruential generators."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LcgSpec:
    """state ← multiplier · state + increment, read as `output_bits` bits from bit `shift` up."""

    multiplier: int
    increment: int
    bits: int
    shift: int
    output_bits: int


TROUBADOUR = LcgSpec(0x343FD, 0x269EC3, bits=32, shift=16, output_bits=15)


class Lcg:
    """One running generator."""

    def __init__(self, spec: LcgSpec, state: int) -> None:
        self.spec = spec
        self.state = state

    def draw(self) -> int:
        """Step once and return the output."""
        spec = self.spec
        self.state = (spec.multiplier * self.state + spec.increment) & ((1 << spec.bits) - 1)
        return (self.state >> spec.shift) & ((1 << spec.output_bits) - 1)

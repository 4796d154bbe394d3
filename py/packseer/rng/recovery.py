"""From outputs back to the state, and to the generator."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from packseer.errors import InputError, check_range
from packseer.rng import mersenne, xorshift
from packseer.rng.generator import MASK64, Generator
from packseer.rng.kinds import KINDS, Kind
from packseer.rng.lattice import states_showing
from packseer.rng.lcg import TROUBADOUR, Lcg, LcgSpec
from packseer.rng.mersenne import Mersenne, untemper
from packseer.rng.xorshift import SWORD_SHIELD_WORD, Xoroshiro, Xorshift

CONFIRMING_BITS = 24
MAX_FITS = 100
NEEDS = (
    "The outputs must be consecutive. An LCG needs 2, xorshift 4 and mt 624; "
    "xoroshiro needs 128, or the first 2 from a Sword or Shield seed."
)

_XORSHIFT_WORDS = 4
_NEXT_OUTPUTS = 5


@dataclass(frozen=True)
class Fit:
    """A state from which the generator draws exactly the outputs seen, and then `following`.

    `top_bits` is set if what was seen is the top of an LCG's state instead of its usual output.
    `seed` is set if seeding gives this very state. `confirmed` means that the outputs hold at
    least 24 bits more than it took to find the state, so that the fit is hardly chance.
    """

    kind: Kind
    state: int
    seed: int | None
    following: tuple[int, ...]
    confirmed: bool
    top_bits: int | None = None

    @property
    def output_bits(self) -> int:
        return self.top_bits or self.kind.output_bits

    @property
    def title(self) -> str:
        """The generator's name, and how it was read if that is not the usual way."""
        if self.top_bits is None:
            return self.kind.name
        whole = self.top_bits == self.kind.state_bits
        return f"{self.kind.name}, {'whole states' if whole else f'top {self.top_bits} bits'}"


def recover(kind: Kind, outputs: Sequence[int], top_bits: int | None = None) -> list[Fit]:
    """Every state just before these consecutive outputs. Empty if the generator cannot draw them.

    Raises `InputError` if an output is too wide, or there are too few to narrow the state down.
    """
    spec = _reading(kind, top_bits)
    width = spec.output_bits if spec else kind.output_bits
    needed = {"mt": mersenne.WORDS, "xorshift": _XORSHIFT_WORDS, "xoroshiro-bdsp": xorshift.STATE_BITS}
    if len(outputs) < (least := needed.get(kind.name, 2)):
        raise InputError(f"Recovering {kind.name} takes {least} consecutive outputs, not {len(outputs)}.")
    for place, output in enumerate(outputs, 1):
        check_range(f"Output {place} of {kind.name}", output, 0, (1 << width) - 1)

    fits = []
    for generator, unknown_bits in _candidates(kind, spec, outputs):
        state = generator.state
        if all(generator.draw() == output for output in outputs):
            confirmed = width * len(outputs) - unknown_bits >= CONFIRMING_BITS
            following = tuple(generator.draws(_NEXT_OUTPUTS))
            fits.append(Fit(kind, state, _seed(kind, state), following, confirmed, top_bits))
            if len(fits) > MAX_FITS:
                raise InputError(f"More than {MAX_FITS} states fit. Give more outputs.")
    return sorted(fits, key=lambda fit: fit.state)


def identify(outputs: Sequence[int]) -> list[Fit]:
    """The named generators that can draw these consecutive outputs: the confirmed ones, if any are.

    An LCG is tried by its usual output, its whole state and the top half of its state.
    """
    if len(outputs) < 2:
        raise InputError("Give at least two consecutive outputs.")
    readings: dict[LcgSpec | str, tuple[Kind, int | None]] = {
        kind.spec or kind.name: (kind, None) for kind in KINDS.values()
    }
    # The card shop's other readings are the GameCube's, which has the same step.
    for kind in KINDS.values():
        if kind.spec not in (None, TROUBADOUR):
            for top in (kind.state_bits, kind.state_bits // 2):
                readings.setdefault(_reading(kind, top) or kind.name, (kind, top))
    fits = []
    for kind, top_bits in readings.values():
        with suppress(InputError):  # Too few or too wide for this one.
            fits += recover(kind, outputs, top_bits)
    return [fit for fit in fits if fit.confirmed] or fits


def _reading(kind: Kind, top_bits: int | None) -> LcgSpec | None:
    if top_bits is None:
        return kind.spec
    if kind.spec is None:
        raise InputError(f"Only an LCG can be recovered from its top bits, and {kind.name} is not one.")
    check_range("The number of top bits", top_bits, 1, kind.state_bits)
    return replace(kind.spec, shift=kind.state_bits - top_bits, output_bits=top_bits)


def _candidates(kind: Kind, spec: LcgSpec | None, outputs: Sequence[int]) -> Iterator[tuple[Generator, int]]:
    """Generators to check against all the outputs, each with the number of bits that were solved for."""
    if spec:
        for state in states_showing(spec, outputs[0], outputs[1]):
            yield Lcg(spec, spec.after(state, -1)), spec.shift + spec.output_bits
    elif kind.name == "mt":
        twister = Mersenne.of_words([untemper(output) for output in outputs[: mersenne.WORDS]])
        twister.jump(-mersenne.WORDS)
        yield twister, mersenne.STATE_BITS - 31
    elif kind.name == "xorshift":
        if state := int.from_bytes(b"".join(word.to_bytes(4) for word in outputs[:_XORSHIFT_WORDS])):
            shifter = Xorshift(state)
            shifter.jump(-_XORSHIFT_WORDS)
            yield shifter, xorshift.STATE_BITS
    elif len(outputs) < xorshift.STATE_BITS:
        yield Xoroshiro.sword_shield((outputs[0] - SWORD_SHIELD_WORD) & MASK64), kind.seed_bits
    elif state := solve_xoroshiro(outputs):
        yield Xoroshiro(state), xorshift.STATE_BITS


def solve_xoroshiro(outputs: Sequence[int]) -> int:
    """The state before 128 outputs, of which only the lowest bits are read. It is 0 if they all are.

    The lowest bit of a sum is an XOR, so those bits are linear equations in the state.
    """
    bits = xorshift.STATE_BITS

    def lowest_bits(values: Sequence[int]) -> int:
        return sum((value & 1) << place for place, value in enumerate(values[:bits]))

    # A row is a pattern of lowest bits, above the state that draws it. Each pivot clears one top bit.
    pivots: dict[int, int] = {}

    def eliminate(row: int) -> int:
        while row.bit_length() in pivots:
            row ^= pivots[row.bit_length()]
        return row

    for bit in range(bits):
        row = eliminate(lowest_bits(Xoroshiro(1 << bit).draws(bits)) << bits | 1 << bit)
        pivots[row.bit_length()] = row
    return eliminate(lowest_bits(outputs) << bits)


def _seed(kind: Kind, state: int) -> int | None:
    if kind.name == "mt":
        return Mersenne(state).seed()
    seed = state >> kind.state_bits - kind.seed_bits
    return seed if kind.start(seed).state == state else None

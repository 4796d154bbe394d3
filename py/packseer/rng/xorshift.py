"""The two 128-bit generators made of shifts and XORs."""

from functools import cache
from typing import Self

from packseer.errors import InputError
from packseer.rng.generator import MASK32, MASK64, Generator

STATE_BITS = 128
PERIOD = (1 << STATE_BITS) - 1
SWORD_SHIELD_WORD = 0x82A2B175229D6A5B

_SPLITMIX_GAMMA = 0x9E3779B97F4A7C15
_SPLITMIX_FIRST, _SPLITMIX_SECOND = 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


class _Linear(Generator):
    """A step that is linear over bits, so that n steps are a polynomial in one step."""

    def __init__(self, state: int) -> None:
        if state == 0:
            raise InputError("This generator cannot start from all zeros: it would never leave them.")
        self.state = state

    def jump(self, steps: int) -> None:
        polynomial, total = _power_of_x(steps % PERIOD, _characteristic(type(self))), 0
        while polynomial:
            if polynomial & 1:
                total ^= self.state
            self.draw()
            polynomial >>= 1
        self.state = total


class Xoroshiro(_Linear):
    """xoroshiro128+. The state is its first word, then its second."""

    @classmethod
    def sword_shield(cls, seed: int) -> Self:
        return cls(seed << 64 | SWORD_SHIELD_WORD)

    @classmethod
    def bdsp(cls, seed: int) -> Self:
        return cls(_splitmix(seed + _SPLITMIX_GAMMA) << 64 | _splitmix(seed + 2 * _SPLITMIX_GAMMA))

    def draw(self) -> int:
        a, b = self.state >> 64, self.state & MASK64
        u = a ^ b
        self.state = (_rotate(a, 24) ^ u ^ u << 16 & MASK64) << 64 | _rotate(u, 37)
        return (a + b) & MASK64

    def back(self) -> None:
        u = _rotate(self.state & MASK64, 64 - 37)
        a = _rotate(self.state >> 64 ^ u ^ u << 16 & MASK64, 64 - 24)
        self.state = a << 64 | u ^ a

    def below(self, bound: int) -> int:
        """A number below `bound`, as Sword and Shield draw one."""
        mask = (1 << (bound - 1).bit_length()) - 1
        while (value := self.draw() & mask) >= bound:
            pass
        return value


class Xorshift(_Linear):
    """xorshift128. The state is the words x, y, z, w from the top, which is seed 0 and then seed 1."""

    def draw(self) -> int:
        x, w = self.state >> 96, self.state & MASK32
        t = x ^ x << 11 & MASK32
        output = t ^ t >> 8 ^ w ^ w >> 19
        self.state = self.state << 32 & PERIOD | output
        return output

    def back(self) -> None:
        w = self.state >> 32 & MASK32
        t = self.state & MASK32 ^ w ^ w >> 19
        t ^= t >> 8
        t ^= t >> 16
        t ^= t << 11
        t ^= t << 22
        self.state = (t & MASK32) << 96 | self.state >> 32


def _rotate(word: int, left: int) -> int:
    return word << left & MASK64 | word >> 64 - left


def _splitmix(z: int) -> int:
    z &= MASK64
    z = _SPLITMIX_FIRST * (z ^ z >> 30) & MASK64
    z = _SPLITMIX_SECOND * (z ^ z >> 27) & MASK64
    return z ^ z >> 31


# A polynomial over bits is an integer whose bit i is the coefficient of x^i.


@cache
def _characteristic(family: type[_Linear]) -> int:
    """The polynomial that the step satisfies, by Berlekamp-Massey on one bit of the state."""
    generator = family(1)
    current, previous, length, history = 1, 1, 0, 0
    for index in range(2 * STATE_BITS):
        history = history << 1 | generator.state & 1
        generator.draw()
        previous <<= 1
        if (current & history).bit_count() & 1:
            corrected = current ^ previous
            if 2 * length <= index:
                previous, length = current, index + 1 - length
            current = corrected
    return int(f"{current:0{length + 1}b}"[::-1], 2)


def _power_of_x(exponent: int, modulus: int) -> int:
    result = 1
    for bit in f"{exponent:b}":
        # Squaring puts a zero between the coefficients, as reading them in base 4 does.
        result = int(f"{result:b}", 4) << int(bit)
        while (excess := result.bit_length() - modulus.bit_length()) >= 0:
            result ^= modulus << excess
    return result

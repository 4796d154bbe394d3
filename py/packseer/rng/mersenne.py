"""The Mersenne Twister, MT19937."""

import struct
from collections.abc import Sequence
from functools import cache
from typing import Self

from packseer.errors import InputError
from packseer.rng import lanes
from packseer.rng.generator import MASK32, Generator

WORDS = 624
STATE_BITS = 32 * WORDS
MAX_JUMP = 10_000_000

_MIDDLE = 397
_RUN = WORDS - _MIDDLE  # This many new words depend on old words alone.
_SEEDING = 0x6C078965
_TWIST = 0x9908B0DF
_TOP, _REST = 0x80000000, 0x7FFFFFFF
_TEMPER_7, _TEMPER_15 = 0x9D2C5680, 0xEFC60000


class Mersenne(Generator):
    """The state is the last 624 words, the oldest lowest, less the 31 bits of it that no output reads."""

    def __init__(self, state: int) -> None:
        self.state = state & ~_REST

    @classmethod
    def seeded(cls, seed: int) -> Self:
        words = [seed]
        for index in range(1, WORDS):
            words.append((_SEEDING * (words[-1] ^ words[-1] >> 30) + index) & MASK32)
        return cls.of_words(words)

    @classmethod
    def of_words(cls, words: Sequence[int]) -> Self:
        return cls(int.from_bytes(struct.pack(f"<{WORDS}I", *words), "little"))

    def seed(self) -> int | None:
        """The seed, if this is a state straight after seeding."""
        mixed = ((self.state >> 32) - 1) * pow(_SEEDING, -1, 1 << 32) & MASK32
        seed = mixed ^ mixed >> 30
        return seed if self.seeded(seed).state == self.state else None

    def draw(self) -> int:
        return _temper(self._forward(1), 1)

    def draws(self, count: int) -> list[int]:
        outputs: list[int] = []
        while run := min(_RUN, max(0, count - len(outputs))):
            words = _temper(self._forward(run), _ones(run))
            outputs += struct.unpack(f"<{run}I", words.to_bytes(4 * run, "little"))
        return outputs

    def jump(self, steps: int) -> None:
        """Takes time in proportion to `steps`, so more than `MAX_JUMP` raises `InputError`."""
        if abs(steps) > MAX_JUMP:
            raise InputError(f"The Mersenne Twister jumps at most {MAX_JUMP:,} steps at a time.")
        move = self._forward if steps > 0 else self._backward
        for done in range(0, abs(steps), _RUN):
            move(min(_RUN, abs(steps) - done))

    def _forward(self, run: int) -> int:
        """Take up to `_RUN` steps at once and return the new words."""
        state = self.state
        words = _twist(state, state >> 32, state >> 32 * _MIDDLE, _ones(run))
        self.state = (state >> 32 * run | words << 32 * (WORDS - run)) & ~_REST
        return words

    def _backward(self, run: int) -> None:
        state, ones = self.state, _ones(run)
        twisted = (state >> 32 * (WORDS - run) ^ state >> 32 * (_MIDDLE - run)) & ones * MASK32
        odd = twisted >> 31 & ones
        joined = (twisted ^ odd * _TWIST) << 1 | odd
        # Each holds the top bit of one lost word and the rest of the word after it.
        lost = joined & ones * _TOP | (joined & ones * _REST) << 32
        self.state = (state << 32 * run | lost) & (1 << STATE_BITS) - 1


def early_outputs(seeds: Sequence[int], first: int, count: int) -> list[tuple[int, ...]]:
    """For each seed, `count` outputs from number `first` on. All must be among the first 227.

    These need only part of the seeding, which is done for all the seeds at once.
    """
    if first + count > _RUN:
        raise ValueError(f"only the first {_RUN} outputs are early")
    ones = lanes.repeat(1, len(seeds))
    two_bits, mask = ones * 3, ones * MASK32
    words, indexes = [lanes.pack(seeds)], 0
    for _ in range(_MIDDLE + first + count - 1):
        word, indexes = words[-1], indexes + ones
        words.append((_SEEDING * (word ^ word >> 30 & two_bits) + indexes) & mask)
    columns = (
        lanes.unpack(_temper(_twist(words[n], words[n + 1], words[n + _MIDDLE], ones), ones), len(seeds))
        for n in range(first, first + count)
    )
    return list(zip(*columns, strict=True))


def untemper(output: int) -> int:
    """The word behind an output."""
    word = output ^ output >> 18
    word ^= word << 15 & _TEMPER_15
    known = word
    for _ in range(32 // 7):
        word = known ^ word << 7 & _TEMPER_7
    return word ^ word >> 11 ^ word >> 22


# The next two work on any number of words side by side. `ones` has the lowest bit of each word set.


def _twist(oldest: int, second: int, middle: int, ones: int) -> int:
    joined = oldest & ones * _TOP | second & ones * _REST
    return middle & ones * MASK32 ^ joined >> 1 & ones * _REST ^ (joined & ones) * _TWIST


def _temper(word: int, ones: int) -> int:
    word ^= word >> 11 & ones * (MASK32 >> 11)
    word ^= word << 7 & ones * _TEMPER_7
    word ^= word << 15 & ones * _TEMPER_15
    return word ^ word >> 18 & ones * (MASK32 >> 18)


@cache
def _ones(words: int) -> int:
    return lanes.repeat(1, words, lane_bytes=4)

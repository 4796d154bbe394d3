"""All 65,536 seeds at once: each is a lane of one big integer, or one byte of a column."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count

from packseer.rng.lcg import TROUBADOUR
from packseer.shop.lookup import Lookup
from packseer.shop.simulator import SEEDS, VisitKind

KEPT_DRAWS = 12
_LANE = 7  # Bytes. A 31-bit state times the 18-bit multiplier must not reach the next lane.


def draw_columns(lookup: Lookup, visit: VisitKind, size: int) -> Iterator[bytes]:
    """Without end, for a visit's draw 0, 1, 2…: that draw below `size`, one byte a seed."""
    kept = _kept(lookup, visit, size)
    for draw in range(KEPT_DRAWS):
        if draw == len(kept.columns):
            kept.states = _step(kept.states)
            kept.columns.append(_below(kept.states, size))
        yield kept.columns[draw]
    states = kept.states
    for _ in count():
        states = _step(states)
        yield _below(states, size)


def seeds_in(column: bytes) -> list[int]:
    """The seeds whose byte is 1."""
    seeds = []
    seed = column.find(1)
    while seed >= 0:
        seeds.append(seed)
        seed = column.find(1, seed + 1)
    return seeds


@cache
def every_byte(value: int) -> int:
    """A column of one value, as an integer."""
    return int.from_bytes(bytes([value]) * SEEDS, "little")


class _Kept:
    def __init__(self, states: int) -> None:
        self.states = states
        self.columns: list[bytes] = []


@lru_cache(maxsize=6)  # Two kinds of visit, and the game's three list lengths.
def _kept(lookup: Lookup, visit: VisitKind, size: int) -> _Kept:
    starts = lookup.starts(visit)
    lanes = bytearray(_LANE * SEEDS)
    for byte in range(4):
        lanes[byte::_LANE] = starts[byte::4]
    return _Kept(int.from_bytes(lanes, "little"))


@cache
def _every_lane(value: int) -> int:
    return int.from_bytes(value.to_bytes(_LANE, "little") * SEEDS, "little")


def _step(states: int) -> int:
    return (states * TROUBADOUR.multiplier + _every_lane(TROUBADOUR.increment)) & _every_lane(0x7FFFFFFF)


def _below(states: int, size: int) -> bytes:
    low15 = _every_lane(0x7FFF)
    draws = states >> 16 & low15
    # Division by multiplication: exact for 15-bit draws and sizes below 256.
    quotients = draws * ((1 << 23) // size + 1) >> 23 & low15
    return (draws - quotients * size).to_bytes(_LANE * SEEDS, "little")[::_LANE]

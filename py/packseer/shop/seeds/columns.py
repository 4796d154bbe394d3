"""All 65,536 seeds at once: each is a lane of one big integer, or one byte of a column."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from packseer.rng.lcg import TROUBADOUR
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import SEEDS, VisitKind

KEPT_DRAWS = 12
REPEAT = 255
_HALF_BYTE = 128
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
    while True:
        states = _step(states)
        yield _below(states, size)


def fresh_columns(lookup: Lookup, visit: VisitKind, size: int) -> Iterator[bytes]:
    """The first `KEPT_DRAWS` columns, with REPEAT wherever a seed has drawn that position before."""
    kept = _kept(lookup, visit, size)
    low, high = every_byte(0x7F), every_byte(0x80)
    for draw, column in enumerate(islice(draw_columns(lookup, visit, size), KEPT_DRAWS)):
        if draw == len(kept.fresh):
            value, new = int.from_bytes(column, "little"), high
            for earlier in kept.values:
                differs = value ^ earlier
                new &= (differs & low) + low | differs  # The top bit of each byte that is not zero.
            kept.values.append(value)
            kept.fresh.append((value | ((new ^ high) >> 7) * REPEAT).to_bytes(SEEDS, "little"))
        yield kept.fresh[draw]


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
        self.values: list[int] = []
        self.fresh: list[bytes] = []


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
    """The draw of each lane below `size`, one byte a seed."""
    if size > _HALF_BYTE:
        return _divided(states, size)
    # The draw's two bytes are reduced apart, by tables. Their remainders add up within one byte.
    lanes, (low, high) = states.to_bytes(_LANE * SEEDS, "little"), _remainders(size)
    total = int.from_bytes(lanes[2::_LANE].translate(low)) + int.from_bytes(lanes[3::_LANE].translate(high))
    return total.to_bytes(SEEDS).translate(low)


@cache
def _remainders(size: int) -> tuple[bytes, bytes]:
    return bytes(n % size for n in range(256)), bytes(256 * (n & 0x7F) % size for n in range(256))


def _divided(states: int, size: int) -> bytes:
    low15 = _every_lane(0x7FFF)
    draws = states >> 16 & low15
    # Division by multiplication: exact for 15-bit draws and sizes below 256.
    quotients = draws * ((1 << 23) // size + 1) >> 23 & low15
    return (draws - quotients * size).to_bytes(_LANE * SEEDS, "little")[::_LANE]

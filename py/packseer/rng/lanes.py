"""Many 32-bit numbers side by side in one integer, so that one operation works on them all.

A lane is the part of that integer that holds one of the numbers. It is 64 bits wide, so that the product
of two such numbers never carries into its neighbour.
"""

import struct
from collections.abc import Sequence

_LANE_BYTES = 8


def pack(values: Sequence[int]) -> int:
    return int.from_bytes(struct.pack(f"<{len(values)}Q", *values), "little")


def unpack(lanes: int, count: int) -> tuple[int, ...]:
    return struct.unpack(f"<{count}Q", lanes.to_bytes(count * _LANE_BYTES, "little"))


def repeat(value: int, count: int, lane_bytes: int = _LANE_BYTES) -> int:
    """`value` in each of `count` lanes."""
    return int.from_bytes(value.to_bytes(lane_bytes, "little") * count, "little")

"""The seed lookup: every seed's boxes and its state after the shuffle. It holds no card names.

The format is described in docs/formats.md.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations

from packseer.errors import InputError
from packseer.rng.lcg import TROUBADOUR
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import BOOSTERS, Rarity
from packseer.shop.simulator import BOX, SEEDS, SLOTS, Box, VisitKind

VERSION = 1
FILE_NAME = f"seed-lookup-v{VERSION}.bin"
_MAGIC = b"PKSEER"
_HEADER = struct.Struct("<6sHI")
_STATES = 4 * SEEDS
_BODY = _STATES + 2 * BOOSTERS * SEEDS
_RARE_PACKS = SLOTS - BOX.count("C")
NONZERO = bytes([0] + [1] * 255)  # For `translate`: any byte but 0 becomes 1.


class Lookup:
    """A lookup file in memory. Raises InputError if it is damaged or of another version."""

    def __init__(self, data: bytes) -> None:
        if len(data) < _HEADER.size or not data.startswith(_MAGIC):
            raise InputError("This is not a seed lookup file.")
        _, version, checksum = _HEADER.unpack_from(data)
        if version != VERSION:
            raise InputError(f"The seed lookup is version {version}, and this Packseer reads {VERSION}.")
        self._body = memoryview(data)[_HEADER.size :]
        if len(self._body) != _BODY or zlib.crc32(self._body) != checksum:
            raise InputError("The seed lookup is damaged: its checksum is wrong.")

    def start(self, seed: int, visit: VisitKind) -> int:
        """The state from which a visit's first pack draws."""
        return seed if visit == "later" else int.from_bytes(self._body[4 * seed : 4 * seed + 4], "little")

    def starts(self, visit: VisitKind) -> bytes:
        """`start` for every seed, 4 little-endian bytes each."""
        return struct.pack(f"<{SEEDS}I", *range(SEEDS)) if visit == "later" else bytes(self._body[:_STATES])

    def box(self, seed: int, booster: int) -> Box:
        at = _STATES + 2 * booster * SEEDS + seed
        box: list[Rarity] = ["C"] * SLOTS
        for slot, rarity in zip(_places()[self._body[at]], _orders()[self._body[at + SEEDS]], strict=True):
            box[slot] = rarity
        return tuple(box)

    def box_columns(self, booster: int, seeds: Sequence[int] | None = None) -> "BoxColumns":
        """One booster's box for many seeds at once; all of them by default."""
        at = _STATES + 2 * booster * SEEDS
        places, orders = self._body[at : at + SEEDS], self._body[at + SEEDS : at + 2 * SEEDS]
        if seeds is None:
            return BoxColumns(bytes(places), bytes(orders))
        return BoxColumns(bytes(map(places.__getitem__, seeds)), bytes(map(orders.__getitem__, seeds)))


class BoxColumns:
    """A box is two bytes: which six slots hold rare packs, and in what order those come."""

    def __init__(self, places: bytes, orders: bytes) -> None:
        self._places, self._orders = places, orders

    def holds(self, slot: int, rarity: Rarity) -> bytes:
        """One byte a seed: 1 where the slot (from 1) holds this rarity, else 0."""
        rank = self._places.translate(_rank_bits(slot - 1))
        if rarity == "C":
            return rank.translate(b"\1" + bytes(255))
        ranks = self._orders.translate(_order_bits(rarity))
        return (int.from_bytes(rank) & int.from_bytes(ranks)).to_bytes(len(rank)).translate(NONZERO)


def build_lookup() -> Search[bytes]:
    """Shuffle every seed. The answer is the file, the same on every machine."""
    body = bytearray(_BODY)
    codes: dict[bytes, tuple[int, int]] = {}
    letters = {rarity: code for code, rarity in enumerate(dict.fromkeys(BOX), 1)}
    for place, slots in enumerate(_places()):
        for order, rarities in enumerate(_orders()):
            filled = dict(zip(slots, rarities, strict=True))
            codes[bytes(letters[filled.get(slot, "C")] for slot in range(SLOTS))] = (place, order)
    placing = [letters[rarity] for rarity in BOX]
    for seed in range(SEEDS):
        for booster, (box, state) in enumerate(_shuffle(seed, placing)):
            at = _STATES + 2 * booster * SEEDS + seed
            body[at], body[at + SEEDS] = codes[box]
            if booster == BOOSTERS - 1:
                body[4 * seed : 4 * seed + 4] = state.to_bytes(4, "little")
        if seed % 256 == 0:
            yield Progress(seed / SEEDS, b"")
    yield Progress(1.0, _HEADER.pack(_MAGIC, VERSION, zlib.crc32(body)) + body)


def _shuffle(state: int, placing: list[int]) -> Iterator[tuple[bytes, int]]:
    """The simulator's shuffle with the generator inlined: it runs 38 million draws."""
    multiplier, increment = TROUBADOUR.multiplier, TROUBADOUR.increment
    for _ in range(BOOSTERS):
        box = bytearray(SLOTS)
        for letter in placing:
            while True:
                state = (state * multiplier + increment) & 0xFFFFFFFF
                slot = (state >> 16 & 0x7FFF) % SLOTS
                if not box[slot]:
                    break
            box[slot] = letter
        yield bytes(box), state


@cache
def _places() -> list[tuple[int, ...]]:
    return list(combinations(range(SLOTS), _RARE_PACKS))


@cache
def _orders() -> list[tuple[Rarity, ...]]:
    return sorted(set(permutations(BOX[:_RARE_PACKS])))


@cache
def _rank_bits(slot: int) -> bytes:
    return bytes(1 << slots.index(slot) if slot in slots else 0 for slots in _places()).ljust(256, b"\0")


@cache
def _order_bits(rarity: Rarity) -> bytes:
    bits = (sum(1 << rank for rank, r in enumerate(order) if r == rarity) for order in _orders())
    return bytes(bits).ljust(256, b"\0")

"""Finding a Gen III or IV save inside a file, whatever a device has put before or after it.

A save keeps two copies of itself. Each signature in the file says where one could begin, and the checksums
say where one does.
"""

import re
import struct
from binascii import crc_hqx
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from packseer.errors import InputError
from packseer.pokemon.gen4.rules.records import number_at

_SECTOR, _SECTIONS, _SECTOR_DATA, _SECTOR_FOOTER = 0x1000, 14, 0xF80, 0xFF4
_SECTOR_MARK = 0x08012025
_BLOCK_MARKS = (0x20060623, 0x20070903)  # The second is Korean.
# Some emulators keep half of a Gen III save, which holds its first copy, and perhaps a clock after it.
_GEN3_HALVES = range(64 << 10, 65 << 10)
_MOST_SIGNATURES = 512  # Twice what the largest file has room for, so that one made of them is no burden.


class Copy(NamedTuple):
    """A sound copy: how often the game had saved, and Gen III's sections in order or Gen IV's main block."""

    saves: tuple[int, ...]
    parts: Sequence[bytes]


@dataclass(frozen=True)
class Sectors:
    """Gen III's way to keep a copy."""

    generation, save_size, stride = "III", 128 << 10, _SECTIONS * _SECTOR

    def starts(self, data: bytes) -> Iterator[int]:
        return _found(data, struct.pack("<I", _SECTOR_MARK), _SECTOR_FOOTER + 4)

    def whole_copies(self, room: int) -> int:
        return 2 if room >= self.save_size else int(room in _GEN3_HALVES)

    def is_written(self, data: bytes, start: int) -> bool:
        return bool(self._footers(data, start))

    def sound_copy(self, data: bytes, start: int) -> Copy | None:
        """If every section is there, sound and of one count."""
        footers, sections = self._footers(data, start), {}
        counts = {count for _, _, _, count in footers.values()}
        for at, (section, checksum, _, _) in footers.items() if len(counts) == 1 else ():
            total = sum(struct.unpack_from(f"<{_SECTOR_DATA // 4}I", data, at))
            if ((total >> 16) + total) & 0xFFFF == checksum:
                sections[section] = data[at : at + _SECTOR]
        if set(sections) != set(range(_SECTIONS)):
            return None
        return Copy(tuple(counts), [sections[section] for section in range(_SECTIONS)])

    def _footers(self, data: bytes, start: int) -> dict[int, tuple[int, ...]]:
        """Each marked sector's section, checksum, mark and count, by where it begins."""
        places = range(start, min(start + self.stride, len(data) - _SECTOR + 1), _SECTOR)
        footers = {at: struct.unpack_from("<HHII", data, at + _SECTOR_FOOTER) for at in places}
        return {at: footer for at, footer in footers.items() if footer[2] == _SECTOR_MARK}


@dataclass(frozen=True)
class Block:
    """Gen IV's way to keep a copy: a main block of this `size`, its `footer` included."""

    size: int
    footer: int
    generation, save_size, stride = "IV", 512 << 10, 0x40000

    def starts(self, data: bytes) -> Iterator[int]:
        for signature in self._signatures():
            yield from _found(data, signature, self.size - 12)

    def whole_copies(self, room: int) -> int:
        return 2 if room >= self.save_size else 0

    def is_written(self, data: bytes, start: int) -> bool:
        return data.startswith(self._signatures(), start + self.size - 12)

    def sound_copy(self, data: bytes, start: int) -> Copy | None:
        block, footer = data[start : start + self.size], self.size - self.footer
        if crc_hqx(block[:footer], 0xFFFF) != number_at(block, self.size - 2, 2):
            return None
        return Copy((number_at(block, footer, 4), number_at(block, self.size - 16, 4)), [block])

    def _signatures(self) -> tuple[bytes, ...]:
        return tuple(struct.pack("<II", self.size, mark) for mark in _BLOCK_MARKS)


Storage = Sectors | Block


class Found(NamedTuple):
    """A save that would begin `room` bytes from the file's end, with each copy written: None if unsound."""

    storage: Storage
    room: int
    is_whole: bool
    copies: list[Copy | None]

    def newest(self) -> Copy:
        """Raises `InputError` if the save is cut or damaged."""
        save = f"This Gen {self.storage.generation} save"
        if not self.is_whole:
            raise InputError(
                f"{save} is cut short: it has {self.room:,} bytes, not {self.storage.save_size:,}."
            )
        if not any(self.copies):
            raise InputError(f"{save} is damaged: no copy of it has every checksum right.")
        return max(filter(None, self.copies), key=lambda copy: copy.saves)


def find_save(data: bytes, storages: Sequence[Storage]) -> Found | None:
    """The first sound save, or else the likeliest remains of one. None if there is no signature."""
    possible = [
        _save_at(data, storage, start)
        for storage in storages
        for start in {at - before for at in storage.starts(data) for before in (0, storage.stride)}
        if start >= 0
    ]
    return max(
        possible, key=lambda one: (any(one.copies), one.is_whole, len(one.copies), one.room), default=None
    )


def _save_at(data: bytes, storage: Storage, start: int) -> Found:
    whole = storage.whole_copies(len(data) - start)
    places = (start, start + storage.stride)[: whole or None]
    copies = [storage.sound_copy(data, at) for at in places if storage.is_written(data, at)]
    return Found(storage, len(data) - start, bool(whole), copies)


def _found(data: bytes, signature: bytes, offset: int) -> Iterator[int]:
    """Where each thing would begin that has `signature` at `offset`."""
    matches = islice(re.finditer(re.escape(signature), data), _MOST_SIGNATURES)
    return (match.start() - offset for match in matches)

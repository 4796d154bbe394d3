"""Reading a Gen III or IV save, or one Pokémon's file, for the IDs and the party. Nothing is ever written."""

import struct
from binascii import crc_hqx
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from packseer.errors import InputError
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, Family, games_of
from packseer.pokemon.gen4.rules.records import GEN3, GEN4, Member, RecordFormat, number_at, read_member
from packseer.pokemon.traits import Trainer

MAX_SAVE_BYTES = 1 << 20

_PARTY = 6
_NAME_LENGTH = 7
_SECTOR, _SECTIONS, _SECTOR_DATA, _SECTOR_FOOTER = 0x1000, 14, 0xF80, 0xFF4
_SECTOR_MARK = 0x08012025
_GEN3_SIZES, _CLOCK_BYTES = (64 << 10, 128 << 10), 256
_GEN4_SIZE, _GEN4_COPIES = 512 << 10, (0, 0x40000)
_BLOCK_MARKS = (0x20060623, 0x20070903)  # The second is Korean.
_DESMUME_BYTES, _DESMUME_END = 122, b"|-DESMUME SAVE-|"
_KINDS = "a Gen III or IV save (.sav or .dsv), a .pk3 or a .pk4"


class _Layout(NamedTuple):
    """A Gen IV game's main block: its size and its footer's, and where things are in it."""

    family: Family
    size: int
    footer: int
    name: int
    ids: int
    party_count: int
    daily_seed: int


_LAYOUTS = (
    _Layout("diamond-pearl", 0xC100, 20, 0x64, 0x74, 0x94, 0x72D4),
    _Layout("platinum", 0xCF2C, 20, 0x68, 0x78, 0x9C, 0x7F28),
    _Layout("heartgold-soulsilver", 0xF628, 16, 0x64, 0x74, 0x94, 0x68A8),
)


@dataclass(frozen=True)
class Save:
    """What a file holds. `games` are those that it could be from.

    One Pokémon's file is a party of one, with its original trainer's IDs and no `name`. A save keeps two
    copies of itself: `copy_damaged` says that one was unsound, so this may be the older.
    """

    games: tuple[str, ...]
    trainer: Trainer
    party: tuple[Member, ...]
    name: str | None = None
    daily_seed: int | None = None
    copy_damaged: bool = False


def read_save(data: bytes) -> Save:
    """Raises `InputError`, with the cause, for a file that is cut, damaged or of another kind."""
    if not data:
        raise InputError("The file is empty.")
    if len(data) > MAX_SAVE_BYTES:
        raise InputError(f"The file is too large to be {_KINDS}.")
    for form, games in ((GEN3, GBA_GAMES), (GEN4, GEN4_GAMES)):
        if len(data) in (form.boxed_size, form.party_size):
            member = read_member(form, data, "This Pokémon's file", may_be_plain=True)
            return Save(games, member.trainer, (member,))
    if layout := next((layout for layout in _LAYOUTS if any(_marked_blocks(data, layout))), None):
        return _read_gen4(data, layout)
    if any(_is_marked(sector) for copy in _gen3_copies(data) for sector in copy):
        return _read_gen3(data)
    if len(set(data[:_GEN4_SIZE])) == 1:
        raise InputError("The file is blank: no game has been saved in it.")
    raise InputError(
        f"This file of {len(data):,} bytes is not {_KINDS}, or is one that was cut short. "
        "An emulator's save state is not a save."
    )


def _gen3_copies(data: bytes) -> list[list[bytes]]:
    sectors = [data[n * _SECTOR : (n + 1) * _SECTOR] for n in range(2 * _SECTIONS)]
    return [sectors[:_SECTIONS], sectors[_SECTIONS:]]


def _is_marked(sector: bytes) -> bool:
    return len(sector) == _SECTOR and number_at(sector, _SECTOR_FOOTER + 4, 4) == _SECTOR_MARK


def _sound_copy(sectors: list[bytes]) -> tuple[int, dict[int, bytes]] | None:
    """A copy's save count and its sections by number, if all are there, sound and of one count."""
    sections, counts = {}, set()
    for sector in filter(_is_marked, sectors):
        section, checksum, _, count = struct.unpack_from("<HHII", sector, _SECTOR_FOOTER)
        total = sum(struct.unpack_from(f"<{_SECTOR_DATA // 4}I", sector))
        if ((total >> 16) + total) & 0xFFFF == checksum:
            sections[section] = sector
            counts.add(count)
    return (counts.pop(), sections) if len(counts) == 1 and set(sections) == set(range(_SECTIONS)) else None


def _read_gen3(data: bytes) -> Save:
    if not any(0 <= len(data) - size <= _CLOCK_BYTES for size in _GEN3_SIZES):
        raise _wrong_size("III", len(data), _GEN3_SIZES[-1])
    # A 64 KiB file ends two sectors into the second copy.
    copies = _gen3_copies(data)[: 2 if len(data) >= _GEN3_SIZES[-1] else 1]
    written = [_sound_copy(copy) for copy in copies if any(map(_is_marked, copy))]
    if not any(written):
        raise InputError("This Gen III save is damaged: no copy of it has every checksum right.")
    _, sections = max(filter(None, written), key=lambda copy: copy[0])
    player, family = sections[0], _gen3_family(sections[0])
    return Save(
        games_of(family),
        Trainer.of_word(number_at(player, 0xA, 4)),
        _party(GEN3, sections[1], 0x34 if family == "firered-leafgreen" else 0x234),
        _name(player[:_NAME_LENGTH], 0xFF, (0xA1, 0xBB, 0xD5)),
        copy_damaged=None in written,
    )


def _gen3_family(player: bytes) -> Family:
    if number_at(player, 0xAC, 4) == 1:
        return "firered-leafgreen"
    return "emerald" if any(player[0x890:0xF2C]) else "ruby-sapphire"


def _marked_blocks(data: bytes, layout: _Layout) -> list[bytes]:
    blocks = (data[start : start + layout.size] for start in _GEN4_COPIES)
    return [
        block
        for block in blocks
        if number_at(block, layout.size - 12, 4) == layout.size
        and number_at(block, layout.size - 8, 4) in _BLOCK_MARKS
    ]


def _read_gen4(data: bytes, layout: _Layout) -> Save:
    if len(data) != (usual := _GEN4_SIZE + (_DESMUME_BYTES if data.endswith(_DESMUME_END) else 0)):
        raise _wrong_size("IV", len(data), usual)
    written, footer = _marked_blocks(data, layout), layout.size - layout.footer
    sound = [one for one in written if crc_hqx(one[:footer], 0xFFFF) == number_at(one, layout.size - 2, 2)]
    if not sound:
        raise InputError("This Gen IV save is damaged: no copy of it has the right checksum.")
    block = max(sound, key=lambda one: (number_at(one, footer, 4), number_at(one, layout.size - 16, 4)))
    return Save(
        games_of(layout.family),
        Trainer.of_word(number_at(block, layout.ids, 4)),
        _party(GEN4, block, layout.party_count),
        _name(struct.unpack_from(f"<{_NAME_LENGTH}H", block, layout.name), 0xFFFF, (0x121, 0x12B, 0x145)),
        number_at(block, layout.daily_seed, 4),
        copy_damaged=len(sound) < len(written),
    )


def _wrong_size(generation: str, size: int, usual: int) -> InputError:
    fault = "cut short" if size < usual else "too long"
    return InputError(f"This Gen {generation} save is {fault}: it has {size:,} bytes, not {usual:,}.")


def _party(form: RecordFormat, block: bytes, count_at: int) -> tuple[Member, ...]:
    if (count := block[count_at]) > _PARTY:
        raise InputError(f"This save is damaged: it has {count} Pokémon in the party.")
    starts = (count_at + 4 + index * form.party_size for index in range(count))
    return tuple(
        read_member(form, block[start : start + form.party_size], f"Pokémon {place} of the party")
        for place, start in enumerate(starts, 1)
    )


def _name(codes: Iterable[int], end: int, firsts: tuple[int, int, int]) -> str:
    """`firsts` are the codes of 0, A and a. Any other character is shown as a question mark."""
    known = {
        first + index: character
        for first, characters in zip(firsts, (digits, ascii_uppercase, ascii_lowercase), strict=True)
        for index, character in enumerate(characters)
    }
    return "".join(known.get(code, "?") for code in takewhile(end.__ne__, codes))

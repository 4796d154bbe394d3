"""Reading a Gen III or IV save, or one Pokémon's file, for the IDs and the party. Nothing is ever written."""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from packseer.errors import InputError
from packseer.pokemon.clock import FIRST_YEAR, check_year
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, Family, games_of
from packseer.pokemon.gen4.rules import foreign
from packseer.pokemon.gen4.rules.copies import Block, Found, Sectors, find_save
from packseer.pokemon.gen4.rules.records import GEN3, GEN4, Member, RecordFormat, number_at, read_member
from packseer.pokemon.traits import Trainer

MAX_SAVE_BYTES = 1 << 20

_PARTY = 6
_NAME_LENGTH = 7
_GEN4_DATE = 0x14


class _Layout(NamedTuple):
    """Where things are in a Gen IV game's main block."""

    family: Family
    name: int
    ids: int
    party_count: int
    daily_seed: int


_LAYOUTS = {
    Block(0xC100, 20): _Layout("diamond-pearl", 0x64, 0x74, 0x94, 0x72D4),
    Block(0xCF2C, 20): _Layout("platinum", 0x68, 0x78, 0x9C, 0x7F28),
    Block(0xF628, 16): _Layout("heartgold-soulsilver", 0x64, 0x74, 0x94, 0x68A8),
}


@dataclass(frozen=True)
class Save:
    """What a file holds. `games` are those that it could be from.

    One Pokémon's file is a party of one, with its original trainer's IDs and no `name`. A save keeps two
    copies of itself: `copy_damaged` says that one was unsound, so this may be the older. `daily_date` is the
    day that `daily_seed` is for, by the console's clock.
    """

    games: tuple[str, ...]
    trainer: Trainer
    party: tuple[Member, ...]
    name: str | None = None
    daily_seed: int | None = None
    copy_damaged: bool = False
    daily_date: date | None = None


def read_save(data: bytes) -> Save:
    """Raises `InputError`, with the cause, for a file that is cut, damaged or of another kind."""
    if not data:
        raise InputError("The file is empty.")
    if len(data) > MAX_SAVE_BYTES:
        raise InputError(f"The file is too large to be {foreign.KINDS}: the limit is 1 MiB.")
    for form, games in ((GEN3, GBA_GAMES), (GEN4, GEN4_GAMES)):
        if len(data) in (form.boxed_size, form.party_size):
            member = read_member(form, data, "This Pokémon's file", may_be_plain=True)
            return Save(games, member.trainer, (member,))
    found = find_save(data, [*_LAYOUTS, Sectors()])
    # A later game's save can lie over the remains of one of these.
    if not (found and any(found.copies)) and (kind := foreign.later_save(data)):
        raise foreign.refusal(kind)
    if found:
        return (
            _read_gen4(found, _LAYOUTS[found.storage])
            if isinstance(found.storage, Block)
            else _read_gen3(found)
        )
    if len(set(data[: Block.save_size])) == 1:
        raise InputError("The file is blank: no game has been saved in it.")
    if kind := foreign.kind_of_size(len(data)):
        raise foreign.refusal(kind)
    raise InputError(
        f"This file of {len(data):,} bytes is not {foreign.KINDS}, or is one that was cut short. "
        "An emulator's save state is not a save."
    )


def _read_gen3(found: Found) -> Save:
    player, team, *_ = found.newest().parts
    family = _gen3_family(player)
    return Save(
        games_of(family),
        Trainer.of_word(number_at(player, 0xA, 4)),
        _party(GEN3, team, 0x34 if family == "firered-leafgreen" else 0x234),
        _name(player[:_NAME_LENGTH], 0xFF, (0xA1, 0xBB, 0xD5)),
        copy_damaged=None in found.copies,
    )


def _gen3_family(player: bytes) -> Family:
    if number_at(player, 0xAC, 4) == 1:
        return "firered-leafgreen"
    return "emerald" if any(player[0x890:0xF2C]) else "ruby-sapphire"


def _read_gen4(found: Found, layout: _Layout) -> Save:
    (block,) = found.newest().parts
    return Save(
        games_of(layout.family),
        Trainer.of_word(number_at(block, layout.ids, 4)),
        _party(GEN4, block, layout.party_count),
        _name(struct.unpack_from(f"<{_NAME_LENGTH}H", block, layout.name), 0xFFFF, (0x121, 0x12B, 0x145)),
        number_at(block, layout.daily_seed, 4),
        copy_damaged=None in found.copies,
        daily_date=_date(*struct.unpack_from("<3I", block, _GEN4_DATE)),
    )


def _date(years: int, month: int, day: int) -> date | None:
    try:
        return date(check_year(FIRST_YEAR + years), month, day)
    except (InputError, ValueError, OverflowError):
        return None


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

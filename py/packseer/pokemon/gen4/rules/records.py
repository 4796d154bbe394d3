"""One Pokémon as Gen III and IV store it: four blocks, shuffled and enciphered under a checksum."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from packseer.errors import InputError
from packseer.pokemon.gen3.rules.methods import ivs_of
from packseer.pokemon.gen4.rules import foreign
from packseer.pokemon.species import Species, number_of_gen3_index, species_numbered
from packseer.pokemon.stats import MAX_LEVEL
from packseer.pokemon.traits import Pokemon, Trainer, from_pid
from packseer.rng.lcg import LCRNG, Lcg

_ORDERS = list(permutations(range(4)))
_LAST_GEN4_SPECIES = 493
_EGG_BIT = 1 << 30
_FIRST_GEN5_GAME, _FIRST_GEN5_TRANSFER = 20, 30001


@dataclass(frozen=True)
class Member:
    """A stored Pokémon. `trainer` is its original one; `level` is None without party stats."""

    species: Species
    pokemon: Pokemon
    trainer: Trainer
    level: int | None
    is_egg: bool


class RecordFormat(NamedTuple):
    """A generation's sizes, and where things are once a record is plain: deciphered and in order."""

    boxed_size: int
    party_size: int
    blocks_at: int
    checksum_at: int
    ids_at: int
    ivs_at: int
    level_at: int
    make_plain: Callable[[bytes], bytes]
    national_number: Callable[[int], int | None]


def read_member(form: RecordFormat, data: bytes, what: str, *, may_be_plain: bool = False) -> Member:
    """Raises `InputError`, naming `what`, if the record is damaged.

    A file of its own `may_be_plain`. An editor may also have left its party stats blank.
    """
    if may_be_plain and not any(data[form.boxed_size :]):
        data = data[: form.boxed_size]
    plain = data if may_be_plain and _is_sound(form, data) else form.make_plain(data)
    if not _is_sound(form, plain):
        raise InputError(f"{what} is damaged, or of another kind: its checksum is wrong.")
    if may_be_plain and form is GEN4 and _is_gen5(plain):
        raise foreign.refusal(foreign.GEN5_POKEMON)
    index, level = number_at(plain, form.blocks_at, 2), number_at(plain, form.level_at, 1)
    if (number := form.national_number(index)) is None:
        raise InputError(f"{what} holds no species of its generation (number {index}).")
    if level > MAX_LEVEL or not (level or may_be_plain or len(plain) == form.boxed_size):
        raise InputError(f"{what} is damaged: its level is {level}.")
    pid, ids, word = (number_at(plain, at, 4) for at in (0, form.ids_at, form.ivs_at))
    species, trainer = species_numbered(number), Trainer.of_word(ids)
    pokemon = from_pid(0, pid, ivs_of(word, word >> 15), pid & 1, trainer, species.gender_threshold)
    return Member(species, pokemon, trainer, level or None, bool(word & _EGG_BIT))


def number_at(data: bytes, offset: int, size: int) -> int:
    return int.from_bytes(data[offset : offset + size], "little")


def _is_sound(form: RecordFormat, plain: bytes) -> bool:
    words = _words(plain[form.blocks_at : form.boxed_size])
    return sum(words) & 0xFFFF == number_at(plain, form.checksum_at, 2)


def _is_gen5(plain: bytes) -> bool:
    """Gen V has the same size and checksum, but its own games and places, and not Platinum's second place."""
    game, place, platinum_place = plain[0x5F], number_at(plain, 0x80, 2), number_at(plain, 0x46, 2)
    return game >= _FIRST_GEN5_GAME or (place >= _FIRST_GEN5_TRANSFER and not platinum_place)


def _words(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 2}H", data)


def _in_order(blocks: bytes, order: int) -> bytes:
    size, stored = len(blocks) // 4, _ORDERS[order % len(_ORDERS)]
    return b"".join(blocks[size * stored.index(block) :][:size] for block in range(4))


def _plain_gen3(data: bytes) -> bytes:
    pid, ids = struct.unpack_from("<II", data)
    blocks = struct.pack(
        "<12I", *(word ^ pid ^ ids for word in struct.unpack_from("<12I", data, GEN3.blocks_at))
    )
    return data[: GEN3.blocks_at] + _in_order(blocks, pid) + data[GEN3.boxed_size :]


def _plain_gen4(data: bytes) -> bytes:
    def decipher(part: bytes, seed: int) -> bytes:
        draw = Lcg(LCRNG, seed).draw
        return b"".join((word ^ draw()).to_bytes(2, "little") for word in _words(part))

    pid = number_at(data, 0, 4)
    blocks = decipher(data[GEN4.blocks_at : GEN4.boxed_size], number_at(data, GEN4.checksum_at, 2))
    return data[: GEN4.blocks_at] + _in_order(blocks, pid >> 13 & 31) + decipher(data[GEN4.boxed_size :], pid)


GEN3 = RecordFormat(80, 100, 0x20, 0x1C, 0x4, 0x48, 0x54, _plain_gen3, number_of_gen3_index)
GEN4 = RecordFormat(
    136, 236, 0x8, 0x6, 0xC, 0x38, 0x8C, _plain_gen4, lambda n: n if 1 <= n <= _LAST_GEN4_SPECIES else None
)

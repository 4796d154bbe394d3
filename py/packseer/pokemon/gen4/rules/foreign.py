"""Naming the Pokémon files that are not read, so that none is misread or called damaged."""

from binascii import crc_hqx

from packseer.errors import InputError

KINDS = "a Gen III or IV save, a .pk3 or a .pk4"
GEN5_POKEMON = "a Gen V Pokémon's file (.pk5)"

# Gen V ends a copy with a table of checksums, two numbers, this mark, two spare bytes and the table's CRC.
_GEN5_MARK, _GEN5_TABLES = (0x31053527).to_bytes(4, "little"), (0x8C, 0x94)
_3DS_MARK, _3DS_MARK_AT = b"FEEB", -0x1F0
_SIZES = {
    "a Gen I Pokémon's file (.pk1)": (59, 69),
    "a Gen II Pokémon's file (.pk2)": (63, 73),
    "a Colosseum or XD Pokémon's file (.ck3 or .xk3)": (196, 312),
    GEN5_POKEMON: (220,),
    "a Gen VI or VII Pokémon's file (.pk6 or .pk7)": (232, 260),
    "a Gen VIII or IX Pokémon's file (.pk8, .pb8, .pa8 or .pk9)": (328, 344, 360, 376),
    "a Gen I or II save": (0x8000, 0x8010, 0x802C, 0x8030),
    "a Colosseum or XD save": (0x56000, 0x56040, 0x60000, 0x60040),
}


def refusal(kind: str) -> InputError:
    return InputError(f"This looks like {kind}. Only {KINDS} can be read.")


def later_save(data: bytes) -> str | None:
    """The kind of a save of Gen V to VII, by its own signature."""
    if (mark := data.find(_GEN5_MARK)) >= 0:
        crc = int.from_bytes(data[mark + 6 : mark + 8], "little")
        if any(crc_hqx(data[mark - 8 - size : mark - 8], 0xFFFF) == crc for size in _GEN5_TABLES):
            return "a Gen V save"
    return "a Gen VI or VII save" if data[_3DS_MARK_AT:].startswith(_3DS_MARK) else None


def kind_of_size(size: int) -> str | None:
    return next((kind for kind, sizes in _SIZES.items() if size in sizes), None)

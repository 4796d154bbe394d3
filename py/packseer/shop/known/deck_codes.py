"""A deck as one line of text: a ydke:// link, or an Omega code. Both hold passwords of four bytes each."""

import re
import struct
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, get_args

from packseer.errors import InputError
from packseer.messages import say

Part = Literal["main", "fusion", "side"]
PARTS: tuple[Part, ...] = get_args(Part)
PASSWORD_MARK = "Password "  # Starts the name of a card that is known only by its password.

_YDKE = re.compile(r"ydke://(\S*)", re.IGNORECASE)
_OMEGA = re.compile(r"[A-Za-z0-9+/]{12,}={0,2}")
_LONGEST_OMEGA = 2 + 4 * 512  # Two counts of a byte each, their passwords, and one for a cover card.


def read_code(text: str) -> dict[Part, list[int]] | None:
    """Each part's passwords, or None if this is no code. An Omega code has its fusions in the main part.

    Raises InputError for a ydke:// link that is damaged.
    """
    if link := _YDKE.search(text):
        try:
            parts = [list(_passwords(b64decode(part, validate=True))) for part in link[1].split("!")[:3]]
            return dict(zip(PARTS, parts, strict=True))
        except (ValueError, struct.error):
            raise InputError(say("deck-code-damaged")) from None
    return _read_omega(text) if _OMEGA.fullmatch(text) else None


def write_code(passwords: Mapping[Part, Sequence[int]]) -> str:
    """A ydke:// link."""
    packed = (struct.pack(f"<{len(passwords[part])}I", *passwords[part]) for part in PARTS)
    return "ydke://" + "".join(f"{b64encode(part).decode()}!" for part in packed)


def _read_omega(text: str) -> dict[Part, list[int]] | None:
    # It has no mark of its own, so whatever does not unpack is taken for a card's name.
    try:
        data = zlib.decompressobj(wbits=-15).decompress(b64decode(text), _LONGEST_OMEGA)
        main, side, passwords = data[0], data[1], list(_passwords(data[2:]))
    except (ValueError, IndexError, struct.error, zlib.error):
        return None
    if not 0 < main + side <= len(passwords):
        return None
    return {"main": passwords[:main], "side": passwords[main : main + side]}


def _passwords(data: bytes) -> Iterator[int]:
    return (password for (password,) in struct.iter_unpack("<I", data))

"""Which of Packseer's files this is, so that one given to the wrong screen can be sent to the right one."""

import re
from typing import Literal

from packseer.errors import InputError
from packseer.shop.cards.catalog import Catalog
from packseer.shop.known.collection_file import read_collection

FileKind = Literal["backup", "table", "cards"]

_HEAD = 2000
_SIGNS: dict[FileKind, bytes] = {"backup": rb'"app"\s*:\s*"packseer"', "table": rb"<pack>\s*<"}


def other_kind(catalog: Catalog, data: bytes, expected: FileKind) -> FileKind | None:
    """What a file is, if it is plainly not of the `expected` kind. Its first part is enough."""
    head = data[:_HEAD].replace(b"\0", b"")  # The signs are ASCII, which wider encodings pad with zeros.
    for kind, sign in _SIGNS.items():
        if re.search(sign, head):
            return None if kind == expected else kind
    try:
        return "cards" if expected != "cards" and read_collection(catalog, data).counts else None
    except InputError:
        return None

"""Folding a name, so that the ways in which people write it compare equal."""

import json
import re
import unicodedata
from functools import cache

from packseer.bundle import read_bundled

# All but letters, digits and the two voicing marks, which make different kana: ハ, バ and パ.
_IGNORED = re.compile("[^\\w\u3099\u309a]|_")
_HIRAGANA = {code: chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}
_SAME_LETTERS = {**_HIRAGANA, ord("ß"): "ss", ord("œ"): "oe", ord("æ"): "ae", ord("ς"): "σ"}
_SUFFIX = re.compile(r" \((?:art \d+|alt)\)$")


def fold(name: str) -> str:
    """Letters and digits only: lower case, with no accents, and katakana as hiragana.

    web/src/game/filter.ts does the same before Python is up, and a test holds the two together.
    """
    letters = _IGNORED.sub("", unicodedata.normalize("NFKD", name).lower())
    return letters if letters.isascii() else unicodedata.normalize("NFC", letters).translate(_SAME_LETTERS)


def keys(name: str) -> list[str]:
    """Every folded English spelling of a pack table's name. These need no card facts."""
    spellings = [name, *aliases().get(name, ())]
    if "&" in name:
        spellings.append(name.replace("&", "and"))
    return [fold(spelling) for spelling in spellings]


def split_artwork(name: str) -> tuple[str, str]:
    """A name, and the suffix that marks a second artwork, such as " (art 2)", or else ""."""
    bare = _SUFFIX.sub("", name)
    return bare, name[len(bare) :]


@cache
def aliases() -> dict[str, list[str]]:
    """Other English names for the pack table's, today's official one first."""
    listed: dict[str, list[str]] = json.loads(read_bundled("aliases.json"))
    return listed


@cache
def japanese_boosters() -> dict[str, str]:
    """Each booster's Japanese name, by its English one. Those in other languages are not known."""
    listed: dict[str, str] = json.loads(read_bundled("japanese-boosters.json"))
    return listed

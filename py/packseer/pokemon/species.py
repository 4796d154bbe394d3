"""Species, by name in any of the games' languages. Each function raises `InputError` without the data."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from packseer.errors import InputError, quote
from packseer.pokemon.veekun import SPECIES

_LONGEST_NAME = 40
_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Species:
    """`number` is the national one. `base_stats` are those of Gen III to V, and empty for a later species."""

    number: int
    name: str
    gender_threshold: int
    base_stats: tuple[int, ...] = ()


def species_named(name: str) -> Species:
    """The species of a name or a national number. Case, accents, spaces and punctuation do not matter."""
    if found := find_species(name):
        return found
    close = [_spellings()[key][1] for key in get_close_matches(plain(name), _spellings(), 3)]
    raise InputError(
        f"There is no species {quote(name)}.{' Try ' + ' or '.join(close) + '.' if close else ''}"
    )


def find_species(name: str) -> Species | None:
    SPECIES.require()
    known = _spellings().get(plain(name))
    return species_numbered(known[0]) if known else None


def species_numbered(number: int) -> Species:
    if (row := SPECIES.require().get(str(number))) is None:
        raise InputError(f"No species has the number {number}.")
    return Species(number, row["names"][0], row["threshold"], tuple(row["stats"]))


def number_of_gen3_index(index: int) -> int | None:
    """The national number behind Gen III's own, which differs from Treecko on."""
    return next((int(number) for number, row in SPECIES.require().items() if row["gen3"] == index > 0), None)


def names_beginning(text: str, most: int) -> list[str]:
    """Names that `text` could be the start of, one for each species, English ones first."""
    SPECIES.require()
    start, names = plain(text), dict[int, str]()
    for key, (number, name) in _spellings().items():
        if start and key.startswith(start):
            names.setdefault(number, name)
    return list(names.values())[:most]


def plain(name: str) -> str:
    """The letters and digits of a name, as it is looked up."""
    bare = unicodedata.normalize(
        "NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", name[: 4 * _LONGEST_NAME]))
    )
    return "".join(filter(str.isalnum, bare.casefold().replace("♀", "f").replace("♂", "m")))


@cache
def _spellings() -> dict[str, tuple[int, str]]:
    """English comes first, so it wins where two languages give one name to different species."""
    rows = [(int(number), row["names"]) for number, row in SPECIES.require().items()]
    spellings = {plain(names[0]): (number, names[0]) for number, names in rows}
    for number, names in rows:
        spellings[str(number)] = (number, names[0])
        for name in names[1:]:
            spellings.setdefault(plain(name), (number, name))
    return spellings

"""Finding cards and boosters by name, forgiving case, punctuation, accents and newer names."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from packseer.bundle import read_bundled
from packseer.errors import InputError, quote
from packseer.shop.cards.catalog import LONGEST_NAME, Booster, Card, Catalog


def fold(name: str) -> str:
    """Letters and digits only, in lower case."""
    return "".join(c for c in unicodedata.normalize("NFKD", name).lower() if c.isalnum())


def keys(name: str) -> list[str]:
    """Every folded spelling of a name."""
    spellings = [name, *_aliases().get(name, ())]
    if "&" in name:
        spellings.append(name.replace("&", "and"))
    return [fold(spelling) for spelling in spellings]


def card_keys(booster: Booster, position: int) -> list[str]:
    """A doubled card answers to its bare name and to its suffixed one."""
    return list(dict.fromkeys(keys(booster.bare_names[position]) + keys(booster.names[position])))


def find_cards(catalog: Catalog, name: str, booster: int | None = None) -> tuple[Card, ...]:
    """Every card with this name, in one booster or in all. Raises InputError with a "did you mean"."""
    anywhere = match_cards(catalog, name)
    found = tuple(card for card in anywhere if booster in (None, card.booster))
    if found:
        return found
    searched = catalog.boosters if booster is None else [catalog.boosters[booster]]
    where = "" if booster is None else f" in {searched[0].name}"
    if anywhere:
        hint = f" It comes in {catalog.boosters[anywhere[0].booster].name}."
    else:
        hint = did_you_mean(name, (n for b in searched for n in b.names))
    raise InputError(f"No card named {quote(name)}{where}.{hint}")


def match_cards(catalog: Catalog, name: str) -> tuple[Card, ...]:
    """Every card with this name; none if it is unknown."""
    return _index(catalog).get(fold(name), ())


def find_booster(catalog: Catalog, name: str) -> Booster:
    """The booster with this name, this number from 1, or the only name that starts this way."""
    key = fold(name)
    numbered = name.strip().lstrip("0")
    exact = [b for b in catalog.boosters if key in keys(b.name) or numbered == str(b.index + 1)]
    found = exact or [b for b in catalog.boosters if key and fold(b.name).startswith(key)]
    if len(found) == 1:
        return found[0]
    hint = did_you_mean(name, (b.name for b in catalog.boosters))
    raise InputError(
        f"No booster named {quote(name)}.{hint or ' Give its name, or its number from 1 to 20.'}"
    )


def did_you_mean(name: str, names: Iterable[str]) -> str:
    """A sentence with a leading space naming the nearest name, or nothing."""
    from difflib import get_close_matches  # Slow to import, and needed only after a mistake.

    key = fold(name[:LONGEST_NAME])
    known = {fold(n): n for n in names}
    near = get_close_matches(key, known, n=1, cutoff=0.7) or [k for k in known if len(key) > 2 and key in k]
    return f" Did you mean “{known[near[0]]}”?" if near else ""


@cache
def _aliases() -> dict[str, list[str]]:
    aliases: dict[str, list[str]] = json.loads(read_bundled("aliases.json"))
    return aliases


@lru_cache(maxsize=4)
def _index(catalog: Catalog) -> dict[str, tuple[Card, ...]]:
    index: dict[str, tuple[Card, ...]] = {}
    for card in catalog.cards():
        for key in card_keys(catalog.boosters[card.booster], card.position):
            index[key] = (*index.get(key, ()), card)
    return index

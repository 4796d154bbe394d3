"""A plan's packs as a short text for a link. This is a stored format: see docs/timer.md."""

import re
from collections.abc import Iterable, Sequence

from packseer.errors import InputError
from packseer.messages import say
from packseer.shop.cards.catalog import BOOSTERS, PACK_SIZE, Catalog
from packseer.shop.simulator import SLOTS, Pack

MOST_PACKS = BOOSTERS * SLOTS
_PACK = re.compile(rf"\d{{1,2}}\.\d{{1,2}}(\.\d{{1,3}}){{{PACK_SIZE}}}", re.ASCII)


def write_packs(packs: Iterable[tuple[int, int | None, Sequence[int]]]) -> str:
    """Each (booster, slot, cards) as numbers from 1 joined by dots, and ended by `x`. Slot 0 is unknown."""
    rows = ((booster + 1, slot or 0, *(card + 1 for card in cards)) for booster, slot, cards in packs)
    return "".join(".".join(map(str, row)) + "x" for row in rows)


def read_packs(catalog: Catalog, text: str) -> list[Pack]:
    """The packs that `write_packs` was given. Raises InputError unless the table could give each."""
    *rows, rest = text.split("x", MOST_PACKS)
    if rest or not rows or not all(_PACK.fullmatch(row) for row in rows):
        raise InputError(say("plan-link-damaged"))
    packs = []
    for row in rows:
        number, slot, *cards = map(int, row.split("."))
        if not (1 <= number <= BOOSTERS and slot <= SLOTS):
            raise InputError(say("plan-link-damaged"))
        booster, positions = catalog.boosters[number - 1], tuple(card - 1 for card in cards)
        commons = set(positions[:-1]).intersection(booster.positions["C"]).difference(positions[-1:])
        if len(commons) < PACK_SIZE - 1 or not 0 <= positions[-1] < booster.size:
            raise InputError(say("plan-link-damaged"))
        packs.append(Pack(booster.index, slot or None, booster.rarities[positions[-1]], positions))
    return packs

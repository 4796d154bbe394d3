"""Ruling out most seeds at once, before the frame search opens any pack."""

from collections.abc import Collection
from itertools import islice

from packseer.search import Progress, Search
from packseer.shop.cards.catalog import PACK_SIZE, Booster, Rarity
from packseer.shop.known.steps import COMMONS
from packseer.shop.seeds.columns import draw_columns, every_byte
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import VisitKind

_COUNTED_DRAWS = 10  # Nearly every pack has its commons by then.
_DRAWS = 18  # More would cost more than the packs they save opening.


def may_deliver(lookup: Lookup, visit: VisitKind, booster: Booster, wanted: Collection[int]) -> Search[int]:
    """A byte a seed, little-endian: 0 only where no first pack holds a wanted card, guarantee aside."""
    ones, low_bits = every_byte(1), every_byte(0x7F)
    # For each wanted rarity, the seeds whose card of that rarity may be still to come.
    waiting: dict[Rarity, int] = {booster.rarities[position]: ones for position in wanted}
    at_least = [ones] + [0] * PACK_SIZE  # The seeds known to have drawn so many different commons.
    earlier: list[int] = []
    maybe = 0
    draws = _COUNTED_DRAWS if list(waiting) == ["C"] else _DRAWS
    for draw, column in enumerate(islice(draw_columns(lookup, visit, booster.size), draws)):
        for rarity in waiting:
            hit = _among(column, [p for p in wanted if booster.rarities[p] == rarity]) & waiting[rarity]
            if rarity != "C":
                hit &= at_least[COMMONS] if draw <= _COUNTED_DRAWS else ones
                waiting[rarity] &= ones ^ (_among(column, booster.positions[rarity]) & at_least[COMMONS])
            maybe |= hit
        if draw < _COUNTED_DRAWS:
            cards, fresh = int.from_bytes(column, "little"), _among(column, booster.positions["C"]) << 7
            for other in earlier:
                change = cards ^ other
                fresh &= (change & low_bits) + low_bits | change  # A byte's top bit: whether it is not 0.
            earlier.append(cards)
            for count in range(PACK_SIZE, 0, -1):
                at_least[count] |= at_least[count - 1] & fresh >> 7
            if "C" in waiting:
                waiting["C"] = ones ^ at_least[PACK_SIZE]
        yield Progress(draw / draws, ones)
    for seeds in waiting.values():
        maybe |= seeds
    yield Progress(1.0, maybe)


def _among(column: bytes, positions: Collection[int]) -> int:
    table = bytearray(256)
    for position in positions:
        table[position] = 1
    return int.from_bytes(column.translate(table), "little")

"""How much a visit's packs say, in bits. A seed is 16, and the rest is what would show up a slip."""

from collections.abc import Iterable
from math import log2

from packseer.shop.cards.catalog import Booster, Catalog
from packseer.shop.known.steps import COMMONS, LONGEST_GAP, Observation, Opened, Step, Unrecorded, packs_in
from packseer.shop.simulator import BOX, SLOTS

CONFIRMING = 32  # With this much, a wrong card fits some other seed about once in 65,536 times.
_ONE_PACK = 21  # The most that one pack counts for, so that it never confirms a seed alone.


def pack_bits(booster: Booster, pack: Observation) -> float:
    """How surprising it would be for a wrong seed to give these cards."""
    fifths = len(booster.positions[pack.rarity]) if pack.rarity else booster.size
    choices = [len(booster.positions["C"])] * COMMONS + [fifths]
    return sum(max(0, log2(n / len(seen))) for n, seen in zip(choices, pack.cards, strict=True) if seen)


def card_bits(catalog: Catalog, steps: Iterable[Step]) -> float:
    """What the cards of these steps count for, less the freedom that a gap gives them."""
    moves = list(steps)
    bits = sum(min(_ONE_PACK, pack_bits(catalog.boosters[pack.booster], pack)) for pack in packs_in(moves))
    return bits - log2(LONGEST_GAP) * sum(isinstance(move, Unrecorded) for move in moves)


def slot_bits(packs: Iterable[Observation | Opened]) -> float:
    """What the rarities found at slots count for."""
    return sum(log2(SLOTS / BOX.count(pack.rarity)) for pack in packs if pack.slot and pack.rarity)

"""Random players and plain references, built on the plain simulator alone."""

from functools import cache

from packseer.shop.cards.catalog import RARE, Card
from packseer.shop.known.steps import observe
from packseer.shop.simulator import SEEDS, Shop


def old_save(catalog, rng):
    """A shop whose player owns about half the rare cards, with any guarantee counts."""
    shop = Shop(catalog, [c for c in catalog.cards() if catalog.rarity(c) != "C" and rng.random() < 0.5])
    for booster in catalog.boosters:
        for rarity in RARE:
            shop.duplicates[booster.index, rarity] = rng.randrange(3)
    return shop


def at_counter(shop, rng, kind):
    """Go up to the counter with a random seed, on a day that has boxes, and return that seed."""
    seed = rng.randrange(SEEDS)
    if kind == "later":
        shop.visit(rng.randrange(SEEDS))
    shop.visit(seed, kind)
    return seed


def buy(shop, rng, boosters=range(20)):
    sold = {(pack.booster, pack.slot) for pack in shop.sold}
    return shop.open(*rng.choice([(b, s) for b in boosters for s in range(1, 11) if (b, s) not in sold]))


def seen(catalog, pack, hide=(), slot=True):
    cards = [None if place in hide else card for place, card in enumerate(pack.cards)]
    return observe(catalog.boosters[pack.booster], cards, slot=pack.slot if slot else None)


def cards_of(pack):
    return [Card(pack.booster, position) for position in pack.cards]


def pack_entry(pack, **changes):
    return {"kind": "pack", "booster": pack.booster, "slot": pack.slot, "cards": list(pack.cards), **changes}


@cache
def plain_shuffles():
    """Every seed's boxes and state after them, the slow way."""
    shop = Shop(None)
    return [(shop.visit(seed).boxes, shop.stream.state) for seed in range(SEEDS)]

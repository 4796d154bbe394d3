"""The practice shop: invented cards in the game's shape, for when the real table is not to be had."""

import json
from functools import cache

from packseer.bundle import read_bundled
from packseer.rng.lcg import TROUBADOUR, Lcg
from packseer.shop.cards.catalog import Catalog, Rarity

_RARE_CARDS: tuple[Rarity, ...] = ("UR",) * 3 + ("SR",) * 4 + ("R",) * 5


@cache
def practice_catalog() -> Catalog:
    """Always the same table: journals name it by its id, so it must never change."""
    words = json.loads(read_bundled("practice-shop.json"))
    kinds, things = words["kinds"], words["things"]
    stream = Lcg(TROUBADOUR, 0)
    boosters = []
    for index, name in enumerate(words["boosters"]):
        cards: list[tuple[str, Rarity]] = []
        free = list(range(len(things)))
        for place in range(words["sizes"].get(str(index), 52)):
            thing = free.pop(stream.draw() % len(free))
            rarity = _RARE_CARDS[place] if place < len(_RARE_CARDS) else "C"
            cards.append((f"{kinds[(index + thing * 7) % len(kinds)]} {things[thing]}", rarity))
        if index == words["doubled_name_in"]:
            cards[1] = cards[0]
        boosters.append((name, [cards.pop(stream.draw() % len(cards)) for _ in range(len(cards))]))
    return Catalog(boosters, practice=True)

"""A pack table as the screens need it."""

from typing import TypedDict

from packseer.shop.cards.catalog import Catalog, Rarity
from packseer.shop.cards.names import card_keys


class CardView(TypedDict):
    name: str
    bare: str
    rarity: Rarity
    keys: list[str]


class BoosterView(TypedDict):
    name: str
    cards: list[CardView]


class TableView(TypedDict):
    id: str
    practice: bool
    boosters: list[BoosterView]


def describe(table: Catalog) -> TableView:
    """A table as the screens need it, before Python is up too."""
    boosters = [
        BoosterView(
            name=b.name,
            cards=[
                CardView(name=b.names[p], bare=b.bare_names[p], rarity=b.rarities[p], keys=card_keys(b, p))
                for p in range(b.size)
            ],
        )
        for b in table.boosters
    ]
    return TableView(id=table.id, practice=table.practice, boosters=boosters)

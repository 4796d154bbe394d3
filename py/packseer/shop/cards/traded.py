"""The cards that no booster holds, and that duelists trade. Such a card is known by its English name."""

from functools import lru_cache

from packseer.datasets import Dataset, Files
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.facts import CARD_FACTS, other_names
from packseer.shop.cards.spelling import fold
from packseer.shop.cards.table import read_table


def _reduce(files: Files) -> list[str]:
    from xml.etree import ElementTree  # Only the build and the CLI come here.

    table = read_table(files["ntr-packs.xml"])
    trades = ElementTree.fromstring(files["ntr-trades.xml"])
    named = {card.text or "" for tag in ("card", "request", "offer") for card in trades.iter(tag)}
    return sorted(named - set(map(table.name, table.cards())))


TRADE_ONLY = Dataset(
    "trade-only", "the list of traded cards", ["ntr-packs.xml", "ntr-trades.xml"], _reduce, for_page=True
)


def trade_only(catalog: Catalog) -> list[str]:
    """The traded cards that this table lacks. There are none in the practice shop, or without the file."""
    names = None if catalog.practice else TRADE_ONLY.load()
    return [name for name in names or () if name not in _names_in(catalog)]


def match_traded(catalog: Catalog, typed: str) -> str | None:
    """The trade-only card with this name, in any language."""
    names, key = tuple(trade_only(catalog)), fold(typed)
    if english := _index(names).get(key):
        return english
    return _translated(names).get(key) if names and CARD_FACTS.load() else None


@lru_cache(maxsize=4)
def _names_in(catalog: Catalog) -> frozenset[str]:
    return frozenset(map(catalog.name, catalog.cards()))


@lru_cache(maxsize=4)
def _index(names: tuple[str, ...]) -> dict[str, str]:
    return {fold(name): name for name in names}


@lru_cache(maxsize=4)
def _translated(names: tuple[str, ...]) -> dict[str, str]:
    return {fold(other): name for name in names for other in other_names(name)}

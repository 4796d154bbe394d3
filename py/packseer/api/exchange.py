"""Calls for several packs bought in one exchange."""

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.shop.assist import exchange
from packseer.shop.assist.exchange import Run
from packseer.shop.cards.catalog import PACK_SIZE
from packseer.shop.history.journal import PackEntry
from packseer.shop.simulator import SLOTS

__all__ = ["place", "runs"]

CONSTANTS = {"PACK_SIZE": PACK_SIZE, "SLOTS": SLOTS}


def place(journal: Journal, marked: list[int], pack: PackEntry) -> PackEntry:
    return exchange.place(loaded.playthrough(journal), marked, pack)


def runs(journal: Journal, booster: int, marked: list[int]) -> list[Run]:
    return exchange.runs(loaded.playthrough(journal), booster, marked)

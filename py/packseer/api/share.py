"""Calls that put a plan or a route into a link, and read it back."""

from packseer.api import loaded
from packseer.errors import InputError
from packseer.messages import say
from packseer.shop.planner.sharing import read_packs, write_packs
from packseer.shop.simulator import Pack

__all__ = ["read", "write"]


def write(packs: list[tuple[int, int | None, list[int]]]) -> str:
    return write_packs(packs)


def read(table: str, made_with: str, text: str) -> list[Pack]:
    if made_with != table:
        raise InputError(say("plan-of-other-table"))
    return read_packs(loaded.catalog(table), text)

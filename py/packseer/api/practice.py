"""Calls of practice mode: the pretend DS's screen, and the coach."""

from dataclasses import dataclass
from typing import TypedDict

from packseer.api import loaded
from packseer.shop.assist.lesson import CHAPTERS, Lesson, lesson
from packseer.shop.assist.pretend import PretendDs
from packseer.shop.cards.catalog import Card
from packseer.shop.history.journal import Entry
from packseer.shop.simulator import Pack

__all__ = ["coach", "screen"]

CONSTANTS = {"CHAPTERS": CHAPTERS}


class PretendGame(TypedDict):
    """`secret` is what the pretend DS makes its seeds from."""

    table: str
    secret: int
    entries: list[Entry]


@dataclass(frozen=True)
class PretendScreen:
    """`sold` are the slots gone from the booster asked about, before `packs` are opened."""

    at_counter: bool
    sold: list[int]
    packs: list[Pack]
    last: Pack | None


def screen(game: PretendGame, booster: int | None, slots: list[int | None]) -> PretendScreen:
    """What the pretend DS shows, if the player goes on to buy these slots of a booster."""
    ds = _pretend(game)
    sold = [pack.slot for pack in ds.shop.sold if pack.booster == booster and pack.slot]
    packs = [] if booster is None else [pack for slot in slots if (pack := ds.open(booster, slot))]
    return PretendScreen(ds.at_counter, sold, packs, ds.last)


def coach(game: PretendGame, wished: list[tuple[int, int]], skipped: int) -> Lesson:
    return lesson(_pretend(game), [Card(*card) for card in wished], skipped)


def _pretend(game: PretendGame) -> PretendDs:
    return PretendDs(loaded.catalog(game["table"]), game["secret"], game["entries"])

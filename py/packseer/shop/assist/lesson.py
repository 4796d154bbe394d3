"""Practice as a course: a pack, a plan and a timed run. The pretend DS tells how far the player has come."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from packseer.shop.assist.pretend import PretendDs
from packseer.shop.cards.catalog import Card

Task = Literal["go-up", "first-pack", "second-pack", "want", "plan", "timer", "done"]

CHAPTERS = 3


@dataclass(frozen=True)
class Lesson:
    """What to do next, in chapter 1 to `CHAPTERS`. `card` is the one to want, or the one planned for."""

    chapter: int
    task: Task
    card: Card | None = None


def lesson(ds: PretendDs, wished: Collection[Card], skipped: int = 0) -> Lesson:
    """The first task left after chapter `skipped`. A reset in the game takes back nothing that was learnt."""
    pulled = {Card(pack.booster, position) for pack in ds.opened for position in pack.cards}
    if skipped < 1 and len(ds.opened) < 2:
        if not ds.at_counter:
            return Lesson(1, "go-up")
        return Lesson(1, "second-pack" if ds.opened else "first-pack")
    if skipped < 2 and pulled.isdisjoint(wished):
        if wished:
            return Lesson(2, "plan", min(wished))
        if prize := next((card for card in _ultra_rares_on_sale(ds) if card not in pulled), None):
            return Lesson(2, "want", prize)
    return Lesson(3, "done" if skipped >= CHAPTERS or ds.timed_packs else "timer")


def _ultra_rares_on_sale(ds: PretendDs) -> list[Card]:
    gone = {pack.booster for pack in ds.shop.sold if pack.rarity == "UR"}
    boosters = (booster for booster in ds.shop.catalog.boosters if booster.index not in gone)
    return [Card(booster.index, position) for booster in boosters for position in booster.positions["UR"]]

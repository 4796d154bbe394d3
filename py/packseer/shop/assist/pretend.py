"""The pretend DS of practice mode: the plain simulator, with seeds that the player is not told."""

from collections.abc import Sequence
from hashlib import sha256
from typing import assert_never

from packseer.shop.cards.catalog import Catalog
from packseer.shop.history.journal import Entry, VisitEntry
from packseer.shop.simulator import SLOTS, Game, Pack, Shop


class PretendDs:
    """Does what the journal says the player did, on a new save. Cards in the journal are ignored.

    `opened` lists every pack that it has given, those that a reset took back too, and `timed_packs` counts
    the ones from visits that the timer aimed. `last` is the pack still on its screen.
    """

    def __init__(self, catalog: Catalog, secret: int, entries: Sequence[Entry]) -> None:
        self.last: Pack | None = None
        self.opened: list[Pack] = []
        self.timed_packs = 0
        self._game = Game(catalog)
        self._secret = secret
        self._visit: VisitEntry | None = None
        for position, entry in enumerate(entries):
            self._play(entry, position)

    @property
    def shop(self) -> Shop:
        return self._game.shop

    @property
    def at_counter(self) -> bool:
        return self._visit is not None

    def open(self, booster: int, slot: int | None) -> Pack | None:
        """Buy a slot, or the leftmost one left. None if it is sold, or the player is not at the counter."""
        sold = {pack.slot for pack in self.shop.sold if pack.booster == booster}
        left = [free for free in range(1, SLOTS + 1) if free not in sold and slot in (None, free)]
        if self._visit is None or not left:
            return None
        self.last = self.shop.open(booster, left[0])
        self.opened.append(self.last)
        self.timed_packs += "aim" in self._visit
        return self.last

    def _play(self, entry: Entry, position: int) -> None:
        match entry["kind"]:
            case "visit":
                self._go_up(entry, position)
            case "pack":
                self.open(entry["booster"], entry["slot"])
            case "leave":
                self._leave()
            case "day":
                self._leave()
                self._game.new_day()
            case "save":
                self._leave()
                self._game.save()
            case "reset":
                self._leave()
                self._game.reset()
            case "own" | "fix" | "skip" | "gap" | "mark":
                pass  # These change what Packseer believes, and nothing in the game.
            case _:
                assert_never(entry)

    def _go_up(self, entry: VisitEntry, position: int) -> None:
        if self.shop.boxes is None and entry["visit"] == "later":
            self._game.go_up(self._seed(-position))  # The first visit, which the player did not record.
        named = (entry.get("hit"), entry.get("seed"), entry.get("frame"))
        self._game.go_up(next((seed for seed in named if seed is not None), self._seed(position)))
        self._visit, self.last = entry, None

    def _leave(self) -> None:
        self._visit = self.last = None

    def _seed(self, position: int) -> int:
        return int.from_bytes(sha256(f"{self._secret} {position}".encode()).digest()[:2])

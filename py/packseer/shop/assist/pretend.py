"""The pretend DS of practice mode: the plain simulator, with seeds that the player is not told."""

from collections.abc import Sequence
from copy import deepcopy
from hashlib import sha256

from packseer.errors import InputError
from packseer.shop.cards.catalog import Catalog
from packseer.shop.history.journal import Entry, VisitEntry
from packseer.shop.simulator import SLOTS, Pack, Shop


class PretendDs:
    """Does what the journal says the player did, on a new save. Cards in the journal are ignored."""

    def __init__(self, catalog: Catalog, secret: int, entries: Sequence[Entry]) -> None:
        self.shop = Shop(catalog)
        self.last: Pack | None = None
        self.at_counter, self.timed_packs, aimed = False, 0, False
        self.opened: list[Pack] = []
        self._secret = secret
        saved, morning = None, self._copy(self.shop)
        for position, entry in enumerate(entries):
            if entry["kind"] in ("visit", "leave", "day", "save", "reset"):
                self.at_counter, aimed = entry["kind"] == "visit", "aim" in entry
            if entry["kind"] == "visit":
                self._visit(entry, position)
            elif entry["kind"] == "pack":
                self.last = self.open(entry["booster"], entry["slot"])
                self.opened += [self.last] if self.last else []
                self.timed_packs += aimed
            elif entry["kind"] == "day":
                self.shop.boxes, self.shop.sold, self.last = None, [], None
                morning = self._copy(self.shop)
            elif entry["kind"] == "save":
                saved = self._copy(self.shop)
            elif entry["kind"] == "reset":
                self.shop, self.last = self._copy(saved or morning), None
                if not self.shop.sold:
                    self.shop.boxes = None

    def open(self, booster: int, slot: int | None) -> Pack | None:
        """Buy a slot, or the leftmost one left. None if it is sold."""
        sold = {pack.slot for pack in self.shop.sold if pack.booster == booster}
        try:
            return self.shop.open(booster, slot or min(set(range(1, SLOTS + 1)) - sold, default=1))
        except InputError:
            return None

    def _visit(self, entry: VisitEntry, position: int) -> None:
        if self.shop.boxes is None and entry["visit"] == "later":
            self.shop.visit(self._seed(-position))  # The first visit, which the player did not record.
        seed = entry.get("hit", entry.get("seed", self._seed(position)))
        self.shop.visit(seed, "first" if self.shop.boxes is None else "later")
        self.last = None

    def _seed(self, position: int) -> int:
        return int.from_bytes(sha256(f"{self._secret} {position}".encode()).digest()[:2])

    @staticmethod
    def _copy(shop: Shop) -> Shop:
        return deepcopy(shop, {id(shop.catalog): shop.catalog})

"""The plain simulator. It reads like the published rules, and every fast path is tested against it.

The rules are from GenericMadScientist, "Packs in Yu-Gi-Oh! Nightmare Troubadour" (2021).
"""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from copy import deepcopy
from dataclasses import dataclass
from typing import Literal

from packseer.errors import InputError, check_range, quote
from packseer.rng.lcg import TROUBADOUR, Lcg
from packseer.shop.cards.catalog import BOOSTERS, PACK_SIZE, Booster, Card, Catalog, Rarity

VisitKind = Literal["first", "later"]
Box = tuple[Rarity, ...]

SEEDS = 1 << 16
BOX: Box = ("UR", "SR", "SR", "R", "R", "R", "C", "C", "C", "C")
SLOTS = len(BOX)
GUARANTEE_AT = 2
PACK_PRICE = 150  # Assumed: seen for one booster.


@dataclass(frozen=True)
class Pack:
    """An opened pack. `slot` is 1 to 10, or None where the box is not known; `cards` are positions."""

    booster: int
    slot: int | None
    rarity: Rarity
    cards: tuple[int, ...]


def shuffle_box(stream: Lcg) -> Box:
    slots: dict[int, Rarity] = {}
    for rarity in BOX:
        slot = stream.draw() % SLOTS
        while slot in slots:
            slot = stream.draw() % SLOTS
        slots[slot] = rarity
    return tuple(slots[slot] for slot in range(SLOTS))


def shuffle_boxes(stream: Lcg) -> tuple[Box, ...]:
    return tuple(shuffle_box(stream) for _ in range(BOOSTERS))


def boxes_for(seed: int) -> tuple[Box, ...]:
    """The 20 boxes of a day whose first visit had this seed."""
    return shuffle_boxes(Lcg(TROUBADOUR, check_seed(seed)))


def draw_pack(
    stream: Lcg, booster: Booster, rarity: Rarity, guaranteed: Sequence[int] = ()
) -> tuple[int, ...]:
    """Five positions. `guaranteed` lists the unowned cards of this rarity if the guarantee is on."""
    cards: list[int] = []
    while len(cards) < (PACK_SIZE if rarity == "C" else PACK_SIZE - 1):
        position = stream.draw() % booster.size
        if booster.rarities[position] == "C" and position not in cards:
            cards.append(position)
    while len(cards) < PACK_SIZE:
        position = guaranteed[stream.draw() % len(guaranteed)] if guaranteed else stream.draw() % booster.size
        if booster.rarities[position] == rarity:
            cards.append(position)
    return tuple(cards)


def next_duplicates(duplicates: int, *, owned: bool) -> int:
    """The guarantee's count after a rare card. Assumed: a duplicate adds one and a new card resets it."""
    return min(duplicates + 1, GUARANTEE_AT) if owned else 0


def guarantee_is_on(duplicates: int) -> bool:
    return duplicates >= GUARANTEE_AT


def save_keeps_boxes(packs_bought: Sized) -> bool:
    """A save holds the day's boxes only once a pack has been bought from them."""
    return len(packs_bought) > 0


def check_seed(seed: object) -> int:
    return check_range("seed", seed, 0, SEEDS - 1)


class Shop:
    """The game's side of the counter. Call `visit`, then `open` packs.

    `owned` counts copies by card. `duplicates` is the guarantee's count by (booster, rarity).
    """

    def __init__(self, catalog: Catalog, owned: Iterable[Card] = ()) -> None:
        self.catalog = catalog
        self.owned: Counter[Card] = Counter(owned)
        self.duplicates: Counter[tuple[int, Rarity]] = Counter()
        self.boxes: tuple[Box, ...] | None = None
        self.sold: list[Pack] = []
        self.stream = Lcg(TROUBADOUR, 0)

    def visit(self, seed: int, kind: VisitKind = "first") -> "Shop":
        """Go up to the counter. A first visit starts a day: it shuffles and refills the boxes."""
        if kind not in ("first", "later"):
            raise InputError(f"A visit is first or later, not {quote(kind)}.")
        self.stream = Lcg(TROUBADOUR, check_seed(seed))
        if kind == "first":
            self.boxes = shuffle_boxes(self.stream)
            self.sold = []
        return self

    def open(self, booster: int, which: int | Rarity) -> Pack:
        """Buy a slot (1 to 10), or the leftmost pack of a rarity. Raises InputError if it is gone."""
        product = self.catalog.boosters[check_range("booster", booster, 0, BOOSTERS - 1)]
        slot, rarity = self._take(product, which)
        cards = draw_pack(self.stream, product, rarity, self.guaranteed(booster, rarity))
        if rarity != "C":
            count, owned = self.duplicates[booster, rarity], self.owned[Card(booster, cards[-1])]
            self.duplicates[booster, rarity] = next_duplicates(count, owned=bool(owned))
        self.owned.update(Card(booster, position) for position in cards)
        self.sold.append(Pack(booster, slot, rarity, cards))
        return self.sold[-1]

    def guaranteed(self, booster: int, rarity: Rarity) -> list[int]:
        """The unowned positions that the next such pack picks among. Empty unless its guarantee is on."""
        if not guarantee_is_on(self.duplicates[booster, rarity]):
            return []
        return [
            p for p in self.catalog.boosters[booster].positions[rarity] if not self.owned[Card(booster, p)]
        ]

    def _take(self, booster: Booster, which: int | Rarity) -> tuple[int | None, Rarity]:
        sold = [pack for pack in self.sold if pack.booster == booster.index]
        gone = {pack.slot for pack in sold}
        box = self.boxes[booster.index] if self.boxes else None
        if isinstance(which, str):
            if sum(pack.rarity == which for pack in sold) >= BOX.count(which):
                raise InputError(f"{booster.name} has no {which} pack left today.")
            free = (s for s, rarity in enumerate(box or (), 1) if rarity == which and s not in gone)
            return next(free, None), which
        check_range("slot", which, 1, SLOTS)
        if box is None:
            raise InputError(
                "A later visit does not show the boxes: name a rarity (C, R, SR, UR), not a slot."
            )
        if which in gone:
            raise InputError(f"Slot {which} of {booster.name} is already sold.")
        return which, box[which - 1]


class Game:
    """A shop over many days, with its save. Until the first `save`, a reset goes back to the morning."""

    def __init__(self, catalog: Catalog, shop: Shop | None = None) -> None:
        self.shop = shop or Shop(catalog)
        self._saved, self._has_saved = _copy(self.shop), False

    def go_up(self, seed: int) -> VisitKind:
        """Go up to the counter, and return the kind of visit that this was."""
        kind: VisitKind = "first" if self.shop.boxes is None else "later"
        self.shop.visit(seed, kind)
        return kind

    def new_day(self) -> None:
        self.shop.boxes, self.shop.sold = None, []
        if not self._has_saved:
            self._saved = _copy(self.shop)

    def save(self) -> None:
        self._saved, self._has_saved = _copy(self.shop), True

    def reset(self) -> None:
        self.shop = _copy(self._saved)
        if not save_keeps_boxes(self.shop.sold):
            self.shop.boxes = None


def _copy(shop: Shop) -> Shop:
    return deepcopy(shop, {id(shop.catalog): shop.catalog})

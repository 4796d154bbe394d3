"""What is known of one booster's cards of one rarity: all that the guarantee depends on."""

from collections.abc import Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from packseer.shop.cards.catalog import Rarity
from packseer.shop.simulator import GUARANTEE_AT, next_duplicates

ShelfKey = tuple[int, Rarity]
ANY_COUNT = frozenset(range(GUARANTEE_AT + 1))
ON = frozenset({GUARANTEE_AT})


class Shelf(NamedTuple):
    """Positions known to be `missing`, those `unknown` (the rest are owned), and the possible counts.

    A shelf may allow more than is really possible, never less, so the truth is never ruled out.
    """

    missing: frozenset[int]
    unknown: frozenset[int]
    counts: frozenset[int]

    @property
    def may_be_off(self) -> bool:
        """Whether the next rare card may be drawn with no guarantee."""
        return min(self.counts) < GUARANTEE_AT or not self.missing

    @property
    def may_be_on(self) -> bool:
        return GUARANTEE_AT in self.counts and bool(self.missing or self.unknown)

    def may_be_on_after(self, packs: int) -> bool:
        """Whether the guarantee may pick a card once so many more of its packs are bought."""
        return bool(self.missing or self.unknown) and max(self.counts) + packs >= GUARANTEE_AT

    def is_open(self, packs: int) -> bool:
        """Whether any of its next so many packs may hang on something unknown."""
        return packs > 0 and self.may_be_on_after(packs - 1) and (bool(self.unknown) or len(self.counts) > 1)

    def picks(self, draw: int) -> Iterator[int]:
        """The cards that the guarantee could pick with this draw, over all ways to settle the unknown."""
        cards = sorted(self.missing | self.unknown)
        for place, card in enumerate(cards):
            before = sum(c in self.missing for c in cards[:place])
            after = sum(c in self.missing for c in cards[place + 1 :])
            for unowned in range(before + after + 1, len(cards) + 1):
                index = draw % unowned
                if before <= index <= place and after <= unowned - 1 - index < len(cards) - place:
                    yield card
                    break

    @lru_cache(maxsize=4096)  # noqa: B019 - shelves are small values, and the same few recur on every thread
    def after(self, card: int, *, guarantee: bool | None) -> "Shelf":
        """The shelf once `card` is pulled: by the guarantee, without it, or (None) either way."""
        counts = self.counts - {GUARANTEE_AT} if guarantee is False and self.missing else self.counts
        if guarantee or card in self.missing:
            owned: tuple[bool, ...] = (False,)
        else:
            owned = (False, True) if card in self.unknown else (True,)
        following = frozenset(next_duplicates(count, owned=o) for count in counts for o in owned)
        return Shelf(self.missing - {card}, self.unknown - {card}, following)

    def either(self, other: "Shelf") -> "Shelf":
        """A shelf that allows both."""
        missing = self.missing & other.missing
        unsure = self.missing | other.missing | self.unknown | other.unknown
        return Shelf(missing, unsure - missing, self.counts | other.counts)

    def uncounted(self) -> "Shelf":
        """The same cards, with nothing known of the guarantee's count."""
        return Shelf(self.missing, self.unknown, ANY_COUNT)

    def perhaps_given(self, cards: Set[int]) -> "Shelf":
        """The shelf once any of these cards may have been pulled unseen."""
        return Shelf(self.missing - cards, self.unknown | (self.missing & cards), ANY_COUNT)

    def loosened(self) -> Iterator["Shelf"]:
        """Ever looser shelves, for a pull that this one does not allow: counts, then missing cards."""
        if self.counts != ANY_COUNT:
            yield self.uncounted()
        if self.missing:
            yield Shelf(frozenset(), self.missing | self.unknown, ANY_COUNT)

    def told(self, card: int, copies: int, exact: bool) -> "Shelf":
        """The shelf once the player has said how many of `card` they have."""
        missing, unknown = self.missing - {card}, self.unknown - {card}
        if copies:
            return Shelf(missing, unknown, self.counts)
        return (
            Shelf(missing | {card}, unknown, self.counts)
            if exact
            else Shelf(missing, unknown | {card}, self.counts)
        )

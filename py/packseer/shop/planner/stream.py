"""Packs by their position in one stream: the fast form of `draw_pack` for searches that look ahead.

A position counts the draws used so far. Many plans pass through the same one, so each draw is made once.
"""

from collections.abc import Container, Sequence
from functools import lru_cache

from packseer.rng.lcg import TROUBADOUR, Lcg
from packseer.shop.cards.catalog import BOOSTERS, RARITY_CODES, Booster, Rarity
from packseer.shop.known.steps import COMMONS

_DRAWS_AT_ONCE = 64


class Stream:
    """The draws that follow one state. Each method returns its cards and the position after them."""

    def __init__(self, state: int) -> None:
        self._generator = Lcg(TROUBADOUR, state)
        self._draws: list[int] = []
        self._cards: dict[int, bytearray] = {}  # By the size of a list, the card that each draw lands on.
        # By booster, the code of the rarity on which each draw lands, so that `find` can do the drawing.
        self._landings: dict[Booster, bytearray] = {}

    def commons(self, booster: Booster, position: int) -> tuple[list[int], int]:
        """The first four cards of a pack, which every rarity shares."""
        draws, size, rarities = self._draws, booster.size, booster.rarities
        cards: list[int] = []
        while len(cards) < COMMONS:
            while position >= len(draws):
                self._draw_more()
            card = draws[position] % size
            position += 1
            if rarities[card] == "C" and card not in cards:
                cards.append(card)
        return cards, position

    def fifth(
        self, booster: Booster, rarity: Rarity, commons: Container[int], position: int
    ) -> tuple[int, int]:
        """The last card with the guarantee off. `position` is the one after the commons."""
        landings = self._landings.get(booster) or self._land_more(booster)
        while True:
            found = landings.find(RARITY_CODES[rarity], position)
            if found < 0:
                self._land_more(booster)
                continue
            card, position = self._draws[found] % booster.size, found + 1
            if card not in commons:
                return card, position

    def guaranteed(self, unowned: Sequence[int], position: int) -> tuple[int, int]:
        """The last card with the guarantee on. `unowned` is in list order."""
        while position >= len(self._draws):
            self._draw_more()
        return unowned[self._draws[position] % len(unowned)], position + 1

    def _draw_more(self) -> None:
        self._draws += self._generator.draws(_DRAWS_AT_ONCE)

    def _land_more(self, booster: Booster) -> bytearray:
        landings = self._landings.setdefault(booster, bytearray())
        if len(landings) == len(self._draws):
            self._draw_more()
        # Most boosters have the same size, and so share this part.
        cards = self._cards.setdefault(booster.size, bytearray())
        cards.extend([draw % booster.size for draw in self._draws[len(cards) :]])
        landings += cards[len(landings) :].translate(_rarity_codes(booster))
        return landings


@lru_cache(maxsize=2 * BOOSTERS)
def _rarity_codes(booster: Booster) -> bytes:
    return bytes(RARITY_CODES[rarity] for rarity in booster.rarities).ljust(256)

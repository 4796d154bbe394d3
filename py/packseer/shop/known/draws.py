"""The packs that may come next from one state, when the guarantee is only partly known."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import lcm
from typing import NamedTuple

from packseer.rng.lcg import TROUBADOUR
from packseer.shop.cards.catalog import Booster, Rarity
from packseer.shop.known.shelf import ON, Shelf
from packseer.shop.known.steps import COMMONS

STATE_MASK = 0x7FFFFFFF  # Bit 31 never matters. Dropping it lets equal streams merge.
GUARANTEE_ODDS = 0.2  # Assumed odds that an unknown guarantee is on. It ranks outcomes and rules out none.
_SOME_MISSING = 6.0  # Likewise, that a guarantee which is on finds a card to pick among those not marked.
_MULTIPLIER, _INCREMENT = TROUBADOUR.multiplier, TROUBADOUR.increment


class Fifth(NamedTuple):
    """One way for a pack to end.

    `picked` means that the guarantee chose the card, and `supposed` that it was not known to be on.
    """

    card: int
    state: int
    shelf: Shelf | None
    chance: float
    supposed: bool
    picked: bool = False


def step(state: int) -> int:
    return (state * _MULTIPLIER + _INCREMENT) & STATE_MASK


def states_from(state: int, draws: int) -> list[int]:
    """This state, and the one after each of the next `draws` draws."""
    states = [state]
    for _ in range(draws):
        states.append(state := step(state))
    return states


def draw_commons(booster: Booster, state: int, count: int = COMMONS) -> tuple[list[int], int]:
    """The first commons of a pack, which are the same whichever slot is taken, and the state after."""
    size, rarities = booster.size, booster.rarities
    cards: list[int] = []
    while len(cards) < count:
        state = (state * _MULTIPLIER + _INCREMENT) & STATE_MASK
        position = (state >> 16) % size
        if rarities[position] == "C" and position not in cards:
            cards.append(position)
    return cards, state


def draw_fifth(booster: Booster, state: int, rarity: Rarity, commons: list[int]) -> tuple[int, int]:
    """The fifth card with no guarantee, and the state after."""
    size, rarities = booster.size, booster.rarities
    while True:
        state = (state * _MULTIPLIER + _INCREMENT) & STATE_MASK
        position = (state >> 16) % size
        if rarities[position] == rarity and position not in commons:
            return position, state


def fifths(
    booster: Booster, state: int, rarity: Rarity, commons: list[int], shelf: Shelf | None
) -> Iterator[Fifth]:
    """Every fifth card that the shelf allows, the one with no guarantee first. C packs have no shelf."""
    off, on = not shelf or shelf.may_be_off, bool(shelf and shelf.may_be_on)
    odds = _SOME_MISSING if shelf and shelf.counts == ON else GUARANTEE_ODDS
    chance_on = odds / (1 + odds) if off and on else float(on)
    if off:
        card, after = draw_fifth(booster, state, rarity, commons)
        yield Fifth(card, after, shelf and shelf.after(card, guarantee=False), 1 - chance_on, False)
    if on and shelf:
        state = step(state)
        picks = _picks(shelf, (state >> 16) % _period(len(shelf.missing) + len(shelf.unknown)))
        for card in picks:
            yield Fifth(card, state, shelf.after(card, guarantee=True), chance_on / len(picks), off, True)


@cache
def _period(cards: int) -> int:
    """Draws this far apart pick the same card, however many of so many cards are unowned."""
    return lcm(*range(1, cards + 1))


@lru_cache(maxsize=4096)
def _picks(shelf: Shelf, draw: int) -> tuple[int, ...]:
    return tuple(shelf.picks(draw))

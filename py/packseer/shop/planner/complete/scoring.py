"""About how many packs a booster still needs. The search ranks its states by this, and it is no bound.

Each missing rare card takes a pack. Missing commons ride along in those packs, so they cost more the fewer
rares are left to carry them. A sparse list, such as a deck, wants so few of a booster's cards that most
packs only move the stream, so each of its copies costs more.
The constants were fitted to simulated players on the game's pack table.
"""

from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from packseer.shop.cards.catalog import RARE, Rarity
from packseer.shop.known.steps import COMMONS
from packseer.shop.simulator import BOX, next_duplicates

ANOTHER_DAY = 1.2  # What a day of the game is taken to be worth, in packs.

_COMMONS_COST, _LEFT_BY_A_PACK, _POWER = 0.6, 0.84, 0.84
_UNCARRIED_COST, _UNCARRIED = 0.12, 0.42  # More for commons with hardly a rare left to ride with.
_EVENNESS = 0.003  # Favours the boosters that are furthest behind, so that there is a choice to the end.
_DUPLICATE_WORTH = 0.17  # A step towards the guarantee, when one card is missing.
_WAITING_COST = 0.47  # For each day that a rarity's cards must wait because today's packs are gone.
_SPARSE_RARE, _SPARSE_COMMON, _SPARSE_WAITING = 2.0, 1.3, 1.0


class Rares(NamedTuple):
    """One rarity of one booster: copies `needed`, the guarantee's count, and packs `left` today."""

    needed: int
    duplicates: int
    left: int


class Need(NamedTuple):
    """All that the score depends on. `rares` is in the order of RARE.

    Further copies of a card are repeats, which set the guarantee off. It then gives a card that is not
    wanted, so `forced` counts those packs by rarity. A rarity is `barred` if its next pack is one.
    """

    commons: int
    common_packs: bool
    rares: tuple[Rares, ...]
    sparse: bool = False
    forced: tuple[int, ...] = (0, 0, 0)
    barred: tuple[Rarity, ...] = ()


class Gain(NamedTuple):
    """The `change` in the score from a pack of this rarity, whose fifth card is `needed` or not."""

    change: float
    rarity: Rarity
    needed: bool


class Prospect(NamedTuple):
    """A booster's `score` in packs, the fewest `days` that finish it, and what one more pack can do.

    `gains[n]` is for a pack with n needed cards among its first four, the best gain first.
    `best[n]` is that gain's change.
    """

    score: float
    days: int
    gains: list[list[Gain]]
    best: list[float]


@lru_cache(maxsize=4096)
def prospect(need: Need) -> Prospect:
    rares = sum(each.needed for each in need.rares) + sum(need.forced)
    booster_score, rarity_score = (
        (_sparse_score, _sparse_rarity_score) if need.sparse else (_booster_score, _rarity_score)
    )
    score = now = booster_score(rares, need.commons)
    days = min(need.commons, 1)
    # Each way for a pack to end: its rarity, needed rares and commons gained, and the change in that rarity.
    endings: list[tuple[Rarity, int, int, float]] = []
    if need.common_packs:
        endings += [("C", 0, 0, 0.0), ("C", 0, 1, 0.0)]
    for rarity, (copies, duplicates, left), forced in zip(RARE, need.rares, need.forced, strict=True):
        needed, barred = copies + forced, rarity in need.barred
        before = rarity_score(rarity, needed, duplicates, left)
        score += before
        days = max(days, -(-needed // BOX.count(rarity)))
        for gained in range(barred, min(needed, 1) + 1 if left else 0):
            count = next_duplicates(duplicates, owned=not gained)
            endings.append(
                (rarity, gained, 0, rarity_score(rarity, needed - gained, count, left - 1) - before)
            )
    gains = [
        sorted(
            Gain(
                booster_score(rares - rare, commons - common) - now + change,
                rarity,
                bool(rare or common) and rarity not in need.barred,
            )
            for rarity, rare, common, change in endings
            if common <= commons
        )
        for commons in range(need.commons, max(0, need.commons - COMMONS) - 1, -1)
    ]
    return Prospect(score, days, gains, [each[0].change if each else inf for each in gains])


def packs_for_commons(rares: int, commons: int) -> float:
    """The packs that these commons need beyond the one for each rare."""
    uncarried: float = (commons * _LEFT_BY_A_PACK**rares) ** _POWER
    return _COMMONS_COST * uncarried + _UNCARRIED_COST * commons * _UNCARRIED**rares


@cache
def _booster_score(rares: int, commons: int) -> float:
    packs = rares + packs_for_commons(rares, commons)
    return packs + _EVENNESS * packs**2


@cache
def _rarity_score(rarity: Rarity, needed: int, duplicates: int, left: int) -> float:
    if not needed:
        return 0.0
    waiting = max(0, needed - left) / BOX.count(rarity)
    return _WAITING_COST * waiting - (_DUPLICATE_WORTH / needed if duplicates else 0)


def _sparse_score(rares: int, commons: int) -> float:
    return _SPARSE_RARE * rares + _SPARSE_COMMON * commons


def _sparse_rarity_score(rarity: Rarity, needed: int, duplicates: int, left: int) -> float:
    return _SPARSE_WAITING * max(0, needed - left) / BOX.count(rarity)

"""What the next pack of a booster holds, over all threads: what they agree on, and odds for the rest."""

from collections import defaultdict
from dataclasses import dataclass

from packseer.shop.cards.catalog import RARITIES, Card, Rarity
from packseer.shop.history.day import Day
from packseer.shop.seeds.follow import MOST_THREADS
from packseer.shop.seeds.threads import as_entered

_MOST_THREADS_FOR_ALL = 16
SHOWN = 6


@dataclass(frozen=True)
class Ending:
    """A fifth card. `chance` is among its rarity's; `supposed` means it needs a guarantee that may be off."""

    card: int
    chance: float
    supposed: bool


@dataclass(frozen=True)
class Choice:
    """A kind of pack still in the box, the slots sure to hold it, and its endings, the likeliest first."""

    rarity: Rarity
    slots: list[int]
    endings: list[Ending]
    certain: bool


@dataclass(frozen=True)
class Opening:
    """Four commons, which are the same whichever slot is taken, and what each kind of slot adds."""

    commons: tuple[int, ...]
    chance: float
    supposed: bool
    choices: list[Choice]


@dataclass(frozen=True)
class Forecast:
    """The likeliest openings out of `count`. What is `certain` holds on every thread."""

    count: int
    openings: list[Opening]
    certain: bool


def forecast(day: Day, index: int) -> Forecast | None:
    """None if the stream is not known well enough, or the box is empty."""
    threads, left = day.threads, day.left(index)
    if not day.open or not 0 < len(threads) <= MOST_THREADS or not any(left.values()):
        return None
    rarities = [rarity for rarity in RARITIES if left[rarity]]
    weights: dict[tuple[int, ...], float] = defaultdict(float)
    ends: dict[tuple[tuple[int, ...], Rarity], dict[int, float]] = defaultdict(lambda: defaultdict(float))
    plain: set[tuple[int, ...]] = set()  # Openings and whole packs that suppose no guarantee.
    fewest = min(len(thread.guesses) for thread in as_entered(threads))
    for thread in threads:
        packs = list(day.open.follower.next_packs(thread, index, rarities))
        commons = packs[0].cards[:-1]
        weights[commons] += thread.weight
        if len(thread.guesses) == fewest and thread.mistap is None:
            plain.add(commons)
        plain.update(pack.cards for pack in packs if not pack.supposed)
        for pack in packs:
            ends[commons, pack.rarity][pack.cards[-1]] += thread.weight * pack.chance

    def choice(commons: tuple[int, ...], rarity: Rarity) -> Choice:
        ranked = sorted(ends[commons, rarity].items(), key=lambda item: -item[1])
        endings = [Ending(card, w / weights[commons], (*commons, card) not in plain) for card, w in ranked]
        return Choice(rarity, day.free_slots(index, rarity), endings, len(weights) == len(endings) == 1)

    total = sum(weights.values())
    likeliest = sorted(weights, key=lambda commons: -weights[commons])[:SHOWN]
    return Forecast(
        len(weights),
        [Opening(c, weights[c] / total, c not in plain, [choice(c, r) for r in rarities]) for c in likeliest],
        len(weights) == 1,
    )


@dataclass(frozen=True)
class Reach:
    """A card in a next pack. `rarity` is the kind of pack to take, or None if any will do."""

    card: Card
    rarity: Rarity | None
    certain: bool


def one_pack_away(day: Day) -> list[Reach] | None:
    """Cards not known to be owned that the likeliest next pack of some booster holds, the rarest first.

    None if the stream is not known well enough.
    """
    if not 0 < len(day.threads) <= _MOST_THREADS_FOR_ALL:
        return None
    found = []
    for booster in day.catalog.boosters:
        if ahead := forecast(day, booster.index):
            opening, certain = ahead.openings[0], ahead.certain
            for choice in opening.choices:
                card = Card(booster.index, choice.endings[0].card)
                found.append(Reach(card, choice.rarity, choice.certain))
            found += [Reach(Card(booster.index, position), None, certain) for position in opening.commons]
    found.sort(key=lambda reach: RARITIES.index(reach.rarity or "C"))
    return [reach for reach in found if day.collection.ownership(reach.card) != "owned"]

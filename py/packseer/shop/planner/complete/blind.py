"""What a job costs a player who buys blind: any slot of each booster, whole boxes a day, until it is done."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, zip_longest
from math import comb, prod
from typing import NamedTuple

from packseer.shop.cards.catalog import PACK_SIZE, RARE, Rarity
from packseer.shop.planner.complete.estimate import Estimate, days_to_afford
from packseer.shop.planner.complete.progress import BoosterStanding, standings
from packseer.shop.planner.goal import Goal
from packseer.shop.simulator import BOX, SLOTS, Shop, guarantee_is_on, next_duplicates

_COMMONS_PER_PACK = PACK_SIZE - 1 + BOX.count("C") / SLOTS
_AS_GOOD_AS_DONE = 0.999
_MOST_COPIES = 3  # All that a deck takes. Counting more would multiply the states below.


class _Pile(NamedTuple):
    """One rarity of one booster: the copies needed of each `new` and each `owned` card, in order.

    `others` counts the cards that are neither owned nor needed, which the guarantee may give too.
    """

    new: tuple[int, ...]
    owned: tuple[int, ...]
    others: int
    duplicates: int


def blind_estimate(shop: Shop, goal: Goal) -> Estimate:
    """The means, worked out from the chances. At most three copies of a card are counted."""
    waits = {s.booster.index: list(_chances_unfinished(s)) for s in standings(shop, goal)}
    packs = {booster: sum(chances) for booster, chances in waits.items()}
    mornings = zip_longest(*(chances[::SLOTS] for chances in waits.values()), fillvalue=0.0)
    days = sum(1 - prod(1 - chance for chance in morning) for morning in mornings)
    points = sum(goal.price(booster) * mean for booster, mean in packs.items())
    total = sum(packs.values())
    cost = round(points * round(total) / total) if total else 0
    boxes = sum(sum(chances[::SLOTS]) for chances in waits.values())
    return Estimate(
        round(total), cost, max(round(days), days_to_afford(goal, round(total), cost)), round(boxes)
    )


def _chances_unfinished(standing: BoosterStanding) -> Iterator[float]:
    """The chance that a card is still missing after 0, 1, 2… packs. Their sum is the mean number bought."""
    hit = _COMMONS_PER_PACK / len(standing.booster.positions["C"])
    commons = Counter(_copies(standing, "C").values())
    rares = [_chances_of_all(standing, rarity) for rarity in RARE]
    for packs in count():
        finished = prod([next(chances) for chances in rares])
        for copies, cards in commons.items():
            too_few = sum(comb(packs, n) * hit**n * (1 - hit) ** (packs - n) for n in range(copies))
            finished *= (1 - too_few) ** cards
        if finished > _AS_GOOD_AS_DONE:
            return
        yield 1 - finished


def _copies(standing: BoosterStanding, rarity: Rarity) -> dict[int, int]:
    layers, positions = standing.needed[:_MOST_COPIES], standing.booster.positions[rarity]
    return {at: copies for at in positions if (copies := sum(layer >> at & 1 for layer in layers))}


def _chances_of_all(standing: BoosterStanding, rarity: Rarity) -> Iterator[float]:
    """The chance of having every needed copy of a rarity after 0, 1, 2… packs of any kind."""
    positions, copies = standing.booster.positions[rarity], _copies(standing, rarity)
    unowned = {at for at in positions if standing.unowned >> at & 1}
    start = _Pile(
        tuple(sorted(n for at, n in copies.items() if at in unowned)),
        tuple(sorted(n for at, n in copies.items() if at not in unowned)),
        len(unowned - copies.keys()),
        standing.need.rares[RARE.index(rarity)].duplicates,
    )
    odds = {start: 1.0} if copies else {}  # Of the piles that are not done.
    done = [float(not copies)]  # After so many packs of this rarity.
    for packs in count():
        whole, part = divmod(packs * BOX.count(rarity), SLOTS)
        while len(done) < whole + 2:
            before, odds = odds, {}
            for pile, chance in before.items():
                outcomes = _outcomes(pile, len(positions))
                for after in outcomes:
                    if after.new or after.owned:
                        odds[after] = odds.get(after, 0.0) + chance / len(outcomes)
            done.append(1 - sum(odds.values()))
        yield done[whole] + (done[whole + 1] - done[whole]) * part / SLOTS


def _outcomes(pile: _Pile, cards: int) -> list[_Pile]:
    """The pile after each card that its next pack may end with."""
    new, owned, others, duplicates = pile

    def without(needs: tuple[int, ...], at: int) -> tuple[int, ...]:
        return needs[:at] + needs[at + 1 :]

    def one_fewer(needs: tuple[int, ...], copies: int) -> tuple[int, ...]:
        return tuple(sorted((*needs, copies - 1))) if copies > 1 else needs

    fresh = [_Pile(without(new, at), one_fewer(owned, n), others, 0) for at, n in enumerate(new)]
    fresh += [_Pile(new, owned, others - 1, 0)] * others
    if fresh and guarantee_is_on(duplicates):
        return fresh
    again = next_duplicates(duplicates, owned=True)
    repeats = [_Pile(new, one_fewer(without(owned, at), n), others, again) for at, n in enumerate(owned)]
    return fresh + repeats + [pile._replace(duplicates=again)] * (cards - len(fresh) - len(repeats))

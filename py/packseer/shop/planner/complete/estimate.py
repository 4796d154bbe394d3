"""About how much is left of finishing the collection, by following the plans and by buying blind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, zip_longest
from math import log1p, prod

from packseer.shop.cards.catalog import PACK_SIZE, RARE, Rarity
from packseer.shop.planner.complete.progress import BoosterStanding, standings, standings_after
from packseer.shop.planner.complete.scoring import packs_for_commons
from packseer.shop.planner.goal import Goal
from packseer.shop.simulator import BOX, SLOTS, Pack, Shop, guarantee_is_on, next_duplicates

# A least-squares fit to simulated players on the game's pack table, with 1 to 20 boosters on sale.
# The second of each pair is divided by that number: with few boosters there is little choice.
_PER_RARE, _PER_COMMONS_PACK = (0.91, 0.06), (0.73, 0.75)
_LAST_CARDS = 2.3
_DAYS_PER_FEWEST, _EXTRA_DAYS = 1.15, (-0.26, 0.97)

_COMMONS_PER_PACK = PACK_SIZE - 1 + BOX.count("C") / SLOTS
_AS_GOOD_AS_DONE = 0.999


@dataclass(frozen=True)
class Estimate:
    """Means, not promises. `days` counts today if any of the packs are bought today."""

    packs: int
    points: int
    days: int


def estimate(shop: Shop, goal: Goal, steps: Sequence[Pack] = ()) -> Estimate:
    """For a player who buys these `steps` today, then follows each day's plan. The budget is left aside."""
    on_sale = standings_after(standings(shop, goal), steps)
    packs, points, days = len(steps), sum(goal.price(step.booster) for step in steps), int(bool(steps))
    unfinished = [standing for standing in on_sale if standing.wanted]
    if not unfinished:
        return Estimate(packs, points, days)

    def fitted(pair: tuple[float, float]) -> float:
        return pair[0] + pair[1] / len(on_sale)

    rares = [sum(each.needed for each in standing.need.rares) for standing in unfinished]
    commons = [packs_for_commons(r, s.need.commons) for r, s in zip(rares, unfinished, strict=True)]
    shares = [
        fitted(_PER_RARE) * r + fitted(_PER_COMMONS_PACK) * c for r, c in zip(rares, commons, strict=True)
    ]
    later = max(sum(rares), round(sum(shares) + _LAST_CARDS * log1p(sum(rares) + sum(commons))))
    price = sum(share * goal.price(s.booster.index) for share, s in zip(shares, unfinished, strict=True))
    fewest = max(standing.days for standing in unfinished)
    days += max(fewest, round(_DAYS_PER_FEWEST * fewest + fitted(_EXTRA_DAYS)))
    return Estimate(packs + later, points + round(later * price / sum(shares)), days)


def blind_estimate(shop: Shop, goal: Goal) -> Estimate:
    """For a player who buys any slot of each booster, whole boxes a day, until they have its cards."""
    waits = {s.booster.index: list(_chances_unfinished(s)) for s in standings(shop, goal)}
    packs = {booster: sum(chances) for booster, chances in waits.items()}
    mornings = zip_longest(*(chances[::SLOTS] for chances in waits.values()), fillvalue=0.0)
    days = sum(1 - prod(1 - chance for chance in morning) for morning in mornings)
    points = sum(goal.price(booster) * mean for booster, mean in packs.items())
    total = sum(packs.values())
    return Estimate(round(total), round(points * round(total) / total) if total else 0, round(days))


def _chances_unfinished(standing: BoosterStanding) -> Iterator[float]:
    """The chance that a card is still missing after 0, 1, 2… packs. Their sum is the mean number bought."""
    miss = 1 - _COMMONS_PER_PACK / len(standing.booster.positions["C"])
    commons = standing.wanted_of("C")
    rares = [_chances_of_all(standing, rarity) for rarity in RARE]
    for packs in count():
        finished = (1 - miss**packs) ** commons * prod([next(chances) for chances in rares])
        if finished > _AS_GOOD_AS_DONE:
            return
        yield 1 - finished


def _chances_of_all(standing: BoosterStanding, rarity: Rarity) -> Iterator[float]:
    """The chance of having every wanted card of a rarity after 0, 1, 2… packs of any kind."""
    cards, in_a_box = len(standing.booster.positions[rarity]), BOX.count(rarity)
    # By the cards still missing and the guarantee's count.
    odds = {(standing.wanted_of(rarity), standing.need.rares[RARE.index(rarity)].duplicates): 1.0}
    done = [float(not standing.wanted_of(rarity))]  # After so many packs of this rarity.
    for packs in count():
        whole, part = divmod(packs * in_a_box, SLOTS)
        while len(done) < whole + 2:
            before, odds = odds, {}
            for (missing, duplicates), chance in before.items():
                new = 1.0 if missing and guarantee_is_on(duplicates) else missing / cards
                for gained, share in ((1, new), (0, 1 - new)):
                    if share:
                        key = (missing - gained, next_duplicates(duplicates, owned=not gained))
                        odds[key] = odds.get(key, 0.0) + chance * share
            done.append(sum(chance for (missing, _), chance in odds.items() if not missing))
        yield done[whole] + (done[whole + 1] - done[whole]) * part / SLOTS

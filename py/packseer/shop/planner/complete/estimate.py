"""About how much is left of a job that takes days, for a player who follows the plans."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log1p

from packseer.shop.planner.complete.progress import standings, standings_after
from packseer.shop.planner.complete.scoring import packs_for_commons
from packseer.shop.planner.exchanges import exchanges_of
from packseer.shop.planner.goal import Goal
from packseer.shop.simulator import Pack, Shop

# A least-squares fit to simulated players on the game's pack table, with 1 to 20 boosters on sale.
# The second of each pair is divided by that number: with few boosters there is little choice.
_PER_RARE, _PER_COMMONS_PACK = (0.91, 0.06), (0.73, 0.75)
_LAST_CARDS = 2.3
_DAYS_PER_FEWEST, _EXTRA_DAYS = 1.15, (-0.26, 0.97)
# The same for sparse lists, of 1 to 60 copies. With few boosters, their commons ride along with the rares.
_SPARSE_PER_RARE, _SPARSE_PER_COMMON, _SPARSE_PER_DAY = (1.0, 0.4), (0.85, -0.7), 1.6
_SPARSE_DAYS_PER_FEWEST, _SPARSE_EXTRA_DAYS = (0.88, 0.3), 0.24
_EXCHANGES_PER_PACK = (0.94, -0.28)
# With fewer exchanges: a share of those, but at most so many for a booster and so many more for each pack.
_FEWER_SHARE, _FEWER_PER_BOOSTER, _FEWER_PER_PACK = 0.88, 2.0, 0.35
_FEWER_COSTS = 1.08  # Times the packs of a collection. A sparse list costs no more.


@dataclass(frozen=True)
class Estimate:
    """Means, not promises. `days` counts today if any of the packs are bought today."""

    packs: int
    points: int
    days: int
    exchanges: int = 0


def estimate(shop: Shop, goal: Goal, steps: Sequence[Pack] = ()) -> Estimate:
    """For a player who buys these `steps` today, then follows each day's plan.

    A daily budget can only add days: the packs are the same.
    """
    on_sale = standings_after(standings(shop, goal), steps)
    packs, points, days = len(steps), sum(goal.price(step.booster) for step in steps), int(bool(steps))
    exchanges = len(exchanges_of(steps))
    unfinished = [standing for standing in on_sale if standing.wanted]
    if not unfinished:
        return Estimate(packs, points, days, exchanges)

    def fitted(pair: tuple[float, float]) -> float:
        return pair[0] + pair[1] / len(on_sale)

    rares = [sum(each.needed for each in standing.need.rares) for standing in unfinished]
    fewest = max(standing.days for standing in unfinished)
    if unfinished[0].need.sparse:
        commons = [float(standing.need.commons) for standing in unfinished]
        per_rare, per_common = fitted(_SPARSE_PER_RARE), fitted(_SPARSE_PER_COMMON)
        extra = _SPARSE_PER_DAY * (fewest + 1)
        more_days = fitted(_SPARSE_DAYS_PER_FEWEST) * fewest + _SPARSE_EXTRA_DAYS
    else:
        commons = [packs_for_commons(r, s.need.commons) for r, s in zip(rares, unfinished, strict=True)]
        per_rare, per_common = fitted(_PER_RARE), fitted(_PER_COMMONS_PACK)
        extra = _LAST_CARDS * log1p(sum(rares) + sum(commons))
        more_days = _DAYS_PER_FEWEST * fewest + fitted(_EXTRA_DAYS)
    shares = [per_rare * r + per_common * c for r, c in zip(rares, commons, strict=True)]
    dearer = _FEWER_COSTS if goal.fewer_exchanges and not unfinished[0].need.sparse else 1
    later = max(sum(rares), round(dearer * (sum(shares) + extra)))
    price = sum(share * goal.price(s.booster.index) for share, s in zip(shares, unfinished, strict=True))
    cost = round(later * price / sum(shares))
    days += max(fewest, round(more_days), days_to_afford(goal, later, cost))
    per_pack = fitted(_EXCHANGES_PER_PACK)
    runs = per_pack * later
    if goal.fewer_exchanges:
        by_booster = (share * later / sum(shares) for share in shares)
        runs = sum(
            min(_FEWER_SHARE * per_pack * n, _FEWER_PER_BOOSTER + _FEWER_PER_PACK * n) for n in by_booster
        )
    return Estimate(packs + later, points + cost, days, exchanges + max(len(unfinished), round(runs)))


def days_to_afford(goal: Goal, packs: int, points: int) -> int:
    """The days that the daily budget needs for so many packs, at a pack a day or more. 0 with no budget."""
    if goal.daily_budget is None or not packs:
        return 0
    return ceil(packs / max(1, goal.daily_budget * packs // points))

"""About how much is left of a job that takes days, for a player who follows the plans."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log1p

from packseer.shop.planner.complete.progress import standings, standings_after
from packseer.shop.planner.complete.scoring import packs_for_commons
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
    later = max(sum(rares), round(sum(shares) + extra))
    price = sum(share * goal.price(s.booster.index) for share, s in zip(shares, unfinished, strict=True))
    days += max(fewest, round(more_days))
    return Estimate(packs + later, points + round(later * price / sum(shares)), days)

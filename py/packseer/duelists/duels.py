"""About how many duels it takes to be offered some trades, worked out from the published chances."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from packseer.duelists.friends import REGISTERS_WHEN_FRIENDLY, friendship, moods
from packseer.duelists.trades import Mood, Trade, Trader, recipe_chance

_AS_GOOD_AS_DONE = 1e-4


class _Stage(NamedTuple):
    registered: bool
    has_recipe: bool
    made: int


def duels_for(trader: Trader, trades: Sequence[Trade], level: int, *, friends: bool = False) -> float:
    """The mean, at one duel a day and with no spare but each trade's price.

    It counts from a first meeting, unless they are `friends` from an earlier trade.
    """
    growth, fondest = friendship(trader.name, level), moods(trader.name)[-1]
    odds, mean = {_Stage(friends, friends, 0): 1.0}, 0.0
    for duel in count(1):
        if (unfinished := sum(odds.values())) < _AS_GOOD_AS_DONE:
            break
        mean += unfinished
        if not friends and duel < growth.friendly.duels:
            continue
        grown: Mood = "best" if growth.best and duel >= growth.best.duels else "friendly"
        before, odds = odds, defaultdict(float)
        for stage, chance in before.items():
            mood = fondest if friends or stage.made else grown  # A trade makes friendship its highest.
            for after, share in _after_a_duel(trader, trades[stage.made], stage, mood):
                if after.made < len(trades):
                    odds[after] += chance * share
    return mean


def _after_a_duel(trader: Trader, trade: Trade, stage: _Stage, mood: Mood) -> Iterator[tuple[_Stage, float]]:
    if not stage.registered:
        registers = 1.0 if mood == "best" else REGISTERS_WHEN_FRIENDLY
        yield from ((stage._replace(registered=True), registers), (stage, 1 - registers))
        return
    offered = trader.chance(trade, mood, trader.prices(trade)[:1], has_recipe=stage.has_recipe)
    recipe = 0.0 if stage.has_recipe else recipe_chance(mood)
    yield stage._replace(made=stage.made + 1), offered
    yield stage._replace(has_recipe=True), recipe
    yield stage, 1 - offered - recipe

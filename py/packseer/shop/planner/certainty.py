"""How far a plan can be trusted on a recorded day: it is followed through every account of the visit."""

from collections.abc import Collection, Sequence
from functools import reduce
from typing import NamedTuple

from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day
from packseer.shop.known.steps import observe
from packseer.shop.seeds.follow import Follower
from packseer.shop.seeds.threads import Thread
from packseer.shop.simulator import Pack

ALMOST = 0.99  # The highest chance of anything that is not certain.

UNKNOWN_GUARANTEE = "After two duplicates the game gives a card you lack, and that may be due."
UNEXPLAINED = "A pack of today's is not accounted for, and could change it."


class Verdict(NamedTuple):
    """`chances` has, for each step, the chance of exactly that pack if those before it came as planned.

    `caveat` names the plainest doubt that could spoil the plan, and is empty if there is none.
    """

    chances: tuple[float, ...]
    caveat: str


def judge(day: Day, steps: Sequence[Pack], wanted: Collection[Card]) -> Verdict:
    """The last pack may differ from the plan without spoiling it, so long as its `wanted` cards do not."""
    assert day.open
    follower, threads = day.open.follower, day.threads
    chances, sold, spoilt = [], [], []
    doubtful = {booster: day.doubtful_slots(booster) for booster in {step.booster for step in steps}}
    for number, step in enumerate(steps, 1):
        booster = day.catalog.boosters[step.booster]
        unseen = observe(booster, slot=step.slot)
        ways = [
            [t for t in follower.open(thread, unseen) if t.corrected == thread.corrected]
            for thread in threads
        ]
        outcomes = [thread for way in ways for thread in way]
        agreeing = [thread for thread in outcomes if thread.packs[-1].cards == step.cards]
        # An account with no outcome is one in which this pack is gone.
        always_there = bool(ways) and all(ways)
        certain = always_there and len(agreeing) == len(outcomes)
        prizes = {card for card in step.cards if Card(step.booster, card) in wanted}
        delivers = bool(prizes) and always_there and all(prizes <= {*t.packs[-1].cards} for t in outcomes)
        if step.slot in doubtful[step.booster]:
            certain = False
            sold.append(f"Slot {step.slot} of {booster.name} may be sold already.")
        elif not certain and not (number == len(steps) and delivers):
            spoilt.append(_cause(threads))
        chances.append(1.0 if certain else min(ALMOST, _weight(agreeing) / (_weight(outcomes) or 1)))
        threads = _one_per_state(follower, agreeing)
    caveats = [*sold, *([UNEXPLAINED] if day.unexplained else []), *spoilt]
    return Verdict(tuple(chances), next(iter(caveats), ""))


def _cause(threads: Sequence[Thread]) -> str:
    """Why these accounts may give another pack than the planned one."""
    if len({(thread.seed, thread.visit) for thread in threads}) > 1:
        return "More than one order of cards still fits."
    if any(thread.mistap is not None for thread in threads):
        return "An earlier card may have been a wrong tap."
    return UNKNOWN_GUARANTEE


def _one_per_state(follower: Follower, threads: Sequence[Thread]) -> list[Thread]:
    """Accounts that part at a guarantee often meet again. Unmerged, they would double at every such pack."""
    alike: dict[tuple[object, ...], list[Thread]] = {}
    for thread in threads:
        alike.setdefault((thread.seed, thread.visit, thread.state, thread.mistap), []).append(thread)
    return [reduce(follower.either, group) for group in alike.values()]


def _weight(threads: Sequence[Thread]) -> float:
    return sum(thread.weight for thread in threads)

"""One step for when no plan can be trusted: the pack that risks least, gains most and tells most."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from packseer.search import Progress, Search
from packseer.shop.cards.catalog import RARITIES, Card
from packseer.shop.history.day import Day
from packseer.shop.planner.goal import Goal
from packseer.shop.simulator import SLOTS


@dataclass(frozen=True)
class Probe:
    """A pack to buy and enter.

    `chance` is that of a wanted card (when collecting, the share of new cards). `risk` is that of using up
    a kind of pack that holds a wanted rare card without getting it; at 0 the step is safe for every
    candidate. `settles` means that its cards leave one candidate, whichever is right.
    """

    booster: int
    slot: int
    chance: float
    risk: float
    settles: bool


def best_probe(day: Day, goal: Goal) -> Search[Probe | None]:
    """None if no pack can be bought."""
    assert day.open
    follower, total = day.open.follower, sum(thread.weight for thread in day.threads)
    affordable = [b for b in goal.unlocked if goal.budget is None or goal.price(b) <= goal.budget]
    ranked: list[tuple[tuple[float, ...], Probe]] = []
    for done, booster in enumerate(affordable):
        ahead = []
        for thread in day.threads:
            ahead.append((thread, list(follower.next_packs(thread, booster, RARITIES))))
            yield Progress(done / len(affordable), None)
        wanted = {card.position for card in goal.cards if card.booster == booster}
        rarities = day.catalog.boosters[booster].rarities
        precious = {rarities[position] for position in wanted} - {"C"}
        maybe_sold = day.maybe_sold(booster)
        for slot in sorted(set(range(1, SLOTS + 1)) - day.sold_slots(booster)):
            outcomes: defaultdict[tuple[int, ...], float] = defaultdict(float)
            sources: Counter[tuple[int, ...]] = Counter()
            for thread, packs in ahead:
                odds = follower.rarities(thread, booster, slot)
                there = [pack for pack in packs if pack.rarity in odds]
                for pack in there:
                    outcomes[pack.cards] += thread.weight * odds[pack.rarity] * pack.chance / total
                sources.update({pack.cards for pack in there})
            if not outcomes:
                continue
            gain = sum(
                chance * _worth(day, goal, booster, wanted, cards) for cards, chance in outcomes.items()
            )
            risk = sum(
                p
                for cards, p in outcomes.items()
                if rarities[cards[-1]] in precious and cards[-1] not in wanted
            )
            sameness = sum(chance**2 for chance in outcomes.values())
            settles = max(sources.values()) == 1
            order = (
                slot in maybe_sold,
                round(risk - gain, 6),
                risk,
                not settles,
                goal.price(booster),
                round(sameness, 6),
            )
            ranked.append((order, Probe(booster, slot, gain, risk, settles)))
            yield Progress(done / len(affordable), None)
    # Among candidates, one safe pack settles the matter. With unknown boxes, a good bet is worth its risk.
    several = len(day.threads) > 1
    best = min(ranked, key=lambda item: (several and item[1].risk > 0, item[0]), default=None)
    yield Progress(1.0, best[1] if best else None)


def _worth(day: Day, goal: Goal, booster: int, wanted: set[int], cards: tuple[int, ...]) -> float:
    if goal.collecting or goal.takes_days:
        return sum(day.collection.ownership(Card(booster, card)) != "owned" for card in cards) / len(cards)
    return float(not wanted.isdisjoint(cards))

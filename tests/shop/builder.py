"""Simulated players who buy a list of copies, for the tests and the benchmark."""

from packseer.search import finish
from packseer.shop import Goal, Want, plan
from packseer.shop.planner.complete.opener import first_pack
from packseer.shop.planner.exchanges import exchanges_of
from packseer.shop.simulator import SEEDS, SLOTS

MOST_DAYS = 30


def goal_of(shop, copies, boosters=20, *, fewer=False):
    wants = [Want(frozenset([card]), count) for card, count in (copies - shop.owned).items()]
    return Goal(wants, "over-days", unlocked=range(boosters), fewer_exchanges=fewer)


def build(shop, copies, rng, boosters=20, *, fewer=False):
    """Packs, days and exchanges, with one blind pack a day. The plain simulator checks every step."""
    packs = exchanges = 0
    for day in range(MOST_DAYS):
        shop.sold = []
        if not copies - shop.owned:
            return packs, day, exchanges
        opener = first_pack(shop, goal_of(shop, copies, boosters))
        shop.visit(rng.randrange(SEEDS)).open(opener.booster, opener.slot)
        steps = finish(plan(shop, goal_of(shop, copies, boosters, fewer=fewer))).steps
        assert tuple(shop.open(step.booster, step.slot) for step in steps) == steps
        packs += len(shop.sold)
        exchanges += 1 + len(exchanges_of(steps))
    raise AssertionError("the list was never finished")


def buy_blind(shop, copies, rng):
    packs = 0
    while missing := copies - shop.owned:
        shop.visit(rng.randrange(SEEDS))
        for booster in sorted({card.booster for card in missing}):
            for slot in rng.sample(range(1, SLOTS + 1), SLOTS):
                if any(shop.owned[card] < copies[card] for card in missing if card.booster == booster):
                    shop.open(booster, slot)
                    packs += 1
    return packs

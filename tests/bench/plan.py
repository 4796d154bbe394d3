"""The planner and frame windows: time inside Pyodide, heap, and cost against simpler buyers."""

import random
from collections import Counter
from inspect import getsource
from statistics import mean

from packseer.search import finish
from packseer.shop.cards.catalog import RARE, RARITIES, Card
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.model import packs_left
from packseer.shop.planner.solve import plan, replay
from packseer.shop.simulator import PACK_PRICE, SEEDS, Shop
from packseer.sources import load_catalog

MOST_NEW_BUDGET = 3000
BLIND_TRIES = 5


def case(catalog, wants, number):
    """Half the cases want only rare cards, and half start from a part-filled collection."""
    rng = random.Random(1000 * wants + number)
    cards = list(catalog.cards())
    wanted = rng.sample([card for card in cards if number % 2 or catalog.rarity(card) != "C"], wants)
    shop = Shop(catalog)
    if number % 4 > 1:
        shop.owned.update(card for card in cards if card not in wanted and rng.random() < 0.6)
        shop.duplicates.update(
            {(booster, rarity): rng.randrange(3) for booster in range(20) for rarity in RARE}
        )
    shop.visit(rng.randrange(SEEDS))
    if not wants:
        return shop, Goal(kind="most-new", budget=MOST_NEW_BUDGET)
    return shop, Goal([Want(frozenset([card])) for card in wanted])


def timed(search):
    """Seconds to the end, the longest wait for a report, and the answer."""
    from time import perf_counter

    began = before = perf_counter()
    longest, answer = 0, None
    for report in search():
        now = perf_counter()
        longest, before = max(longest, now - before), now
        answer = report.best
    return before - began, longest, answer


SET_UP = f"""
import random
from packseer.api import loaded
from packseer.shop.cards.catalog import RARE
from packseer.shop.planner.frames import frame_windows
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.solve import plan
from packseer.shop.simulator import SEEDS, Shop
MOST_NEW_BUDGET = {MOST_NEW_BUDGET}
table = loaded.tables()[0]
{getsource(case)}
{getsource(timed)}
def time_plan(wants, number):
    shop, goal = case(table, wants, number)
    seconds, longest, found = timed(lambda: plan(shop, goal))
    return seconds, longest, found.status

def time_frames(number, visit):
    shop, goal = case(table, 1, number)
    return timed(lambda: frame_windows(shop, loaded.lookup(), goal.cards, visit, spread=4))[0]
"""


def p95(values):
    return sorted(values)[-(-len(values) * 95 // 100) - 1]


def greedy(shop, goal):
    """Packs bought by someone who sees every next pack and takes the best one. None if it gets stuck."""
    wanted, bought = set(goal.cards), []
    while wanted or (goal.kind == "most-new" and len(bought) < goal.budget // PACK_PRICE):
        precious = {(card.booster, shop.catalog.rarity(card)) for card in wanted}
        if any(rarity != "C" and not packs_left(shop, booster, rarity) for booster, rarity in precious):
            return None
        choices = [(b, rarity) for b in range(20) for rarity in RARITIES if packs_left(shop, b, rarity)]
        if not choices:
            return None

        def merit(choice, precious=precious, wanted=wanted):
            cards = {Card(choice[0], position) for position in replay(shop, [choice])[0].cards}
            return len(cards & wanted), choice not in precious, sum(not shop.owned[card] for card in cards)

        bought.append(shop.open(*max(choices, key=merit)))
        wanted -= {Card(bought[-1].booster, position) for position in bought[-1].cards}
    return bought


def blind(shop, goal, rng):
    """Packs bought with no predictor: random slots of the wanted boosters, day after day."""
    wanted, bought = set(goal.cards), []
    if goal.kind == "most-new":
        slots = [(booster, slot) for booster in range(20) for slot in range(1, 11)]
        return [shop.open(*slot) for slot in rng.sample(slots, goal.budget // PACK_PRICE)]
    while wanted:
        for booster in sorted({card.booster for card in wanted}):
            for slot in rng.sample(range(1, 11), 10):
                rarities = {shop.catalog.rarity(card) for card in wanted if card.booster == booster}
                if not any(rarity == "C" or packs_left(shop, booster, rarity) for rarity in rarities):
                    break
                bought.append(shop.open(booster, slot))
                wanted -= {Card(booster, position) for position in bought[-1].cards}
        shop.visit(rng.randrange(SEEDS))
    return bought


def compare(bench, catalog, label, wants, cases):
    """Means over the cases that have a plan. The answers are the same in CPython as in Pyodide."""
    rng, results = random.Random(0), {"plan": [], "bound": [], "greedy buyer": [], "blind buying": []}
    stuck = 0
    for number in range(cases):
        start, goal = case(catalog, wants, number)
        found = finish(plan(start, goal))
        if found.cost is None:
            continue

        def measure(packs, start=start):
            cards = {Card(pack.booster, position) for pack in packs for position in pack.cards}
            return PACK_PRICE * len(packs) if wants else sum(not start.owned[card] for card in cards)

        results["plan"].append(measure(found.steps))
        results["bound"].append(found.lower_bound if wants else found.most_new_bound)
        packs = greedy(*case(catalog, wants, number))
        stuck += packs is None
        results["greedy buyer"] += [measure(packs)] if packs else []
        results["blind buying"] += [
            measure(blind(*case(catalog, wants, number), rng)) for _ in range(BLIND_TRIES)
        ]
    for name, values in results.items():
        bench.record(f"{label}: {name}, mean", mean(values), "points" if wants else "cards")
    if wants:
        bench.record(f"{label}: greedy buyer gets stuck", 100 * stuck / len(results["plan"]), "%")


def run(bench):
    app, catalog = bench.open(), load_catalog()
    app.python(SET_UP)
    goals = [
        ("One wanted card", 1, 100, 100),
        ("Three wanted cards", 3, 60, 2000),
        ("Ten wanted cards", 10, 20, 2000),
        ("Most new cards for 3,000 points", 0, 20, 2000),
    ]
    pauses = []
    for label, wants, cases, target in goals:
        runs = [app.python(f"time_plan({wants}, {number})") for number in range(cases)]
        statuses = Counter(status for _, _, status in runs)
        pauses += [longest for _, longest, _ in runs]
        bench.record(f"{label}: p95", 1000 * p95([run[0] for run in runs]), "ms", at_most=target)
        proved = 100 * (statuses["optimal"] + statuses["impossible"]) / cases
        bench.record(f"{label}: proved", proved, "%", at_least=95 if wants in (1, 3) else None)
        bench.record(f"{label}: no plan and no proof", statuses["not-found"], "cases", at_most=0)
        compare(bench, catalog, label, wants, min(cases, 40))
    bench.record("Longest wait between a plan's reports: p95", 1000 * p95(pauses), "ms")
    for visit in ("first", "later"):
        seconds = [app.python(f"time_frames({number}, {visit!r})") for number in range(20)]
        bench.record(
            f"Frame windows, one card, all frames, {visit} visit: p95", 1000 * p95(seconds), "ms", at_most=300
        )
    app.python("shop, goal = case(table, 0, 2)\nlen([0 for _ in plan(shop, goal, effort=10)])")
    bench.record("Worker heap, after the app's longest search too", app.heap_bytes() / 1e6, "MB", at_most=150)

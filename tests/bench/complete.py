"""Finishing the collection: packs and days against the bound, the estimate's error, and time in Pyodide.

A simulated player opens one blind pack each day and follows the plan on that visit. They play in CPython,
which gives the same plans as Pyodide, with one process for each core.
"""

import json
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from inspect import getsource
from multiprocessing import get_context
from statistics import mean

from packseer.search import finish
from packseer.shop.cards.catalog import PACK_SIZE
from packseer.shop.known.steps import COMMONS
from packseer.shop.planner.complete.blind import blind_estimate
from packseer.shop.planner.complete.estimate import estimate
from packseer.shop.planner.complete.opener import first_pack
from packseer.shop.planner.complete.progress import missing_cards
from packseer.shop.planner.exchanges import exchanges_of
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.solve import plan
from packseer.shop.simulator import SEEDS, Shop
from packseer.sources import load_catalog
from tests.shop import builder

RUNS, TIMED_RUNS = 20, 2
GOAL = Goal(kind="complete")
# The share owned at the start, and the most packs and days allowed.
TARGETS = (("nothing", 0, 280, 7), ("70% owned", 0.7, 123, 4))
FEWER_TARGETS = {
    0: {"packs": 300, "exchanges": 160, "days": 5, "wrong": 0},
    0.7: {"packs": 145, "exchanges": 90, "days": 5, "wrong": 0},
}


def start(catalog, share, number):
    rng = random.Random(number)
    return Shop(catalog, [card for card in catalog.cards() if rng.random() < share]), rng


def lower_bound(shop):
    """A pack for each missing rare, and C packs for the commons that those cannot carry."""
    packs, missing = 0, missing_cards(shop, GOAL)
    for booster in shop.catalog.boosters:
        rarities = [booster.rarities[card.position] for card in missing if card.booster == booster.index]
        rares = len(rarities) - rarities.count("C")
        packs += rares + -(-max(0, rarities.count("C") - COMMONS * rares) // PACK_SIZE)
    return packs


def play(share, number, fewer=False):
    """One playthrough's figures. Every step is checked against the plain simulator."""
    shop, rng = start(load_catalog(), share, number)
    goal = replace(GOAL, fewer_exchanges=fewer)
    expected = estimate(shop, goal)
    figures = {"bound": lower_bound(shop), "exchanges": 0, "packs": 0, "days": 0, "wrong": 0}
    figures |= {
        "expected exchanges": expected.exchanges,
        "expected packs": expected.packs,
        "expected days": expected.days,
    }
    while missing_cards(shop, GOAL):
        shop.sold = []
        opener = first_pack(shop, GOAL)
        shop.visit(rng.randrange(SEEDS)).open(opener.booster, opener.slot)
        steps = finish(plan(shop, goal)).steps
        figures["wrong"] += sum(shop.open(step.booster, step.slot) != step for step in steps)
        figures["packs"] += len(shop.sold)
        figures["exchanges"] += 1 + len(exchanges_of(steps))
        figures["days"] += 1
    return figures


def buy_blind(catalog, share, number):
    """The estimate for a blind buyer, and the packs that one bought."""
    shop, rng = start(catalog, share, number)
    return blind_estimate(shop, GOAL).packs, builder.buy_blind(shop, Counter(missing_cards(shop, GOAL)), rng)


def time_advice(share, number, goal, wishes, fewer):
    """Through the app's own call: seconds to the first steps, to the end, and of the longest slice."""
    from time import perf_counter

    from packseer.api import dispatch, loaded

    catalog = loaded.tables()[0]
    shop, rng = start(catalog, share, number)
    cards = [[*card, shop.owned[card], True] for card in catalog.cards()]
    entries = [
        {"kind": "own", "cards": cards},
        {"kind": "visit", "visit": "first", "seed": rng.randrange(SEEDS)},
    ]
    settings = {"wants": [], "goal": goal, "budget": None, "unlocked": list(range(20)), "prices": []}
    settings["fewer_exchanges"] = fewer
    journal = {"table": catalog.id, "checkpoint": None, "entries": entries}
    arguments = json.dumps(
        {"journal": journal, "settings": settings, "route": [], "effort": 1, "wishes": json.loads(wishes)}
    )
    began = before = perf_counter()
    reply, first, longest = json.loads(dispatch.start(-1, "plan.advice", arguments)), None, 0
    while "done" in reply:
        now = perf_counter()
        longest, before = max(longest, now - before), now
        first = first or (reply["best"]["steps"] and now - began)
        reply = json.loads(dispatch.resume(-1))
    assert reply.get("result", {}).get("steps"), reply
    end = perf_counter()
    return first or end - began, end - began, max(longest, end - before)


def record_exchanges(bench, label, played, limits=None):
    for name, limit in (limits or {"exchanges": None}).items():
        bench.record(f"{label}: {name}, mean", mean(figures[name] for figures in played), name, at_most=limit)
    error = mean(abs(figures["expected exchanges"] / figures["exchanges"] - 1) for figures in played)
    bench.record(f"{label}: error of the estimated exchanges, mean", 100 * error, "%", at_most=10)


def record_playthroughs(bench, runs):
    catalog = load_catalog()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for label, share, most_packs, most_days in TARGETS:
            played = list(pool.map(play, [share] * runs, range(runs)))
            means = {name: mean(figures[name] for figures in played) for name in played[0]}
            label = f"From {label}"
            bench.record(f"{label}: packs, mean", means["packs"], "packs", at_most=most_packs)
            bench.record(f"{label}: days, mean", means["days"], "days", at_most=most_days)
            bench.record(f"{label}: lower bound, mean", means["bound"], "packs")
            bench.record(f"{label}: packs over the bound", means["packs"] / means["bound"], "x")
            bench.record(f"{label}: steps that did not replay", runs * means["wrong"], "steps", at_most=0)
            error = mean(abs(figures["expected packs"] / figures["packs"] - 1) for figures in played)
            bench.record(f"{label}: error of the estimated packs, mean", 100 * error, "%", at_most=10)
            error = mean(abs(figures["expected days"] - figures["days"]) for figures in played)
            bench.record(f"{label}: error of the estimated days, mean", error, "days", at_most=1)
            record_exchanges(bench, label, played)
            played = list(pool.map(play, [share] * runs, range(runs), [True] * runs))
            record_exchanges(bench, f"{label}, fewer exchanges", played, FEWER_TARGETS[share])
            expected, packs = map(
                mean, zip(*(buy_blind(catalog, share, n) for n in range(runs)), strict=True)
            )
            bench.record(f"{label}: buying blind, mean", packs, "packs")
            bench.record(
                f"{label}: error of the blind estimate", 100 * abs(expected / packs - 1), "%", at_most=10
            )


def record_times(bench, goal, wanted, whole_search):
    app = bench.open()
    app.supply("duelists", "card-facts", "trade-only")
    app.python(f"import json, random\nfrom packseer.shop.simulator import SEEDS, Shop\n{getsource(start)}")
    app.python(getsource(time_advice))
    calls = (
        f"time_advice({share}, {n}, {goal!r}, {json.dumps(wishes)!r}, {fewer})"
        for _, share, _, _ in TARGETS
        for n, wishes in enumerate(wanted)
        for fewer in (False, True)
    )
    times = list(map(app.python, calls))
    first, end, longest = map(max, zip(*times, strict=True))
    bench.record("First steps: slowest", first, "s", at_most=2)
    bench.record("Whole search: slowest", end, "s", at_most=whole_search)
    bench.record("Longest slice", 1000 * longest, "ms")
    bench.record("Worker heap", app.heap_bytes() / 1e6, "MB", at_most=150)


def run(bench):
    record_times(bench, "complete", [None] * TIMED_RUNS, whole_search=10)
    record_playthroughs(bench, RUNS)

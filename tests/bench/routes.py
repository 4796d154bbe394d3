"""Routes: three cards over 3,600 frames, and how often a wide search reports."""

SET_UP = """
import random, time
from packseer.api import loaded
from packseer.shop.cards.catalog import Card
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.routes import find_routes
from packseer.shop.simulator import Shop

table = loaded.tables()[0]

def time_routes(number, kind, visit, frames):
    rng = random.Random(number)
    booster = rng.choice(table.boosters)
    commons = [Card(booster.index, position) for position in booster.positions["C"]]
    cards = rng.sample(commons if kind == "commons" else list(table.cards()), 3)
    goal = Goal([Want(frozenset([card])) for card in cards])
    began = last = time.perf_counter()
    longest = 0
    for report in find_routes(Shop(table), loaded.lookup(), goal, visit, first=3000, last=2999 + frames):
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
    return last - began, longest, report.best.proved
"""


def run(bench, cases=20):
    app = bench.open()
    app.python(SET_UP)

    def runs(count, *arguments):
        return [app.python(f"time_routes({number}, *{arguments!r})") for number in range(count)]

    # Three commons of one booster are the hard case: one pack might hold them all, so every frame is tried.
    for label, kind, count in (
        ("any three cards", "any", cases),
        ("three commons of a booster", "commons", 3),
    ):
        for visit in ("first", "later"):
            seconds, _, proved = zip(*runs(count, kind, visit, 3600), strict=True)
            name = f"3,600 frames, {label}, {visit} visit"
            bench.record(f"{name}: slowest", max(seconds), "s", at_most=2)
            bench.record(f"{name}: proved", 100 * sum(proved) / count, "%", at_least=100)
    ((seconds, longest, _),) = runs(1, "commons", "first", 65536)
    bench.record("Every frame, three commons of a booster", seconds, "s")
    bench.record("Longest wait between its reports", 1000 * longest, "ms", at_most=200)
    bench.record("Worker heap", app.heap_bytes() / 1e6, "MB", at_most=150)

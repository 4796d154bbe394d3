"""The duelists' answers inside Pyodide, each with nothing remembered from the one before."""

MOST_MS = 200

SETUP = """
from time import perf_counter
from packseer.api import loaded
journal = {"table": loaded.tables()[0].id, "checkpoint": None, "entries": []}

start = perf_counter()
from packseer.api import duelists as api
loading = 1000 * (perf_counter() - start)

start = perf_counter()
api.everyone(journal, {"region": "pal", "level": 1, "seen": [], "stage": None})
first = 1000 * (perf_counter() - start)

from packseer.duelists import load_roster, map_chances
roster = load_roster()

def slowest(call, names, stages):
    times = []
    for stage in stages:
        for name in names:
            map_chances._picked_within.cache_clear()
            start = perf_counter()
            call(journal, {"region": "pal", "level": 1, "seen": [], "stage": stage}, name)
            times.append(perf_counter() - start)
    return 1000 * max(times)
"""

ANSWERS = {
    "The first answer, which reads the file": "first",
    "The list of duelists, slowest": "slowest(api.everyone, ['', 'Seto Kiaba'], range(11))",
    "A duelist's map, friendship and trades, slowest": "slowest(api.duelist, roster.names, range(11))",
    "A card's trades, slowest": "slowest(api.card, roster.trade_only, [None])",
}


def run(bench):
    app = bench.open().supply("duelists", "card-facts", "trade-only")
    app.python(SETUP)
    bench.record("Loading the duelists' code, once", app.python("loading"), "ms")
    for label, code in ANSWERS.items():
        bench.record(label, app.python(code), "ms", at_most=MOST_MS)

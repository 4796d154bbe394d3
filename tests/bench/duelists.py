"""The duelists' answers inside Pyodide, each with nothing remembered from the one before."""

MOST_MS = 200

SETUP = """
from time import perf_counter
from packseer.api import duelists as api, loaded
from packseer.duelists import load_roster, map_chances
roster = load_roster()
journal = {"table": loaded.tables()[0].id, "checkpoint": None, "entries": []}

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
    "The list of duelists": "slowest(api.everyone, ['', 'Seto Kiaba'], range(11))",
    "A duelist's map, friendship and trades": "slowest(api.duelist, roster.names, range(11))",
    "A card's trades": "slowest(api.card, roster.trade_only, [None])",
}


def run(bench):
    app = bench.open("#/duelists")
    app.page.get_by_role("link", name="Seto Kaiba").wait_for()
    app.python(SETUP)
    for label, code in ANSWERS.items():
        bench.record(f"{label}: slowest", app.python(code), "ms", at_most=MOST_MS)

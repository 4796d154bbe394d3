"""The deck lab's targets, inside Pyodide. Every result is counted again here by the plain counter."""

from fractions import Fraction

from packseer import sprint
from tests.sprint import plain

SEEDS = range(5)
# The search, its edits, and the bounds on its gap.
SEARCHES = [
    ("balance", 3, {"at_most": 3.5}),
    ("balance", 4, {"at_most": 1.0}),
    ("make_ring", 4, {"at_least": 3.4}),
]

RUN_SEARCH = """
from dataclasses import astuple
from time import perf_counter
from packseer import sprint
marks = [perf_counter()]
for report in sprint.{search}(sprint.printed(), {edits}, seed={seed}):
    marks.append(perf_counter())
best = report.best
pause = max(b - a for a, b in zip(marks, marks[1:]))
[list(map(astuple, best.edits)), str(best.gap), best.ring, best.proved, marks[-1] - marks[0], pause]
"""

TWO_DECKS = """
from random import Random
from packseer import sprint
tokens, chance = sprint.printed().tokens, Random(0)
cards = lambda: [sprint.Card("x", chance.randrange(5000), chance.choice(list(tokens))) for _ in range({size})]
big = sprint.CardSet([sprint.Deck("A", cards()), sprint.Deck("B", cards())], tokens)
"""

OVERVIEW = "api.overview(cards, {'fields': True, 'replay': False})"


def run(bench):
    app = bench.open("#/sprint")
    for search, edits, target in SEARCHES:
        runs = [app.python(RUN_SEARCH.format(search=search, edits=edits, seed=seed)) for seed in SEEDS]
        gaps = [recounted(*result[:3]) for result in runs]
        _, _, _, proved, seconds, pauses = zip(*runs, strict=True)
        label = f"{'Ring' if search == 'make_ring' else 'Balance'}, {edits} edits, {len(SEEDS)} seeds"
        worst = min(gaps) if "at_least" in target else max(gaps)
        bench.record(f"{label}: worst result", float(worst), "points", **target)
        bench.record(f"{label}: slowest", max(seconds), "s", at_most=10)
        bench.record(f"{label}: proved best", sum(proved), "seeds")
        bench.record(f"{label}: longest pause", 1000 * max(pauses), "ms")

    setup = "from packseer.api import sprint as api; cards = api.lab().printed"
    bench.record("The heat map after an edit", 1000 * bench.seconds(app, OVERVIEW, setup=setup), "ms")
    small, large = (
        bench.seconds(
            app, "for _ in range(10): sprint.matchup(big, 'A', 'B')", setup=TWO_DECKS.format(size=n)
        )
        for n in (100, 1000)
    )
    bench.record("A matchup of two 1,000-card decks", 100 * large, "ms")
    bench.record("The same over 100 cards (n log n is 15, n² is 100)", large / small, "times", at_most=25)


def recounted(edits, claimed, ring):
    gaps = plain.gaps(sprint.printed(), edits)
    gap = plain.weakest_link(gaps, ring) if ring else max(gaps.values())
    assert gap == Fraction(claimed), (gap, claimed)
    return gap

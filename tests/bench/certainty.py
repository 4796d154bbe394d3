"""The player who slips, at length; how soon repairs come; and what vague input costs."""

import subprocess
import sys
from collections import Counter
from statistics import quantiles

from packseer.shop import Shop
from packseer.sources import load_catalog, load_lookup
from tests.shop.slipping import RULES, SLIPS, Player
from tests.shop.straying import Strayer

PLAYERS, REPAIRS = 40, 40

# One slip after up to three packs: a wrong common, a swap, a forgotten pack, a wrong slot or a wrong visit.
_REPAIRS = f"""
import random, time
from packseer.api import loaded
from packseer.shop import Shop, observe
from packseer.shop.assist.repairs import repairs
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Visit

catalog, lookup, rng, times = loaded.tables()[0], loaded.lookup(), random.Random(0), []
while len(times) < {REPAIRS}:
    shop, slip = Shop(catalog).visit(rng.randrange(65536)), len(times) % 5
    packs = [shop.open(b, rng.randint(1, 10)) for b in rng.sample(range(20), rng.randint(1, 4) + (slip == 2))]
    seen = [observe(catalog.boosters[p.booster], p.cards, slot=p.slot) for p in packs]
    booster, (a, b, *rest) = catalog.boosters[packs[-1].booster], packs[-1].cards
    if slip < 2:
        cards = [b, a, *rest] if slip else [a, rng.choice(booster.positions["C"]), *rest]
        seen[-1] = observe(booster, cards, slot=packs[-1].slot)
    elif slip == 2:
        del seen[-2]
    elif slip == 3:
        seen[-1] = seen[-1]._replace(slot=rng.randint(1, 10))
    steps = [Visit("later"), seen[0]] if slip == 4 else [Visit("first"), *seen]
    playthrough = Playthrough.of(catalog, lookup, steps)
    if not playthrough.day.fits:
        start, first = time.perf_counter(), None
        for report in repairs(playthrough):
            first = first or (report.best and time.perf_counter() - start)
        whole = time.perf_counter() - start
        times.append([first or whole, whole])
times
"""

# The peak that getrusage gives would include that of the benchmark, from which the command is forked.
_VAGUE = """
import re, sys, time
from packseer.cli.main import main
start = time.perf_counter()
main(["identify", *sys.argv[1:]])
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(time.perf_counter() - start, int(peak) / 1024)
"""


def run(bench):
    catalog, lookup = load_catalog(), load_lookup()
    app = bench.open()
    app.call("shop.warm_up")
    first, whole = (1000 * quantiles(times, n=20)[-1] for times in zip(*app.python(_REPAIRS), strict=True))
    bench.record(f"First repair, p95 of {REPAIRS} slips", first, "ms", at_most=300)
    bench.record("All repairs, likewise", whole, "ms", at_most=1500)

    vague(bench, catalog)

    for rule in RULES:  # A false claim raises, which fails the benchmark.
        players, days = (PLAYERS, 3) if rule == "ours" else (PLAYERS // 4, 6)
        tally = sum((Player(catalog, lookup, 100 + n, rule).play(days) for n in range(players)), Counter())
        bench.record(f"Rule {rule}: slips by {players} players", sum(tally[slip] for slip in SLIPS))
        for claim in ("certain forecasts", "sure plans"):
            bench.record(f"Rule {rule}: {claim}, all of which held", tally[claim])
    lost = sum((Strayer(catalog, lookup, 200 + n).stumble() for n in range(PLAYERS)), Counter())
    bench.record("Starts over after several slips, all with true forecasts", lost["starts over"])
    players = (Strayer(catalog, lookup, 300 + n, careful=n < 5) for n in range(PLAYERS // 2))
    timed = sum((player.time_visits() for player in players), Counter())
    for claim in ("sure windows", "sure routes", "proved routes"):
        bench.record(f"Timed visits: {claim}, all of which held", timed[claim])


def vague(bench, catalog):
    shop = Shop(catalog).visit(4321)
    *_, last = (shop.open(booster, 3) for booster in range(9))
    missed = [f"{booster}=?" for booster in range(1, 9)]
    whole = "9=" + ";".join(catalog.boosters[8].names[position] for position in last.cards)
    rare = catalog.boosters[0].names[catalog.boosters[0].positions["R"][0]]
    inputs = ([*missed, whole], [*missed, whole, "--visit=unknown"], [f"1=?;?;?;?;{rare}", "--visit=later"])
    runs = (
        subprocess.run([sys.executable, "-c", _VAGUE, *i], capture_output=True, check=True) for i in inputs
    )
    seconds, megabytes = zip(*(map(float, done.stdout.split()[-2:]) for done in runs), strict=True)
    bench.record("Vague input to the CLI, the slowest of three", max(seconds), "s", at_most=5)
    bench.record("The same, most memory", max(megabytes), "MB", at_most=150)

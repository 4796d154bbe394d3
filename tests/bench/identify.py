"""Identification against the plain simulator, and how often a repair finds the true seed."""

import random
from statistics import median

from packseer import finish
from packseer.shop import identify, suggest
from packseer.sources import load_catalog, load_lookup
from tests.shop.assist.test_repairs import with_wrong_common

PACKS, SAMPLE, SLIPS = 60, 1000, 200

_MEASURE = f"""
import random, time
from packseer.api import loaded
from packseer.shop import Shop, identify, observe
from packseer.shop.seeds import columns, sieve

catalog, lookup, rng = loaded.tables()[0], loaded.lookup(), random.Random(0)

def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start

def one(cold):
    seed, booster, slot = rng.randrange(65536), rng.randrange(20), rng.randint(1, 10)
    seen = observe(catalog.boosters[booster], Shop(catalog).visit(seed).open(booster, slot).cards, slot=slot)
    found = []
    if cold:
        columns._kept.cache_clear()
    seconds = timed(lambda: found.extend(identify(catalog, lookup, [seen])))
    assert seed in [candidate.seed for candidate in found]
    return seconds

seeds = rng.sample(range(65536), {SAMPLE})
plain = timed(lambda: [Shop(catalog).visit(seed).open(0, 1) for seed in seeds]) * 65536 / {SAMPLE}
[plain, [one(False) for _ in range({PACKS})], [one(True) for _ in range(9)]]
"""


def run(bench):
    app = bench.open()
    app.call("shop.warm_up")
    plain, warm, cold = app.python(_MEASURE)
    mean = sum(warm) / len(warm)
    bench.record(f"Plain simulator over all seeds ({SAMPLE:,} sampled, scaled)", plain, "s")
    bench.record(f"Identification from a full pack, mean of {PACKS} packs", mean * 1000, "ms")
    bench.record("Identification against the plain simulator", plain / mean, "times", at_least=2000)
    bench.record("The same, before the start-up warm-up has run", plain / median(cold), "times")

    catalog, lookup, rng = load_catalog(), load_lookup(), random.Random(1)
    hits = unnoticed = 0
    for _ in range(SLIPS):
        seed, pack = with_wrong_common(catalog, rng)
        if identify(catalog, lookup, [pack]):
            unnoticed += 1
        else:
            hits += seed in [suggestion.seed for suggestion in finish(suggest(catalog, lookup, [pack]))[:3]]
    bench.record(
        f"One wrong common: true seed in the first three, of {SLIPS:,}", 100 * hits / SLIPS, "%", at_least=95
    )
    bench.record("One wrong common: fits another seed, so goes unnoticed", 100 * unnoticed / SLIPS, "%")

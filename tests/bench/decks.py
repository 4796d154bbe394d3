"""Building real decks: packs and days, the estimates' errors, and time in Pyodide.

It needs a folder `decks` of .ydk files among the sources. Their side decks are left out.
"""

import random
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import mean

from packseer.pinned.folders import source_folders
from packseer.shop import read_deck
from packseer.shop.decks.deck import document_of, shared_copies
from packseer.shop.planner.complete.blind import blind_estimate
from packseer.shop.planner.complete.estimate import estimate
from packseer.sources import load_catalog
from tests.bench.complete import record_times, start
from tests.shop.builder import build, buy_blind, goal_of

ROUNDS, TIMED_DECKS = 2, 4
# The share owned at the start, and the most packs and days allowed.
TARGETS = (("nothing", 0, 41, 4), ("70% owned", 0.7, 27, 3.5))


def play(share, number, deck):
    catalog = load_catalog()
    copies, (shop, rng) = shared_copies(catalog, [deck]), start(catalog, share, number)
    expected, blind = (way(shop, goal_of(shop, copies)) for way in (estimate, blind_estimate))
    packs, days, exchanges = build(shop, copies, rng)
    again, rng = start(catalog, share, number)
    fewer = build(again, copies, rng, fewer=True)
    bought = buy_blind(start(catalog, share, number)[0], copies, random.Random(number))
    errors = abs(expected.packs / packs - 1), abs(expected.days - days)
    return packs, days, *errors, bought, blind.packs, exchanges, *fewer


def run(bench):
    files = [file for folder in source_folders() for file in sorted(folder.glob("decks/*.ydk"))]
    if not files:
        print("  No decks are among the sources.")
        return
    decks = [read_deck(load_catalog(), file.read_bytes()).deck for file in files]
    timed = [
        {"cards": [], "decks": [{**document_of(deck, ""), "building": True}]} for deck in decks[:TIMED_DECKS]
    ]
    record_times(bench, "all", timed, whole_search=8)
    decks *= ROUNDS
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for label, share, most_packs, most_days in TARGETS:
            played = pool.map(play, [share] * len(decks), range(len(decks)), decks)
            packs, days, packs_off, days_off, blind, expected_blind, *rest = map(
                mean, zip(*played, strict=True)
            )
            bench.record(f"From {label}: packs, mean", packs, "packs", at_most=most_packs)
            bench.record(f"From {label}: days, mean", days, "days", at_most=most_days)
            bench.record(f"From {label}: exchanges, mean", rest[0], "exchanges")
            for name, figure in zip(("packs", "days", "exchanges"), rest[1:], strict=True):
                bench.record(f"From {label}, fewer exchanges: {name}, mean", figure, name)
            bench.record(f"From {label}: error of the estimated packs, mean", 100 * packs_off, "%")
            bench.record(f"From {label}: error of the estimated days, mean", days_off, "days")
            bench.record(f"From {label}: buying blind, mean", blind, "packs")
            bench.record(
                f"From {label}: error of the blind estimate", 100 * abs(expected_blind / blind - 1), "%"
            )

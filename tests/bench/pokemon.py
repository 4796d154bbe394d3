"""The RNG workbench, inside Pyodide."""

SETUP = """
from datetime import datetime, timedelta
from packseer import finish, rng
from packseer.pokemon import Console, ConsoleValues, Encounter, IvGoal, Trainer, Wanted, seeds_from_ivs
from packseer.pokemon import search_advances, search_console_values, search_targets, search_times
emerald, flawless = Encounter("1", Trainer(12345, 54321)), Wanted(((31, 31),) * 6)
white, values = Console("white", "english", "ds", 0x0009BF123456), ConsoleValues(0x60, 0xC79, 6)
day = datetime(2024, 3, 10)
seeds_from_ivs("1", (0,) * 6)
"""
WILD = """
from packseer.pokemon import Gen5Encounter, Lead, WildEncounter, encounter_table
from packseer.pokemon import search_gen5_targets, search_wild
def wild(game, place, **more):
    return WildEncounter(encounter_table(game, place), trainer=emerald.trainer, **more)
"""
MILLION = "stop=1_000_000, limit=10_000"


def run(bench):
    app = bench.open()
    app.supply("pokemon-species")
    app.supply("pokemon-encounters")

    def record(label, statement, unit="s", repeat=3, **target):
        seconds = bench.seconds(app, statement, setup=SETUP + WILD, repeat=repeat)
        bench.record(label, seconds * (1000 if unit == "ms" else 1), unit, **target)

    shiny = f"assert finish(search_advances(emerald, 0, Wanted(shiny=True), {MILLION})).next is None"
    record("A million Emerald advances searched for every shiny", shiny, at_most=1)
    for label, encounter in {
        "in Emerald": "wild('emerald', 'Route 101')",
        "in Emerald with Cute Charm": "wild('emerald', 'Route 101', lead=Lead(cute_charm='male'))",
        "in Platinum with Synchronize": "wild('platinum', 'Route 201', lead=Lead('Timid'))",
    }.items():
        search = f"assert finish(search_wild({encounter}, 0, Wanted(shiny=True), {MILLION})).next is None"
        record(f"A million wild advances searched for every shiny, {label}", search, at_most=3)
    record(
        "A page of Gen V times for a shiny",
        "finish(search_gen5_targets(white, [values], Gen5Encounter('white', trainer=emerald.trainer),"
        " Wanted(shiny=True), day, day + timedelta(1)))",
        repeat=1,
    )
    # The browser's clock is too coarse for one call. A thousand, in seconds, is one in milliseconds.
    thousand = "for n in range(1000): seeds_from_ivs('1', (n % 32, n // 32, 31, 31, 31, 31))"
    bench.record("IVs to seeds, warm", bench.seconds(app, thousand, setup=SETUP), "ms", at_most=5)
    record(
        "A million Method J advances searched for flawless IVs",
        f"finish(search_advances(Encounter('j'), 0, flawless, {MILLION}))",
    )
    record("A page of Gen IV seeds for a shiny", "finish(search_targets(emerald, Wanted(shiny=True), 2024))")
    record(
        "A day of Gen V boots",
        "finish(search_times(white, [values], IvGoal(flawless), day, day + timedelta(1)))",
        repeat=1,
    )
    record(
        "Console values of a DS with White",
        "finish(search_console_values(white, IvGoal(flawless), day))",
        repeat=1,
    )
    record("The Mersenne Twister's longest jump", "rng.named('mt').start(0).jump(10_000_000)", repeat=1)
    record("A xoroshiro jump of 3^80 steps", "rng.named('xoroshiro').start(0).jump(3**80)", "ms")

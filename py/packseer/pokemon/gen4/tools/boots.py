"""Tools for Gen IV's seeds: finding one within reach, its times, and which one was hit."""

from dataclasses import replace
from datetime import datetime

from packseer import timing
from packseer.misses import Offsets, miss, verdict
from packseer.pokemon import clock, reading
from packseer.pokemon.forms import Answer, Fact, Field, Form, Record, ResultCard, loop, results, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.games import JOHTO_GAMES
from packseer.pokemon.gen3.rules.methods import PERIOD
from packseer.pokemon.gen3.tools import fields as gen3
from packseer.pokemon.gen4.rules import boots, confirm, ids
from packseer.pokemon.gen4.rules.boots import Boot, Target
from packseer.pokemon.gen4.rules.confirm import ROAMER_NAMES, Roamers, Sighting
from packseer.pokemon.gen4.tools import fields as gen4
from packseer.pokemon.gen4.tools import timer
from packseer.pokemon.paging import all_of
from packseer.rng.notation import to_hex

_BOOT = [gen4.GAME, f.count("delay", "Delay", help=gen4.DELAY_NOTE), f.WHEN]
_ROUTES = [
    f.count(name, label, carried=True, help="Its route when you saved, if it is roaming.")
    for name, label in timer.ROUTES.items()
]
_ROAMER_NOTE = "The routes that they were on when you saved. Leave out any that is not roaming."
_ROAMERS = f.folded("Roaming Pokémon", *f.only(f.plays(*JOHTO_GAMES), *_ROUTES), note=_ROAMER_NOTE)


@tool(
    id="gen4-search",
    goal="Good IVs",
    title="Good IVs or nature in Gen IV",
    note="Finds a seed within reach",
    intro="For a gift or stationary Pokémon: find a seed that you can reach, then pick a time for it. "
    "No lead ability is assumed.",
    action="Find seeds",
    advice=f.ASK_FOR_LESS,
    help="Find Gen IV seeds within reach that give the Pokémon that you want.",
    arguments=("method",),
    sections=[
        f.section(
            "What you want", gen4.GAME, gen4.YEAR, gen3.METHOD.but(help="1, j or k."), f.IVS, f.NATURES
        ),
        f.OPTIONAL_IDS,
        f.folded("More wishes", f.SHINY, *f.MORE_WISHES),
        gen4.REACH,
    ],
)
def targets(form: Form) -> Answer[Target]:
    year = reading.year(form["year"])
    found = boots.search_targets(gen3.encounter(form), form.wanted(), year, **gen4.reach(form), **form.page())
    return gen4.targets(form, found, "stationary", "hit")


shiny = replace(
    targets,
    id="gen4-shiny",
    goal="A shiny",
    title="A shiny in Gen IV",
    note="Diamond, Pearl, Platinum, HeartGold, SoulSilver",
    help="",
    sections=[
        f.section("What you want", gen4.GAME, gen4.YEAR, gen3.METHOD, f.NATURES),
        f.NEEDED_IDS,
        f.folded("More wishes", f.SHINY_FIRST, f.IVS, *f.MORE_WISHES),
        gen4.REACH,
    ],
)


@tool(
    id="gen4-times",
    goal="Seeds and times",
    title="When do I start for this seed?",
    note="Gen IV: dates, times and the delay",
    intro="Each time is what the DS clock must show as you continue your save. Save on the very spot, "
    "where nobody wanders. In Sinnoh, no Pokémon may be roaming.",
    action="Find times",
    advice="Leave the month or the second open, or choose another seed.",
    help="The dates, times and delay that give a Gen IV seed.",
    arguments=("seed",),
    sections=[
        f.section(
            "The seed",
            *(field.but(carried=False) for field in (f.SEED, f.BASE)),
            gen4.GAME,
            gen4.YEAR,
            f.optional("month", "Month"),
            f.optional("second", "Second"),
        ),
        f.section(
            "Once it has loaded",
            f.count("target", "Advance to reach", flag=None, carried=True, wide=True),
            f.select("meet", "And then", [*timer.MEETINGS.items()], flag=None, carried=True, wide=True),
            f.count(
                "leaves",
                "Hour at which the Pokémon leaves",
                placeholder="It stays",
                wide=True,
                help="The hour, 0 to 23, at which a wild Pokémon leaves. Times too near it are left out.",
            ),
            f.SEARCH,
        ),
        f.section("Roaming Pokémon", *[route.but(flag=None) for route in _ROAMERS.fields], note=_ROAMER_NOTE),
    ],
)
def times(form: Form) -> Answer[Boot]:
    seed, year = form.value("seed", "The seed", 32), reading.year(form["year"])
    month, second = form.optional("month", "The month", 12, low=1), form.optional("second", "The second", 59)
    leaves = form.optional("leaves", "The hour", clock.HOURS - 1)
    advances = form.optional("target", "The advance to reach", PERIOD - 1) or 0
    on_page = bool(form["game"])  # The command has no game, and lists every time.
    found = boots.search_boots(
        seed,
        year,
        month=month,
        second=second,
        leaves=leaves,
        advances=advances,
        only_settable=on_page,
        **form.page(),
    )
    if leaves is not None:
        needed = results.duration(1000 * clock.time_to_meet(advances).total_seconds())
        form.note(f"The Pokémon leaves at {leaves}:00, so times without {needed} to meet it are left out.")
    hour, delay = boots.hour_and_delay(seed, year)
    if not Boot(datetime(year, 1, 1, hour), delay).is_settable:
        outcome = "are left out" if on_page else "cannot be reached"
        form.note(f"{clock.BEFORE_THE_CLOCK} for the earliest times of {year}, so they {outcome}.")
    if delay < boots.SHORTEST_DELAY:
        form.note(f"A delay under about {boots.SHORTEST_DELAY} is too short to hit.")

    def card(boot: Boot) -> ResultCard:
        facts = [("Delay", f"{delay:,}"), ("Wait", results.duration(timing.to_ms(delay)))]
        return ResultCard(str(boot.when), facts, links=timer.links(form, boot))

    return Answer(found, card, _boot_record)


@tool(
    id="gen4-seed",
    goal="Seeds and times",
    title="The seed of a time in Gen IV",
    note="With its IDs, coin flips and Elm calls",
    intro=gen4.DELAY_NOTE,
    action="Show the seed",
    help="The Gen IV seed of a date, time and delay, with its IDs, coin flips and Elm calls.",
    arguments=("when", "delay"),
    paged=False,
    sections=[f.section("The boot", *_BOOT), _ROAMERS],
)
def seed_of_boot(form: Form) -> Answer[Boot]:
    boot = boot_of(form)
    trainer, flips = ids.trainer_of(boot.seed), confirm.coin_flips(boot.seed)
    calls, roamers = confirm.elm_calls(boot.seed, saved=timer.roamers(form))

    def card(boot: Boot) -> ResultCard:
        in_johto = form["game"] in JOHTO_GAMES
        signs = [("Elm's calls", calls), *_roamer_facts(roamers)] if in_johto else [("Coin flips", flips)]
        listing = form.link("List its Pokémon", "advances", {"seed": to_hex(boot.seed, 32)})
        links = [*timer.links(form, boot), listing]
        return ResultCard(results.seed_title(boot.seed), [*signs, *results.id_facts(trainer)], links=links)

    record: Record = {"seed": to_hex(boot.seed, 32), **vars(trainer), "flips": flips, "calls": calls}
    return Answer(all_of([boot]), card, lambda _: record | roamers._asdict(), results.only_record)


@tool(
    id="gen4-hit",
    goal="What did I hit?",
    title="Which seed did I hit?",
    note="Gen IV, from coin flips or Elm calls",
    intro="Straight after loading, flip the Pokétch coin or call Professor Elm about ten times. "
    "If several seeds fit, add more.",
    action="Find my seed",
    advice="Check the letters and any roamers, or look further either side.",
    help="Find the Gen IV seed that you really hit, from coin flips or Elm calls.",
    arguments=("when", "delay", "seen"),
    sections=[
        f.section("What you aimed for", *_BOOT, *f.PASSED_ON),
        f.section(
            "What you saw",
            Field(
                "seen",
                "Flips or calls",
                "hex",
                hint="H for heads, T for tails. For Elm: E evolution, K Kanto, P Pokérus.",
                wide=True,
            ),
        ),
        _ROAMERS,
        f.folded(
            "Where to look",
            f.count("within", "Delays either side", confirm.NEARBY_DELAYS, flag="--delays"),
            f.count("seconds", "Seconds either side", confirm.NEARBY_SECONDS),
        ),
    ],
)
def hit(form: Form) -> Answer[Sighting]:
    target = boot_of(form)
    found = confirm.search_sightings(
        target,
        form["seen"],
        saved=timer.roamers(form),
        delays=form.count("within", "The number of delays either side", confirm.MAX_NEARBY_DELAYS),
        seconds=form.count("seconds", "The number of seconds either side", confirm.MAX_NEARBY_SECONDS),
        **form.page(),
    )

    def card(row: Sighting) -> ResultCard:
        boot, on_target = row.boot, row.boot == target
        late, off = boot.delay - target.delay, Offsets(seconds=int((boot.when - target.when).total_seconds()))
        if not form["target"]:
            off["advances"] = 0
        facts = [
            ("Timing", miss(late, "frame")),
            ("Clock", miss(off["seconds"], "second")),
            *results.advice_facts(verdict("gen4", late, off).advice),
            ("Seed", to_hex(boot.seed, 32)),
            ("Goes on", f"{row.sequence[: -confirm.AHEAD]} {row.sequence[-confirm.AHEAD :]}"),
            *_roamer_facts(row.roamers),
        ]
        links = loop.next_check(form, timer.check(form, target), to_hex(boot.seed, 32)) if on_target else []
        links += loop.correction(timer.run_of(form, target), boot.delay, off)
        return ResultCard(f"Delay {boot.delay:,}", facts, "Your seed" if on_target else None, links=links)

    return Answer(
        found, card, lambda row: _boot_record(row.boot) | {"sequence": row.sequence} | row.roamers._asdict()
    )


def boot_of(form: Form) -> Boot:
    return Boot(form.when(), form.count("delay", "The delay", boots.MAX_DELAY))


def _boot_record(boot: Boot) -> Record:
    return {"time": str(boot.when), **gen4.seed_record(boot.seed, boot.delay)}


def _roamer_facts(roamers: Roamers) -> list[Fact]:
    return [(name, f"Route {route}") for name, route in zip(ROAMER_NAMES, roamers, strict=True) if route]

"""Commands for Gen IV seeds, IDs and eggs."""

from functools import partial
from typing import Annotated

import typer

from packseer.cli import pokemon_options as opt
from packseer.cli.console import JsonFlag
from packseer.cli.pokemon_output import Record, pokemon_record, print_page, print_record
from packseer.cli.rng import DecimalFlag, Reader
from packseer.pokemon import confirm, eggs, gen4, reading
from packseer.pokemon.clock import FIRST_YEAR
from packseer.pokemon.paging import PAGE_ROWS
from packseer.pokemon.traits import MAX_ID
from packseer.rng.mersenne import MAX_JUMP
from packseer.rng.notation import to_hex

app = typer.Typer()
command = partial(app.command, rich_help_panel="Gen IV")

_DELAYS, _ID_DELAYS, _ADVANCES = (
    f"{low}-{high}" for low, high in (gen4.DELAYS, gen4.ID_DELAYS, gen4.ADVANCES)
)

Delay = Annotated[int, typer.Argument(help="Frames from starting the game to continuing the save.")]
Delays = Annotated[str, typer.Option(help="The delays to allow, like 600-2000.")]
Route = Annotated[int | None, typer.Option(help="Its route when you saved, if it is roaming.")]


@command("gen4-seed")
def seed_of_boot(
    when: opt.When,
    delay: Delay,
    raikou: Route = None,
    entei: Route = None,
    lati: Route = None,
    as_json: JsonFlag = False,
) -> None:
    """The seed of a date, time and delay, with its IDs, coin flips and Elm calls."""
    seed = gen4.Boot(reading.moment("The time", when), delay).seed
    trainer = gen4.trainer_of(seed)
    calls, roamers = confirm.elm_calls(seed, saved=confirm.Roamers(raikou, entei, lati))
    record: Record = {"seed": to_hex(seed, 32), "tid": trainer.tid, "sid": trainer.sid}
    record |= {"flips": confirm.coin_flips(seed), "calls": calls, **roamers._asdict()}
    print_record(Reader(False, as_json), record)


@command("gen4-times")
def times(
    seed: opt.Seed,
    year: opt.Year = FIRST_YEAR,
    month: Annotated[int | None, typer.Option(help="Only this month.")] = None,
    second: Annotated[int | None, typer.Option(help="Only this second.")] = None,
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """The dates, times and delay that give a seed."""
    reader = Reader(decimal, as_json)
    state = reader.value("The seed", seed, 32)
    print_page(
        reader, gen4.search_boots(state, year, month=month, second=second, start=start, limit=limit), _boot
    )


@command("gen4-search")
def targets(
    method: Annotated[str, typer.Argument(help="1, j or k.")],
    shiny: opt.Shiny = None,
    ivs: opt.Ivs = "",
    nature: opt.Nature = "",
    ability: opt.Ability = "",
    gender: opt.Gender = "",
    power: opt.Power = "",
    min_power: opt.MinPower = "",
    year: opt.Year = FIRST_YEAR,
    delays: Delays = _DELAYS,
    advances: Annotated[str, typer.Option(help="The advances to allow.")] = _ADVANCES,
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    ratio: opt.Ratio = "",
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    as_json: JsonFlag = False,
) -> None:
    """Find seeds within reach that give the Pokémon that you want."""
    found = gen4.search_targets(
        opt.read_encounter(method, tid, sid, ratio),
        reading.wanted(ivs, nature, ability, gender, shiny, power, min_power),
        year,
        delays=reading.span("The delay", delays, gen4.MAX_DELAY),
        advances=reading.span("The advance", advances, gen4.MAX_ADVANCE),
        start=start,
        limit=limit,
    )
    print_page(Reader(False, as_json), found, lambda row: _aim(row) | pokemon_record(row.pokemon))


@command("gen4-ids")
def ids(
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    year: opt.Year = FIRST_YEAR,
    delays: Delays = _ID_DELAYS,
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    as_json: JsonFlag = False,
) -> None:
    """Find seeds that give a new game the IDs that you want."""
    found = gen4.search_id_seeds(
        year,
        tid=reading.optional_count("The trainer ID", tid, MAX_ID),
        sid=reading.optional_count("The secret ID", sid, MAX_ID),
        delays=reading.span("The delay", delays, gen4.MAX_DELAY),
        start=start,
        limit=limit,
    )
    print_page(Reader(False, as_json), found, lambda row: _aim(row) | vars(row.trainer))


@command("gen4-eggs")
def egg_pids(
    seed: opt.Seed,
    masuda: Annotated[bool, typer.Option("--masuda", help="The parents are of different languages.")] = False,
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    shiny: opt.Shiny = None,
    nature: opt.Nature = "",
    ability: opt.Ability = "",
    gender: opt.Gender = "",
    ratio: opt.Ratio = "",
    start: opt.From = 0,
    count: opt.Count = eggs.EGG_ADVANCES,
    limit: opt.Limit = PAGE_ROWS,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List or search the egg PIDs of a seed."""
    reader = Reader(decimal, as_json)
    stop, beyond = opt.read_reach(start, count, MAX_JUMP)
    found = eggs.search_eggs(
        reader.value("The seed", seed, 32),
        reading.wanted("", nature, ability, gender, shiny),
        trainer=reading.trainer(tid, sid),
        gender_threshold=reading.threshold(ratio),
        masuda=masuda,
        start=start,
        stop=stop,
        limit=limit,
    )
    print_page(reader, found, pokemon_record, beyond)


@command("gen4-hit")
def hit(
    when: opt.When,
    delay: Delay,
    seen: Annotated[str, typer.Argument(help="Coin flips (H, T) or Elm calls (E, K, P).")],
    delays: Annotated[int, typer.Option(help="Delays to try on either side.")] = confirm.NEARBY_DELAYS,
    seconds: Annotated[int, typer.Option(help="Seconds to try on either side.")] = confirm.NEARBY_SECONDS,
    raikou: Route = None,
    entei: Route = None,
    lati: Route = None,
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    as_json: JsonFlag = False,
) -> None:
    """Find the seed that you really hit, from coin flips or Elm calls."""
    target, saved = gen4.Boot(reading.moment("The time", when), delay), confirm.Roamers(raikou, entei, lati)
    found = confirm.search_sightings(
        target, seen, saved=saved, delays=delays, seconds=seconds, start=start, limit=limit
    )
    print_page(
        Reader(False, as_json),
        found,
        lambda row: _boot(row.boot) | {"sequence": row.sequence} | row.roamers._asdict(),
    )


def _aim(row: gen4.Boot | gen4.Target | gen4.IdSeed) -> Record:
    return {"seed": to_hex(row.seed, 32), "delay": row.delay}


def _boot(boot: gen4.Boot) -> Record:
    return {"time": str(boot.when)} | _aim(boot)

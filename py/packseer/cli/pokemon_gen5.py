"""Commands for Gen V boot seeds and IVs."""

from functools import partial
from typing import Annotated

import typer

from packseer.cli import pokemon_options as opt
from packseer.cli.console import JsonFlag
from packseer.cli.pokemon_output import Record, print_page
from packseer.cli.rng import Reader
from packseer.pokemon import gen5, gen5_search, reading
from packseer.pokemon.gen5_search import Gen5Boot, IvGoal
from packseer.pokemon.paging import PAGE_ROWS
from packseer.pokemon.traits import ANYTHING, hidden_power
from packseer.rng.notation import to_hex

app = typer.Typer()
command = partial(app.command, rich_help_panel="Gen V")

_FIND = "Hexadecimal. gen5-console finds it."
Game = Annotated[str, typer.Argument(help=f"{', '.join(gen5.GAMES)}.")]
Mac = Annotated[str, typer.Option(help="The console's MAC address, like 00-09-BF-12-34-56.")]
VCount = Annotated[str, typer.Option(help=_FIND)]
Timer0 = Annotated[str, typer.Option(help=f"{_FIND} It may be a range, like C79-C7A.")]
VFrame = Annotated[str, typer.Option(help=_FIND)]
Language = Annotated[str, typer.Option(help=f"{', '.join(gen5.LANGUAGES)}.")]
Model = Annotated[str, typer.Option("--console", help="ds (also the Lite), dsi or 3ds.")]
Keys = Annotated[str, typer.Option(help="Keys held at boot, like A+Up.")]
Advance = Annotated[int, typer.Option(help="The IV advance.")]
Origin = Annotated[str, typer.Option(help="standard, egg (a gift egg) or roamer.")]
Within = Annotated[int, typer.Option(help="Seconds to try on either side.")]
Range = Annotated[str, typer.Option(help="A hexadecimal range, if not the usual one.")]
SeenIvs = Annotated[str, typer.Option(help="The IVs that you got, like 22/23/30/17/5/1-2.")]


@command("gen5-seed")
def seed(
    game: Game,
    when: opt.When,
    mac: Mac,
    vcount: VCount,
    timer0: Timer0,
    vframe: VFrame,
    language: Language = "english",
    model: Model = "ds",
    keys: Keys = "",
    advance: Advance = 0,
    origin: Origin = "standard",
    as_json: JsonFlag = False,
) -> None:
    """The seed and IVs of one boot."""
    console, values = (
        reading.console(game, language, model, mac),
        reading.console_values(vcount, timer0, vframe),
    )
    goal, at = IvGoal(ANYTHING, advance, origin), reading.moment("The time", when)
    found = gen5_search.search_times(
        console, values, goal, at, at, keys=[reading.keys(keys)], limit=len(values)
    )
    print_page(Reader(False, as_json), found, _record)


@command("gen5-search")
def search(
    game: Game,
    first: Annotated[str, typer.Argument(help="The first date, with a time if you like.")],
    last: Annotated[str, typer.Argument(help="The last date, with a time if you like.")],
    mac: Mac,
    vcount: VCount,
    timer0: Timer0,
    vframe: VFrame,
    ivs: opt.Ivs = "",
    power: opt.Power = "",
    min_power: opt.MinPower = "",
    max_keys: Annotated[int, typer.Option(help="Try every way to hold up to this many keys.")] = 0,
    keys: Keys = "",
    language: Language = "english",
    model: Model = "ds",
    advance: Advance = 0,
    origin: Origin = "standard",
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    as_json: JsonFlag = False,
) -> None:
    """Search boot times for the IVs that you want."""
    found = gen5_search.search_times(
        reading.console(game, language, model, mac),
        reading.console_values(vcount, timer0, vframe),
        IvGoal(reading.wanted(ivs, power_type=power, min_power=min_power), advance, origin),
        reading.moment("The first date", first, needs_time=False),
        reading.last_moment("The last date", last),
        keys=reading.key_choices(keys, max_keys),
        start=start,
        limit=limit,
    )
    print_page(Reader(False, as_json), found, _record)


@command("gen5-hit")
def hit(
    game: Game,
    when: opt.When,
    ivs: SeenIvs,
    mac: Mac,
    vcount: VCount,
    timer0: Timer0,
    vframe: VFrame,
    within: Within = gen5_search.NEARBY_SECONDS,
    keys: Keys = "",
    language: Language = "english",
    model: Model = "ds",
    advance: Advance = 0,
    origin: Origin = "standard",
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    as_json: JsonFlag = False,
) -> None:
    """Find the second that you really hit, from the IVs that you got."""
    found = gen5_search.search_seconds(
        reading.console(game, language, model, mac),
        reading.console_values(vcount, timer0, vframe),
        IvGoal(reading.wanted(ivs), advance, origin),
        reading.moment("The time", when),
        keys=reading.keys(keys),
        within=within,
        start=start,
        limit=limit,
    )
    print_page(Reader(False, as_json), found, _record)


@command("gen5-console")
def console_values(
    game: Game,
    when: opt.When,
    ivs: SeenIvs,
    mac: Mac,
    vcount: Range = "",
    timer0: Range = "",
    vframe: Range = "",
    within: Within = 0,
    language: Language = "english",
    model: Model = "ds",
    keys: Keys = "",
    advance: Advance = 0,
    origin: Origin = "standard",
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    as_json: JsonFlag = False,
) -> None:
    """Find your console's VCount, Timer0 and VFrame from the IVs that you got."""
    found = gen5_search.search_console_values(
        reading.console(game, language, model, mac),
        IvGoal(reading.wanted(ivs), advance, origin),
        reading.moment("The time", when),
        keys=reading.keys(keys),
        within=within,
        vcounts=reading.optional_hex_span("VCount", vcount, 8),
        timer0s=reading.optional_hex_span("Timer0", timer0, 16),
        vframes=reading.optional_hex_span("VFrame", vframe, 8),
        start=start,
        limit=limit,
    )
    print_page(Reader(False, as_json), found, _record)


def _record(boot: Gen5Boot) -> Record:
    return {
        "time": str(boot.when),
        "keys": boot.keys,
        **{name: f"0x{value:X}" for name, value in vars(boot.values).items()},
        "seed": to_hex(boot.seed, 64),
        "ivs": boot.ivs,
        "hidden_power": hidden_power(boot.ivs)._asdict(),
    }

"""Commands for Gen III and IV Pokémon. The later generations' commands join them here."""

from typing import Annotated

import typer

from packseer.cli import pokemon_gen4, pokemon_gen5, pokemon_gen8
from packseer.cli import pokemon_options as opt
from packseer.cli.console import JsonFlag, print_json, warn
from packseer.cli.pokemon_output import pokemon_record, print_page, print_record, print_records
from packseer.cli.rng import BASE_RULE, DecimalFlag, Reader
from packseer.errors import check_range
from packseer.pokemon import advances, methods, origins, reading
from packseer.pokemon.clock import ruby_sapphire_seed
from packseer.pokemon.paging import MAX_ROWS, PAGE_ROWS
from packseer.rng.notation import to_hex

app = typer.Typer(help="RNG manipulation for the Pokémon games.")
for generation in (pokemon_gen4, pokemon_gen5, pokemon_gen8):
    app.add_typer(generation.app)

_BRIEF_FIELDS = ("advance", "pid", "ivs", "nature")


@app.command()
def generate(
    method: opt.Method,
    seed: opt.Gen3Seed,
    start: opt.From = 0,
    count: opt.Count = PAGE_ROWS,
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    ratio: opt.Ratio = "",
    shiny_locked: opt.ShinyLocked = False,
    one_ability: opt.OneAbility = False,
    details: Annotated[
        bool, typer.Option("--details", help="Every field in the JSON, as --tid and --ratio also give.")
    ] = False,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List the Gen III or IV Pokémon at each advance of a seed."""
    reader = Reader(decimal, as_json)
    encounter = opt.read_encounter(method, tid, sid, ratio, shiny_locked, one_ability)
    state = opt.read_gen3_seed(reader, seed)
    stop = start + check_range("--count (go on with --from)", count, 1, MAX_ROWS)
    records = [pokemon_record(methods.generate(encounter, state, advance)) for advance in range(start, stop)]
    reader.echo()
    if not as_json:
        print_records(records)
        warn(f"To go on: --from {stop}")
    elif details or tid or ratio:
        print_json({"rows": records})
    else:
        print_json({"rows": [{field: record[field] for field in _BRIEF_FIELDS} for record in records]})


@app.command()
def search(
    method: opt.Method,
    seed: opt.Gen3Seed,
    shiny: opt.Shiny = None,
    ivs: opt.Ivs = "",
    nature: opt.Nature = "",
    ability: opt.Ability = "",
    gender: opt.Gender = "",
    power: opt.Power = "",
    min_power: opt.MinPower = "",
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    ratio: opt.Ratio = "",
    shiny_locked: opt.ShinyLocked = False,
    one_ability: opt.OneAbility = False,
    start: opt.From = 0,
    count: opt.Count = advances.ADVANCES,
    limit: opt.Limit = PAGE_ROWS,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Search a seed's advances for the Gen III or IV Pokémon that you want."""
    reader = Reader(decimal, as_json)
    encounter = opt.read_encounter(method, tid, sid, ratio, shiny_locked, one_ability)
    wanted = reading.wanted(ivs, nature, ability, gender, shiny, power, min_power)
    stop, beyond = opt.read_reach(start, count, methods.PERIOD)
    state = opt.read_gen3_seed(reader, seed)
    found = advances.search_advances(encounter, state, wanted, start=start, stop=stop, limit=limit)
    print_page(reader, found, pokemon_record, beyond)


@app.command()
def hit(
    method: opt.Method,
    seed: opt.Gen3Seed,
    target: Annotated[int, typer.Argument(help="The advance that you aimed for.")],
    nature: opt.Nature = "",
    ivs: opt.Ivs = "",
    stats: Annotated[
        str, typer.Option(help="Its six stats, instead of --ivs. Needs --base and --level.")
    ] = "",
    base: Annotated[str, typer.Option(help="The species' six base stats.")] = "",
    level: Annotated[str, typer.Option(help="Its level.")] = "",
    ability: opt.Ability = "",
    gender: opt.Gender = "",
    shiny: opt.Shiny = None,
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    ratio: opt.Ratio = "",
    within: Annotated[int, typer.Option(help="Advances to look at on either side.")] = advances.NEARBY,
    start: opt.From = 0,
    limit: opt.Limit = PAGE_ROWS,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the advance that you really hit, from what you caught."""
    reader = Reader(decimal, as_json)
    caught = reading.with_stats(reading.wanted(ivs, nature, ability, gender, shiny), stats, base, level)
    encounter, state = opt.read_encounter(method, tid, sid, ratio), opt.read_gen3_seed(reader, seed)
    found = advances.search_hit(encounter, state, caught, target, within=within, start=start, limit=limit)
    print_page(reader, found, lambda pokemon: {"off_by": pokemon.advance - target} | pokemon_record(pokemon))


@app.command()
def seeds(
    method: opt.Method,
    ivs: Annotated[str, typer.Option(help="HP/Atk/Def/SpA/SpD/Spe, exactly.")] = "",
    pid: Annotated[str, typer.Option(help=BASE_RULE)] = "",
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """The seeds that give some IVs, or a PID, at advance 0."""
    reader, method = Reader(decimal, as_json), opt.read_method(method)
    spread = reading.exact_ivs(ivs) if ivs else None
    found = origins.seeds_from(method, spread, reader.value("The PID", pid, 32) if pid else None)
    reader.echo()
    if as_json:
        print_json({"seeds": [to_hex(seed, 32) for seed in found]})
    elif found:
        made = (pokemon_record(methods.generate(methods.Encounter(method), seed)) for seed in found)
        print_records(
            [{"seed": to_hex(s, 32)} | row | {"advance": None} for s, row in zip(found, made, strict=True)]
        )
    else:
        print("No seed gives that by this method.")
    raise typer.Exit(int(not found))


@app.command()
def ruby_seed(
    when: Annotated[
        str, typer.Argument(help="The cartridge's own clock. Leave out for a dead battery.")
    ] = "",
    revision: Annotated[int, typer.Option(help="The cartridge's revision, 0 to 2.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """The boot seed of Ruby and Sapphire."""
    seed = ruby_sapphire_seed(reading.moment("The time", when), revision) if when else ruby_sapphire_seed()
    print_record(Reader(False, as_json), {"seed": to_hex(seed, 16)})

"""Commands for Sword and Shield raids, and BDSP trainer IDs."""

from functools import partial
from typing import Annotated

import typer

from packseer.cli import pokemon_options as opt
from packseer.cli.console import JsonFlag
from packseer.cli.pokemon_output import Record, pokemon_record, print_page
from packseer.cli.rng import DecimalFlag, Reader
from packseer.pokemon import gen8, reading
from packseer.pokemon.paging import PAGE_ROWS
from packseer.pokemon.traits import MAX_ID
from packseer.rng.notation import to_hex

app = typer.Typer()
command = partial(app.command, rich_help_panel="Gen VIII")


@command("raids")
def raids(
    seed: opt.Seed,
    flawless: Annotated[int, typer.Option(help="Guaranteed IVs, 1 to 5.")] = 1,
    abilities: Annotated[str, typer.Option(help=f"The raid's: {', '.join(gen8.ABILITIES)}.")] = "regular",
    ratio: opt.Ratio = "1:1",
    shininess: Annotated[str, typer.Option(help=f"The raid's: {', '.join(gen8.SHININESS)}.")] = "random",
    toxtricity: Annotated[str, typer.Option(help="amped or low-key.")] = "",
    square: Annotated[bool, typer.Option("--square", help="Only square shinies.")] = False,
    ivs: opt.Ivs = "",
    nature: opt.Nature = "",
    ability: opt.Ability = "",
    gender: opt.Gender = "",
    shiny: opt.Shiny = None,
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    start: opt.From = 0,
    count: opt.Count = gen8.DAYS,
    limit: opt.Limit = PAGE_ROWS,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List a den's raids by day. With --shiny, the next shinies."""
    reader = Reader(decimal, as_json)
    threshold = reading.required_threshold(ratio)
    den = gen8.Den(
        reader.value("The seed", seed, 64), flawless, abilities, threshold, shininess, toxtricity or "any"
    )
    stop, beyond = opt.read_reach(start, count, gen8.MAX_POSITION)
    found = gen8.search_raids(
        den,
        reading.wanted(ivs, nature, ability, gender, shiny),
        sparkle="square" if square else None,
        trainer=reading.trainer(tid, sid),
        start=start,
        stop=stop,
        limit=limit,
    )
    print_page(reader, found, _raid, beyond)


@command("bdsp-ids")
def bdsp_ids(
    seed0: opt.Seed,
    seed1: opt.Seed,
    shown: Annotated[int | None, typer.Option(help="The six digits on the trainer card.")] = None,
    tid: opt.Tid = "",
    sid: opt.Sid = "",
    start: opt.From = 0,
    count: opt.Count = gen8.ID_ADVANCES,
    limit: opt.Limit = PAGE_ROWS,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List or search a new game's IDs in Brilliant Diamond and Shining Pearl."""
    reader = Reader(decimal, as_json)
    stop, beyond = opt.read_reach(start, count, gen8.MAX_POSITION)
    found = gen8.search_bdsp_ids(
        reader.value("Seed 0", seed0, 64),
        reader.value("Seed 1", seed1, 64),
        tid=reading.optional_count("The trainer ID", tid, MAX_ID),
        sid=reading.optional_count("The secret ID", sid, MAX_ID),
        shown=shown,
        start=start,
        stop=stop,
        limit=limit,
    )
    print_page(
        reader, found, lambda row: {"advance": row.advance, **vars(row.trainer), "shown": row.shown}, beyond
    )


def _raid(raid: gen8.Raid) -> Record:
    record = pokemon_record(raid.pokemon)
    del record["hidden_power"]  # The move is not in these games.
    extras = {"sparkle": raid.sparkle, "height": raid.height, "weight": raid.weight}
    hexes = {"constant": to_hex(raid.constant, 32), "seed": to_hex(raid.seed, 64)}
    return {"day": record.pop("advance"), **record, **extras, **hexes}

"""How the Pokémon commands print: the same records become JSON or a table."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import typer

from packseer.cli.console import print_json, print_table, warn, with_progress
from packseer.cli.rng import Reader
from packseer.pokemon.paging import Page
from packseer.pokemon.reading import ABILITY_SLOTS
from packseer.pokemon.traits import Pokemon, hidden_power
from packseer.rng.notation import to_hex
from packseer.search import Search

T = TypeVar("T")
Record = dict[str, object]

_INTERRUPTED = 130
_HEADINGS = {"pid": "PID", "ivs": "IVs", "tid": "TID", "sid": "SID", "vcount": "VCount", "vframe": "VFrame"}


def pokemon_record(pokemon: Pokemon) -> Record:
    return {
        "advance": pokemon.advance,
        "pid": None if pokemon.pid is None else to_hex(pokemon.pid, 32),
        "ivs": pokemon.ivs,
        "nature": pokemon.nature,
        "ability": ABILITY_SLOTS[pokemon.ability],
        "gender": pokemon.gender,
        "shiny": pokemon.shiny,
        "hidden_power": hidden_power(pokemon.ivs)._asdict() if pokemon.ivs else None,
    }


def print_record(reader: Reader, record: Record) -> None:
    reader.echo()
    print_json(record) if reader.as_json else print_records([record])


def print_records(records: Sequence[Record]) -> None:
    """A table without the columns of which nothing is known."""
    fields = [field for field in records[0] if any(record[field] is not None for record in records)]
    headings = [_HEADINGS.get(field, field.replace("_", " ").capitalize()) for field in fields]
    print_table(headings, ([_cell(record[field]) for field in fields] for record in records))


def print_page(
    reader: Reader, search: Search[Page[T]], record: Callable[[T], Record], beyond: int | None = None
) -> None:
    """Run a search, and print its rows and how to go on, even after Ctrl-C. Exits with 1 if there are none.

    `beyond` is where to go on if the search ends only because --count did.
    """
    page, interrupted = Page[T]((), None), False

    def remembered() -> Search[Page[T]]:
        nonlocal page
        for report in search:
            page = report.best
            yield report

    try:
        with_progress("Searching", remembered())
    except KeyboardInterrupt:
        interrupted = True
    records, resume = [record(row) for row in page.rows], beyond if page.next is None else page.next
    reader.echo()
    if reader.as_json:
        print_json({"rows": records, "next": resume})
    else:
        print_records(records) if records else print("Nothing found.")
        if resume is not None:
            warn(f"To go on: --from {resume}")
    raise typer.Exit(_INTERRUPTED if interrupted else int(not records))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return " ".join(_cell(part) for part in value.values())
    if isinstance(value, tuple):
        return "/".join(map(str, value)) or "none"
    return "-" if value is None else str(value)

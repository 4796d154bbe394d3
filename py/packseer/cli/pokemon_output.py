"""How the Pokémon commands print: the same records become JSON or a table."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

import typer

from packseer.cli.console import print_json, print_table, warn, with_progress
from packseer.pokemon.forms import Form, Record, Tool
from packseer.pokemon.paging import Page
from packseer.search import Search

_INTERRUPTED = 130
_STREAMED_WIDTH = 12
_HEADINGS = {
    "pid": "PID",
    "ivs": "IVs",
    "other_ivs": "Other IVs",
    "tid": "TID",
    "sid": "SID",
    "sids": "SIDs",
    "vcount": "VCount",
    "vframe": "VFrame",
}


def print_answer(tool: Tool, form: Form, as_json: bool) -> None:
    """Run a tool, and print its rows and how to go on, even after Ctrl-C. Exits with 1 if there are none."""
    answer, outlook = tool.run(form), tool.outlook
    if outlook:
        warn(outlook(form))
    streams = outlook is not None and not as_json
    page, interrupted = Page[Any]((), None), False

    def remembered() -> Search[Page[Any]]:
        nonlocal page
        for report in answer.search:
            for index in range(len(page.rows), len(report.best.rows) if streams else 0):
                _stream(answer.record(report.best.rows[index]), with_headings=index == 0)
            page = report.best
            yield report

    try:
        with_progress("Searching", remembered())
    except KeyboardInterrupt:
        interrupted = True
    records = [answer.record(row) for row in page.rows]
    resume = form.beyond if page.next is None else page.next
    for note in form.notes:
        if note.important or not as_json:
            warn(note.text)
    if as_json:
        print_json(answer.as_json(records, resume))
    else:
        if not records:
            print("Nothing found.")
        elif not streams:
            _print_records(records)
        if resume is not None:
            warn(f"To go on: --from {resume}")
    raise typer.Exit(_INTERRUPTED if interrupted else int(not records))


def _print_records(records: Iterable[Record]) -> None:
    """A table for each run of like records, without the columns of which nothing is known."""
    for fields, run in groupby(records, tuple):
        alike = list(run)
        known = [field for field in fields if any(record[field] is not None for record in alike)]
        print_table([*map(_heading, known)], ([_cell(record[field]) for field in known] for record in alike))


def _stream(record: Record, *, with_headings: bool) -> None:
    lines = [map(_heading, record)] * with_headings + [map(_cell, record.values())]
    for line in lines:
        print("".join(text.ljust(_STREAMED_WIDTH) for text in line).rstrip(), flush=True)


def _heading(field: str) -> str:
    return _HEADINGS.get(field, field.replace("_", " ").capitalize())


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return " ".join(_cell(part) for part in value.values())
    if isinstance(value, tuple):
        return "/".join(map(_cell, value)) or "none"
    return "-" if value is None else str(value)

"""What every command shares: printing, progress and reading a user's file."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich import box, progress
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from packseer.errors import InputError, quote
from packseer.search import Search

T = TypeVar("T")

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """Cells are printed as plain text, whatever markup they hold."""
    if title:
        print(_plain(title))
    columns = (Column(_plain(heading), overflow="fold") for heading in headings)
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*map(_plain, row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def with_progress(label: str, search: Search[T]) -> T:
    """Finish a search, with a bar on stderr if that is a terminal."""
    console = Console(stderr=True)
    with progress.Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=1.0)
        for report in search:
            bar.update(task, completed=report.done)
    return report.best


def read_file(path: Path, limit: int) -> bytes:
    """At most `limit` + 1 bytes, so that the reader can refuse a larger file without loading it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {quote(path.name or str(path))}: {error.strerror}.") from None


def _plain(value: object) -> Text:
    return Text("".join(c if c.isprintable() or c == "\n" else " " for c in str(value)))

"""Commands: collection."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from packseer.cli.console import JsonFlag, print_json, print_table, read_file
from packseer.cli.shop_options import TableOption, catalog_from
from packseer.shop.known.collection_file import LARGEST_COLLECTION, read_collection

app = typer.Typer()


@app.command()
def collection(
    file: Annotated[Path, typer.Argument(help="A list of cards, or a CSV with names and counts.")],
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show how a collection file is read, and each line that is not understood."""
    data = read_file(file, LARGEST_COLLECTION)
    catalog = catalog_from(table)
    read = read_collection(catalog, data)
    if as_json:
        cards = [{"name": catalog.name(card), "count": count} for card, count in read.cards.items()]
        print_json({"cards": cards, "unknown": [asdict(line) for line in read.unknown]})
        return
    rows = ((n, catalog.name(card), catalog.boosters[card.booster].name) for card, n in read.cards.items())
    print_table(("Count", "Card", "Booster"), rows, f"Cards listed: {len(read.cards):,}")
    if read.unknown:
        print()
        problems = ((line.line, line.text, line.reason) for line in read.unknown)
        print_table(("Line", "Text", "Why"), problems, f"Lines not understood: {len(read.unknown):,}")

"""Commands: collection, and card from its own module."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from packseer.cli import card as card_command
from packseer.cli.console import JsonFlag, print_json, print_table, read_file, warn
from packseer.cli.shop_options import TableOption, catalog_from
from packseer.shop.cards.names import name_of
from packseer.shop.known.collection_file import LARGEST_COLLECTION, read_collection

app = typer.Typer()
app.add_typer(card_command.app)


@app.command()
def collection(
    file: Annotated[
        Path, typer.Argument(help="A list of cards, a CSV with names and counts, or a .ydk deck.")
    ],
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show how a collection file is read, and each line that is not understood."""
    data = read_file(file, LARGEST_COLLECTION)
    catalog = catalog_from(table)
    read = read_collection(catalog, data)
    for note in read.notes:
        warn(note)
    if as_json:
        cards = [
            {
                "name": name_of(catalog, card),
                "count": count,
                **({"at_least": True} if card in read.at_least else {}),
            }
            for card, count in read.counts.items()
        ]
        encoding = {"encoding": read.encoding} if read.encoding else {}
        print_json({"cards": cards, "unknown": [asdict(line) for line in read.unknown], **encoding})
        return
    rows = (
        (
            f"{count}+" if card in read.at_least else count,
            name_of(catalog, card),
            "(by trade)" if isinstance(card, str) else catalog.boosters[card.booster].name,
        )
        for card, count in read.counts.items()
    )
    print_table(("Count", "Card", "Booster"), rows, f"Cards listed: {len(read.counts):,}")
    if read.unknown:
        print()
        problems = ((line.line, line.text, line.reason) for line in read.unknown)
        print_table(("Line", "Text", "Why"), problems, f"Lines not understood: {len(read.unknown):,}")

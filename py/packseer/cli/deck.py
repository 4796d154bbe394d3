"""The deck command, and what the plan command says of a deck."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from packseer.cli import shop_options as options
from packseer.cli.console import JsonFlag, print_json, print_table, read_file, warn
from packseer.cli.shop_options import OwnedOption, TableOption
from packseer.shop.cards.catalog import BOOSTERS, Card, Catalog
from packseer.shop.decks.files import DeckFile, read_deck
from packseer.shop.decks.rules import deck_problems
from packseer.shop.decks.standing import DeckLine, Source, deck_lines
from packseer.shop.known.collection import Collection
from packseer.shop.known.collection_file import LARGEST_COLLECTION
from packseer.shop.known.transfer import as_answer

app = typer.Typer()

_APART: dict[Source, tuple[str, str]] = {
    "not-on-sale": ("not_on_sale", "Not on sale yet"),
    "trade": ("by_trade", "Only by trade"),
    "not-in-game": ("not_in_game", "Not in this game"),
}


@app.command("deck")
def check_deck(
    file: Annotated[Path, typer.Argument(help="A .ydk deck, a ydke:// link, an Omega code or a list.")],
    owned: OwnedOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Check a deck against the game's limits, and show where its cards come from."""
    catalog = options.catalog_from(table)
    read, collection = deck_from(catalog, file), Collection(catalog)
    if owned:
        collection.tell(as_answer(collection, options.collection_from(catalog, owned), whole=True))
    lines, problems = deck_lines(collection, read.deck, range(BOOSTERS)), deck_problems(catalog, read.deck)
    if as_json:
        cards = {
            line.name: {"name": line.name, "count": read.deck.copies()[line.name], "limit": line.limit}
            | ({"owned": sum(each.owned for each in lines if each.name == line.name)} if owned else {})
            for line in lines
            if line.card is not None
        }
        print_json(
            {
                "legal": not problems,
                "problems": [asdict(problem) for problem in problems],
                "cards": list(cards.values()),
                "unknown": [asdict(line) for line in read.unknown],
            }
        )
        return
    rows = (
        (n.part, f"{n.owned} of {n.copies}" if owned else n.copies, n.name, _source(catalog, n))
        for n in lines
    )
    title = "The game may refuse this deck." if problems else "This deck is legal."
    print_table(("Part", "Count", "Card", "From"), rows, title)
    for problem in problems:
        print(f"- {problem.text}")
    _warn_of_lines(read)


def deck_from(catalog: Catalog, file: Path) -> DeckFile:
    read = read_deck(catalog, read_file(file, LARGEST_COLLECTION))
    for note in read.notes:
        warn(note)
    return read


def apart_json(apart: dict[Source, list[str]], read: DeckFile) -> dict[str, object]:
    return {
        "apart": {_APART[source][0]: names for source, names in apart.items()},
        "unknown": [asdict(line) for line in read.unknown],
    }


def print_apart(apart: dict[Source, list[str]], read: DeckFile) -> None:
    for source, names in apart.items():
        if names:
            print(f"{_APART[source][1]}: {'; '.join(names)}.")
    _warn_of_lines(read)


def _warn_of_lines(read: DeckFile) -> None:
    for line in read.unknown:
        warn(f"Line {line.line}: {line.reason}")


def _source(catalog: Catalog, line: DeckLine) -> str:
    if isinstance(line.card, Card):
        return f"{catalog.boosters[line.card.booster].name} ({catalog.rarity(line.card)})"
    return _APART[line.source][1]

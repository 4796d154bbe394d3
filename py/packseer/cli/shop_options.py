"""Options and output that the shop's commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from packseer.cli.console import print_table, read_file, warn, with_progress
from packseer.errors import InputError
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.cards.table import LARGEST_TABLE, read_table
from packseer.shop.history.backup import LARGEST_BACKUP, choose_profile, read_backup, table_of
from packseer.shop.history.checkpoint import replay
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection_file import LARGEST_COLLECTION, CollectionFile, read_collection
from packseer.shop.known.steps import Opened
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import Pack
from packseer.sources import PRACTICE_WARNING, load_catalog, load_lookup

SeedArgument = Annotated[int, typer.Argument(metavar="SEED", help="0 to 65535.")]
VisitOption = Annotated[Literal["first", "later"], typer.Option("--visit", help="Which visit of the day.")]
TableOption = Annotated[
    Path | None, typer.Option("--table", metavar="FILE", help="A pack table (XML) of your own.")
]
OwnedOption = Annotated[
    Path | None, typer.Option("--owned", metavar="FILE", help="All the cards you own, as a list or CSV.")
]
BackupOption = Annotated[
    Path | None, typer.Option("--backup", metavar="FILE", help="Start from the open day of a backup.")
]
ProfileOption = Annotated[
    str | None, typer.Option("--profile", help="Which profile of the backup; by default the one in use.")
]


def catalog_from(table: Path | None) -> Catalog:
    if table is not None:
        return read_table(read_file(table, LARGEST_TABLE))
    catalog = load_catalog()
    if catalog.practice:
        warn(PRACTICE_WARNING)
    return catalog


def lookup() -> Lookup:
    return load_lookup(lambda search: with_progress("Making the seed lookup, once", search))


def collection_from(catalog: Catalog, owned: Path) -> CollectionFile:
    """A collection file. Lines that are not understood, and an old encoding, are named on stderr."""
    read = read_collection(catalog, read_file(owned, LARGEST_COLLECTION))
    for note in read.notes:
        warn(note)
    for line in read.unknown:
        warn(f"{owned.name}, line {line.line} is left out: {line.reason}")
    return read


def owned_from(catalog: Catalog, owned: Path | None) -> dict[Card, int]:
    """Copies by card."""
    cards = collection_from(catalog, owned).cards if owned else {}
    return {card: copies for card, copies in cards.items() if copies}


def playthrough_from(backup: Path, profile: str | None, table: Path | None) -> Playthrough:
    """One profile of a backup or a mismatch report, replayed with the table that it was made with."""
    file = read_backup(read_file(backup, LARGEST_BACKUP), warn)
    chosen = choose_profile(file, profile)
    catalog = table_of(file, chosen, []) or table_of(file, chosen, [catalog_from(table)])
    if catalog is None:
        raise InputError("The journal was made with another pack table. Give that one with --table.")
    return with_progress("Replaying the journal", replay(catalog, lookup(), chosen["entries"]))[0]


def pack_json(catalog: Catalog, pack: Pack | Opened) -> dict[str, object]:
    name = catalog.boosters[pack.booster].name
    return {"booster": name, "slot": pack.slot, "rarity": pack.rarity, "cards": _names(catalog, pack)}


def print_packs(catalog: Catalog, packs: Sequence[Pack | Opened], title: str | None = None) -> None:
    rows = []
    for number, pack in enumerate(packs, 1):
        cards = "; ".join(name or "?" for name in _names(catalog, pack))
        rows.append(
            (number, catalog.boosters[pack.booster].name, pack.slot or "?", pack.rarity or "?", cards)
        )
    print_table(("Pack", "Booster", "Slot", "Rarity", "Cards"), rows, title)


def _names(catalog: Catalog, pack: Pack | Opened) -> list[str | None]:
    names = catalog.boosters[pack.booster].names
    return [None if position is None else names[position] for position in pack.cards]

"""What the worker holds between calls: the lookup, the pack tables, and the journal last read."""

import json
from copy import copy
from typing import TypedDict

from packseer.errors import InputError
from packseer.search import Progress, Search, finish
from packseer.shop.catalog import Catalog, Rarity
from packseer.shop.checkpoint import Reading, replay
from packseer.shop.journal import Entry
from packseer.shop.lookup import Lookup
from packseer.shop.names import card_keys
from packseer.shop.playthrough import Playthrough
from packseer.shop.practice_shop import practice_catalog


class CardView(TypedDict):
    name: str
    bare: str
    rarity: Rarity
    keys: list[str]


class BoosterView(TypedDict):
    name: str
    cards: list[CardView]


class TableView(TypedDict):
    id: str
    practice: bool
    boosters: list[BoosterView]


class Journal(TypedDict):
    """The entries that follow `checkpoint`, or all of them if it is null."""

    table: str
    checkpoint: str | None
    entries: list[Entry]


_lookups: list[Lookup] = []
_tables: dict[str, Catalog] = {}
_last: list[tuple[Journal, Playthrough, tuple[int, str] | None]] = []


def install(lookup_file: bytes, table_json: str) -> None:
    """Take in the site's two data files."""
    _lookups[:] = [Lookup(bytes(lookup_file))]
    _last.clear()
    remember(json.loads(table_json))


def describe(table: Catalog) -> TableView:
    """A table as the screens need it, before Python is up too."""
    boosters = [
        BoosterView(
            name=b.name,
            cards=[
                CardView(name=b.names[p], bare=b.bare_names[p], rarity=b.rarities[p], keys=card_keys(b, p))
                for p in range(b.size)
            ],
        )
        for b in table.boosters
    ]
    return TableView(id=table.id, practice=table.practice, boosters=boosters)


def remember(view: TableView) -> Catalog:
    boosters = ((b["name"], [(c["bare"], c["rarity"]) for c in b["cards"]]) for b in view["boosters"])
    table = Catalog(boosters, practice=view["practice"])
    return _tables.setdefault(table.id, table)


def tables() -> list[Catalog]:
    return list(_tables.values())


def catalog(table_id: str) -> Catalog:
    if table_id in _tables:
        return _tables[table_id]
    if table_id != practice_catalog().id:
        raise InputError("This journal was made with a pack table that is not loaded.")
    return practice_catalog()


def lookup() -> Lookup:
    return _lookups[0]


def playthrough(journal: Journal) -> Playthrough:
    """The journal, replayed. Treat it as read-only: the next call gets the same object."""
    return read(journal)[0]


def read(journal: Journal) -> Reading:
    """The playthrough, and a newer checkpoint if there is one."""
    return finish(reading(journal))


def reading(journal: Journal) -> Search[Reading]:
    """`read` as a search, for a journal with many days and no checkpoint."""
    result = _last[0][1:] if _last and _last[0][0] == journal else _extend(journal)
    if result is None:
        for step in replay(catalog(journal["table"]), lookup(), journal["entries"], journal["checkpoint"]):
            yield step
        result = step.best
    _last[:] = [(journal, *result)]
    yield Progress(1.0, result)


def _extend(journal: Journal) -> Reading | None:
    """The usual tap adds one pack to the journal last read."""
    entries = journal["entries"]
    if not (_last and entries and _last[0][0] == {**journal, "entries": entries[:-1]}):
        return None
    _, before, checkpoint = _last[0]
    if entries[-1] == {"kind": "day"}:
        return None
    after = copy(before)
    after.events = list(before.events)
    after.add(entries[-1])
    return after, checkpoint

"""What the worker holds between calls: the lookup, the pack tables, and the journal last read."""

import json
from copy import copy
from typing import TypedDict

from packseer.api.table_view import TableView
from packseer.errors import InputError
from packseer.search import Progress, Search, finish
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.history.checkpoint import Reading, replay
from packseer.shop.history.journal import Entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.seeds.lookup import Lookup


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

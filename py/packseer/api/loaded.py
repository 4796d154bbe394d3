"""What the worker holds between calls: the lookup, the pack tables, and the journal last read."""

import json
from dataclasses import dataclass, field
from typing import TypedDict

from packseer.api.table_view import TableView
from packseer.errors import InputError
from packseer.messages import say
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


@dataclass
class _Held:
    lookup: Lookup | None = None
    tables: dict[str, Catalog] = field(default_factory=dict)
    last: tuple[Journal, Reading] | None = None


_held = _Held()


def install(lookup_file: bytes, table_json: str) -> None:
    """Take in the site's two data files."""
    _held.lookup, _held.last = Lookup(bytes(lookup_file)), None
    remember(json.loads(table_json))


def remember(view: TableView) -> Catalog:
    boosters = ((b["name"], [(c["bare"], c["rarity"]) for c in b["cards"]]) for b in view["boosters"])
    table = Catalog(boosters, practice=view["practice"])
    return _held.tables.setdefault(table.id, table)


def tables() -> list[Catalog]:
    return list(_held.tables.values())


def catalog(table_id: str) -> Catalog:
    if table_id in _held.tables:
        return _held.tables[table_id]
    if table_id != practice_catalog().id:
        raise InputError(say("table-not-loaded"))
    return practice_catalog()


def lookup() -> Lookup:
    assert _held.lookup, "The worker installs the lookup before any call."
    return _held.lookup


def playthrough(journal: Journal) -> Playthrough:
    """The journal, replayed. Treat it as read-only: the next call gets the same object."""
    return read(journal)[0]


def read(journal: Journal) -> Reading:
    """The playthrough, and a newer checkpoint if there is one."""
    return finish(reading(journal))


def reading(journal: Journal) -> Search[Reading]:
    """`read` as a search, for a journal with many days and no checkpoint."""
    result = _extend(journal)
    if result is None:
        for step in replay(catalog(journal["table"]), lookup(), journal["entries"], journal["checkpoint"]):
            yield step
        result = step.best
    _held.last = (journal, result)
    yield Progress(1.0, result)


def _extend(journal: Journal) -> Reading | None:
    """The usual call is about the journal last read, or that journal and a few more entries of its day."""
    if _held.last is None:
        return None
    known, (before, checkpoint) = _held.last
    length = len(known["entries"])
    added = journal["entries"][length:]
    if known != {**journal, "entries": journal["entries"][:length]} or {"kind": "day"} in added:
        return None
    return before.plus(*added) if added else before, checkpoint

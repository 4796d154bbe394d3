"""A playthrough at the start of a day, as text, so that start-up need not replay the days before it.

A checkpoint is only a cache. One that cannot be read is dropped, and the journal is replayed instead.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from packseer.errors import InputError
from packseer.messages import for_page, say
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.history.journal import Entry, own_entry, to_answer, to_entry, to_step
from packseer.shop.history.playthrough import Expense, Playthrough
from packseer.shop.history.save import Event, Save
from packseer.shop.known.collection import Collection
from packseer.shop.known.steps import Fact, Mark
from packseer.shop.seeds.lookup import Lookup

Reading = tuple[Playthrough, tuple[int, str] | None]

_VERSION = 3  # Raise it when the engine reads old entries differently.


def replay(
    catalog: Catalog, lookup: Lookup, entries: Sequence[Entry], checkpoint: str | None = None
) -> Search[Reading]:
    """Read entries that follow a checkpoint, or the whole journal. Raises InputError if one is damaged.

    The answer is the playthrough, and a newer checkpoint with its length if the entries began a day.
    """
    playthrough = _load(catalog, lookup, checkpoint) if checkpoint else Playthrough(catalog, lookup)
    days = [n for n, entry in enumerate(entries) if isinstance(entry, dict) and entry.get("kind") == "day"]
    newer = None
    for n, entry in enumerate(entries):
        playthrough.add(entry)
        if entry["kind"] == "day":
            newer = (playthrough.length, _dump(playthrough)) if n == days[-1] else None
            yield Progress(n / len(entries), (playthrough, None))
    yield Progress(1.0, (playthrough, newer))


def _dump(playthrough: Playthrough) -> str:
    save = playthrough.earlier_save
    state = {
        "version": _VERSION,
        "table": playthrough.catalog.id,
        "length": playthrough.length,
        "number": playthrough.opening_number,
        "offset": playthrough.opening_offset,
        "opening": _dump_collection(playthrough.opening),
        "expenses": playthrough.earlier_expenses,
        "events": _dump_events(playthrough.events),
        "save": save and _dump_save(save),
    }
    return json.dumps(state, separators=(",", ":"))


def _load(catalog: Catalog, lookup: Lookup, text: str) -> Playthrough:
    playthrough = Playthrough(catalog, lookup)
    try:
        state = json.loads(text)
        if not isinstance(state, dict) or (state["version"], state["table"]) != (_VERSION, catalog.id):
            raise ValueError("made by another version or for another table")
        playthrough.length, playthrough.opening_number = state["length"], state["number"]
        playthrough.opening_offset = state["offset"]
        playthrough.opening = _load_collection(catalog, state["opening"])
        playthrough.earlier_expenses = [Expense(*expense) for expense in state["expenses"]]
        playthrough.events = _load_events(catalog, state["events"])
        playthrough.earlier_save = _load_save(catalog, state["save"]) if state["save"] else None
    except (ValueError, TypeError, LookupError) as error:
        message = for_page(say("checkpoint-unusable"), f"The checkpoint cannot be used: {error}.")
        raise InputError(message) from None
    return playthrough


def _dump_save(save: Save) -> dict[str, object]:
    catalog = save.opening.catalog
    return {
        "day": save.day,
        "opening": _dump_collection(save.opening),
        "events": _dump_events(save.events),
        "answer": own_entry(save.answer),
        "proved": own_entry(save.proved),
        "facts": save.facts,
        "marks": save.marks,
        "pulled": _dump_copies(catalog, save.pulled),
        "maybe": _dump_copies(catalog, save.maybe),
        "packs": save.packs_since,
    }


def _load_save(catalog: Catalog, saved: dict[str, Any]) -> Save:
    return Save(
        saved["day"],
        _load_collection(catalog, saved["opening"]),
        tuple(_load_events(catalog, saved["events"])),
        to_answer(catalog, saved["answer"]),
        to_answer(catalog, saved["proved"]),
        tuple(Fact(*fact) for fact in saved["facts"]),
        tuple(Mark(*mark) for mark in saved["marks"]),
        _load_copies(catalog, saved["pulled"]),
        _load_copies(catalog, saved["maybe"]),
        saved["packs"],
    )


def _dump_events(events: Sequence[Event]) -> list[object]:
    return [(entry, part, to_entry(step), *rest) for entry, part, step, *rest in events]


def _load_events(catalog: Catalog, dumped: list[Any]) -> list[Event]:
    return [Event(entry, part, to_step(catalog, step), *rest) for entry, part, step, *rest in dumped]


def _dump_collection(collection: Collection) -> list[object]:
    return [
        _dump_copies(collection.catalog, collection.copies),
        _dump_copies(collection.catalog, dict.fromkeys(collection.exact, 1)),
        [(*key, sorted(counts)) for key, counts in collection.counts.items()],
        collection.traded,
        collection.rule_failed,
    ]


def _load_collection(catalog: Catalog, dumped: list[Any]) -> Collection:
    collection = Collection(catalog)
    copies, exact, counts, traded, collection.rule_failed = dumped
    collection.copies = _load_copies(catalog, copies)
    collection.exact = set(_load_copies(catalog, exact))
    collection.counts = {(booster, rarity): frozenset(may) for booster, rarity, may in counts}
    collection.traded = {name: (held, is_exact) for name, (held, is_exact) in traded.items()}
    return collection


def _dump_copies(catalog: Catalog, copies: Mapping[Card, int]) -> list[int]:
    return [copies.get(card, 0) for card in catalog.cards()]


def _load_copies(catalog: Catalog, dumped: list[int]) -> dict[Card, int]:
    return {card: copies for card, copies in zip(catalog.cards(), dumped, strict=True) if copies}

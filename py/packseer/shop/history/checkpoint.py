"""A playthrough at the start of a day, as text, so that start-up need not replay the days before it.

A checkpoint is only a cache. One that cannot be read is dropped, and the journal is replayed instead.
"""

import json
from collections.abc import Sequence
from typing import Any

from packseer.errors import InputError
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.history.journal import Entry, own_entry, to_entry, to_step
from packseer.shop.history.playthrough import Event, Playthrough, Save
from packseer.shop.known.collection import Collection
from packseer.shop.known.steps import Answer, Fact
from packseer.shop.seeds.lookup import Lookup

Reading = tuple[Playthrough, tuple[int, str] | None]

_VERSION = 1  # Raise it when the engine reads old entries differently.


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
    saved = save and {
        "day": save.day,
        "opening": _dump_collection(save.opening),
        "events": [(e.entry, e.part, to_entry(e.step), e.is_save) for e in save.events],
        "answer": own_entry(save.answer),
        "facts": save.facts,
        "pulled": [int(card in save.pulled) for card in playthrough.catalog.cards()],
        "packs": save.packs_since,
    }
    opening = _dump_collection(playthrough.opening)
    state = [_VERSION, playthrough.catalog.id, playthrough.length, playthrough.number, opening, saved]
    return json.dumps(state, separators=(",", ":"))


def _load(catalog: Catalog, lookup: Lookup, text: str) -> Playthrough:
    playthrough = Playthrough(catalog, lookup)
    try:
        version, table, playthrough.length, playthrough.number, opening, saved = json.loads(text)
        if (version, table) != (_VERSION, catalog.id):
            raise ValueError("made by another version or for another table")
        playthrough.opening = _load_collection(catalog, opening)
        playthrough.earlier_save = _load_save(catalog, saved) if saved else None
    except (ValueError, TypeError, LookupError) as error:
        raise InputError(f"The checkpoint cannot be used: {error}.") from None
    return playthrough


def _load_save(catalog: Catalog, saved: dict[str, Any]) -> Save:
    answer = to_step(catalog, saved["answer"])
    assert isinstance(answer, Answer)
    return Save(
        saved["day"],
        _load_collection(catalog, saved["opening"]),
        tuple(
            Event(n, part, to_step(catalog, entry), is_save) for n, part, entry, is_save in saved["events"]
        ),
        answer,
        tuple(Fact(*fact) for fact in saved["facts"]),
        frozenset(card for card, pulled in zip(catalog.cards(), saved["pulled"], strict=True) if pulled),
        saved["packs"],
    )


def _dump_collection(collection: Collection) -> list[object]:
    cards = list(collection.catalog.cards())
    return [
        [collection.copies.get(card, 0) for card in cards],
        [int(card in collection.exact) for card in cards],
        [(*key, sorted(counts)) for key, counts in collection.counts.items()],
    ]


def _load_collection(catalog: Catalog, dumped: list[Any]) -> Collection:
    copies, exact, counts = dumped
    cards: list[Card] = list(catalog.cards())
    collection = Collection(catalog)
    collection.copies = dict(zip(cards, copies, strict=True))
    collection.exact = {card for card, is_exact in zip(cards, exact, strict=True) if is_exact}
    collection.counts = {(booster, rarity): frozenset(may) for booster, rarity, may in counts}
    return collection

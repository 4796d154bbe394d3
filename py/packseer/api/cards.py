"""Calls of the Cards tab and the card sheet."""

import base64
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.messages import Message
from packseer.shop.assist.forecast import Reach, one_pack_away
from packseer.shop.cards.catalog import RARE, Card
from packseer.shop.cards.facts import Language
from packseer.shop.history.journal import OwnEntry, own_entry
from packseer.shop.known.collection import Ownership
from packseer.shop.known.collection_file import LARGEST_COLLECTION, MOST_COPIES, UnknownLine, read_collection
from packseer.shop.known.transfer import Shortfall, as_answer, changes, export_collection, shortfalls
from packseer.shop.known.wishes import WishesDocument

__all__ = ["collection", "export_csv", "preview_import"]

CONSTANTS = {
    "MOST_COPIES": MOST_COPIES,
    "LARGEST_COLLECTION": LARGEST_COLLECTION,
}


class LanguageDocument(TypedDict):
    """Undoing the first choice leaves no language."""

    language: NotRequired[Language]


class DisplayDocument(TypedDict):
    """With `details`, the screens also show seeds, odds and proofs."""

    details: NotRequired[bool]


@dataclass(frozen=True)
class CollectionView:
    """By booster and position: copies, and whether that is the true number rather than the least.

    `traded` has the same two for each trade-only card that the player has spoken of.
    """

    copies: list[list[int]]
    exact: list[list[bool]]
    ownership: list[list[Ownership]]
    guarantees: list[dict[str, list[int]]]
    reach: list[Reach] | None
    traded: dict[str, tuple[int, bool]]


@dataclass(frozen=True)
class ImportPreview:
    """What a file holds, and each way to take it in.

    `listed` sets only the cards in the file, and `whole` also marks every other card as not owned.
    `wishes` stars the cards in `short`.
    """

    cards: int
    copies: int
    changed: int
    dropped: int
    unmarked: int
    unknown: list[UnknownLine]
    lacking: tuple[str, ...]
    notes: tuple[Message, ...]
    listed: OwnEntry
    whole: OwnEntry
    short: list[Shortfall]
    wishes: WishesDocument


def collection(journal: Journal) -> CollectionView:
    today = loaded.playthrough(journal).day
    rows = [[Card(b.index, position) for position in range(b.size)] for b in today.catalog.boosters]
    return CollectionView(
        [[today.collection.copies.get(card, 0) for card in row] for row in rows],
        [[card in today.collection.exact for card in row] for row in rows],
        [today.collection.ownerships(b.index) for b in today.catalog.boosters],
        [
            {r: sorted(today.collection.shelf(b.index, r).counts) for r in RARE}
            for b in today.catalog.boosters
        ],
        one_pack_away(today),
        dict(today.collection.traded),
    )


def preview_import(journal: Journal, file: str = "", text: str | None = None) -> ImportPreview:
    """Read `file`, which is base64, or pasted `text`."""
    now = loaded.playthrough(journal).day.collection
    read = read_collection(now.catalog, base64.b64decode(file) if text is None else text)
    effect, short = changes(now, read), shortfalls(now, read)
    return ImportPreview(
        cards=len(read.counts),
        copies=sum(read.counts.values()),
        changed=effect.changed,
        dropped=effect.dropped,
        unmarked=effect.unmarked,
        unknown=read.unknown,
        lacking=read.lacking,
        notes=read.notes,
        listed=own_entry(as_answer(now, read, whole=False)),
        whole=own_entry(as_answer(now, read, whole=True)),
        short=short,
        wishes=_wishes(short),
    )


def export_csv(journal: Journal) -> str:
    return export_collection(loaded.playthrough(journal).day.collection)


def _wishes(short: list[Shortfall]) -> WishesDocument:
    return WishesDocument(
        cards=[s.card for s in short if isinstance(s.card, Card)],
        traded=[s.card for s in short if isinstance(s.card, str)],
        copies=[(*s.card, s.copies) for s in short if isinstance(s.card, Card) and s.copies > 1],
    )

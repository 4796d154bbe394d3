"""Calls of the Cards tab."""

import base64
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.shop.assist.forecast import Reach, one_pack_away
from packseer.shop.cards.catalog import RARE, Card
from packseer.shop.cards.facts import Language
from packseer.shop.history.journal import OwnEntry, own_entry
from packseer.shop.known.collection import Ownership, owning_exactly
from packseer.shop.known.collection_file import read_collection, write_collection
from packseer.shop.known.steps import Answer

__all__ = ["collection", "export_csv", "preview_import"]


class WishesDocument(TypedDict):
    """`traded` names trade-only cards. `copies` has (booster, position, copies in all) for more than one."""

    cards: list[tuple[int, int]]
    traded: NotRequired[list[str]]
    copies: NotRequired[list[tuple[int, int, int]]]


class LanguageDocument(TypedDict):
    language: NotRequired[Language]


@dataclass(frozen=True)
class CollectionView:
    """By booster and position: copies, and whether that is the true number rather than the least."""

    copies: list[list[int]]
    exact: list[list[bool]]
    ownership: list[list[Ownership]]
    guarantees: list[dict[str, list[int]]]
    reach: list[Reach] | None


@dataclass(frozen=True)
class UnreadLine:
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class ImportPreview:
    """`listed` sets only the cards in the file; `whole` also marks every other card as not owned."""

    cards: int
    copies: int
    changed: int
    dropped: int
    unknown: list[UnreadLine]
    listed: OwnEntry
    whole: OwnEntry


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
    )


def preview_import(journal: Journal, file: str) -> ImportPreview:
    """`file` is base64."""
    now = loaded.playthrough(journal).day.collection
    read = read_collection(now.catalog, base64.b64decode(file))
    return ImportPreview(
        cards=len(read.cards),
        copies=sum(read.cards.values()),
        changed=sum(now.copies.get(card, 0) not in (0, count) for card, count in read.cards.items()),
        dropped=sum(bool(count) and card not in read.cards for card, count in now.copies.items()),
        unknown=[UnreadLine(line.line, line.text, line.reason) for line in read.unknown],
        listed=own_entry(Answer(tuple((card, count, True) for card, count in read.cards.items()))),
        whole=own_entry(owning_exactly(now.catalog, read.cards)),
    )


def export_csv(journal: Journal) -> str:
    now = loaded.playthrough(journal).day.collection
    counts = {c: None if now.ownership(c) == "unknown" else now.copies.get(c, 0) for c in now.catalog.cards()}
    return write_collection(now.catalog, counts)

"""Calls that put the day right, or make an entry that the page cannot make alone."""

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.search import Search
from packseer.shop.assist import edits
from packseer.shop.assist.new_save import new_save_entry
from packseer.shop.history import timeline as history
from packseer.shop.history.journal import Entry, FixEntry, OwnEntry, PackEntry, VisitEntry, own_entry, to_pack
from packseer.shop.history.timeline import Moment
from packseer.shop.known.collection import fresh_save
from packseer.shop.known.notation import parse_frame, parse_seed
from packseer.shop.known.steps import VisitClaim

__all__ = [
    "append_pack",
    "edit_pack",
    "frame_entry",
    "insert_pack",
    "mark",
    "new_save",
    "save_was_new",
    "seed_entry",
    "timeline",
]


def timeline(journal: Journal) -> list[Moment]:
    return list(history.timeline(loaded.playthrough(journal)))


def mark(journal: Journal, booster: int, slot: int, sold: bool) -> list[Entry]:
    return edits.mark_slot(loaded.playthrough(journal), booster, slot, sold=sold)


def edit_pack(journal: Journal, number: int, pack: PackEntry | None) -> FixEntry:
    playthrough = loaded.playthrough(journal)
    return edits.replace_pack(playthrough, number, to_pack(playthrough.catalog, pack) if pack else None)


def insert_pack(journal: Journal, number: int, pack: PackEntry) -> FixEntry:
    playthrough = loaded.playthrough(journal)
    return edits.insert_pack(playthrough, number, to_pack(playthrough.catalog, pack))


def append_pack(journal: Journal, number: int, pack: PackEntry) -> FixEntry:
    playthrough = loaded.playthrough(journal)
    return edits.append_pack(playthrough, number, to_pack(playthrough.catalog, pack))


def frame_entry(text: str, visit: VisitClaim) -> VisitEntry:
    return VisitEntry(kind="visit", visit=visit, frame=parse_frame(text))


def seed_entry(text: str) -> VisitEntry:
    """The visit that an address such as #/seed/2947 stands for."""
    return VisitEntry(kind="visit", visit="first", seed=parse_seed(text))


def new_save(table: str) -> OwnEntry:
    """The first entry of a journal that starts on a new save."""
    return own_entry(fresh_save(loaded.catalog(table)))


def save_was_new(journal: Journal, whole: list[Entry]) -> Search[Entry | None]:
    """`whole` is the journal from its first entry."""
    return new_save_entry(loaded.playthrough(journal), whole)

"""Calls that move data in and out: pack tables, backups, links and reports."""

import base64
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from packseer import __version__
from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.table_view import TableView, describe
from packseer.errors import InputError, quote
from packseer.messages import Words, say
from packseer.schema import conform
from packseer.search import Progress, Search
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.cards.table import LARGEST_TABLE, read_table
from packseer.shop.history import backup as files
from packseer.shop.history.backup import Backup, ProfileFile, SharedDay
from packseer.shop.history.checkpoint import replay
from packseer.shop.history.journal import FORMAT
from packseer.shop.known import file_kinds
from packseer.shop.known.file_kinds import FileKind

__all__ = ["inspect", "link", "other_kind", "practice_table", "read_link", "report", "table"]

CONSTANTS = {
    "FORMAT": FORMAT,
    "LARGEST_BACKUP": files.LARGEST_BACKUP,
    "LARGEST_TABLE": LARGEST_TABLE,
    "LONGEST_PROFILE_NAME": 60,
    # Entries that refer to others by number, and so cannot be added after another tab's.
    "POINTING_KINDS": ["fix"],
}

# Saved settings by key, and the module and name of each one's shape.
_DOCUMENTS = {
    "wishes": ("cards", "WishesDocument"),
    "language": ("cards", "LanguageDocument"),
    "display": ("cards", "DisplayDocument"),
    "plan": ("plan", "PlanDocument"),
    "decks": ("decks", "DecksDocument"),
    "timer": ("timer", "TimerDocument"),
    "duelists": ("duelists", "DuelistsDocument"),
    "sprint": ("sprint", "SprintDocument"),
    "pokemon": ("pokemon", "PokemonDocument"),
}


@dataclass(frozen=True)
class ProfilePreview:
    """`problem` says why the journal cannot be read here. It is restored whole all the same."""

    name: str
    day: int
    packs: int
    problem: Words | None
    checkpoint: tuple[int, str] | None


@dataclass(frozen=True)
class BackupPreview:
    backup: Backup
    profiles: list[ProfilePreview]
    left_out: list[Words]
    warnings: list[Words]


def table(file: str) -> TableView:
    """Read a user's pack table, given as base64, and keep it for later calls."""
    return describe(loaded.remember(describe(read_table(base64.b64decode(file)))))


def practice_table() -> TableView:
    return describe(practice_catalog())


def inspect(file: str) -> Search[BackupPreview | None]:
    """Read a backup, given as base64, and replay each of its journals."""
    warnings: list[Words] = []
    backup = files.read_backup(base64.b64decode(file), warnings.append)
    owners: list[Backup | ProfileFile] = [backup, *backup["profiles"]]
    left_out = [reason for owner in owners for reason in _drop_damaged(owner.get("documents", {}))]
    previews: list[ProfilePreview] = []
    for profile in backup["profiles"]:
        for step in _preview(backup, profile):
            yield Progress((len(previews) + step.done) / len(backup["profiles"]), None)
        previews.append(step.best)
    yield Progress(1.0, BackupPreview(backup, previews, left_out, warnings))


def other_kind(file: str, expected: FileKind) -> FileKind | None:
    """What a file, given as base64, is instead of the `expected` kind."""
    return file_kinds.other_kind(loaded.tables()[0], base64.b64decode(file), expected)


def link(journal: Journal) -> str:
    return files.write_link(loaded.playthrough(journal))


def read_link(text: str) -> SharedDay:
    return files.read_link(text)


def report(journal: Journal, region: str, browser: str) -> str:
    about = {"region": region, "engine": __version__, "browser": browser}
    return files.write_report(loaded.playthrough(journal), about)


def _preview(backup: Backup, profile: ProfileFile) -> Search[ProfilePreview]:
    name, entries = profile["name"], profile["entries"]
    packs = sum(isinstance(entry, dict) and entry.get("kind") == "pack" for entry in entries)
    try:
        catalog = files.table_of(backup, profile, loaded.tables())
        if catalog is None:
            raise InputError(say("table-not-here"))
        for step in replay(catalog, loaded.lookup(), entries):
            playthrough, checkpoint = step.best
            yield Progress(step.done, ProfilePreview(name, playthrough.number, packs, None, checkpoint))
    except InputError as error:
        yield Progress(1.0, ProfilePreview(name, 0, packs, error.message, None))


def _drop_damaged(documents: dict[str, Any]) -> list[Words]:
    """Remove settings that a screen could not use, and say why. One of them must not cost a journal."""
    reasons: list[Words] = []
    for key in sorted(documents.keys() & _DOCUMENTS.keys()):
        module, shape = _DOCUMENTS[key]
        try:
            conform(documents[key], getattr(import_module(f"packseer.api.{module}"), shape), key)
        except InputError as error:
            del documents[key]
            reasons.append(say("settings-damaged", typed=quote(key), first=error.message))
    return reasons

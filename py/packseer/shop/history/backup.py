"""Backups, shared days and mismatch reports: one JSON format for all three. See docs/formats.md."""

import base64
import json
import zlib
from collections.abc import Callable, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from packseer.errors import InputError, quote
from packseer.schema import conform
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.cards.table import read_table
from packseer.shop.history.journal import FORMAT, Entry, check_entry, own_entry, to_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Answer, Step, Visit, packs_in
from packseer.shop.simulator import SEEDS
from packseer.text import decode

LARGEST_BACKUP = 30_000_000
MOST_PROFILES = 200
_LONGEST_NAME = 1000
LONGEST_LINK = 32_000
_LARGEST_UNPACKED_LINK = 500_000


class ProfileFile(TypedDict):
    name: str
    table: str
    entries: list[Any]
    documents: NotRequired[dict[str, Any]]


class Backup(TypedDict):
    app: Literal["packseer"]
    format: int
    profiles: list[ProfileFile]
    active: NotRequired[int]
    tables: NotRequired[dict[str, str]]
    documents: NotRequired[dict[str, Any]]
    report: NotRequired[dict[str, str]]


class SharedDay(TypedDict):
    format: int
    table: str
    entries: list[Entry]


def read_backup(data: bytes, warn: Callable[[str], object] | None = None) -> Backup:
    """Check a backup's or report's outline. Its journals are checked by replaying them. Raises InputError.

    `warn` is told if the file is not Unicode, so that its encoding was a guess.
    """
    if len(data) > LARGEST_BACKUP:
        raise InputError(f"The backup is over the limit of {LARGEST_BACKUP // 1_000_000} MB.")
    decoded = decode(data, "The backup")
    if warn and decoded.note:
        warn(decoded.note)
    backup: Backup = _parse(decoded.text, "backup")
    if backup.get("app") != "packseer":
        raise InputError("This file is not a Packseer backup.")
    _check_format(backup, "backup")
    conform(backup, Backup, "backup")
    if len(backup["profiles"]) > MOST_PROFILES:
        raise InputError(f"The backup has more than the limit of {MOST_PROFILES} profiles.")
    if any(len(profile["name"]) > _LONGEST_NAME for profile in backup["profiles"]):
        raise InputError(f"A profile's name is over the limit of {_LONGEST_NAME:,} characters.")
    return backup


def table_of(backup: Backup, profile: ProfileFile, at_hand: Sequence[Catalog]) -> Catalog | None:
    """The pack table that a profile was made with, if it is in the backup or at hand."""
    carried = backup.get("tables", {}).get(profile["table"])
    tables = [*at_hand, practice_catalog()]
    if carried is not None:
        try:
            tables.append(read_table(base64.b64decode(carried)))
        except ValueError as error:
            raise InputError(f"The pack table in the backup is damaged: {error}") from None
    return next((table for table in tables if table.id == profile["table"]), None)


def choose_profile(backup: Backup, name: str | None) -> ProfileFile:
    """The profile of this name, or of any; among several, the one that was in use. Raises InputError."""
    profiles = backup["profiles"]
    named = [profile for profile in profiles if name is None or profile["name"].casefold() == name.casefold()]
    if not named:
        known = ", ".join(quote(profile["name"]) for profile in profiles) or "none"
        raise InputError(f"The backup has no such profile. It has: {known}.")
    active = backup.get("active", 0)
    return profiles[active] if 0 <= active < len(profiles) and profiles[active] in named else named[0]


def write_link(playthrough: Playthrough) -> str:
    """The open day's visits and packs as text for an address. The collection stays private."""
    entries = [to_entry(step) for step in _steps_alone(playthrough) if not isinstance(step, Answer)]
    day = {"format": FORMAT, "table": playthrough.catalog.id, "entries": entries}
    packed = zlib.compress(json.dumps(day, separators=(",", ":")).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(text: str) -> SharedDay:
    """Raises InputError for a link that is cut short, too long or from a newer version."""
    if len(text) > LONGEST_LINK:
        raise InputError(f"The link is over the limit of {LONGEST_LINK:,} characters.")
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), _LARGEST_UNPACKED_LINK)
    except (ValueError, zlib.error):
        raise InputError("The link is damaged. Ask for it again, and copy all of it.") from None
    if unpacker.unconsumed_tail:
        raise InputError("The link holds far more than one day.")
    if not unpacker.eof:
        raise InputError("The link is cut short. Ask for it again, and copy all of it.")
    day: SharedDay = _parse(data.decode(errors="replace"), "link")
    _check_format(day, "link")
    conform({**day, "name": ""}, ProfileFile, "link")
    for number, entry in enumerate(day["entries"], 1):
        check_entry(entry, number)
        if entry["kind"] in ("day", "reset"):
            raise InputError("The link holds more than one day.")
    return day


def write_report(playthrough: Playthrough, about: dict[str, str]) -> str:
    """The open day as a backup, with what was known of the boosters that it touches."""
    steps, opening = _steps_alone(playthrough), playthrough.opening
    boosters = {pack.booster for pack in packs_in(steps)}

    def trimmed(answer: Answer) -> Entry:
        cards = (c for c in answer.cards if c[0].booster in boosters and opening.catalog.rarity(c[0]) != "C")
        guarantees = (g for g in answer.guarantees if g[0][0] in boosters)
        return own_entry(Answer(tuple(cards), tuple(guarantees), rule_holds=answer.rule_holds))

    known = (c for c in opening.catalog.cards() if opening.ownership(c) != "unknown")
    start = Answer(
        tuple((c, opening.copies.get(c, 0), c in opening.exact) for c in known),
        tuple(opening.counts.items()),
        rule_holds=False if opening.rule_doubted else None,
    )
    entries = [trimmed(step) if isinstance(step, Answer) else to_entry(step) for step in [start, *steps]]
    profile = ProfileFile(name="Mismatch report", table=playthrough.catalog.id, entries=entries)
    return json.dumps(Backup(app="packseer", format=FORMAT, report=about, profiles=[profile]))


def _steps_alone(playthrough: Playthrough) -> list[Step]:
    """The open day's steps, to be read with no earlier day: typed frames include the offset learned then."""
    return [
        step._replace(frame=(step.frame + playthrough.opening_offset) % SEEDS)
        if isinstance(step, Visit) and step.frame is not None
        else step
        for step in (event.step for event in playthrough.events)
    ]


def _parse(text: str, what: str) -> Any:
    try:
        # A report that was posted in an issue comes back inside a Markdown fence.
        text = text.strip().strip("`").removeprefix("json")
        value = json.loads(text, parse_constant=int)  # NaN and Infinity are not JSON; int refuses them.
    except json.JSONDecodeError as error:
        raise InputError(f"The {what} is not JSON, or is cut short (line {error.lineno}).") from None
    except (ValueError, RecursionError):
        raise InputError(f"The {what} is not JSON that Packseer wrote.") from None
    if not isinstance(value, dict):
        raise InputError(f"This is not a Packseer {what}.")
    return value


def _check_format(value: Backup | SharedDay, what: str) -> None:
    version = value.get("format")
    if type(version) is not int or version < 1:
        raise InputError(f"The {what} has no format version.")
    if version > FORMAT:
        raise InputError(
            f"The {what} is in format {version}, from a newer Packseer. Update, then open it again."
        )

"""Backups, shared days and mismatch reports: one JSON format for all three. See docs/formats.md."""

import base64
import json
import zlib
from collections.abc import Callable, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from packseer.errors import InputError, quote
from packseer.messages import for_page, say
from packseer.schema import conform
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.cards.table import read_table
from packseer.shop.history.journal import FORMAT, Entry, check_entry, own_entry, to_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Answer, Checked, Dawn, Step, Visit, packs_in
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
        raise InputError(say("too-large", what="backup", count=LARGEST_BACKUP // 1_000_000))
    decoded = decode(data, "backup")
    if warn and decoded.note:
        warn(decoded.note)
    backup: Backup = _parse(decoded.text, "backup")
    if backup.get("app") != "packseer":
        raise InputError(say("not-a-backup"))
    _check_format(backup, "backup")
    conform(backup, Backup, "backup")
    if len(backup["profiles"]) > MOST_PROFILES:
        raise InputError(say("too-many-profiles", high=MOST_PROFILES))
    if any(len(profile["name"]) > _LONGEST_NAME for profile in backup["profiles"]):
        raise InputError(say("name-too-long", high=_LONGEST_NAME))
    return backup


def table_of(backup: Backup, profile: ProfileFile, at_hand: Sequence[Catalog]) -> Catalog | None:
    """The pack table that a profile was made with, if it is in the backup or at hand."""
    carried = backup.get("tables", {}).get(profile["table"])
    tables = [*at_hand, practice_catalog()]
    if carried is not None:
        try:
            tables.append(read_table(base64.b64decode(carried)))
        except ValueError as error:
            cause = (
                error.message if isinstance(error, InputError) else for_page(say("not-base64"), str(error))
            )
            raise InputError(say("carried-table-damaged", first=cause)) from None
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
    day, steps = playthrough.day, _steps_alone(playthrough)
    # Without the collection, a card that the guarantee picked would look like a wrong tap.
    for visit in day.visits:
        unsure = {thread.mistap for thread in visit.threads or ()}
        for place, bought in enumerate(visit.packs):
            if day.hauls[bought.at].picked and place not in unsure:
                steps[bought.at] = Checked(*bought.seen)
    today = max((at + 1 for at, step in enumerate(steps) if isinstance(step, Dawn)), default=0)
    entries = [to_entry(step) for step in steps[today:] if not isinstance(step, Answer)]
    shared = {"format": FORMAT, "table": playthrough.catalog.id, "entries": entries}
    packed = zlib.compress(json.dumps(shared, separators=(",", ":")).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(text: str) -> SharedDay:
    """Raises InputError for a link that is cut short, too long or from a newer version."""
    if len(text) > LONGEST_LINK:
        raise InputError(say("link-too-long", high=LONGEST_LINK))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), _LARGEST_UNPACKED_LINK)
    except (ValueError, zlib.error):
        raise InputError(say("link-damaged")) from None
    if unpacker.unconsumed_tail:
        raise InputError(say("link-too-large"))
    if not unpacker.eof:
        raise InputError(say("link-cut-short"))
    day: SharedDay = _parse(data.decode(errors="replace"), "link")
    _check_format(day, "link")
    conform({**day, "name": ""}, ProfileFile, "link")
    for number, entry in enumerate(day["entries"], 1):
        check_entry(entry, number)
        if entry["kind"] in ("day", "reset"):
            raise InputError(say("link-of-many-days"))
    return day


def write_report(playthrough: Playthrough, about: dict[str, str]) -> str:
    """The open day as a backup, with what was known of the boosters that it touches."""
    steps, opening = _steps_alone(playthrough), playthrough.opening
    boosters = {pack.booster for pack in packs_in(steps)}

    def trimmed(answer: Answer) -> Entry:
        cards = (c for c in answer.cards if c[0].booster in boosters and opening.catalog.rarity(c[0]) != "C")
        guarantees = (g for g in answer.guarantees if g[0][0] in boosters)
        return own_entry(Answer(tuple(cards), tuple(guarantees), rule_holds=answer.rule_holds))

    entries = [trimmed(opening.as_answer())]
    for step, event in zip(steps, playthrough.events, strict=True):
        entries.append(trimmed(step) if isinstance(step, Answer) else to_entry(step))
        if event.is_save:
            entries.append({"kind": "save"})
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
        raise InputError(say("not-json", what=what, line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise InputError(say("foreign-json", what=what)) from None
    if not isinstance(value, dict):
        raise InputError(say("not-ours", what=what))
    return value


def _check_format(value: Backup | SharedDay, what: str) -> None:
    version = value.get("format")
    if type(version) is not int or version < 1:
        raise InputError(say("no-format", what=what))
    if version > FORMAT:
        raise InputError(say("newer-format", what=what, number=version))

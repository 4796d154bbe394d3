"""The ways in which people write a card and its count on one line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from packseer.shop.known.deck_codes import PARTS, Part
from packseer.shop.known.steps import MOST_COPIES
from packseer.tabular import is_number, read_number, split_line, tidy

COUNT_WORDS: dict[str, int | None] = {
    **dict.fromkeys(("yes", "y", "true", "x", "✓", "✔", "owned"), 1),
    **dict.fromkeys(("no", "n", "false", "none", "missing", "-", "–"), 0),
    **dict.fromkeys(("", "?", "unknown", "n/a"), None),
}
_BULLET = re.compile(r"(?:[-*•·–]|\d+[.)]) ")
_COUNT = r"(?P<count>[-−]?\d+(?:[.,]\d+)?\+?)"
_NAME = r"(?P<name>.+)"
_TIMES = "[xX×*]"
COUNT_LAST = re.compile(rf"{_NAME} {_COUNT}")
_COUNTED = (
    re.compile(rf"{_COUNT} ?{_TIMES} {_NAME}"),
    re.compile(rf"{_TIMES}{_COUNT} {_NAME}"),
    re.compile(rf"{_NAME} [(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]]"),
    re.compile(rf"{_NAME}(?: {_TIMES}|×|:| [-–=]) ?{_COUNT}"),
    re.compile(rf"{_NAME} {_COUNT}{_TIMES}"),
    re.compile(rf"{_COUNT} {_NAME}"),
    re.compile(rf"{_COUNT}{_TIMES}{_NAME}"),
)
_HEADING = re.compile(
    r"[\W_]*(?:\d+ )?(?:(?P<side>side)|(?P<fusion>extra|fusion)|(?P<main>main|deck)"
    r"|(?:(?:normal|effect|ritual|tribute) )?monster|spell|magic|trap|total)s?"
    r"(?: ?(?:deck|board|cards?|monsters?))?[\W_]*(?:x? ?\d+ ?x?(?: cards)?[\W_]*)?",
    re.IGNORECASE,
)


class Count(NamedTuple):
    copies: int
    at_least: bool = False


def is_count(text: str) -> bool:
    """Whether a cell is meant as a count, valid or not."""
    return is_number(_number_in(text)) or text.casefold() in COUNT_WORDS


def read_count(text: str) -> Count | None:
    """A count such as "2", "x2", "2+" or "yes"; None for one that is not known. Raises InputError."""
    if text.casefold() in COUNT_WORDS:
        copies = COUNT_WORDS[text.casefold()]
        return None if copies is None else Count(copies)
    return Count(read_number("count", _number_in(text), MOST_COPIES), text.rstrip("xX× ").endswith("+"))


def part_after(heading: str, part: Part) -> Part | None:
    """The part of a deck that follows a heading such as "Side Deck" or "Spells (14)". None if it is none."""
    if not (found := _HEADING.fullmatch(heading)):
        return None
    # A side deck may have "Monsters" and "Traps" of its own. A fusion deck cannot.
    return next((named for named in PARTS if found[named]), "side" if part == "side" else "main")


def readings(text: str, separators: str) -> Iterator[tuple[str, str | None]]:
    """Each way to take a line as a name and a count, the most explicit first."""
    for separator in separators:
        cells = [cell for cell in split_line(text, separator) if cell] if separator in text else []
        if len(cells) > 1:
            yield from _cell_readings(cells)
    text = tidy(text).strip(separators + '" ')
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    for pattern in _COUNTED:
        if found := pattern.fullmatch(text):
            yield found["name"], found["count"]
    yield text, None
    if found := COUNT_LAST.fullmatch(text):
        yield found["name"], found["count"]


def _cell_readings(cells: list[str]) -> Iterator[tuple[str, str]]:
    """A count at either end and the rest as the name, which may hold commas; then a name among cells."""
    counts = [cell for cell in cells if is_count(cell)]
    if cells[-1] in counts and (len(cells) == 2 or len(counts) == 1):
        yield ", ".join(cells[:-1]), cells[-1]
    if cells[0] in counts and (len(cells) == 2 or len(counts) == 1):
        yield ", ".join(cells[1:]), cells[0]
    if len(counts) == 1:
        yield from ((cell, counts[0]) for cell in cells if cell not in counts)


def _number_in(count: str) -> str:
    return count.strip("xX× ").removesuffix("+").rstrip() or count

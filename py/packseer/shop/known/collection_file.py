"""A collection as a file: a spreadsheet's table, or a list as people type it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from packseer.errors import InputError, quote
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.cards.names import did_you_mean, fold, match_cards
from packseer.tabular import Line, Row, Sheet, Table, is_number, read_number, split_line, tidy, write_csv

LARGEST_COLLECTION = 1_000_000
MOST_COPIES = 9_999

_MOST_HINTS = 20  # Each hint compares a name with every card.
_LONGEST_SHOWN = 200
_HEADINGS = {
    "name": ("cardname", "name", "card", "cardtitle", "cards", "names", "title"),
    "count": (
        *("count", "quantity", "qty", "copies", "cardcount", "cardquantity", "copiesowned", "qtyowned"),
        *("quantityowned", "numberowned", "owned", "amount", "have", "own", "howmany", "total"),
    ),
    "booster": ("booster", "boostername", "pack", "packname", "set", "setname"),
}
_COUNT_WORDS: dict[str, int | None] = {
    **dict.fromkeys(("yes", "y", "true", "x", "✓", "✔", "owned"), 1),
    **dict.fromkeys(("no", "n", "false", "none", "missing", "-", "–"), 0),
    **dict.fromkeys(("", "?", "unknown", "n/a"), None),
}
_BULLET = re.compile(r"(?:[-*•·–]|\d+[.)]) ")
_COUNT = r"(?P<count>[-−]?\d+(?:[.,]\d+)?)"
_NAME = r"(?P<name>.+)"
_TIMES = "[xX×*]"
_COUNT_LAST = re.compile(rf"{_NAME} {_COUNT}")
_COUNTED = (
    re.compile(rf"{_COUNT} ?{_TIMES} {_NAME}"),
    re.compile(rf"{_TIMES}{_COUNT} {_NAME}"),
    re.compile(rf"{_NAME} [(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]]"),
    re.compile(rf"{_NAME}(?: {_TIMES}|×|:| [-–=]) ?{_COUNT}"),
    re.compile(rf"{_NAME} {_COUNT}{_TIMES}"),
    re.compile(rf"{_COUNT} {_NAME}"),
    re.compile(rf"{_COUNT}{_TIMES}{_NAME}"),
)


@dataclass(frozen=True)
class UnknownLine:
    """A line that was left out, and why. `line` counts from 1."""

    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class CollectionFile:
    """The count of each listed card, in file order. A card that is not listed is not known to be missing."""

    cards: dict[Card, int]
    unknown: list[UnknownLine]


def read_collection(catalog: Catalog, data: bytes) -> CollectionFile:
    """Read a list or a table. Lines that name one card add up, and lines not understood are reported.

    Raises InputError only for a file that is not text, is past a limit, or hides which column counts.
    """
    sheet = Sheet(data, "The collection", LARGEST_COLLECTION)
    reader = _Reader(catalog, sheet.separators)
    table = sheet.table(_HEADINGS)
    if table and "name" in table.columns and table.width > 1:
        reader.read_table(table)
    else:
        reader.read_list(sheet.lines)
    return CollectionFile(reader.cards, reader.unknown)


def write_collection(catalog: Catalog, counts: Mapping[Card, int | None]) -> str:
    """CSV of these cards in table order. None is written as a blank count, which reads as not listed."""
    rows = (
        (catalog.name(card), counts[card], catalog.boosters[card.booster].name, catalog.rarity(card))
        for card in sorted(counts)
    )
    return write_csv(("name", "count", "booster", "rarity"), rows)


class _Entry(NamedTuple):
    name: str
    copies: int | None
    booster: str = ""


class _Reader:
    def __init__(self, catalog: Catalog, separators: str) -> None:
        self.catalog = catalog
        self.separators = separators
        self.cards: dict[Card, int] = {}
        self.unknown: list[UnknownLine] = []
        self.counts_last = False

    def read_table(self, table: Table) -> None:
        if "count" not in table.columns:
            self.refuse_unheaded_counts(table)
        # Above the header, what is not a card is a title.
        self.read_list(table.titles)
        self.unknown.clear()
        for row in table.rows:
            try:
                self.add(self.read_row(table, row))
            except InputError as error:
                self.report(Line(row.line, row.text), error)

    def read_list(self, lines: Sequence[Line]) -> None:
        # Once one line is "Name 3", the line "Harpie Lady 3" has two readings.
        self.counts_last = any(
            (found := _COUNT_LAST.fullmatch(text)) and self.knows(found["name"]) and not self.knows(text)
            for text in (tidy(line.text) for line in lines if "," not in line.text and ";" not in line.text)
        )
        headings = {*_HEADINGS["name"], *(fold(booster.name) for booster in self.catalog.boosters)}
        for line in lines:
            try:
                if fold(line.text) not in headings or self.knows(line.text):
                    self.add(self.read_line(line.text))
            except InputError as error:
                self.report(line, error)

    def refuse_unheaded_counts(self, table: Table) -> None:
        for row in table.rows:
            if any(is_number(cell) and cell != row["name"] for cell in row.cells):
                raise InputError(
                    f"Line {row.line} has a number, but no column is headed “count”. "
                    "Give the column of counts that heading, or keep only the names."
                )

    def read_row(self, table: Table, row: Row) -> _Entry:
        whole = row.rejoined("name")
        if whole and self.knows(whole["name"]):
            row = whole
        cell = row["count"].casefold()
        count: int | None
        if "count" not in table.columns or not self.knows(row["name"]):
            count = 1
        elif cell in _COUNT_WORDS:
            count = _COUNT_WORDS[cell]
        elif cell != cell.strip("x× "):
            count = _read_count(cell.strip("x× "))
        else:
            count = table.number(row, "count", MOST_COPIES)
        return _Entry(row["name"], count, row["booster"])

    def read_line(self, text: str) -> _Entry:
        """The first reading that names a card, or else the likeliest, for its error."""
        readings = list(self.readings(text))
        name, count = next((reading for reading in readings if self.knows(reading[0])), readings[0])
        if not self.knows(name):
            return _Entry(name, None)
        if count is None and (other := _COUNT_LAST.fullmatch(name)) and self.knows(other["name"]):
            listed = self.catalog.name(match_cards(self.catalog, name)[0])
            if self.counts_last or name.casefold() != listed.casefold():
                raise InputError(
                    f"This may be one card or a count. Write “1x {listed}” or "
                    f"“{other['count']}x {other['name']}”."
                )
        if count is None or count.casefold() in _COUNT_WORDS:
            return _Entry(name, 1 if count is None else _COUNT_WORDS[count.casefold()])
        return _Entry(name, _read_count(count.strip("xX× ")))

    def readings(self, text: str) -> Iterator[tuple[str, str | None]]:
        """Each way to take a line as a name and a count, the most explicit first."""
        for separator in self.separators:
            cells = [cell for cell in split_line(text, separator) if cell] if separator in text else []
            if len(cells) > 1:
                yield from _cell_readings(cells)
        text = tidy(text).strip(self.separators + '" ')
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        for pattern in _COUNTED:
            if found := pattern.fullmatch(text):
                yield found["name"], found["count"]
        yield text, None
        if found := _COUNT_LAST.fullmatch(text):
            yield found["name"], found["count"]

    def knows(self, name: str) -> bool:
        return bool(match_cards(self.catalog, name))

    def add(self, entry: _Entry) -> None:
        name, count, booster = entry
        cards = match_cards(self.catalog, name)
        if not cards:
            raise InputError(f"No card named {quote(name)}.{self.hint(name)}" if name else "No card name.")
        if count is None:
            return
        in_booster = (c for c in cards if fold(self.catalog.boosters[c.booster].name) == fold(booster))
        card = next(in_booster, cards[0])
        total = self.cards.get(card, 0) + count
        if total > MOST_COPIES:
            raise InputError(f"With earlier lines, this is over the limit of {MOST_COPIES:,} copies.")
        self.cards[card] = total

    def hint(self, name: str) -> str:
        if len(self.unknown) >= _MOST_HINTS:
            return ""
        return did_you_mean(name, map(self.catalog.name, self.catalog.cards()))

    def report(self, line: Line, error: InputError) -> None:
        self.unknown.append(UnknownLine(line.number, line.text.strip()[:_LONGEST_SHOWN], str(error)))


def _cell_readings(cells: list[str]) -> Iterator[tuple[str, str]]:
    """A count at either end and the rest as the name, which may hold commas; then a name among cells."""
    counts = [cell for cell in cells if is_number(cell.strip("xX× ")) or cell.casefold() in _COUNT_WORDS]
    if cells[-1] in counts and (len(cells) == 2 or len(counts) == 1):
        yield ", ".join(cells[:-1]), cells[-1]
    if cells[0] in counts and (len(cells) == 2 or len(counts) == 1):
        yield ", ".join(cells[1:]), cells[0]
    if len(counts) == 1:
        yield from ((cell, counts[0]) for cell in cells if cell not in counts)


def _read_count(text: str) -> int:
    return read_number("The count", text, MOST_COPIES)

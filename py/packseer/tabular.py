"""The one way to read and write a user's table, however a spreadsheet or an editor saved it."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from packseer.errors import InputError, check_range, quote
from packseer.messages import say
from packseer.text import Decoded, decode

MOST_ROWS = 10_000
LONGEST_LINE = 5_000
SEPARATORS = "\t;,|"

_TITLE_ROWS = 50  # The header is among the first rows.
_LINES_IN_A_ROW = 20  # So that a stray quote cannot swallow the file.
_FORMULA_MARKS = ("=", "+", "-", "@", "'")
# A spreadsheet that is told to split at another separator starts a new cell there, inside our quotes.
_INNER_FORMULA = r"""(?<=[;|\t\r\n]){}(?=\s*["=+@'-])"""
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_OTHER_DOCUMENTS = (b"%PDF", b"{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad]")
_DECLARATION = re.compile(r'"?sep=([^"])"?[,;\t]*', re.IGNORECASE)
_BLANK = re.compile(r'[\s,;|"=:_+-]*|```\w*\s*')  # Also Markdown's rules and fences.
_TOTALS = ("total", "totals", "grandtotal", "sum", "average")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[,. '’])\d{2,3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]0+)?")
_PLAIN = re.compile(r"(\d{1,15})(?:[.,]0*)?")
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d{1,15}))?[eE]\+?(\d{1,2})")
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}([.,])000")

Headings = Mapping[str, Collection[str]]
"""Each column's key, and the headings that mean it, best first: lower case, letters and digits only."""


class Line(NamedTuple):
    """A line that is not blank. `number` counts from 1, as an editor shows it."""

    number: int
    text: str


@dataclass(frozen=True)
class Row:
    """One record. `row[key]` is a tidy cell, empty if the row or the table lacks it."""

    line: int
    text: str
    pieces: Sequence[str]
    columns: Mapping[str, int]

    def __getitem__(self, key: str) -> str:
        place = self.columns.get(key, len(self.pieces))
        return tidy(self.pieces[place]) if place < len(self.pieces) else ""

    @property
    def cells(self) -> list[str]:
        """Every cell, up to the last that is not empty."""
        cells = [tidy(piece) for piece in self.pieces]
        while cells and not cells[-1]:
            cells.pop()
        return cells

    def rejoined(self, key: str) -> "Row | None":
        """The row if an unquoted comma had split this column's cell; None if no words follow it."""
        place = self.columns[key]
        pair = self.pieces[place : place + 2]
        if len(pair) < 2 or not tidy(pair[1]) or is_number(tidy(pair[1])):
            return None
        joined = f"{pair[0]}, {pair[1].lstrip()}"
        return replace(self, pieces=[*self.pieces[:place], joined, *self.pieces[place + 2 :]])


class Table:
    """The rows under a header. `titles` are the lines above it, and `width` is its number of cells."""

    def __init__(
        self,
        rows: Sequence[Row],
        columns: Mapping[str, int],
        header: Sequence[str],
        titles: Sequence[Line] = (),
    ) -> None:
        self.rows = rows
        self.columns = columns
        self.header = header
        self.width = len(header)
        self.titles = titles
        self._marks: dict[str, dict[str, bool]] = {}

    def number(self, row: Row, key: str, high: int, what: str = "") -> int:
        """A cell as a whole number from 0 to `high`. The rest of its column settles what "2.000" means."""
        after = row.cells[self.columns[key] + 1 :]
        if len(row.cells) > self.width and after and after[0].isdecimal() and row[key].isdecimal():
            raise InputError(say("number-split", what=key, typed=quote(f"{row[key]},{after[0]}")))
        if key not in self._marks:
            self._marks[key] = _thousands_marks([other[key] for other in self.rows])
        return read_number(what or f"The {key}", row[key], high, self._marks[key])


class Sheet:
    """A user's file or pasted text. `what` names it in errors, as for `check_range`.

    `encoding` and `note` are None unless it was not Unicode: see `Decoded`.
    Raises InputError for a workbook, a binary file, or one past `limit` bytes, MOST_ROWS or LONGEST_LINE.
    """

    def __init__(self, data: bytes | str, what: str, limit: int) -> None:
        if len(data) > limit:
            raise InputError(say("too-large", what=what, count=limit / 1_000_000))
        decoded = Decoded(data, None) if isinstance(data, str) else _decode(data, what)
        self.encoding, self.note = decoded.encoding, decoded.note
        text = _INVISIBLE.sub("", decoded.text).rstrip("\x00\x1a")
        if _CONTROL.search(text):
            raise InputError(say("not-text-table", what=what))
        self._text = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        filled = (
            Line(number, line)
            for number, line in enumerate(self._text, 1)
            if line and not _BLANK.fullmatch(line)
        )
        self.lines = list(islice(filled, MOST_ROWS + 1))
        if len(self.lines) > MOST_ROWS:
            raise InputError(say("too-many-lines", what=what, high=MOST_ROWS))
        for line in self.lines:
            if len(line.text) > LONGEST_LINE:
                raise InputError(say("line-too-long", line=line.number, high=LONGEST_LINE))
        declared = _DECLARATION.fullmatch(self.lines[0].text.strip(" ")) if self.lines else None
        self.separators = declared[1] if declared else SEPARATORS
        if declared:
            del self.lines[0]

    def table(self, headings: Headings) -> Table | None:
        """The table under the early row that has most of these headings; None if no row has any."""
        candidates = [
            (_match(row.cells, headings), row, separator)
            for separator in self.separators
            for row in islice(self.rows(separator, {}), _TITLE_ROWS)
        ]
        if not any(columns for columns, _, _ in candidates):
            return None
        columns, header, separator = max(
            candidates, key=lambda found: (len(found[0]), len(found[1].cells), -found[1].line)
        )
        names = header.cells
        rows = [r for r in self.rows(separator, columns) if r.line > header.line and r.cells != names]
        while rows and _is_total(rows[-1]):
            rows.pop()
        return Table(rows, columns, names, [line for line in self.lines if line.number < header.line])

    def bare_table(self, keys: Sequence[str]) -> Table:
        """The whole sheet as a table with no header and these columns in order."""
        columns = {key: place for place, key in enumerate(keys)}
        first = self.lines[:_TITLE_ROWS]
        separator = max(self.separators, key=lambda s: sum(s in line.text for line in first))
        return Table(list(self.rows(separator, columns)), columns, keys)

    def rows(self, separator: str, columns: Mapping[str, int]) -> Iterator[Row]:
        """Every record. A quoted cell may run over several lines."""
        consumed = 0
        for number, text in self.lines:
            if number <= consumed:
                continue
            pieces, length = _split(self._text[number - 1 : number - 1 + _LINES_IN_A_ROW], separator)
            consumed = number + length - 1
            yield Row(number, text, pieces, columns)


def split_line(text: str, separator: str) -> list[str]:
    """The tidy cells of one line."""
    return [tidy(piece) for piece in _split([text], separator)[0]]


def tidy(cell: str) -> str:
    """A cell with single spaces, and without the marks that keep a spreadsheet from evaluating it."""
    cell = re.sub(_INNER_FORMULA.format("'"), "", cell)
    cell = " ".join(unicodedata.normalize("NFC", cell).split())
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    guarded = cell.startswith("'") and (cell[1:].startswith(_FORMULA_MARKS) or cell[1:].isdecimal())
    return cell[1:] if guarded else cell


def is_number(cell: str) -> bool:
    """Whether a cell is meant as a number, valid or not."""
    return bool(re.fullmatch(r"[-+−(]?[.,]?\d[\d.,'’ ]*(?:[eE][-+]?\d+)?\)?", cell))


def read_number(what: str, cell: str, high: int, thousands: Mapping[str, bool] | None = None) -> int:
    """A whole number from 0 to `high`, as in "2500", "2,500", "2 500", "2500.00" or "2.5E+03".

    "2.000" may be two or two thousand, and is refused unless `thousands` says what its mark does.
    """
    if not cell:
        raise InputError(say("number-missing", what=what))
    text = cell.removeprefix("+")
    value: object = cell
    if two_ways := _TWO_WAYS.fullmatch(text):
        small = int(text[:-4])
        groups = (thousands or {}).get(two_ways[1])
        if groups is None:
            raise InputError(say("number-two-ways", what=what, typed=quote(cell), text=str(small)))
        value = small * 1000 if groups else small
    elif plain := _PLAIN.fullmatch(text):
        value = int(plain[1])
    elif (grouped := _GROUPED.fullmatch(text)) and len(text) < 20:
        whole = re.split(r"[.,]", text.replace(grouped["mark"], "_"))[0]
        if len(whole.rpartition("_")[2]) == 3:
            value = int(whole)
    elif scientific := _SCIENTIFIC.fullmatch(text):
        fraction = (scientific[2] or "").rstrip("0")
        if int(scientific[3]) >= len(fraction):
            value = int(scientific[1] + fraction) * 10 ** (int(scientific[3]) - len(fraction))
    return check_range(what, value, 0, high)


def write_csv(header: Sequence[str], rows: Iterable[Sequence[str | int | None]]) -> str:
    """CSV in which a spreadsheet finds no formula, and which `Sheet` reads back unchanged."""
    text = "".join(",".join(map(_write_cell, row)) + "\r\n" for row in (header, *rows))
    # Excel takes a file with no byte order mark for the local code page.
    return text if text.isascii() else "\ufeff" + text


def _write_cell(value: str | int | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = "'" + value.lstrip() if value.lstrip().startswith(_FORMULA_MARKS) else value
    text = re.sub(_INNER_FORMULA.format(""), "'", text)
    return '"' + text.replace('"', '""') + '"' if re.search(f'["\r\n{SEPARATORS}]', text) else text


def _decode(data: bytes, what: str) -> Decoded:
    if data.startswith(_WORKBOOKS):
        raise InputError(say("is-workbook", what=what))
    if data.startswith(_OTHER_DOCUMENTS):
        raise InputError(say("is-document", what=what))
    return decode(data, what)


def _split(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The record that starts on the first line, and how many lines it takes."""
    if '"' not in lines[0]:
        return lines[0].split(separator), 1
    ended = (line[:LONGEST_LINE] + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return next(csv.reader(lines[:1], delimiter=separator, skipinitialspace=separator != " ")), 1


def _match(cells: Sequence[str], headings: Headings) -> dict[str, int]:
    """Where each column is. A note in brackets after a heading does not count."""
    folded = [_fold(re.split(r"[(\[]", cell)[0]) for cell in cells]
    columns: dict[str, int] = {}
    for key, names in headings.items():
        places = (folded.index(name) for name in names if name in folded)
        place = next((place for place in places if place not in columns.values()), None)
        if place is not None:
            columns[key] = place
    return columns


def _is_total(row: Row) -> bool:
    """A spreadsheet's last line: a word such as "Total", and only numbers besides."""
    words = [cell for cell in row.cells if cell and not is_number(cell)]
    return len(words) == 1 and _fold(words[0]) in _TOTALS


def _fold(cell: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell).casefold())


def _thousands_marks(column: Sequence[str]) -> dict[str, bool]:
    """For "." and ",": whether it groups thousands in this column, if the column shows."""
    marks = {}
    for mark in ".,":
        escaped = re.escape(mark)
        grouping = re.compile(rf"[1-9]\d{{0,2}}{escaped}(?!000$)\d{{3}}\b.*|\d{{1,3}}")
        decimal = re.compile(rf"(0|\d{{4,}}){escaped}\d+|\d+{escaped}(\d\d?|\d{{4,}})")
        groups, splits = (any(map(pattern.fullmatch, column)) for pattern in (grouping, decimal))
        if groups != splits:
            marks[mark] = groups
    return marks

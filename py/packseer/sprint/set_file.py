"""A set as CSV: deck, card, attack, field and maybe count. Rules that differ from the box get rows too."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from packseer.errors import InputError, quote
from packseer.messages import Words, say
from packseer.sprint.model import (
    HIGHEST_ATTACK,
    MOST_CARDS,
    MOST_DECKS,
    MOST_FIELDS,
    MOST_TOKENS,
    NO_FIELD,
    Card,
    CardSet,
    Deck,
    check_multiplier,
    check_name,
    check_tokens,
    name_key,
)
from packseer.sprint.presets import OPPONENTS, printed
from packseer.tabular import Row, Sheet, Table, is_number, write_csv

LARGEST_SET = 2_000_000
TOKENS_ROW, MULTIPLIER_ROW, PLAYER_ROW, OPPONENT_ROW = "(tokens)", "(multiplier)", "(player)", "(opponent)"

_HEADINGS = {
    "deck": ("deck", "deckname", "character", "player", "owner", "duelist"),
    "card": ("card", "cardname", "name", "monster", "monstername", "title"),
    "attack": ("attack", "atk", "attackpoints", "atkpoints", "power", "strength"),
    "field": ("field", "fieldtype", "fieldname", "terrain", "element", "type"),
    "count": ("count", "copies", "quantity", "qty", "amount", "cardcount", "numberofcopies"),
}
_NEEDED = ("deck", "card", "attack", "field")


class UnknownFieldError(InputError):
    """Cards name `fields` that are not among `tokens`. `cause` is the message without its advice."""

    def __init__(self, line: int, fields: list[str], tokens: Mapping[str, int]) -> None:
        known = f"{', '.join(tokens)} and {NO_FIELD}"
        self.cause = f"Line {line}: {quote(fields[0])} is not a field. The fields are {known}."
        super().__init__(
            f"{self.cause} To add it, give the file a row such as {TOKENS_ROW},,1,{quote(fields[0])[1:-1]} "
            "for every field in play."
        )
        self.fields = fields
        self.tokens = tokens


@dataclass(frozen=True)
class SetFile:
    """A set, with what its owner should know of how it was read, a sentence each."""

    card_set: CardSet
    notes: list[Words]


def read_set(data: bytes | str, tokens: Mapping[str, int] | None = None) -> CardSet:
    """Read a set. Its tokens are `tokens` if given, else the file's, else the printed game's.

    A deck named Opponents is not a player's. Raises InputError with the line and cause of a bad row.
    """
    return read_set_file(data, tokens).card_set


def read_set_file(data: bytes | str, tokens: Mapping[str, int] | None = None) -> SetFile:
    """As `read_set`, with notes."""
    sheet = Sheet(data, "The deck file", LARGEST_SET)
    table = _find_table(sheet)
    reader = _Reader(table)
    card_rows = []
    for row in table.rows:
        with _on_line(row):
            if not reader.read_rule(row):
                card_rows.append(_mend_name(table, row))
    usual = printed()
    tokens = check_tokens(tokens.items() if tokens else reader.tokens or usual.tokens.items())
    fields = {name_key(field): field for field in (*tokens, NO_FIELD)}
    for row in card_rows:
        with _on_line(row):
            reader.read_card(row, fields)
    if reader.unknown:
        lines, names = zip(*reader.unknown.values(), strict=True)
        raise UnknownFieldError(lines[0], list(names), tokens)
    decks = tuple(
        Deck(reader.names[key], tuple(cards), reader.players.get(key, _usually_player(key)))
        for key, cards in reader.cards.items()
    )
    return SetFile(
        CardSet(decks, tokens, reader.multiplier or usual.multiplier), _notes(sheet, table, card_rows)
    )


def read_multiplier(text: str) -> float:
    """A multiplier with either decimal mark. Raises InputError for anything else."""
    if not re.fullmatch(r"\d{1,2}([.,]\d+)?", text):
        raise InputError(f"The multiplier must be one number such as 1.5, not {quote(text)}.")
    return check_multiplier(float(text.replace(",", ".")))


def write_set(card_set: CardSet) -> str:
    """CSV that is safe to open in a spreadsheet, and that `read_set` reads back as the same set."""
    usual = printed()
    rows: list[tuple[str, str, int | str, str]] = [
        (deck.name, *card) for deck in card_set.decks for card in deck.cards
    ]
    if list(card_set.tokens.items()) != list(usual.tokens.items()):
        rows += [(TOKENS_ROW, "", count, field) for field, count in card_set.tokens.items()]
    if card_set.multiplier != usual.multiplier:
        rows.append((MULTIPLIER_ROW, "", f"{card_set.multiplier:g}", ""))
    for deck in card_set.decks:
        if deck.player != _usually_player(deck.name):
            rows.append((PLAYER_ROW if deck.player else OPPONENT_ROW, deck.name, "", ""))
    return write_csv(_NEEDED, rows)


class _Reader:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.tokens: list[tuple[str, int]] = []
        self.multiplier: float | None = None
        self.players: dict[str, bool] = {}
        self.names: dict[str, str] = {}
        self.cards: dict[str, list[Card]] = {}
        self.count = 0
        self.unknown: dict[str, tuple[int, str]] = {}  # Fields with no tokens, each with its first line.

    def read_rule(self, row: Row) -> bool:
        """Take in a row that sets a rule. A card's row has both a name and an attack, and these do not."""
        kind = row["deck"].casefold()
        if row["card"] and row["attack"]:
            return False
        if kind == TOKENS_ROW:
            column = "count" if row["count"] and not row["attack"] else "attack"
            self.tokens.append((row["field"], self.table.number(row, column, MOST_TOKENS)))
        elif kind == MULTIPLIER_ROW:
            if row["field"]:
                raise InputError(f"The multiplier must be one number such as 1.5, in {quote(row.text)}.")
            self.multiplier = read_multiplier(row["attack"])
        elif kind in (PLAYER_ROW, OPPONENT_ROW):
            self.players[name_key(row["card"])] = kind == PLAYER_ROW
        else:
            return False
        return True

    def read_card(self, row: Row, fields: Mapping[str, str]) -> None:
        """`fields` holds each field of the set by its `name_key`."""
        check_name("deck", row["deck"])
        check_name("card", row["card"])
        attack = self.table.number(row, "attack", HIGHEST_ATTACK)
        field = fields.get(name_key(row["field"]))
        if field is None:
            field = row["field"]
            if not field:
                raise InputError(f"The field is missing. Use one of {', '.join(fields.values())}.")
            self.unknown.setdefault(name_key(field), (row.line, field))
            if len(self.unknown) > MOST_FIELDS:
                raise InputError(f"The cards name more than the limit of {MOST_FIELDS} fields.")
        copies = self.table.number(row, "count", MOST_CARDS) if row["count"] else 1
        key = name_key(row["deck"])
        self.names.setdefault(key, row["deck"])
        self.cards.setdefault(key, []).extend([Card(row["card"], attack, field)] * copies)
        self.count += copies
        if len(self.cards) > MOST_DECKS or self.count > MOST_CARDS:
            raise InputError(f"The set is over the limit of {MOST_DECKS} decks or {MOST_CARDS:,} cards.")


def _find_table(sheet: Sheet) -> Table:
    table = sheet.table(_HEADINGS)
    # One matching word may be a deck named Player; two make a header.
    if table and len(table.columns) > 1 and not any(map(is_number, table.header)):
        missing = [key for key in _NEEDED if key not in table.columns]
        if missing:
            raise InputError(f"The deck file has no “{missing[0]}” column. It needs {', '.join(_NEEDED)}.")
    else:
        table = sheet.bare_table(_NEEDED)
        if any(_ends_in_count(_mend_name(table, row)) for row in table.rows):
            table = sheet.bare_table(tuple(_HEADINGS))
        if table.rows and not any(is_number(row["attack"]) for row in table.rows):
            raise InputError(f"The deck file needs a header line that names {', '.join(_NEEDED)}.")
    if not table.rows:
        raise InputError("The deck file has no cards.")
    return table


def _ends_in_count(row: Row) -> bool:
    """Whether a row with no header has a number after its field."""
    numbers = [is_number(cell) for cell in row.cells[2:]]
    return numbers == [True, False, True]


def _notes(sheet: Sheet, table: Table, rows: list[Row]) -> list[Words]:
    notes: list[Words] = [sheet.note] if sheet.note else []
    unused = [name for place, name in enumerate(table.header) if name and place not in table.columns.values()]
    if unused:
        notes.append(f"Columns that are not used: {', '.join(map(quote, unused))}.")
    if long := next((row for row in rows if len(row.cells) > table.width), None):
        notes.append(
            f"Cells with no heading are not used, such as {quote(long.cells[-1])} on line {long.line}."
        )
    return notes


def _mend_name(table: Table, row: Row) -> Row:
    """Put back together a card name that unquoted commas split, if that leaves a number as the attack."""
    name_first = table.columns["card"] < table.columns["attack"]
    # With its count left blank, a split row is no wider than the header.
    width = table.width - (name_first and table.columns.get("count") == table.width - 1)
    mended = row
    while len(mended.cells) > width and (whole := mended.rejoined("card")):
        if name_first and is_number(mended["attack"]):
            break
        mended = whole
    return mended if is_number(mended["attack"]) else row


def _usually_player(name: str) -> bool:
    return name_key(name) != name_key(OPPONENTS)


@contextmanager
def _on_line(row: Row) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(say("on-line", line=row.line, first=error.message)) from None

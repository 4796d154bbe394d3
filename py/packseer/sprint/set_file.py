"""A set as CSV: deck, card, attack, field. Rules that differ from the printed game get rows of their own."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from packseer.errors import InputError, quote
from packseer.sprint.model import (
    HIGHEST_ATTACK,
    MOST_CARDS,
    MOST_DECKS,
    MOST_TOKENS,
    NO_FIELD,
    Card,
    CardSet,
    Deck,
    check_card,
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
}


def read_set(data: bytes | str, tokens: Mapping[str, int] | None = None) -> CardSet:
    """Read a set. Its tokens are `tokens` if given, else the file's, else the printed game's.

    A deck named Opponents is not a player's. Raises InputError with the line and cause of a bad row.
    """
    table = _find_table(Sheet(data, "The deck file", LARGEST_SET))
    reader = _Reader(table)
    card_rows = []
    for row in table.rows:
        with _on_line(row):
            if not reader.read_rule(row):
                card_rows.append(row)
    usual = printed()
    tokens = check_tokens(tokens.items() if tokens else reader.tokens or usual.tokens.items())
    for row in card_rows:
        with _on_line(row):
            reader.read_card(row, tokens)
    decks = tuple(
        Deck(reader.names[key], tuple(cards), reader.players.get(key, _usually_player(key)))
        for key, cards in reader.cards.items()
    )
    return CardSet(decks, tokens, reader.multiplier or usual.multiplier)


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
    return write_csv(tuple(_HEADINGS), rows)


class _Reader:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.tokens: list[tuple[str, int]] = []
        self.multiplier: float | None = None
        self.players: dict[str, bool] = {}
        self.names: dict[str, str] = {}
        self.cards: dict[str, list[Card]] = {}
        self.count = 0

    def read_rule(self, row: Row) -> bool:
        """Take in a row that sets a rule. A card's row has both a name and an attack, and these do not."""
        kind = row["deck"].casefold()
        if row["card"] and row["attack"]:
            return False
        if kind == TOKENS_ROW:
            self.tokens.append((row["field"], self.table.number(row, "attack", MOST_TOKENS)))
        elif kind == MULTIPLIER_ROW:
            if not re.fullmatch(r"\d{1,2}([.,]\d+)?", row["attack"]) or row["field"]:
                raise InputError(f"The multiplier must be one number such as 1.5, in {quote(row.text)}.")
            self.multiplier = check_multiplier(float(row["attack"].replace(",", ".")))
        elif kind in (PLAYER_ROW, OPPONENT_ROW):
            self.players[name_key(row["card"])] = kind == PLAYER_ROW
        else:
            return False
        return True

    def read_card(self, row: Row, tokens: Mapping[str, int]) -> None:
        row = _mend_name(self.table, row)
        check_name("deck", row["deck"])
        check_name("card", row["card"])
        fields = {name_key(field): field for field in (*tokens, NO_FIELD)}
        attack = self.table.number(row, "attack", HIGHEST_ATTACK)
        card = Card(row["card"], attack, fields.get(name_key(row["field"]), row["field"]))
        check_card(card, tokens)
        key = name_key(row["deck"])
        self.names.setdefault(key, row["deck"])
        self.cards.setdefault(key, []).append(card)
        self.count += 1
        if len(self.cards) > MOST_DECKS or self.count > MOST_CARDS:
            raise InputError(f"The set is over the limit of {MOST_DECKS} decks or {MOST_CARDS:,} cards.")


def _find_table(sheet: Sheet) -> Table:
    table = sheet.table(_HEADINGS)
    # One matching word may be a deck named Player; two make a header.
    if table and len(table.columns) > 1 and not any(map(is_number, table.header)):
        missing = [key for key in _HEADINGS if key not in table.columns]
        if missing:
            raise InputError(f"The deck file has no “{missing[0]}” column. It needs {', '.join(_HEADINGS)}.")
    else:
        table = sheet.bare_table(tuple(_HEADINGS))
        if table.rows and not any(is_number(row["attack"]) for row in table.rows):
            raise InputError(f"The deck file needs a header line that names {', '.join(_HEADINGS)}.")
    if not table.rows:
        raise InputError("The deck file has no cards.")
    return table


def _mend_name(table: Table, row: Row) -> Row:
    """Put back together a card name that unquoted commas split."""
    while len(row.cells) > table.width and (whole := row.rejoined("card")):
        if is_number(row["attack"]) and table.columns["card"] < table.columns["attack"]:
            break
        row = whole
    return row


def _usually_player(name: str) -> bool:
    return name_key(name) != name_key(OPPONENTS)


@contextmanager
def _on_line(row: Row) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"Line {row.line}: {error}") from None

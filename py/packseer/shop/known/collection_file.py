"""A collection as a file: a spreadsheet's table, a list as people type it, or a deck."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from packseer.errors import InputError, quote
from packseer.messages import NOTHING, Message, Words, both, say
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.cards.facts import CARD_FACTS, other_names
from packseer.shop.cards.names import (
    AnyCard,
    fold,
    match_any,
    match_password,
    name_of,
    nearest_card,
    only_english,
)
from packseer.shop.cards.spelling import japanese_boosters
from packseer.shop.known.deck_codes import PASSWORD_MARK, Part, read_code
from packseer.shop.known.list_lines import (
    COUNT_LAST,
    Count,
    is_count,
    part_after,
    read_count,
    readings,
)
from packseer.shop.known.steps import MOST_COPIES as MOST_COPIES
from packseer.tabular import Line, Row, Sheet, Table, is_number, tidy, write_csv

LARGEST_COLLECTION = 1_000_000

_MOST_HINTS = 20  # Each hint compares a name with every card.
_LONGEST_SHOWN = 200
_HEADINGS = {
    "name": ("simplename", "productname", "cardname", "name", "card", "cardtitle", "cards", "names", "title"),
    "count": (
        *("count", "quantity", "qty", "copies", "cardcount", "cardquantity", "copiesowned", "qtyowned"),
        *("quantityowned", "numberowned", "owned", "amount", "have", "own", "howmany", "total"),
        *("cardq", "totalquantity"),
    ),
    "booster": ("booster", "boostername", "pack", "packname", "set", "setname"),
    "password": ("password", "passcode", "cardid"),
}
_DECK_PART = re.compile(r"(?:#main|#extra|!side|#created by\b.*)", re.IGNORECASE)
_PASSWORD = re.compile(r"[0-9]{1,10}")
_SHORTEST_PASSWORD = 5  # Outside a deck file, a shorter number is more likely a stray count.
_ARTWORK_PASSWORDS = 10  # Deck tools number a card's other artworks upwards from its password.
_PRINTING = re.compile(r" [(\[]\D\D.*")  # As in "Jinzo (Alternate Art)", and not "Jinzo (x2)".


@dataclass(frozen=True)
class UnknownLine:
    """A line that was left out, and why. `line` counts from 1."""

    line: int
    text: str
    reason: Words


class Listed(NamedTuple):
    """Copies on one line. `name` is in English, or as written if this game has no such card."""

    line: int
    part: Part
    name: str
    copies: int


@dataclass(frozen=True)
class CollectionFile:
    """The count of each listed card, in file order. A card that is not listed is not known to be missing.

    `traded` counts the trade-only cards, and `at_least` holds each card whose count was written as "2+".
    `blank` holds the cards that are listed with no count. `lacking` names what was listed but is no card of
    this game. `encoding` is None for Unicode. `notes` say why a good name may have been misread.
    `listed` has the lines as a deck needs them: by part, and with the cards that this game lacks.
    """

    cards: dict[Card, int]
    unknown: list[UnknownLine]
    traded: dict[str, int] = field(default_factory=dict)
    at_least: frozenset[AnyCard] = frozenset()
    lacking: tuple[str, ...] = ()
    encoding: str | None = None
    notes: tuple[Message, ...] = ()
    blank: frozenset[AnyCard] = frozenset()
    listed: tuple[Listed, ...] = field(default=(), compare=False)

    @property
    def counts(self) -> dict[AnyCard, int]:
        """`cards` and then `traded`."""
        return dict([*self.cards.items(), *self.traded.items()])


def read_collection(catalog: Catalog, data: bytes | str) -> CollectionFile:
    """Read a list, a table or a deck. Lines that name one card add up, and others are reported.

    Raises InputError for a file that is not text, is past a limit or hides which column counts, and for a
    deck without the card facts, which hold the passwords.
    """
    sheet = Sheet(data, "collection", LARGEST_COLLECTION)
    reader = _Reader(catalog, sheet.separators)
    if any(_DECK_PART.fullmatch(reader.bare(line)) for line in sheet.lines):
        reader.read_deck(sheet.lines)
    elif (table := sheet.table(_HEADINGS)) and "name" in table.columns and table.width > 1:
        reader.read_table(table)
    else:
        reader.read_list(sheet.lines)
    notes = (sheet.note, only_english(catalog) if reader.lacking else None)
    return CollectionFile(
        {card: copies for card, copies in reader.counts.items() if isinstance(card, Card)},
        reader.unknown,
        {card: copies for card, copies in reader.counts.items() if isinstance(card, str)},
        frozenset(reader.at_least),
        tuple(reader.lacking),
        sheet.encoding,
        tuple(note for note in notes if note),
        frozenset(reader.blank - reader.counts.keys()),
        tuple(reader.listed),
    )


def write_collection(
    catalog: Catalog,
    counts: Mapping[Card, int | None],
    traded: Mapping[str, int | None] | None = None,
    at_least: Collection[AnyCard] = (),
) -> str:
    """CSV that `read_collection` reads back the same. None is a blank count: the card is not known."""

    def cell(card: AnyCard, copies: int | None) -> str | int | None:
        return f"{copies}+" if copies is not None and card in at_least else copies

    rows: list[Sequence[str | int | None]] = [
        (catalog.name(c), cell(c, counts[c]), catalog.boosters[c.booster].name, catalog.rarity(c))
        for c in sorted(counts)
    ]
    rows += [(name, cell(name, copies), None, None) for name, copies in (traded or {}).items()]
    return write_csv(("name", "count", "booster", "rarity"), rows)


class _Reader:
    def __init__(self, catalog: Catalog, separators: str) -> None:
        self.catalog = catalog
        self.separators = separators
        self.counts: dict[AnyCard, int] = {}
        self.at_least: set[AnyCard] = set()
        self.blank: set[AnyCard] = set()
        self.unknown: list[UnknownLine] = []
        self.lacking: dict[str, None] = {}
        self.counts_last = False
        self.listed: list[Listed] = []
        self.part: Part = "main"
        self.line = 0

    def read_deck(self, lines: Sequence[Line]) -> None:
        self.require_passwords()
        for line in lines:
            text = self.bare(line)
            with self.reading(line):
                if _PASSWORD.fullmatch(text):
                    self.add(self.by_password(text), Count(1))
                elif not text.startswith(("#", "!")):
                    self.read_line(line)
                elif _DECK_PART.fullmatch(text):
                    self.part = part_after(text, self.part) or self.part

    def read_passwords(self, line: Line, parts: Mapping[Part, Sequence[int]]) -> None:
        self.require_passwords()
        for part, passwords in parts.items():
            self.part = part
            for text in map("{:08}".format, passwords):
                with self.reading(Line(line.number, text)):
                    self.add(self.by_password(text), Count(1))

    def require_passwords(self) -> None:
        if self.catalog.practice:
            raise InputError(say("deck-in-practice"))
        CARD_FACTS.require()

    def read_table(self, table: Table) -> None:
        if "count" not in table.columns:
            self.refuse_unheaded_counts(table)
        # Above the header, what is not a card is a title.
        self.read_list(table.titles)
        self.unknown.clear()
        self.lacking.clear()
        self.listed = [each for each in self.listed if self.knows(each.name)]
        for row in table.rows:
            with self.reading(Line(row.line, row.text)):
                self.read_row(table, row)

    def read_list(self, lines: Sequence[Line]) -> None:
        # Once one line is "Name 3", the line "Harpie Lady 3" has two readings.
        self.counts_last = any(
            (found := COUNT_LAST.fullmatch(text)) and self.knows(found["name"]) and not self.knows(text)
            for text in (tidy(line.text) for line in lines if "," not in line.text and ";" not in line.text)
        )
        boosters = (*(booster.name for booster in self.catalog.boosters), *japanese_boosters().values())
        headings = {*_HEADINGS["name"], *map(fold, boosters)}
        for line in lines:
            text = self.bare(line)
            with self.reading(line):
                if self.knows(line.text):
                    self.read_line(line)
                elif part := part_after(text, self.part):
                    self.part = part
                elif parts := read_code(text):
                    self.read_passwords(line, parts)
                elif fold(line.text) not in headings:
                    self.read_line(line)

    def refuse_unheaded_counts(self, table: Table) -> None:
        for row in table.rows:
            others = (cell for cell in row.cells if cell not in (row["name"], row["password"]))
            if any(is_number(cell.removesuffix("+")) for cell in others):
                raise InputError(say("no-count-column", line=row.line))

    def read_row(self, table: Table, row: Row) -> None:
        whole = row.rejoined("name")
        # "Harpie Lady,2+" is a name and a count, though it would also spell Harpie Lady 2.
        if whole and not is_count(row.cells[table.columns["name"] + 1]) and self.knows(whole["name"]):
            row = whole
        card = self.in_row(row)
        if "count" not in table.columns:
            self.add(card, Count(1))
        elif is_number(row["count"]):
            self.add(card, Count(table.number(row, "count", MOST_COPIES, "count")))
        else:
            self.add(card, read_count(row["count"]))

    def in_row(self, row: Row) -> AnyCard:
        """The card that a row means: by its name, by that less the printing, or by its password."""
        name = next((n for n in (row["name"], _PRINTING.sub("", row["name"])) if self.knows(n)), None)
        if name is None and _PASSWORD.fullmatch(row["password"]):
            for card in match_password(self.catalog, int(row["password"])):
                return card
        return self.by_name(row["name"] if name is None else name, row["count"], row["booster"])

    def read_line(self, line: Line) -> None:
        """Take the first reading that names a card, or else fail on the likeliest."""
        ways = list(readings(line.text, self.separators))
        name, count = next((way for way in ways if self.knows(way[0])), ways[0])
        if _PASSWORD.fullmatch(name) and len(name) >= _SHORTEST_PASSWORD and not self.knows(name):
            card = self.by_password(name, count)
        else:
            card = self.by_name(name, count)
        if count is None:
            self.refuse_two_readings(name, name_of(self.catalog, card))
        self.add(card, Count(1) if count is None else read_count(count))

    def refuse_two_readings(self, typed: str, name: str) -> None:
        """The line "Jinzo 7" may be one Jinzo #7 or seven of Jinzo."""
        other = COUNT_LAST.fullmatch(typed)
        if not other or not self.knows(other["name"]):
            return
        if self.counts_last or typed.casefold() not in map(str.casefold, (name, *other_names(name))):
            raise InputError(say("card-or-count", name=name, text=f"{other['count']}x {other['name']}"))

    def bare(self, line: Line) -> str:
        """A line of one cell, without what a spreadsheet adds to it."""
        return tidy(line.text).strip(self.separators + '" ')

    def knows(self, name: str) -> bool:
        return bool(name and match_any(self.catalog, name))

    def by_name(self, name: str, count: str | None, booster: str = "") -> AnyCard:
        """Of several cards that fit, the one in this booster and spelled just so comes first."""
        if not name:
            raise InputError(say("no-card-name"))
        if not (cards := match_any(self.catalog, name)):
            self.lacks(name[:_LONGEST_SHOWN], count)
            hint = nearest_card(self.catalog, name) if len(self.unknown) < _MOST_HINTS else NOTHING
            raise InputError(both(say("no-such-card", typed=quote(name)), hint))

        def fit(card: AnyCard) -> tuple[bool, bool]:
            home = self.catalog.boosters[card.booster].name if isinstance(card, Card) else ""
            return fold(home) == fold(booster), name_of(self.catalog, card) == name

        return max(cards, key=fit)

    def by_password(self, digits: str, count: str | None = None) -> AnyCard:
        password = int(digits)
        if cards := match_password(self.catalog, password):
            return cards[0]
        self.lacks(f"{PASSWORD_MARK}{password:08}", count)
        below = (match_password(self.catalog, password - step) for step in range(1, _ARTWORK_PASSWORDS))
        near = next((name_of(self.catalog, cards[0]) for cards in below if cards), None)
        hint = say("other-artwork", card=near) if near else NOTHING
        raise InputError(both(say("no-such-password", text=f"{password:08}"), hint))

    def add(self, card: AnyCard, count: Count | None) -> None:
        if count is None:
            self.blank.add(card)
            return
        total = self.counts.get(card, 0) + count.copies
        if total > MOST_COPIES:
            raise InputError(say("too-many-copies", high=MOST_COPIES))
        self.counts[card] = total
        self.listed.append(Listed(self.line, self.part, name_of(self.catalog, card), count.copies))
        if count.at_least:
            self.at_least.add(card)

    def lacks(self, name: str, count: str | None) -> None:
        self.lacking[name] = None
        copies = int(count) if count and _PASSWORD.fullmatch(count) else 1
        self.listed.append(Listed(self.line, self.part, name, copies))

    @contextmanager
    def reading(self, line: Line) -> Iterator[None]:
        """A line that fails is reported, and the others are still read."""
        self.line = line.number
        try:
            yield
        except InputError as error:
            self.unknown.append(UnknownLine(line.number, line.text.strip()[:_LONGEST_SHOWN], error.message))

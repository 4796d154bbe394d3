"""Decks as people pass them around: lists, .ydk files, ydke:// links and Omega codes."""

from dataclasses import dataclass
from typing import Literal

from packseer.errors import InputError
from packseer.messages import Message, say
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.facts import card_facts
from packseer.shop.decks.deck import MOST_IN_A_DECK, Deck, part_for
from packseer.shop.known.collection_file import UnknownLine, read_collection
from packseer.shop.known.deck_codes import PASSWORD_MARK, Part, write_code

DeckForm = Literal["text", "ydk", "ydke"]

MOST_NAMES = 300

_YDK_HEADINGS: dict[Part, str] = {"main": "#main", "fusion": "#extra", "side": "!side"}


@dataclass(frozen=True)
class DeckFile:
    """`unknown` has each line that gave no card of this game. What it names still has its place."""

    deck: Deck
    unknown: list[UnknownLine]
    notes: tuple[Message, ...] = ()


def read_deck(catalog: Catalog, data: bytes | str) -> DeckFile:
    """Read a deck in any form. Raises InputError as `read_collection` does, and for too many names."""
    file = read_collection(catalog, data)
    deck, unknown = Deck(), list(file.unknown)
    for line, part, name, copies in file.listed:
        cards = deck.parts[part_for(name, part)]
        if sum(each[name] for each in deck.parts.values()) + copies > MOST_IN_A_DECK:
            reason = say("too-many-for-a-deck", card=name, high=MOST_IN_A_DECK)
            unknown.append(UnknownLine(line, f"{copies}x {name}", reason))
        elif copies:
            cards[name] += copies
        if len(cards) > MOST_NAMES:
            raise InputError(say("deck-too-long", high=MOST_NAMES))
    return DeckFile(deck, sorted(unknown, key=lambda each: each.line), file.notes)


def write_deck(deck: Deck, form: DeckForm = "text") -> str:
    """The deck as `read_deck` reads it. Forms made of passwords leave out those `without_password`."""
    if form == "text":
        lines = []
        for part, cards in deck.parts.items():
            if cards:
                lines.append(f"{part.capitalize()} Deck: {cards.total()}")
                lines += [f"{copies}x {name.removeprefix(PASSWORD_MARK)}" for name, copies in cards.items()]
        return "".join(f"{line}\n" for line in lines)
    passwords = {
        part: [password for name in cards.elements() if (password := _password(name)) is not None]
        for part, cards in deck.parts.items()
    }
    if form == "ydke":
        return write_code(passwords)
    return "".join(f"{line}\n" for part, each in passwords.items() for line in (_YDK_HEADINGS[part], *each))


def without_password(deck: Deck) -> list[str]:
    return [name for name in deck.copies() if _password(name) is None]


def _password(name: str) -> int | None:
    if facts := card_facts(name):
        return facts.get("stand_in", facts["password"])
    digits = name.removeprefix(PASSWORD_MARK)
    return int(digits) if digits != name and digits.isdecimal() and int(digits) < 1 << 32 else None

"""Calls of the Decks tab."""

import base64
from dataclasses import dataclass

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.building import costs_of
from packseer.messages import Message
from packseer.shop.cards.names import every_card, name_of
from packseer.shop.decks import files, rules
from packseer.shop.decks.deck import MOST_IN_A_DECK, DeckDocument, deck_of, document_of, part_for
from packseer.shop.decks.deck import DecksDocument as DecksDocument
from packseer.shop.decks.files import DeckForm
from packseer.shop.decks.ready import ReadyDeck, ready_decks
from packseer.shop.decks.rules import Problem
from packseer.shop.decks.standing import DeckLine, deck_lines
from packseer.shop.known.collection_file import UnknownLine
from packseer.shop.known.deck_codes import PARTS, PASSWORD_MARK, Part
from packseer.shop.planner.complete.estimate import Estimate
from packseer.shop.planner.policy import PlanDocument

__all__ = ["limits", "part", "read", "ready", "views", "write"]

CONSTANTS = {"PASSWORD_MARK": PASSWORD_MARK, "MOST_IN_A_DECK": MOST_IN_A_DECK, "DECK_PARTS": PARTS}


@dataclass(frozen=True)
class DeckView:
    """`cost` is for the missing cards that are on sale, without the side deck."""

    id: str
    lines: list[DeckLine]
    problems: list[Problem]
    cost: Estimate


@dataclass(frozen=True)
class DeckImport:
    deck: DeckDocument
    unknown: list[UnknownLine]
    notes: tuple[Message, ...]


@dataclass(frozen=True)
class DeckExport:
    text: str
    left_out: list[str]


def views(journal: Journal, decks: list[DeckDocument], settings: PlanDocument) -> list[DeckView]:
    day, listed = loaded.playthrough(journal).day, list(map(deck_of, decks))
    return [
        DeckView(
            document["id"],
            deck_lines(day.collection, deck, settings["unlocked"]),
            rules.deck_problems(day.catalog, deck),
            cost,
        )
        for document, deck, cost in zip(decks, listed, costs_of(day, listed, settings), strict=True)
    ]


def read(table: str, file: str = "", text: str | None = None) -> DeckImport:
    """Read `file`, which is base64, or pasted `text`."""
    found = files.read_deck(loaded.catalog(table), base64.b64decode(file) if text is None else text)
    return DeckImport(document_of(found.deck, ""), found.unknown, found.notes)


def write(deck: DeckDocument, form: DeckForm) -> DeckExport:
    cards = deck_of(deck)
    return DeckExport(files.write_deck(cards, form), [] if form == "text" else files.without_password(cards))


def part(name: str, asked: Part) -> Part:
    return part_for(name, asked)


def ready(table: str) -> list[ReadyDeck]:
    return ready_decks(loaded.catalog(table))


def limits(table: str) -> dict[str, int | None]:
    """By English name, for the cards of which the game allows fewer copies than usual."""
    catalog = loaded.catalog(table)
    every = {name: rules.limit_of(name) for name in (name_of(catalog, card) for card in every_card(catalog))}
    return {name: limit for name, limit in every.items() if limit != rules.USUAL_LIMIT}

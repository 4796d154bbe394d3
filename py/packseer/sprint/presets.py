"""The game as printed, and the fix from Chester Swann-Auger's balance analysis."""

import json
from collections.abc import Mapping
from typing import Any

from packseer.bundle import read_bundled
from packseer.sprint.model import Card, CardSet, Deck

OPPONENTS = "Opponents"


def printed() -> CardSet:
    """The four characters and the opponents, as they come in the box."""
    return _build(_read(), {})


def authors_fix() -> CardSet:
    """The printed set with the analysis's three edits."""
    data = _read()
    return _build(data, data["fix"])


def _read() -> Any:
    return json.loads(read_bundled("castle-sprint.json"))


def _build(data: Any, replaced: Mapping[str, Any]) -> CardSet:
    decks = tuple(
        Deck(name, tuple(Card(*replaced.get(card[0], card)) for card in cards), player=name != OPPONENTS)
        for name, cards in data["decks"].items()
    )
    return CardSet(decks, data["tokens"])

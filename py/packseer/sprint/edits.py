"""An edit gives one card of a player's deck a new attack and a field."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from packseer.errors import InputError, check_range
from packseer.sprint.model import HIGHEST_ATTACK, CardSet

MOST_EDITS = 8
MOST_STEPS = 200


@dataclass(frozen=True)
class Edit:
    """`position` counts from 1, in listed order."""

    deck: str
    position: int
    attack: int
    field: str


@dataclass(frozen=True)
class EditLimits:
    """What a search may do. New attacks are multiples of `step` from 0 to `highest`.

    `locked` holds (deck, position) pairs, and `max_move` is how far an attack may move.
    """

    locked: Collection[tuple[str, int]] = ()
    max_move: int | None = None
    keep_fields: bool = False
    step: int = 50
    highest: int = 5_000

    def __post_init__(self) -> None:
        if self.max_move is not None:
            check_range("The largest move", self.max_move, 0, HIGHEST_ATTACK)
        check_range("The highest attack", self.highest, 1, HIGHEST_ATTACK)
        check_range("The step", self.step, 1, self.highest)
        if self.highest // self.step > MOST_STEPS:
            raise InputError(
                f"Attacks up to {self.highest:,} in steps of {self.step:,} are over the limit of "
                f"{MOST_STEPS} steps. Use a larger step."
            )


def apply_edits(card_set: CardSet, edits: Iterable[Edit]) -> CardSet:
    """The set after these edits. Raises InputError for a card it does not have."""
    cards = {deck.name: list(deck.cards) for deck in card_set.decks}
    for edit in edits:
        deck = card_set.deck(edit.deck)
        card = deck.card(edit.position)
        cards[deck.name][edit.position - 1] = card._replace(attack=edit.attack, field=edit.field)
    return replace(card_set, decks=tuple(replace(d, cards=tuple(cards[d.name])) for d in card_set.decks))

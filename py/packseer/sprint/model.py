"""Cards, decks and sets, with their limits. A value that exists is valid."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from packseer.errors import InputError, check_range, quote

MOST_DECKS = 20
MOST_CARDS = 5_000
MOST_FIELDS = 12
MOST_TOKENS = 1_000
HIGHEST_ATTACK = 1_000_000
HIGHEST_MULTIPLIER = 10
LONGEST_NAME = 100
NO_FIELD = "none"
HUNDREDTHS = 100  # Power is kept in hundredths, so that a multiplier of 1.5 is exact.


class Card(NamedTuple):
    """`field` is one of the set's fields, or "none"."""

    name: str
    attack: int
    field: str


@dataclass(frozen=True)
class Deck:
    """`player` is false for a deck the game itself plays: searches leave it alone."""

    name: str
    cards: Sequence[Card]
    player: bool = True

    def card(self, position: int) -> Card:
        """The card at a position counted from 1."""
        return self.cards[check_range(f"A position in {self.name}", position, 1, len(self.cards)) - 1]


@dataclass(frozen=True)
class CardSet:
    """Decks, the number of tokens of each field, and what a matching field multiplies attack by.

    Raises InputError for a set that cannot be played or is past a limit.
    """

    decks: Sequence[Deck]
    tokens: Mapping[str, int]
    multiplier: float = 2

    def __post_init__(self) -> None:
        check_tokens(self.tokens.items())
        check_multiplier(self.multiplier)
        if not 2 <= len(self.decks) <= MOST_DECKS:
            raise InputError(f"A set needs 2 to {MOST_DECKS} decks, and this one has {len(self.decks):,}.")
        if sum(len(deck.cards) for deck in self.decks) > MOST_CARDS:
            raise InputError(f"The set is over the limit of {MOST_CARDS:,} cards.")
        _check_distinct("deck", (deck.name for deck in self.decks))
        for deck in self.decks:
            if not deck.cards:
                raise InputError(f"The deck {quote(deck.name)} needs at least one card.")
            for card in deck.cards:
                check_card(card, self.tokens)

    @cached_property
    def players(self) -> list[Deck]:
        return [deck for deck in self.decks if deck.player]

    def deck(self, name: str) -> Deck:
        """The deck with this name, in any letter case."""
        decks = {deck.name: deck for deck in self.decks}
        if found := find_name(name, decks):
            return decks[found]
        raise InputError(f"No deck named {quote(name)}. The decks are {', '.join(decks)}.")

    def without_fields(self) -> "CardSet":
        """The same set where no field changes an attack."""
        return replace(self, multiplier=1)

    @cached_property
    def boost(self) -> int:
        """The multiplier in hundredths."""
        return round(self.multiplier * HUNDREDTHS)

    def power(self, card: Card, token: str) -> int:
        """A card's attack on a token, in hundredths."""
        return card.attack * (self.boost if card.field == token else HUNDREDTHS)


def name_key(name: str) -> str:
    """A deck's or a field's name, where case, width, spacing and a last full stop do not count."""
    return _key_with_width(normalize("NFKC", name))


def find_name(name: str, names: Collection[str]) -> str | None:
    """The one of `names` that `name` means."""
    alike = (other for other in names if name_key(other) == name_key(name))
    return name if name in names else next(alike, None)


def _key_with_width(name: str) -> str:
    return " ".join(name.casefold().split()).rstrip(".")


def check_name(what: str, name: str) -> None:
    if not name.strip():
        raise InputError(f"The {what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"The {what} name {quote(name)} is over {LONGEST_NAME} characters.")
    if any(character < " " for character in name):
        raise InputError(f"The {what} name {quote(name)} holds a control character.")


def check_card(card: Card, tokens: Mapping[str, int]) -> None:
    check_name("card", card.name)
    check_range("The attack", card.attack, 0, HIGHEST_ATTACK)
    if card.field not in tokens and card.field != NO_FIELD:
        cause = f"{quote(card.field)} is not a field" if card.field else "The field is missing"
        raise InputError(f"{cause}. Use {', '.join(tokens)} or {NO_FIELD}.")


def check_tokens(tokens: Iterable[tuple[str, int]]) -> dict[str, int]:
    """The tokens as a mapping, if their fields are distinct and within the limits."""
    listed = list(tokens)
    if len(listed) > MOST_FIELDS:
        raise InputError(f"A set can have up to {MOST_FIELDS} fields.")
    _check_distinct("field", (field for field, _ in listed))
    for field, count in listed:
        if name_key(field) == NO_FIELD:
            raise InputError(f"“{NO_FIELD}” marks a card with no field, so no token can have that name.")
        check_range(f"The number of {field} tokens", count, 0, MOST_TOKENS)
    if not any(count for _, count in listed):
        raise InputError("A set needs at least one field token.")
    return dict(listed)


def check_multiplier(multiplier: float) -> float:
    if not 1 <= multiplier <= HIGHEST_MULTIPLIER or round(multiplier, 2) != multiplier:
        raise InputError(
            f"The multiplier must be from 1 to {HIGHEST_MULTIPLIER} with at most two decimals, "
            f"not {quote(multiplier)}."
        )
    return multiplier


def _check_distinct(what: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        check_name(what, name)
        # Stored sets may have names that differ only in width, and must still open.
        key = _key_with_width(name)
        if key in seen:
            raise InputError(f"Two {what}s are named {quote(name)}.")
        seen.add(key)

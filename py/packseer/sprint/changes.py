"""What differs between two sets: the house rules."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from packseer.sprint.model import Card, CardSet, Deck


@dataclass(frozen=True)
class Change:
    """A card that changed. `before` is None for an added card, and `after` for a removed one.

    `copies` is how many cards of that name the deck had. A change is always to one of them.
    """

    deck: str
    before: Card | None
    after: Card | None
    copies: int = field(default=1, compare=False)


def changes(original: CardSet, edited: CardSet) -> list[Change]:
    """The cards that differ, deck by deck. Their order in a deck does not count."""
    before = {deck.name: deck.cards for deck in original.decks}
    found: list[Change] = []
    for deck in edited.decks:
        found += _deck_changes(deck.name, before.pop(_former_name(deck, original, edited), ()), deck.cards)
    return found + [change for name, cards in before.items() for change in _deck_changes(name, cards, ())]


def rule_changes(original: CardSet, edited: CardSet) -> list[str]:
    """One sentence for each change to the tokens or the multiplier."""
    sentences = [
        f"Play with {now} {name} token{'' if now == 1 else 's'} instead of {was}."
        for name in {**original.tokens, **edited.tokens}
        if (now := edited.tokens.get(name, 0)) != (was := original.tokens.get(name, 0))
    ]
    if edited.multiplier != original.multiplier:
        sentences.append(
            f"A matching field multiplies attack by {edited.multiplier:g} instead of {original.multiplier:g}."
        )
    return sentences


def gap_notes(original: CardSet, edited: CardSet) -> list[str]:
    """One sentence for each deck that the worst gap of either set, or of both, does not count."""
    was = {deck.name: deck for deck in original.decks}
    notes = []
    for deck in edited.decks:
        former = was.pop(_former_name(deck, original, edited), None)
        counted = bool(former and former.player)
        if not deck.player:
            figures = "the second figure" if counted else "both figures"
            notes.append(f"{deck.name} is not a player's deck, and is left out of {figures}.")
        elif not counted:
            notes.append(f"{deck.name} counts only in the second figure.")
    return notes + [
        f"{name} is gone, and counts only in the first figure." for name in was if was[name].player
    ]


def _former_name(deck: Deck, original: CardSet, edited: CardSet) -> str:
    """A renamed deck is known by still having most of its cards."""
    if any(old.name == deck.name for old in original.decks):
        return deck.name
    kept = {other.name for other in edited.decks}
    names = {card.name for card in deck.cards}
    for old in original.decks:
        if old.name not in kept and 2 * sum(card.name in names for card in old.cards) > len(old.cards):
            return old.name
    return ""


def _deck_changes(deck: str, before: Sequence[Card], after: Sequence[Card]) -> Iterator[Change]:
    copies = Counter(card.name for card in before)
    gone: defaultdict[str, deque[Card]] = defaultdict(deque)
    for card in (Counter(before) - Counter(after)).elements():
        gone[card.name].append(card)
    strangers = []
    for card in (Counter(after) - Counter(before)).elements():
        if gone[card.name]:
            yield Change(deck, gone[card.name].popleft(), card, copies[card.name])
        else:
            strangers.append(card)
    for old, new in zip_longest((card for cards in gone.values() for card in cards), strangers):
        yield Change(deck, old, new, copies[old.name] if old else 1)

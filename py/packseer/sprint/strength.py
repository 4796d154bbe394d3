"""What a deck and a card are really worth, and which card to play."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from packseer.errors import InputError, quote
from packseer.sprint.duels import Ladder, Matchups, Tally
from packseer.sprint.model import HUNDREDTHS, Card, CardSet, Deck, find_name


@dataclass(frozen=True)
class CardValue:
    """`strength` is the card's mean win percentage against the other decks.

    `carry` is how many points of that figure its deck would lose without it.
    """

    position: int
    card: Card
    strength: float
    carry: float


@dataclass(frozen=True)
class Play:
    """A card from the hand, its attack on this token, and how it does against each card they may play."""

    position: int
    card: Card
    attack: float
    tally: Tally


def average_attack(deck: Deck) -> float:
    return _mean(card.attack for card in deck.cards)


def deck_strength(table: Matchups, deck: str) -> float:
    """A deck's win percentage, averaged over the other decks."""
    return _mean(tally.percents[0] for (ours, _), tally in table.items() if ours == deck)


def biggest_upset(card_set: CardSet, table: Matchups) -> tuple[str, str] | None:
    """The winner and loser of the matchup that average attack gets most wrong; None if it gets all right."""
    average = {deck.name: average_attack(deck) for deck in card_set.decks}
    upsets = {(a, b): average[b] - average[a] for (a, b), tally in table.items() if tally.wins > tally.losses}
    return max((pair for pair in upsets if upsets[pair] > 0), key=upsets.__getitem__, default=None)


def card_values(card_set: CardSet, deck: str) -> list[CardValue]:
    """The value of each card of a deck, in listed order. Draws count as they fall."""
    ours = card_set.deck(deck)
    strengths = _strengths(card_set, ours, ours.cards)
    mean, others = _mean(strengths), len(strengths) - 1
    return [
        CardValue(position, card, strength, (strength - mean) / others if others else 0.0)
        for position, (card, strength) in enumerate(zip(ours.cards, strengths, strict=True), 1)
    ]


def rank_plays(
    card_set: CardSet,
    deck: str,
    against: str,
    token: str,
    hand: Collection[int] | None = None,
    gone: Collection[int] = (),
) -> list[Play]:
    """The cards at the `hand` positions (all by default), best first, against a random card of theirs.

    `gone` are the positions they can no longer play. Best is most wins, then fewest losses;
    among equals the weakest card comes first, which keeps the better one for later.
    """
    ours, theirs = card_set.deck(deck), card_set.deck(against)
    field = find_name(token, card_set.tokens)
    if field is None:
        raise InputError(f"No token named {quote(token)}. The fields are {', '.join(card_set.tokens)}.")
    spent = {position: theirs.card(position) for position in gone}
    left = [card for position, card in enumerate(theirs.cards, 1) if position not in spent]
    if not left:
        raise InputError(f"{theirs.name} has no cards left to play.")
    ladder = Ladder(card_set, left)
    held = {p: ours.card(p) for p in (range(1, len(ours.cards) + 1) if hand is None else hand)}
    worth = dict(zip(held, _strengths(card_set, ours, list(held.values())), strict=True))
    plays = [
        Play(position, card, power / HUNDREDTHS, ladder.faced_by([power], field))
        for position, card in held.items()
        for power in [card_set.power(card, field)]
    ]
    return sorted(plays, key=lambda p: (-p.tally.wins, p.tally.losses, worth[p.position], p.card.attack))


def _strengths(card_set: CardSet, deck: Deck, cards: Sequence[Card]) -> list[float]:
    ladders = [Ladder(card_set, other.cards) for other in card_set.decks if other is not deck]
    return [_mean([ladder.faced_by_card(card).percents[0] for ladder in ladders]) for card in cards]


def _mean(numbers: Iterable[float]) -> float:
    listed = list(numbers)
    return sum(listed) / len(listed)

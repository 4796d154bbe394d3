"""Counting duels exactly, by sorting and bisecting: n log n for two decks of n cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, permutations, repeat
from typing import NamedTuple

from packseer.sprint.model import Card, CardSet


class Tally(NamedTuple):
    """Whole numbers of duels, from the first side's point of view."""

    wins: int
    losses: int
    draws: int

    @property
    def duels(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def gap(self) -> Fraction:
        """Wins minus losses, in percentage points."""
        return Fraction(100 * (self.wins - self.losses), self.duels or 1)

    @property
    def percents(self) -> tuple[float, float, float]:
        """Wins, losses and draws as percentages; all 0 if there are no duels."""
        duels = self.duels or 1
        return 100 * self.wins / duels, 100 * self.losses / duels, 100 * self.draws / duels

    def replayed(self) -> "Tally":
        """The duels that decide, when a draw is replayed afresh. Sides that always draw still do."""
        return self._replace(draws=0) if self.wins or self.losses else self

    def mirrored(self) -> "Tally":
        """The other side's view."""
        return Tally(self.losses, self.wins, self.draws)


Matchups = Mapping[tuple[str, str], Tally]


class Ladder:
    """Some cards, sorted by their power on each field."""

    def __init__(self, card_set: CardSet, cards: Sequence[Card]) -> None:
        self.card_set = card_set
        self.size = len(cards)
        self.powers = {
            field: sorted(card_set.power(card, field) for card in cards) for field in card_set.tokens
        }

    def by_field(self, other: "Ladder") -> dict[str, Tally]:
        """These cards against the others, on all the tokens of each field."""
        tokens = self.card_set.tokens
        return {field: other.faced_by(self.powers[field], field, count) for field, count in tokens.items()}

    def faced_by(self, powers: Sequence[int], field: str, tokens: int = 1) -> Tally:
        """How challengers of these powers do against this ladder, on so many tokens of one field."""
        rungs = self.powers[field]
        wins = sum(map(bisect_left, repeat(rungs), powers))
        unbeaten = sum(map(bisect_right, repeat(rungs), powers))
        losses = len(powers) * self.size - unbeaten
        return Tally(wins * tokens, losses * tokens, (unbeaten - wins) * tokens)

    def faced_by_card(self, card: Card) -> Tally:
        """How one card does against this ladder, on every token."""
        wins = unbeaten = duels = 0
        for field, count in self.card_set.tokens.items():
            power, rungs = self.card_set.power(card, field), self.powers[field]
            wins += count * bisect_left(rungs, power)
            unbeaten += count * bisect_right(rungs, power)
            duels += count * self.size
        return Tally(wins, duels - unbeaten, unbeaten - wins)


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def matchup_by_field(card_set: CardSet, deck: str, against: str) -> dict[str, Tally]:
    """A matchup split by the field of the token."""
    ours, theirs = (Ladder(card_set, card_set.deck(name).cards) for name in (deck, against))
    return ours.by_field(theirs)


def matchup(card_set: CardSet, deck: str, against: str) -> Tally:
    """Every card of one deck against every card of the other, on every token."""
    return total(matchup_by_field(card_set, deck, against).values())


def matchups(card_set: CardSet) -> dict[tuple[str, str], Tally]:
    """The matchup of every ordered pair of decks, in listed order."""
    ladders = {deck.name: Ladder(card_set, deck.cards) for deck in card_set.decks}
    half = {(a, b): total(ladders[a].by_field(ladders[b]).values()) for a, b in combinations(ladders, 2)}
    return {(a, b): half.get((a, b)) or half[b, a].mirrored() for a, b in permutations(ladders, 2)}


def worst_pair(card_set: CardSet, table: Matchups) -> tuple[str, str] | None:
    """The winner and loser of the most uneven matchup between players; None if there is one player."""
    pairs = permutations((deck.name for deck in card_set.players), 2)
    return max(pairs, key=lambda pair: table[pair].gap, default=None)


def worst_gap(card_set: CardSet) -> Fraction:
    """The largest gap between two players' decks, in percentage points."""
    table = matchups(card_set)
    pair = worst_pair(card_set, table)
    return table[pair].gap if pair else Fraction(0)


def replay_draws(table: Matchups) -> dict[tuple[str, str], Tally]:
    return {pair: tally.replayed() for pair, tally in table.items()}


def card_grid(card_set: CardSet, ours: Sequence[Card], theirs: Sequence[Card]) -> list[list[Tally]]:
    """Each of our cards against each of theirs, counted in tokens."""
    ladders = [Ladder(card_set, [card]) for card in theirs]
    return [[ladder.faced_by_card(card) for ladder in ladders] for card in ours]

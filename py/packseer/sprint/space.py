"""The edits a search may make, and tables that price them.

A *face* is an attack and a field that an edit may give a card; a set of faces is the bits of an integer.
A *spot* is a card that may be edited. A *net* is wins minus losses, in duels.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import add, or_, sub

from packseer.errors import InputError, quote
from packseer.sprint.duels import Ladder, Tally, total
from packseer.sprint.edits import Edit, EditLimits
from packseer.sprint.model import HUNDREDTHS, NO_FIELD, Card, CardSet

_TABLES_KEPT = 512
_FACES_PER_WORK = 8


@dataclass(frozen=True, eq=False)
class Spot:
    deck: int
    position: int
    card: Card
    faces: int


Side = tuple[int, tuple[Spot, ...], tuple[int, ...]]
"""A deck part-way through editing: its number, the spots taken out, and the faces put in."""


class Table:
    """The net of every face against one side, with the faces indexed by it."""

    def __init__(self, nets: list[int]) -> None:
        self.nets = nets

    @cached_property
    def _index(self) -> tuple[list[int], list[int]]:
        """The distinct nets in order, and before each the faces with a lower one."""
        faces = dict.fromkeys(sorted(self.nets), 0)
        for face, net in enumerate(self.nets):
            faces[net] |= 1 << face
        return list(faces), list(accumulate(faces.values(), or_, initial=0))

    def between(self, low: int, high: int) -> int:
        """The faces with a net from `low` to `high`."""
        levels, below = self._index
        return below[bisect_right(levels, high)] & ~below[bisect_left(levels, low)]

    def extent(self, faces: int) -> tuple[int, int]:
        """The lowest and highest net among some faces."""
        levels, below = self._index
        lowest = bisect_left(below, True, key=lambda lower: lower & faces != 0)
        highest = bisect_left(below, True, key=lambda lower: lower & faces == faces)
        return levels[lowest - 1], levels[highest - 1]


class Space:
    """One search's view of a set. `work` counts effort without a clock, so that a seed always repeats."""

    def __init__(self, card_set: CardSet, limits: EditLimits) -> None:
        self.card_set = card_set
        self.limits = limits
        self.work = 0
        self.decks = len(card_set.decks)
        self.sizes = [len(deck.cards) for deck in card_set.decks]
        self.tokens = sum(card_set.tokens.values())
        self.ladders = [Ladder(card_set, deck.cards) for deck in card_set.decks]
        fieldless = any(card.field == NO_FIELD for deck in card_set.players for card in deck.cards)
        self.fields = [*card_set.tokens, *([NO_FIELD] if fieldless else [])]
        attacks = range(0, limits.highest + 1, limits.step)
        self.faces = [Card("", attack, field) for attack in attacks for field in self.fields]
        self._of_field = {
            field: sum(1 << face for face in range(place, len(self.faces), len(self.fields)))
            for place, field in enumerate(self.fields)
        }
        self.spots = self._spots()
        self.table = lru_cache(_TABLES_KEPT)(self._table)
        self._against_card = lru_cache(_TABLES_KEPT)(self._faces_against_card)
        self._against_deck = lru_cache(None)(self._faces_against_deck)
        self._spot_net = lru_cache(None)(self._spot_against_deck)
        self._deck_net = lru_cache(None)(self._deck_against_deck)

    def locate(self, edits: Iterable[Edit]) -> list[tuple[Spot, int]]:
        """Each edit as a spot and a face. Raises InputError for one that the limits do not allow."""
        spots = {(self.card_set.decks[spot.deck].name, spot.position): spot for spot in self.spots}
        faces = {(card.attack, card.field): face for face, card in enumerate(self.faces)}
        located = []
        for edit in edits:
            spot = spots.pop((self.card_set.deck(edit.deck).name, edit.position), None)
            face = faces.get((edit.attack, edit.field))
            if spot is None or face is None or not spot.faces >> face & 1:
                raise InputError(
                    f"The limits forbid that edit of card {edit.position} in {quote(edit.deck)}."
                )
            located.append((spot, face))
        return located

    def duel(self, ours: Card, theirs: Card) -> int:
        """The net of one card against another over every token."""
        a, b = ours.attack, theirs.attack
        plain = (a > b) - (a < b)
        if ours.field == theirs.field:
            return plain * self.tokens
        tokens, boost = self.card_set.tokens, self.card_set.boost
        home, away = tokens.get(ours.field, 0), tokens.get(theirs.field, 0)
        at_home, at_away = a * boost - b * HUNDREDTHS, a * HUNDREDTHS - b * boost
        return (
            plain * (self.tokens - home - away)
            + ((at_home > 0) - (at_home < 0)) * home
            + ((at_away > 0) - (at_away < 0)) * away
        )

    def card_net(self, spot: Spot, against: Side) -> int:
        """The net of a spot's own card against a side."""
        deck, taken, given = against
        net = self._spot_net(spot, deck)
        for other in taken:
            net -= self.duel(spot.card, other.card)
        for face in given:
            net += self.duel(spot.card, self.faces[face])
        self.work += 1 + len(taken) + len(given)
        return net

    def net(self, ours: Side, theirs: Side) -> int:
        """The net of one side against another."""
        deck, taken, given = ours
        other, their_taken, their_given = theirs
        net = self._deck_net(deck, other)
        for spot in their_taken:
            net += self._spot_net(spot, deck)
        for face in their_given:
            net -= self._against_deck(deck)[face]
        for spot in taken:
            net -= self.card_net(spot, theirs)
        for face in given:
            net += self.table(theirs).nets[face]
        self.work += 2
        return net

    def sides(self, edits: Iterable[tuple[Spot, int]]) -> list[Side]:
        """Every deck after these edits."""
        sides: list[Side] = [(deck, (), ()) for deck in range(self.decks)]
        for spot, face in edits:
            deck, taken, given = sides[spot.deck]
            sides[deck] = (deck, (*taken, spot), (*given, face))
        return sides

    def _spots(self) -> list[Spot]:
        locked = set()
        for name, position in self.limits.locked:
            deck = self.card_set.deck(name)
            deck.card(position)
            locked.add((deck.name, position))
        return [
            Spot(number, position, card, faces)
            for number, deck in enumerate(self.card_set.decks)
            for position, card in enumerate(deck.cards, 1)
            if deck.player and (deck.name, position) not in locked and (faces := self._faces_for(card))
        ]

    def _faces_for(self, card: Card) -> int:
        """The faces this card may take. Its own is not an edit."""
        step, move, width = self.limits.step, self.limits.max_move, len(self.fields)
        faces = (1 << len(self.faces)) - 1
        if move is not None:
            first, last = max(0, -((move - card.attack) // step)), (card.attack + move) // step
            faces >>= max(0, len(self.faces) - (last + 1) * width)
            faces = faces >> first * width << first * width
        if self.limits.keep_fields:
            faces &= self._of_field[card.field]
        elif card.field != NO_FIELD:
            faces &= ~self._of_field.get(NO_FIELD, 0)
        if card.attack % step == 0 and card.attack <= self.limits.highest:
            faces &= ~(1 << card.attack // step * width + self.fields.index(card.field))
        return faces

    def _table(self, side: Side) -> Table:
        deck, taken, given = side
        nets = self._against_deck(deck)
        for spot in taken:
            nets = list(map(sub, nets, self._against_card(spot.card._replace(name=""))))
        for face in given:
            nets = list(map(add, nets, self._against_card(self.faces[face])))
        self.work += len(nets) * (6 + len(taken) + len(given)) // (3 * _FACES_PER_WORK)
        return Table(nets)

    def _faces_against_card(self, card: Card) -> list[int]:
        self.work += len(self.faces) // 2
        return [self.duel(face, card) for face in self.faces]

    def _faces_against_deck(self, deck: int) -> list[int]:
        self.work += len(self.faces) * len(self.fields)
        return [_net(self.ladders[deck].faced_by_card(face)) for face in self.faces]

    def _spot_against_deck(self, spot: Spot, deck: int) -> int:
        self.work += len(self.fields)
        return _net(self.ladders[deck].faced_by_card(spot.card))

    def _deck_against_deck(self, ours: int, theirs: int) -> int:
        self.work += self.sizes[ours] * len(self.fields) // 4
        return _net(total(self.ladders[ours].by_field(self.ladders[theirs]).values()))


def members(faces: int) -> Iterator[int]:
    """The faces in a set, lowest first."""
    while faces:
        lowest = faces & -faces
        yield lowest.bit_length() - 1
        faces ^= lowest


def _net(tally: Tally) -> int:
    return tally.wins - tally.losses

"""The shop as the searches see it: a state is one integer, and a move buys one pack.

From the low bits up, a state holds the stream position, the points spent, the copies still needed of
each want, the packs taken and guarantee counts, and a bit for each new card gained. A relaxation
forgets fields by masking them, which merges states and can only make the future look better.
A plan's loss is one integer that orders plans: the lower, the better.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from packseer.shop.cards.catalog import PACK_SIZE, RARITIES, Booster, Card, Rarity
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.stream import Stream
from packseer.shop.simulator import BOX, GUARANTEE_AT, Shop, next_duplicates

# For piles whose guarantee is not known: each list it may now pick from, with () for "off".
OpenGuarantees = Mapping[tuple[int, Rarity], Sequence[Sequence[int]]]

POSITION = (1 << 24) - 1
LOST = POSITION  # The position after a pack whose length in draws is not known.
SPENT_AT = POSITION.bit_length()
SPENT = (1 << 28) - 1
FIELD = 0x7F  # Copies needed, packs taken and guarantee counts each take a byte, whose top bit stays clear.
_FIELD_BITS = 8


@dataclass(eq=False, slots=True)
class Pile:
    """The packs of one rarity left in one box. Names ending in `_at` are bit offsets in a state."""

    booster: Booster
    rarity: Rarity
    price: int
    stock: int
    unowned: tuple[int, ...]
    taken_at: int
    count_at: int
    box_taken_at: int
    purchase: int  # What buying one adds to a state.
    ways: Sequence[Sequence[int]] = ()
    live: bool = False  # The guarantee could pick a card here today, so states track its count.
    watched: bool = False  # It could pick a wanted card, so no relaxation forgets this pile.


class Move(NamedTuple):
    """Buying from `pile` at some position, which leaves the stream at `end`."""

    pile: Pile
    end: int
    cards: int  # The bits of its cards that were unowned at the start.
    hits: tuple[int, ...]  # The offsets of the wants that its cards count towards.
    fifth: int
    commons: "Move | None"  # The pack before its fifth card, for when the guarantee picks that.


class Model:
    """One position and one goal. `work` counts the moves looked at, the planner's measure of effort."""

    def __init__(self, shop: Shop, goal: Goal, unknown: OpenGuarantees) -> None:
        self.goal = goal
        self.work = 0
        self.start = 0
        self._bits = SPENT_AT + SPENT.bit_length()
        self._stream = Stream(shop.stream.state)
        self._moves: dict[tuple[int, int], list[Move]] = {}
        self._all_moves: dict[int, list[Move]] = {LOST: []}

        self.needs = [(want, self._field(want.copies)) for want in goal.needs]
        self.needs_mask = sum(FIELD << at for _, at in self.needs)
        boosters = [shop.catalog.boosters[index] for index in sorted(set(goal.unlocked))]
        self.boxes = {b.index: box for b in boosters if (box := self._stock(shop, b, unknown))}
        self.piles = [pile for box in self.boxes.values() for pile in box]
        self.cards_at = self._bits
        self.card_bits = {b.index: self._new_card_bits(shop, b) for b in boosters}
        self.spare_bit = 1 << self._bits
        self.hits: dict[int, dict[int, tuple[int, ...]]] = {}
        for want, at in self.needs:
            for booster, position in want.cards:
                hits = self.hits.setdefault(booster, {})
                hits[position] = (*hits.get(position, ()), at)
        for pile in self.piles:
            wanted = self.hits.get(pile.booster.index, ())
            pile.watched = pile.live and any(pile.booster.rarities[p] == pile.rarity for p in wanted)

        self.cheapest = min((pile.price for pile in self.piles), default=1)
        everything = sum(pile.price * pile.stock for pile in self.piles)
        self.budget = everything if goal.budget is None else min(goal.budget, everything)
        # One integer, the loss, orders plans by the goal's first concern and then by its second.
        self.collecting = goal.kind == "most-new"
        self.point_loss = 1 if self.collecting else PACK_SIZE * (sum(p.stock for p in self.piles) + 1)
        self.card_gain = self.budget + 1 if self.collecting else 1

    def restart(self, state: int) -> None:
        """Move the start to another state of the generator. The stock and the collection stay."""
        self._stream, self._moves, self._all_moves = Stream(state), {}, {LOST: []}

    @cached_property
    def masks(self) -> tuple[int, int, int]:
        """What each level of the proof remembers of a state, from the coarsest to all of it."""
        return self.memory(pile for pile in self.piles if pile.watched), self.memory(self.piles), -1

    def memory(self, piles: Iterable[Pile]) -> int:
        """The mask that keeps the position, the goal's progress, and all that decides these piles' packs."""
        mask = POSITION | self.needs_mask | (SPENT << SPENT_AT if self.collecting else 0)
        for pile in piles:
            mask |= FIELD << pile.taken_at
            if pile.live:
                bits = self.card_bits[pile.booster.index]
                mask |= FIELD << pile.count_at | sum(bits[position] for position in pile.unowned)
        return mask

    def moves(self, position: int) -> list[Move]:
        """Every pack that could be next at this position, with the guarantee off."""
        if position not in self._all_moves:
            self._all_moves[position] = [m for index in self.boxes for m in self._box_moves(position, index)]
        return self._all_moves[position]

    def wanted_moves(self, position: int) -> list[Move]:
        """Those of them from boosters that hold a wanted card."""
        boosters = [index for index in self.hits if index in self.boxes and position != LOST]
        return [move for index in boosters for move in self._box_moves(position, index)]

    def _box_moves(self, position: int, booster: int) -> list[Move]:
        if (position, booster) not in self._moves:
            self._moves[position, booster] = self._open_box(position, self.boxes[booster])
        return self._moves[position, booster]

    def after(self, state: int, moves: list[Move], *, loose: bool = False) -> list[tuple[int, int, Pile]]:
        """The loss, next state and pile of each move that is in stock.

        `loose` takes moves as given, without applying the guarantee, except in watched piles.
        """
        self.work += len(moves)
        results = []
        base = state & ~POSITION
        missing = ~state
        spare = self.budget - (state >> SPENT_AT & SPENT)
        point_loss, card_gain = self.point_loss, self.card_gain
        for move in moves:
            pile = move.pile
            if pile.price > spare or state >> pile.taken_at & FIELD == pile.stock:
                continue
            following = base + pile.purchase
            if pile.watched if loose else pile.live:
                move, following = self._apply_guarantee(move, following)
            _, end, cards, hits, _, _ = move
            for at in hits:
                if following >> at & FIELD:
                    following -= 1 << at
            loss = pile.price * point_loss - (cards & missing).bit_count() * card_gain
            results.append((loss, following | cards | end, pile))
        return results

    def _apply_guarantee(self, move: Move, state: int) -> tuple[Move, int]:
        pile = move.pile
        bits = self.card_bits[pile.booster.index]
        count = state >> pile.count_at & FIELD
        if count >= GUARANTEE_AT and move.commons:
            unowned = [position for position in pile.unowned if not state & bits[position]]
            if unowned:
                move = self._guaranteed(pile, move.commons, unowned)
        recount = next_duplicates(count, owned=not bits[move.fifth] & ~state)
        return move, state + (recount - count << pile.count_at)

    def _guaranteed(self, pile: Pile, commons: Move, unowned: Sequence[int]) -> Move:
        return self._finish(pile, commons, *self._stream.guaranteed(unowned, commons.end))

    def _finish(self, pile: Pile, commons: Move, fifth: int, end: int) -> Move:
        index = pile.booster.index
        hits = commons.hits + self.hits[index].get(fifth, ()) if index in self.hits else ()
        return Move(pile, end, commons.cards | self.card_bits[index][fifth], hits, fifth, commons)

    def _open_box(self, position: int, box: list[Pile]) -> list[Move]:
        self.work += 3 * len(box)  # Drawing a pack takes about three times as long as trying it.
        booster = box[0].booster
        first, position = self._stream.commons(booster, position)
        bits, wanted = self.card_bits[booster.index], self.hits.get(booster.index)
        hits = tuple(at for card in first for at in wanted.get(card, ())) if wanted else ()
        commons = Move(box[0], position, sum([bits[card] for card in first]), hits, -1, None)
        moves = []
        for pile in box:
            move = self._finish(pile, commons, *self._stream.fifth(booster, pile.rarity, first, position))
            if pile.ways:
                move = self._agreed(move, commons)
            moves.append(move)
        return moves

    def _agreed(self, plain: Move, commons: Move) -> Move:
        """What a pack gives however its guarantee stands. If its length is unknown, no pack follows."""
        pile = plain.pile
        outcomes = (self._guaranteed(pile, commons, way) if way else plain for way in pile.ways)
        move = next(outcomes)
        for other in outcomes:
            if other.fifth != move.fifth:
                return commons._replace(pile=pile, end=LOST)
            if other.end != move.end:
                move = move._replace(end=LOST)
        return move

    def _field(self, value: int = 0) -> int:
        at = self._bits
        self._bits += _FIELD_BITS
        self.start |= value << at
        return at

    def _stock(self, shop: Shop, booster: Booster, unknown: OpenGuarantees) -> list[Pile]:
        piles = []
        box_taken_at = self._field()
        price = self.goal.price(booster.index)
        for rarity in RARITIES:
            stock = packs_left(shop, booster.index, rarity)
            if stock <= 0:
                continue
            cards = booster.positions[rarity]
            unowned = tuple(p for p in cards if not shop.owned.get(Card(booster.index, p)))
            count = min(shop.duplicates[booster.index, rarity], GUARANTEE_AT)
            # With nothing owned, the next card is new and the count starts again after it.
            starts_again = count < GUARANTEE_AT and len(unowned) == len(cards)
            packs_until_on = GUARANTEE_AT + 1 if starts_again else GUARANTEE_AT - count
            taken_at = self._field()
            purchase = (1 << taken_at) + (1 << box_taken_at) + (price << SPENT_AT)
            pile = Pile(booster, rarity, price, stock, unowned, taken_at, 0, box_taken_at, purchase)
            if (booster.index, rarity) in unknown:
                pile.stock, pile.ways = 1, unknown[booster.index, rarity]
            elif rarity != "C" and unowned and packs_until_on < stock:
                pile.live, pile.count_at = True, self._field(count)
            piles.append(pile)
        return piles

    def _new_card_bits(self, shop: Shop, booster: Booster) -> list[int]:
        first = self._bits
        self._bits += booster.size
        owned = shop.owned.get
        return [0 if owned(Card(booster.index, p)) else 1 << first + p for p in range(booster.size)]


def packs_left(shop: Shop, booster: int, rarity: Rarity) -> int:
    """How many packs of this rarity are still in today's box."""
    return BOX.count(rarity) - sum(pack.booster == booster and pack.rarity == rarity for pack in shop.sold)

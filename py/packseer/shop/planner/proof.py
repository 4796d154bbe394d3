"""The exact search: iterative deepening at three levels of detail, each the next one's bound.

STREAM remembers only the position and the goal's progress, so its states are few. BOXES adds the packs
taken and the guarantee, which settles what is possible and at what cost. EXACT adds the cards gained,
which settles how many are new.
"""

from collections.abc import Generator, Iterator

from packseer.shop.cards.catalog import PACK_SIZE
from packseer.shop.planner.counting import NEVER, CountingBound
from packseer.shop.planner.model import LOST, POSITION, SPENT, SPENT_AT, Model, Move, Pile

STREAM, BOXES, EXACT = range(3)
_WORK_PER_STATE = 3
_DRAWS_PER_PACK = 20  # Sets how far STREAM looks before it settles for counting. Any value is sound.

# A search of one state. It yields the (level, state, limit) it must know about, and is sent the answer.
_Frame = Generator[tuple[int, int, int], int, int]


class Prover:
    """Finds the least loss from a state. An answer above the limit asked is only a lower bound."""

    def __init__(self, model: Model, bound: CountingBound) -> None:
        self._model = model
        self._floor = bound.floor
        self.masks = model.masks
        self._floors: tuple[dict[int, int], ...] = ({}, {}, {})
        self._solved: tuple[dict[int, int], ...] = ({}, {}, {})
        self._choices: dict[int, tuple[Pile, int]] = {}
        self._horizon = _DRAWS_PER_PACK * sum(pile.stock for pile in model.piles)
        self._useful: dict[int, list[Move]] = {}
        self._fillers: dict[int, list[tuple[int, int, int]]] = {}
        self._best_filler = model.cheapest * model.point_loss - PACK_SIZE * model.card_gain

    @property
    def states(self) -> int:
        """How many states are remembered."""
        return sum(map(len, self._floors + self._solved))

    def solve(self, level: int, limit: int) -> Generator[None, None, int]:
        """The least loss from the start. Yields after each state, and keeps its own stack."""
        start = self._model.start & self.masks[level]
        answer = self._known(level, start, limit)
        stack = [self._search(level, start, limit)] if answer is None else []
        while stack:
            try:
                question = next(stack[-1]) if answer is None else stack[-1].send(answer)
            except StopIteration as finished:
                stack.pop()
                answer = finished.value
            else:
                stack.append(self._search(*question))
                answer = None
                yield
        assert answer is not None
        return answer

    def route(self) -> Iterator[Pile]:
        """The best plan, once `solve` has answered at EXACT within its limit."""
        state = self._model.start
        while state in self._choices:
            pile, state = self._choices[state]
            yield pile

    def _known(self, level: int, state: int, limit: int) -> int | None:
        """The answer, if it takes no search."""
        if state in self._solved[level]:
            return self._solved[level][state]
        floor = self._floors[level].get(state)
        if floor is None:
            floor = self._floor(state)
            if not floor:  # The goal is met, or nothing more can be gained.
                return 0
        if floor > limit:
            return floor
        if level != STREAM:
            coarse = state & self.masks[STREAM]
            floor = self._solved[STREAM].get(coarse) or self._floors[STREAM].get(coarse, floor)
            if floor > limit:
                return floor
        if state & POSITION == LOST:
            return 0 if self._model.collecting else NEVER
        return floor if level == STREAM and state & POSITION > self._horizon else None

    def _search(self, level: int, state: int, limit: int) -> _Frame:
        model, known, mask = self._model, self._known, self.masks[level]
        model.work += _WORK_PER_STATE
        position = state & POSITION
        floor = self._floors[level].get(state) or self._floor(state)
        if level != STREAM:
            coarse = (level - 1, state & self.masks[level - 1], limit)
            answer = known(*coarse)
            floor = max(floor, (yield coarse) if answer is None else answer)
            if floor > limit:
                return floor

        best, choice = (0 if model.collecting else NEVER), None
        moves = self._useful_moves(position) if level == STREAM else model.moves(position)
        for loss, following, pile in model.after(state, moves, loose=level == STREAM):
            if best <= floor:
                break
            question = (level, following & mask, min(limit, best - 1) - loss)
            answer = known(*question)
            total = loss + ((yield question) if answer is None else answer)
            if total < best:
                best, choice = total, (pile, following)
        if level == STREAM and best > floor:
            best = yield from self._search_fillers(state, limit, floor, best)

        best = max(best, floor)
        (self._solved if best <= limit else self._floors)[level][state] = best
        if level == EXACT and best <= limit and choice:
            self._choices[state] = choice
        return best

    def _search_fillers(self, state: int, limit: int, floor: int, best: int) -> _Frame:
        """Try the packs that only move the stream. Most states have no room for one, and stop at once."""
        model, known = self._model, self._known
        base = state & ~POSITION
        spare = model.budget - (state >> SPENT_AT & SPENT)
        if spare < model.cheapest:
            return best
        rest = self._floor(base + (model.cheapest << SPENT_AT) if model.collecting else base)
        if self._best_filler + rest > min(limit, best - 1):
            return min(best, self._best_filler + rest)
        for loss, price, advance in self._filler_moves(state & POSITION):
            room = min(limit, best - 1) - loss
            if rest > room or best <= floor:
                return min(best, loss + rest) if best > floor else best
            model.work += 1
            if price <= spare:
                question = (STREAM, base + advance, room)
                answer = known(*question)
                best = min(best, loss + ((yield question) if answer is None else answer))
        return best

    def _useful_moves(self, position: int) -> list[Move]:
        """The packs that hold a wanted card or bring a wanted card's guarantee nearer."""
        if position not in self._useful:
            moves = self._model.wanted_moves(position)
            self._useful[position] = self._either_way([m for m in moves if m.hits or m.pile.watched])
        return self._useful[position]

    def _filler_moves(self, position: int) -> list[tuple[int, int, int]]:
        """The other packs, merged by where they leave the stream: (loss, price, change), best first."""
        if position not in self._fillers:
            model = self._model
            merged: dict[int, tuple[int, int, int]] = {}
            moves = [m for m in model.moves(position) if not m.hits and not m.pile.watched]
            model.work += len(moves)
            for pile, end, cards, _, _, _ in self._either_way(moves):
                advance = end + (pile.price << SPENT_AT) if model.collecting else end
                loss = pile.price * model.point_loss - cards.bit_count() * model.card_gain
                if advance not in merged or loss < merged[advance][0]:
                    merged[advance] = (loss, pile.price, advance)
            self._fillers[position] = sorted(merged.values())
        return self._fillers[position]

    def _either_way(self, moves: list[Move]) -> list[Move]:
        """STREAM forgets most guarantees, so it allows such packs both with and without."""
        model = self._model
        both = []
        for move in moves:
            pile, commons = move.pile, move.commons
            if pile.live and not pile.watched and commons:
                both.append(move._replace(end=commons.end + 1, cards=commons.cards | model.spare_bit))
                if pile.stock == 1:  # Live with one pack left: it is on.
                    continue
            both.append(move)
        return both

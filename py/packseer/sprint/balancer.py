"""The searches: a seeded guess, then an exact search that tries to prove it or beat it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, count, cycle, islice, permutations
from random import Random

from packseer.errors import InputError, check_range
from packseer.search import Progress, Search
from packseer.sprint.descent import Descent
from packseer.sprint.edits import MOST_EDITS, Edit, EditLimits
from packseer.sprint.exact import Exact
from packseer.sprint.goal import Goal, Links
from packseer.sprint.model import CardSet
from packseer.sprint.rings import SHORTEST_RING
from packseer.sprint.space import Space

LONGEST_RING = 6
MOST_EFFORT = 100
HIGHEST_SEED = 2**32 - 1

# One unit of work is about a microsecond of CPython.
_WORK_PER_EFFORT = 3_200_000
_WORK_PER_REPORT = 2_000
# The share of the budget that is spent by the end of each stage.
_GUESS, _PROOF, _SECOND_GUESS = 0.5, 0.9, 0.98
_SPLITS_SORTED = 200


@dataclass(frozen=True)
class Proposal:
    """The best edits found, in listed order.

    `gap` is the worst gap they leave, or the weakest link of `ring`: a true ring only if above 0.
    `proved` says that no allowed edits give a better gap, and `smallest` that no smaller change equals it.
    A change is smaller with fewer edits, then less attack moved, then fewer fields changed.
    """

    edits: tuple[Edit, ...]
    gap: Fraction
    ring: tuple[str, ...]
    proved: bool
    smallest: bool


def balance(
    card_set: CardSet,
    edits: int,
    limits: EditLimits | None = None,
    *,
    all_decks: bool = False,
    seed: int = 0,
    effort: int = 1,
    start: Iterable[Edit] = (),
) -> Search[Proposal]:
    """Make the worst gap between players small with at most this many edits.

    With `all_decks`, the players' gaps against the other decks count too. Draws count as they fall.
    The same arguments give the same answer. The time taken is at most in proportion to `effort`.
    No report is worse than `start`, an earlier proposal's edits; InputError if the limits forbid them.
    """
    decks = card_set.decks
    links = [
        (a, b)
        for a, b in permutations(range(len(decks)), 2)
        if (any if all_decks else all)((decks[a].player, decks[b].player))
    ]
    if not links:
        raise InputError("Balancing needs two players’ decks, or one with the other decks counted.")
    return _Run(Space(card_set, limits or EditLimits()), [links], edits, seed, effort, start).reports()


def make_ring(
    card_set: CardSet,
    edits: int,
    limits: EditLimits | None = None,
    *,
    seed: int = 0,
    effort: int = 1,
    start: Iterable[Edit] = (),
) -> Search[Proposal]:
    """Put all the players in a ring, in any order, with its weakest link as strong as can be.

    Raises InputError unless there are 3 to 6 players. Otherwise as `balance`.
    """
    players = [number for number, deck in enumerate(card_set.decks) if deck.player]
    if not SHORTEST_RING <= len(players) <= LONGEST_RING:
        raise InputError(
            f"A ring search needs {SHORTEST_RING} to {LONGEST_RING} players’ decks, "
            f"and this set has {len(players)}."
        )
    first = players[0]
    shapes = [list(zip((first, *rest), (*rest, first), strict=True)) for rest in permutations(players[1:])]
    return _Run(Space(card_set, limits or EditLimits()), shapes, edits, seed, effort, start).reports()


class _Run:
    def __init__(
        self, space: Space, shapes: Sequence[Links], edits: int, seed: int, effort: int, start: Iterable[Edit]
    ) -> None:
        self.space = space
        self.count = min(check_range("The number of edits", edits, 0, MOST_EDITS), len(space.spots))
        self.budget = check_range("The effort", effort, 1, MOST_EFFORT) * _WORK_PER_EFFORT
        self.chance = Random(check_range("The seed", seed, 0, HIGHEST_SEED))
        self.goal = Goal(space, shapes)
        self.balancing = len(shapes) == 1
        self.ceiling = 0 if self.balancing else self.goal.whole  # No edits yet untried score more.
        self.exhausted = False
        self.start = space.locate(start)
        if len(self.start) > self.count:
            raise InputError(f"The search cannot start from more than {self.count} edits.")

    def reports(self) -> Search[Proposal]:
        for shape in self.goal.shapes:
            self.goal.offer(shape, ())
            if self.start:
                self.goal.offer(shape, self.start)
        proof = self._proof()
        guesses = self._guesses()
        yield from self._stage(guesses, _GUESS, stop_at_pause=True)
        yield from self._stage(proof, _PROOF)
        if not self.exhausted:
            yield from self._stage(guesses, _SECOND_GUESS)
            yield from self._stage(self._shrink(), 1)
        yield Progress(1, self._proposal())

    def _stage(
        self, steps: Iterator[bool | None], until: float, stop_at_pause: bool = False
    ) -> Search[Proposal]:
        """Take steps until they end or this share of the budget is spent."""
        space = self.space
        due = space.work
        for pause in steps:
            if space.work >= until * self.budget or (pause and stop_at_pause):
                return
            if space.work >= due:
                due = space.work + _WORK_PER_REPORT
                yield Progress(space.work / self.budget, self._proposal())

    def _guesses(self) -> Iterator[bool | None]:
        """Descents without end, each followed by an exact refit. Yields True once there have been a few."""
        goal, descent = self.goal, Descent(self.goal, self.chance)
        shapes = cycle(sorted(goal.shapes, key=lambda shape: -goal.weakest(shape, ())))
        for number in count() if self.count else ():
            yield number >= max(2, len(goal.shapes)) * (self.count - 1) ** 2
            # Every third guess starts from half of the best.
            kept = self.chance.sample(goal.edits, len(goal.edits) // 2) if number % 3 == 2 else []
            shape = goal.shape if kept else next(shapes)
            yield from descent.run(shape, kept, self.count)
            spots = [spot for spot, _ in descent.edits]
            yield from Exact(goal, shape).refit(descent.edits, self.chance.sample(spots, min(2, len(spots))))

    def _proof(self) -> Iterator[None]:
        searches = [Exact(self.goal, shape) for shape in self.goal.shapes]
        for size in range(1, self.count + 1):
            plans = ((exact, split) for exact in searches for split in exact.splits(size))
            while batch := list(islice(plans, _SPLITS_SORTED)):
                last = size == self.count and len(batch) < _SPLITS_SORTED
                # The most promising first: a better best drops more branches, and the ceiling only falls.
                for exact, split in sorted(batch, key=lambda plan: -plan[0].ceiling(plan[1])):
                    if last:
                        self.ceiling = min(self.ceiling, exact.ceiling(split))
                    yield from exact.search(split)
        self.exhausted = True

    def _shrink(self) -> Iterator[None]:
        """Drop or refit edits of the best, two at a time, while that helps."""
        goal, before = self.goal, None
        while before != goal.edits:
            before = goal.edits
            exact = Exact(goal, goal.shape)
            for dropped in before:
                goal.offer(goal.shape, [edit for edit in before if edit != dropped])
            for free in combinations([spot for spot, _ in goal.edits], min(2, len(goal.edits))):
                if free:
                    yield from exact.refit(goal.edits, free)

    def _proposal(self) -> Proposal:
        goal, decks = self.goal, self.space.card_set.decks
        edits = tuple(
            Edit(decks[spot.deck].name, spot.position, *self.space.faces[face][1:])
            for spot, face in sorted(goal.edits, key=lambda edit: (edit[0].deck, edit[0].position))
        )
        weakest = Fraction(100 * goal.score, goal.whole)
        proved = self.exhausted or goal.score >= self.ceiling
        if self.balancing:
            return Proposal(edits, -weakest, (), proved, self.exhausted)
        ring = tuple(decks[deck].name for deck, _ in goal.shape)
        return Proposal(edits, weakest, ring, proved, self.exhausted)

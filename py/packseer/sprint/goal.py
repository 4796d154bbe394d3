"""What a search is after, and the best it has found.

Both searches raise the weakest of some *links*, where a link is the gap of one deck over another.
A ring's links go round it. Balance links every pair both ways, so its weakest is minus the worst gap.
"""

from collections.abc import Iterable, Sequence
from math import lcm

from packseer.sprint.space import Space, Spot

Links = Sequence[tuple[int, int]]
Edits = Sequence[tuple[Spot, int]]

# The size of a change is one integer: edits, then attack moved, then fields changed.
_FIELD_COST = 1
_ATTACK_COST = 1 << 4
EDIT_COST = 1 << 32


class Goal:
    """The best edits so far for any one of the `shapes`. Scores are exact: a gap of `whole` is 100 points."""

    def __init__(self, space: Space, shapes: Sequence[Links]) -> None:
        self.space = space
        self.shapes = shapes
        duels = {(a, b): space.sizes[a] * space.sizes[b] * space.tokens for s in shapes for a, b in s}
        self.whole = lcm(*duels.values())
        self.weights = {link: self.whole // count for link, count in duels.items()}
        self.edits: Edits = ()
        self.cost = 0
        self.score = -self.whole - 1
        self.shape = shapes[0]

    def cost_of(self, spot: Spot, face: int) -> int:
        """What one edit adds to a change, besides EDIT_COST."""
        old, new = spot.card, self.space.faces[face]
        return abs(new.attack - old.attack) * _ATTACK_COST + (new.field != old.field) * _FIELD_COST

    def weakest(self, shape: Links, edits: Iterable[tuple[Spot, int]]) -> int:
        sides = self.space.sides(edits)
        return min(self.space.net(sides[a], sides[b]) * self.weights[a, b] for a, b in shape)

    def offer(self, shape: Links, edits: Edits, score: int | None = None) -> None:
        """Keep these edits if they score higher, or the same with a smaller change."""
        score = self.weakest(shape, edits) if score is None else score
        cost = sum(EDIT_COST + self.cost_of(spot, face) for spot, face in edits)
        if (score, -cost) > (self.score, -self.cost):
            self.score, self.cost, self.edits, self.shape = score, cost, tuple(edits), shape

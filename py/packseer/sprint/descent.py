"""A quick guess: from random edits, remake one at a time until none gets closer to the goal."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from math import dist, inf
from random import Random

from packseer.sprint.goal import Edits, Goal, Links
from packseer.sprint.space import Side, Spot, members

_SPOTS_TRIED = 24
# A ring aims far above its best link so far, to get decks that turn at all, and then evens its links.
_RING_REACH = (0.5, 0.12, 0.02)
_FACES_PER_WORK = 8


class Descent:
    """Distance to a target stands in for the weakest link, which most single edits leave unchanged."""

    def __init__(self, goal: Goal, chance: Random) -> None:
        self.goal = goal
        self.space = goal.space
        self.chance = chance
        self._listed = lru_cache(256)(lambda faces: list(members(faces)))
        self.edits: Edits = ()

    def run(self, shape: Links, start: Edits, count: int) -> Iterator[None]:
        """Add random edits to `start` until there are `count`, then descend. Leaves them in `edits`."""
        edits = list(start)
        while len(edits) < count:
            spot = self.chance.choice(self.space.spots)
            if all(spot is not taken for taken, _ in edits):
                edits.insert(0, (spot, self.chance.choice(self._listed(spot.faces))))
        two_way = shape[0][::-1] in shape
        pairs = [(a, b) for a, b in shape if a < b or not two_way]
        best = max(0, self.goal.score / self.goal.whole)
        self.edits = edits
        for target in [0] if two_way else [best + reach for reach in _RING_REACH]:
            yield from self._descend(shape, pairs, target)

    def _descend(self, shape: Links, pairs: Links, target: float) -> Iterator[None]:
        """Bring the gap of each pair, as a share of its duels, near the target."""
        edits = list(self.edits)
        closest, idle = inf, 0
        while idle < len(edits):
            (freed, _), *edits = edits
            taken = {spot for spot, _ in edits}
            spots = self.chance.sample(self.space.spots, min(_SPOTS_TRIED, len(self.space.spots)))
            tried = [spot for spot in dict.fromkeys([freed, *spots]) if spot not in taken]
            sides = self.space.sides(edits)
            gaps = {}
            for a, b in pairs:
                gaps[a, b] = self.space.net(sides[a], sides[b]) * self._share(a, b)
                yield
            options: list[tuple[float, Spot, int]] = []
            for deck in dict.fromkeys(spot.deck for spot in tried):
                ours = [spot for spot in tried if spot.deck == deck]
                options += self._best_faces(ours, sides, gaps, target)
                yield
            distance, spot, face = min(options, key=lambda option: option[0])
            edits.append((spot, face))
            self.goal.offer(shape, edits)
            closest, idle = (distance, 0) if distance < closest else (closest, idle + 1)
        self.edits = edits

    def _best_faces(
        self, spots: list[Spot], sides: list[Side], gaps: dict[tuple[int, int], float], target: float
    ) -> Iterator[tuple[float, Spot, int]]:
        """For spots of one deck: the face that leaves the gaps nearest the target, by squared distance."""
        deck = spots[0].deck
        rest = 0.0
        rivals = []
        for (a, b), gap in gaps.items():
            if deck in (a, b):
                share = self._share(a, b) * (1 if a == deck else -1)
                rivals.append((sides[a + b - deck], share, target - gap))
            elif gap < target or not target:  # A link of a ring cannot be too strong.
                rest += (target - gap) ** 2
        columns = ([net * share for net in self.space.table(side).nets] for side, share, _ in rivals)
        points = list(zip(*columns, strict=True))
        self.space.work += (
            len(points) * (len(spots) + len(rivals)) * (5 + len(rivals)) // (8 * _FACES_PER_WORK)
        )
        for spot in spots:
            wanted = tuple(short + self.space.card_net(spot, side) * share for side, share, short in rivals)
            faces = self._listed(spot.faces)
            distances = list(map(dist, map(points.__getitem__, faces), repeat(wanted)))
            nearest = min(distances)
            yield rest + nearest * nearest, spot, faces[distances.index(nearest)]

    def _share(self, a: int, b: int) -> float:
        return self.goal.weights[a, b] / self.goal.whole

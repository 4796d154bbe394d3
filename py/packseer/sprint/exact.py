"""Branch and bound over every allowed set of edits. Run to its end, it proves the goal's best.

It picks the cards first, takes them out of their decks, and then fills the *holes* one by one.
A branch is dropped only when some link falls short even if every open hole does its utmost for it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from packseer.sprint.goal import EDIT_COST, Edits, Goal, Links
from packseer.sprint.space import Side, Spot, members

_ANY = 1 << 62


class _Hole(NamedTuple):
    spot: Spot
    faces: int


class Exact:
    """The exact search for one shape. Its generators yield often and offer what they find to the goal."""

    def __init__(self, goal: Goal, shape: Links) -> None:
        self.goal = goal
        self.space = goal.space
        self.shape = shape
        decks = range(self.space.decks)
        linked = {*shape, *((b, a) for a, b in shape)}
        self.rivals = [[other for other in decks if (deck, other) in linked] for deck in decks]
        self._floors: dict[int, list[list[int]]] = {}
        self._spots = [[spot for spot in self.space.spots if spot.deck == deck] for deck in decks]

    def splits(self, count: int) -> Iterator[list[int]]:
        """Each way to share `count` edits among the decks."""
        editable = [deck for deck, spots in enumerate(self._spots) if spots]
        for chosen in combinations_with_replacement(editable, count):
            yield [chosen.count(deck) for deck in range(self.space.decks)]

    def ceiling(self, split: Sequence[int]) -> int:
        """A score that no edits shared this way can pass."""
        sizes, whole = self.space.sizes, self.space.sides(())
        return min(
            self.goal.weights[a, b]
            * (
                self.space.net(whole[a], whole[b])
                + 2 * self.space.tokens * (split[a] * sizes[b] + split[b] * sizes[a])
            )
            for a, b in self.shape
        )

    def search(self, split: Sequence[int]) -> Iterator[None]:
        """Try every choice of cards that shares the edits this way."""
        self.space.work += self.space.decks
        if all(count <= len(spots) for count, spots in zip(split, self._spots, strict=True)):
            order = sorted((d for d, rivals in enumerate(self.rivals) if rivals), key=split.__getitem__)
            whole = [(deck, (), ()) for deck in order if not split[deck]]
            if all(self._possible(side, whole[:place], sum(split)) for place, side in enumerate(whole)):
                yield from self._choose(
                    [(deck, split[deck]) for deck in order if split[deck]], whole, sum(split)
                )
        yield

    def refit(self, edits: Edits, free: Sequence[Spot]) -> Iterator[None]:
        """Try every face for the `free` spots, while the other edits stay."""
        holes = [_Hole(spot, 1 << face) for spot, face in edits if spot not in free]
        holes += [_Hole(spot, spot.faces) for spot in free]
        yield from self._solve(holes)

    def floors(self, cost: int) -> list[list[int]]:
        """The least net each deck needs over each other, for a change of this cost to be the new best."""
        score = self.goal.score + (cost >= self.goal.cost)
        if score not in self._floors:
            floors = [[-_ANY] * self.space.decks for _ in range(self.space.decks)]
            for a, b in self.shape:
                floors[a][b] = -(-score // self.goal.weights[a, b])
            self._floors[score] = floors
        return self._floors[score]

    def _choose(self, shares: Sequence[tuple[int, int]], sides: Sequence[Side], count: int) -> Iterator[None]:
        if not shares:
            yield from self._solve([_Hole(spot, spot.faces) for _, taken, _ in sides for spot in taken])
            return
        deck, share = shares[0]
        for taken in combinations(self._spots[deck], share):
            if self._possible((deck, taken, ()), sides, count):
                yield from self._choose(shares[1:], [*sides, (deck, taken, ())], count)
            yield

    def _possible(self, ours: Side, others: Sequence[Side], count: int) -> bool:
        """Whether the links to these sides could hold, were the holes to win or lose all their duels."""
        floors, sizes, a = self.floors(count * EDIT_COST), self.space.sizes, ours[0]
        self.space.work += 2
        for theirs in others:
            b = theirs[0]
            if b in self.rivals[a]:
                settled = (sizes[a] - len(ours[1])) * (sizes[b] - len(theirs[1]))
                open_duels = (sizes[a] * sizes[b] - settled) * self.space.tokens
                net = self.space.net(ours, theirs)
                if max(floors[a][b], net - open_duels) > min(-floors[b][a], net + open_duels):
                    return False
        return True

    def _solve(self, holes: Sequence[_Hole]) -> Iterator[None]:
        filling = _Filling(self, holes)
        if filling.narrow():
            yield from filling.start()


class _Filling:
    """The search for the faces of one choice of cards."""

    def __init__(self, exact: Exact, holes: Sequence[_Hole]) -> None:
        self.exact = exact
        self.goal = exact.goal
        self.space = space = exact.space
        self.spots = [hole.spot for hole in holes]
        self.faces = [hole.faces for hole in holes]
        self.sides: list[Side] = [
            (deck, tuple(spot for spot in self.spots if spot.deck == deck), ()) for deck in range(space.decks)
        ]
        self.nets = [[0] * space.decks for _ in range(space.decks)]
        for a, rivals in enumerate(exact.rivals):
            for b in rivals:
                if a < b:
                    self.nets[a][b] = space.net(self.sides[a], self.sides[b])
                    self.nets[b][a] = -self.nets[a][b]
        self.chosen = [0] * len(holes)
        self.extents: list[dict[int, tuple[int, int]]] = [{} for _ in holes]
        self.slack: list[list[tuple[int, int, int]]] = []
        space.work += 10

    def narrow(self) -> bool:
        """Drop the faces that no filling of the other holes can save. False if a hole has none left."""
        holes = range(len(self.spots))
        floors = self.exact.floors(len(holes) * EDIT_COST)
        for hole in holes:
            self._measure(hole)
        for hole in holes:
            slack = self._slack(hole, [other for other in holes if other != hole])
            self.faces[hole] = self._fitting(hole, slack, floors)
            if not self.faces[hole]:
                return False
            self._measure(hole)
        return True

    def start(self) -> Iterator[None]:
        count = len(self.spots)
        self.slack = [self._slack(hole, range(hole + 1, count), hole) for hole in range(count)]
        cost = count * EDIT_COST
        yield from self._fill(0, self._fitting(0, self.slack[0], self.exact.floors(cost)), cost)

    def _fill(self, hole: int, faces: int, cost: int) -> Iterator[None]:
        space, goal, nets, spot = self.space, self.goal, self.nets, self.spots[hole]
        deck = spot.deck
        _, taken, given = side = self.sides[deck]
        rivals = [(r, nets[deck][r], space.table(self.sides[r]).nets) for r in self.exact.rivals[deck]]
        last = hole + 1 == len(self.spots)
        for face in members(faces):
            self.chosen[hole] = face
            self.sides[deck] = (deck, taken, (*given, face))
            for rival, net, added in rivals:
                nets[deck][rival] = net + added[face]
                nets[rival][deck] = -net - added[face]
            space.work += 2 + len(rivals) // 2
            spent = cost + goal.cost_of(spot, face)
            if last:
                self._offer(spent)
            elif fitting := self._fitting(hole + 1, self.slack[hole + 1], self.exact.floors(spent)):
                yield from self._fill(hole + 1, fitting, spent)
        self.sides[deck] = side
        for rival, net, _ in rivals:
            nets[deck][rival], nets[rival][deck] = net, -net
        yield

    def _offer(self, cost: int) -> None:
        goal, shape = self.goal, self.exact.shape
        score = min(self.nets[a][b] * goal.weights[a, b] for a, b in shape)
        self.space.work += len(shape) // 4
        if score >= goal.score + (cost >= goal.cost):
            goal.offer(shape, list(zip(self.spots, self.chosen, strict=True)), score)

    def _fitting(self, hole: int, slack: Sequence[tuple[int, int, int]], floors: list[list[int]]) -> int:
        """The faces of a hole that keep its deck's links within reach."""
        deck, faces = self.spots[hole].deck, self.faces[hole]
        for rival, least, most in slack:
            net = self.nets[deck][rival]
            table = self.space.table(self.sides[rival])
            faces &= table.between(floors[deck][rival] - net - most, -floors[rival][deck] - net - least)
            self.space.work += 1
            if not faces:
                break
        return faces

    def _measure(self, hole: int) -> None:
        """The least and most a hole can add against the cards that stay in each rival deck."""
        for rival in self.exact.rivals[self.spots[hole].deck]:
            self.extents[hole][rival] = self.space.table(self.sides[rival]).extent(self.faces[hole])
            self.space.work += 4

    def _slack(self, hole: int, still_open: Sequence[int], filled: int = 0) -> list[tuple[int, int, int]]:
        """For each rival, the least and most that the open holes can add to this hole's deck's net.

        The first `filled` holes have faces, and this one's duels with them are already in its table.
        """
        deck, slack = self.spots[hole].deck, []
        for rival in self.exact.rivals[deck]:
            least = most = 0
            for other in still_open:
                if self.spots[other].deck == deck:
                    low, high = self.extents[other][rival]
                    least, most = least + low, most + high
                elif self.spots[other].deck == rival:
                    low, high = self.extents[other][deck]
                    least, most = least - high, most - low
            ours, theirs = len(self.sides[deck][1]), len(self.sides[rival][1])
            done = [spot.deck for spot in self.spots[:filled]]
            between_holes = (ours * theirs - (done.count(deck) + 1) * done.count(rival)) * self.space.tokens
            slack.append((rival, least - between_holes, most + between_holes))
            self.space.work += 2
        # An unedited rival's table is already built, so it is the cheapest to fail on.
        return sorted(slack, key=lambda entry: len(self.sides[entry[0]][1]))

"""Following seeds through a visit's packs, along every branch that the unknowns allow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from packseer.shop.cards.catalog import Rarity
from packseer.shop.known.collection import Collection
from packseer.shop.known.draws import STATE_MASK, Fifth, draw_commons, fifths, step
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.known.steps import COMMONS, Answer, Observation, Opened, Skip, Step, Visit
from packseer.shop.seeds.boxes import Boxes, Odds
from packseer.shop.simulator import BOX, SEEDS, VisitKind

AIM_SPREAD = 20  # Frames. A seed this far from the aim counts half as much as the aim itself.
_ANY_SLOT: Odds = {rarity: BOX.count(rarity) / len(BOX) for rarity in BOX}
_CHUNK = 512


class GuaranteeGuess(NamedTuple):
    """The visit's `pack` (from 0) is taken to have come from a guarantee that `shelf` leaves open."""

    pack: int
    shelf: Shelf


class Thread(NamedTuple):
    """One account of a visit: a seed, and where its stream and the guarantees now stand.

    `shelves` holds only those that the visit changed. `corrected` lists packs (from 0) that overruled ours.
    """

    seed: int
    visit: VisitKind
    state: int
    weight: float
    shelves: Mapping[ShelfKey, Shelf]
    packs: tuple[Opened, ...] = ()
    guesses: tuple[GuaranteeGuess, ...] = ()
    corrected: tuple[int, ...] = ()


class TooVagueError(Exception):
    """Following would take more work than was allowed."""


class Follower:
    """Follows one visit, given the collection, the boxes and the packs sold before it."""

    def __init__(self, collection: Collection, boxes: Boxes, sold: Sequence[Opened] = ()) -> None:
        self.catalog = collection.catalog
        self.collection = collection
        self.boxes = boxes
        self.sold = tuple(sold)
        self._shelves: dict[ShelfKey, Shelf] = {}

    def start(self, visit: Visit, kind: VisitKind, seed: int) -> Thread:
        return Thread(
            seed, kind, self.boxes.lookup.start(seed, kind) & STATE_MASK, nearness(seed, visit.aim), {}
        )

    def follow(self, starts: Sequence[Thread], steps: Sequence[Step], effort: int) -> list[Thread]:
        """The threads that fit every step. Raises TooVagueError after opening `effort` packs."""
        fitting: list[Thread] = []
        for first in range(0, len(starts), _CHUNK):  # In chunks, since a missed card multiplies threads.
            threads = list(starts[first : first + _CHUNK])
            for move in steps:
                if isinstance(move, Observation):
                    effort -= len(threads)
                    if effort < 0:
                        raise TooVagueError
                    threads = self._merge(after for thread in threads for after in self.open(thread, move))
                elif isinstance(move, Skip):
                    threads = [t._replace(state=_skip(t.state, move.draws)) for t in threads]
                elif isinstance(move, Answer):
                    threads = [self._tell(thread, move) for thread in threads]
            fitting += threads
        return fitting

    def shelf(self, thread: Thread, key: ShelfKey) -> Shelf:
        if key in thread.shelves:
            return thread.shelves[key]
        if key not in self._shelves:
            self._shelves[key] = self.collection.shelf(*key)
        return self._shelves[key]

    def rarities(self, thread: Thread, booster: int, slot: int | None) -> Odds:
        """What a slot may hold, of the kinds of pack still left."""
        if slot is None:
            odds = _ANY_SLOT
        elif thread.visit == "first":
            odds = {self.boxes.lookup.box(thread.seed, booster)[slot - 1]: 1.0}
        else:
            odds = self.boxes.odds(booster)[slot - 1]
        gone = [pack.rarity for pack in self.sold + thread.packs if pack.booster == booster]
        return {rarity: chance for rarity, chance in odds.items() if gone.count(rarity) < BOX.count(rarity)}

    def open(self, thread: Thread, seen: Observation) -> Iterator[Thread]:
        """Every way for the thread to give this pack, with each of its cards filled in."""
        booster = self.catalog.boosters[seen.booster]
        commons: list[int] = []
        state = draw_commons(booster, thread.state, COMMONS, commons)
        if not seen.allows(commons):
            return
        place = len(thread.packs)
        for rarity, chance in self.rarities(thread, seen.booster, seen.slot).items():
            if seen.rarity not in (None, rarity):
                continue
            key = (seen.booster, rarity)
            shelf = None if rarity == "C" else self.shelf(thread, key)
            for fifth, corrects in self._endings(seen, state, rarity, commons, shelf):
                yield Thread(
                    thread.seed,
                    thread.visit,
                    fifth.state,
                    thread.weight * chance * fifth.chance,
                    {**thread.shelves, key: fifth.shelf} if fifth.shelf else thread.shelves,
                    (*thread.packs, Opened(seen.booster, seen.slot, rarity, (*commons, fifth.card))),
                    (*thread.guesses, GuaranteeGuess(place, shelf))
                    if fifth.supposed and shelf
                    else thread.guesses,
                    (*thread.corrected, place) if corrects else thread.corrected,
                )

    def either(self, one: Thread, other: Thread) -> Thread:
        """One thread that allows what both allow, at the state of the first."""
        keys = one.shelves.keys() | other.shelves.keys()
        return one._replace(
            weight=one.weight + other.weight,
            shelves={key: self.shelf(one, key).either(self.shelf(other, key)) for key in keys},
            packs=tuple(a.either(b) for a, b in zip(one.packs, other.packs, strict=True)),
            guesses=min(one.guesses, other.guesses, key=len),
        )

    def agreed(self, threads: Sequence[Thread]) -> Thread:
        """The packs and shelves that all these threads allow."""
        return reduce(self.either, threads)

    def _endings(
        self, seen: Observation, state: int, rarity: Rarity, commons: list[int], shelf: Shelf | None
    ) -> Iterator[tuple[Fifth, bool]]:
        """Fifth cards that fit, and whether each overrules the shelf. Later packs show which was right."""
        booster, wanted = self.catalog.boosters[seen.booster], seen.cards[-1]
        reached: set[int] = set()
        for doubts, belief in enumerate([shelf, *shelf.doubted()] if shelf else [None]):
            found = [
                fifth
                for fifth in fifths(booster, state, rarity, commons, belief)
                if fifth.state not in reached and (not wanted or fifth.card in wanted)
            ]
            reached.update(fifth.state for fifth in found)
            yield from ((fifth, doubts > 0) for fifth in found)

    def _merge(self, threads: Iterable[Thread]) -> list[Thread]:
        merged: dict[tuple[int, str, int], Thread] = {}
        for thread in threads:
            key = (thread.seed, thread.visit, thread.state)
            twin = merged.get(key)
            if twin is None or len(thread.corrected) < len(twin.corrected):
                merged[key] = thread
            elif len(thread.corrected) == len(twin.corrected):
                merged[key] = self.either(twin, thread)
        # Threads that need one more correction are kept in reserve; any more is too far-fetched.
        fewest = min((len(thread.corrected) for thread in merged.values()), default=0)
        return [thread for thread in merged.values() if len(thread.corrected) <= fewest + 1]

    def _tell(self, thread: Thread, answer: Answer) -> Thread:
        told = thread._replace(shelves=(shelves := dict(thread.shelves)))
        for card, copies, exact in answer.cards:
            if (key := (card.booster, self.catalog.rarity(card)))[1] != "C":
                shelves[key] = self.shelf(told, key).told(card.position, copies, exact)
        for key, counts in answer.guarantees:
            shelves[key] = self.shelf(told, key)._replace(counts=counts)
        return told


def best_fitting(threads: Sequence[Thread]) -> list[Thread]:
    """The threads that overrule least of what we know, the likeliest first."""
    fewest = min((len(thread.corrected) for thread in threads), default=0)
    return sorted((t for t in threads if len(t.corrected) == fewest), key=lambda t: -t.weight)


def nearness(seed: int, aim: int | None) -> float:
    """How much a seed counts when a timer aimed at `aim`. Never zero: a miss can be wild."""
    if aim is None:
        return 1.0
    frames = min((seed - aim) % SEEDS, (aim - seed) % SEEDS)
    return 1 / (1 + (frames / AIM_SPREAD) ** 2)


def _skip(state: int, draws: int) -> int:
    for _ in range(draws):
        state = step(state)
    return state

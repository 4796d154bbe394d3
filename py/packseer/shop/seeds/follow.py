"""Following seeds through a visit's packs, along every branch that the unknowns allow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from typing import assert_never

from packseer.shop.cards.catalog import PACK_SIZE, RARE, RARITIES, Booster, Card, Catalog, Rarity
from packseer.shop.known.collection import Collection
from packseer.shop.known.draws import STATE_MASK, Fifth, draw_commons, draw_fifth, fifths, states_from, step
from packseer.shop.known.haul import cards_in
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.known.steps import (
    COMMONS,
    LONGEST_GAP,
    Answer,
    Checked,
    Leave,
    Mark,
    Observation,
    Opened,
    Skip,
    Step,
    Unrecorded,
    Visit,
    packs_in,
)
from packseer.shop.seeds.boxes import Boxes, Odds
from packseer.shop.seeds.gaps import Gap, any_gap, gap_from
from packseer.shop.seeds.threads import GuaranteeGuess, Thread, prior
from packseer.shop.simulator import BOX, VisitKind

FEW_SEEDS = 16  # With more seeds than this, working out what a gap held is not worth the time.
_FEW_GAPS = 24
_ANY_SLOT: Odds = {rarity: BOX.count(rarity) / len(BOX) for rarity in BOX}
_CHUNK = 128
_MISTAP = 0.02  # A rough chance that the last card was entered as one particular other card.
_SLACK = 20  # Draws by which a pack can start earlier or later, and still come out the same.


class TooVagueError(Exception):
    """Following would take more work than was allowed."""


class Follower:
    """Follows one visit, given the collection, the boxes and the packs sold before it."""

    def __init__(self, collection: Collection, boxes: Boxes, sold: Sequence[Opened] = ()) -> None:
        self.catalog = collection.catalog
        self.collection = collection
        self.boxes = boxes
        self.sold = tuple(sold)
        self.spent = 0.0  # The work of every `follow` so far.
        self._shelves: dict[ShelfKey, Shelf] = {}

    def start(self, visit: Visit, kind: VisitKind, seed: int) -> Thread:
        state = self.boxes.lookup.start(seed, kind) & STATE_MASK
        return Thread(seed, kind, state, prior(seed, visit), {}, rule_doubted=self.collection.rule_doubted)

    def follow(self, starts: Sequence[Thread], steps: Sequence[Step], effort: float) -> Iterator[Thread]:
        """The threads that fit every step. Raises TooVagueError after the work of about `effort` packs."""
        limit = self.spent + effort
        for first in range(0, len(starts), _CHUNK):  # In chunks, since a missed card multiplies threads.
            threads = list(starts[first : first + _CHUNK])
            for at, move in enumerate(steps):
                if not threads:
                    break
                self.spent += len(threads) * self._work(move)
                if self.spent > limit:
                    raise TooVagueError
                threads = self._after(threads, move, steps[at + 1 :], few=len(starts) <= FEW_SEEDS)
            yield from threads

    def may_fit(self, start: Thread, packs: Sequence[Observation], effort: float) -> bool:
        """A quick test on the stream alone, which lets every guarantee do anything. It fails no true seed.

        Raises TooVagueError once this follower has done the work of about `effort` packs in all.
        """
        states = {start.state}
        for pack in packs:
            booster, wanted = self.catalog.boosters[pack.booster], pack.cards[-1]
            self.spent += len(states) * self._work(pack) / 3
            if self.spent > effort:
                raise TooVagueError
            rarities = [r for r in self.rarities(start, pack.booster, pack.slot) if pack.rarity in (None, r)]
            before, states = states, set()
            for state in before:
                commons: list[int] = []
                state = draw_commons(booster, state, COMMONS, commons)
                for rarity in rarities if pack.allows(commons) else ():
                    card, after = draw_fifth(booster, state, rarity, commons)
                    states.update([after] * (not wanted or card in wanted), [step(state)] * (rarity != "C"))
        return bool(states)

    def shelf(self, thread: Thread, key: ShelfKey) -> Shelf:
        if key in thread.shelves:
            return thread.shelves[key]
        if key not in self._shelves:
            self._shelves[key] = self.collection.shelf(*key)
        return self._shelves[key].uncounted() if thread.corrected else self._shelves[key]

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
        """Every way for the thread to give this pack, with each of its cards filled in.

        If only a surprise from the guarantee explains the last card, the ways with a wrong tap come too.
        """
        booster, wanted = self.catalog.boosters[seen.booster], seen.cards[-1]
        commons: list[int] = []
        state = draw_commons(booster, thread.state, COMMONS, commons)
        if not seen.allows(commons):
            return
        odds = self.rarities(thread, seen.booster, seen.slot)
        shelves = {r: None if r == "C" else self.shelf(thread, (seen.booster, r)) for r in odds}
        surprises = []
        for rarity in (rarity for rarity in odds if seen.rarity in (None, rarity)):
            for fifth, corrects in _endings(booster, state, rarity, commons, shelves[rarity], wanted):
                surprises.append(fifth.supposed or corrects)
                pack = Opened(seen.booster, seen.slot, rarity, (*commons, fifth.card))
                yield _given(thread, pack, fifth, shelves[rarity], odds[rarity], corrects=corrects)
        tapped = len(wanted) == 1 and not isinstance(seen, Checked)
        if tapped and surprises and all(surprises) and thread.mistap is None:
            slipped = thread._replace(mistap=len(thread.packs))
            for rarity, shelf in shelves.items():
                for fifth in fifths(booster, state, rarity, commons, shelf):
                    if not fifth.supposed and fifth.card not in wanted:
                        pack = Opened(seen.booster, seen.slot, rarity, (*commons, fifth.card))
                        yield _given(slipped, pack, fifth, shelf, odds[rarity] * _MISTAP, corrects=False)

    def either(self, one: Thread, other: Thread) -> Thread:
        """One thread that allows what both allow, at the state of the first."""
        keys = one.shelves.keys() | other.shelves.keys()
        return one._replace(
            weight=one.weight + other.weight,
            shelves={key: self.shelf(one, key).either(self.shelf(other, key)) for key in keys},
            packs=tuple(map(Opened.either, one.packs, other.packs)),
            guesses=min(one.guesses, other.guesses, key=len),
            picked=tuple(a if a == b else None for a, b in zip(one.picked, other.picked, strict=True)),
            gaps=tuple(map(Gap.either, one.gaps, other.gaps)),
            rule_doubted=one.rule_doubted or other.rule_doubted,
        )

    def agreed(self, threads: Sequence[Thread]) -> Thread:
        """The packs and shelves that all these threads allow."""
        return reduce(self.either, threads)

    def _work(self, move: Step) -> float:
        """What a step costs one thread, in packs of the game's own table."""
        if isinstance(move, Observation):
            return _pack_work(self.catalog.boosters[move.booster])
        if isinstance(move, Unrecorded):
            return LONGEST_GAP / 4 * max(map(_pack_work, self.catalog.boosters))
        return _SLACK / 2 + move.draws / 100 if isinstance(move, Skip) else 0

    def _after(self, threads: list[Thread], move: Step, rest: Sequence[Step], *, few: bool) -> list[Thread]:
        match move:
            case Observation():
                opened = [after for thread in threads for after in self.open(thread, move)]
                self.spent += len(opened)
                return self._merge(opened)
            case Skip(draws, bought=False):
                return [t._replace(state=states_from(t.state, draws)[-1]) for t in threads]
            case Skip() | Unrecorded():
                return list(self._cross(threads, move, next(iter(packs_in(rest)), None), few=few))
            case Answer():
                return [self._tell(thread, move) for thread in threads]
            case Mark(booster, slot, sold) if sold is not False:
                kinds = ({(booster, r) for r in self.rarities(t, booster, slot)} for t in threads)
                return [
                    self._perhaps(t, cards_in(self.catalog, k)) for t, k in zip(threads, kinds, strict=True)
                ]
            case Mark() | Visit() | Leave():
                return threads
            case _:
                assert_never(move)

    def _cross(
        self, threads: list[Thread], move: Skip | Unrecorded, then: Observation | None, *, few: bool
    ) -> Iterator[Thread]:
        """The threads on the far side of a gap, where the pack `then` comes next."""
        landings = [
            (thread, *landing) for thread in threads for landing in self._landings(thread, move, then)
        ]
        for thread, state, ends in landings:
            gap: Gap | None = any_gap(self.catalog)
            if few and len(landings) <= _FEW_GAPS and ends[0] <= LONGEST_GAP:
                keys = ((booster.index, rarity) for booster in self.catalog.boosters for rarity in RARE)
                shelves = tuple((key, self.shelf(thread, key)) for key in keys)
                gap = gap_from(self.catalog, thread.state, ends, shelves)
            if isinstance(move, Skip):  # The draws were made, whether or not whole packs explain them.
                gap = (gap or any_gap(self.catalog))._replace(draws=move.draws, chance=1.0)
            if gap:
                after = self._perhaps(thread, gap.haul.maybe)
                yield after._replace(state=state, weight=thread.weight * gap.chance, gaps=(*thread.gaps, gap))

    def _landings(
        self, thread: Thread, move: Skip | Unrecorded, then: Observation | None
    ) -> list[tuple[int, tuple[int, ...]]]:
        """States at which a gap may end, each with all the lengths after which the next pack is the same."""
        if isinstance(move, Skip):
            lengths = range(max(1, move.draws - _SLACK), move.draws + _SLACK + 1)
        else:
            lengths = range(PACK_SIZE, LONGEST_GAP + 1)
        states = states_from(thread.state, lengths[-1])
        alike: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for draws in lengths:
            commons: list[int] = []
            state = states[draws]
            if then:
                state = draw_commons(self.catalog.boosters[then.booster], state, COMMONS, commons)
            if not then or then.allows(commons):
                alike[state, *commons].append(draws)
        told = move.draws if isinstance(move, Skip) else None
        return [(states[ends[0]], tuple(ends)) for ends in alike.values() if told is None or told in ends]

    def _merge(self, threads: Iterable[Thread]) -> list[Thread]:
        merged: dict[tuple[int, str, int, int | None], Thread] = {}
        for thread in threads:
            key = (thread.seed, thread.visit, thread.state, thread.mistap)
            twin = merged.get(key)
            if twin is None or len(thread.corrected) < len(twin.corrected):
                merged[key] = thread
            elif len(thread.corrected) == len(twin.corrected):
                merged[key] = self.either(twin, thread)
        # Threads that need one more correction are kept in reserve; any more is too far-fetched.
        fewest = min((len(t.corrected) for t in merged.values() if t.mistap is None), default=0)
        return [thread for thread in merged.values() if len(thread.corrected) <= fewest + 1]

    def _perhaps(self, thread: Thread, cards: frozenset[Card]) -> Thread:
        """The thread once any of these cards may have been pulled unseen."""
        pulled = _by_shelf(self.catalog, cards)
        loosened = {key: self.shelf(thread, key).perhaps_given(may) for key, may in pulled.items()}
        return thread._replace(shelves={**thread.shelves, **loosened})

    def _tell(self, thread: Thread, answer: Answer) -> Thread:
        told = thread._replace(shelves=(shelves := dict(thread.shelves)))
        if answer.rule_holds is False:
            keys = ((booster.index, rarity) for booster in self.catalog.boosters for rarity in RARE)
            shelves.update({key: self.shelf(thread, key).uncounted() for key in keys})
        for card, copies, exact in answer.cards:
            if (key := (card.booster, self.catalog.rarity(card)))[1] != "C":
                shelves[key] = self.shelf(told, key).told(card.position, copies, exact)
        for key, counts in answer.guarantees:
            shelves[key] = self.shelf(told, key)._replace(counts=counts)
        return told if answer.rule_holds is None else told._replace(rule_doubted=not answer.rule_holds)


def _endings(
    booster: Booster,
    state: int,
    rarity: Rarity,
    commons: list[int],
    shelf: Shelf | None,
    wanted: Sequence[int],
) -> Iterator[tuple[Fifth, bool]]:
    """Fifth cards that fit, and whether each contradicts the shelf. Later packs show which was right."""
    reached: set[int] = set()
    for doubts, belief in enumerate([shelf, *shelf.doubted()] if shelf else [None]):
        found = [
            fifth
            for fifth in fifths(booster, state, rarity, commons, belief)
            if fifth.state not in reached and (not wanted or fifth.card in wanted)
        ]
        reached.update(fifth.state for fifth in found)
        yield from ((fifth, doubts > 0) for fifth in found)


def _given(
    thread: Thread, pack: Opened, fifth: Fifth, shelf: Shelf | None, chance: float, *, corrects: bool
) -> Thread:
    """The thread after one more pack, drawn while its shelf was `shelf`."""
    number, shelves, doubted = len(thread.packs), thread.shelves, thread.rule_doubted or corrects
    if corrects:
        shelves = {key: other.uncounted() for key, other in shelves.items()}
    if fifth.shelf and pack.rarity:
        shelves = {
            **shelves,
            (pack.booster, pack.rarity): fifth.shelf.uncounted() if doubted else fifth.shelf,
        }
    return Thread(
        thread.seed,
        thread.visit,
        fifth.state,
        thread.weight * chance * fifth.chance,
        shelves,
        (*thread.packs, pack),
        (*thread.guesses, GuaranteeGuess(number, shelf)) if fifth.supposed and shelf else thread.guesses,
        (*thread.corrected, number) if corrects else thread.corrected,
        (*thread.picked, fifth.picked),
        thread.mistap,
        thread.gaps,
        doubted,
    )


@lru_cache(maxsize=4)
def _by_shelf(catalog: Catalog, cards: frozenset[Card]) -> dict[ShelfKey, set[int]]:
    shelves: dict[ShelfKey, set[int]] = defaultdict(set)
    for card in cards:
        if (rarity := catalog.rarity(card)) != "C":
            shelves[card.booster, rarity].add(card.position)
    return shelves


@lru_cache(maxsize=64)
def _pack_work(booster: Booster) -> float:
    """The draws that all of a booster's endings take, against the 50 or so of the game's own lists."""
    commons = sum(1 / (len(booster.positions["C"]) - drawn) for drawn in range(COMMONS))
    ends = sum(1 / len(booster.positions[rarity]) for rarity in RARITIES)
    shelves = max(len(booster.positions[rarity]) for rarity in RARE) / PACK_SIZE
    return max(1.0, booster.size * (commons + ends) / 50, shelves**3)

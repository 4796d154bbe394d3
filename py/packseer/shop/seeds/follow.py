"""Following seeds through a visit's steps, along every branch that the unknowns allow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import assert_never

from packseer.shop.cards.catalog import PACK_SIZE, RARE, RARITIES, Booster
from packseer.shop.known.draws import draw_commons, draw_fifth, states_from, step
from packseer.shop.known.steps import (
    COMMONS,
    LONGEST_GAP,
    Answer,
    Dawn,
    Leave,
    Mark,
    Observation,
    Skip,
    Step,
    Unrecorded,
    Visit,
    packs_in,
    put_in_after,
)
from packseer.shop.seeds.opening import open_pack
from packseer.shop.seeds.start import VisitStart
from packseer.shop.seeds.threads import Thread
from packseer.shop.seeds.unrecorded import SLACK, cross_gap, pass_mark

FEW_SEEDS = 16  # With more seeds than this, working out what went unrecorded is not worth the time.
MOST_THREADS = 200  # Beyond this, a forecast would be a list of long shots.
_CHUNK = 128


class TooVagueError(Exception):
    """Following would take more work than was allowed."""


class Follower(VisitStart):
    """Follows one visit. `spent` is its work so far, in packs opened."""

    spent = 0.0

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
                threads = self._after(threads, steps, at, few=len(starts) <= FEW_SEEDS)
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
            for commons, state in (draw_commons(booster, state) for state in before):
                for rarity in rarities if pack.allows(commons) else ():
                    card, after = draw_fifth(booster, state, rarity, commons)
                    states.update([after] * (not wanted or card in wanted), [step(state)] * (rarity != "C"))
        return bool(states)

    def _after(self, threads: list[Thread], steps: Sequence[Step], at: int, *, few: bool) -> list[Thread]:
        """The threads after step `at`."""
        match move := steps[at]:
            case Observation():
                opened = [after for thread in threads for after in open_pack(self, thread, move)]
                self.spent += len(opened)
                return _least_contradicted(self.merged(opened))
            case Skip(draws, bought=False):
                return [t._replace(state=states_from(t.state, draws)[-1]) for t in threads]
            case Skip() | Unrecorded():
                return list(cross_gap(self, threads, move, next(iter(packs_in(steps[at:])), None), few=few))
            case Answer():
                return [self._tell(thread, move, put_in_after(steps, at)) for thread in threads]
            case Mark() if move.sold is not False and not self._is_recorded(move, steps):
                # Before the first pack, the sieve has kept only the seeds on which nothing came sooner.
                followed = (few or bool(threads[0].packs)) and len(threads) <= MOST_THREADS
                new = followed and bool(move.sold) and not move.earlier
                passed = [after for t in threads for after in pass_mark(self, t, move, may_be_new=new)]
                self.spent += len(passed)
                return self.merged(passed)
            case Mark() | Visit() | Leave() | Dawn():
                return threads
            case _:
                assert_never(move)

    def _is_recorded(self, mark: Mark, steps: Sequence[Step]) -> bool:
        return any(pack[:2] == mark[:2] for pack in (*self.sold, *packs_in(steps)))

    def _tell(self, thread: Thread, answer: Answer, put_in: Step | None) -> Thread:
        """A purchase that was `put_in` after the answer may have come before it, and brought what it owns."""
        told = thread._replace(shelves=(shelves := dict(thread.shelves)))
        if answer.rule_holds is False:
            shelves.update({key: shelf.uncounted() for key, shelf in self.shelves(thread).items()})
        for card, copies, exact in answer.cards:
            key = (card.booster, self.catalog.rarity(card))
            if key[1] == "C":
                continue
            brought = not isinstance(put_in, Observation) or card == (put_in.booster, *put_in.cards[-1])
            if copies and put_in is not None and brought:
                shelves[key] = self.shelf(told, key).perhaps_given({card.position})
            else:
                shelves[key] = self.shelf(told, key).told(card.position, copies, exact)
        for key, counts in answer.guarantees:
            shelves[key] = self.shelf(told, key)._replace(counts=counts)
        return told if answer.rule_holds is None else told._replace(rule_failed=not answer.rule_holds)

    def _work(self, move: Step) -> float:
        """What a step costs one thread, in packs of the game's own table."""
        if isinstance(move, Observation):
            return _pack_work(self.catalog.boosters[move.booster])
        if isinstance(move, Unrecorded):
            return LONGEST_GAP / 4 * max(map(_pack_work, self.catalog.boosters))
        return SLACK / 2 + move.draws / 100 if isinstance(move, Skip) else 0


def _least_contradicted(threads: list[Thread]) -> list[Thread]:
    """Threads that need one more correction are kept in reserve; any more is too far-fetched."""
    fewest = min((len(t.corrected) for t in threads if t.mistap is None), default=0)
    return [thread for thread in threads if len(thread.corrected) <= fewest + 1]


@lru_cache(maxsize=64)
def _pack_work(booster: Booster) -> float:
    """The draws that all of a booster's endings take, against the 50 or so of the game's own lists."""
    commons = sum(1 / (len(booster.positions["C"]) - drawn) for drawn in range(COMMONS))
    ends = sum(1 / len(booster.positions[rarity]) for rarity in RARITIES)
    shelves = max(len(booster.positions[rarity]) for rarity in RARE) / PACK_SIZE
    return max(1.0, booster.size * (commons + ends) / 50, shelves**3)

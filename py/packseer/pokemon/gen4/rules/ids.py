"""The IDs of a new Gen IV game, and the seeds that give wanted ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import expm1
from time import perf_counter
from typing import NamedTuple

from packseer.errors import InputError
from packseer.pokemon.clock import FIRST_YEAR
from packseer.pokemon.gen3.rules.methods import check_seed
from packseer.pokemon.gen4.rules.boots import SEEDS_A_DELAY, SeedsByDelay, check_span
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.traits import MAX_ID, Trainer
from packseer.rng.mersenne import Mersenne
from packseer.search import Search, finish

SHORTEST_ID_DELAY = 5000  # Below this, a new game cannot be named in time.
ID_DELAYS = (SHORTEST_ID_DELAY, 6000)
_ID_BATCH = 512


@dataclass(frozen=True)
class IdSeed:
    """A seed, its delay in the year searched, and the IDs of a new game started on it."""

    seed: int
    delay: int
    trainer: Trainer


def trainer_of(seed: int) -> Trainer:
    """The IDs of a new game started on `seed`."""
    return Trainer.of_word(Mersenne.seeded(check_seed(seed)).draws(2)[1])


def search_id_seeds(
    year: int,
    *,
    tid: int | None = None,
    sid: int | None = None,
    delays: tuple[int, int] = ID_DELAYS,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[IdSeed]]:
    """Seeds that give a new game these IDs, shortest delay first. `delays` includes both ends."""
    every = SeedsByDelay(year, delays)
    if tid is None and sid is None:
        raise InputError("Give the trainer ID or the secret ID that you want.")
    Trainer(tid or 0, sid or 0)

    def visit(span: range) -> Iterator[tuple[int, IdSeed]]:
        for position, seed, (word,) in every.with_outputs(span, 1, 1):
            if tid in (None, word & MAX_ID) and sid in (None, word >> 16):
                yield position, IdSeed(seed, every.delay_at(position), Trainer.of_word(word))

    return paged(visit, start, every.size, batch=_ID_BATCH, limit=limit)


class IdOutlook(NamedTuple):
    """What a whole ID search holds: its seeds, the matches to expect, the chance of any, and the time."""

    seeds: int
    matches: float
    chance: float
    seconds: float


def id_outlook(delays: tuple[int, int] = ID_DELAYS, *, both_ids: bool) -> IdOutlook:
    """The odds of `search_id_seeds`, and its time on this device, which is measured once."""
    shortest, longest = check_span("delay", delays, MAX_ID)
    seeds = (longest - shortest + 1) * SEEDS_A_DELAY
    matches = seeds / (MAX_ID + 1) ** (2 if both_ids else 1)
    return IdOutlook(seeds, matches, -expm1(-matches), seeds * _seconds_a_seed())


@cache
def _seconds_a_seed() -> float:
    began, only_delay = perf_counter(), (SHORTEST_ID_DELAY, SHORTEST_ID_DELAY)
    finish(search_id_seeds(FIRST_YEAR, tid=0, delays=only_delay))
    return (perf_counter() - began) / SEEDS_A_DELAY

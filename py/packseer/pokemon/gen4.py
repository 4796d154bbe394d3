"""Gen IV seeds: from the clock and the delay, back again, and which to aim for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from math import prod

from packseer.errors import InputError, check_range
from packseer.pokemon.advances import check_wanted
from packseer.pokemon.clock import FIRST_YEAR, check_year
from packseer.pokemon.methods import Encounter, check_seed, generate
from packseer.pokemon.origins import seeds_from_ivs, seeds_from_pid
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.traits import MAX_ID, NATURES, SHINY_BELOW, Pokemon, Trainer, Wanted
from packseer.rng.generator import MASK32
from packseer.rng.lcg import LCRNG
from packseer.rng.mersenne import Mersenne, early_outputs
from packseer.search import Search

MAX_DELAY = 0xFFFFFF
# Below these, the game cannot be continued, or a new game named, in time.
SHORTEST_DELAY, SHORTEST_ID_DELAY = 600, 5000
DELAYS, ID_DELAYS = (SHORTEST_DELAY, 2000), (SHORTEST_ID_DELAY, 6000)
ADVANCES, MAX_ADVANCE = (0, 100), 2000

_HOURS, _CLOCK_BYTES = 24, 256
_SHINY_PIDS = SHINY_BELOW << 16


@dataclass(frozen=True)
class Boot:
    """The DS clock when the save is continued, and the frames since the game was started."""

    when: datetime
    delay: int

    def __post_init__(self) -> None:
        check_year(self.when.year)
        check_range("The delay", self.delay, 0, MAX_DELAY)

    @property
    def seed(self) -> int:
        when = self.when
        clock = when.month * when.day + when.minute + when.second
        return ((clock << 24) + (when.hour << 16) + self.delay + when.year - FIRST_YEAR) & MASK32


@dataclass(frozen=True)
class Target:
    """A seed within reach, its delay in the year searched, and the Pokémon it gives."""

    seed: int
    delay: int
    pokemon: Pokemon


@dataclass(frozen=True)
class IdSeed:
    """A seed, its delay in the year searched, and the IDs of a new game started on it."""

    seed: int
    delay: int
    trainer: Trainer


def trainer_of(seed: int) -> Trainer:
    """The IDs of a new game started on `seed`."""
    return Trainer.of_word(Mersenne.seeded(check_seed(seed)).draws(2)[1])


def hour_and_delay(seed: int, year: int) -> tuple[int, int]:
    """The delay is negative if the seed cannot be had in that year."""
    hour = min(seed >> 16 & 0xFF, _HOURS - 1)
    return hour, (seed & MAX_DELAY) - (hour << 16) - (year - FIRST_YEAR)


def search_boots(
    seed: int,
    year: int,
    *,
    month: int | None = None,
    second: int | None = None,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Boot]]:
    """The times in `year` that give `seed`. Raises `InputError` if its delay would be negative."""
    hour, delay = hour_and_delay(check_seed(seed), check_year(year))
    if delay < 0:
        raise InputError(f"This seed would need a negative delay in {year}. Try {year + delay} or earlier.")
    if month is not None:
        check_range("The month", month, 1, 12)
    if second is not None:
        check_range("The second", second, 0, 59)

    def visit(span: range) -> Iterator[tuple[int, Boot]]:
        for position in span:
            days, minute = divmod(position, 60)
            when = datetime(year, 1, 1, hour, minute) + timedelta(days)
            needed = ((seed >> 24) - when.month * when.day - minute) % _CLOCK_BYTES
            if needed < 60 and second in (None, needed) and month in (None, when.month):
                yield position, Boot(when.replace(second=needed), delay)

    days_in_year = (date(year + 1, 1, 1) - date(year, 1, 1)).days
    return paged(visit, start, days_in_year * 60, batch=600, limit=limit)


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
    check_year(year)
    shortest, longest = _check_span("delay", delays, MAX_ID - (year - FIRST_YEAR))
    if tid is None and sid is None:
        raise InputError("Give the trainer ID or the secret ID that you want.")
    Trainer(tid or 0, sid or 0)
    per_delay = _HOURS * _CLOCK_BYTES

    def seed_at(position: int) -> int:
        extra, rest = divmod(position, per_delay)
        clock, hour = divmod(rest, _HOURS)
        return (clock << 24) + (hour << 16) + shortest + extra + year - FIRST_YEAR

    def visit(span: range) -> Iterator[tuple[int, IdSeed]]:
        seeds = [seed_at(position) for position in span]
        for position, seed, (word,) in zip(span, seeds, early_outputs(seeds, 1, 1), strict=True):
            if tid in (None, word & MAX_ID) and sid in (None, word >> 16):
                yield position, IdSeed(seed, hour_and_delay(seed, year)[1], Trainer.of_word(word))

    return paged(visit, start, (longest - shortest + 1) * per_delay, batch=512, limit=limit)


def search_targets(
    encounter: Encounter,
    wanted: Wanted,
    year: int,
    *,
    delays: tuple[int, int] = DELAYS,
    advances: tuple[int, int] = ADVANCES,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Target]]:
    """Seeds that give a wanted Pokémon, with the delay and advance in range (both ends included).

    It works back from the wanted IVs, or from the shiny PIDs if those are fewer, so the rarer the
    Pokémon, the shorter the search.
    """
    if encounter.method not in ("1", "j", "k"):
        raise InputError("Gen IV uses Method 1, J or K.")
    check_wanted(encounter, wanted)
    shortest, longest = _check_span("delay", delays, MAX_DELAY)
    earliest, latest = _check_span("advance", advances, MAX_ADVANCE)
    check_year(year)
    spreads = prod(high - low + 1 for low, high in wanted.ivs)
    shiny_for = encounter.trainer if wanted.shiny and spreads > _SHINY_PIDS else None
    multiplier, increment = LCRNG.stride(-1)

    def visit(span: range) -> Iterator[tuple[int, Target]]:
        for position in span:
            for origin in _origins(encounter.method, wanted, shiny_for, position):
                if not wanted.accepts(pokemon := generate(encounter, origin)):
                    continue
                seed = LCRNG.after(origin, -earliest)
                for advance in range(earliest, latest + 1):
                    if shortest <= (delay := hour_and_delay(seed, year)[1]) <= longest:
                        yield position, Target(seed, delay, replace(pokemon, advance=advance))
                    seed = (multiplier * seed + increment) & MASK32

    return paged(visit, start, _SHINY_PIDS if shiny_for else spreads, batch=8, limit=limit)


def _origins(method: str, wanted: Wanted, shiny_for: Trainer | None, position: int) -> list[int]:
    """The seeds of the shiny PID, or else of the wanted IV spread, with this number."""
    if shiny_for:
        low, shiny_value = divmod(position, SHINY_BELOW)
        pid = (shiny_for.shiny_value(low) ^ shiny_value) << 16 | low
        liked = not wanted.natures or NATURES[pid % len(NATURES)] in wanted.natures
        return seeds_from_pid(method, pid) if liked else []
    ivs = []
    for lowest, highest in wanted.ivs:
        position, below_best = divmod(position, highest - lowest + 1)
        ivs.append(highest - below_best)
    return seeds_from_ivs(method, tuple(ivs)) if wanted.accepts_ivs(tuple(ivs)) else []


def _check_span(what: str, span: tuple[int, int], top: int) -> tuple[int, int]:
    low = check_range(f"The lowest {what}", span[0], 0, top)
    return low, check_range(f"The highest {what}", span[1], low, top)

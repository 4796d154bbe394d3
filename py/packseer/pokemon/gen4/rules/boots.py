"""Gen IV seeds: from the clock and the delay, back again, and which to aim for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from packseer.errors import InputError, check_range
from packseer.pokemon.clock import FIRST_YEAR, HOURS, can_be_set, check_year, hour_of, time_to_meet
from packseer.pokemon.gen3.rules.advances import check_wanted
from packseer.pokemon.gen3.rules.methods import Encounter, check_seed, generate
from packseer.pokemon.gen3.rules.origins import seeds_from_ivs, seeds_from_pid
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.traits import NATURES, SHINY_BELOW, Pokemon, Trainer, Wanted
from packseer.rng.generator import MASK32
from packseer.rng.lcg import LCRNG
from packseer.rng.mersenne import early_outputs
from packseer.search import Search
from packseer.timing import LAST_FRAME, gen4_schedule

MAX_DELAY = 0xFFFFFF
SHORTEST_DELAY = 600  # Below this, the game cannot be continued in time.
DELAYS = (SHORTEST_DELAY, 2000)
ADVANCES, MAX_ADVANCE = (0, 100), 2000

CLOCK_BYTES = 256
SEEDS_A_DELAY = HOURS * CLOCK_BYTES
_LAST_IN_AN_HOUR = 0xFFFF  # A longer delay runs over into the hour's byte.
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

    @property
    def is_settable(self) -> bool:
        """Whether the clock can be set early enough for it, with the Timer's usual calibration."""
        timed_delay = min(max(self.delay, 1), LAST_FRAME)
        return can_be_set(self.when, gen4_schedule(timed_delay, self.when.second))


@dataclass(frozen=True)
class Target:
    """A seed within reach, its delay in the year searched, and the Pokémon it gives."""

    seed: int
    delay: int
    pokemon: Pokemon


def hour_and_delay(seed: int, year: int) -> tuple[int, int]:
    """The delay is negative if the seed cannot be had in that year."""
    hour = hour_of(seed)
    return hour, (seed & MAX_DELAY) - (hour << 16) - (year - FIRST_YEAR)


def search_boots(
    seed: int,
    year: int,
    *,
    month: int | None = None,
    second: int | None = None,
    leaves: int | None = None,
    advances: int = 0,
    only_settable: bool = False,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Boot]]:
    """The times in `year` that give `seed`. Raises `InputError` if its delay would be negative.

    If the Pokémon `leaves` at some hour, only times that leave room for the `advances` are given.
    `only_settable` leaves out the first minutes of 2000, whose runs would begin in 1999.
    """
    hour, delay = hour_and_delay(check_seed(seed), check_year(year))
    if delay < 0:
        raise InputError(f"This seed would need a negative delay in {year}. Try {year + delay} or earlier.")
    if month is not None:
        check_range("The month", month, 1, 12)
    if second is not None:
        check_range("The second", second, 0, 59)
    room = timedelta.max
    if leaves is not None:
        hours = (check_range("The hour", leaves, 0, HOURS - 1) - hour) % HOURS
        room = timedelta(hours=hours) - time_to_meet(advances)

    def visit(span: range) -> Iterator[tuple[int, Boot]]:
        for position in span:
            days, minute = divmod(position, 60)
            when = datetime(year, 1, 1, hour, minute) + timedelta(days)
            needed = ((seed >> 24) - when.month * when.day - minute) % CLOCK_BYTES
            asked = second in (None, needed) and month in (None, when.month)
            if needed < 60 and asked and timedelta(minutes=minute, seconds=needed) <= room:
                boot = Boot(when.replace(second=needed), delay)
                if not only_settable or boot.is_settable:
                    yield position, boot

    days_in_year = (date(year + 1, 1, 1) - date(year, 1, 1)).days
    return paged(visit, start, days_in_year * 60, batch=600, limit=limit)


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
    if encounter.method not in ("1", "j", "k") or encounter.roamer:
        raise InputError("Gen IV uses Method 1, J or K.")
    check_wanted(encounter, wanted)
    reach = Reach(year, delays, advances)
    origins = Origins(encounter.method, wanted, encounter.trainer if wanted.shiny else None)

    def visit(span: range) -> Iterator[tuple[int, Target]]:
        for position in span:
            for origin in origins.at(position):
                if wanted.accepts(pokemon := generate(encounter, origin)):
                    for seed, delay, advance in reach.seeds_before(origin):
                        yield position, Target(seed, delay, replace(pokemon, advance=advance))

    return paged(visit, start, origins.size, batch=8, limit=limit)


class SeedsByDelay:
    """Every seed of a year with a delay in range (both ends included), by number: shortest delay first."""

    def __init__(self, year: int, delays: tuple[int, int]) -> None:
        self._years = check_year(year) - FIRST_YEAR
        self._shortest, longest = check_span("delay", delays, _LAST_IN_AN_HOUR - self._years)
        self.size = (longest - self._shortest + 1) * SEEDS_A_DELAY

    def at(self, position: int) -> int:
        clock, hour = divmod(position % SEEDS_A_DELAY, HOURS)
        return (clock << 24) + (hour << 16) + self.delay_at(position) + self._years

    def delay_at(self, position: int) -> int:
        return self._shortest + position // SEEDS_A_DELAY

    def with_outputs(self, span: range, first: int, count: int) -> Iterator[tuple[int, int, Sequence[int]]]:
        """Each position, its seed, and `count` outputs of its Mersenne Twister from the `first` on."""
        seeds = [self.at(position) for position in span]
        return zip(span, seeds, early_outputs(seeds, first, count), strict=True)


class Reach:
    """The delays and advances that a player will put up with, both ends included."""

    def __init__(self, year: int, delays: tuple[int, int], advances: tuple[int, int]) -> None:
        self._delays = check_span("delay", delays, MAX_DELAY)
        self._advances = check_span("advance", advances, MAX_ADVANCE)
        self._year = check_year(year)

    def seeds_before(self, state: int) -> Iterator[tuple[int, int, int]]:
        """Each seed within reach that leads to `state`, with its delay and the advances to it."""
        (shortest, longest), (earliest, latest) = self._delays, self._advances
        multiplier, increment = LCRNG.stride(-1)
        seed = LCRNG.after(state, -earliest)
        for advance in range(earliest, latest + 1):
            if shortest <= (delay := hour_and_delay(seed, self._year)[1]) <= longest:
                yield seed, delay, advance
            seed = (multiplier * seed + increment) & MASK32


class Origins:
    """The wanted IV spreads, or the PIDs that are `shiny_for` a trainer if those are fewer, by number."""

    def __init__(self, method: str, wanted: Wanted, shiny_for: Trainer | None) -> None:
        self._method, self._wanted = method, wanted
        self._shiny_for = shiny_for if wanted.spreads > _SHINY_PIDS else None
        self.size = _SHINY_PIDS if self._shiny_for else wanted.spreads

    def at(self, position: int) -> list[int]:
        """The seeds that give this PID or spread at advance 0."""
        wanted = self._wanted
        if self._shiny_for:
            low, shiny_value = divmod(position, SHINY_BELOW)
            pid = (self._shiny_for.shiny_value(low) ^ shiny_value) << 16 | low
            liked = not wanted.natures or NATURES[pid % len(NATURES)] in wanted.natures
            return seeds_from_pid(self._method, pid) if liked else []
        ivs = []
        for lowest, highest in wanted.ivs:
            position, below_best = divmod(position, highest - lowest + 1)
            ivs.append(highest - below_best)
        return seeds_from_ivs(self._method, tuple(ivs)) if wanted.accepts_ivs(tuple(ivs)) else []


def check_span(what: str, span: tuple[int, int], top: int) -> tuple[int, int]:
    low = check_range(f"The lowest {what}", span[0], 0, top)
    return low, check_range(f"The highest {what}", span[1], low, top)

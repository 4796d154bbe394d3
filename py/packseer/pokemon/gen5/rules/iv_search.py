"""Searching Gen V boots: for a time that gives wanted IVs, or for the values that gave the IVs seen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from math import prod

from packseer.errors import InputError, check_range
from packseer.pokemon.clock import FIRST_YEAR, LAST_YEAR, check_year
from packseer.pokemon.gen5.rules import boots
from packseer.pokemon.gen5.rules.boots import Console, ConsoleValues, Keys
from packseer.pokemon.paging import PAGE_ROWS, Page, outwards, paged
from packseer.pokemon.traits import ALL_SPREADS, Ivs, Wanted
from packseer.search import Search

MAX_TIMER0S = 32
NEARBY_SECONDS, MAX_NEARBY_SECONDS = 10, 600
VFRAMES = (0, 0x10)

Span = tuple[int, int]

# Where VCount and Timer0 usually lie, by (a DS or DS Lite, a sequel). Emulators may fall outside.
_USUAL: dict[tuple[bool, bool], tuple[Span, Span]] = {
    (True, False): ((0x50, 0x70), (0xC60, 0xCA0)),
    (True, True): ((0x70, 0x90), (0x10E0, 0x1130)),
    (False, False): ((0x80, 0x92), (0x1140, 0x12D0)),
    (False, True): ((0xA0, 0xC0), (0x1400, 0x1900)),
}
_BATCH = 256
_MAX_CHANCE_FITS = 20


@dataclass(frozen=True)
class Gen5Boot:
    """One way to boot the game, with the seed and IVs it gives."""

    when: datetime
    keys: Keys
    values: ConsoleValues
    seed: int
    ivs: Ivs


@dataclass(frozen=True)
class IvGoal:
    """The IVs wanted or seen, and where they are drawn: see `boot_ivs`."""

    wanted: Wanted
    advance: int = 0
    origin: str = "standard"


def wavering(vcount: int, timer0: Span, vframe: int) -> list[ConsoleValues]:
    """The values of a console whose Timer0 falls anywhere in a short range."""
    if not 0 <= timer0[1] - timer0[0] < MAX_TIMER0S:
        raise InputError(f"Timer0 must be one value, or a range of up to {MAX_TIMER0S} from low to high.")
    return [ConsoleValues(vcount, value, vframe) for value in range(timer0[0], timer0[1] + 1)]


def search_times(
    console: Console,
    values: Sequence[ConsoleValues],
    goal: IvGoal,
    first: datetime,
    last: datetime,
    *,
    keys: Sequence[Keys] = ((),),
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Gen5Boot]]:
    """Boots from `first` to `last` that meet the goal with any of `values` and `keys`, earliest first."""
    return _search(console, goal, between(first, last, values, keys), start, limit)


def search_seconds(
    console: Console,
    values: Sequence[ConsoleValues],
    goal: IvGoal,
    target: datetime,
    *,
    keys: Keys = (),
    within: int = NEARBY_SECONDS,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Gen5Boot]]:
    """Boots `within` some seconds of `target` that give the IVs seen, nearest first."""
    space = BootSpace(*_around(target, within), len(values), values.__getitem__, [keys])
    return _search(console, goal, space, start, limit)


def search_console_values(
    console: Console,
    goal: IvGoal,
    when: datetime,
    *,
    keys: Keys = (),
    within: int = 0,
    vcounts: Span | None = None,
    timer0s: Span | None = None,
    vframes: Span | None = None,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Gen5Boot]]:
    """Console values that give the IVs seen after a boot `within` some seconds of `when`.

    Ranges include both ends, and default to the usual ones. Raises `InputError` if the IVs are so
    vague that many values would fit by chance.
    """
    usual_vcounts, usual_timer0s = _USUAL[console.model == "ds", console.is_sequel]
    spans = (vcounts or usual_vcounts, timer0s or usual_timer0s, vframes or VFRAMES)
    lowest, _ = (ConsoleValues(*ends) for ends in zip(*spans, strict=True))
    sizes = [high - low + 1 for low, high in spans]
    if min(sizes) < 1:
        raise InputError("A range must run from low to high.")

    def values_at(index: int) -> ConsoleValues:
        rest, timer0 = divmod(index, sizes[1])
        vframe, vcount = divmod(rest, sizes[0])
        return ConsoleValues(lowest.vcount + vcount, lowest.timer0 + timer0, lowest.vframe + vframe)

    space = BootSpace(*_around(when, within), prod(sizes), values_at, [keys])
    if (by_chance := space.size * goal.wanted.spreads // ALL_SPREADS) > _MAX_CHANCE_FITS:
        raise InputError(f"About {by_chance:,} sets of values would fit by chance. Give more exact IVs.")
    return _search(console, goal, space, start, limit)


@dataclass(frozen=True)
class BootSpace:
    """Every time, with every set of values, with every choice of keys."""

    times: int
    time_at: Callable[[int], datetime]
    values: int
    values_at: Callable[[int], ConsoleValues]
    keys: Sequence[Keys]

    @property
    def size(self) -> int:
        return self.times * self.values * len(self.keys)

    def indexes(self, position: int) -> tuple[int, int, int]:
        rest, keys = divmod(position, len(self.keys))
        return *divmod(rest, self.values), keys


def between(
    first: datetime, last: datetime, values: Sequence[ConsoleValues], keys: Sequence[Keys]
) -> BootSpace:
    """Every boot from `first` to `last`."""
    check_year(first.year)
    check_year(last.year)
    if last < first:
        raise InputError("The search must end after it begins.")
    seconds = (last - first) // timedelta(seconds=1) + 1
    return BootSpace(
        seconds, lambda index: first + timedelta(seconds=index), len(values), values.__getitem__, keys
    )


def _around(target: datetime, within: int) -> tuple[int, Callable[[int], datetime]]:
    check_year(target.year)
    check_range("The number of seconds either side", within, 0, MAX_NEARBY_SECONDS)
    times = [target + timedelta(seconds=outwards(index)) for index in range(2 * within + 1)]
    times = [when for when in times if FIRST_YEAR <= when.year <= LAST_YEAR]
    return len(times), times.__getitem__


def _search(
    console: Console, goal: IvGoal, space: BootSpace, start: int, limit: int
) -> Search[Page[Gen5Boot]]:
    return paged(visitor(console, goal, space), start, space.size, batch=_BATCH, limit=limit)


def visitor(
    console: Console, goal: IvGoal, space: BootSpace
) -> Callable[[range], Iterator[tuple[int, Gen5Boot]]]:
    """A function that gives the boots that meet the goal among some positions of the space."""
    if goal.wanted.only_ivs() != goal.wanted:
        raise InputError("This Gen V search covers IVs and Hidden Power only.")
    clock = lru_cache(MAX_TIMER0S)(lambda index: boots.clock_bytes(console, space.time_at(index)))
    hardware = lru_cache(MAX_TIMER0S)(lambda index: boots.console_bytes(console, space.values_at(index)))
    held = [boots.key_bytes(keys) for keys in space.keys]

    def visit(span: range) -> Iterator[tuple[int, Gen5Boot]]:
        places = [space.indexes(position) for position in span]
        seeds = [boots.seed_of(hardware(values) + clock(time) + held[keys]) for time, values, keys in places]
        spreads = boots.ivs_of_seeds(console, seeds, goal.advance, goal.origin)
        for position, (time, values, keys), seed, ivs in zip(span, places, seeds, spreads, strict=True):
            if goal.wanted.accepts_ivs(ivs):
                yield (
                    position,
                    Gen5Boot(space.time_at(time), space.keys[keys], space.values_at(values), seed, ivs),
                )

    return visit

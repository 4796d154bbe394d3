"""The chance of meeting a duelist on the map. It is exact for ideal draws, and never a forecast."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import fsum, prod

from packseer.duelists.roster import LAST_STAGE, Lineup, Region, Roster
from packseer.errors import InputError, check_range
from packseer.messages import say

TIMES = 16
QUARTERS = ("rising sun", "sun", "setting sun", "moon")
"""The time bar's symbol in each quarter of the day."""

_FEWEST_PLACED = 3


@dataclass(frozen=True)
class Meeting:
    """`time` is a sixteenth of the day, from 0. `chance` is the mean of the substages' `low` to `high`."""

    city: int
    time: int
    chance: float
    low: float
    high: float


def where(
    roster: Roster, duelist: str, stage: int = LAST_STAGE, region: Region = "pal", seen: Iterable[str] = ()
) -> list[Meeting]:
    """Every city and time at which the duelist may be on the map, in that order.

    Only the substages in which all of `seen` can appear are counted. Raises InputError for an unknown
    name, stage or region, or if no substage fits.
    """
    name = roster.find(duelist)
    chances: dict[tuple[int, int], list[float]] = defaultdict(list)
    for lineup in _lineups_fitting(roster, stage, region, seen):
        chances[lineup.city, lineup.time].append(chance_in(lineup, name))
    return [_meeting(city, time, each) for (city, time), each in sorted(chances.items()) if any(each)]


def cities_of(roster: Roster, stage: int, region: Region, seen: Iterable[str]) -> dict[str, list[int]]:
    """For everyone whom `where` would find, their cities."""
    cities: dict[str, set[int]] = defaultdict(set)
    for lineup in _lineups_fitting(roster, stage, region, seen):
        for name in lineup.names:
            cities[name].add(lineup.city)
    return {name: sorted(found) for name, found in cities.items()}


def shadow_times(roster: Roster, duelist: str, stage: int) -> list[tuple[int, int]]:
    """Each city and time at which a shadow game may be against this duelist. Its chance is not known."""
    return sorted({(each.city, each.time) for each in roster.shadow_lineups(stage) if duelist in each.names})


def best_meeting(meetings: Sequence[Meeting]) -> Meeting | None:
    """The likeliest, and of equals the first."""
    return max(meetings, key=lambda meeting: meeting.chance, default=None)


def quarter_of(time: int) -> str:
    """The symbol on the game's time bar."""
    return QUARTERS[time * len(QUARTERS) // TIMES]


def chance_in(lineup: Lineup, name: str) -> float:
    """The chance that one list puts this duelist on the map."""
    if name not in lineup.names:
        return 0.0
    place = lineup.names.index(name)
    counts = range(_FEWEST_PLACED, max(lineup.base_count, _FEWEST_PLACED) + 1)
    chances = (1.0 if n >= len(lineup.names) else _picked_within(lineup.rates)[n][place] for n in counts)
    return fsum(chances) / len(counts)


def _lineups_fitting(roster: Roster, stage: int, region: Region, seen: Iterable[str]) -> list[Lineup]:
    lineups = roster.lineups(check_range("stage", stage, 0, LAST_STAGE), region)
    others = {roster.find(other) for other in seen}
    substages = {part for (of, part), cast in roster.casts(region).items() if of == stage and others <= cast}
    if others and not substages:
        raise InputError(say("no-such-part", number=stage, all_of=tuple(sorted(others))))
    return [lineup for lineup in lineups if lineup.substage in substages]


def _meeting(city: int, time: int, chances: list[float]) -> Meeting:
    low, high = min(chances), max(chances)
    return Meeting(city, time, low if low == high else fsum(chances) / len(chances), low, high)


@cache
def _picked_within(rates: tuple[int, ...]) -> list[list[float]]:
    """By number of picks and place in the list: the chance of having been picked."""
    takes = [rate * 100 // sum(rates) / 100 for rate in rates]
    picked = [[0.0] * len(rates)]
    chance_of_left = {tuple(range(len(rates))): 1.0}
    for _ in range(len(rates) - 1):
        picked.append(list(picked[-1]))
        after: dict[tuple[int, ...], float] = defaultdict(float)
        for left, chance in chance_of_left.items():
            for at, share in enumerate(_next_pick([takes[place] for place in left])):
                picked[-1][left[at]] += chance * share
                after[left[:at] + left[at + 1 :]] += chance * share
        chance_of_left = after
    return picked


def _next_pick(takes: list[float]) -> list[float]:
    """Each one's chance of being next, when the game starts anywhere and goes round until one takes."""
    count = len(takes)
    in_first_lap = [0.0] * count
    for start in range(count):
        reached = 1 / count
        for at in (*range(start, count), *range(start)):
            in_first_lap[at] += reached * takes[at]
            reached *= 1 - takes[at]
    # A lap in which nobody takes ends where it began, so every lap shares out alike.
    lap_ends_it = 1 - prod(1 - take for take in takes)
    return [chance / lap_ends_it for chance in in_first_lap]

"""The consoles' clocks."""

from collections.abc import Collection
from datetime import datetime, timedelta

from packseer.errors import InputError, quote
from packseer.timing import Schedule

FIRST_YEAR, LAST_YEAR = 2000, 2099
HOURS = 24
BEFORE_THE_CLOCK = f"The DS clock would have to be set to {FIRST_YEAR - 1}"
# Generous guesses: to load the save and check the seed, and to open one summary.
_TO_BEGIN, _AN_ADVANCE = timedelta(minutes=3), timedelta(seconds=3)


def check_year(year: int) -> int:
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise InputError(f"The year must be from {FIRST_YEAR} to {LAST_YEAR}, not {quote(year)}.")
    return year


def hour_of(seed: int) -> int:
    """The hour in which a Gen IV seed is loaded."""
    return min(seed >> 16 & 0xFF, HOURS - 1)


def hour_after(hour: int, hours: Collection[int]) -> int | None:
    """The first hour from this one on that is not among `hours`, if there is any."""
    return next((later % HOURS for later in range(hour, hour + HOURS) if later % HOURS not in hours), None)


def time_to_meet(advances: int) -> timedelta:
    """How long after its seed a Gen IV or V Pokémon is met, with so many advances made by hand."""
    return _TO_BEGIN + advances * _AN_ADVANCE


def can_be_set(when: datetime, run: Schedule) -> bool:
    """Whether the DS clock goes back far enough to begin this run for `when`."""
    return (when - timedelta(minutes=run.minutes_early or 0)).year >= FIRST_YEAR


def bcd(number: int) -> int:
    """Two decimal digits, one to a nibble."""
    return number // 10 * 16 + number % 10

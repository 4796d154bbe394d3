"""The consoles' clocks."""

from packseer.errors import InputError, quote

FIRST_YEAR, LAST_YEAR = 2000, 2099
HOURS = 24


def check_year(year: int) -> int:
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise InputError(f"The year must be from {FIRST_YEAR} to {LAST_YEAR}, not {quote(year)}.")
    return year


def hour_of(seed: int) -> int:
    """The hour in which a Gen IV seed is loaded."""
    return min(seed >> 16 & 0xFF, HOURS - 1)


def bcd(number: int) -> int:
    """Two decimal digits, one to a nibble."""
    return number // 10 * 16 + number % 10

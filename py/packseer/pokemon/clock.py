"""The consoles' clocks, and the Gen III seeds that come from one."""

from datetime import date, datetime

from packseer.errors import InputError, check_range, quote
from packseer.pokemon.traits import fold

FIRST_YEAR, LAST_YEAR = 2000, 2099
EMERALD_SEED = 0
LAST_REVISION = 2
DEAD_BATTERY = datetime(FIRST_YEAR, 1, 1)

_DAYS_IN_FIRST_YEAR = 366


def check_year(year: int) -> int:
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise InputError(f"The year must be from {FIRST_YEAR} to {LAST_YEAR}, not {quote(year)}.")
    return year


def bcd(number: int) -> int:
    """Two decimal digits, one to a nibble."""
    return number // 10 * 16 + number % 10


def ruby_sapphire_seed(when: datetime = DEAD_BATTERY, revision: int = 0) -> int:
    """The boot seed when the cartridge's own clock reads `when`; by default, with a dead battery."""
    check_year(when.year)
    check_range("The cartridge's revision", revision, 0, LAST_REVISION)
    day = (when.date() - date(FIRST_YEAR, 1, 1)).days + 1
    if when.year > FIRST_YEAR and revision < LAST_REVISION:
        day -= _DAYS_IN_FIRST_YEAR
    return fold(24 * 60 * day + 60 * bcd(when.hour) + bcd(when.minute))

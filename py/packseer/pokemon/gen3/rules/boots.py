"""The seeds that the GBA games boot with."""

from datetime import date, datetime

from packseer.errors import check_range
from packseer.pokemon.clock import FIRST_YEAR, bcd, check_year
from packseer.pokemon.traits import fold

EMERALD_SEED = 0
LAST_REVISION = 2
LOADING = 1000  # About so many advances pass on a GBA before the save has loaded.
DEAD_BATTERY = datetime(FIRST_YEAR, 1, 1)
_DAYS_IN_FIRST_YEAR = 366


def ruby_sapphire_seed(when: datetime = DEAD_BATTERY, revision: int = 0) -> int:
    """The boot seed when the cartridge's own clock reads `when`; by default, with a dead battery."""
    check_year(when.year)
    check_range("The cartridge's revision", revision, 0, LAST_REVISION)
    day = (when.date() - date(FIRST_YEAR, 1, 1)).days + 1
    if when.year > FIRST_YEAR and revision < LAST_REVISION:
        day -= _DAYS_IN_FIRST_YEAR
    return fold(24 * 60 * day + 60 * bcd(when.hour) + bcd(when.minute))

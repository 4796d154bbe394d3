"""IVs from the summary screen of a Pokémon that has not battled."""

from collections.abc import Sequence

from packseer.errors import InputError, check_range, quote
from packseer.pokemon.traits import GAME_ORDER, MAX_IV, NATURES, STATS, IvRanges

MAX_LEVEL = 100
MAX_BASE = 255


def ivs_from_stats(stats: Sequence[int], base_stats: Sequence[int], level: int, nature: str) -> IvRanges:
    """The lowest and highest IV behind each stat, with no effort values.

    Raises `InputError`, naming the stat, if no IV gives it.
    """
    check_range("The level", level, 1, MAX_LEVEL)
    if nature not in NATURES:
        raise InputError(f"There is no nature called {quote(nature)}.")
    if not len(stats) == len(base_stats) == len(STATS):
        raise InputError(f"Give six stats and six base stats, in the order {'/'.join(STATS)}.")
    raised, lowered = (GAME_ORDER[1 + place] for place in divmod(NATURES.index(nature), len(STATS) - 1))
    ranges = []
    for index, (name, seen, base) in enumerate(zip(STATS, stats, base_stats, strict=True)):
        check_range(f"The base {name}", base, 1, MAX_BASE)
        if name == "HP" and base == seen == 1:
            ranges.append((0, MAX_IV))  # Shedinja's HP is always 1.
            continue
        grown = [(2 * base + iv) * level // 100 for iv in range(MAX_IV + 1)]
        tenths = 10 + (index == raised) - (index == lowered)
        values = [value + level + 10 if name == "HP" else (value + 5) * tenths // 10 for value in grown]
        if seen not in values:
            raise InputError(
                f"No IV gives {name} {seen}: at level {level} and {nature} it runs from {values[0]} to "
                f"{values[-1]}. Check the base stat, the level and the nature."
            )
        ranges.append((values.index(seen), values.index(seen) + values.count(seen) - 1))
    return tuple(ranges)

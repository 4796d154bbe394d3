"""The draws that Gen VIII's games share."""

from collections.abc import Callable
from typing import Literal

from packseer.pokemon.traits import FIXED_GENDERS, MAX_IV, STATS, UNSHINE, Gender, Ivs, Trainer, gender_of

MAX_POSITION = 1 << 32
Sparkle = Literal["square", "star"]
Below = Callable[[int], int]  # Draws a number below a bound.
_STAR_BELOW = 16
_GENDER_ROLLS = 253


def sparkle_of(shiny_value: int) -> Sparkle | None:
    return None if shiny_value >= _STAR_BELOW else "star" if shiny_value else "square"


def pid_for(trainer: Trainer, pid: int, sparkle: Sparkle | None) -> int:
    """The PID, altered if need be so that it sparkles for this trainer as the raid does."""
    if sparkle_of(trainer.shiny_value(pid)) == sparkle:
        return pid
    if sparkle is None:
        return pid ^ UNSHINE
    low = pid & 0xFFFF
    return (trainer.shiny_value(low) ^ (sparkle == "star")) << 16 | low


def draw_ivs(below: Below, guaranteed: int) -> Ivs:
    flawless: set[int] = set()
    while len(flawless) < guaranteed:
        flawless.add(below(len(STATS)))
    return tuple(MAX_IV if stat in flawless else below(MAX_IV + 1) for stat in range(len(STATS)))


def draw_gender(below: Below, threshold: int) -> Gender:
    return FIXED_GENDERS.get(threshold) or gender_of(threshold, below(_GENDER_ROLLS) + 1)


def draw_size(below: Below) -> tuple[int, int]:
    """Height and weight, each from 0 to 255."""
    return below(129) + below(128), below(129) + below(128)

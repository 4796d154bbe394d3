"""Timer arithmetic: when to press, and what a miss says about the next try. Times are in milliseconds.

The Pokémon timers follow EonTimer's conventions, so its calibrations carry over.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erf, sqrt
from statistics import median
from typing import Literal, NamedTuple

from packseer.errors import InputError, check_range, quote
from packseer.messages import say

Console = Literal["gba", "ds", "ds-gba"]
FRAME_RATES: dict[Console, float] = {"gba": 16777216 / 280896, "ds": 59.8261, "ds-gba": 59.6555}

MINUTE = 60_000
LAST_FRAME = 5_000_000  # About a day.
LARGEST_CALIBRATION = 10 * MINUTE
GEN3_LEAD_IN = 5_000
GEN4_DELAY, GEN4_SECOND = 500, 14
GEN5_CALIBRATION = -95
_SHORTEST_PHASE = 14_000  # Time to leave the DS's settings and reach the game.
_INTO_THE_SECOND = 200
_CLOSE_MISS, _CLOSE_MISS_SHARE = 167, 0.75

COUNTER_WRAP = 1 << 16
USUAL_SPREAD = 4.0  # Frames: assumed of a player until attempts say otherwise.
WILD_MISS = 20  # Frames.
_WILD_FIRST_MISS = 600  # The game may start counting some seconds after power-on.
_ATTEMPTS_KEPT = 9
_USUAL_SPREAD_WEIGHT = 2  # The assumed spread counts as this many attempts.


@dataclass(frozen=True)
class Schedule:
    """Phases, with a press at the end of each, and how many minutes early to set the DS clock."""

    phases: tuple[int, ...]
    minutes_early: int | None = None


def frame_ms(console: Console) -> float:
    if console not in FRAME_RATES:
        raise InputError(f"A console is gba, ds or ds-gba, not {quote(console)}.")
    return 1000 / FRAME_RATES[console]


def to_ms(frames: float, console: Console = "ds") -> int:
    return round(frames * frame_ms(console))


def to_frames(ms: float, console: Console = "ds") -> int:
    return round(ms / frame_ms(console))


def gen3_schedule(
    frame: int, calibration: int = 0, lead_in: int = GEN3_LEAD_IN, console: Console = "gba"
) -> Schedule:
    """Reset the game after the lead-in, and press A after the second phase."""
    wait = to_ms(_frame("frame", frame), console) + _calibration(calibration)
    return Schedule((check_range("The lead-in", lead_in, 0, MINUTE), _positive(wait)))


def gen3_calibrate(frame: int, hit: int, calibration: int = 0, console: Console = "gba") -> int:
    """The new calibration, in milliseconds."""
    return calibration + to_ms(frame - _frame("frame-hit", hit), console)


def gen4_schedule(
    delay: int,
    second: int,
    calibrated_delay: int = GEN4_DELAY,
    calibrated_second: int = GEN4_SECOND,
    console: Console = "ds",
    *,
    clock: int = 0,
) -> Schedule:
    """Start on confirming the DS clock, launch the game after one phase, and continue after the other.

    The two calibrations change only the delay. `clock` ms move both presses, and so change only the second.
    """
    usual_start = to_frames(1000 * _second("The calibrated second", calibrated_second), console)
    calibration = to_ms(_calibration(calibrated_delay) - usual_start, console)
    wait = to_ms(_frame("The delay", delay), console)
    total = _lift(1000 * _second("The second", second) + calibration + _INTO_THE_SECOND)
    phases = (_lift(total - wait + _calibration(clock)), _positive(wait - calibration))
    return Schedule(phases, (sum(phases) - clock) // MINUTE)


def gen4_calibrate(delay: int, hit: int, calibrated_delay: int = GEN4_DELAY, console: Console = "ds") -> int:
    """The new calibrated delay. A close miss is partly the player's, so it counts for less."""
    error = to_ms(_frame("delay-hit", hit), console) - to_ms(delay, console)
    return calibrated_delay + to_frames(
        error * (_CLOSE_MISS_SHARE if abs(error) <= _CLOSE_MISS else 1), console
    )


def gen5_schedule(second: int, calibration: int = GEN5_CALIBRATION, console: Console = "ds") -> Schedule:
    """Without the C-Gear: start on confirming the DS clock, and launch the game at the end."""
    wait = 1000 * _second("The second", second) + to_ms(_calibration(calibration), console) + _INTO_THE_SECOND
    return Schedule((_lift(wait),), (_lift(wait) - wait) // MINUTE)


def gen5_calibrate(
    second: int, hit: int, calibration: int = GEN5_CALIBRATION, console: Console = "ds"
) -> int:
    """The new calibration, in frames."""
    return calibration + to_frames(clock_correction(seconds_late(second, hit)), console)


def clock_correction(late: int) -> int:
    """The ms to add after missing by whole seconds. A miss by one is on average a miss by half of one."""
    return 500 * ((late > 0) - (late < 0)) - 1000 * late


def seconds_late(second: int, hit: int) -> int:
    """The miss, taken the short way round the minute: 59 is one second early for 0."""
    late = _second("The second hit", hit) - second
    return late - 60 * round(late / 60)


class Attempt(NamedTuple):
    """A run of the shop timer: it waited so long, and the DS counted so many frames meanwhile."""

    waited: float
    frames: int


@dataclass(frozen=True)
class Aim:
    """What attempts say of a player: ms to add to a wait, the standard deviation in frames, and
    the indexes of the attempts set aside as wild."""

    calibration: int = 0
    spread: float = USUAL_SPREAD
    wild: tuple[int, ...] = ()


def learn(attempts: Sequence[Attempt]) -> Aim:
    """Calibrate from attempts, oldest first: the median of the recent ones.

    A wild miss changes nothing, unless the next attempt agrees with it. Then the set-up has changed, and
    the calibration starts afresh from those two.
    """
    offsets = [attempt.waited / frame_ms("ds") - attempt.frames for attempt in attempts]
    kept: list[float] = []
    wild: list[int] = []
    for index, offset in enumerate(offsets):
        if abs(offset - median(kept)) <= WILD_MISS if kept else abs(offset) <= _WILD_FIRST_MISS:
            kept = [*kept, offset][-_ATTEMPTS_KEPT:]
        elif wild[-1:] == [index - 1] and abs(offset - offsets[index - 1]) <= WILD_MISS:
            kept = [offsets[wild.pop()], offset]
        else:
            wild.append(index)
    if not kept:
        return Aim(wild=tuple(wild))
    mean = sum(kept) / len(kept)
    squares = sum((offset - mean) ** 2 for offset in kept) + _USUAL_SPREAD_WEIGHT * USUAL_SPREAD**2
    spread = sqrt(squares / (len(kept) - 1 + _USUAL_SPREAD_WEIGHT))
    return Aim(to_ms(median(kept)), round(min(spread, WILD_MISS), 1), tuple(wild))


def middle(frame: int, length: int) -> float:
    """Where to aim in a window of frames."""
    return _frame("frame", frame) + (check_range("length", length, 1, LAST_FRAME) - 1) / 2


def shop_wait(frame: int, length: int = 1, calibration: int = 0) -> int:
    """From power-on to going up to the counter, for a window that starts at `frame`."""
    return _positive(to_ms(middle(frame, length)) + _calibration(calibration))


def shop_calibrate(frame: int, length: int, hit: int, calibration: int = 0) -> int:
    """The calibration from this one attempt. `hit` is the seed of the visit."""
    aim = middle(frame, length)
    return calibration + to_ms(aim - frame_hit(_frame("frame-hit", hit), aim))


def frames_until(frame: int, seed: int, not_before: float) -> int:
    """Frames from a visit with this seed until the counter reads `frame`, at least `not_before` ms on."""
    soonest = to_frames(not_before)
    return soonest + (frame - seed - soonest) % COUNTER_WRAP


def frame_hit(seed: int, expected: float) -> int:
    """The frame nearest the expected one at which the 16-bit counter reads `seed`."""
    return seed + COUNTER_WRAP * round((expected - seed) / COUNTER_WRAP)


def landing_chance(offset: float, spread: float) -> float:
    """The chance of landing on the frame this far from the aim, if misses are normally distributed."""
    scale = spread * sqrt(2)
    return (erf((offset + 0.5) / scale) - erf((offset - 0.5) / scale)) / 2


def _lift(ms: int) -> int:
    return ms + max(0, -((ms - _SHORTEST_PHASE) // MINUTE)) * MINUTE


def _frame(what: str, frame: int) -> int:
    return check_range(what, frame, 0, LAST_FRAME)


def _second(what: str, second: int) -> int:
    return check_range(what, second, 0, 59)


def _calibration(calibration: int) -> int:
    return check_range("calibration", calibration, -LARGEST_CALIBRATION, LARGEST_CALIBRATION)


def _positive(wait: int) -> int:
    if wait <= 0:
        raise InputError(say("target-too-soon"))
    return wait

"""What a timer aims at, and the one place that picks each game's arithmetic."""

from typing import Literal, NotRequired, TypedDict, assert_never

from packseer import timing
from packseer.errors import check_range
from packseer.messages import Message, say
from packseer.misses import PokemonTimerKind
from packseer.timing import LAST_FRAME, Console, Schedule

# "shop" counts from power-on, and "running" from an earlier visit on a DS that has stayed on.
ShopTimerKind = Literal["shop", "running"]
TimerKind = Literal[ShopTimerKind, PokemonTimerKind]

_WILD_SECONDS = 10  # Nobody misses a beep by this much, so it is more likely a typing slip.


class TimerTarget(TypedDict):
    """A stored format. `value` is the frame, delay or second. Only Gen IV has a `second` as well.

    A shop target is `length` frames wide. It may name the `visit` that it holds for, the pack to buy
    (`booster` from 0, `slot` from 1), and the positions of the `cards` that would make it a success.
    """

    kind: TimerKind
    value: int
    length: NotRequired[int]
    second: NotRequired[int]
    console: NotRequired[Console]
    label: NotRequired[str]
    visit: NotRequired[Literal["first", "later"]]
    booster: NotRequired[int]
    slot: NotRequired[int]
    cards: NotRequired[list[int]]


class TimerCalibrations(TypedDict, total=False):
    """The Pokémon timers' settings, in EonTimer's units. `gen4_clock`, which it lacks, is in ms."""

    gen3: int
    lead_in: int
    gen4: int
    gen4_second: int
    gen4_clock: int
    gen5: int


USUAL_SETTINGS = TimerCalibrations(
    gen3=0,
    lead_in=timing.GEN3_LEAD_IN,
    gen4=timing.GEN4_DELAY,
    gen4_second=timing.GEN4_SECOND,
    gen4_clock=0,
    gen5=timing.GEN5_CALIBRATION,
)


_ANY_CALIBRATION = (-timing.LARGEST_CALIBRATION, timing.LARGEST_CALIBRATION)
SETTING_RANGES = {
    "gen3": _ANY_CALIBRATION,
    "lead_in": (0, timing.MINUTE),
    "gen4": _ANY_CALIBRATION,
    "gen4_second": (0, 59),
    "gen4_clock": _ANY_CALIBRATION,
    "gen5": _ANY_CALIBRATION,
}


def usual_calibration(kind: TimerKind) -> int:
    return 0 if kind == "shop" or kind == "running" else USUAL_SETTINGS[kind]


def schedule_for(target: TimerTarget, calibration: int, settings: TimerCalibrations) -> Schedule:
    """A run's phases; a shop target is counted from power-on. Raises InputError for a value out of range."""
    kind, value, console = target["kind"], target["value"], _console(target)
    match kind:
        case "shop" | "running":
            return Schedule((timing.shop_wait(value, target.get("length", 1), calibration),))
        case "gen3":
            return timing.gen3_schedule(value, calibration, settings["lead_in"], console)
        case "gen4":
            second, usual, clock = (
                target.get("second", 0),
                settings["gen4_second"],
                settings.get("gen4_clock", 0),
            )
            return timing.gen4_schedule(value, second, calibration, usual, console, clock=clock)
        case "gen5":
            return timing.gen5_schedule(value, calibration, console)
        case _:
            assert_never(kind)


def calibration_after(target: TimerTarget, hit: int, calibration: int) -> int:
    """The calibration for the next run, if one with this calibration hit `hit`."""
    kind, value, console = target["kind"], target["value"], _console(target)
    match kind:
        case "shop" | "running":
            return timing.shop_calibrate(value, target.get("length", 1), hit, calibration)
        case "gen3":
            return timing.gen3_calibrate(value, hit, calibration, console)
        case "gen4":
            return timing.gen4_calibrate(value, hit, calibration, console)
        case "gen5":
            return timing.gen5_calibrate(value, hit, calibration, console)
        case _:
            assert_never(kind)


def miss_of(target: TimerTarget, hit: int) -> float:
    """How late a hit is: seconds for Gen V, otherwise frames. Raises InputError for one out of range."""
    kind, value = target["kind"], target["value"]
    match kind:
        case "shop" | "running":
            aim = timing.middle(value, target.get("length", 1))
            return timing.frame_hit(check_range("frame-hit", hit, 0, LAST_FRAME), aim) - aim
        case "gen3" | "gen4":
            what = "frame-hit" if kind == "gen3" else "delay-hit"
            return check_range(what, hit, 0, LAST_FRAME) - value
        case "gen5":
            return timing.seconds_late(value, hit)
        case _:
            assert_never(kind)


def objection_to(target: TimerTarget, hit: int) -> Message | None:
    """Why a typed hit is hard to believe, or None if it is not."""
    miss = miss_of(target, hit)
    seconds = miss if target["kind"] == "gen5" else timing.to_ms(miss, _console(target)) / 1000
    if abs(seconds) <= _WILD_SECONDS:
        return None
    count, aim = round(abs(seconds)), target["value"]
    if miss > 0:
        return say("hit-far-after", number=hit, count=count, high=aim)
    return say("hit-far-before", number=hit, count=count, high=aim)


def same_moment(one: TimerTarget, other: TimerTarget) -> bool:
    """Whether two targets are timed alike, whatever each is for."""

    def moment(target: TimerTarget) -> tuple[object, ...]:
        width, second = target.get("length", 1), target.get("second")
        return target["kind"], target["value"], width, second, _console(target)

    return moment(one) == moment(other)


def _console(target: TimerTarget) -> Console:
    return target.get("console", "gba" if target["kind"] == "gen3" else "ds")

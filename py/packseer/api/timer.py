"""Calls of the Timer tab. Moments are milliseconds since 1970."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from packseer import timing
from packseer.errors import check_range
from packseer.timing import COUNTER_WRAP, LAST_FRAME, Aim, Attempt, Console

__all__ = ["calibrate", "history", "prepare", "pretend_press"]

# "shop" counts from power-on, and "running" from an earlier visit on a DS that has stayed on.
TimerKind = Literal["shop", "running", "gen3", "gen4", "gen5"]

_ATTEMPTS_STORED = 200
_NOTICE = 5_000  # A running DS's window must be at least this far off, or it waits for the next wrap.
_PRETEND_BOOT = 150  # The practice DS starts counting late, so that there is something to calibrate.


class TimerTarget(TypedDict):
    """`value` is the frame, delay or second. Only windows have a `length`, and only Gen IV a `second` too."""

    kind: TimerKind
    value: int
    length: NotRequired[int]
    second: NotRequired[int]
    console: NotRequired[Console]
    label: NotRequired[str]


class TimerAnchor(TypedDict):
    """A visit whose seed and moment are known."""

    seed: int
    at: float


class TimerRun(TypedDict):
    """A run that ended `at` this moment. It aimed at `aim`, and waited so long from the frame `origin`."""

    target: TimerTarget
    at: float
    aim: float
    origin: int
    waited: float


class TimerAttempt(TypedDict):
    run: TimerRun
    hit: int


class TimerCalibrations(TypedDict, total=False):
    """The Pokémon timers' settings, in EonTimer's units. The shop's come from its attempts."""

    gen3: int
    lead_in: int
    gen4: int
    gen4_second: int
    gen5: int


class TimerVisit(TypedDict):
    """The moment of a timed visit, and its seed once known. `entry` is its place in the journal."""

    at: float
    entry: int
    seed: int | None
    run: TimerRun | None


class TimerDocument(TypedDict):
    """A stored format. Attempts are oldest first."""

    calibrations: TimerCalibrations
    attempts: list[TimerAttempt]
    visit: TimerVisit | None


@dataclass(frozen=True)
class TimerSchedule:
    """`seed` is what the shop's counter should read. For a running DS the one phase starts at the anchor."""

    phases: tuple[float, ...]
    aim: float
    origin: int
    seed: int
    minutes_early: int | None = None


@dataclass(frozen=True)
class AttemptView:
    """`miss` is positive when late. `inside` means that the target, or its window, was hit."""

    attempt: TimerAttempt
    miss: int
    inside: bool
    wild: bool


@dataclass(frozen=True)
class TimerHistory:
    """Newest first. `aim` is for the shop's timers, and `calibrations` has every default filled in."""

    attempts: list[AttemptView]
    aim: Aim
    calibrations: TimerCalibrations


def prepare(
    target: TimerTarget, document: TimerDocument, anchor: TimerAnchor | None, now: float
) -> TimerSchedule:
    kind, value, settings = target["kind"], target["value"], _settings(document)
    if kind in ("shop", "running"):
        length, calibration = target.get("length", 1), learned(document["attempts"], kind).calibration
        aim, origin = timing.middle(value, length), 0
        if kind == "running" and anchor:
            origin, soonest = anchor["seed"], now - anchor["at"] + _NOTICE - calibration
            aim += origin + timing.frames_until(value, origin, soonest) - value
            wait = timing.to_ms(aim - origin) + calibration
        else:
            wait = timing.shop_wait(value, length, calibration)
        return TimerSchedule((wait,), aim, origin, int(aim) % COUNTER_WRAP)
    console = _console(target)
    if kind == "gen3":
        schedule = timing.gen3_schedule(value, settings["gen3"], settings["lead_in"], console)
    elif kind == "gen4":
        second = target.get("second", 0)
        schedule = timing.gen4_schedule(value, second, settings["gen4"], settings["gen4_second"], console)
    else:
        schedule = timing.gen5_schedule(value, settings["gen5"], console)
    return TimerSchedule(schedule.phases, value, 0, 0, schedule.minutes_early)


def calibrate(document: TimerDocument, run: TimerRun, hit: int) -> TimerDocument:
    """The document with what a run hit. For the shop, `hit` is the seed; a second one replaces it."""
    target, settings = run["target"], _settings(document)
    kind, value, console = target["kind"], target["value"], _console(target)
    calibrations = document["calibrations"].copy()
    if kind == "gen3":
        calibrations["gen3"] = timing.gen3_calibrate(value, hit, settings["gen3"], console)
    elif kind == "gen4":
        calibrations["gen4"] = timing.gen4_calibrate(value, hit, settings["gen4"], console)
    elif kind == "gen5":
        calibrations["gen5"] = timing.gen5_calibrate(value, hit, settings["gen5"], console)
    else:
        hit = timing.frame_hit(check_range("The frame hit", hit, 0, LAST_FRAME), run["aim"])
    others = [attempt for attempt in document["attempts"] if attempt["run"]["at"] != run["at"]]
    attempts = [*others, TimerAttempt(run=run, hit=hit)][-_ATTEMPTS_STORED:]
    return {**document, "calibrations": calibrations, "attempts": attempts}


def history(document: TimerDocument, kind: TimerKind) -> TimerHistory:
    aim = learned(document["attempts"], kind) if kind in ("shop", "running") else Aim()
    views = []
    for index, attempt in enumerate(_of_kind(document["attempts"], kind)):
        miss = attempt["hit"] - attempt["run"]["aim"]
        inside = abs(miss) < attempt["run"]["target"].get("length", 1) / 2
        views.append(AttemptView(attempt, int(miss), inside, index in aim.wild))
    return TimerHistory(views[::-1], aim, _settings(document))


def pretend_press(kind: TimerKind, origin: int, elapsed: float) -> int:
    """The seed that the practice DS gives for a press so long after power-on, or after the frame `origin`."""
    return (origin + timing.to_frames(elapsed - (_PRETEND_BOOT if kind == "shop" else 0))) % COUNTER_WRAP


def learned(attempts: list[TimerAttempt], kind: TimerKind) -> Aim:
    runs = ((attempt["run"], attempt["hit"]) for attempt in _of_kind(attempts, kind))
    return timing.learn([Attempt(run["waited"], hit - run["origin"]) for run, hit in runs])


def _of_kind(attempts: list[TimerAttempt], kind: TimerKind) -> list[TimerAttempt]:
    return [attempt for attempt in attempts if attempt["run"]["target"]["kind"] == kind]


def _console(target: TimerTarget) -> Console:
    return target.get("console", "gba" if target["kind"] == "gen3" else "ds")


def _settings(document: TimerDocument) -> TimerCalibrations:
    return {
        "gen3": 0,
        "lead_in": timing.GEN3_LEAD_IN,
        "gen4": timing.GEN4_DELAY,
        "gen4_second": timing.GEN4_SECOND,
        "gen5": timing.GEN5_CALIBRATION,
        **document["calibrations"],
    }

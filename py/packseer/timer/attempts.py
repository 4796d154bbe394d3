"""Runs, what they hit, and the calibration that follows from those kept. Moments are ms since 1970."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from packseer import timing
from packseer.errors import InputError, check_range
from packseer.messages import say
from packseer.misses import Offsets, PokemonVerdict, verdict
from packseer.shop.planner.frames import Window
from packseer.shop.simulator import VisitKind
from packseer.timer.targets import (
    USUAL_SETTINGS,
    TimerCalibrations,
    TimerKind,
    TimerTarget,
    calibration_after,
    miss_of,
    same_moment,
    schedule_for,
)
from packseer.timing import COUNTER_WRAP, Aim, Attempt

_STORED_OF_A_KIND = 200
_MOST_SECONDS = 60
_NOTICE = 5_000  # A running DS's window must be at least this far off, or it waits for the next wrap.


class TimerAnchor(TypedDict):
    """A visit whose seed and moment are known, from which a running DS's counter can be worked out."""

    seed: int
    at: float


class TimerRun(TypedDict):
    """A run that ended `at` this moment. It aimed at `aim`, and waited so long from the frame `origin`.

    `calibration` is the one it ran with. A Pokémon run without it is already counted in the stored
    calibration. `doubt` says why it cannot be trusted. `untimed` means that only its hit was typed in.
    `clock` is to Gen IV's second what `calibration` is to its delay.
    """

    target: TimerTarget
    at: float
    aim: float
    origin: int
    waited: float
    calibration: NotRequired[int]
    clock: NotRequired[int]
    doubt: NotRequired[str]
    untimed: NotRequired[bool]


class TimerAttempt(TypedDict):
    """`failed` means that the target's pack was bought, and held none of its cards.

    `off` is what else the workbench found out about a Pokémon run.
    """

    run: TimerRun
    hit: int
    failed: NotRequired[bool]
    off: NotRequired[Offsets]


class TimerVisit(TypedDict):
    """The moment of a timed visit, and its seed once known. `entry` is its place in the journal."""

    at: float
    entry: int
    seed: int | None
    run: TimerRun | None


class TimerDocument(TypedDict):
    """A stored format. Attempts are oldest first. `finished` is the last run that reached its end."""

    calibrations: TimerCalibrations
    attempts: list[TimerAttempt]
    visit: TimerVisit | None
    finished: NotRequired[TimerRun]


@dataclass(frozen=True)
class TimerSchedule:
    """`seed` is what the shop's counter should read. For a running DS the one phase starts at the anchor."""

    phases: tuple[float, ...]
    aim: float
    origin: int
    seed: int
    calibration: int
    minutes_early: int | None = None
    clock: int | None = None


@dataclass(frozen=True)
class AttemptView:
    """`miss` is positive when late. `inside` means that the target, or its window, was hit.

    One that is `wild`, or whose run has a doubt, is not counted. A Pokémon run has a `verdict`.
    """

    attempt: TimerAttempt
    miss: int
    inside: bool
    wild: bool
    verdict: PokemonVerdict | None = None


def next_run(
    document: TimerDocument, target: TimerTarget, anchor: TimerAnchor | None, now: float
) -> TimerSchedule:
    """The schedule under the calibration in force. Raises InputError if the target cannot be timed."""
    kind, value = target["kind"], target["value"]
    calibration = calibration_of(document, kind)
    if kind == "running" and anchor:
        origin, soonest = anchor["seed"], now - anchor["at"] + _NOTICE - calibration
        ahead = timing.frames_until(value, origin, soonest)
        aim = timing.middle(value, target.get("length", 1)) - value + origin + ahead
        wait = timing.to_ms(aim - origin) + calibration
        return TimerSchedule((wait,), aim, origin, int(aim) % COUNTER_WRAP, calibration)
    schedule = schedule_for(target, calibration, settings_of(document))
    aim = timing.middle(value, target.get("length", 1))
    clock = _clock_of(document) if kind == "gen4" else None
    return TimerSchedule(
        schedule.phases, aim, 0, int(aim) % COUNTER_WRAP, calibration, schedule.minutes_early, clock
    )


def calibration_of(document: TimerDocument, kind: TimerKind) -> int:
    """For the shop, the median of recent attempts. For Pokémon, the last run's own, corrected by its hit."""
    if kind == "shop" or kind == "running":
        return aim_of(document["attempts"], kind).calibration
    for attempt in reversed(_trusted(document["attempts"], kind)):
        if (ran_with := attempt["run"].get("calibration")) is not None:
            return calibration_after(attempt["run"]["target"], attempt["hit"], ran_with)
    return (USUAL_SETTINGS | document["calibrations"])[kind]


def settings_of(document: TimerDocument) -> TimerCalibrations:
    """Every Pokémon setting in force."""
    gen3, gen4, gen5 = (calibration_of(document, kind) for kind in ("gen3", "gen4", "gen5"))
    learned = TimerCalibrations(gen3=gen3, gen4=gen4, gen4_clock=_clock_of(document), gen5=gen5)
    return USUAL_SETTINGS | document["calibrations"] | learned


def aim_of(attempts: list[TimerAttempt], kind: TimerKind) -> Aim:
    """What the trusted attempts with one of the shop's timers say of the player."""
    runs = ((attempt["run"], attempt["hit"]) for attempt in _trusted(attempts, kind))
    return timing.learn([Attempt(run["waited"], hit - run["origin"]) for run, hit in runs])


def with_hit(
    document: TimerDocument, run: TimerRun, hit: int, *, failed: bool = False, off: Offsets | None = None
) -> TimerDocument:
    """The document with what a run hit, in place of whatever was said of that run before.

    Raises InputError if the hit is out of range, or leads to a calibration that no run could use.
    """
    target = run["target"]
    kind, miss = target["kind"], miss_of(target, hit)
    others = [attempt for attempt in document["attempts"] if attempt["run"]["at"] != run["at"]]
    if kind == "shop" or kind == "running":
        hit = timing.frame_hit(hit, run["aim"])
    else:
        run, before = run.copy(), document.copy()
        before["attempts"] = others
        ran_with = run.setdefault("calibration", calibration_of(before, kind))
        if kind == "gen4":
            run.setdefault("clock", _clock_of(before))
            check_range("The miss in seconds", (off or {}).get("seconds", 0), -_MOST_SECONDS, _MOST_SECONDS)
        try:
            schedule_for(target, calibration_after(target, hit, ran_with), settings_of(document))
        except InputError:
            raise InputError(say("miss-too-large", count=round(abs(miss)))) from None
    attempt = TimerAttempt(run=run, hit=hit, failed=True) if failed else TimerAttempt(run=run, hit=hit)
    if off:
        attempt["off"] = off
    dropped = _of_kind(others, kind)[: 1 - _STORED_OF_A_KIND]
    return {**document, "attempts": [*(other for other in others if other not in dropped), attempt]}


def run_behind(
    document: TimerDocument,
    target: TimerTarget,
    hit: int,
    anchor: TimerAnchor | None,
    now: float,
    off: Offsets | None = None,
) -> TimerRun:
    """The run that a typed hit speaks of, so that no run is counted twice.

    That is the last one to finish, if it had this target. Otherwise the player timed it elsewhere, and it
    is a new run unless the same hit has just been given, perhaps with less known about it.
    """
    if finished := _last_run(document, target):
        return finished
    for last in _of_kind(document["attempts"], target["kind"])[-1:]:
        run, agrees = last["run"], last["hit"] == hit and last.get("off", {}).items() <= (off or {}).items()
        if run.get("untimed") and same_moment(run["target"], target) and agrees:
            return run
    planned = next_run(document, target, anchor, now)
    return TimerRun(
        target=target,
        at=now,
        aim=planned.aim,
        origin=planned.origin,
        waited=planned.phases[-1],
        calibration=planned.calibration,
        untimed=True,
    )


def unscored_run(document: TimerDocument, target: TimerTarget) -> TimerRun | None:
    """The last run, if it had this target and its hit is not known."""
    run = _last_run(document, target)
    return None if run and any(attempt["run"]["at"] == run["at"] for attempt in document["attempts"]) else run


def with_settings(document: TimerDocument, typed: TimerCalibrations) -> TimerDocument:
    """The document with settings typed by hand. A typed calibration overrules the attempts before it."""

    def overruled(attempt: TimerAttempt) -> TimerAttempt:
        run = attempt["run"].copy()
        if run["target"]["kind"] in typed:
            run.pop("calibration", None)
        if "gen4_clock" in typed:
            run.pop("clock", None)
        return {**attempt, "run": run}

    attempts = [overruled(attempt) for attempt in document["attempts"]]
    return {**document, "calibrations": document["calibrations"] | typed, "attempts": attempts}


def judged(attempts: list[TimerAttempt], kind: TimerKind) -> list[AttemptView]:
    """One timer's attempts, newest first."""
    trusted = _trusted(attempts, kind)
    wild = [trusted[index] for index in aim_of(attempts, kind).wild] if kind in ("shop", "running") else []
    views = []
    for attempt in reversed(_of_kind(attempts, kind)):
        run, hit = attempt["run"], attempt["hit"]
        target = run["target"]
        if kind == "shop" or kind == "running":
            miss = hit - run["aim"]
            views.append(
                AttemptView(attempt, int(miss), abs(miss) < target.get("length", 1) / 2, attempt in wild)
            )
        else:
            late = int(miss_of(target, hit))
            said = verdict(kind, late, attempt.get("off", {}))
            views.append(AttemptView(attempt, late, said.came, False, said))
    return views


def refutes(attempts: list[TimerAttempt], visit: VisitKind, window: Window) -> bool:
    """Whether the window was once hit, and its pack held another card."""

    def inside(attempt: TimerAttempt) -> bool:
        target = attempt["run"]["target"]
        alike = (target.get("booster"), target.get("visit", visit)) == (window.booster, visit)
        hit = (attempt["hit"] - window.start) % COUNTER_WRAP < window.length
        return alike and hit and window.position in target.get("cards", ())

    return any(attempt.get("failed") and inside(attempt) for attempt in attempts)


def _clock_of(document: TimerDocument) -> int:
    """The ms by which the last Gen IV run moved both presses, corrected by the second that it hit."""
    for attempt in reversed(_trusted(document["attempts"], "gen4")):
        if (ran_with := attempt["run"].get("clock")) is not None:
            return ran_with + timing.clock_correction(attempt.get("off", {}).get("seconds", 0))
    return document["calibrations"].get("gen4_clock", 0)


def _last_run(document: TimerDocument, target: TimerTarget) -> TimerRun | None:
    visit = document["visit"]
    run = document.get("finished") or (visit["run"] if visit else None)
    return run if run and same_moment(run["target"], target) else None


def _of_kind(attempts: list[TimerAttempt], kind: TimerKind) -> list[TimerAttempt]:
    return [attempt for attempt in attempts if attempt["run"]["target"]["kind"] == kind]


def _trusted(attempts: list[TimerAttempt], kind: TimerKind) -> list[TimerAttempt]:
    return [attempt for attempt in _of_kind(attempts, kind) if "doubt" not in attempt["run"]]

"""Calls of the Timer tab. Moments are milliseconds since 1970."""

from dataclasses import dataclass

from packseer import timing
from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.messages import Message
from packseer.misses import Offsets
from packseer.timer import attempts
from packseer.timer import visit as timed
from packseer.timer.attempts import AttemptView, TimerAnchor, TimerDocument, TimerRun, TimerSchedule
from packseer.timer.targets import SETTING_RANGES, TimerCalibrations, TimerKind, TimerTarget, objection_to
from packseer.timer.visit import Arrival, Readiness, Standing
from packseer.timing import COUNTER_WRAP, Aim

__all__ = [
    "adjust",
    "arrival",
    "calibrate",
    "history",
    "prepare",
    "pretend_press",
    "readiness",
    "standing",
    "typed_hit",
]

CONSTANTS = {"LAST_FRAME": timing.LAST_FRAME, "TIMER_SETTING_RANGES": SETTING_RANGES}

_PRETEND_BOOT = 150  # The practice DS starts counting late, so that there is something to calibrate.


@dataclass(frozen=True)
class TimerHistory:
    """Newest first. `aim` is for the shop's timers, and `calibrations` has every default filled in.

    `unscored` is the target's last run, if nothing has been said of what it hit.
    """

    attempts: list[AttemptView]
    aim: Aim
    calibrations: TimerCalibrations
    unscored: TimerRun | None


@dataclass(frozen=True)
class TypedHit:
    """The document to store and the attempt in it, or else the `objection` to ask about first."""

    document: TimerDocument | None
    attempt: AttemptView | None
    objection: Message | None


def prepare(
    target: TimerTarget, document: TimerDocument, anchor: TimerAnchor | None, now: float
) -> TimerSchedule:
    return attempts.next_run(document, target, anchor, now)


def calibrate(document: TimerDocument, run: TimerRun, hit: int) -> TimerDocument:
    return attempts.with_hit(document, run, hit)


def typed_hit(
    document: TimerDocument,
    target: TimerTarget,
    hit: int,
    anchor: TimerAnchor | None,
    now: float,
    insist: bool,
    off: Offsets | None = None,
) -> TypedHit:
    if (objection := objection_to(target, hit)) and not insist:
        return TypedHit(None, None, objection)
    run = attempts.run_behind(document, target, hit, anchor, now, off)
    document = attempts.with_hit(document, run, hit, off=off)
    return TypedHit(document, attempts.judged(document["attempts"], target["kind"])[0], None)


def adjust(document: TimerDocument, typed: TimerCalibrations) -> TimerDocument:
    return attempts.with_settings(document, typed)


def history(document: TimerDocument, kind: TimerKind, target: TimerTarget | None = None) -> TimerHistory:
    kept = document["attempts"]
    aim = attempts.aim_of(kept, kind) if kind in ("shop", "running") else Aim()
    unscored = attempts.unscored_run(document, target) if target else None
    return TimerHistory(attempts.judged(kept, kind), aim, attempts.settings_of(document), unscored)


def standing(journal: Journal, document: TimerDocument, now: float) -> Standing:
    return timed.standing(loaded.playthrough(journal), document, now)


def readiness(journal: Journal, document: TimerDocument, target: TimerTarget) -> Readiness:
    return timed.readiness(loaded.playthrough(journal), document, target)


def arrival(
    journal: Journal, run: TimerRun | None, pretend_hit: int | None, since: int | None = None
) -> Arrival:
    found = timed.arrival(loaded.playthrough(journal), run, since)
    if pretend_hit is not None and (visit := found.entries[-1])["kind"] == "visit":
        visit["hit"] = pretend_hit
    return found


def pretend_press(kind: TimerKind, origin: int, elapsed: float) -> int:
    """The seed that the practice DS gives for a press so long after power-on, or after the frame `origin`."""
    return (origin + timing.to_frames(elapsed - (_PRETEND_BOOT if kind == "shop" else 0))) % COUNTER_WRAP

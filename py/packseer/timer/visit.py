"""The shop timer's part in the journal: whether a run can start, what it records, and how it turned out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from packseer.errors import InputError, check_range
from packseer.shop.assist.questions import Question
from packseer.shop.cards.catalog import BOOSTERS, Catalog
from packseer.shop.history.day import Day
from packseer.shop.history.journal import Entry, VisitEntry, check_card
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Opened
from packseer.shop.planner.frames import Window
from packseer.shop.simulator import SEEDS, SLOTS, VisitKind
from packseer.timer.attempts import (
    AttemptView,
    TimerAnchor,
    TimerDocument,
    TimerRun,
    TimerVisit,
    judged,
    with_hit,
)
from packseer.timer.targets import TimerTarget
from packseer.timer.windows import Origin, prospect, question_about, starting_point

# After this long the DS has more likely been closed or switched off, and the two clocks have drifted.
ANCHOR_LIFE = 30 * 60_000

Verdict = Literal["won", "hit", "other-card", "missed", "unknown", "mismatch"]


@dataclass(frozen=True)
class RunOutcome:
    """`won`: a wanted `card` came. `hit`: the window was hit, and no card was named.

    `other-card`: it was hit, and no wanted card came. `unknown`: the frame is not known yet.
    """

    verdict: Verdict
    attempt: AttemptView | None
    booster: int
    cards: tuple[int | None, ...]
    card: int | None
    go_back: bool  # The best next step is to restart without saving.


@dataclass(frozen=True)
class Standing:
    """How the last timed visit stands. `learned` is the document to store, if its seed is news.

    `origins` are the ways to time another visit, the best first.
    """

    awaiting_pack: bool
    outcome: RunOutcome | None
    anchor: TimerAnchor | None
    origins: list[Origin]
    learned: TimerDocument | None


@dataclass(frozen=True)
class Readiness:
    """What stands between a shop target and Start.

    `unsaved`: powering on would lose something that the journal holds. `visit` is the kind that would come.
    `obstacle`: the slot is `sold`, the window would give an `other-card`, or it is for the `other-visit`.
    The answer to `question` decides whether the card comes.
    """

    unsaved: bool
    visit: VisitKind
    obstacle: Literal["sold", "other-card", "other-visit"] | None = None
    question: Question | None = None


def standing(
    playthrough: Playthrough, entries: Sequence[Entry], document: TimerDocument, now: float
) -> Standing:
    """`entries` are the last of the playthrough's journal: at least those of its open day."""
    day, visit = playthrough.day, document["visit"]
    since = _kinds_since(visit, entries, playthrough.length)
    if visit is None or since is None:
        return Standing(False, None, None, _origins(playthrough, None, None), None)
    run, learned, outcome = visit["run"], None, None
    is_open = day.open is not None and since.isdisjoint(("visit", "day", "reset"))
    packs = day.open.packs if day.open and is_open else ()
    if (
        is_open
        and day.status in ("likely", "confirmed")
        and (seed := day.candidates[0].seed) != visit["seed"]
    ):
        visit = {**visit, "seed": seed}
        if run and packs:
            document = with_hit(document, run, seed, failed=_failed(day.catalog, run["target"], packs[0]))
        learned = document = {**document, "visit": visit}
    if run and packs:
        outcome = _outcome(day, document, run, packs)
    anchor = None
    still_on = "reset" not in since and abs(now - visit["at"]) <= ANCHOR_LIFE
    if still_on and visit["seed"] is not None and not (run and "doubt" in run):
        anchor = TimerAnchor(seed=visit["seed"], at=visit["at"])
    awaiting = bool(run and is_open and not packs)
    return Standing(awaiting, outcome, anchor, _origins(playthrough, outcome, anchor), learned)


def readiness(playthrough: Playthrough, document: TimerDocument, target: TimerTarget) -> Readiness:
    """Raises InputError if the target names a booster, slot or card that does not exist."""
    restart = target["kind"] == "shop"
    day, visit = starting_point(playthrough, "now" if restart else "running")
    if restart and _would_lose(playthrough):
        return Readiness(True, visit)
    if target.get("visit", visit) != visit:
        return Readiness(False, visit, "other-visit")
    wanted, booster, slot = _wanted(day.catalog, target), target.get("booster"), target.get("slot")
    if booster is not None and visit == "later" and slot in day.sold_slots(booster):
        return Readiness(False, visit, "sold")
    if booster is None or not wanted:
        return Readiness(False, visit)
    odds = day.boxes.odds(booster)[slot - 1] if slot and visit == "later" else {}
    known = next(iter(odds)) if len(odds) == 1 else None
    window = Window(target["value"], target.get("length", 1), booster, wanted[0], slot, known)
    hope = prospect(day, visit, window, wanted, document["attempts"])
    if hope == "unsure":
        return Readiness(False, visit, question=question_about(day, visit, window))
    return Readiness(False, visit, "other-card" if hope == "no" else None)


def arrival(playthrough: Playthrough, run: TimerRun | None) -> tuple[list[Entry], VisitEntry]:
    """What to record for going up after this run, or with None by hand: any reset, and then the visit.

    Raises InputError if that reset would take back packs that were recorded after the run began.
    """
    day = playthrough.day
    if run is None:
        return [], VisitEntry(kind="visit", visit="later" if day.visited else "unknown")
    restart = run["target"]["kind"] == "shop"
    if restart and _would_lose(playthrough):
        raise InputError("You have recorded more in the Shop since this run. Undo that, or discard the run.")
    visit = VisitEntry(kind="visit", visit=day.next_visit(restart=restart))
    if "doubt" not in run:  # The aim of a run that cannot be trusted would only mislead.
        visit["aim"] = int(run["aim"]) % SEEDS
    return [{"kind": "reset"}] if restart and day.visited else [], visit


def _kinds_since(visit: TimerVisit | None, entries: Sequence[Entry], length: int) -> set[str] | None:
    """The kinds of entry after the timed visit. None if it was undone, or is too long ago to look up."""
    if visit is None or not 0 <= (at := visit["entry"] - (length - len(entries))) < len(entries):
        return None
    entry, run = entries[at], visit["run"]
    aim = int(run["aim"]) % SEEDS if run and "doubt" not in run else None
    if entry["kind"] != "visit" or entry.get("aim") != aim:
        return None
    return {later["kind"] for later in entries[at + 1 :]}


def _outcome(day: Day, document: TimerDocument, run: TimerRun, packs: Sequence[Opened]) -> RunOutcome:
    target = run["target"]
    wanted = _wanted(day.catalog, target)
    views = judged(document["attempts"], target["kind"])
    attempt = next((view for view in views if view.attempt["run"]["at"] == run["at"]), None)
    for pack in packs:
        for card in pack.cards:
            if card in wanted and pack.booster == target["booster"]:
                return RunOutcome("won", attempt, pack.booster, pack.cards, card, go_back=False)
    verdict: Verdict
    if day.status == "mismatch":
        verdict = "mismatch"
    elif attempt is None:
        verdict = "missed" if _failed(day.catalog, target, packs[0]) else "unknown"
    elif attempt.inside:
        verdict = "other-card" if wanted else "hit"
    else:
        verdict = "missed"
    go_back = verdict in ("missed", "other-card")
    return RunOutcome(verdict, attempt, packs[0].booster, packs[0].cards, None, go_back)


def _failed(catalog: Catalog, target: TimerTarget, pack: Opened) -> bool:
    """Whether this is the target's pack, seen whole, and without any of its cards."""
    wanted = _wanted(catalog, target)
    same_pack = pack.booster == target.get("booster") and pack.slot == target.get("slot", pack.slot)
    return bool(wanted) and same_pack and all(card is not None and card not in wanted for card in pack.cards)


def _wanted(catalog: Catalog, target: TimerTarget) -> list[int]:
    """The positions that make a run a success. An older link names its card only in the label."""
    if "booster" not in target:
        return []
    booster = catalog.boosters[check_range("A booster's index", target["booster"], 0, BOOSTERS - 1)]
    check_range("A slot", target.get("slot", 1), 1, SLOTS)
    if "cards" in target:
        return [check_card(catalog, booster.index, position).position for position in target["cards"]]
    return [position for position, name in enumerate(booster.names) if name == target.get("label")]


def _would_lose(playthrough: Playthrough) -> bool:
    save = playthrough.reset_point()
    return save.packs_since > 0 or save.day != playthrough.number


def _origins(
    playthrough: Playthrough, outcome: RunOutcome | None, anchor: TimerAnchor | None
) -> list[Origin]:
    origins: list[Origin] = ["now"]
    if playthrough.reset_point().packs_since:
        origins.insert(0 if outcome and outcome.go_back else 1, "save")
    if anchor:
        origins.append("running")
    if playthrough.day.sold:
        origins.append("tomorrow")
    return origins

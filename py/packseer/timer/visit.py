"""The shop timer's part in the journal: whether a run can start, what it records, and how it turned out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from packseer.errors import InputError, check_range
from packseer.messages import say
from packseer.shop.assist.questions import Question
from packseer.shop.cards.catalog import BOOSTERS, Card, Catalog
from packseer.shop.history.day import OpenVisit
from packseer.shop.history.journal import Entry, check_card, to_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Observation, Opened, Visit
from packseer.shop.planner.frames import Window
from packseer.shop.planner.timed import Origin, judge_window, resumed
from packseer.shop.simulator import SEEDS, SLOTS, VisitKind
from packseer.timer.attempts import (
    AttemptView,
    TimerAnchor,
    TimerDocument,
    TimerRun,
    judged,
    refutes,
    with_hit,
)
from packseer.timer.targets import TimerTarget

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


@dataclass(frozen=True)
class Arrival:
    """The `entries` to record for a timed visit, and the journal `entry` that then stands for it."""

    entries: list[Entry]
    entry: int


def standing(playthrough: Playthrough, document: TimerDocument, now: float) -> Standing:
    noted = document["visit"]
    visit = noted and playthrough.visit_reported_in(noted["entry"])
    # After an Undo, another visit may have come to stand in that entry.
    if not noted or not visit or visit.visit.aim != _aim(noted["run"]):
        return Standing(False, None, None, _origins(playthrough, None, None), None)
    run, learned, outcome, anchor = noted["run"], None, None, None
    packs, is_open = [bought.pack for bought in visit.packs], visit is playthrough.day.open
    if visit.leading and (seed := visit.candidates[0].seed) != noted["seed"]:
        noted = {**noted, "seed": seed}
        if run and packs:
            document = with_hit(
                document, run, seed, failed=_failed(playthrough.catalog, run["target"], packs[0])
            )
        learned = document = {**document, "visit": noted}
    if run and packs and is_open:
        outcome = _outcome(visit, document, run, packs)
    still_on = not playthrough.was_reset_since(visit.begins) and abs(now - noted["at"]) <= ANCHOR_LIFE
    if still_on and noted["seed"] is not None and not (run and "doubt" in run):
        anchor = TimerAnchor(seed=noted["seed"], at=noted["at"])
    awaiting = bool(run and is_open and not packs)
    return Standing(awaiting, outcome, anchor, _origins(playthrough, outcome, anchor), learned)


def readiness(playthrough: Playthrough, document: TimerDocument, target: TimerTarget) -> Readiness:
    """Raises InputError if the target names a booster, slot or card that does not exist."""
    restart = target["kind"] == "shop"
    day = resumed(playthrough, "now" if restart else "running").day
    visit = day.next_visit
    if restart and _would_lose(playthrough):
        return Readiness(True, visit)
    if target.get("visit", visit) != visit:
        return Readiness(False, visit, "other-visit")
    wanted, booster, slot = _wanted(day.catalog, target), target.get("booster"), target.get("slot")
    if booster is not None and visit == "later" and slot in day.sold_slots(booster):
        return Readiness(False, visit, "sold")
    if booster is None or not wanted:
        return Readiness(False, visit)
    window = Window(target["value"], target.get("length", 1), booster, wanted[0], slot, None)
    hope = judge_window(day, visit, window, [Card(booster, position) for position in wanted])
    if not hope.odds or (hope.odds < 1 and refutes(document["attempts"], visit, window)):
        return Readiness(False, visit, "other-card")
    return Readiness(False, visit, question=hope.question)


def arrival(playthrough: Playthrough, run: TimerRun | None, since: int | None = None) -> Arrival:
    """What to record for going up after this run, or with None by hand.

    The run began when the journal had `since` entries. A visit or a pack that has been entered in the Shop
    since then is taken for the run's. Otherwise, raises InputError if powering on would take packs back.
    """
    for at, event in enumerate(playthrough.events):
        if (
            since is not None
            and event.first_reported >= since
            and isinstance(event.step, Visit | Observation)
        ):
            steps = _timed(event.step, run)
            return Arrival([playthrough.fix(at, steps)], event.first_reported)
    restart = run is not None and run["target"]["kind"] == "shop"
    if restart and _would_lose(playthrough):
        raise InputError(say("recorded-since-run"))
    reset: list[Entry] = [{"kind": "reset"}] if restart and playthrough.day.visited else []
    visit = Visit(playthrough.plus(*reset).next_claim, aim=_aim(run))
    return Arrival([*reset, to_entry(visit)], playthrough.length + len(reset))


def _timed(step: Visit | Observation, run: TimerRun | None) -> list[Visit | Observation]:
    """The first step after a run, with the run's visit. A restart may have changed its kind."""
    if isinstance(step, Visit):
        return [step._replace(kind="first" if step.kind == "first" else "unknown", aim=_aim(run))]
    return [Visit("unknown", aim=_aim(run)), step]


def _aim(run: TimerRun | None) -> int | None:
    """The aim of a run that cannot be trusted would only mislead."""
    return int(run["aim"]) % SEEDS if run and "doubt" not in run else None


def _outcome(visit: OpenVisit, document: TimerDocument, run: TimerRun, packs: Sequence[Opened]) -> RunOutcome:
    target, catalog = run["target"], visit.follower.catalog
    wanted = _wanted(catalog, target)
    views = judged(document["attempts"], target["kind"])
    attempt = next((view for view in views if view.attempt["run"]["at"] == run["at"]), None)
    for pack in packs:
        for card in pack.cards:
            if card in wanted and pack.booster == target["booster"]:
                return RunOutcome("won", attempt, pack.booster, pack.cards, card, go_back=False)
    verdict: Verdict
    if visit.status == "mismatch":
        verdict = "mismatch"
    elif attempt is None:
        verdict = "missed" if _failed(catalog, target, packs[0]) else "unknown"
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
    booster = catalog.boosters[check_range("booster", target["booster"], 0, BOOSTERS - 1)]
    check_range("slot", target.get("slot", 1), 1, SLOTS)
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
    if playthrough.day.purchases:
        origins.append("tomorrow")
    return origins

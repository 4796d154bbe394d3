"""The journal's entries as they are stored, and the steps that they stand for.

This is a stored format: add to it, and never change what an entry means. See docs/formats.md.
"""

from typing import Any, Literal, NotRequired, TypedDict

from packseer.errors import InputError, check_range, quote
from packseer.schema import conform
from packseer.shop.cards.catalog import BOOSTERS, Booster, Card, Catalog, Rarity
from packseer.shop.known.steps import (
    Answer,
    Fact,
    Leave,
    Observation,
    Skip,
    Step,
    Visit,
    VisitClaim,
    as_reported,
    observe,
)
from packseer.shop.simulator import GUARANTEE_AT, SLOTS, check_seed

FORMAT = 1
MOST_COPIES = 999_999
LONGEST_SKIP = 2000


class VisitEntry(TypedDict):
    kind: Literal["visit"]
    visit: VisitClaim
    seed: NotRequired[int]
    aim: NotRequired[int]
    hit: NotRequired[int]  # Practice only: the frame on which the pretend DS goes up to the counter.


class PackEntry(TypedDict):
    kind: Literal["pack"]
    booster: int
    slot: int | None
    cards: list[int | None]
    rarity: NotRequired[Rarity]


class SkipEntry(TypedDict):
    kind: Literal["skip"]
    draws: int


class OwnEntry(TypedDict):
    """Cards as (booster, position, copies, exact), and guarantees as (booster, rarity, possible counts)."""

    kind: Literal["own"]
    cards: list[tuple[int, int, int, bool]]
    guarantees: NotRequired[list[tuple[int, Rarity, list[int]]]]


class LeaveEntry(TypedDict):
    kind: Literal["leave"]
    seen: NotRequired[list[tuple[int, int, Rarity]]]


class TurnEntry(TypedDict):
    kind: Literal["day", "save", "reset"]


StepEntry = VisitEntry | PackEntry | SkipEntry | OwnEntry | LeaveEntry


class FixEntry(TypedDict):
    """Replaces journal entry `entry` (from 0), or its `part` if that is a fix too, with `entries`."""

    kind: Literal["fix"]
    entry: int
    part: int
    entries: list[StepEntry]


Entry = StepEntry | TurnEntry | FixEntry

_STEPS = {"visit": VisitEntry, "pack": PackEntry, "skip": SkipEntry, "own": OwnEntry, "leave": LeaveEntry}
_SHAPES = {**_STEPS, "day": TurnEntry, "save": TurnEntry, "reset": TurnEntry, "fix": FixEntry}


def check_entry(entry: Any, number: int) -> None:
    """Raise InputError unless this has the shape of an entry. `number` counts from 1."""
    kind = entry.get("kind") if isinstance(entry, dict) else None
    if not isinstance(kind, str) or kind not in _SHAPES:
        raise InputError(f"Journal entry {number} is of no known kind ({quote(kind)}).")
    conform(entry, _SHAPES[kind], f"Journal entry {number}: {kind}")


def to_step(catalog: Catalog, entry: StepEntry) -> Step:
    """Raises InputError for a number that is out of range."""
    if entry["kind"] == "visit":
        for seed in (entry.get("seed"), entry.get("aim"), entry.get("hit")):
            check_seed(seed or 0)
        return Visit(entry["visit"], entry.get("seed"), entry.get("aim"))
    if entry["kind"] == "pack":
        booster = _booster(catalog, entry["booster"])
        return observe(booster, entry["cards"], slot=entry["slot"], rarity=entry.get("rarity"))
    if entry["kind"] == "skip":
        return Skip(check_range("A skip", entry["draws"], 1, LONGEST_SKIP))
    if entry["kind"] == "leave":
        seen = entry.get("seen", ())
        return Leave(
            tuple(Fact(_booster(catalog, b).index, check_range("A slot", s, 1, SLOTS), r) for b, s, r in seen)
        )
    cards = tuple(
        (check_card(catalog, booster, position), check_range("A card's count", copies, 0, MOST_COPIES), exact)
        for booster, position, copies, exact in entry["cards"]
    )
    guarantees = tuple(
        ((_booster(catalog, booster).index, rarity), _counts(counts))
        for booster, rarity, counts in entry.get("guarantees", ())
    )
    return Answer(cards, guarantees)


def to_entry(step: Step) -> StepEntry:
    if isinstance(step, Visit):
        visit = VisitEntry(kind="visit", visit=step.kind)
        if step.seed is not None:
            visit["seed"] = step.seed
        if step.aim is not None:
            visit["aim"] = step.aim
        return visit
    if isinstance(step, Observation):
        cards = list(as_reported(step).cards)
        pack = PackEntry(kind="pack", booster=step.booster, slot=step.slot, cards=cards)
        if step.rarity and cards[-1] is None:
            pack["rarity"] = step.rarity
        return pack
    if isinstance(step, Skip):
        return SkipEntry(kind="skip", draws=step.draws)
    if isinstance(step, Leave):
        return LeaveEntry(kind="leave", seen=list(step.facts))
    return own_entry(step)


def own_entry(answer: Answer) -> OwnEntry:
    return OwnEntry(
        kind="own",
        cards=[(*card, copies, exact) for card, copies, exact in answer.cards],
        guarantees=[(*key, sorted(counts)) for key, counts in answer.guarantees],
    )


def check_card(catalog: Catalog, booster: int, position: int) -> Card:
    return Card(booster, check_range("A position", position, 0, _booster(catalog, booster).size - 1))


def _booster(catalog: Catalog, index: int) -> Booster:
    return catalog.boosters[check_range("A booster's index", index, 0, BOOSTERS - 1)]


def _counts(counts: list[int]) -> frozenset[int]:
    if not counts:
        raise InputError("A guarantee needs at least one possible count.")
    return frozenset(check_range("A guarantee's count", count, 0, GUARANTEE_AT) for count in counts)

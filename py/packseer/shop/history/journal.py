"""The journal's entries as they are stored, and the steps that they stand for.

This is a stored format: add to it, and never change what an entry means. See docs/formats.md.
"""

from typing import Any, Literal, NotRequired, TypedDict, assert_never, get_args

from packseer.errors import InputError, check_range, quote
from packseer.messages import say
from packseer.schema import conform
from packseer.shop.cards.catalog import BOOSTERS, LONGEST_NAME, PACK_SIZE, Booster, Card, Catalog, Rarity
from packseer.shop.known.steps import (
    MOST_COPIES,
    Answer,
    Checked,
    Dawn,
    Fact,
    Late,
    Leave,
    Mark,
    Observation,
    Skip,
    Step,
    Unrecorded,
    Visit,
    VisitClaim,
    observe,
)
from packseer.shop.simulator import GUARANTEE_AT, SLOTS, check_seed

FORMAT = 3
LONGEST_SKIP = 2000
_MOST_TRADED = 200


class VisitEntry(TypedDict):
    kind: Literal["visit"]
    visit: VisitClaim
    seed: NotRequired[int]
    aim: NotRequired[int]
    frame: NotRequired[int]
    hit: NotRequired[int]  # Practice only: the frame on which the pretend DS goes up to the counter.


class PackEntry(TypedDict):
    """A card is its position, the positions that it may be, or null if it was missed."""

    kind: Literal["pack"]
    booster: int
    slot: int | None
    cards: list[int | list[int] | None]
    rarity: NotRequired[Rarity]
    checked: NotRequired[bool]
    late: NotRequired[bool]


class SkipEntry(TypedDict):
    kind: Literal["skip"]
    draws: int
    bought: NotRequired[bool]


class GapEntry(TypedDict):
    kind: Literal["gap"]


class MarkEntry(TypedDict):
    kind: Literal["mark"]
    booster: int
    slot: int
    sold: bool | None
    earlier: NotRequired[bool]


class OwnEntry(TypedDict):
    """Cards as (booster, position, copies, exact), and guarantees as (booster, rarity, possible counts)."""

    kind: Literal["own"]
    cards: list[tuple[int, int, int, bool]]
    guarantees: NotRequired[list[tuple[int, Rarity, list[int]]]]
    traded: NotRequired[list[tuple[str, int, bool]]]
    rule_holds: NotRequired[bool]


class LeaveEntry(TypedDict):
    kind: Literal["leave"]
    seen: NotRequired[list[tuple[int, int, Rarity]]]


class DayEntry(TypedDict):
    kind: Literal["day"]


class TurnEntry(TypedDict):
    kind: Literal["save", "reset"]


StepEntry = VisitEntry | PackEntry | SkipEntry | GapEntry | MarkEntry | OwnEntry | LeaveEntry | DayEntry


class FixEntry(TypedDict):
    """Replaces journal entry `entry` (from 0), or its `part` if that is a fix too, with `entries`."""

    kind: Literal["fix"]
    entry: int
    part: int
    entries: list[StepEntry | TurnEntry]


Entry = StepEntry | TurnEntry | FixEntry

_SHAPES = {kind: shape for shape in get_args(Entry) for kind in get_args(shape.__annotations__["kind"])}


def check_entry(entry: Any, number: int) -> None:
    """Raise InputError unless this has the shape of an entry. `number` counts from 1."""
    kind = entry.get("kind") if isinstance(entry, dict) else None
    if not isinstance(kind, str) or kind not in _SHAPES:
        raise InputError(say("unknown-entry", number=number, typed=quote(kind)))
    try:
        conform(entry, _SHAPES[kind], kind)
    except InputError as error:
        raise InputError(say("in-entry", number=number, first=error.message)) from None


def to_step(catalog: Catalog, entry: StepEntry) -> Step:
    """Raises InputError for a number that is out of range."""
    match entry["kind"]:
        case "visit":
            for seed in (entry.get("seed"), entry.get("aim"), entry.get("frame"), entry.get("hit")):
                check_seed(seed or 0)
            return Visit(entry["visit"], entry.get("seed"), entry.get("aim"), entry.get("frame"))
        case "pack":
            return to_pack(catalog, entry)
        case "skip":
            draws = check_range("skip", entry["draws"], 1, LONGEST_SKIP)
            return Skip(draws, entry.get("bought", draws >= PACK_SIZE))  # No pack takes fewer draws.
        case "gap":
            return Unrecorded()
        case "mark":
            return Mark(
                *_place(catalog, entry["booster"], entry["slot"]), entry["sold"], entry.get("earlier", False)
            )
        case "leave":
            return Leave(tuple(Fact(*_place(catalog, b, slot), r) for b, slot, r in entry.get("seen", ())))
        case "day":
            return Dawn()
        case "own":
            return to_answer(catalog, entry)
        case _:
            assert_never(entry)


def to_pack(catalog: Catalog, entry: PackEntry) -> Observation:
    """Raises InputError for a number that is out of range."""
    booster = _booster(catalog, entry["booster"])
    pack = observe(booster, entry["cards"], slot=entry["slot"], rarity=entry.get("rarity"))
    return Late(*pack) if entry.get("late") else Checked(*pack) if entry.get("checked") else pack


def to_answer(catalog: Catalog, entry: OwnEntry) -> Answer:
    """Raises InputError for a number that is out of range."""
    cards = tuple(
        (check_card(catalog, booster, position), _copies(copies), exact)
        for booster, position, copies, exact in entry["cards"]
    )
    guarantees = tuple(
        ((_booster(catalog, booster).index, rarity), _counts(counts))
        for booster, rarity, counts in entry.get("guarantees", ())
    )
    traded = tuple((name, _copies(copies), exact) for name, copies, exact in entry.get("traded", ()))
    if len(traded) > _MOST_TRADED or any(len(name) > LONGEST_NAME for name, _, _ in traded):
        raise InputError(say("too-many-traded", high=_MOST_TRADED, count=LONGEST_NAME))
    return Answer(cards, guarantees, traded, entry.get("rule_holds"))


def to_entry(step: Step) -> StepEntry:
    match step:
        case Visit():
            visit = VisitEntry(kind="visit", visit=step.kind)
            if step.seed is not None:
                visit["seed"] = step.seed
            if step.aim is not None:
                visit["aim"] = step.aim
            if step.frame is not None:
                visit["frame"] = step.frame
            return visit
        case Observation():
            return pack_entry(step)
        case Skip(draws, bought):
            return (
                {"kind": "skip", "draws": draws}
                if bought
                else {"kind": "skip", "draws": draws, "bought": False}
            )
        case Unrecorded():
            return GapEntry(kind="gap")
        case Mark(booster, slot, sold, earlier):
            mark = MarkEntry(kind="mark", booster=booster, slot=slot, sold=sold)
            return {**mark, "earlier": True} if earlier else mark
        case Dawn():
            return DayEntry(kind="day")
        case Leave(facts):
            return LeaveEntry(kind="leave", seen=list(facts))
        case Answer():
            return own_entry(step)
        case _:
            assert_never(step)


def pack_entry(pack: Observation) -> PackEntry:
    cards = [list(seen) if len(seen) > 1 else next(iter(seen), None) for seen in pack.cards]
    entry = PackEntry(kind="pack", booster=pack.booster, slot=pack.slot, cards=cards)
    if pack.rarity and len(pack.cards[-1]) != 1:
        entry["rarity"] = pack.rarity
    if isinstance(pack, Checked):
        entry["checked"] = True
    if isinstance(pack, Late):
        entry["late"] = True
    return entry


def own_entry(answer: Answer) -> OwnEntry:
    entry = OwnEntry(
        kind="own",
        cards=[(*card, copies, exact) for card, copies, exact in answer.cards],
        guarantees=[(*key, sorted(counts)) for key, counts in answer.guarantees],
    )
    if answer.traded:
        entry["traded"] = list(answer.traded)
    if answer.rule_holds is not None:
        entry["rule_holds"] = answer.rule_holds
    return entry


def check_card(catalog: Catalog, booster: int, position: int) -> Card:
    return Card(booster, check_range("position", position, 0, _booster(catalog, booster).size - 1))


def _booster(catalog: Catalog, index: int) -> Booster:
    return catalog.boosters[check_range("booster", index, 0, BOOSTERS - 1)]


def _place(catalog: Catalog, booster: int, slot: int) -> tuple[int, int]:
    return _booster(catalog, booster).index, check_range("slot", slot, 1, SLOTS)


def _copies(copies: int) -> int:
    return check_range("held", copies, 0, MOST_COPIES)


def _counts(counts: list[int]) -> frozenset[int]:
    if not counts:
        raise InputError(say("no-count"))
    return frozenset(check_range("guarantee", count, 0, GUARANTEE_AT) for count in counts)

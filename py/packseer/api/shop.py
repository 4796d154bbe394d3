"""Calls of the Shop tab."""

from dataclasses import dataclass

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.search import Progress, Search
from packseer.shop.assist import edits
from packseer.shop.assist.doubts import Doubt, doubts, start_over_words
from packseer.shop.assist.forecast import Forecast, forecast
from packseer.shop.assist.hints import Hints, hints
from packseer.shop.assist.questions import Question, about_next_rares, new_save_entry
from packseer.shop.assist.repairs import repairs
from packseer.shop.cards.catalog import BOOSTERS, RARITY_WORDS, Rarity
from packseer.shop.history.day import Day, Status
from packseer.shop.history.journal import (
    Entry,
    FixEntry,
    OwnEntry,
    PackEntry,
    VisitEntry,
    own_entry,
    pack_entry,
    to_pack,
)
from packseer.shop.known.collection import Ownership, fresh_save
from packseer.shop.known.notation import parse_frame, parse_seed
from packseer.shop.known.steps import Observation, Opened, VisitClaim, observe, packs_in
from packseer.shop.seeds.columns import fresh_columns
from packseer.shop.seeds.identification import Candidate
from packseer.shop.simulator import VisitKind

__all__ = [
    "catch_up",
    "day",
    "edit_pack",
    "frame_entry",
    "hint",
    "insert_pack",
    "mark",
    "mend",
    "new_save",
    "next_pack",
    "seed_entry",
    "warm_up",
]

Entered = list[int | list[int] | None]

_SHOWN_CANDIDATES = 8


@dataclass(frozen=True)
class SlotView:
    """`odds` lists what the slot may hold, the likeliest first. One item means certainty.

    With `doubt`, it may be sold.
    """

    odds: list[tuple[Rarity, float]]
    sold: bool
    doubt: bool = False


@dataclass(frozen=True)
class PackView:
    """`cards` are as far as they are known, and `entered` as the journal has them."""

    booster: int
    slot: int | None
    rarity: Rarity | None
    cards: tuple[int | None, ...]
    entered: Entered


@dataclass(frozen=True)
class VisitView:
    """`broken` is the pack (from 0) that nothing fits; `seeds` counts the candidates."""

    kind: VisitClaim
    aim: int | None
    frame: int | None
    packs: list[PackView]
    broken: int | None
    seeds: int
    candidates: list[Candidate]
    corrections: list[str]
    start_over: str


@dataclass(frozen=True)
class ResetView:
    """What a reset would do: go back to `day` and take back `packs`."""

    saved: bool
    day: int
    packs: int


@dataclass(frozen=True)
class NextPackView:
    booster: int
    forecast: Forecast | None
    ownership: list[Ownership]
    questions: list[Question]


@dataclass(frozen=True)
class DayView:
    """`box_seeds` counts the first-visit seeds that the boxes may come from.

    `next` is for the booster last bought from, which the Shop shows first: it saves a second call.
    `new_save` is the entry for "the save was new", while that can still be said.
    """

    number: int
    status: Status
    visited: bool
    visit: VisitView | None
    sold: list[PackView]
    boxes: list[list[SlotView]]
    box_seeds: int
    boxes_confirmed: bool
    unexplained: bool
    next_visit: VisitKind
    frame_offset: int
    doubts: list[Doubt]
    new_save: Entry | None
    next: NextPackView
    question: Question | None
    reset: ResetView
    checkpoint: tuple[int, str] | None


@dataclass(frozen=True)
class RepairView:
    reason: str
    seed: int | None
    entry: FixEntry
    packs: list[PackView]


def day(journal: Journal) -> DayView:
    playthrough, checkpoint = loaded.read(journal)
    today, reset = playthrough.day, playthrough.reset_point()
    found = doubts(playthrough)
    return DayView(
        number=playthrough.number,
        status=today.status,
        visited=today.visited,
        visit=_visit(today),
        sold=_packs(today, len(today.sold)),
        boxes=[_box(today, booster) for booster in range(BOOSTERS)],
        box_seeds=today.boxes.count,
        boxes_confirmed=today.boxes_confirmed,
        unexplained=today.unexplained,
        next_visit=today.next_visit(restart=False),
        frame_offset=today.frame_offset,
        doubts=found,
        new_save=new_save_entry(playthrough),
        next=next_pack(journal, today.sold[-1].booster if today.sold else 0),
        question=found[0].question if found else None,
        reset=ResetView(bool(reset.events), reset.day, reset.packs_since),
        checkpoint=checkpoint,
    )


def catch_up(journal: Journal) -> Search[None]:
    """Replay many days in slices, so that the calls after it are quick."""
    return (Progress(step.done, None) for step in loaded.reading(journal))


def next_pack(journal: Journal, booster: int) -> NextPackView:
    today = loaded.playthrough(journal).day
    ahead = forecast(today, booster)
    questions = about_next_rares(today, booster, ahead) if ahead else []
    return NextPackView(booster, ahead, today.collection.ownerships(booster), questions)


def hint(journal: Journal, booster: int, slot: int | None, cards: Entered) -> Hints:
    today = loaded.playthrough(journal).day
    return hints(today, observe(today.catalog.boosters[booster], cards, slot=slot), len(cards))


def mend(journal: Journal) -> Search[list[RepairView]]:
    playthrough = loaded.playthrough(journal)
    for report in repairs(playthrough.day):
        views = [
            RepairView(
                r.reason, r.seed, playthrough.fix(r.at, r.steps), list(map(_pack, r.packs, packs_in(r.steps)))
            )
            for r in report.best
        ]
        yield Progress(report.done, views)


def mark(journal: Journal, booster: int, slot: int, sold: bool) -> list[Entry]:
    return edits.mark_slot(loaded.playthrough(journal), booster, slot, sold=sold)


def edit_pack(journal: Journal, number: int, pack: PackEntry | None) -> FixEntry:
    playthrough = loaded.playthrough(journal)
    return edits.replace_pack(playthrough, number, to_pack(playthrough.catalog, pack) if pack else None)


def insert_pack(journal: Journal, number: int, pack: PackEntry) -> FixEntry:
    playthrough = loaded.playthrough(journal)
    return edits.insert_pack(playthrough, number, to_pack(playthrough.catalog, pack))


def frame_entry(text: str, visit: VisitClaim) -> VisitEntry:
    return VisitEntry(kind="visit", visit=visit, frame=parse_frame(text))


def new_save(table: str) -> OwnEntry:
    return own_entry(fresh_save(loaded.catalog(table)))


def seed_entry(text: str) -> VisitEntry:
    """The visit that an address such as #/seed/2947 stands for."""
    return VisitEntry(kind="visit", visit="first", seed=parse_seed(text))


def warm_up() -> Search[None]:
    """Prepare the draw columns while the player is still choosing a booster."""
    sizes = [booster.size for table in loaded.tables()[:1] for booster in table.boosters]
    for size in sorted(set(sizes), key=sizes.count, reverse=True)[:3]:
        for visit in ("first", "later"):
            for _ in fresh_columns(loaded.lookup(), visit, size):
                yield Progress(0.0, None)
    yield Progress(1.0, None)


def _pack(pack: Opened, entered: Observation) -> PackView:
    return PackView(*pack, pack_entry(entered)["cards"])


def _packs(today: Day, count: int) -> list[PackView]:
    """The day's last packs."""
    return list(map(_pack, today.sold[::-1][:count], packs_in(today.steps)[::-1]))[::-1]


def _box(today: Day, booster: int) -> list[SlotView]:
    sold, doubtful = today.sold_slots(booster), today.doubtful_slots(booster)
    return [
        SlotView(sorted(odds.items(), key=lambda item: -item[1]), slot in sold, slot in doubtful)
        for slot, odds in enumerate(today.boxes.odds(booster), 1)
    ]


def _visit(today: Day) -> VisitView | None:
    if (now := today.open) is None:
        return None
    corrected = [now.packs[number] for number in (today.threads[0].corrected if today.threads else ())]
    return VisitView(
        kind=now.visit.kind,
        aim=now.visit.aim,
        frame=now.visit.frame,
        start_over=start_over_words(today),
        packs=_packs(today, len(now.packs)),
        broken=None if today.broken is None else len(packs_in(now.steps[: today.broken])),
        seeds=len(today.candidates),
        candidates=today.candidates[:_SHOWN_CANDIDATES],
        corrections=[
            f"The guarantee for {RARITY_WORDS[pack.rarity or 'R']}s of"
            f" {today.catalog.boosters[pack.booster].name} did not act as your collection suggested."
            " Rare cards that depend on it are no longer certain."
            for pack in corrected
        ],
    )

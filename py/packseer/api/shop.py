"""The calls that a first forecast needs. Start-up imports this, so the Shop's others are in edits.py."""

from dataclasses import dataclass

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.messages import NOTHING, Message, say
from packseer.search import Progress, Search
from packseer.shop.assist.doubts import Doubt, doubts
from packseer.shop.assist.forecast import Forecast, forecast
from packseer.shop.assist.hints import Hints, hints
from packseer.shop.assist.judge import Certainty, Trust, certainty_of, trust
from packseer.shop.assist.new_save import may_be_new_save
from packseer.shop.assist.questions import Question, about_next_rares
from packseer.shop.cards.catalog import BOOSTERS, Rarity
from packseer.shop.history.day import Bought, Day, Status
from packseer.shop.history.journal import pack_entry
from packseer.shop.known.collection import Ownership
from packseer.shop.known.steps import VisitClaim, observe
from packseer.shop.seeds.columns import fresh_columns
from packseer.shop.seeds.identification import Candidate

__all__ = ["catch_up", "day", "hint", "next_pack", "warm_up"]

Entered = list[int | list[int] | None]

_SHOWN_CANDIDATES = 8


@dataclass(frozen=True)
class SlotView:
    """`odds` lists what the slot may hold, the likeliest first. One item means certainty."""

    odds: list[tuple[Rarity, float]]
    sold: bool
    maybe_sold: bool = False


@dataclass(frozen=True)
class PackView:
    """`cards` are as far as they are known, and `entered` as the journal has them."""

    number: int
    booster: int
    slot: int | None
    rarity: Rarity | None
    cards: tuple[int | None, ...]
    entered: Entered


@dataclass(frozen=True)
class VisitView:
    """`misfit` is the pack that nothing fits; `seeds` counts the candidates."""

    kind: VisitClaim
    aim: int | None
    frame: int | None
    packs: list[PackView]
    misfit: PackView | None
    seeds: int
    candidates: list[Candidate]
    correction: Message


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
    certainty: Certainty
    ownership: list[Ownership]
    questions: list[Question]


@dataclass(frozen=True)
class DayView:
    """`box_seeds` counts the first-visit seeds that the boxes may come from.

    `next` is for the booster last bought from, which the Shop shows first: it saves a second call.
    `next_visit` is what to report on going up, which would be to `start_over` if a pack does not fit.
    With `new_save`, it is worth asking whether the save is new.
    """

    number: int
    status: Status
    visited: bool
    visit: VisitView | None
    sold: list[PackView]
    boxes: list[list[SlotView]]
    box_seeds: int
    boxes_confirmed: bool
    trust: Trust | None
    next_visit: VisitClaim
    start_over: bool
    frame_offset: int
    doubts: list[Doubt]
    new_save: bool
    next: NextPackView
    reset: ResetView
    checkpoint: tuple[int, str] | None


def day(journal: Journal) -> DayView:
    playthrough, checkpoint = loaded.read(journal)
    today, reset = playthrough.day, playthrough.reset_point()
    return DayView(
        number=playthrough.number,
        status=today.status,
        visited=today.visited,
        visit=_visit(today),
        sold=list(map(pack_view, today.packs)),
        boxes=[_box(today, booster) for booster in range(BOOSTERS)],
        box_seeds=today.boxes.count,
        boxes_confirmed=today.boxes_confirmed,
        trust=trust(today),
        next_visit=playthrough.next_claim,
        start_over=today.abandoned is not None,
        frame_offset=today.frame_offset,
        doubts=doubts(playthrough),
        new_save=may_be_new_save(playthrough),
        next=next_pack(journal, today.packs[-1].seen.booster if today.packs else 0),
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
    return NextPackView(
        booster, ahead, certainty_of(today, ahead), today.collection.ownerships(booster), questions
    )


def hint(journal: Journal, booster: int, slot: int | None, cards: Entered) -> Hints:
    today = loaded.playthrough(journal).day
    return hints(today, observe(today.catalog.boosters[booster], cards, slot=slot), len(cards))


def warm_up() -> Search[None]:
    """Prepare the draw columns while the player is still choosing a booster."""
    sizes = [booster.size for table in loaded.tables()[:1] for booster in table.boosters]
    for size in sorted(set(sizes), key=sizes.count, reverse=True)[:3]:
        for visit in ("first", "later"):
            for _ in fresh_columns(loaded.lookup(), visit, size):
                yield Progress(0.0, None)
    yield Progress(1.0, None)


def pack_view(bought: Bought) -> PackView:
    return PackView(bought.number, *bought.pack, pack_entry(bought.seen)["cards"])


def _box(today: Day, booster: int) -> list[SlotView]:
    sold, maybe = today.sold_slots(booster), today.maybe_sold(booster)
    return [
        SlotView(sorted(odds.items(), key=lambda item: -item[1]), slot in sold, slot in maybe)
        for slot, odds in enumerate(today.boxes.odds(booster), 1)
    ]


def _visit(today: Day) -> VisitView | None:
    if (now := today.open) is None:
        return None
    correction = NOTHING
    for place in today.threads[0].corrected[-1:] if today.threads else ():
        pack = now.packs[place].pack
        correction = say(
            "corrected", rarity=pack.rarity or "R", booster=today.catalog.boosters[pack.booster].name
        )
    return VisitView(
        kind=now.visit.kind,
        aim=now.visit.aim,
        frame=now.visit.frame,
        packs=list(map(pack_view, now.packs)),
        misfit=now.misfit and pack_view(now.misfit),
        seeds=len(today.candidates),
        candidates=today.candidates[:_SHOWN_CANDIDATES],
        correction=correction,
    )

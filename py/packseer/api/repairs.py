"""The search for repairs, when a pack does not fit."""

from dataclasses import dataclass

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.api.shop import PackView, pack_view
from packseer.messages import Message
from packseer.search import Progress, Search
from packseer.shop.assist.repairs import repairs
from packseer.shop.history.journal import FixEntry

__all__ = ["search"]


@dataclass(frozen=True)
class RepairView:
    reason: Message
    seed: int | None
    entry: FixEntry
    packs: list[PackView]


def search(journal: Journal) -> Search[list[RepairView]]:
    for report in repairs(loaded.playthrough(journal)):
        yield Progress(
            report.done,
            [RepairView(r.reason, r.seed, r.entry, list(map(pack_view, r.packs))) for r in report.best],
        )

"""A thread is one account of a visit. This is what it holds, and how threads are ranked."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.known.steps import Opened, Visit
from packseer.shop.seeds.gaps import Gap
from packseer.shop.simulator import SEEDS, VisitKind

AIM_SPREAD = 20  # Frames. A seed this far from the aim counts half as much as the aim itself.
CORRECTION = 0.05  # A rough chance that a pull contradicts what was known of its guarantee.
_FRAME_OUT = 0.02  # Likewise, that a frame read off an emulator is one frame out.


class GuaranteeGuess(NamedTuple):
    """The visit's `pack` (from 0) is taken to have come from a guarantee that `shelf` leaves open."""

    pack: int
    shelf: Shelf


class Thread(NamedTuple):
    """A seed, and where its stream and the guarantees now stand. Packs count from 0 within the visit.

    `shelves` holds only those that the visit changed. `picked` says for each pack whether the guarantee chose
    its last card. `corrected` lists packs that contradicted their shelf. `mistap` is a pack whose last card
    this account takes to be wrongly entered. `gaps` has an item for each step that is not a recorded pack.
    `unseen` are the packs, from slots marked as sold, that it takes to have been bought on this visit.
    """

    seed: int
    visit: VisitKind
    state: int
    weight: float
    shelves: Mapping[ShelfKey, Shelf]
    packs: tuple[Opened, ...] = ()
    guesses: tuple[GuaranteeGuess, ...] = ()
    corrected: tuple[int, ...] = ()
    picked: tuple[bool | None, ...] = ()
    mistap: int | None = None
    gaps: tuple[Gap, ...] = ()
    rule_failed: bool = False
    unseen: tuple[Opened, ...] = ()


def as_entered(threads: Iterable[Thread]) -> list[Thread]:
    """The threads in which every card is the one that the player entered."""
    return [thread for thread in threads if thread.mistap is None]


def best_fitting(threads: Iterable[Thread]) -> list[Thread]:
    """The threads that contradict least of what was known, the likeliest first.

    One that contradicts more stays if it is far likelier, as a seed near a timer's aim is. Those with a
    mistap come last, and never stand alone: only the player can say that a card was wrong.
    """
    ranked = sorted(threads, key=lambda thread: -thread.weight)
    entered = as_entered(ranked)
    if not entered:
        return []
    best = min(entered, key=lambda thread: len(thread.corrected))
    fewest = len(best.corrected)
    kept = [
        thread
        for thread in entered
        if len(thread.corrected) == fewest or thread.weight * CORRECTION**2 > best.weight
    ]
    seeds = {(thread.seed, thread.visit) for thread in kept}
    mistaps = (t for t in ranked if t.mistap is not None and len(t.corrected) <= fewest)
    return kept + [thread for thread in mistaps if (thread.seed, thread.visit) in seeds]


def frames_between(seed: int, aim: int) -> int:
    """How far `seed` is past `aim`, or before it if negative, the short way round the counter."""
    return (seed - aim + SEEDS // 2) % SEEDS - SEEDS // 2


def nearness(seed: int, aim: int | None) -> float:
    """How much a seed counts when a timer aimed at `aim`. Never zero: a miss can be wild."""
    return 1.0 if aim is None else 1 / (1 + (frames_between(seed, aim) / AIM_SPREAD) ** 2)


def prior(seed: int, visit: Visit) -> float:
    """How much a seed counts before any pack is seen."""
    out = 0 if visit.frame is None else abs(frames_between(seed, visit.frame))
    return _FRAME_OUT / out if out else nearness(seed, visit.aim)

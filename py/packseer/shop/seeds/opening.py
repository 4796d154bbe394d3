"""One recorded pack: every way for a thread to give it."""

from collections.abc import Iterator, Sequence

from packseer.shop.cards.catalog import Booster, Rarity
from packseer.shop.known.draws import Fifth, draw_commons, fifths
from packseer.shop.known.shelf import Shelf
from packseer.shop.known.steps import Checked, Observation, Opened
from packseer.shop.seeds.start import VisitStart
from packseer.shop.seeds.threads import GuaranteeGuess, Thread

_MISTAP = 0.02  # A rough chance that the last card was entered as one particular other card.


def open_pack(start: VisitStart, thread: Thread, seen: Observation) -> Iterator[Thread]:
    """Every way for the thread to give this pack, with each of its cards filled in.

    If only a surprise from the guarantee explains the last card, the ways with a wrong tap come too.
    """
    booster, wanted = start.catalog.boosters[seen.booster], seen.cards[-1]
    commons, state = draw_commons(booster, thread.state)
    if not seen.allows(commons):
        return
    odds = start.rarities(thread, seen.booster, seen.slot)
    shelves = {r: None if r == "C" else start.shelf(thread, (seen.booster, r)) for r in odds}
    surprises = []
    for rarity in (rarity for rarity in odds if seen.rarity in (None, rarity)):
        for fifth, corrects in _endings(booster, state, rarity, commons, shelves[rarity], wanted):
            surprises.append(fifth.supposed or corrects)
            pack = Opened(seen.booster, seen.slot, rarity, (*commons, fifth.card))
            yield _given(thread, pack, fifth, shelves[rarity], odds[rarity], corrects=corrects)
    tapped = len(wanted) == 1 and not isinstance(seen, Checked)
    if tapped and surprises and all(surprises) and thread.mistap is None:
        slipped = thread._replace(mistap=len(thread.packs))
        for rarity, shelf in shelves.items():
            for fifth in fifths(booster, state, rarity, commons, shelf):
                if not fifth.supposed and fifth.card not in wanted:
                    pack = Opened(seen.booster, seen.slot, rarity, (*commons, fifth.card))
                    yield _given(slipped, pack, fifth, shelf, odds[rarity] * _MISTAP, corrects=False)


def buy_unseen(start: VisitStart, thread: Thread, pack: Observation) -> list[Thread]:
    """Every way for the thread to give a pack that nobody has looked at, if its guarantee acts as known."""
    return [after for after in open_pack(start, thread, pack) if after.corrected == thread.corrected]


def _endings(
    booster: Booster,
    state: int,
    rarity: Rarity,
    commons: list[int],
    shelf: Shelf | None,
    wanted: Sequence[int],
) -> Iterator[tuple[Fifth, bool]]:
    """Fifth cards that fit, and whether each contradicts the shelf. Later packs show which was right."""
    reached: set[int] = set()
    for looser, belief in enumerate([shelf, *shelf.loosened()] if shelf else [None]):
        found = [
            fifth
            for fifth in fifths(booster, state, rarity, commons, belief)
            if fifth.state not in reached and (not wanted or fifth.card in wanted)
        ]
        reached.update(fifth.state for fifth in found)
        yield from ((fifth, looser > 0) for fifth in found)


def _given(
    thread: Thread, pack: Opened, fifth: Fifth, shelf: Shelf | None, chance: float, *, corrects: bool
) -> Thread:
    """The thread after one more pack, drawn while its shelf was `shelf`."""
    number, shelves, failed = len(thread.packs), thread.shelves, thread.rule_failed or corrects
    if corrects:
        shelves = {key: other.uncounted() for key, other in shelves.items()}
    if fifth.shelf and pack.rarity:
        shelves = {
            **shelves,
            (pack.booster, pack.rarity): fifth.shelf.uncounted() if failed else fifth.shelf,
        }
    return Thread(
        thread.seed,
        thread.visit,
        fifth.state,
        thread.weight * chance * fifth.chance,
        shelves,
        (*thread.packs, pack),
        (*thread.guesses, GuaranteeGuess(number, shelf)) if fifth.supposed and shelf else thread.guesses,
        (*thread.corrected, number) if corrects else thread.corrected,
        (*thread.picked, fifth.picked),
        thread.mistap,
        thread.gaps,
        failed,
        thread.unseen,
    )

"""Packs that were not recorded: where a gap, or a slot marked as sold, may leave a thread."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from packseer.shop.cards.catalog import PACK_SIZE, Card, Catalog
from packseer.shop.known.draws import draw_commons, states_from
from packseer.shop.known.haul import cards_in
from packseer.shop.known.shelf import ShelfKey
from packseer.shop.known.steps import LONGEST_GAP, Mark, Observation, Skip, Unrecorded, observe
from packseer.shop.seeds.gaps import Gap, any_gap, gap_from
from packseer.shop.seeds.opening import buy_unseen
from packseer.shop.seeds.start import VisitStart
from packseer.shop.seeds.threads import Thread

SLACK = 20  # Draws by which a pack can start earlier or later, and still come out the same.
_FEW_GAPS = 24
# Rough odds that a marked slot was bought just then. On a first visit it cannot have gone on an earlier one.
_JUST_BOUGHT = {"first": 5.0, "later": 0.3}


def cross_gap(
    start: VisitStart,
    threads: Sequence[Thread],
    gap: Skip | Unrecorded,
    then: Observation | None,
    *,
    few: bool,
) -> Iterator[Thread]:
    """The threads on the far side of a gap, where the pack `then` comes next.

    What the gap held is worked out only if there are `few` seeds.
    """
    catalog = start.catalog
    landings = [(thread, *landing) for thread in threads for landing in _landings(catalog, thread, gap, then)]
    for thread, state, ends in landings:
        held: Gap | None = any_gap(catalog)
        if few and len(landings) <= _FEW_GAPS and ends[0] <= LONGEST_GAP:
            held = gap_from(catalog, thread.state, ends, tuple(start.shelves(thread).items()))
        if isinstance(gap, Skip):  # The draws were made, whether or not whole packs explain them.
            held = (held or any_gap(catalog))._replace(draws=gap.draws, chance=1.0)
        if held:
            after = _perhaps(start, thread, held.haul.maybe)
            yield after._replace(state=state, weight=thread.weight * held.chance, gaps=(*thread.gaps, held))


def pass_mark(start: VisitStart, thread: Thread, mark: Mark, *, may_be_new: bool) -> Iterator[Thread]:
    """The thread once a slot may be gone: from before, or, if it `may_be_new`, bought just now."""
    kinds = {(mark.booster, rarity) for rarity in start.rarities(thread, mark.booster, mark.slot)}
    after = _perhaps(start, thread, cards_in(start.catalog, kinds))
    yield after
    if may_be_new:
        for bought in buy_unseen(
            start, thread, observe(start.catalog.boosters[mark.booster], slot=mark.slot)
        ):
            weight, unseen = bought.weight * _JUST_BOUGHT[thread.visit], (*thread.unseen, bought.packs[-1])
            yield after._replace(state=bought.state, weight=weight, unseen=unseen)


def _landings(
    catalog: Catalog, thread: Thread, gap: Skip | Unrecorded, then: Observation | None
) -> list[tuple[int, tuple[int, ...]]]:
    """States at which a gap may end, each with all the lengths after which the next pack is the same."""
    if isinstance(gap, Skip):
        lengths = range(max(1, gap.draws - SLACK), gap.draws + SLACK + 1)
    else:
        lengths = range(PACK_SIZE, LONGEST_GAP + 1)
    states = states_from(thread.state, lengths[-1])
    alike: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for draws in lengths:
        commons, state = (
            draw_commons(catalog.boosters[then.booster], states[draws]) if then else ([], states[draws])
        )
        if not then or then.allows(commons):
            alike[state, *commons].append(draws)
    told = gap.draws if isinstance(gap, Skip) else None
    return [(states[ends[0]], tuple(ends)) for ends in alike.values() if told is None or told in ends]


def _perhaps(start: VisitStart, thread: Thread, cards: frozenset[Card]) -> Thread:
    """The thread once any of these cards may have been pulled unseen."""
    pulled = _by_shelf(start.catalog, cards)
    loosened = {key: start.shelf(thread, key).perhaps_given(may) for key, may in pulled.items()}
    return thread._replace(shelves={**thread.shelves, **loosened})


@lru_cache(maxsize=4)
def _by_shelf(catalog: Catalog, cards: frozenset[Card]) -> dict[ShelfKey, set[int]]:
    shelves: dict[ShelfKey, set[int]] = defaultdict(set)
    for card in cards:
        if (rarity := catalog.rarity(card)) != "C":
            shelves[card.booster, rarity].add(card.position)
    return shelves

"""Finding a pack further along a known stream than a gap of a few packs would put it."""

from collections.abc import Iterator

from packseer.shop.cards.catalog import PACK_SIZE
from packseer.shop.history.day import OpenVisit
from packseer.shop.history.journal import LONGEST_SKIP
from packseer.shop.history.visit import fit
from packseer.shop.known.draws import draw_commons, states_from
from packseer.shop.known.steps import Observation, Skip
from packseer.shop.seeds.sieve import TELLING
from packseer.shop.seeds.threads import as_entered

_MOST_THREADS = 4
_MOST_SKIPS = 6


def skips(now: OpenVisit, pack: Observation) -> Iterator[Skip]:
    """The shortest skips after which the commons of a visit's misfit `pack` would come."""
    if sum(len(seen) == 1 for seen in pack.cards) < TELLING:
        return
    booster, so_far = now.follower.catalog.boosters[pack.booster], fit(now.follower, now.visit, now.fitting)
    for thread in as_entered((so_far and so_far.threads) or ())[:_MOST_THREADS]:
        found: dict[int, Skip] = {}
        for draws, state in enumerate(states_from(thread.state, LONGEST_SKIP)[1:], 1):
            commons, after = draw_commons(booster, state)
            if pack.allows(commons) and len(found) < _MOST_SKIPS:
                found[after] = Skip(draws, bought=draws >= PACK_SIZE)
        yield from found.values()

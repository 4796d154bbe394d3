"""Finding the seeds that fit what was seen on one visit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from packseer.errors import InputError, quote
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.known.collection import collection_of
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.known.steps import Checked, Observation, Opened, Visit, VisitClaim, facts_in
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.evidence import CONFIRMING, card_bits, slot_bits
from packseer.shop.seeds.follow import Follower, TooVagueError
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.seeds.sieve import candidate_seeds
from packseer.shop.seeds.threads import Thread, as_entered, best_fitting
from packseer.shop.simulator import BOX, VisitKind

MOST_PACKS = 200  # The whole shop.
_EFFORT = 100_000  # About three seconds.
_NONE: dict[ShelfKey, Shelf] = {}
_REACH = 8


@dataclass(frozen=True)
class Candidate:
    """A seed that fits. `guarantee` is true if it fits only with a guarantee not known to be on."""

    seed: int
    visit: VisitKind
    guarantee: bool = False


def identify(
    catalog: Catalog,
    lookup: Lookup,
    packs: Sequence[Observation],
    visit: VisitClaim = "first",
    owned: Mapping[Card, int] | None = None,
) -> list[Candidate]:
    """Every seed that gives these packs in a row from the start of a visit; those needing no guarantee first.

    `owned` is the whole collection, as copies by card; without it, any card may be owned.
    Raises InputError only if so many cards are missed that the search would take more than a few seconds.
    """
    if visit not in ("first", "later", "unknown"):
        raise InputError(f"A visit is first, later or unknown, not {quote(visit)}.")
    if len(packs) > MOST_PACKS:
        raise InputError(f"The shop has {MOST_PACKS} packs a day, and {len(packs)} were given.")
    if not can_be_sold(packs):
        return []
    start = Visit(visit)
    seeds = {kind: candidate_seeds(catalog, lookup, start, kind, packs, reach=_REACH) for kind in start.kinds}
    if "later" in seeds and len(packs) > 1 and not Boxes(lookup).given(facts_in(packs)).count:
        return []
    # Packs after the last card seen say nothing of the stream. None is questioned: `suggest` does that.
    last = max((n for n, pack in enumerate(packs, 1) if any(pack.cards)), default=0)
    followed = [Checked(*pack) for pack in packs[:last]]
    if not followed:
        return [Candidate(seed, kind) for kind in seeds for seed in seeds[kind]]
    follower = Follower(collection_of(catalog, owned), Boxes(lookup))
    try:
        if sum(map(len, seeds.values())) > _EFFORT:
            raise TooVagueError
        starts = [follower.start(start, kind, seed) for kind in seeds for seed in seeds[kind]]
        if len(followed) > 1:
            starts = [thread for thread in starts if follower.may_fit(thread, followed, _EFFORT)]
        threads = follower.follow(starts, followed, _EFFORT - follower.spent)
        # Only what ranks a thread is kept, since vague packs leave very many.
        return candidates(best_fitting(t._replace(shelves=_NONE, packs=(), picked=()) for t in threads))
    except TooVagueError:
        raise InputError("Too many cards are missed: name the first three cards of an early pack.") from None


def is_confirmed(catalog: Catalog, packs: Sequence[Observation]) -> bool:
    """Whether these packs say so much that a slip in them would not fit some other seed."""
    return card_bits(catalog, packs) + slot_bits(pack for pack in packs if not any(pack.cards)) >= CONFIRMING


def candidates(threads: Sequence[Thread], *, aimed: bool = False) -> list[Candidate]:
    """The seeds of these threads, in rank. After a timed visit, nearness to the aim decides."""
    weights: dict[tuple[int, VisitKind], float] = {}
    plain = set()
    for thread in as_entered(threads):
        key = (thread.seed, thread.visit)
        weights[key] = weights.get(key, 0.0) + thread.weight
        if not thread.guesses:
            plain.add(key)
    ranked = sorted(
        weights, key=lambda key: (-weights[key], key) if aimed else (key not in plain, key[1], key)
    )
    return [Candidate(*key, guarantee=key not in plain) for key in ranked]


def can_be_sold(packs: Sequence[Observation | Opened]) -> bool:
    """Whether one day's boxes hold all these packs: no slot twice, and no more of a kind than there are."""
    slots = [(pack.booster, pack.slot) for pack in packs if pack.slot]
    kinds = [(pack.booster, pack.rarity) for pack in packs]
    boosters = [pack.booster for pack in packs]
    return (
        len(set(slots)) == len(slots)
        and all(kinds.count(kind) <= BOX.count(kind[1]) for kind in set(kinds) if kind[1])
        and all(boosters.count(booster) <= len(BOX) for booster in set(boosters))
    )

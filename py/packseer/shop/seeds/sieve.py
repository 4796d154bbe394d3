"""Cutting 65,536 seeds down to the few worth following. A sieve may keep a false seed, never lose a true one.

Each seed has one byte, in which bit i says "the pack's first i commons are matched". A column of draws
moves all seeds on at once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, takewhile

from packseer.shop.cards.catalog import PACK_SIZE, RARE, Booster, Catalog
from packseer.shop.known.steps import COMMONS, Observation, Skip, Step, Visit, facts_in, packs_in
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.columns import REPEAT, draw_columns, every_byte, fresh_columns, seeds_in
from packseer.shop.seeds.lookup import NONZERO, Lookup
from packseer.shop.simulator import SEEDS, VisitKind

Commons = tuple[tuple[int, ...], ...]
TELLING = 3  # Commons in a row that leave few seeds, wherever in the stream their pack starts.
_FEW = 48  # Undecided seeds that are cheaper to follow one by one than to sieve further.


def candidate_seeds(
    catalog: Catalog, lookup: Lookup, visit: Visit, kind: VisitKind, steps: Sequence[Step], *, reach: int
) -> Sequence[int]:
    """Every seed that may fit a visit. If it starts with no commons, look `reach` packs ahead for some."""
    moves = tuple(step for step in steps if isinstance(step, Observation | Skip))
    seeds: Sequence[int] | None = None
    if visit.seed is not None:
        seeds = [visit.seed]
    elif moves and isinstance(moves[0], Observation) and any(moves[0].cards[:COMMONS]):
        seeds = starting_with(lookup, kind, catalog.boosters[moves[0].booster], moves[0].cards[:COMMONS])
    if kind == "first":
        seeds = Boxes(lookup, seeds).given(facts_in(packs_in(steps))).seeds
    if seeds is None or len(seeds) > SEEDS // 32:
        for place, move in enumerate(moves[1 : reach + 1], 1):
            if isinstance(move, Observation) and len(leading_commons(move)) >= TELLING:
                later = _after_unseen(catalog, lookup, kind, moves[: place + 1])
                return later if seeds is None else sorted(set(later).intersection(seeds))
    return range(SEEDS) if seeds is None else seeds


@lru_cache(maxsize=64)
def starting_with(lookup: Lookup, visit: VisitKind, booster: Booster, commons: Commons) -> Sequence[int]:
    """Seeds whose first pack may start with these commons; an empty one stands for any."""
    while not commons[-1]:
        commons = commons[:-1]
    table, done = _moves(booster, commons), every_byte(1 << len(commons))
    states, matched = every_byte(1), 0
    for column in fresh_columns(lookup, visit, booster.size):
        states = _advance(states, column, table)
        finished = states & done
        matched |= finished
        states ^= finished
        if states.bit_count() <= _FEW:
            break
    return _seeds(matched | states)


def starting_anywhere(
    lookup: Lookup, visit: VisitKind, booster: Booster, commons: Commons, draws: int
) -> Iterator[list[int] | None]:
    """Seeds on which a pack that begins in the first `draws` draws may start with these commons.

    None is yielded after each draw, as a chance to pause; the seeds come last.
    """
    table, done = _moves(booster, commons), every_byte(1 << len(commons))
    states = matched = 0
    for draw, column in enumerate(draw_columns(lookup, visit, booster.size)):
        if draw < draws:
            states |= every_byte(1)
        elif states.bit_count() <= _FEW:
            break
        states = _advance(states, column, table)
        matched |= states & done
        states &= ~done
        yield None
    yield _seeds(matched | states)


def leading_commons(pack: Observation) -> Commons:
    return tuple(takewhile(bool, pack.cards[:COMMONS]))


@lru_cache(maxsize=8)
def _after_unseen(
    catalog: Catalog, lookup: Lookup, visit: VisitKind, moves: tuple[Observation | Skip, ...]
) -> Sequence[int]:
    *unseen, pack = moves
    assert isinstance(pack, Observation)
    latest = 0
    for move in unseen:
        if isinstance(move, Skip):
            latest += move.draws
        else:
            latest += _longest_pack(lookup, visit, catalog.boosters[move.booster], latest)
    *_, seeds = starting_anywhere(
        lookup, visit, catalog.boosters[pack.booster], leading_commons(pack), latest + 1
    )
    return seeds or []


def _longest_pack(lookup: Lookup, visit: VisitKind, booster: Booster, start: int) -> int:
    """Draws within which, on every seed, a pack begun by `start` is over.

    A pack has its commons once five different ones have come up, and its rare card once each rarity has.
    """
    commons = {position: n % PACK_SIZE for n, position in enumerate(booster.positions["C"])}
    rares = {position: n for n, rarity in enumerate(RARE) for position in booster.positions[rarity]}
    columns = islice(draw_columns(lookup, visit, booster.size), start, None)
    draws = 0
    for groups, count in ((commons, PACK_SIZE), (rares, len(RARE))):
        table = bytes(1 << groups[p] if p in groups else 0 for p in range(256))
        seen = 0
        while seen != every_byte((1 << count) - 1):
            seen |= int.from_bytes(next(columns).translate(table), "little")
            draws += 1
    return draws


def _moves(booster: Booster, commons: Commons) -> bytes:
    """For each drawn position: the states that it advances (low four bits) and leaves alone (high four)."""
    table = bytearray([0xF0]) * (REPEAT + 1)
    for position in booster.positions["C"]:
        table[position] = 0
        for matched, wanted in enumerate(commons):
            if not wanted or position in wanted:
                table[position] |= 1 << matched
            if position in wanted:
                table[position] |= 0xE0 << matched & 0xF0  # Drawn again later, it is ignored.
    return bytes(table)


def _advance(states: int, column: bytes, table: bytes) -> int:
    moves = int.from_bytes(column.translate(table), "little")
    return (states & moves) << 1 | states & moves >> 4


def _seeds(states: int) -> list[int]:
    return seeds_in(states.to_bytes(SEEDS, "little").translate(NONZERO))

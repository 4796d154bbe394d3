"""Cutting 65,536 seeds down to the few worth following. A sieve may keep a false seed, never lose a true one.

Each seed has one byte, in which bit i says "the pack's first i commons are matched". A column of draws
moves all seeds on at once.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, takewhile
from math import comb

from packseer.shop.cards.catalog import PACK_SIZE, RARE, Booster, Catalog
from packseer.shop.known.steps import (
    COMMONS,
    LONGEST_GAP,
    Observation,
    Skip,
    Step,
    Unrecorded,
    Visit,
    facts_in,
    has_cards,
    packs_in,
)
from packseer.shop.seeds.boxes import Boxes
from packseer.shop.seeds.columns import REPEAT, draw_columns, every_byte, fresh_columns, seeds_in
from packseer.shop.seeds.lookup import NONZERO, Lookup
from packseer.shop.simulator import SEEDS, VisitKind

Commons = tuple[tuple[int, ...], ...]
Move = Observation | Skip | Unrecorded
TELLING = 3  # Commons in a row that leave few seeds, wherever in the stream their pack starts.
FRAME_SLACK = 30  # How many frames a typed frame may be out.
_FEW = 48  # Undecided seeds that are cheaper to follow one by one than to sieve further.
_MOST_DRAWS = 900  # Each is a pass over all seeds.
_MOST_DRAWS_TWICE = 550  # A visit of unknown kind is sieved once for each kind.
_OVERLOOKED = 1e-9  # The chance that packs which were not seen took more draws than the sieve allows for.


def candidate_seeds(
    catalog: Catalog, lookup: Lookup, visit: Visit, kind: VisitKind, steps: Sequence[Step], *, reach: int
) -> Sequence[int]:
    """Every seed that may fit a visit. If it starts with no commons, look `reach` packs ahead for some."""
    moves = [step for step in steps if isinstance(step, Move)]
    seeds: Sequence[int] | None = None
    if visit.seed is not None:
        seeds = [visit.seed]
    elif visit.frame is not None:
        slack = FRAME_SLACK if has_cards(steps) else 0
        seeds = [(visit.frame + out) % SEEDS for out in range(-slack, slack + 1)]
    elif moves and isinstance(moves[0], Observation) and any(moves[0].cards[:COMMONS]):
        seeds = starting_with(lookup, kind, catalog.boosters[moves[0].booster], moves[0].cards[:COMMONS])
    if kind == "first":
        seeds = Boxes(lookup, seeds).given(facts_in(packs_in(steps))).seeds
    if seeds is None or len(seeds) > SEEDS // 32:
        most = _MOST_DRAWS_TWICE if visit.kind == "unknown" else _MOST_DRAWS
        for place, move in enumerate(moves[1 : reach + 1], 1):
            if isinstance(move, Observation) and len(commons := leading_commons(move)) >= TELLING:
                if (latest := _most_draws(catalog, moves[:place])) > most:
                    break
                later = starting_anywhere(lookup, kind, catalog.boosters[move.booster], commons, latest + 1)
                return later if seeds is None else sorted(set(later).intersection(seeds))
    return range(SEEDS) if seeds is None else seeds


@lru_cache(maxsize=64)
def starting_with(lookup: Lookup, visit: VisitKind, booster: Booster, commons: Commons) -> Sequence[int]:
    """Seeds whose first pack may start with these commons; an empty one stands for any."""
    while not commons[-1]:
        commons = commons[:-1]
    table, done = _moves(booster, commons, repeats=False), every_byte(1 << len(commons))
    states, matched = every_byte(1), 0
    for column in fresh_columns(lookup, visit, booster.size):
        states = _advance(states, column, table)
        finished = states & done
        matched |= finished
        states ^= finished
        if states.bit_count() <= _FEW:
            break
    return _seeds(matched | states)


@lru_cache(maxsize=16)
def starting_anywhere(
    lookup: Lookup, visit: VisitKind, booster: Booster, commons: Commons, draws: int
) -> Sequence[int]:
    """Seeds on which a pack that begins in the first `draws` draws may start with these commons."""
    table, done = _moves(booster, commons, repeats=True), every_byte(1 << len(commons))
    states = matched = 0
    for draw, column in enumerate(islice(draw_columns(lookup, visit, booster.size), draws + LONGEST_GAP)):
        if draw < draws:
            states |= every_byte(1)
        elif states.bit_count() <= _FEW:
            break
        states = _advance(states, column, table)
        finished = states & done
        matched |= finished
        states ^= finished
    return _seeds(matched | states)


def leading_commons(pack: Observation) -> Commons:
    """The commons that were named, up to the first that was missed or entered by its colour."""
    return tuple(takewhile(lambda options: 0 < len(options) <= 2, pack.cards[:COMMONS]))


def _most_draws(catalog: Catalog, moves: Sequence[Move]) -> int:
    """Draws within which these moves are over."""
    draws = sum(move.draws for move in moves if isinstance(move, Skip))
    draws += LONGEST_GAP * sum(isinstance(move, Unrecorded) for move in moves)
    boosters = [catalog.boosters[pack.booster] for pack in packs_in(moves)]
    if boosters:
        common = min((len(b.positions["C"]) - COMMONS) / b.size for b in boosters)
        rare = min(len(b.positions[rarity]) / b.size for b in boosters for rarity in RARE)
        draws += _draws_for(PACK_SIZE * len(boosters), common) + _draws_for(len(boosters), rare)
    return draws


@lru_cache(maxsize=64)
def _draws_for(hits: int, chance: float) -> int:
    """Draws that bring so many hits, each with this chance, all but certainly."""
    for draws in range(hits, _MOST_DRAWS + 1, 5):
        if sum(comb(draws, n) * chance**n * (1 - chance) ** (draws - n) for n in range(hits)) < _OVERLOOKED:
            return draws
    return _MOST_DRAWS + 1


def _moves(booster: Booster, commons: Commons, *, repeats: bool) -> bytes:
    """For each drawn position: the states that it advances (low four bits) and leaves alone (high four).

    `repeats` is for columns in which a position drawn twice is not marked as such.
    """
    table = bytearray([0xF0]) * (REPEAT + 1)
    for position in booster.positions["C"]:
        table[position] = 0
        for matched, wanted in enumerate(commons):
            if not wanted or position in wanted:
                table[position] |= 1 << matched
            if repeats and position in wanted:
                table[position] |= 0xE0 << matched & 0xF0  # Drawn again later, it is ignored.
    return bytes(table)


def _advance(states: int, column: bytes, table: bytes) -> int:
    moves = int.from_bytes(column.translate(table), "little")
    return (states & moves) << 1 | states & moves >> 4


def _seeds(states: int) -> list[int]:
    return seeds_in(states.to_bytes(SEEDS, "little").translate(NONZERO))

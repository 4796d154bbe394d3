"""Searching the advances of one Gen III or IV seed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from packseer.errors import InputError, check_range
from packseer.pokemon.gen3.rules import methods
from packseer.pokemon.gen3.rules.methods import PERIOD, ROAMER_IV_BITS, Encounter
from packseer.pokemon.paging import PAGE_ROWS, Page, outwards, paged
from packseer.pokemon.traits import ANY_IVS, MAX_IV, NATURES, SHINY_BELOW, Pokemon, Wanted
from packseer.search import Search

ADVANCES = 1_000_000
NEARBY = 500
MAX_NEARBY = 100_000

_BATCH = 8192
_PLAIN_BATCH = 128
# Calls read past a batch. Methods J and K would need 1,000 wrong natures in a row to outrun them,
# which has odds of one in 10^8 of happening anywhere in the generator's period.
_LOOKAHEAD = 2048
_LONGEST_LAYOUT = 5
_IV_CALL = 0x7FFF

_Sieve = Callable[[Sequence[int], Iterable[int]], list[int]]


def search_advances(
    encounter: Encounter,
    seed: int,
    wanted: Wanted,
    *,
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[Pokemon]]:
    """The wanted Pokémon at advances from `start` up to but not including `stop`, earliest first."""
    methods.check_search(seed, stop)
    check_wanted(encounter, wanted)
    sieves = _sieves(encounter, wanted)

    def visit(span: range) -> Iterator[tuple[int, Pokemon]]:
        for advance in _promising(encounter, seed, span, sieves) if sieves else span:
            if wanted.accepts(pokemon := methods.generate(encounter, seed, advance)):
                yield advance, pokemon

    return paged(visit, start, stop, batch=_BATCH if sieves else _PLAIN_BATCH, limit=limit)


def search_hit(
    encounter: Encounter,
    seed: int,
    caught: Wanted,
    target: int,
    *,
    within: int = NEARBY,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Pokemon]]:
    """The advances `within` reach of `target` that give what was caught, nearest first."""
    methods.check_seed(seed)
    check_range("The target advance", target, 0, PERIOD - 1)
    check_range("The distance to look", within, 0, MAX_NEARBY)
    check_wanted(encounter, caught)

    def visit(span: range) -> Iterator[tuple[int, Pokemon]]:
        for index in span:
            advance = target + outwards(index)
            if 0 <= advance < PERIOD and caught.accepts(
                pokemon := methods.generate(encounter, seed, advance)
            ):
                yield index, pokemon

    return paged(visit, start, 2 * within + 1, batch=_PLAIN_BATCH, limit=limit)


def check_wanted(encounter: Encounter, wanted: Wanted) -> None:
    wanted.check_shiny_lock(encounter.shiny_locked)
    best = methods.ivs_of(ROAMER_IV_BITS, 0)
    if encounter.roamer and any(low > top for (low, _), top in zip(wanted.ivs, best, strict=True)):
        raise InputError(
            f"This roamer's IVs are at most {'/'.join(map(str, best))}: the game loses the rest."
        )
    wanted.check_possible(
        knows_shiny=encounter.trainer is not None,
        threshold=encounter.gender_threshold,
        slots=1 if encounter.one_ability else 2,
    )


def _promising(encounter: Encounter, seed: int, span: range, sieves: Sequence[_Sieve]) -> list[int]:
    """Every advance in `span` that can match, and few others."""
    spec, pick = encounter.layout.spec, encounter.layout.pick_nature
    reach = len(span) + (_LOOKAHEAD if pick else 0)
    calls = methods.generator_at(seed, span.start, spec).draws(reach + _LONGEST_LAYOUT)
    places: Iterable[int] = range(reach)
    for sieve in sieves:
        places = sieve(calls, places)
    if pick:
        places = sorted(
            place - distance
            for place in places
            for distance in methods.nature_calls(
                pick,
                (calls[place + 1] << 16 | calls[place]) % len(NATURES),
                map(calls.__getitem__, reversed(range(place))),
            )
        )
    return [span.start + place for place in places if place < len(span)]


def _sieves(encounter: Encounter, wanted: Wanted) -> list[_Sieve]:
    """Cheap tests on raw calls, the sharpest first. Each keeps the places where a match may begin."""
    _, low, high, iv1, iv2, _ = encounter.layout
    sieves: list[_Sieve] = []
    if wanted.shiny and encounter.trainer:
        ids = encounter.trainer.shiny_value(0)
        sieves.append(
            lambda calls, at: [n for n in at if calls[n + low] ^ calls[n + high] ^ ids < SHINY_BELOW]
        )
    if wanted.ivs != ANY_IVS and not encounter.roamer:
        first, second = iv_tables(wanted)
        sieves.append(lambda calls, at: [n for n in at if first[calls[n + iv1]] and second[calls[n + iv2]]])
    if wanted.natures and not encounter.shiny_locked:
        liked, count = [nature in wanted.natures for nature in NATURES], len(NATURES)
        sieves.append(
            lambda calls, at: [n for n in at if liked[(calls[n + high] << 16 | calls[n + low]) % count]]
        )
    return sieves


def iv_tables(wanted: Wanted) -> tuple[bytes, bytes]:
    """For each of the two IV calls, whether each of its 65,536 values is wanted."""
    lowest, highest = (methods.iv_calls(bound) for bound in zip(*wanted.ivs, strict=True))

    def table(low: int, high: int) -> bytes:
        inner, middle, outer = (range(low >> bit & MAX_IV, (high >> bit & MAX_IV) + 1) for bit in (0, 5, 10))
        allowed = bytearray(_IV_CALL + 1)
        for second, third in product(middle, outer):
            row = second << 5 | third << 10
            allowed[row + inner.start : row + inner.stop] = b"\1" * len(inner)
        return bytes(allowed) * 2  # The call's top bit is unused.

    return table(lowest[0], highest[0]), table(lowest[1], highest[1])

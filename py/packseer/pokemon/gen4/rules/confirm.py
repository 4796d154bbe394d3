"""Telling which Gen IV seed was hit, from coin flips or Professor Elm's calls."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from packseer.errors import InputError, check_range, quote
from packseer.pokemon.clock import FIRST_YEAR, LAST_YEAR
from packseer.pokemon.gen3.rules.methods import check_seed
from packseer.pokemon.gen4.rules.boots import MAX_DELAY, Boot
from packseer.pokemon.paging import PAGE_ROWS, Page, outwards, paged
from packseer.rng.lcg import LCRNG, Lcg
from packseer.rng.mersenne import Mersenne
from packseer.search import Search

SHOWN, AHEAD, MAX_SEEN = 10, 5, 100
NEARBY_DELAYS, MAX_NEARBY_DELAYS = 100, 5000
NEARBY_SECONDS, MAX_NEARBY_SECONDS = 1, 60

_FLIPS, _CALLS = "TH", "EKP"
_JOHTO_ROUTES = (*range(29, 40), *range(42, 47))
_KANTO_ROUTES = (*range(1, 23), 24, 26, 28)


class Roamers(NamedTuple):
    """The route each roamer is on, or None if it is not roaming."""

    raikou: int | None = None
    entei: int | None = None
    lati: int | None = None


NO_ROAMERS = Roamers()
ROAMER_NAMES = ("Raikou", "Entei", "Latias or Latios")


@dataclass(frozen=True)
class Sighting:
    """A boot that fits what was seen. `sequence` goes on past it, to tell rivals apart."""

    boot: Boot
    sequence: str
    roamers: Roamers


def coin_flips(seed: int, count: int = SHOWN) -> str:
    """The Pokétch's first flips in Diamond, Pearl and Platinum, as H and T."""
    return "".join(_FLIPS[output & 1] for output in Mersenne.seeded(check_seed(seed)).draws(count))


def elm_calls(seed: int, count: int = SHOWN, saved: Roamers = NO_ROAMERS) -> tuple[str, Roamers]:
    """Elm's first calls in HeartGold and SoulSilver, as E, K and P, and where the roamers went."""
    generator = Lcg(LCRNG, check_seed(seed))
    roamers = _move(generator, saved)
    return "".join(_CALLS[call % len(_CALLS)] for call in generator.draws(count)), roamers


def roamer_calls(seed: int, saved: Roamers) -> int:
    """The advances that the roamers of HeartGold and SoulSilver spend while the save loads."""
    generator = Lcg(LCRNG, check_seed(seed))
    _move(generator, saved)
    return LCRNG.distance(seed, generator.state) or 0


def _move(generator: Lcg, saved: Roamers) -> Roamers:
    moved: list[int | None] = []
    for name, old, routes in zip(
        ROAMER_NAMES, saved, (_JOHTO_ROUTES, _JOHTO_ROUTES, _KANTO_ROUTES), strict=True
    ):
        if old not in (None, *routes):
            raise InputError(f"{name} never roams on route {quote(old)}.")
        route = old
        while old is not None and route == old:
            route = routes[generator.draw() % len(routes)]
        moved.append(route)
    return Roamers(*moved)


def search_sightings(
    target: Boot,
    seen: str,
    *,
    saved: Roamers = NO_ROAMERS,
    delays: int = NEARBY_DELAYS,
    seconds: int = NEARBY_SECONDS,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Sighting]]:
    """Boots within `delays` and `seconds` of the target that begin as `seen`, nearest delay first.

    `seen` is coin flips (H, T) or calls (E, K, P), in either case, with any spaces or commas.
    """
    letters = "".join(seen.replace(",", " ").upper().split())
    flipped = set(letters) <= set(_FLIPS)
    if not 0 < len(letters) <= MAX_SEEN or not (flipped or set(letters) <= set(_CALLS)):
        raise InputError(f"Give 1 to {MAX_SEEN} coin flips (H, T) or Elm calls (E, K, P), not {quote(seen)}.")
    check_range("The number of delays either side", delays, 0, MAX_NEARBY_DELAYS)
    per_delay = 2 * check_range("The number of seconds either side", seconds, 0, MAX_NEARBY_SECONDS) + 1
    count = len(letters) + AHEAD

    def visit(span: range) -> Iterator[tuple[int, Sighting]]:
        for position in span:
            delay_off, seconds_off = map(outwards, divmod(position, per_delay))
            when, delay = target.when + timedelta(seconds=seconds_off), target.delay + delay_off
            if 0 <= delay <= MAX_DELAY and FIRST_YEAR <= when.year <= LAST_YEAR:
                boot = Boot(when, delay)
                sequence, roamers = (
                    (coin_flips(boot.seed, count), NO_ROAMERS)
                    if flipped
                    else elm_calls(boot.seed, count, saved)
                )
                if sequence.startswith(letters):
                    yield position, Sighting(boot, sequence, roamers)

    return paged(visit, start, (2 * delays + 1) * per_delay, batch=16, limit=limit)

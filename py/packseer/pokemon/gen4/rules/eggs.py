"""Gen IV eggs. The PID is fixed when the egg appears; its IVs come at pickup (see Gen III's `eggs`)."""

from collections.abc import Callable, Iterator

from packseer.errors import InputError, check_range
from packseer.pokemon.games import SINNOH_GAMES
from packseer.pokemon.gen3.rules.eggs import MALE_BIT, check_no_ivs, egg_thresholds
from packseer.pokemon.gen3.rules.methods import check_seed
from packseer.pokemon.gen4.rules.boots import DELAYS, SeedsByDelay, Target, check_span
from packseer.pokemon.gen4.rules.confirm import SHOWN
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.species import Species
from packseer.pokemon.traits import ANYTHING, Pokemon, Trainer, Wanted, from_pid
from packseer.rng.lcg import ARNG
from packseer.rng.mersenne import MAX_JUMP, Mersenne
from packseer.search import Search

EGG_ADVANCES = 100_000
MAX_EGG_ADVANCE = 200
_MASUDA_REROLLS = 4


def search_eggs(
    seed: int,
    wanted: Wanted = ANYTHING,
    *,
    trainer: Trainer | None = None,
    gender_threshold: int | None = None,
    species: Species | None = None,
    masuda: bool = False,
    start: int = 0,
    stop: int = EGG_ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[Pokemon]]:
    """The wanted eggs at advances from `start` up to but not including `stop`, with no Everstone.

    `species` takes the place of `gender_threshold`, and is needed for Nidoran♀ and Illumise.
    """
    check_range("The end of the search", stop, 1, MAX_JUMP)
    egg_at = _wanted_egg(wanted, trainer, gender_threshold, species, masuda)
    twister = Mersenne.seeded(check_seed(seed))
    twister.jump(check_range("The first advance", start, 0, stop - 1))

    def visit(span: range) -> Iterator[tuple[int, Pokemon]]:
        for advance, drawn in zip(span, twister.draws(len(span)), strict=True):
            if egg := egg_at(advance, drawn):
                yield advance, egg

    return paged(visit, start, stop, batch=256, limit=limit)


def search_egg_targets(
    wanted: Wanted,
    year: int,
    *,
    trainer: Trainer | None = None,
    gender_threshold: int | None = None,
    species: Species | None = None,
    masuda: bool = False,
    delays: tuple[int, int] = DELAYS,
    advances: tuple[int, int] = (0, 0),
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Target]]:
    """Seeds that give a wanted egg, with the delay and advance in range (both ends included).

    The shortest delays come first, and each seed has only its earliest egg. The rest is as in `search_eggs`.
    """
    egg_at = _wanted_egg(wanted, trainer, gender_threshold, species, masuda)
    every, (first, last) = SeedsByDelay(year, delays), check_span("advance", advances, MAX_EGG_ADVANCE)

    def visit(span: range) -> Iterator[tuple[int, Target]]:
        for position, seed, drawn in every.with_outputs(span, first, last - first + 1):
            if egg := next(filter(None, map(egg_at, range(first, last + 1), drawn)), None):
                yield position, Target(seed, every.delay_at(position), egg)

    return paged(visit, start, every.size, batch=256, limit=limit)


def usual_egg_advances(game: str) -> tuple[int, int]:
    """Sinnoh's coin flips are advances, and it takes some to check the seed. Johto's each cost an egg."""
    return (SHOWN, 2 * SHOWN) if game in SINNOH_GAMES else (0, 0)


def _wanted_egg(
    wanted: Wanted, trainer: Trainer | None, threshold: int | None, species: Species | None, masuda: bool
) -> Callable[[int, int], Pokemon | None]:
    """A function from an advance and its output to the egg, if that is wanted."""
    thresholds = egg_thresholds(species, threshold)
    if masuda and trainer is None:
        raise InputError("The Masuda method depends on your trainer ID and secret ID. Give both.")
    check_no_ivs(wanted)
    wanted.check_possible_among(thresholds.values(), knows_shiny=trainer is not None)

    def egg_at(advance: int, drawn: int) -> Pokemon | None:
        pid = masuda_pid(drawn, trainer) if masuda and trainer else drawn
        if wanted.shiny and trainer and not trainer.finds_shiny(pid):
            return None  # Nearly all end here, before the cost of making a Pokémon.
        # The species is settled before any reroll.
        egg = from_pid(advance, pid, None, pid & 1, trainer, thresholds[drawn & MALE_BIT])
        return egg if wanted.accepts(egg) else None

    return egg_at


def masuda_pid(pid: int, trainer: Trainer) -> int:
    """The PID after the rerolls that parents of different languages earn."""
    for _ in range(_MASUDA_REROLLS):
        if trainer.finds_shiny(pid):
            break
        pid = ARNG.after(pid, 1)
    return pid

"""Gen IV eggs. The PID is fixed when the egg appears; its IVs come at pickup (see Gen III's `eggs`)."""

from collections.abc import Iterator

from packseer.errors import InputError, check_range
from packseer.pokemon.gen3.rules.eggs import MALE_BIT, egg_thresholds
from packseer.pokemon.gen3.rules.methods import check_seed
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.species import Species
from packseer.pokemon.traits import ANYTHING, Pokemon, Trainer, Wanted, from_pid
from packseer.rng.lcg import ARNG
from packseer.rng.mersenne import MAX_JUMP, Mersenne
from packseer.search import Search

EGG_ADVANCES = 100_000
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
    thresholds = egg_thresholds(species, gender_threshold)
    if masuda and trainer is None:
        raise InputError("The Masuda method depends on your trainer ID and secret ID. Give both.")
    if wanted.only_ivs() != ANYTHING:
        raise InputError("An egg's IVs are drawn when it is picked up, so they cannot be searched here.")
    wanted.check_possible_among(thresholds.values(), knows_shiny=trainer is not None)
    twister = Mersenne.seeded(check_seed(seed))
    twister.jump(check_range("The first advance", start, 0, stop - 1))

    def visit(span: range) -> Iterator[tuple[int, Pokemon]]:
        for advance, drawn in zip(span, twister.draws(len(span)), strict=True):
            pid = masuda_pid(drawn, trainer) if masuda and trainer else drawn
            threshold = thresholds[drawn & MALE_BIT]  # The species is settled before any reroll.
            if wanted.accepts(egg := from_pid(advance, pid, None, pid & 1, trainer, threshold)):
                yield advance, egg

    return paged(visit, start, stop, batch=256, limit=limit)


def masuda_pid(pid: int, trainer: Trainer) -> int:
    """The PID after the rerolls that parents of different languages earn."""
    for _ in range(_MASUDA_REROLLS):
        if trainer.finds_shiny(pid):
            break
        pid = ARNG.after(pid, 1)
    return pid

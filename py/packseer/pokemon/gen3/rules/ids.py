"""Trainer IDs without a save file: the secret ID from a shiny, and the IDs of a new Gen III game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from packseer.errors import InputError, check_range
from packseer.pokemon.games import GEN3_GAMES, game_named, games_of
from packseer.pokemon.gen3.rules.methods import PERIOD, Encounter, check_seed, generate, generator_at
from packseer.pokemon.gen3.rules.origins import seeds_from_ivs
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.traits import SHINY_BELOW, Pokemon, Trainer, Wanted
from packseer.rng.generator import MASK32
from packseer.rng.lcg import GAMECUBE, LCRNG
from packseer.search import Search

ID_ADVANCES = 1_000_000
MAX_SPREADS = 1000
TIMER_GAMES = games_of("emerald", "firered-leafgreen")


@dataclass(frozen=True)
class Gen3Id:
    advance: int
    trainer: Trainer


def secret_ids(tid: int, pid: int) -> range:
    """The eight secret IDs that make this PID shiny. They all make the same Pokémon shiny."""
    lowest = Trainer(tid, 0).shiny_value(check_range("The PID", pid, 0, MASK32)) & -SHINY_BELOW
    return range(lowest, lowest + SHINY_BELOW)


def possible_pids(
    caught: Wanted, methods: Sequence[str] = ("1", "2", "4"), gender_threshold: int | None = None
) -> list[tuple[str, Pokemon]]:
    """Each Pokémon that fits what was caught, with its method. H1, J and K count as Method 1.

    An egg, or a Pokémon that Cute Charm drew, cannot be traced. Raises `InputError` if the IVs are too vague.
    """
    if caught.spreads > MAX_SPREADS:
        raise InputError(
            f"{caught.spreads:,} sets of IVs fit. Give them more exactly: at most {MAX_SPREADS:,}."
        )
    caught.check_possible(knows_shiny=False, threshold=gender_threshold)
    made = (
        (method, generate(Encounter(method, gender_threshold=gender_threshold), seed))
        for method in methods
        for ivs in product(*(range(low, high + 1) for low, high in caught.ivs))
        for seed in seeds_from_ivs(method, ivs)
    )
    return [(method, pokemon) for method, pokemon in made if caught.accepts(pokemon)]


def seeds_by_trainer_id(game: str) -> bool:
    """Whether a timer gives the trainer ID, which then becomes the seed: Emerald, FireRed and LeafGreen."""
    return game_named(game, GEN3_GAMES).name in TIMER_GAMES


def search_gen3_ids(
    game: str,
    seed: int | None = None,
    *,
    tid: int | None = None,
    sid: int | None = None,
    shiny_pid: int | None = None,
    start: int = 0,
    stop: int = ID_ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[Gen3Id]]:
    """The advances that give a new game these IDs, or IDs that make `shiny_pid` shiny.

    Emerald, FireRed and LeafGreen take the `tid` that the game gave, and no `seed`.
    """
    check_range("The end of the search", stop, 1, PERIOD)
    check_range("The PID", shiny_pid or 0, 0, MASK32)
    Trainer(tid or 0, sid or 0)
    on_gamecube, by_timer = game_named(game, GEN3_GAMES).family == "gamecube", seeds_by_trainer_id(game)
    if (state := tid if by_timer else seed) is None or (by_timer and seed is not None):
        needed = "the trainer ID that the game gave, and no seed" if by_timer else "the seed"
        raise InputError(f"For {game_named(game).title}, give {needed}.")
    spec, first = GAMECUBE if on_gamecube else LCRNG, check_seed(state)

    def visit(span: range) -> Iterator[tuple[int, Gen3Id]]:
        calls = generator_at(first, span.start, spec).draws(len(span) + 1)
        for advance, call, following in zip(span, calls, calls[1:], strict=False):
            ids = (first, call) if by_timer else (call, following) if on_gamecube else (following, call)
            if tid in (None, ids[0]) and sid in (None, ids[1]):
                trainer = Trainer(*ids)
                if shiny_pid is None or trainer.finds_shiny(shiny_pid):
                    yield advance, Gen3Id(advance, trainer)

    return paged(visit, start, stop, batch=2047, limit=limit)

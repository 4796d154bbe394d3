"""Searching back from a wanted wild Pokémon to a Gen IV seed within reach."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from packseer.errors import InputError
from packseer.pokemon.clock import hour_of
from packseer.pokemon.gen3.rules.origins import calls_back
from packseer.pokemon.gen3.rules.wild import Wild, WildEncounter
from packseer.pokemon.gen3.rules.wild_search import CALLS_AFTER_PID, PID_CALLS, Hunt
from packseer.pokemon.gen4.rules import boots
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.species import Species
from packseer.pokemon.traits import NATURES, Wanted
from packseer.rng.lcg import LCRNG, Lcg
from packseer.search import Search


@dataclass(frozen=True)
class WildTarget:
    """A Gen IV seed within reach, its delay in the year searched, and what it gives."""

    seed: int
    delay: int
    wild: Wild


def search_wild_targets(
    encounter: WildEncounter,
    wanted: Wanted,
    year: int,
    *,
    species: Species | None = None,
    delays: tuple[int, int] = boots.DELAYS,
    advances: tuple[int, int] = boots.ADVANCES,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[WildTarget]]:
    """Gen IV seeds that give a wanted wild Pokémon, with the delay and advance in range (ends included).

    A seed sets the hour, so only those at which the table holds are given.
    """
    if encounter.on_gba:
        raise InputError("Only Gen IV lets you choose a seed by the clock and the delay.")
    hunt = Hunt(encounter, wanted, species, None)
    reach = boots.Reach(year, delays, advances)
    origins = boots.Origins("1", wanted, encounter.trainer if hunt.shines_by_drawn_pid else None)

    def visit(span: range) -> Iterator[tuple[int, WildTarget]]:
        for position in span:
            for before_pid in origins.at(position):
                low, high = Lcg(LCRNG, before_pid).draws(PID_CALLS)
                nature = (high << 16 | low) % len(NATURES)
                for steps in range(-hunt.furthest_start(nature, calls_back(before_pid)), PID_CALLS):
                    origin = LCRNG.after(before_pid, steps)
                    generator = Lcg(LCRNG, origin)
                    found = hunt.at(0, generator.draw, [nature])
                    # One that ends elsewhere has other IV calls, and is found from those.
                    if found and generator.state == LCRNG.after(before_pid, PID_CALLS + CALLS_AFTER_PID):
                        for seed, delay, advance in reach.seeds_before(origin):
                            if hour_of(seed) in encounter.table.hours:
                                yield position, WildTarget(seed, delay, _moved(found, advance))

    return paged(visit, start, origins.size, batch=2, limit=limit)


def _moved(wild: Wild, advance: int) -> Wild:
    return replace(wild, advance=advance, pokemon=wild.pokemon and replace(wild.pokemon, advance=advance))

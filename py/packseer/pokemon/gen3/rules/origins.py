"""From a Gen III or IV Pokémon back to the seeds that make it at advance 0."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from packseer.errors import InputError, check_range
from packseer.pokemon.gen3.rules.methods import Encounter, Layout, generate, iv_calls, nature_calls
from packseer.pokemon.traits import NATURES, Ivs, check_ivs
from packseer.rng.generator import MASK32
from packseer.rng.lattice import states_showing
from packseer.rng.lcg import GAMECUBE, LCRNG, Lcg

# An IV call's top bit is unused, so IVs show 15 bits of it.
_AS_IVS = {spec: replace(spec, output_bits=15) for spec in (LCRNG, GAMECUBE)}


def seeds_from_ivs(method: str, ivs: Ivs) -> list[int]:
    """Every seed that gives these IVs at advance 0, in order. Some spreads have none."""
    check_ivs(tuple((iv, iv) for iv in ivs))
    layout = Encounter(method).layout
    states = states_showing(_AS_IVS[layout.spec], *iv_calls(ivs), gap=layout.iv2 - layout.iv1)
    return _seeds(layout, states, layout.iv1)


def seeds_from_pid(method: str, pid: int) -> list[int]:
    """Every seed that gives this PID at advance 0 with no shiny lock, in order."""
    check_range("The PID", pid, 0, MASK32)
    layout = Encounter(method).layout
    (call, first), (_, second) = sorted([(layout.pid_low, pid & 0xFFFF), (layout.pid_high, pid >> 16)])
    return _seeds(layout, states_showing(layout.spec, first, second), call)


def seeds_from(method: str, ivs: Ivs | None, pid: int | None) -> list[int]:
    """The seeds that give whichever of the two are known."""
    if pid is not None:
        seeds, encounter = seeds_from_pid(method, pid), Encounter(method)
        return [seed for seed in seeds if ivs in (None, generate(encounter, seed).ivs)]
    if ivs is None:
        raise InputError("Give the IVs or the PID.")
    return seeds_from_ivs(method, ivs)


def _seeds(layout: Layout, states: Iterable[int], call: int) -> list[int]:
    """The seeds behind the states that made call number `call` of the layout."""
    spec, seeds = layout.spec, []
    for state in states:
        before = spec.after(state, -call - 1)
        if layout.pick_nature is None:
            seeds.append(before)
            continue
        low, high = Lcg(spec, before).draws(2)
        distances = nature_calls(layout.pick_nature, (high << 16 | low) % len(NATURES), calls_back(before))
        seeds += [spec.after(before, -distance) for distance in distances]
    return sorted(seeds)


def calls_back(state: int) -> Iterator[int]:
    """The LCRNG's calls up to the one that left it in `state`, the latest first."""
    multiplier, increment = LCRNG.stride(-1)
    while True:
        yield state >> 16
        state = (multiplier * state + increment) & MASK32

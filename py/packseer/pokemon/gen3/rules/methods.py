"""How Gen III and IV make a Pokémon. `generate` is the plain reading that searches are tested against."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from packseer.errors import InputError, check_range
from packseer.pokemon import traits
from packseer.pokemon.traits import MAX_IV, NATURES, Ivs, Pokemon, Trainer
from packseer.rng.generator import MASK32
from packseer.rng.lcg import ARNG, GAMECUBE, LCRNG, Lcg, LcgSpec

PERIOD = 1 << 32
ROAMER_IV_BITS = 0xFF
_METHOD_J_DIVISOR = 0xFFFF // len(NATURES) + 1


class Layout(NamedTuple):
    """Which call gives what, counted from the first call of the Pokémon that is kept.

    With `pick_nature`, an earlier call picks a nature and PIDs are thrown away until one has it.
    """

    spec: LcgSpec
    pid_low: int
    pid_high: int
    iv1: int
    iv2: int
    pick_nature: Callable[[int], int] | None = None


LAYOUTS = {
    "1": Layout(LCRNG, 0, 1, 2, 3),
    "2": Layout(LCRNG, 0, 1, 3, 4),
    "4": Layout(LCRNG, 0, 1, 2, 4),
    "j": Layout(LCRNG, 0, 1, 2, 3, lambda call: call // _METHOD_J_DIVISOR),
    "k": Layout(LCRNG, 0, 1, 2, 3, lambda call: call % len(NATURES)),
    "gamecube": Layout(GAMECUBE, 4, 3, 0, 1),
}


@dataclass(frozen=True)
class Encounter:
    """A method (1, 2, 4, j, k or gamecube) and what is known of the player and the species.

    `shiny_locked` is the Manaphy egg's reroll in Method 1 and the redraw in Colosseum and XD.
    `roamer` is one in Ruby, Sapphire, FireRed or LeafGreen, which keep only the low byte of its IVs.
    """

    method: str
    trainer: Trainer | None = None
    gender_threshold: int | None = None
    shiny_locked: bool = False
    one_ability: bool = False
    roamer: bool = False

    def __post_init__(self) -> None:
        traits.check_choice("method", self.method, LAYOUTS)
        traits.check_threshold(self.gender_threshold)
        if self.shiny_locked and self.method not in ("1", "gamecube"):
            raise InputError("Only Method 1 and Colosseum/XD have a shiny lock.")
        if self.shiny_locked and self.trainer is None:
            raise InputError("A shiny lock depends on the trainer ID and secret ID. Give both.")
        if self.roamer and self.method not in ("1", "2", "4"):
            raise InputError("Only the roamers of Ruby, Sapphire, FireRed and LeafGreen lose their IVs.")

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.method]

    def rejects(self, pid: int) -> bool:
        return self.shiny_locked and self.trainer is not None and self.trainer.finds_shiny(pid)


def generate(encounter: Encounter, seed: int, advance: int = 0) -> Pokemon:
    """The Pokémon made `advance` steps after `seed`. Advance 0 makes its first call from the seed."""
    draw = generator_at(seed, advance, encounter.layout.spec).draw
    pid, iv1, iv2, slot = (_on_gamecube if encounter.method == "gamecube" else _on_handheld)(encounter, draw)
    ability = 0 if encounter.one_ability else slot
    ivs = ivs_of(iv1 & ROAMER_IV_BITS, 0) if encounter.roamer else ivs_of(iv1, iv2)
    return traits.from_pid(advance, pid, ivs, ability, encounter.trainer, encounter.gender_threshold)


def _on_handheld(encounter: Encounter, draw: Callable[[], int]) -> tuple[int, int, int, int]:
    pick = encounter.layout.pick_nature
    nature = pick(draw()) if pick else None
    pid = draw() | draw() << 16
    while nature not in (None, pid % len(NATURES)):
        pid = draw() | draw() << 16
    while encounter.rejects(pid):
        pid = ARNG.after(pid, 1)
    if encounter.method == "2":
        draw()
    iv1 = draw()
    if encounter.method == "4":
        draw()
    return pid, iv1, draw(), pid & 1


def _on_gamecube(encounter: Encounter, draw: Callable[[], int]) -> tuple[int, int, int, int]:
    iv1, iv2, ability = draw(), draw(), draw() & 1
    while encounter.rejects(pid := draw() << 16 | draw()):
        pass
    return pid, iv1, iv2, ability


def nature_calls(pick: Callable[[int], int], nature: int, earlier: Iterator[int]) -> Iterator[int]:
    """How many calls before a kept PID its nature can have been picked.

    `earlier` gives the calls before that PID, the latest first.
    """
    distance = 1
    for high in earlier:
        if pick(high) == nature:
            yield distance
        low = next(earlier, None)
        if low is None or (high << 16 | low) % len(NATURES) == nature:
            return  # Any earlier pick would have kept this PID instead.
        distance += 2


def ivs_of(iv1: int, iv2: int) -> Ivs:
    hp, attack, defence = iv1 & MAX_IV, iv1 >> 5 & MAX_IV, iv1 >> 10 & MAX_IV
    return hp, attack, defence, iv2 >> 5 & MAX_IV, iv2 >> 10 & MAX_IV, iv2 & MAX_IV


def iv_calls(ivs: Ivs) -> tuple[int, int]:
    """The 15 bits of each call that `ivs_of` reads."""
    hp, attack, defence, special_attack, special_defence, speed = ivs
    return hp | attack << 5 | defence << 10, speed | special_attack << 5 | special_defence << 10


def check_seed(seed: int) -> int:
    return check_range("The seed", seed, 0, MASK32)


def check_search(seed: int, stop: int) -> None:
    check_seed(seed)
    check_range("The end of the search", stop, 1, PERIOD)


def generator_at(seed: int, advance: int, spec: LcgSpec = LCRNG) -> Lcg:
    """The generator `advance` steps after `seed`. Raises `InputError` if either is out of range."""
    check_range("The advance", advance, 0, PERIOD - 1)
    return Lcg(spec, spec.after(check_seed(seed), advance))

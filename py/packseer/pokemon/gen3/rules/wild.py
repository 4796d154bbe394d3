"""How Gen III and IV make a wild Pokémon. `generate_wild` is the plain reading of the rules."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from packseer.errors import InputError, check_range
from packseer.pokemon import traits
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, HOENN_GAMES, game_named
from packseer.pokemon.gen3.rules.methods import generator_at, ivs_of
from packseer.pokemon.places import EncounterTable, location_of
from packseer.pokemon.species import Species
from packseer.pokemon.traits import NATURES, NO_LEAD, Gender, Ivs, Lead, Pokemon, Trainer

Draw = Callable[[], int]

# Where each method's two IV calls are, among the calls after the PID.
IV_PLACES = {"h1": (0, 1), "h2": (1, 2), "h4": (0, 2), "j": (0, 1), "k": (0, 1)}
GBA_METHODS = ("h1", "h2", "h4")
MAX_FRIENDSHIP = 255
LONGEST_OPENING = 7  # Calls before the first PID: a bite, slot, level, lead, Safari Zone, and two for nature.

_FRIENDSHIP_BONUSES = ((250, 50), (200, 40), (150, 30), (100, 20), (0, 0))
_ROCK_ROLLS, _ROCK_WEIGHT = 2880, 16
_NO_ITEM_BELOW, _COMMON_ITEM_BELOW = 45, 95


@dataclass(frozen=True)
class WildEncounter:
    """A table, and what is known of the player.

    `method` is j or k in Gen IV. In Gen III timing decides between h1, h2 and h4, which differ only in
    IVs; "any", the default, stands for whichever the game may use. A lead does nothing in Ruby, Sapphire,
    FireRed and LeafGreen. `friendship` is that of the Pokémon that follows you, which helps a rod in Johto.
    """

    table: EncounterTable
    method: str = "any"
    trainer: Trainer | None = None
    lead: Lead = NO_LEAD
    friendship: int = 0

    def __post_init__(self) -> None:
        game = game_named(self.table.game.name, GBA_GAMES + GEN4_GAMES)
        check_range("The friendship", self.friendship, 0, MAX_FRIENDSHIP)
        if traits.check_choice("method", self.method, (*IV_PLACES, "any")) not in (*self._own_methods, "any"):
            raise InputError(f"{game.title} uses method {' or '.join(self._own_methods)}, not {self.method}.")

    @property
    def _own_methods(self) -> tuple[str, ...]:
        return GBA_METHODS if self.on_gba else (str(self.table.game.method),)

    @cached_property
    def methods(self) -> tuple[str, ...]:
        return self._own_methods if self.method == "any" else (self.method,)

    @cached_property
    def on_gba(self) -> bool:
        return self.table.game.generation == 3

    @cached_property
    def working_lead(self) -> Lead:
        return NO_LEAD if self.on_gba and self.table.game.family != "emerald" else self.lead

    @cached_property
    def _in_hoenn_safari(self) -> bool:
        return self.table.game.name in HOENN_GAMES and location_of(self.table.place) == "Safari Zone"

    def _pick(self, call: int, bound: int) -> int:
        return call // (0xFFFF // bound + 1) if self.table.game.method == "j" else call % bound

    def _appears(self, draw: Draw) -> bool:
        table = self.table
        if self.on_gba:
            if table.by == "rock-smash" and table.game.name in HOENN_GAMES:
                return draw() % _ROCK_ROLLS < _ROCK_WEIGHT * table.rate
            return True
        if table.is_fishing and table.game.method == "k":
            bonus = next(bonus for least, bonus in _FRIENDSHIP_BONUSES if self.friendship >= least)
            return self._pick(draw(), 100) < table.rate + bonus
        return table.by in ("walk", "surf") or self._pick(draw(), 100) < table.rate

    def opening(self, draw: Draw) -> "Opening | None":
        """Make the calls before the PID. None if nothing appears."""
        if not self._appears(draw):
            return None
        index = bisect(self.table.roll_ends, self._pick(draw(), 100))
        slot, lead = self.table.slots[index], self.working_lead
        level = slot.lowest_level
        if self.on_gba or self.table.by != "walk":
            level += draw() % (slot.highest_level - slot.lowest_level + 1)
        charmed = lead.charms(slot.species.gender_threshold)
        if charmed and self._pick(draw(), 3) == 0:
            charmed = None
        if self._in_hoenn_safari:
            draw()
        if lead.synchronize and self._pick(draw(), 2) == 0:
            nature = NATURES.index(lead.synchronize)
        else:
            nature = self._pick(draw(), len(NATURES))
        return Opening(index, slot.species, level, nature, charmed)

    def finish(self, advance: int, opening: "Opening", draw: Draw) -> list["Wild"]:
        """Make the rest of the calls, and give the Pokémon of each method."""
        threshold = opening.species.gender_threshold
        if opening.charmed and not self.on_gba:
            pid = charmed_pid(opening.nature, threshold, opening.charmed)
        else:
            pid = draw() | draw() << 16
            while pid % len(NATURES) != opening.nature or (
                opening.charmed and traits.gender_of(threshold, pid & 0xFF) != opening.charmed
            ):
                pid = draw() | draw() << 16
        calls = draw(), draw(), draw()
        spreads = {method: ivs_of(*(calls[place] for place in IV_PLACES[method])) for method in self.methods}
        item = None if self.on_gba else _item(calls[2] % 100)
        return [
            Wild(
                advance,
                traits.from_pid(advance, pid, ivs, pid & 1, self.trainer, threshold),
                opening.species,
                opening.level,
                opening.slot,
                method,
                item,
                tuple((other, spread) for other, spread in spreads.items() if other != method),
            )
            for method, ivs in spreads.items()
        ]


class Opening(NamedTuple):
    """What is settled before the PID. `charmed` is the gender that Cute Charm forces, if it worked."""

    slot: int
    species: Species
    level: int
    nature: int
    charmed: Gender | None


@dataclass(frozen=True)
class Wild:
    """What one advance gives. All but `advance` is None if nothing appears.

    `item` is Gen IV's roll for a held item: none, common or rare. `other_ivs` holds the IVs by each other
    method that the encounter allows.
    """

    advance: int
    pokemon: Pokemon | None = None
    species: Species | None = None
    level: int | None = None
    slot: int | None = None
    method: str | None = None
    item: str | None = None
    other_ivs: tuple[tuple[str, Ivs], ...] = ()


def generate_wild(encounter: WildEncounter, seed: int, advance: int = 0) -> Wild:
    """What appears `advance` steps after `seed`, where advance 0 is as after Sweet Scent."""
    draw = generator_at(seed, advance).draw
    opening = encounter.opening(draw)
    return encounter.finish(advance, opening, draw)[0] if opening else Wild(advance)


def charmed_pid(nature: int, threshold: int, gender: Gender) -> int:
    """Gen IV makes no call for it: the PID is the lowest one with this nature and gender."""
    return nature + (len(NATURES) * (threshold // len(NATURES) + 1) if gender == "male" else 0)


def _item(roll: int) -> str:
    return "none" if roll < _NO_ITEM_BELOW else "common" if roll < _COMMON_ITEM_BELOW else "rare"

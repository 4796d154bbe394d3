"""RNG manipulation for the Pokémon games of Gen III, IV, V and VIII.

IVs run HP, Atk, Def, SpA, SpD, Spe. Every `search_…` function is a `Search` for one `Page`.
Bad input raises `InputError`.

>>> generate(Encounter("1"), seed=0).nature
'Naive'
"""

from packseer.pokemon.advances import search_advances, search_hit
from packseer.pokemon.clock import ruby_sapphire_seed
from packseer.pokemon.confirm import Roamers, Sighting, coin_flips, elm_calls, search_sightings
from packseer.pokemon.eggs import search_eggs
from packseer.pokemon.gen4 import (
    Boot,
    IdSeed,
    Target,
    search_boots,
    search_id_seeds,
    search_targets,
    trainer_of,
)
from packseer.pokemon.gen5 import Console, ConsoleValues, boot_ivs, boot_seed
from packseer.pokemon.gen5_search import Gen5Boot, IvGoal, search_console_values, search_seconds, search_times
from packseer.pokemon.gen8 import BdspId, Den, Raid, raid, search_bdsp_ids, search_raids
from packseer.pokemon.methods import Encounter, generate
from packseer.pokemon.origins import seeds_from_ivs, seeds_from_pid
from packseer.pokemon.paging import Page
from packseer.pokemon.stats import ivs_from_stats
from packseer.pokemon.traits import Pokemon, Trainer, Wanted, hidden_power

__all__ = [
    "BdspId",
    "Boot",
    "Console",
    "ConsoleValues",
    "Den",
    "Encounter",
    "Gen5Boot",
    "IdSeed",
    "IvGoal",
    "Page",
    "Pokemon",
    "Raid",
    "Roamers",
    "Sighting",
    "Target",
    "Trainer",
    "Wanted",
    "boot_ivs",
    "boot_seed",
    "coin_flips",
    "elm_calls",
    "generate",
    "hidden_power",
    "ivs_from_stats",
    "raid",
    "ruby_sapphire_seed",
    "search_advances",
    "search_bdsp_ids",
    "search_boots",
    "search_console_values",
    "search_eggs",
    "search_hit",
    "search_id_seeds",
    "search_raids",
    "search_seconds",
    "search_sightings",
    "search_targets",
    "search_times",
    "seeds_from_ivs",
    "seeds_from_pid",
    "trainer_of",
]

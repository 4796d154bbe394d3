"""RNG manipulation for the Pokémon games of Gen III, IV, V and VIII.

IVs run HP, Atk, Def, SpA, SpD, Spe. Every `search_…` function is a `Search` for one `Page`.
Bad input raises `InputError`.

>>> generate(Encounter("1"), seed=0).nature
'Naive'
"""

from packseer.pokemon.games import GAMES, Game, game_named
from packseer.pokemon.gen3.rules.advances import search_advances, search_hit
from packseer.pokemon.gen3.rules.boots import ruby_sapphire_seed
from packseer.pokemon.gen3.rules.daily import search_hoenn_lottery
from packseer.pokemon.gen3.rules.eggs import (
    DayCare,
    HeldEgg,
    PickedEgg,
    pick_up,
    search_held_eggs,
    search_pickups,
)
from packseer.pokemon.gen3.rules.ids import possible_pids, search_gen3_ids, secret_ids
from packseer.pokemon.gen3.rules.methods import Encounter, generate
from packseer.pokemon.gen3.rules.origins import seeds_from_ivs, seeds_from_pid
from packseer.pokemon.gen3.rules.wild import Wild, WildEncounter, generate_wild
from packseer.pokemon.gen3.rules.wild_search import search_wild
from packseer.pokemon.gen4.rules.boots import Boot, Target, search_boots, search_targets
from packseer.pokemon.gen4.rules.confirm import Roamers, Sighting, coin_flips, elm_calls, search_sightings
from packseer.pokemon.gen4.rules.daily import (
    DailyEvents,
    daily_seeds,
    lottery_number,
    search_days,
    search_garden,
)
from packseer.pokemon.gen4.rules.eggs import search_egg_targets, search_eggs
from packseer.pokemon.gen4.rules.ids import IdSeed, id_outlook, search_id_seeds, trainer_of
from packseer.pokemon.gen4.rules.records import Member
from packseer.pokemon.gen4.rules.saves import Save, read_save
from packseer.pokemon.gen4.rules.wild_search import WildTarget, search_wild_targets
from packseer.pokemon.gen5.rules.boots import Console, ConsoleValues, boot_ivs, boot_seed
from packseer.pokemon.gen5.rules.iv_search import (
    Gen5Boot,
    IvGoal,
    search_console_values,
    search_seconds,
    search_times,
)
from packseer.pokemon.gen5.rules.pids import (
    Gen5Encounter,
    Gen5Pokemon,
    Gen5Target,
    first_advance,
    generate_gen5,
    search_gen5_advances,
    search_gen5_targets,
)
from packseer.pokemon.gen8.rules.bdsp import (
    BdspEncounter,
    BdspId,
    BdspPokemon,
    generate_bdsp,
    search_bdsp,
    search_bdsp_ids,
)
from packseer.pokemon.gen8.rules.overworld import (
    Spawn,
    Spawned,
    search_spawns,
    spawn_at,
    state_from_animations,
)
from packseer.pokemon.gen8.rules.raids import Den, Raid, raid, search_raids
from packseer.pokemon.paging import Page
from packseer.pokemon.places import EncounterTable, encounter_table, places_of
from packseer.pokemon.species import Species, species_named
from packseer.pokemon.stats import ivs_from_stats
from packseer.pokemon.traits import Lead, Pokemon, Trainer, Wanted, hidden_power

__all__ = [
    "GAMES", "BdspEncounter", "BdspId", "BdspPokemon", "Boot", "Console", "ConsoleValues", "DailyEvents",
    "DayCare", "Den", "Encounter", "EncounterTable", "Game", "Gen5Boot", "Gen5Encounter", "Gen5Pokemon",
    "Gen5Target", "HeldEgg", "IdSeed", "IvGoal", "Lead", "Member", "Page", "PickedEgg", "Pokemon", "Raid",
    "Roamers", "Save", "Sighting", "Spawn", "Spawned", "Species", "Target", "Trainer", "Wanted", "Wild",
    "WildEncounter", "WildTarget", "boot_ivs", "boot_seed", "coin_flips", "daily_seeds", "elm_calls",
    "encounter_table", "first_advance", "game_named", "generate", "generate_bdsp", "generate_gen5",
    "generate_wild", "hidden_power", "id_outlook", "ivs_from_stats", "lottery_number", "pick_up", "places_of",
    "possible_pids", "raid", "read_save", "ruby_sapphire_seed", "search_advances", "search_bdsp",
    "search_bdsp_ids", "search_boots", "search_console_values", "search_days", "search_egg_targets",
    "search_eggs", "search_garden", "search_gen3_ids", "search_gen5_advances", "search_gen5_targets",
    "search_held_eggs", "search_hit", "search_hoenn_lottery", "search_id_seeds", "search_pickups",
    "search_raids", "search_seconds", "search_sightings", "search_spawns", "search_targets", "search_times",
    "search_wild", "search_wild_targets", "secret_ids", "seeds_from_ivs", "seeds_from_pid", "spawn_at",
    "species_named", "state_from_animations", "trainer_of",
]  # fmt: skip

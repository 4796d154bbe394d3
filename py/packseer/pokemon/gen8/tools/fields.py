"""The fields and results that Gen VIII's tools share."""

from collections.abc import Sequence

from packseer.pokemon import reading
from packseer.pokemon.forms import Fact, Form, Record, ResultCard, Section
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import pokemon_record, trait_facts
from packseer.pokemon.gen8.rules.bdsp import BdspPokemon
from packseer.pokemon.gen8.rules.overworld import Spawned
from packseer.pokemon.gen8.rules.raids import Raid
from packseer.pokemon.traits import STATS, THRESHOLDS
from packseer.rng.notation import to_hex

ID_NOTE = "These are the five-digit IDs in the save file, not the six digits on your card."
FLAWLESS = f.select("flawless", "Guaranteed IVs", f.named(map(str, range(len(STATS) + 1))))
WISHES = [f.NATURES, f.IVS, f.ANY_ABILITY, f.GENDER]


def card_of(title: str, found: Raid | BdspPokemon | Spawned, facts: Sequence[Fact] = ()) -> ResultCard:
    own = [("Height, weight", f"{found.height}, {found.weight}"), ("Encryption", to_hex(found.constant, 32))]
    badge = found.sparkle and f"{found.sparkle.capitalize()} shiny"
    return ResultCard(title, [*trait_facts(found.pokemon), *own, *facts], badge, found.pokemon.ivs)


def record_of(found: Raid | BdspPokemon | Spawned) -> Record:
    own = {"sparkle": found.sparkle, "height": found.height, "weight": found.weight}
    return {**pokemon_record(found.pokemon, with_power=False), **own, "constant": to_hex(found.constant, 32)}


def optional_ids(games: Sequence[str]) -> Section:
    fields = [f.game(games, wide=True, flag=None), *f.ID_FIELDS]
    return f.folded("Your IDs", *fields, note=f"Only needed for the PID. {ID_NOTE}")


def threshold_of(form: Form) -> int:
    """A fixed gender counts as a species that has no other."""
    threshold = reading.threshold(form["fixed_gender"]) if form.get("fixed_gender") else form.threshold()
    if threshold is None:
        form.note("With no species given, half are taken to be female.")
    return THRESHOLDS["1:1"] if threshold is None else threshold

"""Tools for Sword and Shield's raids, and for Brilliant Diamond and Shining Pearl."""

from collections.abc import Sequence

from packseer.pokemon import bdsp, gen8, reading
from packseer.pokemon.bdsp import BdspEncounter, BdspPokemon
from packseer.pokemon.games import games_of
from packseer.pokemon.gen8 import BdspId, Raid
from packseer.pokemon.overworld import Spawned
from packseer.pokemon.tools import fields as f
from packseer.pokemon.tools.declaration import Section, tool
from packseer.pokemon.tools.form import Form
from packseer.pokemon.tools.results import (
    Answer,
    Fact,
    Record,
    ResultCard,
    advance_title,
    day_title,
    id_facts,
    pokemon_record,
    trait_facts,
)
from packseer.pokemon.traits import MAX_ID, SHININESS, STATS, THRESHOLDS
from packseer.rng.notation import to_hex

ID_NOTE = "These are the five-digit IDs in the save file, not the six digits on your card."
FLAWLESS = f.select("flawless", "Guaranteed IVs", f.named(map(str, range(len(STATS) + 1))))
WISHES = [f.NATURES, f.IVS, f.ANY_ABILITY, f.GENDER]

_SEEDS = [f.hexadecimal("seed", "Seed 0", flag="--seed0"), f.hexadecimal("seed1", "Seed 1"), f.BASE]


def card_of(title: str, found: Raid | BdspPokemon | Spawned, facts: Sequence[Fact] = ()) -> ResultCard:
    own = [("Height, weight", f"{found.height}, {found.weight}"), ("Encryption", to_hex(found.constant, 32))]
    badge = found.sparkle and f"{found.sparkle.capitalize()} shiny"
    return ResultCard(title, [*trait_facts(found.pokemon), *own, *facts], badge, found.pokemon.ivs)


def record_of(found: Raid | BdspPokemon | Spawned) -> Record:
    own = {"sparkle": found.sparkle, "height": found.height, "weight": found.weight}
    return {**pokemon_record(found.pokemon, with_power=False), **own, "constant": to_hex(found.constant, 32)}


def _ids(games: Sequence[str]) -> Section:
    fields = [f.game(games, wide=True, flag=None), *f.ID_FIELDS]
    return f.folded("Your IDs", fields, f"Only needed for the PID. {ID_NOTE}")


def _threshold(form: Form) -> int:
    """A fixed gender counts as a species that has no other."""
    threshold = reading.threshold(form["fixed_gender"]) if form["fixed_gender"] else form.threshold()
    if threshold is None and not form.from_command:
        form.note("With no species given, half are taken to be female.")
    return THRESHOLDS["1:1"] if threshold is None else threshold


@tool(
    id="raids",
    goal="A shiny",
    title="A shiny raid",
    note="Sword and Shield: a den's raids by day",
    intro="From a den's seed today. A raid is shiny or not for every player alike.",
    action="Find raids",
    advice="Ask for less, or look at more days.",
    command="raids",
    help="List a Sword or Shield den's raids by day. With --shiny, the next shinies.",
    arguments=("seed",),
    command_only=[f.check("square", "Only square shinies.")],
    sections=[
        Section(
            "The den",
            [
                f.hexadecimal("seed", "Den's seed"),
                f.BASE,
                f.SHINY_FIRST.but(
                    kind="select",
                    label="Show",
                    options=[("yes", "Shinies"), ("square", "Squares"), ("", "Every day")],
                    help="Only shinies.",
                ),
                FLAWLESS.but(options=f.named(map(str, range(1, gen8.MAX_FLAWLESS + 1)))),
                f.SPECIES,
                f.RATIO,
                f.select(
                    "abilities",
                    "Its abilities",
                    [
                        ("regular", "No hidden"),
                        ("any", "Hidden too"),
                        ("first", "First only"),
                        ("second", "Second only"),
                        ("hidden", "Hidden only"),
                    ],
                ),
                f.FIXED_GENDER,
            ],
        ),
        f.folded("Nature, IVs and more", WISHES),
        f.folded(
            "Special raids",
            [
                f.select("shininess", "Shininess", f.named(SHININESS)),
                f.select(
                    "toxtricity", "Toxtricity", [("", "No"), ("amped", "Amped"), ("low-key", "Low Key")]
                ),
            ],
        ),
        _ids(games_of("sword-shield")),
        f.where_to_look("day", gen8.DAYS),
    ],
)
def raids(form: Form) -> Answer[Raid]:
    den = gen8.Den(
        form.value("seed", "The den's seed", 64),
        form.count("flawless", "The number of guaranteed IVs", gen8.MAX_FLAWLESS, low=1),
        form["abilities"],
        _threshold(form),
        form["shininess"],
        form["toxtricity"] or "any",
    )
    start, stop = form.reach("day", gen8.MAX_POSITION)
    found = gen8.search_raids(
        den,
        form.wanted(),
        sparkle="square" if form["square"] or form["shiny"] == "square" else None,
        trainer=form.trainer(),
        start=start,
        stop=stop,
        limit=form.limit(),
    )

    def record(raid: Raid) -> Record:
        plain = record_of(raid)
        return {"day": plain.pop("advance"), **plain, "seed": to_hex(raid.seed, 64)}

    return Answer(
        found,
        lambda raid: card_of(day_title(raid.pokemon.advance), raid, [("Seed", to_hex(raid.seed, 64))]),
        record,
    )


@tool(
    id="bdsp-stationary",
    goal="A shiny",
    title="A shiny in BDSP",
    note="Stationary Pokémon, gifts and roamers",
    intro="From the game's two seeds. A Pokémon is shiny or not for every player alike.",
    advice=f.ASK_FOR_LESS,
    command="bdsp-stationary",
    help="List or search the stationary Pokémon of Brilliant Diamond and Shining Pearl.",
    arguments=("seed", "seed1"),
    sections=[
        Section("The seeds", _SEEDS),
        Section(
            "The Pokémon",
            [
                f.SPECIES,
                f.RATIO,
                FLAWLESS,
                f.FIXED_ABILITY,
                f.LEAD,
                f.check("roamer", "It roams: Mesprit or Cresselia"),
            ],
            "Legendaries, fossils and Drifloon have 3 guaranteed IVs.",
        ),
        f.folded("Nature, IVs and more", [f.SHINY_FIRST, *WISHES]),
        _ids(games_of("bdsp")),
        f.where_to_look("advance", bdsp.ADVANCES),
    ],
)
def stationary(form: Form) -> Answer[BdspPokemon]:
    species = form.species()
    encounter = BdspEncounter(
        form.count("flawless", "The number of guaranteed IVs", len(STATS)),
        _threshold(form),
        form.slot("fixed_ability"),
        bdsp.SPECIES_SHININESS.get(species.number if species else 0, "random"),
        bool(form["roamer"]),
        reading.lead(form["lead"]),
        form.trainer(),
    )
    seeds = _seeds(form)
    start, stop = form.reach("advance", gen8.MAX_POSITION)
    found = bdsp.search_bdsp(encounter, *seeds, form.wanted(), start=start, stop=stop, limit=form.limit())
    return Answer(found, lambda row: card_of(advance_title(row.pokemon.advance), row), record_of)


@tool(
    id="bdsp-ids",
    goal="Saves and IDs",
    title="A trainer ID in BDSP",
    note="Brilliant Diamond and Shining Pearl",
    intro="From the two seeds of a new game. Ask for nothing to list every advance.",
    action="Find advances",
    advice="Look at more advances, or ask for only one ID.",
    command="bdsp-ids",
    help="List or search a new game's IDs in Brilliant Diamond and Shining Pearl.",
    arguments=("seed", "seed1"),
    sections=[
        Section("The seeds", _SEEDS),
        Section(
            "What you want",
            [f.optional("wanted_shown", "Six digits on the card", wide=True, flag="--shown"), *f.WANTED_IDS],
        ),
        f.where_to_look("advance", gen8.ID_ADVANCES),
    ],
)
def bdsp_ids(form: Form) -> Answer[BdspId]:
    seeds = _seeds(form)
    start, stop = form.reach("advance", gen8.MAX_POSITION)
    found = gen8.search_bdsp_ids(
        *seeds,
        tid=form.optional("wanted_tid", "The trainer ID", MAX_ID),
        sid=form.optional("wanted_sid", "The secret ID", MAX_ID),
        shown=form.optional("wanted_shown", "The ID on the card", gen8.SHOWN_IDS - 1),
        start=start,
        stop=stop,
        limit=form.limit(),
    )
    return Answer(
        found,
        lambda row: ResultCard(
            advance_title(row.advance), [("On the card", f"{row.shown:06}"), *id_facts(row.trainer)]
        ),
        lambda row: {"advance": row.advance, **vars(row.trainer), "shown": row.shown},
    )


def _seeds(form: Form) -> tuple[int, int]:
    return form.value("seed", "Seed 0", 64), form.value("seed1", "Seed 1", 64)

"""Tools for Brilliant Diamond and Shining Pearl."""

from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Form, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_title, id_facts
from packseer.pokemon.games import games_of
from packseer.pokemon.gen8.rules import bdsp
from packseer.pokemon.gen8.rules.bdsp import BdspEncounter, BdspId, BdspPokemon
from packseer.pokemon.gen8.rules.draws import MAX_POSITION
from packseer.pokemon.gen8.tools import fields as gen8
from packseer.pokemon.traits import MAX_ID, STATS

_SEEDS = [f.hexadecimal("seed", "Seed 0", flag="--seed0"), f.hexadecimal("seed1", "Seed 1"), f.BASE]


@tool(
    id="bdsp-stationary",
    goal="A shiny",
    title="A shiny in BDSP",
    note="Stationary Pokémon, gifts and roamers",
    intro="From the game's two seeds. A Pokémon is shiny or not for every player alike.",
    advice=f.ASK_FOR_LESS,
    help="List or search the stationary Pokémon of Brilliant Diamond and Shining Pearl.",
    arguments=("seed", "seed1"),
    sections=[
        f.section("The seeds", *_SEEDS),
        f.section(
            "The Pokémon",
            f.SPECIES,
            f.RATIO,
            gen8.FLAWLESS.but(
                options=[("", "By species"), *gen8.FLAWLESS.choices({})],
                help="Guaranteed IVs, 0 to 6. By default 3 for a legendary, a fossil or Drifloon, else 0.",
            ),
            f.FIXED_ABILITY,
            f.LEAD,
            f.check("roamer", "It roams: Mesprit or Cresselia"),
            note="Legendaries, fossils and Drifloon have 3 guaranteed IVs.",
        ),
        f.folded("Nature, IVs and more", f.SHINY_FIRST, *gen8.WISHES),
        gen8.optional_ids(games_of("bdsp")),
        f.where_to_look("advance", bdsp.ADVANCES),
    ],
)
def stationary(form: Form) -> Answer[BdspPokemon]:
    species = form.species()
    number = species.number if species else 0
    roamer = bool(form["roamer"]) or number in bdsp.ROAMERS
    usual = bdsp.usual_flawless(species, roamer=roamer)
    flawless = form.optional("flawless", "The number of guaranteed IVs", len(STATS))
    if usual and flawless not in (None, usual):
        form.note(f"The game gives this Pokémon {usual} guaranteed IVs, not {flawless}.", important=True)
    encounter = BdspEncounter(
        usual if flawless is None else flawless,
        gen8.threshold_of(form),
        reading.ability_slot(form["fixed_ability"]),
        bdsp.SPECIES_SHININESS.get(number, "random"),
        roamer,
        reading.lead(form["lead"]),
        form.trainer(),
    )
    seeds = _seeds(form)
    found = bdsp.search_bdsp(encounter, *seeds, form.wanted(), **form.reach("advance", MAX_POSITION))
    return Answer(found, lambda row: gen8.card_of(advance_title(row.pokemon.advance), row), gen8.record_of)


@tool(
    id="bdsp-ids",
    goal="Saves and IDs",
    title="A trainer ID in BDSP",
    note="Brilliant Diamond and Shining Pearl",
    intro="From the two seeds of a new game. Ask for nothing to list every advance.",
    action="Find advances",
    advice="Look at more advances, or ask for only one ID.",
    help="List or search a new game's IDs in Brilliant Diamond and Shining Pearl.",
    arguments=("seed", "seed1"),
    sections=[
        f.section("The seeds", *_SEEDS),
        f.section(
            "What you want",
            f.optional("wanted_shown", "Six digits on the card", wide=True, flag="--shown"),
            *f.WANTED_IDS,
        ),
        f.where_to_look("advance", bdsp.ID_ADVANCES),
    ],
)
def bdsp_ids(form: Form) -> Answer[BdspId]:
    seeds = _seeds(form)
    found = bdsp.search_bdsp_ids(
        *seeds,
        tid=form.optional("wanted_tid", "The trainer ID", MAX_ID),
        sid=form.optional("wanted_sid", "The secret ID", MAX_ID),
        shown=form.optional("wanted_shown", "The ID on the card", bdsp.SHOWN_IDS - 1),
        **form.reach("advance", MAX_POSITION),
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

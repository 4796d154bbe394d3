"""The tool for a Gen IV egg's PID. Its IVs are drawn as in Gen III."""

from packseer.pokemon.forms import Answer, Form, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_title, pokemon_card, pokemon_record
from packseer.pokemon.gen3.tools.eggs import EGG_SPECIES
from packseer.pokemon.gen3.tools.timer import aimed
from packseer.pokemon.gen4.rules.eggs import EGG_ADVANCES, search_eggs
from packseer.pokemon.gen4.tools import fields as gen4
from packseer.pokemon.traits import Pokemon
from packseer.rng.mersenne import MAX_JUMP


@tool(
    id="gen4-eggs",
    goal="Eggs",
    title="A shiny egg in Gen IV",
    note="With or without the Masuda method",
    intro="An egg's PID is fixed when it appears. Each coin flip is one advance. The Everstone is not "
    "covered.",
    action="Find eggs",
    advice="Ask for less, look at more advances, or try another seed.",
    command="gen4-eggs",
    help="List or search the egg PIDs of a Gen IV seed.",
    arguments=("seed",),
    sections=[
        f.section(
            "Your game",
            gen4.GAME.but(wide=True),
            f.SEED,
            f.BASE,
            f.check("masuda", "Parents of different languages (Masuda)"),
        ),
        f.NEEDED_IDS,
        f.folded("Nature and more", f.SHINY_FIRST, f.NATURES, EGG_SPECIES, f.RATIO, f.ABILITY, f.GENDER),
        f.where_to_look("advance", EGG_ADVANCES),
    ],
)
def gen4_pids(form: Form) -> Answer[Pokemon]:
    seed = form.value("seed", "The seed", 32)
    found = search_eggs(
        seed,
        form.wanted(),
        trainer=form.trainer(),
        gender_threshold=form.threshold(),
        species=form.species(),
        masuda=bool(form["masuda"]),
        **form.reach("advance", MAX_JUMP),
    )

    def card(egg: Pokemon) -> ResultCard:
        return aimed(form, pokemon_card(advance_title(egg.advance), egg), seed, egg.advance, "egg")

    return Answer(found, card, pokemon_record)

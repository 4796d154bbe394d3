"""The tool for a Gen IV egg's PID. Its IVs are drawn as in Gen III."""

from typing import Any

from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Field, Form, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_card, pokemon_record
from packseer.pokemon.gen3.tools.eggs import EGG_SPECIES
from packseer.pokemon.gen3.tools.timer import aimed
from packseer.pokemon.gen4.rules import boots, eggs
from packseer.pokemon.gen4.tools import fields as gen4
from packseer.pokemon.traits import Pokemon
from packseer.rng.mersenne import MAX_JUMP

_NO_SEED = f.holds("seed", "")


@tool(
    id="gen4-eggs",
    goal="Eggs",
    title="A shiny egg in Gen IV",
    note="Finds a seed, with or without the Masuda method",
    intro="An egg's PID is fixed when it appears. Find a seed that you can reach, then pick a time for it. "
    "An advance is a coin flip in Sinnoh, and a refused egg in Johto. The Everstone is not covered.",
    action="Find eggs",
    advice=f.ASK_FOR_LESS,
    help="Find Gen IV seeds that give the egg that you want, or list or search the egg PIDs of one seed.",
    arguments=("seed?",),
    sections=[
        f.section(
            "Your game",
            gen4.GAME,
            gen4.YEAR,
            f.SEED.but(placeholder="Find one for me", hint="Only if you must use a seed that you know."),
            f.BASE.but(when=f.unless(_NO_SEED)),
            f.check("masuda", "Parents of different languages (Masuda)"),
        ),
        f.NEEDED_IDS,
        f.folded("Nature and more", f.SHINY_FIRST, f.NATURES, EGG_SPECIES, f.RATIO, f.ABILITY, f.GENDER),
        f.folded(
            "Where to look",
            *f.only(
                _NO_SEED,
                f.span("delays", "Delays", boots.DELAYS, hint=gen4.DELAY_NOTE, wide=True),
                Field(
                    "advances",
                    "Advances",
                    placeholder="Usual",
                    hint="Usually 10-20 in Sinnoh, where the flips also check the seed, and 0 in Johto.",
                    wide=True,
                    help="Without a seed: the advances to allow, like 10-20. By default 0.",
                ),
            ),
            *f.only(f.unless(_NO_SEED), *f.reach("advance", eggs.EGG_ADVANCES)),
        ),
    ],
)
def gen4_pids(form: Form) -> Answer[Any]:
    return _on_one_seed(form) if form["seed"] else _over_seeds(form)


def _over_seeds(form: Form) -> Answer[boots.Target]:
    advances = eggs.usual_egg_advances(form["game"])
    if form["advances"]:
        advances = reading.span("The advance", form["advances"], eggs.MAX_EGG_ADVANCE)
    page = form.page()
    if form["from"]:  # The command goes on from here.
        page["start"] = form.count("from", "The place to start from", MAX_JUMP * boots.SEEDS_A_DELAY)
    found = eggs.search_egg_targets(
        form.wanted(),
        reading.year(form["year"]),
        trainer=form.trainer(),
        gender_threshold=form.threshold(),
        species=form.species(),
        masuda=bool(form["masuda"]),
        delays=gen4.delays(form),
        advances=advances,
        **page,
    )
    return gen4.targets(form, found, "egg")


def _on_one_seed(form: Form) -> Answer[Pokemon]:
    seed = form.value("seed", "The seed", 32)
    found = eggs.search_eggs(
        seed,
        form.wanted(),
        trainer=form.trainer(),
        gender_threshold=form.threshold(),
        species=form.species(),
        masuda=bool(form["masuda"]),
        **form.reach("advance", MAX_JUMP),
    )
    form.note("Every advance is made by hand. Leave the seed out to find one that needs few or none.")

    def card(egg: Pokemon) -> ResultCard:
        return aimed(form, advance_card(egg), seed, egg.advance, "egg")

    return Answer(found, card, pokemon_record)

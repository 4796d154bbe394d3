"""The tool that finds a Gen IV seed for a wild Pokémon."""

from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Form, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.games import GEN4_GAMES
from packseer.pokemon.gen3.tools.wild import WHERE, WISHES, aimed, card_of, encounter_of, record_of
from packseer.pokemon.gen4.rules import wild_search
from packseer.pokemon.gen4.rules.wild_search import WildTarget
from packseer.pokemon.gen4.tools import fields as gen4


@tool(
    id="gen4-wild",
    goal="A wild Pokémon",
    title="A wild Pokémon in Gen IV",
    note="Finds a seed within reach",
    intro="Find a seed that gives the Pokémon that you want, then pick a time for it. "
    "The seed sets the hour, and only those that fall in your time of day are shown.",
    action="Find seeds",
    advice=f.ASK_FOR_LESS,
    help="Find Gen IV seeds within reach that give the wild Pokémon that you want.",
    arguments=("game", "place"),
    sections=[f.section("Your game", f.game(GEN4_GAMES), gen4.YEAR), WHERE, *WISHES, gen4.REACH],
)
def targets(form: Form) -> Answer[WildTarget]:
    encounter = encounter_of(form)
    found = wild_search.search_wild_targets(
        encounter,
        form.wanted(),
        reading.year(form["year"]),
        species=form.species(),
        **gen4.reach(form),
        **form.page(),
    )

    def card(row: WildTarget) -> ResultCard:
        plain = gen4.seed_card(card_of(row.wild), row.seed, row.delay, row.wild.advance)
        return aimed(form, plain, row.seed, row.wild.advance, encounter.table)

    return Answer(found, card, lambda row: gen4.seed_record(row.seed, row.delay) | record_of(row.wild))

"""Tools for wild Pokémon in Gen III and IV."""

from dataclasses import replace
from functools import partial

from packseer.pokemon import reading
from packseer.pokemon.clock import hour_after, hour_of
from packseer.pokemon.forms import Answer, Form, Record, ResultCard, place_fields, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_card, advance_title, keeping, met_record, spread
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, JOHTO_GAMES, game_named
from packseer.pokemon.gen3.rules import wild_search
from packseer.pokemon.gen3.rules.advances import ADVANCES
from packseer.pokemon.gen3.rules.wild import GBA_METHODS, IV_PLACES, MAX_FRIENDSHIP, Wild, WildEncounter
from packseer.pokemon.gen3.tools import fields as gen3
from packseer.pokemon.gen3.tools import timer
from packseer.pokemon.paging import MAX_ROWS, PAGE_ROWS
from packseer.pokemon.places import EncounterTable
from packseer.pokemon.stats import MAX_LEVEL
from packseer.pokemon.traits import ANYTHING

_BRIEF = ("advance", "species", "number", "level", "pid", "ivs", "nature")
_SETTING = gen3.setting(f.game(GBA_GAMES + GEN4_GAMES))
WHERE = f.section(
    "Where",
    *place_fields.PLACE,
    *place_fields.GEN4_CONDITIONS,
    f.LEAD.but(when=f.plays("emerald", *GEN4_GAMES)),
    f.count(
        "friendship",
        "Its friendship, 0 to 255",
        0,
        carried=True,
        wide=True,
        when=lambda values: values["game"] in JOHTO_GAMES and values["by"].endswith("-rod"),
        help="That of the Pokémon that follows you, which makes fish bite in Johto.",
    ),
)
_METHODS = (
    "H1, H2 and H4 are three ways to draw the IVs of the same Pokémon. The game's own timing picks one, and "
    "you cannot."
)
_METHOD = f.select(
    "method",
    "Method",
    [("any", "Any: timing decides"), *((method, method.upper()) for method in GBA_METHODS)],
    hint=_METHODS,
    when=f.plays(*GBA_GAMES),
    carried=True,
    wide=True,
    default="",
    help=f"{', '.join(IV_PLACES)}, or any for all that the game uses. By default h1, or Gen IV's own.",
)
WISHES = [
    f.section("What you want", place_fields.RESIDENT, f.SHINY, f.NATURES),
    f.folded("IVs and more", f.IVS, f.ABILITY, f.GENDER, *f.HIDDEN_POWER),
    f.NEEDED_IDS,
]


@tool(
    id="wild",
    goal="A wild Pokémon",
    title="A wild Pokémon in Gen III",
    note="Or on any Gen IV seed that you know",
    intro="Choose a place, then search by species, shininess, nature and IVs. Ask for nothing to list them "
    "all.",
    advice=f.ASK_FOR_LESS,
    help="List or search the wild Pokémon of a place in Gen III or IV.",
    arguments=("game", "place", "seed"),
    command_only=[f.DETAILS],
    sections=[
        _SETTING,
        WHERE,
        *WISHES,
        gen3.where_to_look(
            ADVANCES,
            f.count(
                "count", "How many advances", ADVANCES, default="", help="20 to list, or 1,000,000 to search."
            ),
            _METHOD,
        ),
    ],
)
def search(form: Form) -> Answer[Wild]:
    encounter, seed, wanted, species = encounter_of(form), gen3.seed(form), form.wanted(), form.species()
    hour = hour_of(seed)
    if not encounter.on_gba and hour not in encounter.table.hours:
        form.note(f"This seed is loaded in the hour from {hour}:00, when other Pokémon are met here.")
    lists = (wanted, species) == (ANYTHING, None)
    usual_count, usual_limit = (PAGE_ROWS, MAX_ROWS) if lists else (ADVANCES, PAGE_ROWS)
    reach = gen3.reach(form, usual_count, usual_limit)

    def card(wild: Wild) -> ResultCard:
        plain = card_of(wild)
        return aimed(form, plain, seed, wild.advance, encounter.table) if wild.pokemon else plain

    def as_json(records: list[Record], resume: int | None) -> Record:
        detailed = form["details"] or form["tid"] or len(encounter.methods) > 1
        rows: Record = {"rows": records if detailed else keeping(_BRIEF, records)}
        return rows if lists and len(records) == reach["stop"] - reach["start"] else rows | {"next": resume}

    found = wild_search.search_wild(encounter, seed, wanted, species=species, **reach)
    return Answer(found, card, record_of, as_json)


@tool(
    id="wild-hit",
    goal="What did I hit?",
    title="Which wild Pokémon did I hit?",
    note="Gen III and IV, from what you met",
    intro=timer.INTRO,
    action="Find my advance",
    advice=timer.ADVICE,
    help="Find the advance that you really hit, from the wild Pokémon that you met.",
    arguments=("game", "place", "seed", "target"),
    sections=[
        _SETTING,
        f.folded(WHERE.title, *WHERE.fields),
        f.section(
            "What you met",
            f.TARGET,
            f.LEVEL.but(wide=False),
            place_fields.RESIDENT,
            f.NATURE,
            f.GENDER,
            f.KNOW,
            f.IVS.but(when=f.holds("know", "ivs")),
            f.STATS.but(when=f.holds("know", "stats")),
            *timer.PASSED_ON,
        ),
        f.folded("More clues", f.ABILITY, timer.WITHIN, _METHOD.but(default="any"), f.SHINY),
        f.OPTIONAL_IDS,
    ],
)
def hit(form: Form) -> Answer[Wild]:
    encounter, seed, caught, species = encounter_of(form), gen3.seed(form), form.caught(), form.species()
    level = form.optional("level", "The level", MAX_LEVEL, low=1)
    found = partial(wild_search.search_wild, encounter, seed, caught, species=species, level=level)
    meet = place_fields.meeting(encounter.table)
    return timer.misses(form, meet, timer.around(form, found), card_of, record_of)


def encounter_of(form: Form) -> WildEncounter:
    usual = GBA_METHODS[0] if game_named(form["game"], GBA_GAMES + GEN4_GAMES).generation == 3 else "any"
    encounter = WildEncounter(
        place_fields.table(form),
        form.get("method").lower() or usual,
        form.trainer(),
        reading.lead(form["lead"]),
        form.optional("friendship", "The friendship", MAX_FRIENDSHIP) or 0,
    )
    if encounter.working_lead != encounter.lead:
        form.note(f"A lead's ability does nothing in {encounter.table.game.title}.", important=True)
    if len(encounter.methods) > 1:
        form.note(_METHODS)
    return encounter


def aimed(form: Form, card: ResultCard, seed: int, advance: int, table: EncounterTable) -> ResultCard:
    leaves = hour_after(hour_of(seed), table.hours)
    return timer.aimed(form, card, seed, advance, place_fields.meeting(table), "wild-hit", leaves)


def card_of(wild: Wild) -> ResultCard:
    if not (wild.pokemon and wild.species):
        return ResultCard(advance_title(wild.advance), [("Species", "Nothing appears")])
    facts = [("Species", wild.species.name), ("Level", str(wild.level))]
    card = advance_card(wild.pokemon, facts)
    more = [("Method", str(wild.method).upper())] if wild.other_ivs else []
    more += [(f"IVs by {method.upper()}", spread(ivs)) for method, ivs in wild.other_ivs]
    more += [("Held item, if any", wild.item.capitalize())] if wild.item else []
    return replace(card, facts=[*card.facts, *more])


def record_of(wild: Wild) -> Record:
    how = {
        "slot": wild.slot,
        "item": wild.item,
        "method": wild.method,
        "other_ivs": dict(wild.other_ivs) or None,
    }
    return {**met_record(wild.advance, wild.species, wild.level, wild.pokemon), **how}

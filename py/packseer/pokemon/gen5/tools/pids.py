"""Tools for nature and shininess in Gen V."""

from dataclasses import replace
from functools import partial

from packseer.misses import Offsets, verdict
from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Fact, Form, Record, ResultCard, loop, place_fields, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_card, advance_title, met_record
from packseer.pokemon.forms.targets import tool_target
from packseer.pokemon.games import GEN5_GAMES, games_of
from packseer.pokemon.gen5.rules import pids
from packseer.pokemon.gen5.rules.pids import Gen5Encounter, Gen5Pokemon, Gen5Target
from packseer.pokemon.gen5.tools import boots
from packseer.pokemon.gen5.tools import fields as gen5
from packseer.pokemon.paging import MAX_ROWS, nearest_first
from packseer.pokemon.places import SEASONS, season_of
from packseer.pokemon.species import Species
from packseer.rng.notation import to_hex

_NEARBY = 500
_IS_WILD = f.holds("kind", "wild")
_KINDS = [
    ("stationary", "Stationary"),
    ("gift", "Gift, starter or fossil"),
    ("wild", "Wild"),
    ("roamer", "Roamer"),
    ("egg", "Gift egg"),
]
_POKEMON = f.section(
    "The Pokémon",
    f.select(
        "kind",
        "How you get it",
        _KINDS,
        wide=True,
        carried=True,
        default="",
        help=f"{', '.join(pids.KINDS)}. By default stationary, or wild with --place.",
    ),
    *f.only(_IS_WILD, *place_fields.PLACE, place_fields.SEASON, place_fields.RESIDENT),
    *f.only(f.unless(_IS_WILD), f.SPECIES, f.RATIO),
    f.LEAD.but(when=f.holds("kind", "stationary", "wild")),
    *f.only(
        f.plays(*games_of("black2-white2")),
        *f.carried(
            f.check("shiny_charm", "I have the Shiny Charm"),
            f.check("memory_link", "I have used Memory Link"),
        ),
    ),
)
_FIXED = f.folded(
    "What the game fixes",
    *f.only(
        f.holds("kind", "stationary", "gift"),
        f.select(
            "shininess",
            "Shininess",
            [("random", "Random"), ("never", "Never"), ("always", "Always")],
            carried=True,
            wide=True,
        ),
        f.FIXED_GENDER,
        f.FIXED_ABILITY,
    ),
    note="Never shiny: Reshiram, Zekrom, Victini, Zorua, Zoroark, and the gift Eevee and Deerling. "
    "Always shiny: the Nature Preserve's Haxorus, and the gift Gible and Dratini.",
)


@tool(
    id="gen5-shiny",
    goal="A shiny",
    title="A shiny in Gen V",
    note="Stationary, gift or wild: finds a time",
    intro="Find a second to start the game at. Save on the very spot, where nobody moves and there is no "
    "weather.",
    action="Find times",
    advice="Try more days, allow more keys or advances, or ask for less.",
    help="Search Gen V boot times for a shiny, with a nature and IVs if you like.",
    arguments=("game", "first_day", "last_day"),
    command_only=[gen5.KEYS],
    sections=[
        gen5.GAME,
        gen5.CONSOLE,
        replace(f.NEEDED_IDS, helper=None),
        replace(
            gen5.DAYS,
            fields=[
                *gen5.DAYS.fields,
                f.count(
                    "advances",
                    "Most advances to make",
                    pids.CHATTERS,
                    hint="Each is one look at a Chatot's summary.",
                    wide=True,
                ),
            ],
        ),
        replace(_POKEMON, fields=[field for field in _POKEMON.fields if field.name != "season"]),
        _FIXED,
        f.folded(
            "Nature, IVs and more",
            f.SHINY_FIRST.but(default="yes"),
            f.NATURES,
            f.IVS,
            f.ANY_ABILITY,
            f.GENDER,
            *f.HIDDEN_POWER,
        ),
    ],
)
def shiny(form: Form) -> Answer[Gen5Target]:
    first, last = gen5.days(form)
    season = season_of(first.month)
    encounter = _encounter(form, season)
    if encounter.table and len(encounter.table.seasons) < len(SEASONS):
        form.note(
            f"The first day is in {season}. Days in a season with other Pokémon here are passed over, "
            "and so are the last minutes before one."
        )
    found = pids.search_gen5_targets(
        gen5.console(form),
        gen5.console_values(form),
        encounter,
        form.wanted(),
        first,
        last,
        species=_sought(form, encounter),
        keys=gen5.key_choices(form),
        most_extra=form.count("advances", "The number of advances to make", pids.MAX_CHATTERS),
        **form.page(),
    )

    def card(row: Gen5Target) -> ResultCard:
        boot = row.boot
        meet = place_fields.meeting(encounter.table) if encounter.table else "stationary"
        aim = form.kept("game") | boots.aim_at(boot)
        aim |= {"search": form.search, "origin": encounter.iv_origin, "target": row.extra, "meet": meet}
        follow = form.follow_up("gen5-pids", {"season": season})
        links = boots.timer_links(tool_target("gen5-hit", aim, follow=follow))
        plain = _card(row.met, [*gen5.boot_facts(boot), ("Advances to make", f"{row.extra:,}")])
        facts = [*gen5.too_early(boot), *plain.facts, ("Seed", to_hex(boot.seed, 64))]
        return replace(plain, title=str(boot.when), facts=facts, links=links)

    return Answer(found, card, lambda row: gen5.boot_record(row.boot) | _record(row.met, row.extra))


@tool(
    id="gen5-pids",
    goal="Seeds and times",
    title="Natures and shinies of a Gen V seed",
    note="Stationary, gift and wild Pokémon, by advance",
    intro="Search the advances of one boot's seed. Ask for nothing to list them all.",
    advice=f.ASK_FOR_LESS,
    help="List or search the PIDs and natures of a Gen V seed.",
    arguments=("game", "seed"),
    sections=[
        f.section("Your game", f.game(GEN5_GAMES, wide=True), f.SEED, f.BASE, f.SEARCH),
        _POKEMON,
        _FIXED,
        f.section(
            "What you want, or got",
            f.SHINY,
            f.NATURES,
            f.ANY_ABILITY,
            f.GENDER,
            f.count(
                "target",
                "Advances aimed for",
                hint="After loading. Give it to learn how early or late you were.",
                wide=True,
            ),
        ),
        replace(f.NEEDED_IDS, helper=None),
        f.folded(
            "Where to look",
            *f.only(
                f.holds("target", ""),
                f.count(
                    "from",
                    "First advance",
                    placeholder="On loading",
                    help="By default, the first after the save has loaded.",
                ),
                f.count("count", "How many advances", pids.ADVANCES),
            ),
        ),
    ],
)
def advances(form: Form) -> Answer[Gen5Pokemon]:
    encounter, seed = _encounter(form), form.value("seed", "The seed", 64)
    loaded = pids.first_advance(encounter, seed)
    form.note(f"Loading the save spends {loaded} advances.")
    search = partial(
        pids.search_gen5_advances, encounter, seed, form.wanted(), species=_sought(form, encounter)
    )
    target = form.optional("target", "The number of advances aimed for", pids.MAX_CHATTERS)

    def card(met: Gen5Pokemon) -> ResultCard:
        return _card(
            met, [("Advances to make", f"{met.advance - loaded:,}" if met.advance >= loaded else "Too early")]
        )

    def record(met: Gen5Pokemon) -> Record:
        return _record(met, met.advance - loaded)

    if target is None:
        return Answer(search(**form.reach("advance", pids.MAX_ADVANCE, usual_first=loaded)), card, record)
    aimed = loaded + target
    form.note(f"Looking up to {_NEARBY} advances past the one aimed for. The nearest come first.")

    def with_miss(met: Gen5Pokemon) -> ResultCard:
        off = Offsets(timer0=0, advances=met.advance - aimed)
        said, aim = verdict("gen5", 0, off), loop.seed_check(form, boots.hit, off["advances"])
        links = boots.correction(aim, aim.when().second, off) if aim else []
        return loop.with_miss(card(met), said.summary, said.advice, links)

    near = search(start=loaded, stop=aimed + _NEARBY + 1, limit=MAX_ROWS)
    found = nearest_first(near, lambda met: abs(met.advance - aimed), **form.page())
    return Answer(found, with_miss, lambda met: {"off_by": met.advance - aimed, **record(met)})


def _encounter(form: Form, season: str = "") -> Gen5Encounter:
    kind = form["kind"].lower() or ("wild" if form["place"] else "stationary")
    return Gen5Encounter(
        form["game"],
        kind,
        form.trainer(),
        None if kind == "wild" else form.threshold(),
        place_fields.table(form, season) if kind == "wild" or form["place"] else None,
        reading.lead(form["lead"]),
        form["shininess"].lower() or "random",
        reading.gender_named(form["fixed_gender"]),
        reading.ability_slot(form["fixed_ability"]),
        bool(form["shiny_charm"]),
        bool(form["memory_link"]),
    )


def _sought(form: Form, encounter: Gen5Encounter) -> Species | None:
    return form.species() if encounter.table else None


def _card(met: Gen5Pokemon, facts: list[Fact]) -> ResultCard:
    if met.pokemon is None:
        return ResultCard(advance_title(met.advance), [*facts, ("Species", "Nothing bites")])
    wild = [("Species", met.species.name), ("Level", str(met.level))] if met.species else []
    return advance_card(met.pokemon, [*facts, *wild, *[("Battle", "Double")] * met.double])


def _record(met: Gen5Pokemon, extra: int) -> Record:
    made = met_record(met.advance, met.species, met.level, met.pokemon)
    how = {"slot": met.slot, "double": met.double if met.species else None}
    return {"advance": met.advance, "after_loading": extra, **made, **how}

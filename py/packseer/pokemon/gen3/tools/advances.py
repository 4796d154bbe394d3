"""Tools for the advances of one seed: gifts and stationary Pokémon in Gen III and IV."""

from dataclasses import replace

from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Field, Form, Record, ResultCard, results, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.games import GEN3_GAMES, GEN4_GAMES, games_of
from packseer.pokemon.gen3.rules import advances, boots, origins
from packseer.pokemon.gen3.rules.methods import generate
from packseer.pokemon.gen3.tools import fields as gen3
from packseer.pokemon.gen3.tools import timer
from packseer.pokemon.paging import MAX_ROWS, PAGE_ROWS, all_of
from packseer.pokemon.traits import Pokemon
from packseer.rng.notation import to_hex

_ANY_GAME = f.game(GEN3_GAMES + GEN4_GAMES, flag=None)
_QUIRKS = f.carried(
    f.check(
        "roamer",
        "It roams, so the game loses most of its IVs",
        when=f.plays(*games_of("ruby-sapphire", "firered-leafgreen")),
        help="A roamer in Ruby, Sapphire, FireRed or LeafGreen, which keep only 8 bits of its IVs.",
    ),
    f.check("one_ability", "The species has one ability"),
    f.check("shiny_locked", "Shiny-locked, like the Manaphy egg"),
)


@tool(
    id="advances",
    goal="Good IVs",
    title="Good IVs or nature in Gen III",
    note="Or on any Gen III or IV seed that you know",
    intro="Search the advances of one seed. Ask for nothing to list them all.",
    advice=f.ASK_FOR_LESS,
    command="search",
    help="Search a seed's advances for the Gen III or IV Pokémon that you want.",
    arguments=("method", "seed"),
    sections=[
        gen3.setting(_ANY_GAME.but(initial="emerald")),
        f.section("What you want", gen3.METHOD, f.IVS, f.NATURES),
        f.folded("Species, gender and more", *f.MORE_WISHES, f.SHINY, *_QUIRKS),
        f.OPTIONAL_IDS,
        gen3.where_to_look(advances.ADVANCES),
    ],
)
def search(form: Form) -> Answer[Pokemon]:
    encounter, seed, wanted = gen3.encounter(form), gen3.seed(form), form.wanted()

    def card(pokemon: Pokemon) -> ResultCard:
        return timer.aimed(form, results.advance_card(pokemon), seed, pokemon.advance, "stationary", "hit")

    found = advances.search_advances(encounter, seed, wanted, **gen3.reach(form))
    return Answer(found, card, results.pokemon_record)


shiny = replace(
    search,
    id="shiny",
    goal="A shiny",
    title="A shiny in Emerald",
    note="Also the other Gen III games",
    intro="Find the moments when a gift or stationary Pokémon is shiny, then time one.",
    action="Find shinies",
    help="",
    sections=[
        gen3.setting(f.game(GEN3_GAMES, initial="emerald")),
        f.NEEDED_IDS,
        f.folded("Nature, IVs and more", f.SHINY_FIRST, f.NATURES, f.IVS, *f.MORE_WISHES, *_QUIRKS[:2]),
        gen3.where_to_look(advances.ADVANCES, gen3.METHOD),
    ],
)


@tool(
    id="generate",
    help="List the Gen III or IV Pokémon at each advance of a seed.",
    arguments=("method", "seed"),
    paged=False,
    sections=[],
    command_only=[
        gen3.METHOD,
        *gen3.BOOT_SEED,
        *f.reach("advance", PAGE_ROWS),
        *f.ID_FIELDS,
        f.SPECIES,
        f.RATIO,
        *_QUIRKS,
        f.DETAILS,
    ],
)
def listing(form: Form) -> Answer[Pokemon]:
    form.count("count", "--count (go on with --from)", MAX_ROWS, low=1)
    detailed = any(form.kept("details", "tid", "ratio", "species").values())

    def as_json(records: list[Record], _: int | None) -> Record:
        return {
            "rows": records if detailed else results.keeping(("advance", "pid", "ivs", "nature"), records)
        }

    return replace(search.run(form), as_json=as_json)


@tool(
    id="hit",
    goal="What did I hit?",
    title="Which advance did I hit?",
    note="Gen III and IV, from a gift or stationary Pokémon",
    intro="Say what you caught. The nearest matches come first; the more you give, the fewer there are.",
    action="Find my advance",
    advice=f"{timer.ADVICE} Or try another method.",
    help="Find the advance that you really hit, from what you caught.",
    arguments=("method", "seed", "target"),
    sections=[
        gen3.setting(_ANY_GAME),
        f.section("What you caught", f.TARGET, f.NATURE, f.SPECIES, *f.SEEN_IVS, *timer.PASSED_ON),
        f.folded("More clues", f.GENDER, f.RATIO, f.ABILITY, timer.WITHIN, gen3.METHOD, f.SHINY, *_QUIRKS),
        f.OPTIONAL_IDS,
    ],
)
def hit(form: Form) -> Answer[Pokemon]:
    encounter, seed = gen3.encounter(form), gen3.seed(form)
    within = form.count("within", "The number of advances either side", advances.MAX_NEARBY)
    found = advances.search_hit(
        encounter, seed, form.caught(), timer.aimed_for(form), within=within, **form.page()
    )
    return timer.misses(form, "stationary", found, results.advance_card, results.pokemon_record)


@tool(
    id="seeds",
    goal="Seeds and times",
    title="Which seed made this Pokémon?",
    note="Gen III and IV, from its IVs or PID",
    intro="Every seed that gives this Pokémon at advance 0.",
    action="Find seeds",
    advice="No seed gives that by this method. Try another method.",
    help="The seeds that give some IVs, or a PID, at advance 0.",
    arguments=("method",),
    paged=False,
    sections=[
        f.section(
            "The Pokémon",
            _ANY_GAME.but(wide=True),
            gen3.METHOD,
            f.switch("know", "I know its", [("ivs", "IVs"), ("pid", "PID")], flag=None),
            Field("ivs", "IVs", "six", when=f.holds("know", "ivs"), help="HP/Atk/Def/SpA/SpD/Spe, exactly."),
            *f.KNOWN_PID,
        )
    ],
)
def seeds(form: Form) -> Answer[int]:
    encounter = gen3.encounter(form)
    ivs = reading.exact_ivs(form["ivs"]) if form["ivs"] else None
    found = origins.seeds_from(encounter.method, ivs, form.optional_value("pid", "The PID", 32))

    def card(seed: int) -> ResultCard:
        advance = encounter.layout.spec.distance(boots.EMERALD_SEED, seed)
        facts = [("Advance from boot", f"{advance:,}")] if form["game"] == "emerald" else []
        return results.pokemon_card(results.seed_title(seed), generate(encounter, seed), facts)

    def record(seed: int) -> Record:
        return (
            {"seed": to_hex(seed, 32)} | results.pokemon_record(generate(encounter, seed)) | {"advance": None}
        )

    return Answer(all_of(found, **form.page()), card, record, results.seed_list)


@tool(
    id="ruby-seed",
    help="The boot seed of Ruby and Sapphire.",
    arguments=("when?",),
    paged=False,
    sections=[],
    command_only=[
        f.WHEN.but(help="The cartridge's own clock. Leave out for a dead battery."),
        f.count("revision", "The cartridge's revision, 0 to 2", 0),
    ],
)
def ruby_seed(form: Form) -> Answer[str]:
    when = form.when() if form["when"] else boots.DEAD_BATTERY
    seed = boots.ruby_sapphire_seed(when, form.count("revision", "The revision", boots.LAST_REVISION))
    return Answer(
        all_of([to_hex(seed, 16)]),
        lambda text: ResultCard(text, []),
        lambda text: {"seed": text},
        results.only_record,
    )

"""Fields and sections that several tools share."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any

from packseer.pokemon import clock, gen4
from packseer.pokemon.games import GAMECUBE_GAMES, GAMES, GBA_GAMES, JOHTO_GAMES, games_of
from packseer.pokemon.methods import LAYOUTS
from packseer.pokemon.tools.declaration import Field, Options, Section, Values
from packseer.pokemon.traits import NATURES as NATURE_NAMES
from packseer.pokemon.traits import POWER_TYPES, THRESHOLDS
from packseer.rng.notation import BASE_RULE

ASK_FOR_LESS = "Ask for less, or look further under “Where to look”."

_RUBY_SAPPHIRE = games_of("ruby-sapphire")


def count(name: str, label: str, initial: int | None = None, **more: Any) -> Field:
    return Field(name, label, "count", initial="" if initial is None else f"{initial:,}", **more)


def optional(name: str, label: str, **more: Any) -> Field:
    return Field(name, label, "count", placeholder="Any", **more)


def span(name: str, label: str, ends: tuple[int, int], **more: Any) -> Field:
    return Field(name, label, initial="{}-{}".format(*ends), **more)


def hexadecimal(name: str, label: str, **more: Any) -> Field:
    return Field(name, label, "hex", **{"wide": True, "help": f"{label}. {BASE_RULE}", **more})


def check(name: str, label: str, **more: Any) -> Field:
    return Field(name, label, "check", flag_sets="yes", **more)


def select(name: str, label: str, options: Options | Callable[[Values], Options], **more: Any) -> Field:
    return Field(name, label, "select", options=options, **more)


def switch(name: str, label: str, options: Options, **more: Any) -> Field:
    return Field(name, label, "switch", options=options, wide=True, **more)


def hidden(name: str) -> Field:
    """What a follow-up only passes on."""
    return Field(name, name, "hidden", flag=None, carried=True)


def game(games: Sequence[str], **more: Any) -> Field:
    return select("game", "Game", [(name, GAMES[name].title) for name in games], carried=True, **more)


def named(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name[0].upper() + name[1:]) for name in names]


def or_any(names: Iterable[str], blank: str = "Any") -> Options:
    return [("", blank), *named(names)]


def plays(*games: str) -> Callable[[Values], bool]:
    return holds("game", *games)


def holds(name: str, *texts: str) -> Callable[[Values], bool]:
    return lambda values: values.get(name) in texts


def only(when: Callable[[Values], bool], *fields: Field) -> list[Field]:
    """These fields, shown only `when` as well as on their own conditions."""

    def narrowed(field: Field) -> Field:
        return field.but(when=lambda values: when(values) and field.when(values))

    return [narrowed(field) for field in fields]


def carried(*fields: Field) -> list[Field]:
    return [field.but(carried=True) for field in fields]


def folded(title: str, fields: Sequence[Field], note: str = "") -> Section:
    return Section(title, fields, note, folded=True)


def reach(unit: str, total: int, first: int = 0) -> list[Field]:
    return [count("from", f"First {unit}", first, default="0"), count("count", f"How many {unit}s", total)]


def where_to_look(unit: str, total: int) -> Section:
    return folded("Where to look", reach(unit, total))


BASE = switch(
    "base",
    "Written in",
    [("hex", "Hex (0x optional)"), ("decimal", "Decimal")],
    carried=True,
    flag="--decimal",
    flag_sets="decimal",
    help="Read seeds and PIDs without 0x as decimal.",
)
SEED = hexadecimal("seed", "Seed", carried=True)
YEAR = count("year", "Year on the DS", default=str(clock.FIRST_YEAR)).but(
    initial=lambda: str(date.today().year)
)
WHEN = Field("when", "Date and time", hint="Like 2024-07-27 17:54:29", wide=True)
DELAY_NOTE = "The delay is the frames from starting the game to continuing your save: about 60 a second."
GEN4_REACH = folded(
    "Where to look",
    [span("delays", "Delays", gen4.DELAYS), span("advances", "Advances", gen4.ADVANCES)],
    DELAY_NOTE,
)
SEARCH = hidden("search")
TARGET = count("target", "Advance aimed for")
DETAILS = check("details", "Every field in the JSON.")


def _boots(values: Values) -> Options:
    clocked = [("dead-battery", "Booting with a dead battery"), ("clock", "Booting with a live battery")]
    boots = clocked if values["game"] in _RUBY_SAPPHIRE else [("emerald", "Booting (always 0)")]
    return [*boots, ("typed", "A seed that I know")]


HARDWARE = select(
    "hardware", "Played on", [("gba", "GBA"), ("ds-gba", "DS")], flag=None, when=plays(*GBA_GAMES)
)
# The seed of a Gen III or IV game, for `Form.seed`.
BOOT_SEED = [
    select(
        "seed_from",
        "Seed from",
        _boots,
        wide=True,
        flag=None,
        carried=True,
        when=plays("emerald", *_RUBY_SAPPHIRE),
    ),
    *only(
        holds("seed_from", "clock"),
        WHEN.but(label="The cartridge's own clock", hint="Like 2000-01-05 17:54", flag=None, carried=True),
        select("revision", "Cartridge revision", [("0", "1.0 or 1.1"), ("2", "1.2")], flag=None),
    ),
    *only(
        lambda values: values.get("seed_from", "typed") == "typed",
        SEED.but(help=f"{BASE_RULE} Or emerald, or dead-battery for Ruby and Sapphire."),
        BASE,
    ),
]


def _methods(values: Values) -> Options:
    if values["game"] in GAMECUBE_GAMES:
        return [("", "Colosseum/XD method")]
    if values["game"] in GBA_GAMES:
        return [("", "Stationary or gift (Method 1)"), ("2", "Method 2"), ("4", "Method 4")]
    letter = "K" if values["game"] in JOHTO_GAMES else "J"
    return [("", f"In battle (Method {letter})"), ("1", "Gift or roamer (Method 1)")]


METHOD = select("method", "How you get it", _methods, wide=True, carried=True, help=f"{', '.join(LAYOUTS)}.")

ID_FIELDS = [count("tid", "Trainer ID"), count("sid", "Secret ID")]
WANTED_IDS = [
    optional("wanted_tid", "Trainer ID", flag="--tid"),
    optional("wanted_sid", "Secret ID", flag="--sid"),
]
_ID_NOTE = "Saved for this game. Both are needed to tell a shiny, but the game never shows the secret ID."
OPTIONAL_IDS = Section("Your IDs", ID_FIELDS, _ID_NOTE, folded=True, helper="read")
NEEDED_IDS = Section("Your IDs", ID_FIELDS, _ID_NOTE, folded=True, helper="read", needs=("tid", "sid"))

SPECIES = Field("species", "Species", "species", wide=True, carried=True, help="Its name in any language.")
RATIO = select(
    "ratio",
    "Species' genders",
    [
        ("", "Not known"),
        ("1:1", "Half female"),
        ("7:1", "1 in 8 female"),
        ("3:1", "1 in 4 female"),
        ("1:3", "3 in 4 female"),
        ("male", "Always male"),
        ("female", "Always female"),
        ("genderless", "Genderless"),
    ],
    by_species=True,
    carried=True,
    help=f"In place of --species, its males to females: {', '.join(THRESHOLDS)}.",
)
LEAD = select(
    "lead",
    "First in your party",
    [
        ("", "No ability that matters"),
        *((f"cute-charm:{gender}", f"Cute Charm, {gender}") for gender in ("female", "male")),
        *((f"synchronize:{nature.lower()}", f"Synchronize, {nature}") for nature in sorted(NATURE_NAMES)),
    ],
    wide=True,
    carried=True,
    help="The first of the party, like synchronize:timid or cute-charm:female.",
)
FIXED_ABILITY = select(
    "fixed_ability", "Its ability", or_any(("first", "second", "hidden"), "Random"), carried=True
)
FIXED_GENDER = select("fixed_gender", "Its gender", or_any(("male", "female"), "Random"), carried=True)

SHINY = check("shiny", "Shiny only", flag="--shiny/--not-shiny", default="")
SHINY_FIRST = SHINY.but(initial="yes")
IVS = Field(
    "ivs",
    "IVs",
    "six",
    placeholder="Any",
    hint="Like 31, 25+ or 10-15.",
    help="HP/Atk/Def/SpA/SpD/Spe, like 31/x/20-31/25+/x/0.",
)
NATURES = Field(
    "natures",
    "Nature",
    "several",
    options=named(sorted(NATURE_NAMES)),
    placeholder="any",
    flag="--nature",
    help="One or more, like timid,modest.",
)
NATURE = select("natures", "Nature", or_any(sorted(NATURE_NAMES)), flag="--nature", help="Its nature.")
ABILITY = select("ability", "Ability", or_any(("first", "second")))
ANY_ABILITY = ABILITY.but(options=or_any(("first", "second", "hidden")))
GENDER = select("gender", "Gender", or_any(("male", "female")))
HIDDEN_POWER = [
    select(
        "power_type", "Hidden Power", or_any(sorted(POWER_TYPES)), flag="--hidden-power", help="Its type."
    ),
    optional("min_power", "Lowest power", help="Hidden Power's lowest power."),
]

LEVEL = count("level", "Level", wide=True)
KNOW = switch("know", "I can see its", [("ivs", "IVs"), ("stats", "Stats")], flag=None)
STATS = Field(
    "stats", "Stats", "six", hint="Before it wins any battle.", help="Its six stats, in place of --ivs."
)
# What a player can read off a Pokémon that has just been caught, for `Form.caught`.
SEEN_IVS = [
    KNOW,
    *only(holds("know", "ivs"), IVS),
    *only(
        holds("know", "stats"),
        LEVEL,
        STATS,
        Field("base_stats", "The species' base stats", "six", by_species=True, flag="--base"),
    ),
]

"""Fields and sections that several tools share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Unpack

from packseer.pokemon import traits
from packseer.pokemon.forms.declaration import Field, FieldKeywords, FieldName, Options, Section, Values
from packseer.pokemon.games import GAMES
from packseer.pokemon.traits import POWER_TYPES, THRESHOLDS
from packseer.rng.notation import BASE_RULE

ASK_FOR_LESS = "Ask for less, or look further under “Where to look”."


def count(name: FieldName, label: str, usual: int | None = None, **more: Unpack[FieldKeywords]) -> Field:
    return Field(name, label, "count", initial="" if usual is None else f"{usual:,}").but(**more)


def optional(name: FieldName, label: str, **more: Unpack[FieldKeywords]) -> Field:
    return Field(name, label, "count", placeholder="Any").but(**more)


def span(name: FieldName, label: str, ends: tuple[int, int], **more: Unpack[FieldKeywords]) -> Field:
    return Field(name, label, initial="{}-{}".format(*ends)).but(**more)


def hexadecimal(name: FieldName, label: str, **more: Unpack[FieldKeywords]) -> Field:
    return Field(name, label, "hex", wide=True, help=f"{label}. {BASE_RULE}").but(**more)


def check(name: FieldName, label: str, **more: Unpack[FieldKeywords]) -> Field:
    return Field(name, label, "check", flag_sets="yes").but(**more)


def select(
    name: FieldName, label: str, choices: Options | Callable[[Values], Options], **more: Unpack[FieldKeywords]
) -> Field:
    return Field(name, label, "select", options=choices).but(**more)


def switch(name: FieldName, label: str, choices: Options, **more: Unpack[FieldKeywords]) -> Field:
    return Field(name, label, "switch", options=choices, wide=True).but(**more)


def hidden(name: FieldName) -> Field:
    """What a follow-up only passes on."""
    return Field(name, name, "hidden", flag=None, carried=True)


def game(games: Sequence[str], **more: Unpack[FieldKeywords]) -> Field:
    return select("game", "Game", [(name, GAMES[name].title) for name in games], carried=True).but(**more)


def named(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name[0].upper() + name[1:]) for name in names]


def or_any(names: Iterable[str], blank: str = "Any") -> Options:
    return [("", blank), *named(names)]


def plays(*games: str) -> Callable[[Values], bool]:
    return holds("game", *games)


def holds(name: FieldName, *texts: str) -> Callable[[Values], bool]:
    return lambda values: values.get(name) in texts


def unless(when: Callable[[Values], bool]) -> Callable[[Values], bool]:
    return lambda values: not when(values)


def only(when: Callable[[Values], bool], *fields: Field) -> list[Field]:
    """These fields, shown only `when` as well as on their own conditions."""

    def narrowed(field: Field) -> Field:
        return field.but(when=lambda values: when(values) and field.when(values))

    return [narrowed(field) for field in fields]


def carried(*fields: Field) -> list[Field]:
    return [field.but(carried=True) for field in fields]


def section(title: str, *fields: Field, note: str = "", helper: str | None = None) -> Section:
    return Section(title, fields, note, helper=helper)


def folded(title: str, *fields: Field, note: str = "") -> Section:
    return Section(title, fields, note, folded=True)


def reach(unit: str, total: int) -> list[Field]:
    return [count("from", f"First {unit}", 0, default="0"), count("count", f"How many {unit}s", total)]


def where_to_look(unit: str, total: int) -> Section:
    return folded("Where to look", *reach(unit, total))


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
WHEN = Field("when", "Date and time", hint="Like 2024-07-27 17:54:29", wide=True)
SEARCH = hidden("search")
# The tool to bring IDs back to, and its games.
CAME_FROM = [SEARCH, hidden("covers")]
# "make" is the advances to make by hand, once a run has shown that this is not the "target".
PASSED_ON = [hidden("target"), hidden("make"), hidden("meet"), SEARCH]
TARGET = count("target", "Advance aimed for")
DETAILS = check("details", "Every field in the JSON.")


ID_FIELDS = [count("tid", "Trainer ID"), count("sid", "Secret ID")]
WANTED_IDS = [
    optional("wanted_tid", "Trainer ID", flag="--tid"),
    optional("wanted_sid", "Secret ID", flag="--sid"),
]
_ID_NOTE = "Saved for this game. Both are needed to tell a shiny, but the game never shows the secret ID."
OPTIONAL_IDS = Section("Your IDs", ID_FIELDS, _ID_NOTE, folded=True, helper="read")
NEEDED_IDS = replace(OPTIONAL_IDS, needs=("tid", "sid"))

SPECIES = Field("species", "Species", "species", wide=True, carried=True, help="Its name in any language.")
RATIO = Field(
    "ratio",
    "Species' genders",
    "select",
    options=[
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
        *((f"synchronize:{nature.lower()}", f"Synchronize, {nature}") for nature in sorted(traits.NATURES)),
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
    options=named(sorted(traits.NATURES)),
    placeholder="any",
    flag="--nature",
    help="One or more, like timid,modest.",
)
NATURE = select("natures", "Nature", or_any(sorted(traits.NATURES)), flag="--nature", help="Its nature.")
ABILITY = select("ability", "Ability", or_any(("first", "second")))
ANY_ABILITY = ABILITY.but(options=or_any(("first", "second", "hidden")))
GENDER = select("gender", "Gender", or_any(("male", "female")))
HIDDEN_POWER = [
    select(
        "power_type", "Hidden Power", or_any(sorted(POWER_TYPES)), flag="--hidden-power", help="Its type."
    ),
    optional("min_power", "Lowest power", help="Hidden Power's lowest power."),
]
MORE_WISHES = [SPECIES, RATIO, ABILITY, GENDER, *HIDDEN_POWER]

LEVEL = count("level", "Level", wide=True)
KNOW = switch("know", "I can see its", [("ivs", "IVs"), ("stats", "Stats")], flag=None, carried=True)
STATS = Field(
    "stats", "Stats", "six", hint="Before it wins any battle.", help="Its six stats, in place of --ivs."
)
KNOWN_PID = only(holds("know", "pid"), hexadecimal("pid", "PID"), BASE)
# What a player can read off a Pokémon that has just been caught, for `Form.caught`.
SEEN_IVS = [
    KNOW,
    *only(holds("know", "ivs"), IVS),
    *only(
        holds("know", "stats"),
        LEVEL.but(carried=True),
        STATS,
        Field("base_stats", "The species' base stats", "six", by_species=True, carried=True, flag="--base"),
    ),
]

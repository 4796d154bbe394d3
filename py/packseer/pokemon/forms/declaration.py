"""What a tool declares: its words and its fields."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, TypedDict, Unpack

from packseer.pokemon.games import game_named
from packseer.pokemon.veekun import SPECIES

# fmt: off
# Every name that a field has, so that mypy refuses a mistyped one.
FieldName = Literal[
    "abilities", "ability", "advance", "advances", "aimed_ivs", "aimed_timer0", "base", "base_stats",
    "battled", "bits", "by", "compatibility", "console", "count", "covers", "date", "days", "delay", "delays",
    "details", "earlier_visitor", "egg_moves", "end", "entei", "file", "first_day", "first_parent", "fishing",
    "fixed_ability", "fixed_gender", "flawless", "friendship", "from", "game", "gender", "generator",
    "hardware", "increment", "ivs", "keys", "kind", "know", "lag", "language", "last_day", "lati", "lead",
    "leaves", "level", "levels", "limit", "low_half", "mac", "make", "mark", "mark_charm", "masuda",
    "max_keys", "meet", "memory_link", "method", "min_power", "month", "multiplier", "natures",
    "no_national_dex", "number", "numbers", "one_ability", "origin", "output_bits", "outputs", "pid", "place",
    "power_type", "raikou", "ratio", "revision", "roamer", "search", "season", "second", "second_parent",
    "seconds", "seed", "seed1", "seed_from", "seen", "shift", "shininess", "shiny", "shiny_charm",
    "shiny_locked", "sid", "slots", "spawn", "special", "species", "square", "stats", "synchronize", "target",
    "tid", "time", "timer0", "timer0s", "timing", "top_bits", "toxtricity", "two_items", "vcount", "vcounts",
    "vframe", "vframes", "visitor", "wanted_shown", "wanted_sid", "wanted_tid", "weather", "when", "within",
    "year",
]
FieldKind = Literal[
    "text", "count", "hex", "date", "lines", "six", "check", "select", "switch", "several",
    "species", "animations", "file", "hidden",
]
# The menu's headings, in order.
Goal = Literal[
    "A shiny", "A wild Pokémon", "Good IVs", "Eggs", "What did I hit?", "Saves and IDs", "Daily events",
    "Seeds and times", "Generators",
]
# These belong to a game. The app stores them, and keeps them out of addresses.
SAVED = frozenset(
    ("tid", "sid", "hardware", "revision", "language", "console", "mac", "vcount", "timer0", "vframe")
)
# fmt: on
ANY_GAME = "any"  # What is saved under this name holds for each game that has no value of its own.
Values = Mapping[FieldName, str]
Options = Sequence[tuple[str, str]]  # Each is a value and its label.


class FieldKeywords(TypedDict, total=False):
    """The keywords of `Field`, for the functions that pass them on."""

    hint: str
    placeholder: str
    initial: str | Callable[[], str]
    options: Options | Callable[[Values], Options]
    wide: bool
    when: Callable[[Values], bool]
    carried: bool
    flag: str | None
    flag_sets: str
    default: str | None
    help: str


@dataclass(frozen=True)
class Field:
    """One input, as text. Its `name` is in addresses and its `flag` in scripts, so neither may change."""

    name: FieldName
    label: str
    kind: FieldKind = "text"
    _: KW_ONLY
    hint: str = ""
    placeholder: str = ""
    initial: str | Callable[[], str] = ""
    options: Options | Callable[[Values], Options] = ()
    wide: bool = False
    size: int = 0  # A file's most bytes, or the animations needed.
    when: Callable[[Values], bool] = lambda _: True  # Given the fields before it, whether the form has it.
    by_species: bool = False  # A species tells this, so it is asked only without their data, or if given.
    carried: bool = False  # It describes the encounter, so follow-ups get it too.
    flag: str | None = ""  # Blank is "--" and the name; None leaves it out of the command.
    flag_sets: str = ""  # The flag takes no value, and gives this one.
    default: str | None = None  # The command's, if it is not `initial`.
    help: str = ""  # For --help, if the label and hint will not do.

    def but(self, label: str = "", **changes: Unpack[FieldKeywords]) -> "Field":
        return replace(self, label=label or self.label, **changes)

    def choices(self, values: Values) -> Options:
        return self.options(values) if callable(self.options) else self.options

    @property
    def first_text(self) -> str:
        return self.initial() if callable(self.initial) else self.initial


@dataclass(frozen=True)
class Section:
    """A group of fields. A `folded` one starts closed, unless one that it `needs` is blank.

    `helper` is a tool that works these fields out.
    """

    title: str
    fields: Sequence[Field]
    note: str = ""
    _: KW_ONLY
    folded: bool = False
    needs: Sequence[FieldName] = ()
    helper: str | None = None


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """A page at `#/rng/ID` if it has a `goal`, and `packseer pokemon ID` if it has `help`.

    `arguments` name the fields that the command takes by position: "when?" may be left out, and "numbers…"
    takes the rest. `command_only` fields are not in the form. A `paged` command has --from and --limit.
    """

    id: str
    sections: Sequence[Section]
    goal: Goal | None = None
    title: str = ""
    note: str = ""
    intro: str = ""
    action: str = "Search"
    advice: str = ""  # What to try when nothing is found.
    help: str = ""
    command: str = ""  # The command's name, if it is not the `id`.
    arguments: Sequence[str] = ()
    command_only: Sequence[Field] = ()
    paged: bool = True

    @property
    def fields(self) -> list[Field]:
        return [field for section in self.sections for field in section.fields]

    @property
    def games(self) -> list[str]:
        return [game for field in self.fields if field.name == "game" for game, _ in field.choices({})]

    def resolve(
        self, typed: Mapping[str, str], saved: Mapping[str, Mapping[str, str]]
    ) -> list[tuple[Field, str]]:
        """The fields shown, each with its text: as saved for the game, as typed, or as it starts.

        A choice that is no longer on offer gives way to the first. An unknown game raises `InputError`.
        """
        values: dict[FieldName, str] = {}
        shown = []
        for field in self.fields:
            if not (field.when(values) and _is_asked(field, typed)):
                continue
            settings = {**saved.get(ANY_GAME, {}), **saved.get(values.get("game", ""), {})}
            given = (settings if field.name in SAVED else typed).get(field.name)
            text = field.first_text if given is None else given
            if field.kind in ("select", "switch"):
                choices = [value for value, _ in field.choices(values)]
                if field.name == "game":
                    own = next((game for game in choices if game in saved), choices[0])
                    text = game_named(text, choices).name if text else own
                text = text if text in choices else choices[0]
            values[field.name] = text
            shown.append((field, text))
        return shown

    def given(self, typed: Mapping[str, str], saved: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
        """What a page is run with. One ID may be saved before the other is known, and is then left out."""
        values: dict[str, str] = {field.name: text for field, text in self.resolve(typed, saved)}
        half_known = "sid" in values and not (values["tid"].strip() and values["sid"].strip())
        return values | {"tid": "", "sid": ""} if half_known else values


def _is_asked(field: Field, typed: Mapping[str, str]) -> bool:
    if field.kind == "species":
        return SPECIES.load() is not None
    return not field.by_species or field.name in typed or SPECIES.load() is None

"""What a tool declares: its words, its fields, and the function that answers them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from packseer.pokemon.games import game_named
from packseer.pokemon.veekun import SPECIES

if TYPE_CHECKING:
    from packseer.pokemon.forms.form import Form
    from packseer.pokemon.forms.results import Answer

Values = Mapping[str, str]
Options = Sequence[tuple[str, str]]  # Each is a value and its label.
# fmt: off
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


@dataclass(frozen=True)
class Field:
    """One input, as text. Its `name` is in addresses and its `flag` in scripts, so neither may change."""

    name: str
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
    by_species: bool = (
        False  # A species tells this, so the form asks only if it has no species or was given it.
    )
    carried: bool = False  # It describes the encounter, so follow-ups get it too.
    flag: str | None = ""  # Blank is "--" and the name; None leaves it out of the command.
    flag_sets: str = ""  # The flag takes no value, and gives this one.
    default: str | None = None  # The command's, if it is not `initial`.
    help: str = ""  # For --help, if the label and hint will not do.

    def but(self, **changes: Any) -> "Field":
        return replace(self, **changes)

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
    needs: Sequence[str] = ()
    helper: str | None = None


@dataclass(frozen=True, kw_only=True)
class Tool:
    """A page at `#/rng/ID` if it has a `goal`, and `packseer pokemon COMMAND` if it has a `command`.

    `arguments` name the fields that the command takes by position: "when?" may be left out, and "numbers…"
    takes the rest. `command_only` fields are not in the form. A `paged` command has --from and --limit.
    `outlook` says what a long search will cost before it starts. Its rows are then printed as they are found.
    """

    id: str
    run: "Callable[[Form], Answer[Any]]"
    sections: Sequence[Section]
    goal: Goal | None = None
    title: str = ""
    note: str = ""
    intro: str = ""
    action: str = "Search"
    advice: str = ""  # What to try when nothing is found.
    command: str | None = None
    help: str = ""
    arguments: Sequence[str] = ()
    command_only: Sequence[Field] = ()
    paged: bool = True
    outlook: "Callable[[Form], str] | None" = None

    @property
    def fields(self) -> list[Field]:
        return [field for section in self.sections for field in section.fields]

    def but(self, **changes: Any) -> "Tool":
        return replace(self, **changes)

    def resolve(self, typed: Values, saved: Mapping[str, Values]) -> list[tuple[Field, str]]:
        """The fields shown, each with its text: as saved for the game, as typed, or as it starts.

        A choice that is no longer on offer gives way to the first. An unknown game raises `InputError`.
        """
        values: dict[str, str] = {}
        shown = []
        for field in self.fields:
            if not (field.when(values) and _is_asked(field, typed)):
                continue
            given = (saved.get(values.get("game", ""), {}) if field.name in SAVED else typed).get(field.name)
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


def tool(**declared: Any) -> "Callable[[Callable[[Form], Answer[Any]]], Tool]":
    """Declare a tool on the function that runs it. The arguments are those of `Tool`."""
    return lambda run: Tool(run=run, **declared)


def _is_asked(field: Field, typed: Values) -> bool:
    if field.kind == "species":
        return SPECIES.load() is not None
    return not field.by_species or field.name in typed or SPECIES.load() is None

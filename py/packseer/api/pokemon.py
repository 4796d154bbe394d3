"""The workbench's calls: the menu, any tool's form, and its results. All come from its declaration."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict, cast, get_args

from packseer.errors import InputError, quote
from packseer.pokemon.forms import Field, Form, ResultCard, ResultLink, Section, Tool, Values
from packseer.pokemon.forms.declaration import ANY_GAME, SAVED, FieldKind, Goal
from packseer.pokemon.forms.targets import ToolTarget
from packseer.pokemon.gen8.rules.overworld import read_animations
from packseer.pokemon.paging import PAGE_ROWS
from packseer.pokemon.species import find_species, names_beginning
from packseer.pokemon.tools import TOOLS
from packseer.pokemon.traits import MAX_IV, STATS
from packseer.search import Progress, Search

__all__ = ["form", "menu", "run"]

CONSTANTS = {"STAT_NAMES": STATS, "PERFECT_IV": MAX_IV, "ANY_GAME": ANY_GAME}

_SUGGESTIONS = 6


class PokemonSave(TypedDict, total=False):
    """One game's settings, as typed. IDs are decimal; the MAC address and console values are hexadecimal."""

    tid: str
    sid: str
    hardware: str
    revision: str
    language: str
    console: str
    mac: str
    vcount: str
    timer0: str
    vframe: str


class PokemonDocument(TypedDict):
    """Stored under the key "pokemon". Each game, such as "emerald" or "white2", has its own settings.

    Those of "any" hold for a game without its own.
    """

    games: dict[str, PokemonSave]


@dataclass(frozen=True)
class ToolEntry:
    id: str
    title: str
    note: str


@dataclass(frozen=True)
class ToolGroup:
    goal: Goal
    tools: list[ToolEntry]


@dataclass(frozen=True)
class ToolField:
    """A `saved` field belongs to the game. For a species, `options` are names that the text could begin."""

    name: str
    label: str
    kind: FieldKind
    value: str
    hint: str
    placeholder: str
    options: list[tuple[str, str]]
    wide: bool
    size: int
    saved: bool


@dataclass(frozen=True)
class ToolSection:
    """A `folded` section starts closed, unless it is `needed`."""

    title: str
    note: str
    fields: list[ToolField]
    folded: bool
    needed: bool
    helper: ResultLink | None


@dataclass(frozen=True)
class ToolForm:
    """A tool with no `action` runs as soon as it is given a file."""

    title: str
    intro: str
    action: str
    advice: str
    outlook: str
    sections: list[ToolSection]


@dataclass(frozen=True)
class ResultPage:
    """`notes` say how the form was read. Call again with `start=next` for the page after."""

    cards: list[ResultCard]
    next: int | None
    notes: list[str]


def menu() -> list[ToolGroup]:
    return [
        ToolGroup(
            goal, [ToolEntry(one.id, one.title, one.note) for one in TOOLS.values() if one.goal == goal]
        )
        for goal in get_args(Goal)
    ]


def form(tool: str, typed: dict[str, str], document: PokemonDocument) -> ToolForm:
    """The form as it stands after what has been typed."""
    declared = _page(tool)
    shown = declared.resolve(typed, _saved(document))
    values = {field.name: text for field, text in shown}
    filled, outlook = Form(declared, declared.given(typed, _saved(document))), ""
    if declared.outlook:
        with suppress(InputError):  # The search itself will say what is wrong.
            outlook = declared.outlook(filled)

    def section(one: Section) -> ToolSection:
        fields = [_field(field, values) for field, _ in shown if any(field is own for own in one.fields)]
        needed = any(not values[name] for name in one.needs)
        helper = _helper(filled, one, TOOLS[one.helper]) if one.helper else None
        return ToolSection(one.title, one.note, fields, one.folded, needed, helper)

    sections = [made for made in map(section, declared.sections) if made.fields]
    return ToolForm(declared.title, declared.intro, declared.action, declared.advice, outlook, sections)


def run(
    tool: str,
    typed: dict[str, str],
    document: PokemonDocument,
    start: int | None = None,
    follow: ToolTarget | None = None,
) -> Search[ResultPage]:
    """One page of a tool's results. `follow` is that of the link that opened the tool."""
    declared = _page(tool)
    values = declared.given(typed, _saved(document)) | {"limit": str(PAGE_ROWS)}
    return pages(declared, Form(declared, values, start, follow))


def pages(tool: Tool, filled: Form) -> Search[ResultPage]:
    answer, cards = tool.run(filled), list[ResultCard]()
    for report in answer.search:
        cards = cards + [answer.card(row) for row in report.best.rows[len(cards) :]]
        yield Progress(report.done, ResultPage(cards, report.best.next, [note.text for note in filled.notes]))


def _page(tool: str) -> Tool:
    if tool not in TOOLS or TOOLS[tool].goal is None:
        raise InputError(f"The workbench has no tool {quote(tool)}.")
    return TOOLS[tool]


def _saved(document: PokemonDocument) -> Mapping[str, Mapping[str, str]]:
    return cast(Mapping[str, Mapping[str, str]], document["games"])


def _helper(filled: Form, section: Section, helper: Tool) -> ResultLink:
    """The way to a helping tool, with the game unless that tool has others to choose from."""
    games = helper.games
    game = filled.get("game") if not games or filled["game"] in games else None
    # What a helper finds for saved fields is brought back to the tool that lacked it.
    back = filled.kept("search", "covers")
    if any(field.name in SAVED for field in section.fields):
        back = {"search": filled.tool.id, "covers": ",".join(filled.tool.games)}
    return filled.link(helper.title, helper.id, {"game": game, **back})


def _field(field: Field, values: Values) -> ToolField:
    text, hint, options = values[field.name], field.hint, list(field.choices(values))
    if field.kind == "species" and text.strip():
        species = find_species(text)
        names = [
            name
            for name in names_beginning(text, _SUGGESTIONS)
            if not species or find_species(name) != species
        ]
        hint = (
            f"{species.name}, No. {species.number}"
            if species
            else ""
            if names
            else "No species has that name."
        )
        options = [(name, name) for name in names]
    if field.kind == "animations":
        with suppress(InputError):
            hint = f"{len(read_animations(text))} of {field.size}"
    return ToolField(
        field.name,
        field.label,
        field.kind,
        text,
        hint,
        field.placeholder,
        options,
        field.wide,
        field.size,
        field.name in SAVED,
    )

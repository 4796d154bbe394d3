"""Reading a tool's fields, whether they were typed into the app or given to its command."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple, TypedDict, get_args

from packseer.pokemon import reading
from packseer.pokemon.forms.declaration import Declaration, FieldName
from packseer.pokemon.forms.results import ResultLink
from packseer.pokemon.forms.targets import ToolTarget, tool_target
from packseer.pokemon.paging import MAX_ROWS, PAGE_ROWS
from packseer.pokemon.species import Species, species_named
from packseer.pokemon.traits import Trainer, Wanted
from packseer.rng import notation

_SHINY = {"yes": True, "square": True, "no": False}


class Note(NamedTuple):
    """Something to say beside the results. With --json it is said only if it is `important`."""

    text: str
    important: bool = False


class Paging(TypedDict):
    start: int
    limit: int


class Stretch(Paging):
    stop: int


class Form:
    """One use of a tool, from its page or its command alike. Bad text raises `InputError`.

    `start` is the `next` of the page before, and `follow` is that of the `ToolTarget` that led here.
    After `reach`, `beyond` is where a further search would begin.
    """

    def __init__(
        self,
        tool: Declaration,
        values: Mapping[str, str],
        start: int | None = None,
        follow: ToolTarget | None = None,
    ) -> None:
        self.tool, self._start, self.follow = tool, start, follow
        self._values = {name: values.get(name, "").strip() for name in get_args(FieldName)}
        self._declared = {field.name for field in (*tool.fields, *tool.command_only)}
        self.decimal = self.get("base") == "decimal"
        self.notes: list[Note] = []
        self.beyond: int | None = None

    def __getitem__(self, name: FieldName) -> str:
        """Blank if it was not sent. Raises `KeyError` if the tool declares no such field."""
        if name not in self._declared:
            raise KeyError(f"The tool {self.tool.id} has no field {name!r}.")
        return self._values[name]

    def get(self, name: FieldName) -> str:
        """For a reader that several tools share: blank too in a tool without this field."""
        return self._values[name]

    def note(self, text: str, *, important: bool = False) -> None:
        self.notes.append(Note(text, important))

    def page(self, usual_limit: int = PAGE_ROWS) -> Paging:
        """Where this page begins and its most rows, as a search takes them."""
        limit = reading.optional_count("The number of results", self.get("limit"), MAX_ROWS, low=1)
        return Paging(start=self._start or 0, limit=limit or usual_limit)

    def value(self, name: FieldName, what: str, bits: int) -> int:
        """A seed or the like. A program that wrote 0x has said which base it means, and is not told."""
        value = notation.read_value(what, self[name], bits, self.decimal)
        read_as = notation.describe(what, value, bits, notation.is_hex(self[name], self.decimal))
        self.note(read_as, important=not notation.is_hex(self[name], decimal=True))
        return value

    def optional_value(self, name: FieldName, what: str, bits: int) -> int | None:
        return self.value(name, what, bits) if self[name] else None

    def count(self, name: FieldName, what: str, high: int, low: int = 0) -> int:
        return notation.read_count(what, self[name], low, high)

    def optional(self, name: FieldName, what: str, high: int, low: int = 0) -> int | None:
        return reading.optional_count(what, self[name], high, low)

    def reach(
        self,
        unit: str,
        end: int,
        *,
        usual_first: int = 0,
        usual_count: int = PAGE_ROWS,
        usual_limit: int = PAGE_ROWS,
    ) -> Stretch:
        """As `page`, for the fields "from" and "count", with where the search ends."""
        first = self.count("from", f"The first {unit}", end - 1) if self["from"] else usual_first
        stop = min(first + (self.optional("count", f"The number of {unit}s", end, low=1) or usual_count), end)
        self.beyond = stop if stop < end else None
        self.note(f"Looking at {unit}s {first:,} to {stop - 1:,}.")
        start = first if self._start is None else self._start
        return Stretch(start=start, stop=stop, limit=self.page(usual_limit)["limit"])

    def when(self) -> datetime:
        return reading.moment("The date and time", self["when"])

    def trainer(self) -> Trainer | None:
        return reading.trainer(self.get("tid"), self.get("sid"))

    def species(self, name: FieldName = "species") -> Species | None:
        return species_named(self[name]) if self.get(name) else None

    def several_species(self, *names: FieldName) -> list[Species]:
        return [species for name in names if (species := self.species(name))]

    def threshold(self) -> int | None:
        species = self.species()
        return species.gender_threshold if species else reading.threshold(self.get("ratio"))

    def wanted(self) -> Wanted:
        get, shiny = self.get, _SHINY.get(self.get("shiny"))
        power = get("power_type"), get("min_power")
        return reading.wanted(get("ivs"), get("natures"), get("ability"), get("gender"), shiny, *power)

    def caught(self) -> Wanted:
        """As `wanted`, with the IVs worked out from stats if those were given."""
        species = self.species()
        base = "/".join(map(str, species.base_stats)) if species else self.get("base_stats")
        return reading.with_stats(self.wanted(), self.get("stats"), base, self.get("level"))

    @property
    def search(self) -> str:
        """The tool whose search this is, or is a follow-up of."""
        return self.get("search") or self.tool.id

    def kept(self, *names: FieldName) -> dict[FieldName, object]:
        return {name: self.get(name) for name in names}

    def link(
        self, label: str, tool: str, values: Mapping[FieldName, object], *, run: bool = False
    ) -> ResultLink:
        """A link to another tool, in the same game unless `values` has another."""
        return ResultLink(label, tool_target(tool, {**self.kept("game"), **values}, run=run))

    def follow_up(self, tool: str, values: Mapping[FieldName, object]) -> ToolTarget:
        """Another tool, with every field that describes the encounter."""
        carried = self.kept(*(field.name for field in self.tool.fields if field.carried))
        return tool_target(tool, {**carried, "search": self.search, **values}, follow=self.follow)

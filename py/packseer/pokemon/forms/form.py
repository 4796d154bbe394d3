"""Reading a tool's fields, whether they were typed into the app or given to its command."""

from datetime import datetime
from typing import NamedTuple

from packseer.pokemon import reading
from packseer.pokemon.forms.declaration import Tool, Values
from packseer.pokemon.forms.results import ResultLink, link
from packseer.pokemon.paging import MAX_ROWS, PAGE_ROWS
from packseer.pokemon.species import Species, species_named
from packseer.pokemon.traits import Trainer, Wanted
from packseer.rng import notation

_SHINY = {"yes": True, "square": True, "no": False}


class Note(NamedTuple):
    """Something to say beside the results. With --json it is said only if it is `important`."""

    text: str
    important: bool = False


class Form:
    """One use of a tool. A field that was not sent is blank, and bad text raises `InputError`.

    `start` is the `next` of the page before. After `reach`, `beyond` is where a further search would begin.
    """

    def __init__(
        self, tool: Tool, values: Values, start: int | None = None, *, from_command: bool = False
    ) -> None:
        self.tool, self._values, self._start, self.from_command = tool, values, start, from_command
        self.decimal = self["base"] == "decimal"
        self.notes: list[Note] = []
        self.beyond: int | None = None

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, "").strip()

    def note(self, text: str, *, important: bool = False) -> None:
        self.notes.append(Note(text, important))

    @property
    def start(self) -> int:
        return self._start or 0

    def limit(self, usual: int = PAGE_ROWS) -> int:
        return reading.optional_count("The number of results", self["limit"], MAX_ROWS, low=1) or usual

    def value(self, name: str, what: str, bits: int) -> int:
        """A seed or the like. A program that wrote 0x has said which base it means, and is not told."""
        value = notation.read_value(what, self[name], bits, self.decimal)
        read_as = notation.describe(what, value, bits, notation.is_hex(self[name], self.decimal))
        self.note(read_as, important=not notation.is_hex(self[name], decimal=True))
        return value

    def count(self, name: str, what: str, high: int, low: int = 0) -> int:
        return notation.read_count(what, self[name], low, high)

    def optional(self, name: str, what: str, high: int, low: int = 0) -> int | None:
        return reading.optional_count(what, self[name], high, low)

    def reach(
        self, unit: str, end: int, *, usual_first: int = 0, usual_count: int = PAGE_ROWS
    ) -> tuple[int, int]:
        """Where this page begins and where the search ends."""
        first = self.count("from", f"The first {unit}", end - 1) if self["from"] else usual_first
        stop = min(first + (self.optional("count", f"The number of {unit}s", end, low=1) or usual_count), end)
        self.beyond = stop if stop < end else None
        if not self.from_command:
            self.note(f"Looking at {unit}s {first:,} to {stop - 1:,}.")
        return first if self._start is None else self._start, stop

    def when(self) -> datetime:
        return reading.moment("The date and time", self["when"])

    def trainer(self) -> Trainer | None:
        # The app keeps a trainer ID while its owner has yet to learn the secret one.
        if self.from_command or (self["tid"] and self["sid"]):
            return reading.trainer(self["tid"], self["sid"])
        return None

    def species(self, name: str = "species") -> Species | None:
        return species_named(self[name]) if self[name] else None

    def several_species(self, *names: str) -> list[Species]:
        return [species for name in names if (species := self.species(name))]

    def threshold(self) -> int | None:
        species = self.species()
        return species.gender_threshold if species else reading.threshold(self["ratio"])

    def slot(self, name: str) -> int | None:
        """An ability slot, by its word."""
        return reading.wanted(ability=self[name]).ability

    def wanted(self) -> Wanted:
        shiny, power = _SHINY.get(self["shiny"]), (self["power_type"], self["min_power"])
        return reading.wanted(self["ivs"], self["natures"], self["ability"], self["gender"], shiny, *power)

    def caught(self) -> Wanted:
        """As `wanted`, with the IVs worked out from stats if those were given."""
        species = self.species()
        base = "/".join(map(str, species.base_stats)) if species else self["base_stats"]
        return reading.with_stats(self.wanted(), self["stats"], base, self["level"])

    def link(self, text: str, to: str, /, *kept: str, **values: object) -> ResultLink:
        """A link that takes along some of this form's fields."""
        return link(text, to, {name: self[name] for name in kept} | values)

    @property
    def search(self) -> str:
        """The tool whose search this is, or is a follow-up of."""
        return self["search"] or self.tool.id

    def follow_up(self, text: str, to: str, /, **values: object) -> ResultLink:
        """A link that takes along every field that describes the encounter."""
        carried = (field.name for field in self.tool.fields if field.carried)
        return self.link(text, to, *carried, search=self.search, **values)

"""What every workbench call shares: a form of typed text in, a page of cards out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeVar

from packseer.pokemon import reading
from packseer.pokemon.games import usual_method
from packseer.pokemon.methods import Encounter
from packseer.pokemon.paging import Page
from packseer.pokemon.traits import Ivs, Pokemon, Trainer, Wanted, hidden_power
from packseer.rng import notation
from packseer.search import Progress, Search

T = TypeVar("T")

# fmt: off
FieldName = Literal[
    "base", "seed", "seed1", "end", "pid", "outputs", "top_bits",
    "generator", "multiplier", "increment", "bits", "shift", "output_bits",
    "game", "tid", "sid", "method", "ratio", "shiny_locked", "one_ability", "hardware",
    "seed_from", "revision", "from", "count", "target", "within",
    "ivs", "natures", "ability", "gender", "shiny", "power_type", "min_power",
    "know", "stats", "base_stats", "level",
    "when", "year", "month", "second", "delay", "delays", "advances", "seconds", "masuda",
    "seen", "raikou", "entei", "lati", "wanted_tid", "wanted_sid", "wanted_shown",
    "language", "console", "mac", "vcount", "timer0", "vframe", "vcounts", "timer0s", "vframes",
    "keys", "max_keys", "advance", "origin", "first_day", "last_day",
    "flawless", "abilities", "shininess", "toxtricity",
]
# fmt: on
Fields = dict[FieldName, str]
Fact = tuple[str, str]

_SHINY = {"yes": True, "square": True, "no": False}


@dataclass(frozen=True)
class ResultLink:
    """Opens the Timer (`to` is "timer") or another workbench tool, with these values filled in."""

    label: str
    to: str
    values: dict[str, str]


@dataclass(frozen=True)
class ResultCard:
    """One result. Everything but IVs is text, so that no 64-bit value is rounded."""

    title: str
    facts: Sequence[Fact]
    badge: str | None = None
    ivs: Ivs | None = None
    links: Sequence[ResultLink] = ()


@dataclass(frozen=True)
class ResultPage:
    """`notes` say how the form was read. Call again with `start=next` for the page after."""

    cards: list[ResultCard]
    next: int | None
    notes: list[str]


class Form:
    """Reads the fields that several tools have. A field that was not sent is blank."""

    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self.decimal = self["base"] == "decimal"
        self.notes: list[str] = []

    def __getitem__(self, name: FieldName) -> str:
        return self._fields.get(name, "").strip()

    def value(self, name: FieldName, what: str, bits: int) -> int:
        value = notation.read_value(what, self[name], bits, self.decimal)
        self.notes.append(notation.describe(what, value, bits, notation.is_hex(self[name], self.decimal)))
        return value

    def count(self, name: FieldName, what: str, high: int, low: int = 0) -> int:
        return notation.read_count(what, self[name], low, high)

    def reach(self, unit: str, end: int, start: int | None) -> tuple[int, int]:
        """Where this page begins and where the search ends."""
        first = self.count("from", f"The first {unit}", end - 1)
        stop = min(first + self.count("count", f"The number of {unit}s", end, low=1), end)
        self.notes.append(f"Looking at {unit}s {first:,} to {stop - 1:,}.")
        return first if start is None else start, stop

    def when(self) -> datetime:
        return reading.moment("The date and time", self["when"])

    def trainer(self) -> Trainer | None:
        # The trainer ID is on the card, but many players never learn their secret ID.
        return reading.trainer(self["tid"], self["sid"]) if self["tid"] and self["sid"] else None

    def encounter(self) -> Encounter:
        return Encounter(
            self["method"] or usual_method(self["game"]),
            self.trainer(),
            reading.threshold(self["ratio"]),
            shiny_locked=bool(self["shiny_locked"]),
            one_ability=bool(self["one_ability"]),
        )

    def wanted(self) -> Wanted:
        shiny, power = _SHINY.get(self["shiny"]), (self["power_type"], self["min_power"])
        return reading.wanted(self["ivs"], self["natures"], self["ability"], self["gender"], shiny, *power)

    def link(self, label: str, to: str, *carried: FieldName, **values: object) -> ResultLink:
        """A link that takes along some of this form's fields."""
        kept: dict[str, str] = {name: self[name] for name in carried if self[name]}
        return ResultLink(label, to, kept | {name: str(value) for name, value in values.items()})

    def show(self, search: Search[Page[T]], card: Callable[[T], ResultCard]) -> Search[ResultPage]:
        cards: list[ResultCard] = []
        for report in search:
            cards = cards + [card(row) for row in report.best.rows[len(cards) :]]
            yield Progress(report.done, ResultPage(cards, report.best.next, self.notes))

    def show_all(self, cards: Iterable[ResultCard]) -> Search[ResultPage]:
        yield Progress(1.0, ResultPage(list(cards), None, self.notes))


def pokemon_card(
    title: str, pokemon: Pokemon, facts: Sequence[Fact] = (), links: Sequence[ResultLink] = ()
) -> ResultCard:
    power = [power_fact(pokemon.ivs)] if pokemon.ivs else []
    badge = "Shiny" if pokemon.shiny else None
    return ResultCard(title, [*facts, *trait_facts(pokemon), *power], badge, pokemon.ivs, links)


def trait_facts(pokemon: Pokemon) -> list[Fact]:
    facts = {
        "Nature": pokemon.nature,
        "Ability": reading.ABILITY_SLOTS[pokemon.ability].capitalize(),
        "Gender": pokemon.gender and pokemon.gender.capitalize(),
        "PID": None if pokemon.pid is None else notation.to_hex(pokemon.pid, 32),
    }
    return [(name, text) for name, text in facts.items() if text]


def power_fact(ivs: Ivs) -> Fact:
    move = hidden_power(ivs)
    return "Hidden Power", f"{move.type} {move.power}"


def id_facts(trainer: Trainer) -> list[Fact]:
    return [("Trainer ID", f"{trainer.tid:05}"), ("Secret ID", f"{trainer.sid:05}")]


def miss(off_by: int, unit: str) -> str:
    if off_by == 0:
        return "On target"
    return f"{abs(off_by):,} {unit}{'s' if abs(off_by) > 1 else ''} {'late' if off_by > 0 else 'early'}"


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(round(milliseconds / 1000), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def timer_link(text: str, /, **target: object) -> ResultLink:
    return ResultLink(text, "timer", {name: str(value) for name, value in target.items()})

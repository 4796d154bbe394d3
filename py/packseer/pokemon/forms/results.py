"""What a tool answers: rows, each of which can be a card for the app or a record for the command."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from packseer.pokemon.forms.targets import RunTarget, ToolTarget
from packseer.pokemon.paging import Page
from packseer.pokemon.reading import ABILITY_SLOTS
from packseer.pokemon.species import Species
from packseer.pokemon.traits import Ivs, Pokemon, Trainer, hidden_power
from packseer.rng.notation import to_hex
from packseer.search import Search

T = TypeVar("T")
Fact = tuple[str, str]
Record = dict[str, object]


@dataclass(frozen=True)
class ResultLink:
    """Following it stores `saves` for the game that it leads to."""

    label: str
    to: ToolTarget | RunTarget
    saves: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ResultCard:
    """One result. Everything but IVs is text, so that no 64-bit value is rounded."""

    title: str
    facts: Sequence[Fact]
    badge: str | None = None
    ivs: Ivs | None = None
    links: Sequence[ResultLink] = ()


def rows_and_next(records: list[Record], resume: int | None) -> Record:
    return {"rows": records, "next": resume}


def only_record(records: list[Record], _: int | None) -> Record:
    return records[0]


def seed_list(records: list[Record], _: int | None) -> Record:
    return {"seeds": [record["seed"] for record in records]}


@dataclass(frozen=True)
class Answer(Generic[T]):
    """`as_json` makes what --json prints, from the records and the place to go on from."""

    search: Search[Page[T]]
    card: Callable[[T], ResultCard]
    record: Callable[[T], Record]
    as_json: Callable[[list[Record], int | None], Record] = rows_and_next


def keeping(keys: Sequence[str], records: Iterable[Record]) -> list[Record]:
    return [{key: record[key] for key in keys} for record in records]


def pokemon_record(pokemon: Pokemon, *, with_power: bool = True) -> Record:
    """Hidden Power is not in Gen VIII."""
    record: Record = {
        "advance": pokemon.advance,
        "pid": None if pokemon.pid is None else to_hex(pokemon.pid, 32),
        "ivs": pokemon.ivs,
        "nature": pokemon.nature,
        "ability": ABILITY_SLOTS[pokemon.ability],
        "gender": pokemon.gender,
        "shiny": pokemon.shiny,
    }
    return record | ({"hidden_power": power_record(pokemon.ivs)} if with_power else {})


def maybe_pokemon_record(advance: int, pokemon: Pokemon | None) -> Record:
    """With every field null if there is no Pokémon."""
    blank: Record = dict.fromkeys(
        ("advance", "pid", "ivs", "nature", "ability", "gender", "shiny", "hidden_power")
    )
    return pokemon_record(pokemon) if pokemon else blank | {"advance": advance}


def met_record(advance: int, species: Species | None, level: int | None, pokemon: Pokemon | None) -> Record:
    met = {"species": species and species.name, "number": species and species.number, "level": level}
    return {"advance": advance, **met, **maybe_pokemon_record(advance, pokemon)}


def power_record(ivs: Ivs | None) -> Record | None:
    return hidden_power(ivs)._asdict() if ivs else None


def pokemon_card(title: str, pokemon: Pokemon, facts: Sequence[Fact] = ()) -> ResultCard:
    power = [power_fact(pokemon.ivs)] if pokemon.ivs else []
    badge = "Shiny" if pokemon.shiny else None
    return ResultCard(title, [*facts, *trait_facts(pokemon), *power], badge, pokemon.ivs)


def advance_card(pokemon: Pokemon, facts: Sequence[Fact] = ()) -> ResultCard:
    return pokemon_card(advance_title(pokemon.advance), pokemon, facts)


def trait_facts(pokemon: Pokemon) -> list[Fact]:
    facts = {
        "Nature": pokemon.nature,
        "Ability": ABILITY_SLOTS[pokemon.ability].capitalize(),
        "Gender": pokemon.gender and pokemon.gender.capitalize(),
        "PID": None if pokemon.pid is None else to_hex(pokemon.pid, 32),
    }
    return [(name, text) for name, text in facts.items() if text]


def power_fact(ivs: Ivs) -> Fact:
    move = hidden_power(ivs)
    return "Hidden Power", f"{move.type} {move.power}"


def id_facts(trainer: Trainer) -> list[Fact]:
    return [("Trainer ID", f"{trainer.tid:05}"), ("Secret ID", f"{trainer.sid:05}")]


def advance_title(advance: int) -> str:
    return f"Advance {advance:,}"


def seed_title(seed: int) -> str:
    return f"Seed {to_hex(seed, 32)}"


def day_title(day: int) -> str:
    return {0: "Today", 1: "Tomorrow"}.get(day, f"In {day:,} days")


def spread(ivs: Ivs) -> str:
    return "/".join(map(str, ivs))


def advice_facts(advice: str) -> list[Fact]:
    return [("What to do", advice)] if advice else []


def duration(milliseconds: float) -> str:
    minutes, seconds = divmod(round(milliseconds / 1000), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"

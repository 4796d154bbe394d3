"""Options that several Pokémon commands share. Blank text means "not given"."""

from typing import Annotated

import typer

from packseer.cli.rng import BASE_RULE, Reader
from packseer.errors import check_range
from packseer.pokemon import reading
from packseer.pokemon.clock import EMERALD_SEED, ruby_sapphire_seed
from packseer.pokemon.methods import LAYOUTS, Encounter
from packseer.pokemon.traits import THRESHOLDS

_PRESETS = {"emerald": EMERALD_SEED, "dead-battery": ruby_sapphire_seed()}
_FILTER = "Filter"

Method = Annotated[str, typer.Argument(help=f"{', '.join(LAYOUTS)}.")]
Seed = Annotated[str, typer.Argument(help=BASE_RULE)]
Gen3Seed = Annotated[
    str, typer.Argument(help=f"{BASE_RULE} Or emerald, or dead-battery for Ruby and Sapphire.")
]
When = Annotated[str, typer.Argument(help='The date and time, like "2024-07-27 17:54:29".')]
Year = Annotated[int, typer.Option(help="The year that the DS is set to.")]

From = Annotated[
    int, typer.Option("--from", help="Where to start. A search that stops early says how to go on.")
]
Count = Annotated[int, typer.Option(help="How many advances or days to look at.")]
Limit = Annotated[int, typer.Option(help="Stop after this many results.")]

Tid = Annotated[str, typer.Option(help="Trainer ID, 0 to 65535.")]
Sid = Annotated[str, typer.Option(help="Secret ID, 0 to 65535.")]
Ratio = Annotated[str, typer.Option(help=f"The species' males to females: {', '.join(THRESHOLDS)}.")]
ShinyLocked = Annotated[bool, typer.Option("--shiny-locked", help="The Manaphy egg, or Colosseum/XD's lock.")]
OneAbility = Annotated[bool, typer.Option("--one-ability", help="The species has one ability.")]

Ivs = Annotated[
    str, typer.Option(help="HP/Atk/Def/SpA/SpD/Spe, like 31/x/20-31/25+/x/0.", rich_help_panel=_FILTER)
]
Nature = Annotated[str, typer.Option(help="One or more, like timid,modest.", rich_help_panel=_FILTER)]
Ability = Annotated[str, typer.Option(help="first, second or hidden.", rich_help_panel=_FILTER)]
Gender = Annotated[str, typer.Option(help="male or female. Needs --ratio.", rich_help_panel=_FILTER)]
Shiny = Annotated[bool | None, typer.Option("--shiny/--not-shiny", rich_help_panel=_FILTER)]
Power = Annotated[str, typer.Option("--hidden-power", help="Its type.", rich_help_panel=_FILTER)]
MinPower = Annotated[str, typer.Option(help="Hidden Power's lowest power.", rich_help_panel=_FILTER)]


def read_gen3_seed(reader: Reader, text: str) -> int:
    preset = _PRESETS.get(text.lower())
    return reader.value("The seed", text, 32) if preset is None else preset


def read_method(text: str) -> str:
    return reading.choice("method", text, LAYOUTS)


def read_encounter(
    method: str, tid: str, sid: str, ratio: str, shiny_locked: bool = False, one_ability: bool = False
) -> Encounter:
    trainer, threshold = reading.trainer(tid, sid), reading.threshold(ratio)
    return Encounter(read_method(method), trainer, threshold, shiny_locked, one_ability)


def read_reach(start: int, count: int, end: int) -> tuple[int, int | None]:
    """Where --from and --count stop, and that again if a search can go on from there."""
    stop = min(check_range("--from", start, 0, end - 1) + check_range("--count", count, 1, end), end)
    return stop, stop if stop < end else None

"""The Pokémon commands, each made from its tool's declaration."""

from base64 import b64encode
from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated, Any

import typer

from packseer.cli.console import JsonFlag, read_file
from packseer.cli.pokemon_output import print_answer
from packseer.pokemon.forms import Field, Form, Tool
from packseer.pokemon.paging import MAX_ROWS, PAGE_ROWS
from packseer.pokemon.tools import TOOLS

app = typer.Typer(help="RNG manipulation for the Pokémon games.")

_LIMIT = Field("limit", "", "count", help=f"Stop after this many results; {PAGE_ROWS} by default.")
_Resume = Annotated[
    int, typer.Option("--from", help="Where to start. A search that stops early says how to go on.")
]


def _declare(tool: Tool, command: str) -> None:
    # A field that the form has in two guises is one option, and the last describes it.
    flagged = (field for field in (*tool.fields, *tool.command_only) if field.flag is not None)
    fields: dict[str, Field] = {field.name: field for field in flagged}
    fields |= {_LIMIT.name: _LIMIT} if tool.paged else {}
    positions = {argument.rstrip("?…"): argument for argument in tool.arguments}
    parameters = {name: _argument(fields[name], argument) for name, argument in positions.items()}
    parameters |= {name: _option(field) for name, field in fields.items() if name not in positions}
    common = [_parameter("start", _Resume, 0)] if tool.paged and "from" not in fields else []

    def run(*, as_json: bool, start: int | None = None, **given: Any) -> None:
        values = {name: _text(fields[name], given[parameter.name]) for name, parameter in parameters.items()}
        values |= {} if tool.paged else {_LIMIT.name: str(MAX_ROWS)}
        print_answer(tool, Form(tool, values, start), as_json)

    # Typer reads a command's options from its signature.
    everything = [*parameters.values(), *common, _parameter("as_json", JsonFlag, False)]
    run.__signature__ = Signature(everything)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in everything}
    app.command(command, help=tool.help, rich_help_panel=tool.goal or "Seeds and times")(run)


def _parameter(name: str, annotation: object, default: object = Parameter.empty) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _argument(field: Field, declared: str) -> Parameter:
    name, info = (field.flag or field.name).lstrip("-"), typer.Argument(help=_help(field))
    if declared.endswith("…"):
        return _parameter(name, Annotated[list[str], info])
    return _parameter(name, Annotated[str, info], "" if declared.endswith("?") else Parameter.empty)


def _option(field: Field) -> Parameter:
    flag, name = field.flag or f"--{field.name.replace('_', '-')}", f"{field.name}_"
    if field.flag_sets:
        return _parameter(
            name, Annotated[bool | None, typer.Option(flag, help=_help(field), show_default=False)], None
        )
    metavar = {"count": "N", "hex": "HEX", "file": "FILE"}.get(field.kind, "TEXT")
    default = _default(field)
    return _parameter(
        name,
        Annotated[str, typer.Option(flag, help=_help(field), metavar=metavar, show_default=bool(default))],
        default,
    )


def _default(field: Field) -> str:
    if field.default is not None:
        return field.default
    return field.first_text or ("" if field.kind == "several" else next(iter(_listed(field)), ""))


def _listed(field: Field) -> list[str]:
    """Its choices, if they depend on no other field."""
    return [] if callable(field.options) else [value for value, _ in field.options]


def _help(field: Field) -> str:
    choices = ", ".join(filter(None, _listed(field)))
    return field.help or f"{field.label.rstrip('.')}{': ' * bool(choices)}{choices}. {field.hint}".strip()


def _text(field: Field, given: str | list[str] | bool | None) -> str:
    """What was given, as the form would hold it."""
    if given is None:
        return field.default or ""
    if isinstance(given, bool):
        return field.flag_sets if given else "no"
    if isinstance(given, list):
        return " ".join(given)
    return b64encode(read_file(Path(given), field.size)).decode() if field.kind == "file" and given else given


for _tool in TOOLS.values():
    if _tool.help:
        _declare(_tool, _tool.command or _tool.id)

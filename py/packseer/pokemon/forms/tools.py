"""A tool: its declaration, and the function that answers it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Concatenate, ParamSpec

from packseer.pokemon.forms.declaration import Declaration
from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.results import Answer

Run = Callable[[Form], Answer[Any]]
_Keywords = ParamSpec("_Keywords")


@dataclass(frozen=True)
class Tool(Declaration):
    """`outlook` says what a long search will cost before it starts. Its rows are then printed as found."""

    run: Run
    _: KW_ONLY
    outlook: Callable[[Form], str] | None = None


def _decorator(
    make: Callable[Concatenate[Run, _Keywords], Tool],
) -> Callable[_Keywords, Callable[[Run], Tool]]:
    return lambda *others, **declared: lambda run: make(run, *others, **declared)


# Declares a tool on the function that runs it. mypy checks its keywords as those of `Tool`.
tool = _decorator(Tool)

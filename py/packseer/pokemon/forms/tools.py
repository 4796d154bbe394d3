"""A tool: its declaration, and the function that answers it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from packseer.pokemon.forms.declaration import Declaration
from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.results import Answer

Run = Callable[[Form], Answer[Any]]


@dataclass(frozen=True, kw_only=True)
class tool(Declaration):
    """Declares a tool on the function that runs it.

    `outlook` says what a long search will cost before it starts. Its rows are then printed as found.
    """

    outlook: Callable[[Form], str] | None = None

    def __call__(self, run: Run) -> "Tool":
        return Tool(run, **vars(self))


@dataclass(frozen=True)
class Tool(tool):
    run: Run

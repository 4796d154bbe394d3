"""The entry point: exit 0 on success, 1 when nothing fits, 2 on bad input."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated

import typer

from packseer import InputError, __version__
from packseer.cli import collection, deck, duelists, plan, pokemon, rng, shop, sprint, timer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(shop.app)
app.add_typer(plan.app)
app.add_typer(timer.app)
app.add_typer(collection.app)
app.add_typer(deck.app)
app.add_typer(sprint.app, name="sprint")
app.add_typer(sprint.app, name="decks", hidden=True)  # Its name in earlier releases.
app.add_typer(duelists.app, name="duelists")
app.add_typer(rng.app, name="rng")
app.add_typer(pokemon.app, name="pokemon")


@app.callback(invoke_without_command=True)
def packseer(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Predict the card shop of Yu-Gi-Oh! Nightmare Troubadour. An unofficial fan tool."""
    if version or context.invoked_subcommand is None:
        typer.echo(__version__ if version else context.get_help())
        raise typer.Exit


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        code = int(_commands()(arguments, prog_name="packseer", standalone_mode=False) or 0)
        sys.stdout.flush()
    except (InputError, typer.TyperException) as error:
        message = getattr(error, "format_message", error.__str__)()
        print("packseer:", " ".join(message.split()), file=sys.stderr)
        return 2
    except (BrokenPipeError, SystemExit) as error:
        # The reader left, as `head` does. Typer and Rich would exit with 1, which means that nothing fits.
        if not isinstance(error, BrokenPipeError) and not isinstance(error.__context__, BrokenPipeError):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or the last flush fails too.
        return 0
    return code


@cache
def _commands() -> Callable[..., int | None]:
    """Typer would read every command's signature again for each run, which takes longer than most do."""
    return typer.main.get_command(app)

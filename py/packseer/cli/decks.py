"""Commands: decks."""

import typer

app = typer.Typer()

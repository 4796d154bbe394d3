"""Commands: pokemon."""

import typer

app = typer.Typer()

"""Commands: collection."""

import typer

app = typer.Typer()

"""Commands: plan."""

import typer

app = typer.Typer()

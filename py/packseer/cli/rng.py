"""Commands: rng."""

import typer

app = typer.Typer()

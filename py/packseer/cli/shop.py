"""Commands: shop."""

import typer

app = typer.Typer()

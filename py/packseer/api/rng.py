"""The workbench's table of generators. Its tools are calls of `pokemon`."""

from packseer.rng import kinds

__all__ = ["uses"]


def uses() -> tuple[kinds.Use, ...]:
    """Every generator, with its games."""
    return kinds.USES

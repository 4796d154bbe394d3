"""Random number generators. This package knows nothing of games' rules.

>>> from packseer import rng
>>> rng.named("mt").start(0).draws(2)
[2357136044, 2546248239]
"""

from importlib import import_module
from typing import TYPE_CHECKING

from packseer.rng.generator import Generator
from packseer.rng.lcg import TROUBADOUR, Lcg, LcgSpec

if TYPE_CHECKING:
    from packseer.rng.kinds import KINDS, Kind, custom_lcg, named
    from packseer.rng.recovery import Fit, identify, recover

__all__ = [
    "KINDS",
    "TROUBADOUR",
    "Fit",
    "Generator",
    "Kind",
    "Lcg",
    "LcgSpec",
    "custom_lcg",
    "identify",
    "named",
    "recover",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # The predictor starts with the LCG alone, so the rest loads on first use.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "recovery" if name in ("Fit", "identify", "recover") else "kinds"
        return getattr(import_module(f"{__name__}.{module}"), name)

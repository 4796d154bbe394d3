"""Random number generators. This package knows nothing of games' rules."""

from packseer.rng.lcg import TROUBADOUR, Lcg, LcgSpec

__all__ = ["TROUBADOUR", "Lcg", "LcgSpec"]

"""Packseer: the card shop of Nightmare Troubadour, Castle Sprint and the Pokémon generators.

Public names are those in `__all__` here and in `shop`, `duelists`, `rng`, `sprint`, `pokemon` and `sources`.
"""

from packseer.errors import InputError
from packseer.moved import keep_old_paths
from packseer.search import Progress, Search, finish

__version__ = "1.1.0"
__all__ = ["InputError", "Progress", "Search", "__version__", "finish"]

keep_old_paths()

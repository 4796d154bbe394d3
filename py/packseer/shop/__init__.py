"""The card shop of Yu-Gi-Oh! Nightmare Troubadour."""

from importlib import import_module
from typing import TYPE_CHECKING

from packseer.shop.assist.repairs import Suggestion, suggest
from packseer.shop.cards.catalog import Booster, Card, Catalog, Rarity
from packseer.shop.cards.names import find_booster, find_cards
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.cards.table import read_table
from packseer.shop.known.notation import parse_pack
from packseer.shop.known.steps import Observation, observe
from packseer.shop.seeds.identification import Candidate, identify
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import Pack, Shop, boxes_for

if TYPE_CHECKING:
    from packseer.shop.planner.frames import Window, frame_windows
    from packseer.shop.planner.goal import Goal, Plan, Want, wants_named
    from packseer.shop.planner.solve import plan

__all__ = [
    "Booster",
    "Candidate",
    "Card",
    "Catalog",
    "Goal",
    "Lookup",
    "Observation",
    "Pack",
    "Plan",
    "Rarity",
    "Shop",
    "Suggestion",
    "Want",
    "Window",
    "boxes_for",
    "find_booster",
    "find_cards",
    "frame_windows",
    "identify",
    "observe",
    "parse_pack",
    "plan",
    "practice_catalog",
    "read_table",
    "suggest",
    "wants_named",
]


def __getattr__(name: str) -> object:
    """The planner's names load on first use, so that the app's start-up does not pay for them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (
        import_module(f"{__name__}.{module}")
        for module in ("planner.goal", "planner.solve", "planner.frames")
    )
    return next(getattr(module, name) for module in modules if hasattr(module, name))

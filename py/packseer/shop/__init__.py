"""The card shop of Yu-Gi-Oh! Nightmare Troubadour."""

from importlib import import_module
from typing import TYPE_CHECKING

from packseer.moved import MOVED

if TYPE_CHECKING:
    from packseer.shop.assist.repairs import Suggestion, suggest
    from packseer.shop.cards.catalog import Booster, Card, Catalog, Rarity
    from packseer.shop.cards.facts import CardFacts, card_facts, card_text
    from packseer.shop.cards.names import find_booster, find_cards
    from packseer.shop.cards.practice_shop import practice_catalog
    from packseer.shop.cards.table import read_table
    from packseer.shop.decks.deck import Deck
    from packseer.shop.decks.files import read_deck, write_deck
    from packseer.shop.decks.rules import deck_problems, limit_of
    from packseer.shop.known.notation import parse_pack
    from packseer.shop.known.steps import Observation, observe
    from packseer.shop.planner.frames import Window, frame_windows
    from packseer.shop.planner.goal import Goal, Plan, Want, wants_named
    from packseer.shop.planner.policy import deck_wants
    from packseer.shop.planner.routes import Route, Routes, find_routes
    from packseer.shop.planner.solve import plan
    from packseer.shop.seeds.identification import Candidate, identify
    from packseer.shop.seeds.lookup import Lookup
    from packseer.shop.simulator import Pack, Shop, boxes_for

__all__ = [
    "Booster",
    "Candidate",
    "Card",
    "CardFacts",
    "Catalog",
    "Deck",
    "Goal",
    "Lookup",
    "Observation",
    "Pack",
    "Plan",
    "Rarity",
    "Route",
    "Routes",
    "Shop",
    "Suggestion",
    "Want",
    "Window",
    "boxes_for",
    "card_facts",
    "card_text",
    "deck_problems",
    "deck_wants",
    "find_booster",
    "find_cards",
    "find_routes",
    "frame_windows",
    "identify",
    "limit_of",
    "observe",
    "parse_pack",
    "plan",
    "practice_catalog",
    "read_deck",
    "read_table",
    "suggest",
    "wants_named",
    "write_deck",
]


_HOMES = (
    *("cards.catalog", "simulator", "cards.practice_shop", "cards.table", "known.steps", "seeds.lookup"),
    *("seeds.identification", "cards.facts", "cards.names", "known.notation", "assist.repairs"),
    *("planner.goal", "planner.solve", "planner.frames", "planner.routes"),
    *("decks.deck", "decks.files", "decks.rules", "planner.policy"),
)


def __getattr__(name: str) -> object:
    """Each name loads on first use, so that start-up pays only for what a first forecast needs."""
    if f"shop.{name}" in MOVED:
        return import_module(f"{__name__}.{name}")
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(f"{__name__}.{module}") for module in _HOMES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))

"""The card shop of Yu-Gi-Oh! Nightmare Troubadour."""

from packseer.shop.catalog import Booster, Card, Catalog, Rarity
from packseer.shop.identification import Candidate, identify
from packseer.shop.lookup import Lookup
from packseer.shop.names import find_booster, find_cards
from packseer.shop.notation import parse_pack
from packseer.shop.practice_shop import practice_catalog
from packseer.shop.repairs import Suggestion, suggest
from packseer.shop.simulator import Pack, Shop, boxes_for
from packseer.shop.steps import Observation, observe
from packseer.shop.table import read_table

__all__ = [
    "Booster",
    "Candidate",
    "Card",
    "Catalog",
    "Lookup",
    "Observation",
    "Pack",
    "Rarity",
    "Shop",
    "Suggestion",
    "boxes_for",
    "find_booster",
    "find_cards",
    "identify",
    "observe",
    "parse_pack",
    "practice_catalog",
    "read_table",
    "suggest",
]

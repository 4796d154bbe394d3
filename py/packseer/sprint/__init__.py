"""The deck lab for Pegasus' Castle Sprint: exact matchups, rings and a balancer."""

from packseer.sprint.balancer import Proposal, balance, make_ring
from packseer.sprint.changes import Change, changes
from packseer.sprint.duels import Tally, matchup, matchup_by_field, matchups, worst_gap
from packseer.sprint.edits import Edit, EditLimits, apply_edits
from packseer.sprint.model import Card, CardSet, Deck
from packseer.sprint.presets import authors_fix, printed
from packseer.sprint.rings import Ring, find_rings
from packseer.sprint.set_file import read_set, write_set
from packseer.sprint.strength import CardValue, Play, card_values, rank_plays

__all__ = [
    "Card",
    "CardSet",
    "CardValue",
    "Change",
    "Deck",
    "Edit",
    "EditLimits",
    "Play",
    "Proposal",
    "Ring",
    "Tally",
    "apply_edits",
    "authors_fix",
    "balance",
    "card_values",
    "changes",
    "find_rings",
    "make_ring",
    "matchup",
    "matchup_by_field",
    "matchups",
    "printed",
    "rank_plays",
    "read_set",
    "worst_gap",
    "write_set",
]

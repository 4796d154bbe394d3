"""The duelists of Nightmare Troubadour: who is on the map, how friendship grows, and what they trade.

The rules are GenericMadScientist's, from the European cartridge. Cards go by their English names.
"""

from packseer.duelists.errands import Errand, RemainingTrades, obstacle, remaining_trades
from packseer.duelists.friends import Effort, Friendship, friendship
from packseer.duelists.map_chances import Meeting, where
from packseer.duelists.roster import Region, Roster, load_roster
from packseer.duelists.story import stages_fitting
from packseer.duelists.trades import Trade, Trader

__all__ = [
    "Effort",
    "Errand",
    "Friendship",
    "Meeting",
    "Region",
    "RemainingTrades",
    "Roster",
    "Trade",
    "Trader",
    "friendship",
    "load_roster",
    "obstacle",
    "remaining_trades",
    "stages_fitting",
    "where",
]

"""Every duelist, with the lists that fill the map and the trades on offer."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, get_args

from packseer.duelists.files import ROSTER, RosterFile
from packseer.duelists.trades import Trade, Trader
from packseer.errors import InputError, quote
from packseer.messages import both, say
from packseer.shop.cards.facts import other_names
from packseer.shop.cards.names import did_you_mean, fold

Region = Literal["pal", "ntsc"]
"""The European cartridge, or the US one."""

LAST_STAGE = 10
MISSING = "This copy of Packseer was built without the duelists' files, so it knows no trades or maps."

# From Yugipedia.
_PRIZES = {
    "Beginner's Cup": ("Magician's Circle", "Silent Magician LV4", "The Graveyard in the Fourth Dimension"),
    "Expert Cup": ("Level Up!", "Magician's Unite", "Silent Magician LV8"),
}


class Lineup(NamedTuple):
    """Who may be on the map at one moment: `names` in the game's order, with their spawn `rates`."""

    substage: int
    city: int
    time: int
    base_count: int
    names: tuple[str, ...]
    rates: tuple[int, ...]


class Roster:
    """`names` is every duelist and `trade_only` every traded card that no booster holds, both sorted."""

    def __init__(self, file: RosterFile) -> None:
        self._maps = file["maps"]
        self._casts: dict[Region, dict[tuple[int, int], set[str]]] = {}
        self._lists = [(tuple(n for n, _ in each), tuple(r for _, r in each)) for each in file["lists"]]
        self.traders = {
            each["name"]: Trader(
                each["name"],
                tuple(each["requests"]),
                tuple(each["offers"]),
                tuple(Trade(each["name"], offer, request) for request, offer in each["fixed"]),
            )
            for each in file["traders"]
        }
        self.names = tuple(sorted({name for names, _ in self._lists for name in names} | {*self.traders}))
        self.trade_only = tuple(file["trade_only"])

    def find(self, name: str) -> str:
        """A duelist's full name. Raises InputError with a "did you mean"."""
        return name if name in self.names else find_duelist(name, self.names)

    def search(self, typed: str) -> list[str]:
        """The names that hold what was typed, or else the one that it means. Raises as `find`."""
        return [name for name in self.names if fold(typed) in fold(name)] or [self.find(typed)]

    def offers_named(self, typed: str) -> dict[str, list[str]]:
        """By duelist, the cards on offer whose name holds what was typed, in any language."""
        found: dict[str, list[str]] = {}
        for trader in self.traders.values() if (key := fold(typed)) else ():
            for offer in dict.fromkeys(trade.offer for trade in trader.trades):
                if any(key in fold(name) for name in (offer, *other_names(offer))):
                    found.setdefault(trader.name, []).append(offer)
        return found

    def lineups(self, stage: int, region: Region) -> list[Lineup]:
        """The map's lists in one stage. Raises InputError for an unknown region."""
        return self._lineups(_checked(region), stage)

    def casts(self, region: Region) -> Mapping[tuple[int, int], set[str]]:
        """By stage and substage, everyone who can be on the map at some time of day."""
        if region not in self._casts:
            casts: dict[tuple[int, int], set[str]] = defaultdict(set)
            for stage, substage, *_, place in self._maps[_checked(region)]:
                casts[stage, substage].update(self._lists[place][0])
            self._casts[region] = dict(casts)
        return self._casts[region]

    def on_map(self, stage: int, region: Region) -> set[str]:
        """Everyone who can be on the map at some point of a stage."""
        return {name for (of, _), cast in self.casts(region).items() if of == stage for name in cast}

    def shadow_lineups(self, stage: int) -> list[Lineup]:
        """The lists from which a shadow game takes its opponent."""
        return self._lineups("shadow", stage)

    def trades_for(self, card: str) -> tuple[Trade, ...]:
        """Every trade that gives the card with exactly this name."""
        return tuple(t for trader in self.traders.values() for t in trader.trades if t.offer == card)

    def can_offer(self, trade: Trade, region: Region) -> bool:
        """A fixed trade needs its duelist to be on the map after the last boss."""
        return trade.request is None or trade.duelist in self.on_map(LAST_STAGE, region)

    def cups_for(self, card: str) -> tuple[str, ...]:
        """The tournaments known to give this card as a prize."""
        return tuple(cup for cup, prizes in _PRIZES.items() if card in prizes)

    def _lineups(self, key: str, wanted: int) -> list[Lineup]:
        return [
            Lineup(substage, city, time, base_count, *self._lists[place])
            for stage, substage, city, time, base_count, place in self._maps[key]
            if stage == wanted
        ]


def load_roster() -> Roster | None:
    """The game's duelists, or None if their files are not to be had."""
    file = ROSTER.load()
    return None if file is None else Roster(file)


def require_roster() -> Roster:
    """The game's duelists. Raises an InputError that says how to get their files."""
    return Roster(ROSTER.require())


def find_duelist(name: str, names: Collection[str]) -> str:
    """The one of `names` that is `name` or has it as a word, as Seto Kaiba has "kaiba".

    Raises InputError with a "did you mean".
    """
    key = fold(name)
    found = [n for n in names if fold(n) == key] or [n for n in names if key in map(fold, n.split())]
    if len(found) == 1:
        return found[0]
    # A longer name than the game's, such as Weevil Underwood.
    near = found or [n for n in names if fold(n) in map(fold, name.split())]
    spellings = [*names, *(word for n in names for word in n.split())]
    hint = say("did-you-mean", any_of=tuple(map(quote, near))) if near else did_you_mean(name, spellings)
    raise InputError(both(say("no-such-duelist", typed=quote(name)), hint))


def _checked(region: Region) -> Region:
    if region not in get_args(Region):
        raise InputError(f"The region must be pal (Europe) or ntsc (the US), not {quote(region)}.")
    return region

"""Calls of the Duelists screen, and of the trades on a card's sheet. Cards go by their English names."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from packseer import duelists
from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.duelists import Friendship, Meeting, Region, Roster, Trade
from packseer.duelists.errands import booster_cards, swap_for
from packseer.duelists.friends import HIGHEST_LEVEL, REGISTERS_WHEN_FRIENDLY, USUAL_LEVEL, moods
from packseer.duelists.map_chances import QUARTERS, TIMES, best_meeting, cities_of, shadow_times
from packseer.duelists.roster import LAST_STAGE, require_roster
from packseer.duelists.story import Story, story_so_far
from packseer.duelists.trades import GODS, TradeOdds
from packseer.errors import InputError
from packseer.messages import Message, Words
from packseer.shop.known.collection import Collection, Ownership
from packseer.shop.known.transfer import holding
from packseer.trading import Checklist, trade_checklist

__all__ = ["card", "checklist", "duelist", "everyone"]

CONSTANTS = {
    "HIGHEST_PLAYER_LEVEL": HIGHEST_LEVEL,
    "LAST_STAGE": LAST_STAGE,
    "QUARTERS_OF_DAY": QUARTERS,
    "REGISTERS_WHEN_FRIENDLY": REGISTERS_WHEN_FRIENDLY,
    "TIMES_OF_DAY": TIMES,
    "USUAL_LEVEL": USUAL_LEVEL,
}

_PACES = (1, 2, 4)


class DuelistsDocument(TypedDict):
    """A profile's "duelists". `seen` is oldest first; a null `stage` is the last that fits.

    `given_up` has the cards that were swapped away, which the checklist does not go back for.
    """

    region: Region
    level: int
    seen: list[str]
    stage: int | None
    given_up: NotRequired[list[str]]


@dataclass
class TradedCard:
    """`card` is None for a card in no booster. `copies` is the least that the player has."""

    name: str
    card: tuple[int, int] | None
    ownership: Ownership
    copies: int


@dataclass
class DuelistLine:
    """`cities` is empty if they are not on the map at this point of the story.

    `cards` are their offers that a search found, or else those that no booster holds.
    """

    name: str
    cities: list[int]
    cards: list[str]
    missing: int


@dataclass
class DuelistList:
    """`on_map` is everyone whom a player could have seen. `problem` says why a search found nobody."""

    story: Story
    on_map: list[str]
    found: list[DuelistLine]
    problem: Words | None


@dataclass
class Whereabouts:
    """Within `stage`. `stages` are all those in which the duelist is on the map."""

    stage: int
    stages: list[int]
    meetings: list[Meeting]
    best: Meeting | None
    shadow_games: list[tuple[int, int]]


@dataclass
class TradeView:
    """Any one of `prices` pays. A spare of one of `rivals` lowers the odds from `alone` to `shared`.

    A trade that the cartridge cannot offer has no odds.
    """

    duelist: str
    fixed: bool
    offer: TradedCard
    prices: list[TradedCard]
    rivals: list[TradedCard]
    odds: list[TradeOdds]
    gives_god: bool
    obstacle: Message | None


@dataclass
class DuelistView:
    """`paces` is friendship by duels a day. It and `trades` are empty for one who never makes friends."""

    name: str
    story: Story
    whereabouts: Whereabouts
    paces: list[tuple[int, Friendship]]
    trades: list[TradeView]


@dataclass
class TradeChainView:
    trade: TradeView
    friendship: Friendship
    whereabouts: Whereabouts


@dataclass
class TradeSources:
    """`by_region` says that the cartridge decides whether it can be had. `swaps` start from a card owned."""

    chains: list[TradeChainView]
    cups: tuple[str, ...]
    obstacle: Message | None
    by_region: bool
    swaps: tuple[Trade, ...]


def everyone(journal: Journal, settings: DuelistsDocument, typed: str = "") -> DuelistList:
    views = _Views(journal, settings)
    roster = views.roster
    try:
        names, problem = roster.search(typed), None
    except InputError as error:
        names, problem = [], error.message
    if offered := roster.offers_named(typed):
        names, problem = list(dict.fromkeys([*names, *offered])), None
    cities = cities_of(roster, views.story.stage, views.region, views.story.seen)

    def line(name: str) -> DuelistLine:
        trades = roster.traders[name].trades if name in roster.traders else ()
        offers = list(dict.fromkeys(trade.offer for trade in trades))
        missing = sum(views.card(offer).ownership == "missing" for offer in offers)
        shown = offered.get(name) or [offer for offer in offers if offer in roster.trade_only]
        return DuelistLine(name, cities.get(name, []), shown, missing)

    on_map = sorted({name for cast in roster.casts(views.region).values() for name in cast})
    return DuelistList(views.story, on_map, list(map(line, names)), problem)


def duelist(journal: Journal, settings: DuelistsDocument, name: str) -> DuelistView:
    views = _Views(journal, settings)
    name = views.roster.find(name)
    trader = views.roster.traders.get(name)
    return DuelistView(
        name,
        views.story,
        views.whereabouts(name, views.story),
        [(pace, duelists.friendship(name, settings["level"], pace)) for pace in _PACES if trader],
        [views.trade(trade) for trade in trader.trades] if trader else [],
    )


def card(journal: Journal, settings: DuelistsDocument, name: str) -> TradeSources:
    """Every way to get a card other than from a booster."""
    views = _Views(journal, settings)
    roster = views.roster
    ending = story_so_far(roster, [], views.region)
    chains = [
        TradeChainView(
            views.trade(trade),
            duelists.friendship(trade.duelist, settings["level"]),
            views.whereabouts(trade.duelist, views.story if trade.request is None else ending),
        )
        for trade in roster.trades_for(name)
        if roster.can_offer(trade, views.region)
    ]
    swap = swap_for(roster, name, views.region, views.traded)
    return TradeSources(
        chains,
        roster.cups_for(name),
        views.obstacle(name),
        duelists.obstacle(roster, name, "pal") != duelists.obstacle(roster, name, "ntsc"),
        swap.trades if swap else (),
    )


def checklist(journal: Journal, settings: DuelistsDocument) -> Checklist | None:
    day = loaded.playthrough(journal).day
    return trade_checklist(day, settings["region"], settings["level"], settings.get("given_up", ()))


class _Views:
    def __init__(self, journal: Journal, settings: DuelistsDocument) -> None:
        self.roster: Roster = require_roster()
        self.region = settings["region"]
        self.story = story_so_far(self.roster, settings["seen"], self.region, settings["stage"])
        self.collection: Collection = loaded.playthrough(journal).day.collection
        self.traded = self.collection.traded_copies()

    def obstacle(self, name: str) -> Message | None:
        return (
            None if self.traded.get(name) else duelists.obstacle(self.roster, name, self.region, self.traded)
        )

    def card(self, name: str) -> TradedCard:
        found = booster_cards(self.collection.catalog, name)
        first = found[0] if found else None
        copies, exact = holding(self.collection, first or name)
        ownership: Ownership = "owned" if copies else "missing" if exact else "unknown"
        return TradedCard(name, first, ownership, copies)

    def trade(self, trade: Trade) -> TradeView:
        trader = self.roster.traders[trade.duelist]
        return TradeView(
            trader.name,
            trade.request is not None,
            self.card(trade.offer),
            [self.card(price) for price in trader.prices(trade)],
            [self.card(rival) for rival in trader.rivals(trade)],
            [
                trader.odds(trade, mood)
                for mood in moods(trader.name)
                if self.roster.can_offer(trade, self.region)
            ],
            trade.offer in GODS,
            self.obstacle(trade.offer),
        )

    def whereabouts(self, name: str, story: Story) -> Whereabouts:
        meetings = duelists.where(self.roster, name, story.stage, self.region, story.seen)
        return Whereabouts(
            story.stage,
            duelists.stages_fitting(self.roster, [name], self.region),
            meetings,
            best_meeting(meetings),
            shadow_times(self.roster, name, story.stage),
        )

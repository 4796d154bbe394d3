"""The trades that a collection still needs, as one list to work through, duelist by duelist."""

from collections import Counter
from collections.abc import Collection as Names
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from packseer.duelists.duels import duels_for
from packseer.duelists.errands import Errand, booster_cards, remaining_trades, said_once, swap_for
from packseer.duelists.friends import USUAL_LEVEL, friendship
from packseer.duelists.map_chances import Meeting, best_meeting, where
from packseer.duelists.roster import LAST_STAGE, Region, Roster, load_roster
from packseer.duelists.trades import Trade, Trader
from packseer.messages import Message
from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day
from packseer.shop.history.journal import OwnEntry
from packseer.shop.known.collection import Collection
from packseer.shop.known.transfer import holding


@dataclass(frozen=True)
class Task:
    """Give `price` for `card`. `spare` is that price if a booster has it, and `entry` records the trade.

    A `swap` gives up a card that no booster can replace. `ready` means that the price is in hand.
    """

    card: str
    price: str
    spare: Card | None
    swap: bool
    ready: bool
    entry: OwnEntry


@dataclass(frozen=True)
class Stop:
    """One duelist's tasks, in order. A spare of a card in `avoid` invites other offers.

    `duels` is the mean for all of them, and includes those needed to `befriend`.
    """

    duelist: str
    meeting: Meeting | None
    tasks: list[Task]
    avoid: list[str]
    after_last_boss: bool
    befriend: int
    duels: int


@dataclass(frozen=True)
class Checklist:
    stops: list[Stop]
    duels: int
    out_of_reach: list[Message]


_Deal = tuple[Trade, Errand]


def trade_checklist(day: Day, region: Region, level: int, given_up: Names[str] = ()) -> Checklist | None:
    """None with the practice table, or without the duelists' files."""
    if day.catalog.practice or (roster := load_roster()) is None:
        return None
    return checklist(roster, day.collection, region, level, given_up)


def checklist(
    roster: Roster,
    collection: Collection,
    region: Region = "pal",
    level: int = USUAL_LEVEL,
    given_up: Names[str] = (),
) -> Checklist:
    """No swap aims for a card that was `given_up` in an earlier one, or the list would never end."""
    traded = collection.traded_copies()
    left = remaining_trades(roster, collection.catalog, collection.copies, traded, region)
    by_swap = [errand.card for errand in left.errands if not errand.spare and errand.card not in given_up]
    swaps = min((_swaps(roster, order, region, traded) for order in permutations(by_swap)), key=len)
    bought = ([(trade, errand) for trade in errand.trades] for errand in left.errands if errand.spare)
    stops: list[Stop] = []
    for deals in _by_duelist([swaps, *bought]):
        trader, trades = roster.traders[deals[0][0].duelist], [trade for trade, _ in deals]
        friends = any(stop.duelist == trader.name for stop in stops)
        tasks = [_task(collection, *deal) for deal in deals]
        stops.append(
            Stop(
                trader.name,
                best_meeting(where(roster, trader.name, LAST_STAGE, region)),
                tasks,
                [name for name in _rivals(trader, trades) if all(name != task.price for task in tasks)],
                any(trade.request for trade in trades),
                0 if friends else friendship(trader.name, level).friendly.duels,
                round(duels_for(trader, trades, level, friends=friends)),
            )
        )
    return Checklist(stops, sum(stop.duels for stop in stops), said_once(left.out_of_reach))


def _swaps(roster: Roster, cards: Iterable[str], region: Region, traded: Mapping[str, int]) -> list[_Deal]:
    """The swaps that reach each of these cards in turn, each paid for with what the last ones left."""
    held, deals = Counter(traded), list[_Deal]()
    for card in cards:
        if all(trade.offer != card for trade, _ in deals) and (
            errand := swap_for(roster, card, region, held)
        ):
            held.update({errand.price: -1, card: 1})
            deals += [(trade, errand) for trade in errand.trades]
    return deals


def _by_duelist(chains: Iterable[Sequence[_Deal]]) -> list[list[_Deal]]:
    """A trade joins its duelist's group, unless that would put it before the one that it depends on."""
    groups: list[list[_Deal]] = []
    for chain in chains:
        at = 0
        for trade, errand in chain:
            names = [group[0][0].duelist for group in groups]
            at = [*names, trade.duelist].index(trade.duelist, at)
            if at == len(groups):
                groups.append([])
            groups[at].append((trade, errand))
    return groups


def _rivals(trader: Trader, trades: Sequence[Trade]) -> Iterator[str]:
    """Fixed trades share their chance with the random ones, and with each other."""
    fixed = (trade.request for trade in trader.fixed if trade.request)
    yield from dict.fromkeys([*(name for trade in trades for name in trader.rivals(trade)), *fixed])


def _task(collection: Collection, trade: Trade, errand: Errand) -> Task:
    at = errand.trades.index(trade)
    price, spare = (errand.trades[at - 1].offer, None) if at else (errand.price, errand.spare)
    entry = OwnEntry(kind="own", cards=[], traded=[])

    def change(name: str, card: Card | None, by: int) -> int:
        copies, exact = holding(collection, card or name)
        if card:
            entry["cards"].append((*card, max(0, copies + by), exact))
        else:
            entry["traded"].append((name, max(0, copies + by), exact))
        return copies

    change(trade.offer, next(iter(booster_cards(collection.catalog, trade.offer)), None), 1)
    held, swap = change(price, spare, -1), errand.spare is None
    return Task(trade.offer, price, spare, swap, held > (0 if swap else 1), entry)

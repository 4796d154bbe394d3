"""The trades that lead to a card, and those that a collection still needs."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from packseer.duelists.roster import LAST_STAGE, Region, Roster
from packseer.duelists.trades import Trade
from packseer.messages import Message, say
from packseer.shop.cards.catalog import RARITIES, Card, Catalog


@dataclass(frozen=True)
class Errand:
    """How to get `card`: make `trades` in order, paying `price` for the first.

    `spare` is that price as a booster card. It is None when the price is in no booster, as a god is:
    the errand then only swaps one such card for another.
    """

    card: str
    trades: tuple[Trade, ...]
    price: str
    spare: Card | None


@dataclass(frozen=True)
class RemainingTrades:
    """Each missing trade-only card has an errand, or a reason in `out_of_reach`."""

    errands: tuple[Errand, ...]
    out_of_reach: dict[str, Message]

    @property
    def spares(self) -> dict[Card, int]:
        """The copies of booster cards that the errands give away."""
        return dict(Counter(errand.spare for errand in self.errands if errand.spare is not None))


def remaining_trades(
    roster: Roster,
    catalog: Catalog,
    copies: Mapping[Card, int],
    traded: Mapping[str, int],
    region: Region = "pal",
) -> RemainingTrades:
    """What is left to trade for, given the `copies` of booster cards and of `traded` (trade-only) ones.

    Of several prices it takes one that the player has spare, or else the commonest.
    """

    def cost(card: Card) -> tuple[bool, int, int]:
        held = copies.get(card, 0)
        return held < 2, -RARITIES.index(catalog.rarity(card)), -held

    def errand_for(name: str) -> Errand | None:
        ways = _ways(roster, name, region)
        bought = [
            (card, price, chain) for price, chain in ways.items() for card in booster_cards(catalog, price)
        ]
        if bought:
            card, price, chain = min(bought, key=lambda way: cost(way[0]))
            return Errand(name, chain, price, card)
        return swap_for(roster, name, region, traded)

    missing = [
        name for name in roster.trade_only if not traded.get(name) and not booster_cards(catalog, name)
    ]
    errands = {name: errand_for(name) for name in missing}
    reasons = {
        name: obstacle(roster, name, region, traded) or say("price-in-no-booster")
        for name, errand in errands.items()
        if errand is None
    }
    return RemainingTrades(tuple(errand for errand in errands.values() if errand), reasons)


def swap_for(roster: Roster, card: str, region: Region, traded: Mapping[str, int]) -> Errand | None:
    """The fewest trades that turn a trade-only card of the player's into `card`, if any do."""
    ways = _ways(roster, card, region).items()
    return next((Errand(card, chain, price, None) for price, chain in ways if traded.get(price)), None)


def obstacle(
    roster: Roster, card: str, region: Region = "pal", owned: Mapping[str, int] | None = None
) -> Message | None:
    """Why a trade-only card cannot be had, as a sentence; None if it can, and for any other card.

    `owned` is copies by name. Without it, a card that needs a god says so.
    """
    if card not in roster.trade_only or roster.cups_for(card):
        return None
    ways = _ways(roster, card, region)
    if not ways:
        traders = tuple(dict.fromkeys(trade.duelist for trade in roster.trades_for(card)))
        return say("trader-gone", card=card, kind=region, any_of=traders)
    if any(price not in roster.trade_only or (owned or {}).get(price) for price in ways):
        return None
    return say("needs-a-god", card=card)


def said_once(reasons: Mapping[str, Message]) -> list[Message]:
    """The reasons by card, with one sentence for all the cards that need a god."""
    gods = tuple(card for card, reason in reasons.items() if reason == say("needs-a-god", card=card))
    if not gods[1:]:
        return list(reasons.values())
    return [*(reason for card, reason in reasons.items() if card not in gods), say("need-a-god", cards=gods)]


def booster_cards(catalog: Catalog, name: str) -> list[Card]:
    """The cards with exactly this name. A forgiving match would load six languages at its first miss."""
    return _by_name(catalog).get(name, [])


@lru_cache(maxsize=4)
def _by_name(catalog: Catalog) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for booster in catalog.boosters:
        for position, name in enumerate(booster.bare_names):
            cards.setdefault(name, []).append(Card(booster.index, position))
    return cards


def _ways(roster: Roster, card: str, region: Region) -> dict[str, tuple[Trade, ...]]:
    """Each card that can be traded up to `card`, nearest first, with the shortest chain of trades."""
    present = roster.on_map(LAST_STAGE, region)
    chains: dict[str, tuple[Trade, ...]] = {card: ()}
    wanted = [card]
    for offer in wanted:
        for trade in (t for t in roster.trades_for(offer) if t.duelist in present):
            for price in roster.traders[trade.duelist].prices(trade):
                if price not in chains:
                    chains[price] = (trade, *chains[offer])
                    if price in roster.trade_only:
                        wanted.append(price)
    del chains[card]
    return chains

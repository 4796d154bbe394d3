"""What a duelist trades, and the chance that they offer it after a duel."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

Mood = Literal["friendly", "best"]
"""The top two of the game's five faces. Below them nobody trades."""

GODS = frozenset({"Obelisk the Tormentor", "Slifer the Sky Dragon", "The Winged Dragon of Ra"})

_OFFER_CHANCE: dict[Mood, float] = {"friendly": 0.3, "best": 0.4}


def recipe_chance(mood: Mood) -> float:
    """After a duel, while the player lacks the duelist's deck recipe."""
    return _OFFER_CHANCE[mood] / 2


@dataclass(frozen=True)
class Trade:
    """The duelist gives `offer` for `request`. A random trade has None, and takes any of their requests."""

    duelist: str
    offer: str
    request: str | None


@dataclass(frozen=True)
class TradeOdds:
    """After one duel: `alone` if the price is the only spare that the duelist wants, else `shared`."""

    mood: Mood
    alone: float
    shared: float


@dataclass(frozen=True)
class Trader:
    """A random trade gives one of `offers` for one of `requests`. `fixed` trades come after the last boss."""

    name: str
    requests: tuple[str, ...]
    offers: tuple[str, ...]
    fixed: tuple[Trade, ...]

    @property
    def trades(self) -> tuple[Trade, ...]:
        """The fixed trades, then one for each random offer."""
        return (*self.fixed, *(Trade(self.name, offer, None) for offer in self.offers))

    def prices(self, trade: Trade) -> tuple[str, ...]:
        """The cards of which any one pays for the trade."""
        return self.requests if trade.request is None else (trade.request,)

    def rivals(self, trade: Trade) -> tuple[str, ...]:
        """A spare of any of these makes the other kind of trade possible, and halves this one's chance."""
        return tuple(t.request for t in self.fixed if t.request) if trade.request is None else self.requests

    def odds(self, trade: Trade, mood: Mood) -> TradeOdds:
        """The chance of this trade with and without a spare that invites the other kind."""
        price = self.prices(trade)[0]
        return TradeOdds(
            mood,
            self.chance(trade, mood, {price}),
            self.chance(trade, mood, {price, *self.rivals(trade)[:1]}),
        )

    def chance(self, trade: Trade, mood: Mood, spares: Collection[str], *, has_recipe: bool = True) -> float:
        """The chance of being offered this trade after one duel, once registered and past the last boss.

        `spares` are the cards that the player has outside a deck. The duelist is taken to hold any god
        that they trade.
        """
        if not any(price in spares for price in self.prices(trade)):
            return 0.0
        fixed = sum(each.request in spares for each in self.fixed)
        both_kinds = fixed and any(request in spares for request in self.requests)
        any_trade = _OFFER_CHANCE[mood] - (0 if has_recipe else recipe_chance(mood))
        this_kind = any_trade / 2 if both_kinds else any_trade
        return this_kind / (len(self.offers) if trade.request is None else fixed)

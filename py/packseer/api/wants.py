"""How the wanted cards stand, and the pack most worth buying. For the Shop, so no planner is loaded."""

from dataclasses import dataclass

from packseer.api import loaded
from packseer.api.loaded import Journal
from packseer.messages import NOTHING, Message
from packseer.shop.assist.tips import Tip, worth_buying
from packseer.shop.cards.catalog import Card
from packseer.shop.known.collection import Ownership
from packseer.shop.planner import policy
from packseer.shop.planner.policy import PlanDocument, Wanted

__all__ = ["progress", "tip"]


@dataclass(frozen=True)
class WantView:
    """`copies` are wanted in all, and `needed` of them are still to get."""

    card: Card
    copies: int
    owned: int
    needed: int
    on_sale: bool


@dataclass(frozen=True)
class WantsView:
    """For the goal `any`, `arrived` has the cards that ended it. `to_buy` counts the wants still planned."""

    wants: list[WantView]
    to_buy: int
    arrived: list[Card]
    points_left: int | None


@dataclass(frozen=True)
class TipView:
    """With no `tip`, `reason` says why. `ownership` is that of the tip's five cards."""

    tip: Tip | None
    reason: Message
    ownership: list[Ownership]
    to_buy: int
    points_left: int | None


def progress(journal: Journal, settings: PlanDocument, wishes: Wanted | None = None) -> WantsView:
    playthrough = loaded.playthrough(journal)
    day, settings = playthrough.day, policy.with_wishes(playthrough.catalog, settings, wishes)
    wants = [
        WantView(
            Card(want["booster"], want["position"]),
            want["copies"],
            policy.copies_owned(day, want),
            policy.copies_short(day, want),
            want["booster"] in settings["unlocked"],
        )
        for want in settings["wants"] or ()
    ]
    return WantsView(
        wants,
        len(policy.unmet_wants(day, settings)),
        [Card(want["booster"], want["position"]) for want in policy.arrived(day, settings)],
        policy.points_left(playthrough, settings),
    )


def tip(journal: Journal, settings: PlanDocument, wishes: Wanted | None = None) -> TipView:
    playthrough = loaded.playthrough(journal)
    day, settings = playthrough.day, policy.with_wishes(playthrough.catalog, settings, wishes)
    wants, points = policy.unmet_wants(day, settings), policy.points_left(playthrough, settings)
    boosters = policy.affordable(settings, policy.surely_on_sale(playthrough, settings), points)
    found = worth_buying(day, boosters, {card for want in wants for card in want.cards})
    if not isinstance(found, Tip):
        return TipView(None, found, [], len(wants), points)
    ownership = [day.collection.ownership(Card(found.pack.booster, at)) for at in found.pack.cards]
    return TipView(found, NOTHING, ownership, len(wants), points)

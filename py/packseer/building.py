"""The use cases that join decks to the planner: what a deck still costs, and good cards with their prices."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from packseer.messages import Message
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Card
from packseer.shop.cards.names import artworks_of
from packseer.shop.decks.deck import Deck
from packseer.shop.decks.good_cards import good_cards
from packseer.shop.history.day import Day
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.planner.advice import Advice, advise
from packseer.shop.planner.belief import likeliest_shop
from packseer.shop.planner.complete.estimate import Estimate, estimate
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.policy import PlanDocument, deck_wants, paced, points_left, prices_in

_OFFERED, _TRIED = 5, 15


@dataclass(frozen=True)
class Suggested:
    """`price` is what its plan costs on this visit, once that is known. It is `sure`, or else probable."""

    card: Card
    reason: Message
    price: int | None = None
    sure: bool = False


def costs_of(day: Day, decks: Iterable[Deck], settings: PlanDocument) -> list[Estimate]:
    """About what each deck's missing cards cost, of those that are on sale."""
    shop = likeliest_shop(day)
    goal = paced(Goal((), "over-days", None, settings["unlocked"], prices_in(settings)), settings)
    wanted = (deck_wants(day.catalog, deck, day.collection.copies) for deck in decks)
    return [estimate(shop, replace(goal, wants=wants)) for wants in wanted]


def suggestions(playthrough: Playthrough, settings: PlanDocument) -> Search[list[Suggested]]:
    """The best few cards on sale. Once the visit is known, those that it cannot give are skipped."""
    day, budget = playthrough.day, points_left(playthrough, settings)
    waiting = [Suggested(good.card, good.reason) for good in good_cards(day.collection, settings["unlocked"])]
    waiting, found = waiting[:_TRIED], list[Suggested]()
    while waiting and len(found) < _OFFERED:
        shown, each, advice = (found + waiting)[:_OFFERED], waiting.pop(0), Advice()
        want = Want(artworks_of(day.catalog, each.card))
        for report in advise(day, Goal([want], "all", budget, settings["unlocked"], prices_in(settings))):
            advice = report.best
            yield Progress(len(found) / _OFFERED, shown)
        if advice.plan is None:
            found.append(each)
        elif advice.plan.cost is not None:
            found.append(replace(each, price=advice.plan.cost, sure=advice.sure))
    yield Progress(1.0, found)

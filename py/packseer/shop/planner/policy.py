"""From the player's saved settings to a goal: which wants are still open, and what is left of the budget.

The TypedDicts are a stored format: add optional fields, and never change what one means.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from packseer.shop.cards.catalog import BOOSTERS, Card, Catalog
from packseer.shop.cards.names import artworks_of
from packseer.shop.decks.deck import Deck, DeckDocument, deck_of, shared_copies
from packseer.shop.history.day import Day
from packseer.shop.history.journal import check_card
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.wishes import WishesDocument
from packseer.shop.planner.goal import COLLECTING, MOST_WANTED, MOST_WANTS, Goal, Want, check_budget
from packseer.shop.simulator import PACK_PRICE


class PlanWant(TypedDict):
    """Met once the collection holds this many copies, so a want needs no bookkeeping of its own."""

    booster: int
    position: int
    copies: int


class PlanBudget(TypedDict):
    """So many points, for the packs recorded from journal entry `entry` on.

    Each morning it is whole again, unless it is `lasting`. One with no `entry` is counted from when `sold`
    packs had been bought on `day`.
    """

    points: int
    day: int
    sold: int
    entry: NotRequired[int]
    lasting: NotRequired[bool]


class PlanScope(TypedDict):
    """What the goal `complete` covers: `boosters` is null for all on sale. `trades` adds their spares."""

    boosters: list[int] | None
    rares_only: bool
    trades: bool


class PlanDocument(TypedDict):
    """The Plan tab's settings. `prices` is by booster index.

    `held` has the copies owned when the goal `any` was set, so that only a card that comes later ends it.
    `on_sale_known` means that the player has said which boosters are `unlocked`. The wanted cards are stored
    as wishes: only earlier releases stored `wants`, and their `left_out` is no longer read.
    `one_at_a_time` means that an exchange has opened out of slot order, so that every pack is bought alone.
    """

    wants: list[PlanWant] | None
    goal: Literal["all", "any", "most-new", "complete"]
    budget: PlanBudget | None
    unlocked: list[int]
    prices: list[int]
    left_out: NotRequired[list[tuple[int, int]]]
    held: NotRequired[list[PlanWant]]
    scope: NotRequired[PlanScope]
    on_sale_known: NotRequired[bool]
    fewer_exchanges: NotRequired[bool]
    one_at_a_time: NotRequired[bool]


class Wanted(WishesDocument):
    """The wanted cards, and the player's decks, of which those that are being built count too."""

    decks: NotRequired[list[DeckDocument]]


WHOLE_COLLECTION = PlanScope(boosters=None, rares_only=False, trades=True)


def with_wishes(catalog: Catalog, settings: PlanDocument, wishes: Wanted | None) -> PlanDocument:
    """The settings, with all that is wanted as their `wants`. A card not in the table is passed over."""
    if wishes is None:
        return settings
    copies = {(booster, position): count for booster, position, count in wishes.get("copies", ())}
    starred = Counter(
        {
            Card(booster, position): copies.get((booster, position), 1)
            for booster, position in wishes["cards"]
            if 0 <= booster < BOOSTERS and 0 <= position < catalog.boosters[booster].size
        }
    )
    decks = (deck_of(deck) for deck in wishes.get("decks", ()) if deck.get("building"))
    wanted = (starred | shared_copies(catalog, decks)).items()
    return {**settings, "wants": [PlanWant(booster=b, position=p, copies=n) for (b, p), n in wanted]}


def goal_for(playthrough: Playthrough, settings: PlanDocument) -> Goal | None:
    """What is left of the goal for one visit, or None if nothing is left to buy. Raises InputError."""
    kind, budget = settings["goal"], points_left(playthrough, settings)
    unlocked, prices = settings["unlocked"], prices_in(settings)
    wants = unmet_wants(playthrough.day, settings)[:MOST_WANTS]
    if kind == "complete":
        scope = settings.get("scope", WHOLE_COLLECTION)
        return paced(
            Goal(wants, kind, budget, unlocked, prices, scope["boosters"], scope["rares_only"]), settings
        )
    return Goal(wants, kind, budget, unlocked, prices) if wants or kind in COLLECTING else None


def paced(goal: Goal, settings: PlanDocument) -> Goal:
    """A goal that takes days, with the player's way of buying and their points for each day."""
    budget = settings["budget"]
    return replace(
        goal,
        fewer_exchanges=settings.get("fewer_exchanges", False) and not settings.get("one_at_a_time"),
        daily_budget=budget["points"] if budget and not budget.get("lasting") else None,
    )


def deck_wants(catalog: Catalog, deck: Deck, owned: Mapping[Card, int], *, side: bool = False) -> list[Want]:
    """The copies that a deck still needs from the boosters. Its side deck counts only with `side`."""
    needs = ((artworks_of(catalog, c), n) for c, n in shared_copies(catalog, [deck], side=side).items())
    short = ((cards, copies - sum(owned.get(card, 0) for card in cards)) for cards, copies in needs)
    return [Want(cards, min(copies, MOST_WANTED)) for cards, copies in short if copies > 0]


def with_spares(goal: Goal, spares: Mapping[Card, int], owned: Mapping[Card, int]) -> Goal:
    """The goal, also wanting enough copies to give `spares` away and keep one of each."""
    short = {card: 1 + given - owned.get(card, 0) for card, given in spares.items()}
    wants = [Want(frozenset([card]), copies) for card, copies in short.items() if copies > 0]
    return replace(goal, wants=[*goal.wants, *wants])


def surely_on_sale(playthrough: Playthrough, settings: PlanDocument) -> list[int]:
    """The boosters said to be on sale, or until then those bought from. The last bought from comes first."""
    bought = [each.booster for each in reversed(playthrough.expenses) if each.booster is not None]
    if not settings.get("on_sale_known"):
        return list(dict.fromkeys(bought)) or settings["unlocked"][:1]
    return sorted(settings["unlocked"], key=lambda booster: [booster] != bought[:1])


def unmet_wants(day: Day, settings: PlanDocument) -> list[Want]:
    """The copies still to get from the boosters on sale. The others wait, and hold nothing up.

    The goal `any` has none once one of its cards has come.
    """
    if arrived(day, settings):
        return []
    return [
        Want(cards_for(day.catalog, want), min(needed, MOST_WANTED))
        for want in settings["wants"] or ()
        if want["booster"] in settings["unlocked"] and (needed := copies_short(day, want))
    ]


def copies_short(day: Day, want: PlanWant) -> int:
    return max(0, want["copies"] - copies_owned(day, want))


def arrived(day: Day, settings: PlanDocument) -> list[PlanWant]:
    """The wants of which a copy has come since the goal `any` was set. Other goals have none."""
    if settings["goal"] != "any":
        return []
    held = {(want["booster"], want["position"]): want["copies"] for want in settings.get("held", ())}
    return [
        want
        for want in settings["wants"] or ()
        if copies_owned(day, want) > held.get((want["booster"], want["position"]), want["copies"] - 1)
    ]


def points_left(playthrough: Playthrough, settings: PlanDocument) -> int | None:
    """The budget less the packs bought since it was set and not reset away, or None if there is no budget."""
    if (budget := settings["budget"]) is None:
        return None
    bought = playthrough.expenses
    if "entry" in budget:
        bought = [purchase for purchase in bought if purchase.entry >= budget["entry"]]
    if not budget.get("lasting"):
        bought = [purchase for purchase in bought if purchase.day == playthrough.number]
    if "entry" not in budget and budget["day"] == playthrough.number:
        bought = bought[budget["sold"] :]
    prices = prices_in(settings)
    spent = sum(PACK_PRICE if p.booster is None else prices.get(p.booster, PACK_PRICE) for p in bought)
    return max(0, check_budget(budget["points"]) - spent)


def affordable(settings: PlanDocument, boosters: Iterable[int], points: int | None) -> list[int]:
    prices = prices_in(settings)
    return [booster for booster in boosters if points is None or prices.get(booster, PACK_PRICE) <= points]


def prices_in(settings: PlanDocument) -> dict[int, int]:
    return dict(enumerate(settings["prices"]))


def copies_owned(day: Day, want: PlanWant) -> int:
    """How many copies that count towards the want are known to be owned."""
    return sum(day.collection.copies.get(card, 0) for card in cards_for(day.catalog, want))


def cards_for(catalog: Catalog, want: PlanWant) -> frozenset[Card]:
    """The wanted card and its other artworks, unless one artwork was named. Raises InputError if unknown."""
    return artworks_of(catalog, check_card(catalog, want["booster"], want["position"]))

"""From the player's saved settings to a goal: which wants are still open, and what is left of the budget.

The TypedDicts are a stored format: add optional fields, and never change what one means.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple, NotRequired, TypedDict

from packseer.shop.cards.catalog import BOOSTERS, Card, Catalog
from packseer.shop.cards.names import match_cards
from packseer.shop.history.day import Day
from packseer.shop.history.journal import check_card
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.wishes import WishesDocument
from packseer.shop.planner.goal import COLLECTING, MOST_WANTS, Goal, GoalKind, Want, check_budget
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

    The wish list is wanted as well as `wants`, except for the cards `left_out`. `held` has the copies
    owned when the goal `any` was set, so that only a card that comes later ends it. `on_sale_known` means
    that the player has said which boosters are `unlocked`.
    """

    wants: list[PlanWant] | None
    goal: GoalKind
    budget: PlanBudget | None
    unlocked: list[int]
    prices: list[int]
    left_out: NotRequired[list[tuple[int, int]]]
    held: NotRequired[list[PlanWant]]
    scope: NotRequired[PlanScope]
    on_sale_known: NotRequired[bool]


class WantList(NamedTuple):
    """The settings, wanting the wish list too. `left_out` wishes were removed, and `too_many` must wait."""

    settings: PlanDocument
    left_out: int
    too_many: int


WHOLE_COLLECTION = PlanScope(boosters=None, rares_only=False, trades=True)


def with_wishes(catalog: Catalog, settings: PlanDocument, wishes: WishesDocument | None) -> WantList:
    """The cards added in the Plan tab come first. Any that the pack table lacks is passed over."""
    wishes = wishes or {"cards": []}
    copies = {(booster, position): count for booster, position, count in wishes.get("copies", ())}
    own = {(want["booster"], want["position"]): want["copies"] for want in settings["wants"] or ()}
    starred = {(b, p): copies.get((b, p), 1) for b, p in wishes["cards"] if (b, p) not in own}
    left_out = starred.keys() & {(booster, position) for booster, position in settings.get("left_out", ())}
    wants = [
        PlanWant(booster=booster, position=position, copies=count)
        for (booster, position), count in (own | starred).items()
        if (booster, position) not in left_out
        and 0 <= booster < BOOSTERS
        and 0 <= position < catalog.boosters[booster].size
    ]
    return WantList({**settings, "wants": wants[:MOST_WANTS]}, len(left_out), len(wants[MOST_WANTS:]))


def goal_for(playthrough: Playthrough, settings: PlanDocument) -> Goal | None:
    """What is left of the saved goal, or None if its wants are met. Raises InputError if out of range."""
    kind, budget = settings["goal"], points_left(playthrough, settings)
    unlocked, prices = settings["unlocked"], prices_in(settings)
    if kind == "complete":
        scope = settings.get("scope", WHOLE_COLLECTION)
        return Goal((), kind, budget, unlocked, prices, scope["boosters"], scope["rares_only"])
    wants = unmet_wants(playthrough.day, settings)
    return Goal(wants, kind, budget, unlocked, prices) if wants or kind in COLLECTING else None


def with_spares(goal: Goal, spares: Mapping[Card, int], owned: Mapping[Card, int]) -> Goal:
    """The goal, also wanting enough copies to give `spares` away and keep one of each."""
    short = {card: 1 + given - owned.get(card, 0) for card, given in spares.items()}
    wants = [Want(frozenset([card]), copies) for card, copies in short.items() if copies > 0]
    return replace(goal, wants=[*goal.wants, *wants])


def rests_on_unseen_boosters(
    playthrough: Playthrough, settings: PlanDocument, goal: Goal, boosters: Iterable[int]
) -> bool:
    """Whether buying from `boosters` takes for granted that one is on sale, so that it is time to ask."""
    if settings.get("on_sale_known", len(settings["unlocked"]) < BOOSTERS):
        return False
    # A wanted card's booster is the player's own choice.
    seen = {purchase.booster for purchase in playthrough.expenses} | {card.booster for card in goal.cards}
    return not seen.issuperset(boosters)


def unmet_wants(day: Day, settings: PlanDocument) -> list[Want]:
    """The copies still to get. The goal `any` has none once one of its cards has come."""
    if arrived(day, settings):
        return []
    return [
        Want(cards_for(day.catalog, want), needed)
        for want in settings["wants"] or ()
        if (needed := want["copies"] - copies_owned(day, want)) > 0
    ]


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


def prices_in(settings: PlanDocument) -> dict[int, int]:
    return dict(enumerate(settings["prices"]))


def copies_owned(day: Day, want: PlanWant) -> int:
    """How many copies that count towards the want are known to be owned."""
    return sum(day.collection.copies.get(card, 0) for card in cards_for(day.catalog, want))


def cards_for(catalog: Catalog, want: PlanWant) -> frozenset[Card]:
    """The wanted card and its other artworks, unless one artwork was named. Raises InputError if unknown."""
    card = check_card(catalog, want["booster"], want["position"])
    name = catalog.name(card)
    alike = (
        c for c in match_cards(catalog, name) if catalog.boosters[c.booster].bare_names[c.position] == name
    )
    return frozenset([card, *alike])

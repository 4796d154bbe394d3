"""What a player asks of the planner, and what it answers."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, assert_never, get_args

from packseer.errors import InputError, check_range, quote
from packseer.messages import NOTHING, Message, say
from packseer.shop.cards.catalog import BOOSTERS, Card, Catalog
from packseer.shop.cards.names import find_cards
from packseer.shop.simulator import PACK_PRICE, Pack

GoalKind = Literal["all", "any", "most-new", "complete", "over-days"]
PlanStatus = Literal["optimal", "best-found", "impossible", "not-found"]
Remedy = Literal["return", "timer", "wait", "budget", "unlock"]

COLLECTING: tuple[GoalKind, ...] = ("most-new", "complete")

MOST_WANTS = 100
MOST_WANTED = 99
HIGHEST_PRICE = 99_999
HIGHEST_BUDGET = 99_999_999


@dataclass(frozen=True)
class Want:
    """So many copies, of any of these cards: a name can belong to several."""

    cards: frozenset[Card]
    copies: int = 1


@dataclass(frozen=True)
class Goal:
    """`all` of the wants, one card of `any` of them, the `most-new` cards for the budget, or `complete`.

    `complete` asks for every card of `boosters` (by default, of those unlocked), or for their `rares_only`,
    and for the wants as well. `over-days` asks for all of the wants, in as many days as they take.
    A goal that takes days may spend a few more packs on `fewer_exchanges`, and its estimate of days keeps
    to a `daily_budget`. Boosters are given by index. Raises InputError if it makes no sense.
    """

    wants: Sequence[Want] = ()
    kind: GoalKind = "all"
    budget: int | None = None
    unlocked: Sequence[int] = range(BOOSTERS)
    prices: Mapping[int, int] = field(default_factory=dict)
    boosters: Sequence[int] | None = None
    rares_only: bool = False
    fewer_exchanges: bool = False
    daily_budget: int | None = None

    def __post_init__(self) -> None:
        if self.kind not in get_args(GoalKind):
            raise InputError(f"A goal is over-days, complete, all, any or most-new, not {quote(self.kind)}.")
        if self.kind == "most-new" and self.budget is None:
            raise InputError(say("goal-needs-budget"))
        if self.kind in ("all", "any") and not self.wants:
            raise InputError(say("goal-needs-card"))
        if self.kind != "complete" and (self.boosters is not None or self.rares_only):
            raise InputError("Only the goal complete can be limited to some boosters, or to rares.")
        if self.fewer_exchanges and not self.takes_days:
            raise InputError("Only the goals complete and over-days can ask for fewer exchanges.")
        if len(self.needs) > MOST_WANTS or (self.kind == "any" and len(self.wants) > MOST_WANTS):
            raise InputError(say("too-many-wants", high=MOST_WANTS, count=len(self.wants)))
        for budget in (self.budget, self.daily_budget):
            if budget is not None:
                check_budget(budget)
        for want in self.wants:
            if not want.cards:
                raise InputError("A want needs at least one card.")
            check_range("copies", want.copies, 1, MOST_WANTED)
        for booster in (*self.unlocked, *self.prices, *(self.boosters or ())):
            check_range("booster", booster, 0, BOOSTERS - 1)
        for price in self.prices.values():
            check_range("price", price, 1, HIGHEST_PRICE)

    def price(self, booster: int) -> int:
        return self.prices.get(booster, PACK_PRICE)

    @property
    def collecting(self) -> bool:
        """Whether any new card counts, and not only the wanted ones."""
        return self.kind in COLLECTING

    @property
    def takes_days(self) -> bool:
        """Whether a plan is one visit's share of a longer job."""
        return self.kind in ("complete", "over-days")

    @property
    def whole_collection(self) -> bool:
        """Whether it asks for every card, so that those got by trading belong to it too."""
        return self.kind == "complete" and self.boosters is None and not self.rares_only

    def covers(self, catalog: Catalog) -> list[Card]:
        """The cards that a collecting goal is after, owned or not."""
        if self.kind == "over-days":
            return []
        boosters = set(self.unlocked if self.boosters is None else self.boosters)
        cards = (card for card in catalog.cards() if card.booster in boosters)
        return [card for card in cards if not self.rares_only or catalog.rarity(card) != "C"]

    @property
    def cards(self) -> frozenset[Card]:
        """Every card that counts towards a want."""
        return frozenset(card for want in self.needs for card in want.cards)

    @property
    def needs(self) -> Sequence[Want]:
        """The wants that this visit must meet."""
        match self.kind:
            case "all":
                return self.wants
            case "any":
                return [Want(frozenset(card for want in self.wants for card in want.cards))]
            case "most-new" | "complete" | "over-days":
                return ()
            case _:
                assert_never(self.kind)


@dataclass(frozen=True)
class Plan:
    """Packs to buy, in order, and how much is proved about them.

    `optimal`: nothing is cheaper (for `most-new`, nothing gives more). `best-found`: the plan works, and
    the bound says how much better one could be. `impossible`: proved, and `reason` says why.
    `not-found`: the effort ran out with neither a plan nor a proof. The last two have no steps and no cost,
    and list what to try `instead`. For a goal that takes days the steps are one visit's, and `reason` says
    why they end.
    """

    status: PlanStatus
    steps: tuple[Pack, ...] = ()
    cost: int | None = None
    new_cards: int = 0
    lower_bound: int | None = None
    most_new_bound: int | None = None
    reason: Message = NOTHING
    instead: tuple[Remedy, ...] = ()


def on_sale(goal: Goal, want: Want) -> list[Card]:
    """Those of a want's cards that an unlocked booster holds."""
    return [card for card in want.cards if card.booster in goal.unlocked]


def off_sale_words(catalog: Catalog, card: Card) -> Message:
    return say("locked", card=catalog.name(card), booster=catalog.boosters[card.booster].name)


def remedy_words(remedy: Remedy) -> Message:
    return say("remedy", kind=remedy)


def wants_met(goal: Goal, steps: Iterable[Pack]) -> list[Card]:
    """The cards of each want of which these steps bring every copy."""
    got = Counter(Card(step.booster, position) for step in steps for position in step.cards)
    return [
        card for want in goal.wants if sum(got[c] for c in want.cards) >= want.copies for card in want.cards
    ]


def check_budget(points: int) -> int:
    return check_range("budget", points, 0, HIGHEST_BUDGET)


def wants_named(catalog: Catalog, names: Iterable[str]) -> list[Want]:
    """One want for each name; a name given twice asks for two copies. Raises InputError if unknown."""
    asked = Counter(frozenset(find_cards(catalog, name)) for name in names)
    return [Want(cards, copies) for cards, copies in asked.items()]

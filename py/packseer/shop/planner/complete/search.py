"""One visit's share of a job that takes days: which packs to buy, and when to stop for the day.

A beam search buys one more pack in each round, and keeps the states with the lowest score. Of all the
states that it met, the plan ends at the one from which the whole job looks cheapest.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf, log1p, sqrt
from typing import NamedTuple

from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Rarity
from packseer.shop.known.steps import COMMONS
from packseer.shop.planner.complete.progress import BoosterStanding, bits, standings
from packseer.shop.planner.complete.scoring import ANOTHER_DAY
from packseer.shop.planner.exchanges import FreeSlots, SlotsLeft
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.model import packs_left
from packseer.shop.planner.replay import replay
from packseer.shop.planner.stream import Stream
from packseer.shop.simulator import SLOTS, Shop

ShoppingList = tuple[tuple[int, Rarity], ...]

STATES_PER_EFFORT = 12_000
FIRST_WIDTH, _WIDEST = 4, 400
_OVERSHOOT = 6  # About how many packs a search tries beyond the place to stop.
_STATES_PER_REPORT = 60
# These are in packs, like the score.
_CHANGE_OF_BOOSTER = 0.01  # Only enough to settle ties.
_EXCHANGE = 0.5  # For fewer exchanges. From 0.8 on, the last cards are put off for weeks.
_LATER_EXCHANGES = 0.45  # The share that they add to what is left for another day.
_WORTH_A_CHANGE = 0.3  # What a new plan must save to replace the one being followed.


class _Pace(NamedTuple):
    """How patient a search is, and what it takes the rest of the job to cost. All but shares are in packs."""

    furthest_behind: float  # A state this much worse than its round's best is not kept.
    give_up: float  # The search ends once every state is this much worse than the best place to stop.
    give_up_near_the_end: float  # The last cards may lie several packs away, and still be worth it today.
    another_day: float
    later: float  # What is left for another day costs this share more than its score.
    last_cards: float  # The last cards cost more than their score, since few packs can hold them.
    head_start: float  # Off each pack of a day's first share, or waiting could always look cheaper.


_DENSE = _Pace(1.5, 2.5, 7, ANOTHER_DAY, later=0, last_cards=3.1, head_start=0.25)
_SPARSE = _Pace(4, 5, 8, another_day=3, later=0.3, last_cards=0, head_start=0)
_DAILY_SHARE = 0.25

_Trail = tuple[int, Rarity, "_Trail"] | None


class Ending(NamedTuple):
    """Purchases, and how dear the whole job looks if the day ends after them. Lower is better."""

    outlook: float
    route: ShoppingList


class _State(NamedTuple):
    rank: float  # `bought`, plus the boosters' scores. Both count packs, weighted by their price.
    position: int
    bought: float
    spent: int
    standings: tuple[BoosterStanding, ...]
    trail: _Trail
    slots: SlotsLeft | None = None  # Kept only for fewer exchanges.


# A booster's next pack: its first four cards as a set and in order, the position after them, and by
# rarity the fifth cards drawn so far with their positions. A plain tuple unpacks fastest.
_Ahead = tuple[int, list[int], int, dict[Rarity, tuple[int, int]]]


class _Move(NamedTuple):
    rank: float
    end: int
    state: _State
    place: int
    rarity: Rarity
    commons: int
    fifth: int


def best_route(
    shop: Shop, goal: Goal, effort: int, following: ShoppingList = (), slots: FreeSlots | None = None
) -> Search[ShoppingList | None]:
    """A narrow search for a first answer, then a wide one, whose work grows with the root of `effort`.

    What is left of the route that the player is `following` is kept unless a better one turns up. At
    effort 1 only the narrow search challenges it, and it is reported first.
    """
    visit = VisitSearch(shop, goal, slots)
    kept = visit.rest_of(following)
    for report in visit.run(FIRST_WIDTH):
        best = report.best
        yield Progress(0.0, kept.route if kept else None)
    if kept and kept.outlook <= best.outlook + _WORTH_A_CHANGE:
        best = kept._replace(outlook=kept.outlook - _WORTH_A_CHANGE)
        if effort == 1:
            yield Progress(1.0, best.route)
            return
    states, depth = STATES_PER_EFFORT * sqrt(effort), len(best.route) + _OVERSHOOT
    for report in visit.run(min(_WIDEST, round(states / depth)), 1.5 * states):
        yield Progress(min(0.99, report.done / depth), best.route)
    yield Progress(1.0, min(best, report.best).route)


class VisitSearch:
    """The search from one position. `shop` is left unchanged. With `slots`, each exchange has a price."""

    def __init__(self, shop: Shop, goal: Goal, slots: FreeSlots | None = None) -> None:
        self._shop, self._stream = shop, Stream(shop.stream.state)
        start = standings(shop, goal)
        self._boosters = [standing.booster for standing in start]
        self._prices = [goal.price(booster.index) for booster in self._boosters]
        self._weights = [price * len(start) / sum(self._prices) for price in self._prices]
        self._budget = inf if goal.budget is None else goal.budget
        self._pace = _SPARSE if goal.kind == "over-days" else _DENSE
        self._packs: dict[int, list[_Ahead]] = {}
        score = sum(weight * s.score for weight, s in zip(self._weights, start, strict=True))
        self._exchange, left = 0.0, None
        if slots:
            self._exchange, left = _EXCHANGE, SlotsLeft.of((b.index for b in self._boosters), slots)
            self._pace = self._pace._replace(later=self._pace.later + _LATER_EXCHANGES)
        self._start = _State(score, 0, 0.0, 0, start, None, left)
        self._share = max(0.0, _DAILY_SHARE * score - len(shop.sold))

    def run(self, width: int, states: float = inf) -> Search[Ending]:
        """A beam of this width, which turns narrow after so many `states`. `done` counts the packs tried."""
        layer, last, packs = [self._start], self._start, 0
        best, pace = Ending(inf, ()), self._pace
        while layer:
            outlooks = [self._outlook(state) for state in layer]
            if (lowest := min(outlooks)) < best.outlook:
                last = layer[outlooks.index(lowest)]
                best = Ending(lowest, _route(last.trail))
            days = _fewest_days(last)
            if not days or lowest > best.outlook + (pace.give_up if days > 1 else pace.give_up_near_the_end):
                break
            moves: dict[int, _Move] = {}
            for _ in self._find_moves(layer, width, moves):
                yield Progress(packs, best)
            layer = [self._make(move) for move in sorted(moves.values())[:width]]
            packs, states = packs + 1, states - len(layer)
            width = width if states > 0 else FIRST_WIDTH
        yield Progress(packs, best)

    def rest_of(self, route: ShoppingList) -> Ending | None:
        """What is left of a route whose first step, up to a whole box, may have been bought.

        None if that no longer beats stopping now.
        """
        # Only the true rest still gives good packs, which its first few show.
        rests = [route[bought:] for bought in range(min(len(route), SLOTS + 1))]
        samples = [(sample.outlook, rest) for rest in rests if (sample := self._ending(rest[:SLOTS]))]
        ending = self._ending(min(samples)[1]) if samples else None
        return ending if ending and ending.outlook <= self._outlook(self._start) else None

    def _ending(self, route: ShoppingList) -> Ending | None:
        """None if these purchases cannot be made."""
        places = {booster.index: place for place, booster in enumerate(self._boosters)}
        if any(b not in places or n > packs_left(self._shop, b, r) for (b, r), n in Counter(route).items()):
            return None
        state = self._start
        for pack in replay(self._shop, route):
            commons, fifth = bits(pack.cards[:COMMONS]), pack.cards[-1]
            state = self._make(_Move(0, 0, state, places[pack.booster], pack.rarity, commons, fifth))
        return Ending(self._outlook(state), route) if state.spent <= self._budget else None

    def _outlook(self, state: _State) -> float:
        pace, score = self._pace, max(0.0, state.rank - state.bought)
        rest = pace.later * score + pace.last_cards * log1p(score) + pace.another_day * _fewest_days(state)
        return state.rank + rest - pace.head_start * min(state.bought, self._share)

    def _find_moves(self, layer: Sequence[_State], width: int, moves: dict[int, _Move]) -> Iterator[None]:
        """Put in `moves` the best way to reach each position. One a position keeps the beam spread out.

        Most packs are ruled out by their first four cards, before the fifth is drawn.
        """
        stream, weights, prices, exchange = self._stream, self._weights, self._prices, self._exchange
        cutoff, furthest_behind = inf, self._pace.furthest_behind
        for number, state in enumerate(layer):
            if not number % _STATES_PER_REPORT:
                yield
            rank, position, _, spent, current, trail, slots = state
            for place, (commons, cards, end, fifths) in enumerate(self._packs_at(position)):
                standing, weight = current[place], weights[place]
                count = (standing.wanted & commons).bit_count()
                if (
                    rank + weight * (1 + standing.best[count]) >= cutoff
                    or spent + prices[place] > self._budget
                ):
                    continue
                booster = standing.booster
                same = trail is not None and trail[0] == booster.index
                base = rank + weight + (0 if same else exchange + (_CHANGE_OF_BOOSTER if trail else 0))
                for change, rarity, needed in standing.gains[count]:
                    if (total := base + weight * change) >= cutoff:
                        break
                    if (
                        same
                        and slots
                        and rarity not in slots.onward
                        and (total := total + exchange) >= cutoff
                    ):
                        continue
                    if rarity in standing.guarantees:
                        fifth, after = stream.guaranteed(standing.guarantees[rarity], end)
                    elif rarity in fifths:
                        fifth, after = fifths[rarity]
                    else:
                        fifth, after = fifths[rarity] = stream.fifth(booster, rarity, cards, end)
                    if standing.wanted >> fifth & 1 == needed and (
                        after not in moves or total < moves[after].rank
                    ):
                        moves[after] = _Move(total, after, state, place, rarity, commons, fifth)
                        cutoff = min(cutoff, total + furthest_behind)
            if len(moves) > width + width // 4:
                kept = sorted(moves.values())[:width]
                moves.clear()
                moves.update((move.end, move) for move in kept)
                cutoff = min(cutoff, kept[-1].rank)

    def _packs_at(self, position: int) -> list[_Ahead]:
        if position not in self._packs:
            drawn = [self._stream.commons(booster, position) for booster in self._boosters]
            self._packs[position] = [(bits(cards), cards, end, {}) for cards, end in drawn]
        return self._packs[position]

    def _make(self, move: _Move) -> _State:
        _, end, (rank, _, bought, spent, current, trail, slots), place, rarity, commons, fifth = move
        before, weight = current[place], self._weights[place]
        after, index = before.after(rarity, commons, fifth), before.booster.index
        # The move's own rank took a needed card to be new, which a spare copy is not.
        rank += weight * (1 + after.score - before.score)
        same = trail is not None and trail[0] == index
        exchange = 0 if same and slots and rarity in slots.onward else self._exchange
        return _State(
            rank + exchange + (_CHANGE_OF_BOOSTER if trail and not same else 0),
            end,
            bought + weight + exchange,
            spent + self._prices[place],
            (*current[:place], after, *current[place + 1 :]),
            (index, rarity, trail),
            slots and slots.after(place, rarity, same_booster=same),
        )


def _fewest_days(state: _State) -> int:
    return max([standing.days for standing in state.standings], default=0)


def _route(trail: _Trail) -> ShoppingList:
    purchases = []
    while trail:
        booster, rarity, trail = trail
        purchases.append((booster, rarity))
    return tuple(reversed(purchases))

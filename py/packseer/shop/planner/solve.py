"""Planning from one exactly known position: beams find plans while the proof raises the bound."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import gcd

from packseer.errors import InputError, check_range
from packseer.messages import say
from packseer.search import Progress, Search
from packseer.shop.cards.catalog import RARITIES, Card, Rarity
from packseer.shop.planner.beam import beam
from packseer.shop.planner.complete.visit import plan_visit
from packseer.shop.planner.counting import NEVER, CountingBound
from packseer.shop.planner.goal import Goal, Plan, PlanStatus, Remedy, off_sale_words, on_sale
from packseer.shop.planner.model import POSITION, Model, OpenGuarantees, Pile, packs_left
from packseer.shop.planner.proof import EXACT, STREAM, Prover
from packseer.shop.planner.replay import copy_shop, new_cards
from packseer.shop.planner.replay import replay as replay
from packseer.shop.simulator import Pack, Shop

WORK_PER_EFFORT = 250_000
HIGHEST_EFFORT = 100
MOST_STATES = 250_000  # Bounds the proof's memory at any effort.
_SLICE = 1_500
_HEAD_START = 30_000  # Enough to prove most one-card goals before any beam runs.
_WIDTHS = (3, 15, 60, 250, 1000, 4000)
_EVEN_STEPS = 4
_ANOTHER_VISIT: tuple[Remedy, ...] = ("return", "timer", "wait")


def plan(shop: Shop, goal: Goal, *, effort: int = 1) -> Search[Plan]:
    """The best purchases from where `shop` stands, which is left unchanged.

    The search stops after an amount of work proportional to `effort` (1 to 100), not after a time, so the
    answer is the same on every machine. Every report holds a plan that works, or none.
    Raises InputError for an effort out of range, or a card that the pack table lacks.
    """
    check_range("effort", effort, 1, HIGHEST_EFFORT)
    for card in (card for want in goal.wants for card in want.cards):
        boosters = shop.catalog.boosters
        if not (0 <= card.booster < len(boosters) and 0 <= card.position < boosters[card.booster].size):
            raise InputError(f"This pack table has no card {card.position} in booster {card.booster}.")
    if goal.takes_days:
        return plan_visit(shop, goal, effort)
    return Planner(shop, goal, {}).run(effort * WORK_PER_EFFORT)


class Planner:
    """One search. It counts only on what holds however the `unknown` guarantees stand."""

    def __init__(self, shop: Shop, goal: Goal, unknown: OpenGuarantees) -> None:
        self._shop, self._goal = copy_shop(shop), goal
        self._model = model = Model(shop, goal, unknown)
        self._bound = CountingBound(model)
        self._prover = Prover(model, self._bound)
        # The best loss is from `_least` to `_loss`. With no plan yet, `_loss` is the first one over budget.
        self._least = self._bound.floor(model.start)
        self._loss = 0 if model.collecting else model.budget * model.point_loss + 1
        self._steps: tuple[Pack, ...] | None = () if model.collecting else None

    def suggest(self, route: Sequence[tuple[int, Rarity]]) -> None:
        """Start from these purchases if they meet the goal, so that only a better plan replaces them."""
        model = self._model
        state, loss, piles = model.start, 0, []
        for booster, rarity in route:
            moves = model.moves(state & POSITION)
            chosen = [
                move for move in moves if (move.pile.booster.index, move.pile.rarity) == (booster, rarity)
            ]
            if not (outcome := model.after(state, chosen)):
                return
            step, state, pile = outcome[0]
            loss += step
            piles.append(pile)
            if not state & model.needs_mask:
                self._offer(loss, piles)

    def run(self, work: int) -> Search[Plan]:
        model = self._model
        if self._steps:
            yield Progress(0.0, self._report())
        proof, beams = self._prove(), self._beams()
        lead = -_HEAD_START  # How much more work the proof has had than the beams.
        searches = [proof, beams]
        while searches and self._least < self._loss and model.work < work:
            if proof in searches and self._prover.states > MOST_STATES:
                searches.remove(proof)
                continue
            search = searches[0] if lead < 0 else searches[-1]
            began = model.work
            for _ in search:
                if model.work - began >= _SLICE:
                    break
            else:
                searches.remove(search)
            lead += model.work - began if search is proof else began - model.work
            yield Progress(min(model.work / work, 0.99), self._report())
        yield Progress(1.0, self._report())

    def _beams(self) -> Iterator[None]:
        for width in _WIDTHS:
            for found in beam(self._model, self._bound, self._prover.masks[STREAM], width, self._loss):
                if found:
                    self._offer(*found)
                yield

    def _prove(self) -> Iterator[None]:
        model = self._model
        rounds = 0
        while self._least < self._loss:
            # Each round allows one more pack, or one card fewer. A long climb takes growing strides.
            stride = max(0, rounds - _EVEN_STEPS)
            if model.collecting:
                limit = (self._least // model.card_gain + 1 + stride) * model.card_gain - 1
            else:
                limit = (self._least_cost() + (stride + 1) * model.cheapest - 1) * model.point_loss
            limit = min(limit, self._loss - 1)
            least = yield from self._prover.solve(EXACT, limit)
            if least <= limit:
                self._offer(least, self._prover.route())
            self._least = max(self._least, least)
            rounds += 1

    def _offer(self, loss: int, route: Iterable[Pile]) -> None:
        if loss < self._loss:
            self._loss = loss
            self._steps = replay(self._shop, ((pile.booster.index, pile.rarity) for pile in route))

    def _least_cost(self) -> int:
        unit = gcd(*(pile.price for pile in self._model.piles))
        return -(-self._least // (self._model.point_loss * unit)) * unit

    def _report(self) -> Plan:
        if self._steps is None:
            if self._least >= self._loss:
                return self._impossible()
            return Plan("not-found", lower_bound=self._least_cost(), instead=_ANOTHER_VISIT)
        cost = sum(self._goal.price(pack.booster) for pack in self._steps)
        new = sum(new_cards(self._shop, self._steps))
        if self._model.collecting:
            most = max(new, -(self._least // self._model.card_gain))
            status: PlanStatus = "optimal" if most == new else "best-found"
            return Plan(status, self._steps, cost, new, most_new_bound=most)
        least = min(cost, self._least_cost())
        return Plan("optimal" if least == cost else "best-found", self._steps, cost, new, least)

    def _impossible(self) -> Plan:
        """The cause, as nearly as one sentence can give it."""
        if short := shortage(self._shop, self._goal):
            return short
        least = self._bound.floor(self._model.start)
        if least >= NEVER:
            return Plan("impossible", reason=say("boxes-too-empty"), instead=("wait",))
        if self._goal.budget != self._model.budget:
            reason = say("no-order")
            return Plan("impossible", reason=reason, instead=_ANOTHER_VISIT)
        reason = say("no-order-for-budget", count=self._model.budget)
        by_luck: tuple[Remedy, ...] = ("return", "timer") if least < self._loss else ()
        return Plan("impossible", reason=reason, instead=("budget", *by_luck))


def shortage(shop: Shop, goal: Goal) -> Plan | None:
    """The answer, if a locked booster or a lack of packs rules the goal out whatever the stream holds."""
    catalog = shop.catalog
    needed: Counter[tuple[int, Rarity]] = Counter()
    counted: set[Card] = set()
    for want in goal.needs:
        sources = {(card.booster, catalog.rarity(card)) for card in on_sale(goal, want)}
        if not sources:
            return Plan("impossible", reason=off_sale_words(catalog, min(want.cards)), instead=("unlock",))
        if len(sources) == 1 and counted.isdisjoint(want.cards):
            needed[sources.pop()] += want.copies
            counted |= want.cards
    for (booster, rarity), packs in needed.items():
        name, left = catalog.boosters[booster].name, packs_left(shop, booster, rarity)
        if not any(packs_left(shop, booster, kind) for kind in RARITIES):
            reason = say("sold-out", booster=name)
        elif rarity == "C" or packs <= left:
            continue
        elif left:
            reason = say("too-few-packs", count=packs, rarity=rarity, booster=name, number=left)
        else:
            reason = say("none-left", booster=name, rarity=rarity)
        return Plan("impossible", reason=reason, instead=("wait",))
    return None

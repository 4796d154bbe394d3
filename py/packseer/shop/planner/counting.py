"""The counting bound: the least that a goal can still cost, whatever the stream holds."""

from collections import Counter, defaultdict
from collections.abc import Callable

from packseer.shop.cards.catalog import PACK_SIZE, Card, Rarity
from packseer.shop.planner.model import FIELD, SPENT, SPENT_AT, Model

NEVER = 1 << 60


class CountingBound:
    """`floor(state)` is at most the loss of any way to finish, and NEVER if the packs have run out."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._by_needs: dict[int, tuple[int, int, int]] = {}
        self._packs = sum(pile.stock for pile in model.piles)
        self._missing = sum(
            len(pile.unowned) if pile.rarity == "C" else min(len(pile.unowned), pile.stock)
            for pile in model.piles
        )
        for index, box in model.boxes.items():
            if all(pile.rarity != "C" for pile in box):  # Rare packs hold commons too.
                self._missing += sum(bool(model.card_bits[index][p]) for p in box[0].booster.positions["C"])

    @property
    def floor(self) -> Callable[[int], int]:
        # Not stored on self: that cycle would keep a finished search in memory until a full collection.
        return self._floor_collecting if self._model.collecting else self._floor_wanting

    def _floor_collecting(self, state: int) -> int:
        model = self._model
        packs = min((model.budget - (state >> SPENT_AT & SPENT)) // model.cheapest, self._packs)
        cards = max(0, min(PACK_SIZE * packs, self._missing - (state >> model.cards_at).bit_count()))
        return -(-cards // PACK_SIZE) * model.cheapest - cards * model.card_gain

    def _floor_wanting(self, state: int) -> int:
        needs = state & self._model.needs_mask
        known = self._by_needs.get(needs)
        if known is None:
            known = self._by_needs[needs] = self._count(needs)
        loss, reserve, overflow = known
        return NEVER if state + reserve & overflow else loss

    def _count(self, needs: int) -> tuple[int, int, int]:
        """The loss, and two integers that check all stock at once.

        Adding the first to a state carries into a bit of the second where too many packs are taken.
        """
        model = self._model
        model.work += 2 * len(model.needs)
        copies_by_box: defaultdict[int, defaultdict[Rarity, list[int]]] = defaultdict(
            lambda: defaultdict(list)
        )
        counted: set[Card] = set()
        dearest_alone = 0
        for want, at in model.needs:
            copies = needs >> at & FIELD
            if not copies:
                continue
            sources = Counter(
                (booster, box[0].booster.rarities[position])
                for booster, position in want.cards
                if (box := model.boxes.get(booster))
            )
            supply = sum(self._supply(*source, cards) for source, cards in sources.items())
            if supply < copies:
                return NEVER, 0, 0
            (booster, rarity), cards = next(iter(sources.items()))
            # Packs add up only for wants that come from one place and share no card.
            if len(sources) == 1 and (rarity != "C" or cards == 1) and counted.isdisjoint(want.cards):
                copies_by_box[booster][rarity].append(copies)
                counted |= want.cards
            else:
                dearest_alone = max(dearest_alone, min(model.goal.price(b) for b, _ in sources))

        cost = reserve = overflow = 0
        for booster, by_rarity in copies_by_box.items():
            box = model.boxes[booster]
            commons = by_rarity.pop("C", [0])
            rares = sum(map(sum, by_rarity.values()))
            packs = max(rares, *commons, -(-(rares + sum(commons)) // PACK_SIZE))
            cost += packs * box[0].price
            limits = [(pile.taken_at, pile.stock - sum(by_rarity.get(pile.rarity, ()))) for pile in box]
            for at, spare in (*limits, (box[0].box_taken_at, sum(pile.stock for pile in box) - packs)):
                if spare < 0:
                    return NEVER, 0, 0
                reserve += FIELD - spare << at
                overflow += FIELD + 1 << at
        cost = max(cost, dearest_alone)
        return (
            cost * model.point_loss - PACK_SIZE * min(cost // model.cheapest, self._packs),
            reserve,
            overflow,
        )

    def _supply(self, booster: int, rarity: Rarity, cards: int) -> int:
        box = self._model.boxes[booster]
        if rarity == "C":
            return cards * sum(pile.stock for pile in box)
        return sum(pile.stock for pile in box if pile.rarity == rarity)

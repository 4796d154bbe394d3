"""The packs that may have been bought in a stretch of the stream that nobody recorded."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from packseer.shop.cards.catalog import BOOSTERS, PACK_SIZE, RARE, RARITIES, Card, Catalog, Rarity
from packseer.shop.known.draws import GUARANTEE_ODDS, draw_commons, draw_fifth, states_from, step
from packseer.shop.known.haul import Haul
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.known.steps import Opened
from packseer.shop.simulator import BOX, SLOTS

_ANOTHER = 0.3  # A rough chance that one forgotten pack is followed by another. It only ranks.
_SHOP_SIZE = BOOSTERS * SLOTS


class Forgotten(NamedTuple):
    """A pack that may be the first of a gap. It takes `draws` draws, and with `more` others follow it."""

    pack: Opened
    draws: int
    more: bool
    chance: float


class Gap(NamedTuple):
    """All that a gap may have held. `draws` is its length, if that is known."""

    haul: Haul
    draws: int | None = None
    firsts: tuple[Forgotten, ...] = ()
    chance: float = 1.0

    def either(self, other: "Gap") -> "Gap":
        """A gap that allows what both allow."""
        if self is other:
            return self
        one, two = self.haul, other.haul
        haul = Haul((), one.maybe | two.maybe, max(one.most, two.most), one.unplaced | two.unplaced)
        draws = self.draws if self.draws == other.draws else None
        return Gap(haul, draws, tuple(dict.fromkeys(self.firsts + other.firsts)))


class _Move(NamedTuple):
    """One way to move the stream on. `fifth` is None if the guarantee picks it."""

    after: int
    booster: int
    rarity: Rarity
    commons: tuple[int, ...]
    fifth: int | None

    @property
    def chance(self) -> float:
        return BOX.count(self.rarity) / _SHOP_SIZE * (GUARANTEE_ODDS if self.fifth is None else 1)


@lru_cache(maxsize=2)
def any_gap(catalog: Catalog) -> Gap:
    """The gap of which nothing is known."""
    kinds = frozenset((booster.index, rarity) for booster in catalog.boosters for rarity in RARITIES)
    return Gap(Haul(maybe=frozenset(catalog.cards()), most=_SHOP_SIZE, unplaced=kinds))


@lru_cache(maxsize=32)
def gap_from(
    catalog: Catalog, state: int, ends: tuple[int, ...], shelves: tuple[tuple[ShelfKey, Shelf], ...]
) -> Gap | None:
    """Every run of packs that takes one of `ends` draws from `state`, as one gap. None if there is none."""
    states, shelf = states_from(state, max(ends)), dict(shelves)
    draw_of = {state: draw for draw, state in enumerate(states)}
    onward: dict[int, list[tuple[int, _Move]]] = {0: []}
    for draw in range(max(ends) - PACK_SIZE + 1):
        for purchase in _moves(catalog, states[draw]) if draw in onward else ():
            if (to := draw_of.get(purchase.after)) and _is_possible(purchase, shelf, draw // PACK_SIZE):
                onward[draw].append((to, purchase))
                onward.setdefault(to, [])

    # Backwards from the end, keep the purchases after which further packs can fill the gap exactly.
    further: dict[int, float] = {}
    cards: dict[ShelfKey, set[int]] = defaultdict(set)
    for draw in sorted(onward, reverse=True):
        for to, bought in onward[draw]:
            if chance := (to in ends) + _ANOTHER * further.get(to, 0):
                further[draw] = further.get(draw, 0) + bought.chance * chance
                key = (bought.booster, bought.rarity)
                fifths = shelf[key].missing | shelf[key].unknown if bought.fifth is None else {bought.fifth}
                cards[key].update(bought.commons, fifths)
    if 0 not in further:
        return None

    def firsts() -> Iterator[Forgotten]:
        for to, (after, booster, rarity, commons, fifth) in onward[0]:
            picks = list(shelf[booster, rarity].picks(after >> 16)) if fifth is None else [fifth]
            share = _Move(after, booster, rarity, commons, fifth).chance / len(picks)
            for pack in (Opened(booster, None, rarity, (*commons, card)) for card in picks):
                if to in ends:
                    yield Forgotten(pack, to, False, share)
                if to in further:
                    yield Forgotten(pack, to, True, share * _ANOTHER * further[to])

    maybe = frozenset(Card(booster, position) for (booster, _), held in cards.items() for position in held)
    haul = Haul(maybe=maybe, most=max(ends) // PACK_SIZE, unplaced=frozenset(cards))
    return Gap(haul, ends[0], tuple(firsts()), further[0])


def _is_possible(purchase: _Move, shelves: dict[ShelfKey, Shelf], packs_before: int) -> bool:
    """Whether the guarantee can be as the purchase needs, after at most so many other packs."""
    if purchase.rarity == "C":
        return True
    shelf = shelves[purchase.booster, purchase.rarity]
    if purchase.fifth is not None:
        return shelf.may_be_off or packs_before > 0
    return shelf.may_be_on_after(packs_before)


@lru_cache(maxsize=256)
def _moves(catalog: Catalog, state: int) -> list[_Move]:
    found = []
    for booster in catalog.boosters:
        cards, then = draw_commons(booster, state)
        commons = tuple(cards)
        for rarity in RARITIES:
            fifth, after = draw_fifth(booster, then, rarity, cards)
            found.append(_Move(after, booster.index, rarity, commons, fifth))
        found += [_Move(step(then), booster.index, rarity, commons, None) for rarity in RARE]
    return found

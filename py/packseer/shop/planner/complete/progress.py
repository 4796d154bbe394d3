"""What the goal still needs of each booster, and how one pack changes that."""

from collections import Counter
from collections.abc import Iterable

from packseer.shop.cards.catalog import RARE, RARITIES, Booster, Card, Rarity
from packseer.shop.planner.complete.scoring import Need, Rares, prospect
from packseer.shop.planner.goal import Goal
from packseer.shop.planner.model import packs_left
from packseer.shop.simulator import GUARANTEE_AT, Pack, Shop, guarantee_is_on, next_duplicates

_PLACE: dict[Rarity, int] = {rarity: place for place, rarity in enumerate(RARE)}


class BoosterStanding:
    """One booster during a search. It never changes, so states share it. Sets of cards are bits by position.

    `needed[n]` holds the cards of which more than n copies are needed, and `wanted` is the first of those.
    `guarantees` has the cards to pick from, for each rarity whose guarantee is on.
    """

    def __init__(
        self, booster: Booster, needed: tuple[int, ...], unowned: int, common_packs: int, need: Need
    ) -> None:
        self.booster, self.needed, self.unowned = booster, needed, unowned
        self.common_packs, self.need, self.wanted = common_packs, need, needed[0]
        self.guarantees: dict[Rarity, list[int]] = {}
        for rarity, rares in zip(RARE, need.rares, strict=True):
            if guarantee_is_on(rares.duplicates) and (
                picks := [position for position in booster.positions[rarity] if unowned >> position & 1]
            ):
                self.guarantees[rarity] = picks
        if need.sparse and self.wanted:
            barred = tuple(
                r
                for r, picks in self.guarantees.items()
                if self.wanted_of(r) and not self.wanted & bits(picks)
            )
            self.need = need._replace(forced=tuple(map(self._forced, RARE, need.rares)), barred=barred)
        self.score, self.days, self.gains, self.best = prospect(self.need)

    def _forced(self, rarity: Rarity, rares: Rares) -> int:
        """About how many unwanted cards the guarantee will give before every needed repeat has come."""
        unowned = self.unowned & bits(self.booster.positions[rarity])
        new = (unowned & self.wanted).bit_count()
        repeats = rares.needed - new
        run = repeats + (0 if new else rares.duplicates)
        return min(unowned.bit_count() - new, (run - 1) // GUARANTEE_AT) if repeats else 0

    def wanted_of(self, rarity: Rarity) -> int:
        """How many different cards of this rarity are wanted."""
        return (self.wanted & bits(self.booster.positions[rarity])).bit_count()

    def after(self, rarity: Rarity, commons: int, fifth: int) -> "BoosterStanding":
        """The standing once this pack is bought. `commons` is a set, and `fifth` a position."""
        cards, gained = commons | 1 << fifth, self.wanted >> fifth & 1
        further = (*self.needed[1:], 0)
        needed = tuple([now & ~cards | more & cards for now, more in zip(self.needed, further, strict=True)])
        lacking = self.need.commons - (self.wanted & commons).bit_count()
        common_packs, rares = self.common_packs, list(self.need.rares)
        if rarity == "C":
            lacking, common_packs = lacking - gained, common_packs - 1
        else:
            copies, duplicates, left = rares[_PLACE[rarity]]
            duplicates = next_duplicates(duplicates, owned=not self.unowned >> fifth & 1)
            rares[_PLACE[rarity]] = Rares(copies - gained, duplicates, left - 1)
        need = Need(lacking, common_packs > 0, tuple(rares), self.need.sparse)
        return BoosterStanding(self.booster, needed, self.unowned & ~cards, common_packs, need)


def missing_cards(shop: Shop, goal: Goal) -> list[Card]:
    """The cards of which the goal lacks a copy, on sale or not. A collection's spares are not among them."""
    if goal.kind == "over-days":
        return list(_wanted_copies(shop, goal))
    return [card for card in goal.covers(shop.catalog) if not shop.owned.get(card)]


def copies_needed(shop: Shop, goal: Goal) -> Counter[Card]:
    """The missing cards and the wanted copies, of the boosters on sale."""
    needed = Counter(missing_cards(shop, goal)) | _wanted_copies(shop, goal)
    return Counter({card: copies for card, copies in needed.items() if card.booster in goal.unlocked})


def wanted_off_sale(shop: Shop, goal: Goal) -> list[Card]:
    return [card for card in _wanted_copies(shop, goal) if card.booster not in goal.unlocked]


def _wanted_copies(shop: Shop, goal: Goal) -> Counter[Card]:
    """Of a want's artworks, the search goes for the commonest that is on sale."""

    def rank(card: Card) -> tuple[bool, int, Card]:
        return card.booster not in goal.unlocked, -RARITIES.index(shop.catalog.rarity(card)), card

    wanted = Counter[Card]()
    for want in goal.wants:
        card = min(want.cards, key=rank)
        wanted[card] = max(wanted[card], want.copies)
    return wanted


def standings(shop: Shop, goal: Goal) -> tuple[BoosterStanding, ...]:
    """One for each booster on sale, in table order."""
    needed, sparse = copies_needed(shop, goal), goal.kind == "over-days"
    boosters = (shop.catalog.boosters[index] for index in sorted(set(goal.unlocked)))
    return tuple(_standing(shop, booster, needed, sparse=sparse) for booster in boosters)


def standings_after(before: Iterable[BoosterStanding], steps: Iterable[Pack]) -> list[BoosterStanding]:
    by_booster = {standing.booster.index: standing for standing in before}
    for step in steps:
        commons, fifth = bits(step.cards[:-1]), step.cards[-1]
        by_booster[step.booster] = by_booster[step.booster].after(step.rarity, commons, fifth)
    return list(by_booster.values())


def bits(positions: Iterable[int]) -> int:
    return sum([1 << position for position in positions])


def _standing(shop: Shop, booster: Booster, needed: Counter[Card], *, sparse: bool) -> BoosterStanding:
    index = booster.index
    copies = [needed.get(Card(index, position), 0) for position in range(booster.size)]
    layers = tuple(bits(p for p, count in enumerate(copies) if count > n) for n in range(max(1, *copies)))
    unowned = bits(p for p in range(booster.size) if not shop.owned.get(Card(index, p)))
    totals = {rarity: sum(copies[p] for p in booster.positions[rarity]) for rarity in RARITIES}
    left = {rarity: max(0, packs_left(shop, index, rarity)) for rarity in RARITIES}
    rares = tuple(Rares(totals[r], shop.duplicates[index, r], left[r]) for r in RARE)
    return BoosterStanding(
        booster, layers, unowned, left["C"], Need(totals["C"], left["C"] > 0, rares, sparse)
    )

"""What is known of the day's boxes: the first-visit seeds that still fit, and the slots seen."""

from collections.abc import Iterable, Sequence
from itertools import compress

from packseer.shop.cards.catalog import RARITIES, Rarity
from packseer.shop.known.steps import Fact
from packseer.shop.seeds.columns import seeds_in
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import BOX, SEEDS, SLOTS, Box

Odds = dict[Rarity, float]
COUNTED_SEEDS = 512  # With more seeds than this, counting them adds little to counting packs left.
_STILL_THE_SAME = 0.75  # A rough chance that no day has passed when a player starts over.
_NEARLY = 0.98


class Boxes:
    """`seeds` is None while any seed may be the day's.

    `earlier` are boxes known before the player started over, which still stand with the chance `share`.
    """

    def __init__(
        self,
        lookup: Lookup,
        seeds: Sequence[int] | None = None,
        facts: Iterable[Fact] = (),
        earlier: "Boxes | None" = None,
        share: float = 0,
    ) -> None:
        self.lookup = lookup
        self.seeds = seeds
        self.facts = tuple(facts)
        self._earlier, self._share = earlier, share
        self._odds: dict[int, list[Odds]] = {}

    def unvouched(self) -> "Boxes":
        """Boxes that are probably these, and may be any."""
        return Boxes(self.lookup, earlier=self._earlier or self, share=_STILL_THE_SAME)

    @property
    def count(self) -> int:
        return SEEDS if self.seeds is None else len(self.seeds)

    def given(self, facts: Iterable[Fact]) -> "Boxes":
        """The boxes that also fit these facts. `count` is 0 if none does."""
        new = [fact for fact in dict.fromkeys(facts) if fact not in self.facts]
        seeds = self.seeds
        for booster, slot, rarity in new:
            holds = self.lookup.box_columns(booster, seeds).holds(slot, rarity)
            seeds = seeds_in(holds) if seeds is None else list(compress(seeds, holds))
        if not new:
            return self
        earlier = self._earlier and self._earlier.given(new)
        if not self._earlier or not earlier or not earlier.count:
            return Boxes(self.lookup, seeds, (*self.facts, *new))
        same = self._share * earlier.count / self._earlier.count
        other = (1 - self._share) * (len(seeds or ()) or 1) / (self.count or 1)
        return Boxes(self.lookup, seeds, (*self.facts, *new), earlier, same / (same + other))

    def odds(self, booster: int) -> list[Odds]:
        """For each slot, the chance of each rarity that it may hold. One rarity means certainty."""
        if booster not in self._odds:
            odds, share = self._work_out(booster), min(self._share, _NEARLY)
            if self._earlier:
                odds = [
                    {
                        rarity: share * then.get(rarity, 0) + (1 - share) * chance
                        for rarity, chance in now.items()
                    }
                    for now, then in zip(odds, self._earlier.odds(booster), strict=True)
                ]
            self._odds[booster] = odds
        return self._odds[booster]

    def known(self, booster: int) -> Box | None:
        """The box, if every slot is certain."""
        odds = self.odds(booster)
        return tuple(rarity for slot in odds for rarity in slot) if all(len(s) == 1 for s in odds) else None

    def _work_out(self, booster: int) -> list[Odds]:
        slots = range(1, SLOTS + 1)
        if self.seeds and len(self.seeds) == 1:
            return [{rarity: 1.0} for rarity in self.lookup.box(self.seeds[0], booster)]
        if self.seeds and len(self.seeds) <= COUNTED_SEEDS:
            columns = self.lookup.box_columns(booster, self.seeds)
            return [_shares({r: columns.holds(slot, r).count(1) for r in RARITIES}) for slot in slots]
        seen = {fact.slot: fact.rarity for fact in self.facts if fact.booster == booster}
        rest = _shares({r: BOX.count(r) - list(seen.values()).count(r) for r in RARITIES})
        return [{seen[slot]: 1.0} if slot in seen else rest for slot in slots]


def _shares(counts: dict[Rarity, int]) -> Odds:
    total = sum(counts.values())
    return {rarity: count / total for rarity, count in counts.items() if count > 0}

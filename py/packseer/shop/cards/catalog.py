"""The pack table: 20 boosters, each an ordered list of cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Literal, NamedTuple

from packseer.errors import InputError, quote
from packseer.messages import say

Rarity = Literal["C", "R", "SR", "UR"]
RARITIES: tuple[Rarity, ...] = ("UR", "SR", "R", "C")
RARE: tuple[Rarity, ...] = ("UR", "SR", "R")
RARITY_CODES: dict[Rarity, int] = {"C": 0, "R": 1, "SR": 3, "UR": 4}
RARITY_WORDS: dict[Rarity, str] = {"C": "common", "R": "rare", "SR": "super rare", "UR": "ultra rare"}

BOOSTERS = 20
PACK_SIZE = 5
LONGEST_LIST = 255  # A position fits one byte.
LONGEST_NAME = 100


class Card(NamedTuple):
    """A booster and a position in its list, both from 0. Names repeat, so a name is not a card."""

    booster: int
    position: int


class Booster:
    """One product. `index` counts from 0; `names` and `rarities` are in list order."""

    def __init__(self, index: int, name: str, cards: Sequence[tuple[str, Rarity]]) -> None:
        self.index = index
        self.name = name
        self.bare_names = tuple(name for name, _ in cards)
        self.names = _tell_apart(self.bare_names)
        self.rarities = tuple(rarity for _, rarity in cards)
        self.size = len(cards)
        self.positions = {
            rarity: tuple(p for p, r in enumerate(self.rarities) if r == rarity) for rarity in RARITIES
        }
        self._check()

    def __repr__(self) -> str:
        return f"<Booster {self.index} {self.name!r}>"

    def _check(self) -> None:
        """Refuse a list on which the game's draw loops would never end."""
        number, typed = self.index + 1, quote(self.name)
        if self.size > LONGEST_LIST:
            raise InputError(
                say("list-too-long", number=number, typed=typed, count=self.size, high=LONGEST_LIST)
            )
        if not all(0 < len(name) <= LONGEST_NAME for name in (self.name, *self.bare_names)):
            raise InputError(say("list-bad-name", number=number, typed=typed, high=LONGEST_NAME))
        commons = len(self.positions["C"])
        if commons < PACK_SIZE:
            raise InputError(
                say("list-few-commons", number=number, typed=typed, count=commons, low=PACK_SIZE)
            )
        for rarity in RARE:
            if not self.positions[rarity]:
                raise InputError(say("list-lacks-rarity", number=number, typed=typed, rarity=rarity))


class Catalog:
    """A whole pack table. Raises InputError for one that cannot work."""

    def __init__(
        self, boosters: Iterable[tuple[str, Sequence[tuple[str, Rarity]]]], *, practice: bool = False
    ) -> None:
        listed = list(boosters)
        if len(listed) != BOOSTERS:
            raise InputError(say("table-boosters", high=BOOSTERS, count=len(listed)))
        self.boosters = tuple(Booster(i, name, cards) for i, (name, cards) in enumerate(listed))
        self.practice = practice

    @cached_property
    def id(self) -> str:
        """A fingerprint of the names, rarities and order, however the file was saved."""
        lines = (
            "\t".join((b.name, *(f"{r} {n}" for n, r in zip(b.bare_names, b.rarities, strict=True))))
            for b in self.boosters
        )
        return sha256("\n".join(lines).encode()).hexdigest()[:16]

    def cards(self) -> Iterator[Card]:
        """Every card, in table order."""
        return (Card(b.index, position) for b in self.boosters for position in range(b.size))

    def name(self, card: Card) -> str:
        """A card's name, with a suffix in brackets if its booster has the name twice."""
        return self.boosters[card.booster].names[card.position]

    def rarity(self, card: Card) -> Rarity:
        return self.boosters[card.booster].rarities[card.position]


def _tell_apart(names: Sequence[str]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    shown = []
    for name in names:
        seen[name] += 1
        shown.append(name if seen[name] == 1 else f"{name} (art {seen[name]})")
    return tuple(shown)

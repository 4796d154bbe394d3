"""What a player can report about a day at the shop, in the form that the engine reasons with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from packseer.errors import InputError, check_range
from packseer.shop.cards.catalog import PACK_SIZE, RARITY_WORDS, Booster, Card, Rarity
from packseer.shop.known.shelf import ShelfKey
from packseer.shop.simulator import SLOTS, VisitKind

VisitClaim = Literal["first", "later", "unknown"]
COMMONS = PACK_SIZE - 1
MOST_COPIES = 999_999
MOST_UNRECORDED = 3  # Packs in a row that a gap is sure to reach over.
LONGEST_GAP = 40 * MOST_UNRECORDED  # Draws. A pack takes about 16.


class Visit(NamedTuple):
    """Going up to the counter.

    `seed` is known for sure, `aim` is what a timer aimed for, and `frame` was read off an emulator.
    """

    kind: VisitClaim
    seed: int | None = None
    aim: int | None = None
    frame: int | None = None

    @property
    def kinds(self) -> tuple[VisitKind, ...]:
        return ("first", "later") if self.kind == "unknown" else (self.kind,)


class Observation(NamedTuple):
    """What was seen of one pack. Each of the five `cards` lists the positions it may be; empty if missed."""

    booster: int
    slot: int | None
    rarity: Rarity | None
    cards: tuple[tuple[int, ...], ...]

    def allows(self, cards: Sequence[int]) -> bool:
        """Whether a pack that starts with these cards fits."""
        for card, seen in zip(cards, self.cards, strict=False):  # noqa: SIM110 (the hottest loop)
            if seen and card not in seen:
                return False
        return True


class Checked(Observation):
    """A pack whose last card the player has looked at again, and found right."""

    __slots__ = ()


class Skip(NamedTuple):
    """The stream moved on by draws that no recorded pack explains. Packs may have been `bought` in them."""

    draws: int
    bought: bool = True


@dataclass(frozen=True)
class Unrecorded:
    """One or more packs were bought here and not recorded."""


class Mark(NamedTuple):
    """A slot was seen to be sold, or not. None means that it may be either."""

    booster: int
    slot: int
    sold: bool | None


class Answer(NamedTuple):
    """What the player says of their save.

    `cards` are (card, copies, exact), where inexact means "at least", and `traded` are the same for cards in
    no booster, by name. `guarantees` are possible counts. `rule_holds` says whether counts can be inferred.
    """

    cards: tuple[tuple[Card, int, bool], ...] = ()
    guarantees: tuple[tuple[ShelfKey, frozenset[int]], ...] = ()
    traded: tuple[tuple[str, int, bool], ...] = ()
    rule_holds: bool | None = None


class Fact(NamedTuple):
    """A slot is known to hold a rarity."""

    booster: int
    slot: int
    rarity: Rarity


class Leave(NamedTuple):
    """The player left the counter. `facts` outlive a reset that took their packs back."""

    facts: tuple[Fact, ...] = ()


class Opened(NamedTuple):
    """A bought pack as far as it is known, with None for the rest."""

    booster: int
    slot: int | None
    rarity: Rarity | None
    cards: tuple[int | None, ...]

    def either(self, other: "Opened") -> "Opened":
        """What two accounts of one pack agree on."""
        if self == other:
            return self
        cards = tuple(a if a == b else None for a, b in zip(self.cards, other.cards, strict=True))
        return self._replace(rarity=self.rarity if self.rarity == other.rarity else None, cards=cards)


Step = Visit | Observation | Skip | Unrecorded | Answer | Mark | Leave


def observe(
    booster: Booster,
    cards: Sequence[int | Sequence[int] | None] = (),
    *,
    slot: int | None = None,
    rarity: Rarity | None = None,
) -> Observation:
    """An observation from up to five positions, with None for a missed card. Raises InputError."""
    if len(cards) > PACK_SIZE:
        raise InputError(f"A pack has {PACK_SIZE} cards, and {len(cards)} were given for {booster.name}.")
    if slot is not None:
        check_range("A slot", slot, 1, SLOTS)
    seen = [() if card is None else (card,) if isinstance(card, int) else tuple(card) for card in cards]
    seen += [()] * (PACK_SIZE - len(seen))
    for position in (position for options in seen for position in options):
        check_range(f"A position in {booster.name}", position, 0, booster.size - 1)
    shown = {booster.rarities[position] for position in seen[-1]}
    if rarity and shown and rarity not in shown:
        name = booster.names[seen[-1][0]] if len(seen[-1]) == 1 else "A card of that colour"
        raise InputError(f"{name} is not {RARITY_WORDS[rarity]}, so it cannot end a {rarity} pack.")
    return Observation(booster.index, slot, shown.pop() if len(shown) == 1 else rarity, tuple(seen))


def as_reported(pack: Observation) -> Opened:
    return Opened(
        pack.booster, pack.slot, pack.rarity, tuple(c[0] if len(c) == 1 else None for c in pack.cards)
    )


def has_cards(steps: Sequence[Step]) -> bool:
    return any(any(pack.cards) for pack in packs_in(steps))


def packs_in(steps: Sequence[Step]) -> list[Observation]:
    return [step for step in steps if isinstance(step, Observation)]


def facts_in(packs: Sequence[Observation | Opened]) -> list[Fact]:
    return [Fact(pack.booster, pack.slot, pack.rarity) for pack in packs if pack.slot and pack.rarity]

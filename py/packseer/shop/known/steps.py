"""What a player can report about a day at the shop, in the form that the engine reasons with."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from packseer.errors import InputError, check_range
from packseer.shop.cards.catalog import PACK_SIZE, RARITY_WORDS, Booster, Card, Rarity
from packseer.shop.known.shelf import ShelfKey
from packseer.shop.simulator import SLOTS, VisitKind

VisitClaim = Literal["first", "later", "unknown"]
COMMONS = PACK_SIZE - 1


class Visit(NamedTuple):
    """Going up to the counter. `seed` is known for sure; `aim` is the seed that a timer aimed for."""

    kind: VisitClaim
    seed: int | None = None
    aim: int | None = None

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


class Skip(NamedTuple):
    """The stream moved on by draws that no recorded pack explains."""

    draws: int


class Answer(NamedTuple):
    """Cards as (card, copies, exact), where inexact means "at least"; and possible guarantee counts."""

    cards: tuple[tuple[Card, int, bool], ...] = ()
    guarantees: tuple[tuple[ShelfKey, frozenset[int]], ...] = ()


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


Step = Visit | Observation | Skip | Answer | Leave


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
        name = booster.names[seen[-1][0]]
        raise InputError(f"{name} is not {RARITY_WORDS[rarity]}, so it cannot end a {rarity} pack.")
    return Observation(booster.index, slot, shown.pop() if len(shown) == 1 else rarity, tuple(seen))


def as_reported(pack: Observation) -> Opened:
    return Opened(
        pack.booster, pack.slot, pack.rarity, tuple(c[0] if len(c) == 1 else None for c in pack.cards)
    )


def packs_in(steps: Sequence[Step]) -> list[Observation]:
    return [step for step in steps if isinstance(step, Observation)]


def facts_in(packs: Sequence[Observation | Opened]) -> list[Fact]:
    return [Fact(pack.booster, pack.slot, pack.rarity) for pack in packs if pack.slot and pack.rarity]

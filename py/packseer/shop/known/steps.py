"""What a player can report about a day at the shop, in the form that the engine reasons with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from packseer.errors import InputError, check_range
from packseer.messages import say
from packseer.shop.cards.catalog import PACK_SIZE, Booster, Card, Rarity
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


class Late(Checked):
    """A pack that was put in afterwards. An answer just before it may count its cards already."""

    __slots__ = ()


class Skip(NamedTuple):
    """The stream moved on by draws that no recorded pack explains. Packs may have been `bought` in them."""

    draws: int
    bought: bool = True


@dataclass(frozen=True)
class Unrecorded:
    """One or more packs were bought here and not recorded."""


class Mark(NamedTuple):
    """A slot was seen to be sold, or not. None means that it may be either.

    `earlier` means that it was not bought since the last recorded pack, and so did not move the stream.
    """

    booster: int
    slot: int
    sold: bool | None
    earlier: bool = False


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


@dataclass(frozen=True)
class Dawn:
    """A new day began."""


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


Step = Visit | Observation | Skip | Unrecorded | Answer | Mark | Leave | Dawn


def observe(
    booster: Booster,
    cards: Sequence[int | Sequence[int] | None] = (),
    *,
    slot: int | None = None,
    rarity: Rarity | None = None,
) -> Observation:
    """An observation from up to five positions, with None for a missed card. Raises InputError."""
    if len(cards) > PACK_SIZE:
        raise InputError(say("too-many-cards", high=PACK_SIZE, count=len(cards), booster=booster.name))
    if slot is not None:
        check_range("slot", slot, 1, SLOTS)
    seen = [() if card is None else (card,) if isinstance(card, int) else tuple(card) for card in cards]
    seen += [()] * (PACK_SIZE - len(seen))
    for position in (position for options in seen for position in options):
        check_range("position", position, 0, booster.size - 1)
    shown = {booster.rarities[position] for position in seen[-1]}
    if rarity and shown and rarity not in shown:
        if len(seen[-1]) > 1:
            raise InputError(say("wrong-rarity-colour", rarity=rarity))
        raise InputError(say("wrong-rarity", card=booster.names[seen[-1][0]], rarity=rarity))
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


def is_gap(step: Step) -> bool:
    """Whether packs may have been bought, and not recorded, in this step."""
    return isinstance(step, Unrecorded) or (isinstance(step, Skip) and step.bought)


def purchases_in(steps: Sequence[Step]) -> list[Step]:
    """The steps which show that something was bought: packs, gaps, and slots seen to be sold."""
    return [s for s in steps if isinstance(s, Observation) or is_gap(s) or (isinstance(s, Mark) and s.sold)]


def put_in_after(steps: Sequence[Step], at: int) -> Step | None:
    """The gap or late pack that follows step `at` with only answers and marks between, if there is one."""
    then = next((step for step in steps[at + 1 :] if not isinstance(step, Answer | Mark)), None)
    return then if then is not None and (isinstance(then, Late) or is_gap(then)) else None

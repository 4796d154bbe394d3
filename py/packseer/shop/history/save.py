"""A save, and what was learned after it that is still true once the game is reset to it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar, assert_never

from packseer.shop.cards.catalog import Card
from packseer.shop.history.day import Day
from packseer.shop.known.collection import Collection
from packseer.shop.known.haul import Haul
from packseer.shop.known.shelf import ANY_COUNT, ON, ShelfKey
from packseer.shop.known.steps import (
    Answer,
    Dawn,
    Fact,
    Leave,
    Mark,
    Observation,
    Skip,
    Step,
    Unrecorded,
    Visit,
    facts_in,
)

_Told = TypeVar("_Told", bound=tuple[object, ...])


class Event(NamedTuple):
    """A step, and the journal entry and part that it came from, by which a fix names it.

    A step that a fix put in keeps, as its `origin`, the entry of the one that it replaced. A save and a
    reset both stand as leaving the counter.
    """

    entry: int
    part: int
    step: Step
    is_save: bool = False
    origin: int | None = None
    is_reset: bool = False

    @property
    def first_reported(self) -> int:
        """The journal entry in which the player first spoke of this moment."""
        return self.entry if self.origin is None else self.origin


@dataclass(frozen=True)
class Save:
    """The playthrough at a save: its `day`, that day's `opening` collection, and the `events` up to the save.

    The rest was learned since. `answer` is what the player said, counted back to the save, and `proved` what
    packs showed of the guarantees. `facts` and `marks` are about its boxes. `pulled` counts the cards that
    came, and `maybe` those that may have.
    """

    day: int
    opening: Collection
    events: tuple[Event, ...]
    answer: Answer = field(default_factory=Answer)
    proved: Answer = field(default_factory=Answer)
    facts: tuple[Fact, ...] = ()
    marks: tuple[Mark, ...] = ()
    pulled: Mapping[Card, int] = field(default_factory=dict)
    maybe: Mapping[Card, int] = field(default_factory=dict)
    packs_since: int = 0

    def after(self, day: Day, start: int, *, same_day: bool) -> "Save":
        """The save once the day's steps from `start` on have come after it."""
        save = self
        for at in range(start, len(day.steps)):
            match step := day.steps[at]:
                case Visit():
                    same_day = same_day and step.kind != "first" and at != day.vouched
                case Dawn():
                    same_day = False
                case Answer():
                    save = save._told(step)
                case Mark() if same_day:
                    # A slot seen empty may have been sold before the save or after it.
                    save = replace(
                        save, marks=(*save.marks, Mark(step.booster, step.slot, step.sold and None))
                    )
                case Observation():
                    save = replace(save, packs_since=save.packs_since + 1)
                case Mark() | Skip() | Unrecorded() | Leave():
                    pass
                case _:
                    assert_never(step)
            if (haul := day.hauls.get(at)) is not None:
                counts_last = same_day or not day.collection.rule_failed
                save = (save._proving(haul) if counts_last else save)._bought(haul, same_day=same_day)
        told = save.answer
        return replace(
            save, answer=Answer(_latest(told.cards), _latest(told.guarantees), _latest(told.traded))
        )

    def proofs(self, known: Collection) -> Answer:
        """What the packs since the save proved, as an answer that adds to what is `known` at the save."""
        guarantees = []
        for key, counts in self.proved.guarantees:
            shelf = known.shelf(*key)
            if counts == ON or shelf.missing:  # With nothing missing, a guarantee is silent even when on.
                guarantees.append((key, shelf.counts & counts or counts))
        return Answer(self.proved.cards, tuple(guarantees))

    def _bought(self, haul: Haul, *, same_day: bool) -> "Save":
        pulled, maybe = Counter(self.pulled), Counter(self.maybe)
        pulled.update(haul.cards)
        maybe.update(dict.fromkeys(haul.maybe, haul.most))
        facts = facts_in([haul.pack]) if haul.pack and same_day else []
        return replace(self, facts=(*self.facts, *facts), pulled=pulled, maybe=maybe)

    def _proving(self, haul: Haul) -> "Save":
        """The first pack from a shelf shows whether its guarantee was on at the save."""
        pack = haul.pack
        if haul.picked is None or not pack or not pack.rarity or pack.rarity == "C":
            return self
        if self._touched(key := (pack.booster, pack.rarity)):
            return self
        cards, fifth = self.proved.cards, pack.cards[-1]
        if haul.picked and fifth is not None:
            cards += ((Card(pack.booster, fifth), 0, True),)
        guarantees = (*self.proved.guarantees, (key, ON if haul.picked else ANY_COUNT - ON))
        return replace(self, proved=Answer(cards, guarantees))

    def _told(self, answer: Answer) -> "Save":
        """Adds to the save's answer, in which the last word on each thing counts."""
        cards = []
        for card, copies, exact in answer.cards:
            most = max(0, copies - self.pulled.get(card, 0))
            least = max(0, most - self.maybe.get(card, 0))
            if exact and least == most:
                cards.append((card, most, True))
            elif least or (card not in self.pulled and card not in self.maybe):
                cards.append((card, least, False))
        guarantees = tuple(told for told in answer.guarantees if not self._touched(told[0]))
        so_far = self.answer
        told = Answer(
            so_far.cards + tuple(cards), so_far.guarantees + guarantees, so_far.traded + answer.traded
        )
        return replace(self, answer=told)

    def _touched(self, key: ShelfKey) -> bool:
        """Whether a pack may have changed this shelf since the save."""
        cards = (
            Card(key[0], position) for position in self.opening.catalog.boosters[key[0]].positions[key[1]]
        )
        return any(card in self.pulled or card in self.maybe for card in cards)


def _latest(told: tuple[_Told, ...]) -> tuple[_Told, ...]:
    """The last of the items that begin alike."""
    return tuple({item[0]: item for item in told}.values())

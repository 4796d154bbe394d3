"""Replaying a journal through its days, saves, resets and fixes, up to the open day."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from packseer.errors import InputError
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.history.day import Day, morning, read_day
from packseer.shop.history.journal import Entry, FixEntry, check_entry, to_entry, to_step
from packseer.shop.known.collection import Collection
from packseer.shop.known.steps import Answer, Fact, Leave, Observation, Skip, Step, Visit, facts_in, packs_in
from packseer.shop.seeds.lookup import Lookup

MOST_STEPS = 2000  # In one day. The whole shop is 200 packs.


class Event(NamedTuple):
    """A step, and the journal entry and part that it came from, by which a fix names it."""

    entry: int
    part: int
    step: Step
    is_save: bool = False


@dataclass(frozen=True)
class Save:
    """The playthrough at its last save, and what has been learned since that a reset does not undo."""

    day: int
    opening: Collection
    events: tuple[Event, ...]
    answer: Answer = field(default_factory=Answer)
    facts: tuple[Fact, ...] = ()
    pulled: frozenset[Card] = frozenset()
    packs_since: int = 0

    def after(self, steps: Iterable[Step], *, same_day: bool) -> "Save":
        """The save once these steps have come after it."""
        cards = {card: (card, copies, exact) for card, copies, exact in self.answer.cards}
        guarantees, facts = dict(self.answer.guarantees), list(self.facts)
        pulled, packs, catalog = set(self.pulled), self.packs_since, self.opening.catalog
        for step in steps:
            if isinstance(step, Visit):
                same_day = same_day and step.kind != "first"
            elif isinstance(step, Skip):
                pulled.update(catalog.cards())
            elif isinstance(step, Observation):
                everything = range(catalog.boosters[step.booster].size)
                pulled.update(Card(step.booster, p) for seen in step.cards for p in seen or everything)
                facts += facts_in([step]) if same_day else []
                packs += 1
            elif isinstance(step, Answer):
                # An answer about a card that no pack has touched since the save was true at the save too.
                cards.update((told[0], told) for told in step.cards if told[0] not in pulled)
                touched = {(card.booster, catalog.rarity(card)) for card in pulled}
                guarantees.update(told for told in step.guarantees if told[0] not in touched)
        answer = Answer(tuple(cards.values()), tuple(guarantees.items()))
        return replace(self, answer=answer, facts=tuple(facts), pulled=frozenset(pulled), packs_since=packs)


class Playthrough:
    """A journal read so far. `opening` is the collection as the open day began; `events` are that day's."""

    def __init__(self, catalog: Catalog, lookup: Lookup) -> None:
        self.catalog = catalog
        self.lookup = lookup
        self.length = 0
        self.number = 1
        self.opening = Collection(catalog)
        self.events: list[Event] = []
        self.earlier_save: Save | None = None
        self._day: Day | None = None

    @property
    def day(self) -> Day:
        if self._day is None:
            self._day = read_day(morning(self.opening, self.lookup), [event.step for event in self.events])
        return self._day

    def add(self, entry: Entry) -> None:
        """Read the next entry. Raises InputError, naming it, if it is damaged."""
        check_entry(entry, self.length + 1)
        try:
            self._apply(entry)
            if len(self.events) > MOST_STEPS:
                raise InputError(f"One day holds at most {MOST_STEPS:,} entries.")
        except InputError as error:
            raise InputError(f"Journal entry {self.length + 1}: {error}") from None
        self.length += 1
        self._day = None

    def last_save(self) -> Save | None:
        """The last recorded save, as of now."""
        marks = [n for n, event in enumerate(self.events, 1) if event.is_save]
        steps = [event.step for event in self.events]
        if marks:
            save = Save(self.number, self.opening, tuple(self.events[: marks[-1]]))
            return save.after(steps[marks[-1] :], same_day=True)
        return self.earlier_save.after(steps, same_day=False) if self.earlier_save else None

    def reset_point(self) -> Save:
        """Where a reset leads. With no save recorded, that is the start of the open day."""
        steps = (event.step for event in self.events)
        return self.last_save() or Save(self.number, self.opening, ()).after(steps, same_day=False)

    def fix(self, at: int, steps: Sequence[Step]) -> FixEntry:
        """The entry that replaces the open day's step `at` with these."""
        event = self.events[at]
        return FixEntry(kind="fix", entry=event.entry, part=event.part, entries=list(map(to_entry, steps)))

    def _apply(self, entry: Entry) -> None:
        match entry:
            case {"kind": "day"}:
                self.earlier_save, self.opening = self.last_save(), self.day.collection
                self.events, self.number = [], self.number + 1
            case {"kind": "save"}:
                self.events.append(Event(self.length, 0, Leave(), is_save=True))
            case {"kind": "reset"}:
                self._reset()
            case _ if entry["kind"] == "fix":
                self._fix(entry)
            case _:
                self.events.append(Event(self.length, 0, to_step(self.catalog, entry)))  # type: ignore[arg-type]

    def _reset(self) -> None:
        save = self.reset_point()
        recorded = bool(save.events)
        # The game keeps the day's boxes in a save only once a pack has been bought.
        boxes_kept = bool(packs_in([event.step for event in save.events]))
        self.number, self.opening = save.day, save.opening
        self.events = [event for event in save.events if boxes_kept or isinstance(event.step, Answer)]
        if save.answer.cards or save.answer.guarantees:
            self.events.append(Event(self.length, 0, save.answer))
        facts = tuple(dict.fromkeys(save.facts)) if boxes_kept else ()
        if facts or not (self.events and self.events[-1].is_save):
            self.events.append(Event(self.length, 1, Leave(facts), is_save=recorded))

    def _fix(self, fix: FixEntry) -> None:
        steps = [to_step(self.catalog, entry) for entry in fix["entries"]]
        for at, event in enumerate(self.events):
            if (event.entry, event.part) == (fix["entry"], fix["part"]):
                self.events[at : at + 1] = [Event(self.length, part, step) for part, step in enumerate(steps)]
                return

"""Replaying a journal through its days, saves, resets and fixes, up to the open day."""

from collections.abc import Sequence
from copy import copy
from operator import is_
from typing import NamedTuple, assert_never

from packseer.errors import InputError
from packseer.shop.cards.catalog import Catalog
from packseer.shop.history.day import Day, morning
from packseer.shop.history.journal import Entry, FixEntry, check_entry, to_entry, to_step
from packseer.shop.history.reading import read_day, reread
from packseer.shop.history.save import Event, Save
from packseer.shop.history.visit import is_gap
from packseer.shop.known.collection import Collection
from packseer.shop.known.steps import Answer, Leave, Observation, Step, Visit, packs_in
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import save_keeps_boxes

MOST_STEPS = 2000  # In one day. The whole shop is 200 packs.
_PURCHASES_KEPT = 2000  # From closed days. Buying every card blind takes about 900.


class Purchase(NamedTuple):
    """A pack first reported in journal entry `entry`. `booster` is None if it was not recorded."""

    entry: int
    day: int
    booster: int | None


class Playthrough:
    """A journal read so far. `events` follow its last "day" entry, when the collection was `opening`.

    A first visit after packs were bought begins a day too, but those packs stay among the events: it may be
    the visit that was wrongly reported, and a repair needs them then.
    """

    def __init__(self, catalog: Catalog, lookup: Lookup) -> None:
        self.catalog = catalog
        self.lookup = lookup
        self.length = 0
        self.opening_number = 1
        self.opening = Collection(catalog)
        self.opening_offset = 0
        self.events: list[Event] = []
        self.earlier_save: Save | None = None
        self.earlier_purchases: list[Purchase] = []
        self._day: Day | None = None

    @property
    def number(self) -> int:
        """The open day's number, from 1."""
        return self.opening_number + len(self._dawns())

    @property
    def day(self) -> Day:
        steps = [event.step for event in self.events]
        day = self._day
        if day is None or len(day.steps) != len(steps) or not all(map(is_, day.steps, steps)):
            self._day = day = self._read(steps)
        return day

    @property
    def purchases(self) -> list[Purchase]:
        """The packs that still stand, oldest first. A gap counts as one."""
        found, dawns = list(self.earlier_purchases), self._dawns()
        for at, event in enumerate(self.events):
            if isinstance(event.step, Observation) or is_gap(event.step):
                booster = event.step.booster if isinstance(event.step, Observation) else None
                day = self.opening_number + sum(dawn <= at for dawn in dawns)
                found.append(Purchase(_origin(event), day, booster))
        return found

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

    def plus(self, *entries: Entry) -> "Playthrough":
        """A playthrough with these entries added. This one stays as it is."""
        other = copy(self)
        other.events = list(self.events)
        for entry in entries:
            other.add(entry)
        return other

    def last_save(self) -> Save | None:
        """The last recorded save, as of now."""
        marks = [n for n, event in enumerate(self.events, 1) if event.is_save]
        if marks:
            return self._save_at(marks[-1], [n for n in self._dawns() if n < marks[-1]]).after(
                self.day, marks[-1], same_day=True
            )
        return self.earlier_save.after(self.day, 0, same_day=False) if self.earlier_save else None

    def reset_point(self) -> Save:
        """Where a reset leads. With no save recorded, that is the start of the open day."""
        dawn = max(dawns := self._dawns(), default=0)
        return self.last_save() or self._save_at(dawn, dawns).after(self.day, dawn, same_day=False)

    def fix(self, at: int, steps: Sequence[Step]) -> FixEntry:
        """The entry that replaces the open day's step `at` with these."""
        event = self.events[at]
        return FixEntry(kind="fix", entry=event.entry, part=event.part, entries=list(map(to_entry, steps)))

    def _read(self, steps: Sequence[Step]) -> Day:
        return (self._day and reread(self._day, steps)) or read_day(
            morning(self.opening, self.lookup, self.opening_offset), steps
        )

    def _dawns(self) -> list[int]:
        """The events that begin a day: first visits that follow a pack."""
        dawns, bought = [], False
        for at, event in enumerate(self.events):
            if bought and isinstance(event.step, Visit) and event.step.kind == "first":
                dawns.append(at)
                bought = False
            bought = bought or isinstance(event.step, Observation)
        return dawns

    def _save_at(self, end: int, dawns: list[int]) -> Save:
        """A save made just before event `end`, once days have begun at these `dawns`."""
        if not dawns:
            return Save(self.opening_number, self.opening, tuple(self.events[:end]))
        evening = self._read([event.step for event in self.events[: dawns[-1]]]).collection
        return Save(
            self.opening_number + len(dawns), evening.overnight(), tuple(self.events[dawns[-1] : end])
        )

    def _begin(self, number: int, opening: Collection, events: list[Event]) -> None:
        """Make `number` the open day, with these events so far."""
        self.earlier_purchases = [p for p in self.purchases if p.day < number][-_PURCHASES_KEPT:]
        self.opening_offset = self.day.frame_offset
        self.opening_number, self.opening, self.events, self._day = number, opening, events, None

    def _apply(self, entry: Entry) -> None:
        match entry["kind"]:
            case "day":
                self.earlier_save = self.last_save()
                self._begin(self.number + 1, self.day.collection.overnight(), [])
            case "save":
                self.events.append(Event(self.length, 0, Leave(), is_save=True))
            case "reset":
                self._reset()
            case "fix":
                self._fix(entry)
            case "visit" | "pack" | "skip" | "gap" | "mark" | "own" | "leave":
                self.events.append(Event(self.length, 0, to_step(self.catalog, entry)))
            case _:
                assert_never(entry)

    def _reset(self) -> None:
        save, doubted = self.reset_point(), self.day.collection.rule_doubted
        boxes_kept = save_keeps_boxes(packs_in([event.step for event in save.events]))
        self._begin(
            save.day, save.opening, [e for e in save.events if boxes_kept or isinstance(e.step, Answer)]
        )
        kept = len(self.events)

        def learn(step: Step, *, is_save: bool = False) -> None:
            if is_save or step not in (Answer(), Leave()):
                self.events.append(Event(self.length, len(self.events) - kept, step, is_save))

        learn(save.answer)
        if self.day.collection.rule_doubted != doubted:
            learn(Answer(rule_holds=not doubted))
        learn(save.proofs(self.day.collection))
        for mark in save.marks if boxes_kept else ():
            learn(mark)
        facts = tuple(dict.fromkeys(save.facts)) if boxes_kept else ()
        if facts or len(self.events) > kept or not boxes_kept:
            learn(Leave(facts), is_save=bool(save.events))

    def _fix(self, fix: FixEntry) -> None:
        steps = [to_step(self.catalog, entry) for entry in fix["entries"]]
        for at, event in enumerate(self.events):
            if (event.entry, event.part) == (fix["entry"], fix["part"]):
                self.events[at : at + 1] = [
                    Event(self.length, part, step, event.is_save and isinstance(step, Leave), _origin(event))
                    for part, step in enumerate(steps)
                ]
                return


def _origin(event: Event) -> int:
    return event.entry if event.origin is None else event.origin

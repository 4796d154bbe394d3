"""Replaying a journal through its days, saves, resets and fixes, up to the open day."""

from collections.abc import Sequence
from copy import copy
from operator import is_
from typing import NamedTuple, assert_never

from packseer.errors import InputError
from packseer.messages import say
from packseer.shop.cards.catalog import Catalog
from packseer.shop.history.day import Bought, Day, OpenVisit, morning
from packseer.shop.history.journal import Entry, FixEntry, check_entry, to_entry, to_step
from packseer.shop.history.reading import read_day, reread
from packseer.shop.history.save import Event, Save
from packseer.shop.known.collection import Collection
from packseer.shop.known.steps import (
    Answer,
    Checked,
    Dawn,
    Late,
    Leave,
    Observation,
    Step,
    Visit,
    VisitClaim,
    is_gap,
    purchases_in,
)
from packseer.shop.seeds.lookup import Lookup
from packseer.shop.simulator import save_keeps_boxes

MOST_STEPS = 2000  # In one day. The whole shop is 200 packs.
_EXPENSES_KEPT = 2000  # From closed days. Buying every card blind takes about 900.


class Expense(NamedTuple):
    """A pack that was paid for, first reported in journal entry `entry`. `booster` is None if not known."""

    entry: int
    day: int
    booster: int | None


class Playthrough:
    """A journal read so far. `events` are those that can still be fixed; before them stood `opening`.

    A "day" entry closes the events before it, unless that day has left a question open: then the next one
    does. A day begun only by a first visit closes none, since it may be the visit that was wrongly reported.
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
        self.earlier_expenses: list[Expense] = []
        self._day: Day | None = None

    @classmethod
    def of(cls, catalog: Catalog, lookup: Lookup, steps: Sequence[Step]) -> "Playthrough":
        """A small journal with an entry for each of these steps."""
        playthrough = cls(catalog, lookup)
        playthrough.events = [Event(entry, 0, step) for entry, step in enumerate(steps)]
        playthrough.length = len(steps)
        return playthrough

    @property
    def number(self) -> int:
        """The open day's number, from 1."""
        return self.opening_number + len(self.day.dawns)

    @property
    def day(self) -> Day:
        steps = [event.step for event in self.events]
        day = self._day
        if day is None or len(day.steps) != len(steps) or not all(map(is_, day.steps, steps)):
            self._day = day = self.read(steps)
        return day

    @property
    def next_claim(self) -> VisitClaim:
        """What to report on going up to the counter: the visit's kind, if the journal can vouch for it."""
        day = self.day
        if day.abandoned:
            return "unknown"
        day_seen_whole = self.number > 1 or any(event.is_reset for event in self.events)
        return day.next_visit if day.visited or day_seen_whole else "unknown"

    @property
    def expenses(self) -> list[Expense]:
        """The packs that still stand, oldest first. A gap counts as one."""
        found, dawns = list(self.earlier_expenses), self.day.dawns
        for at, event in enumerate(self.events):
            if isinstance(event.step, Observation) or is_gap(event.step):
                booster = event.step.booster if isinstance(event.step, Observation) else None
                day = self.opening_number + sum(dawn <= at for dawn in dawns)
                found.append(Expense(event.first_reported, day, booster))
        return found

    def add(self, entry: Entry) -> None:
        """Read the next entry. Raises InputError, naming it, if it is damaged."""
        check_entry(entry, self.length + 1)
        try:
            self._apply(entry)
            since_dawn = self.events[-MOST_STEPS - 1 :]
            if len(since_dawn) > MOST_STEPS and not any(isinstance(e.step, Dawn) for e in since_dawn):
                raise InputError(say("day-too-long", high=MOST_STEPS))
        except InputError as error:
            raise InputError(say("in-entry", number=self.length + 1, first=error.message)) from None
        if entry["kind"] == "day":
            self._close_days()
        self.length += 1

    def plus(self, *entries: Entry) -> "Playthrough":
        """A playthrough with these entries added. This one stays as it is."""
        other = copy(self)
        other.events = list(self.events)
        for entry in entries:
            other.add(entry)
        return other

    def read(self, steps: Sequence[Step], *, strict: bool = False) -> Day:
        """The day if these were its steps. `strict` is as for `read_day`."""
        return (self._day and reread(self._day, steps, strict=strict)) or read_day(
            morning(self.opening, self.lookup, self.opening_offset), steps, strict=strict
        )

    def visit_reported_in(self, entry: int) -> OpenVisit | None:
        """The visit that this journal entry began, as it stands after any repairs. None if it is gone."""
        begun = ((visit, self.events[visit.begins]) for visit in self.day.visits)
        return next((v for v, e in begun if isinstance(e.step, Visit) and e.first_reported == entry), None)

    def blanked(self, visit: OpenVisit) -> list[Bought]:
        """A visit's packs of which a fix said only that the last card was wrong, where several still fit."""
        return [
            bought
            for bought in (visit.packs if visit.leading else ())
            if self.events[bought.at].origin is not None
            and not (isinstance(bought.seen, Checked) or bought.seen.cards[-1])
            and bought.pack.cards[-1] is None
            and None not in bought.pack.cards[:-1]
        ]

    def was_reset_since(self, at: int) -> bool:
        return any(event.is_reset for event in self.events[at:])

    def last_save(self) -> Save | None:
        """The last recorded save, as of now."""
        if end := max((n for n, event in enumerate(self.events, 1) if event.is_save), default=0):
            return self._save_at(end, end - 1).after(self.day, end, same_day=True)
        return self.earlier_save.after(self.day, 0, same_day=False) if self.earlier_save else None

    def reset_point(self) -> Save:
        """Where a reset leads. With no save recorded, that is the start of the open day."""
        dawn = max(self.day.dawns, default=0)
        return self.last_save() or self._save_at(dawn, dawn).after(self.day, dawn, same_day=False)

    def fix(self, at: int, steps: Sequence[Step], *, after_reset: bool = False) -> FixEntry:
        """The entry that replaces the day's step `at` with these, and may put a reset before them."""
        event = self.events[at]
        fix = FixEntry(kind="fix", entry=event.entry, part=event.part, entries=list(map(to_entry, steps)))
        if after_reset:
            fix["entries"].insert(0, {"kind": "reset"})
        return fix

    def _apply(self, entry: Entry, replaced: Event | None = None) -> None:
        match entry["kind"]:
            case "save":
                self._put(Leave(), is_save=True)
            case "reset":
                self._reset()
            case "fix":
                self._fix(entry)
            case "visit" | "pack" | "skip" | "gap" | "mark" | "own" | "leave" | "day":
                self._put(to_step(self.catalog, entry), replaced)
            case _:
                assert_never(entry)

    def _put(self, step: Step, replaced: Event | None = None, *, is_save: bool = False) -> None:
        """Add an event of the entry that is being read."""
        last = self.events[-1] if self.events else None
        event = Event(self.length, last.part + 1 if last and last.entry == self.length else 0, step, is_save)
        if replaced:
            event = event._replace(origin=replaced.first_reported)
            if isinstance(step, Leave):
                event = event._replace(is_save=replaced.is_save, is_reset=replaced.is_reset)
            elif isinstance(step, Observation) and is_gap(replaced.step):
                event = event._replace(step=Late(*step))
        self.events.append(event)

    def _fix(self, fix: FixEntry) -> None:
        for at, event in enumerate(self.events):
            if (event.entry, event.part) == (fix["entry"], fix["part"]):
                self.events, later = self.events[:at], self.events[at + 1 :]
                for entry in fix["entries"]:
                    self._apply(entry, event)
                self.events += later
                return

    def _reset(self) -> None:
        save, failed = self.reset_point(), self.day.collection.rule_failed
        boxes_kept = save_keeps_boxes(purchases_in([event.step for event in save.events]))
        kept = [event for event in save.events if boxes_kept or isinstance(event.step, Answer)]
        self._begin(save.day, save.opening, kept)
        if save.answer != Answer():
            self._put(save.answer)
        if self.day.collection.rule_failed != failed:
            self._put(Answer(rule_holds=not failed))
        if (proofs := save.proofs(self.day.collection)) != Answer():
            self._put(proofs)
        for mark in save.marks if boxes_kept else ():
            self._put(mark)
        facts = tuple(dict.fromkeys(save.facts)) if boxes_kept else ()
        # What was learned becomes part of the save, so that the next reset keeps it too.
        learned = bool(facts) or len(self.events) > len(kept) or not boxes_kept
        self._put(Leave(facts), is_save=learned and bool(save.events))
        self.events[-1] = self.events[-1]._replace(is_reset=True)

    def _close_days(self) -> None:
        """Fold the days that are over into `opening`, but for yesterday if it has left a question open."""
        *dawns, today = (at for at, event in enumerate(self.events) if isinstance(event.step, Dawn))
        yesterday = (visit for visit in self.day.visits if visit.begins >= max(dawns, default=0))
        if not any(v.unexplained or v.mistaps or v.unseen or self.blanked(v) for v in yesterday):
            dawns.append(today)
        for at in dawns[-1:]:
            self.events, later = self.events[: at + 1], self.events[at + 1 :]
            self.earlier_save = self.last_save()
            self._begin(self.number, self.day.collection, later)

    def _save_at(self, end: int, during: int) -> Save:
        """A save of the events before `end`, made on the day that event `during` belongs to."""
        dawns = [dawn for dawn in self.day.dawns if dawn <= during]
        if not dawns:
            return Save(self.opening_number, self.opening, tuple(self.events[:end]))
        opening = self.read([*(event.step for event in self.events[: dawns[-1]]), Dawn()]).collection
        events = (event for event in self.events[dawns[-1] : end] if not isinstance(event.step, Dawn))
        return Save(self.opening_number + len(dawns), opening, tuple(events))

    def _begin(self, number: int, opening: Collection, events: list[Event]) -> None:
        """Make `number` the first day that is not closed, with these events so far."""
        self.earlier_expenses = [each for each in self.expenses if each.day < number][-_EXPENSES_KEPT:]
        offset = self.day.frame_offset
        if opening is not self.opening or offset != self.opening_offset:
            self._day = None
        self.opening_number, self.opening, self.opening_offset = number, opening, offset
        self.events = list(events)

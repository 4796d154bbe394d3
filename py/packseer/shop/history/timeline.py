"""The open day in order, as the Day page lists it."""

from collections.abc import Iterator
from dataclasses import dataclass

from packseer.messages import NOTHING, Message, say
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.steps import Mark, is_gap


@dataclass(frozen=True)
class Moment:
    """One thing that happened. `pack` and `visit` are numbers from 1, if it is one of those."""

    text: Message = NOTHING
    pack: int | None = None
    visit: int | None = None


def timeline(playthrough: Playthrough) -> Iterator[Moment]:
    """Today's visits, packs, gaps, marks, saves and resets, the earliest first."""
    day = playthrough.day
    visits = {visit.begins: (number, visit) for number, visit in enumerate(day.todays_visits, 1)}
    packs = {bought.at: bought.number for bought in day.packs}
    for at, event in enumerate(playthrough.events[day.filled :], day.filled):
        step = event.step
        if at in visits:
            number, visit = visits[at]
            yield Moment(say("row-visit", number=number, kind=visit.visit.kind), visit=number)
        if at in packs:
            yield Moment(pack=packs[at])
        elif is_gap(step):
            yield Moment(say("row-gap"))
        elif isinstance(step, Mark) and step.sold:
            yield Moment(say("row-sold", slot=step.slot, booster=day.catalog.boosters[step.booster].name))
        elif event.is_reset:
            yield Moment(say("row-reset"))
        elif event.is_save:
            yield Moment(say("row-save"))

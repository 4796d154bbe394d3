"""Where the story stands. The game does not show it, so it is narrowed by who the player has seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from packseer.duelists.roster import Region, Roster
from packseer.errors import InputError
from packseer.messages import say


@dataclass(frozen=True)
class Story:
    """`stages` are those that fit `seen`, and `stage` is the one of them to go by."""

    stage: int
    stages: list[int]
    seen: list[str]


def stages_fitting(roster: Roster, seen: Iterable[str], region: Region = "pal") -> list[int]:
    """The stages, in order, with a substage in which all of `seen` can be on the map at some time."""
    names = {roster.find(name) for name in seen}
    return sorted({stage for (stage, _), cast in roster.casts(region).items() if names <= cast})


def likely_stage(roster: Roster, seen: Iterable[str], region: Region = "pal") -> int:
    """The last stage that fits `seen`, since most saves are old. Raises InputError if none does."""
    stages = stages_fitting(roster, seen, region)
    if not stages:
        raise InputError(say("no-such-stage"))
    return stages[-1]


def story_so_far(roster: Roster, seen: Sequence[str], region: Region, chosen: int | None = None) -> Story:
    """The story by sightings listed oldest first. Any that clashes with a later one is dropped as past.

    The stage is the first that fits from `chosen` on, and else the last that does.
    """
    casts = roster.casts(region)
    kept: list[str] = []
    for name in reversed(seen):
        if fitting := {part: cast for part, cast in casts.items() if name in cast}:
            casts = fitting
            kept.insert(0, name)
    stages = sorted({stage for stage, _ in casts})
    onwards = (stage for stage in stages if chosen is not None and stage >= chosen)
    return Story(next(onwards, stages[-1]), stages, kept)

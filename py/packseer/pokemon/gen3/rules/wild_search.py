"""Searching for a wild Pokémon along the advances of one Gen III or IV seed.

A rare wish is found among the raw calls first. Only the few advances whose PID can be there are then made.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import count

from packseer.pokemon.gen3.rules.advances import ADVANCES, iv_tables
from packseer.pokemon.gen3.rules.methods import check_search, generator_at
from packseer.pokemon.gen3.rules.wild import (
    IV_PLACES,
    LONGEST_OPENING,
    Draw,
    Wild,
    WildEncounter,
    charmed_pid,
)
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.species import Species
from packseer.pokemon.traits import ALL_SPREADS, ANYTHING, NATURES, SHINY_BELOW, Wanted, gender_of
from packseer.search import Search

_BATCH, _PLAIN_BATCH = 16384, 128
# Calls read past a batch. The odds of a run of rejected PIDs this long are under one in 10^17 an advance,
# also where Emerald's Cute Charm waits for a gender that one in eight has.
_LOOKAHEAD, _CHARM_LOOKAHEAD = 2048, 16384
_RARE_IVS = ALL_SPREADS // 256
PID_CALLS, CALLS_AFTER_PID = 2, 3


def search_wild(
    encounter: WildEncounter,
    seed: int,
    wanted: Wanted = ANYTHING,
    *,
    species: Species | None = None,
    level: int | None = None,
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[Wild]]:
    """The wanted wild Pokémon at advances from `start` up to but not including `stop`, earliest first.

    If nothing is asked for, every advance is listed, even one at which nothing appears.
    """
    check_search(seed, stop)
    hunt = Hunt(encounter, wanted, species, level)
    sieve = hunt.sieve()
    lookahead = _CHARM_LOOKAHEAD if hunt.redraws_for_gender else _LOOKAHEAD
    lists_all = (wanted, species, level) == (ANYTHING, None, None)

    def visit(span: range) -> Iterator[tuple[int, Wild]]:
        reach = len(span) + lookahead
        calls = generator_at(seed, span.start).draws(reach + PID_CALLS + CALLS_AFTER_PID)
        starts = (
            hunt.starts(calls, sieve(calls, reach), len(span)) if sieve else dict.fromkeys(range(len(span)))
        )
        for offset, natures in sorted(starts.items()):
            advance = span.start + offset
            if found := hunt.at(advance, map(calls.__getitem__, count(offset)).__next__, natures):
                yield advance, found
            elif lists_all:
                yield advance, Wild(advance)

    return paged(visit, start, stop, batch=_BATCH if sieve else _PLAIN_BATCH, limit=limit)


class Hunt:
    """One wish at one place. Raises `InputError` if it cannot come true."""

    def __init__(
        self, encounter: WildEncounter, wanted: Wanted, species: Species | None, level: int | None
    ) -> None:
        self.encounter, self.wanted, self.species, self.level = encounter, wanted, species, level
        thresholds = encounter.table.thresholds(species)
        wanted.check_possible_among(thresholds, knows_shiny=encounter.trainer is not None)
        lead = encounter.working_lead
        self._charmed = {threshold: gender for threshold in thresholds if (gender := lead.charms(threshold))}
        self.redraws_for_gender = encounter.on_gba and bool(lead.cute_charm)

    def at(self, advance: int, draw: Draw, natures: Collection[int] | None) -> Wild | None:
        """What these calls give, if it is wanted. `natures` are those of the PIDs that are worth reaching."""
        opening, wanted = self.encounter.opening(draw), self.wanted
        if (
            opening is None
            or self.species not in (None, opening.species)
            or self.level not in (None, opening.level)
            or (wanted.natures and NATURES[opening.nature] not in wanted.natures)
        ):
            return None
        draws_pid = self.encounter.on_gba or not opening.charmed
        if draws_pid and natures is not None and opening.nature not in natures:
            return None
        made = self.encounter.finish(advance, opening, draw)
        return next((wild for wild in made if wild.pokemon and wanted.accepts(wild.pokemon)), None)

    @property
    def shines_by_drawn_pid(self) -> bool:
        """Whether a shiny is wanted, and Gen IV's Cute Charm cannot make one without drawing a PID."""
        trainer = self.encounter.trainer
        if not (self.wanted.shiny and trainer):
            return False
        return self.encounter.on_gba or not any(
            trainer.finds_shiny(charmed_pid(nature, threshold, gender))
            for threshold, gender in self._charmed.items()
            for nature, name in enumerate(NATURES)
            if name in (self.wanted.natures or NATURES)
        )

    def sieve(self) -> Callable[[list[int], int], list[int]] | None:
        """A test of raw calls for the places where a wanted PID, or the IVs after one, could be."""
        if self.shines_by_drawn_pid and self.encounter.trainer:
            ids = self.encounter.trainer.shiny_value(0)
            return lambda calls, reach: [
                n for n in range(reach) if calls[n] ^ calls[n + 1] ^ ids < SHINY_BELOW
            ]
        if self.wanted.spreads > _RARE_IVS:
            return None
        first, second = iv_tables(self.wanted)
        places = [[PID_CALLS + place for place in IV_PLACES[method]] for method in self.encounter.methods]
        return lambda calls, reach: [
            n for one, two in places for n in range(reach) if first[calls[n + one]] and second[calls[n + two]]
        ]

    def starts(self, calls: list[int], places: list[int], end: int) -> Mapping[int, set[int] | None]:
        """Where before `end` an encounter with its PID at one of `places` can begin, and its natures."""
        # A charmed Gen IV Pokémon at the very start has IVs with no room for a PID before them.
        starts = {start: set[int]() for start in range(min(LONGEST_OPENING, end))}
        for place in places:
            nature = (calls[place + 1] << 16 | calls[place]) % len(NATURES)
            back = self.furthest_start(nature, map(calls.__getitem__, reversed(range(place))))
            for start in range(max(place - back, 0), min(place + PID_CALLS, end)):
                starts.setdefault(start, set()).add(nature)
        return starts

    def furthest_start(self, nature: int, earlier: Iterator[int]) -> int:
        """How many calls before a PID of this nature an encounter that keeps it can begin.

        `earlier` gives the calls before it, the latest first. An earlier PID that would have been kept
        instead ends the look back.
        """
        distance, charmed = 0, self._charmed.items() if self.redraws_for_gender else ()
        for high, low in zip(earlier, earlier, strict=False):
            if (high << 16 | low) % len(NATURES) == nature and all(
                gender_of(threshold, low & 0xFF) == gender for threshold, gender in charmed
            ):
                break
            distance += PID_CALLS
        return distance + LONGEST_OPENING

"""Gen V's PIDs and natures, which come from the 64-bit generator. IVs are apart: see `boot_ivs`."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from packseer.errors import InputError, check_range
from packseer.pokemon import traits
from packseer.pokemon.clock import time_to_meet
from packseer.pokemon.games import GEN5_GAMES, game_named
from packseer.pokemon.gen5.rules import iv_search
from packseer.pokemon.gen5.rules.boots import Console, ConsoleValues, Keys
from packseer.pokemon.gen5.rules.iv_search import Gen5Boot, IvGoal
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.places import EncounterTable, season_of
from packseer.pokemon.species import Species
from packseer.pokemon.traits import ANYTHING, NATURES, NO_LEAD, Gender, Lead, Pokemon, Trainer, Wanted, fold
from packseer.rng.generator import MASK64
from packseer.rng.lcg import LCRNG64, Lcg
from packseer.search import Search

KINDS = ("stationary", "gift", "wild", "roamer", "egg")
ADVANCES, MAX_ADVANCE = 100_000, 1 << 32
CHATTERS, MAX_CHATTERS = 20, 1000

_LOADING_ROWS = ((50,), (50, 50), (30, 50), (25, 30, 50), (20, 25, 33, 50))
_LOADING_ROUNDS, _MOST_RETRIES = 5, 100
_ABILITY_BIT, _TOP_BIT = 16, 31
_CHARM_TRIES = 3
_LAST_PID_CALL = 13  # No encounter draws a PID later than this.


class _Rng(Lcg):
    def __init__(self, seed: int, sequel: bool) -> None:
        super().__init__(LCRNG64, seed)
        self.sequel = sequel

    def below(self, bound: int) -> int:
        return self.draw() * bound >> 32

    def percent(self) -> int:
        return self.below(100) if self.sequel else self.below(0xFFFF) // 656


@dataclass(frozen=True)
class Gen5Encounter:
    """A way to get a Pokémon: one of `KINDS`, where wild takes a `table` and egg is a gift egg.

    `shininess` (random, never or always), `gender` and `ability` (a slot) are what the game fixes for a
    gift or a stationary Pokémon. The Shiny Charm and Memory Link are in the sequels.
    """

    game: str
    kind: str = "stationary"
    trainer: Trainer | None = None
    gender_threshold: int | None = None
    table: EncounterTable | None = None
    lead: Lead = NO_LEAD
    shininess: str = "random"
    gender: Gender | None = None
    ability: int | None = None
    shiny_charm: bool = False
    memory_link: bool = False

    def __post_init__(self) -> None:
        game = game_named(self.game, GEN5_GAMES)
        traits.check_choice("kind of Pokémon", self.kind, KINDS)
        traits.check_choice("shininess", self.shininess, traits.SHININESS)
        traits.check_choice("gender", self.gender or "male", ("male", "female"))
        traits.check_slot(self.ability)
        traits.check_threshold(self.gender_threshold)
        if (self.table and self.table.game) != (game if self.kind == "wild" else None):
            raise InputError("A wild Pokémon needs a place in its own game, and no other kind takes one.")
        fixes = (self.shininess, self.gender, self.ability) != ("random", None, None)
        if fixes and self.kind not in ("stationary", "gift"):
            raise InputError(
                "Only a gift or a stationary Pokémon has its shininess, gender or ability fixed."
            )
        if (self.shiny_charm or self.memory_link) and not self.is_sequel:
            raise InputError("Only Black 2 and White 2 have the Shiny Charm and Memory Link.")
        if (self.shiny_charm or self.shininess != "random") and self.trainer is None:
            raise InputError(
                "The Shiny Charm and shiny locks depend on your trainer ID and secret ID. Give both."
            )
        if self.gender and self.gender_threshold in (None, *traits.FIXED_GENDERS):
            raise InputError("A fixed gender needs a species that has both.")
        if self.lead.cute_charm and self.kind == "stationary" and self.gender_threshold is None:
            raise InputError("Cute Charm depends on the species. Give it.")

    @cached_property
    def is_sequel(self) -> bool:
        return game_named(self.game).family == "black2-white2"

    @property
    def iv_origin(self) -> str:
        """Where its IVs are drawn, as `boot_ivs` takes it."""
        return self.kind if self.kind in ("egg", "roamer") else "standard"

    @property
    def in_battle(self) -> bool:
        return self.kind in ("stationary", "wild")


@dataclass(frozen=True)
class Gen5Pokemon:
    """What one advance gives. `pokemon` is None if no fish bites; its PID needs the IDs if met in battle."""

    advance: int
    pokemon: Pokemon | None = None
    species: Species | None = None
    level: int | None = None
    slot: int | None = None
    double: bool = False


@dataclass(frozen=True)
class Gen5Target:
    """A boot, and what it gives after `extra` advances beyond those that loading the save spends."""

    boot: Gen5Boot
    extra: int
    met: Gen5Pokemon


def first_advance(encounter: Gen5Encounter, seed: int) -> int:
    """The calls that loading a save spends. Moving characters and weather spend more."""
    rng, calls = _Rng(_check_seed(seed), encounter.is_sequel), 0
    for round_ in range(_LOADING_ROUNDS):
        for row in _LOADING_ROWS:
            for entry in row:
                calls += 1
                if rng.below(101) <= entry:
                    break
        if round_ == 0 and encounter.is_sequel:
            calls += len(rng.draws(2 if encounter.memory_link else 3))
    for _ in range(_MOST_RETRIES if encounter.is_sequel else 0):
        calls += 3
        if len({rng.below(15) for _ in range(3)}) == 3:
            break
    return calls


def generate_gen5(encounter: Gen5Encounter, seed: int, advance: int) -> Gen5Pokemon:
    """What is made `advance` steps after a boot's initial seed. No IVs are given."""
    check_range("The advance", advance, 0, MAX_ADVANCE - 1)
    return _generate(encounter, LCRNG64.after(_check_seed(seed), advance), advance)


def search_gen5_advances(
    encounter: Gen5Encounter,
    seed: int,
    wanted: Wanted = ANYTHING,
    *,
    species: Species | None = None,
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[Gen5Pokemon]]:
    """The wanted Pokémon from `start` up to but not including `stop`. See `first_advance`."""
    _check_seed(seed)
    check_range("The end of the search", stop, 1, MAX_ADVANCE)
    if wanted.only_ivs() != ANYTHING:
        raise InputError("Gen V's IVs do not change with these advances. Search for a time instead.")
    _check_wanted(encounter, wanted, species)

    def visit(span: range) -> Iterator[tuple[int, Gen5Pokemon]]:
        return ((met.advance, met) for met in _matches(encounter, seed, span, wanted, species))

    return paged(visit, start, stop, batch=256, limit=limit)


def search_gen5_targets(
    console: Console,
    values: Sequence[ConsoleValues],
    encounter: Gen5Encounter,
    wanted: Wanted,
    first: datetime,
    last: datetime,
    *,
    species: Species | None = None,
    keys: Sequence[Keys] = ((),),
    most_extra: int = CHATTERS,
    iv_advance: int = 0,
    start: int = 0,
    limit: int = PAGE_ROWS,
) -> Search[Page[Gen5Target]]:
    """Boots from `first` to `last` that give a wanted Pokémon within `most_extra` advances of loading.

    The month sets the season, so only boots in which a wild Pokémon's table holds until it is met are given.
    """
    if console.game != game_named(encounter.game).name:
        raise InputError("The console and the encounter must be of one game.")
    check_range("The number of extra advances", most_extra, 0, MAX_CHATTERS)
    _check_wanted(encounter, wanted, species)
    space = iv_search.between(first, last, values, keys)
    boots = iv_search.visitor(console, IvGoal(wanted.only_ivs(), iv_advance, encounter.iv_origin), space)

    def visit(span: range) -> Iterator[tuple[int, Gen5Target]]:
        for position, boot in boots(span):
            ends = (boot.when, boot.when + time_to_meet(most_extra))
            if encounter.table and any(season_of(end.month) not in encounter.table.seasons for end in ends):
                continue
            loaded = first_advance(encounter, boot.seed)
            reach = range(loaded, loaded + most_extra + 1)
            met = next(_matches(encounter, boot.seed, reach, wanted, species), None)
            if met and met.pokemon:
                whole = replace(met, pokemon=replace(met.pokemon, ivs=boot.ivs))
                yield position, Gen5Target(boot, met.advance - loaded, whole)

    return paged(visit, start, space.size, batch=64, limit=limit)


def _check_seed(seed: int) -> int:
    return check_range("The seed", seed, 0, MASK64)


def _check_wanted(encounter: Gen5Encounter, wanted: Wanted, species: Species | None) -> None:
    wanted.check_shiny_lock(encounter.shininess == "never")
    if species and not encounter.table:
        raise InputError("Only a wild Pokémon can be searched by species.")
    thresholds = encounter.table.thresholds(species) if encounter.table else [encounter.gender_threshold]
    slots = traits.slots_with(encounter.ability)
    wanted.check_possible_among(thresholds, knows_shiny=encounter.trainer is not None, slots=slots)


def _matches(
    encounter: Gen5Encounter, seed: int, span: range, wanted: Wanted, species: Species | None
) -> Iterator[Gen5Pokemon]:
    lists_all = (wanted, species) == (ANYTHING, None)
    for advance in _promising(encounter, seed, span) if wanted.shiny else span:
        met = _generate(encounter, LCRNG64.after(seed, advance), advance)
        if lists_all or (met.pokemon and wanted.accepts(met.pokemon) and species in (None, met.species)):
            yield met


def _promising(encounter: Gen5Encounter, seed: int, span: range) -> Sequence[int]:
    """Every advance in `span` that can be shiny: those shortly before a call that is nearly a shiny PID."""
    if encounter.trainer is None or encounter.shininess == "always":
        return span
    # The game may yet change the top bit, and the low byte too if it forces a gender.
    kept_bits = 0x7F00 if encounter.gender or encounter.lead.cute_charm else 0x7FF8
    ids = encounter.trainer.shiny_value(0)
    calls = Lcg(LCRNG64, LCRNG64.after(seed, span.start)).draws(len(span) + _LAST_PID_CALL)
    near = [place for place, call in enumerate(calls, span.start) if not (fold(call) ^ ids) & kept_bits]
    return sorted({n for place in near for n in range(place - _LAST_PID_CALL, place + 1) if n in span})


def _generate(encounter: Gen5Encounter, state: int, advance: int) -> Gen5Pokemon:
    rng, lead, trainer = _Rng(state, encounter.is_sequel), encounter.lead, encounter.trainer
    charmed = synchronized = False
    if encounter.in_battle:
        charmed = bool(lead.cute_charm) and rng.percent() < 67
        synchronized = not charmed and rng.percent() >= 50
    met = _wild_slot(encounter.table, rng, advance) if encounter.table else Gen5Pokemon(advance)
    if encounter.table and not met.species:
        return met
    threshold = met.species.gender_threshold if met.species else encounter.gender_threshold
    if encounter.kind in ("roamer", "egg"):
        pid = rng.draw()
        rng.draws(encounter.kind == "egg")
    else:
        gender = encounter.gender or (lead.charms(threshold) if charmed and threshold else None)
        for _ in range(_CHARM_TRIES if encounter.shiny_charm and encounter.in_battle else 1):
            pid = _pid(encounter, rng, gender, threshold or 0)
            if trainer and trainer.finds_shiny(pid):
                break
    drawn_nature = NATURES[rng.below(len(NATURES))]
    pokemon = Pokemon(
        advance,
        None if encounter.in_battle and trainer is None else pid,
        None,
        lead.synchronize if synchronized and lead.synchronize else drawn_nature,
        2 if encounter.ability == 2 else pid >> _ABILITY_BIT & 1,
        None if threshold is None else traits.gender_of(threshold, pid & 0xFF),
        trainer.finds_shiny(pid) if trainer else None,
    )
    return replace(met, pokemon=pokemon)


def _wild_slot(table: EncounterTable, rng: _Rng, advance: int) -> Gen5Pokemon:
    double = table.by == "dark-grass" and rng.percent() < 40
    if table.is_fishing and rng.percent() > table.rate:
        return Gen5Pokemon(advance)
    index = bisect(table.roll_ends, rng.percent())
    slot = table.slots[index]
    level = slot.lowest_level + rng.percent() % (slot.highest_level - slot.lowest_level + 1)
    rng.draws(2 * double)
    return Gen5Pokemon(advance, None, slot.species, level, index, double)


def _pid(encounter: Gen5Encounter, rng: _Rng, gender: Gender | None, threshold: int) -> int:
    pid, trainer = rng.draw(), encounter.trainer or Trainer(0, 0)
    if gender:
        low = threshold + rng.below(254 - threshold) if gender == "male" else 1 + rng.below(threshold - 1)
        pid = pid & ~0xFF | low
    if encounter.shininess == "always":
        pid = trainer.shiny_value(pid & 0xFF) << 16 | pid & 0xFF
    elif encounter.shininess == "never" and trainer.finds_shiny(pid):
        pid ^= traits.UNSHINE
    slot = encounter.ability if encounter.ability in (0, 1) else ~pid >> _ABILITY_BIT & 1
    pid = _with_bit(pid, _ABILITY_BIT, slot or 0)
    if encounter.in_battle and encounter.shininess == "random":
        pid = _with_bit(pid, _TOP_BIT, (trainer.tid ^ trainer.sid ^ pid) & 1)
    return pid


def _with_bit(word: int, place: int, bit: int) -> int:
    return word & ~(1 << place) | bit << place

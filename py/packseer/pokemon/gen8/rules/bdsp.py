"""Brilliant Diamond and Shining Pearl's stationary Pokémon, gifts, roamers and trainer IDs."""

from collections.abc import Iterator
from dataclasses import dataclass

from packseer.errors import check_range
from packseer.pokemon import traits
from packseer.pokemon.gen8.rules import draws
from packseer.pokemon.gen8.rules.draws import MAX_POSITION, Below, Sparkle, sparkle_of
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.pokemon.species import Species
from packseer.pokemon.traits import ANYTHING, NATURES, NO_LEAD, STATS, Lead, Pokemon, Trainer, Wanted
from packseer.rng.generator import MASK32, MASK64
from packseer.rng.xorshift import Xoroshiro, Xorshift
from packseer.search import Search

ADVANCES = 1_000_000
ID_ADVANCES = 5_000_000
SHOWN_IDS = 10**6
SHININESS = ("random", "never", "square")
# By national number: Mew and Jirachi are never shiny, and a shiny Darkrai, Shaymin or Arceus is square.
SPECIES_SHININESS = {151: "never", 385: "never", 491: "square", 492: "square", 493: "square"}
ROAMERS = (481, 488)  # Mesprit and Cresselia.

_LEGENDARIES = (144, 145, 146, 150, 151, 243, 244, 245, 249, 250, *range(377, 387), *range(480, 494))
_FOSSILS, _DRIFLOON = (138, 140, 142, 345, 347, 408, 410), 425


@dataclass(frozen=True)
class BdspEncounter:
    """Legendaries, fossils and Drifloon have 3 `flawless` IVs. `ability` is a slot, if the game fixes one.

    `shininess` is random, never, or square if every shiny is.
    """

    flawless: int = 0
    gender_threshold: int = 127
    ability: int | None = None
    shininess: str = "random"
    roamer: bool = False
    lead: Lead = NO_LEAD
    trainer: Trainer | None = None

    def __post_init__(self) -> None:
        check_range("The number of guaranteed IVs", self.flawless, 0, len(STATS))
        traits.check_threshold(self.gender_threshold)
        traits.check_slot(self.ability)
        traits.check_choice("shininess", self.shininess, SHININESS)


@dataclass(frozen=True)
class BdspPokemon:
    """Shininess is the same for every player, but the PID needs the trainer's IDs."""

    pokemon: Pokemon
    constant: int
    sparkle: Sparkle | None
    height: int
    weight: int


def usual_flawless(species: Species | None, *, roamer: bool = False) -> int:
    """The perfect IVs that the game guarantees. Whatever roams is a legendary."""
    return 3 if roamer or (species and species.number in (*_LEGENDARIES, *_FOSSILS, _DRIFLOON)) else 0


def generate_bdsp(encounter: BdspEncounter, seed0: int, seed1: int, advance: int = 0) -> BdspPokemon:
    """The Pokémon made `advance` outputs after the two seeds."""
    rng = bdsp_generator(seed0, seed1, check_range("The advance", advance, 0, MAX_POSITION - 1))
    return _finish(encounter, advance, *_identity(encounter, rng))


def search_bdsp(
    encounter: BdspEncounter,
    seed0: int,
    seed1: int,
    wanted: Wanted = ANYTHING,
    *,
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[BdspPokemon]]:
    """The wanted Pokémon at advances from `start` up to but not including `stop`."""
    check_range("The end of the search", stop, 1, MAX_POSITION)
    wanted.check_shiny_lock(encounter.shininess == "never")
    slots = traits.slots_with(encounter.ability)
    wanted.check_possible(knows_shiny=True, threshold=encounter.gender_threshold, slots=slots)
    stream = bdsp_generator(seed0, seed1, check_range("The first advance", start, 0, stop - 1))

    def visit(span: range) -> Iterator[tuple[int, BdspPokemon]]:
        for advance in span:
            below, constant, pid, sparkle = _identity(encounter, Xorshift(stream.state))
            stream.draw()
            if wanted.shiny in (None, sparkle is not None):
                found = _finish(encounter, advance, below, constant, pid, sparkle)
                if wanted.accepts(found.pokemon):
                    yield advance, found

    return paged(visit, start, stop, batch=256, limit=limit)


def _identity(encounter: BdspEncounter, rng: Xorshift) -> tuple[Below, int, int, Sparkle | None]:
    """The draws up to shininess, and the way to make the rest."""
    constant = full_range(rng)
    own = Xoroshiro.bdsp(constant) if encounter.roamer else None

    def below(bound: int) -> int:
        return (own.draw() >> 32 if own else full_range(rng)) % bound

    throwaway_ids, pid = (below(MASK32 if own else MASK32 + 1) for _ in range(2))
    sparkle = (
        None if encounter.shininess == "never" else sparkle_of(traits.fold(throwaway_ids) ^ traits.fold(pid))
    )
    return below, constant, pid, "square" if sparkle and encounter.shininess == "square" else sparkle


def _finish(
    encounter: BdspEncounter, advance: int, below: Below, constant: int, pid: int, sparkle: Sparkle | None
) -> BdspPokemon:
    ivs, ability, lead = draws.draw_ivs(below, encounter.flawless), encounter.ability, encounter.lead
    if ability is None:
        ability = below(2)
    elif ability == 2:
        below(2)  # A hidden ability still spends the draw.
    charmed = lead.charms(encounter.gender_threshold)
    gender = charmed if charmed and below(3) else draws.draw_gender(below, encounter.gender_threshold)
    nature = lead.synchronize or NATURES[below(len(NATURES))]
    own_pid = draws.pid_for(encounter.trainer, pid, sparkle) if encounter.trainer else None
    pokemon = Pokemon(advance, own_pid, ivs, nature, ability, gender, sparkle is not None)
    return BdspPokemon(pokemon, constant, sparkle, *draws.draw_size(below))


@dataclass(frozen=True)
class BdspId:
    """The IDs of a new game at one advance. The trainer card shows `shown`."""

    advance: int
    trainer: Trainer
    shown: int


def search_bdsp_ids(
    seed0: int,
    seed1: int,
    *,
    tid: int | None = None,
    sid: int | None = None,
    shown: int | None = None,
    start: int = 0,
    stop: int = ID_ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[BdspId]]:
    """The advances from `start` up to but not including `stop` that give the IDs asked for, if any are."""
    check_range("The end of the search", stop, 1, MAX_POSITION)
    check_range("The shown ID", shown or 0, 0, SHOWN_IDS - 1)
    Trainer(tid or 0, sid or 0)
    rng = bdsp_generator(seed0, seed1, check_range("The first advance", start, 0, stop - 1))

    def visit(span: range) -> Iterator[tuple[int, BdspId]]:
        for advance in span:
            word = full_range(rng)
            if not word:
                ahead = Xorshift(rng.state)
                while not word:
                    word = full_range(ahead)
            if (
                shown in (None, word % SHOWN_IDS)
                and tid in (None, word & 0xFFFF)
                and sid in (None, word >> 16)
            ):
                yield advance, BdspId(advance, Trainer.of_word(word), word % SHOWN_IDS)

    return paged(visit, start, stop, batch=2048, limit=limit)


def bdsp_generator(seed0: int, seed1: int, advance: int) -> Xorshift:
    rng = Xorshift(check_range("Seed 0", seed0, 0, MASK64) << 64 | check_range("Seed 1", seed1, 0, MASK64))
    rng.jump(advance)
    return rng


def full_range(rng: Xorshift) -> int:
    """BDSP's draw of a whole 32-bit number."""
    return (rng.draw() % MASK32 + (1 << 31)) & MASK32

"""The workbench's saved settings, and its calls for Gen III and IV Pokémon."""

from dataclasses import dataclass, replace
from typing import TypedDict

from packseer import timing
from packseer.api.pokemon_form import (
    FieldName,
    Fields,
    Form,
    ResultCard,
    ResultLink,
    ResultPage,
    duration,
    miss,
    pokemon_card,
    timer_link,
)
from packseer.pokemon import advances, clock, gen5, origins, reading, traits
from packseer.pokemon.games import GBA_GAMES
from packseer.pokemon.methods import PERIOD, generate
from packseer.pokemon.paging import PAGE_ROWS, paged
from packseer.pokemon.traits import Pokemon
from packseer.rng.kinds import KINDS
from packseer.rng.notation import to_hex
from packseer.search import Search

__all__ = ["hit", "names", "search", "seeds"]

_SETTING: tuple[FieldName, ...] = ("game", "seed_from", "seed", "base", "when", "method", "ratio")


class PokemonSave(TypedDict, total=False):
    """One game's settings, as typed. IDs are decimal; the MAC address and console values are hexadecimal."""

    tid: str
    sid: str
    hardware: str
    revision: str
    language: str
    console: str
    mac: str
    vcount: str
    timer0: str
    vframe: str


class PokemonDocument(TypedDict):
    """Stored under the key "pokemon". Each game, such as "emerald" or "white2", has its own settings."""

    games: dict[str, PokemonSave]


@dataclass(frozen=True)
class PokemonNames:
    stats: tuple[str, ...]
    natures: list[str]
    power_types: list[str]
    keys: tuple[str, ...]
    generators: list[str]
    lcgs: list[str]


def names() -> PokemonNames:
    """The lists that forms choose from."""
    lcgs = [name for name, kind in KINDS.items() if kind.spec]
    natures, power_types = sorted(traits.NATURES), sorted(traits.POWER_TYPES)
    return PokemonNames(traits.STATS, natures, power_types, gen5.KEYS, [*KINDS], lcgs)


def search(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    encounter, seed, wanted = form.encounter(), _seed(form), form.wanted()
    first, stop = form.reach("advance", PERIOD, start)

    def card(pokemon: Pokemon) -> ResultCard:
        advance = pokemon.advance
        check = form.link("What did I hit?", "hit", *_SETTING, target=advance)
        wait = (
            [("Wait", duration(timing.to_ms(advance, _hardware(form))))] if form["game"] in GBA_GAMES else []
        )
        return pokemon_card(
            f"Advance {advance:,}", pokemon, wait, [*_timer(form, "Open the Timer", advance), check]
        )

    return form.show(advances.search_advances(encounter, seed, wanted, start=first, stop=stop), card)


def hit(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    encounter, seed = form.encounter(), _seed(form)
    target = form.count("target", "The advance that you aimed for", PERIOD - 1)
    caught = reading.with_stats(form.wanted(), form["stats"], form["base_stats"], form["level"])
    within = form.count("within", "The number of advances either side", advances.MAX_NEARBY)

    def card(pokemon: Pokemon) -> ResultCard:
        timer = _timer(form, "Correct the Timer", target, hit=pokemon.advance)
        off_by = [("Timing", miss(pokemon.advance - target, "advance"))]
        return pokemon_card(f"Advance {pokemon.advance:,}", pokemon, off_by, timer)

    return form.show(
        advances.search_hit(encounter, seed, caught, target, within=within, start=start or 0), card
    )


def seeds(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    encounter = form.encounter()
    pid = form.value("pid", "The PID", 32) if form["know"] == "pid" else None
    found = origins.seeds_from(encounter.method, reading.exact_ivs(form["ivs"]) if pid is None else None, pid)

    def card(seed: int) -> ResultCard:
        card = pokemon_card(f"Seed {to_hex(seed, 32)}", generate(encounter, seed))
        if form["game"] != "emerald":
            return card
        advance = encounter.layout.spec.distance(clock.EMERALD_SEED, seed)
        return replace(card, facts=[("Advance from boot", f"{advance:,}"), *card.facts])

    listed = paged(
        lambda span: ((n, found[n]) for n in span), start or 0, len(found), batch=1, limit=PAGE_ROWS
    )
    return form.show(listed, card)


def _seed(form: Form) -> int:
    match form["seed_from"]:
        case "emerald":
            seed = clock.EMERALD_SEED
        case "dead-battery":
            seed = clock.ruby_sapphire_seed()
        case "clock":
            seed = clock.ruby_sapphire_seed(
                form.when(), form.count("revision", "The revision", clock.LAST_REVISION)
            )
        case _:
            return form.value("seed", "The seed", 32)
    form.notes.append(f"The game boots with seed {to_hex(seed, 16)}.")
    return seed


def _hardware(form: Form) -> timing.Console:
    return "ds-gba" if form["hardware"] == "ds-gba" else "gba"


def _timer(form: Form, label: str, frame: int, **more: int) -> list[ResultLink]:
    """The link, if the game steps once a frame and the Timer can wait that long."""
    if form["game"] not in GBA_GAMES or not 0 < frame <= timing.LAST_FRAME:
        return []
    name = f"Advance {frame:,}"
    return [timer_link(label, game="gen3", frame=frame, console=_hardware(form), label=name, **more)]

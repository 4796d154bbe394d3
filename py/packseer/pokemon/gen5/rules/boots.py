"""Gen V: the seed that a console makes when the game boots, and the IVs that come from it."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha1
from itertools import combinations

from packseer.errors import InputError, check_range
from packseer.pokemon.clock import FIRST_YEAR, bcd, check_year
from packseer.pokemon.games import GEN5_GAMES, game_named
from packseer.pokemon.traits import STATS, Ivs, check_choice
from packseer.rng.generator import MASK64
from packseer.rng.lcg import LCRNG64
from packseer.rng.mersenne import early_outputs

GAMES = GEN5_GAMES
LANGUAGES = ("english", "japanese")
MODELS = ("ds", "dsi", "3ds")
ORIGINS = ("standard", "egg", "roamer")
KEYS = ("A", "B", "Select", "Start", "Right", "Left", "Up", "Down", "R", "L", "X", "Y")
MAX_IV_ADVANCE = 200
MAX_HELD_KEYS = 8

Keys = tuple[str, ...]

_UNUSABLE_KEYS = (("Up", "Down"), ("Left", "Right"), ("L", "R", "Start", "Select"))
_NO_KEYS = 0x2FFF
_GX_STAT = 6
_AFTERNOON = 0x40
_ROAMER_ORDER = (0, 1, 2, 5, 3, 4)  # Where each of STATS is among a roamer's six outputs.

# The "nazo" addresses in each game's code: N on a DS, N on a DSi or 3DS, then the sequels' P and Q.
_NAZO = {
    ("black", "english"): (0x022160B0, 0x02760190),
    ("white", "english"): (0x022160D0, 0x027601B0),
    ("black2", "english"): (0x02200010, 0x027A5F70, 0x0209AEE8, 0x02039DE9),
    ("white2", "english"): (0x02200050, 0x027A5E90, 0x0209AF28, 0x02039E15),
    ("black", "japanese"): (0x02215F10, 0x02761150),
    ("white", "japanese"): (0x02215F30, 0x02761150),
    ("black2", "japanese"): (0x021FF9B0, 0x027AA730, 0x0209A8DC, 0x02039AC9),
    ("white2", "japanese"): (0x021FF9D0, 0x027AA5F0, 0x0209A8FC, 0x02039AF5),
}


@dataclass(frozen=True)
class Console:
    """A game in a console. `model` is ds (which covers the Lite), dsi or 3ds; `mac` has 48 bits."""

    game: str
    language: str
    model: str
    mac: int

    def __post_init__(self) -> None:
        check_choice("Gen V game", self.game, GAMES)
        check_choice("language", self.language, LANGUAGES)
        check_choice("console", self.model, MODELS)
        check_range("The MAC address", self.mac, 0, (1 << 48) - 1)

    @property
    def is_sequel(self) -> bool:
        return game_named(self.game).family == "black2-white2"


@dataclass(frozen=True)
class ConsoleValues:
    """Hardware counters at boot. They differ by console and game, and Timer0 wavers between boots."""

    vcount: int
    timer0: int
    vframe: int

    def __post_init__(self) -> None:
        check_range("VCount", self.vcount, 0, 0xFF)
        check_range("Timer0", self.timer0, 0, 0xFFFF)
        check_range("VFrame", self.vframe, 0, 0xFF)


def boot_seed(console: Console, values: ConsoleValues, when: datetime, keys: Iterable[str] = ()) -> int:
    """The 64-bit initial seed when the game boots at `when` with `keys` held."""
    return seed_of(console_bytes(console, values) + clock_bytes(console, when) + key_bytes(keys))


def boot_ivs(console: Console, seed: int, advance: int = 0, origin: str = "standard") -> Ivs:
    """The IVs at an IV advance of up to 200. `origin` is standard, egg (a gift egg) or roamer."""
    return ivs_of_seeds(console, [check_range("The seed", seed, 0, MASK64)], advance, origin)[0]


def ivs_of_seeds(console: Console, seeds: Sequence[int], advance: int, origin: str) -> list[Ivs]:
    check_range("The IV advance", advance, 0, MAX_IV_ADVANCE)
    check_choice("kind of Pokémon", origin, ORIGINS)
    first = advance + 2 * console.is_sequel + (origin != "standard")
    order = _ROAMER_ORDER if origin == "roamer" else range(len(STATS))
    drawn = early_outputs([seed >> 32 for seed in seeds], first, len(STATS))
    return [tuple([outputs[place] >> 27 for place in order]) for outputs in drawn]


def key_choices(most: int) -> list[Keys]:
    """Every usable way to hold up to `most` keys, the fewest first."""
    check_range("The number of keys to hold", most, 0, MAX_HELD_KEYS)
    return [keys for count in range(most + 1) for keys in combinations(KEYS, count) if not _clash(keys)]


# The hashed message is these three parts in a row, so that a search can reuse those that stay the same.


def console_bytes(console: Console, values: ConsoleValues) -> bytes:
    on_ds, on_dsi, *sequel = _NAZO[console.game, console.language]
    n = on_ds if console.model == "ds" else on_dsi
    nazo = (*sequel, n, n + 0x54, n + 0x54) if sequel else (n, n + 0xFC, n + 0xFC, n + 0x148, n + 0x148)
    mixed = console.mac >> 16 ^ values.vframe << 24 ^ _GX_STAT
    counters = values.vcount << 16 | values.timer0
    return struct.pack("<6I", *nazo, counters) + struct.pack(">2I", console.mac & 0xFFFF, mixed)


def clock_bytes(console: Console, when: datetime) -> bytes:
    day = (bcd(check_year(when.year) - FIRST_YEAR), bcd(when.month), bcd(when.day), when.isoweekday() % 7)
    hour = bcd(when.hour) + (_AFTERNOON if when.hour >= 12 and console.model != "3ds" else 0)
    return struct.pack("7B9x", *day, hour, bcd(when.minute), bcd(when.second))


def key_bytes(keys: Iterable[str]) -> bytes:
    held = set(keys)
    for key in held:
        check_choice("key", key, KEYS)
    if clash := _clash(held):
        raise InputError(f"The game cannot be started with {'+'.join(clash)} held.")
    return struct.pack("<I", _NO_KEYS - sum(1 << KEYS.index(key) for key in held))


def seed_of(message: bytes) -> int:
    digest = int.from_bytes(sha1(message, usedforsecurity=False).digest()[:8], "little")
    return (LCRNG64.multiplier * digest + LCRNG64.increment) & MASK64


def _clash(keys: Iterable[str]) -> Keys:
    return next((clash for clash in _UNUSABLE_KEYS if set(clash) <= set(keys)), ())

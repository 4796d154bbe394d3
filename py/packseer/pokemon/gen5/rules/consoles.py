"""What players type of a Gen V console and its keys."""

import re

from packseer.errors import InputError, quote
from packseer.pokemon.gen5.rules import boots
from packseer.pokemon.gen5.rules.boots import KEYS, Keys
from packseer.pokemon.gen5.rules.iv_search import wavering
from packseer.pokemon.reading import choice, ends_of, names_in
from packseer.rng.notation import read_value, squeeze

_MAC_DIGITS = 12


def optional_hex_span(what: str, text: str, bits: int) -> tuple[int, int] | None:
    return hex_span(what, text, bits) if text.strip() else None


def hex_span(what: str, text: str, bits: int) -> tuple[int, int]:
    """A hexadecimal number, or a range such as C79-C7A."""
    first, last = ends_of(text)
    return read_value(what, first, bits), read_value(what, last, bits)


def console(game: str, language: str, model: str, address: str) -> boots.Console:
    return boots.Console(
        choice("Gen V game", game, boots.GAMES),
        choice("language", language, boots.LANGUAGES),
        choice("console", model, boots.MODELS),
        _mac(address),
    )


def console_values(vcount: str, timer0: str, vframe: str) -> list[boots.ConsoleValues]:
    """Always hexadecimal, as every guide gives them. Timer0 may be a short range."""
    return wavering(
        read_value("VCount", vcount, 8), hex_span("Timer0", timer0, 16), read_value("VFrame", vframe, 8)
    )


def keys(text: str) -> Keys:
    held = {choice("key", name, KEYS) for name in names_in(text)}
    return tuple(key for key in KEYS if key in held)


def key_choices(held: str, most: int) -> list[Keys]:
    """The keys named, or else every way to hold up to `most`."""
    if held.strip() and most:
        raise InputError("Name the keys to hold, or say how many to try, not both.")
    return [keys(held)] if held.strip() else boots.key_choices(most)


def _mac(text: str) -> int:
    digits = re.sub(r"[-:.]", "", squeeze(text)).removeprefix("0x")
    if digits and len(digits) != _MAC_DIGITS:
        raise InputError(f"The MAC address must have 12 digits, like 00-09-BF-12-34-56, not {quote(text)}.")
    return read_value("The MAC address", digits, 4 * _MAC_DIGITS)

"""Numbers as people write them.

One rule: seeds, states and outputs are hexadecimal unless decimal was asked for; counts are decimal;
a leading 0x always means hexadecimal. The digits never decide the base.
"""

import re
import unicodedata
from collections.abc import Sequence

from packseer.errors import InputError, check_range, quote
from packseer.text import Decoded
from packseer.text import decode as decode_text

MAX_OUTPUTS = 10_000
MAX_TEXT = 500_000
BASE_RULE = "Hexadecimal, with or without 0x, unless --decimal."

_TOO_LONG = f"That is too long: give at most {MAX_OUTPUTS:,} outputs."
_PRINTABLE_BITS = 256
_HEX = re.compile(r"(?:0x)?([0-9a-f]+)")
_DECIMAL = re.compile(r"[0-9]{1,40}|[0-9]{1,3}(?:,[0-9]{3}){1,13}")
_GAPS = re.compile(r"[\s_\u200b\ufeff]+")
_BETWEEN_OUTPUTS = re.compile(r"""[\s,;\[\]()"'\ufeff]+""")


def to_hex(value: int, bits: int) -> str:
    """With 0x and every digit that `bits` can fill."""
    return f"0x{value:0{(bits + 3) // 4}X}"


def squeeze(text: str) -> str:
    """Without case, spacing or full-width forms."""
    return _GAPS.sub("", unicodedata.normalize("NFKC", text)).lower()


def is_hex(text: str, decimal: bool) -> bool:
    return not decimal or squeeze(text).startswith("0x")


def read_value(what: str, text: str, bits: int, decimal: bool = False) -> int:
    """A seed, state or output of at most `bits` bits."""
    value = _read(what, text, decimal)
    if value.bit_length() > bits:
        hint = "" if decimal or not squeeze(text).isdecimal() else " It was read as hexadecimal."
        raise InputError(f"{what} {quote(text)} does not fit in {bits:,} bits.{hint}")
    return value


def read_count(what: str, text: str, low: int, high: int) -> int:
    """A decimal number from `low` to `high`."""
    digits = squeeze(text)
    sign = -1 if digits.startswith("-") else 1
    size = _read(what, digits[1:] if sign < 0 else text, decimal=True)
    # A number too long to print is shown as it was typed.
    return check_range(what, sign * size if size.bit_length() < _PRINTABLE_BITS else text, low, high)


def read_outputs(text: str, decimal: bool = False) -> list[int]:
    """Outputs set apart by spaces, commas or lines, as in a column of a spreadsheet or a JSON list."""
    if len(text) > MAX_TEXT or len(parts := [*filter(None, _BETWEEN_OUTPUTS.split(text))]) > MAX_OUTPUTS:
        raise InputError(_TOO_LONG)
    return [read_value(f"Output {place}", part, 64, decimal) for place, part in enumerate(parts, 1)]


def describe(what: str, value: int, bits: int, as_hex: bool) -> str:
    """Says how a value was read."""
    if as_hex:
        return f"{what} was read as hexadecimal: {to_hex(value, bits)} (decimal {value})."
    return f"{what} was read as decimal: {value} ({to_hex(value, bits)})."


def describe_outputs(outputs: Sequence[int], decimal: bool) -> str:
    base = "decimal, unless marked 0x" if decimal else "hexadecimal"
    return f"{len(outputs):,} outputs were read as {base}."


def decode(data: bytes) -> str:
    """Piped outputs as text. Raises `InputError` if they are too long, or are not text."""
    return decode_outputs(data).text


def decode_outputs(data: bytes) -> Decoded:
    """As `decode`, with the encoding that was used."""
    if len(data) > MAX_TEXT:
        raise InputError(_TOO_LONG)
    return decode_text(data, "The list of outputs")


def _read(what: str, text: str, decimal: bool) -> int:
    digits = squeeze(text)
    if not digits:
        raise InputError(f"{what} is missing.")
    if not is_hex(text, decimal):
        if not _DECIMAL.fullmatch(digits):
            raise InputError(f"{what} must be a whole decimal number, not {quote(text)}.")
        return int(digits.replace(",", ""))
    if not (match := _HEX.fullmatch(digits)):
        raise InputError(f"{what} must be hexadecimal (digits 0-9 and A-F), not {quote(text)}.")
    return int(match[1], 16)

"""What players type, for the CLI and the app alike. Blank text means "not given"."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import MAXYEAR, datetime
from typing import TypeVar

from packseer.errors import InputError, quote
from packseer.pokemon.clock import check_year
from packseer.pokemon.stats import MAX_LEVEL, ivs_from_stats
from packseer.pokemon.traits import (
    ANY_IVS,
    FIXED_GENDERS,
    MAX_ID,
    MAX_IV,
    MAX_POWER,
    MIN_POWER,
    NATURES,
    NO_LEAD,
    POWER_TYPES,
    STATS,
    THRESHOLDS,
    Gender,
    IvRanges,
    Ivs,
    Lead,
    Trainer,
    Wanted,
)
from packseer.rng.notation import read_count, squeeze

ABILITY_SLOTS = ("first", "second", "hidden")

_DASH = re.compile(r"\s*[-\u2013]\s*")
_TIME = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:(?:T|\s+)(\d\d?):(\d\d)(?::(\d\d))?)?")
_MAX_STAT = 999
_Name = TypeVar("_Name", bound=str)


def choice(what: str, text: str, known: Iterable[_Name]) -> _Name:
    """The one of `known` that `text` spells, in any case."""
    spellings = {name.lower(): name for name in known}
    if squeeze(text) not in spellings:
        raise InputError(f"There is no {what} {quote(text)}. Choose from {', '.join(spellings.values())}.")
    return spellings[squeeze(text)]


def optional_count(what: str, text: str, high: int, low: int = 0) -> int | None:
    return read_count(what, text, low, high) if text.strip() else None


def span(what: str, text: str, high: int) -> tuple[int, int]:
    """A decimal number, or a range such as 600-2000."""
    first, last = ends_of(text)
    low = read_count(what, first, 0, high)
    return low, read_count(f"{what}, at the top of its range,", last, low, high)


def iv_ranges(text: str) -> IvRanges:
    """Six of: a value, a range (20-31), a lowest value (25+), or x or nothing for any."""
    if not text.strip():
        return ANY_IVS
    return tuple(
        (0, MAX_IV)
        if squeeze(part) in ("", "x", "*")
        else span(f"The {stat} IV", re.sub(r"\+\s*$", f"-{MAX_IV}", part), MAX_IV)
        for stat, part in _six("IVs", text)
    )


def exact_ivs(text: str) -> Ivs:
    return tuple(read_count(f"The {stat} IV", part, 0, MAX_IV) for stat, part in _six("IVs", text))


def trainer(tid: str, sid: str) -> Trainer | None:
    if not tid.strip() and not sid.strip():
        return None
    return Trainer(read_count("The trainer ID", tid, 0, MAX_ID), read_count("The secret ID", sid, 0, MAX_ID))


def required_threshold(ratio: str) -> int:
    """A species' gender threshold, from its ratio of males to females."""
    return THRESHOLDS[choice("gender ratio", ratio, THRESHOLDS)]


def threshold(ratio: str) -> int | None:
    return required_threshold(ratio) if ratio.strip() else None


def ability_slot(text: str) -> int | None:
    return ABILITY_SLOTS.index(choice("ability", text, ABILITY_SLOTS)) if text else None


def gender_named(text: str) -> Gender | None:
    return choice("gender", text, FIXED_GENDERS.values()) if text else None


def wanted(
    ivs: str = "",
    natures: str = "",
    ability: str = "",
    gender: str = "",
    shiny: bool | None = None,
    power_type: str = "",
    min_power: str = "",
) -> Wanted:
    return Wanted(
        ivs=iv_ranges(ivs),
        natures=frozenset(choice("nature", name, NATURES) for name in names_in(natures)),
        ability=ability_slot(ability),
        gender=gender_named(gender),
        shiny=shiny,
        power_type=choice("Hidden Power type", power_type, POWER_TYPES) if power_type else None,
        min_power=optional_count("Hidden Power's power", min_power, MAX_POWER, MIN_POWER) or MIN_POWER,
    )


def lead(text: str) -> Lead:
    """Like synchronize:timid or cute-charm:female, which is the lead's own gender."""
    ability, _, detail = text.partition(":")
    if squeeze(text) in ("", "none"):
        return NO_LEAD
    if choice("lead", ability, ("synchronize", "cute-charm")) == "synchronize":
        return Lead(synchronize=choice("nature for Synchronize", detail, NATURES))
    genders: tuple[Gender, ...] = ("male", "female")
    return Lead(cute_charm=choice("gender for Cute Charm", detail, genders))


def with_stats(caught: Wanted, stats: str, base_stats: str, level: str) -> Wanted:
    """`caught`, with its IVs worked out from the summary screen if any stats are given."""
    if not stats.strip("/ "):
        return caught
    if caught.ivs != ANY_IVS:
        raise InputError("Give the IVs or the stats, not both.")
    if len(caught.natures) != 1:
        raise InputError("Stats depend on the nature. Give the one that it has.")
    if not base_stats.strip("/ "):
        raise InputError("Stats depend on the species. Give its name, or its base stats.")
    seen, base = (
        [read_count(f"The {stat} {what}", part, 1, _MAX_STAT) for stat, part in _six(f"{what}s", text)]
        for what, text in (("stat", stats), ("base stat", base_stats))
    )
    (nature,) = caught.natures
    return replace(
        caught, ivs=ivs_from_stats(seen, base, read_count("The level", level, 1, MAX_LEVEL), nature)
    )


def year(text: str) -> int:
    return check_year(read_count("The year", text, 0, MAXYEAR))


def moment(what: str, text: str, *, needs_time: bool = True) -> datetime:
    """Year first, so that day and month are never guessed: 2024-07-27 17:54:29."""
    if not text.strip():
        raise InputError(f"{what} is missing.")
    match = _TIME.fullmatch(text.strip())
    if not match or (needs_time and match[4] is None):
        example = "2024-07-27 17:54:29" if needs_time else "2024-07-27"
        raise InputError(f"{what} must be written like {example}, not {quote(text)}.")
    full_year, month, day, hour, minute, second = (int(part or 0) for part in match.groups())
    check_year(full_year)
    try:
        return datetime(full_year, month, day, hour, minute, second)
    except ValueError:
        raise InputError(f"{what} {quote(text)} does not exist.") from None


def last_moment(what: str, text: str) -> datetime:
    """As `moment`, but a date alone means the end of that day."""
    when = moment(what, text, needs_time=False)
    return when if ":" in text else when.replace(hour=23, minute=59, second=59)


def names_in(text: str) -> list[str]:
    return re.findall(r"[^\s,+/]+", text)


def ends_of(text: str) -> tuple[str, str]:
    ends = _DASH.split(text.strip(), maxsplit=1)
    return (ends[0], ends[-1]) if all(ends) else (text, text)


def _six(what: str, text: str) -> Iterable[tuple[str, str]]:
    parts = text.split("/") if "/" in text else re.findall(r"[^\s,.]+", text)
    if len(parts) != len(STATS):
        raise InputError(f"Give six {what}, in the order {'/'.join(STATS)}, not {len(parts)}.")
    return zip(STATS, parts, strict=True)

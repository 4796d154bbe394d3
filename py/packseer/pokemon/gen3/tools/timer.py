"""Aim, miss and correct, for an advance of a Gen III or IV seed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from packseer import timing
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.results import (
    Answer,
    Fact,
    Record,
    ResultCard,
    ResultLink,
    advance_title,
    duration,
    miss,
)
from packseer.pokemon.forms.timer import MEETINGS, WHAT_DID_I_HIT, timer_link
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES
from packseer.pokemon.gen3.rules.advances import NEARBY
from packseer.pokemon.gen3.rules.methods import PERIOD
from packseer.pokemon.paging import MAX_ROWS, Page, nearest_first
from packseer.rng.notation import to_hex
from packseer.search import Search

WITHIN = f.count("within", "Look either side", NEARBY)
INTRO = "Say what you got. The nearest matches come first; the more you give, the fewer there are."
ADVICE = "Check what you typed, or look further either side."

_MAX_WITHIN = (MAX_ROWS - 1) // 2


class _AtAdvance(Protocol):
    @property
    def advance(self) -> int: ...


Row = TypeVar("Row", bound=_AtAdvance)


def answer(
    form: Form,
    meet: str,
    search: Callable[[int, int, int], Search[Page[Row]]],
    card: Callable[[Row], ResultCard],
    record: Callable[[Row], Record],
) -> Answer[Row]:
    """`search` takes a start, a stop and a limit. Each card gains the miss, and the way back to the Timer."""
    target = form.count("target", "The advance that you aimed for", PERIOD - 1)
    within = form.count("within", "The number of advances either side", _MAX_WITHIN)
    found = search(max(target - within, 0), min(target + within + 1, PERIOD), MAX_ROWS)

    def with_miss(row: Row) -> ResultCard:
        plain, links = card(row), correct(form, target, row.advance, meet)
        return replace(
            plain, facts=[("Timing", miss(row.advance - target, "advance")), *plain.facts], links=links
        )

    return Answer(
        nearest_first(found, lambda row: abs(row.advance - target), form.start, form.limit()),
        with_miss,
        lambda row: {"off_by": row.advance - target, **record(row)},
    )


def aimed(
    form: Form, card: ResultCard, seed: int, advance: int, meet: str, hit_tool: str | None
) -> ResultCard:
    """A search's card, with the wait and the ways on."""
    links = aim(form, seed, advance, meet, hit_tool)
    return replace(card, facts=[*wait(form, advance), *card.facts], links=links)


def aim(form: Form, seed: int, advance: int, meet: str, hit_tool: str | None) -> list[ResultLink]:
    """The ways on from a Gen III or IV result. `hit_tool` tells which advance was hit."""
    exact = {"seed": to_hex(seed, 32)} if form["game"] in GEN4_GAMES else {}
    check = form.follow_up(WHAT_DID_I_HIT, hit_tool, target=advance, **exact) if hit_tool else None
    if form["game"] in GEN4_GAMES:
        first = [pick_a_time(form, seed, meet, target=advance, follow=check and check.address)]
    else:
        first = _gen3_timer(form, "Open the Timer", advance, meet, check)
    return first + ([check] if check else [])


def correct(form: Form, target: int, hit: int, meet: str) -> list[ResultLink]:
    """From the advance that was hit, back to a Gen III Timer."""
    check = form.follow_up(WHAT_DID_I_HIT, form.tool.id, target=target)
    return _gen3_timer(form, "Correct the Timer", target, meet, check, hit)


def wait(form: Form, advance: int) -> list[Fact]:
    return [("Wait", duration(timing.to_ms(advance, _hardware(form))))] if form["game"] in GBA_GAMES else []


def pick_a_time(form: Form, seed: int, meet: str, **more: object) -> ResultLink:
    values = {"seed": to_hex(seed, 32), "meet": meet, "search": form.search, **more}
    return form.link("Pick a time", "gen4-times", "game", "year", **values, run=1)


def _hardware(form: Form) -> timing.Console:
    return "ds-gba" if form["hardware"] == "ds-gba" else "gba"


def _gen3_timer(
    form: Form, text: str, frame: int, meet: str, check: ResultLink | None, hit: int | None = None
) -> list[ResultLink]:
    """The link, if the game steps once a frame and the Timer can wait that long."""
    if form["game"] not in GBA_GAMES or not 0 < frame <= timing.LAST_FRAME:
        return []
    target = {"game": "gen3", "frame": frame, "console": _hardware(form), "label": advance_title(frame)}
    return [
        timer_link(form, text, target, [f"That last press must be the one to {MEETINGS[meet]}."], check, hit)
    ]

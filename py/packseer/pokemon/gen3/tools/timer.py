"""Turning a search of advances into its "What did I hit?": the same search, around the advance aimed for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from packseer.pokemon.advances import NEARBY
from packseer.pokemon.methods import PERIOD
from packseer.pokemon.paging import MAX_ROWS, Page, nearest_first
from packseer.pokemon.tools import fields as f
from packseer.pokemon.tools import timed
from packseer.pokemon.tools.form import Form
from packseer.pokemon.tools.results import Answer, Record, ResultCard, miss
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
        plain, links = card(row), timed.correct(form, target, row.advance, meet)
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
    links = timed.aim(form, seed, advance, meet, hit_tool)
    return replace(card, facts=[*timed.wait(form, advance), *card.facts], links=links)

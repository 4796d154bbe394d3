"""Hoenn's lottery."""

from collections.abc import Iterator
from dataclasses import dataclass

from packseer.errors import check_range
from packseer.pokemon.gen3.rules.methods import check_search, generator_at
from packseer.pokemon.paging import PAGE_ROWS, Page, paged
from packseer.rng.lcg import MACHINE_V2
from packseer.search import Search

MAX_NUMBER = 0xFFFF
MAX_DAYS = 36_525
LOTTERY = MACHINE_V2  # The lottery takes the same step as that game.
ADVANCES = 1_000_000


@dataclass(frozen=True)
class LotteryDraw:
    advance: int
    number: int


def search_hoenn_lottery(
    seed: int,
    days: int = 1,
    *,
    number: int | None = None,
    start: int = 0,
    stop: int = ADVANCES,
    limit: int = PAGE_ROWS,
) -> Search[Page[LotteryDraw]]:
    """Hoenn's lottery number, by the advance at which the game notices that `days` have passed."""
    check_search(seed, stop)
    check_range("The lottery number", number or 0, 0, MAX_NUMBER)
    times, plus = LOTTERY.stride(check_range("The number of days", days, 1, MAX_DAYS))

    def visit(span: range) -> Iterator[tuple[int, LotteryDraw]]:
        calls = generator_at(seed, span.start).draws(len(span))
        for advance, call in zip(span, calls, strict=True):
            if number in (None, drawn := (times * call + plus) & MAX_NUMBER):
                yield advance, LotteryDraw(advance, drawn)

    return paged(visit, start, stop, batch=4096, limit=limit)

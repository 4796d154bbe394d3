"""Results a page at a time, so that no search holds more than a page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from packseer.errors import check_range
from packseer.search import Progress, Search

T = TypeVar("T")

PAGE_ROWS = 20
MAX_ROWS = 10_000


@dataclass(frozen=True)
class Page(Generic[T]):
    """Matches so far. Search again with `start=next` to go on; `next` is None when nothing is left."""

    rows: tuple[T, ...]
    next: int | None


def paged(
    visit: Callable[[range], Iterable[tuple[int, T]]], start: int, stop: int, *, batch: int, limit: int
) -> Search[Page[T]]:
    """Search positions `start` up to `stop`, reporting after each batch, until `limit` rows are found.

    `visit` gets consecutive batches and gives (position, row) in order. The rows of one position stay
    together, so a page can run over its limit. Every report can be resumed from.
    """
    check_range("The number of results", limit, 1, MAX_ROWS)
    check_range("The place to start from", start, 0, max(stop - 1, 0))

    def search() -> Search[Page[T]]:
        rows: list[T] = []
        position = start
        while position < stop and len(rows) < limit:
            yield Progress((position - start) / (stop - start), Page(tuple(rows), position))
            span = range(position, min(position + batch, stop))
            position, latest = span.stop, None
            for found_at, row in visit(span):
                if len(rows) >= limit and found_at != latest:
                    position = found_at
                    break
                rows.append(row)
                latest = found_at
        yield Progress(1.0, Page(tuple(rows), position if position < stop else None))

    return search()


def all_of(rows: Sequence[T], start: int = 0, limit: int = MAX_ROWS) -> Search[Page[T]]:
    """Rows that are known already, as a search."""
    return paged(lambda span: ((n, rows[n]) for n in span), start, len(rows), batch=MAX_ROWS, limit=limit)


def nearest_first(
    search: Search[Page[T]], distance: Callable[[T], int], start: int, limit: int
) -> Search[Page[T]]:
    """A short search's rows in order of `distance`. None are given until it has ended."""
    check_range("The number of results", limit, 1, MAX_ROWS)

    def ordered() -> Search[Page[T]]:
        for report in search:
            yield Progress(report.done, Page((), start))
        yield from all_of(sorted(report.best.rows, key=distance), start, limit)

    return ordered()


def outwards(index: int) -> int:
    """0, -1, 1, -2, 2…: the nearest misses first."""
    return -(index + 1) // 2 if index % 2 else index // 2

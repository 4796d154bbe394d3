"""The one shape of a long search: a generator that reports as it goes.

A browser worker cannot be interrupted, so a search yields every few milliseconds of work.
To cancel it, stop iterating.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Progress(Generic[T]):
    """How far a search is, from 0 to 1, and its best result so far. The last report is the answer."""

    done: float
    best: T


Search = Iterator[Progress[T]]


def finish(search: Search[T]) -> T:
    """Run a search to its end and return its answer."""
    return deque(search, maxlen=1)[0].best

"""What the worker runs: one message in, one message out."""

import json
from collections.abc import Callable, Iterator
from dataclasses import fields
from importlib import import_module
from time import monotonic
from typing import Any

from packseer.errors import InputError
from packseer.search import Progress

SLICE_SECONDS = 0.015

_searches: dict[int, tuple[Iterator[Progress[Any]], Progress[Any] | None]] = {}


def start(ticket: int, name: str, arguments: str) -> str:
    """Run a call, or the first slice of a search.

    The reply is `{"result"}`, `{"error"}`, or `{"done", "best"}` for a search to `resume`.
    """

    def run() -> dict[str, Any]:
        result = _find(name)(**json.loads(arguments))
        if not isinstance(result, Iterator):
            return {"result": result}
        _searches[ticket] = (result, None)
        return _slice(ticket)

    return _reply(run)


def resume(ticket: int) -> str:
    """Run the next slice of a search."""
    return _reply(lambda: _slice(ticket))


def cancel(ticket: int) -> None:
    """Forget a search."""
    _searches.pop(ticket, None)


def _find(name: str) -> Callable[..., Any]:
    topic, _, function = name.partition(".")
    # Imported on first use, so that side tools cost the predictor nothing.
    module = import_module(f"packseer.api.{topic}")
    if function not in module.__all__:
        raise LookupError(f"no call named {name}")
    call: Callable[..., Any] = getattr(module, function)
    return call


def _slice(ticket: int) -> dict[str, Any]:
    search, latest = _searches.pop(ticket)
    deadline = monotonic() + SLICE_SECONDS
    for latest in search:
        if monotonic() >= deadline:
            _searches[ticket] = (search, latest)
            return {"done": latest.done, "best": latest.best}
    return {"result": latest.best if latest else None}


def _reply(run: Callable[[], dict[str, Any]]) -> str:
    try:
        return json.dumps(run(), default=_plain, separators=(",", ":"), allow_nan=False)
    except InputError as error:
        return json.dumps({"error": str(error)})


def _plain(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}

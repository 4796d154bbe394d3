"""What the worker runs: one message in, one message out."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from importlib import import_module
from time import monotonic
from typing import Any

from packseer import datasets
from packseer.errors import InputError
from packseer.messages import Message
from packseer.search import Progress

SLICE_SECONDS = 0.015


@dataclass
class _Job:
    name: str
    arguments: str
    search: Iterator[Progress[Any]] | None = None
    latest: Progress[Any] | None = None


_unfinished: dict[int, _Job] = {}


def start(ticket: int, name: str, arguments: str) -> str:
    """Run a call, or the first slice of a search.

    The reply is `{"result"}` or `{"error"}`; `{"done", "best"}` for a search to `resume`; or `{"needs"}`,
    the name of a file to `supply` before resuming.
    """
    return _advance(ticket, _Job(name, arguments))


def resume(ticket: int) -> str:
    """Run the next slice of a search. A job that needed a file starts again."""
    return _advance(ticket, _unfinished.pop(ticket))


def cancel(ticket: int) -> None:
    """Forget a job."""
    _unfinished.pop(ticket, None)


def supply(name: str, buffer: Any = None) -> None:
    """Take in a file as a JavaScript buffer. With no buffer, the site has no such file."""
    datasets.supply(name, None if buffer is None else buffer.to_bytes())


def _advance(ticket: int, job: _Job) -> str:
    try:
        reply = _run(job)
        if "done" in reply:
            _unfinished[ticket] = job
    except InputError as error:
        reply = {"error": _carried(error.message)}
    except datasets.NotFetched as missing:
        reply = {"needs": missing.name}
        _unfinished[ticket] = _Job(job.name, job.arguments)
    return json.dumps(reply, default=_plain, separators=(",", ":"), allow_nan=False)


def _run(job: _Job) -> dict[str, Any]:
    if job.search is None:
        result = _find(job.name)(**json.loads(job.arguments))
        if not isinstance(result, Iterator):
            return {"result": _carried(result)}
        job.search = result
    deadline = monotonic() + SLICE_SECONDS
    for report in job.search:
        job.latest = report
        if monotonic() >= deadline:
            return {"done": report.done, "best": report.best}
    return {"result": job.latest.best if job.latest else None}


def _find(name: str) -> Callable[..., Any]:
    topic, _, function = name.partition(".")
    # Imported on first use, so that side tools cost the predictor nothing.
    module = import_module(f"packseer.api.{topic}")
    if function not in module.__all__:
        raise LookupError(f"no call named {name}")
    call: Callable[..., Any] = getattr(module, function)
    return call


def _plain(value: Any) -> dict[str, Any]:
    return {field.name: _carried(getattr(value, field.name)) for field in fields(value)}


def _carried(value: Any) -> Any:
    """A message as its id and arguments, for the page to word. Left alone, JSON would take it for text."""
    if isinstance(value, Message):
        if not value.id:
            return ""
        return {"id": value.id, "arguments": {name: _carried(v) for name, v in value.arguments.items()}}
    if type(value) in (list, tuple) and value and isinstance(value[0], str):
        return list(map(_carried, value))
    return value

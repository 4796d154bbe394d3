"""Downloading a source. A set is many small requests, so what has arrived is kept for the next try."""

import logging
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter
from rich.console import Console
from rich.progress import track
from urllib3.util import Retry

from packseer.pinned.folders import cache_folder, write_atomically
from packseer.pinned.table import Source

CONNECTIONS = 4
# Only a server that says it is busy is asked again, after the wait that it names.
_WHEN_BUSY = Retry(
    total=6,
    connect=0,
    read=0,
    other=0,
    status_forcelist=[429, 503],
    backoff_factor=1,
    retry_after_max=120,
    raise_on_status=False,
)

_log = logging.getLogger("packseer.sources")


class _Failure(Exception):
    """The message is the cause."""


def download(source: Source, timeout: float) -> dict[str, bytes] | None:
    """The source's files, from the first address that gives the pinned hash. Failures are logged."""
    parts = cache_folder() / f"{source.name}.partial"
    with requests.Session() as session:
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=_WHEN_BUSY))
        get = partial(_get, session, timeout)
        for url in source.urls:
            try:
                files = _get_set(source, url, get, parts) if source.members else {source.name: get(url)}
                # The hash covers the whole set, so a wrong part cannot be told from the others.
                shutil.rmtree(parts, ignore_errors=True)
                if not source.matches(files):
                    raise _Failure("its SHA-256 is not the published one")
            except _Failure as cause:
                _log.warning("Could not download %s: %s.", url, cause)
            else:
                return files
    return None


def _get_set(source: Source, url: str, get: Callable[[str], bytes], parts: Path) -> dict[str, bytes]:
    def member(name: str) -> bytes:
        with suppress(OSError):
            return (parts / name).read_bytes()
        data = get(url + name)
        with suppress(OSError):
            write_atomically(parts / name, data)
        return data

    label = f"Downloading {len(source.members):,} files of {source.name}"
    console = Console(stderr=True)
    if not console.is_terminal:
        print(f"{label}...", file=sys.stderr)
    pool = ThreadPoolExecutor(CONNECTIONS)
    try:
        arriving = zip(source.members, pool.map(member, source.members), strict=True)
        total, hidden = len(source.members), not console.is_terminal
        return dict(track(arriving, label, total, console=console, transient=True, disable=hidden))
    finally:
        pool.shutdown(cancel_futures=True)


def _get(session: requests.Session, timeout: float, url: str) -> bytes:
    try:
        response = session.get(url, timeout=timeout)
    except requests.exceptions.ChunkedEncodingError:
        raise _Failure("it was cut short") from None
    except requests.RequestException:
        raise _Failure("no answer") from None
    if not response.ok:
        raise _Failure(f"{response.status_code} {response.reason}")
    return bytes(response.content)

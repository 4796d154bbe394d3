"""Downloading sources. A set is many small requests, so what has arrived is kept for the next try."""

import logging
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import requests
from rich.console import Console
from rich.progress import track

from packseer.pinned.folders import cache_folder, write_atomically
from packseer.pinned.hosts import Hosts
from packseer.pinned.table import Source

CONNECTIONS = 4

_log = logging.getLogger("packseer.sources")


def download(sources: Iterable[Source], timeout: float) -> Iterator[tuple[Source, dict[str, bytes]]]:
    """Each source that arrives whole and with the pinned hash, with its files. Failures are logged."""
    with requests.Session() as session:
        hosts = Hosts(session, timeout)
        for source in sources:
            if files := _download_set(source, hosts) if source.members else _download_file(source, hosts):
                yield source, files


def _download_file(source: Source, hosts: Hosts) -> dict[str, bytes] | None:
    for url in source.urls:
        if (data := hosts.get(url)) is not None and _is_sound(source, url, {source.name: data}):
            return {source.name: data}
    return None


def _download_set(source: Source, hosts: Hosts) -> dict[str, bytes] | None:
    parts = cache_folder() / f"{source.name}.partial"
    for first, url in enumerate(source.urls):
        files = _members(source, source.urls[first:], hosts, parts)
        if lacking := len(source.members) - len(files):
            _log.warning("%s lacks %s of its files.", source.name, f"{lacking:,}")
            return None
        # The hash covers the whole set, so after a wrong part all of it comes again from the next address.
        shutil.rmtree(parts, ignore_errors=True)
        if _is_sound(source, url, files):
            return files
    return None


def _members(source: Source, urls: Sequence[str], hosts: Hosts, parts: Path) -> dict[str, bytes]:
    """The members that are to be had, each from an earlier try or from the first address that has it."""

    def member(name: str) -> bytes | None:
        with suppress(OSError):
            return (parts / name).read_bytes()
        for url in urls:
            if (data := hosts.get(url + name)) is not None:
                with suppress(OSError):
                    write_atomically(parts / name, data)
                return data
        return None

    label = f"Downloading {len(source.members):,} files of {source.name}"
    console = Console(stderr=True)
    if not console.is_terminal:
        print(f"{label}...", file=sys.stderr)
    pool = ThreadPoolExecutor(CONNECTIONS)
    try:
        arriving = zip(source.members, pool.map(member, source.members), strict=True)
        total, hidden = len(source.members), not console.is_terminal
        shown = track(arriving, label, total, console=console, transient=True, disable=hidden)
        return {name: data for name, data in shown if data is not None}
    finally:
        pool.shutdown(cancel_futures=True)


def _is_sound(source: Source, url: str, files: dict[str, bytes]) -> bool:
    if not (sound := source.matches(files)):
        _log.warning("Could not download %s: its SHA-256 is not the published one.", url)
    return sound

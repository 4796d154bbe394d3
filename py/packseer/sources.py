"""Where a computer gets the pack table and the seed lookup. The web app never imports this.

Every third-party file is listed in data/bundled/sources.json. `packseer.pinned` finds them, and names the
settings.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from packseer.errors import InputError
from packseer.pinned.find import TIMEOUT_SECONDS, find
from packseer.pinned.folders import cache_folder, in_checkout, keep
from packseer.pinned.folders import write_atomically as write_atomically
from packseer.pinned.table import Source, pinned_sources
from packseer.search import Search, finish
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.cards.table import read_table
from packseer.shop.seeds.lookup import FILE_NAME as LOOKUP_NAME
from packseer.shop.seeds.lookup import Lookup, build_lookup

__all__ = ["PRACTICE_WARNING", "load_catalog", "load_lookup"]

PRACTICE_WARNING = (
    "No pack table was found, so this is the practice shop, whose cards are invented. For the real cards, "
    "go online with PACKSEER_OFFLINE unset, or set PACKSEER_SOURCES to a folder that holds ntr-packs.xml."
)


class TableSource(NamedTuple):
    """The address and hash of the published pack table."""

    file_name: str
    sha256: str
    urls: list[str]


def load_catalog() -> Catalog:
    """The game's pack table, or else the practice shop, whose `practice` is True.

    Looks in PACKSEER_SOURCES, the cache and a checkout's mirror, then downloads. Only a file with the
    published hash is used; any other, and a failed download, is logged as a warning. Never raises.
    """
    return catalog_of(find_table())


def catalog_of(data: bytes | None) -> Catalog:
    """The published table, or without it the practice shop."""
    return practice_catalog() if data is None else read_table(data)


def load_lookup(run: Callable[[Search[bytes]], bytes] = finish) -> Lookup:
    """The seed lookup. If the cache has no sound copy, `run` finishes the search that makes one.

    That takes several seconds. With a cache that cannot be written, it is made on every call.
    """
    path = cache_folder() / LOOKUP_NAME
    built = [] if os.environ.get("PACKSEER_CACHE") else in_checkout(f"data/{LOOKUP_NAME}")
    for copy in (path, *built):
        with suppress(OSError, InputError):
            return Lookup(copy.read_bytes())
    data = run(build_lookup())
    keep(path, data)
    return Lookup(data)


def table_source() -> TableSource:
    source = pinned_sources()["ntr-packs.xml"]
    return TableSource(source.name, source.sha256, list(source.urls))


def find_table() -> bytes | None:
    """The bytes of the published table, if they are to be had."""
    name, digest, urls = table_source()
    files = find(Source(name, name, digest, tuple(urls)), TIMEOUT_SECONDS)
    return None if files is None else files[name]

"""Where a computer gets the pack table and the seed lookup. The web app never imports this.

Settings, from the environment: PACKSEER_SOURCES (a folder that holds the table), PACKSEER_CACHE
(the cache folder) and PACKSEER_OFFLINE=1 (never download).
"""

import json
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from packseer.bundle import read_bundled
from packseer.errors import InputError
from packseer.search import Search, finish
from packseer.shop.cards.catalog import Catalog
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.cards.table import LARGEST_TABLE, read_table
from packseer.shop.seeds.lookup import FILE_NAME as LOOKUP_NAME
from packseer.shop.seeds.lookup import Lookup, build_lookup

__all__ = ["PRACTICE_WARNING", "load_catalog", "load_lookup"]

PRACTICE_WARNING = (
    "No pack table was found, so this is the practice shop, whose cards are invented. For the real cards, "
    "go online with PACKSEER_OFFLINE unset, or set PACKSEER_SOURCES to a folder that holds ntr-packs.xml."
)
TIMEOUT_SECONDS = 5.0
_WRONG_HASH = "its SHA-256 is not the published table's"

_log = logging.getLogger(__name__)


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
    data = find_table()
    return practice_catalog() if data is None else read_table(data)


def load_lookup(run: Callable[[Search[bytes]], bytes] = finish) -> Lookup:
    """The seed lookup. If the cache has no sound copy, `run` finishes the search that makes one.

    That takes several seconds. With a cache that cannot be written, it is made on every call.
    """
    path = cache_folder() / LOOKUP_NAME
    built = [] if os.environ.get("PACKSEER_CACHE") else _in_checkout(f"data/{LOOKUP_NAME}")
    for copy in (path, *built):
        with suppress(OSError, InputError):
            return Lookup(copy.read_bytes())
    data = run(build_lookup())
    _keep(path, data)
    return Lookup(data)


def table_source() -> TableSource:
    listed = json.loads(read_bundled("pack-table.json"))
    return TableSource(listed["file_name"], listed["sha256"], listed["urls"])


def cache_folder() -> Path:
    return _folder_setting("PACKSEER_CACHE") or user_cache_path("packseer", appauthor=False)


def find_table() -> bytes | None:
    """The bytes of the published table, if they are to be had."""
    source = table_source()
    for folder in _table_folders():
        if data := _read_checked(folder / source.file_name, source):
            return data
    if os.environ.get("PACKSEER_OFFLINE", "") not in ("", "0"):
        return None
    for url in source.urls:
        if data := _download(url, source):
            _keep(cache_folder() / source.file_name, data)
            return data
    return None


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never part of one. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        draft.replace(path)


def _table_folders() -> Iterator[Path]:
    if chosen := _folder_setting("PACKSEER_SOURCES"):
        yield chosen
    yield cache_folder()
    yield from _in_checkout("../shared/sources")


def _folder_setting(name: str) -> Path | None:
    value = os.environ.get(name)
    return Path(os.path.expanduser(value)) if value else None  # noqa: PTH111 - Path's version can raise


def _in_checkout(relative: str) -> list[Path]:
    """A path from the root of the checkout that this code runs in; none for an installed wheel."""
    root = Path(__file__).resolve().parent.parent.parent
    return [root / relative] if (root / "py" / "sitebuild").is_dir() else []


def _read_checked(path: Path, source: TableSource) -> bytes | None:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TABLE)
    except OSError:
        return None
    if sha256(data).hexdigest() == source.sha256:
        return data
    _log.warning("Skipped %s: %s.", path, _WRONG_HASH)
    return None


def _download(url: str, source: TableSource) -> bytes | None:
    # Slow to import, and most runs never download.
    import pooch
    import requests

    pooch.get_logger().setLevel(logging.WARNING)
    downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)
    try:
        with TemporaryDirectory() as folder:
            path = pooch.retrieve(url, source.sha256, source.file_name, folder, downloader=downloader)
            return Path(path).read_bytes()
    except requests.HTTPError as error:
        cause = str(error).partition(" for url")[0]
    except requests.exceptions.ChunkedEncodingError:
        cause = "it was cut short"
    except requests.RequestException:
        cause = "no answer"
    except ValueError:
        cause = _WRONG_HASH
    except OSError as error:
        cause = str(error)
    _log.warning("Could not download %s: %s.", url, cause)
    return None


def _keep(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        _log.warning("Cannot save %s (%s). Set PACKSEER_CACHE to a writable folder.", path, error.strerror)

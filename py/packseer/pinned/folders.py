"""The folders that may hold third-party files, and writing to the cache."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

_log = logging.getLogger("packseer.sources")


def cache_folder() -> Path:
    return _folder_setting("PACKSEER_CACHE") or user_cache_path("packseer", appauthor=False)


def doing_without() -> bool:
    """Whether to act as a computer that has no source and no network."""
    return os.environ.get("PACKSEER_SOURCES") == "none"


def may_download() -> bool:
    return os.environ.get("PACKSEER_OFFLINE", "") in ("", "0") and not doing_without()


def source_folders() -> Iterator[Path]:
    """PACKSEER_SOURCES, the cache and a checkout's mirror, in that order."""
    if chosen := _folder_setting("PACKSEER_SOURCES"):
        yield chosen
    yield cache_folder()
    yield from in_checkout("../shared/sources")


def in_checkout(relative: str) -> list[Path]:
    """A path from the root of the checkout that this code runs in; none for an installed wheel."""
    root = Path(__file__).resolve().parents[3]
    return [root / relative] if (root / "py" / "sitebuild").is_dir() else []


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never part of one. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        draft.replace(path)


def keep(path: Path, data: bytes) -> None:
    """Save a file in the cache, or log a warning if that cannot be done."""
    try:
        write_atomically(path, data)
    except OSError as error:
        _log.warning("Cannot save %s (%s). Set PACKSEER_CACHE to a writable folder.", path, error.strerror)


def _folder_setting(name: str) -> Path | None:
    value = os.environ.get(name)
    return Path(os.path.expanduser(value)) if value else None  # noqa: PTH111 - Path's version can raise

"""Getting a source's files: from a folder if one has them, else by download."""

import logging
import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from packseer.pinned.folders import cache_folder, doing_without, keep, may_download, source_folders
from packseer.pinned.table import Source

Found = dict[str, dict[str, bytes]]  # By the name of a source, its files by name.

TIMEOUT_SECONDS = 5.0
_LARGEST_FILE = 8_000_000

_log = logging.getLogger("packseer.sources")


def find(source: Source, timeout: float = TIMEOUT_SECONDS) -> dict[str, bytes] | None:
    """The source's files by name, or None if no copy with the pinned hash is to be had."""
    return find_all([source], timeout).get(source.name)


def find_all(sources: Iterable[Source], timeout: float = TIMEOUT_SECONDS) -> Found:
    """The sources that are to be had. A wrong copy and a failed download are logged. Never raises."""
    found: Found = {}
    lacking = []
    for source in () if doing_without() else sources:
        copies = (_read(folder / source.kept_as, source) for folder in source_folders())
        if files := next(filter(None, copies), None):
            found[source.name] = files
        else:
            lacking.append(source)
    if lacking and may_download():
        # Slow to import, and most runs never download.
        from packseer.pinned.download import download

        for source, files in download(lacking, timeout):
            keep(cache_folder() / source.kept_as, as_kept(source, files))
            found[source.name] = files
    return found


def as_kept(source: Source, files: dict[str, bytes]) -> bytes:
    """The one file that stands for the source in the cache or a mirror."""
    if not source.members:
        return files[source.name]
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.members:
            archive.writestr(name, files[name])
    return buffer.getvalue()


def _read(path: Path, source: Source) -> dict[str, bytes] | None:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE)
    except OSError:
        return None
    files = _unzipped(data, source) if source.members else {source.name: data}
    if source.matches(files):
        return files
    _log.warning("Skipped %s: its SHA-256 is not the published one.", path)
    return None


def _unzipped(data: bytes, source: Source) -> dict[str, bytes]:
    """The set's members, or nothing if the archive is damaged or lacks one."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            return {name: archive.read(name) for name in source.members}
    except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error):
        return {}

"""Reducing sources to a dataset, and keeping the result until the sources or our code change."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from packseer.bundle import bundled_folder
from packseer.pinned.find import Found, find_all
from packseer.pinned.folders import cache_folder, doing_without, keep
from packseer.pinned.table import pinned_sources


def reduced(
    name: str,
    sources: Sequence[str],
    reduce: Callable[[Mapping[str, bytes]], object],
    found: Found | None = None,
) -> bytes | None:
    """The JSON that `reduce` makes of these sources, or None if one of them is not to be had.

    A caller that has looked for the sources already gives those that it `found`.
    """
    pinned = [pinned_sources()[source] for source in sources]
    recipe = _code_hash() + "".join(source.sha256 for source in pinned)
    path = cache_folder() / "datasets" / name
    with suppress(OSError):
        seal, _, data = path.read_bytes().partition(b"\n")
        if seal == _seal(recipe, data) and not doing_without():
            return data
    found = find_all(pinned) if found is None else found
    if not found.keys() >= set(sources):
        return None
    files: dict[str, bytes] = {}
    for source in pinned:
        folder = f"{source.name}/" if source.members else ""
        files |= {folder + member: content for member, content in found[source.name].items()}
    data = json.dumps(reduce(files), ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode()
    keep(path, _seal(recipe, data) + b"\n" + data)
    return data


def _seal(recipe: str, data: bytes) -> bytes:
    """Changes if the copy is damaged, or was made from other sources or by other code."""
    return sha256(recipe.encode() + data).hexdigest().encode()


@cache
def _code_hash() -> str:
    files = [*sorted(Path(__file__).parents[1].rglob("*.py")), *sorted(bundled_folder().glob("*.*"))]
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()

"""The address and hash of every third-party file, from data/bundled/sources.json."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from packseer.bundle import read_bundled


@dataclass(frozen=True)
class Source:
    """One file, or a set of files under one hash. A set is kept as a zip.

    `kept_as` is its path in the cache or a mirror. `urls` are tried in order; a member's name is added to
    each for a set.
    """

    name: str
    kept_as: str
    sha256: str
    urls: tuple[str, ...]
    members: tuple[str, ...] = ()

    def matches(self, files: Mapping[str, bytes]) -> bool:
        """Whether the files, joined in order of name, have the pinned hash."""
        return sha256(b"".join(files[name] for name in sorted(files))).hexdigest() == self.sha256


@cache
def pinned_sources() -> dict[str, Source]:
    """Every source, by name."""
    found = []
    for origin in json.loads(read_bundled("sources.json")):
        under = tuple(origin["under"])
        for name, digest in origin.get("files", {}).items():
            urls = tuple(url + name for url in under)
            found.append(Source(name, origin.get("folder", "") + name, digest, urls))
        if listed := origin.get("set"):
            members = tuple(stem + listed["suffix"] for stem in read_bundled(listed["stems"]).split())
            found.append(Source(listed["name"], listed["kept_as"], listed["sha256"], under, members))
    return {source.name: source for source in found}

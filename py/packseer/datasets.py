"""Data that an engine needs from third-party files, reduced to the part that it uses.

On a computer it is made from the pinned sources. The build puts it in the site, where the worker fetches it
when a call first asks.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from packseer.errors import InputError
from packseer.messages import IN_BROWSER as IN_BROWSER
from packseer.messages import say

T = TypeVar("T")
Files = Mapping[str, bytes]

DECLARED: list["Dataset[Any]"] = []

_fetched: dict[str, bytes | None] = {}


class NotFetched(BaseException):
    """Ends a call that needs a file of the site. The worker fetches `name` and runs the call again.

    It is no Exception, so that no handler on the way can swallow it.
    """

    def __init__(self, name: str) -> None:
        self.name = name


class Dataset(Generic[T]):
    """What `reduce` makes of the named sources (see data/bundled/sources.json): plain JSON.

    `reduce` gets each file's bytes by name; a set's files are named "SET/FILE". `title` names the data in
    messages. `for_page` gives TypeScript its type, for `siteData`. Declare it as its module loads.
    """

    def __init__(
        self,
        name: str,
        title: str,
        sources: Sequence[str],
        reduce: Callable[[Files], T],
        *,
        for_page: bool = False,
    ) -> None:
        self.name, self.title, self.sources, self.reduce = name, title, sources, reduce
        self.for_page = for_page
        self._looked = False
        self._data: T | None = None
        DECLARED.append(self)

    def load(self) -> T | None:
        """The data, which every caller shares, or None if its sources are not to be had.

        In the worker the first use raises NotFetched, so call it before changing any state.
        """
        if not self._looked:
            text = self.as_json()
            self._data = None if text is None else json.loads(text)
            self._looked = True
        return self._data

    def require(self) -> T:
        """Like `load`, but raises InputError in place of returning None."""
        data = self.load()
        if data is not None:
            return data
        if IN_BROWSER:
            raise InputError(say("built-without", kind=self.name, text=self.title))
        raise InputError(
            f"Packseer could not get {self.title}. Go online with PACKSEER_OFFLINE unset, "
            "or set PACKSEER_SOURCES to a folder that mirrors the sources."
        )

    def as_json(self) -> bytes | None:
        if IN_BROWSER:
            return fetched(self.name)
        from packseer.pinned.reduced import reduced

        return reduced(self.name, self.sources, self.reduce)


def fetched(name: str) -> bytes | None:
    """A file from the worker, or None if the site has none. Raises NotFetched until `supply` is called."""
    if name not in _fetched:
        raise NotFetched(name)
    return _fetched[name]


def install_in_browser(package: str) -> None:
    """Call this before importing a dependency: the worker installs it only when it is first needed."""
    if IN_BROWSER:
        fetched(package)


def supply(name: str, data: bytes | None) -> None:
    _fetched[name] = data

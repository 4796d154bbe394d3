"""The last step of the worker's start, once micropip has installed the wheel. It ships as bytecode."""

import gc
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any
from zipimport import zipimporter


class RestOfLibrary:
    """Finds the standard modules that start-up does not use. Their archive is not opened until then."""

    def __init__(self, archive: str) -> None:
        self.archive = archive

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        package = name.rpartition(".")[0].replace(".", "/")
        return zipimporter(f"{self.archive}/{package}").find_spec(name)


def finish(rest_of_library: str, lookup: Any, table: Any) -> ModuleType:
    """Takes the archive's path and two JavaScript buffers. Returns the module that answers requests."""
    sys.meta_path.append(RestOfLibrary(rest_of_library))
    from packseer.api import dispatch, loaded, shop  # noqa: F401 - every start warms up the shop

    loaded.install(lookup.to_bytes(), table.to_bytes().decode())
    # boot.ts paused the collector. What start-up made lasts, so it need never be examined.
    gc.freeze()
    gc.enable()
    return dispatch

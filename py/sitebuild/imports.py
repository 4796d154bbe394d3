"""What the engine's modules import, read from their source."""

import ast
from collections.abc import Iterator
from pathlib import Path

from sitebuild.steps import PACKAGE, files_in

# The web app never imports these.
HOST_ONLY = ("packseer.cli", "packseer.messages.english", "packseer.pinned", "packseer.sources")


def engine_modules() -> dict[str, Path]:
    """The file of each module that may run in the browser."""
    modules = {}
    for file in files_in(PACKAGE):
        name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        if file.suffix == ".py" and not name.startswith(HOST_ONLY):
            modules[name] = file
    return modules


def imports_in(source: bytes) -> Iterator[tuple[str, list[str]]]:
    """Each module that the source imports, even inside a function, with the names taken from it."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, [alias.name for alias in node.names]


def files_behind(name: str) -> list[Path]:
    """The file of an engine module, and of every one that it imports, however indirectly."""
    modules = engine_modules()
    found, waiting = set(), [name]
    while waiting:
        if (name := waiting.pop()) in modules and name not in found:
            found.add(name)
            for module, taken in imports_in(modules[name].read_bytes()):
                waiting += [module, *(f"{module}.{part}" for part in taken)]
    return sorted(modules[name] for name in found)

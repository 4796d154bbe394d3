"""The site's copy of our wheel: the same code, without what a player need not download on every update."""

import ast
import tokenize
from io import StringIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from sitebuild.imports import HOST_ONLY

_LEFT_OUT = (
    *(name.replace(".", "/") + ending for name in HOST_ONLY for ending in ("/", ".py")),
    "packseer/bundled/sources.json",
    "packseer/messages/en.ftl",
    "packseer/bundled/yaml-yugi-stems.txt",
)


def files_for_site(wheel: Path) -> dict[str, bytes]:
    with ZipFile(wheel) as whole:
        return {
            name: without_prose(whole.read(name).decode()).encode()
            if name.endswith(".py")
            else whole.read(name)
            for name in whole.namelist()
            if not name.startswith(_LEFT_OUT) and not name.endswith("/entry_points.txt")
        }


def write_wheel(path: Path, files: dict[str, bytes]) -> None:
    """Files are stored, not deflated: a host's gzip does better on them together, and they install faster."""
    # It lists no hashes, since the site's own covers the whole wheel.
    record = "".join(f"{name},,\n" for name in files).encode()
    with ZipFile(path, "w") as wheel:
        for name, data in files.items():
            wheel.writestr(ZipInfo(name), record if name.endswith("/RECORD") else data)


def without_prose(source: str) -> str:
    """Source with no comments, in which each line keeps its number, for tracebacks.

    A docstring becomes a dash: a dataclass with an empty one would take time to write its own.
    """
    lines = source.split("\n")
    for token in tokenize.generate_tokens(StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Expr(ast.Constant(str()), lineno=first, end_lineno=int(last), col_offset=indent):
                if lines[first - 1][:indent].strip() == "":
                    lines[first - 1 : last] = [" " * indent + '"-"', *[""] * (last - first)]
    return "\n".join(lines)

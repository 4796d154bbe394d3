"""Compiling start-up modules to bytecode. This file runs inside Pyodide, whose Python must do the compiling.

web/tools/run-in-pyodide.mjs starts it, with the checkout mounted at /checkout.
"""

import marshal
import sys
import sysconfig
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# A fixed list, not what the engine happens to import: a change to our code must not change the large archive,
# which players would have to download again. Any other module that we import goes in the small one.
ENGINE_IMPORTS = (
    *("array", "base64", "bisect", "collections.abc", "copy", "csv", "dataclasses", "datetime", "difflib"),
    *("functools", "hashlib", "heapq", "itertools", "json", "math", "pathlib", "random", "re", "struct"),
    *("typing", "unicodedata", "xml.parsers.expat", "zlib"),
)
# What Python imports for itself, only when it is needed: huge divisions, dates from text, and so on.
HIDDEN_IMPORTS = ("_ast_unparse", "_pylong", "_strptime", "numbers", "pprint")
# A pack table may declare any encoding, and the other two import their own parts late.
WHOLE_PACKAGES = ("encodings/", "importlib/", "pyodide/")
START_UP_MODULES = ("packseer.api.dispatch", "packseer.api.loaded", "packseer.api.shop", "packseer.api.wants")
_WORKER_START = "/checkout/py/sitebuild/worker_start.py"
_UNCHECKED_HASH = (0b01).to_bytes(4, "little")
_WITHOUT_DOCSTRINGS = 2


async def standard_library(micropip_wheel: str, target: str) -> None:
    """The standard library and micropip in one archive, with all that start-up imports as bytecode."""
    stock = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.append(micropip_wheel)
    await import_module("micropip").install(f"emfs:{_empty_wheel()}", deps=False)
    for name in ENGINE_IMPORTS:
        import_module(name)
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    files = {}
    for archive in (stock, micropip_wheel):
        with ZipFile(archive) as source:
            for name in source.namelist():
                data = source.read(name)
                if f"{archive}/{name}" in loaded:
                    files[f"{name}c"] = _library_bytecode(data, name)
                else:
                    files[name] = data
    _write_zip(target, files)


async def rest_of_library(names_file: str, target: str) -> None:
    """As bytecode, the standard modules that the listed names need and that start-up does not."""
    for name in (*HIDDEN_IMPORTS, *Path(names_file).read_text().split()):
        import_module(name)
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    library = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(library) as source:
        wanted = [
            name
            for name in source.namelist()
            if name.endswith(".py") and (f"{library}/{name}" in loaded or name.startswith(WHOLE_PACKAGES))
        ]
        _write_zip(target, {f"{name}c": _library_bytecode(source.read(name), name) for name in wanted})


async def engine(wheel: str, target: str) -> None:
    """The `__pycache__` files of the engine's start-up modules, to unpack beside the installed wheel."""
    installed = Path(sysconfig.get_path("purelib")).resolve()
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    for name in START_UP_MODULES:
        import_module(name)
    files = {}
    for name, module in sys.modules.items():
        if name.partition(".")[0] == "packseer":
            path = Path(str(module.__file__))
            cached = cache_from_source(str(path.relative_to(installed)))
            files[cached] = _bytecode(path.read_bytes(), str(path), 0)
    files["worker_start.pyc"] = _bytecode(Path(_WORKER_START).read_bytes(), "worker_start.py", 0)
    _write_zip(target, files)


def _library_bytecode(source: bytes, name: str) -> bytes:
    # Pyodide's own modules read their docstrings as they load.
    return _bytecode(source, name, 0 if "pyodide" in name else _WITHOUT_DOCSTRINGS)


def _bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def _empty_wheel() -> str:
    """Installing it makes micropip import all that it will need for the real one."""
    path = "/tmp/empty-1-py3-none-any.whl"
    metadata = b"Metadata-Version: 2.1\nName: empty\nVersion: 1\nRequires-Dist: a; os_name == 'none'\n"
    _write_zip(path, {"empty-1.dist-info/METADATA": metadata})
    return path


def _write_zip(path: str, files: dict[str, bytes]) -> None:
    """Sorted and undated, so that the same files give the same archive."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    Path(path).write_bytes(buffer.getvalue())

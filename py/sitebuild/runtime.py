"""The files that the engine's worker loads: Pyodide, our wheel, the seed lookup and the data."""

import gzip
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from inspect import getsource
from pathlib import Path
from zipfile import ZipFile

from packseer.api.table_view import describe
from packseer.pinned.folders import write_atomically
from packseer.search import finish
from packseer.shop.cards.catalog import Catalog
from packseer.shop.seeds.lookup import FILE_NAME as LOOKUP_NAME
from packseer.shop.seeds.lookup import build_lookup
from sitebuild.environment import PIP, PYTHON
from sitebuild.imports import engine_modules, files_behind, imports_in
from sitebuild.site_wheel import files_for_site, write_wheel
from sitebuild.steps import (
    BUILD,
    DATA,
    NODE_MODULES,
    PACKAGE,
    ROOT,
    STEPS,
    WEB,
    empty_folder,
    files_in,
    run,
    step,
)

PYODIDE = NODE_MODULES / "pyodide"
LOOKUP = DATA / LOOKUP_NAME
WHEEL_FOLDER = BUILD / "wheel"
SITE_WHEEL_FOLDER = BUILD / "site-wheel"
MICROPIP_FOLDER = BUILD / "micropip"
PACKAGES_FOLDER = BUILD / "packages"
STAGE = BUILD / "stage"
_STDLIB = BUILD / "stdlib.pack"
_STDLIB_REST = BUILD / "stdlib-rest.zip.gz"
_WHOLE_STDLIB = BUILD / "stdlib.zip"
_BYTECODE = BUILD / "bytecode.pack"
_LATER_MODULES = BUILD / "later-modules.pack"
_TABLE = BUILD / "catalog.json"
_PRECOMPILER = [
    STEPS / "precompile.py",
    WEB / "tools" / "run-in-pyodide.mjs",
    PYODIDE / "package.json",
]
_HASH_IN_PATH = 12


def wheel_in(folder: Path) -> Path:
    return next(folder.glob("*.whl"))


def package_wheels() -> dict[str, Path]:
    """The engine's dependencies by name, which the worker installs when they are first needed."""
    return {wheel.name.partition("-")[0]: wheel for wheel in files_in(PACKAGES_FOLDER)}


def make_lookup() -> None:
    sources = files_behind(build_lookup.__module__)
    step("seed lookup", sources, [LOOKUP], lambda: write_atomically(LOOKUP, finish(build_lookup())))


def stage_runtime(catalog: Catalog, datasets: dict[str, Path]) -> None:
    """Put each file in a folder named for its hash, under STAGE, and list them in .build/runtime.json."""
    with ThreadPoolExecutor() as pool:  # The other steps only wait for their tools.
        lookup = pool.submit(make_lookup)
        _download_packages()
        _make_stdlib()
        _make_engine()
        lookup.result()
    _TABLE.write_text(json.dumps(describe(catalog), separators=(",", ":"), default=vars), encoding="utf-8")
    files = {
        "glue": PYODIDE / "pyodide.asm.mjs",
        "wasm": PYODIDE / "pyodide.asm.wasm",
        "stdlib": _STDLIB,
        "stdlibRest": _STDLIB_REST,
        "wheel": wheel_in(SITE_WHEEL_FOLDER),
        "bytecode": _BYTECODE,
        "laterModules": _LATER_MODULES,
        "lookup": LOOKUP,
        "table": _TABLE,
    }
    empty_folder(STAGE)
    listing = {
        "files": {role: _stage(file) for role, file in files.items()},
        "datasets": {name: _stage(file) for name, file in datasets.items()},
        "packages": {name: _stage(wheel) for name, wheel in package_wheels().items()},
        "lockInfo": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
    }
    (BUILD / "runtime.json").write_text(json.dumps(listing))


def _stage(file: Path) -> dict[str, str | int]:
    data = file.read_bytes()
    digest = sha256(data).hexdigest()
    path = f"runtime/{digest[:_HASH_IN_PATH]}/{file.name}"
    (STAGE / path).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, STAGE / path)
    return {"path": path, "size": len(data), "sha256": digest}


def _download_packages() -> None:
    lock = ROOT / "requirements" / "pyodide.txt"

    def download() -> None:
        pure = ("--no-deps", "--python-version", "3.14", "--platform", "any", "--requirement", lock)
        run(*PIP, "download", *pure, "--dest", empty_folder(PACKAGES_FOLDER), quiet=True)
        shutil.move(package_wheels()["micropip"], empty_folder(MICROPIP_FOLDER))

    step("Pyodide packages", [lock], [MICROPIP_FOLDER, PACKAGES_FOLDER], download)


def _make_stdlib() -> None:
    """Two archives: what start-up imports, and what only later work does. The site has no other module."""
    micropip, names_file = wheel_in(MICROPIP_FOLDER), BUILD / "imports.txt"

    def make() -> None:
        files = _precompile(PYODIDE / "python_stdlib.zip", "standard_library", micropip, _WHOLE_STDLIB)
        _write_pack(_STDLIB, {name: data for name, data in files.items() if not name.endswith(".py")})

    def make_rest() -> None:
        _precompile(_WHOLE_STDLIB, "rest_of_library", names_file, BUILD / "stdlib-rest.zip")
        _STDLIB_REST.write_bytes(gzip.compress((BUILD / "stdlib-rest.zip").read_bytes(), mtime=0))

    step(
        "standard library", [*_PRECOMPILER, micropip, getsource(_write_pack)], [_STDLIB, _WHOLE_STDLIB], make
    )
    names_file.write_text("\n".join(_library_imports()))
    step("rest of the library", [*_PRECOMPILER, names_file], [_STDLIB_REST], make_rest)


def _library_imports() -> list[str]:
    """The standard modules that the engine and its dependencies import, but for those of start-up."""
    sources = [file.read_bytes() for file in engine_modules().values()]
    for wheel in package_wheels().values():
        with ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if name.endswith(".py")]
            sources += [archive.read(name) for name in names if not name.endswith("/cli.py")]
    found = set()
    for source in sources:
        for module, taken in imports_in(source):
            found |= {module, *(f"{module}.{name}" for name in taken)}
    with ZipFile(_WHOLE_STDLIB) as library:
        files = [name.removesuffix(".py") for name in library.namelist() if name.endswith(".py")]
    return sorted(found & {name.removesuffix("/__init__").replace("/", ".") for name in files})


def _make_engine() -> None:
    def make() -> None:
        folder = empty_folder(WHEEL_FOLDER)
        run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, quiet=True)
        site_wheel = empty_folder(SITE_WHEEL_FOLDER) / wheel_in(folder).name
        files = files_for_site(wheel_in(folder))
        write_wheel(site_wheel, files)
        bytecode = _precompile(_WHOLE_STDLIB, "engine", site_wheel, BUILD / "bytecode.zip")
        _write_pack(_BYTECODE, bytecode)
        # micropip takes long over each file, so it installs only the modules that start-up imports.
        early = {re.sub(r"__pycache__/(\w+).*", r"\1.py", name) for name in bytecode}
        later = [name for name in files if name.endswith(".py") and name not in early]
        _write_pack(_LATER_MODULES, {name: files.pop(name) for name in later})
        write_wheel(site_wheel, files)

    sources = [PACKAGE, DATA / "bundled", ROOT / "pyproject.toml", ROOT / "LICENSE", *_PRECOMPILER]
    sources += [STEPS / name for name in ("worker_start.py", "site_wheel.py", "imports.py", "runtime.py")]
    step("engine wheel", sources, [WHEEL_FOLDER, SITE_WHEEL_FOLDER, _BYTECODE, _LATER_MODULES], make)


def _precompile(stdlib: Path, function: str, given: Path, archive: Path) -> dict[str, bytes]:
    """Run a function of precompile.py in Pyodide, and return the files of the archive that it writes."""
    mounted = [f"/checkout/{path.relative_to(ROOT).as_posix()}" for path in (given, archive)]
    script = STEPS / "precompile.py"
    run("node", "tools/run-in-pyodide.mjs", stdlib, script, function, *mounted, cwd=WEB, quiet=True)
    with ZipFile(archive) as made:
        return {name: made.read(name) for name in made.namelist() if not name.endswith("/")}


def _write_pack(path: Path, files: dict[str, bytes]) -> None:
    """For web/src/engine/pack.ts. A browser unpacks this faster than Python imports from a zip."""
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    path.write_bytes(gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0))

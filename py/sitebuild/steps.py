"""What every build step shares: the folders, running a tool, and skipping work that is up to date."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
DATA = ROOT / "data"
DIST = ROOT / "dist"
BUILD = ROOT / ".build"
PACKAGE = ROOT / "py" / "packseer"
STEPS = ROOT / "py" / "sitebuild"
NODE_MODULES = WEB / "node_modules"


class BuildError(Exception):
    """A failure whose message tells the user what to do."""


def run(*command: str | Path, cwd: Path = ROOT, quiet: bool = False) -> None:
    """Run a tool, or raise BuildError. A quiet tool's output is shown only if it fails."""
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(f"{command[0]} was not found. Install it and put it on PATH.")
    output = subprocess.PIPE if quiet else None
    done = subprocess.run(
        [program, *command[1:]], cwd=cwd, stdout=output, stderr=subprocess.STDOUT if quiet else None
    )
    if done.returncode:
        said = done.stdout.decode(errors="replace") if quiet else ""
        raise BuildError(f"{said}Failed: {' '.join(map(str, command))}")


def run_node_tool(name: str, *arguments: str | Path, quiet: bool = False) -> None:
    """Run a program from web/node_modules."""
    run(
        NODE_MODULES / ".bin" / (f"{name}.cmd" if os.name == "nt" else name), *arguments, cwd=WEB, quiet=quiet
    )


def step(name: str, inputs: Iterable[Path | str], outputs: Iterable[Path], work: Callable[[], None]) -> None:
    """Do `work`, unless the inputs (files, folders or text) and outputs are as it last left them."""
    stamp = BUILD / "stamps" / name.replace(" ", "-")
    made = list(outputs)
    given = _fingerprint(inputs)
    if stamp.exists() and stamp.read_text() == given + _fingerprint(made):
        return
    stamp.unlink(missing_ok=True)
    print(f"{name}...", flush=True)
    work()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(given + _fingerprint(made))


def files_in(path: Path) -> Iterator[Path]:
    """The file itself, or every file below the folder, in a fixed order."""
    found = sorted(path.rglob("*")) if path.is_dir() else [path]
    return (file for file in found if file.is_file() and "__pycache__" not in file.parts)


def empty_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def _fingerprint(items: Iterable[Path | str]) -> str:
    digest = sha256()
    for item in items:
        if isinstance(item, str):
            digest.update(item.encode())
            continue
        for file in files_in(item):
            digest.update(bytes(file.relative_to(ROOT)) + sha256(file.read_bytes()).digest())
    return digest.hexdigest()

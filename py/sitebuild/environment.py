"""Making .venv and web/node_modules from the lock files. Uses the standard library only."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from sitebuild.steps import NODE_MODULES, ROOT, WEB, BuildError, run, step

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
NODE_VERSIONS = "^20.19 || >=22.12"  # Vite's.


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def prepare_python(*, dev: bool) -> None:
    """Make .venv, with the project installed in place. `dev` adds the tools for tests and checks."""
    if not PYTHON.exists() or not shutil.which("pip", path=PYTHON.parent):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    _install("build", [ROOT / "pyproject.toml"], "--no-build-isolation", "--editable", ".")
    if dev:
        _install("dev", [])


def prepare_node() -> None:
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True).strip() if node else "none"
    if not suits_vite(version):
        raise BuildError(f"Packseer needs Node {NODE_VERSIONS}; found {version}.")
    step(
        "npm packages",
        [WEB / "package.json", WEB / "package-lock.json"],
        [NODE_MODULES / ".package-lock.json"],
        lambda: run("npm", "ci", "--include=dev", cwd=WEB, quiet=True),
    )


def suits_vite(node_version: str) -> bool:
    numbers = tuple(map(int, re.findall(r"\d+", node_version)))
    return (20, 19) <= numbers < (21,) or numbers >= (22, 12)


def _install(group: str, inputs: list[Path], *project: str) -> None:
    lock = ROOT / "requirements" / f"{group}.txt"
    installed = VENV / lock.name

    def install() -> None:
        run(*PIP, "install", "--no-deps", "--no-compile", "--requirement", lock, quiet=True)
        if project:
            run(*PIP, "install", "--no-deps", *project, quiet=True)
        shutil.copyfile(lock, installed)

    step(f"Python {group} packages", [str(ROOT), lock, *inputs], [installed], install)

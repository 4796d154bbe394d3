"""Finding Chromium, and installing it if there is none."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from sitebuild.environment import PYTHON
from sitebuild.steps import BuildError, run

SETTING = "PACKSEER_CHROMIUM"
SHELL = "chromium-headless-shell"
_LITTLE_COMPILING = "--wasm-lazy-validation --no-turbofan"
_PLAIN_WASM = "--no-wasm-tier-up --no-wasm-dynamic-tiering"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def system_chromium() -> str | None:
    """The browser named by the setting, or one on PATH. None leaves Playwright to use its own."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"{SETTING} is {chosen}, which is not a program.")
    return next((path for name in _NAMES if (path := shutil.which(name)) and _starts(path)), None)


def launch_options() -> dict[str, Any]:
    """Playwright's options for a full, headless Chromium that makes no requests of its own."""
    path = system_chromium()
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": path, "channel": None if path else "chromium", "args": [*quiet, loopback_only]}


def light_launch_options(*, lasting: bool = False) -> dict[str, Any]:
    """The same for tests, at about half the cost. Benchmarks must not use these.

    They prefer the headless shell. The full browser starves a tab of frames while another is in front of it,
    and a click waits for frames. A `lasting` browser keeps one engine and opens many tabs beside it. Only
    there does it pay to optimise the wasm, and to have the tabs share a process and its compiled scripts.
    """
    options = launch_options()
    if lasting:
        options["args"] += ["--process-per-site", f"--js-flags={_LITTLE_COMPILING}"]
    else:
        options["args"].append(f"--js-flags={_LITTLE_COMPILING} {_PLAIN_WASM}")
    if not os.environ.get(SETTING):
        # With no path and no channel, Playwright runs its own shell.
        options |= {"executable_path": shutil.which(SHELL) or options["executable_path"], "channel": None}
    return options


def ensure_chromium() -> None:
    """Raises BuildError if there is no Chromium and none can be installed."""
    if system_chromium() or _playwright_has_chromium():
        return
    print("Installing Chromium for the browser tests.", flush=True)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        try:
            run("apt-get", "update", quiet=True)
            run("apt-get", "install", "--yes", "--no-install-recommends", "chromium", SHELL, quiet=True)
        except BuildError as error:
            print(error)
        if system_chromium():
            return
    try:
        run(PYTHON, "-m", "playwright", "install", "chromium")
    except BuildError:
        raise BuildError(
            f"Chromium could not be installed. Put it on PATH or name it in {SETTING}."
        ) from None


def _starts(program: str) -> bool:
    """Ubuntu's package is a stub that fails where snaps do not run."""
    return os.name == "nt" or subprocess.run([program, "--version"], capture_output=True).returncode == 0


def _playwright_has_chromium() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()

"""The commands of build.py. Modules that need .venv are imported only once we run inside it."""

import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial

from sitebuild.environment import PYTHON, in_venv, prepare_node, prepare_python
from sitebuild.steps import DIST, ROOT, BuildError, run, run_node_tool

DEFAULT_PORT = 8000
# One more than the cores of a small machine, since a browser test often waits for a frame.
TEST_WORKERS = 3


def build(arguments: Sequence[str]) -> int:
    """Build the site into dist/ (the default)."""
    from sitebuild.site import build_site

    _parser("build").parse_args(arguments)
    build_site()
    return 0


def serve(arguments: Sequence[str]) -> int:
    """Build, then serve the site on localhost. Takes --port."""
    from sitebuild.server import serve_until_interrupted

    parser = _parser("serve")
    parser.add_argument("--port", type=int, help=f"default: {DEFAULT_PORT}, or any free port if it is taken")
    port = parser.parse_args(arguments).port
    build([])
    serve_until_interrupted(DIST, [DEFAULT_PORT, 0] if port is None else [port])
    return 0


def fetch(arguments: Sequence[str]) -> int:
    """Only download the third-party files that the site and the tests need."""
    from packseer.pinned.find import find_all
    from packseer.pinned.table import pinned_sources

    _parser("fetch").parse_args(arguments)
    if lacking := pinned_sources().keys() - find_all(pinned_sources().values()).keys():
        raise BuildError(f"Not found: {', '.join(sorted(lacking))}. Running this again resumes.")
    return 0


def test(arguments: Sequence[str]) -> int:
    """Build, then run all tests, browser tests included. Arguments go to pytest."""
    from sitebuild.browsers import ensure_chromium
    from sitebuild.site import build_site

    build_site(for_tests=True)
    ensure_chromium()
    return _pytest(arguments) if arguments else _whole_suite()


def quick(arguments: Sequence[str]) -> int:
    """Run the checks and every test that needs no browser."""
    from sitebuild.site import build_site

    _parser("quick").parse_args(arguments)
    check([])
    build_site(for_tests=True)
    return _whole_suite("--ignore", "tests/e2e")


def check(arguments: Sequence[str]) -> int:
    """Run ruff, import-linter, mypy, tsc, Biome and actionlint."""
    from sitebuild.site import write_messages

    _parser("check").parse_args(arguments)
    prepare_node()
    write_messages()
    checks: dict[str, Callable[[], None]] = {
        "ruff check": partial(run, PYTHON, "-m", "ruff", "check"),
        "ruff format": partial(run, PYTHON, "-m", "ruff", "format", "--check"),
        "import-linter": partial(run, PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo"),
        "mypy": partial(run, PYTHON, "-m", "mypy"),
        "tsc": partial(run_node_tool, "tsc"),
        "tsc (service worker)": partial(run_node_tool, "tsc", "--project", "tsconfig.sw.json"),
        "Biome": partial(run_node_tool, "biome", "check", "--error-on-warnings"),
    }
    if shutil.which("actionlint") or os.environ.get("CI"):
        checks["actionlint"] = partial(run, "actionlint")
    else:
        print("actionlint is not on PATH, so the workflow is not checked.")
    failed = []
    for name, run_check in checks.items():
        print(f"== {name}", flush=True)
        try:
            run_check()
        except BuildError as error:
            print(error, flush=True)
            failed.append(name)
    if failed:
        raise BuildError(f"Checks failed: {', '.join(failed)}.")
    return 0


def bench(arguments: Sequence[str]) -> int:
    """Build, then run the benchmarks in Chromium: all of them, or those named."""
    from sitebuild.browsers import ensure_chromium

    build([])
    ensure_chromium()
    return subprocess.call([PYTHON, "-m", "tests.bench.harness", *arguments], cwd=ROOT)


def venv(arguments: Sequence[str]) -> int:
    """Only make .venv, with every tool and the packseer command."""
    _parser("venv").parse_args(arguments)
    print(f"Ready: {PYTHON.parent}")
    return 0


COMMANDS = {command.__name__: command for command in (build, serve, fetch, test, quick, check, bench, venv)}


def main(arguments: Sequence[str]) -> int:
    name, *rest = arguments or ["build"]
    if name not in COMMANDS:
        print("usage: python3 build.py [command]\n")
        for known, command in COMMANDS.items():
            print(f"  {known:7}{command.__doc__}")
        return 0 if name in ("-h", "--help", "help") else 2
    try:
        prepare_python(dev=name not in ("build", "serve", "fetch"))
        return COMMANDS[name](rest) if in_venv() else _rerun_in_venv(arguments)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _whole_suite(*selection: str) -> int:
    run_node_tool("vitest", "run")
    return _pytest(["--numprocesses", str(TEST_WORKERS), *selection])


def _pytest(arguments: Sequence[str]) -> int:
    return subprocess.call([PYTHON, "-m", "pytest", *arguments], cwd=ROOT)


def _parser(command: str) -> ArgumentParser:
    return ArgumentParser(f"build.py {command}", description=COMMANDS[command].__doc__)


def _rerun_in_venv(arguments: Sequence[str]) -> int:
    command = [str(PYTHON), str(ROOT / "build.py"), *arguments]
    if os.name == "posix":
        # One process, so that stopping it stops the server too.
        sys.stdout.flush()
        os.execv(PYTHON, command)
    return subprocess.call(command)

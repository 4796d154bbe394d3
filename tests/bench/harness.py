"""Runs the benchmarks in Chromium: `python3 build.py bench [NAME...]`.

A benchmark is a module in this folder with a function `run(bench)`:

    def run(bench):
        app = bench.open()  # A booted tests.e2e.harness.App; app.python(code) runs inside its Pyodide.
        seconds = bench.seconds(app, "finish(build_lookup())", setup="from packseer import ...")
        bench.record("Building the lookup", seconds, "s", at_most=30)

Every figure is printed and written to .build/bench.json. A missed target makes the exit code 1.
"""

import json
import os
import platform
import sys
import traceback
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from packseer.sources import load_catalog
from sitebuild.browsers import launch_options
from sitebuild.steps import BUILD
from tests.e2e.harness import App, Site, phone_options

RESULTS = BUILD / "bench.json"
_TIMING = """
from time import perf_counter
def timed():
    names, code = {{}}, compile({statement!r}, "statement", "exec")
    exec({setup!r}, names)
    began = perf_counter()
    exec(code, names)
    return perf_counter() - began
[timed() for _ in range({repeat})]"""


class Bench:
    """What one benchmark is given. All that it opens is closed when it returns."""

    def __init__(self, name, browser, stack):
        self.name, self.browser, self.stack = name, browser, stack
        self.figures = []

    def phone(self, *folders):
        """An App that is not yet opened, with its own server and a profile on disk, as a player has."""
        site = self.stack.enter_context(Site(*folders))
        profile = self.stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        launch = self.browser.browser_type.launch_persistent_context
        context = self.stack.enter_context(launch(profile, **launch_options(), **phone_options()))
        app = App(context.new_page(), site)
        self.stack.callback(app.assert_no_problems)
        return app

    def open(self, route=""):
        """A booted App that has finished saving itself, so that nothing else is running."""
        return self.phone().open(route).wait_for_offline()

    def seconds(self, app, statement, *, setup="", repeat=3):
        """The median time of a Python statement inside Pyodide."""
        return median(app.python(_TIMING.format(statement=statement, setup=setup, repeat=repeat)))

    def record(self, label, value, unit="", *, at_most=None, at_least=None):
        """Report a figure, with its target if it has one."""
        limits = {"at most": at_most, "at least": at_least}
        target = " and ".join(f"{word} {limit:,}" for word, limit in limits.items() if limit is not None)
        met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
        figure = {"benchmark": self.name, "label": label, "value": value, "unit": unit}
        self.figures.append({**figure, "at_most": at_most, "at_least": at_least, "met": met})
        shown = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        verdict = f"{'pass' if met else 'MISS'} ({target})" if target else ""
        print(f"  {label:<64} {shown:>10} {unit:<6} {verdict}".rstrip(), flush=True)


def benchmarks():
    names = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if path.stem != "harness")
    modules = {name: import_module(f"tests.bench.{name}") for name in names}
    return {name: module.run for name, module in modules.items() if hasattr(module, "run")}


def main(names):
    os.environ["PACKSEER_OFFLINE"] = "1"
    known = benchmarks()
    if unknown := [name for name in names if name not in known]:
        print(f"No benchmark is named {unknown[0]}. There are: {', '.join(known)}.", file=sys.stderr)
        return 2
    figures, broken = [], []
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        machine = {"system": platform.platform(), "cores": os.cpu_count(), "chromium": browser.version}
        for name in names or known:
            print(name, flush=True)
            bench = Bench(name, browser, ExitStack())
            try:
                with bench.stack:
                    known[name](bench)
            except Exception:
                traceback.print_exc()
                broken.append(name)
            figures += bench.figures
    results = {"machine": machine, "practice_shop": load_catalog().practice, "broken": broken}
    RESULTS.write_text(json.dumps({**results, "figures": figures}, indent=2) + "\n")
    missed = sum(not figure["met"] for figure in figures)
    print(f"{len(figures)} figures, {missed} missed, {len(broken)} benchmarks broken. Written to {RESULTS}")
    return 1 if missed or broken else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Warm starts with the server stopped: the shell, and the engine against stock Pyodide."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from packseer.shop.simulator import Shop
from packseer.sources import load_catalog
from sitebuild.runtime import MICROPIP_FOLDER, PYODIDE, wheel_in
from sitebuild.site import seal
from sitebuild.steps import DIST
from tests.e2e.harness import lab_folder

RUNS = 7
# Chromium saves the wasm it has optimised once the worker has been idle a while. Both sides get that chance.
WARM_UPS = 2
CODE_CACHE_MS = 4000
WORKER_END_MS = 2500

OURS = """async ({ name, args }) => {
  const began = performance.now();
  const result = await bridge.call(name, args);
  return [performance.now() - began, result];
}"""
STOCK = """async (job) => {
  const began = performance.now();
  const worker = new Worker("runtime/stock/stock_worker.js", { type: "module" });
  worker.postMessage(job);
  const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
  return [performance.now() - began, data];
}"""
# Notes when the first buttons have been painted.
SHELL_READY = """window.shellReady = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("main .page button")) return;
    observer.disconnect();
    const engine = document.querySelector("[data-engine]").dataset.engine;
    requestAnimationFrame(() => setTimeout(() => resolve([performance.now(), engine])));
  }).observe(document, { childList: true, subtree: true });
});"""


def run(bench):
    folder = with_stock_pyodide(Path(bench.stack.enter_context(TemporaryDirectory())))
    app = bench.phone(folder).open().go_offline().wait_for_offline()
    page, url = app.page, app.site.url

    page.add_init_script(SHELL_READY)
    shell = []
    for _ in range(RUNS):
        leave(page)
        app.open().wait_for_offline()
        milliseconds, engine = page.evaluate("shellReady")
        assert engine != "ready", "the Shop waited for Python"
        shell.append(milliseconds)
    bench.record("Opening to a Shop that takes taps", median(shell), "ms", at_most=300)

    patterns = {
        "micropip": "runtime/stock/*.whl",
        "wheel": "runtime/*/packseer-*.whl",
        "lookup": "runtime/*/*.bin",
    }
    patterns["table"] = "runtime/*/catalog.json"
    job = {
        key: url + next(folder.glob(glob)).relative_to(folder).as_posix() for key, glob in patterns.items()
    }
    journal, next_commons = one_pack()
    job |= {"name": "shop.next_pack", "args": {"journal": journal, "booster": 0}}
    times = {OURS: [], STOCK: []}
    for run in range(-WARM_UPS, RUNS):
        for script, taken in times.items():
            page.goto(url + "lab.html")
            milliseconds, result = page.evaluate(script, job)
            assert result["forecast"]["openings"][0]["commons"] == next_commons
            if run < 0:
                page.wait_for_timeout(CODE_CACHE_MS)
            else:
                taken.append(milliseconds)
            leave(page)
    ours, stock = map(median, times.values())
    bench.record("New worker to the first forecast from one pack", ours, "ms")
    bench.record("The same with stock Pyodide and micropip", stock, "ms")
    bench.record("Start-up against stock", ours / stock, "times", at_most=0.30)


def leave(page):
    """Let the last worker end. While it lives it takes a core, and shares its wasm with the next one."""
    page.goto("about:blank")
    page.wait_for_timeout(WORKER_END_MS)


def with_stock_pyodide(folder):
    """The site, the lab page and stock Pyodide under one service worker, so that both starts are warm.

    Under runtime/, stock files are served straight from the cache: only our start pays for checking hashes.
    """
    for source in (DIST, lab_folder()):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    (folder / "runtime/stock").mkdir()
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    worker = Path(__file__).with_name("stock_worker.js")
    for file in (*(PYODIDE / name for name in names), wheel_in(MICROPIP_FOLDER), worker):
        shutil.copy(file, folder / "runtime/stock")
    seal(folder)
    return folder


def one_pack():
    """A journal of one pack, and the commons that the next will hold."""
    catalog = load_catalog()
    shop = Shop(catalog).visit(2947)
    cards = shop.open(0, 1).cards
    entries = [
        {"kind": "visit", "visit": "first"},
        {"kind": "pack", "booster": 0, "slot": 1, "cards": list(cards)},
    ]
    return {"table": catalog.id, "checkpoint": None, "entries": entries}, list(shop.open(0, 2).cards[:4])

"""What a first visit and an update download."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from sitebuild.steps import DIST, ROOT, files_in
from tests.conftest import copy_sources


def run(bench):
    page = (DIST / "index.html").read_text(encoding="utf-8")
    shell = re.findall(r'(?:src|href)="\./(assets/[^"]+\.js)"', page)
    bench.record("Shell JavaScript, gzipped", gzipped(DIST / path for path in shell) / 1e3, "KB", at_most=60)
    catalogues = re.findall(r'data-catalogue="\./([^"]+)"', page)
    bench.record(
        "The largest language's catalogue", max(gzipped([DIST / path]) for path in catalogues) / 1e3, "KB"
    )
    bench.record("Whole site, gzipped", gzipped(files_in(DIST)) / 1e6, "MB", at_most=10)

    app = bench.open()
    again = Counter(app.site.sent) - Counter(set(app.site.sent))
    # The page is asked for as "./" and saved as "index.html".
    del again["index.html"]
    bench.record("Files fetched twice on a first visit, but for index.html", again.total(), at_most=0)

    update = rebuilt_with_changed_code(Path(bench.stack.enter_context(TemporaryDirectory())))
    app.site.folders, app.site.sent = [update], []
    app.reload().button("Update").wait_for()
    downloaded = gzipped(update / path for path in app.site.sent)
    bench.record("Update that changes our Python and TypeScript", downloaded / 1e3, "KB", at_most=500)
    later = gzipped(update.glob("runtime/*/later-modules.pack"))
    bench.record("The same, if the planner or a side tool changes too", (downloaded + later) / 1e3, "KB")


def gzipped(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def rebuilt_with_changed_code(folder):
    """Edit a copy of the checkout and build it. The standard library is compiled afresh, as in CI."""
    copy = folder / "checkout"
    unneeded = shutil.ignore_patterns(".git", ".venv", ".*_cache", "screenshots")
    shutil.copytree(ROOT, copy, symlinks=True, ignore=unneeded)
    (copy / ".venv").symlink_to(ROOT / ".venv")
    (copy / ".build" / "stdlib.pack").unlink()
    copy_sources(folder)
    for path, line in (
        ("py/packseer/errors.py", "EDITED = 1"),
        ("web/src/main.tsx", "window.name = 'edited';"),
    ):
        with (copy / path).open("a") as file:
            print(line, file=file)
    settings = os.environ | {"PYTHONPATH": str(copy / "py"), "PACKSEER_SOURCES": str(folder)}
    build = [sys.executable, "-c", "from sitebuild.site import build_site; build_site()"]
    subprocess.run(build, cwd=copy, env=settings, check=True, stdout=subprocess.DEVNULL)
    return copy / "dist"

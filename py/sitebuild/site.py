"""Building the site into dist/."""

import json
import shutil
import sys
from hashlib import sha256
from pathlib import Path

from sitebuild.datasets import declared_datasets, gather
from sitebuild.environment import prepare_node
from sitebuild.messages import api_modules, typescript_for
from sitebuild.notices import notices
from sitebuild.runtime import STAGE, stage_runtime
from sitebuild.sentences import ENGINE_ENGLISH, write_sentences
from sitebuild.steps import BUILD, DIST, ROOT, STEPS, WEB, files_in, run_node_tool, step

SERVICE_WORKER = "sw.js"
DATASETS = BUILD / "datasets"
_LISTING_STARTS = "const SITE_FILES = "
_WEB_SOURCES = (
    "src",
    "public",
    "tools",
    "licenses",
    "index.html",
    "repair.html",
    "vite.config.js",
    "tsconfig.json",
    "package-lock.json",
)


def build_site(*, for_tests: bool = False) -> None:
    data = gather(DATASETS, for_tests=for_tests)
    prepare_node()
    write_messages()
    stage_runtime(data.catalog, data.files)
    sources = [*(WEB / name for name in _WEB_SOURCES), BUILD / "runtime.json", STEPS, ROOT / "LICENSE"]
    sources.append(ENGINE_ENGLISH)
    step("web app", sources, [DIST], _bundle)
    print(f"The site is in {DIST}", flush=True)
    if data.lacking:
        print(data.warning, file=sys.stderr)


def write_messages() -> None:
    text = typescript_for(api_modules(), declared_datasets())
    (WEB / "src" / "engine" / "messages.ts").write_text(text, encoding="utf-8")
    write_sentences()


def seal(site: Path) -> None:
    """Write every file's hash into the service worker, which then serves that version and no other."""
    worker = site / SERVICE_WORKER
    listing = [
        {
            "path": file.relative_to(site).as_posix(),
            "size": file.stat().st_size,
            "sha256": sha256(file.read_bytes()).hexdigest(),
        }
        for file in files_in(site)
        if file != worker and not file.name.startswith(".")
    ]
    code = worker.read_text(encoding="utf-8")
    if code.startswith(_LISTING_STARTS):
        code = code.partition("\n")[2]
    worker.write_text(f"{_LISTING_STARTS}{json.dumps(listing)};\n{code}", encoding="utf-8")


def _bundle() -> None:
    run_node_tool("vite", "build", quiet=True)
    run_node_tool("vite", "build", "--mode", "service-worker", quiet=True)
    shutil.copytree(STAGE, DIST, dirs_exist_ok=True)
    (DIST / "notices.txt").write_text(notices(), encoding="utf-8")
    (DIST / ".nojekyll").touch()
    seal(DIST)

import json
import re

import pytest

from sitebuild import site, steps
from sitebuild.imports import files_behind
from sitebuild.steps import ROOT, BuildError, step


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(steps, "ROOT", tmp_path)
    monkeypatch.setattr(steps, "BUILD", tmp_path / "build")
    return tmp_path


def test_a_step_runs_only_when_its_input_or_output_changed(folder):
    source, target = folder / "source", folder / "target"
    runs = []

    def copy():
        step("copy", [source], [target], lambda: runs.append(target.write_text(source.read_text())))
        return len(runs)

    source.write_text("one")
    assert (copy(), copy()) == (1, 1)
    source.write_text("two")
    assert (copy(), copy()) == (2, 2)
    target.write_text("damaged")
    assert (copy(), target.read_text()) == (3, "two")


def test_a_failed_step_runs_again(folder):
    for _ in range(2):
        with pytest.raises(BuildError, match="no-such-tool was not found"):
            step("fail", [], [], lambda: steps.run("no-such-tool"))


def test_a_build_that_requires_the_table_refuses_the_practice_shop(monkeypatch, tmp_path):
    monkeypatch.setattr(site, "DATASETS", tmp_path)
    monkeypatch.setenv("PACKSEER_SOURCES", "none")
    monkeypatch.setenv("PACKSEER_REQUIRE_TABLE", "1")
    with pytest.raises(BuildError, match=r"Every source is required.*lacks the pack table"):
        site.build_site()


def test_lock_files_pin_versions_and_name_no_host_or_path():
    for lock in (ROOT / "requirements").glob("*.txt"):
        for line in lock.read_text().splitlines():
            assert re.fullmatch(r"#.*|[\w-]+==[\w.]+( ; [^/]+)?", line), line
    packages = json.loads((ROOT / "web" / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_the_lookup_is_made_again_when_anything_that_it_imports_changes():
    names = {file.name for file in files_behind("packseer.shop.seeds.lookup")}
    assert {"lookup.py", "simulator.py", "lcg.py", "catalog.py"} <= names
    assert "playthrough.py" not in names

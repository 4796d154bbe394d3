"""Fixtures for every test. No test downloads anything or writes to the user's cache."""

import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest

from packseer import sources
from packseer.cli.main import main
from packseer.datasets import Dataset
from packseer.pinned.folders import source_folders, write_atomically
from packseer.pinned.table import pinned_sources
from packseer.shop.cards.practice_shop import practice_catalog
from sitebuild.steps import DATA


@pytest.fixture(scope="session", autouse=True)
def _settings(tmp_path_factory):
    """Point the settings at a copy of whatever sources the build would find, and at the build's lookup."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PACKSEER_OFFLINE", "1")
        folder = tmp_path_factory.mktemp("sources")
        copy_sources(folder)
        patch.setenv("PACKSEER_SOURCES", str(folder))
        patch.setenv("PACKSEER_CACHE", str(DATA))
        yield


@pytest.fixture(scope="session")
def catalog():
    """The real table if it is to be had, else the practice shop."""
    return sources.load_catalog()


@pytest.fixture(scope="session")
def real_catalog(catalog):
    """The real table. Without it the test is skipped, or in CI fails."""
    if catalog.practice:
        unavailable("the real pack table was not found; set PACKSEER_SOURCES, or build while online")
    return catalog


@pytest.fixture(scope="session")
def needs():
    """`needs(DATASET)` is its data. Without its sources the test is skipped, or in CI fails."""

    def load(dataset):
        if dataset.load() is None:
            unavailable(f"the sources of {dataset.title} were not found")
        return dataset.load()

    return load


@pytest.fixture
def without_datasets(monkeypatch):
    """As if no dataset's sources were to be had."""
    monkeypatch.setattr(Dataset, "load", lambda _: None)


@pytest.fixture(scope="session")
def mirror_file():
    """`mirror_file("saves/emerald.sav")` is the bytes of a file that is never downloaded, or a skip."""

    def read(name):
        for folder in source_folders():
            if (folder / name).is_file():
                return (folder / name).read_bytes()
        return pytest.skip(f"no mirror holds {name}")

    return read


@pytest.fixture(scope="session")
def practice():
    return practice_catalog()


@pytest.fixture(scope="session")
def lookup():
    return sources.load_lookup()


class Outcome(NamedTuple):
    code: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


@pytest.fixture
def cli(capsys):
    """Run the CLI in process: `cli("boxes", 2947, "--json").json`. Also `.code`, `.stdout`, `.stderr`."""

    def run(*arguments):
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return run


def copy_sources(target):
    """Copy every source that is on this computer, and each save for tests, into one folder."""
    for folder in reversed(list(source_folders())):
        kept = [folder / source.kept_as for source in pinned_sources().values()]
        for file in filter(Path.is_file, [*kept, *folder.glob("saves/*")]):
            write_atomically(target / file.relative_to(folder), file.read_bytes())


def unavailable(reason):
    """Skip a test that lacks something, except in CI, which must have everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

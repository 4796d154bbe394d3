"""Fixtures for every test. No test downloads anything or writes to the user's cache."""

import gc
import json
import os
from typing import NamedTuple

import pytest

from packseer import sources
from packseer.cli.main import main
from packseer.datasets import Dataset
from packseer.pinned.find import find
from packseer.pinned.folders import doing_without, source_folders, write_atomically
from packseer.pinned.table import pinned_sources
from packseer.shop.cards.practice_shop import practice_catalog
from sitebuild.server import HOST
from sitebuild.steps import DATA

_GIVE_DATA = {"catalog", "cli", "needs", "source_files"}
_SLOW_FILES = {"test_simulator", "test_install", "test_first_build", "test_balancer", "test_certainty"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that are given third-party data, so that `-m data` can run them again without it."""
    for item in items:
        if _GIVE_DATA.intersection(item.fixturenames) and not item.get_closest_marker("any_table"):
            item.add_marker("data")
    # A slow file that came last would leave the other workers idle.
    items.sort(key=lambda item: item.path.parent.name != "e2e" and item.path.stem not in _SLOW_FILES)


def pytest_collection_finish():
    # The collector would otherwise spend much of the run looking through pytest's own objects.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _settings(tmp_path_factory):
    """Point the settings at a copy of whatever sources the build would find, and at the build's lookup."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PACKSEER_OFFLINE", "1")
        if not doing_without():
            folder = tmp_path_factory.mktemp("sources")
            copy_sources(folder)
            patch.setenv("PACKSEER_SOURCES", str(folder))
        patch.setenv("PACKSEER_CACHE", str(DATA))
        yield


@pytest.fixture
def online(tmp_path, monkeypatch):
    """Allow downloads, for a test that has a host of its own. The cache is `tmp_path`, and is empty."""
    monkeypatch.setenv("PACKSEER_CACHE", str(tmp_path))
    monkeypatch.setenv("PACKSEER_SOURCES", str(tmp_path))
    monkeypatch.setenv("no_proxy", HOST)
    monkeypatch.delenv("PACKSEER_OFFLINE")


@pytest.fixture(scope="session")
def catalog():
    """The real table if it is to be had, else the practice shop."""
    return sources.load_catalog()


@pytest.fixture(scope="session")
def real_catalog(catalog):
    """The real table. Without it the test is skipped, or in CI fails."""
    if catalog.practice:
        not_found("the real pack table")
    return catalog


@pytest.fixture(scope="session")
def needs():
    """`needs(DATASET)` is its data. Without its sources the test is skipped, or in CI fails."""

    def load(dataset):
        if dataset.load() is None:
            not_found(f"a source of {dataset.title}")
        return dataset.load()

    return load


@pytest.fixture
def without_datasets(monkeypatch):
    """As if no dataset's sources were to be had."""
    monkeypatch.setattr(Dataset, "load", lambda _: None)


@pytest.fixture(scope="session")
def source_files():
    """`source_files(NAME)` is a source's files by name. Without them the test skips, or in CI fails."""
    return lambda name: find(pinned_sources()[name]) or not_found(name)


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
    """Copy every source that is on this computer into one folder."""
    for folder in reversed(list(source_folders())):
        for source in pinned_sources().values():
            if (folder / source.kept_as).is_file():
                write_atomically(target / source.kept_as, (folder / source.kept_as).read_bytes())


def not_found(what):
    """End a test that lacks third-party data. That is expected in the run that does without."""
    reason = f"{what} was not found; set PACKSEER_SOURCES, or run python3 build.py fetch while online"
    (pytest.skip if doing_without() else unavailable)(reason)


def unavailable(reason):
    """Skip a test that lacks something, except in CI, which must have everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

"""Fixtures for every test. No test downloads anything or writes to the user's cache."""

import json
import os
from typing import NamedTuple

import pytest

from packseer import sources
from packseer.cli.main import main
from packseer.shop.cards.practice_shop import practice_catalog
from sitebuild.steps import DATA


@pytest.fixture(scope="session", autouse=True)
def _settings(tmp_path_factory):
    """Point the settings at a copy of whatever table the build would find, and at the build's lookup."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PACKSEER_OFFLINE", "1")
        folder = tmp_path_factory.mktemp("sources")
        if table := sources.find_table():
            (folder / sources.table_source().file_name).write_bytes(table)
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


def unavailable(reason):
    """Skip a test that lacks something, except in CI, which must have everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

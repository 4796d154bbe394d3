"""A first build, with every source on local hosts that imitate the real ones."""

import random
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from packseer.pinned import find, folders
from packseer.pinned.table import pinned_sources
from sitebuild import datasets
from sitebuild.datasets import gather
from sitebuild.site import DATASETS
from sitebuild.steps import BuildError, files_in
from tests.hosts import TROUBLES, Host


@pytest.fixture
def published(source_files):
    """Every third-party file, by the path of each of its addresses."""
    return {
        urlsplit(url).path + (name if source.members else ""): data
        for source in pinned_sources().values()
        for name, data in source_files(source.name).items()
        for url in source.urls
    }


@pytest.fixture
def host(published, online, monkeypatch):
    """The only place where any source is to be had."""
    monkeypatch.delenv("PACKSEER_SOURCES")
    monkeypatch.delenv("PACKSEER_REQUIRE_TABLE", raising=False)
    monkeypatch.setattr(folders, "in_checkout", lambda _: [])
    monkeypatch.setattr(datasets, "find_all", lambda sources: find.find_all(sources, timeout=0.5))
    with Host(published.get) as running:
        for name, source in pinned_sources().items():
            urls = tuple(running.url + urlsplit(url).path for url in source.urls)
            monkeypatch.setitem(pinned_sources(), name, replace(source, urls=urls))
        yield running


def contents(folder):
    return {file.name: file.read_bytes() for file in files_in(folder)}


def test_the_site_comes_out_whole_when_one_request_in_twenty_fails(host, published, tmp_path, real_catalog):
    rng = random.Random(0)

    def serve(path):
        # jsDelivr also answers 404 for some files that it has not cached.
        troubles = [*TROUBLES, 404] if path.startswith("/gh/") else TROUBLES
        return rng.choice(troubles) if rng.random() < 1 / 20 else published[path]

    host.serve = serve
    data = gather(tmp_path / "site")
    assert (data.lacking, data.catalog.id) == ([], real_catalog.id)
    assert contents(tmp_path / "site") == contents(DATASETS)


def test_a_build_that_lacks_a_dataset_says_which_and_the_next_one_resumes(
    host, published, tmp_path, monkeypatch
):
    card = pinned_sources()["yaml-yugi"].members[500]
    host.serve = lambda path: 404 if path.endswith(card) else published[path]
    monkeypatch.setenv("PACKSEER_REQUIRE_TABLE", "1")
    with pytest.raises(BuildError, match=r"lacks the card facts.*again while online: it resumes"):
        gather(tmp_path / "site")
    assert len({path for path, _ in host.asked}) == len(host.asked)
    host.serve, host.asked = published.get, []
    assert gather(tmp_path / "site").lacking == []
    assert [path.rpartition("/")[2] for path, _ in host.asked] == [card]

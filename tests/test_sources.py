"""Finding, downloading and caching. Every download here is from a server of the test's own."""

import socket
from hashlib import sha256

import pytest

from packseer import sources
from packseer.shop.cards.catalog import RARITY_CODES
from packseer.shop.seeds.lookup import FILE_NAME as LOOKUP_NAME
from sitebuild.server import HOST
from sitebuild.steps import DATA
from tests.e2e.harness import Site

NAME = "table.xml"


@pytest.fixture
def table(practice):
    """A table file with the practice shop's cards."""
    packs = (
        f"<pack><name>Booster {booster.index}</name><cards>"
        + "".join(
            f"<card><name>Card {position}</name><rarity>{RARITY_CODES[rarity]}</rarity></card>"
            for position, rarity in enumerate(booster.rarities)
        )
        + "</cards></pack>"
        for booster in practice.boosters
    )
    return f"<data>{''.join(packs)}</data>".encode()


@pytest.fixture
def cache(online, tmp_path, monkeypatch):
    monkeypatch.setenv("PACKSEER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def publish(table, cache, monkeypatch):
    """Make `table` the published one, at these addresses."""

    def at(*urls):
        source = sources.TableSource(NAME, sha256(table).hexdigest(), list(urls))
        monkeypatch.setattr(sources, "table_source", lambda: source)

    return at


@pytest.fixture
def server(tmp_path, table):
    (tmp_path / "good").write_bytes(table)
    (tmp_path / "cut").write_bytes(table)
    (tmp_path / "altered").write_bytes(table.replace(b"Card 1", b"Card X"))
    with Site(tmp_path) as site:
        site.faults["cut"] = "cut"
        yield site


def test_a_download_is_made_once_and_kept(publish, server, cache, table):
    publish(server.url + "good")
    assert sources.load_catalog().boosters[3].name == "Booster 3"
    assert not sources.load_catalog().practice
    assert server.sent == ["good"]
    assert [file.read_bytes() for file in cache.iterdir()] == [table]


@pytest.mark.parametrize(
    ("path", "cause"), [("altered", "SHA-256"), ("cut", "cut short"), ("absent", "404")], ids=str
)
def test_a_bad_download_leaves_nothing_behind(publish, server, cache, caplog, path, cause):
    publish(server.url + path)
    assert sources.load_catalog().practice
    assert not cache.exists()
    assert cause in caplog.text


def test_a_server_that_never_answers_is_given_up(publish, monkeypatch, caplog):
    monkeypatch.setattr(sources, "TIMEOUT_SECONDS", 0.2)
    with socket.create_server((HOST, 0)) as silent:
        publish(f"http://{HOST}:{silent.getsockname()[1]}/")
        assert sources.load_catalog().practice
    assert "no answer" in caplog.text


def test_the_second_address_is_tried(publish, server):
    publish(server.url + "altered", server.url + "good")
    assert not sources.load_catalog().practice


def test_offline_forbids_the_download(publish, server, monkeypatch):
    publish(server.url + "good")
    monkeypatch.setenv("PACKSEER_OFFLINE", "1")
    assert sources.load_catalog().practice
    assert server.sent == []


def test_the_named_folder_comes_before_the_download(publish, server, table, tmp_path, monkeypatch):
    publish(server.url + "good")
    sources.write_atomically(tmp_path / "mine" / NAME, table)
    monkeypatch.setenv("PACKSEER_SOURCES", str(tmp_path / "mine"))
    assert not sources.load_catalog().practice
    assert server.sent == []


def test_a_damaged_cached_table_is_named_and_replaced(publish, server, cache, table, caplog):
    publish(server.url + "good")
    sources.write_atomically(cache / NAME, table[:-1])
    assert not sources.load_catalog().practice
    assert str(cache / NAME) in caplog.text
    assert (cache / NAME).read_bytes() == table


def test_a_table_is_used_even_if_it_cannot_be_kept(publish, server, cache, caplog):
    publish(server.url + "good")
    cache.write_text("a file where the folder should be")
    assert not sources.load_catalog().practice
    assert "PACKSEER_CACHE" in caplog.text


@pytest.fixture
def maker(lookup):
    """Stands in for the slow search, and counts its runs."""

    def run(_search):
        run.count += 1
        return run.data

    run.count, run.data = 0, (DATA / LOOKUP_NAME).read_bytes()
    return run


def test_the_lookup_is_made_once_and_again_if_damaged(maker, cache):
    for _ in range(2):
        assert sources.load_lookup(maker).start(2947, "first") == 0x5AA76D4E
    assert maker.count == 1
    (cache / LOOKUP_NAME).write_bytes(maker.data[:-1] + b"\xff")
    sources.load_lookup(maker)
    assert maker.count == 2
    assert (cache / LOOKUP_NAME).read_bytes() == maker.data


def test_the_lookup_works_with_an_unwritable_cache(maker, cache):
    cache.write_text("a file where the folder should be")
    assert sources.load_lookup(maker).start(2947, "first") == 0x5AA76D4E

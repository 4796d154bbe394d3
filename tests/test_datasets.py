"""The pinned sources, sets of files, and datasets. Every download here is from a server of the test's own."""

import socket
from hashlib import sha256

import pytest

from packseer import InputError, datasets
from packseer.datasets import Dataset
from packseer.pinned import hosts
from packseer.pinned.download import CONNECTIONS
from packseer.pinned.find import find, find_all
from packseer.pinned.table import Source, pinned_sources
from sitebuild.server import HOST
from tests.hosts import TROUBLES, Host

FILES = {f"{number:02}.json": b"[%d]" % number for number in range(20)}


@pytest.fixture
def server(online):
    with Host(lambda path: FILES[path.rpartition("/")[2]], delay=0.005) as running:
        yield running


def set_at(server, *folders):
    return set_under(*(f"{server.url}/{folder}/" for folder in folders))


def set_under(*urls):
    return Source("numbers", "numbers.zip", sha256(b"".join(FILES.values())).hexdigest(), urls, tuple(FILES))


@pytest.mark.parametrize("name", pinned_sources())
def test_each_pinned_source_has_its_hash_and_a_second_address(name, source_files):
    source = pinned_sources()[name]
    assert len(source.urls) > 1
    assert set(source_files(name)) == set(source.members or [name])


def test_a_set_is_downloaded_once_over_a_few_connections(server, tmp_path, capsys):
    assert find(set_at(server, "a")) == find(set_at(server, "a")) == FILES
    assert len(server.asked) == len(FILES)
    assert server.busiest <= CONNECTIONS
    assert [file.name for file in tmp_path.iterdir()] == ["numbers.zip"]
    assert "Downloading 20 files" in capsys.readouterr().err


def test_a_busy_server_is_given_the_time_that_it_asks_for(server, caplog):
    server.answers["/a/07.json"] = [429]
    assert find(set_at(server, "a")) == FILES
    first, second = (when for path, when in server.asked if path == "/a/07.json")
    assert second - first >= 1
    assert "429 Too Many Requests. Trying again in 1 s." in caplog.text


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_passing_trouble_is_tried_again_at_the_same_address(server, caplog, trouble):
    server.answers["/a/07.json"] = [trouble]
    assert find(set_at(server, "a"), timeout=1) == FILES
    assert "07.json" in caplog.text
    assert "Trying again" in caplog.text


def test_only_the_file_that_failed_comes_from_the_next_address(server):
    server.answers["/a/02.json"] = [404]
    assert find(set_at(server, "a", "b")) == FILES
    assert [path for path, _ in server.asked if path.startswith("/b/")] == ["/b/02.json"]


def test_a_host_that_fails_every_file_is_soon_passed_over(server, caplog, monkeypatch):
    monkeypatch.setattr(hosts, "RETRY", hosts.RETRY.new(backoff_factor=0))
    with Host(lambda _: 502) as broken:
        assert find(set_under(f"{broken.url}/", f"{server.url}/")) == FILES
    assert len({path for path, _ in broken.asked}) < hosts.FAILURES_IN_A_ROW + CONNECTIONS
    assert "passed over" in caplog.text


def test_with_no_network_a_host_is_tried_for_one_file_only(online, caplog):
    with socket.socket() as closed:
        closed.bind((HOST, 0))
        url = f"http://{HOST}:{closed.getsockname()[1]}/"
        assert find_all([Source("one", "one", "", (url + "one",)), set_under(url)]) == {}
    assert caplog.text.count("Could not download") == 1
    assert caplog.text.count("Trying again") == hosts.RETRY.connect


def test_what_arrived_is_kept_for_the_next_try(server, caplog):
    server.answers["/a/15.json"] = [404]
    assert find(set_at(server, "a")) is None
    assert "404" in caplog.text
    server.asked.clear()
    assert find(set_at(server, "a")) == FILES
    assert [path for path, _ in server.asked] == ["/a/15.json"]


def test_a_set_with_a_wrong_file_is_taken_whole_from_the_next_address(server, caplog):
    server.answers["/a/03.json"] = [b"[33]"]
    assert find(set_at(server, "a", "b")) == FILES
    assert "SHA-256" in caplog.text


def test_a_damaged_zip_is_named_and_replaced(server, tmp_path, caplog):
    find(set_at(server, "a"))
    kept = tmp_path / "numbers.zip"
    kept.write_bytes(kept.read_bytes()[:-30])
    assert find(set_at(server, "a")) == FILES
    assert str(kept) in caplog.text


@pytest.fixture
def declare(server, monkeypatch):
    """Makes a new dataset of the set, as a new run would. `declare.runs` counts the reductions."""
    monkeypatch.setitem(pinned_sources(), "numbers", set_at(server, "a"))
    monkeypatch.setattr(datasets, "DECLARED", [])

    def reduce(files):
        make.runs += 1
        return {"é": files["numbers/19.json"].decode()}

    def make():
        return Dataset("last", "the last number", ["numbers"], reduce)

    make.runs = 0
    return make


def test_a_dataset_is_reduced_once_and_again_if_its_copy_is_damaged(declare, tmp_path):
    assert declare().load() == declare().require() == {"é": "[19]"}
    assert declare.runs == 1
    copy = tmp_path / "datasets" / "last"
    copy.write_bytes(copy.read_bytes().replace(b"[19]", b"[18]"))
    assert declare().load() == {"é": "[19]"}


def test_a_dataset_without_its_sources_says_what_is_missing(declare, server, monkeypatch):
    monkeypatch.setenv("PACKSEER_OFFLINE", "1")
    assert declare().load() is None
    with pytest.raises(InputError, match=r"the last number.*PACKSEER_SOURCES"):
        declare().require()
    assert server.asked == []


def test_doing_without_sources_overrules_even_the_cache(declare, monkeypatch):
    assert declare().load()
    monkeypatch.setenv("PACKSEER_SOURCES", "none")
    assert declare().load() is None

"""The pinned sources, sets of files, and datasets. Every download here is from a server of the test's own."""

import threading
import time
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from packseer import InputError, datasets
from packseer.datasets import Dataset
from packseer.pinned.download import CONNECTIONS
from packseer.pinned.find import find
from packseer.pinned.table import Source, pinned_sources
from sitebuild.server import HOST
from tests.conftest import unavailable

FILES = {f"{number:02}.json": b"[%d]" % number for number in range(20)}


class Handler(BaseHTTPRequestHandler):
    """Serves FILES under any folder. `answers` holds a path's next replies, as (status, body)."""

    def do_GET(self):
        server = self.server
        server.asked.append((self.path, time.monotonic()))
        with server.lock:
            server.busy += 1
            server.busiest = max(server.busiest, server.busy)
        planned = server.answers.get(self.path)
        status, body = planned.pop(0) if planned else (200, FILES[self.path.rpartition("/")[2]])
        time.sleep(0.005)  # So that requests overlap.
        with server.lock:
            server.busy -= 1
        self.send_response(status)
        self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("PACKSEER_CACHE", str(tmp_path))
    monkeypatch.setenv("no_proxy", HOST)
    monkeypatch.delenv("PACKSEER_OFFLINE")
    with ThreadingHTTPServer((HOST, 0), Handler) as running:
        vars(running).update(asked=[], answers={}, lock=threading.Lock(), busy=0, busiest=0)
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        yield running
        running.shutdown()


def set_at(server, *folders):
    urls = tuple(f"http://{HOST}:{server.server_port}/{folder}/" for folder in folders)
    return Source("numbers", "numbers.zip", sha256(b"".join(FILES.values())).hexdigest(), urls, tuple(FILES))


@pytest.mark.parametrize("name", pinned_sources())
def test_each_pinned_source_has_its_hash(name):
    source = pinned_sources()[name]
    files = find(source) or unavailable(f"{name} was not found")
    assert set(files) == set(source.members or [name])


def test_a_set_is_downloaded_once_over_a_few_connections(server, tmp_path, capsys):
    assert find(set_at(server, "a")) == find(set_at(server, "a")) == FILES
    assert len(server.asked) == len(FILES)
    assert server.busiest <= CONNECTIONS
    assert [file.name for file in tmp_path.iterdir()] == ["numbers.zip"]
    assert "Downloading 20 files" in capsys.readouterr().err


def test_a_busy_server_is_given_the_time_that_it_asks_for(server):
    server.answers["/a/07.json"] = [(429, b"")]
    assert find(set_at(server, "a")) == FILES
    first, second = (when for path, when in server.asked if path == "/a/07.json")
    assert second - first >= 1


def test_what_arrived_is_kept_for_the_next_try(server, caplog):
    server.answers["/a/15.json"] = [(404, b"")]
    assert find(set_at(server, "a")) is None
    assert "404" in caplog.text
    server.asked.clear()
    assert find(set_at(server, "a")) == FILES
    assert min(server.asked)[0] == "/a/15.json"


def test_a_set_with_a_wrong_file_is_taken_whole_from_the_next_address(server, caplog):
    server.answers["/a/03.json"] = [(200, b"[33]")]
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

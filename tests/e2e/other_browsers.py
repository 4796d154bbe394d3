"""Small drivers for the system's Firefox and WebKit, which Playwright cannot drive."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import requests
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from sitebuild.server import HOST
from tests.e2e.harness import PATIENCE_MS, PHONE

PATIENCE = PATIENCE_MS / 1000
FIREFOX_SETTINGS = {
    # No name is ever looked up, so only the test's server can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    # As in Chromium, a test ends before optimising the wasm pays.
    "javascript.options.wasm_optimizingjit": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# With no GPU, compositing in software costs more than all the rest of the test.
WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}


def firefox_program():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit_program():
    """MiniBrowser, if it and all that is needed to drive it are installed."""
    if shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"):
        places = ("lib/*/webkit*gtk-*/MiniBrowser", "libexec/webkit*gtk-*/MiniBrowser")
        return next((str(path) for place in places for path in Path("/usr").glob(place)), None)
    return None


class Firefox:
    """Over WebDriver BiDi."""

    def __init__(self, connection):
        self._connection, self._numbers = connection, count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport=PHONE)

    @classmethod
    @contextmanager
    def launch(cls, home):
        lines = (
            f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in FIREFOX_SETTINGS.items()
        )
        (home / "user.js").write_text("\n".join(lines))
        port = _free_port()
        options = ("--headless", "--no-remote", "--profile", home, "--remote-debugging-port", str(port))
        with _running([firefox_program(), *options], home, port):
            address = f"ws://{HOST}:{port}/session"
            with _once_up(lambda: connect(address, proxy=None, max_size=None)) as connection:
                yield cls(connection)

    def visit(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, expression):
        """The value of a JavaScript expression, awaited, by way of JSON."""
        script = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        reply = self._send(
            "script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def _send(self, method, **params):
        number = next(self._numbers)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv(2 * PATIENCE))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit:
    """Over classic WebDriver, on a virtual screen."""

    def __init__(self, port):
        self._http = requests.Session()
        self._http.trust_env = False
        self._url = f"http://{HOST}:{port}/session"
        wanted = {
            "webkitgtk:browserOptions": {"binary": webkit_program(), "args": ["--automation"]},
            "timeouts": {"script": 2 * PATIENCE_MS},
        }
        self._url += "/" + self._send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    @classmethod
    @contextmanager
    def launch(cls, home):
        port = _free_port()
        with _running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", f"--host={HOST}"], home, port):
            yield cls(port)

    def visit(self, url):
        self._send("/url", url=url)

    def run(self, expression):
        """The value of a JavaScript expression, awaited."""
        return self._send("/execute/sync", script=f"return ({expression})", args=[])

    def _send(self, path, **body):
        response = self._http.post(self._url + path, json=body, timeout=3 * PATIENCE)
        assert response.ok, response.text
        return response.json()["value"]


@contextmanager
def _running(command, home, port):
    """A program with a home of its own, once it listens. It and its children end with the block."""
    settings = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    settings |= {"HOME": str(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", **WEBKIT_SETTINGS}
    with (
        (home / "output.log").open("wb") as log,
        subprocess.Popen(command, env=settings, stdout=log, stderr=log, start_new_session=True) as process,
    ):
        try:
            _once_up(lambda: socket.create_connection((HOST, port))).close()
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _once_up(attempt):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        # Firefox listens a moment before it serves its address.
        with suppress(OSError, InvalidStatus):
            return attempt()
        time.sleep(0.1)
    return attempt()


def _free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]

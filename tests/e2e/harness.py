"""What browser tests and benchmarks share: a server that can fail, and a page that notices faults."""

import json
import threading
from contextlib import suppress
from pathlib import Path
from socket import SHUT_RDWR
from typing import ClassVar
from urllib.parse import urlsplit

from playwright.sync_api import expect

from sitebuild.server import HOST, SiteHandler, SiteServer
from sitebuild.steps import BUILD, DIST, NODE_MODULES, WEB, run_node_tool, step

BASE = "/games/packseer/"
PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 800}
THEMES = ("light", "dark")
SCREENSHOTS = BUILD / "screenshots"
PATIENCE_MS = 60_000

expect.set_options(timeout=20_000)


class Site:
    """The built site on a loopback port, under a sub-path.

    `folders` are searched in order and may be swapped, as a deployment would. `faults` maps the end of a
    path to "missing" or "cut". `sent` lists the path of every whole file that was sent.
    """

    def __init__(self, *folders):
        self.folders = list(folders or [DIST])
        self.faults = {}
        self.sent = []
        self.cache_control = "no-cache"
        self.port = 0
        self._server = None
        self.start()
        self.origin = f"http://{HOST}:{self.port}"
        self.url = self.origin + BASE

    def start(self):
        """Start, or start again on the same port."""
        self._server = SiteServer((HOST, self.port), _Handler)
        self._server.site = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        """Go offline for real: the browser's own offline switch lets some requests through."""
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(SiteHandler):
    def do_GET(self):
        site = self.server.site
        if not site._server:
            return  # A connection that the browser opened ahead of time.
        self.cache_control = site.cache_control
        self.name = urlsplit(self.path).path.removeprefix(BASE) or "index.html"
        self.fault = next((fault for end, fault in site.faults.items() if self.name.endswith(end)), None)
        found = [file for folder in site.folders if (file := Path(folder, self.name)).is_file()]
        if self.fault == "missing" or not self.path.startswith(BASE) or not found:
            self.send_error(404)
            return
        self.file = found[0]
        super().do_GET()

    def translate_path(self, path):
        return str(self.file)

    def copyfile(self, source, outputfile):
        data = source.read()
        if self.fault == "cut":
            outputfile.write(data[: len(data) // 2])
            with suppress(OSError):
                self.connection.shutdown(SHUT_RDWR)
        else:
            self.server.site.sent.append(self.name)
            outputfile.write(data)


def phone_options(**changes):
    """Playwright's options for a context the size of a small phone."""
    return {"viewport": PHONE, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce", **changes}


def lab_folder():
    """Build lab.html, a page with only `window.bridge`. Serve it with `Site(DIST, lab_folder())`."""
    folder = BUILD / "lab"
    sources = [
        WEB / "src" / "engine",
        WEB / "src" / "offline",
        WEB / "src" / "locales",
        WEB / "tools",
        BUILD / "runtime.json",
    ]
    step("lab page", sources, [folder], lambda: run_node_tool("vite", "build", "--mode", "lab", quiet=True))
    return folder


class Watch:
    """Collects a context's console errors, uncaught errors, CSP violations and requests to other origins.

    It sees every tab, even one that the app opens. `Watch.all` is checked after each test.
    """

    all: ClassVar[dict] = {}

    def __init__(self, context):
        self.problems, self.allowed, self.origins = [], [], set()
        context.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        context.on("weberror", lambda fault: self.problems.append(f"uncaught: {fault.error}"))
        context.on("request", self._check_origin)
        self.open = True
        context.on("close", lambda _: setattr(self, "open", False))

    @classmethod
    def of(cls, context):
        if context not in cls.all:
            cls.all[context] = cls(context)
        return cls.all[context]

    @classmethod
    def check_all(cls):
        found = [text for watch in cls.all.values() for text in watch.take_unexpected()]
        cls.all = {context: watch for context, watch in cls.all.items() if watch.open}
        for watch in cls.all.values():
            watch.allowed.clear()
        assert not found, "\n".join(found)

    def take_unexpected(self):
        found = [text for text in self.problems if not any(part in text for part in self.allowed)]
        self.problems.clear()
        return found

    def _check_origin(self, request):
        if not request.url.removeprefix("blob:").startswith(tuple(self.origins)):
            self.problems.append(f"request to another origin: {request.url}")


class App:
    """One tab of the app. `page` is Playwright's, `site` is its server, and `problems` are its Watch's."""

    def __init__(self, page, site):
        self.page, self.site = page, site
        self._watch = Watch.of(page.context)
        self._watch.origins.add(f"{site.origin}/")
        self.problems = self._watch.problems
        page.set_default_timeout(30_000)

    def open(self, route="", *, wait=True):
        """Go to a route such as "#/plan", and wait for Python. Only "" loads an open app again."""
        if not route:
            self._let_writes_end()
        self.page.goto(self.site.url + route)
        return self.wait_for_engine() if wait else self

    def open_blank_page(self):
        """Go to a page of the site's origin that runs none of the app."""
        self._let_writes_end()
        blank = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/blank", lambda route: route.fulfill(content_type="text/html", body=blank), times=1
        )
        self.page.goto(self.site.url + "blank")
        return self

    def reload(self):
        self._let_writes_end()
        self.page.reload()
        return self.wait_for_engine()

    def wait_for_engine(self):
        self._wait_for('[data-engine="ready"], [data-engine="failed"]')
        status = self.page.locator("[data-engine]")
        assert status.get_attribute("data-engine") == "ready", (status.text_content(), self.problems)
        return self

    def wait_until_idle(self):
        """Wait until the engine has answered every call, those that the answers lead to included."""
        self.page.wait_for_function(_IDLE, arg={"frames": 0}, timeout=PATIENCE_MS)
        return self

    def wait_for_offline(self, state="ready"):
        return self._wait_for(f'[data-offline="{state}"]')

    def go_offline(self):
        """Wait until the app is saved, stop the server, and load the app again."""
        self.wait_for_offline()
        self.site.stop()
        return self.reload()

    def button(self, name, *, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    @property
    def worker(self):
        """The engine's worker, whose global `pyodide` is the running interpreter."""
        return self.page.workers[-1]

    def python(self, code):
        """Run Python in the app's own Pyodide. The last expression comes back, by way of JSON."""
        return json.loads(self.worker.evaluate(_RUN_PYTHON, code))

    def call(self, name, /, **arguments):
        """The result of an api call, or the answer of a search, straight from the worker."""
        reply = self.python(_CALL.format(name=name, arguments=json.dumps(arguments)))
        if "needs" in reply:
            return self.supply(reply["needs"]).call(name, **arguments)
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def supply(self, *names):
        """Have the worker fetch these datasets or packages, which code given to `python` cannot do."""
        for name in names:
            assert self.worker.evaluate("(name) => supply(name)", name), f"{name} could not be fetched"
        return self

    def heap_bytes(self):
        """The size of the worker's wasm memory. It never shrinks, so this is also its peak."""
        return self.worker.evaluate("pyodide._module.HEAPU8.length")

    def check_accessibility(self):
        """Fail on anything serious that axe-core finds in either theme, and on sideways scrolling."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
        # A theme changes only colours, so the other rules need one run.
        runs = ((theme, self.page.evaluate(_RUN_AXE, theme != THEMES[0])) for theme in self._themes())
        found = [f"{theme}: {fault}" for theme, faults in runs for fault in faults]
        assert not found, "\n".join(found)
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"the page scrolls sideways: it is {width} px wide"

    def screenshots(self, name, *, full_page=False):
        """Save .build/screenshots/NAME-{phone,laptop}-{light,dark}.png."""
        before = self.page.viewport_size
        for device, size in (("phone", PHONE), ("laptop", LAPTOP)):
            self.page.set_viewport_size(size)
            for theme in self._themes():
                path = SCREENSHOTS / f"{name}-{device}-{theme}.png"
                self.page.screenshot(path=path, full_page=full_page, animations="disabled")
        self.page.set_viewport_size(before)

    def allow(self, *fragments):
        """Expect problems that contain any of these, in a test that causes them."""
        self._watch.allowed += fragments

    def assert_no_problems(self):
        found = self._watch.take_unexpected()
        assert not found, "\n".join(found)

    def _themes(self):
        for theme in THEMES:
            self.page.emulate_media(color_scheme=theme)
            self.page.evaluate(_SETTLE)
            yield theme
        self.page.emulate_media(color_scheme=THEMES[0])

    def _let_writes_end(self):
        """A test can leave a page sooner after a tap than any player."""
        if self.page.url.startswith(self.site.url):
            self._wait_for("html:not([data-storing])")

    def _wait_for(self, selector):
        self.page.locator(selector).first.wait_for(state="attached", timeout=PATIENCE_MS)
        return self


_RUN_PYTHON = """code => {
  const run = pyodide.runPython(`
import json, pyodide.code
lambda code: json.dumps(pyodide.code.eval_code(code, globals()))`);
  try { return run(code); } finally { run.destroy(); }
}"""

_CALL = """
import json
from packseer.api import dispatch
reply = json.loads(dispatch.start(-1, {name!r}, {arguments!r}))
while "done" in reply:
    reply = json.loads(dispatch.resume(-1))
reply
"""

# It is asked once a frame. An answer is drawn in one frame, and an effect may make its call in the next.
_IDLE = """(quiet) => {
  quiet.frames = document.querySelector("[data-working], [data-storing]") ? 0 : quiet.frames + 1;
  return quiet.frames > 3;
}"""

_SETTLE = """async () => {
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation instanceof CSSTransition) animation.finish();
  }
}"""

_RUN_AXE = """async (coloursOnly) => {
  const rules = coloursOnly && { runOnly: ["color-contrast", "link-in-text-block"] };
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...rules });
  return violations
    .filter((rule) => ["serious", "critical"].includes(rule.impact))
    .flatMap((rule) => rule.nodes.map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`));
}"""

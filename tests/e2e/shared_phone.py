"""One phone for many tests, on which Python starts once. It has saved the site, and is offline.

Each test gets a new tab and empty storage. Only the engine's worker lasts: it lives in a tab of its own, and
the app is handed a stand-in that passes messages to it. The worker keeps nothing but caches, and drops those
whenever a page connects, as if it had been started again.
"""

from contextlib import contextmanager

from sitebuild.steps import DIST
from tests.e2e.harness import App

_START_WORKER = """(address) => new Promise((resolve, reject) => {
  window.engine = new Worker(address, { type: "module", name: "{}" });
  engine.onmessage = ({ data }) => {
    if (data.kind === "ready") resolve();
    if (data.kind === "fault") reject(new Error(data.detail));
  };
})"""

# The worker answers in order, so the oldest question that is still open says whom a report is for.
_SERVE_OTHER_TABS = """() => {
  const line = new BroadcastChannel("test-engine"), asking = [];
  const forget = pyodide.runPython(`
from packseer.api import loaded
held, tables = loaded._held, dict(loaded._held.tables)
lambda: vars(held).update(last=None, tables=dict(tables))`);
  line.onmessage = ({ data: { from, request } }) => {
    if (!request) return forget(), line.postMessage({ to: from, report: { kind: "ready" } });
    if (request.kind !== "cancel") asking.push(from);
    onmessage({ data: { ...request, ticket: `${from} ${request.ticket}` } });
  };
  self.postMessage = (report) =>
    line.postMessage({ to: report.kind === "reply" ? asking.shift() : asking[0], report });
}"""

_STAND_IN = """window.Worker = class {
  id = crypto.randomUUID();
  line = new BroadcastChannel("test-engine");
  constructor() {
    this.line.onmessage = ({ data }) => data.to === this.id && this.onmessage({ data: data.report });
    this.postMessage();
  }
  postMessage(request) {
    this.line.postMessage({ from: this.id, request });
  }
  terminate() {
    this.line.close();
  }
};
// Checking every saved file at each start is left to the tests that have a phone of their own.
if (navigator.serviceWorker) navigator.serviceWorker.getRegistration = () => new Promise(() => {});"""

_INSTALL = """async () => {
  await navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
}"""


class SharedPhone:
    def __init__(self, context, site):
        self._context, self._site = context, site
        self._keeper = App(context.new_page(), site).open_blank_page().page
        self._keeper.evaluate(_INSTALL)
        self._keeper.wait_for_function("navigator.serviceWorker.controller")
        site.stop()
        script = next(DIST.glob("assets/worker-*.js")).relative_to(DIST).as_posix()
        self._keeper.evaluate(_START_WORKER, site.url + script)
        self._keeper.workers[0].evaluate(_SERVE_OTHER_TABS)
        self._devtools = context.new_cdp_session(self._keeper)
        context.add_init_script(_STAND_IN)

    @contextmanager
    def tab(self):
        """An App that is not yet opened. The phone is wiped afterwards."""
        try:
            yield App(self._context.new_page(), self._site)
        finally:
            self.wipe()

    def wipe(self):
        """Close every tab of the app, and delete all that they stored."""
        for page in self._context.pages:
            if page != self._keeper:
                page.close()
        stores = {"origin": self._site.origin, "storageTypes": "indexeddb,local_storage"}
        self._devtools.send("Storage.clearDataForOrigin", stores)

"""The bridge's promises, on the lab page, with an api module that the test plants in the worker."""

import pytest

from sitebuild.steps import DIST
from tests.e2e.harness import App, Site, lab_folder, phone_options

PROBE = """
import sys, types
from itertools import count
from packseer import InputError, Progress, datasets

probe = sys.modules["packseer.api.probe"] = types.ModuleType("probe")
heard = []

def echo(value):
    heard.append(value)
    return value

def refuse():
    raise InputError("Not like that.")

def crash():
    return 1 / 0

def endless():
    try:
        for step in count():
            yield Progress(0.5, step)
    finally:
        heard.append("closed")

def hungry(name):
    heard.append("began")
    yield Progress(0.5, None)
    yield Progress(1, datasets.fetched(name))

probe.__all__ = ["hungry", "echo", "refuse", "crash", "endless"]
vars(probe).update({name: globals()[name] for name in probe.__all__})
"""


@pytest.fixture(scope="module")
def running(browser):
    with Site(DIST, lab_folder()) as site, browser.new_context(**phone_options()) as context:
        app = App(context.new_page(), site)
        app.page.goto(site.url + "lab.html")
        yield app


@pytest.fixture
def lab(running):
    """The worker carries over from test to test, and is started again if one has ended it."""
    running.page.evaluate("bridge.startEngine(), bridge.search('shop.warm_up', {})")
    running.python(PROBE)
    return running


def outcome(lab, promise):
    return lab.page.evaluate(f"{promise}.then((value) => ({{ value }}), (error) => error.message)")


def test_errors_reject_one_call_and_leave_the_engine_running(lab):
    lab.allow("ZeroDivisionError")
    assert outcome(lab, "bridge.call('probe.refuse', {})") == "Not like that."
    assert "ZeroDivisionError" in outcome(lab, "bridge.call('probe.crash', {})")
    assert outcome(lab, "bridge.call('probe.echo', { value: ['é', null] })") == {"value": ["é", None]}


def test_calls_go_ahead_of_searches_and_aborting_ends_them(lab):
    slices_waited, endings = lab.page.evaluate("""async () => {
      const stop = new AbortController();
      const { signal } = stop;
      let slices = 0;
      const options = { signal, onProgress: () => slices++ };
      const searches = [1, 2, 3].map(() => bridge.search("probe.endless", {}, options));
      while (slices < 6) await new Promise(requestAnimationFrame);
      const before = slices;
      await Promise.all([1, 2].map((value) => bridge.call("probe.echo", { value })));
      const waited = slices - before;
      const unsent = bridge.call("probe.echo", { value: "never" }, { signal });
      stop.abort();
      const endings = await Promise.allSettled([...searches, unsent]);
      await bridge.call("probe.echo", { value: 3 });
      return [waited, endings.map((ending) => ending.reason.name)];
    }""")
    assert slices_waited <= 1
    assert endings == ["AbortError"] * 4
    assert lab.python("heard") == [1, 2, "closed", "closed", "closed", 3]


def test_a_job_that_needs_a_file_waits_for_it_or_says_that_it_cannot_be_had(lab):
    lab.allow("404")
    assert outcome(lab, "bridge.search('probe.hungry', { name: 'not built' })") == {"value": None}
    assert lab.python("heard") == ["began", "began"]
    lab.site.faults[".whl"] = "missing"
    assert "Go online" in outcome(lab, "bridge.search('probe.hungry', { name: 'chardet' })")
    lab.site.faults.clear()
    assert outcome(lab, "bridge.search('probe.hungry', { name: 'chardet' })") == {"value": None}
    assert lab.python("import chardet\nchardet.__name__") == "chardet"


def test_a_dead_worker_rejects_every_call_and_a_restart_replays_the_set_up(lab):
    lab.allow("packseer.api.probe")  # The new worker has no probe.
    lab.page.evaluate("""async () => {
      await bridge.setUp("probe.echo", { value: "remember" });
      await bridge.setUp("probe.refuse", {}).catch(() => {});
      window.waiting = bridge.search("probe.endless", {});
      waiting.catch(() => {});
      window.sent = [];
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        if (request.kind === "start") sent.push(request.name);
        post.call(this, request);
      };
    }""")
    lab.worker.evaluate("setTimeout(close)")
    assert "stopped" in outcome(lab, "waiting")
    assert "stopped" in outcome(lab, "bridge.call('probe.echo', { value: 1 })")
    lab.page.evaluate("sent.length = 0, bridge.startEngine()")
    assert "value" in outcome(lab, "bridge.search('shop.warm_up', {})")
    assert lab.page.evaluate("sent")[:2] == ["probe.echo", "shop.warm_up"]


def test_a_silent_worker_is_given_up(lab):
    lab.page.clock.install()
    lab.worker.evaluate("self.onmessage = null")
    lab.page.evaluate(
        "void (window.waiting = bridge.call('probe.echo', { value: 1 }).catch((e) => e.message))"
    )
    lab.page.clock.run_for(60_000)
    assert "stopped" in lab.page.evaluate("waiting")

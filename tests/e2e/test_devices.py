"""iPads, old browsers and installed apps, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import LAPTOP, PHONE

pytestmark = pytest.mark.own_phone

MAC = """for (const [key, value] of Object.entries({ platform: "MacIntel", maxTouchPoints: %d }))
  Object.defineProperty(navigator, key, { value });"""
# As soon as it is imported, Pyodide compiles a tiny module that uses wasm-gc, unless it finds itself on iOS.
COUNT_TINY_MODULES = """self.tinyModules = 0;
{
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => ((self.tinyModules += bytes.byteLength < 10_000), compile(bytes));
}"""
PLACE_OF_STRIP = """() => {
  const place = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [strip, tabs] = [place(".status-strip"), place(".tabs")];
  return strip.bottom <= tabs.top + 1 || strip.left >= tabs.right;
}"""


@pytest.mark.parametrize(("touch_points", "uses_wasm_gc"), [(5, False), (0, True)], ids=["iPad", "Mac"])
def test_an_ipad_gets_pyodides_guard(app, touch_points, uses_wasm_gc):
    def count(route):
        response = route.fetch()
        route.fulfill(response=response, body=COUNT_TINY_MODULES + response.text())

    app.page.add_init_script(MAC % touch_points)
    app.page.context.route("**/assets/worker-*.js", count, times=1)
    assert bool(app.open().worker.evaluate("tinyModules")) == uses_wasm_gc


def test_a_browser_that_is_too_old_is_told_what_it_needs(app):
    app.page.add_init_script("delete window.DecompressionStream")
    app.open(wait=False)
    expect(app.page.get_by_text("Safari 16.4, Chrome 112 or Firefox 121")).to_be_visible()
    expect(app.page.get_by_role("navigation")).to_be_hidden()


def test_the_offline_strip_covers_no_tab(app):
    app.site.faults["notices.txt"] = "missing"
    app.allow("404")
    app.open("#/seed/2947").wait_for_offline("incomplete")
    app.site.faults.clear()
    app.page.clock.install()
    app.page.clock.pause_at(app.page.evaluate("Date.now()") / 1000 + 1)
    app.page.evaluate("dispatchEvent(new Event('online'))")
    expect(app.page.get_by_text("Ready to use offline")).to_be_visible()
    for size in (LAPTOP, PHONE):
        app.page.set_viewport_size(size)
        assert app.page.evaluate(PLACE_OF_STRIP)

"""Cut downloads, damaged files and a dying engine. Updates are in test_updates.py."""

import pytest
from playwright.sync_api import expect

from packseer.shop.simulator import Shop
from tests.e2e.shop_page import ShopPage

pytestmark = pytest.mark.own_phone

# What Chromium logs when a request fails.
NETWORK_ERRORS = ("Failed to load resource", "when fetching the script")

OUT_OF_MEMORY = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, imports) =>
    imports ? Promise.reject(new RangeError("Out of memory")) : instantiate(module);
}"""
SPOIL = """async ([fragment, how]) => {
  const cache = await caches.open(`packseer:${location.pathname}`);
  const key = (await cache.keys()).find((request) => new RegExp(fragment).test(request.url));
  const saved = await cache.match(key);
  const bytes = await saved.bytes();
  bytes.fill(0, 0, 1000);
  await (how === "missing" ? cache.delete(key) : cache.put(key, new Response(bytes, saved)));
}"""


@pytest.fixture
def app_saved(installed):
    """A phone that is online and has every file. Each test leaves it whole for the next."""
    installed.site.stop()
    installed.site.start()
    return installed.wait_for_offline()


def spoil(app, pattern, how):
    app.page.evaluate(SPOIL, [pattern, how])
    # Or the app would quietly mend the file from the browser's own cache.
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")


def status(app):
    return app.page.locator("[data-engine]")


def retry_after(app, message):
    expect(status(app).get_by_role("alert")).to_contain_text(message)
    assert app.page.locator('[data-engine="ready"]').count() == 0
    return status(app).get_by_role("button", name="Try again")


def test_a_first_download_cut_in_the_engine_finishes_later(app):
    app.allow(*NETWORK_ERRORS)
    app.site.faults[".wasm"] = "cut"
    retry = retry_after(app.open(wait=False), "Go online")
    expect(status(app)).not_to_have_attribute("data-offline", "ready")
    app.check_accessibility()
    app.site.faults.clear()
    retry.click()
    app.wait_for_engine().go_offline()
    assert sum(path.endswith("stdlib.pack") for path in app.site.sent) == 1


def test_a_first_download_cut_after_the_engine_never_claims_to_be_ready(app):
    app.allow(*NETWORK_ERRORS)
    app.site.faults["notices.txt"] = "cut"
    app.open().wait_for_offline("incomplete")
    expect(status(app)).to_contain_text("Not saved for offline use")
    assert app.page.evaluate("navigator.serviceWorker.controller") is None
    app.site.faults.clear()
    app.page.evaluate("dispatchEvent(new Event('online'))")
    expect(status(app)).to_contain_text("Ready to use offline")
    app.go_offline()


@pytest.mark.parametrize(
    ("file", "how"),
    [
        (r"\.wasm", "missing"),
        (r"\.wasm", "damaged"),
        ("seed-lookup", "damaged"),
        ("assets/worker-", "damaged"),
    ],
)
def test_a_bad_saved_file_is_reported_offline_and_mended_online(app_saved, file, how):
    app = app_saved
    app.allow(*NETWORK_ERRORS)
    spoil(app, file, how)
    app.site.stop()
    app.page.reload()
    retry = retry_after(app, "missing or damaged")
    app.wait_for_offline("incomplete")
    app.site.start()
    retry.click()
    app.wait_for_engine().go_offline()


def test_a_damaged_shell_gives_a_message_not_a_blank_page(app_saved):
    app = app_saved.open("#/more")
    app.allow("favicon.ico")
    spoil(app, "assets/it-", "damaged")
    app.site.stop()
    app.reload()  # Another language's catalogue is not needed.
    spoil(app, app.page.locator("script[type=module]").get_attribute("src").lstrip("."), "damaged")
    app.page.reload()
    expect(app.page.get_by_role("heading", name="Packseer needs a connection")).to_be_visible()
    app.site.start()
    app.page.get_by_role("link", name="Try again").click()
    app.wait_for_engine().go_offline()


def test_wasm_that_cannot_start_is_reported_and_retried(app):
    def refuse_wasm(route):
        response = route.fetch()
        route.fulfill(response=response, body=OUT_OF_MEMORY + response.text())

    app.page.context.route("**/assets/worker-*.js", refuse_wasm, times=1)
    retry_after(app.open(wait=False), "could not start").click()
    app.wait_for_engine()


def test_a_dead_worker_is_reported_and_a_retry_loses_nothing(app, catalog):
    shop, screen = Shop(catalog).visit(2947), ShopPage(app, catalog)
    app.open().go_offline()
    screen.go_up()
    app.worker.evaluate("setTimeout(close)")
    retry = retry_after(app, "stopped")
    screen.enter(shop.open(0, 1))
    retry.click()
    app.wait_for_engine()
    screen.expect_boxes(shop)

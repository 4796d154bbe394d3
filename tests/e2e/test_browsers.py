"""The main job, offline, in Firefox, WebKit and Chromium as an iPhone."""

import json
from contextlib import contextmanager

import pytest

from packseer.shop.cards.catalog import RARITY_WORDS
from packseer.shop.simulator import Shop
from tests.conftest import unavailable
from tests.e2e.harness import PATIENCE_MS, App, phone_options
from tests.e2e.other_browsers import Firefox, WebKit, firefox_program, webkit_program
from tests.e2e.shop_page import VISITS

pytestmark = pytest.mark.any_table

FIND = """(async (selector, text) => {
  for (const deadline = Date.now() + %d; Date.now() < deadline; ) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const found = [...document.querySelectorAll(selector)].find((it) => !text || it.textContent === text);
    if (found) return found;
  }
  throw new Error(`No ${selector} ${text} in: ${document.body.textContent}`);
})"""


class IPhone:
    """Pyodide takes another path for this user agent: it does without wasm-gc."""

    def __init__(self, page):
        self.visit, self.run = page.goto, page.evaluate

    @classmethod
    @contextmanager
    def launch(cls, playwright, browser, site):
        options = phone_options(user_agent=playwright.devices["iPhone 15"]["user_agent"])
        with browser.new_context(**options) as context:
            app = App(context.new_page(), site)
            yield cls(app.page)
            assert "iPhone" in app.worker.evaluate("navigator.userAgent")
            app.assert_no_problems()


@pytest.fixture(params=["firefox", "webkit", "iphone"])
def driver(request, playwright, site, tmp_path):
    if request.param == "firefox" and not firefox_program():
        unavailable("Firefox was not tested: install firefox-esr")
    if request.param == "webkit" and not webkit_program():
        unavailable("WebKit was not tested: install webkit2gtk-driver, xvfb and xauth")
    launch = {
        "firefox": lambda: Firefox.launch(tmp_path),
        "webkit": lambda: WebKit.launch(tmp_path),
        "iphone": lambda: IPhone.launch(playwright, request.getfixturevalue("browser"), site),
    }
    with launch[request.param]() as running:
        yield running


def test_one_pack_shows_the_whole_shop_with_the_server_stopped(driver, site, catalog):
    def when_shown(selector, text=None, then="true"):
        return driver.run(f"{FIND % PATIENCE_MS}(...{json.dumps([selector, text])}).then((it) => {then})")

    def tap(selector, text=None):
        when_shown(selector, text, "it.closest('a, button').click()")

    def read(selector, key):
        return driver.run(f"[...document.querySelectorAll({json.dumps(selector)})].map((it) => it.{key})")

    def open_again():
        driver.visit("about:blank")
        driver.visit(site.url)

    shop, names = Shop(catalog).visit(2947), catalog.boosters[0].names
    pack = shop.open(0, shop.boxes[0].index("C") + 1)
    driver.visit(site.url)
    when_shown('[data-offline="ready"]')
    site.stop()
    open_again()

    tap("button", VISITS["first"])
    tap('[data-booster="0"] a')
    tap(f'a.slot[href="#/shop/1/{pack.slot}"]')
    for position in pack.cards:
        tap(".card-grid button *", names[position])
    commons = [names[position] for position in shop.open(0, "UR").cards[:4]]
    when_shown(".shop_commons [data-card]", commons[0])
    assert read(".shop_commons [data-card]", "textContent") == commons

    open_again()
    when_shown(".shop_booster .slot.sold")
    assert read(".shop_booster .slot", "getAttribute('aria-label')") == [
        f"Slot {slot}, {'sold' if (booster, slot) == (0, pack.slot) else RARITY_WORDS[rarity]}"
        for booster, box in enumerate(shop.boxes)
        for slot, rarity in enumerate(box, 1)
    ]

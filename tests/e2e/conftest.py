"""Fixtures for browser tests, which run on the site in dist/. `python3 build.py test PATH` builds it first.

    def test_a_screen(app):
        app.open("#/timer")
        app.button("Start").click()
        expect(app.page.get_by_role("timer")).to_be_visible()
        app.check_accessibility()

A test fails on a console error, CSP violation or request to another origin, in any tab. See harness.Watch.
"""

import pytest
from playwright.sync_api import sync_playwright

from packseer.shop import Shop
from sitebuild.browsers import light_launch_options
from sitebuild.steps import DIST
from tests.e2e.harness import App, Site, Watch, phone_options
from tests.e2e.shared_phone import SharedPhone


@pytest.fixture(autouse=True)
def _no_problems_in_any_tab():
    yield
    Watch.check_all()


@pytest.fixture(scope="session")
def playwright():
    if not (DIST / "sw.js").exists():
        pytest.fail("The site is not built. Run the tests with: python3 build.py test")
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    """For a context that is used briefly."""
    with playwright.chromium.launch(**light_launch_options()) as chromium:
        yield chromium


@pytest.fixture
def game(catalog):
    """The true shop that the player stands in."""
    return Shop(catalog).visit(2947)


@pytest.fixture
def site():
    """This test's own server: `site.stop()`, `site.start()`, `site.url`."""
    with Site() as running:
        yield running


@pytest.fixture(scope="session")
def shared_phone(playwright):
    with playwright.chromium.launch(**light_launch_options(lasting=True)) as chromium:
        yield from _shared(chromium)


@pytest.fixture(scope="session")
def phone_with_a_clock(browser):
    """Playwright's clock cannot be taken out of a context again, so the tests that use it share another."""
    yield from _shared(browser)


@pytest.fixture
def app(request):
    """A tab with nothing stored, on a shared phone: it is offline, and Python is running already.

    A test marked `clock` can move `app.page.clock`. One marked `own_phone` gets a new phone, for a few
    seconds more, and can reach its worker and its server. That mark takes Playwright's context options.
    """
    if mark := request.node.get_closest_marker("own_phone"):
        browser, site = map(request.getfixturevalue, ("browser", "site"))
        with browser.new_context(**phone_options(**mark.kwargs)) as context:
            yield App(context.new_page(), site)
    elif request.node.get_closest_marker("clock"):
        with request.getfixturevalue("phone_with_a_clock").tab() as tab:
            tab.page.clock.install()
            tab.page.clock.resume()  # The test before may have left it paused.
            yield tab
    else:
        with request.getfixturevalue("shared_phone").tab() as tab:
            yield tab


@pytest.fixture(scope="module")
def installed(browser):
    """One phone of its own for all of a file's tests, saved for offline use. Its state carries over."""
    with Site() as running, browser.new_context(**phone_options()) as context:
        yield App(context.new_page(), running).open().wait_for_offline()


def _shared(browser):
    with Site() as running, browser.new_context(**phone_options()) as context:
        yield SharedPhone(context, running)

"""Fixtures for browser tests, which run on the site in dist/. `python3 build.py test PATH` builds it first.

    def test_a_screen(app):
        app.open("#/timer")
        app.button("Start").click()
        expect(app.page.get_by_role("timer")).to_be_visible()
        app.check_accessibility()

A test fails on a console error, CSP violation or request to another origin, in any tab. See harness.Watch.
"""

from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from sitebuild.browsers import light_launch_options
from sitebuild.steps import DIST
from tests.e2e.harness import App, Site, Watch, phone_options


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
    with playwright.chromium.launch(**light_launch_options()) as chromium:
        yield chromium


@pytest.fixture
def site():
    """This test's own server: `site.stop()`, `site.start()`, `site.url`."""
    with Site() as running:
        yield running


@pytest.fixture
def app(browser, site):
    """A new phone with nothing stored. `app.open(route)` boots the app, in about two seconds."""
    with _phone(browser, site) as opened:
        yield opened


@pytest.fixture(scope="module")
def booted(browser):
    """One running app for all of a file's tests: `booted.open(route)` is instant, but state carries over."""
    with Site() as running, _phone(browser, running) as opened:
        yield opened.open()


@contextmanager
def _phone(browser, site):
    with browser.new_context(**phone_options()) as context:
        yield App(context.new_page(), site)

"""Every screen, with a day under way: as it is, with text at 200%, and in landscape."""

import pytest
from playwright.sync_api import expect

from packseer.shop import Shop
from tests.e2e.harness import PHONE
from tests.e2e.shop_page import ShopPage

ROUTES = [
    *(
        "shop",
        "shop/2/3",
        "shop/today",
        "plan",
        "timer",
        "cards",
        "cards/1",
        "cards/import",
        "decks",
        "rng",
        "more",
    ),
    *(f"more/{page}" for page in ("profiles", "backup", "table", "install", "help", "about")),
    "nowhere",
]

# Controls too small for a finger, or off the screen. Links in text are exempt, and a table may scroll.
_AWKWARD = """() => [...document.querySelectorAll("main :is(a, button, summary, select, input)")]
  .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== "inline")
  .filter((control) => {
    const target = control.closest("label, .booster") ?? control;
    const { width, height, left, right } = target.getBoundingClientRect();
    const outside = left < 0 || right > innerWidth + 0.5;
    return Math.min(width, height) < 43.5 || (outside && !control.closest("table"));
  })
  .map((control) => control.outerHTML.slice(0, 120))"""


@pytest.fixture(scope="module")
def playing(booted, catalog):
    player = ShopPage(booted, catalog)
    player.go_up()
    player.enter(Shop(catalog).visit(2947).open(0, 1))
    booted.open("#/cards/1").page.get_by_role("button", name="Wish for").first.click()
    return booted


@pytest.mark.parametrize("route", ROUTES)
def test_a_screen_suits_everyone(playing, route):
    page = playing.open(f"#/{route}").page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.locator(".loading, [aria-busy=true]")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)
    playing.check_accessibility()
    for size, text in ((PHONE, "200%"), ({"width": 640, "height": 360}, ""), (PHONE, "")):
        page.set_viewport_size(size)
        page.evaluate("text => { document.documentElement.style.fontSize = text; }", text)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], (size, text)
        assert page.evaluate(_AWKWARD) == [], (size, text)

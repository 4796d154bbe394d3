"""Every screen, with a day under way: as it is, with text at 200%, and in landscape."""

import pytest
from playwright.sync_api import expect

from packseer.pokemon.veekun import ENCOUNTERS, SPECIES
from packseer.shop import Shop
from tests.e2e.harness import PHONE
from tests.e2e.screens import AWKWARD, BROKEN, COVERED, LONGEST_WORD, ROUTES, settle
from tests.e2e.shop_page import ShopPage

# These tools have no form without their data, and say so.
NEEDS = {"wild": ENCOUNTERS, "gen4-wild": ENCOUNTERS, "wild-hit": ENCOUNTERS, "trophy-garden": SPECIES}


@pytest.fixture(scope="module")
def playing(shared_phone, catalog):
    with shared_phone.tab() as app:
        player = ShopPage(app.open(), catalog)
        player.go_up()
        player.enter(Shop(catalog).visit(2947).open(0, 1))
        app.button("All 20").click()
        app.open("#/cards/1").page.locator("[aria-label^='Want ']").first.click()
        yield app


@pytest.mark.parametrize("route", ROUTES)
def test_a_screen_suits_everyone(playing, route):
    check(playing, f"#/{route}")


def test_a_screen_looks_the_same_whichever_screens_came_before(playing):
    routes = ["shop", "plan", "deck", "cards/1", "cards", "timer/shop", "duelists", "sprint", "rng", "more"]
    heights = []
    for order in (routes, routes[::-1]):
        page, seen = playing.open(f"#/{order[0]}").reload().page, {}
        for route in order:
            settle(playing, f"#/{route}")
            assert page.evaluate(BROKEN, LONGEST_WORD) + page.evaluate(COVERED) == [], route
            seen[route] = page.evaluate("document.querySelector('.page').offsetHeight")
        heights.append(seen)
    assert heights[0] == heights[1]


def test_every_workbench_tool_suits_everyone(playing):
    links = playing.open("#/rng").page.locator('a[href^="#/rng/"]')
    expect(links.first).to_be_visible()
    for address in links.evaluate_all("links => links.map(link => link.hash)"):
        needed = NEEDS.get(address.removeprefix("#/rng/"))
        check(playing, address, [f"built without {needed.title}"] if needed and not needed.load() else [])


def check(app, address, alerts=()):
    page = settle(app, address)
    expect(page.get_by_role("alert")).to_have_count(len(alerts))
    for alert in alerts:
        expect(page.get_by_role("alert")).to_contain_text(alert)
    app.check_accessibility()
    for size, text in ((PHONE, "200%"), ({"width": 640, "height": 360}, ""), (PHONE, "")):
        page.set_viewport_size(size)
        page.evaluate("text => { document.documentElement.style.fontSize = text; }", text)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], (address, size, text)
        # At twice the size, a long word is wider than the phone.
        broken = page.evaluate(BROKEN, 9 if text else LONGEST_WORD)
        assert page.evaluate(AWKWARD) + broken == [], (address, size, text)

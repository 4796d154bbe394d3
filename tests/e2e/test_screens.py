"""Every screen, with a day under way: as it is, with text at 200%, and in landscape."""

import pytest
from playwright.sync_api import expect

from packseer.pokemon.veekun import ENCOUNTERS, SPECIES
from packseer.shop import Shop
from tests.e2e.harness import PHONE
from tests.e2e.shop_page import ShopPage

ROUTES = [
    *(
        "shop",
        "shop/2/3",
        "shop/today",
        "shop/today/edit/1",
        "shop/2/several",
        "shop/2/several/1,2,3",
        "plan",
        "timer/shop",
        "timer/pokemon",
        "cards",
        "cards/1",
        "cards/1?only=rares",
        "cards/import",
        "cards/trades",
        "duelists",
        "deck",
        "deck/import",
        "deck/ready/1",
        "sprint",
        "rng",
        "more",
    ),
    *(f"more/{page}" for page in ("profiles", "backup", "table", "install", "help", "about")),
    *("plan/frames", "plan/routes", "plan/boosters", "timer?game=gen4&delay=600&second=50", "nowhere"),
    *(f"sprint?view={view}" for view in ("cards", "balance", "play", "sheet")),
    "sprint/pair?deck=0&against=1",
]

LONGEST_WORD = 30

# These tools have no form without their data, and say so.
NEEDS = {"wild": ENCOUNTERS, "gen4-wild": ENCOUNTERS, "wild-hit": ENCOUNTERS, "trophy-garden": SPECIES}

# Controls too small for a finger, or off the screen. Links in text are exempt, and a table may scroll.
_AWKWARD = """() => [...document.querySelectorAll("main :is(a, button, summary, select, input)")]
  .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== "inline")
  .filter((control) => {
    const target = control.closest("label, .shop_booster") ?? control;
    const { width, height, left, right } = target.getBoundingClientRect();
    const outside = left < 0 || right > innerWidth + 0.5;
    return Math.min(width, height) < 43.5 || (outside && !control.closest("table"));
  })
  .map((control) => control.outerHTML.slice(0, 120))"""

# Words that a crushed column has broken across lines.
_BROKEN = r"""(longest) => {
  const broken = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    const holder = text.parentElement;
    if (!holder.checkVisibility() || getComputedStyle(holder).whiteSpace === "nowrap") continue;
    for (const word of text.data.matchAll(new RegExp(`\\b[A-Za-z]{2,${longest}}\\b`, "g"))) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""

# Controls that something else lies over, even when they are scrolled into view.
_COVERED = """() => [...document.querySelectorAll(":is(main, nav) :is(a, button, summary, select)")]
  .filter((control) => control.checkVisibility() && !control.closest("table, .box"))
  .filter((control) => {
    control.scrollIntoView({ block: "center" });
    const [{ x, y, width, height }] = control.getClientRects();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((control) => control.outerHTML.slice(0, 120))"""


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
            assert page.evaluate(_BROKEN, LONGEST_WORD) + page.evaluate(_COVERED) == [], route
            seen[route] = page.evaluate("document.querySelector('.page').offsetHeight")
        heights.append(seen)
    assert heights[0] == heights[1]


def test_every_workbench_tool_suits_everyone(playing):
    links = playing.open("#/rng").page.locator('a[href^="#/rng/"]')
    expect(links.first).to_be_visible()
    for address in links.evaluate_all("links => links.map(link => link.hash)"):
        needed = NEEDS.get(address.removeprefix("#/rng/"))
        check(playing, address, [f"built without {needed.title}"] if needed and not needed.load() else [])


def settle(app, address):
    page = app.open(address).page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.locator(".loading, [aria-busy=true]")).to_have_count(0)
    app.wait_until_idle()
    return page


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
        broken = page.evaluate(_BROKEN, 9 if text else LONGEST_WORD)
        assert page.evaluate(_AWKWARD) + broken == [], (address, size, text)

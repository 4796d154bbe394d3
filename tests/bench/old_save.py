"""Saying what an old save owns, by real taps on the booster grids."""

import random
from statistics import quantiles

from playwright.sync_api import expect

from packseer.sources import load_catalog

OWNED = 0.7

# Taps each toggle in turn, and times it to the frame that shows it. Playwright's own clicks take too long.
_TAP = """async (names) => {
  const times = [];
  for (const name of names) {
    const toggle = document.querySelector(`[aria-label="I have ${CSS.escape(name)}"]`);
    const start = performance.now();
    toggle.click();
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (toggle.ariaPressed !== "false") throw new Error(`${name} was not marked.`);
    times.push(performance.now() - start);
    await new Promise((next) => setTimeout(next, 60));
  }
  return times;
}"""


def run(bench):
    catalog = load_catalog()
    rares = [card for card in catalog.cards() if catalog.rarity(card) != "C"]
    taps, _ = mark(bench.open(), catalog, "Mark your rares", rares)
    bench.record("Taps to mark the rares of a save that owns 70%", taps, at_most=120)
    taps, times = mark(bench.open(), catalog, "Mark every card", list(catalog.cards()))
    bench.record("Taps to mark every card of a save that owns 70%", taps, at_most=400)
    bench.record("Toggle to the updated screen, p95", quantiles(times, n=20)[-1], "ms", at_most=50)


def mark(app, catalog, way, cards):
    """The taps from the app's first screen to a collection that is right, and each toggle's time."""
    missing = random.Random(1).sample(cards, round(len(cards) * (1 - OWNED)))
    page, times, taps = app.page, [], []

    def tap(locator):
        taps.append(locator)
        locator.click()

    tap(page.get_by_role("navigation").get_by_role("link", name="Cards"))
    tap(page.get_by_role("link", name=way))
    for booster in catalog.boosters:
        expect(page.get_by_role("heading", name=booster.name)).to_be_visible()
        times += page.evaluate(
            _TAP, [catalog.name(card) for card in missing if card.booster == booster.index]
        )
        tap(app.button("I own all the rest"))
        tap(page.get_by_role("link", name="Done" if booster is catalog.boosters[-1] else "Next booster"))
    expect(page.get_by_text(f"{len(cards) - len(missing):,} of")).to_be_visible()
    expect(page.get_by_text(f"{len(missing):,} missing")).to_be_visible()
    return len(taps) + len(times), times

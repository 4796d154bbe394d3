"""From a tap to the updated screen, the worker's heap over 1,000 packs, and a very long journal."""

import json
import random
from itertools import chain
from statistics import median, quantiles

from playwright.sync_api import expect

from packseer.shop import Shop
from packseer.shop.cards.facts import frames_of
from packseer.shop.history.playthrough import Playthrough
from packseer.sources import load_catalog, load_lookup
from tests.e2e.shop_page import ShopPage
from tests.shop.players import buy, old_save, pack_entry

VISITS, BOXES, STARTS, MB = 30, 8, 7, 1e6

# For each selector, the milliseconds from a click until the first frame that matches it has been drawn.
_TAP = """async (element, selectors) => {
  await new Promise((done) => setTimeout(done, 150 + Math.random() * 17));
  const start = performance.now();
  const drawn = async (selector) => {
    await new Promise((done) => {
      const watch = new MutationObserver(() => document.querySelector(selector) && done(watch.disconnect()));
      watch.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  };
  const times = Promise.all(selectors.map(drawn));
  element.click();
  return times;
}"""
_FORECAST = ".shop_nextPack[aria-busy=false] .shop_commons"
_WATCH_START = f"""new MutationObserver((_, watch) => {{
  if (document.querySelector("{_FORECAST}")) watch.disconnect(window.forecastAt = performance.now());
}}).observe(document, {{ subtree: true, childList: true, attributes: true }})"""
# Or the kept forecast is drawn at once, however long the engine takes to read the journal.
_FORGET_ANSWERS = """() => Object.keys(localStorage)
  .filter((key) => key.includes("/answer/"))
  .forEach((key) => localStorage.removeItem(key))"""


def p95(times):
    return quantiles(times, n=20)[-1]


def run(bench):
    catalog = load_catalog()
    card_taps(bench, catalog)
    whole_boxes(bench, catalog)
    colours(bench, catalog)
    heap(bench, catalog)
    long_journal(bench, catalog)


def card_taps(bench, catalog):
    app, rng = bench.open(), random.Random(0)
    player, taps, forecasts, counts = ShopPage(app, catalog), [[] for _ in range(5)], [], []
    for _ in range(VISITS):
        pack = buy(Shop(catalog).visit(rng.randrange(65536)), rng)
        player.go_up()
        player.choose(pack.booster, pack.slot)
        for n, position in enumerate(pack.cards):
            shown = f".entry:has(.filled:nth-child({n + 1})) [data-settled=true]"
            times = player.card(pack.booster, position).evaluate(
                _TAP, [shown, _FORECAST][: 2 if n == 4 else 1]
            )
            taps[n].append(times[0])
        forecasts.append(times[1])
        app.button("Undo").click()
        expect(player.next_pack).to_have_count(0)
        player.taps = 1  # "Yes, first time today" still stands.
        player.enter_quickly(pack)
        counts.append(player.taps)
        expect(player.next_pack).to_be_visible()
        player.today("A new day")
    bench.record("Card tap to the updated screen, all five, p95", p95([*chain(*taps)]), "ms", at_most=50)
    bench.record("The first card alone, p95", p95(taps[0]), "ms", at_most=50)
    bench.record("Last card to a stored pack, boxes and forecast, median", median(forecasts), "ms")
    bench.record("The same, p95", p95(forecasts), "ms")
    bench.record(
        f"Taps from opening the app to the boxes, median of {VISITS}", median(counts), "taps", at_most=8
    )
    bench.record("The same, at most", max(counts), "taps")
    bench.record(f"Worker's heap after those {VISITS} days", app.heap_bytes() / MB, "MB", at_most=100)


def whole_boxes(bench, catalog):
    """Ten packs in one exchange, each day from a booster of an old save that Packseer knows nothing of."""
    app, rng = bench.open(), random.Random(2)
    player, game, counts = ShopPage(app, catalog), old_save(catalog, rng), []
    for booster in range(BOXES):
        game.visit(rng.randrange(65536))
        player.go_up()
        player.choose(booster)
        player.taps = 0
        player.open_whole_box([game.open(booster, slot) for slot in range(1, 11)])
        counts.append(player.taps)
        player.expect_boxes(game)
        player.today("A new day")
    bench.record(
        f"Taps for a whole box on an old save, median of {BOXES}", median(counts), "taps", at_most=15
    )
    bench.record("The same, at most", max(counts), "taps")


def colours(bench, catalog):
    """A player on an old save who enters only the colour of each frame."""
    frames = [frames_of(booster) for booster in catalog.boosters]
    if not all(map(all, frames)):
        return
    rng, morning, counts = random.Random(3), Playthrough(catalog, load_lookup()), []
    for _ in range(VISITS):
        game = old_save(catalog, rng).visit(rng.randrange(65536))
        playthrough = morning.plus({"kind": "visit", "visit": "first"})
        while playthrough.day.status not in ("likely", "confirmed"):
            pack = buy(game, rng)
            held = frames[pack.booster]
            alike = [[p for p, frame in enumerate(held) if frame == held[card]] for card in pack.cards]
            playthrough = playthrough.plus(pack_entry(pack, cards=alike))
        counts.append(len(game.sold))
    bench.record(
        f"Packs to the seed by colours alone, median of {VISITS}", median(counts), "packs", at_most=3
    )


def recorded_days(catalog, days):
    """Five packs a day, a save every day, and one pack of an open day that is the same for any length."""
    rng, shop, entries = random.Random(1), Shop(catalog), []
    for _ in range(days):
        shop.visit(rng.randrange(65536))
        entries += [{"kind": "visit", "visit": "first"}, *(pack_entry(buy(shop, rng)) for _ in range(5))]
        entries += [{"kind": "save"}, {"kind": "day"}]
    return [*entries, {"kind": "visit", "visit": "first"}, pack_entry(shop.visit(2947).open(0, 2))]


def heap(bench, catalog):
    """The calls that the app makes for each of 1,250 packs. The first 250 fill the caches."""
    app, sizes, packs = bench.open(), [], 0
    journal = {"table": catalog.id, "checkpoint": None, "entries": []}
    for entry in recorded_days(catalog, 250)[:-2]:
        if entry["kind"] == "pack":
            where = {"booster": entry["booster"], "slot": entry["slot"]}
            app.call("shop.hint", journal=journal, cards=entry["cards"][:1], **where)
        journal["entries"].append(entry)
        if checkpoint := app.call("shop.day", journal=journal)["checkpoint"]:
            journal.update(checkpoint=checkpoint[1], entries=[])
        if entry["kind"] == "pack":
            app.call("shop.next_pack", journal=journal, booster=entry["booster"])
            packs += 1
            sizes += [app.heap_bytes()] if packs in (250, 1250) else []
    bench.record("Worker's heap after 1,250 recorded packs", sizes[1] / MB, "MB", at_most=100)
    bench.record("Its growth over the last 1,000 of them", (sizes[1] - sizes[0]) / MB, "MB", at_most=0)


def long_journal(bench, catalog):
    apps = {days: with_journal(bench, catalog, days) for days in (100, 1000)}
    starts, taps = {days: [] for days in apps}, {days: [] for days in apps}
    for _ in range(STARTS):
        for days, app in apps.items():
            app.page.evaluate(_FORGET_ANSWERS)
            app.reload()
            expect(app.page.locator(_FORECAST)).to_be_visible()
            starts[days].append(app.page.evaluate("forecastAt"))
            app.call("shop.warm_up")
            for _ in range(3):
                bought = app.button("Bought slot 4").first
                taps[days] += bought.evaluate(_TAP, [".shop_nextPack[aria-busy=false] .sold:nth-child(4)"])
                app.button("Undo").click()
                expect(app.page.locator(".shop_nextPack[aria-busy=false] .sold")).to_have_count(1)
    for what, times in (("Start to forecast", starts), ("Recording a pack", taps)):
        short, long = median(times[100]), median(times[1000])
        bench.record(f"{what} with 100 recorded days", short, "ms")
        bench.record(f"{what} with 1,000 days, against 100", long / short, "times", at_most=1.5)


def with_journal(bench, catalog, days):
    app = bench.open("#/more/backup")
    profile = {"name": "Long", "table": catalog.id, "entries": recorded_days(catalog, days)}
    file = json.dumps({"app": "packseer", "format": 1, "profiles": [profile]}).encode()
    app.page.locator("input[type=file]").set_input_files(
        {"name": "b.json", "mimeType": "text/plain", "buffer": file}
    )
    app.button("Restore").click(timeout=300_000)
    expect(app.button("Undo the last restore")).to_be_visible(timeout=60_000)
    app.page.add_init_script(_WATCH_START)
    app.open("#/shop").button("Still at the counter").click()
    return app

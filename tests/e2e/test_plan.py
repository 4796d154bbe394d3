"""The Plan and Timer tabs, played against the plain simulator."""

import re

import pytest
from playwright.sync_api import expect

from packseer.shop.simulator import Shop
from packseer.timing import to_ms
from tests.e2e.shop_page import ShopPage

SEED = 2947
# What the page asks of the speaker, the motor and the screen.
SPY = """
window.asked = { beeps: [], buzzes: 0, locks: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  if (when) asked.beeps.push([when, this.frequency.value]);
  return start.call(this, when);
};
navigator.vibrate = () => ++asked.buzzes;
navigator.wakeLock.request = async () => (asked.locks++, { release: () => asked.locks-- });
"""


def enter(app, booster, pack):
    for place, position in enumerate(pack.cards, 1):
        tap_card(app, place, booster.names[position])


def tap_card(app, place, name):
    expect(app.page.locator(".tray .filled")).to_have_count(place - 1)
    app.page.locator(".card-grid button", has=app.page.get_by_text(name, exact=True)).click()


def open_first_pack(app, catalog, truth):
    shop = ShopPage(app.open("#/shop"), catalog)
    shop.go_up()
    shop.enter(truth.open(19, 1))
    expect(app.page.get_by_text(f"Seed {SEED}")).to_be_visible()


def want(app, name, route="#/plan"):
    app.open(route)
    app.page.get_by_label("Which card do you want?").fill(name)
    app.page.get_by_role("button", name=name).first.click()


def next_purchase(app, catalog):
    expect(app.button("Got these cards")).to_be_enabled()
    expect(app.page.get_by_role("progressbar")).to_have_count(0)
    slot, name = re.match(r"Buy slot (\d+) of (.+)", app.page.get_by_text("Buy slot").inner_text()).groups()
    return next(booster for booster in catalog.boosters if booster.name == name), int(slot)


def ultra(catalog, n=0):
    return catalog.boosters[0].names[catalog.boosters[0].positions["UR"][n]]


def wait_ms(app):
    expect(app.button("Start")).to_be_enabled()
    return round(1000 * float(app.page.locator(".phases strong").last.inner_text().split()[0]))


def run_for(app, ms):
    """Start, and let exactly this long pass. The clock is left paused."""
    app.page.clock.pause_at(app.page.evaluate("Date.now()") / 1000 + 2)
    app.button("Start").click()
    expect(app.page.get_by_role("timer")).to_be_visible()
    app.page.clock.fast_forward(ms)


def test_a_plan_leads_to_its_card_and_survives_a_surprise(app, catalog):
    truth, wanted = Shop(catalog).visit(SEED), ultra(catalog, 1)
    open_first_pack(app, catalog, truth)
    want(app, wanted)
    next_purchase(app, catalog)
    expect(app.page.get_by_text("Best found")).to_be_visible()  # The collection is unknown.
    app.check_accessibility()

    app.open("#/plan/pack?booster=19&slot=2")  # The player takes another pack.
    enter(app, catalog.boosters[18], truth.open(18, 2))
    expect(app.page.get_by_text(f"Bought {catalog.boosters[18].name}")).to_be_visible()
    for _ in range(6):
        booster, slot = next_purchase(app, catalog)
        names = [booster.names[position] for position in truth.open(booster.index, slot).cards]
        expect(app.page.locator("[aria-current=step] [data-card]")).to_have_text(names)
        app.button("Got these cards").click()
        if wanted in names:
            break
        expect(app.page.get_by_text(f"Bought {booster.name}, slot {slot}")).to_be_visible()
    expect(app.page.get_by_text("You have every card on this list.")).to_be_visible()

    app.button(f"One more {wanted}").click()
    expect(app.page.get_by_text("has no ultra rare pack left today")).to_be_visible()
    app.reload()
    expect(app.page.get_by_role("link", name="Wait a day")).to_be_visible()
    app.check_accessibility()


def test_aim_miss_recalibrate_and_hit(app, catalog):
    app.page.clock.install()
    truth = Shop(catalog).visit(SEED)
    open_first_pack(app, catalog, truth)
    want(app, ultra(catalog), "#/plan/frames")
    window = app.page.get_by_role("link", name="chance").first
    expect(window).to_be_visible()
    app.check_accessibility()
    aimed = dict(re.findall(r"(\w+)=(\d+)", window.get_attribute("href")))
    frame, length, slot = (int(aimed[name]) for name in ("frame", "length", "slot"))
    window.click()
    expect(app.button("Start")).to_have_count(0)  # The first pack is not saved yet.
    app.button("I saved just now").click()

    def attempt(hit):
        wait = wait_ms(app)
        run_for(app, wait)
        app.page.clock.resume()
        app.button("Enter the pack").click()
        pack = Shop(catalog).visit(SEED).visit(hit, "later").open(0, slot)
        enter(app, catalog.boosters[0], pack)
        return wait

    first_wait = attempt(frame + length // 2 + 12)
    expect(app.page.get_by_label("Last attempt")).to_contain_text("12 frames late")
    app.check_accessibility()
    app.button("Take back 1 pack").click()
    assert attempt(frame + length // 2) == pytest.approx(first_wait - to_ms(12), abs=10)
    expect(app.page.get_by_label("Last attempt")).to_contain_text("You hit the window")
    expect(app.page.get_by_label("Last attempt")).to_contain_text(ultra(catalog))


def test_practice_with_and_without_a_restart(app):
    app.page.clock.install()
    app.open("#/more")
    app.page.get_by_role("button", name=re.compile("practi", re.IGNORECASE)).click()
    expect(app.page.get_by_role("button", name=re.compile("^Yes"))).to_be_visible()

    def press_and_enter(slot=None):
        app.button("Press A on the pretend DS").click()
        app.page.clock.resume()
        if slot:
            app.page.get_by_role("link", name=f"Slot {slot}").first.click()
        shown = app.page.get_by_label("Pretend DS").locator("[data-card]")
        expect(shown).to_have_count(5)
        for place, name in enumerate(shown.all_inner_texts(), 1):
            tap_card(app, place, name)

    app.open("#/timer?game=shop&frame=1500")
    run_for(app, wait_ms(app) + to_ms(13))
    press_and_enter(slot=1)
    expect(app.page.get_by_label("Last attempt")).to_contain_text("4 frames late")

    app.open("#/timer?game=shop&frame=1400&length=1&booster=1&slot=2&from=running")
    expect(app.button("Start")).to_be_enabled()
    run_for(app, 0)
    minutes, seconds = app.page.get_by_role("timer").inner_text().split(":")
    assert int(minutes) in (17, 18)  # The counter has to wrap.
    app.page.clock.fast_forward(round(60_000 * int(minutes) + 1000 * float(seconds)))
    press_and_enter()
    expect(app.page.get_by_label("Last attempt")).to_contain_text(re.compile(r"On target|^[1-4] frames? "))


def test_beeps_calibration_and_a_hidden_page(app):
    app.page.add_init_script(SPY)
    app.open("#/timer?game=gen3&frame=1000&console=gba&label=Mudkip&hit=1004")
    assert wait_ms(app) == 16743
    app.check_accessibility()
    app.button("Calibrate").click()
    expect(app.page.get_by_text("4 frames late")).to_be_visible()
    assert wait_ms(app) == 16743 - 67

    app.page.get_by_label("Lead-in (ms)").fill("3000")
    expect(app.page.locator(".phases")).to_contain_text("3.000 s")
    app.button("Start").click()
    expect(app.page.get_by_text("2 of 2")).to_be_visible()
    asked = app.page.evaluate("asked")
    times, pitches = zip(*asked["beeps"], strict=True)
    assert [round(time - times[-1], 3) for time in times[-3:]] == [-1, -0.5, 0]
    assert pitches[-1] > pitches[-2]
    assert (asked["buzzes"], asked["locks"]) == (6, 1)

    app.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(app.page.get_by_role("alert")).to_contain_text("cannot be trusted")
    app.check_accessibility()
    app.button("Stop").click()
    expect(app.button("Start")).to_be_enabled()
    assert app.page.evaluate("asked.locks") == 0

    app.open("#/timer?game=gen4&delay=600&second=50")
    expect(app.page.locator(".phases strong")).to_have_text(["34.521 s", "15.679 s"])
    app.open("#/timer?game=gen5&second=soon")
    expect(app.page.get_by_role("alert")).to_contain_text("The second must be")

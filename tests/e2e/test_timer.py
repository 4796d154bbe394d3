"""The Timer tab, windows and routes, played against the plain simulator and imitations of real phones."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from packseer.shop.simulator import Shop
from packseer.timing import to_ms
from tests.e2e.shop_page import ShopPage

pytestmark = pytest.mark.any_table

SEED = 2947
# What the page asks of the speaker, the motor and the screen.
SPY = """
window.asked = { beeps: [], buzzes: 0, locks: 0, contexts: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  const heard = performance.now() + 1000 * (when - this.context.currentTime);
  if (when) asked.beeps.push([when, this.frequency.value, heard]);
  else asked.contexts.push(this.context);
  return start.call(this, when);
};
navigator.vibrate = () => ++asked.buzzes;
navigator.wakeLock.request = async () => (asked.locks++, { release: () => asked.locks-- });
addEventListener("click", () => (asked.tapped = performance.now()), true);
"""
# Safari 17 divides the output timestamp by the sample rate, and has no wake lock in an installed app.
OLD_SAFARI = """
const stamp = AudioContext.prototype.getOutputTimestamp;
AudioContext.prototype.getOutputTimestamp = function () {
  const { contextTime, performanceTime } = stamp.call(this);
  return { contextTime: contextTime / this.sampleRate, performanceTime };
};
delete Navigator.prototype.wakeLock;
delete Navigator.prototype.vibrate;
delete navigator.vibrate;
"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""


def tap_cards(app, names):
    for entered, name in enumerate(names):
        expect(app.page.locator(".tray .filled")).to_have_count(entered)
        app.page.get_by_placeholder("Filter by name").fill(name)
        app.page.locator(".card-grid button", has=app.page.get_by_text(name, exact=True)).click()


def open_first_pack(app, catalog):
    shop = ShopPage(app.open("#/shop"), catalog)
    shop.show_details().go_up()
    shop.enter(Shop(catalog).visit(SEED).open(19, 1))
    expect(app.page.get_by_text(f"Seed {SEED}")).to_be_visible()


def want(app, name, route):
    app.open(route)
    app.page.get_by_label("Which card do you want?").fill(name)
    app.page.get_by_role("button", name=name).first.click()


def ultra(catalog):
    return catalog.boosters[0].names[catalog.boosters[0].positions["UR"][0]]


def wait_ms(app):
    expect(app.button("Start")).to_be_enabled()
    step = app.page.locator(".timer_phases li", has_text=", after ").last.inner_text()
    return round(1000 * float(step.split()[-2]))


def run_for(app, ms):
    """Start, and let exactly this long pass. The clock is left paused."""
    app.page.clock.pause_at(app.page.evaluate("Date.now()") / 1000 + 2)
    app.button("Start").click()
    expect(app.page.get_by_role("timer")).to_be_visible()
    app.page.clock.fast_forward(ms)


def timer(app, title="Timer"):
    tab(app, "More")
    app.page.get_by_role("link", name=re.compile(f"^{title}")).click()


def tab(app, name):
    app.page.get_by_role("navigation").get_by_role("link", name=name).click()


@pytest.mark.clock
def test_aim_miss_recalibrate_and_hit(app, catalog):
    open_first_pack(app, catalog)
    want(app, ultra(catalog), "#/plan/frames")
    window = app.page.get_by_role("link", name="chance").first
    expect(window).to_be_visible()
    app.check_accessibility()
    aimed = dict(re.findall(r"(\w+)=(\d+)", window.get_attribute("href")))
    frame, length, slot = (int(aimed[name]) for name in ("frame", "length", "slot"))
    window.click()
    expect(app.button("Start")).to_have_count(0)  # The first pack is not saved yet.
    app.button("I saved just now").click()
    expect(app.page.get_by_text("this window may give another card")).to_be_visible()
    outcome, attempts = app.page.get_by_label("Last attempt"), app.page.locator(".timer_attempts li")

    def attempt(hit, meanwhile=lambda: None):
        wait = wait_ms(app)
        run_for(app, wait)
        app.page.clock.resume()
        expect(app.button("Enter the pack")).to_be_visible()
        meanwhile()
        app.button("Enter the pack").click()
        pack = Shop(catalog).visit(SEED).visit(hit, "later").open(0, slot)
        tap_cards(app, [catalog.boosters[0].names[position] for position in pack.cards])
        return wait

    def leave_and_reload():
        tab(app, "Cards")
        timer(app.reload())

    first_wait = attempt(frame + length // 2 + 12, leave_and_reload)
    expect(outcome).to_contain_text("12 frames late")
    expect(outcome).to_contain_text("Do not save")
    app.check_accessibility()

    app.page.get_by_text("Type the frame you hit").click()
    for late in (14, 12):
        app.page.get_by_label("The frame you hit").fill(str(frame + length // 2 + late))
        app.button("Calibrate").click()
        expect(attempts).to_contain_text([f"{late} frames late"])
        expect(attempts).to_have_count(1)

    app.button("I saved anyway").click()
    expect(app.page.get_by_text("is sold today")).to_be_visible()
    expect(app.button("Start")).to_be_disabled()
    app.button("Undo").click()
    app.button("Restart without saving").click()
    assert attempt(frame + length // 2) == pytest.approx(first_wait - to_ms(12), abs=10)
    expect(outcome).to_contain_text("You hit the window")
    expect(outcome).to_contain_text(f"{ultra(catalog)} is yours")

    app.open("#/plan/frames")
    stay_on = app.page.get_by_role("option", name="Leave the DS on")
    expect(stay_on).to_have_count(1)
    app.page.clock.fast_forward(31 * 60_000)
    expect(stay_on).to_have_count(0)


@pytest.mark.clock
def test_practice_with_and_without_a_restart_and_nothing_of_it_leaks(app):
    app.open("#/timer?game=shop&frame=4321")
    expect(app.button("Start")).to_be_enabled()
    app.open("#/more")
    app.page.get_by_role("button", name=re.compile("practi", re.IGNORECASE)).click()
    expect(app.page.get_by_role("button", name=re.compile("^Yes"))).to_be_visible()

    def press_and_enter(slot=None):
        app.button("Press A on the pretend DS").click()
        app.page.clock.resume()
        if slot:
            app.page.get_by_role("link", name=f"Slot {slot}").first.click()
        expect(app.page.locator(".tray")).to_be_visible()
        shown = app.page.get_by_label("Pretend DS").locator("[data-card]")
        expect(shown).to_have_count(5)
        tap_cards(app, shown.all_inner_texts())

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
    expect(app.page.get_by_label("Last attempt")).to_contain_text(re.compile(r"On target|\b[1-4] frames? "))

    app.open("#/timer?game=gen3&frame=30000")
    app.button("Start").click()
    expect(app.page.get_by_role("timer")).to_be_visible()
    app.page.get_by_role("button", name=re.compile("^Leave")).click()
    timer(app)
    expect(app.page.get_by_label("Target frame")).to_have_value("4321")
    expect(app.page.get_by_role("timer")).to_have_count(0)
    expect(app.page.locator(".timer_attempts li")).to_have_count(0)


def test_beeps_calibration_and_a_hidden_page(app):
    app.page.add_init_script(SPY)
    app.open("#/timer?game=gen3&frame=1000&console=gba&label=Mudkip")
    assert wait_ms(app) == 16743
    app.check_accessibility()
    app.open("#/timer?game=gen3&frame=1000&console=gba&label=Mudkip&hit=1004")
    expect(app.page.get_by_text("4 frames late")).to_be_visible()
    assert wait_ms(app) == 16743 - 67

    app.page.get_by_label("Lead-in (ms)").fill("3o00")
    expect(app.button("Start")).to_be_disabled()
    # Long enough for all six beeps, even where a busy machine is slow to open the audio.
    app.page.get_by_label("Lead-in (ms)").fill("5500")
    expect(app.page.locator(".timer_phases")).to_contain_text("5.500 s")
    app.button("Start").click()
    expect(app.page.get_by_text("2 of 2")).to_be_visible()
    app.page.wait_for_function("() => asked.buzzes >= 6")
    asked = app.page.evaluate("asked")
    times, pitches, _ = zip(*asked["beeps"], strict=True)
    assert [round(time - times[-1], 3) for time in times[-3:]] == [-1, -0.5, 0]
    assert pitches[-1] > pitches[-2]
    assert (asked["buzzes"], asked["locks"]) == (6, 1)

    app.page.evaluate(HIDE)
    expect(app.page.get_by_role("alert")).to_contain_text("cannot be trusted")
    app.check_accessibility()
    app.button("Stop").click()
    expect(app.button("Start")).to_be_enabled()
    assert app.page.evaluate("asked.locks") == 0

    app.open("#/timer?game=gen4&delay=600&second=50")
    expect(app.page.locator(".timer_phases li", has_text=", after ")).to_contain_text(
        ["after 34.521 s.", "after 15.679 s."]
    )
    app.open("#/timer?game=gen5&second=soon")
    expect(app.page.get_by_role("alert")).to_contain_text("The second must be")


def test_an_old_iphone_beeps_on_time_and_says_what_it_cannot_do(app):
    app.page.add_init_script(SPY + OLD_SAFARI)
    app.open("#/timer?game=gen3&frame=30000")
    silent = app.page.get_by_text("not playing sound")
    app.button("Start").click()
    expect(app.page.get_by_text("The screen may lock")).to_be_visible()
    app.page.wait_for_function("() => asked.beeps.length > 0")
    asked = app.page.evaluate("asked")
    assert len(asked["beeps"]) == 6
    assert asked["beeps"][-1][2] - asked["tapped"] == pytest.approx(5000, abs=300)

    app.page.evaluate("asked.contexts[0].suspend()")  # As after a phone call.
    expect(silent).to_be_visible()
    app.button("Stop").click()
    app.button("Start").click()
    app.page.wait_for_function("() => asked.beeps.length > 6")
    assert app.page.evaluate("asked.contexts.map((audio) => audio.state)") == ["closed", "running"]

    app.reload()  # The run goes on, but with no tap there is no sound.
    expect(app.page.get_by_role("timer")).to_be_visible()
    expect(silent).to_be_visible()
    expect(app.page.get_by_role("alert")).to_contain_text("cannot be trusted")


@pytest.mark.clock
def test_the_pokemon_loop_keeps_its_state_and_counts_only_what_it_should(app):
    link = {
        "game": "gen5",
        "second": 0,
        "label": "2024-03-10 00:00:00",
        "keys": "A,Up",
        "then": "Save twice.",
    }
    address = "#/timer?" + urlencode({**link, "check": "#/rng/hit?game=white", "back": "https://example.org"})
    app.open(address)
    steps, calibration = app.page.locator(".timer_phases"), app.page.get_by_label("Calibration (frames)")
    for text in ("2024-03-09 23:59", "holding A and Up", "Save twice."):
        expect(steps).to_contain_text(text)
    expect(app.page.get_by_role("link", name="Back to the search")).to_have_count(0)

    run_for(app, wait_ms(app))
    app.page.clock.resume()
    tab(app, "Cards")
    timer(app.reload(), "Pokémon timers")
    check = app.page.get_by_label("Last attempt").get_by_role("link", name="What did I hit?")
    expect(check).to_have_attribute("href", "#/rng/hit?game=white")
    app.check_accessibility()

    app.open(f"{address}&hit=25")
    expect(app.page.get_by_text("Is that right?")).to_be_visible()
    expect(calibration).to_have_value("-95")
    for _ in range(2):
        app.open(f"{address}&hit=59")
        expect(app.page).not_to_have_url(re.compile("hit=59"))
        expect(app.page.get_by_text("Calibrated for the next run.")).to_be_visible()
        expect(calibration).to_have_value("-65")
    app.button("Forget 1 second early").click()
    expect(calibration).to_have_value("-95")

    wait = wait_ms(app)
    run_for(app, 0)
    app.page.evaluate(HIDE)
    app.page.clock.fast_forward(wait)
    app.page.clock.resume()
    app.page.get_by_label("The second you hit").fill("2")
    app.button("Calibrate").click()
    expect(app.page.get_by_text("Not counted")).to_be_visible()
    expect(calibration).to_have_value("-95")


def test_a_route_goes_to_the_timer_and_into_a_link(app, catalog):
    want(app, ultra(catalog), "#/plan/routes")
    expect(app.page.get_by_text("Best found")).to_be_visible()  # A guarantee could hide a better one.
    expect(app.page.get_by_role("progressbar")).to_have_count(0)
    app.check_accessibility()
    best = app.page.get_by_role("list", name="Routes").locator("details").first
    frame = int(re.search(r"Frame ([\d,]+) \(\d+\.\d s\)", best.inner_text())[1].replace(",", ""))
    pack = Shop(catalog).visit(frame).open(0, "UR")
    names = [catalog.boosters[0].names[position] for position in pack.cards]
    assert names[-1] == ultra(catalog)
    expect(best.locator("[data-card]")).to_have_text(names)

    best.get_by_role("button", name="Copy or share").click()
    assert f"slot {pack.slot}: {'; '.join(names)}" in app.page.get_by_label("As text").input_value()
    link = app.page.get_by_label("As a link").input_value()
    app.button("Close").click()
    best.get_by_role("link", name="Send to the Timer").click()
    assert wait_ms(app) == to_ms(frame)
    expect(app.page.get_by_label("Next run")).to_contain_text(f"slot {pack.slot}")

    app.page.goto(link)
    expect(app.page.get_by_label("Shared plan").locator("[data-card]")).to_have_text(names)
    app.check_accessibility()
    app.page.goto(link[:-2])
    expect(app.page.get_by_role("alert")).to_contain_text("damaged")


def test_going_up_on_a_route_after_a_restart_takes_back_the_unsaved_pack(app, catalog):
    open_first_pack(app, catalog)
    app.button("All 20").click()
    app.button("I had bought no packs before").click()
    want(app, ultra(catalog), "#/plan/routes")
    app.page.get_by_label("How").select_option(label="Restart without saving")
    expect(app.page.get_by_text("Proved best")).to_be_visible()
    expect(app.page.get_by_role("progressbar")).to_have_count(0)
    app.button("I went up on this frame").first.click()
    expect(app.page.get_by_role("list", name="Steps")).to_contain_text(ultra(catalog))
    app.open("#/shop/today")
    expect(app.page.get_by_role("heading", name="0 packs today")).to_be_visible()
    expect(app.page.get_by_role("heading", name="Day 1")).to_be_visible()


@pytest.mark.clock
def test_a_pack_entered_in_the_shop_after_a_run_calibrates(app, catalog):
    app.open("#/timer?game=shop&frame=2287&length=10")
    run_for(app, wait_ms(app))
    app.page.clock.resume()
    expect(app.button("Enter the pack")).to_be_visible()
    shop = ShopPage(app.open("#/shop"), catalog)
    shop.go_up()
    shop.enter(Shop(catalog).visit(2311).open(0, 1))
    timer(app)
    app.button("Use what I entered").click()
    expect(app.page.get_by_label("Last attempt")).to_contain_text("The timer has recalibrated")

"""A control changes only what it shows, no draft is lost in silence, and a file finds its page."""

import pytest
from playwright.sync_api import expect

from packseer.shop import Shop
from tests.e2e.shop_page import ShopPage
from tests.e2e.stored import HOLD_THE_DISK, downloaded, exported, upload

pytestmark = pytest.mark.any_table

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"


@pytest.fixture
def name(catalog):
    return catalog.boosters[0].names[catalog.boosters[0].positions["UR"][0]]


def own_four(app, name):
    app.open("#/cards/1").page.locator("[data-card]").get_by_text(name, exact=True).click()
    app.page.get_by_role("dialog").get_by_label("Owned").check()
    app.page.get_by_label("Copies").fill("4")


def test_a_sheet_asks_before_it_drops_a_change(app, name):
    own_four(app, name)
    field = app.page.get_by_label("Copies").bounding_box()
    app.page.mouse.move(field["x"] + 10, field["y"] + 10)
    app.page.mouse.down()
    app.page.mouse.move(10, 10)
    app.page.mouse.up()
    expect(app.page.get_by_role("dialog")).to_have_count(1)
    app.page.keyboard.press("Escape")
    app.button("Save it").click()
    expect(app.page.get_by_text("Owned ×4")).to_be_visible()

    app.page.locator("[data-card]").get_by_text(name, exact=True).click()
    app.page.get_by_label("Copies").fill("9")
    app.button("Close").click()
    app.button("Don't save").click()
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    expect(app.page.get_by_text("Owned ×4")).to_be_visible()


def test_marking_leaves_counts_and_hidden_cards_alone(app, name, catalog):
    own_four(app, name)
    app.button("Save").click()
    for pressed in ("false", "true"):
        app.button(f"I have {name}").click()
        expect(app.button(f"I have {name}")).to_have_attribute("aria-pressed", pressed)
    app.page.get_by_label("Hide the cards I own").check()
    app.button(f"Mark all {catalog.boosters[0].size - 1} as missing").click()
    app.page.get_by_label("Hide the cards I own").uncheck()
    expect(app.page.get_by_text("Owned ×4")).to_be_visible()


def test_a_count_saved_in_the_sheet_shows_behind_it_before_the_engine_answers(app, name):
    own_four(app, name)
    app.wait_until_idle().page.evaluate("void (Worker.prototype.postMessage = () => {})")
    app.button("Save").click()
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    expect(app.button(f"{name} Owned ×4")).to_be_visible()


@pytest.fixture
def marking(app, catalog):
    """Two cards are marked as owned, and the disk is held until the next tap on the page that is opened."""

    def then_open(address):
        app.open("#/cards/1").page.get_by_label("Tap what I own").check()
        app.wait_until_idle().page.evaluate(HOLD_THE_DISK)
        for each in catalog.boosters[0].names[:2]:
            app.button(f"I have {each}").click()
        app.open(address).page.evaluate("addEventListener('click', () => setTimeout(freeDisk))")
        return app

    return then_open


def test_an_export_has_the_marks_that_are_still_being_stored(marking):
    assert downloaded(marking("#/cards"), "Export as CSV").count(",1+,") == 2


def test_a_backup_has_the_marks_that_are_still_being_stored(app, marking):
    assert downloaded(marking("#/more/backup"), "Export a backup") == exported(app.wait_until_idle())


def test_a_new_save_keeps_the_marks_that_are_still_being_stored(app, marking):
    marking("#/cards").button("I had bought no packs before", exact=False).click()
    assert downloaded(app.wait_until_idle(), "Export as CSV").count(",1+,") == 2


def test_a_file_at_the_wrong_door_is_taken_to_the_right_one(app, name):
    own_four(app, name)
    app.button("Save").click()
    csv, backup = downloaded(app.open("#/cards"), "Export as CSV"), exported(app)
    upload(app, csv)
    expect(app.page.get_by_role("dialog")).to_contain_text("1 card understood, 4 copies in all.")
    app.button("Close").click()
    upload(app, backup)
    expect(app.page.get_by_role("dialog", name="Restore this backup?")).to_be_visible()


def test_typing_in_japanese_and_a_pack_with_no_cards(app, catalog):
    player = ShopPage(app.open(), catalog)
    player.go_up()
    player.choose(0, 1)
    pack = Shop(catalog).visit(2947).open(0, 1)
    field = app.page.get_by_label("Filter cards")
    field.fill(catalog.boosters[0].names[pack.cards[0]])
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(field).not_to_have_value("")
    field.press("Enter")
    expect(app.page.locator(".tray .filled")).to_have_count(1)
    player.tap_cards(0, pack.cards[1:])
    expect(player.tip).to_be_visible()

    app.open("#/shop/today/insert/1")
    player.move_to(0, 2)
    expect(app.button("Save")).to_be_disabled()


def test_a_mac_is_not_told_that_it_is_an_iphone(app):
    app.page.add_init_script(f"""for (const [name, value] of [["userAgent", "{MAC}"], ["standalone", false]])
        Object.defineProperty(navigator, name, {{ value }});
      Object.defineProperty(navigator, "maxTouchPoints", {{ value: location.search ? 5 : 0 }});""")
    for query, notices in (("?ipad", 1), ("", 0)):
        app.open_blank_page().open(query)
        expect(app.page.get_by_text("First time at the counter today?")).to_be_visible()
        expect(app.page.get_by_text("install first")).to_have_count(notices)

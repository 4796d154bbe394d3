import json

import pytest
from playwright.sync_api import expect

from packseer.shop import Catalog, Shop
from tests.e2e.harness import App
from tests.e2e.shop_page import ShopPage
from tests.e2e.stored import HOLD_THE_DISK, PUT, SAMPLES, downloaded, exported, kinds, upload
from tests.shop.tables import hacked, table_xml

pytestmark = pytest.mark.any_table

FILL_THE_DISK = """() => {
  window.realAdd = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = () => { throw new DOMException("full", "QuotaExceededError"); };
}"""

COLLECT_HEADINGS = """(text) => {
  window.headings = new Set();
  const collect = () => {
    for (const each of document.querySelectorAll("h2")) if (each.textContent === text) headings.add(each);
  };
  new MutationObserver(collect).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def player(app, catalog, game):
    """A player who has entered one pack."""
    player = ShopPage(app.open(), catalog)
    player.go_up()
    player.enter(game.open(0, 2))
    player.expect_boxes(game)
    return player


def test_closing_the_page_right_after_a_tap_loses_nothing(app, player, game, catalog):
    player.bought(game.open(0, 4).slot)
    context = app.page.context
    app.page.close()
    ShopPage(App(context.new_page(), app.site).open(), catalog).expect_boxes(game)


def test_a_slow_write_swallows_no_tap_and_pulls_nobody_back(app, player):
    app.wait_until_idle().page.evaluate(HOLD_THE_DISK)
    player.today("I came back")
    expect(app.button("A new day")).to_be_disabled()
    player.tab("More")
    app.page.evaluate("freeDisk()")
    assert app.wait_until_idle().page.url.endswith("#/more")
    assert kinds(exported(app)) == ["visit", "pack", "visit"]


def test_a_page_that_leads_on_after_a_write_does_not_once_the_player_has_left(app, player, game):
    def leave_during(last_tap):
        app.wait_until_idle().page.evaluate(HOLD_THE_DISK)
        last_tap.click()
        player.tab("More")
        app.page.evaluate("freeDisk()")
        assert app.wait_until_idle().page.url.endswith("#/more")

    *commons, last = game.open(1, 1).cards
    app.open("#/shop/2/1")
    player.tap_cards(1, commons)
    leave_during(player.card(1, last))
    for address, button in [("#/deck", "New deck"), ("#/plan/boosters", "Save")]:
        leave_during(app.open(address).button(button))
    assert kinds(exported(app)) == ["visit", "pack", "pack"]


def test_storing_a_closed_day_does_not_draw_the_new_one_twice(app, player):
    question = "First time at the counter today?"
    app.page.evaluate(COLLECT_HEADINGS, question)
    player.today("A new day")
    expect(app.page.get_by_text(question)).to_be_visible()
    assert app.wait_until_idle().page.evaluate("headings.size") == 1


def test_two_tabs_add_to_one_journal(app, player, game, catalog):
    page = app.page.context.new_page()
    other = ShopPage(App(page, app.site).open(), catalog)
    other.bought(game.open(0, 4).slot)
    player.expect_boxes(game)

    # A tab that hears nothing from the other must still not overwrite or undo its entries.
    page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other.app.reload()
    other.expect_boxes(game)
    player.bought(game.open(0, 5).slot)
    other.app.button("Undo").click()
    expect(page.get_by_text("Another tab changed this day")).to_be_visible()
    other.expect_boxes(game)
    player.bought(game.open(0, 10).slot)
    other.today("I saved")
    other.expect_boxes(game)
    app.open("#/more/backup")
    assert kinds(downloaded(app, "Export a backup")) == ["visit", "pack", "pack", "pack", "pack", "save"]


def test_a_failed_write_is_said_exported_and_stored_later(app, player, game):
    app.page.evaluate(FILL_THE_DISK)
    player.bought(game.open(0, 4).slot)
    expect(app.page.get_by_role("alert")).to_contain_text("storage is full")
    app.check_accessibility()
    assert kinds(downloaded(app, "Export")) == ["visit", "pack", "pack"]
    app.page.evaluate("() => { IDBObjectStore.prototype.add = realAdd; }")
    app.button("Try again").click()
    expect(app.page.get_by_role("alert")).to_have_count(0)
    app.reload()
    player.expect_boxes(game)


def test_with_no_storage_at_all_the_app_goes_on(app, catalog, game):
    app.page.add_init_script("indexedDB.open = () => { throw new DOMException('off', 'SecurityError'); }")
    player = ShopPage(app.open(), catalog)
    expect(app.page.get_by_role("alert")).to_contain_text("storage is unavailable")
    player.go_up()
    player.enter(game.open(0, 2))
    player.expect_boxes(game)
    assert kinds(downloaded(app, "Export")) == ["visit", "pack"]


def test_damaged_and_newer_data_is_kept_and_can_be_exported(app, player, game):
    player.today("A new day")
    expect(app.page.get_by_role("link", name="Day 2")).to_be_visible()
    app.page.evaluate(PUT, ["checkpoints", ["first", 3], "nonsense"])
    app.reload()
    expect(app.page.get_by_role("link", name="Day 2")).to_be_visible()

    app.page.evaluate(PUT, ["entries", ["first", 3], {"kind": "pack", "booster": 99, "slot": 1, "cards": []}])
    app.reload()
    expect(app.page.get_by_role("alert")).to_contain_text("Journal entry 4")
    app.check_accessibility()
    assert kinds(downloaded(app, "Export everything")) == ["visit", "pack", "day", "pack"]

    app.page.evaluate(
        "new Promise(done => indexedDB.open('packseer', 2).onsuccess = e => done(e.target.result.close()))"
    )
    app.reload()
    expect(app.page.get_by_role("alert")).to_contain_text("newer Packseer")
    assert len(json.loads(downloaded(app, "Export everything"))["stores"]["entries"]["values"]) == 4


def test_a_backup_and_a_link_open_in_a_fresh_browser(app, shared_phone, player, game, catalog):
    player.today("Share this day")
    box = app.page.get_by_role("textbox", name="Link")
    expect(box).not_to_be_empty()
    link = box.input_value()
    app.open("#/cards/1")
    app.page.locator("[aria-label^='Want ']").first.click()
    app.open("#/more/backup")
    backup = downloaded(app, "Export a backup")

    shared_phone.wipe()
    with shared_phone.tab() as tab:
        fresh = ShopPage(tab.open(link.removeprefix(app.site.url)), catalog)
        fresh.expect_boxes(game)
        fresh.app.button("Leave").click()
        expect(fresh.app.button("Show me an example")).to_be_visible()
        fresh.app.open("#/more/backup")
        upload(fresh.app, backup[:-5])
        expect(fresh.page.get_by_role("alert")).to_contain_text("cut short")
        upload(fresh.app, backup)
        expect(fresh.page.get_by_text("My save: day 1, 1 pack")).to_be_visible()
        fresh.app.check_accessibility()
        fresh.app.button("Restore").click()
        expect(fresh.app.button("Undo the last restore")).to_be_visible()
        assert json.loads(downloaded(fresh.app, "Export a backup")) == json.loads(backup)
        fresh.app.open("#/shop").reload().button("Still at the counter").click()
        fresh.expect_boxes(game)


def test_the_sample_backup_restores_beside_a_profile_and_that_can_be_undone(app, player, game):
    app.open("#/more/backup")
    upload(app, (SAMPLES / "backup-format-1.json").read_text(encoding="utf-8"))
    app.button("Restore").click()
    expect(app.button("Undo the last restore")).to_be_visible()
    app.open("#/shop").button("Still at the counter").click()
    expect(player.next_pack).to_be_visible()
    expect(app.page.get_by_text("These cards are invented")).to_be_visible()
    expect(app.open("#/sprint").page.get_by_text("Sample set").first).to_be_visible()
    expect(app.open("#/timer").page.get_by_text("4 frames late").first).to_be_visible()
    expect(app.open("#/plan").page.get_by_text("Any one").first).to_be_attached()
    app.open("#/more/profiles")
    expect(app.page.get_by_role("list", name="Profiles").locator("strong")).to_have_text(
        ["My save", "Sample <save>"]
    )
    app.check_accessibility()
    app.open("#/more/backup")
    app.button("Undo the last restore").click()
    app.button("Undo it").click()
    app.open("#/shop")
    player.expect_boxes(game)
    app.open((SAMPLES / "link-format-1.txt").read_text(encoding="utf-8").strip())
    player.show_details()
    expect(app.page.get_by_text("Seed 2291")).to_be_visible()


def test_a_journal_is_only_read_with_its_own_table(app, player, game, practice):
    table = hacked(practice)
    app.open("#/more/table")
    upload(app, table_xml(table[:19]))
    expect(app.page.get_by_role("alert")).to_contain_text("20 boosters")
    upload(app, table_xml(table), "hack.xml")
    app.button("Start a profile").click()
    hacker, hack = ShopPage(app, Catalog(table)), Shop(Catalog(table)).visit(5)
    hacker.go_up()
    hacker.enter(hack.open(0, "C"))
    app.reload()
    hacker.expect_boxes(hack)
    app.open("#/more/profiles")
    app.button("Use My save").click()
    app.open("#/shop")
    player.expect_boxes(game)

    app.page.evaluate(
        PUT, ["profiles", "first", {"id": "first", "name": "x", "format": 1, "table": "gone", "revision": 9}]
    )
    app.reload()
    expect(app.page.get_by_role("alert")).to_contain_text("another pack table")


def test_the_collection_fills_imports_and_exports(app, player, catalog):
    names = catalog.boosters[5].names
    player.tab("Cards")
    expect(app.page.get_by_text("5 of 1,039 owned")).to_be_visible()
    expect(app.page.get_by_role("region", name="One pack away").get_by_role("link")).to_have_count(4)
    app.check_accessibility()
    app.page.get_by_role("link", name="Import a collection").first.click()
    app.page.get_by_label("Paste a list").fill(f"3x {names[0].lower()}\n\n<img src=x>\n{names[1]}")
    app.button("Preview").click()
    expect(app.page.get_by_role("dialog")).to_contain_text("Line 3: <img src=x>")
    app.check_accessibility()
    app.button("Import 2 cards").click()
    expect(app.page.get_by_text("7 of 1,039 owned")).to_be_visible()
    assert names[0] in downloaded(app, "Export as CSV")
    app.page.get_by_label("Find a card").fill(names[0])
    app.button("Owned ×3", exact=False).click()
    app.page.get_by_role("dialog").get_by_label("Missing").check()
    app.check_accessibility()
    app.button("Save").click()
    expect(app.page.get_by_text("6 of 1,039 owned")).to_be_visible()

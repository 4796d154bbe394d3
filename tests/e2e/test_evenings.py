"""A first evening and the next one: the app knows where the player is, and says what to do."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.shop_page import ShopPage
from tests.e2e.stored import exported, kinds

pytestmark = pytest.mark.any_table


@pytest.fixture
def player(app, catalog, game):
    """One pack is entered, and the first three boosters are on sale."""
    player = ShopPage(app.open(), catalog)
    player.go_up()
    player.enter_quickly(game.open(0, 1))
    expect(player.tip).to_contain_text("Buy slot")
    assert player.taps <= 8
    app.button("The first 3,", exact=False).click()
    return player


def follow_tip(player, game):
    expect(player.tip).to_have_attribute("aria-busy", "false")
    slot, name = re.search(r"Buy slot (\d+) of (.+)", player.tip.inner_text()).groups()
    booster = next(booster for booster in player.catalog.boosters[:3] if booster.name == name)
    cards = [booster.names[position] for position in game.open(booster.index, int(slot)).cards]
    expect(player.tip.get_by_role("list").locator("[data-card]")).to_have_text(cards)
    player.app.button("Got these cards").click()
    expect(
        player.page.locator(f'[data-booster="{booster.index}"]').get_by_label(f"Slot {slot}, sold")
    ).to_be_attached()


def test_a_new_save_is_led_from_pack_to_pack_with_no_question_and_no_jargon(app, player, game):
    app.button("I had bought no packs before").click()
    expect(app.page.locator("[data-booster]:visible")).to_have_count(3)
    for _ in range(3):
        expect(app.page.locator(".ask")).to_have_count(0)
        follow_tip(player, game)
    expect(player.tip.get_by_text("Sure", exact=True)).to_be_visible()
    assert not re.search(r"(?i)seed|likely|possibilit|%", app.page.locator("main").inner_text())
    player.show_details()
    expect(app.page.get_by_text("Seed 2947")).to_be_visible()


def test_a_slow_double_tap_records_one_pack(app, player):
    slot = player.next_pack.locator('[data-rarity="C"]').get_by_role("button", name="Bought slot").last
    slot.scroll_into_view_if_needed()
    box = slot.bounding_box()
    for _ in range(2):
        app.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        app.page.wait_for_timeout(400)
    assert kinds(exported(app)).count("pack") == 2


@pytest.mark.clock
def test_after_a_pause_nothing_is_predicted_until_the_player_says_where_they_are(app, player, catalog):
    app.open("#/cards/1").page.locator("[aria-label^='Want ']").first.click()
    player.tab("Plan")
    expect(app.button("Got these cards")).to_be_enabled()
    app.page.clock.fast_forward(26 * 3_600_000)
    recap = app.page.get_by_role("region", name="Where you are")
    for tab in ("Plan", "Shop"):
        player.tab(tab)
        expect(recap).to_contain_text(f"1 pack, the last from {catalog.boosters[0].name}")
        expect(app.page.get_by_text("Buy slot")).to_have_count(0)
    app.check_accessibility()
    app.button("A new day").click()
    expect(app.page.get_by_text("First time at the counter today?")).to_be_visible()
    app.button("Undo").click()
    app.button("Still at the counter").click()
    expect(player.tip).to_contain_text("Buy slot")


def test_reopening_shows_the_last_screen_before_python_is_up(app, player, game):
    expect(player.tip).to_have_attribute("aria-busy", "false")
    tip = player.tip.inner_text()
    app.page.add_init_script(
        "window.Worker = class { postMessage() {} addEventListener() {} terminate() {} }"
    )
    app.open_blank_page().open(wait=False)
    expect(player.tip).to_have_text(tip, use_inner_text=True)
    player.expect_boxes(game)
    expect(app.page.locator("[data-engine=ready]")).to_have_count(0)


def test_reopening_after_a_save_does_not_ask_for_a_first_visit(app, player):
    player.today("I saved")
    expect(app.button("I came back")).to_be_enabled()
    app.open_blank_page().open(wait=False)
    expect(app.button("I came back")).to_be_visible()
    expect(app.page.get_by_text("First time")).to_have_count(0)


def test_a_half_entered_exchange_is_there_on_reopening(app, player):
    app.open("#/shop/2/several/1,2,3")
    expect(app.button("Got these 3 packs")).to_be_visible()
    app.open_blank_page().open()
    expect(app.button("Got these 3 packs")).to_be_visible()


def test_there_is_one_list_of_wanted_cards_and_one_that_is_not_on_sale_waits(app, player, catalog):
    now, later = (catalog.boosters[b].names[catalog.boosters[b].positions["R"][0]] for b in (1, 9))
    for booster, name in ((2, now), (10, later)):
        app.open(f"#/cards/{booster}").button(f"Want {name}").click()
    player.tab("Plan")
    wanted = app.page.get_by_role("list", name="Wanted cards").get_by_role("listitem")
    expect(wanted).to_contain_text(["Today", "Not on sale yet"])

    # A look at another goal leaves nothing behind.
    app.page.get_by_text("All of these · 3 boosters").click()
    app.page.get_by_label("Most new cards").check()
    expect(app.page.get_by_text("How many points can you spend?")).to_be_visible()
    app.page.get_by_label("All of these").check()
    expect(app.page.get_by_text("All of these · 3 boosters")).to_be_visible()

    app.button(f"Remove {now}").click()
    star = app.open("#/cards/2").button(f"Want {now}")
    expect(star).to_have_attribute("aria-pressed", "false")
    star.click()
    player.tab("Plan")
    expect(wanted).to_contain_text([later, now])

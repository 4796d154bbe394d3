import re
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from packseer.shop import Shop
from packseer.shop.cards.catalog import RARITIES
from tests.e2e.shop_page import ShopPage

pytestmark = pytest.mark.any_table


@pytest.fixture
def player(app, catalog):
    return ShopPage(app, catalog)


@pytest.mark.own_phone
def test_one_pack_shows_the_whole_shop_offline(app, player, game):
    app.open().go_offline()
    app.check_accessibility()
    player.go_up()
    app.check_accessibility()
    player.enter_quickly(game.open(0, 1))
    assert player.taps <= 8
    player.expect_boxes(game)
    expect(player.tip.get_by_text("Probably", exact=True)).to_be_visible()
    app.check_accessibility()
    for booster in (0, 15):
        player.choose(booster)
        for rarity in RARITIES:
            player.expect_next(deepcopy(game).open(booster, rarity))

    player.bought(game.open(15, "C").slot)
    expect(player.next_pack.get_by_label(f"Slot {game.sold[-1].slot}, sold")).to_be_visible()
    app.reload()
    player.expect_boxes(game)
    player.expect_next(deepcopy(game).open(15, "C"))
    app.button("Undo").click()
    game.sold.pop()
    player.expect_boxes(game)


@pytest.mark.own_phone
def test_entry_works_before_python_is_up_and_survives_a_reload(app, player, game):
    pack, held = game.open(0, 1), []
    app.page.context.route("**/*.wasm", lambda route: held.append(route))
    app.open(wait=False)
    player.go_up()
    player.choose(0, 1)
    player.tap_cards(0, pack.cards[:2])
    app.open(wait=False)  # The bare address, as when the app is opened from the home screen.
    expect(app.page.locator(".tray .filled")).to_have_count(2)
    player.tap_cards(0, pack.cards[2:])
    expect(app.page.get_by_text("What you entered is saved")).to_be_visible()
    expect(app.page.locator("[data-engine=ready]")).to_have_count(0)
    app.page.context.unroute("**/*.wasm")
    app.reload()
    player.expect_boxes(game)


def test_hints_filter_keyboard_and_back(app, player, game, catalog):
    pack, booster = game.open(0, 1), catalog.boosters[0]
    app.open()
    player.show_details().go_up()
    player.choose(0, 1)
    expect(app.page.get_by_text("65,536 possibilities")).to_be_visible()
    for position in pack.cards[:3]:
        app.page.get_by_label("Filter cards").fill(booster.names[position].upper().replace(" ", ", "))
        app.page.keyboard.press("Enter")
    expect(player.offers.first).to_be_visible()
    expect(player.card(0, pack.cards[3])).not_to_have_class("dimmed")
    expect(player.card(0, pack.cards[0])).to_have_class("dimmed")
    expect(player.card(0, pack.cards[0])).to_be_enabled()
    app.check_accessibility()
    app.button("Undo").click()
    app.page.go_back()
    expect(app.page.get_by_text("Which pack did you take?")).to_be_visible()
    app.check_accessibility()
    app.page.go_forward()
    app.button("Missed it").click()
    player.tap_cards(0, pack.cards[3:])
    expect(
        app.page.get_by_text("Seed 2947").or_(app.page.get_by_text("Another pack should settle it"))
    ).to_be_visible()


def test_the_main_job_by_keyboard_alone(app, player, game):
    def reach(locator):
        expect(locator).to_be_visible()
        for _ in range(150):
            if locator.evaluate("element => element === document.activeElement"):
                return app.page.keyboard.press("Enter")
            app.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {locator}")

    player.tap = reach
    app.open()
    player.go_up()
    player.enter_quickly(game.open(0, 1))
    player.bought(game.open(0, 2).slot)
    player.expect_boxes(game)


def test_a_slip_is_named_and_mended_with_one_tap(app, player, game):
    app.open()
    player.go_up()
    player.enter(game.open(0, 2))
    pack = game.open(1, "C")
    player.enter(pack, [pack.cards[1], pack.cards[0], *pack.cards[2:]])
    expect(app.page.get_by_text("Pack 2 does not fit")).to_be_visible()
    repair = app.button("The first and second cards of pack 2 were swapped.", exact=False)
    expect(repair).to_be_visible()
    app.check_accessibility()
    app.button("Make a mismatch report", exact=False).click()
    expect(app.page.get_by_role("textbox", name="Report")).to_have_value(re.compile('"region": "Not sure"'))
    app.check_accessibility()
    app.button("Close").click()
    repair.click()
    player.expect_boxes(game)


def test_visits_saves_resets_and_days(app, player, game):
    app.open()
    player.go_up()
    player.enter(game.open(0, 2))
    player.today("I saved")
    saved = deepcopy(game)
    app.button("I came back").click()
    player.enter(game.visit(777, "later").open(3, "C"))
    player.expect_boxes(game)
    player.expect_next(deepcopy(game).open(3, "C"))
    player.today("I reset to my last save")
    expect(app.page.get_by_text("1 pack will be taken back")).to_be_visible()
    app.check_accessibility()
    app.button("I reset").click()
    player.expect_boxes(saved)
    app.check_accessibility()
    app.button("A new day").dblclick()
    expect(app.page.get_by_role("link", name="Day 2")).to_be_visible()
    expect(app.page.get_by_text("First time at the counter today?")).to_be_visible()
    app.reload()
    app.button("Undo").click()
    player.expect_boxes(saved)


def test_rarities_alone_find_the_boxes(app, player, game):
    app.open()
    player.go_up("later")
    for booster in range(16):
        pack = game.open(booster, booster % 10 + 1)
        app.open(f"#/shop/{booster + 1}/{pack.slot}")
        app.page.get_by_text("Note only the rarity").click()
        app.page.locator(f".disclosure button:has(.is-{pack.rarity})").click()
        expect(app.page.get_by_text(re.compile(f"^{booster + 1} packs? noted"))).to_be_visible()
        if booster == 7:
            expect(app.page.get_by_text("Today's boxes are not known yet")).to_be_visible()
            app.check_accessibility()
    player.expect_boxes(game)


def test_a_question_comes_only_when_it_matters_and_settles_the_forecast(app, player, game):
    app.open()
    player.go_up()
    player.enter(game.open(0, 2))
    ultra = player.next_pack.locator('[data-rarity="UR"]')
    app.button("All 20").click()
    app.button("I had bought some").click()
    expect(app.page.locator(".ask")).to_have_count(0)
    ultra.get_by_text("or 2 more").click()
    expect(app.page.get_by_text("Which of these three do you own?")).to_be_visible()
    app.check_accessibility()
    app.button("I own none of these").click()
    expect(
        app.page.get_by_text("both cards you already had").or_(app.page.get_by_text("That settles it"))
    ).to_be_visible()
    if app.button("No").is_visible():
        app.button("No").click()
    expect(app.page.get_by_text("That settles it")).to_be_visible()
    app.button("Close").click()
    expect(ultra.get_by_text("or 2 more")).to_have_count(0)
    expect(ultra.get_by_text("Missing", exact=True)).to_be_visible()


def test_the_example_practice_and_a_seed_leave_the_players_day_alone(app, player, game, catalog):
    app.open()
    app.button("Show me an example").click()
    player.tap_pretend_pack(0)
    game.open(0, 1)
    player.expect_boxes(game)
    app.button("Leave").click()
    player.go_up()
    mine = Shop(catalog).visit(40000)
    player.enter(mine.open(2, "C"))

    app.open("#/seed/2947")
    player.expect_boxes(Shop(catalog).visit(2947))
    player.expect_next(Shop(catalog).visit(2947).open(0, 1))
    expect(player.tip.get_by_role("list", name="Cards to expect")).to_be_in_viewport()
    player.bought(2)
    app.open("#/seed/65536")
    expect(app.page.get_by_role("alert")).to_contain_text("0 to 65,535")

    app.open("#/more")
    app.button("Practice", exact=False).click()
    player.go_up()
    player.choose(4, 7)
    app.check_accessibility()
    player.tap_pretend_pack(4)
    expect(player.next_pack).to_be_visible()
    app.button("Leave").click()
    player.expect_boxes(mine)
    app.reload()
    player.expect_boxes(mine)

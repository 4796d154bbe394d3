"""A player who forgets a pack or taps the wrong thing, and puts it right."""

from copy import deepcopy

from playwright.sync_api import expect

from packseer.shop import Shop
from tests.e2e.shop_page import ShopPage


def names(catalog, pack):
    return [catalog.boosters[pack.booster].names[position] for position in pack.cards]


def showing(page, choices, catalog, pack):
    """Those of the choices that show every card of a pack."""
    for name in names(catalog, pack):
        choices = choices.filter(has=page.get_by_text(name, exact=True))
    return choices


def test_a_forgotten_pack_is_asked_for_by_its_cards(app, real_catalog):
    player, game, page = ShopPage(app.open(), real_catalog), Shop(real_catalog).visit(41234), app.page
    player.go_up()
    player.enter(game.open(2, 1))
    app.button("All 20").click()
    app.button("I had bought no packs before").click()
    expect(player.next_pack.locator(".shop_unsure")).to_have_count(0)
    player.bought(game.open(2, 4).slot)
    forgotten = game.open(2, 10)
    player.enter(game.open(2, 5))
    expect(app.button("Start over", exact=False)).to_contain_text("one question")
    page.get_by_role("region", name="Repairs").get_by_role("button", name="not recorded").click()

    player.show_details()
    expect(page.get_by_text("In doubt", exact=True)).to_be_visible()
    expect(page.get_by_text("Confirmed")).to_have_count(0)
    expect(player.next_pack.get_by_role("link", name="Slot 10, ultra rare, may be sold")).to_be_visible()
    app.check_accessibility()
    showing(page, player.doubt.get_by_role("button"), real_catalog, forgotten).first.click()
    player.expect_boxes(game)
    expect(page.get_by_text("Confirmed")).to_be_visible()
    expect(player.doubt).to_have_count(0)


def test_a_last_card_that_only_the_guarantee_explains_is_questioned(app, real_catalog):
    player, game = ShopPage(app.open(), real_catalog), Shop(real_catalog).visit(45803)
    player.go_up()
    player.enter(game.open(9, 1))
    pack = game.open(10, 1)
    player.enter(pack, [*pack.cards[:4], real_catalog.boosters[10].names.index("Kinetic Soldier")])
    expect(player.doubt).to_contain_text("Kinetic Soldier")
    app.check_accessibility()
    player.doubt.get_by_role("button", name="Foolish Burial").click()
    player.expect_next(deepcopy(game).open(10, "C"))


def test_any_pack_or_slot_of_the_day_can_be_put_right_by_hand(app, catalog):
    player, game, page = ShopPage(app.open(), catalog), Shop(catalog).visit(2947), app.page
    first, second, third = game.open(0, 2), game.open(1, 3), game.open(3, 4)
    listed = page.get_by_role("region", name="Today's packs").locator("[data-card]")
    player.go_up()
    player.enter(first)

    # A plan's step sent the player to one slot, and they took another.
    app.open("#/plan/pack?booster=6&slot=1")
    app.button("change slot or booster", exact=False).click()
    player.move_to(third.booster, third.slot)
    wrong = next(p for p in catalog.boosters[3].positions["C"] if p not in third.cards)
    player.tap_cards(3, [wrong, third.cards[1]])
    app.reload()
    player.tap_cards(3, third.cards[2:])
    expect(page.locator(".entry")).to_have_count(0)

    app.open("#/shop/today")
    page.get_by_role("link", name="Insert before pack 2").click()
    player.move_to(second.booster, second.slot)
    player.tap_cards(1, second.cards)
    app.button("Save").click()
    expect(listed).to_have_count(15)
    player.tab("Shop")
    repairs = page.get_by_role("region", name="Repairs").get_by_role("button")
    expect(showing(page, repairs, catalog, third).first).to_be_visible()
    page.get_by_role("link", name="Change a pack by hand").click()
    page.get_by_role("link", name="Edit pack 3").click()
    player.card(3, third.cards[0]).click()
    app.reload()
    app.button("Save").click()
    expect(listed).to_have_text([name for pack in (third, second, first) for name in names(catalog, pack)])
    player.tab("Shop")
    player.expect_boxes(game)

    app.open("#/shop/today/edit/3")
    app.button("Remove this pack").click()
    expect(listed).to_have_count(10)
    app.button("Mark slots sold or unsold", exact=False).click()
    for _ in ("sold", "unsold", "sold"):
        was = page.get_by_role("dialog").locator('[data-slot="4"].sold').count()
        player.move_to(third.booster, third.slot)
        expect(page.get_by_role("dialog").locator('[aria-busy=false] [data-slot="4"].sold')).to_have_count(
            1 - was
        )
        expect(page.get_by_role("dialog").locator("[aria-busy=false]")).to_be_visible()
    app.check_accessibility()
    app.button("Close").click()
    player.tab("Shop")
    player.expect_boxes(game)


def test_a_marked_slot_is_asked_about_and_a_visit_can_gain_a_last_pack(app, catalog):
    player, game, page = ShopPage(app.open(), catalog), Shop(catalog).visit(2947), app.page
    player.go_up()
    player.enter(game.open(0, 2))
    marked, forgotten = game.open(0, 4), game.open(1, "C")
    player.show_details()
    app.button("Sold slots").click()
    player.move_to(0, 4)
    expect(page.get_by_role("dialog").locator('[data-slot="4"].sold')).to_be_visible()
    app.button("Close").click()
    expect(page.get_by_text("In doubt", exact=True)).to_be_visible()
    app.screenshots("marked")
    showing(page, player.doubt.get_by_role("button"), catalog, marked).click()
    expect(page.get_by_text("Confirmed")).to_be_visible()

    player.today("I saved")
    app.button("I came back").click()
    player.enter(game.visit(9, "later").open(2, "C"))
    app.open("#/shop/today")
    page.get_by_role("link", name="Add a last pack to visit 1").click()
    player.move_to(forgotten.booster, forgotten.slot)
    player.tap_cards(1, forgotten.cards)
    app.button("Save").click()
    rows = page.get_by_role("region", name="Today's packs").get_by_role("listitem")
    expect(rows).to_contain_text(["Pack 4", "Visit 2", "You saved", "Pack 3", "Pack 2", "Pack 1", "Visit 1"])
    app.screenshots("day", full_page=True)
    player.tab("Shop")
    player.expect_boxes(game)


def test_starting_over_on_a_new_day_leads_to_its_forecast_and_says_what_is_in_doubt(app, catalog):
    player, game, page = ShopPage(app.open(), catalog), Shop(catalog).visit(2947), app.page
    player.go_up()
    player.enter(game.open(1, 2))
    game.visit(500)
    player.enter(game.visit(600, "later").open(0, "UR"))
    expect(page.get_by_text("Pack 2 does not fit")).to_be_visible()
    app.button("Start over", exact=False).click()
    player.enter(game.visit(700, "later").open(3, "C"))
    player.expect_next(deepcopy(game).open(3, "C"))
    expect(player.doubt).to_contain_text("You started over")
    expect(page.get_by_text("Confirmed")).to_have_count(0)
    app.screenshots("started-over", full_page=True)

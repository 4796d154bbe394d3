"""One tap has one effect, Undo reverses it, and practice stays apart from the player's own day."""

import json

import pytest
from playwright.sync_api import expect

from packseer.shop import Shop
from tests.e2e.shop_page import ShopPage
from tests.e2e.stored import exported, kinds

pytestmark = pytest.mark.any_table


def test_a_double_tap_has_one_effect(app, catalog):
    player, game = ShopPage(app.open(), catalog), Shop(catalog).visit(2947)
    pack = game.open(0, 2)
    player.go_up()
    player.choose(pack.booster, pack.slot)
    for entered, position in enumerate(pack.cards[:4], 1):
        player.card(0, position).dblclick()
        expect(app.page.locator(".tray .filled")).to_have_count(entered)
    player.card(0, pack.cards[4]).dblclick()
    player.expect_boxes(game)

    # Wherever on the button it lands, the second tap must not answer the question that comes next.
    for across in (0.2, 0.5, 0.8):
        new_day = app.open("#/shop/today").button("A new day", exact=False)
        box = new_day.bounding_box()
        new_day.dblclick(position={"x": box["width"] * across, "y": box["height"] / 2})
        expect(app.button("Yes, first time today")).to_be_visible()
    app.open("#/cards/import").page.get_by_label("Paste a list").fill(
        "\n".join(catalog.boosters[5].names[:2])
    )
    app.button("Preview").click()
    app.button("Import 2 cards").dblclick()
    expect(app.page.locator(".toast")).to_contain_text("Imported")
    assert kinds(exported(app)) == ["visit", "pack", "day", "day", "day", "own"]

    # A sheet's backdrop appears under the finger, and would close it again.
    app.open("#/more/profiles").button("New profile").dblclick()
    expect(app.page.get_by_role("dialog")).to_be_visible()


def test_undo_and_redo_walk_through_entries_and_stars_across_a_reload(app, catalog):
    player, game = ShopPage(app.open(), catalog), Shop(catalog).visit(2947)
    player.go_up()
    player.enter(game.open(0, 2))
    star = app.open("#/cards/1").page.locator("[aria-label^='Want ']").first
    name = star.get_attribute("aria-label").removeprefix("Want ")
    star.click()
    expect(star).to_have_attribute("aria-pressed", "true")
    assert kinds(exported(app)) == ["visit", "pack"]
    app.open("#/cards/1").reload()

    def press(button, said):
        app.button(button).click()
        expect(app.page.locator(".toast")).to_have_text(said)

    pack = f"the pack of {catalog.boosters[0].name}, slot 2."
    press("Undo", f"Took back wanting {name}.")
    expect(star).to_have_attribute("aria-pressed", "false")
    press("Undo", f"Took back {pack}")
    app.check_accessibility()
    press("Redo", f"Put back {pack}")
    press("Redo", f"Put back wanting {name}.")
    expect(star).to_have_attribute("aria-pressed", "true")
    expect(app.button("Redo")).to_have_count(0)

    press("Undo", f"Took back wanting {name}.")
    app.page.locator("[aria-label^='Want ']").nth(1).click()
    expect(app.button("Redo")).to_have_count(0)
    app.open("#/shop")
    player.expect_boxes(game)

    # What one tap recorded is one action.
    app.open("#/shop/2/several/1,2,3")
    app.button("Got these 3 packs").click()
    expect(player.next_pack).to_be_visible()
    app.button("Undo").click()
    expect(app.page.locator(".toast")).to_contain_text("Took back")
    assert kinds(exported(app)) == ["visit", "pack"]


def test_practice_survives_a_reload_and_leaves_nothing_behind(app, catalog):
    app.open("#/more").button("Practice", exact=False).click()
    ShopPage(app, catalog).go_up()
    star = app.open("#/cards/1").page.locator("[aria-label^='Want ']").first
    star.click()
    expect(star).to_have_attribute("aria-pressed", "true")
    app.reload()
    expect(app.page.get_by_text("Practice mode.")).to_be_visible()
    expect(star).to_have_attribute("aria-pressed", "true")
    expect(app.open("#/shop").page.locator("[data-booster]").first).to_be_visible()

    app.button("Leave").click()
    expect(app.reload().button("Show me an example")).to_be_visible()
    [own] = json.loads(exported(app))["profiles"]
    assert (own["entries"], own["documents"]) == ([], {})
    assert app.page.evaluate("Object.keys(sessionStorage).filter((key) => key.includes('scratch'))") == []


def test_a_tap_that_is_no_repeat_goes_through_a_cover_that_is_still_there(app):
    stars = app.open("#/cards/1").page.locator("[aria-label^='Want ']")
    # As on a page so busy that its timers are late.
    app.page.evaluate("late = setTimeout; setTimeout = (work, ms) => late(work, ms > 300 ? 60_000 : ms); 0")
    stars.first.click()
    expect(stars.first).to_have_attribute("aria-pressed", "true")
    app.page.wait_for_timeout(1000)
    expect(app.page.locator(".tap-cover")).to_be_attached()
    stars.first.click(force=True)
    expect(stars.first).to_have_attribute("aria-pressed", "false")

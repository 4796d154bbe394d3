"""The Decks tab, and a deck built by following the plan against the plain simulator."""

import json
import re

import pytest
from playwright.sync_api import expect

from packseer.shop import Shop
from tests.e2e.shop_page import ShopPage
from tests.e2e.stored import exported, upload
from tests.e2e.test_plan_goals import settled, take_step


@pytest.mark.any_table
def test_a_deck_is_imported_edited_shared_and_built_over_days(app, catalog):
    page, truth, booster = app.page, Shop(catalog), catalog.boosters[1]
    ultra, rare, common = (booster.names[booster.positions[rarity][0]] for rarity in ("UR", "R", "C"))
    upload(app.open("#/deck/import"), f"2x {ultra}\n2x <b>Gone</b>\n100x {common}", "My_deck.txt")
    expect(page.get_by_text(f"too many copies of {common}")).to_be_visible()
    app.button("Add to my decks").click()
    app.button("Replace <b>Gone</b>").click()
    page.get_by_role("dialog").get_by_role("searchbox").fill(rare)
    page.keyboard.press("Enter")
    app.button(f"One fewer {rare}").click()
    expect(page.get_by_role("heading", name="0 of 3 owned")).to_be_visible()
    app.check_accessibility()

    app.button("Share or export").click()
    link = page.get_by_role("dialog").get_by_role("textbox")
    expect(link).to_have_value(re.compile("#/deck/shared"))
    page.goto(link.input_value())
    expect(page.get_by_role("heading", name="My deck", level=1)).to_be_visible()
    expect(page.get_by_role("heading", name="0 of 3 owned")).to_be_visible()
    page.go_back()

    app.button("Build this deck").click()
    app.button("The first 3,", exact=False).click()
    app.button("I had bought no packs before").first.click()
    stop, done = app.button("I saved, and it is a new day"), page.get_by_text("You have every card that the")
    for seed in range(2947, 2952):
        step = page.get_by_role("region", name="Next step").get_by_text("Buy slot").inner_text()
        first = next(each for each in catalog.boosters if each.name in step).index
        app.button("Enter its cards").click()
        ShopPage(app, catalog).tap_cards(first, truth.visit(seed).open(first, 1).cards)
        while True:
            expect(stop.or_(done).or_(page.locator("[aria-current=step] .primary:enabled"))).to_be_visible()
            expect(page.get_by_role("progressbar")).to_have_count(0)
            if stop.count() or done.count():
                break
            take_step(app, catalog, truth)
        if done.count():
            break
        stop.click()
    page.get_by_role("link", name="My deck").click()
    expect(page.get_by_role("heading", name="3 of 3 owned")).to_be_visible()

    backup = exported(app)
    assert json.loads(backup)["profiles"][0]["documents"]["decks"]["decks"][0]["main"] == [
        [ultra, 2],
        [rare, 1],
    ]
    upload(app, backup)
    app.button("Restore").click()
    expect(app.button("Undo the last restore")).to_be_visible()
    expect(app.open("#/deck").page.get_by_role("link", name="My deck")).to_contain_text("3 of 3 owned")


def test_a_beginner_is_offered_good_cards_with_their_prices(app, real_catalog):
    player, truth = ShopPage(app.open(), real_catalog), Shop(real_catalog).visit(40000)
    player.go_up()
    player.enter(truth.open(0, "C"))
    app.button("The first 3,", exact=False).click()
    app.button("I had bought no packs before").click()
    player.tab("Plan")
    good = app.page.get_by_role("region", name="Good cards you can get now").get_by_role("listitem")
    expect(good).to_contain_text(["points."] * 5)
    app.check_accessibility()
    price = re.search(r"([\d,]+) points", good.filter(has_text="Pot of Greed").inner_text())[1]
    app.button("Plan for Pot of Greed").click()
    settled(app)
    expect(app.page.get_by_role("heading", name=f"{price} KC Points")).to_be_visible()

    app.open("#/cards").page.get_by_text("Filter and sort").click()
    app.page.get_by_label("In the shop").select_option("on")
    app.page.get_by_label("In a deck").select_option("limited")
    app.button("Pot of Greed", exact=False).first.click()
    expect(app.page.get_by_role("dialog")).to_contain_text(re.compile("One copy only.*On sale"))

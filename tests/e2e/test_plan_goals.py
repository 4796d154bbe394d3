"""The Plan tab's goals and settings, played against the plain simulator."""

import re

import pytest
from playwright.sync_api import expect

from packseer.shop.planner.replay import replay
from packseer.shop.simulator import Shop
from tests.e2e.shop_page import ShopPage

pytestmark = pytest.mark.any_table

SEED = 2947


def settled(app):
    expect(app.page.locator("[aria-current=step] .button.primary")).to_be_enabled()
    expect(app.page.get_by_role("progressbar")).to_have_count(0)


def take_step(app, catalog, truth):
    """Buy the step on screen in the true shop, check its cards, and confirm it. Returns their names."""
    settled(app)
    step = app.page.locator("[aria-current=step]")
    slots, name = re.match(
        r"Buy slots? ([\d, ]+) of (.+)", step.get_by_text("Buy slot").inner_text()
    ).groups()
    booster = next(booster for booster in catalog.boosters if booster.name == name)
    packs = [truth.open(booster.index, int(slot)) for slot in slots.split(",")]
    names = [booster.names[position] for pack in packs for position in pack.cards]
    expect(step.locator("[data-card]")).to_have_text(names)
    step.get_by_role("button", name="Got these").click()
    expect(app.page.get_by_text(f"Buy slot{'s' * (len(packs) > 1)} {slots} of {name}")).to_have_count(0)
    return names


def expect_step_in_view(app):
    app.page.evaluate("scrollTo(0, 0)")
    button = app.page.locator("[aria-current=step] .button.primary").bounding_box()
    assert button["y"] + button["height"] <= app.page.get_by_role("navigation").bounding_box()["y"]


def star(app, name):
    app.open("#/cards")
    app.page.get_by_role("searchbox").fill(name)
    app.page.get_by_role("button", name=re.compile(f"Want {re.escape(name)}", re.IGNORECASE)).first.click()
    app.open("#/plan")


def test_wants_budget_and_boosters(app, catalog):
    page, truth = app.page, Shop(catalog).visit(SEED)
    shop = ShopPage(app.open("#/shop"), catalog)
    shop.show_details().go_up()
    shop.enter(truth.open(19, 1))
    # Two ultra rares that the very next pack does not hold.
    booster, next_one = catalog.boosters[0], replay(truth, [(0, "UR")])[0].cards[-1]
    names = [booster.names[position] for position in booster.positions["UR"] if position != next_one]
    app.open("#/plan")
    page.get_by_label("Which card do you want?").fill(names[0])
    page.get_by_role("button", name=names[0]).first.click()
    app.button("All 20").click()
    settled(app)
    page.set_viewport_size({"width": 360, "height": 640})
    expect_step_in_view(app)

    # Undo takes back "Not on sale", and no pack.
    step = page.get_by_text("Buy slot").inner_text()
    app.button("Not on sale").click()
    expect(page.get_by_text("19 boosters")).to_be_visible()
    app.button("Undo").click()
    expect(page.get_by_text("20 boosters")).to_be_visible()
    expect(page.get_by_text(f"Bought {catalog.boosters[19].name}")).to_be_visible()
    expect(page.get_by_text(step)).to_be_visible()

    app.button("I had bought no packs before").click()
    expect(page.get_by_text("Optimal")).to_be_visible()

    # A budget is a draft until it is saved.
    app.button("Count my points").click()
    page.get_by_label("KC Points to spend").fill("lots")
    expect(app.button("Save")).to_be_disabled()
    page.get_by_label("KC Points to spend").fill("2,500")
    expect(page.get_by_text("points left")).to_have_count(0)
    app.button("Save").click()
    expect(page.get_by_text("2,500 points left").first).to_be_visible()

    page.get_by_label("Any one").check()
    star(app, names[1])
    expect(page.get_by_role("list", name="Wanted cards").locator("[data-card]")).to_have_text(names)
    while not {*names} & {*take_step(app, catalog, truth)}:
        pass
    expect(page.get_by_text("Any one card was the goal")).to_be_visible()
    expect(page.get_by_text(f"{2500 - 150 * (len(truth.sold) - 1):,} points left").first).to_be_visible()
    app.check_accessibility()


def test_finishing_a_collection_over_two_days(app, catalog):
    page, truth = app.page, Shop(catalog)
    page.set_viewport_size({"width": 360, "height": 640})
    app.open("#/plan")
    page.get_by_label("Finish my collection").check()
    app.button("The first 2,", exact=False).click()
    app.button("I had bought no packs before").click()
    expect(
        page.get_by_role("heading", name=f"{sum(b.size for b in catalog.boosters[:2])} cards to go")
    ).to_be_visible()
    app.check_accessibility()
    expect(page.get_by_text("· 2 boosters")).to_be_visible()
    expect(page.get_by_text("How many boosters")).to_have_count(0)

    def open_first_pack(seed):
        expect(page.get_by_role("progressbar")).to_have_count(0)
        step = page.get_by_role("region", name="Next step").get_by_text("Buy slot").inner_text()
        booster = next(booster for booster in catalog.boosters if booster.name in step)
        app.button("Enter its cards").click()
        ShopPage(app, catalog).tap_cards(booster.index, truth.visit(seed).open(booster.index, 1).cards)
        settled(app)

    open_first_pack(SEED)
    expect_step_in_view(app)
    expect(page.get_by_role("row", name="Without it")).to_be_visible()
    app.check_accessibility()
    stop, steps = page.get_by_role("heading", name="Stop for today"), 0
    while True:
        expect(stop.or_(page.locator("[aria-current=step]"))).to_be_visible()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        if stop.count():
            break
        take_step(app, catalog, truth)
        steps += 1
    assert steps < len(truth.sold) - 1  # Some steps were runs from one box.
    app.button("I saved, and it is a new day").click()
    open_first_pack(SEED + 1)
    take_step(app, catalog, truth)

"""The Plan tab, played against the plain simulator."""

import re

import pytest
from playwright.sync_api import expect

from packseer.shop.simulator import Shop
from tests.e2e.shop_page import ShopPage

SEED = 2947


def enter(app, booster, pack):
    for place, position in enumerate(pack.cards, 1):
        tap_card(app, place, booster.names[position])


def tap_card(app, place, name):
    expect(app.page.locator(".tray .filled")).to_have_count(place - 1)
    app.page.locator(".card-grid button", has=app.page.get_by_text(name, exact=True)).click()


def open_first_pack(app, catalog, truth):
    shop = ShopPage(app.open("#/shop"), catalog)
    shop.show_details().go_up()
    shop.enter(truth.open(19, 1))
    expect(app.page.get_by_text(f"Seed {SEED}")).to_be_visible()
    app.button("All 20").click()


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


@pytest.mark.any_table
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
    expect(app.page.get_by_role("heading", name="Stop for today")).to_be_visible()
    app.reload()
    expect(app.page.get_by_role("list", name="Wanted cards")).to_contain_text("Another day")
    expect(app.button("I saved, and it is a new day")).to_be_visible()
    app.check_accessibility()

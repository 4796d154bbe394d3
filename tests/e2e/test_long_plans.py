"""A plan of many steps: exchanges, the keyboard, stopping, and the trades at the end."""

import re

import pytest
from playwright.sync_api import expect

from packseer.duelists.files import ROSTER
from packseer.shop.simulator import Shop
from tests.e2e.shop_page import ShopPage
from tests.e2e.test_plan_goals import SEED, settled, take_step


def begin(app, catalog):
    app.open("#/plan").page.get_by_label("Finish my collection").check()
    app.button("The first 5,", exact=False).click()
    app.button("I had bought no packs before").click()
    app.page.get_by_label("Fewer exchanges").check()
    expect(app.page.get_by_role("progressbar")).to_have_count(0)
    step = app.page.get_by_role("region", name="Next step").get_by_text("Buy slot").inner_text()
    booster = next(booster.index for booster in catalog.boosters if booster.name in step)
    app.button("Enter its cards").click()
    truth = Shop(catalog).visit(SEED)
    ShopPage(app, catalog).tap_cards(booster, truth.open(booster, 1).cards)
    settled(app)
    return truth


@pytest.mark.any_table
def test_keys_take_and_undo_one_step_each(app, catalog):
    page, seen = app.page, []
    begin(app, catalog)
    title = page.locator("[aria-current=step] h3")
    app.button("I have to stop now").click()
    expect(page.get_by_role("dialog")).to_contain_text("About one pack")
    page.keyboard.press("Escape")
    for key in ("Enter", "Space", "Space"):
        seen.append(title.text_content())
        page.keyboard.press(key)
        expect(title).not_to_have_text(seen[-1])
        settled(app)
    expect(page.get_by_text("at your pace")).to_have_count(0)
    page.keyboard.press("Backspace")
    expect(title).to_have_text(seen[-1])
    settled(app)
    page.keyboard.press("Enter")
    expect(page.get_by_text("at your pace")).to_be_visible()


@pytest.mark.any_table
def test_an_exchange_in_another_order_falls_back_to_single_packs(app, catalog):
    page, truth = app.page, begin(app, catalog)
    while True:
        settled(app)
        title = page.locator("[aria-current=step]").get_by_text("Buy slot").inner_text()
        booster = next(booster.index for booster in catalog.boosters if booster.name in title)
        slots = [int(slot) for slot in re.findall(r"\d+", title.split(" of ")[0])]
        if truth.boxes[booster][slots[0] - 1] != truth.boxes[booster][slots[-1] - 1]:
            break
        take_step(app, catalog, truth)
    app.button(f"Slot {slots[0]} gave other cards").click()
    packs = [truth.open(booster, slot) for slot in reversed(slots)]
    ShopPage(app, catalog).tap_cards(booster, packs[0].cards)
    app.button("Got these", exact=False).click()
    expect(page.get_by_text("each step is now a single pack")).to_be_visible()
    assert len(take_step(app, catalog, truth)) == 5
    app.button("Try exchanges again").click()
    expect(page.get_by_label("Fewer exchanges")).to_be_checked()


def test_got_it_is_one_action(app, needs):
    needs(ROSTER)
    page = app.open("#/plan").page
    page.get_by_label("Finish my collection").check()
    app.button("All 20").click()
    page.get_by_text("The checklist").click()
    expect(page.get_by_text("14 trades, in about")).to_be_visible()
    expect(page.get_by_text("without a god card")).to_have_count(1)
    app.check_accessibility()
    app.button("Got it: Painful Choice").click()
    expect(page.get_by_text("13 trades, in about")).to_be_visible()
    app.button("Undo").click()
    expect(app.button("Got it: Painful Choice")).to_be_enabled()

"""Practice, played by doing only what the coach says."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.shop_page import ShopPage

pytestmark = pytest.mark.any_table


@pytest.mark.clock
def test_the_coach_leads_through_a_pack_a_plan_and_a_timed_run(app, catalog):
    page = app.page
    page.add_init_script("Math.random = () => 0.25")  # The pretend DS's secret.
    player, coach = ShopPage(app.open("#/more"), catalog), page.get_by_role("region", name="Coach")
    app.button("Practice", exact=False).click()
    expect(coach).to_contain_text("Lesson 1 of 3")
    expect(player.ds).to_contain_text("away from the counter")
    player.go_up()
    expect(coach).to_contain_text("Choose any booster")
    player.choose(4, 7)
    player.tap_pretend_pack(4)
    expect(coach).to_contain_text("Test it")
    commons = player.next_pack.locator(".shop_commons [data-card]")
    expect(commons).to_have_count(4)
    forecast = commons.all_text_contents()
    app.check_accessibility()
    player.bought(1)
    expect(player.ds.locator("[data-card]")).to_contain_text(forecast)

    expect(coach).to_contain_text("Lesson 2 of 3")
    app.button("Plan for this card").click()
    got, steps = app.button("Got these cards"), page.get_by_role("list", name="Steps")
    expect(got).to_be_enabled()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    for _ in range(1 + steps.locator(".plan_stepLater").count()):
        app.button("on the pretend DS", exact=False).click()
        expect(got).to_be_enabled()
        expected = steps.locator("[aria-current=step] [data-card]").all_text_contents()
        expect(player.ds.locator("[data-card]")).to_have_text(expected)
        got.click()

    page.get_by_role("link", name="Try the Timer").click()
    app.button("I saved just now").click()
    app.button("Start").click()
    expect(player.ds).to_contain_text("before the counter")
    page.clock.fast_forward(15_000)
    app.button("Press A on the pretend DS").click()
    page.get_by_role("link", name=re.compile("^Slot")).first.click()
    player.tap_pretend_pack(0)
    expect(coach).to_contain_text("You are ready")
    app.button("Go to my own day").click()
    expect(page.get_by_text("Open one pack, see the whole shop.")).to_be_visible()

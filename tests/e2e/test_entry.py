"""Ways of entering packs: several at once, by colour, by typing, and from a known frame."""

from copy import deepcopy
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from packseer.shop import Shop
from packseer.shop.cards.facts import COLOURS, frames_of
from tests.e2e.harness import LAPTOP
from tests.e2e.shop_page import ShopPage

# Which slot is on top at the middle of each slot's number.
_ON_TOP = """slots => slots.map((slot) => {
  const { x, y, width, height } = slot.querySelector("small").getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2).closest(".slot").dataset.slot;
})"""


@pytest.mark.any_table
def test_ten_packs_take_at_most_15_taps_from_the_box(app, catalog):
    player, game = ShopPage(app.open(), catalog), Shop(catalog).visit(2947)
    player.go_up()
    player.choose(0)
    player.taps = 0
    player.tap(app.page.get_by_role("link", name="Several packs"))
    player.tap(app.button("The whole box"))
    packs = [game.open(0, slot) for slot in range(1, 11)]
    player.tap_cards(0, packs[0].cards)
    listed = app.page.get_by_role("list", name="Packs to expect").locator("[data-card]")
    expect(listed).to_have_text([catalog.boosters[0].names[p] for pack in packs[1:] for p in pack.cards])
    app.check_accessibility()
    app.reload()
    player.tap(app.button("Got these 9 packs"))
    assert player.taps <= 15
    player.expect_boxes(game)

    # The fans rise to the right with the leftmost in front, and marking hides no neighbour.
    player.choose(4)
    app.page.get_by_role("link", name="Several packs").click()
    slots = app.page.locator("[data-slot]")
    expect(slots).to_have_count(10)
    fan = [slot.bounding_box() for slot in slots.all()[:5]]
    assert all(a["x"] < b["x"] and a["y"] > b["y"] for a, b in pairwise(fan))
    for slot in (2, 3, 7, 9):
        slots.nth(slot - 1).click()
    expect(app.page.locator(".tap-cover")).to_have_count(0)
    assert slots.evaluate_all(_ON_TOP) == [str(slot) for slot in range(1, 11)]

    # They open in an order that nothing foresaw, so one is tapped in.
    box = game.boxes[4]
    order = sorted((2, 3, 7, 9), key=lambda slot: box[slot - 1] in (box[1], box[8]))
    assert box[order[0] - 1] not in (box[1], box[8])
    app.button("Open 4 packs").click()
    for slot in order:
        app.page.get_by_role("button", name="other cards").first.click()
        cards = game.open(4, slot).cards
        player.tap_cards(4, cards[:1])
        app.button("Other last card").click()
        player.tap_cards(4, cards[4:])
    player.expect_boxes(game)


def test_colours_alone_find_the_seed_and_the_names(app, real_catalog):
    player, game = ShopPage(app.open(), real_catalog), Shop(real_catalog).visit(2947)
    page, tray = app.page, app.page.locator(".tray .filled")

    def colour(pack, place):
        frame = frames_of(real_catalog.boosters[pack.booster])[pack.cards[place]]
        return page.get_by_role("group", name="Colours").get_by_role("button", name=COLOURS[frame])

    # A double tap enters one card, and an abandoned entry does not follow the player to another slot.
    player.go_up()
    player.choose(0, 2)
    packs = [game.open(booster, 1) for booster in (0, 1, 2)]
    player.card(0, packs[0].cards[1]).dblclick()
    player.card(0, packs[0].cards[2]).click()
    expect(tray).to_have_text([real_catalog.boosters[0].names[p] for p in packs[0].cards[1:3]])
    page.get_by_role("link", name="Back").click()
    page.locator('a.slot[href="#/shop/1/1"]').click()
    expect(page.get_by_text("Tap card 1")).to_be_visible()
    expect(tray).to_have_count(0)

    frames = frames_of(real_catalog.boosters[0])
    colour(packs[0], 0).click()
    expect(page.locator(".card-grid [data-card]")).to_have_count(frames.count(frames[packs[0].cards[0]]))
    app.check_accessibility()
    page.get_by_role("button", name=f"Some {COLOURS[frames[packs[0].cards[0]]]} card").click()
    colour(packs[0], 1).click()
    page.get_by_label("colours only").check()
    app.check_accessibility()
    for n, pack in enumerate(packs):
        if n:
            player.choose(pack.booster, pack.slot)
        for place in range(0 if n else 1, 5):
            expect(tray).to_have_count(place)
            colour(pack, place).click()
        expect(page.locator(".entry, .loading")).to_have_count(0)
    player.expect_boxes(game)
    app.open("#/shop/today")
    names = [real_catalog.boosters[pack.booster].names[p] for pack in reversed(packs) for p in pack.cards]
    expect(page.get_by_role("region", name="Today's packs").locator("[data-card]")).to_have_text(names)


@pytest.mark.own_phone(viewport=LAPTOP, has_touch=False, is_mobile=False, reduced_motion="no-preference")
def test_a_laptop_needs_only_typing_and_an_emulator_no_pack(app, catalog):
    app.open()
    player, game, page = ShopPage(app, catalog), Shop(catalog).visit(2947), app.page

    def type_line(text):
        page.keyboard.type(text)
        page.keyboard.press("Enter")

    player.go_up()
    expect(page.get_by_label("Booster and slot")).to_be_visible()
    for typed, booster, slot, cards in (("3/2", 2, 2, 5), ("4", 2, 4, 0)):
        type_line(typed)
        expect(page.get_by_text("Tap card 1")).to_be_visible()
        pack = game.open(booster, slot)
        for position in pack.cards[: cards or 1]:
            type_line(catalog.boosters[booster].names[position])
        if not cards:
            expect(page.locator(".entry:has(.filled) [data-settled=true]")).to_be_visible()
            page.keyboard.press("Enter")
        player.expect_boxes(game)

    player.today("A new day")
    app.button("I use an emulator").click()
    page.get_by_label("Frame or seed").fill("soon")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("soon")
    page.get_by_label("Frame or seed").fill(hex(65536 + 500))
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your first pack checks it")).to_be_visible()
    player.expect_boxes(deepcopy(game).visit(500))
    player.enter(game.visit(502).open(5, 1))
    player.expect_boxes(game)
    player.today("I use an emulator")
    expect(page.get_by_text("2 frames ahead")).to_be_visible()
    page.get_by_label("Frame or seed").fill("9000")
    page.keyboard.press("Enter")
    player.expect_next(deepcopy(game).visit(9002, "later").open(5, "C"))

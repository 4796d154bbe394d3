import pytest
from playwright.sync_api import expect

from packseer.shop.cards.facts import CARD_FACTS
from packseer.shop.cards.traded import TRADE_ONLY
from tests.e2e.stored import downloaded, upload


@pytest.fixture
def real(real_catalog, needs):
    needs(CARD_FACTS)
    needs(TRADE_ONLY)
    return real_catalog


def test_an_old_save_is_marked_on_the_grid(app, catalog):
    page, booster = app.open("#/cards").page, catalog.boosters[0]
    rare, common = (booster.names[booster.positions[rarity][0]] for rarity in ("UR", "C"))
    page.get_by_role("link", name="Mark your rares").click()
    app.button(f"I have {rare}").click()
    app.button("I own all the rest").click()
    expect(page.get_by_text("11 of 12 owned")).to_be_visible()
    app.check_accessibility()
    page.get_by_role("link", name="Next booster").click()
    app.button("Mark all 12 as owned").click()
    expect(page.get_by_text("12 of 12 owned")).to_be_visible()
    app.button("Undo").click()
    expect(page.get_by_text("12 not marked")).to_be_visible()

    app.open("#/cards/1")
    page.get_by_label("Tap what I own").check()
    app.button(f"I have {common}").click()
    app.button("I lack all the rest").click()
    page.get_by_label("Hide the cards I own").check()
    expect(page.locator(".cards_ownToggle")).to_have_count(booster.size - 12)

    # A count is a draft, and cannot be saved while it is wrong.
    page.locator(".cards_ownName").filter(has=page.get_by_text(rare, exact=True)).click()
    page.get_by_label("Owned", exact=True).check()
    for wrong in ("0", "", "2.5", "1000000"):
        page.get_by_label("Copies").fill(wrong)
        expect(app.button("Save")).to_be_disabled()
    page.get_by_label("Copies").fill("2,500")
    app.button("Save").click()
    expect(page.get_by_text("Owned ×2,500")).to_be_visible()

    app.open("#/cards")
    exported = downloaded(app, "Export as CSV")
    assert ",2500," in exported
    assert exported.count(",1+,") == 12
    page.get_by_role("link", name="Import a collection").first.click()
    upload(app, exported)
    expect(page.get_by_role("dialog")).not_to_contain_text("The count changes")
    app.button(f"Import {booster.size} cards").click()
    assert downloaded(app, "Export as CSV") == exported

    # Outside the player's own save, an import does not claim to be stored.
    app.open("#/seed/2947")
    expect(page.locator(".shop_booster").first).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name="Cards").click()
    page.get_by_role("link", name="Import a collection").first.click()
    page.get_by_label("Paste a list").fill(catalog.boosters[0].names[0])
    app.button("Preview").click()
    expect(page.get_by_role("dialog")).to_contain_text("will not be stored")
    app.button("Import 1 card").click()
    expect(page.locator(".toast")).to_contain_text("Nothing is stored")
    expect(page.locator(".toast")).not_to_contain_text("Imported")


def test_cards_speak_the_cartridges_language_offline(app, real):
    app.page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['de-DE'] })")
    page, sheet = app.open().page, app.page.get_by_role("dialog")
    page.locator(".screen-language select").select_option("English")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    app.open("#/cards").button("Deutsch").click()
    for typed in ("ごうよくなつぼ", "pot of greed"):
        page.get_by_label("Find a card").fill(typed)
        expect(page.locator("[data-card]").first).to_have_text("Topf der Gier")
    page.locator("[data-card]").first.click()
    expect(sheet).to_contain_text("Ziehe 2 Karten")
    expect(sheet).to_contain_text("Also called Pot of Greed")
    app.button("Close").click()

    app.button("Clear").click()
    page.get_by_label("Missing", exact=True).check()
    page.get_by_text("Filter and sort").click()
    page.get_by_label("Level at most").select_option("4")
    page.get_by_label("Sort by").select_option("Attack")
    app.check_accessibility()
    facts = CARD_FACTS.load()["cards"]
    attacks = [c["attack"] for c in facts if (c["level"] or 99) <= 4 and c["attack"] != "?"]
    expect(page.locator(".cards_cardList small").first).to_contain_text(f", {max(attacks)} /")
    app.button("Clear").click()
    page.get_by_label("Find a card").fill("Annulliere alle Falleneffekte")
    app.button("Jinzo", exact=False).first.click()
    expect(sheet).to_contain_text("2400")
    app.check_accessibility()
    app.button("Want").click()
    app.button("Close").click()
    app.button("Clear").click()

    page.get_by_label("Your cartridge's language").select_option("日本語")
    wishes = page.get_by_role("region", name="Wanted cards")
    expect(wishes).to_contain_text("トリッキー・トゥーン")
    app.reload()
    expect(wishes).to_contain_text("人造人間－サイコ・ショッカー")


def test_a_deck_list_becomes_a_wish_list(app, real):
    page, sheet = app.open("#/cards/import").page, app.page.get_by_role("dialog")
    page.locator("input[type=file]").set_input_files(
        {
            "name": "cards.txt",
            "mimeType": "text/plain",
            "buffer": "クリボー×1\n強欲な壺\nサンダー・ボルト\n".encode("cp932"),
        }
    )
    expect(sheet).to_contain_text("read as Shift-JIS")
    app.button("Import 3 cards").click()
    expect(page.get_by_role("link", name="Only by trade")).to_contain_text("1 of 18")

    app.open("#/cards/import?to=wishes")
    upload(app, "#main\n40640057\n40640057\n55144522\n3280747\n12345678\n#extra\n!side\n", "deck.ydk")
    expect(sheet).to_contain_text("Not in this game: Password 12345678")
    expect(sheet).to_contain_text("Needs 2, you have 1")
    app.check_accessibility()
    app.button("Want 2 cards and plan").click()
    # A name opens its sheet on other screens too.
    page.get_by_role("heading", name="Plan", level=1).wait_for()
    app.button("Kuriboh").first.click()
    expect(sheet).to_contain_text("Fiend / Effect")

    app.open("#/cards")
    wishes = page.get_by_role("region", name="Wanted cards")
    expect(wishes).to_contain_text("2 wanted")
    wishes.get_by_text("Sixth Sense").click()
    expect(sheet).to_contain_text("Espa Roba")

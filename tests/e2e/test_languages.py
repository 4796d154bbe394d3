"""The predictor in each language: nothing bypasses the catalogue, and no word is broken or cut off."""

import re

import pytest
from playwright.sync_api import expect

from packseer.duelists.files import ROSTER
from packseer.shop import Shop
from packseer.shop.cards.facts import CARD_FACTS
from sitebuild.sentences import LOCALES
from sitebuild.steps import DIST
from tests.e2e.reader import PSEUDO, Reader
from tests.e2e.screens import ROUTES, settle
from tests.e2e.stored import downloaded, upload

TRANSLATIONS = sorted({file.stem for file in LOCALES.glob("*.ftl")} - {"en"})
SIDE_TOOLS = ("sprint", "rng", "timer/pokemon", "timer?game=gen4")
PREDICTOR = [route for route in ROUTES if not route.startswith(SIDE_TOOLS)]


@pytest.fixture
def real(real_catalog, needs):
    needs(CARD_FACTS)
    needs(ROSTER)
    return real_catalog


def play_a_day(reader):
    """Enter a pack, mend a slip, plan a deck, and then visit every screen."""
    app, page, catalog = reader.app, reader.page, reader.catalog
    game = Shop(catalog).visit(2947)
    app.open()
    reader.look("welcome")
    reader.tap("shop-first")
    reader.look("boosters")
    app.open("#/shop/1/1")
    page.get_by_label(reader.words("entry-filter")).fill("qqq")
    expect(page.get_by_text(reader.words("entry-tap-colour"))).to_be_visible()
    reader.look("older-name")
    page.get_by_label(reader.words("entry-filter")).fill("")
    reader.look("entry")
    reader.tap_cards(0, game.open(0, 1).cards)
    reader.look("on-sale")
    reader.tap("plan-on-sale-all", count=20)
    reader.look("new-save")
    reader.tap("shop-no-packs-before")
    reader.look("tip")

    pack = game.open(1, 1)
    app.open("#/shop/2/1")
    reader.tap_cards(1, [pack.cards[1], pack.cards[0], *pack.cards[2:]])
    repairs = page.get_by_role("region", name=reader.words("mend-repairs")).get_by_role("button")
    expect(repairs.first).to_be_visible()
    reader.look("mend")
    repairs.first.click()
    expect(page.locator(".toast")).to_have_text(reader.words("mend-done"))
    reader.look("mended")

    app.open("#/deck/ready/1")
    reader.look("ready-deck")
    reader.tap("deck-take")
    reader.look("deck")
    reader.tap("deck-build")
    expect(page.locator("[aria-current=step] .button.primary")).to_be_enabled()
    reader.look("plan")
    page.locator("[aria-current=step] [data-card]").first.click()
    expect(page.get_by_role("dialog")).to_contain_text(reader.words("sheet-source"))
    reader.look("card")
    reader.tap("close")
    for route in [*PREDICTOR, "duelists/Joey Wheeler"]:
        settle(app, f"#/{route}")
        reader.look(route, picture=False)


def test_no_text_bypasses_the_catalogue(app, real):
    reader = Reader(app, PSEUDO, real).prefer()
    play_a_day(reader)
    app.open("#/shop/today")
    for sheet in ("day-reset", "day-mark-sold", "shop-emulator"):
        reader.tap(sheet)
        reader.look(sheet, picture=False)
        reader.tap("close")
    reader.tap("undo")
    expect(app.page.locator(".toast")).not_to_be_empty()
    reader.look("undone", picture=False)
    upload(app.open("#/cards/import"), "2x Pot of Greed\n???\n3x Dark Magician")
    expect(app.page.get_by_role("dialog")).to_be_visible()
    reader.look("import", picture=False)
    reader.tap("close")
    upload(app.open("#/more/backup"), "{")
    expect(app.page.get_by_role("alert")).to_be_visible()
    reader.look("refused", picture=False)
    app.open("#/more")
    reader.tap("more-practice")
    reader.tap("shop-first")
    reader.look("practice", picture=False)
    app.open("#/timer/shop")
    reader.look("practice timer", picture=False)
    assert reader.faults == {}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_day_is_played_with_no_word_broken_or_cut_off(app, real, language):
    reader = Reader(app, language, real).prefer()
    play_a_day(reader)
    assert reader.faults == {}
    expect(app.page.locator("html")).to_have_attribute("lang", language)
    app.open("#/more/backup")
    stored = downloaded(app, reader.words("backup-export")) + app.page.evaluate(
        "JSON.stringify(localStorage)"
    )
    given = [reader.words("profile-first"), reader.words("ready-title", kind="first")]
    given += [reader.words("action-no-packs-before"), reader.words("action-plan-on-sale")]
    assert [words for words in given if words in stored] == []


def test_the_language_is_changed_from_the_first_screen_offline(app, real):
    french, page = Reader(app, "fr").prefer(), app.page
    app.open().button(french.words("shop-first")).wait_for()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert re.findall(rf"assets/(english|{'|'.join(TRANSLATIONS)})-", loaded) == ["fr"]

    page.get_by_label(french.words("screen-language")).select_option("日本語")
    japanese = Reader(app, "ja")
    expect(app.button(japanese.words("shop-first"))).to_be_visible()
    app.reload().check_accessibility()
    app.button("English").click()
    app.open("#/cards/1")
    expect(page.get_by_role("heading", level=1)).to_have_text(real.boosters[0].name)

    page.locator(".cards_ownToggle").first.click()
    app.open("#/more").page.get_by_label(japanese.words("screen-language")).select_option("English")
    app.open("#/cards/1").button("Undo").click()
    expect(page.locator(".toast")).to_contain_text("Took back marking")


@pytest.mark.parametrize(
    ("route", "title"), [("sprint", "Castle Sprint"), ("timer/pokemon", "Pokémon timer")]
)
def test_a_side_tool_says_that_it_is_in_english(app, route, title):
    german, page = Reader(app, "de").prefer(), app.page
    settle(app, f"#/{route}")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.get_by_text(german.words("english-only"))).to_be_visible()
    expect(app.button("Undo")).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name=german.words("tab-more")).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(german.words("tab-more"))


def test_a_browser_that_is_too_old_is_told_in_its_language(app):
    spanish = Reader(app, "es").prefer()
    app.page.add_init_script("delete window.DecompressionStream")
    expect(app.open(wait=False).page.get_by_role("heading")).to_have_text([spanish.words("too-old")])


@pytest.mark.own_phone(locale="it-CH")
def test_a_catalogue_that_does_not_arrive_leaves_no_blank_page(app):
    italian = Reader(app, "it")
    app.allow("404")
    app.site.faults[next(DIST.glob("assets/it-*.js")).name] = "missing"
    expect(app.open(wait=False).page.get_by_role("heading")).to_have_text([italian.words("not-loaded")])
    app.site.faults.clear()
    app.button(italian.words("try-again")).click()
    expect(app.button(italian.words("shop-first"))).to_be_visible()

import pytest
from playwright.sync_api import expect

from packseer.duelists.files import ROSTER


@pytest.fixture(autouse=True)
def _real_duelists(needs):
    needs(ROSTER)


def test_from_a_duelist(app):
    page = app.open("#/more").page
    page.get_by_role("link", name="Duelists").click()
    page.get_by_label("Find a duelist or a card").fill("Pegassus")
    expect(page.get_by_text("Did you mean “Pegasus”?")).to_be_visible()
    page.get_by_label("Find a duelist or a card").fill("")
    expect(page.get_by_role("link", name="Espa Roba")).to_contain_text("Sixth Sense")
    app.check_accessibility()

    expect(page.get_by_role("link", name="Pegasus")).to_be_hidden()
    app.button("The map at the start", exact=False).click()
    page.get_by_label("Point in the story").select_option(label="After the last boss")
    app.button("Done").click()
    page.get_by_role("link", name="Pegasus").click()
    times = page.get_by_role("list", name="City 1").get_by_role("listitem")
    expect(times).to_contain_text(["83%", "73%", "85%", "89%", "88%", "a little after the moon shows: 93%"])
    page.get_by_label("Your level").select_option("24")
    # From 50 to 900, at 26 + 24 + 50 a duel.
    expect(page.get_by_role("region", name="Friendship").get_by_role("cell").first).to_have_text(
        "9 duels 9 days"
    )
    expect(page.get_by_role("region", name="Trades")).to_contain_text(
        "doubles the chance. With one, it is only 15%"
    )
    app.check_accessibility()

    app.button("The map after the last boss", exact=False).click()
    page.get_by_role("radio", name="US").check()
    expect(page.get_by_text("Pegasus is not on the map after the last boss")).to_be_attached()
    page.get_by_text("Find it from who you have seen").click()
    app.button("Big 1").click()
    expect(page.get_by_label("Point in the story")).to_have_value("6")
    app.check_accessibility()
    app.button("Done").click()

    app.reload()
    expect(page.get_by_text("Pegasus is not on the map in stage 6")).to_be_visible()
    expect(page.get_by_text("Imperial Order cannot be had on a US cartridge")).to_be_visible()
    app.open("#/duelists/Seto%20Kiaba%")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean “Seto Kaiba”?")


def test_from_a_card_to_a_plan_for_its_price(app):
    page = app.open("#/duelists/Marik%20Ishtar").page
    sheet = page.get_by_role("dialog")
    app.button("Slifer the Sky Dragon", exact=False).first.click()
    expect(sheet).to_contain_text("without a god card from the story first")
    app.button("Close").click()

    app.open("#/duelists/Espa%20Roba").button("Sixth Sense", exact=False).click()
    for step in (
        "Befriend Espa Roba",
        "Best chance after the last boss",
        "Jinzo",
        "30% (friendly) or 40% (best)",
    ):
        expect(sheet).to_contain_text(step)
    app.check_accessibility()
    sheet.get_by_role("button", name="Plan for Jinzo").click()
    expect(page.get_by_role("heading", name="Plan", exact=True)).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Jinzo")


@pytest.mark.own_phone
def test_without_the_files_the_screen_and_a_cards_sheet_say_so(app):
    page = app.open("#/more").page
    app.python("from packseer import datasets; datasets.supply('duelists', None)")
    missing = page.get_by_text("built without the duelists' files")
    page.get_by_role("link", name="Duelists").click()
    expect(missing).to_be_visible()
    app.open("#/cards/trades").button("Sixth Sense Not marked").click()
    expect(page.get_by_role("dialog")).to_contain_text("built without the duelists' files")

from playwright.sync_api import expect

from packseer import sprint


def show(app, view):
    app.page.get_by_role("radio", name=view, exact=True).check()


def heat_map(app):
    return app.page.get_by_role("region", name="Heat map")


def expect_text(app, text):
    expect(app.page.get_by_text(text).last).to_be_visible()


def bring_in(app, text, encoding="utf-16"):
    file = {"name": "Dice.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
    app.page.get_by_label("Import CSV").set_input_files(file)


def test_edit_a_card_balance_and_keep_the_house_rules(app):
    page = app.open("#/sprint").page
    expect(heat_map(app)).to_contain_text("Yugi against Kaiba: −39.2 29.0%")
    app.check_accessibility()

    show(app, "Cards")
    app.button("Exodia", exact=False).click()
    page.get_by_label("Attack", exact=True).fill("4050")
    expect(page.get_by_role("region", name="This deck’s gaps")).to_contain_text("Kaiba: −20.1")
    page.get_by_label("Name").fill("")
    expect_text(app, "The card needs a name")
    app.check_accessibility()
    page.get_by_label("Name").fill("<b>Exodia</b>")
    app.button("Save").click()
    expect(heat_map(app)).to_contain_text("Yugi against Kaiba: −20.1")
    app.check_accessibility()

    show(app, "Balance")
    page.get_by_label("Change up to").select_option("2")
    app.button("Find edits").click()
    expect_text(app, "Proved best")
    expect(page.get_by_role("list", name="Edits").get_by_role("listitem")).to_have_count(2)
    expect(heat_map(app)).not_to_contain_text("−20.1")
    balanced = heat_map(app).text_content()
    app.check_accessibility()
    app.button("Apply edits").click()
    expect_text(app, "Applied")

    app.reload()
    expect(heat_map(app)).to_have_text(balanced)
    show(app, "Sheet")
    expect(page.get_by_role("list", name="Changed cards")).to_contain_text("<b>Exodia</b>")
    app.check_accessibility()
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.get_by_role("heading", name="House rules: My set")).to_be_visible()
    expect(app.button("Print")).to_be_hidden()


def test_a_matchup_and_the_card_to_play(app):
    page = app.open("#/sprint").page
    page.get_by_role("link", name="Yugi against Kaiba").click()
    expect_text(app, "630 wins, 1,482 losses, 64 draws")
    app.check_accessibility()
    page.get_by_label("Replay draws").check()
    expect_text(app, "630 wins, 1,482 losses, 0 draws")
    page.go_back()

    show(app, "Play")
    expect_text(app, "Play Dark Magician")
    app.button("Berfomet", exact=False).click()
    app.button("Summoned Skull", exact=False).click()
    expect_text(app, "Play Summoned Skull")
    show(app, "grass")
    expect_text(app, "Play Berfomet")
    app.check_accessibility()

    page.get_by_text("Cards they have used (0)").click()
    app.button("Drillago", exact=False).click()
    show(app, "Table")
    show(app.reload(), "Play")
    expect_text(app, "Cards they have used (1)")
    expect_text(app, "Play Berfomet")
    app.button("New game").click()
    expect_text(app, "Cards they have used (0)")


def test_a_search_can_be_cancelled_and_claims_no_proof(app):
    app.open("#/sprint?view=balance&goal=ring").button("Find edits").click()
    expect(app.page.get_by_role("heading", name="Best so far")).to_be_visible()
    app.button("Cancel").click()
    expect_text(app, "Stopped early")
    expect_text(app, "not proved best")


def test_a_set_goes_in_and_out_as_csv_and_a_delete_can_be_undone(app):
    page = app.open("#/sprint").page
    text = "Deck;Card;ATK;Field\nRed;=One;1;day\nBlue;Two;2;night\n"
    app.button("Sets", exact=False).click()
    bring_in(app, text + "Blue;Three;many;day")
    expect(page.get_by_role("alert")).to_contain_text("Line 4: The attack")
    bring_in(app, text)
    expect(heat_map(app)).to_contain_text("Red against Blue")

    app.button("Sets: Dice").click()
    app.check_accessibility()
    with page.expect_download() as download:
        app.button("Export CSV").click()
    assert sprint.read_set(download.value.path().read_bytes()) == sprint.read_set(text)
    app.button("Delete").click()
    expect(page.get_by_role("dialog", name="Delete “Dice”?")).to_contain_text("final")
    with page.expect_download() as download:
        app.button("Export a backup first").click()
    assert '"Dice"' in download.value.path().read_text(encoding="utf-8")
    app.button("Delete", exact=False).click()
    expect(heat_map(app)).to_contain_text("Yugi")
    app.button("Undo").click()
    expect(heat_map(app)).to_contain_text("Red against Blue")

"""The deck lab loses and changes nothing that was entered."""

import re

from playwright.sync_api import expect

from tests.e2e.test_sprint import bring_in, expect_text, heat_map, show


def set_names(app):
    app.button("Sets", exact=False).click()
    names = app.page.get_by_label("Set in use").locator("option").all_text_contents()
    app.button("Close").click()
    return names[2:]


def test_an_edit_is_a_draft_and_one_tap_makes_one_set(app):
    page = app.open("#/sprint?view=cards").page
    attack = page.get_by_label("Attack", exact=True)

    app.button("Berfomet", exact=False).click()
    attack.fill("9")
    page.get_by_label("Name", exact=True).fill("")
    expect(app.button("Save")).to_be_disabled()
    app.button("Cancel").click()
    app.button("Add card").click()
    app.button("Cancel").click()
    assert set_names(app) == []

    app.button("Berfomet", exact=False).click()
    attack.fill("2.5")
    expect(app.button("Save")).to_be_disabled()
    attack.fill("")
    attack.press_sequentially("2,500")
    app.button("Save").dblclick()
    expect(app.button("Berfomet", exact=False)).to_contain_text("2,500")

    app.button("Tokens and multiplier").click()
    page.get_by_label("multiplies attack by").fill("lots")
    expect_text(app, "The multiplier must be one number")
    page.get_by_label("multiplies attack by").fill("1,5")
    app.button("Save").click()

    app.button("Sets", exact=False).click()
    app.button("Duplicate").dblclick()
    app.button("Sets: My set copy").click()
    app.button("Rename").click()
    page.get_by_label("Name", exact=True).fill("my set")
    expect_text(app, "Another set has that name.")
    page.get_by_label("Name", exact=True).fill("Twins")
    page.get_by_label("Name", exact=True).press("Enter")
    expect(page.get_by_role("dialog", name="Sets")).to_be_visible()
    app.button("Close").click()
    assert set_names(app) == ["My set", "Twins"]

    page.get_by_label("Deck", exact=True).select_option(label="Mai")
    app.button("Amazoness Fighter", exact=False).first.click()
    attack.fill("100")
    app.button("Save").click()
    show(app, "Sheet")
    expect_text(app, "multiplies attack by 1.5")
    slips = page.get_by_role("list", name="Changed cards").get_by_role("listitem")
    expect(slips.filter(has_text="one copy")).to_contain_text(["Amazoness Fighter"])
    app.button("Undo").click()
    expect_text(app, "Took back editing Amazoness Fighter.")
    expect(slips).to_have_count(1)


def test_a_proposal_outlives_cancel_another_tab_and_a_reload(app):
    page = app.open("#/sprint?view=balance&goal=ring").page
    link = page.get_by_text("The weakest link is")

    def weakest():
        return float(link.text_content().split()[-2])

    app.button("Find edits").click()
    # Well past what a search finds in its first moments.
    expect(link).to_contain_text(re.compile(r"is [4-9]\."))
    app.button("Cancel").click()
    expect_text(app, "Stopped early")
    first = weakest()
    app.button("Search longer").click()
    app.button("Cancel").click()
    expect(app.button("Search longer")).to_be_visible()
    best = weakest()
    assert best >= first

    page.get_by_role("link", name="Shop", exact=True).click()
    app.open("#/sprint?view=balance")
    assert weakest() == best
    app.reload()
    assert weakest() == best
    page.get_by_label("Change up to").select_option("5")
    expect(link).to_be_hidden()


def test_a_file_is_previewed_with_its_encoding_and_its_own_field_and_is_its_own_baseline(app):
    page = app.open("#/sprint").page
    long_name = "決闘王国の伝説のデュエリスト Grand Champion"
    rows = f"deck,card,attack,field,count\n{long_name},クリボー,1500,lava,3\n海馬,青眼の白龍,1300,day,2\n"
    app.button("Sets", exact=False).click()
    bring_in(app, rows, "cp932")
    page.get_by_label("lava tokens").fill("4")
    app.check_accessibility()
    app.button("Add the field").click()
    expect_text(app, "read as Shift-JIS")
    expect_text(app, "海馬, 2 cards")
    expect_text(app, "4 lava")
    app.button("Import").click()
    for role in ("rowheader", "columnheader"):
        name = heat_map(app).get_by_role(role, name=long_name).locator("span")
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    app.check_accessibility()

    app.button("Sets", exact=False).click()
    bring_in(app, "".join(f"{deck},x,1,day\n" for deck in ("Yugi", "Kaiba", "Joey", "Mai")))
    expect(heat_map(app)).to_contain_text("Joey")
    show(app, "Sheet")
    expect_text(app, "No house rules yet")

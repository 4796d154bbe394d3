"""What was stored stays: first writes, earlier releases' databases, restores, and an iPhone's habits."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from packseer.shop import Catalog
from tests.e2e.shop_page import ShopPage
from tests.e2e.stored import SAMPLES, downloaded, exported, kinds, upload
from tests.shop.tables import hacked, table_xml

pytestmark = pytest.mark.any_table

BACKUP = (SAMPLES / "backup-format-1.json").read_text(encoding="utf-8")

CREATE_DATABASE = """(stores) => new Promise((done) => {
  const opening = indexedDB.open("packseer", 1);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of rows) store.put(value, key);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""

# The share sheet answers with each of `outcomes` in turn, and the page can close its database unannounced.
INSTALLED_IPHONE = """
Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
  Object.assign(window, { outcomes: [], shared: [], connections: new Set() });
  Object.assign(navigator, {
    standalone: true,
    canShare: () => true,
    async share({ files: [file] }) {
      const outcome = outcomes.shift();
      if (outcome) throw new DOMException("", outcome);
      shared.push([file.name, await file.text()]);
    },
  });
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    connections.add(this);
    return transaction.apply(this, given);
  };
"""


def names(app):
    return app.open("#/more/profiles").page.get_by_role("list", name="Profiles").locator("strong")


def star(app, number=0):
    button = app.open("#/cards/1").page.locator("[aria-label^='Want ']").nth(number)
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def restore(app, text=BACKUP):
    upload(app.open("#/more/backup"), text)
    app.button("Restore").click()
    expect(app.page.get_by_text("Restored.")).to_be_visible()


def test_stars_alone_make_a_profile_and_names_tell_profiles_apart(app, practice):
    star(app)
    star(app, 1)
    upload(app.open("#/more/table"), table_xml(hacked(practice)), "hack.xml")
    app.button("Start a profile").click()
    expect(app.page).to_have_url(app.site.url + "#/shop")
    expect(names(app)).to_have_text(["My save", "hack.xml"])

    app.button("New profile").click()
    name = app.page.get_by_label("Name", exact=True)
    name.fill("my SAVE")
    expect(app.page.get_by_role("dialog")).to_contain_text("Another profile has that name.")
    expect(app.button("Save")).to_be_disabled()
    app.check_accessibility()
    name.press("Enter")
    name.fill("Second")
    name.press("Enter")
    expect(names(app)).to_have_text(["My save", "hack.xml", "Second"])
    app.button("Rename Second").click()
    name.fill("Third")
    name.press("Enter")
    expect(names(app)).to_have_text(["My save", "hack.xml", "Third"])
    expect(app.page.get_by_role("dialog")).to_have_count(0)

    app.button("Delete hack.xml").click()
    expect(app.page.get_by_role("dialog")).to_contain_text("“hack.xml”")
    expect(app.page.get_by_role("dialog")).to_contain_text("This is final.")
    first, _, third = json.loads(downloaded(app, "Export a backup first"))["profiles"]
    assert len(first["documents"]["wishes"]["cards"]) == 2
    assert third["table"] == Catalog(hacked(practice)).id
    app.button("Delete for good").click()
    expect(names(app)).to_have_text(["My save", "Third"])


def test_a_format_1_database_opens_whole_with_its_orphans(app, catalog):
    sample = json.loads(BACKUP)
    [profile], owner, stars = sample["profiles"], "p1700000000000-abcdef", {"cards": [[0, 1], [0, 2]]}
    record = {"id": owner, "name": "My save", "format": 1, "table": profile["table"], "revision": 9}
    app.open_blank_page()
    stores = {
        "profiles": [[owner, record]],
        "entries": [[[owner, n], entry] for n, entry in enumerate(profile["entries"])],
        "checkpoints": [[[owner, 9], json.dumps([1, profile["table"], 9, 2, [[], [], []], None])]],
        "documents": [
            *([[owner, key], value] for key, value in profile["documents"].items()),
            *([["", key], value] for key, value in sample["documents"].items()),
            [["first", "wishes"], stars],
        ],
        "tables": [],
    }
    app.page.evaluate(CREATE_DATABASE, stores)
    draft = {"booster": 2, "slot": 1, "cards": [4, 7], "at": f"{owner} {profile['table']} 18"}
    app.page.evaluate("(text) => localStorage.setItem('packseer.draft', text)", json.dumps(draft))
    expect(app.open("#/shop").page.get_by_role("region", name="Worth buying")).to_be_visible()
    expect(app.open("#/shop/3/1").page.locator(".tray .filled")).to_have_count(2)
    expect(names(app.reload())).to_have_text(["My save (recovered)", "My save"])
    backup = json.loads(exported(app))
    assert backup["profiles"] == [
        {"name": "My save (recovered)", "table": catalog.id, "entries": [], "documents": {"wishes": stars}},
        {**profile, "name": "My save"},
    ]
    assert (backup["active"], backup["documents"]) == (1, sample["documents"])


def test_undoing_a_restore_never_takes_later_play(app):
    two = json.loads(BACKUP)
    two["profiles"] *= 2
    restore(app, json.dumps(two))
    expect(names(app)).to_have_text(["Sample <save>", "Sample <save> (restored)"])
    star(app, 7)
    app.open("#/more/backup").button("Undo the last restore").click()
    question = app.page.get_by_role("dialog")
    expect(question).to_contain_text("deletes what it added: “Sample <save> (restored)”")
    expect(question).to_contain_text("played in “Sample <save>” since, so that stays")
    expect(question.get_by_role("button", name="Export a backup first")).to_be_visible()
    app.button("Undo it").click()
    expect(app.page.get_by_text("Took back the restore.")).to_be_visible()
    expect(names(app)).to_have_text(["Sample <save>"])

    restore(app)
    expect(app.button("Undo the last restore")).to_be_visible()
    star(app, 7)
    expect(names(app)).to_have_count(2)
    assert len(json.loads(exported(app))["profiles"]) == 2
    expect(app.button("Undo the last restore")).to_have_count(0)


@pytest.mark.own_phone(timezone_id="Pacific/Auckland")
def test_an_installed_iphone_app(app, catalog):
    page = app.page
    page.add_init_script(INSTALLED_IPHONE)
    player = ShopPage(app.open(), catalog)
    page.evaluate("connections.forEach((connection) => connection.close())")
    player.go_up()
    expect(page.locator("[data-booster]").first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)

    page.clock.set_fixed_time(datetime(2031, 4, 8, 20, tzinfo=UTC))
    page.evaluate("outcomes.push('AbortError', 'NotAllowedError')")
    app.open("#/more/backup").button("Export a backup").click()
    expect(page.get_by_text("No backup was saved.")).to_be_visible()
    expect(page.get_by_text("Not exported from this browser yet.")).to_be_visible()
    page.evaluate("connections.forEach((connection) => connection.close())")
    app.button("Export a backup").press("Enter")
    app.button("Share").click()
    expect(page.get_by_text("Last exported on Apr 9, 2031.")).to_be_visible()
    [(name, text)] = page.evaluate("shared")
    assert (name, kinds(text)) == ("packseer-2031-04-09.json", ["visit"])

    app.open("#/more/about").page.get_by_role("link", name="Third-party notices").click()
    expect(page.locator("pre")).to_contain_text("Pyodide")
    page.get_by_role("link", name="Back").press("Enter")
    expect(page.get_by_role("heading", name="About")).to_be_visible()

    page.emulate_media(media="print")
    assert page.locator(".shell").evaluate("e => getComputedStyle(e, '::before').content") == "none"

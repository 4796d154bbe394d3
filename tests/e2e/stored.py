"""Getting at what the app stores, as a player or an earlier release would."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"

PUT = """([store, key, value]) => new Promise((done) => {
  indexedDB.open("packseer").onsuccess = ({ target: { result: db } }) => {
    const tx = db.transaction(store, "readwrite");
    tx.objectStore(store).put(value, key);
    tx.oncomplete = () => done(db.close());
  };
})"""

# Until `freeDisk()`, every write waits behind this transaction.
HOLD_THE_DISK = """() => new Promise((held) => {
  indexedDB.open("packseer").onsuccess = ({ target: { result: db } }) => {
    const store = db.transaction("profiles", "readwrite").objectStore("profiles");
    let holding = true;
    window.freeDisk = () => { holding = false; };
    const hold = () => { if (holding) store.count().onsuccess = hold; else db.close(); };
    held(hold());
  };
})"""


def downloaded(app, button):
    with app.page.expect_download() as download:
        app.button(button, exact=False).click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def upload(app, text, name="file"):
    app.page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )


def kinds(backup, profile=0):
    return [entry["kind"] for entry in json.loads(backup)["profiles"][profile]["entries"]]


def exported(app):
    """A backup made now. The app is left on the backup page."""
    return downloaded(app.open("#/more/backup"), "Export a backup")

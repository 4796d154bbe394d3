import base64
import json
import random
import zlib
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest

from packseer import InputError, api, finish
from packseer.api import backup, cards, loaded, shop, undo
from packseer.shop import Card, Catalog, Shop
from packseer.shop.history.backup import LARGEST_BACKUP, LONGEST_LINK
from packseer.shop.history.journal import FORMAT
from tests.shop.tables import hacked, table_xml

SAMPLES = Path(__file__).parents[1] / "samples"
BACKUP = (SAMPLES / "backup-format-1.json").read_text(encoding="utf-8")
LINK = (SAMPLES / "link-format-1.txt").read_text(encoding="utf-8").strip().removeprefix("#/day/")


@pytest.fixture(autouse=True)
def _loaded(lookup, monkeypatch):
    monkeypatch.setattr(loaded, "lookup", lambda: lookup)


def inspect(text):
    return finish(backup.inspect(base64.b64encode(text.encode()).decode()))


def journal(source):
    return {"table": source["table"], "checkpoint": None, "entries": source["entries"]}


def test_the_sample_backup_opens_whole(cli):
    preview = inspect(BACKUP)
    assert (preview.backup, preview.left_out) == (json.loads(BACKUP), [])
    assert [(p.name, p.day, p.packs, p.problem) for p in preview.profiles] == [("Sample <save>", 2, 7, None)]
    day = loaded.playthrough(journal(preview.backup["profiles"][0])).day
    assert (day.status, day.candidates[0].seed, len(day.sold)) == ("confirmed", 2291, 4)
    assert day.collection.copies[Card(3, 0)] == 2
    assert not any(count for card, count in day.collection.copies.items() if card.booster == 5)
    replayed = cli("replay", SAMPLES / "backup-format-1.json", "--json").json
    assert (replayed["day"], replayed["candidates"]) == (2, [{"seed": 2291, "visit": "later"}])


def test_the_sample_link_opens_whole():
    view = shop.day(journal(backup.read_link(LINK)))
    assert (view.status, view.visit.candidates[0].seed, len(view.sold)) == ("confirmed", 2291, 4)


def test_the_format_2_samples_open_whole():
    text = (SAMPLES / "backup-format-2.json").read_text(encoding="utf-8")
    preview = inspect(text)
    assert (preview.backup, preview.left_out) == (json.loads(text), [])
    own = loaded.playthrough(journal(preview.backup["profiles"][0])).day
    assert (own.frame_offset, own.collection.rule_failed) == (3, True)
    assert own.collection.traded == {"Sample Trade": (1, True)}
    link = (SAMPLES / "link-format-2.txt").read_text(encoding="utf-8").strip().removeprefix("#/day/")
    for day in (own, loaded.playthrough(journal(backup.read_link(link))).day):
        assert (day.status, day.candidates[0].seed, len(day.sold)) == ("confirmed", 5003, 3)


def test_the_format_3_samples_open_whole():
    text = (SAMPLES / "backup-format-3.json").read_text(encoding="utf-8")
    preview = inspect(text)
    assert (preview.backup, preview.left_out) == (json.loads(text), [])
    own = loaded.playthrough(journal(preview.backup["profiles"][0]))
    assert (own.number, sum(own.day.collection.copies.values())) == (2, 20)
    link = (SAMPLES / "link-format-3.txt").read_text(encoding="utf-8").strip().removeprefix("#/day/")
    for day in (own.day, loaded.playthrough(journal(backup.read_link(link))).day):
        assert (day.status, [thread.seed for thread in day.threads], len(day.sold)) == ("confirmed", [900], 3)


def test_the_settings_that_are_new_in_format_3_open_whole():
    text = (SAMPLES / "settings-format-3.json").read_text(encoding="utf-8")
    preview = inspect(text)
    assert (preview.backup, preview.left_out) == (json.loads(text), [])


def test_a_link_gives_the_same_day_without_the_collection():
    whole = journal(json.loads(BACKUP)["profiles"][0])
    shared = backup.read_link(backup.link(whole))
    assert "own" not in [entry["kind"] for entry in shared["entries"]]
    assert shop.day(journal(shared)).boxes == shop.day(whole).boxes


def test_a_link_and_a_report_keep_what_earlier_days_taught(practice):
    def visit(frame):
        pack = Shop(practice).visit(frame + 3).open(0, 1)
        return [
            {"kind": "visit", "visit": "first", "frame": frame},
            {"kind": "pack", "booster": 0, "slot": 1, "cards": list(pack.cards)},
        ]

    doubt = {"kind": "own", "cards": [], "rule_holds": False}
    entries = [doubt, *visit(1000), {"kind": "day"}, visit(5000)[0]]
    whole = journal({"table": practice.id, "entries": entries})
    report = journal(json.loads(backup.report(whole, "", ""))["profiles"][0])
    for each in (whole, journal(backup.read_link(backup.link(whole))), report):
        assert loaded.playthrough(each).day.candidates[0].seed == 5003
    assert loaded.playthrough(report).day.collection.rule_failed


def test_undo_has_words_for_every_entry_of_the_sample():
    [profile] = json.loads(BACKUP)["profiles"]
    words = [undo.describe(profile["table"], [entry]) for entry in profile["entries"]]
    assert all(words)
    assert undo.describe(profile["table"], profile["entries"][2:5]) == "2 packs and the save"


def packed(value):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode().rstrip("=")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-12], "cut short|damaged"),
        ("héllo", "damaged"),
        ("A" * (LONGEST_LINK + 1), "limit"),
        (packed(" " * 9_000_000), "far more"),
        (packed({"format": FORMAT + 1}), "newer Packseer"),
        (packed({"format": 1, "table": "x", "entries": [{"kind": "day"}]}), "more than one day"),
        (packed({"format": 1, "table": "x", "entries": [{"kind": "pack"}]}), "no “booster”"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        backup.read_link(text)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: BACKUP[:-40], "cut short"),
        (lambda: "[]", "not a Packseer"),
        (lambda: "[" * 100_000, "not JSON"),
        (lambda: BACKUP.replace('"format": 1', f'"format": {FORMAT + 1}'), "newer Packseer"),
        (lambda: BACKUP.replace('"Sample <save>"', "5"), r"profiles\[0\].name must be text"),
        (lambda: " " * (LARGEST_BACKUP + 1), "30 MB"),
    ],
)
def test_a_bad_backup_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        inspect(make())


def test_a_damaged_setting_is_named_and_costs_nothing_else():
    preview = inspect(BACKUP.replace('"cards": [[0, 4]]', '"cards": 4'))
    assert ["wishes.cards must be a list" in reason for reason in preview.left_out] == [True]
    assert sorted(preview.backup["profiles"][0]["documents"]) == ["plan", "timer"]
    assert preview.profiles[0].problem is None


def test_a_backup_saved_in_a_code_page_says_so():
    text = BACKUP.replace("Sample <save>", "Partie de Zoé, déjà commencée")
    preview = finish(backup.inspect(base64.b64encode(text.encode("cp1252")).decode()))
    assert preview.profiles[0].name == "Partie de Zoé, déjà commencée"
    assert ["Windows-1252" in warning for warning in preview.warnings] == [True]
    assert inspect(text).warnings == []


def test_every_kind_of_document_is_checked():
    modules = [import_module(f"packseer.api.{module.name}") for module in iter_modules(api.__path__)]
    shapes = {name for module in modules for name in vars(module) if name.endswith("Document")}
    keys = [shape.removesuffix("Document").lower() for shape in shapes - {"DeckDocument"}]  # One of "decks".
    preview = inspect(json.dumps({**json.loads(BACKUP), "documents": dict.fromkeys(keys, 5)}))
    assert (preview.backup["documents"], len(preview.left_out)) == ({}, len(keys))


def test_a_backup_brings_its_own_table(practice):
    file, table = json.loads(BACKUP), hacked(practice)
    file["profiles"][0].update(table=Catalog(table).id, entries=[])
    assert "pack table" in inspect(json.dumps(file)).profiles[0].problem
    file["tables"] = {Catalog(table).id: base64.b64encode(table_xml(table).encode()).decode()}
    assert inspect(json.dumps(file)).profiles[0].problem is None


def test_any_damage_to_a_journal_is_read_or_named_and_never_a_crash():
    rng, refused = random.Random(0), 0
    junk = [None, -1, 0, 3, 54, 10**30, 1.5, "x", "C", "first", True, [], [[]], {}, [1, 2, 3, 4, 5, 6]]
    for _ in range(300):
        profile = json.loads(BACKUP)["profiles"][0]
        holder, key = profile["entries"], rng.randrange(len(profile["entries"]))
        while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.9:
            holder = holder[key]
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = rng.choice(junk)
        try:
            shop.day(journal(profile))
            cards.collection(journal(profile))
        except InputError as error:
            refused += str(error).startswith("Journal entry")
    assert refused > 150


def test_one_more_entry_reads_the_same_as_replaying_them_all():
    whole = journal(json.loads(BACKUP)["profiles"][0])
    growing = [{**whole, "entries": whole["entries"][:length]} for length in range(len(whole["entries"]) + 1)]
    stepwise = [shop.day(each) for each in growing]
    assert stepwise == [shop.day(each) for each in reversed(growing)][::-1]


def test_an_exported_collection_imports_unchanged():
    whole = journal(json.loads(BACKUP)["profiles"][0])
    preview = cards.preview_import(whole, base64.b64encode(cards.export_csv(whole).encode()).decode())
    after = cards.collection({**whole, "entries": [preview.listed]})
    assert (preview.unknown, preview.changed) == ([], 0)
    assert after.ownership == cards.collection(whole).ownership

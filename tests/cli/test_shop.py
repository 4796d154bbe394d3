import json
import os
import random
import subprocess
import sys

import pytest

from packseer import sources
from packseer.shop import Shop
from packseer.shop.cards import facts
from packseer.shop.history.backup import write_report
from packseer.shop.history.playthrough import Playthrough
from tests.shop.players import pack_entry
from tests.shop.tables import boosters_of, hacked, table_xml

FIRST_PACK = ["Reverse Trap", "Skull Servant", "Dragon Piper", "Bickuribox", "Pot of Greed"]
real = pytest.mark.usefixtures("real_catalog")


@pytest.fixture
def table(practice, tmp_path):
    path = tmp_path / "table.xml"
    path.write_text(table_xml(boosters_of(practice)))
    return path


@real
def test_boxes(cli):
    result = cli("boxes", 2947, "--json").json
    assert result["seed"] == 2947
    assert len(result["boxes"]) == 20
    assert result["boxes"][0]["booster"] == "Miracle of Nature"
    assert " ".join(result["boxes"][0]["slots"]) == "SR C UR C C SR R R R C"


@real
def test_open(cli):
    first, second = cli("open", 2947, "Miracle of Nature:1", "miracle of nature:3", "--json").json["packs"]
    assert first == {"booster": "Miracle of Nature", "slot": 1, "rarity": "SR", "cards": FIRST_PACK}
    assert second["cards"][::4] == ["Power of Kaishin", "Perfectly Ultimate Great Moth"]
    (later,) = cli("open", 2947, "Miracle of Nature:UR", "--visit", "later", "--json").json["packs"]
    assert later["cards"] == [
        "Bracchio-raidus",
        "Zombie Warrior",
        "Crimson Sunbird",
        "Crass Clown",
        "Judge Man",
    ]


@real
def test_identify(cli):
    pack = "Miracle of Nature:1=Reverse Trap;Skull Servant;?;Bickuribox;Pot of Greed"
    assert cli("identify", pack, "--json").json == {
        "count": 1,
        "candidates": [{"seed": 2947, "visit": "first"}],
    }
    assert "2947" in cli("identify", pack).stdout


@real
def test_nothing_fits(cli):
    pack = "Miracle of Nature:1=Reverse Trap;Skull Servant;Big Eye;Bickuribox;Pot of Greed"
    result = cli("identify", pack, "--json")
    assert (result.code, result.json["count"]) == (1, 0)
    reason = "The third card was Dragon Piper, not Big Eye."
    assert result.json["suggestions"][0] == {"seed": 2947, "visit": "first", "reason": reason}


def test_the_bare_name_of_a_doubled_card_matches_both(cli, practice, table):
    booster = practice.boosters[9]
    second = next(p for p, name in enumerate(booster.names) if name.endswith("(art 2)"))
    seed = next(s for s in range(99) if Shop(practice).visit(s).open(9, "UR").cards[-1] == second)
    (pack,) = cli("open", seed, "10:UR", "--table", table, "--json").json["packs"]
    typed = ";".join(pack["cards"]).removesuffix(" (art 2)")
    found = cli("identify", f"10:{pack['slot']}={typed}", "--table", table, "--json").json
    assert found["candidates"][0] == {"seed": seed, "visit": "first"}


def test_rarities_alone(cli):
    shop, rng = Shop(sources.load_catalog()).visit(12345), random.Random(0)
    packs = [shop.open(booster, rng.randint(1, 10)) for booster in range(18)]
    found = cli("identify", *(f"{p.booster + 1}:{p.slot}={p.rarity}" for p in packs), "--json").json
    assert found["candidates"] == [{"seed": 12345, "visit": "first"}]


def test_owned_cards_turn_the_guarantee_on(cli, practice, table, tmp_path):
    booster = practice.boosters[0]
    *owned, missing = (booster.names[p] for p in booster.positions["R"])
    (tmp_path / "owned.txt").write_text("\n".join(owned))

    def rares(seed, *flags):
        packs = cli("open", seed, "1:R", "1:R", "1:R", "--table", table, *flags, "--json").json["packs"]
        return [pack["cards"][-1] for pack in packs]

    assert all(missing in rares(seed, "--owned", tmp_path / "owned.txt") for seed in range(8))
    assert not all(missing in rares(seed) for seed in range(8))


def test_a_users_table_is_used_and_its_names_stay_text(cli, practice, tmp_path):
    (tmp_path / "hack.xml").write_text(table_xml([(f"[red]{n}", cards) for n, cards in hacked(practice)]))
    assert "[red]Hack Mossgrove" in cli("boxes", 1, "--table", tmp_path / "hack.xml").stdout


def test_with_no_table_the_practice_shop_is_used_and_named(cli, monkeypatch):
    monkeypatch.setattr(sources, "find_table", lambda: None)
    result = cli("boxes", 2947, "--json")
    assert result.json["boxes"][0]["booster"] == "Mossgrove Awakening"
    assert "PACKSEER_SOURCES" in result.stderr


def test_a_mismatch_report_replays(cli, practice, lookup, tmp_path):
    shop, playthrough = Shop(practice).visit(2947), Playthrough(practice, lookup)
    first, second = shop.open(0, 2), shop.open(1, 1)
    swapped = [second.cards[1], second.cards[0], *second.cards[2:]]
    for entry in ({"kind": "visit", "visit": "first"}, pack_entry(first), pack_entry(second, cards=swapped)):
        playthrough.add(entry)
    report = write_report(playthrough, {"region": "Japan"})
    assert json.loads(report)["report"] == {"region": "Japan"}
    (tmp_path / "report.json").write_text(f"```json\n{report}\n```\n", encoding="utf-16")
    result = cli("replay", tmp_path / "report.json", "--json")
    assert (result.code, result.json["broken"], result.json["suggestions"][0]["seed"]) == (1, 2, 2947)
    assert "Pack 2 broke the match." in cli("replay", tmp_path / "report.json").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["boxes", "65536"], "0 to 65,535"),
        (["boxes", "-1"], "-1"),
        (["boxes", "abc"], "integer"),
        (["boxes"], "SEED"),
        (["open", "1", "1:11"], "1 to 10"),
        (["open", "1", "1"], "needs a slot"),
        (["open", "1", "1:2", "1:2"], "already sold"),
        (["open", "1", "1:2", "--visit", "later"], "name a rarity"),
        (["open", "1", "1:2", "--visit", "soon"], "soon"),
        (["open", "1", "Mosgrove Awakenin:1"], "Did you mean “Mossgrove Awakening”"),
        (["identify", "1:1"], "needs its cards"),
        (["identify", "1:x=?"], "neither a slot"),
        (["identify", "1=Mossy Acron"], "Did you mean “Mossy Acorn”"),
        (["identify", "2=Mossy Acorn"], "It comes in Mossgrove Awakening"),
        (["identify", "1=?;?;?;?;?;?"], "6 were given"),
        (["identify", "1=?;;?"], "left blank"),
        (["replay", "no-such-file.json"], "Cannot read"),
    ],
)
def test_bad_input_gets_one_clear_line(cli, table, arguments, cause):
    result = cli(*arguments, "--table", table)
    assert (result.code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_one_pack_makes_a_seed_only_likely(cli, practice, table):
    shop = Shop(practice).visit(2947)
    packs = [
        "1=" + ";".join(practice.boosters[0].names[p] for p in shop.open(0, "C").cards) for _ in range(2)
    ]
    assert "likely" in cli("identify", packs[0], "--table", table).stdout
    assert "likely" not in cli("identify", *packs, "--table", table).stdout


@real
def test_colours_stand_for_cards(cli, real_catalog, needs):
    needs(facts.CARD_FACTS)
    shop, frames = Shop(real_catalog).visit(2947), facts.frames_of(real_catalog.boosters[0])
    packs = [shop.open(0, slot) for slot in (1, 2, 3)]
    typed = [f"1:{p.slot}=" + ";".join(facts.COLOURS[frames[card]] for card in p.cards) for p in packs]
    assert cli("identify", *typed, "--json").json["candidates"] == [{"seed": 2947, "visit": "first"}]


def test_vague_packs_on_a_table_of_few_commons_are_refused(cli, tmp_path):
    cards = [(f"n{p}", "C" if p < 5 else ("R", "SR", "UR")[p % 3]) for p in range(128)]
    (tmp_path / "few.xml").write_text(table_xml([(f"b{n}", cards) for n in range(20)]))
    result = cli("identify", "1=?", "2=n0;n1;n2;n3;n9", "--table", tmp_path / "few.xml")
    assert (result.code, result.stdout) == (2, "")
    assert "Too many cards are missed" in result.stderr


@pytest.mark.parametrize("arguments", [["boxes", "1"], ["boxes", "1", "--json"], ["--help"]])
def test_a_closed_pipe_is_not_a_failure(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "-m", "packseer.cli", *arguments], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.returncode == 0
    assert b"Error" not in done.stderr

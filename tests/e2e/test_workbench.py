"""The RNG workbench, as a player uses it."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from packseer import finish
from packseer.pokemon import Encounter, Trainer, Wanted, generate, search_advances
from packseer.pokemon.veekun import ENCOUNTERS, SPECIES
from tests.pokemon.samples import gen3_save

BOOT = {"game": "platinum", "when": "2024-07-27 17:54:29", "delay": 8704}


def cards(app):
    return app.page.get_by_role("region", name="Results").get_by_role("listitem")


def fill(app, **texts):
    for label, text in texts.items():
        app.page.get_by_label(label, exact=True).fill(text)


def follow(app, name):
    app.page.get_by_role("link", name=name).first.click()


def test_from_a_shiny_in_emerald_to_a_running_timer(app):
    search = search_advances(Encounter("1", Trainer(12345, 54321)), 0, Wanted(shiny=True), start=1000)
    shiny = finish(search).rows[0]
    app.open("#/more")
    follow(app, "Pokémon workbench")
    app.check_accessibility()
    follow(app, "A shiny in Emerald")
    app.button("Find shinies").click()
    expect(app.page.get_by_role("alert")).to_contain_text("secret ID")
    fill(app, **{"Trainer ID": "12345", "Secret ID": "54321"})
    app.button("Find shinies").click()
    expect(cards(app).first).to_contain_text(f"Advance {shiny.advance:,}")
    expect(cards(app).first).to_contain_text(f"0x{shiny.pid:08X}")
    app.check_accessibility()

    follow(app, "Open the Timer")
    assert f"frame={shiny.advance}&" in app.page.url
    app.button("Start").click()
    expect(app.page.get_by_role("timer")).to_be_visible()
    app.button("Stop").click()

    # The search comes back with Back, and the IDs outlive a reload.
    app.page.go_back()
    app.reload()
    expect(cards(app).first).to_contain_text(f"Advance {shiny.advance:,}")
    assert "54321" not in app.page.url

    follow(app, "What did I hit?")
    app.page.get_by_label("Nature", exact=True).select_option(shiny.nature)
    fill(app, HP="/".join(map(str, shiny.ivs)))
    app.button("Find my advance").click()
    expect(cards(app)).to_have_count(1)
    follow(app, "Correct the Timer")
    expect(app.page.get_by_text(f"You hit frame {shiny.advance:,}.")).to_be_visible()

    # The loop closes: the Timer leads to the check again, and back to the search.
    expect(app.page.get_by_role("link", name="What did I hit?").first).to_be_visible()
    follow(app, "Back to the search")
    expect(cards(app).first).to_contain_text(f"Advance {shiny.advance:,}")


@pytest.mark.parametrize(
    ("tool", "fields", "text"),
    [
        ("advances", {"from": 0}, "0xE97E0000"),
        ("seeds", {"game": "emerald", "ivs": "31/31/31/31/31/31"}, "0x469FB838"),
        ("gen4-search", {"ivs": "31/31/31/31/31/31"}, "Pick a time"),
        ("gen4-eggs", {"seed": "1011 2218", "shiny": ""}, "0x2B2770CD"),
        ("gen4-eggs", {"shiny": ""}, "Pick a time"),
        ("gen4-ids", {"wanted_tid": 30826, "year": 2024, "delays": 8704}, "0x10112218"),
        ("gen4-times", {"seed": "10112218", "year": 2024, "month": 7, "second": 29}, "2024-07-27 17:54:29"),
        ("gen4-seed", BOOT | {"game": "heartgold"}, "PEEKPPEPEK"),
        ("gen4-hit", BOOT | {"seen": "httthhthhh"}, "Your seed"),
        ("raids", {"seed": "0", "shiny": ""}, "0x229D6A5B"),
        ("raids", {"seed": "1"}, "Star shiny"),
        ("bdsp-ids", {"seed": "4" + "0" * 15, "seed1": "4" + "0" * 15}, "419776"),
        ("outputs", {"generator": "lcrng64", "seed": "0"}, "0x7188D00C55AE9CB2"),
        ("distance", {"generator": "lcrng64", "seed": "269EC3", "end": "0"}, "18,446,744,073,709,551,615"),
        ("identify", {"outputs": "6073 E97E7B6A"}, "lcrng, whole states"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.islower() else "",
)
def test_a_link_reproduces_each_tool(app, tool, fields, text):
    app.open(f"#/rng/{tool}?{urlencode(fields)}&run=1")
    expect(cards(app).filter(has_text=text).first).to_be_visible()
    assert app.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_gen4_target_goes_round_the_timer_to_the_check_of_its_advance(app):
    search = {"game": "platinum", "method": "1", "seed": "10112218", "from": 5, "count": 1, "run": 1}
    app.open(f"#/rng/advances?{urlencode(search)}")
    follow(app, "Pick a time")
    follow(app, "Open the Timer")
    steps = app.page.locator(".timer_phases")
    for text in ("-01-01 16:5", "HTTTHHTHHH", "Make 5 advances", "start the battle or accept the gift"):
        expect(steps).to_contain_text(text)
    follow(app, "What did I hit?")
    fill(app, **{"Flips or calls": "HTTTHHTHHH"})
    app.button("Find my seed").click()
    expect(cards(app).first).to_contain_text("Your seed")
    follow(app.reload(), "Which advance did I hit?")
    expect(app.page.get_by_label("Advance aimed for")).to_have_value("5")
    expect(app.page).to_have_url(re.compile("method=1&"))

    fill(app, HP="/".join(map(str, generate(Encounter("1"), 0x10112218, 7).ivs)))
    app.button("Find my advance").click()
    expect(cards(app).first).to_contain_text(re.compile("2 advances late.*Make 2 advances fewer"))
    follow(app, "Correct the Timer")
    expect(steps).to_contain_text("Make 3 advances")
    expect(app.page.locator(".timer_attempts li")).to_contain_text(["2 advances late"])


def test_a_gen4_run_on_the_wrong_second_is_no_hit(app):
    aimed = BOOT | {"when": "2024-07-27 17:54:28", "seen": "HTTTHHTHHH", "run": 1}
    app.open(f"#/rng/gen4-hit?{urlencode(aimed)}")
    expect(cards(app).first).to_contain_text("The wait before launching must be shorter.")
    follow(app, "Correct the Timer")
    attempt = app.page.locator(".timer_attempts li")
    expect(attempt).to_contain_text(["Clock 1 second late"])
    expect(attempt.get_by_text("Hit", exact=True)).to_have_count(0)
    expect(app.page.get_by_text("The wait before launching must be shorter.")).to_have_count(2)
    expect(app.page.get_by_text("Clock 1 second late. The wait")).to_be_visible()
    expect(app.page.get_by_label("Clock shift (ms)")).to_have_value("-500")
    app.check_accessibility()


def test_the_timers_console_and_the_stats_switch_go_round_the_loop(app):
    app.open("#/rng/advances?game=emerald&from=17960&count=1&run=1")
    follow(app, "Open the Timer")
    app.page.get_by_text("In a DS").click()
    follow(app, "What did I hit?")
    expect(app.page.get_by_label("Played on")).to_have_value("ds-gba")
    app.page.get_by_label("Nature", exact=True).select_option(generate(Encounter("1"), 0, 17961).nature)
    app.page.get_by_text("Stats", exact=True).click()
    app.button("Find my advance").click()
    follow(app, "Correct the Timer")
    expect(app.page.get_by_text("You hit frame 17,961.")).to_be_visible()
    expect(app.page.get_by_label("In a DS")).to_be_checked()
    follow(app, "Back to the search")
    expect(app.page.get_by_role("link", name="Open the Timer")).to_have_attribute(
        "href", re.compile("ds-gba")
    )
    follow(app, "What did I hit?")
    expect(app.page.get_by_role("radio", name="Stats")).to_be_checked()

    # IDs that are fetched from here come back to this form, as the link filled it in.
    app.page.get_by_text("Your IDs").click()
    follow(app, "Open a save")
    save = {"name": "may.sav", "mimeType": "text/plain", "buffer": gen3_save()}
    app.page.get_by_label("Choose a file").set_input_files(save)
    follow(app, "Use these IDs in Emerald")
    expect(app.page.get_by_label("Advance aimed for")).to_have_value("17960")


def test_console_values_are_found_where_they_are_needed(app):
    app.open("#/rng/gen5-search?game=white")
    follow(app, "Find my console's values")
    app.page.get_by_text("Where to look").click()
    fill(app, **{"MAC address": "00-09-BF-12-34-56", "Date and time": "2000-01-01 00:00:00"})
    fill(app, **{"HP": "22/23/30/17/5/2", "VCount (hex)": "2E-30", "Timer0 (hex)": "620-622"})
    app.button("Find the values").click()
    expect(cards(app)).to_have_count(1)
    app.check_accessibility()
    follow(app, "Save these values")
    expect(app.page.get_by_label("Timer0 (hex)")).to_have_value("621")

    fill(app, **{"First day": "2000-01-01", "Last day": "2000-01-01"})
    app.button("Find times").click()
    expect(cards(app).first).to_contain_text("0xB082B4A755192171")
    follow(app, "What did I hit?")
    fill(app, HP="22/23/30/17/5/2")
    app.button("Find my second").click()
    expect(cards(app)).to_contain_text(["On target"])
    app.open("#/rng/gen5-seed?" + urlencode({"when": "2024-03-10 15:42:07", "keys": "A,Up", "run": 1}))
    expect(cards(app)).to_contain_text(["0xF905B67D39356B22"])


def test_results_are_paged_and_cancellable(app):
    app.open("#/rng/advances?from=0&run=1")
    app.button("Next").click()
    expect(cards(app).first).to_contain_text("Advance 20")
    expect(cards(app)).to_have_count(20)
    app.button("Previous").click()
    expect(cards(app).first).to_contain_text("Advance 0")

    app.open("#/rng/advances?ivs=31/31/31/31/31/31&count=4000000000&run=1")
    app.button("Cancel").click()
    app.button("Go on").click()
    app.button("Cancel").click()
    expect(app.page.get_by_text("The rest has not been searched.")).to_be_visible()


def test_the_table_of_generators(app):
    app.open("#/rng/games")
    expect(app.page.get_by_role("row", name="switch-csprng")).to_contain_text("cannot be predicted")
    app.check_accessibility()


def test_a_wild_hunt_from_a_save_file(app, needs):
    needs(SPECIES)
    needs(ENCOUNTERS)
    app.open("#/rng")
    follow(app, "A wild Pokémon in Gen III")
    app.page.get_by_label("Place").select_option("Route 102")
    app.page.get_by_label("Species", exact=True).select_option("Ralts")
    app.page.get_by_label("Shiny only").check()
    follow(app, "Open a save")
    chooser = app.page.get_by_label("Choose a file")
    chooser.set_input_files({"name": "cut.sav", "mimeType": "text/plain", "buffer": gen3_save()[:70_000]})
    expect(app.page.get_by_role("alert")).to_contain_text("cut short")
    chooser.set_input_files({"name": "may.sav", "mimeType": "text/plain", "buffer": gen3_save()})
    expect(cards(app)).to_contain_text(["54321", "Treecko", "Pikachu"])
    app.check_accessibility()

    # The form comes back as it was left, with the IDs, and outlives a reload before any search.
    follow(app, "Use these IDs in Emerald")
    expect(app.page.get_by_label("Place")).to_have_value("Route 102")
    app.reload()
    app.button("Search").click()
    expect(cards(app).first).to_contain_text(re.compile("Shiny.*Ralts"))
    app.check_accessibility()
    title = cards(app).first.get_by_role("heading").text_content()
    app.open("#/more")
    app.open("#/rng/wild")
    expect(cards(app).first).to_contain_text(title)
    app.button("Undo").click()
    expect(app.page.get_by_label("Secret ID", exact=True)).to_have_value("")
    expect(cards(app)).to_have_count(0)
    app.button("Start afresh").click()
    app.button("Clear the form").click()
    expect(app.page.get_by_label("Shiny only")).not_to_be_checked()

    app.open("#/rng/hit?game=gold")
    expect(app.page.get_by_role("alert")).to_contain_text("There is no game")
    app.button("Start afresh").click()
    fill(app, Species="pikac")
    app.button("Pikachu").click()
    expect(app.page.get_by_text("Pikachu, No. 25")).to_be_visible()


def test_animations_are_tapped_in(app):
    bits = f"{0xD07D6BAE8D2FC21B4C2B84366AF57356:0128b}"
    app.open("#/rng/swsh-state")
    fill(app, Animations=bits[:-4])
    for bit in bits[-4:] + "1":
        app.button("Special" if bit == "1" else "Physical").click()
    app.button("Take one back").click()
    expect(app.page.get_by_text("128 of 128")).to_be_visible()
    app.button("Find the state").click()
    follow(app, "Find a Pokémon")
    expect(app.page.get_by_label("Word 0")).to_have_value("0x76C984DD554B40B3")

"""The cards and links that the workbench shows. The browser tests run every form."""

import pytest

from packseer import InputError, finish
from packseer.api.pokemon import pages
from packseer.pokemon.forms import Form
from packseer.pokemon.tools import TOOLS

REACH = {"from": "0", "count": "1,000,000"}
EMERALD = {"game": "emerald", "seed_from": "emerald", "tid": "12345", "sid": "54321"}
WHITE = {"game": "white", "language": "english", "console": "ds", "mac": "0009BF123456", "advance": "0"}
WHITE |= {"origin": "standard", "vcount": "2F", "timer0": "621", "vframe": "5", "ivs": "22/23/30/17/5/2"}


def page(name, fields, start=None):
    return finish(pages(TOOLS[name], Form(TOOLS[name], fields, start)))


def timer(card):
    return next((link.to for link in card.links if "tool" not in link.to), None)


def test_a_shiny_links_to_the_timer_and_pages_on():
    fields = EMERALD | REACH | {"shiny": "yes", "hardware": "ds-gba"}
    first = page("advances", fields)
    frames = [timer(card)["frame"] for card in first.cards + page("advances", fields, first.next).cards]
    assert frames == sorted(set(frames))
    assert len(frames) == 40
    assert timer(first.cards[0])["console"] == "ds-gba"
    assert {card.badge for card in first.cards} == {"Shiny"}


@pytest.mark.parametrize(
    "fields", [EMERALD | {"from": "9,000,000"}, {"game": "xd", "seed": "1", "from": "5"}]
)
def test_no_timer_is_offered_where_it_cannot_help(fields):
    assert timer(page("advances", REACH | fields).cards[0]) is None


@pytest.mark.parametrize(
    ("game", "method"), [("xd", "gamecube"), ("pearl", "j"), ("soulsilver", "k"), ("ruby", "1")]
)
def test_the_game_picks_the_method(game, method):
    fields = REACH | {"game": game, "seed": "ABC"}
    assert (
        page("advances", fields).cards[0].facts
        == page("advances", fields | {"method": method}).cards[0].facts
    )


def test_the_reading_of_a_seed_is_echoed():
    fields = REACH | {"game": "firered", "seed": "1234"}
    assert "hexadecimal: 0x00001234" in page("advances", fields).notes[0]
    assert "decimal: 1234 (0x000004D2)" in page("advances", fields | {"base": "decimal"}).notes[0]


@pytest.mark.parametrize(
    ("name", "fields", "link"),
    [
        (
            "hit",
            EMERALD | {"target": "4", "within": "9", "ivs": "17/19/20/13/12/16"},
            {"game": "gen3", "frame": 4, "hit": 0},
        ),
        (
            "gen4-hit",
            {
                "when": "2024-07-27 17:54:29",
                "delay": "8700",
                "seen": "HTTTHHTHHH",
                "within": "9",
                "seconds": "0",
            },
            {"game": "gen4", "delay": 8700, "second": 29, "hit": 8704},
        ),
        (
            "gen5-hit",
            WHITE | {"when": "2000-01-01 00:00:02", "seconds": "5"},
            {"game": "gen5", "second": 2, "hit": 0},
        ),
    ],
)
def test_a_hit_goes_to_the_timer_with_its_target(name, fields, link):
    (card,) = page(name, fields).cards
    assert timer(card).items() >= link.items()


def test_a_miss_into_another_minute_is_not_sent_to_the_timer():
    (card,) = page("gen5-hit", WHITE | {"when": "2000-01-01 00:01:01", "seconds": "70"}).cards
    assert (card.badge, timer(card)) == ("61 seconds early", None)


def test_missing_console_values_point_to_the_finder():
    with pytest.raises(InputError, match="Find my console's values"):
        page(
            "gen5-seed",
            WHITE | {"when": "2000-01-01 00:00", "vcount": "", "timer0": "", "vframe": ""},
        )


def test_outputs_page_on_from_a_jump():
    fields = {"generator": "mt", "seed": "0", "from": "-20"}
    second = page("outputs", fields, page("outputs", fields).next)
    assert (second.cards[0].title, second.cards[0].facts[0]) == ("Advance 0", ("Output", "0x8C7F0AAC"))


def test_a_recovered_state_lists_the_outputs_again():
    (card,) = page("identify", {"outputs": "0000 E97E 5271 31B0"}).cards
    listed = page("outputs", card.links[0].to["values"] | {"from": "0"})
    assert [row.facts[0][1] for row in listed.cards[:2]] == ["0x0000", "0xE97E"]

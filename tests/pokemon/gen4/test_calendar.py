"""Which day the calendar calls today."""

from base64 import b64encode
from datetime import date

import pytest

from packseer import finish
from packseer.api import pokemon as api
from packseer.pokemon import lottery_number, read_save
from packseer.pokemon.gen4.tools import daily
from packseer.rng.lcg import ARNG
from tests.pokemon.samples import GEN4, gen4_save

SEED = 0x12345678


@pytest.fixture
def set_today(monkeypatch, pokedex):
    def set_to(text):
        class Fixed(date):
            @classmethod
            def today(cls):
                return date.fromisoformat(text)

        monkeypatch.setattr(daily, "date", Fixed)

    return set_to


def cards(tool, typed):
    return finish(api.run(tool, typed, {"games": {}})).cards


def first_day(typed):
    card = cards("daily", typed)[0]
    return card.title, card.badge, dict(card.facts)["Lottery"]


def lottery(days):
    return f"{lottery_number(ARNG.after(SEED, days)):05}"


@pytest.mark.parametrize("game", GEN4)
def test_a_saves_calendar_starts_at_today_whenever_it_is_opened(set_today, game):
    trainer = cards("read", {"file": b64encode(gen4_save(game, day=(24, 6, 4))).decode()})[0]
    values = trainer.links[-1].to["values"]
    for today, days in (("2024-06-04", 0), ("2025-06-04", 365), ("2025-06-05", 366)):
        set_today(today)
        assert first_day(values) == (today, "Today", lottery(days))
    assert first_day(values | {"from": "1"}) == ("2024-06-05", None, lottery(1))
    set_today("2024-06-01")
    assert first_day(values) == ("2024-06-04", None, lottery(0))


def test_the_lotterys_link_holds_its_day(set_today):
    set_today("2025-03-01")
    (card,) = cards("lottery", {"numbers": " ".join(map(lottery, range(3)))})
    set_today("2025-03-02")
    assert first_day(card.links[0].to["values"]) == ("2025-03-02", "Today", lottery(3))


def test_without_a_date_no_day_is_today(pokedex):
    shown = [(card.title, card.badge) for card in cards("daily", {"seed": "12345678", "count": "3"})]
    assert shown == [("The seed's day", None), ("1 day later", None), ("2 days later", None)]


@pytest.mark.parametrize("day", [(0, 0, 0), (24, 2, 30), (100, 1, 1), (24, 0xFFFFFFFF, 1)])
def test_a_save_with_no_true_date_is_still_read(pokedex, day):
    assert read_save(gen4_save(day=day)).daily_date is None


def test_the_command_starts_at_today_or_at_the_date_given(set_today, cli, tmp_path):
    (path := tmp_path / "save").write_bytes(gen4_save(day=(24, 6, 4)))
    set_today("2024-06-14")

    def first(*flags):
        row = cli("pokemon", "daily", "platinum", "--save", path, *flags, "--json").json["rows"][0]
        return row["day"], row["date"], row["lottery"]

    assert first() == (10, "2024-06-14", lottery(10))
    assert first("--from", 0) == (0, "2024-06-04", lottery(0))
    assert first("--date", "2024-06-10") == (0, "2024-06-10", lottery(0))
    assert cli("pokemon", "read", path, "--details", "--json").json["daily_date"] == "2024-06-04"

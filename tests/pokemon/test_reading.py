from datetime import datetime

import pytest

from packseer import InputError
from packseer.pokemon import reading
from packseer.pokemon.gen5.rules import consoles


@pytest.mark.parametrize(
    "text", ["31/x/20-25/28+//0", "31 X 20\u201325 28+ * 0", " 31 / x / 20 - 25 / 28+ / / 00"]
)
def test_iv_ranges(text):
    assert reading.iv_ranges(text) == ((31, 31), (0, 31), (20, 25), (28, 31), (0, 31), (0, 0))


def test_times():
    assert reading.moment("It", "2024-07-27T17:54") == datetime(2024, 7, 27, 17, 54)
    assert reading.last_moment("It", "2024/7/27") == datetime(2024, 7, 27, 23, 59, 59)


@pytest.mark.parametrize("mac", ["00-09-BF-12-34-56", "00:09:bf:12:34:56", "0x0009BF123456"])
def test_mac_addresses(mac):
    assert consoles.console("Black 2", "English", "3DS", mac).mac == 0x0009BF123456


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda: reading.iv_ranges("31/31"), "six IVs"),
        (lambda: reading.iv_ranges("0/32/0/0/0/0"), "Atk IV must be a whole number from 0 to 31"),
        (lambda: reading.iv_ranges("9-3/0/0/0/0/0"), "top of its range"),
        (lambda: reading.exact_ivs("-1/0/0/0/0/0"), "HP IV"),
        (lambda: reading.trainer("1", ""), "secret ID is missing"),
        (lambda: reading.wanted(natures="timid,shy"), "no nature “shy”"),
        (lambda: reading.moment("The time", "03/04/2024 10:00"), "written like"),
        (lambda: reading.moment("The time", "2023-02-29 10:00"), "does not exist"),
        (lambda: reading.moment("The time", "2100-01-01 10:00"), "2000 to 2099"),
        (lambda: consoles.console("black", "english", "ds", "09BF"), "12 digits"),
        (lambda: consoles.console_values("60", "0-FFFF", "5"), "range of up to 32"),
        (lambda: reading.with_stats(reading.wanted(), "1/1/1/1/1/1", "", ""), "nature"),
    ],
)
def test_refusals(read, message):
    with pytest.raises(InputError, match=message):
        read()

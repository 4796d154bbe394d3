import pytest

from packseer import InputError
from packseer.duelists import Effort, Friendship, friendship
from packseer.duelists.friends import TEMPERS


def test_each_duel_adds_the_gain_the_level_and_the_days_bonus():
    # From 250: 14 + 10 + 50 a duel, to 1,100 and 1,400. Neglect is 12 a day, or 6, against 130.
    assert friendship("espa", 10) == Friendship("Espa Roba", Effort(12, 12), Effort(16, 16), 10, 21)
    # 74 + 49 + 24 a day: five days make 985, and two more duels 1,108.
    assert friendship("Espa Roba", 10, duels_a_day=3).friendly == Effort(17, 6)


def test_reaching_a_threshold_exactly_counts():
    # 350 + 14 · 75 is 1,400, and 18 days of 10 are Odion's 180.
    assert friendship("Seto Kaiba", 5).friendly == Effort(14, 14)
    assert friendship("Odion", 1).days_alone == 17


def test_some_never_reach_best():
    assert friendship("Seto Kaiba", 99).best is None


@pytest.mark.parametrize("arguments", [("Mako", 0), ("Mako", 1, 0), ("Mako", 1.5), ("Nobody", 1)])
def test_bad_input_is_refused(arguments):
    with pytest.raises(InputError):
        friendship(*arguments)


def test_those_who_trade_are_those_who_make_friends(real_roster):
    assert set(real_roster.traders) == set(TEMPERS)

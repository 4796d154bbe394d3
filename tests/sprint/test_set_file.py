import random
from dataclasses import replace

import pytest

from packseer import InputError, sprint
from packseer.sprint import Card, Deck
from tests.sprint import plain

CLEAN = 'deck,card,attack,field\nA,"Ox, the Big",2500,day\nA,7,900,none\nB,Elf,2000,night\n'


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace('"', ""),
        CLEAN.partition("\n")[2],
        "Decks;\nField;ATK;Name;Notes;Deck\nDAY;2.500;Ox, the Big;;A\nNone;900;7;;a\nnight;2.000;Elf;;B",
        "deck,attack,field,card\nA,2500.0,day,Ox, the Big\nA,900.0,none,7\nB,2000.0,night,Elf",
    ],
)
def test_a_file_reads_like_the_clean_one(text):
    assert sprint.read_set(text.encode("utf-16")) == sprint.read_set(CLEAN)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("B,Imp,lots,day", "Line 5: The attack must be a whole number"),
        ("B,Imp,-5,day", "Line 5: The attack must be"),
        ("B,Imp,,day", "Line 5: The attack is missing"),
        ("B,Imp,2,500,day", "Line 5: A comma splits"),
        ("B,Imp,100,nigth", "Line 5: “nigth” is not a field"),
        ("B,Imp,100", "Line 5: The field is missing"),
        (",Imp,100,day", "Line 5: The deck needs a name"),
        ("(multiplier),,1,5,", "Line 5: The multiplier"),
        ("B,Imp,1,day\n" * 5000, "Line 5002: .* 5,000 cards"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_is_named_with_its_line_and_cause(row, cause):
    with pytest.raises(InputError, match=cause):
        sprint.read_set(CLEAN + row)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no cards"), ("deck,card,field\nA,B,day", "no “attack” column"), ("hello", "needs a header")],
)
def test_a_file_that_is_not_a_set_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        sprint.read_set(text)


def test_a_set_reads_back_with_its_rules():
    odd = Deck("=A1", (Card('@"x"; é', 0, "a"),), player=False), Deck("Opponents", (Card("-1", 1, "b"),))
    sets = [plain.random_set(random.Random(seed), 3, 5, 5000) for seed in range(10)]
    for card_set in (sprint.printed(), sprint.authors_fix(), *sets, replace(sets[0], decks=odd)):
        assert sprint.read_set(sprint.write_set(card_set).encode()) == card_set

import random
from dataclasses import replace

import pytest

from packseer import InputError, sprint
from packseer.sprint import Card, Deck
from packseer.sprint.set_file import UnknownFieldError, read_set_file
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


COUNTED = "A,x,1500,day,3\nA,y,500,day,1\nB,z,1300,day,2\n"


@pytest.mark.parametrize(
    "text",
    [
        "deck,card,attack,field,count\n" + COUNTED,
        COUNTED,
        "Qty;Deck;Name;ATK;Field\n3.0;A;x;1500;day\n;A;y;500;day\n0;A;w;9000;day\n2;B;z;1300;day",
    ],
)
def test_a_count_column_gives_copies(text):
    card_set = sprint.read_set(text)
    assert [card.name for deck in card_set.decks for card in deck.cards] == list("xxxyzz")
    assert sprint.worst_gap(card_set) == 50


def test_a_count_goes_with_split_names_and_token_rows():
    text = "deck,card,attack,field,copies\nA,Ox, the Big,1,lava\nB,Ox, the Big,2,lava,2\n(tokens),,,lava,4"
    card_set = sprint.read_set(text)
    assert [[card.name for card in deck.cards] for deck in card_set.decks] == [
        ["Ox, the Big"],
        ["Ox, the Big"] * 2,
    ]
    assert card_set.tokens == {"lava": 4}


@pytest.mark.parametrize(
    ("count", "cause"),
    [("two", "Line 4: The count must be"), ("2.5", "Line 4: The count must be"), ("5000", "5,000 cards")],
)
def test_a_bad_count_is_refused(count, cause):
    with pytest.raises(InputError, match=cause):
        sprint.read_set(f"{COUNTED}B,w,100,day,{count}")


def test_the_notes_name_an_encoding_that_was_guessed_and_columns_left_out():
    assert read_set_file(CLEAN.encode("utf-16")).notes == []
    japanese = read_set_file(
        "deck,card,attack,field,枚数\n遊戯,クリボー,300,day,2\n海馬,青眼の白龍,3000,day,3".encode("cp932")
    )
    assert [deck.name for deck in japanese.card_set.decks] == ["遊戯", "海馬"]
    assert "Shift-JIS" in japanese.notes[0]
    assert japanese.notes[1] == "Columns that are not used: “枚数”."


def test_a_count_with_no_heading_is_not_dropped_in_silence():
    [note] = read_set_file("deck,card,attack,field\n" + COUNTED).notes
    assert note == "Cells with no heading are not used, such as “3” on line 2."


def test_a_bad_attack_is_not_taken_for_part_of_a_name():
    with pytest.raises(InputError, match=r"Line 4: The attack .* “N/A”"):
        sprint.read_set(COUNTED + "B,w,N/A,day,1")


def test_every_unknown_field_is_named_at_once():
    with pytest.raises(UnknownFieldError, match=r"Line 5: .* To add it, .* \(tokens\),,1,lava") as raised:
        sprint.read_set(CLEAN + "B,Imp,1,lava\nB,Elk,1,ice\nB,Ape,1,LAVA")
    assert raised.value.fields == ["lava", "ice"]


def test_a_change_to_one_of_two_twins_says_so():
    game = sprint.printed()
    edits = [sprint.Edit("Mai", 2, 100, "day"), sprint.Edit("Mai", 8, 100, "day")]
    assert [change.copies for change in sprint.changes(game, sprint.apply_edits(game, edits))] == [2, 1]


def test_full_width_names_mean_the_same_deck_and_field():
    assert sprint.read_set(
        CLEAN.replace("A,7,900,none", "\uff21,7,900,\uff4eone").encode()
    ) == sprint.read_set(CLEAN)


def test_a_stored_set_with_names_that_differ_only_in_width_keeps_both_decks():
    clean = sprint.read_set(CLEAN)
    wide = replace(clean.decks[1], name="\uff21")
    both = replace(clean, decks=(clean.decks[0], wide))
    assert (both.deck("A"), both.deck("\uff21")) == both.decks

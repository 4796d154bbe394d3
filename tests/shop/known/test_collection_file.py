import random

import pytest

from packseer import InputError
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.cards.practice_shop import practice_catalog
from packseer.shop.known.collection_file import LARGEST_COLLECTION, read_collection, write_collection

# With the card facts, “Kuribo” is no slip: it is the romaji of Kuriboh.
pytestmark = pytest.mark.usefixtures("without_datasets")

NAMES = [
    *("Dark Magician", "Dark Magician", "7", "7 Completed", "Jinzo", "Jinzo #7", "Harpie Lady"),
    *("Harpie Lady 3", "Begone, Knave!", 'Spirit Message "I"', "X-Head Cannon", "Red-Eyes B. Dragon"),
    *("Harpie's Brother", "Kuriboh"),
]
CATALOG = Catalog(
    (b.name, [*zip(b.bare_names, b.rarities, strict=True), *((n, "C") for n in NAMES if b.index == 0)])
    for b in practice_catalog().boosters
)


def read(text):
    file = read_collection(CATALOG, text.encode())
    return {CATALOG.name(card): count for card, count in file.cards.items()}, file.unknown


@pytest.mark.parametrize("name", NAMES[1:])
@pytest.mark.parametrize(
    "form",
    [
        *("2x {}", "2 x {}", "2× {}", "2 {}", "{} x2", "{} (2)", "{}: 2", "- 2x {}", "{},2", "2;{}", "{}\t2"),
        *("{0}\n{0}", "My cards\n\nQty,Card Name,Notes\n2,{},", "name,count\n{},2.0", "Name\n{} x2"),
    ],
)
def test_every_awkward_name_reads_in_every_form(name, form):
    assert read(form.format(name)) == ({name: 2}, [])


def test_spelling_is_forgiven():
    cards, unknown = read(
        "HARPIE’S BROTHER\nspirit message “i”\nRed-Eyes Black Dragon\nDark Magician (art 2)"
    )
    assert list(cards) == [NAMES[12], NAMES[9], NAMES[11], "Dark Magician (art 2)"]
    assert not unknown


def test_zero_is_kept_and_a_blank_count_is_not_listed():
    assert read("name;owned\nJinzo;0\nKuriboh;\n7;yes") == ({"Jinzo": 0, "7": 1}, [])


def test_each_line_not_understood_is_named():
    cards, unknown = read("2x Kuribo\n\nJinzo\n-1 Kuriboh\n1.5 Kuriboh\nJinzo 7")
    assert cards == {"Jinzo": 1}
    assert [(line.line, line.text) for line in unknown][:2] == [(1, "2x Kuribo"), (4, "-1 Kuriboh")]
    causes = ["Did you mean “Kuriboh”?", "whole number", "whole number", "“1x Jinzo #7” or “7x Jinzo”"]
    assert all(cause in line.reason for cause, line in zip(causes, unknown, strict=True))


def test_a_name_that_ends_in_a_number_is_unclear_among_trailing_counts():
    assert read("Kuriboh\nHarpie Lady 3") == ({"Kuriboh": 1, "Harpie Lady 3": 1}, [])
    assert read("Kuriboh\t2\nHarpie Lady\t3") == ({"Kuriboh": 2, "Harpie Lady": 3}, [])
    cards, unknown = read("Kuriboh 2\nHarpie Lady 3")
    assert (cards, [line.line for line in unknown]) == ({"Kuriboh": 2}, [2])


def test_only_the_first_mistakes_get_a_hint():
    _, unknown = read("Kuribo\n" * 500)
    assert len(unknown) == 500
    assert sum("Did you mean" in line.reason for line in unknown) == 20


@pytest.mark.parametrize(
    ("text", "cause"),
    [("name,Anzahl\nJinzo,3", "headed “count”"), (" " * (LARGEST_COLLECTION + 1), "1 MB")],
    ids=range(2),
)
def test_an_unusable_file_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_an_export_reads_back_unchanged():
    chance = random.Random(1)
    counts = {card: chance.choice([None, 0, 1, 3, 1000]) for card in CATALOG.cards()}
    counts |= {Card(0, position): 2 for position in range(CATALOG.boosters[0].size)}
    file = read_collection(CATALOG, write_collection(CATALOG, counts).encode())
    assert file.cards == {card: count for card, count in counts.items() if count is not None}
    assert not file.unknown


@pytest.mark.parametrize(
    "text", ["2+ Kuriboh", "2+x Kuriboh", "Kuriboh x2+", "Kuriboh 2+", "Kuriboh,2+", "name,count\nKuriboh,2+"]
)
def test_a_plus_means_at_least(text):
    file = read_collection(CATALOG, text)
    assert (list(file.cards.values()), file.at_least, file.unknown) == ([2], set(file.cards), [])


def test_counts_go_as_high_as_the_editors():
    assert read('name,count\nJinzo,"999,999"') == ({"Jinzo": 999_999}, [])
    cards, unknown = read("999999x Jinzo\nJinzo\n1000000 Kuriboh")
    assert cards == {"Jinzo": 999_999}
    assert ["999,999" in line.reason for line in unknown] == [True, True]


@pytest.mark.parametrize(
    "text",
    [
        "cardname,cardq,cardrarity,cardset,cardid\nJinzo,1,Rare,Set A,1\nJinzo,2,Common,Set B,1",
        "TCGplayer Id,Product Name,Title,Total Quantity,Add to Quantity\n17,Jinzo (Second Print),,3,0",
        "Quantity,Name,Simple Name,Set\n3,Jinzo - Second Print,Jinzo,Set A",
    ],
)
def test_other_tools_exports(text):
    assert read(text) == ({"Jinzo": 3}, [])


def test_a_deck_needs_the_card_facts():
    with pytest.raises(InputError, match="card facts"):
        read("#main\n40640057")

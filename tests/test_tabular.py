import csv
import random

import pytest

from packseer import InputError
from packseer.tabular import LONGEST_LINE, MOST_ROWS, Sheet, read_number, tidy, write_csv

HEADINGS = {"name": ("name", "card"), "size": ("size",)}
CLEAN = 'name,size\n"Café, the ’Great’",2500\nOx,30\n'


def read(data):
    table = Sheet(data, "The file", 100_000).table(HEADINGS)
    return [(row["name"], table.number(row, "size", 10**6)) for row in table.rows]


@pytest.mark.parametrize(
    "data",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n\r\n,,\r\n") + "\x1a",
        "sep=:\nname:size\nCafé, the ’Great’:2500\nOx:30",
        'My cards;;\n\nSize (cm);Notes;CARD\n2.500;;Café, the ’Great’\n30,00;"two\nlines"; Ox\u00a0',
        "name\tsize\nCafe\u0301, the ’Great’\t2 500\nname\tsize\nOx\t'30",
        f"```csv\n{CLEAN}Total,2530\n```",
        "| name | size |\n|---|--:|\n| Café, the ’Great’ | 2.5E+03 |\n| Ox | 30 |",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert read(data) == [("Café, the ’Great’", 2500), ("Ox", 30)]


def test_rows_know_their_lines_and_a_stray_quote_spoils_only_its_own():
    sheet = Sheet('Title\n\nname,size\n"A\nB",1\n"Open,2\n"C",3', "The file", 100)
    assert [(row.line, row["size"]) for row in sheet.table(HEADINGS).rows] == [(4, "1"), (6, ""), (7, "3")]


@pytest.mark.parametrize(
    ("column", "expected"),
    [(["2.000", "1.500"], 2000), (["2.000", "920"], 2000), (["2.000", "1500.000"], 2), (["2,000.00"], 2000)],
)
def test_the_column_settles_a_number_with_two_readings(column, expected):
    assert read("name;size\n" + "".join(f"A;{cell}\n" for cell in column))[0][1] == expected


@pytest.mark.parametrize("cell", ["2.000", "2.5", "25,50", "-3", "1e-2", "1.25E+01", "12abc", "", "9" * 4400])
def test_a_number_is_never_guessed(cell):
    with pytest.raises(InputError, match="The size"):
        read_number("The size", cell, 10**6)


def test_a_number_split_by_the_separator_is_refused():
    with pytest.raises(InputError, match="comma splits"):
        read("name,size\nOx,2,500")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04rest", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not text"),
        (b"%PDF-1.7", "PDF"),
        ("name".encode("utf-16")[:-1], "damaged"),
        (b"a" * 100_001, "0.1 MB"),
        (b"a\n" * (MOST_ROWS + 1), "10,000 lines"),
        (b"a\n" + b"b" * (LONGEST_LINE + 1), "Line 2"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_written_cells_start_no_formula_and_read_back_unchanged():
    chance = random.Random(1)
    names = [" ".join("".join(chance.choices("=+-@'\",;| aé1", k=5)).split()) for _ in range(500)]
    rows = [(name, size) for size, name in enumerate([*names, "x;=1+1;"])]
    text = write_csv(("name", "size"), rows)
    for separator in ",;|\t":
        lines = [csv.reader([line], delimiter=separator) for line in text.splitlines()]
        cells = [cell.lstrip() for (row,) in lines for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []
    assert read(text.encode()) == rows
    assert tidy('="007"') == "007"

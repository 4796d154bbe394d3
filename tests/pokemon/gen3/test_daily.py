from packseer import finish
from packseer.pokemon import (
    search_hoenn_lottery,
)


def test_hoenns_lottery():
    assert finish(search_hoenn_lottery(0, start=100)).rows[0].number == 4815
    assert finish(search_hoenn_lottery(0, number=4815)).rows[0].advance == 100

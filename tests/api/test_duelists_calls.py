"""The duelists' views of a collection."""

import pytest

from packseer import InputError
from packseer.api import duelists, loaded
from packseer.duelists.friends import TEMPERS
from packseer.shop.history.journal import own_entry
from packseer.shop.known.steps import Answer
from tests.duelists import samples
from tests.duelists.samples import COMMON, ULTRA

SETTINGS = {"region": "pal", "level": 1, "seen": [], "stage": None}


@pytest.fixture
def journal(practice, lookup, monkeypatch):
    monkeypatch.setattr(loaded, "lookup", lambda: lookup)
    told = Answer(((COMMON, 0, True), (ULTRA, 3, False)), traded=(("Sun", 1, True), ("Gem", 0, True)))
    return {"table": practice.id, "checkpoint": None, "entries": [own_entry(told)]}


@pytest.fixture
def invented(monkeypatch):
    monkeypatch.setattr(duelists, "require_roster", samples.roster)
    for name in samples.TRADERS:
        monkeypatch.setitem(TEMPERS, name, TEMPERS["Mako"])


@pytest.mark.usefixtures("invented")
def test_only_cards_known_to_be_missing_are_marked(journal):
    trades = duelists.duelist(journal, SETTINGS, "ann").trades
    assert [trade.offer.ownership for trade in trades] == [
        "missing",
        "unknown",
        "owned",
        "missing",
        "unknown",
    ]
    assert [(price.card, price.copies) for price in trades[0].prices] == [(ULTRA, 3)]
    [line] = duelists.everyone(journal, SETTINGS, "ann").found
    assert (line.cities, line.missing) == ([1], 2)


@pytest.mark.usefixtures("invented")
def test_the_search_finds_a_duelist_by_a_card_that_they_offer(journal):
    offer = duelists.duelist(journal, SETTINGS, "ann").trades[0].offer.name
    found = duelists.everyone(journal, SETTINGS, offer.lower()).found
    assert any(line.name.lower().startswith("ann") and offer in line.cards for line in found)


@pytest.mark.usefixtures("invented")
def test_a_card_in_a_circle_is_reached_from_the_one_owned(journal):
    star = duelists.card(journal, SETTINGS, "Star")
    assert ([trade.offer for trade in star.swaps], star.obstacle) == (["Moon", "Star"], None)
    assert duelists.card(journal, SETTINGS, "Sun").swaps == ()
    assert (star.by_region, duelists.card(journal, SETTINGS, "Import").by_region) == (False, True)


@pytest.mark.usefixtures("without_datasets")
def test_without_the_files_it_says_so(journal):
    with pytest.raises(InputError, match="the duelists' files"):
        duelists.everyone(journal, SETTINGS)


@pytest.mark.usefixtures("invented")
def test_a_trade_that_the_cartridge_cannot_offer_has_no_odds(journal):
    american = {**SETTINGS, "region": "ntsc"}
    assert duelists.card(journal, american, "Import").chains == []
    assert [bool(trade.odds) for trade in duelists.duelist(journal, american, "Gus").trades] == [False, True]

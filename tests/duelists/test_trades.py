import pytest

from packseer.duelists import Errand, Trade, obstacle, remaining_trades
from packseer.duelists.trades import TradeOdds
from packseer.shop.cards.catalog import Catalog
from tests.duelists.samples import CATALOG, CHEAP, COMMON, DEAR, OTHER, OTHER_COMMON, ULTRA

GEM, POSTCARD = Trade("Ann Ash", "Gem", DEAR), Trade("Ann Ash", "Postcard", None)


def test_a_card_lists_its_trades(roster):
    assert roster.trade_only == ("Gem", "Import", "Moon", "Postcard", "Star", "Sun")
    assert roster.trades_for("Gem") == (GEM, Trade("Bo", "Gem", CHEAP))
    assert roster.trades_for(CHEAP) == (Trade("Ann Ash", CHEAP, None),)


def test_the_chance_of_a_trade_is_shared_with_the_others_that_are_possible(roster):
    ann = roster.traders["Ann Ash"]
    assert ann.odds(GEM, "best") == TradeOdds("best", alone=0.4, shared=0.2)
    assert ann.odds(POSTCARD, "friendly") == TradeOdds("friendly", alone=0.15, shared=0.075)
    assert ann.chance(GEM, "best", {DEAR, "Sun"}, has_recipe=False) == 0.1
    assert ann.chance(GEM, "best", {OTHER}) == 0
    for spares in ({DEAR}, {OTHER}, {DEAR, OTHER, "Sun", "Moon"}):
        assert sum(ann.chance(trade, "friendly", spares) for trade in ann.trades) == pytest.approx(0.3)


def test_a_card_out_of_reach_says_why(roster):
    assert obstacle(roster, "Import") is obstacle(roster, CHEAP, "ntsc") is None
    assert "US cartridge. Only Gus trades it" in obstacle(roster, "Import", "ntsc")
    assert "without a god card" in obstacle(roster, "Star")
    assert "without a god card" in obstacle(roster, "Star", owned={"Gem": 1, "Sun": 0})
    assert obstacle(roster, "Star", owned={"Sun": 1}) is None


def test_the_remaining_trades_take_the_cheapest_prices(roster):
    left = remaining_trades(roster, CATALOG, {}, {})
    assert [(e.card, e.price) for e in left.errands] == [
        ("Gem", CHEAP),
        ("Import", CHEAP),
        ("Postcard", OTHER),
    ]
    assert left.spares == {COMMON: 2, OTHER_COMMON: 1}
    assert list(left.out_of_reach) == ["Moon", "Star", "Sun"]

    left = remaining_trades(roster, CATALOG, {ULTRA: 2}, {"Postcard": 1, "Sun": 1}, "ntsc")
    to_moon, to_star = Trade("Ann Ash", "Moon", "Sun"), Trade("Bo", "Star", "Moon")
    assert left.errands == (
        Errand("Gem", (GEM,), DEAR, ULTRA),
        Errand("Moon", (to_moon,), "Sun", None),
        Errand("Star", (to_moon, to_star), "Sun", None),
    )
    assert (left.spares, list(left.out_of_reach)) == ({ULTRA: 1}, ["Import"])


def test_a_table_of_ones_own_may_sell_the_card_or_lack_its_price(roster):
    boosters = [
        (b.name, [("Gem" if n == OTHER else n, r) for n, r in zip(b.bare_names, b.rarities, strict=True)])
        for b in CATALOG.boosters
    ]
    left = remaining_trades(roster, Catalog(boosters), {}, {})
    assert [errand.card for errand in left.errands] == ["Import"]
    assert "no booster of this pack table" in left.out_of_reach["Postcard"]


def test_the_real_trades(real_roster, real_catalog):
    assert len(real_roster.trade_only) == 18
    assert real_roster.trades_for("Sixth Sense") == (Trade("Espa Roba", "Sixth Sense", "Jinzo"),)
    assert sum(len(real_roster.cups_for(card)) for card in real_roster.trade_only) == 6
    left = remaining_trades(real_roster, real_catalog, {}, {}, "ntsc")
    assert (len(left.errands), sum(left.spares.values())) == (13, 13)
    assert {"Imperial Order", "Raigeki", "Slifer the Sky Dragon"} < set(left.out_of_reach)

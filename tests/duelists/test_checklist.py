"""The checklist of trades: its order, what "Got it" records, and its duels against a simulation."""

import random
from statistics import mean

import pytest

from packseer.duelists.duels import duels_for
from packseer.duelists.friends import TEMPERS
from packseer.duelists.trades import Trade, Trader
from packseer.planning import journal_of
from packseer.shop.history.journal import OwnEntry
from packseer.trading import checklist
from tests.duelists import samples
from tests.duelists.samples import CHEAP, COMMON, OTHER


@pytest.fixture
def invented(monkeypatch, roster):
    for name in samples.TRADERS:
        monkeypatch.setitem(TEMPERS, name, TEMPERS["Mako"])
    return roster


def holding(catalog, lookup, cards=(), traded=()):
    entry = OwnEntry(kind="own", cards=list(cards), traded=[(name, 1, True) for name in traded])
    return journal_of(catalog, lookup, None).plus(entry)


def simulate(trader, trades, level, rng):
    """The published rules, a duel at a time, for a player who declines every other trade."""
    temper, left = TEMPERS[trader.name], list(trades)
    points, registered, recipe, duels = temper.at_first, False, False, 0
    while left:
        duels, points = duels + 1, points + temper.gain + level + 50
        best = temper.best is not None and points >= temper.best
        if points < temper.friendly:
            continue
        if not registered:
            registered = best or rng.random() < 0.6
        elif rng.random() < (0.4 if best else 0.3):
            if not recipe and rng.random() < 0.5:
                recipe = True
            elif left[0].request or rng.choice(trader.offers) == left[0].offer:
                points, left = 9999, left[1:]
    return duels


@pytest.mark.parametrize(
    ("name", "level", "requests"),
    [("Joey Wheeler", 10, "ab"), ("Solomon", 1, [None]), ("Pegasus", 60, "a"), ("Seto Kaiba", 30, "ab")],
)
def test_the_duels_agree_with_a_simulation(name, level, requests):
    trades, rng = [Trade(name, "x", request) for request in requests], random.Random(level)
    trader = Trader(name, ("r",), ("x", "y", "z"), tuple(trade for trade in trades if trade.request))
    played = mean(simulate(trader, trades, level, rng) for _ in range(6000))
    assert duels_for(trader, trades, level) == pytest.approx(played, rel=0.02)


def test_got_it_records_the_card_and_takes_the_spare(invented, lookup):
    before = holding(samples.CATALOG, lookup, [(*COMMON, 3, True)])
    stop = next(stop for stop in checklist(invented, before.day.collection).stops if stop.duelist == "Bo")
    [task] = stop.tasks
    assert (task.card, task.price, task.ready, samples.DEAR in stop.avoid) == ("Gem", CHEAP, True, True)
    assert {CHEAP, OTHER}.isdisjoint(stop.avoid)
    after = before.plus(task.entry).day.collection
    assert (after.copies[COMMON], after.traded["Gem"][0]) == (2, 1)
    assert "Bo" not in [stop.duelist for stop in checklist(invented, after).stops]


def work_through(roster, journal):
    """Take the first task until none is left. Returns the cards got, and checks that the list never grows."""
    given_up, got = [], []
    first = checklist(roster, journal.day.collection)
    while stops := checklist(roster, journal.day.collection, given_up=given_up).stops:
        task = stops[0].tasks[0]
        assert task.ready or not task.swap
        journal, got = journal.plus(task.entry), [*got, task.card]
        given_up += [task.price] * task.swap
        assert len(got) <= sum(len(stop.tasks) for stop in first.stops)
    assert first.duels == sum(stop.duels for stop in first.stops)
    return set(got)


@pytest.mark.parametrize("held", ["Sun", "Moon", "Star"])
def test_swaps_come_in_a_working_order_and_end(invented, lookup, held):
    assert work_through(invented, holding(samples.CATALOG, lookup, traded=[held])) | {held} == {
        *invented.trade_only
    }


def test_the_real_list_reaches_every_card_from_one_god(real_roster, catalog, lookup):
    god = "Obelisk the Tormentor"
    assert work_through(real_roster, holding(catalog, lookup, traded=[god])) == {*real_roster.trade_only}


def test_what_a_cartridge_cannot_give_is_named_once(invented, lookup):
    found = checklist(invented, holding(samples.CATALOG, lookup).day.collection, "ntsc")
    gone, gods = found.out_of_reach
    assert gone.startswith("Import cannot be had on a US")
    assert gods.startswith("These cannot be had without a god card from the story first: Moon; Star; Sun.")
    assert "Gus" not in [stop.duelist for stop in found.stops]

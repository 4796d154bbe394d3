"""Windows, routes and timed visits on a journal, played against the plain simulator."""

import pytest

from packseer.api import loaded, repairs, share, timer, windows
from packseer.errors import InputError
from packseer.search import finish
from packseer.shop.cards.catalog import Card
from packseer.shop.cards.names import find_cards
from packseer.shop.history.journal import own_entry
from packseer.shop.known.collection import fresh_save
from packseer.shop.simulator import Game, Shop
from packseer.timer.visit import ANCHOR_LIFE

VISIT = {"kind": "visit", "visit": "first", "seed": 2947}


@pytest.fixture
def journal(practice, lookup, monkeypatch):
    monkeypatch.setattr(loaded, "lookup", lambda: lookup)
    start = [own_entry(fresh_save(practice)), VISIT]
    return lambda *entries: {"table": practice.id, "checkpoint": None, "entries": [*start, *entries]}


def wanting(*cards):
    wants = [{"booster": booster, "position": position, "copies": 1} for booster, position in cards]
    return {"wants": wants, "goal": "all", "budget": None, "unlocked": list(range(20)), "prices": [150] * 20}


@pytest.fixture
def settings(practice):
    return wanting((0, practice.boosters[0].positions["UR"][0]))


def bought(pack):
    return {"kind": "pack", "booster": pack.booster, "slot": pack.slot, "cards": list(pack.cards)}


def test_windows_depend_on_where_the_visit_starts_from(practice, journal, settings):
    shop = Shop(practice).visit(2947)
    saved, unsaved = shop.open(1, "C"), shop.visit(9, "later").open(0, "UR")
    day = journal(bought(saved), {"kind": "save"}, bought(unsaved))
    settings["wants"][0]["copies"] = 2

    def found(origin):
        return finish(windows.search(day, settings, origin, 60, [], None, 0))

    assert found("now").windows == []
    assert (found("save").visit, found("save").windows[0].window.slot) == ("later", unsaved.slot)
    assert found("tomorrow").visit == "first"
    assert all(20_000 <= item.wait <= 60_000 for item in found("tomorrow").windows)


def test_a_running_ds_gets_windows_ahead_of_its_counter(practice, journal, settings):
    anchor = {"seed": 65000, "at": 0}
    best = finish(windows.search(journal(), settings, "running", 60, [], anchor, 5000)).windows[0]
    assert 20_000 <= best.wait <= 60_000
    pack = Shop(practice).visit(best.window.start % 65536, "later").open(0, "UR")
    assert pack.cards[-1] == settings["wants"][0]["position"]


def test_a_guaranteed_card_gives_a_window_that_is_soon(practice, journal, settings):
    others = [[0, position, 1, True] for position in practice.boosters[0].positions["UR"][1:]]
    day = journal({"kind": "own", "cards": others, "guarantees": [[0, "UR", [2]]]})
    (only,) = finish(windows.search(day, settings, "running", 1200, [], {"seed": 0, "at": 0}, 0)).windows
    assert (only.window.length, only.window.chance, only.sure) == (120, 0.99, True)


class Player:
    """An old save, one pack bought and saved, and the Timer's calls in the order that the app makes them."""

    def __init__(self, catalog, card, seed=2222):
        self.catalog, self.card, self.game = catalog, card, Game(catalog)
        self.document = {"calibrations": {}, "attempts": [], "visit": None}
        self.now = 0
        self.game.go_up(seed)
        self.entries = [
            {"kind": "visit", "visit": "first"},
            bought(self.game.shop.open(19, 1)),
            {"kind": "save"},
        ]

    @property
    def journal(self):
        return {"table": self.catalog.id, "checkpoint": None, "entries": list(self.entries)}

    def offers(self):
        attempts = self.document["attempts"]
        return finish(windows.search(self.journal, wanting(self.card), "now", 180, attempts, None, 0))

    def target(self):
        offer = self.offers().windows[0]
        window = offer.window
        fields = {"booster": window.booster, "slot": window.slot, "cards": offer.cards, "visit": "later"}
        return {"kind": "shop", "value": window.start, "length": window.length, **fields}

    def run(self, target, late=0, **fields):
        self.now += 1000
        planned = timer.prepare(target, self.document, None, self.now)
        run = {"target": target, "at": self.now, "aim": planned.aim, "origin": 0, "waited": planned.phases[0]}
        run.update(fields)
        self.entries += timer.arrival(self.journal, run, None).entries
        self.document["visit"] = {"at": self.now, "entry": len(self.entries) - 1, "seed": None, "run": run}
        assert self.standing().awaiting_pack
        self.game.reset()
        self.game.go_up(planned.seed + late)
        self.entries.append(bought(self.game.shop.open(target["booster"], target["slot"])))
        return self.standing()

    def standing(self):
        standing = timer.standing(self.journal, self.document, self.now)
        self.document = standing.learned or self.document
        return standing

    def readiness(self, target):
        return timer.readiness(self.journal, self.document, target)


@pytest.fixture
def player(practice, journal):
    player = Player(practice, Card(0, practice.boosters[0].positions["UR"][0]))
    player.game.save()
    return player


@pytest.fixture
def guaranteed(real_catalog, journal, monkeypatch):
    """The guarantee is on for the wanted card's booster, and the journal does not know."""
    ((card,), (owned,)) = (find_cards(real_catalog, name) for name in ("Red-Eyes B. Dragon", "Metalzoa"))
    monkeypatch.setattr(loaded, "catalog", lambda _: real_catalog)
    player = Player(real_catalog, card)
    player.game.shop.owned[owned] = 1
    player.game.shop.duplicates[card.booster, "UR"] = 2
    player.game.save()
    return player


def test_a_hit_that_gives_another_card_is_no_success_and_is_not_offered_again(guaranteed):
    tried = []
    for _ in range(4):
        target = guaranteed.target()
        assert target["value"] not in tried
        tried.append(target["value"])
        outcome = guaranteed.run(target).outcome
        assert outcome.attempt.inside
        if guaranteed.game.shop.owned[guaranteed.card]:
            break
        assert (outcome.verdict, outcome.go_back) == ("other-card", True)
        guaranteed.entries.append({"kind": "reset"})
        assert guaranteed.readiness(target).obstacle == "other-card"
    assert (outcome.verdict, outcome.card, len(tried) > 1) == ("won", guaranteed.card.position, True)


def test_answering_before_the_run_gives_the_card_at_once(guaranteed):
    shop = guaranteed.game.shop
    while question := guaranteed.readiness(guaranteed.target()).question:
        assert guaranteed.offers().question == question
        cards = [[*card, shop.owned[card], True] for card in question.cards]
        yes = next((reply.entries[0] for reply in question.replies if reply.label == "Yes"), None)
        guaranteed.entries.append({"kind": "own", "cards": cards} if cards else yes)
    assert len(guaranteed.entries) > 3
    assert guaranteed.run(guaranteed.target()).outcome.verdict == "won"


def test_after_a_miss_restarting_comes_first_and_a_saved_miss_blocks_the_slot(player):
    target = player.target()
    standing = player.run(target, late=15)
    assert (standing.outcome.verdict, standing.outcome.attempt.miss) == ("missed", pytest.approx(15, abs=1))
    assert standing.origins == ["save", "now", "running", "tomorrow"]
    assert player.readiness(target).unsaved
    with pytest.raises(InputError, match="recorded more"):
        timer.arrival(player.journal, player.document["visit"]["run"], None)
    player.entries.append({"kind": "save"})
    assert (player.readiness(target).obstacle, player.standing().outcome) == ("sold", None)
    player.entries += [{"kind": "day"}, {"kind": "save"}]
    assert player.readiness(target).obstacle == "other-visit"


def test_a_running_ds_is_forgotten_after_a_while_a_reset_or_an_undo(player):
    anchor = player.run(player.target()).anchor
    assert anchor == {"seed": player.document["attempts"][0]["hit"], "at": player.now}
    assert timer.standing(player.journal, player.document, player.now + ANCHOR_LIFE + 1).anchor is None
    player.entries.append({"kind": "reset"})
    assert player.standing().anchor is None
    player.entries[-3:] = [{"kind": "visit", "visit": "later"}]
    assert (player.standing().anchor, player.standing().awaiting_pack) == (None, False)


def test_an_untrusted_run_still_says_whether_the_card_came(player):
    standing = player.run(player.target(), doubt="The page was hidden.")
    assert (standing.outcome.verdict, standing.anchor) == ("won", None)
    assert (
        timer.history(player.document, "shop").aim
        == timer.history({**player.document, "attempts": []}, "shop").aim
    )


def test_routes_name_todays_slots_and_say_what_they_rest_on(player, practice):
    cards = [player.card, Card(1, practice.boosters[1].positions["C"][0])]
    found = finish(windows.routes(player.journal, wanting(*cards), "now", 1200, 1500))
    assert (found.visit, found.proved, "two repeats" in found.routes[0].caveat) == ("later", False, True)
    assert found.question
    for view in found.routes:
        player.game.reset()
        player.game.go_up(view.seed)
        assert [player.game.shop.open(s.booster, s.slot) for s in view.route.steps] == list(view.route.steps)


def test_windows_lose_their_odds_once_a_hit_has_shown_the_guarantee_to_be_on(guaranteed):
    before = guaranteed.offers().windows[0]
    assert guaranteed.run(guaranteed.target()).outcome.verdict == "other-card"
    guaranteed.entries.append({"kind": "reset"})
    offers = guaranteed.offers()
    assert offers.question.cards
    for offer in offers.windows:
        guaranteed.game.reset()
        guaranteed.game.go_up(offer.window.start + offer.window.length // 2)
        came = guaranteed.card.position in guaranteed.game.shop.open(offer.window.booster, "UR").cards
        assert came or (not offer.sure and offer.window.chance < before.window.chance * 0.7)
    assert not before.sure


def test_a_visit_that_a_repair_adds_is_not_taken_for_the_hit(player):
    player.run(player.target())
    hit = player.document["attempts"][0]["hit"]
    player.game.go_up(hit + 300)
    player.entries.append(bought(player.game.shop.open(5, 1)))
    player.entries.append(
        next(r.entry for r in finish(repairs.search(player.journal)) if "left the" in r.reason)
    )
    assert (player.standing().anchor["seed"], player.document["attempts"][0]["hit"]) == (hit, hit)


@pytest.mark.parametrize("reported", [[], [{"kind": "visit", "visit": "later"}]])
def test_a_pack_entered_in_the_shop_after_a_run_calibrates(player, reported):
    target, since = player.target(), len(player.entries)
    planned = timer.prepare(target, player.document, None, 0)
    run = {"target": target, "at": 0, "aim": planned.aim, "origin": 0, "waited": planned.phases[0]}
    player.game.go_up(planned.seed + 20)
    player.entries += [*reported, bought(player.game.shop.open(3, 1))]
    arrival = timer.arrival(player.journal, run, None, since)
    player.entries += arrival.entries
    player.document["visit"] = {"at": 0, "entry": arrival.entry, "seed": None, "run": run}
    assert player.standing().outcome.attempt.miss == pytest.approx(20, abs=1)


def test_no_route_is_proved_only_if_no_unknown_guarantee_could_give_one(real_catalog, journal, monkeypatch):
    monkeypatch.setattr(loaded, "catalog", lambda _: real_catalog)
    settings = {
        **wanting(*find_cards(real_catalog, "Judge Man")),
        "budget": {"points": 150, "day": 1, "sold": 0},
    }
    for entries, proved in (([], False), ([own_entry(fresh_save(real_catalog))], True)):
        day = {"table": real_catalog.id, "checkpoint": None, "entries": entries}
        found = finish(windows.routes(day, settings, "now", 2947, 2947))
        assert (found.routes, found.proved, bool(found.question)) == ([], proved, not proved)


def test_going_up_on_a_route_records_the_reset_and_the_kind_of_visit(player):
    lost = player.game.shop.open(19, 2)
    player.entries.append(bought(lost))
    route = finish(windows.routes(player.journal, wanting(player.card), "save", 1200, 1300)).routes[0].route
    player.entries += windows.went_up(player.journal, "save", route.frame)
    playthrough = loaded.playthrough(player.journal)
    day = playthrough.day
    assert (playthrough.number, len(day.sold), day.candidates[0].seed) == (1, 1, route.frame)
    assert (day.candidates[0].visit, sum(day.collection.copies.values())) == ("later", 5)


def test_shared_packs_come_back_the_same_or_are_refused(practice):
    shop = Shop(practice).visit(7)
    packs = [shop.open(booster, slot) for booster in range(20) for slot in range(1, 11)]
    packs[0] = Shop(practice).visit(7, "later").open(0, "UR")
    text = share.write([(pack.booster, pack.slot, pack.cards) for pack in packs])
    assert share.read(practice.id, practice.id, text) == packs
    one = text[: text.index("x") + 1]
    for bad in ("", text[:-1], text + one, "21" + one[1:], "1.11" + one[3:], "1.1.1.1.1.1.1x", "<b>x"):
        with pytest.raises(InputError, match="damaged"):
            share.read(practice.id, practice.id, bad)
    with pytest.raises(InputError, match="another pack table"):
        share.read(practice.id, "0", text)

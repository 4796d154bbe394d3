"""Random playthroughs against the plain simulator: the truth is never lost, and certainty is never wrong."""

import json
import random
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from packseer import finish
from packseer.shop import Card, Shop
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.questions import about_last_rare
from packseer.shop.cards.catalog import RARE
from packseer.shop.history.checkpoint import replay
from packseer.shop.history.playthrough import Playthrough
from tests.shop.players import buy, old_save, pack_entry

BOOSTERS = (0, 12, 15)  # Few, so that guarantees come on; one of each length.
seeds = st.integers(0, 65535)


def clone(shop):
    return deepcopy(shop, {id(shop.catalog): shop.catalog})


def machine(catalog, lookup, checked):
    class Player(RuleBasedStateMachine):
        @initialize(seed=seeds)
        def begin(self, seed):
            self.rng, self.entries, self.visit = random.Random(seed), [], None
            self.playthrough = Playthrough(catalog, lookup)
            self.shop = old_save(catalog, self.rng)
            self.save()

        def say(self, **entry):
            self.entries.append(json.loads(json.dumps(entry)))
            self.playthrough.add(self.entries[-1])
            self.check(self.playthrough.day)

        @rule(seed=seeds, sure=st.booleans(), unrecorded_first=st.booleans())
        def go_up(self, seed, sure, unrecorded_first):
            if self.shop.boxes is None and unrecorded_first:
                self.shop.visit(self.rng.randrange(65536))
            self.visit = (seed, "first" if self.shop.boxes is None else "later")
            self.shop.visit(*self.visit)
            self.say(kind="visit", visit=self.visit[1] if sure else "unknown")
            self.buy(1, 0)

        @precondition(lambda self: self.visit)
        @rule(packs=st.integers(1, 4), missed=st.sampled_from([0, 0, 1, 2, 5]))
        def buy(self, packs, missed):
            for _ in range(min(packs, 10 * len(BOOSTERS) - len(self.shop.sold))):
                pack, hide = buy(self.shop, self.rng, BOOSTERS), self.rng.sample(range(5), missed)
                entry = pack_entry(pack, cards=[None if n in hide else c for n, c in enumerate(pack.cards)])
                if self.rng.random() < 0.2:
                    entry["slot"] = None
                if self.rng.random() < 0.5:
                    entry["rarity"] = pack.rarity
                self.say(**entry)

        @rule(booster=st.sampled_from(BOOSTERS), rarity=st.sampled_from(RARE), count_too=st.booleans())
        def answer(self, booster, rarity, count_too):
            positions = [p for p in catalog.boosters[booster].positions[rarity] if self.rng.random() < 0.8]
            cards = [[booster, p, self.shop.owned[Card(booster, p)], True] for p in positions]
            counts = [[booster, rarity, [self.shop.duplicates[booster, rarity]]]] if count_too else []
            self.say(kind="own", cards=cards, guarantees=counts)

        @rule()
        def next_day(self):
            self.shop.boxes, self.shop.sold, self.visit = None, [], None
            self.say(kind="day")

        @rule()
        def save(self):
            self.saved, self.visit = clone(self.shop), None
            self.say(kind="save")

        @rule()
        def reset(self):
            self.shop, self.visit = clone(self.saved), None
            if not self.shop.sold:
                self.shop.boxes = None
            self.say(kind="reset")

        def teardown(self):
            """A checkpoint and the entries after it read the same as the whole journal."""
            entries = getattr(self, "entries", [])
            whole, checkpoint = finish(replay(catalog, lookup, entries))
            if checkpoint:
                resumed, _ = finish(replay(catalog, lookup, entries[checkpoint[0] :], checkpoint[1]))
                for playthrough in (whole, resumed):
                    playthrough.add({"kind": "reset"})
                assert (resumed.number, resumed.events) == (whole.number, whole.events)
                for booster in BOOSTERS:
                    assert resumed.day.collection.ownerships(booster) == whole.day.collection.ownerships(
                        booster
                    )
                checked["checkpoints"] += 1

        def check(self, day):
            shop = self.shop
            assert day.status != "mismatch"
            if day.threads:
                truth = (*self.visit, shop.stream.state & 0x7FFFFFFF)
                assert truth in {(t.seed, t.visit, t.state) for t in day.threads}
                assert not day.threads[0].corrected
                about_last_rare(self.playthrough)
                checked["seeds"] += 1
            for booster in BOOSTERS:
                self.check_booster(day, booster)

        def check_booster(self, day, booster):
            shop = self.shop
            for position in range(catalog.boosters[booster].size):
                card = Card(booster, position)
                copies = day.collection.copies.get(card, 0)
                assert (
                    copies == shop.owned[card] if card in day.collection.exact else copies <= shop.owned[card]
                )
            for rarity in RARE:
                assert shop.duplicates[booster, rarity] in day.collection.shelf(booster, rarity).counts
            if shop.boxes:
                assert all(
                    rarity in may
                    for rarity, may in zip(shop.boxes[booster], day.boxes.odds(booster), strict=True)
                )
            assert day.sold_slots(booster) <= {pack.slot for pack in shop.sold if pack.booster == booster}
            ahead = forecast(day, booster)
            for choice in ahead.openings[0].choices if ahead and ahead.count == 1 else ():
                game = Shop(catalog, shop.owned)
                game.duplicates.update(shop.duplicates)
                game.stream.state = shop.stream.state
                cards = game.open(booster, choice.rarity).cards
                assert cards[:4] == ahead.openings[0].commons
                assert cards[4] in [ending.card for ending in choice.endings]
                checked["certain"] += len(choice.endings) == 1

    return Player


@pytest.mark.any_table
def test_random_playthroughs(catalog, lookup):
    checked = {"seeds": 0, "certain": 0, "checkpoints": 0}
    quick = settings(
        max_examples=30,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine(catalog, lookup, checked), settings=quick)
    assert min(checked.values()) > 5, checked


def test_a_reset_keeps_what_was_learned_of_the_boxes_and_the_collection(practice, lookup):
    shop, playthrough = Shop(practice).visit(9).visit(10, "later"), Playthrough(practice, lookup)
    kept, undone = shop.open(0, 1), shop.visit(11, "later").open(1, 5)
    later = {"kind": "visit", "visit": "later"}
    told = {"kind": "own", "cards": [[7, 3, 2, True]]}
    for entry in (
        later,
        pack_entry(kept),
        {"kind": "save"},
        later,
        pack_entry(undone),
        told,
        {"kind": "reset"},
    ):
        playthrough.add(entry)
    day = playthrough.day
    assert [pack.cards for pack in day.sold] == [kept.cards]
    assert day.boxes.odds(1)[4] == {undone.rarity: 1.0}
    assert day.collection.ownership(Card(1, undone.cards[0])) == "unknown"
    assert day.collection.copies[Card(7, 3)] == 2


def test_truthful_replies_settle_whether_the_guarantee_picked_a_card(practice, lookup):
    shop, playthrough = Shop(practice).visit(2947), Playthrough(practice, lookup)
    for entry in ({"kind": "visit", "visit": "first"}, pack_entry(shop.open(0, 1))):
        playthrough.add(entry)
    assert len(playthrough.day.threads) == 2
    for words, label in (("new to you", "Yes"), ("both cards you already had", "No")):
        question = about_last_rare(playthrough)
        assert words in question.text
        playthrough.add(next(reply.entries[0] for reply in question.replies if reply.label == label))
    assert [thread.state for thread in playthrough.day.threads] == [shop.stream.state & 0x7FFFFFFF]
    assert about_last_rare(playthrough) is None

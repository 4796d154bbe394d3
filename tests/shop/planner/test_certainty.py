"""When a plan is sure, and what it asks when it is not."""

import random
from collections import Counter

from packseer.planning import journal_at, plan_for
from packseer.search import finish
from packseer.shop.cards.catalog import RARE, Card
from packseer.shop.history.journal import own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import fresh_save, owning_exactly
from packseer.shop.known.collection_file import CollectionFile
from packseer.shop.planner.advice import advise
from packseer.shop.planner.goal import Goal, Want
from packseer.shop.planner.questions import questions_for
from packseer.shop.planner.replay import copy_shop
from packseer.shop.simulator import Shop
from tests.shop.players import cards_of, old_save, pack_entry


def asked(catalog, lookup, entries, card, **options):
    playthrough = Playthrough(catalog, lookup).plus(*entries)
    goal = Goal([Want(frozenset([card]))], **options)
    advice = finish(advise(playthrough.day, goal))
    return advice, questions_for(playthrough, goal, advice)


def visit(seed):
    return {"kind": "visit", "visit": "first", "seed": seed}


def test_a_slot_in_doubt_is_never_sure_and_is_asked_about(practice, lookup):
    shop = Shop(practice).visit(11)
    entries = [own_entry(fresh_save(practice)), visit(11), pack_entry(shop.open(0, "SR"), slot=None)]
    card = cards_of(copy_shop(shop).open(0, "SR"))[-1]
    advice, (question, *_) = asked(practice, lookup, entries, card)
    assert (advice.sure, advice.plan.status, "may be sold" in advice.caveat) == (False, "best-found", True)
    assert (question.urgency, "Which slot" in question.question.text) == ("slip", True)
    truth = next(reply for reply in question.question.replies if reply.slot == shop.sold[0].slot)
    advice, questions = asked(practice, lookup, [*entries, *truth.entries], card)
    assert (advice.sure, questions, advice.plan.steps[0].slot != truth.slot) == (True, [], True)

    elsewhere = cards_of(copy_shop(shop).open(5, "R"))[-1]
    advice, questions = asked(practice, lookup, entries, elsewhere)
    assert (advice.sure, questions) == (True, [])


def test_a_forgotten_pack_leaves_no_plan_sure(practice, lookup):
    shop = Shop(practice).visit(12)
    first, _, last = shop.open(2, "C"), shop.open(2, "R"), shop.open(2, "C")
    entries = [
        own_entry(fresh_save(practice)),
        visit(12),
        pack_entry(first),
        {"kind": "gap"},
        pack_entry(last),
    ]
    advice, questions = asked(practice, lookup, entries, cards_of(shop.open(2, "R"))[-1])
    assert advice.plan.steps
    assert not advice.sure
    assert (questions[0].urgency, questions[0].question.text) == (
        "slip",
        "Which pack did you buy and not record?",
    )


def test_the_wanted_cards_guarantee_is_asked_about_first(practice, lookup):
    wanted, owned, _ = (Card(0, position) for position in practice.boosters[0].positions["UR"])
    tally = Counter()
    for seed in range(12):
        entries = [own_entry(owning_exactly(practice, {owned: 3})), visit(seed)]
        entries.append(pack_entry(Shop(practice).visit(seed).open(19, "R")))
        advice, questions = asked(practice, lookup, entries, wanted)
        assert bool(questions) != advice.sure
        if advice.chances[-1] < 1 and not advice.sure:
            assert f"ultra rares from {practice.boosters[0].name}" in questions[0].question.text
            tally[questions[0].urgency] += 1
    assert list(tally) == ["prize"]


def test_a_sure_plan_from_a_list_of_cards_works_with_any_counts(practice, lookup):
    rng, tally = random.Random(0), Counter()
    for seed in range(60):
        truth = old_save(practice, rng).visit(seed)
        card = rng.choice([c for c in practice.cards() if c.booster < 3 and practice.rarity(c) in RARE])
        goal = Goal([Want(frozenset([card]))], unlocked=range(3))
        journal = journal_at(practice, lookup, CollectionFile(dict(truth.owned), []), seed, "first", [(1, 1)])
        advice = finish(plan_for(journal, goal)).advice
        truth.open(1, 1)
        came = any(card in cards_of(truth.open(step.booster, step.slot)) for step in advice.plan.steps)
        tally[advice.sure, came] += 1
    assert not tally[True, False]
    assert tally[True, True]
    assert tally[False, False]

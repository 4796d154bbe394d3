import operator
import random
from dataclasses import astuple, replace
from itertools import islice

import pytest

from packseer import InputError, finish, sprint
from packseer.sprint import EditLimits, balancer
from packseer.sprint.verdict import verdict
from tests.sprint import plain


def edits_of(proposal):
    return [astuple(edit) for edit in proposal.edits]


@pytest.mark.parametrize(("edits", "target"), [(3, 3.5), (4, 1.0)])
def test_the_balancer_beats_the_published_fix(edits, target):
    printed = sprint.printed()
    proposal = finish(sprint.balance(printed, edits))
    assert proposal.gap == max(plain.gaps(printed, edits_of(proposal)).values()) <= target
    assert len(proposal.edits) == edits
    assert proposal.smallest or edits > 3


def test_four_edits_put_all_four_characters_in_a_ring():
    printed = sprint.printed()
    proposal = finish(sprint.make_ring(printed, 4))
    assert sorted(proposal.ring) == ["Joey", "Kaiba", "Mai", "Yugi"]
    assert proposal.gap == plain.weakest_link(plain.gaps(printed, edits_of(proposal)), proposal.ring) >= 3.4
    rings = sprint.find_rings(sprint.matchups(sprint.apply_edits(printed, proposal.edits)))
    assert proposal.ring in [ring.decks for ring in rings]


def small_problem(seed):
    chance = random.Random(seed)
    most = 1 + seed % 3
    card_set = plain.random_set(chance, chance.choice([3, 3, 4]), 5 - most, 7, ("a", "b"))
    if len(card_set.decks) == 4 and chance.random() < 0.5:
        first, *rest = card_set.decks
        card_set = replace(card_set, decks=(replace(first, player=False), *rest))
    limits = EditLimits(
        locked=[("Deck 1", 1)] if chance.random() < 0.3 else [],
        max_move=chance.choice([None, None, 0, 1, 3]),
        keep_fields=chance.random() < 0.2,
        step=most,
        highest=6,
    )
    return card_set, most, limits


@pytest.mark.parametrize("guess", [True, False])
@pytest.mark.parametrize("seed", range(24))
def test_proved_best_equals_exhaustive_search(seed, guess, monkeypatch):
    if not guess:  # On sets this small, a guess would hide a fault in the proof.
        monkeypatch.setattr(balancer, "_GUESS", 0)
        seed += 100
    card_set, most, limits = small_problem(seed)
    changes = list(plain.every_change(card_set, most, limits))
    if seed % 2:
        all_decks = seed % 4 == 1
        reports = list(sprint.balance(card_set, most, limits, all_decks=all_decks, seed=seed))

        def badness(edits):
            return max(plain.gaps(card_set, edits, all_decks).values())
    else:
        reports = list(sprint.make_ring(card_set, most, limits, seed=seed))

        def badness(edits):
            return -plain.best_ring(card_set, plain.gaps(card_set, edits))

    best = min((badness(edits), plain.size(card_set, edits)) for edits in changes)
    proposal = reports[-1].best
    assert proposal.smallest
    assert tuple(edits_of(proposal)) in changes
    assert (badness(edits_of(proposal)), plain.size(card_set, edits_of(proposal))) == best
    assert {r.best.gap for r in reports if r.best.proved} == {best[0] if seed % 2 else -best[0]}


def test_a_search_cut_short_claims_no_proof_and_repeats_with_its_seed(monkeypatch):
    monkeypatch.setattr(balancer, "_WORK_PER_EFFORT", 150_000)
    first, again, other = (finish(sprint.balance(sprint.printed(), 5, seed=seed)) for seed in (7, 7, 8))
    assert first == again != other
    assert not first.proved
    assert "not proved" in verdict(first)


def test_every_report_is_true_and_no_worse_than_the_last():
    printed = sprint.printed()
    reports = list(islice(sprint.balance(printed, 3), 60))
    assert [r.done for r in reports] == sorted(r.done for r in reports)
    assert [r.best.gap for r in reports] == sorted((r.best.gap for r in reports), reverse=True)
    for proposal in {report.best for report in reports}:
        assert proposal.gap == max(plain.gaps(printed, edits_of(proposal)).values())


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda s: sprint.balance(s, 9), "edits"),
        (lambda s: sprint.balance(s, 1, EditLimits(locked=[("Yugi", 9)])), "position in Yugi"),
        (lambda s: sprint.balance(s, 1, EditLimits(step=1)), "larger step"),
        (lambda s: sprint.make_ring(replace(s, decks=s.decks[2:]), 1), "3 to 6"),
        (lambda s: sprint.balance(replace(s, decks=s.decks[3:]), 1), "two players"),
    ],
)
def test_a_bad_search_is_refused_before_it_starts(start, cause):
    with pytest.raises(InputError, match=cause):
        start(sprint.printed())


@pytest.mark.parametrize(
    ("search", "better"), [(sprint.balance, operator.le), (sprint.make_ring, operator.ge)]
)
def test_a_search_is_never_worse_than_its_start(search, better):
    game = sprint.printed()
    *_, earlier = islice(search(game, 4), 150)
    assert earlier.best.edits
    reports = islice(search(game, 4, seed=1, effort=10, start=earlier.best.edits), 20)
    assert all(better(report.best.gap, earlier.best.gap) for report in reports)
    with pytest.raises(InputError, match="The limits forbid"):
        search(game, 4, sprint.EditLimits(max_move=0, keep_fields=True), start=earlier.best.edits)

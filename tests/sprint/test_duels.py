import random
from dataclasses import replace
from itertools import combinations, permutations

import pytest

from packseer import InputError, sprint
from packseer.sprint import Card, CardSet, Change, Deck, Edit, Tally
from packseer.sprint.changes import gap_notes, rule_changes
from packseer.sprint.duels import card_grid
from packseer.sprint.strength import deck_strength
from tests.sprint import plain

# Win, loss and draw percentages from Chester Swann-Auger's analysis: as printed, then with his fix.
PUBLISHED = [
    ("Yugi", "Kaiba", (29.0, 68.1, 2.9), (49.8, 46.2, 4.0)),
    ("Yugi", "Joey", (30.7, 64.7, 4.6), (43.2, 52.2, 4.6)),
    ("Yugi", "Mai", (32.6, 66.6, 0.7), (43.7, 56.3, 0.0)),
    ("Kaiba", "Joey", (56.8, 39.4, 3.8), (45.1, 50.8, 4.1)),
    ("Kaiba", "Mai", (60.7, 35.3, 4.0), (48.2, 47.8, 4.0)),
    ("Joey", "Mai", (50.1, 49.9, 0.0), (50.1, 49.9, 0.0)),
    ("Yugi", "Opponents", (36.6, 60.4, 3.0), (48.0, 49.2, 2.7)),
    ("Kaiba", "Opponents", (59.9, 37.4, 2.7), (48.4, 48.8, 2.8)),
    ("Joey", "Opponents", (49.5, 47.7, 2.8), (49.5, 47.7, 2.8)),
    ("Mai", "Opponents", (48.2, 48.8, 2.9), (48.2, 48.8, 2.9)),
]


@pytest.mark.parametrize(("deck", "against", "printed", "fixed"), PUBLISHED)
def test_the_published_rows(deck, against, printed, fixed):
    for card_set, expected in ((sprint.printed(), printed), (sprint.authors_fix(), fixed)):
        assert sprint.matchup(card_set, deck, against).percents == pytest.approx(expected, abs=0.0501)


def test_the_other_published_figures():
    printed = sprint.printed()
    two_edits = sprint.apply_edits(printed, [Edit("Yugi", 2, 2500, "night"), Edit("Yugi", 8, 10000, "night")])
    assert sprint.matchup(printed, "Yugi", "Kaiba") == (630, 1482, 64)
    assert round(sprint.matchup(two_edits, "Kaiba", "Yugi").percents[0], 1) == 56.4
    assert round(sprint.matchup(printed.without_fields(), "Kaiba", "Yugi").percents[0], 1) == 73.4
    assert [round(float(sprint.worst_gap(s)), 1) for s in (printed, sprint.authors_fix())] == [39.2, 12.7]


@pytest.mark.parametrize("seed", range(60))
def test_the_fast_count_equals_a_triple_loop(seed):
    card_set = plain.random_set(random.Random(seed), 3, 9, 12)
    table = sprint.matchups(card_set)
    for a, b in permutations(card_set.decks, 2):
        assert table[a.name, b.name] == plain.count(card_set, a.cards, b.cards)
    by_field = sprint.matchup_by_field(card_set, a.name, b.name)
    assert by_field == {field: plain.count(card_set, a.cards, b.cards, [field]) for field in card_set.tokens}
    grid = [[plain.count(card_set, [x], [y]) for y in b.cards] for x in a.cards]
    assert card_grid(card_set, a.cards, b.cards) == grid


def test_replayed_draws_leave_the_duels_that_decide():
    assert Tally(3, 1, 4).replayed().percents == (75, 25, 0)
    assert Tally(0, 0, 4).replayed().percents == (0, 0, 100)


def test_carry_is_what_the_deck_loses_without_the_card():
    printed = sprint.printed()
    yugi, *others = printed.decks
    for value in sprint.card_values(printed, "Yugi"):
        rest = Deck("Yugi", [card for card in yugi.cards if card != value.card])
        with_it, without = (
            deck_strength(sprint.matchups(replace(printed, decks=(deck, *others))), "Yugi")
            for deck in (yugi, rest)
        )
        assert value.carry == pytest.approx(with_it - without)


def test_the_card_to_play_is_the_weakest_of_those_that_win_most():
    printed = sprint.printed()
    plays = sprint.rank_plays(printed, "Kaiba", "Yugi", "Grass", hand=[1, 2, 8])
    assert [(play.position, play.attack, play.tally) for play in plays] == [
        (2, 3000, (8, 0, 0)),
        (1, 4500, (8, 0, 0)),
        (8, 2400, (6, 2, 0)),
    ]
    assert sprint.rank_plays(printed, "Kaiba", "Yugi", "grass", [1, 2, 8], gone=[1, 4])[0].position == 8


def test_rings_equal_those_found_by_trying_every_order():
    chance, seen = random.Random(1), 0
    for _ in range(30):
        table = {}
        for a, b in combinations("ABCDEF", 2):
            table[a, b] = Tally(wins := chance.randint(0, 10), 10 - wins, 0)
            table[b, a] = table[a, b].mirrored()
        gaps, expected = {pair: tally.gap for pair, tally in table.items()}, {}
        for ring in (order for length in range(3, 7) for order in permutations("ABCDEF", length)):
            if (link := plain.weakest_link(gaps, ring)) > expected.get(frozenset(ring), 0):
                expected[frozenset(ring)] = link
        assert {frozenset(r.decks): min(r.links) for r in sprint.find_rings(table)} == expected
        seen += len(expected)
    assert seen > 100


def test_house_rules_name_edits_swaps_and_rules_but_not_order_or_a_renamed_deck():
    printed, fix = sprint.printed(), sprint.authors_fix()
    assert [(c.before.name[:9], c.after.attack) for c in sprint.changes(printed, fix)] == [
        ("Dark Magi", 2500),
        ("Exodia th", 10000),
        ("Blue-Eyes", 600),
    ]
    yugi, *others = printed.decks
    edited = CardSet((Deck("Atem", yugi.cards[:0:-1]), *others), {**printed.tokens, "day": 1}, 1.5)
    assert sprint.changes(printed, edited) == [Change("Atem", yugi.cards[0], None)]
    assert rule_changes(printed, edited) == [
        "Play with 1 day token instead of 7.",
        "A matching field multiplies attack by 1.5 instead of 2.",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"multiplier": float("nan")}, "multiplier"),
        ({"multiplier": 1.234}, "two decimals"),
        ({"tokens": {"day": 0}}, "at least one"),
        ({"tokens": {"night": 1}}, "“day” is not a field"),
        ({"decks": [Deck("A", [Card("x", 1, "day")]), Deck("a", [Card("x", 1, "day")])]}, "Two decks"),
        ({"decks": [Deck("A", []), Deck("B", [])]}, "at least one card"),
    ],
)
def test_a_set_that_cannot_be_played_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        replace(sprint.printed(), **change)


def test_the_sheet_names_each_deck_that_a_worst_gap_leaves_out():
    printed = sprint.printed()
    yugi, kaiba, joey, _mai, opponents = printed.decks
    decks = (replace(yugi, name="Yami"), replace(kaiba, player=False), joey, replace(opponents, player=True))
    assert gap_notes(printed, printed) == [
        "Opponents is not a player's deck, and is left out of both figures."
    ]
    assert gap_notes(printed, replace(printed, decks=decks)) == [
        "Kaiba is not a player's deck, and is left out of the second figure.",
        "Opponents counts only in the second figure.",
        "Mai is gone, and counts only in the first figure.",
    ]

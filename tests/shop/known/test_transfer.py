import random

import pytest

from packseer.shop.cards.catalog import Card
from packseer.shop.cards.names import every_card
from packseer.shop.known.collection import Collection, collection_of
from packseer.shop.known.collection_file import MOST_COPIES, read_collection
from packseer.shop.known.steps import Answer
from packseer.shop.known.transfer import (
    Changes,
    Shortfall,
    as_answer,
    changes,
    export_collection,
    holding,
    shortfalls,
)


@pytest.mark.parametrize("seed", range(4))
def test_an_export_imports_back_the_same(catalog, seed):
    chance = random.Random(seed)
    cards = every_card(catalog)
    counts = (0, 0, 1, 2, 1000, 10_000, MOST_COPIES)
    told = [(card, chance.choice(counts), chance.random() < 0.5) for card in cards]
    before, after = Collection(catalog), Collection(catalog)
    in_boosters = len(list(catalog.cards()))
    before.tell(Answer(tuple(told[:in_boosters]), traded=tuple(told[in_boosters:])))
    file = read_collection(catalog, export_collection(before).encode())
    after.tell(as_answer(after, file, whole=False))
    assert not file.unknown
    assert [(card, *holding(after, card)) for card in cards] == told
    assert changes(before, file) == Changes(changed=0, dropped=0)


def test_a_whole_import_leaves_nothing_unknown(catalog):
    now = collection_of(catalog, {Card(0, 0): 2, Card(0, 1): 1})
    file = read_collection(catalog, f"3+ {catalog.name(Card(0, 0))}")
    assert changes(now, file) == Changes(changed=1, dropped=1)
    now.tell(as_answer(now, file, whole=True))
    first, *others = (holding(now, card) for card in every_card(catalog))
    assert (first, set(others)) == ((3, False), {(0, True)})


def test_a_deck_wants_only_what_is_short(practice):
    enough, few, unknown = (Card(0, position) for position in range(3))
    now = Collection(practice)
    now.tell(Answer(((enough, 2, False), (few, 1, True))))
    deck = read_collection(
        practice, "\n".join(f"2x {practice.name(card)}" for card in (enough, few, unknown))
    )
    assert shortfalls(now, deck) == [Shortfall(few, 2, 1, sure=True), Shortfall(unknown, 2, 0, sure=False)]


def test_another_artwork_will_do_in_a_deck(practice):
    second = next(card for card in practice.cards() if practice.name(card).endswith("(art 2)"))
    deck = read_collection(practice, "3x " + practice.name(second).removesuffix(" (art 2)"))
    assert [short.copies for short in shortfalls(collection_of(practice, {second: 2}), deck)] == [1]
    assert shortfalls(collection_of(practice, {second: 3}), deck) == []

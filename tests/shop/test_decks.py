"""Reading, writing and checking decks, and the advice on what to put in one."""

import struct
import zlib
from base64 import b64encode
from collections import Counter

import pytest

from packseer.errors import InputError
from packseer.shop import (
    Deck,
    card_facts,
    deck_problems,
    deck_wants,
    find_cards,
    limit_of,
    read_deck,
    write_deck,
)
from packseer.shop.cards.names import match_any
from packseer.shop.decks import good_cards, rules
from packseer.shop.decks.deck import deck_of, shared_copies
from packseer.shop.decks.files import without_password
from packseer.shop.decks.ready import ready_decks
from packseer.shop.decks.standing import apart, deck_lines
from packseer.shop.known.collection import Collection
from packseer.shop.known.collection_file import read_collection
from packseer.shop.known.transfer import as_answer

DECK = Deck(Counter({"Kuriboh": 2, "Sangan": 1}), Counter({"Dark Paladin": 1}), Counter({"Heavy Storm": 1}))


@pytest.fixture
def real(real_catalog):
    if card_facts("Kuriboh") is None:
        pytest.skip("needs the card facts")
    return real_catalog


def omega(deck):
    passwords = [card_facts(name)["password"] for cards in deck.parts.values() for name in cards.elements()]
    counts = bytes([deck.copies(side=False).total(), deck.side.total()])
    return b64encode(
        zlib.compress(counts + struct.pack(f"<{len(passwords)}I", *passwords), wbits=-15)
    ).decode()


def owning(catalog, text):
    collection = Collection(catalog)
    collection.tell(as_answer(collection, read_collection(catalog, text), whole=True))
    return collection


def test_every_form_gives_the_same_deck(real):
    forum = (
        "**Monsters: 4**\nKuriboh x2\nx1 Sangan\n1 Dark Paladin\n\nSide Deck (1)\nSpells (1)\n1x Heavy Storm"
    )
    for text in (*(write_deck(DECK, form) for form in ("text", "ydk", "ydke")), omega(DECK), forum):
        for data in (text, text.replace("\n", "\r\n").encode("utf-16")):
            read = read_deck(real, data)
            assert (read.deck, read.unknown) == (DECK, []), text
        assert read_collection(real, text).unknown == []


def test_other_artworks_passwords_are_their_cards(real):
    deck = read_deck(real, "#main\n83764719\n27847700\n89631140\n36996508\n10000021").deck
    names = [
        "Monster Reborn",
        "Polymerization",
        "Blue-Eyes White Dragon",
        "Dark Magician",
        "Slifer the Sky Dragon",
    ]
    assert list(deck.main) == names


def test_a_card_that_the_game_lacks_keeps_its_place(real):
    read = read_deck(real, "2x Chaos Sorcerer\nKuriboh\nExtra Deck\n3x 12345678")
    assert read.deck == Deck(Counter({"Chaos Sorcerer": 2, "Kuriboh": 1}), Counter({"Password 12345678": 3}))
    assert [line.line for line in read.unknown] == [1, 4]
    assert read_deck(real, write_deck(read.deck)).deck == read.deck
    assert without_password(read.deck) == ["Chaos Sorcerer"]
    assert read_deck(real, write_deck(read.deck, "ydk")).deck.fusion == read.deck.fusion


def test_bad_lines_are_named_and_the_rest_is_read(real):
    read = read_deck(real, "100x Skull Servant\nydke://AAA!\nKuriboh")
    assert read.deck == Deck(Counter(Kuriboh=1))
    assert ["Skull Servant" in read.unknown[0].reason, "damaged" in read.unknown[1].reason] == [True, True]
    with pytest.raises(InputError, match="not a deck"):
        read_deck(real, "\n".join(map(real.name, real.cards())))


def test_legality_counts_all_parts_and_artworks(real):
    main = Counter({"Raigeki": 1, "Pot of Greed": 1, "Dark Magician": 3, "Marshmallon": 2, "Dark Paladin": 1})
    problems = deck_problems(real, Deck(main, side=Counter({"Pot of Greed": 1, "Dark Magician (art 2)": 1})))
    assert Counter(p.card for p in problems) == Counter([None, *main])
    assert [limit_of(name) for name in main] == [0, 1, 3, None, 3]


def test_every_listed_name_is_a_card(real):
    listed = (*rules._LIMITED.values(), *good_cards._USED_IN.values())
    assert [name for names in listed for name in names.split(";") if not match_any(real, name)] == []


def test_decks_share_copies_and_any_artwork_will_do(real):
    [kuriboh] = find_cards(real, "Kuriboh")
    assert shared_copies(real, [DECK, Deck(Counter(Kuriboh=3))])[kuriboh] == 3
    owned = owning(real, "Dark Magician (art 2)\nKuriboh")
    deck = Deck(
        Counter({"Dark Magician": 2, "Kuriboh": 1, "Sixth Sense": 1, "Nothing": 1}), side=Counter(Kuriboh=1)
    )
    assert [want.copies for want in deck_wants(real, deck, owned.copies)] == [1]
    assert [want.copies for want in deck_wants(real, deck, owned.copies, side=True)] == [1, 1]
    lines = deck_lines(owned, deck, range(3))
    assert [line.owned for line in lines] == [1, 1, 0, 0, 0]
    assert list(apart(lines, side=False).values()) == [["Dark Magician"], ["Sixth Sense"], ["Nothing"]]


def test_the_ready_decks_are_legal_and_all_from_boosters(real, practice):
    ready = ready_decks(real)
    assert (len(ready), ready[0].boosters, ready_decks(practice)) == (5, 3, [])
    for each in ready:
        assert (deck_problems(real, deck_of(each.deck)), deck_of(each.deck).main.total()) == ([], 40), (
            each.title
        )


def test_good_cards_are_missing_on_sale_and_allowed(real):
    names = [
        real.name(good.card) for good in good_cards.good_cards(owning(real, "Graceful Charity"), range(3))
    ]
    assert names[:2] == ["Pot of Greed", "Swords of Revealing Light"]
    assert "Battle Ox" in names[:5]
    every = [real.name(good.card) for good in good_cards.good_cards(Collection(real), range(20))]
    assert not {"Raigeki", "Exodia the Forbidden One"} & {*every}

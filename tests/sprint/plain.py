"""A counter and a search that read like the rules and share no code with the engine's."""

from fractions import Fraction
from itertools import combinations, permutations, product

from packseer.sprint import Card, CardSet, Deck


def count(card_set, ours, theirs, fields=None):
    multiplier = Fraction(str(card_set.multiplier))
    multiplier = int(multiplier) if multiplier.denominator == 1 else multiplier
    wins = losses = draws = 0
    for field in fields or card_set.tokens:
        for a in ours:
            for b in theirs:
                mine = a.attack * multiplier if a.field == field else a.attack
                yours = b.attack * multiplier if b.field == field else b.attack
                wins += card_set.tokens[field] * (mine > yours)
                losses += card_set.tokens[field] * (mine < yours)
                draws += card_set.tokens[field] * (mine == yours)
    return wins, losses, draws


def gaps(card_set, edits, all_decks=False):
    """The gap of each ordered pair of players, after edits given as (deck, position, attack, field)."""
    cards = {deck.name: list(deck.cards) for deck in card_set.decks}
    for deck, position, attack, field in edits:
        cards[deck][position - 1] = Card("", attack, field)
    found = {}
    for a, b in combinations(card_set.decks, 2):
        if a.player + b.player >= (1 if all_decks else 2):
            wins, losses, draws = count(card_set, cards[a.name], cards[b.name])
            found[a.name, b.name] = Fraction(100 * (wins - losses), wins + losses + draws)
            found[b.name, a.name] = -found[a.name, b.name]
    return found


def weakest_link(found, ring):
    return min(found[ring[place - 1], deck] for place, deck in enumerate(ring))


def best_ring(card_set, found):
    first, *rest = (deck.name for deck in card_set.decks if deck.player)
    return max(weakest_link(found, (first, *order)) for order in permutations(rest))


def size(card_set, edits):
    pairs = [(card_set.deck(deck).cards[position - 1], new) for deck, position, *new in edits]
    moved = sum(abs(card.attack - attack) for card, (attack, _) in pairs)
    return len(pairs), moved, sum(card.field != field for card, (_, field) in pairs)


def allowed_edits(card_set, limits):
    """For each card that may be edited, its edits."""
    return [
        [
            (deck.name, position, attack, field)
            for attack in range(0, limits.highest + 1, limits.step)
            for field in {*card_set.tokens, card.field}
            if limits.max_move is None or abs(attack - card.attack) <= limits.max_move
            if field == card.field or not limits.keep_fields
        ]
        for deck in card_set.decks
        for position, card in enumerate(deck.cards, 1)
        if deck.player and (deck.name, position) not in limits.locked
    ]


def every_change(card_set, most, limits):
    options = allowed_edits(card_set, limits)
    for number in range(most + 1):
        for cards in combinations(options, number):
            yield from product(*cards)


def random_set(chance, decks, most_cards, highest, fields=("a", "b", "c")):
    def card(number):
        field = chance.choice([*fields, *fields, "none"])
        return Card(f"Card {number}", chance.randint(0, highest), field)

    listed = tuple(
        Deck(f"Deck {number}", tuple(map(card, range(chance.randint(1, most_cards)))))
        for number in range(decks)
    )
    tokens = {field: chance.randint(not place, 4) for place, field in enumerate(fields)}
    return CardSet(listed, tokens, chance.choice([1, 1.1, 1.5, 2, 2, 3]))

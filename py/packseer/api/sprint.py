"""The deck lab's calls, and the document that holds its sets."""

from base64 import b64decode
from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from packseer import sprint
from packseer.api.sprint_shapes import (
    SprintCard,
    SprintChange,
    SprintCounting,
    SprintDeck,
    SprintEdit,
    SprintGap,
    SprintHouseRules,
    SprintImport,
    SprintLab,
    SprintLimits,
    SprintOverview,
    SprintPair,
    SprintPlay,
    SprintProposal,
    SprintRow,
    SprintSet,
    SprintTally,
    SprintToken,
    SprintValue,
)
from packseer.search import Progress, Search
from packseer.sprint import Card, CardSet, Deck, Tally
from packseer.sprint.balancer import Proposal
from packseer.sprint.changes import gap_notes, rule_changes
from packseer.sprint.duels import card_grid, replay_draws, worst_pair
from packseer.sprint.model import check_tokens
from packseer.sprint.set_file import UnknownFieldError, read_multiplier, read_set_file
from packseer.sprint.strength import average_attack, biggest_upset, deck_strength
from packseer.sprint.verdict import verdict

__all__ = [
    "advise",
    "check",
    "house_rules",
    "lab",
    "multiplier",
    "overview",
    "pair",
    "read",
    "search",
    "values",
    "write",
]

_RINGS_SHOWN = 3


class SprintSavedSet(TypedDict):
    """`original` is what the house rules compare with; without one, the printed game."""

    id: str
    name: str
    cards: SprintSet
    original: NotRequired[SprintSet]


class SprintDocument(TypedDict):
    """Stored under "sprint". `current` is a saved set's id, "printed" or "fix"."""

    sets: list[SprintSavedSet]
    current: str


def lab() -> SprintLab:
    usual = sprint.EditLimits()
    limits = SprintLimits(max_move=None, keep_fields=False, step=usual.step, highest=usual.highest)
    return SprintLab(_pack(sprint.printed()), _pack(sprint.authors_fix()), limits)


def check(cards: SprintSet) -> None:
    """Raise the error of a set that must not be saved."""
    _unpack(cards)


def overview(cards: SprintSet, counting: SprintCounting) -> SprintOverview:
    card_set = _counted(cards, counting)
    table = replay_draws(sprint.matchups(card_set)) if counting["replay"] else sprint.matchups(card_set)

    def gap(deck: str, against: str) -> SprintGap:
        return SprintGap(deck, against, float(table[deck, against].gap))

    rows = [
        SprintRow(
            deck.name,
            average_attack(deck),
            deck_strength(table, deck.name),
            [None if other is deck else _tally(table[deck.name, other.name]) for other in card_set.decks],
        )
        for deck in card_set.decks
    ]
    worst, upset = worst_pair(card_set, table), biggest_upset(card_set, table)
    rings = [
        list(map(gap, ring.decks, (*ring.decks[1:], ring.decks[0])))
        for ring in sprint.find_rings(table)[:_RINGS_SHOWN]
    ]
    return SprintOverview(rows, gap(*worst) if worst else None, gap(*upset) if upset else None, rings)


def pair(
    cards: SprintSet,
    counting: SprintCounting,
    deck: str,
    against: str,
    rows: tuple[int, int],
    columns: tuple[int, int],
) -> SprintPair:
    """`rows` and `columns` are slices of the two decks."""
    card_set, replay = _counted(cards, counting), counting["replay"]
    ours, theirs = card_set.deck(deck).cards[slice(*rows)], card_set.deck(against).cards[slice(*columns)]
    by_field = sprint.matchup_by_field(card_set, deck, against)
    return SprintPair(
        _tally(sprint.matchup(card_set, deck, against), replay),
        [(field, _tally(tally, replay)) for field, tally in by_field.items() if tally.duels],
        [[_tally(tally) for tally in row] for row in card_grid(card_set, ours, theirs)],
    )


def values(cards: SprintSet, deck: str) -> list[SprintValue]:
    return [SprintValue(value.strength, value.carry) for value in sprint.card_values(_unpack(cards), deck)]


def advise(
    cards: SprintSet, deck: str, against: str, token: str, hand: list[int], gone: list[int]
) -> list[SprintPlay]:
    """An empty hand stands for the whole deck."""
    return [
        SprintPlay(p.position, p.card.name, p.attack, p.attack > p.card.attack, _tally(p.tally))
        for p in sprint.rank_plays(_unpack(cards), deck, against, token, hand or None, gone)
    ]


def house_rules(cards: SprintSet, original: SprintSet) -> SprintHouseRules:
    before, after = _unpack(original), _unpack(cards)
    changed = [
        SprintChange(c.deck, c.before and _card(c.before), c.after and _card(c.after), c.copies)
        for c in sprint.changes(before, after)
    ]
    gap_before, gap_after = (float(sprint.worst_gap(card_set)) for card_set in (before, after))
    rules = rule_changes(before, after)
    return SprintHouseRules(changed, rules, gap_before, gap_after, gap_notes(before, after))


def search(
    cards: SprintSet,
    goal: Literal["balance", "ring"],
    edits: int,
    limits: SprintLimits,
    all_decks: bool,
    seed: int,
    effort: int,
    start: list[SprintEdit] | None = None,
) -> Search[SprintProposal]:
    """No report is worse than `start`, the edits of an earlier answer to the same question."""
    card_set = _unpack(cards)
    locked = [
        (deck["name"], position)
        for deck in cards["decks"]
        for position, card in enumerate(deck["cards"], 1)
        if card.get("locked")
    ]
    allowed = sprint.EditLimits(locked, **limits)
    best = [
        sprint.Edit(e["deck"], e["position"], e["after"]["attack"], e["after"]["field"]) for e in start or ()
    ]
    if goal == "ring":
        reports = sprint.make_ring(card_set, edits, allowed, seed=seed, effort=effort, start=best)
    else:
        reports = sprint.balance(
            card_set, edits, allowed, all_decks=all_decks, seed=seed, effort=effort, start=best
        )
    return (Progress(report.done, _proposal(card_set, report.best)) for report in reports)


def read(file: str, tokens: list[SprintToken] | None = None) -> SprintImport:
    """`file` is base64. `tokens` replace the file's."""
    try:
        found = read_set_file(b64decode(file), _unpack_tokens(tokens) if tokens else None)
    except UnknownFieldError as error:
        return SprintImport(None, [error.cause], _pack_tokens(error.tokens), error.fields)
    cards = _pack(found.card_set)
    return SprintImport(cards, found.notes, cards["tokens"], [])


def multiplier(text: str) -> float:
    return read_multiplier(text.strip())


def write(cards: SprintSet) -> str:
    return sprint.write_set(_unpack(cards))


def _unpack(cards: SprintSet) -> CardSet:
    decks = tuple(
        Deck(d["name"], tuple(Card(c["name"], c["attack"], c["field"]) for c in d["cards"]), d["player"])
        for d in cards["decks"]
    )
    return CardSet(decks, _unpack_tokens(cards["tokens"]), cards["multiplier"])


def _unpack_tokens(tokens: list[SprintToken]) -> dict[str, int]:
    return check_tokens((token["field"], token["count"]) for token in tokens)


def _pack(card_set: CardSet) -> SprintSet:
    decks = [
        SprintDeck(name=d.name, player=d.player, cards=list(map(_card, d.cards))) for d in card_set.decks
    ]
    return SprintSet(decks=decks, tokens=_pack_tokens(card_set.tokens), multiplier=card_set.multiplier)


def _pack_tokens(tokens: Mapping[str, int]) -> list[SprintToken]:
    return [SprintToken(field=field, count=count) for field, count in tokens.items()]


def _counted(cards: SprintSet, counting: SprintCounting) -> CardSet:
    return _unpack(cards) if counting["fields"] else _unpack(cards).without_fields()


def _card(card: Card) -> SprintCard:
    return SprintCard(name=card.name, attack=card.attack, field=card.field)


def _tally(tally: Tally, replay: bool = False) -> SprintTally:
    tally = tally.replayed() if replay else tally
    return SprintTally(*tally, tally.percents, float(tally.gap))


def _proposal(card_set: CardSet, proposal: Proposal) -> SprintProposal:
    edits = []
    for edit in proposal.edits:
        card = card_set.deck(edit.deck).card(edit.position)
        after = card._replace(attack=edit.attack, field=edit.field)
        edits.append(
            SprintEdit(deck=edit.deck, position=edit.position, before=_card(card), after=_card(after))
        )
    return SprintProposal(edits, float(proposal.gap), list(proposal.ring), proposal.proved, verdict(proposal))

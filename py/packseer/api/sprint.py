"""The deck lab. Sets cross as `SprintSet`; decks are named, and positions count from 1."""

from base64 import b64decode
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from packseer import sprint
from packseer.search import Progress, Search
from packseer.sprint import Card, CardSet, Deck, Tally
from packseer.sprint.balancer import HIGHEST_SEED, Proposal
from packseer.sprint.changes import rule_changes
from packseer.sprint.duels import card_grid, replay_draws, worst_pair
from packseer.sprint.edits import MOST_EDITS
from packseer.sprint.model import HIGHEST_ATTACK, LONGEST_NAME, MOST_TOKENS, NO_FIELD, check_tokens
from packseer.sprint.set_file import LARGEST_SET
from packseer.sprint.strength import average_attack, biggest_upset, deck_strength
from packseer.sprint.verdict import verdict

__all__ = ["advise", "check", "house_rules", "lab", "overview", "pair", "read", "search", "values", "write"]

_RINGS_SHOWN = 3


class SprintCard(TypedDict):
    name: str
    attack: int
    field: str
    locked: NotRequired[bool]


class SprintDeck(TypedDict):
    name: str
    player: bool
    cards: list[SprintCard]


class SprintToken(TypedDict):
    field: str
    count: int


class SprintSet(TypedDict):
    decks: list[SprintDeck]
    tokens: list[SprintToken]
    multiplier: float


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


class SprintCounting(TypedDict):
    fields: bool
    replay: bool


class SprintLimits(TypedDict):
    max_move: int | None
    keep_fields: bool
    step: int
    highest: int


@dataclass
class SprintLab:
    """The presets, and the limits that the screens show."""

    printed: SprintSet
    fix: SprintSet
    limits: SprintLimits
    no_field: str = NO_FIELD
    largest_file: int = LARGEST_SET
    longest_name: int = LONGEST_NAME
    highest_attack: int = HIGHEST_ATTACK
    most_tokens: int = MOST_TOKENS
    most_edits: int = MOST_EDITS
    highest_seed: int = HIGHEST_SEED


@dataclass
class SprintTally:
    wins: int
    losses: int
    draws: int
    percents: tuple[float, float, float]
    gap: float


@dataclass
class SprintRow:
    """A deck, and its matchup with each deck in order; None against itself."""

    name: str
    average_attack: float
    strength: float
    against: list[SprintTally | None]


@dataclass
class SprintGap:
    deck: str
    against: str
    gap: float


@dataclass
class SprintOverview:
    rows: list[SprintRow]
    worst: SprintGap | None
    upset: SprintGap | None
    rings: list[list[SprintGap]]


@dataclass
class SprintPair:
    """`grid` is the asked-for window of cards against cards."""

    total: SprintTally
    fields: list[tuple[str, SprintTally]]
    grid: list[list[SprintTally]]


@dataclass
class SprintValue:
    strength: float
    carry: float


@dataclass
class SprintPlay:
    position: int
    name: str
    attack: float
    boosted: bool
    tally: SprintTally


@dataclass
class SprintChange:
    deck: str
    before: SprintCard | None
    after: SprintCard | None


@dataclass
class SprintHouseRules:
    cards: list[SprintChange]
    rules: list[str]
    worst_before: float
    worst_after: float


@dataclass
class SprintEdit:
    deck: str
    position: int
    before: SprintCard
    after: SprintCard


@dataclass
class SprintProposal:
    edits: list[SprintEdit]
    gap: float
    ring: list[str]
    proved: bool
    verdict: str


@dataclass
class SprintImport:
    """`of_printed` says that it has the printed game's decks, so it is most likely a version of it."""

    cards: SprintSet
    of_printed: bool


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
        SprintChange(c.deck, c.before and _card(c.before), c.after and _card(c.after))
        for c in sprint.changes(before, after)
    ]
    gaps = (float(sprint.worst_gap(card_set)) for card_set in (before, after))
    return SprintHouseRules(changed, rule_changes(before, after), *gaps)


def search(
    cards: SprintSet,
    goal: Literal["balance", "ring"],
    edits: int,
    limits: SprintLimits,
    all_decks: bool,
    seed: int,
    effort: int,
) -> Search[SprintProposal]:
    card_set = _unpack(cards)
    locked = [
        (deck["name"], position)
        for deck in cards["decks"]
        for position, card in enumerate(deck["cards"], 1)
        if card.get("locked")
    ]
    allowed = sprint.EditLimits(locked, **limits)
    if goal == "ring":
        reports = sprint.make_ring(card_set, edits, allowed, seed=seed, effort=effort)
    else:
        reports = sprint.balance(card_set, edits, allowed, all_decks=all_decks, seed=seed, effort=effort)
    return (Progress(report.done, _proposal(card_set, report.best)) for report in reports)


def read(file: str) -> SprintImport:
    """`file` is base64."""
    card_set = sprint.read_set(b64decode(file))
    ours, printed = ({deck.name for deck in each.players} for each in (card_set, sprint.printed()))
    return SprintImport(_pack(card_set), ours == printed)


def write(cards: SprintSet) -> str:
    return sprint.write_set(_unpack(cards))


def _unpack(cards: SprintSet) -> CardSet:
    decks = tuple(
        Deck(d["name"], tuple(Card(c["name"], c["attack"], c["field"]) for c in d["cards"]), d["player"])
        for d in cards["decks"]
    )
    tokens = check_tokens((token["field"], token["count"]) for token in cards["tokens"])
    return CardSet(decks, tokens, cards["multiplier"])


def _pack(card_set: CardSet) -> SprintSet:
    decks = [
        SprintDeck(name=d.name, player=d.player, cards=list(map(_card, d.cards))) for d in card_set.decks
    ]
    tokens = [SprintToken(field=field, count=count) for field, count in card_set.tokens.items()]
    return SprintSet(decks=decks, tokens=tokens, multiplier=card_set.multiplier)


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
        edits.append(SprintEdit(edit.deck, edit.position, _card(card), _card(after)))
    return SprintProposal(edits, float(proposal.gap), list(proposal.ring), proposal.proved, verdict(proposal))

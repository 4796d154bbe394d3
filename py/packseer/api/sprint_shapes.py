"""What the deck lab's calls take and give. Decks are named, and positions count from 1."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from packseer.messages import Words
from packseer.sprint.balancer import HIGHEST_SEED
from packseer.sprint.edits import MOST_EDITS
from packseer.sprint.model import HIGHEST_ATTACK, LONGEST_NAME, MOST_TOKENS, NO_FIELD
from packseer.sprint.set_file import LARGEST_SET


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
    """`copies` is how many cards of that name the deck had."""

    deck: str
    before: SprintCard | None
    after: SprintCard | None
    copies: int


@dataclass
class SprintHouseRules:
    cards: list[SprintChange]
    rules: list[str]
    worst_before: float
    worst_after: float
    gap_notes: list[str]


class SprintEdit(TypedDict):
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
    """A set, with notes on how it was read. Or None, until `tokens` gains the fields in `unknown`."""

    cards: SprintSet | None
    notes: list[Words]
    tokens: list[SprintToken]
    unknown: list[str]

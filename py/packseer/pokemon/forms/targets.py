"""Where a result can lead: to a tool, or to a run of the Timer. The page makes addresses of these."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, NotRequired, TypedDict, get_args

from packseer.misses import Offsets, PokemonTimerKind
from packseer.pokemon.forms.declaration import FieldName
from packseer.timing import Console

# The last thing to do in a run.
Meeting = Literal["any", "stationary", "scent", "rod", "rock", "egg", "pickup", "garden", "new-game"]
# Each of these makes advances, but for "continue" and the checks of the seed.
StepKind = Literal[
    "continue",
    "check-coin",
    "check-elm",
    "roamers",
    "elm",
    "coin",
    "refuse-eggs",
    "walk",
    "chatter",
    "more-chatter",
]


class ToolTarget(TypedDict):
    """A tool with `values` filled in, which searches at once if `run`.

    `follow` is the tool that tells which advance was hit. It is passed along until the seed is known.
    The two then change places, so that the check of the advance can lead back to the same run.
    """

    tool: str
    values: dict[str, str]
    run: bool
    follow: "ToolTarget | None"


class RunStep(NamedTuple):
    """Something to do once the game has started. `signs` are the coin flips or Elm's calls to expect."""

    kind: StepKind
    advances: int = 0
    signs: str = ""


class RunTarget(TypedDict):
    """All that a run of the Timer needs. Gen III has a `frame`, IV a `delay` and `second`, and V a `second`.

    `when` is the DS clock. `check` answers "What did I hit?", and `search` is the tool that found the target.
    In Gen III, `cartridge` is the game whose `console` this is.
    `hit` is the frame, delay or second that the last run hit, to calibrate from.
    `off` is what else that run missed.
    """

    game: PokemonTimerKind
    console: NotRequired[Console]
    cartridge: NotRequired[str]
    frame: NotRequired[int]
    delay: NotRequired[int]
    second: NotRequired[int]
    when: NotRequired[str]
    keys: NotRequired[list[str]]
    steps: list[RunStep]
    meet: Meeting | None
    check: ToolTarget | None
    search: str
    hit: int | None
    off: NotRequired[Offsets]


def tool_target(
    tool: str, values: Mapping[FieldName, object], *, run: bool = False, follow: ToolTarget | None = None
) -> ToolTarget:
    """Blank values are left out."""
    filled: dict[str, str] = {name: str(value) for name, value in values.items() if value not in (None, "")}
    return ToolTarget(tool=tool, values=filled, run=run, follow=follow)


def refilled(
    to: ToolTarget, values: Mapping[FieldName, object], follow: ToolTarget | None = None
) -> ToolTarget:
    """The same tool with these values too, where they are not blank, and with `follow` for its own."""
    more = tool_target(to["tool"], values, follow=follow)
    return more | {"values": to["values"] | more["values"]}


def meeting_named(name: str) -> Meeting:
    return next((meeting for meeting in get_args(Meeting) if meeting == name), "any")


def making(*steps: RunStep) -> list[RunStep]:
    """Those of these steps that have any advance to make."""
    return [step for step in steps if step.advances]

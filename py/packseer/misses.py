"""Whether a Pokémon run got its target, and what to change if not. The workbench and the Timer both ask."""

from dataclasses import dataclass
from typing import Literal, TypedDict

PokemonTimerKind = Literal["gen3", "gen4", "gen5"]


class Offsets(TypedDict, total=False):
    """A stored format: how far a run was off in what its hit does not tell. A missing one was not checked.

    `seconds` is Gen IV's clock. `advances` are those made by hand in Gen IV and V, and are 0 if the run needs
    none. Both are positive when late. `ivs` is 1 if a Gen III advance gave other IVs than those wanted.
    """

    seconds: int
    timer0: int
    advances: int
    ivs: int


@dataclass(frozen=True)
class PokemonVerdict:
    """`advice` is blank only if the target `came`. `calibrates` means that the miss changes the timing."""

    came: bool
    summary: str
    advice: str
    calibrates: bool


_BY_CHANCE = (
    "Timer0 varies by chance, so try again. If the same one keeps coming, save only that one under "
    "“Your console” and search again."
)
_OTHER_IVS = (
    "The game drew the IVs by another of its timings. Try again, or search with the one that you got."
)
# What is left to check when nothing is known to be off, in the order that the player finds out.
_UNCHECKED = {
    ("gen4", "seconds"): ("Right delay", "If the seed was another, check its second in the workbench."),
    ("gen5", "timer0"): ("Right second", "If the IVs were others, check Timer0 in the workbench."),
    **{
        (kind, "advances"): ("Right seed", "If another Pokémon came, find which advance you hit.")
        for kind in ("gen4", "gen5")
    },
}


def verdict(kind: PokemonTimerKind, late: int, off: Offsets) -> PokemonVerdict:
    """`late` is the miss of the Timer's own target: in seconds for Gen V, and otherwise in frames."""
    seconds, faults = off.get("seconds", 0), []
    if late:
        what = "The wait between the two presses" if kind != "gen5" else "The wait"
        faults.append((miss(late, "second" if kind == "gen5" else "frame"), f"{what} must be {_way(late)}."))
    if seconds:
        faults.append(
            (f"Clock {miss(seconds, 'second')}", f"The wait before launching must be {_way(seconds)}.")
        )
    if off.get("timer0"):
        faults.append(("Another Timer0", _BY_CHANCE))
    if advances := off.get("advances"):
        faults.append((miss(advances, "advance"), recount(advances)))
    if off.get("ivs"):
        faults.append(("Other IVs", _OTHER_IVS))
    unchecked = [words for (game, name), words in _UNCHECKED.items() if game == kind and name not in off]
    summaries, advice = zip(*(faults or unchecked[:1] or [("On target", "")]), strict=True)
    return PokemonVerdict(not any(advice), " · ".join(summaries), " ".join(advice), bool(late or seconds))


def recount(late: int) -> str:
    """What to change after missing an advance that is reached by hand."""
    change = f"Make {counted(abs(late), 'advance')} {'fewer' if late > 0 else 'more'} than in that run."
    return change + " If you cannot make so few, save where nobody moves." * (late > 0)


def miss(off_by: int, unit: str) -> str:
    return f"{counted(abs(off_by), unit)} {'late' if off_by > 0 else 'early'}" if off_by else "On target"


def counted(number: int, unit: str) -> str:
    return f"{number:,} {unit}{'' if number == 1 else 's'}"


def _way(late: int) -> str:
    return "shorter" if late > 0 else "longer"

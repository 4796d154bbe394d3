"""How friendship grows with duels, and how long it lasts without them."""

from dataclasses import dataclass
from typing import NamedTuple

from packseer.duelists.roster import find_duelist
from packseer.duelists.trades import Mood
from packseer.errors import check_range

HIGHEST_LEVEL = 99
USUAL_LEVEL = 10
MOST_DUELS_A_DAY = 16
REGISTERS_WHEN_FRIENDLY = 0.6
"""The chance after a duel that a friendly duelist offers to register. At best they always do."""

_DAILY_BONUSES = (50, 25)


class Temper(NamedTuple):
    """One duelist's figures, in points of friendship. `best` is None for those who never get there."""

    at_first: int
    gain: int
    friendly: int
    best: int | None
    patience: int
    neglect: int


# From "Friends in Yu-Gi-Oh! Nightmare Troubadour" by GenericMadScientist, who also credits LancetJades.
TEMPERS = {
    "Yami Yugi": Temper(450, 20, 1100, 1400, 180, 10),
    "Yugi Muto": Temper(450, 40, 1100, 1400, 180, 10),
    "Joey Wheeler": Temper(550, 16, 1100, 1400, 150, 12),
    "Seto Kaiba": Temper(350, 20, 1400, None, 130, 12),
    "Mokuba": Temper(550, 30, 1200, 1500, 120, 12),
    "Bakura": Temper(450, 22, 1200, 1400, 130, 16),
    "Tea Gardner": Temper(450, 26, 1000, 1300, 160, 12),
    "Mai Valentine": Temper(250, 12, 1100, 1300, 150, 12),
    "Serenity": Temper(550, 26, 1000, 1200, 130, 10),
    "Rebecca": Temper(350, 16, 1100, 1300, 130, 14),
    "Solomon": Temper(650, 24, 1200, None, 180, 10),
    "Bonz": Temper(450, 18, 1200, None, 150, 12),
    "Mako": Temper(150, 36, 1100, 1400, 180, 10),
    "Espa Roba": Temper(250, 14, 1100, 1400, 130, 12),
    "Rex Raptor": Temper(250, 14, 1400, 1600, 130, 14),
    "Weevil": Temper(550, 18, 1600, None, 130, 14),
    "Dox": Temper(50, 26, 1300, None, 130, 14),
    "Para": Temper(50, 26, 1300, None, 130, 14),
    "Pegasus": Temper(50, 26, 900, 1100, 150, 12),
    "Strings": Temper(50, 26, 1200, None, 180, 12),
    "Odion": Temper(500, 16, 800, 1100, 180, 10),
    "Ishizu Ishtar": Temper(450, 26, 1100, None, 160, 12),
    "Marik Ishtar": Temper(200, 26, 900, 1200, 150, 10),
}


@dataclass(frozen=True)
class Effort:
    duels: int
    days: int


@dataclass(frozen=True)
class Friendship:
    """The effort from a first meeting, and the days without a duel that cost nothing.

    `best` is None for a duelist who never gets there. A day more costs points and the registration.
    """

    duelist: str
    friendly: Effort
    best: Effort | None
    days_alone: int
    days_alone_registered: int


def moods(duelist: str) -> tuple[Mood, ...]:
    """The moods in which a duelist who makes friends can trade."""
    return ("friendly",) if TEMPERS[duelist].best is None else ("friendly", "best")


def friendship(duelist: str, level: int, duels_a_day: int = 1) -> Friendship:
    """What it takes to befriend a duelist, if the player's level stays as it is. It needs no files.

    Raises InputError for a number out of range, or a name that is not of someone who makes friends.
    """
    check_range("level", level, 1, HIGHEST_LEVEL)
    check_range("duels", duels_a_day, 1, MOST_DUELS_A_DAY)
    name = find_duelist(duelist, TEMPERS)
    temper = TEMPERS[name]

    def effort_to(goal: int) -> Effort:
        points, duels = temper.at_first, 0
        while points < goal:
            today = duels % duels_a_day
            points += temper.gain + level + (_DAILY_BONUSES[today] if today < len(_DAILY_BONUSES) else 0)
            duels += 1
        return Effort(duels, (duels - 1) // duels_a_day + 1)

    return Friendship(
        name,
        friendly=effort_to(temper.friendly),
        best=None if temper.best is None else effort_to(temper.best),
        days_alone=(temper.patience - 1) // temper.neglect,
        days_alone_registered=(temper.patience - 1) // (temper.neglect // 2),
    )

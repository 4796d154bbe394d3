"""The fields that Gen IV's tools share, and their reading."""

from datetime import date

from packseer.pokemon import clock, reading
from packseer.pokemon.forms import Form, Record
from packseer.pokemon.forms import fields as f
from packseer.pokemon.games import GEN4_GAMES
from packseer.pokemon.gen4.rules import boots
from packseer.rng.notation import to_hex

YEAR = f.count("year", "Year on the DS", default=str(clock.FIRST_YEAR)).but(
    initial=lambda: str(date.today().year)
)
DELAY_NOTE = "The delay is the frames from starting the game to continuing your save: about 60 a second."
REACH = f.folded(
    "Where to look",
    f.span("delays", "Delays", boots.DELAYS),
    f.span("advances", "Advances", boots.ADVANCES),
    note=DELAY_NOTE,
)

GAME = f.game(GEN4_GAMES, flag=None)


def reach(form: Form) -> dict[str, tuple[int, int]]:
    """The fields of `REACH`, as a search takes them."""
    return {
        "delays": reading.span("The delay", form["delays"], boots.MAX_DELAY),
        "advances": reading.span("The advance", form["advances"], boots.MAX_ADVANCE),
    }


def seed_record(seed: int, delay: int) -> Record:
    return {"seed": to_hex(seed, 32), "delay": delay}

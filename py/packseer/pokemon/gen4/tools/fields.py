"""The fields that Gen IV's tools share, and their reading."""

from dataclasses import replace
from datetime import date

from packseer.pokemon import clock, reading
from packseer.pokemon.forms import Answer, Form, Record, ResultCard, results
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.targets import Meeting
from packseer.pokemon.games import GEN4_GAMES
from packseer.pokemon.gen3.tools.timer import aimed
from packseer.pokemon.gen4.rules import boots
from packseer.pokemon.paging import Page
from packseer.rng.notation import to_hex
from packseer.search import Search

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


def delays(form: Form) -> tuple[int, int]:
    return reading.span("The delay", form["delays"], boots.MAX_DELAY)


def reach(form: Form) -> dict[str, tuple[int, int]]:
    """The fields of `REACH`, as a search takes them."""
    return {
        "delays": delays(form),
        "advances": reading.span("The advance", form["advances"], boots.MAX_ADVANCE),
    }


def targets(
    form: Form, found: Search[Page[boots.Target]], meet: Meeting, hit_tool: str | None = None
) -> Answer[boots.Target]:
    """The answer of a search over seeds."""

    def card(row: boots.Target) -> ResultCard:
        plain = seed_card(results.advance_card(row.pokemon), row.seed, row.delay, row.pokemon.advance)
        return aimed(form, plain, row.seed, row.pokemon.advance, meet, hit_tool)

    return Answer(
        found, card, lambda row: seed_record(row.seed, row.delay) | results.pokemon_record(row.pokemon)
    )


def seed_card(card: ResultCard, seed: int, delay: int, advance: int) -> ResultCard:
    """The card of an advance, as a search over seeds shows it."""
    facts = [("Delay", f"{delay:,}"), ("Advance", f"{advance:,}"), *card.facts]
    return replace(card, title=results.seed_title(seed), facts=facts)


def seed_record(seed: int, delay: int) -> Record:
    return {"seed": to_hex(seed, 32), "delay": delay}

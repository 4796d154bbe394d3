"""What every generation's way to the Timer shares."""

from collections.abc import Sequence
from urllib.parse import parse_qsl

from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.results import TIMER, ResultLink, counted, link

WHAT_DID_I_HIT = "What did I hit?"
# The last thing to do, by what is being aimed for.
MEETINGS = {
    "stationary": "start the battle or accept the gift",
    "scent": "use Sweet Scent",
    "rod": "fish it up",
    "rock": "smash the rock",
    "egg": "make the egg appear",
    "pickup": "take the egg from the Day Care",
    "garden": "ask Mr. Backlot about his garden",
    "new-game": "end the new game's introduction",
}
_CHATTER = "open the summary of a Chatot with a recorded Chatter"


def timer_link(
    form: Form,
    text: str,
    target: dict[str, object],
    steps: Sequence[str],
    check: ResultLink | None,
    hit: int | None,
) -> ResultLink:
    loop = {"then": "\n".join(steps), "check": check and check.address, "back": f"#/rng/{form.search}"}
    return link(text, TIMER, {**target, **loop, "hit": hit})


def next_check(form: Form, **values: object) -> list[ResultLink]:
    """Once the seed is known, the link to the tool that the search named for checking the advance."""
    to, _, query = form["follow"].removeprefix("#/rng/").partition("?")
    return [link("Which advance did I hit?", to, dict(parse_qsl(query)) | values)] if to else []


def chatter_steps(advances: int, unit: str = "advance") -> list[str]:
    return [f"Make {counted(advances, unit)}: for each, {_CHATTER}."] if advances else []


def last_step(meet: str) -> str:
    return f"Without taking a step, {MEETINGS.get(meet, 'meet the Pokémon')}."

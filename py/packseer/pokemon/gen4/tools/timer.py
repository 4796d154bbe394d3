"""The loop of aim, miss and correct: the links from a result to the Timer, and what to do once it ends."""

from collections.abc import Sequence
from datetime import datetime
from urllib.parse import parse_qsl

from packseer import timing
from packseer.errors import InputError
from packseer.pokemon import confirm, gen4, reading
from packseer.pokemon.confirm import ROAMER_NAMES, Roamers
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, JOHTO_GAMES
from packseer.pokemon.gen5 import MAX_IV_ADVANCE, Keys
from packseer.pokemon.methods import PERIOD
from packseer.pokemon.tools.form import Form
from packseer.pokemon.tools.results import TIMER, Fact, ResultLink, advance_title, counted, duration, link
from packseer.rng.notation import to_hex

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

_MAX_ROUTE = 99
_CHATTER = "open the summary of a Chatot with a recorded Chatter"


def aim(form: Form, seed: int, advance: int, meet: str, hit_tool: str | None) -> list[ResultLink]:
    """The ways on from a Gen III or IV result. `hit_tool` tells which advance was hit."""
    exact = {"seed": to_hex(seed, 32)} if form["game"] in GEN4_GAMES else {}
    check = form.follow_up(WHAT_DID_I_HIT, hit_tool, target=advance, **exact) if hit_tool else None
    if form["game"] in GEN4_GAMES:
        first = [pick_a_time(form, seed, meet, target=advance, follow=check and check.address)]
    else:
        first = _gen3_timer(form, "Open the Timer", advance, meet, check)
    return first + ([check] if check else [])


def correct(form: Form, target: int, hit: int, meet: str) -> list[ResultLink]:
    """From the advance that was hit, back to a Gen III Timer."""
    check = form.follow_up(WHAT_DID_I_HIT, form.tool.id, target=target)
    return _gen3_timer(form, "Correct the Timer", target, meet, check, hit)


def wait(form: Form, advance: int) -> list[Fact]:
    return [("Wait", duration(timing.to_ms(advance, _hardware(form))))] if form["game"] in GBA_GAMES else []


def pick_a_time(form: Form, seed: int, meet: str, **more: object) -> ResultLink:
    values = {"seed": to_hex(seed, 32), "meet": meet, "search": form.search, **more}
    return form.link("Pick a time", "gen4-times", "game", "year", **values, run=1)


def gen4_timer(form: Form, text: str, boot: gen4.Boot, hit: int | None = None) -> list[ResultLink]:
    """The Timer's link, if it can wait that long, and then the link to the check of the seed."""
    check = form.follow_up(WHAT_DID_I_HIT, "gen4-hit", when=boot.when, delay=boot.delay)
    if boot.delay > timing.LAST_FRAME:
        return [check]
    target = {"game": "gen4", "delay": boot.delay, "second": boot.when.second, "label": boot.when}
    return [_timer(form, text, target, gen4_steps(form, boot.seed), check, hit), check]


def gen4_steps(form: Form, seed: int) -> list[str]:
    """How to check the seed and reach the form's `target`. Raises `InputError` if roamers pass it first."""
    advances, meet = form.optional("target", "The advance to reach", PERIOD - 1), form["meet"]
    if meet == "new-game":
        return ["There is no save to continue: that last press must end the new game's introduction."]
    if advances is None:
        return []
    if meet == "egg":
        return _egg_steps(form, seed, advances)
    if form["game"] in JOHTO_GAMES:
        steps = _johto_steps(form, seed, advances)
    else:
        steps = [
            f"Check the seed with the Pokétch's coin, which makes no advances: {confirm.coin_flips(seed)}."
        ]
        steps += _chatter_steps(advances)
    return [*steps, _last_step(meet)]


def gen5_timer(
    form: Form, text: str, when: datetime, keys: Keys, check: ResultLink, hit: int | None = None
) -> ResultLink:
    """The steps are read from `check`, which holds the whole aim."""
    steps = ["Continue your save, and leave the C-Gear off."]
    if iv_advances := reading.optional_count(
        "The IV advance", check.values.get("advance", ""), MAX_IV_ADVANCE
    ):
        steps.append(
            f"Make {counted(iv_advances, 'IV advance')}: every 128 steps make one for each party member."
        )
    steps += _chatter_steps(
        reading.optional_count("The advance", check.values.get("target", ""), PERIOD) or 0
    )
    steps.append(_last_step(check.values.get("meet", "")))
    target = {"game": "gen5", "second": when.second, "label": when, "keys": ",".join(keys)}
    return _timer(form, text, target, steps, check, hit)


def next_check(form: Form, **values: object) -> list[ResultLink]:
    """Once the seed is known, the link to the tool that the search named for checking the advance."""
    to, _, query = form["follow"].removeprefix("#/rng/").partition("?")
    return [link("Which advance did I hit?", to, dict(parse_qsl(query)) | values)] if to else []


def roamers(form: Form) -> Roamers:
    routes = zip(ROAMER_NAMES, Roamers._fields, strict=True)
    return Roamers(*(form.optional(field, f"The route of {name}", _MAX_ROUTE) for name, field in routes))


def _hardware(form: Form) -> timing.Console:
    return "ds-gba" if form["hardware"] == "ds-gba" else "gba"


def _gen3_timer(
    form: Form, text: str, frame: int, meet: str, check: ResultLink | None, hit: int | None = None
) -> list[ResultLink]:
    """The link, if the game steps once a frame and the Timer can wait that long."""
    if form["game"] not in GBA_GAMES or not 0 < frame <= timing.LAST_FRAME:
        return []
    target = {"game": "gen3", "frame": frame, "console": _hardware(form), "label": advance_title(frame)}
    return [_timer(form, text, target, [f"That last press must be the one to {MEETINGS[meet]}."], check, hit)]


def _timer(
    form: Form,
    text: str,
    target: dict[str, object],
    steps: Sequence[str],
    check: ResultLink | None,
    hit: int | None,
) -> ResultLink:
    loop = {"then": "\n".join(steps), "check": check and check.address, "back": f"#/rng/{form.search}"}
    return link(text, TIMER, {**target, **loop, "hit": hit})


def _johto_steps(form: Form, seed: int, advances: int) -> list[str]:
    saved = roamers(form)
    spent = confirm.roamer_calls(seed, saved)
    if spent > advances:
        raise InputError(
            f"The roamers make {counted(spent, 'advance')} on loading, which passes advance {advances}. "
            "Choose a result with a later one."
        )
    steps = [f"The roamers have made {counted(spent, 'advance')} for you."] if spent else []
    if calls := min(advances - spent, confirm.SHOWN):
        heard = confirm.elm_calls(seed, calls, saved)[0]
        steps.append(
            f"Make {counted(calls, 'advance')} by calling Professor Elm once for each. He should say {heard}."
        )
    return steps + _chatter_steps(advances - spent - calls, "further advance")


def _egg_steps(form: Form, seed: int, advances: int) -> list[str]:
    if form["game"] in JOHTO_GAMES:
        steps = [
            f"Check the seed by calling Professor Elm: {confirm.elm_calls(seed, saved=roamers(form))[0]}."
        ]
        making = "refusing one egg for each"
    else:
        steps = []
        flips = confirm.coin_flips(seed, min(advances, confirm.SHOWN))
        making = f"flipping the Pokétch's coin once for each. It should begin {flips}"
    steps += [f"Make {counted(advances, 'advance')} by {making}."] if advances else []
    return [*steps, "Walk until the egg appears."]


def _chatter_steps(advances: int, unit: str = "advance") -> list[str]:
    return [f"Make {counted(advances, unit)}: for each, {_CHATTER}."] if advances else []


def _last_step(meet: str) -> str:
    return f"Without taking a step, {MEETINGS.get(meet, 'meet the Pokémon')}."

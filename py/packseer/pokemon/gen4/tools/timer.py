"""From a Gen IV boot to the Timer, with what to do once the save has loaded."""

from packseer import timing
from packseer.errors import InputError
from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.results import ResultLink, counted
from packseer.pokemon.forms.timer import WHAT_DID_I_HIT, chatter_steps, last_step, timer_link
from packseer.pokemon.games import JOHTO_GAMES
from packseer.pokemon.gen3.rules.methods import PERIOD
from packseer.pokemon.gen4.rules import boots, confirm
from packseer.pokemon.gen4.rules.confirm import ROAMER_NAMES, Roamers

_MAX_ROUTE = 99


def gen4_timer(form: Form, text: str, boot: boots.Boot, hit: int | None = None) -> list[ResultLink]:
    """The Timer's link, if it can wait that long, and then the link to the check of the seed."""
    check = form.follow_up(WHAT_DID_I_HIT, "gen4-hit", when=boot.when, delay=boot.delay)
    if boot.delay > timing.LAST_FRAME:
        return [check]
    target = {"game": "gen4", "delay": boot.delay, "second": boot.when.second, "label": boot.when}
    return [timer_link(form, text, target, gen4_steps(form, boot.seed), check, hit), check]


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
        steps += chatter_steps(advances)
    return [*steps, last_step(meet)]


def roamers(form: Form) -> Roamers:
    routes = zip(ROAMER_NAMES, Roamers._fields, strict=True)
    return Roamers(*(form.optional(field, f"The route of {name}", _MAX_ROUTE) for name, field in routes))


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
    return steps + chatter_steps(advances - spent - calls, "further advance")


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

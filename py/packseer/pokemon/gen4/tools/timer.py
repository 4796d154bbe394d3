"""From a Gen IV boot to the Timer, with what to do once the save has loaded."""

from packseer import timing
from packseer.errors import InputError
from packseer.misses import counted
from packseer.pokemon import reading
from packseer.pokemon.forms import FieldName, Form, ResultLink, loop, targets
from packseer.pokemon.forms.targets import Meeting, RunStep, RunTarget, ToolTarget
from packseer.pokemon.games import JOHTO_GAMES
from packseer.pokemon.gen3.rules.methods import PERIOD
from packseer.pokemon.gen4.rules import confirm
from packseer.pokemon.gen4.rules.boots import Boot
from packseer.pokemon.gen4.rules.confirm import ROAMER_NAMES, Roamers

MEETINGS: dict[Meeting, str] = {
    "stationary": "Start the battle or accept the gift",
    "scent": "Use Sweet Scent",
    "rod": "Fish it up",
    "rock": "Smash the rock",
    "egg": "Make the egg appear",
    "pickup": "Take the egg from the Day Care",
    "garden": "Ask Mr. Backlot about his garden",
    "new-game": "End the new game's introduction",
}
ROUTES: dict[FieldName, str] = {
    "raikou": "Raikou's route",
    "entei": "Entei's route",
    "lati": "Latias or Latios",
}

_MAX_ROUTE = 99


def links(form: Form, boot: Boot) -> list[ResultLink]:
    return loop.timer_links(run_of(form, boot), check(form, boot))


def run_of(form: Form, boot: Boot) -> RunTarget | None:
    """None unless the Timer can wait that long. Raises `InputError` if roamers pass the target."""
    if boot.delay > timing.LAST_FRAME:
        return None
    advances = reading.optional_count(
        "The advance to reach", form.get("make") or form.get("target"), PERIOD - 1
    )
    meet = targets.meeting_named(form.get("meet"))
    return RunTarget(
        game="gen4",
        delay=boot.delay,
        second=boot.when.second,
        when=str(boot.when),
        steps=[] if advances is None or meet == "new-game" else _steps(form, boot.seed, advances, meet),
        meet=None if advances is None and meet != "new-game" else meet,
        check=check(form, boot),
        search=form.search,
        hit=None,
    )


def roamers(form: Form) -> Roamers:
    routes = zip(ROAMER_NAMES, ROUTES, strict=True)
    return Roamers(*(form.optional(field, f"The route of {name}", _MAX_ROUTE) for name, field in routes))


def check(form: Form, boot: Boot) -> ToolTarget:
    return form.follow_up("gen4-hit", {"when": boot.when, "delay": boot.delay})


def _steps(form: Form, seed: int, advances: int, meet: Meeting) -> list[RunStep]:
    """How to check the seed, and then make the advances."""
    if form["game"] not in JOHTO_GAMES:
        if meet == "egg":
            return targets.making(
                RunStep("coin", advances, confirm.coin_flips(seed, min(advances, confirm.SHOWN)))
            )
        return [
            RunStep("check-coin", 0, confirm.coin_flips(seed)),
            *targets.making(RunStep("chatter", advances)),
        ]
    saved = roamers(form)
    if meet == "egg":
        heard, _ = confirm.elm_calls(seed, saved=saved)
        return [RunStep("check-elm", 0, heard), *targets.making(RunStep("refuse-eggs", advances))]
    if (spent := confirm.roamer_calls(seed, saved)) > advances and not form.get("make"):
        raise InputError(
            f"The roamers make {counted(spent, 'advance')} on loading, which passes advance {advances}. "
            "Choose a result with a later one."
        )
    by_hand = max(advances - spent, 0)
    calls = min(by_hand, confirm.SHOWN)
    elm = RunStep("elm", calls, confirm.elm_calls(seed, calls, saved)[0])
    return targets.making(RunStep("roamers", spent), elm, RunStep("more-chatter", by_hand - calls))

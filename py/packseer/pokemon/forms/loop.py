"""Aim, miss and correct: the links between a search, the Timer and the checks of what was hit."""

from collections.abc import Sequence
from dataclasses import replace

from packseer.misses import Offsets
from packseer.pokemon.forms.declaration import Declaration
from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.results import ResultCard, ResultLink, advice_facts
from packseer.pokemon.forms.targets import RunTarget, ToolTarget, refilled
from packseer.rng.generator import MASK32
from packseer.rng.notation import read_count

WHAT_DID_I_HIT = "What did I hit?"


def timer_links(run: RunTarget | None, check: ToolTarget | None) -> list[ResultLink]:
    """The links to the Timer and to the check of what was hit, for whichever there is."""
    return [ResultLink(label, to) for label, to in (("Open the Timer", run), (WHAT_DID_I_HIT, check)) if to]


def correction(run: RunTarget | None, hit: int, off: Offsets | None) -> list[ResultLink]:
    """The link back to a run that was timed, with what it hit."""
    if run is None:
        return []
    missed = run | {"hit": hit}
    if off is not None:
        missed["off"] = off
    return [ResultLink("Correct the Timer", missed)]


def with_miss(card: ResultCard, timing: str, advice: str, links: Sequence[ResultLink]) -> ResultCard:
    """A search's card as an answer to "Which advance did I hit?"."""
    return replace(card, facts=[("Timing", timing), *advice_facts(advice), *card.facts], links=links)


def next_check(form: Form, check: ToolTarget, seed: str) -> list[ResultLink]:
    """Once `check` has confirmed the seed, the link to the search's tool for checking the advance."""
    if not form.follow:
        return []
    back = refilled(check, {"seed": seed})
    onward = refilled(form.follow, {"seed": seed, "target": form["target"]}, follow=back)
    return [ResultLink("Which advance did I hit?", onward)]


def seed_check(form: Form, tool: Declaration, late: int) -> Form | None:
    """The `tool` whose `next_check` led here, as it is for the run after one so many advances `late`.

    None if there was none, or the seed has been changed since.
    """
    back = form.follow
    if not back or back["tool"] != tool.id or back["values"].get("seed") != form["seed"]:
        return None
    made = back["values"].get("make") or back["values"].get("target") or form["target"]
    make = max(read_count("The number of advances made", made, 0, MASK32) - late, 0)
    values = back["values"] | {"target": form["target"], "make": str(make)}
    this_check = form.follow_up(form.tool.id, form.kept("target")) | {"follow": None}
    return Form(tool, values, follow=this_check)

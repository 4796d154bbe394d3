"""Aim, miss and correct, for an advance of a Gen III or IV seed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from packseer import timing
from packseer.misses import Offsets, miss, recount, verdict
from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Form, Record, ResultCard, ResultLink, Values, loop
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import duration, spread
from packseer.pokemon.forms.targets import Meeting, RunTarget, ToolTarget, tool_target
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES
from packseer.pokemon.gen3.rules.advances import NEARBY
from packseer.pokemon.gen3.rules.boots import LOADING
from packseer.pokemon.gen3.rules.methods import PERIOD
from packseer.pokemon.gen3.tools.fields import A_FRAME
from packseer.pokemon.paging import MAX_ROWS, Page, nearest_first
from packseer.pokemon.traits import ANYTHING
from packseer.rng.notation import to_hex
from packseer.search import Search

WITHIN = f.count("within", "Look either side", NEARBY)
INTRO = "Say what you got. The nearest matches come first; the more you give, the fewer there are."
ADVICE = "Check what you typed, or look further either side. In Gen IV, check the seed first."
# "aimed_ivs" are the target's, if the search asked for IVs: the right advance can give others.
PASSED_ON = [f.SEARCH, f.hidden("aimed_ivs")]

_MAX_WITHIN = (MAX_ROWS - 1) // 2


class _AtAdvance(Protocol):
    @property
    def advance(self) -> int: ...


Row = TypeVar("Row", bound=_AtAdvance)


class AdvanceSearch(Protocol[Row]):
    def __call__(self, *, start: int, stop: int, limit: int) -> Search[Page[Row]]: ...


def aimed(
    form: Form,
    card: ResultCard,
    seed: int,
    advance: int,
    meet: Meeting,
    hit_tool: str | None = None,
    leaves: int | None = None,
) -> ResultCard:
    """A search's card, with the wait and the ways on. `hit_tool` tells which advance was hit.

    `leaves` is the hour from which a Gen IV Pokémon is no longer met.
    """
    game = form["game"]
    exact: Values = {"seed": to_hex(seed, 32)} if game in GEN4_GAMES else {}
    if game in GBA_GAMES and card.ivs and form.wanted().only_ivs() != ANYTHING:
        exact = {"aimed_ivs": spread(card.ivs)}
    check = form.follow_up(hit_tool, {"target": advance, **exact}) if hit_tool else None
    links = [pick_a_time(form, seed, meet, advance, check, leaves)] if game in GEN4_GAMES else []
    links += loop.timer_links(_run(form, advance, meet, check), check)
    wait = [("Wait", duration(timing.to_ms(advance, _hardware(form))))] if game in GBA_GAMES else []
    if wait and advance < LOADING:
        wait.append(("Too early?", "Your save may not have loaded yet"))
    return replace(card, facts=[*wait, *card.facts], links=[*links, *card.links])


def pick_a_time(
    form: Form,
    seed: int,
    meet: Meeting,
    advance: int | None = None,
    check: ToolTarget | None = None,
    leaves: int | None = None,
) -> ResultLink:
    values = form.kept("game", "year")
    values |= {
        "seed": to_hex(seed, 32),
        "meet": meet,
        "search": form.search,
        "target": advance,
        "leaves": leaves,
    }
    return ResultLink("Pick a time", tool_target("gen4-times", values, run=True, follow=check))


def around(form: Form, search: AdvanceSearch[Row]) -> Search[Page[Row]]:
    """A search of advances, kept near the one aimed for. The nearest come first."""
    target, within = aimed_for(form), form.count("within", "The number of advances either side", _MAX_WITHIN)
    found = search(start=max(target - within, 0), stop=min(target + within + 1, PERIOD), limit=MAX_ROWS)
    return nearest_first(found, lambda row: abs(row.advance - target), **form.page())


def aimed_for(form: Form) -> int:
    return form.count("target", "The advance that you aimed for", PERIOD - 1)


def misses(
    form: Form,
    meet: Meeting,
    found: Search[Page[Row]],
    card: Callable[[Row], ResultCard],
    record: Callable[[Row], Record],
) -> Answer[Row]:
    """The answer to "What did I hit?". Each card gains the miss, and the way back to a Gen III Timer."""
    target = aimed_for(form)
    run = _run(form, target, meet, form.follow_up(form.tool.id, {"target": target}))
    other_ivs = form["aimed_ivs"] and not form.caught().accepts_ivs(reading.exact_ivs(form["aimed_ivs"]))
    if timed := form["game"] in GBA_GAMES:
        form.note(A_FRAME)

    def with_miss(row: Row) -> ResultCard:
        late = row.advance - target
        off = Offsets(ivs=1) if other_ivs and not late else None
        said = verdict("gen3", late, off or {})
        summary = miss(late, "advance") if late else said.summary
        advice = recount(late) if late and not timed else said.advice
        return loop.with_miss(card(row), summary, advice, loop.correction(run, row.advance, off))

    return Answer(found, with_miss, lambda row: {"off_by": row.advance - target, **record(row)})


def _hardware(form: Form) -> timing.Console:
    return "ds-gba" if form["hardware"] == "ds-gba" else "gba"


def _run(form: Form, frame: int, meet: Meeting, check: ToolTarget | None) -> RunTarget | None:
    """None unless the game steps once a frame and the Timer can wait that long."""
    if form["game"] not in GBA_GAMES or not 0 < frame <= timing.LAST_FRAME:
        return None
    run = RunTarget(game="gen3", frame=frame, steps=[], meet=meet, check=check, search=form.search, hit=None)
    return run | {"console": _hardware(form), "cartridge": form["game"]}

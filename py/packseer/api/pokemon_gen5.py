"""The workbench's calls for Gen V."""

from dataclasses import replace
from datetime import datetime

from packseer.api.pokemon_form import (
    Fields,
    Form,
    ResultCard,
    ResultLink,
    ResultPage,
    miss,
    power_fact,
    timer_link,
)
from packseer.errors import InputError
from packseer.pokemon import gen5, gen5_search, reading
from packseer.pokemon.gen5 import Console, ConsoleValues
from packseer.pokemon.gen5_search import Gen5Boot, IvGoal
from packseer.rng.notation import to_hex
from packseer.search import Search

__all__ = ["console_values", "hit", "seed", "times"]


def times(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    first = reading.moment("The first day", form["first_day"], needs_time=False)
    last = reading.last_moment("The last day", form["last_day"] or form["first_day"])
    keys = gen5.key_choices(form.count("max_keys", "The number of keys", gen5.MAX_HELD_KEYS))
    found = gen5_search.search_times(
        _console(form), _values(form), _goal(form), first, last, keys=keys, start=start or 0
    )
    return form.show(found, lambda boot: _card(boot, _aim(form, boot)))


def seed(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    when, keys = form.when(), [reading.keys(form["keys"])]
    found = gen5_search.search_times(
        _console(form), _values(form), _goal(form), when, when, keys=keys, start=start or 0
    )
    return form.show(found, lambda boot: _card(boot, _aim(form, boot)))


def hit(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    target, keys = form.when(), reading.keys(form["keys"])
    found = gen5_search.search_seconds(
        _console(form), _values(form), _goal(form), target, keys=keys, within=_within(form), start=start or 0
    )

    def card(boot: Gen5Boot) -> ResultCard:
        off_by = int((boot.when - target).total_seconds())
        # The Timer is told only the second, so it would misread a miss into another minute.
        same_minute = boot.when.second - target.second == off_by
        links = [_timer("Correct the Timer", target, hit=boot.when.second)] if same_minute else []
        return _card(boot, links, miss(off_by, "second"))

    return form.show(found, card)


def console_values(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    found = gen5_search.search_console_values(
        _console(form),
        _goal(form),
        form.when(),
        keys=reading.keys(form["keys"]),
        within=_within(form),
        vcounts=reading.optional_hex_span("VCount", form["vcounts"], 8),
        timer0s=reading.optional_hex_span("Timer0", form["timer0s"], 16),
        vframes=reading.optional_hex_span("VFrame", form["vframes"], 8),
        start=start or 0,
    )

    def card(boot: Gen5Boot) -> ResultCard:
        vcount, timer0, vframe = (f"{value:X}" for value in vars(boot.values).values())
        save = form.link(
            "Save these values", "gen5-search", "game", vcount=vcount, timer0=timer0, vframe=vframe
        )
        facts = [("VCount", f"0x{vcount}"), ("Timer0", f"0x{timer0}"), ("VFrame", f"0x{vframe}")]
        return ResultCard(str(boot.when), facts, ivs=boot.ivs, links=[save])

    return form.show(found, card)


def _console(form: Form) -> Console:
    return reading.console(form["game"], form["language"], form["console"], form["mac"])


def _values(form: Form) -> list[ConsoleValues]:
    if not (form["vcount"] or form["timer0"] or form["vframe"]):
        raise InputError("Your console's values are not saved yet. Use “Find my console's values” first.")
    return reading.console_values(form["vcount"], form["timer0"], form["vframe"])


def _goal(form: Form) -> IvGoal:
    wanted = reading.with_stats(form.wanted(), form["stats"], form["base_stats"], form["level"])
    # A nature only serves to turn stats into IVs.
    return IvGoal(
        replace(wanted, natures=frozenset()),
        form.count("advance", "The IV advance", gen5.MAX_IV_ADVANCE),
        form["origin"],
    )


def _within(form: Form) -> int:
    return form.count("seconds", "The number of seconds either side", gen5_search.MAX_NEARBY_SECONDS)


def _card(boot: Gen5Boot, links: list[ResultLink], badge: str | None = None) -> ResultCard:
    facts = [("Hold", " + ".join(boot.keys) or "No keys"), ("Timer0", f"0x{boot.values.timer0:X}")]
    return ResultCard(
        str(boot.when),
        [*facts, power_fact(boot.ivs), ("Seed", to_hex(boot.seed, 64))],
        badge,
        boot.ivs,
        links,
    )


def _aim(form: Form, boot: Gen5Boot) -> list[ResultLink]:
    when, keys = boot.when, ",".join(boot.keys)
    check = form.link("What did I hit?", "gen5-hit", "game", "advance", "origin", when=when, keys=keys)
    return [_timer("Open the Timer", boot.when), check]


def _timer(text: str, when: datetime, **more: int) -> ResultLink:
    return timer_link(text, game="gen5", second=when.second, label=when, **more)

"""The workbench's calls for Gen IV seeds, IDs and eggs."""

from packseer import timing
from packseer.api.pokemon_form import (
    Fact,
    Fields,
    Form,
    ResultCard,
    ResultLink,
    ResultPage,
    duration,
    id_facts,
    miss,
    pokemon_card,
    timer_link,
)
from packseer.pokemon import confirm, gen4, reading
from packseer.pokemon.confirm import ROAMER_NAMES, Roamers, Sighting
from packseer.pokemon.eggs import search_eggs
from packseer.pokemon.games import JOHTO_GAMES
from packseer.pokemon.gen4 import Boot, IdSeed, Target
from packseer.pokemon.traits import MAX_ID
from packseer.rng.mersenne import MAX_JUMP
from packseer.rng.notation import to_hex
from packseer.search import Search

__all__ = ["eggs", "hit", "ids", "seed", "targets", "times"]

_MAX_ROUTE = 99


def targets(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    found = gen4.search_targets(
        form.encounter(),
        form.wanted(),
        reading.year(form["year"]),
        delays=reading.span("The delay", form["delays"], gen4.MAX_DELAY),
        advances=reading.span("The advance", form["advances"], gen4.MAX_ADVANCE),
        start=start or 0,
    )

    def card(row: Target) -> ResultCard:
        facts, advance = (
            [("Delay", f"{row.delay:,}"), ("Advance", f"{row.pokemon.advance:,}")],
            row.pokemon.advance,
        )
        check = form.link(
            "What did I hit?", "hit", "game", "method", seed=to_hex(row.seed, 32), target=advance
        )
        return pokemon_card(_title(row.seed), row.pokemon, facts, [_pick_a_time(form, row.seed), check])

    return form.show(found, card)


def ids(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    found = gen4.search_id_seeds(
        reading.year(form["year"]),
        tid=reading.optional_count("The trainer ID", form["wanted_tid"], MAX_ID),
        sid=reading.optional_count("The secret ID", form["wanted_sid"], MAX_ID),
        delays=reading.span("The delay", form["delays"], gen4.MAX_DELAY),
        start=start or 0,
    )

    def card(row: IdSeed) -> ResultCard:
        facts = [*id_facts(row.trainer), ("Delay", f"{row.delay:,}")]
        return ResultCard(_title(row.seed), facts, links=[_pick_a_time(form, row.seed)])

    return form.show(found, card)


def times(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    state, year = form.value("seed", "The seed", 32), reading.year(form["year"])
    month = reading.optional_count("The month", form["month"], 12, low=1)
    second = reading.optional_count("The second", form["second"], 59)
    found = gen4.search_boots(state, year, month=month, second=second, start=start or 0)
    _, delay = gen4.hour_and_delay(state, year)
    if delay < gen4.SHORTEST_DELAY:
        form.notes.append(f"A delay under about {gen4.SHORTEST_DELAY} is too short to hit.")

    def card(boot: Boot) -> ResultCard:
        facts = [("Delay", f"{delay:,}"), ("Wait", duration(timing.to_ms(delay)))]
        return ResultCard(str(boot.when), facts, links=_aim(form, boot))

    return form.show(found, card)


def seed(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    boot = _boot(form)
    if form["game"] in JOHTO_GAMES:
        calls, roamers = confirm.elm_calls(boot.seed, saved=_roamers(form))
        signs = [("Elm's calls", calls), *_roamer_facts(roamers)]
    else:
        signs = [("Coin flips", confirm.coin_flips(boot.seed))]
    listing = form.link("List its Pokémon", "advances", "game", seed=to_hex(boot.seed, 32))
    facts = [*signs, *id_facts(gen4.trainer_of(boot.seed))]
    return form.show_all([ResultCard(_title(boot.seed), facts, links=[*_aim(form, boot), listing])])


def hit(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    target = _boot(form)
    found = confirm.search_sightings(
        target,
        form["seen"],
        saved=_roamers(form),
        delays=form.count("within", "The number of delays either side", confirm.MAX_NEARBY_DELAYS),
        seconds=form.count("seconds", "The number of seconds either side", confirm.MAX_NEARBY_SECONDS),
        start=start or 0,
    )

    def card(row: Sighting) -> ResultCard:
        boot = row.boot
        facts = [
            ("Timing", miss(boot.delay - target.delay, "frame")),
            ("Clock", miss(int((boot.when - target.when).total_seconds()), "second")),
            ("Seed", to_hex(boot.seed, 32)),
            ("Goes on", f"{row.sequence[: -confirm.AHEAD]} {row.sequence[-confirm.AHEAD :]}"),
            *_roamer_facts(row.roamers),
        ]
        badge = "Your seed" if boot == target else None
        return ResultCard(
            f"Delay {boot.delay:,}", facts, badge, links=_timer("Correct the Timer", target, hit=boot.delay)
        )

    return form.show(found, card)


def eggs(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    state = form.value("seed", "The seed", 32)
    first, stop = form.reach("advance", MAX_JUMP, start)
    found = search_eggs(
        state,
        form.wanted(),
        trainer=form.trainer(),
        gender_threshold=reading.threshold(form["ratio"]),
        masuda=bool(form["masuda"]),
        start=first,
        stop=stop,
    )
    return form.show(
        found, lambda egg: pokemon_card(f"Advance {egg.advance:,}", egg, links=[_pick_a_time(form, state)])
    )


def _title(state: int) -> str:
    return f"Seed {to_hex(state, 32)}"


def _boot(form: Form) -> Boot:
    return Boot(form.when(), form.count("delay", "The delay", gen4.MAX_DELAY))


def _roamers(form: Form) -> Roamers:
    routes = zip(ROAMER_NAMES, (form["raikou"], form["entei"], form["lati"]), strict=True)
    return Roamers(
        *(reading.optional_count(f"The route of {name}", text, _MAX_ROUTE) for name, text in routes)
    )


def _roamer_facts(roamers: Roamers) -> list[Fact]:
    return [(name, f"Route {route}") for name, route in zip(ROAMER_NAMES, roamers, strict=True) if route]


def _pick_a_time(form: Form, state: int) -> ResultLink:
    return form.link("Pick a time", "gen4-times", "game", "year", seed=to_hex(state, 32), run=1)


def _aim(form: Form, boot: Boot) -> list[ResultLink]:
    check = form.link("What did I hit?", "gen4-hit", "game", when=boot.when, delay=boot.delay)
    return [*_timer("Open the Timer", boot), check]


def _timer(text: str, boot: Boot, **more: int) -> list[ResultLink]:
    if boot.delay > timing.LAST_FRAME:
        return []
    return [timer_link(text, game="gen4", delay=boot.delay, second=boot.when.second, label=boot.when, **more)]

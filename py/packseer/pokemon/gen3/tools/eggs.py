"""Tools for eggs: the PID as one appears in Gen III, and the IVs as it is picked up in Gen III or IV."""

from dataclasses import replace
from functools import partial

from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Field, Form, Options, Record, ResultCard, Values, results, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.games import GBA_GAMES, GEN4_GAMES, game_named
from packseer.pokemon.gen3.rules import eggs
from packseer.pokemon.gen3.rules.eggs import DayCare, HeldEgg, PickedEgg
from packseer.pokemon.gen3.tools import fields as gen3
from packseer.pokemon.gen3.tools import timer
from packseer.pokemon.traits import STATS, Wanted
from packseer.rng.notation import to_hex

EGG_SPECIES = f.SPECIES.but(
    label="The egg's species",
    hint="If the mother is Nidoran♀ or Illumise, name her: a male is then Nidoran♂ or Volbeat.",
)
_IN_EMERALD = f.plays("emerald")
_PID_AT_PICKUP = f.plays(*eggs.PID_AT_PICKUP_GAMES)


def _timings(values: Values) -> Options:
    return [("any", "Any"), *f.named(eggs.timings_of(game_named(values["game"])))]


_HELD = [
    gen3.setting(f.game(GBA_GAMES)),
    f.section(
        "The Day Care",
        EGG_SPECIES,
        f.RATIO,
        *f.carried(
            f.select(
                "compatibility",
                "The parents are",
                [
                    ("70", "One species, from different trainers"),
                    ("20", "Different species, from one trainer"),
                    ("50", "Any other pair"),
                ],
                initial="50",
                wide=True,
                help="An egg's chance: 70 for one species from different trainers, 20 for the reverse, "
                "else 50.",
            ),
            f.count(
                "lag",
                "Frames behind the advance",
                eggs.USUAL_LAG,
                hint="Change it only if every egg is off.",
                when=_IN_EMERALD,
                wide=True,
            ),
        ),
    ),
]
_PICKUP = [
    gen3.setting(f.game(GBA_GAMES + GEN4_GAMES)),
    f.section(
        "The Day Care",
        *f.carried(
            Field("first_parent", "IVs of the parent left first", "six"),
            Field("second_parent", "IVs of the other parent", "six"),
            f.SPECIES.but(label="The species that hatches"),
            f.RATIO,
            f.hexadecimal(
                "low_half",
                "Low half of its PID",
                hint="From “An egg in Gen III”. Leave it out if only IVs matter.",
                when=_PID_AT_PICKUP,
                help="In Ruby, Sapphire, FireRed and LeafGreen: as gen3-eggs gives it, for nature and "
                "shininess.",
            ),
            f.select(
                "timing",
                "Timing",
                _timings,
                hint="Normal, Split and the rest are where the screen's redraw falls among the IVs' draws. "
                "You cannot choose it.",
                wide=True,
                when=f.plays(*GBA_GAMES),
                default="normal",
                help=f"In Gen III: any, {', '.join(eggs.TIMINGS)}. Emerald has no mixed timing.",
            ),
        ),
    ),
]


@tool(
    id="gen3-eggs",
    goal="Eggs",
    title="An egg in Gen III",
    note="When one appears, with its PID",
    intro="The game decides on step 255 after you leave the second parent, and every 256 steps after that. "
    "Save one step short, and time that step. The Everstone is not covered.",
    action="Find eggs",
    advice=f.ASK_FOR_LESS,
    help="List or search the advances at which a Gen III egg appears.",
    arguments=("game", "seed"),
    sections=[
        *_HELD,
        f.section("What you want", *f.only(_IN_EMERALD, f.SHINY, f.NATURES), f.ABILITY, f.GENDER),
        f.OPTIONAL_IDS,
        gen3.where_to_look(eggs.ADVANCES),
    ],
)
def held(form: Form) -> Answer[HeldEgg]:
    seed, species = gen3.seed(form), form.species()

    def card(egg: HeldEgg) -> ResultCard:
        values = form.kept("seed_from", "when")
        values["species"] = eggs.hatchling(species, egg.low_half).name if species else ""
        values["low_half"] = None if egg.pokemon else to_hex(egg.low_half, 16)
        plain = replace(_held_card(egg), links=[form.link("Plan its pickup", "egg-ivs", values)])
        return timer.aimed(form, plain, seed, egg.advance, "egg", "gen3-egg-hit" if egg.pokemon else None)

    return Answer(_held_search(form, seed)(**gen3.reach(form)), card, _held_record)


@tool(
    id="gen3-egg-hit",
    goal="What did I hit?",
    title="Which egg did I hit?",
    note="Emerald, from its nature",
    intro=timer.INTRO,
    action="Find my advance",
    advice=timer.ADVICE,
    help="Find the advance at which an Emerald egg really appeared.",
    arguments=("game", "seed", "target"),
    sections=[
        *_HELD,
        f.section(
            "What hatched",
            f.TARGET,
            f.NATURE.but(when=_IN_EMERALD),
            f.GENDER,
            f.ABILITY,
            timer.WITHIN,
            *timer.PASSED_ON,
        ),
        f.OPTIONAL_IDS,
    ],
)
def held_hit(form: Form) -> Answer[HeldEgg]:
    found = timer.around(form, _held_search(form, gen3.seed(form)))
    return timer.misses(form, "egg", found, _held_card, _held_record)


@tool(
    id="egg-ivs",
    goal="Eggs",
    title="An egg's IVs",
    note="Gen III and IV: what it inherits at pickup",
    intro="An egg's IVs are drawn as the Day Care man hands it over, three of them from its parents. "
    "Power items are not covered.",
    action="Find pickups",
    advice=f.ASK_FOR_LESS,
    help="List or search the IVs that an egg gets at pickup in Gen III or IV.",
    arguments=("game", "seed", "first_parent", "second_parent"),
    sections=[
        *_PICKUP,
        f.section("What you want", f.IVS, *f.HIDDEN_POWER, *f.only(_PID_AT_PICKUP, f.SHINY, f.NATURES)),
        f.OPTIONAL_IDS,
        gen3.where_to_look(eggs.ADVANCES),
    ],
)
def pickups(form: Form) -> Answer[PickedEgg]:
    seed = gen3.seed(form)
    return Answer(
        _pickup_search(form, seed, form.wanted())(**gen3.reach(form)),
        lambda egg: timer.aimed(form, _picked_card(egg), seed, egg.advance, "pickup", "egg-ivs-hit"),
        _picked_record,
    )


@tool(
    id="egg-ivs-hit",
    goal="What did I hit?",
    title="Which pickup did I hit?",
    note="Gen III and IV, from a hatched Pokémon's IVs",
    intro=timer.INTRO,
    action="Find my advance",
    advice=timer.ADVICE,
    help="Find the advance at which you really picked up an egg.",
    arguments=("game", "seed", "first_parent", "second_parent", "target"),
    sections=[
        *_PICKUP,
        f.section("What hatched", f.TARGET, f.NATURE, *f.SEEN_IVS, timer.WITHIN, *timer.PASSED_ON),
        f.OPTIONAL_IDS,
    ],
)
def pickup_hit(form: Form) -> Answer[PickedEgg]:
    # Unless the PID is finished at pickup, the nature only serves to turn stats into IVs.
    caught = form.caught() if form["low_half"] else form.caught().only_ivs()
    found = timer.around(form, _pickup_search(form, gen3.seed(form), caught))
    return timer.misses(form, "pickup", found, _picked_card, _picked_record)


def _held_search(form: Form, seed: int) -> timer.AdvanceSearch[HeldEgg]:
    lag = form.optional("lag", "The lag", eggs.MAX_LAG)
    return partial(
        eggs.search_held_eggs,
        form["game"],
        seed,
        form.wanted(),
        compatibility=form.count("compatibility", "The compatibility", 100),
        trainer=form.trainer(),
        gender_threshold=form.threshold(),
        species=form.species(),
        lag=eggs.USUAL_LAG if lag is None else lag,
    )


def _pickup_search(form: Form, seed: int, wanted: Wanted) -> timer.AdvanceSearch[PickedEgg]:
    low_half = form.optional_value("low_half", "The low half of the PID", 16)
    thresholds = eggs.egg_thresholds(form.species(), form.threshold())
    day_care = DayCare(
        form["game"],
        reading.exact_ivs(form["first_parent"]),
        reading.exact_ivs(form["second_parent"]),
        form["timing"].lower() or "normal",
        low_half,
        form.trainer(),
        thresholds[(low_half or 0) & eggs.MALE_BIT],
    )
    return partial(eggs.search_pickups, day_care, seed, wanted)


def _held_card(egg: HeldEgg) -> ResultCard:
    if egg.pokemon:
        return results.advance_card(egg.pokemon)
    facts = [("Low half of its PID", to_hex(egg.low_half, 16)), ("Ability", _ability(egg).capitalize())]
    return ResultCard(
        results.advance_title(egg.advance),
        facts + ([("Gender", egg.gender.capitalize())] if egg.gender else []),
    )


def _held_record(egg: HeldEgg) -> Record:
    known = {"ability": _ability(egg), "gender": egg.gender, "low_half": to_hex(egg.low_half, 16)}
    return {**results.maybe_pokemon_record(egg.advance, egg.pokemon), **known}


def _ability(egg: HeldEgg) -> str:
    return reading.ABILITY_SLOTS[egg.low_half & 1]


def _picked_card(egg: PickedEgg) -> ResultCard:
    timing, ivs, parents = egg.inherited
    facts = [
        (f"From the {which} parent", ", ".join(stats))
        for parent, which in enumerate(("first", "other"))
        if (stats := [stat for stat, source in zip(STATS, parents, strict=True) if source == parent])
    ]
    facts += [("If the timing is", timing.capitalize())] if egg.others else []
    facts += [(f"IVs if {other.timing}", results.spread(other.ivs)) for other in egg.others]
    if egg.pokemon:
        return results.advance_card(egg.pokemon, facts)
    return ResultCard(results.advance_title(egg.advance), [*facts, results.power_fact(ivs)], ivs=ivs)


def _picked_record(egg: PickedEgg) -> Record:
    timing, ivs, parents = egg.inherited
    drawn = {"ivs": ivs, "hidden_power": results.power_record(ivs), "parents": parents, "timing": timing}
    return {**results.maybe_pokemon_record(egg.advance, egg.pokemon), **drawn}

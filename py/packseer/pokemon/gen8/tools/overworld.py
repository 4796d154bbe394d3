"""Tools for Sword and Shield's overworld."""

from packseer.errors import InputError
from packseer.misses import counted
from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Field, Form, Record, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_title, only_record
from packseer.pokemon.games import games_of
from packseer.pokemon.gen8.rules import overworld
from packseer.pokemon.gen8.rules.draws import MAX_POSITION
from packseer.pokemon.gen8.rules.overworld import Spawn, Spawned, Words
from packseer.pokemon.gen8.tools import fields as gen8
from packseer.pokemon.paging import all_of
from packseer.pokemon.stats import MAX_LEVEL
from packseer.pokemon.traits import NATURES, STATS
from packseer.rng.notation import to_hex

_FORETOLD = 8
_WANDERS = f.holds("spawn", "wanderer")


@tool(
    id="swsh-state",
    goal="Seeds and times",
    title="Sword and Shield's state",
    note=f"From {overworld.ANIMATIONS} attack animations",
    intro="Stand where nothing moves and it does not rain. Make a Pokémon attack on its summary screen, and "
    "tap the kind of attack that you see. A few more than needed will catch a slip.",
    action="Find the state",
    help=f"The state of Sword and Shield's generator after {overworld.ANIMATIONS} or more attack animations.",
    arguments=("bits…",),
    paged=False,
    sections=[
        f.section(
            "What you saw",
            Field(
                "bits",
                "Animations",
                "animations",
                options=[("0", "Physical"), ("1", "Special")],
                size=overworld.ANIMATIONS,
                hint="0 is physical and 1 is special.",
                help="0 for each physical attack and 1 for each special one, in order; or hexadecimal "
                "after 0x.",
            ),
        )
    ],
)
def state(form: Form) -> Answer[Words]:
    seen = overworld.read_animations(form["bits"])
    words, checks = overworld.state_from_animations(seen), len(seen) - overworld.ANIMATIONS
    first, second = (to_hex(word, 64) for word in words)
    if checks:
        form.note(
            f"{counted(checks, 'further animation')} agreed. After a slip, each has an even chance of that."
        )
    else:
        form.note(
            f"Any {overworld.ANIMATIONS} animations have an answer. Check this one by entering a few more."
        )
    following = " ".join("PS"[bit] for bit in overworld.animations_after(words, _FORETOLD))
    card = ResultCard(
        "The state now",
        [("Word 0", first), ("Word 1", second), ("Next attacks (physical or special)", following)],
        "Checked" if checks >= _FORETOLD else "Not checked yet",
        links=[form.link("Find a Pokémon", "swsh-overworld", {"seed": first, "seed1": second})],
    )
    return Answer(all_of([words]), lambda _: card, lambda _: {"words": (first, second)}, only_record)


@tool(
    id="swsh-overworld",
    goal="A wild Pokémon",
    title="Sword and Shield's overworld",
    note="Shinies and marks, fixed or wandering",
    intro="Each attack animation on a summary screen is one advance. Menus, rain and nearby characters make "
    "more.",
    advice=f.ASK_FOR_LESS,
    help="List or search the Pokémon that spawn in Sword and Shield's overworld.",
    arguments=("seed", "seed1"),
    sections=[
        f.section(
            "The state",
            f.hexadecimal("seed", "Word 0", flag="--word0"),
            f.hexadecimal("seed1", "Word 1", flag="--word1"),
            f.BASE,
            helper=state.id,
        ),
        f.section(
            "Your game",
            f.game(games_of("sword-shield"), wide=True, flag=None),
            *f.ID_FIELDS,
            f.check("shiny_charm", "I have the Shiny Charm"),
            f.check("mark_charm", "I have the Mark Charm"),
            f.select(
                "synchronize",
                "Lead with Synchronize",
                f.or_any(sorted(NATURES), "No"),
                wide=True,
                help="The lead's nature.",
            ),
            note=gen8.ID_NOTE,
        ),
        f.section(
            "The Pokémon",
            f.switch("spawn", "It is", [("fixed", "A fixed spawn"), ("wanderer", "A wanderer")], flag=None),
            f.SPECIES,
            f.RATIO,
            *f.only(
                _WANDERS,
                Field(
                    "levels",
                    "Levels",
                    placeholder="Like 26-28",
                    help="The table's levels, like 26-28. This makes it a wanderer.",
                ),
                f.span(
                    "slots",
                    "Its slot rolls",
                    (0, 99),
                    help="The rolls that give the species you want, like 0-34.",
                ),
                f.count("battled", "Number battled", 0),
                f.count("egg_moves", "Its egg moves", 0),
                f.check("two_items", "It can hold either of two items"),
                f.check("fishing", "It is fished up"),
            ),
            *f.only(
                f.holds("spawn", "fixed"),
                gen8.FLAWLESS,
                f.FIXED_GENDER,
                f.FIXED_ABILITY,
                f.check("shiny_locked", "Shiny-locked"),
            ),
            f.check("weather", "There is weather"),
        ),
        f.folded(
            "Nature, IVs and marks",
            f.SHINY_FIRST,
            *gen8.WISHES,
            f.select("mark", "Mark", [("", "Any or none"), ("any", "Any mark"), *f.named(overworld.MARKS)]),
        ),
        f.where_to_look("advance", overworld.ADVANCES),
    ],
)
def spawns(form: Form) -> Answer[Spawned]:
    words = form.value("seed", "Word 0", 64), form.value("seed1", "Word 1", 64)
    if (trainer := form.trainer()) is None:
        raise InputError("What spawns depends on your trainer ID and secret ID. Give both.")
    wanders = form["levels"] or form["spawn"] == "wanderer"
    spawn = Spawn(
        trainer,
        reading.span("The level", form["levels"], MAX_LEVEL) if wanders else None,
        form.optional("flawless", "The number of guaranteed IVs", len(STATS)) or 0,
        form.threshold(),
        reading.gender_named(form["fixed_gender"]),
        reading.ability_slot(form["fixed_ability"]),
        shiny_locked=bool(form["shiny_locked"]),
        shiny_charm=bool(form["shiny_charm"]),
        mark_charm=bool(form["mark_charm"]),
        weather=bool(form["weather"]),
        fishing=bool(form["fishing"]),
        battled=form.optional("battled", "The number battled", overworld.MAX_BATTLED) or 0,
        egg_moves=form.optional("egg_moves", "The number of egg moves", overworld.MAX_EGG_MOVES) or 0,
        two_items=bool(form["two_items"]),
        synchronize=reading.choice("nature", form["synchronize"], NATURES) if form["synchronize"] else None,
    )
    found = overworld.search_spawns(
        spawn,
        words,
        form.wanted(),
        mark=form["mark"].lower() or None,
        slot_rolls=reading.span("The slot roll", form["slots"] or "0-99", 99),
        **form.reach("advance", MAX_POSITION),
    )
    return Answer(found, _card, _record)


def _card(found: Spawned) -> ResultCard:
    facts = [("Mark", (found.mark or "none").capitalize())]
    if found.level:
        facts += [
            ("Level", f"{found.level}{', Brilliant' * found.brilliant}"),
            ("Slot roll", str(found.slot_roll)),
        ]
    return gen8.card_of(advance_title(found.pokemon.advance), found, facts)


def _record(found: Spawned) -> Record:
    brilliant = found.brilliant if found.level else None
    return gen8.record_of(found) | {
        "mark": found.mark,
        "level": found.level,
        "slot_roll": found.slot_roll,
        "brilliant": brilliant,
    }

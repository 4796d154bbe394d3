"""The tool for Sword and Shield's raids."""

from dataclasses import replace

from packseer.pokemon.forms import Answer, Form, Record, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import day_title
from packseer.pokemon.games import games_of
from packseer.pokemon.gen8.rules import raids
from packseer.pokemon.gen8.rules.draws import MAX_POSITION
from packseer.pokemon.gen8.rules.raids import Raid
from packseer.pokemon.gen8.tools import fields as gen8
from packseer.pokemon.traits import SHININESS
from packseer.rng.notation import to_hex


@tool(
    id="raids",
    goal="A shiny",
    title="A shiny raid",
    note="Sword and Shield: a den's raids by day",
    intro="From a den's seed today. A raid is shiny or not for every player alike.",
    action="Find raids",
    advice="Ask for less, or look at more days.",
    help="List a Sword or Shield den's raids by day. With --shiny, the next shinies.",
    arguments=("seed",),
    command_only=[f.check("square", "Only square shinies.")],
    sections=[
        f.section(
            "The den",
            f.hexadecimal("seed", "Den's seed"),
            f.BASE,
            replace(
                f.SHINY_FIRST,
                kind="select",
                label="Show",
                options=[("yes", "Shinies"), ("square", "Squares"), ("", "Every day")],
                help="Only shinies.",
            ),
            gen8.FLAWLESS.but(options=f.named(map(str, range(1, raids.MAX_FLAWLESS + 1)))),
            f.SPECIES,
            f.RATIO,
            f.select(
                "abilities",
                "Its abilities",
                [
                    ("regular", "No hidden"),
                    ("any", "Hidden too"),
                    ("first", "First only"),
                    ("second", "Second only"),
                    ("hidden", "Hidden only"),
                ],
            ),
            f.FIXED_GENDER,
        ),
        f.folded("Nature, IVs and more", *gen8.WISHES),
        f.folded(
            "Special raids",
            f.select("shininess", "Shininess", f.named(SHININESS)),
            f.select("toxtricity", "Toxtricity", [("", "No"), ("amped", "Amped"), ("low-key", "Low Key")]),
        ),
        gen8.optional_ids(games_of("sword-shield")),
        f.where_to_look("day", raids.DAYS),
    ],
)
def search(form: Form) -> Answer[Raid]:
    den = raids.Den(
        form.value("seed", "The den's seed", 64),
        form.count("flawless", "The number of guaranteed IVs", raids.MAX_FLAWLESS, low=1),
        form["abilities"],
        gen8.threshold_of(form),
        form["shininess"],
        form["toxtricity"] or "any",
    )
    found = raids.search_raids(
        den,
        form.wanted(),
        sparkle="square" if form["square"] or form["shiny"] == "square" else None,
        trainer=form.trainer(),
        **form.reach("day", MAX_POSITION),
    )

    def record(raid: Raid) -> Record:
        plain = gen8.record_of(raid)
        return {"day": plain.pop("advance"), **plain, "seed": to_hex(raid.seed, 64)}

    return Answer(
        found,
        lambda raid: gen8.card_of(day_title(raid.pokemon.advance), raid, [("Seed", to_hex(raid.seed, 64))]),
        record,
    )

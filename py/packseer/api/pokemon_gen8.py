"""The workbench's calls for Gen VIII."""

from packseer.api.pokemon_form import Fields, Form, ResultCard, ResultPage, id_facts, trait_facts
from packseer.pokemon import gen8, reading
from packseer.pokemon.gen8 import BdspId, Raid
from packseer.pokemon.traits import MAX_ID
from packseer.rng.notation import to_hex
from packseer.search import Search

__all__ = ["ids", "raids"]


def raids(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    den = gen8.Den(
        form.value("seed", "The den's seed", 64),
        form.count("flawless", "The number of guaranteed IVs", gen8.MAX_FLAWLESS, low=1),
        form["abilities"],
        reading.required_threshold(form["ratio"]),
        form["shininess"],
        form["toxtricity"] or "any",
    )
    first, stop = form.reach("day", gen8.MAX_POSITION, start)
    found = gen8.search_raids(
        den,
        form.wanted(),
        sparkle="square" if form["shiny"] == "square" else None,
        trainer=form.trainer(),
        start=first,
        stop=stop,
    )
    return form.show(found, _raid_card)


def ids(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    seeds = form.value("seed", "Seed 0", 64), form.value("seed1", "Seed 1", 64)
    first, stop = form.reach("advance", gen8.MAX_POSITION, start)
    found = gen8.search_bdsp_ids(
        *seeds,
        tid=reading.optional_count("The trainer ID", form["wanted_tid"], MAX_ID),
        sid=reading.optional_count("The secret ID", form["wanted_sid"], MAX_ID),
        shown=reading.optional_count("The ID on the card", form["wanted_shown"], gen8.SHOWN_IDS - 1),
        start=first,
        stop=stop,
    )
    return form.show(found, _id_card)


def _raid_card(raid: Raid) -> ResultCard:
    day = raid.pokemon.advance
    facts = [
        *trait_facts(raid.pokemon),
        ("Height, weight", f"{raid.height}, {raid.weight}"),
        ("Encryption", to_hex(raid.constant, 32)),
        ("Seed", to_hex(raid.seed, 64)),
    ]
    title = {0: "Today", 1: "Tomorrow"}.get(day, f"In {day:,} days")
    return ResultCard(title, facts, raid.sparkle and f"{raid.sparkle.capitalize()} shiny", raid.pokemon.ivs)


def _id_card(row: BdspId) -> ResultCard:
    return ResultCard(
        f"Advance {row.advance:,}", [("On the card", f"{row.shown:06}"), *id_facts(row.trainer)]
    )

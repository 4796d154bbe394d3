"""The tool for a new Gen IV game's IDs."""

from math import ceil

from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Form, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import duration, id_facts, seed_title
from packseer.pokemon.gen3.tools.timer import pick_a_time
from packseer.pokemon.gen4.rules import ids
from packseer.pokemon.gen4.rules.ids import IdSeed
from packseer.pokemon.gen4.tools import fields as gen4
from packseer.pokemon.traits import MAX_ID

_FEW_MATCHES = 3


def _gen4_outlook(form: Form) -> str:
    asked = bool(form["wanted_tid"]) + bool(form["wanted_sid"])
    if not asked:
        return ""
    outlook = ids.id_outlook(reading.span("The delay", form["delays"], MAX_ID), both_ids=asked == 2)
    time = duration(1000 * ceil(outlook.seconds))
    cost = f"Trying all {outlook.seeds:,} seeds takes about {time} on this device."
    if outlook.matches >= _FEW_MATCHES:
        return f"{cost} About {outlook.matches:,.0f} should fit, and each is shown as it is found."
    odds = f"{outlook.chance:.0%}" if outlook.chance > 0.1 else f"1 in {1 / outlook.chance:,.0f}"
    advice = "Ask for only one of the IDs to be all but sure." if asked == 2 else "Allow more delays."
    return f"{cost} The chance that any fits is about {odds}. {advice}"


@tool(
    id="gen4-ids",
    goal="Saves and IDs",
    title="A trainer ID in Gen IV",
    note="For a new game",
    intro="Find a seed that starts a new game with the IDs that you want, then pick a time for it.",
    action="Find seeds",
    advice="Allow more delays, or ask for only one of the IDs.",
    help="Find Gen IV seeds that give a new game the IDs that you want.",
    outlook=_gen4_outlook,
    sections=[
        f.section(
            "What you want",
            *f.WANTED_IDS,
            gen4.GAME,
            gen4.YEAR,
            f.span("delays", "Delays", ids.ID_DELAYS, wide=True),
            note=f"A new game cannot be started with a delay under about {ids.SHORTEST_ID_DELAY}.",
        )
    ],
)
def gen4_ids(form: Form) -> Answer[IdSeed]:
    found = ids.search_id_seeds(
        reading.year(form["year"]),
        tid=form.optional("wanted_tid", "The trainer ID", MAX_ID),
        sid=form.optional("wanted_sid", "The secret ID", MAX_ID),
        delays=gen4.delays(form),
        **form.page(),
    )

    def card(row: IdSeed) -> ResultCard:
        facts = [*id_facts(row.trainer), ("Delay", f"{row.delay:,}")]
        return ResultCard(seed_title(row.seed), facts, links=[pick_a_time(form, row.seed, "new-game")])

    return Answer(found, card, lambda row: gen4.seed_record(row.seed, row.delay) | vars(row.trainer))

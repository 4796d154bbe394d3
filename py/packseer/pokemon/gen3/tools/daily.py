"""The tool for Hoenn's lottery."""

from packseer.pokemon.forms import Answer, Form, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_title
from packseer.pokemon.games import HOENN_GAMES
from packseer.pokemon.gen3.rules import daily
from packseer.pokemon.gen3.rules.daily import LotteryDraw
from packseer.pokemon.gen3.tools import fields as gen3


@tool(
    id="gen3-lottery",
    goal="Daily events",
    title="The lottery in Hoenn",
    note="Ruby, Sapphire and Emerald",
    intro="The number is drawn when the game notices that days have passed, so it needs a live battery. "
    "Search for the ID of a Pokémon that you own.",
    advice=f.ASK_FOR_LESS,
    help="List or search Ruby, Sapphire and Emerald's lottery numbers, by advance.",
    arguments=("seed",),
    sections=[
        f.section("Your game", f.game(HOENN_GAMES, wide=True, flag=None), *gen3.BOOT_SEED),
        f.section(
            "The lottery",
            f.count("days", "Days that have passed", 1),
            f.optional("number", "Number you want"),
        ),
        gen3.where_to_look(daily.ADVANCES),
    ],
)
def hoenn_lottery(form: Form) -> Answer[LotteryDraw]:
    seed, days = gen3.seed(form), form.count("days", "The number of days", daily.MAX_DAYS, low=1)
    number = form.optional("number", "The lottery number", daily.MAX_NUMBER)
    return Answer(
        daily.search_hoenn_lottery(seed, days, number=number, **gen3.reach(form)),
        lambda row: ResultCard(advance_title(row.advance), [("Lottery", f"{row.number:05}")]),
        lambda row: {"advance": row.advance, "lottery": f"{row.number:05}"},
    )

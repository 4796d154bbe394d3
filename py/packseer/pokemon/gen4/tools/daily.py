"""Tools for what changes by the day in Gen IV."""

from collections.abc import Callable
from datetime import date, timedelta

from packseer.errors import InputError
from packseer.misses import counted
from packseer.pokemon import reading
from packseer.pokemon.forms import Answer, Field, Form, Options, Record, ResultCard, Values, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_title, seed_list
from packseer.pokemon.games import GEN4_GAMES, SINNOH_GAMES, game_named
from packseer.pokemon.gen3.rules.daily import MAX_DAYS
from packseer.pokemon.gen3.rules.methods import PERIOD
from packseer.pokemon.gen3.tools.timer import aimed
from packseer.pokemon.gen4.rules import daily
from packseer.pokemon.gen4.rules.daily import DailyEvents, GardenVisitor
from packseer.pokemon.gen4.tools.saves import SAVE_FILE, save_of
from packseer.pokemon.paging import all_of
from packseer.rng.lcg import ARNG
from packseer.rng.notation import to_hex


@tool(
    id="lottery",
    goal="Daily events",
    title="My daily seed, from the lottery",
    note="Gen IV: two days' numbers in a row",
    intro="The daily seed decides the lottery, outbreaks and the Great Marsh. Note the winning number on two "
    "days in a row. If several seeds fit, a third day settles it.",
    action="Find the daily seed",
    advice="Check the numbers, and that no day was skipped. Joining a group replaces the seed.",
    help="The first day's Gen IV daily seeds, from the lottery numbers of two or more days in a row.",
    arguments=("numbers…",),
    paged=False,
    sections=[
        f.section(
            "The lottery",
            f.game(GEN4_GAMES, wide=True, flag=None),
            Field(
                "numbers",
                "Winning numbers",
                hint="Oldest first, like 02929 14879. “First day” is the day of the oldest.",
                wide=True,
            ),
            Field(
                "date",
                "Day of the last number",
                "date",
                initial=lambda: str(date.today()),
                wide=True,
                flag=None,
            ),
            *f.CAME_FROM,
            note="A save file holds the daily seed too.",
            helper="read",
        )
    ],
)
def lottery(form: Form) -> Answer[int]:
    numbers = daily.read_numbers(form["numbers"])
    seeds, last_day = daily.daily_seeds(numbers), _day("The day of the last number", form["date"])

    def record(seed: int) -> Record:
        return {
            "seed": to_hex(seed, 32),
            "next_number": f"{daily.lottery_number(ARNG.after(seed, len(numbers))):05}",
        }

    def card(seed: int) -> ResultCard:
        latest = to_hex(ARNG.after(seed, len(numbers) - 1), 32)
        facts = [("On the last day", latest), ("The next day's number", str(record(seed)["next_number"]))]
        calendar = form.link("Show the calendar", "daily", {"seed": latest, "date": last_day}, run=True)
        return ResultCard(
            f"First day: {to_hex(seed, 32)}",
            facts,
            "One of several" if len(seeds) > 1 else None,
            links=[calendar],
        )

    return Answer(all_of(seeds, **form.page()), card, record, seed_list)


@tool(
    id="daily",
    goal="Daily events",
    title="Outbreaks and the Great Marsh",
    note="Gen IV: a calendar from your daily seed",
    intro="Each day's lottery number, outbreak and Great Marsh. Outbreaks begin once you have unlocked them. "
    "Joining a group replaces the daily seed.",
    action="Show the calendar",
    advice="Look at more days.",
    help="A Gen IV calendar of lottery numbers, outbreaks and the Great Marsh, from a daily seed or a save.",
    arguments=("game", "seed?"),
    command_only=[
        SAVE_FILE.but(flag="--save", help="A save to take the daily seed and its day from. Starts at today."),
        Field(
            "first_day", "The seed's day", flag="--date", hint="Like 2024-07-27. The calendar starts there."
        ),
    ],
    sections=[
        f.section(
            "Your game",
            f.game(GEN4_GAMES, wide=True),
            f.hexadecimal("seed", "Daily seed"),
            f.BASE,
            Field(
                "date",
                "Its day",
                "date",
                hint="The date on your DS when it had this seed. The seed changes every day.",
                wide=True,
                flag=None,
            ),
            helper="lottery",
        ),
        f.section(
            "What you want",
            f.SPECIES.but(label="Only days with this species"),
            f.check("no_national_dex", "I have no National Pokédex yet", when=f.plays(*SINNOH_GAMES)),
        ),
        f.folded(
            "Where to look",
            f.count(
                "from",
                "First day",
                hint="Where the calendar starts, in days after the seed's. Leave it out for today.",
                help="Where the calendar starts, in days after the seed's.",
            ),
            f.count("count", "How many days", daily.DAYS),
        ),
    ],
)
def calendar(form: Form) -> Answer[DailyEvents]:
    seed, saved_day = _daily_seed(form)
    first = _day("The seed's day", form["date"] or form["first_day"]) or saved_day
    today = (date.today() - first).days if first else None
    if first is None:
        form.note("The seed's day is not known, so days are counted from it and not from today.")
    else:
        form.note(
            f"The seed is for {first}. If your DS's clock is not at today, go by the date that it shows."
        )
    found = daily.search_days(
        form["game"],
        seed,
        species=form.species(),
        national_dex=not form["no_national_dex"],
        **form.reach("day", MAX_DAYS, usual_first=0 if form["first_day"] else max(today or 0, 0)),
    )

    def date_of(events: DailyEvents) -> str | None:
        return str(first + timedelta(events.day)) if first else None

    def card(events: DailyEvents) -> ResultCard:
        outbreak = (
            f"{events.outbreak.name}, {events.outbreak_place}" if events.outbreak else events.outbreak_place
        )
        marsh = [(f"Marsh area {area}", species.name) for area, species in enumerate(events.marsh, 1)]
        counted_day = f"{counted(events.day, 'day')} later" if events.day else "The seed's day"
        return ResultCard(
            date_of(events) or counted_day,
            [("Lottery", f"{events.lottery:05}"), ("Outbreak", outbreak), *marsh],
            "Today" if events.day == today else None,
        )

    def record(events: DailyEvents) -> Record:
        return {
            "day": events.day,
            "date": date_of(events),
            "seed": to_hex(events.seed, 32),
            "lottery": f"{events.lottery:05}",
            "outbreak": events.outbreak and events.outbreak.name,
            "place": events.outbreak_place,
            "marsh": tuple(species.name for species in events.marsh) or None,
        }

    return Answer(found, card, record)


def _day(what: str, text: str) -> date | None:
    return reading.moment(what, text, needs_time=False).date() if text else None


def _daily_seed(form: Form) -> tuple[int, date | None]:
    """The seed, and its day if a save gives one."""
    if not form["file"]:
        return form.value("seed", "The daily seed", 32), None
    if form["seed"]:
        raise InputError("Give the daily seed or a save, not both.")
    save, game = save_of(form), game_named(form["game"], GEN4_GAMES)
    if save.daily_seed is None or game.name not in save.games:
        raise InputError(f"This is not a save of {game.title}.")
    return save.daily_seed, save.daily_date


def _visitors(blank: str) -> Callable[[Values], Options]:
    return lambda values: f.or_any(sorted(one.name for one in daily.garden_species(values["game"])), blank)


@tool(
    id="trophy-garden",
    goal="Daily events",
    title="The Trophy Garden",
    note="Sinnoh: who Mr. Backlot brings",
    intro="The visitor is drawn as you ask Mr. Backlot. It follows from the seed that you loaded on, "
    "and not from the daily seed.",
    advice=f.ASK_FOR_LESS,
    help="List or search the Trophy Garden's next visitor, by the advance at which you ask.",
    arguments=("game", "seed"),
    sections=[
        f.section("Your game", f.game(SINNOH_GAMES, wide=True), f.SEED, f.BASE, helper="gen4-seed"),
        f.section(
            "The garden",
            f.select("species", "The one you want", _visitors("Any"), wide=True),
            f.select("visitor", "There now", _visitors("None")),
            f.select("earlier_visitor", "And also", _visitors("None"), help="The other one there now."),
        ),
        f.where_to_look("advance", 1000),
    ],
)
def garden(form: Form) -> Answer[GardenVisitor]:
    seed = form.value("seed", "The seed", 32)
    present = form.several_species("visitor", "earlier_visitor")
    found = daily.search_garden(
        form["game"], seed, species=form.species(), present=present, **form.reach("advance", PERIOD)
    )

    def card(row: GardenVisitor) -> ResultCard:
        plain = ResultCard(advance_title(row.advance), [("Visitor", row.species.name)])
        return aimed(form, plain, seed, row.advance, "garden")

    return Answer(
        found,
        card,
        lambda row: {"advance": row.advance, "species": row.species.name, "number": row.species.number},
    )

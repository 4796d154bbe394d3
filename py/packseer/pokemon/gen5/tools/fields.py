"""The fields that Gen V's tools share, and their reading."""

from datetime import date, datetime

from packseer.errors import InputError
from packseer.pokemon.clock import BEFORE_THE_CLOCK, can_be_set
from packseer.pokemon.forms import Fact, Field, FieldName, Form, Record, Section
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import power_record
from packseer.pokemon.games import GEN5_GAMES
from packseer.pokemon.gen5.rules import boots, consoles
from packseer.pokemon.gen5.rules.boots import ConsoleValues, Keys
from packseer.pokemon.gen5.rules.iv_search import Gen5Boot
from packseer.pokemon.reading import last_moment, moment
from packseer.rng.notation import to_hex
from packseer.timing import gen5_schedule

_FIND = "Hexadecimal. gen5-console finds it."
HARDWARE = [
    f.select("console", "Console", [("ds", "DS or DS Lite"), ("dsi", "DSi"), ("3ds", "3DS")], wide=True),
    Field(
        "mac",
        "MAC address",
        "hex",
        hint="Like 00-09-BF-12-34-56. It is in the console's Wi-Fi settings.",
        wide=True,
    ),
]
KEYS = Field(
    "keys",
    "Keys held",
    "several",
    options=f.named(boots.KEYS),
    placeholder="none",
    help="Keys held at boot, like A+Up.",
)
GAME = f.section("Your game", f.game(GEN5_GAMES), f.select("language", "Language", f.named(boots.LANGUAGES)))
CONSOLE = Section(
    "Your console",
    [
        *HARDWARE,
        Field("vcount", "VCount (hex)", "hex", help=_FIND),
        Field("vframe", "VFrame (hex)", "hex", help=_FIND),
        Field("timer0", "Timer0 (hex)", "hex", wide=True, help=f"{_FIND} It may be a range, like C79-C7A."),
    ],
    "Saved for this game. If Timer0 wavers between boots, give a range like C79-C7A.",
    folded=True,
    needs=("mac", "vcount", "timer0", "vframe"),
    helper="gen5-console",
)


def _day(name: FieldName, end: str) -> Field:
    day = Field(name, f"{end.title()} day", "date", initial=lambda: str(date.today()))
    return day.but(flag=f"--{end}", help=f"The {end} date, with a time if you like.")


DAYS = f.section(
    "When",
    _day("first_day", "first"),
    _day("last_day", "last"),
    f.count(
        "max_keys",
        "Most keys to hold",
        0,
        hint="Holding keys as the game starts gives many more seeds.",
        wide=True,
    ),
)


def console_values(form: Form) -> list[ConsoleValues]:
    if not (form["vcount"] or form["timer0"] or form["vframe"]):
        raise InputError("Your console's values are missing. Use “Find my console's values” (gen5-console).")
    return consoles.console_values(form["vcount"], form["timer0"], form["vframe"])


def days(form: Form) -> tuple[datetime, datetime]:
    first = moment("The first day", form["first_day"], needs_time=False)
    return first, last_moment("The last day", form["last_day"] or form["first_day"])


def key_choices(form: Form) -> list[Keys]:
    return consoles.key_choices(
        form["keys"], form.count("max_keys", "The number of keys", boots.MAX_HELD_KEYS)
    )


def boot_facts(boot: Gen5Boot) -> list[Fact]:
    return [("Hold", " + ".join(boot.keys) or "No keys"), ("Timer0", f"0x{boot.values.timer0:X}")]


def too_early(boot: Gen5Boot) -> list[Fact]:
    """A warning for the first seconds of 2000, whose runs would begin in 1999."""
    return (
        [] if can_be_set(boot.when, gen5_schedule(boot.when.second)) else [("Too early?", BEFORE_THE_CLOCK)]
    )


def boot_record(boot: Gen5Boot) -> Record:
    return {
        "time": str(boot.when),
        "keys": boot.keys,
        **{name: f"0x{value:X}" for name, value in vars(boot.values).items()},
        "seed": to_hex(boot.seed, 64),
        "ivs": boot.ivs,
        "hidden_power": power_record(boot.ivs),
    }


def console(form: Form) -> boots.Console:
    return consoles.console(form["game"], form["language"], form["console"], form["mac"])

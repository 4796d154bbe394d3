"""Tools for Gen V's boots and IVs."""

from collections.abc import Sequence
from datetime import date, datetime

from packseer.errors import InputError
from packseer.pokemon import gen5, gen5_search, reading
from packseer.pokemon.games import GEN5_GAMES
from packseer.pokemon.gen5 import ConsoleValues, Keys
from packseer.pokemon.gen5_search import Gen5Boot, IvGoal
from packseer.pokemon.tools import fields as f
from packseer.pokemon.tools import timed
from packseer.pokemon.tools.declaration import Field, Section, tool
from packseer.pokemon.tools.form import Form
from packseer.pokemon.tools.results import (
    Answer,
    Fact,
    Record,
    ResultCard,
    ResultLink,
    link,
    miss,
    power_fact,
    power_record,
)
from packseer.rng.notation import to_hex

_HALF_MINUTE = 30
_FIND = "Hexadecimal. gen5-console finds it."
_GAME = [f.game(GEN5_GAMES), f.select("language", "Language", f.named(gen5.LANGUAGES))]
_HARDWARE = [
    f.select("console", "Console", [("ds", "DS or DS Lite"), ("dsi", "DSi"), ("3ds", "3DS")], wide=True),
    Field(
        "mac",
        "MAC address",
        "hex",
        hint="Like 00-09-BF-12-34-56. It is in the console's Wi-Fi settings.",
        wide=True,
    ),
]
_KEYS = Field(
    "keys",
    "Keys held",
    "several",
    options=f.named(gen5.KEYS),
    placeholder="none",
    help="Keys held at boot, like A+Up.",
)
_DRAW = f.carried(
    f.select(
        "origin",
        "Pokémon",
        [("standard", "Wild, gift or stationary"), ("egg", "Gift egg"), ("roamer", "Roamer")],
        wide=True,
    ),
    f.count("advance", "IV advance", 0, wide=True),
)
_DRAW_SECTION = f.folded("Eggs, roamers and IV advances", _DRAW)
_CAUGHT = Section(
    "What you caught",
    [*f.SEEN_IVS, *f.only(f.holds("know", "stats"), f.SPECIES.but(carried=False), f.NATURE)],
)

GAME = Section("Your game", _GAME)
CONSOLE = Section(
    "Your console",
    [
        *_HARDWARE,
        Field("vcount", "VCount (hex)", "hex", help=_FIND),
        Field("vframe", "VFrame (hex)", "hex", help=_FIND),
        Field("timer0", "Timer0 (hex)", "hex", wide=True, help=f"{_FIND} It may be a range, like C79-C7A."),
    ],
    "Saved for this game. If Timer0 wavers between boots, give a range like C79-C7A.",
    folded=True,
    needs=("mac", "vcount", "timer0", "vframe"),
    helper="gen5-console",
)
DAYS = Section(
    "When",
    [
        *(
            Field(
                f"{end}_day",
                f"{end.title()} day",
                "date",
                initial=lambda: str(date.today()),
                flag=f"--{end}",
                help=f"The {end} date, with a time if you like.",
            )
            for end in ("first", "last")
        ),
        f.count(
            "max_keys",
            "Most keys to hold",
            0,
            hint="Holding keys as the game starts gives many more seeds.",
            wide=True,
        ),
    ],
)
HELD_KEYS = [_KEYS]


def console_values(form: Form) -> list[ConsoleValues]:
    if not (form.from_command or form["vcount"] or form["timer0"] or form["vframe"]):
        raise InputError("Your console's values are not saved yet. Use “Find my console's values” first.")
    return reading.console_values(form["vcount"], form["timer0"], form["vframe"])


def days(form: Form) -> tuple[datetime, datetime]:
    first = reading.moment("The first day", form["first_day"], needs_time=False)
    return first, reading.last_moment("The last day", form["last_day"] or form["first_day"])


def key_choices(form: Form) -> list[Keys]:
    return reading.key_choices(form["keys"], form.count("max_keys", "The number of keys", gen5.MAX_HELD_KEYS))


def boot_facts(boot: Gen5Boot) -> list[Fact]:
    return [("Hold", " + ".join(boot.keys) or "No keys"), ("Timer0", f"0x{boot.values.timer0:X}")]


def boot_record(boot: Gen5Boot) -> Record:
    return {
        "time": str(boot.when),
        "keys": boot.keys,
        **{name: f"0x{value:X}" for name, value in vars(boot.values).items()},
        "seed": to_hex(boot.seed, 64),
        "ivs": boot.ivs,
        "hidden_power": power_record(boot.ivs),
    }


@tool(
    id="gen5-search",
    goal="Good IVs",
    title="Good IVs in Gen V",
    note="Black, White and their sequels",
    intro="Find a second to start the game at. Leave the C-Gear off.",
    action="Find times",
    advice="Try more days, allow more keys, or ask for less.",
    command="gen5-search",
    help="Search Gen V boot times for the IVs that you want.",
    arguments=("game", "first_day", "last_day"),
    command_only=HELD_KEYS,
    sections=[GAME, CONSOLE, Section("What you want", [f.IVS, *f.HIDDEN_POWER]), DAYS, _DRAW_SECTION],
)
def times(form: Form) -> Answer[Gen5Boot]:
    found = gen5_search.search_times(
        form.console(),
        console_values(form),
        _goal(form),
        *days(form),
        keys=key_choices(form),
        start=form.start,
        limit=form.limit(),
    )
    return Answer(found, lambda boot: _card(boot, _aim(form, boot)), boot_record)


@tool(
    id="gen5-console",
    goal="Good IVs",
    title="Find my console's values",
    note="Gen V needs them, once for each game",
    intro="Start the game at a time that you note, with the C-Gear off. Catch a Pokémon without walking, and "
    "give its IVs. If several results fit, do it again and keep the values that recur.",
    action="Find the values",
    advice="Check the MAC address and IVs, look more seconds either side, or widen the ranges.",
    command="gen5-console",
    help="Find your console's VCount, Timer0 and VFrame from the IVs that you got.",
    arguments=("game", "when"),
    sections=[
        Section(GAME.title, [*_GAME, *_HARDWARE, f.SEARCH]),
        Section(
            "When you started it",
            [f.WHEN, f.count("seconds", "Seconds either side", 1, flag="--within", default="0"), _KEYS],
        ),
        _CAUGHT,
        f.folded(
            "Where to look",
            [
                *(
                    Field(
                        f"{name.lower()}s",
                        f"{name} (hex)",
                        "hex",
                        placeholder="Usual",
                        flag=f"--{name.lower()}",
                        wide=name == "Timer0",
                        help="A hexadecimal range, if not the usual one.",
                    )
                    for name in ("VCount", "VFrame", "Timer0")
                ),
                *_DRAW,
            ],
            "Ranges like C60-CA0. An emulator may fall outside the usual ones.",
        ),
    ],
)
def find_values(form: Form) -> Answer[Gen5Boot]:
    found = gen5_search.search_console_values(
        form.console(),
        _goal(form),
        form.when(),
        keys=reading.keys(form["keys"]),
        within=_within(form),
        vcounts=reading.optional_hex_span("VCount", form["vcounts"], 8),
        timer0s=reading.optional_hex_span("Timer0", form["timer0s"], 16),
        vframes=reading.optional_hex_span("VFrame", form["vframes"], 8),
        start=form.start,
        limit=form.limit(),
    )

    def card(boot: Gen5Boot) -> ResultCard:
        values = {name: f"{value:X}" for name, value in vars(boot.values).items()}
        save = link("Save these values", form["search"] or times.id, {"game": form["game"]}, values)
        facts = [(name, f"0x{values[name.lower()]}") for name in ("VCount", "Timer0", "VFrame")]
        return ResultCard(str(boot.when), facts, ivs=boot.ivs, links=[save])

    return Answer(found, card, boot_record)


@tool(
    id="gen5-seed",
    goal="Seeds and times",
    title="The seed of a time in Gen V",
    note="With its IVs",
    intro="The seed depends on the clock, the keys held and your console.",
    action="Show the seed",
    command="gen5-seed",
    help="The seed and IVs of one Gen V boot.",
    arguments=("game", "when"),
    paged=False,
    sections=[GAME, CONSOLE, Section("The boot", [f.WHEN, _KEYS]), _DRAW_SECTION],
)
def seed_of_boot(form: Form) -> Answer[Gen5Boot]:
    when, keys = form.when(), [reading.keys(form["keys"])]
    found = gen5_search.search_times(
        form.console(),
        console_values(form),
        _goal(form),
        when,
        when,
        keys=keys,
        start=form.start,
        limit=form.limit(),
    )

    def card(boot: Gen5Boot) -> ResultCard:
        listing = form.link("List its Pokémon", "gen5-pids", "game", seed=to_hex(boot.seed, 64))
        return _card(boot, [*_aim(form, boot), listing])

    return Answer(found, card, boot_record)


@tool(
    id="gen5-hit",
    goal="What did I hit?",
    title="Which second did I hit?",
    note="Gen V, from the IVs you got",
    intro="Say what you caught. The nearest seconds come first.",
    action="Find my second",
    advice="Timer0 may have wavered: widen its range under “Your console”, or look further either side.",
    command="gen5-hit",
    help="Find the second that you really hit in Gen V, from the IVs that you got.",
    arguments=("game", "when"),
    sections=[
        GAME,
        CONSOLE,
        Section(
            "What you aimed for", [f.WHEN, _KEYS, *map(f.hidden, ("target", "meet", "follow")), f.SEARCH]
        ),
        _CAUGHT,
        f.folded(
            "Where to look",
            [f.count("seconds", "Seconds either side", gen5_search.NEARBY_SECONDS, flag="--within"), *_DRAW],
        ),
    ],
)
def hit(form: Form) -> Answer[Gen5Boot]:
    target, keys = form.when(), reading.keys(form["keys"])
    found = gen5_search.search_seconds(
        form.console(),
        console_values(form),
        _goal(form),
        target,
        keys=keys,
        within=_within(form),
        start=form.start,
        limit=form.limit(),
    )

    def card(boot: Gen5Boot) -> ResultCard:
        off_by, links = int((boot.when - target).total_seconds()), []
        # The Timer is told only the second, and takes a miss the short way round the minute.
        if abs(off_by) < _HALF_MINUTE:
            check = _check(form, target, keys)
            links.append(timed.gen5_timer(form, "Correct the Timer", target, keys, check, boot.when.second))
        links += timed.next_check(form, seed=to_hex(boot.seed, 64))
        return _card(boot, links, miss(off_by, "second"))

    return Answer(found, card, boot_record)


def _goal(form: Form) -> IvGoal:
    # A nature only serves to turn stats into IVs.
    return IvGoal(
        form.caught().only_ivs(), form.count("advance", "The IV advance", gen5.MAX_IV_ADVANCE), form["origin"]
    )


def _within(form: Form) -> int:
    return form.count("seconds", "The number of seconds either side", gen5_search.MAX_NEARBY_SECONDS)


def _card(boot: Gen5Boot, links: Sequence[ResultLink], badge: str | None = None) -> ResultCard:
    facts = [*boot_facts(boot), power_fact(boot.ivs), ("Seed", to_hex(boot.seed, 64))]
    return ResultCard(str(boot.when), facts, badge, boot.ivs, links)


def _check(form: Form, when: datetime, keys: Keys) -> ResultLink:
    return form.follow_up(timed.WHAT_DID_I_HIT, "gen5-hit", when=when, keys=",".join(keys))


def _aim(form: Form, boot: Gen5Boot) -> list[ResultLink]:
    check = _check(form, boot.when, boot.keys)
    return [timed.gen5_timer(form, "Open the Timer", boot.when, boot.keys, check), check]

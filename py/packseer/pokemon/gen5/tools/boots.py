"""Tools for Gen V's boots and IVs."""

from collections.abc import Sequence
from dataclasses import replace

from packseer.misses import Offsets, verdict
from packseer.pokemon.forms import Answer, Field, FieldName, Form, ResultCard, ResultLink, loop, targets, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advice_facts, power_fact
from packseer.pokemon.forms.targets import RunStep, RunTarget, ToolTarget
from packseer.pokemon.gen5.rules import consoles, iv_search, pids
from packseer.pokemon.gen5.rules.boots import MAX_IV_ADVANCE
from packseer.pokemon.gen5.rules.iv_search import Gen5Boot, IvGoal
from packseer.pokemon.gen5.tools import fields as gen5
from packseer.rng.notation import read_value, to_hex

_HALF_MINUTE = 30
_DRAW = f.carried(
    f.select(
        "origin",
        "Pokémon",
        [("standard", "Wild, gift or stationary"), ("egg", "Gift egg"), ("roamer", "Roamer")],
        wide=True,
    ),
    f.count("advance", "IV advance", 0, wide=True),
)
_AIMED_TIMER0 = Field(
    "aimed_timer0",
    "Timer0 aimed for (hex)",
    "hex",
    hint="Needed if your console's is a range.",
    wide=True,
    carried=True,
    flag=None,
)
_DRAW_SECTION = f.folded("Eggs, roamers and IV advances", *_DRAW)
_CAUGHT = f.section("What you caught", *f.SEEN_IVS, *f.only(f.holds("know", "stats"), f.SPECIES, f.NATURE))


def _range(name: FieldName, what: str) -> Field:
    usual = "A hexadecimal range, if not the usual one."
    return Field(name, f"{what} (hex)", "hex", placeholder="Usual", flag=f"--{what.lower()}", help=usual)


@tool(
    id="gen5-search",
    goal="Good IVs",
    title="Good IVs in Gen V",
    note="Black, White and their sequels",
    intro="Find a second to start the game at. Leave the C-Gear off.",
    action="Find times",
    advice="Try more days, allow more keys, or ask for less.",
    help="Search Gen V boot times for the IVs that you want.",
    arguments=("game", "first_day", "last_day"),
    command_only=[gen5.KEYS],
    sections=[
        gen5.GAME,
        gen5.CONSOLE,
        f.section("What you want", f.IVS, *f.HIDDEN_POWER),
        gen5.DAYS,
        _DRAW_SECTION,
    ],
)
def times(form: Form) -> Answer[Gen5Boot]:
    found = iv_search.search_times(
        gen5.console(form),
        gen5.console_values(form),
        _goal(form),
        *gen5.days(form),
        keys=gen5.key_choices(form),
        **form.page(),
    )
    return Answer(found, lambda boot: _aimed(form, boot), gen5.boot_record)


@tool(
    id="gen5-console",
    goal="Good IVs",
    title="Find my console's values",
    note="Gen V needs them, once for each game",
    intro="Start the game at a time that you note, with the C-Gear off. Catch a Pokémon without walking, and "
    "give its IVs. If several results fit, do it again and keep the values that recur.",
    action="Find the values",
    advice="Check the MAC address and IVs, look more seconds either side, or widen the ranges.",
    help="Find your console's VCount, Timer0 and VFrame from the IVs that you got.",
    arguments=("game", "when"),
    sections=[
        f.section(gen5.GAME.title, *gen5.GAME.fields, *gen5.HARDWARE, f.SEARCH),
        f.section(
            "When you started it",
            f.WHEN,
            f.count("seconds", "Seconds either side", 1, flag="--within", default="0"),
            gen5.KEYS,
        ),
        _CAUGHT,
        f.folded(
            "Where to look",
            _range("vcounts", "VCount"),
            _range("vframes", "VFrame"),
            _range("timer0s", "Timer0").but(wide=True),
            *_DRAW,
            note="Ranges like C60-CA0. An emulator may fall outside the usual ones.",
        ),
    ],
)
def find_values(form: Form) -> Answer[Gen5Boot]:
    found = iv_search.search_console_values(
        gen5.console(form),
        _goal(form),
        form.when(),
        keys=consoles.keys(form["keys"]),
        within=_within(form),
        vcounts=consoles.optional_hex_span("VCount", form["vcounts"], 8),
        timer0s=consoles.optional_hex_span("Timer0", form["timer0s"], 16),
        vframes=consoles.optional_hex_span("VFrame", form["vframes"], 8),
        **form.page(),
    )

    def card(boot: Gen5Boot) -> ResultCard:
        values = {name: f"{value:X}" for name, value in vars(boot.values).items()}
        save = replace(form.link("Save these values", form["search"] or times.id, {}), saves=values)
        facts = [(name, f"0x{values[name.lower()]}") for name in ("VCount", "Timer0", "VFrame")]
        return ResultCard(str(boot.when), facts, ivs=boot.ivs, links=[save])

    return Answer(found, card, gen5.boot_record)


@tool(
    id="gen5-seed",
    goal="Seeds and times",
    title="The seed of a time in Gen V",
    note="With its IVs",
    intro="The seed depends on the clock, the keys held and your console.",
    action="Show the seed",
    help="The seed and IVs of one Gen V boot.",
    arguments=("game", "when"),
    paged=False,
    sections=[gen5.GAME, gen5.CONSOLE, f.section("The boot", f.WHEN, gen5.KEYS), _DRAW_SECTION],
)
def seed_of_boot(form: Form) -> Answer[Gen5Boot]:
    when, keys = form.when(), [consoles.keys(form["keys"])]
    found = iv_search.search_times(
        gen5.console(form), gen5.console_values(form), _goal(form), when, when, keys=keys, **form.page()
    )

    def card(boot: Gen5Boot) -> ResultCard:
        listing = form.link("List its Pokémon", "gen5-pids", {"seed": to_hex(boot.seed, 64)})
        return _aimed(form, boot, listing)

    return Answer(found, card, gen5.boot_record)


@tool(
    id="gen5-hit",
    goal="What did I hit?",
    title="Which second did I hit?",
    note="Gen V, from the IVs you got",
    intro="Say what you caught. The nearest seconds come first.",
    action="Find my second",
    advice="Timer0 may have wavered: widen its range under “Your console”. Or check the keys that you held, "
    "or look further either side.",
    help="Find the second that you really hit in Gen V, from the IVs that you got.",
    arguments=("game", "when"),
    sections=[
        gen5.GAME,
        gen5.CONSOLE,
        f.section("What you aimed for", f.WHEN, gen5.KEYS, _AIMED_TIMER0, *f.PASSED_ON),
        _CAUGHT,
        f.folded(
            "Where to look",
            f.count("seconds", "Seconds either side", iv_search.NEARBY_SECONDS, flag="--within"),
            *_DRAW,
        ),
    ],
)
def hit(form: Form) -> Answer[Gen5Boot]:
    target, keys = form.when(), consoles.keys(form["keys"])
    console, values = gen5.console(form), gen5.console_values(form)
    timer0 = values[0].timer0 if len(values) == 1 else None
    if form["aimed_timer0"]:
        timer0 = read_value("The Timer0 aimed for", form["aimed_timer0"], 16)
    found = iv_search.search_seconds(
        console, values, _goal(form), target, keys=keys, within=_within(form), **form.page()
    )

    def card(boot: Gen5Boot) -> ResultCard:
        late = int((boot.when - target).total_seconds())
        off = Offsets() if timer0 is None else Offsets(timer0=boot.values.timer0 - timer0)
        if not form["target"]:
            off["advances"] = 0
        said, check = verdict("gen5", late, off), _own_check(form)
        links = [] if late or off.get("timer0") else loop.next_check(form, check, to_hex(boot.seed, 64))
        # The Timer is told only the second, and takes a miss the short way round the minute.
        if abs(late) >= _HALF_MINUTE:
            return _card(boot, links, said.summary, "Check the minute that you set the DS clock to.")
        return _card(boot, links + correction(form, boot.when.second, off), said.summary, said.advice)

    return Answer(found, card, gen5.boot_record)


def _goal(form: Form) -> IvGoal:
    # A nature only serves to turn stats into IVs.
    return IvGoal(
        form.caught().only_ivs(), form.count("advance", "The IV advance", MAX_IV_ADVANCE), form["origin"]
    )


def _within(form: Form) -> int:
    return form.count("seconds", "The number of seconds either side", iv_search.MAX_NEARBY_SECONDS)


def _card(
    boot: Gen5Boot, links: Sequence[ResultLink], badge: str | None = None, advice: str = ""
) -> ResultCard:
    facts = [
        *advice_facts(advice),
        *gen5.boot_facts(boot),
        power_fact(boot.ivs),
        ("Seed", to_hex(boot.seed, 64)),
    ]
    return ResultCard(str(boot.when), facts, badge, boot.ivs, links)


def _aimed(form: Form, boot: Gen5Boot, *links: ResultLink) -> ResultCard:
    plain = _card(boot, [*timer_links(form.follow_up(hit.id, aim_at(boot))), *links])
    return replace(plain, facts=[*gen5.too_early(boot), *plain.facts])


def aim_at(boot: Gen5Boot) -> dict[FieldName, object]:
    """The fields of `hit` that say which boot was aimed for."""
    return {"when": boot.when, "keys": ",".join(boot.keys), "aimed_timer0": f"{boot.values.timer0:X}"}


def timer_links(check: ToolTarget) -> list[ResultLink]:
    return loop.timer_links(_run(check), check)


def correction(aim: Form, second_hit: int, off: Offsets) -> list[ResultLink]:
    """The way back to the run that a form of `hit` is for."""
    return loop.correction(_run(_own_check(aim)), second_hit, off)


def _own_check(aim: Form) -> ToolTarget:
    return aim.follow_up("gen5-hit", {"when": aim.when(), "keys": ",".join(consoles.keys(aim["keys"]))})


def _run(check: ToolTarget) -> RunTarget:
    """The run that `check` is for, since it holds the whole aim."""
    aim = Form(hit, check["values"])
    walk = RunStep("walk", aim.optional("advance", "The IV advance", MAX_IV_ADVANCE) or 0)
    chatter = RunStep(
        "chatter", aim.optional("make" if aim["make"] else "target", "The advance", pids.MAX_ADVANCE) or 0
    )
    return RunTarget(
        game="gen5",
        second=aim.when().second,
        when=aim["when"],
        keys=[*consoles.keys(aim["keys"])],
        steps=[RunStep("continue"), *targets.making(walk, chatter)],
        meet=targets.meeting_named(aim["meet"]),
        check=check,
        search=aim.search,
        hit=None,
    )

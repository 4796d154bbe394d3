"""Tools for Gen V's boots and IVs."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from packseer.pokemon.forms import Answer, Field, FieldName, Form, ResultCard, ResultLink, targets, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import miss, power_fact
from packseer.pokemon.forms.targets import WHAT_DID_I_HIT, RunStep, RunTarget, ToolTarget
from packseer.pokemon.gen5.rules import consoles, iv_search, pids
from packseer.pokemon.gen5.rules.boots import MAX_IV_ADVANCE, Keys
from packseer.pokemon.gen5.rules.iv_search import Gen5Boot, IvGoal
from packseer.pokemon.gen5.tools import fields as gen5
from packseer.rng.notation import to_hex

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
_DRAW_SECTION = f.folded("Eggs, roamers and IV advances", *_DRAW)
_CAUGHT = f.section(
    "What you caught", *f.SEEN_IVS, *f.only(f.holds("know", "stats"), f.SPECIES.but(carried=False), f.NATURE)
)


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
    command="gen5-search",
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
    return Answer(found, lambda boot: _card(boot, timer_links(form, boot)), gen5.boot_record)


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
    command="gen5-seed",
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
        return _card(boot, [*timer_links(form, boot), listing])

    return Answer(found, card, gen5.boot_record)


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
        gen5.GAME,
        gen5.CONSOLE,
        f.section("What you aimed for", f.WHEN, gen5.KEYS, *f.PASSED_ON),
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
    found = iv_search.search_seconds(
        gen5.console(form),
        gen5.console_values(form),
        _goal(form),
        target,
        keys=keys,
        within=_within(form),
        **form.page(),
    )

    def card(boot: Gen5Boot) -> ResultCard:
        off_by, links = int((boot.when - target).total_seconds()), []
        # The Timer is told only the second, and takes a miss the short way round the minute.
        if abs(off_by) < _HALF_MINUTE:
            links.append(ResultLink("Correct the Timer", _run(_check(form, target, keys), boot.when.second)))
        links += form.next_check({"seed": to_hex(boot.seed, 64)})
        return _card(boot, links, miss(off_by, "second"))

    return Answer(found, card, gen5.boot_record)


def _goal(form: Form) -> IvGoal:
    # A nature only serves to turn stats into IVs.
    return IvGoal(
        form.caught().only_ivs(), form.count("advance", "The IV advance", MAX_IV_ADVANCE), form["origin"]
    )


def _within(form: Form) -> int:
    return form.count("seconds", "The number of seconds either side", iv_search.MAX_NEARBY_SECONDS)


def _card(boot: Gen5Boot, links: Sequence[ResultLink], badge: str | None = None) -> ResultCard:
    facts = [*gen5.boot_facts(boot), power_fact(boot.ivs), ("Seed", to_hex(boot.seed, 64))]
    return ResultCard(str(boot.when), facts, badge, boot.ivs, links)


def timer_links(form: Form, boot: Gen5Boot, check: ToolTarget | None = None) -> list[ResultLink]:
    """The Timer's link, and then the link to the check of the second."""
    check = check or _check(form, boot.when, boot.keys)
    return [ResultLink("Open the Timer", _run(check)), ResultLink(WHAT_DID_I_HIT, check)]


def _check(form: Form, when: datetime, keys: Keys) -> ToolTarget:
    return form.follow_up("gen5-hit", {"when": when, "keys": ",".join(keys)})


def _run(check: ToolTarget, second_hit: int | None = None) -> RunTarget:
    """The run that `check` is for, since it holds the whole aim."""
    aim = Form(hit, check["values"])
    walk = RunStep("walk", aim.optional("advance", "The IV advance", MAX_IV_ADVANCE) or 0)
    chatter = RunStep("chatter", aim.optional("target", "The advance", pids.MAX_ADVANCE) or 0)
    return RunTarget(
        game="gen5",
        second=aim.when().second,
        when=aim["when"],
        keys=[*consoles.keys(aim["keys"])],
        steps=[RunStep("continue"), *targets.making(walk, chatter)],
        meet=targets.meeting_named(aim["meet"]),
        check=check,
        search=aim.search,
        hit=second_hit,
    )

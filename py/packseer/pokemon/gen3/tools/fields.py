"""The fields of a Gen III or IV seed and method, and their reading."""

from packseer.pokemon import reading
from packseer.pokemon.forms import Field, Form, Options, Section, Values
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.form import Stretch
from packseer.pokemon.games import GAMECUBE_GAMES, GBA_GAMES, JOHTO_GAMES, games_of, usual_method
from packseer.pokemon.gen3.rules import boots
from packseer.pokemon.gen3.rules.methods import LAYOUTS, PERIOD, Encounter
from packseer.pokemon.paging import PAGE_ROWS
from packseer.rng.notation import BASE_RULE, to_hex

_RUBY_SAPPHIRE = games_of("ruby-sapphire")
_LOADING = f"about the first {boots.LOADING:,} advances pass before your save has loaded"
A_FRAME = "An advance is one frame of the Timer: about a sixtieth of a second."
FIRST_ADVANCE = f.count("from", "First advance", placeholder="On loading", default="0")


def _boots(values: Values) -> Options:
    clocked = [("dead-battery", "Booting with a dead battery"), ("clock", "Booting with a live battery")]
    offered = clocked if values["game"] in _RUBY_SAPPHIRE else [("emerald", "Booting (always 0)")]
    return [*offered, ("typed", "A seed that I know")]


HARDWARE = f.select(
    "hardware", "Played on", [("gba", "GBA"), ("ds-gba", "DS")], flag=None, when=f.plays(*GBA_GAMES)
)
# The seed of a Gen III or IV game, for `seed`.
BOOT_SEED = [
    f.select(
        "seed_from",
        "Seed from",
        _boots,
        wide=True,
        flag=None,
        carried=True,
        when=f.plays("emerald", *_RUBY_SAPPHIRE),
    ),
    *f.only(
        f.holds("seed_from", "clock"),
        f.WHEN.but(label="The cartridge's own clock", hint="Like 2000-01-05 17:54", flag=None, carried=True),
        f.select("revision", "Cartridge revision", [("0", "1.0 or 1.1"), ("2", "1.2")], flag=None),
    ),
    *f.only(
        lambda values: values.get("seed_from", "typed") == "typed",
        f.SEED.but(help=f"{BASE_RULE} Or emerald, or dead-battery for Ruby and Sapphire."),
        f.BASE,
    ),
]


def _methods(values: Values) -> Options:
    if values["game"] in GAMECUBE_GAMES:
        return [("", "Colosseum/XD method")]
    if values["game"] in GBA_GAMES:
        return [("", "Stationary or gift (Method 1)"), ("2", "Method 2"), ("4", "Method 4")]
    letter = "K" if values["game"] in JOHTO_GAMES else "J"
    return [("", f"In battle (Method {letter})"), ("1", "Gift or roamer (Method 1)")]


METHOD = f.select(
    "method", "How you get it", _methods, wide=True, carried=True, help=f"{', '.join(LAYOUTS)}."
)


def setting(game: Field) -> Section:
    return f.section("Your game", game, HARDWARE, *BOOT_SEED)


def where_to_look(total: int, *more: Field) -> Section:
    """The fields that `reach` reads. One of `more` may take the place of theirs."""
    fields = (FIRST_ADVANCE, f.count("count", "How many advances", total), *more)
    return f.folded("Where to look", *{field.name: field for field in fields}.values())


def reach(form: Form, usual_count: int = PAGE_ROWS, usual_limit: int = PAGE_ROWS) -> Stretch:
    """The advances to search. Unless the first is given, a GBA game's begin once its save has loaded."""
    on_gba = form.get("game") in GBA_GAMES or form["seed"].lower() in ("emerald", "dead-battery")
    first = boots.LOADING if on_gba else 0
    stretch = form.reach(
        "advance", PERIOD, usual_first=first, usual_count=usual_count, usual_limit=usual_limit
    )
    if on_gba:
        form.note(A_FRAME)
    if on_gba and not form["from"]:
        form.note(f"Earlier ones are left out, since {_LOADING}.")
    elif stretch["start"] < first:
        form.note(f"The earliest cannot be reached, since {_LOADING}.")
    return stretch


def seed(form: Form) -> int:
    """A Gen III or IV seed: typed, or that of a boot. A command names the boot in place of the seed."""
    match form.get("seed_from") or form["seed"].lower():
        case "emerald":
            booted = boots.EMERALD_SEED
        case "dead-battery":
            booted = boots.ruby_sapphire_seed()
        case "clock" if form.get("seed_from"):
            booted = boots.ruby_sapphire_seed(
                form.when(), form.count("revision", "The revision", boots.LAST_REVISION)
            )
        case _:
            return form.value("seed", "The seed", 32)
    form.note(f"The game boots with seed {to_hex(booted, 16)}.")
    return booted


def encounter(form: Form) -> Encounter:
    by_game = form.get("game") and not form.get("method")
    return Encounter(
        usual_method(form["game"]) if by_game else reading.choice("method", form["method"], LAYOUTS),
        form.trainer(),
        form.threshold(),
        shiny_locked=bool(form.get("shiny_locked")),
        one_ability=bool(form.get("one_ability")),
        roamer=bool(form.get("roamer")),
    )

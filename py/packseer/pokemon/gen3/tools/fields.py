"""The fields of a Gen III or IV seed and method, and their reading."""

from packseer.pokemon import reading
from packseer.pokemon.forms import Field, Form, Options, Section, Values
from packseer.pokemon.forms import fields as f
from packseer.pokemon.games import GAMECUBE_GAMES, GBA_GAMES, JOHTO_GAMES, games_of, usual_method
from packseer.pokemon.gen3.rules import boots
from packseer.pokemon.gen3.rules.methods import LAYOUTS, Encounter
from packseer.rng.notation import BASE_RULE, to_hex

_RUBY_SAPPHIRE = games_of("ruby-sapphire")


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

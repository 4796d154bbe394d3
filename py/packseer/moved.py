"""Module paths of earlier releases, which keep importing with the names that they held.

A name that is not public leads to what took its place, which may be called differently.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


class Move:
    """The modules that now hold an old one's names, and each changed name as old="new"."""

    def __init__(self, *homes: str, **renamed: str) -> None:
        self.homes, self.renamed = homes, renamed


MOVED = {
    "pokemon": Move(),
    "pokemon.advances": Move("pokemon.gen3.rules.advances"),
    "pokemon.bdsp": Move("pokemon.gen8.rules.bdsp"),
    "pokemon.breeding": Move("pokemon.gen3.rules.eggs"),
    "pokemon.clock": Move("pokemon.gen3.rules.boots"),
    "pokemon.confirm": Move("pokemon.gen4.rules.confirm"),
    "pokemon.daily": Move("pokemon.gen3.rules.daily", "pokemon.gen4.rules.daily"),
    "pokemon.eggs": Move("pokemon.gen4.rules.eggs"),
    "pokemon.gen4": Move("pokemon.gen4.rules.ids", "pokemon.gen4.rules.boots"),
    "pokemon.gen5": Move("pokemon.gen5.rules.boots"),
    "pokemon.gen5_pids": Move("pokemon.gen5.rules.pids"),
    "pokemon.gen5_search": Move("pokemon.gen5.rules.iv_search"),
    "pokemon.gen8": Move(
        "pokemon.traits", "pokemon.gen8.rules.bdsp", "pokemon.gen8.rules.draws", "pokemon.gen8.rules.raids"
    ),
    "pokemon.ids": Move("pokemon.gen3.rules.ids"),
    "pokemon.methods": Move("pokemon.gen3.rules.methods"),
    "pokemon.origins": Move("pokemon.gen3.rules.origins"),
    "pokemon.overworld": Move("pokemon.gen8.rules.overworld"),
    "pokemon.reading": Move(
        "pokemon.gen4.rules.daily",
        "pokemon.gen8.rules.overworld",
        "pokemon.gen5.rules.consoles",
        animations="read_animations",
        lottery_numbers="read_numbers",
    ),
    "pokemon.records": Move("pokemon.gen4.rules.records"),
    "pokemon.saves": Move("pokemon.gen4.rules.saves"),
    "pokemon.tools.daily": Move("pokemon.gen3.tools.daily", "pokemon.gen4.tools.daily"),
    "pokemon.tools.declaration": Move("pokemon.forms.tools", "pokemon.forms.declaration"),
    "pokemon.tools.eggs": Move("pokemon.gen4.tools.eggs", "pokemon.gen3.tools.eggs"),
    "pokemon.tools.fields": Move(
        "pokemon.gen3.tools.fields", "pokemon.gen4.tools.fields", "pokemon.forms.fields", GEN4_REACH="REACH"
    ),
    "pokemon.tools.form": Move("pokemon.forms.form"),
    "pokemon.tools.gen3": Move("pokemon.gen3.tools.advances"),
    "pokemon.tools.gen4": Move("pokemon.gen4.tools.fields", "pokemon.gen4.tools.boots"),
    "pokemon.tools.gen5": Move("pokemon.gen5.tools.boots", "pokemon.gen5.tools.fields", HELD_KEYS="KEYS"),
    "pokemon.tools.gen5_pids": Move("pokemon.gen5.tools.pids"),
    "pokemon.tools.gen8": Move(
        "pokemon.gen8.tools.fields", "pokemon.gen8.tools.bdsp", "pokemon.gen8.tools.raids", raids="search"
    ),
    "pokemon.tools.ids": Move("pokemon.gen4.tools.saves", "pokemon.gen4.tools.ids", "pokemon.gen3.tools.ids"),
    "pokemon.tools.nearby": Move("pokemon.gen3.tools.timer", answer="misses"),
    "pokemon.tools.overworld": Move("pokemon.gen8.tools.overworld"),
    "pokemon.tools.place_fields": Move("pokemon.forms.place_fields"),
    "pokemon.tools.results": Move(
        "misses", "pokemon.forms.targets", "pokemon.forms.results", TIMER="RunTarget", link="tool_target"
    ),
    "pokemon.tools.timed": Move(
        "pokemon.forms.loop",
        "pokemon.gen4.tools.timer",
        "pokemon.gen3.tools.timer",
        aim="aimed",
        correct="misses",
        wait="aimed",
        gen4_timer="run_of",
        gen4_steps="run_of",
        gen5_timer="timer_links",
    ),
    "pokemon.tools.wild": Move("pokemon.gen4.tools.wild", "pokemon.gen3.tools.wild"),
    "pokemon.wild": Move("pokemon.gen3.rules.wild"),
    "pokemon.wild_search": Move("pokemon.gen4.rules.wild_search", "pokemon.gen3.rules.wild_search"),
    "shop.backup": Move("shop.history.backup"),
    "shop.boxes": Move("shop.seeds.boxes"),
    "shop.catalog": Move("shop.cards.catalog"),
    "shop.checkpoint": Move("shop.history.checkpoint"),
    "shop.collection": Move("shop.known.collection", only="owning_exactly"),
    "shop.collection_file": Move("shop.known.collection_file"),
    "shop.day": Move("shop.history.day", "shop.history.reading"),
    "shop.draws": Move("shop.known.draws"),
    "shop.drift": Move("shop.assist.drift", "shop.seeds.gaps", "shop.known.steps", gaps="skips"),
    "shop.follow": Move(
        "shop.seeds.follow", "shop.seeds.threads", Supposal="GuaranteeGuess", believed="best_fitting"
    ),
    "shop.forecast": Move("shop.assist.forecast"),
    "shop.frames": Move("shop.planner.frames", frames_between="frame_range"),
    "shop.frames_sieve": Move("shop.planner.frames_sieve"),
    "shop.hints": Move("shop.assist.hints"),
    "shop.identification": Move("shop.seeds.identification"),
    "shop.journal": Move("shop.history.journal"),
    "shop.lanes": Move("shop.seeds.columns"),
    "shop.lookup": Move("shop.seeds.lookup"),
    "shop.names": Move("shop.cards.names"),
    "shop.notation": Move("shop.known.notation"),
    "shop.playthrough": Move("shop.history.playthrough"),
    "shop.practice_shop": Move("shop.cards.practice_shop"),
    "shop.pretend": Move("shop.assist.pretend"),
    "shop.questions": Move("shop.assist.questions"),
    "shop.repairs": Move("shop.assist.repairs"),
    "shop.shelf": Move("shop.known.shelf"),
    "shop.sieve": Move("shop.seeds.sieve"),
    "shop.slips": Move("shop.assist.slips", "shop.assist.pack_slips"),
    "shop.steps": Move("shop.known.steps"),
    "shop.table": Move("shop.cards.table"),
    "shop.assist.doubts": Move("shop.assist.doubts", start_over_words="doubts"),
    "shop.assist.questions": Move("shop.assist.new_save"),
    "shop.assist.slips": Move("shop.assist.pack_slips"),
    "shop.history.playthrough": Move("shop.history.playthrough", Purchase="Expense"),
    "shop.planner.advice": Move("planning", advise_from_seed="journal_at"),
    "shop.planner.belief": Move(
        "shop.planner.belief",
        "shop.assist.judge",
        doubts_in="ways_of",
        in_doubt="judge",
        slots_for="with_slots",
    ),
    "shop.planner.certainty": Move(
        "shop.assist.judge", Verdict="Judgement", UNEXPLAINED="NOTHING", UNKNOWN_GUARANTEE="NOTHING"
    ),
    "shop.planner.complete.estimate": Move("shop.planner.complete.blind"),
    "shop.planner.complete.progress": Move("shop.planner.complete.progress", Standing="BoosterStanding"),
    "shop.planner.complete.scoring": Move("shop.planner.complete.scoring", Offer="Gain"),
    "shop.planner.complete.search": Move("shop.planner.complete.search", Route="ShoppingList"),
    "shop.planner.frames": Move("shop.planner.frames", frames_between="frame_range"),
    "shop.planner.goal": Move("shop.planner.goal", MOST_COPIES="MOST_WANTED", REMEDIES="remedy_words"),
    "shop.planner.model": Move("shop.planner.model", Doubts="OpenGuarantees"),
    "shop.planner.policy": Move("shop.planner.policy", rests_on_unseen_boosters="surely_on_sale"),
    "shop.planner.replay": Move("shop.assist.judge", holds_for_any_counts="judge"),
    "timer.windows": Move(
        "shop.planner.timed",
        "planning",
        "shop.assist.judge",
        Prospect="JudgedWindow",
        doubtful_shelves="judge",
        is_sure="judge",
        prospect="judge_window",
        question_about="judge_window",
        route_goal="routes_for",
        starting_point="resumed",
    ),
}


class _Importer:
    """Makes a module for a path that has no file, and lends one that has the names that it has lost."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package != __package__ or old not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path)
        if not spec or not spec.loader:
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        spec.loader.create_module = _with_old_names  # type: ignore[method-assign]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_names_in(MOVED[module.__name__.partition(".")[2]]))


def _with_old_names(spec: ModuleSpec) -> ModuleType:
    module = ModuleType(spec.name)
    vars(module)["__getattr__"] = partial(_old_name, spec.name)
    return module


def _old_name(module: str, name: str) -> object:
    old = module.partition(".")[2]
    if name == "__all__":  # For `import *`, which would otherwise see only the names that stayed.
        return [one for one in vars(sys.modules[module]) | _names_in(MOVED[old]) if not one.startswith("_")]
    if f"{old}.{name}" in MOVED:  # A package had the modules that it imported as attributes.
        return import_module(f"{module}.{name}")
    if name.startswith("_") or name not in (names := _names_in(MOVED[old])):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return names[name]


def _names_in(move: Move) -> dict[str, object]:
    held = (item for home in move.homes for item in vars(import_module(f"{__package__}.{home}")).items())
    names = {name: value for name, value in held if not name.startswith("_")}
    return names | {old: names[new] for old, new in move.renamed.items()}


def keep_old_paths() -> None:
    sys.meta_path.insert(0, _Importer())

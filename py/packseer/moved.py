"""Module paths of earlier releases, which keep importing with the names that they held."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType


class Move:
    """The modules that now hold an old one's names, and each changed name as old="new"."""

    def __init__(self, *homes: str, **renamed: str) -> None:
        self.homes, self.renamed = homes, renamed


MOVED = {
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
    "shop.frames": Move("shop.planner.frames"),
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
    "shop.slips": Move("shop.assist.slips"),
    "shop.steps": Move("shop.known.steps"),
    "shop.table": Move("shop.cards.table"),
}


class _Importer:
    """Python asks this last, so it only ever answers for a path that has no file."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        return ModuleSpec(name, self) if package == __package__ and old in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        move, names = MOVED[module.__name__.partition(".")[2]], vars(module)
        for home in move.homes:
            held = vars(import_module(f"{__package__}.{home}"))
            names.update({name: value for name, value in held.items() if not name.startswith("_")})
        names.update({old: names[new] for old, new in move.renamed.items()})


def keep_old_paths() -> None:
    sys.meta_path.append(_Importer())

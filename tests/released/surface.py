"""Describing the public surface, and finding what a later version has broken.

At a release, add an example of each new command to examples.txt. Run this file with that release's `py/` on
PYTHONPATH, save what it prints beside it as VERSION.json, and raise the version. Never edit a saved one.
Two releases called themselves 1.0.0, so the second one's file also names its format.
"""

import ast
import dis
import inspect
import json
import shlex
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from pathlib import Path
from typing import Literal, get_args, get_origin

import typer.main

import packseer
from packseer.cli.main import app, main

HERE = Path(__file__).parent
_PACKAGES = ("shop", "duelists", "rng", "sprint", "pokemon", "sources")
PUBLIC = ("packseer", *(f"packseer.{name}" for name in _PACKAGES))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
REQUIRED = "required"


def describe_name(value):
    """A function's parameters; for a class, its constructor's and each public member's too."""
    described = {"call": _parameters(value)}
    if inspect.isclass(value):
        ours = [base for base in value.__mro__ if base.__module__.startswith("packseer")]
        names = {name for base in ours for name in _members(base) if not name.startswith("_")}
        described["members"] = {name: _parameters(getattr(value, name, None)) for name in sorted(names)}
        if hasattr(value, "_fields"):
            described["unpacks"] = list(value._fields)
    return described


def describe_commands(command=None, path=""):
    """Each command's arguments in order, and its flags."""
    command = command or typer.main.get_command(app)
    found = {path.strip(): []}
    for place, argument in enumerate(p for p in command.params if p.param_type_name == "argument"):
        found[path.strip()].append([str(place), *_taking(argument)])
    for option in (p for p in command.params if p.param_type_name == "option"):
        found[path.strip()] += [[flag, *_taking(option)] for flag in (*option.opts, *option.secondary_opts)]
    for name, inner in getattr(command, "commands", {}).items():
        found |= describe_commands(inner, f"{path} {name}")
    return found


def describe_output(example):
    """Each field that the command prints as JSON, as "path: type". A null may become anything."""
    arguments = shlex.split(example.replace("SAMPLES", shlex.quote(str(HERE.parent / "samples"))))
    with redirect_stdout(StringIO()) as printed:
        main([argument.replace("HERE", str(HERE)) for argument in [*arguments, "--json"]])
    return sorted(set(_fields(json.loads(printed.getvalue()), "")))


def broken_call(old, new):
    """Why some call that fitted the old parameters does not fit the new ones, or means something else."""
    if old is None:
        return []
    if new is None:
        return ["it cannot be called"]
    before, now = ({name: (kind, default) for name, kind, default in found} for found in (old, new))
    was, is_now = ([name for name, kind, _ in found if kind in POSITIONAL] for found in (old, new))
    faults = [] if is_now[: len(was)] == was else [f"it takes {is_now} in place of {was}"]
    for name, (_, default) in before.items():
        if name not in now:
            faults.append(f"{name} is gone")
        elif default != REQUIRED and now[name][1] != default:
            faults.append(f"{name} was {default} by default, and is {now[name][1]}")
    needed = [name for name, (kind, default) in now.items() if default == REQUIRED and "VAR" not in kind]
    return faults + [f"{name} is new and required" for name in needed if name not in before]


def broken_command(old, new):
    before, now = ({flag: rest for flag, *rest in found} for found in (old, new))
    faults = [f"{flag} is gone" for flag in before if flag not in now]
    for flag, (required, takes_value, choices) in now.items():
        was_required, took_value, old_choices = before.get(flag, (False, takes_value, choices))
        if required and not was_required:
            faults.append(f"{flag} has become required")
        if takes_value != took_value or (choices and not set(old_choices) <= set(choices)):
            faults.append(f"{flag} no longer takes what it did")
    return faults


def _parameters(value):
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[p.name, p.kind.name, _default(p.default)] for p in parameters]


def _default(value):
    if value is inspect.Parameter.empty:
        return REQUIRED
    return repr(value) if isinstance(value, bool | int | float | str | None) else "optional"


def _members(cls):
    """What the class defines, and what its constructor sets on `self`."""
    yield from (*vars(cls), *inspect.get_annotations(cls))
    if inspect.isfunction(constructor := vars(cls).get("__init__")):
        yield from (step.argval for step in dis.get_instructions(constructor) if step.opname == "STORE_ATTR")


def _taking(parameter):
    hint = parameter.type_descriptor.annotation
    choices = [str(choice) for choice in get_args(hint)] if get_origin(hint) is Literal else []
    return [parameter.required, not getattr(parameter, "is_flag", False), choices]


def _fields(value, path):
    yield path
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _fields(part, f"{path}.{key}")
    elif isinstance(value, list):
        for part in value:
            yield from _fields(part, f"{path}[]")
    elif value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


def _defined_in(file):
    for node in ast.parse(file.read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (
                part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)
            )


def _snapshot():
    package = Path(packseer.__file__).parent
    modules = {}
    for file in sorted(package.rglob("*.py")):
        name = ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        if not name.startswith(("packseer.api", "packseer.cli")):
            modules[name] = sorted({found for found in _defined_in(file) if not found.startswith("_")})
    public = [import_module(name) for name in PUBLIC]
    return {
        "names": {f"{m.__name__}:{n}": describe_name(getattr(m, n)) for m in public for n in m.__all__},
        "modules": modules,
        "commands": describe_commands(),
        "outputs": {line: describe_output(line) for line in (HERE / "examples.txt").read_text().splitlines()},
    }


if __name__ == "__main__":
    sections = (
        f"{json.dumps(title)}: {{\n"
        + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in section.items())
        + "\n}"
        for title, section in _snapshot().items()
    )
    print("{" + ",\n".join(sections) + "}")

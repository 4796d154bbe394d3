"""What was released stays: every public name, old module, command, flag and JSON field.

The addresses are held in tests/e2e/test_addresses.py.
"""

import json
import re
from importlib import import_module

import pytest

from packseer import __version__
from sitebuild.datasets import declared_datasets
from tests.released.surface import (
    HERE,
    broken_call,
    broken_command,
    describe_commands,
    describe_name,
    describe_output,
)

RELEASES = {file.stem: json.loads(file.read_bytes()) for file in sorted(HERE.glob("*.json"))}
NEEDS_NO_SOURCES = re.compile(r"timer|decks|rng|pokemon (?!\S*wild|daily|trophy)")


def released(section):
    return [item for release in RELEASES.values() for item in release[section].items()]


def broken_name(old, new):
    yield from broken_call(old["call"], new["call"])
    for member, parameters in old.get("members", {}).items():
        if member in new.get("members", {}):
            yield from (f"{member}: {fault}" for fault in broken_call(parameters, new["members"][member]))
        else:
            yield f"{member} is gone"
    if "unpacks" in old and new.get("unpacks") != old["unpacks"]:
        yield f"it no longer unpacks as {old['unpacks']}"


def test_public_names_keep_their_parameters_and_members():
    faults = []
    for place, old in released("names"):
        module, name = place.split(":")
        if name in import_module(module).__all__:
            now = describe_name(getattr(import_module(module), name))
            faults += [f"{place}: {fault}" for fault in broken_name(old, now)]
        else:
            faults.append(f"{place} is gone")
    assert not faults, "\n".join(faults)


def test_old_modules_import_with_their_names():
    faults = []
    for module, names in released("modules"):
        try:
            faults += [
                f"{module}.{name} is gone" for name in names if not hasattr(import_module(module), name)
            ]
        except ImportError as error:
            faults.append(f"{module} needs a row in packseer/moved.py: {error}")
    assert not faults, "\n".join(faults)


def test_a_moved_module_is_still_an_attribute_of_its_package():
    pokemon = import_module("packseer.pokemon")
    assert (pokemon.methods.generate, pokemon.gen4.Boot) == (pokemon.generate, pokemon.Boot)


def test_a_star_import_brings_the_names_that_moved():
    names = {}
    exec("from packseer.pokemon.gen5 import *; from packseer.pokemon.clock import *", names)
    assert {"boot_seed", "bcd", "ruby_sapphire_seed"} <= set(names)


def test_commands_keep_their_arguments_and_flags():
    now = describe_commands()
    faults = [
        f"packseer {command}: {fault}"
        for command, old in released("commands")
        for fault in (broken_command(old, now[command]) if command in now else ["it is gone"])
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("example", dict(released("outputs")))
def test_json_keeps_its_fields(example, needs):
    for dataset in () if NEEDS_NO_SOURCES.match(example) else declared_datasets():
        needs(dataset)
    fields = {field for line, found in released("outputs") if line == example for field in found}
    assert sorted(fields - set(describe_output(example))) == []


def test_the_version_is_above_every_release():
    def numbers(version):
        return [*map(int, version.partition("-")[0].split("."))]

    assert numbers(__version__) > max(map(numbers, RELEASES))


def test_each_kind_of_break_is_noticed():
    def old(a, b=1, *, c=2): ...

    def faults(new):
        return broken_call(describe_name(old)["call"], describe_name(new)["call"])

    assert faults(lambda a, b=1, d=0, *, c=2, e=0: 0) == []
    for new in (
        lambda a, b=1: 0,
        lambda a, c=2, b=1: 0,
        lambda a, b=5, *, c=2: 0,
        lambda a, b=1, *, c=2, d: 0,
    ):
        assert faults(new)
    flag = ["--visit", False, True, ["first", "later"]]
    assert broken_command([flag], [flag, ["--new", False, False, []]]) == []
    for new in ([], [["--visit", True, True, []]], [["--visit", False, True, ["first"]]]):
        assert broken_command([flag], new)

"""Wording a message for the library and the CLI. The app does the same in web/src/locales."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

CATALOGUE = files(__package__).joinpath("en.ftl").read_text(encoding="utf-8")

_bundle = FluentBundle(["en"], use_isolating=False)
_bundle.add_resource(FluentResource(CATALOGUE))


def in_english(id: str, arguments: Mapping[str, Any]) -> str:
    """Raises LookupError if the catalogue lacks the message, or the message lacks an argument."""
    pattern = _bundle.get_message(id).value
    assert pattern
    text, errors = _bundle.format_pattern(pattern, {name: _shown(name, v) for name, v in arguments.items()})
    if errors:
        raise LookupError(f"{id}: {errors}")
    return str(text)


def _shown(name: str, value: Any) -> object:
    match name:
        case "cards":
            return "; ".join(value)
        case "any_of" | "all_of":
            return format_list(value, "or" if name == "any_of" else "standard", "en")
    return value

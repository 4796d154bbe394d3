"""Checking JSON that comes from a file or a link against the type that the code expects."""

from collections.abc import Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from packseer.errors import InputError, quote

_WORDS: dict[object, str] = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    NoneType: "null",
}


def conform(value: Any, shape: Any, where: str) -> None:
    """Raise InputError naming the first part of `value` that is not of type `shape`. Extra keys pass."""
    origin, parts = get_origin(shape), get_args(shape)
    if shape in _WORDS:
        if type(value) is not shape and not (shape is float and type(value) is int):
            raise InputError(f"{where} must be {_WORDS[shape]}, not {quote(value)}.")
    elif origin is Literal:
        if not any(value == part and type(value) is type(part) for part in parts):
            raise InputError(f"{where} must be one of {', '.join(map(str, parts))}, not {quote(value)}.")
    elif origin in (Union, UnionType):
        _conform_to_any(value, parts, where)
    elif origin in (list, tuple, Sequence):
        if not isinstance(value, list | tuple):
            raise InputError(f"{where} must be a list.")
        fixed = origin is tuple and parts[-1] is not Ellipsis
        if fixed and len(value) != len(parts):
            raise InputError(f"{where} must be a list of {len(parts)}.")
        for index, item in enumerate(value):
            conform(item, parts[index if fixed else 0], f"{where}[{index}]")
    elif shape not in (Any, object):
        _conform_object(value, shape, where)


def _conform_to_any(value: Any, shapes: tuple[Any, ...], where: str) -> None:
    if value is None and NoneType in shapes:
        return None
    errors = []
    for shape in shapes:
        try:
            return conform(value, shape, where)
        except InputError as error:
            errors.append(error)
    raise errors[0]


def _conform_object(value: Any, shape: Any, where: str) -> None:
    if not isinstance(value, dict):
        raise InputError(f"{where} must be an object.")
    if not is_typeddict(shape):
        for key, item in value.items():
            conform(item, get_args(shape)[1], f"{where}[{quote(key)}]")
        return
    for key, part in _fields(shape).items():
        if key in value:
            conform(value[key], part, f"{where}.{key}")
        elif key in shape.__required_keys__:
            raise InputError(f"{where} has no “{key}”.")


@cache
def _fields(shape: type) -> dict[str, Any]:
    return get_type_hints(shape)

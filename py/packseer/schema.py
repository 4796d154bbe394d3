"""Checking JSON that comes from a file or a link against the type that the code expects."""

from collections.abc import Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from packseer.errors import InputError, quote
from packseer.messages import say

_SIMPLE = (int, float, str, bool, NoneType)


class _Misfit(InputError):
    """`nearness` ranks a union's errors: at each level down, the keys known or the items that fitted."""

    def __init__(self, message: str, nearness: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.nearness = nearness


def conform(value: Any, shape: Any, where: str) -> None:
    """Raise InputError naming the first part of `value` that is not of type `shape`. Extra keys pass.

    Of a union's alternatives, the error is that of the one that `value` comes closest to.
    """
    origin, parts = get_origin(shape), get_args(shape)
    if shape in _SIMPLE:
        if type(value) is not shape and not (shape is float and type(value) is int):
            raise _Misfit(say("must-be", name=where, kind=shape.__name__, typed=quote(value)))
    elif origin is Literal:
        if not _is_one_of(value, parts):
            raise _not_one_of(value, parts, where)
    elif origin in (Union, UnionType):
        _conform_to_any(value, parts, where)
    elif origin in (list, tuple, Sequence):
        if not isinstance(value, list | tuple):
            raise _Misfit(say("must-be-list", name=where))
        fixed = origin is tuple and parts[-1] is not Ellipsis
        if fixed and len(value) != len(parts):
            raise _Misfit(say("must-be-list-of", name=where, count=len(parts)), (0,))
        for index, item in enumerate(value):
            _conform_part(index, item, parts[index if fixed else 0], f"{where}[{index}]")
    elif shape not in (Any, object):
        _conform_object(value, shape, where)


def _conform_to_any(value: Any, shapes: tuple[Any, ...], where: str) -> None:
    if value is None and NoneType in shapes:
        return None
    misfits = []
    for shape in _with_same_tag(value, shapes, where):
        try:
            return conform(value, shape, where)
        except _Misfit as misfit:
            misfits.append(misfit)
    raise max(misfits, key=lambda misfit: misfit.nearness)


def _with_same_tag(value: Any, shapes: tuple[Any, ...], where: str) -> Sequence[Any]:
    """Where objects are told apart by a field such as "kind", only those of this value's kind."""
    key, tags = _tags(shapes)
    if not (isinstance(value, dict) and key in value):
        return shapes
    same = [shape for shape, literals in tags.items() if _is_one_of(value[key], literals)]
    if not same:
        every = tuple(dict.fromkeys(literal for literals in tags.values() for literal in literals))
        raise _not_one_of(value[key], every, f"{where}.{key}")
    return same


def _conform_object(value: Any, shape: Any, where: str) -> None:
    if not isinstance(value, dict):
        raise _Misfit(say("must-be-object", name=where))
    if not is_typeddict(shape):
        for fitted, (key, item) in enumerate(value.items()):
            _conform_part(fitted, item, get_args(shape)[1], f"{where}[{quote(key)}]")
        return
    fields = _fields(shape)
    known = len(fields.keys() & value.keys())
    for key, part in fields.items():
        if key in value:
            _conform_part(known, value[key], part, f"{where}.{key}")
        elif key in shape.__required_keys__:
            raise _Misfit(say("lacks-field", name=where, text=key), (known,))


def _conform_part(fit: int, value: Any, shape: Any, where: str) -> None:
    try:
        conform(value, shape, where)
    except _Misfit as misfit:
        misfit.nearness = (fit, 0, *misfit.nearness)
        raise


def _is_one_of(value: Any, literals: tuple[Any, ...]) -> bool:
    return any(value == literal and type(value) is type(literal) for literal in literals)


def _not_one_of(value: Any, literals: tuple[Any, ...], where: str) -> _Misfit:
    return _Misfit(say("must-be-one-of", name=where, text=", ".join(map(str, literals)), typed=quote(value)))


@cache
def _tags(shapes: tuple[Any, ...]) -> tuple[str | None, dict[Any, tuple[Any, ...]]]:
    """The first field that is a Literal in every alternative but null, and its values in each."""
    objects = [shape for shape in shapes if shape is not NoneType]
    if len(objects) > 1 and all(map(is_typeddict, objects)):
        for key in _fields(objects[0]):
            hints = {shape: _fields(shape).get(key) for shape in objects}
            if all(get_origin(hint) is Literal for hint in hints.values()):
                return key, {shape: get_args(hint) for shape, hint in hints.items()}
    return None, {}


@cache
def _fields(shape: type) -> dict[str, Any]:
    return get_type_hints(shape)

from typing import Literal, NotRequired, TypedDict

import pytest

from packseer import InputError
from packseer.schema import conform


class Visit(TypedDict):
    kind: Literal["visit"]
    slot: NotRequired[str]


class Pack(TypedDict):
    cards: list[int | None]
    kind: Literal["pack", "box"]


class Point(TypedDict):
    x: int
    y: int


class Span(TypedDict):
    first: int
    last: int


@pytest.mark.parametrize(
    ("value", "shape", "message"),
    [
        ({"kind": "pack", "slot": 1, "cards": [1, "x"]}, Visit | Pack, "it.cards[1] must be a whole number"),
        ({"kind": "box"}, Visit | Pack | None, "it has no “cards”"),
        ({"kind": "nap"}, Visit | Pack, "it.kind must be one of visit, pack, box, not “nap”"),
        ({"kind": []}, Visit | Pack, "it.kind must be one of"),
        ({"first": 1, "last": "x"}, Point | Span, "it.last must be a whole number"),
        ({"first": 1}, Point | Span, "it has no “last”"),
        ([1, "x"], int | list[int], "it[1] must be a whole number"),
        ([1, 2, "x"], list[str] | list[int], "it[2] must be a whole number"),
        ([1], None | tuple[int, int], "it must be a list of 2"),
        ("x", int | None, "it must be a whole number"),
    ],
)
def test_the_error_is_the_closest_alternatives(value, shape, message):
    with pytest.raises(InputError) as raised:
        conform(value, shape, "it")
    assert str(raised.value).startswith(message)

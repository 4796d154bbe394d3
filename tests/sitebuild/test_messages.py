from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

import pytest

from packseer import Search
from sitebuild.messages import typescript_for
from sitebuild.steps import BuildError


class Spot(NamedTuple):
    row: int
    name: str


class Stored(TypedDict):
    kind: Literal["a", 2]
    note: NotRequired[str | None]
    later: "NotRequired[bool]"


@dataclass
class Tree:
    spots: tuple[Spot, ...]
    children: list["Tree | None"]


def module_of(**members):
    module = ModuleType("packseer.api.topic")
    vars(module).update(members, __all__=list(members))
    return module


def test_calls_searches_and_shapes():
    def grow(seeds: Sequence[int], pair: tuple[float, bool], extra: dict[str, Any] | None = None) -> Tree: ...
    def hunt() -> Search[list[object]]: ...

    text = typescript_for([module_of(grow=grow, hunt=hunt, Stored=Stored)])
    assert " ".join(text.split("\n", 1)[1].split()) == (
        "export type Spot = [row: number, name: string]; "
        'export interface Stored { kind: "a" | 2; note?: string | null; later?: boolean; } '
        "export interface Tree { spots: Spot[]; children: (Tree | null)[]; } "
        'export interface Calls { "topic.grow": { args: { seeds: number[]; pair: [number, boolean]; '
        "extra?: Record<string, unknown> | null }; result: Tree }; } "
        'export interface Searches { "topic.hunt": { args: Record<string, never>; result: unknown[] }; }'
    )


@pytest.mark.parametrize("hint", [bytes, set[int], list])
def test_a_type_that_json_cannot_carry_is_refused(hint):
    def odd() -> hint: ...

    with pytest.raises(BuildError, match=r"topic\.odd: .* cannot cross"):
        typescript_for([module_of(odd=odd)])


def test_two_shapes_cannot_share_a_name():
    twin = TypedDict("Stored", {"other": int})  # noqa: UP013 - a class of that name would hide the first
    with pytest.raises(BuildError, match="both define Stored"):
        typescript_for([module_of(Stored=Stored, Twin=twin)])

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from types import ModuleType, SimpleNamespace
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


def test_constants_are_declared_by_any_module_and_must_agree():
    first = module_of(CONSTANTS={"SLOTS": 10, "WORDS": ("a", "b")})
    text = typescript_for([first, module_of(CONSTANTS={"SLOTS": 10})])
    assert text.endswith('export const SLOTS = 10 as number;\n\nexport const WORDS = ["a", "b"] as const;\n')
    with pytest.raises(BuildError, match="gives SLOTS another value"):
        typescript_for([first, module_of(CONSTANTS={"SLOTS": 9})])


def test_only_datasets_for_the_page_get_a_type():
    def reduce(language, files) -> list[Stored]: ...

    names = SimpleNamespace(name="names-de", reduce=partial(reduce, "de"), for_page=True)
    text = typescript_for([], [names, SimpleNamespace(for_page=False)])
    assert 'export interface Datasets {\n  "names-de": Stored[];\n}' in text

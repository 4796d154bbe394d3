"""The starred cards, as they are stored."""

from typing import NotRequired, TypedDict


class WishesDocument(TypedDict):
    """`traded` names trade-only cards. `copies` has (booster, position, copies in all) for more than one."""

    cards: list[tuple[int, int]]
    traded: NotRequired[list[str]]
    copies: NotRequired[list[tuple[int, int, int]]]

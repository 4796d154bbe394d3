"""The options that say what to plan for, and from where. The planning commands share them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from packseer.cli import shop_options as options
from packseer.errors import InputError, check_range, quote
from packseer.shop.cards.catalog import BOOSTERS, Catalog
from packseer.shop.cards.names import find_booster
from packseer.shop.history.playthrough import Playthrough

EVERY_BOOSTER = f"1-{BOOSTERS}"

WantOption = Annotated[
    list[str] | None,
    typer.Option("--want", metavar="CARD", help="A wanted card. Repeat for more, or for copies."),
]
VisitOption = Annotated[
    Literal["first", "later"] | None, typer.Option(help="Which visit of the day.  \\[default: first]")
]
BudgetOption = Annotated[int | None, typer.Option(help="KC Points to spend at most.")]
UnlockedOption = Annotated[str, typer.Option(help="Boosters on sale, by number or name: 1-3,7.")]
PriceOption = Annotated[
    list[str] | None, typer.Option(metavar="[BOOSTERS=]POINTS", help="A pack's price; 150 by default.")
]


def journal_from(
    backup: Path | None, profile: str | None, table: Path | None, **others: object
) -> Playthrough | None:
    """The backup, replayed, or None with no backup. Raises InputError if any of `others` is given too."""
    if backup is None:
        if profile is not None:
            raise InputError("--profile needs --backup.")
        return None
    for name, value in others.items():
        if value is not None:
            raise InputError(f"A backup already says where you stand, so leave out the {name} argument.")
    return options.playthrough_from(backup, profile, table)


def boosters_from(catalog: Catalog, text: str) -> list[int]:
    """Indexes from `1-3,7,Royal Relics`."""
    chosen: set[int] = set()
    for part in text.split(","):
        if span := re.fullmatch(r"\s*(\d{1,9})\s*[-–]\s*(\d{1,9})\s*", part):
            low = check_range("A booster's number", int(span[1]), 1, BOOSTERS)
            chosen.update(range(low - 1, check_range("The end of that range", int(span[2]), low, BOOSTERS)))
        else:
            chosen.add(find_booster(catalog, part).index)
    return sorted(chosen)


def prices_from(catalog: Catalog, texts: Sequence[str] | None) -> dict[int, int]:
    """Prices by booster index, from `200` or `1-3=200`. Later ones win."""
    prices: dict[int, int] = {}
    for text in texts or ():
        which, _, points = text.rpartition("=")
        if not re.fullmatch(r"\s*\d{1,9}\s*", points):
            raise InputError(f"{quote(text)} is not a price. Write 200, or 1-3=200.")
        prices.update(dict.fromkeys(boosters_from(catalog, which or EVERY_BOOSTER), int(points)))
    return prices

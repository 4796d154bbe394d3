"""GenericMadScientist's files, reduced to the little that the engine needs."""

from typing import TYPE_CHECKING, TypedDict

from packseer.datasets import Dataset, Files
from packseer.shop.cards.traded import TRADE_ONLY

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MAP_FILES = {
    "pal": "ntr-opponents-pal.xml",
    "ntsc": "ntr-opponents-ntsc.xml",
    "shadow": "ntr-shadow-game-opponents.xml",
}


class TraderRecord(TypedDict):
    name: str
    requests: list[str]
    offers: list[str]
    fixed: list[tuple[str, str]]


class RosterFile(TypedDict):
    """`lists` holds each distinct list of (duelist, spawn rate) once.

    A row of `maps` is stage, substage, city, time, base count and a place in `lists`.
    """

    lists: list[list[tuple[str, int]]]
    maps: dict[str, list[tuple[int, int, int, int, int, int]]]
    traders: list[TraderRecord]
    trade_only: list[str]


def reduce_files(files: Files) -> RosterFile:
    # The browser has the reduced form, and needs no XML parser.
    from xml.etree.ElementTree import fromstring

    lists: dict[tuple[tuple[str, int], ...], int] = {}
    maps = {key: _map_rows(fromstring(files[name]), lists) for key, name in _MAP_FILES.items()}
    traders = [_trader(duelist) for duelist in fromstring(files["ntr-trades.xml"])]
    return {
        "lists": [list(listed) for listed in lists],
        "maps": maps,
        "traders": traders,
        "trade_only": TRADE_ONLY.reduce(files),
    }


def _map_rows(
    root: "Element", lists: dict[tuple[tuple[str, int], ...], int]
) -> list[tuple[int, int, int, int, int, int]]:
    """The rows of one file, in order. Lists not seen before are added to `lists`."""
    return sorted(
        (
            _number(stage, "stage"),
            _number(substage, "substage"),
            _number(city, "city"),
            _number(time, "time"),
            _number(time, "baseCount"),
            lists.setdefault(_opponents(substage), len(lists)),
        )
        for city in root.iter("cityData")
        for stage in city.iter("stageData")
        for time in stage.iter("timeData")
        for substage in time.iter("substageData")
    )


def _opponents(substage: "Element") -> tuple[tuple[str, int], ...]:
    return tuple(
        (each.findtext("name", ""), _number(each, "spawnRate")) for each in substage.iter("opponent")
    )


def _number(parent: "Element", tag: str) -> int:
    return int(parent.findtext(tag, "0"))


def _trader(duelist: "Element") -> TraderRecord:
    return {
        "name": duelist.findtext("name", ""),
        "requests": [card.text or "" for card in duelist.iterfind("randomRequests/card")],
        "offers": [card.text or "" for card in duelist.iterfind("randomOffers/card")],
        "fixed": [(t.findtext("request", ""), t.findtext("offer", "")) for t in duelist.iter("trade")],
    }


ROSTER = Dataset(
    "duelists",
    "the duelists' files",
    [*_MAP_FILES.values(), *TRADE_ONLY.sources],
    reduce_files,
)

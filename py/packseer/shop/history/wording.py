"""Journal entries in a player's words."""

from collections.abc import Sequence
from functools import reduce
from typing import assert_never

from packseer.messages import NOTHING, Message, say
from packseer.shop.cards.catalog import Catalog
from packseer.shop.history.journal import Entry, OwnEntry, check_card, check_entry


def describe_action(catalog: Catalog, entries: Sequence[Entry]) -> Message:
    """The name of what one tap recorded. Raises InputError if an entry is damaged."""
    for number, entry in enumerate(entries, 1):
        check_entry(entry, number)
    packs = sum(entry["kind"] == "pack" for entry in entries)
    names = dict.fromkeys(
        say("action-packs", count=packs) if packs > 1 and e["kind"] == "pack" else _describe(catalog, e)
        for e in entries
    )
    return reduce(lambda first, second: say("action-both", first=first, second=second), names or [NOTHING])


def _describe(catalog: Catalog, entry: Entry) -> Message:
    match entry["kind"]:
        case "visit":
            return say("action-visit")
        case "pack":
            booster = catalog.boosters[check_card(catalog, entry["booster"], 0).booster].name
            if entry["slot"]:
                return say("action-pack-in-slot", booster=booster, slot=entry["slot"])
            return say("action-pack", booster=booster)
        case "skip" | "gap" | "fix":
            return say("action-repair")
        case "mark" if entry["sold"]:
            return say("action-sold", slot=entry["slot"])
        case "mark":
            return say("action-unsold", slot=entry["slot"])
        case "own":
            return _describe_owned(catalog, entry)
        case "leave":
            return say("action-leave")
        case "day":
            return say("action-day")
        case "save":
            return say("action-save")
        case "reset":
            return say("action-reset")
        case _:
            assert_never(entry)


def _describe_owned(catalog: Catalog, entry: OwnEntry) -> Message:
    cards, traded = entry["cards"], entry.get("traded", [])
    if len(cards) == 1:
        return say("action-card", card=catalog.name(check_card(catalog, *cards[0][:2])))
    if len(traded) == 1 and not cards:
        return say("action-card", card=traded[0][0])
    return say("action-cards", count=len(cards) + len(traded)) if cards or traded else say("action-guarantee")

"""Journal entries in a player's words."""

from collections.abc import Sequence
from typing import assert_never

from packseer.shop.cards.catalog import Catalog
from packseer.shop.history.journal import Entry, OwnEntry, check_card, check_entry


def describe_action(catalog: Catalog, entries: Sequence[Entry]) -> str:
    """A phrase for the entries that one tap recorded. Raises InputError if one of them is damaged."""
    for number, entry in enumerate(entries, 1):
        check_entry(entry, number)
    packs = sum(entry["kind"] == "pack" for entry in entries)
    phrases = [
        f"{packs} packs" if packs > 1 and e["kind"] == "pack" else _describe(catalog, e) for e in entries
    ]
    return " and ".join(dict.fromkeys(phrases))


def _describe(catalog: Catalog, entry: Entry) -> str:
    match entry["kind"]:
        case "visit":
            return "going up to the counter"
        case "pack":
            booster = catalog.boosters[check_card(catalog, entry["booster"], 0).booster]
            return f"the pack of {booster.name}" + (f", slot {entry['slot']}" if entry["slot"] else "")
        case "skip" | "gap" | "fix":
            return "the repair"
        case "mark":
            return f"marking slot {entry['slot']} {'sold' if entry['sold'] else 'unsold'}"
        case "own":
            return _describe_owned(catalog, entry)
        case "leave":
            return "leaving the counter"
        case "day":
            return "the new day"
        case "save":
            return "the save"
        case "reset":
            return "the reset"
        case _:
            assert_never(entry)


def _describe_owned(catalog: Catalog, entry: OwnEntry) -> str:
    cards = entry["cards"]
    if len(cards) == 1:
        card = check_card(catalog, *cards[0][:2])
        return f"the change to {catalog.boosters[card.booster].names[card.position]}"
    changed = len(cards) + len(entry.get("traded", ()))
    if changed == 1:
        return f"the change to {entry['traded'][0][0]}"
    return f"the change to {changed:,} cards" if changed else "your answer about the guarantee"

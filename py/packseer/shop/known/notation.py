"""Packs as people write them: `Miracle of Nature:1=Reverse Trap;Skull Servant;?`."""

import re
from unicodedata import normalize

from packseer.errors import InputError, check_range, quote
from packseer.messages import say
from packseer.shop.cards.catalog import RARITIES, Booster, Catalog, Rarity
from packseer.shop.cards.facts import find_frame, frames_of
from packseer.shop.cards.names import find_booster, find_cards, fold
from packseer.shop.known.steps import Observation, observe
from packseer.shop.simulator import SEEDS, SLOTS, check_seed


def parse_seed(text: str) -> int:
    """A seed in decimal digits. Raises InputError."""
    return check_seed(int(text) if _is_number(text) else text)


def parse_frame(text: str) -> int:
    """A frame in decimal or hexadecimal, wrapped to a seed. Raises InputError."""
    digits = re.sub(r"[\s,_]", "", normalize("NFKC", text)).lower()
    if not (found := re.fullmatch(r"([0-9]{1,12})|(?:0x|\$)?([0-9a-f]{1,12})h?", digits)):
        raise InputError(say("not-a-frame", typed=quote(text)))
    return (int(found[1]) if found[1] else int(found[2], 16)) % SEEDS


def parse_purchase(catalog: Catalog, text: str) -> tuple[int, int | Rarity]:
    """`Booster:3` or `Booster:UR`, as the arguments of `Shop.open`. Raises InputError."""
    booster, which = _head(catalog, text)
    if which is None:
        raise InputError(
            f"{quote(text)} needs a slot or a rarity, as in “{booster.name}:3” or “{booster.name}:UR”."
        )
    return booster.index, which


def parse_pack(catalog: Catalog, text: str) -> Observation:
    """`Booster[:slot]=card;card;…` or `Booster:slot=SR`. A card may be `?` or a colour.

    Raises InputError.
    """
    head, equals, tail = text.partition("=")
    if not equals:
        raise InputError(f"{quote(text)} needs its cards, as in “Booster:3=Card;Card;?;Card;Card”.")
    booster, which = _head(catalog, head)
    slot, rarity = (None, which) if isinstance(which, str) else (which, None)
    names = [name.strip() for name in tail.strip().removesuffix(";").split(";")]
    if len(names) == 1 and (stated := _rarity(names[0])):
        return observe(booster, slot=slot, rarity=stated)
    if "" in names:
        raise InputError(f"A card of {booster.name} is left blank; write ? for a card that you missed.")
    return observe(booster, [_positions(catalog, booster, name) for name in names], slot=slot, rarity=rarity)


def _positions(catalog: Catalog, booster: Booster, name: str) -> list[int]:
    """What a card's name, a frame's colour or "?" may stand for. A card named like a colour comes first."""
    if name == "?":
        return []
    frame = find_frame(name)
    if frame is None or any(fold(known) == fold(name) for known in booster.bare_names):
        return [card.position for card in find_cards(catalog, name, booster.index)]
    frames = frames_of(booster)
    if not any(frames):
        raise InputError(f"The colours of {booster.name}'s cards are not known here, so name the cards.")
    if not (positions := [position for position, known in enumerate(frames) if known in (frame, None)]):
        raise InputError(f"{booster.name} has no {name} card.")
    return positions


def _head(catalog: Catalog, text: str) -> tuple[Booster, int | Rarity | None]:
    name, colon, which = (part.strip() for part in text.rpartition(":"))
    if not colon or any(booster.name == text.strip() for booster in catalog.boosters):
        return find_booster(catalog, text), None
    booster = find_booster(catalog, name)
    if which in ("", "?"):
        return booster, None
    if _is_number(which):
        return booster, check_range("slot", int(which), 1, SLOTS)
    if rarity := _rarity(which):
        return booster, rarity
    raise InputError(f"{quote(which)} is neither a slot (1 to {SLOTS}) nor a rarity (C, R, SR, UR).")


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 20


def _rarity(text: str) -> Rarity | None:
    return next((rarity for rarity in RARITIES if rarity == text.upper()), None)

"""What Packseer keeps of YAML Yugi's card files, and how it is taken from them."""

import json
import re
from typing import Any, Literal, NotRequired, TypedDict, get_args

from packseer.datasets import Files
from packseer.shop.cards.spelling import aliases, fold, japanese_boosters

Language = Literal["en", "fr", "de", "it", "es", "ja"]
Frame = Literal["normal", "effect", "ritual", "fusion", "spell", "trap"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
FRAMES: tuple[Frame, ...] = get_args(Frame)

_RUBY = "<ruby>(.*?)<rt>(.*?)</rt></ruby>"


class CardFacts(TypedDict):
    """One card as it is officially worded today. What a spell or a trap lacks is None.

    `names` holds all six languages, with English where there is no translation. `reading` is the
    Japanese name in kana, and `spellings` are its romaji and the pack table's older name. `kind` is a
    monster's type ("Machine") or a spell's or trap's ("Equip"), and `type` the line ("Machine / Effect").
    The three gods have no password, and deck lists give them the number `stand_in`.
    """

    names: dict[Language, str]
    reading: str
    spellings: list[str]
    password: int | None
    stand_in: NotRequired[int]
    frame: Frame
    kind: str
    type: str
    attribute: str | None
    level: int | None
    attack: int | Literal["?"] | None
    defense: int | Literal["?"] | None


class FactsFile(TypedDict):
    """`by_name` is a card's place in `cards`, by today's English name and by the pack table's, folded."""

    cards: list[CardFacts]
    by_name: dict[str, int]
    japanese_boosters: dict[str, str]


def reduce_facts(files: Files) -> FactsFile:
    """Everything but the texts, which are most of the size."""
    older = {newer[0]: name for name, newer in aliases().items()}
    cards = [_facts(card, older.get(card["name"]["en"])) for card in _cards(files)]
    by_name = {fold(card["names"]["en"]): place for place, card in enumerate(cards)}
    by_name |= {fold(old): by_name[fold(new)] for new, old in older.items() if fold(new) in by_name}
    return FactsFile(cards=cards, by_name=by_name, japanese_boosters=japanese_boosters())


def reduce_texts(language: Language, files: Files) -> list[str]:
    """Each card's text, in the order of `FactsFile.cards`, and in English where it has no translation."""
    return [_in(language, card["text"]) for card in _cards(files)]


def _cards(files: Files) -> list[Any]:
    return [json.loads(files[name]) for name in sorted(files)]


def _facts(card: Any, older_name: str | None) -> CardFacts:
    names = {language: _in(language, card["name"]) for language in LANGUAGES}
    spellings = (older_name, card["name"].get("ja_romaji"))
    line = card.get("monster_type_line")
    facts = CardFacts(
        names=names,
        reading=re.sub(_RUBY, r"\2", card["name"].get("ja") or names["en"]),
        spellings=[spelling for spelling in spellings if spelling],
        password=card["password"],
        frame=_frame(card),
        kind=line.split(" / ")[0] if line else card["property"],
        type=line or f"{card['property']} {card['card_type']}",
        attribute=card.get("attribute"),
        level=card.get("level"),
        attack=card.get("atk"),
        defense=card.get("def"),
    )
    if isinstance(card.get("fake_password"), int):
        facts["stand_in"] = card["fake_password"]
    return facts


def _frame(card: Any) -> Frame:
    if card["card_type"] != "Monster":
        return "spell" if card["card_type"] == "Spell" else "trap"
    words = card["monster_type_line"].lower().split(" / ")
    by_priority: tuple[Frame, ...] = ("fusion", "ritual", "normal")
    return next((frame for frame in by_priority if frame in words), "effect")


def _in(language: Language, translations: dict[str, str]) -> str:
    """Japanese comes with a reading over each word, which is left out."""
    return re.sub(_RUBY, r"\1", translations.get(language) or translations["en"])

"""Card facts: an overlay on a pack table, which leaves `Catalog.id` alone.

They are loaded when first asked for. Without them, and for a table's own cards, every answer is None.
"""

from functools import partial

from packseer.datasets import Dataset
from packseer.shop.cards.catalog import Booster
from packseer.shop.cards.spelling import fold, split_artwork
from packseer.shop.cards.yaml_yugi import (
    FRAMES,
    LANGUAGES,
    CardFacts,
    Frame,
    Language,
    reduce_facts,
    reduce_texts,
)

__all__ = [
    "CARD_FACTS",
    "CARD_TEXTS",
    "COLOURS",
    "FRAMES",
    "LANGUAGES",
    "CardFacts",
    "Frame",
    "Language",
    "card_facts",
    "card_text",
    "find_frame",
    "frames_of",
    "other_names",
]

CARD_FACTS = Dataset("card-facts", "the card facts", ["yaml-yugi"], reduce_facts, for_page=True)
CARD_TEXTS = {
    language: Dataset(
        f"card-texts-{language}",
        "the card texts",
        ["yaml-yugi"],
        partial(reduce_texts, language),
        for_page=True,
    )
    for language in LANGUAGES
}
COLOURS: dict[Frame, str] = {
    "normal": "yellow",
    "effect": "orange",
    "ritual": "blue",
    "fusion": "violet",
    "spell": "green",
    "trap": "pink",
}


def card_facts(name: str) -> CardFacts | None:
    """The facts of the card with this English name, as `Catalog.name` or the trade file gives it."""
    place = _place(name)
    return None if place is None else CARD_FACTS.require()["cards"][place]


def card_text(name: str, language: Language = "en") -> str | None:
    """What that card does, in English if it has no text in this language."""
    place = _place(name)
    texts = None if place is None else CARD_TEXTS[language].load()
    return None if place is None or texts is None else texts[place]


def other_names(name: str) -> list[str]:
    """That card's name in every language and spelling. A second artwork keeps its suffix."""
    facts, suffix = card_facts(name), split_artwork(name)[1]
    others = (*facts["names"].values(), facts["reading"], *facts["spellings"]) if facts else ()
    return [other + suffix for other in dict.fromkeys(others)]


def frames_of(booster: Booster) -> tuple[Frame | None, ...]:
    """Each card's frame, by position."""
    return tuple(facts["frame"] if facts else None for facts in map(card_facts, booster.bare_names))


def find_frame(word: str) -> Frame | None:
    """The frame with this name ("spell") or this colour ("green")."""
    return next((frame for frame, colour in COLOURS.items() if fold(word) in (frame, colour)), None)


def _place(name: str) -> int | None:
    file = CARD_FACTS.load()
    return file["by_name"].get(fold(split_artwork(name)[0])) if file else None

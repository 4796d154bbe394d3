"""The predictor's sentences as data: an id with arguments, worded in the catalogue `en.ftl`."""

import sys
from typing import TypedDict, Unpack

IN_BROWSER = sys.platform == "emscripten"


class Arguments(TypedDict, total=False):
    """Every argument that a sentence can have. Its name fixes its type, so the page knows what to translate.

    Cards and boosters go by their English names. `kind`, `rarity` and `what` choose among a sentence's forms.
    `text`, `typed` and `name` are shown as they are.
    """

    card: str
    other_card: str
    cards: tuple[str, ...]
    booster: str
    any_of: tuple[str, ...]
    all_of: tuple[str, ...]
    first: "Words"
    second: "Words"
    kind: str
    rarity: str
    what: str
    name: str
    text: str
    typed: str
    count: float
    high: int
    line: int
    low: int
    number: int
    other_place: int
    pack: int
    place: int
    slot: int


class Message(str):
    """A sentence in English, which remembers its `id` and `arguments`. With no id there is nothing to say.

    In the browser the page words it, so there the text only tells messages apart. Never build on that text:
    give the message as an argument of another.
    """

    id = ""
    arguments: Arguments


NOTHING = Message()
Words = Message | str
"""A message, or plain English from a side tool."""


def say(id: str, /, **arguments: Unpack[Arguments]) -> Message:
    """The catalogue's sentence `id`."""
    if IN_BROWSER:
        message = Message(f"{id} {arguments}")
    else:
        from packseer.messages.english import in_english

        message = Message(in_english(id, arguments))
    message.id, message.arguments = id, arguments
    return message


def for_page(message: Message, elsewhere: str) -> Words:
    """For a cause that Python words only in English: the page gets `message`, which does without it."""
    return message if IN_BROWSER else elsewhere


def both(first: Message, second: Message) -> Message:
    """One sentence after another. Either may be NOTHING."""
    return say("both", first=first, second=second) if first and second else first or second

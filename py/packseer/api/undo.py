"""The words for what Undo and Redo did."""

from packseer.api import loaded
from packseer.messages import Message
from packseer.shop.history.journal import Entry
from packseer.shop.history.wording import describe_action

__all__ = ["describe"]


def describe(table: str, entries: list[Entry]) -> Message:
    """What the entries of one tap stand for, to complete "Took back …"."""
    return describe_action(loaded.catalog(table), entries)

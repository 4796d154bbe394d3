"""The one error that bad input raises."""

from packseer.messages import Words, say


class InputError(ValueError):
    """Input that cannot be used. The message is one line for a person, and names the cause."""

    @property
    def message(self) -> Words:
        """Unlike `str(error)`, this keeps a `Message` as one."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


def check_range(what: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is a whole number from `low` to `high`.

    `what` is a key of the catalogue's entry "what", or else English words such as "The attack".
    """
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise InputError(say("out-of-range", what=what, low=low, high=high, typed=quote(value)))
    return value


def quote(value: object) -> str:
    """A user's value as it appears in a message: one short line."""
    text = " ".join(str(value).split())
    text = "".join(c if c.isprintable() else "?" for c in text[:60]) + ("…" if len(text) > 60 else "")
    return f"“{text}”" if isinstance(value, str) else text

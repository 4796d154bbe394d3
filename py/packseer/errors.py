"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used. The message is one line for a person, and names the cause."""


def check_range(what: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is a whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{what} must be a whole number from {low:,} to {high:,}, not {quote(value)}.")
    return value


def quote(value: object) -> str:
    """A user's value as it appears in a message: one short line."""
    text = " ".join(str(value).split())
    text = "".join(c if c.isprintable() else "?" for c in text[:60]) + ("…" if len(text) > 60 else "")
    return f"“{text}”" if isinstance(value, str) else text

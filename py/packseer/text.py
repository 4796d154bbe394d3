"""The one way that the bytes of a user's file become text."""

from codecs import BOM_UTF8
from typing import NamedTuple

from packseer.datasets import install_in_browser
from packseer.errors import InputError
from packseer.messages import Message, say

UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
CODE_PAGES = {"cp1252": "Windows-1252", "cp932": "Shift-JIS"}
_PADDING = b"\x00\x1a"  # Some programs end a text file with these.


class Decoded(NamedTuple):
    """`encoding` is None for Unicode. Any other was a guess, and is named as people know it."""

    text: str
    encoding: str | None

    @property
    def note(self) -> Message | None:
        """What to tell the user about a file that is not Unicode."""
        return say("guessed-encoding", text=self.encoding) if self.encoding else None


def decode(data: bytes, what: str) -> Decoded:
    """Raises InputError if `data` is not text. `what` names it there, as for `check_range`."""
    install_in_browser("chardet")
    import chardet

    encoding = chardet.detect(
        data,
        include_encodings=[*UNICODE, *CODE_PAGES],
        max_bytes=len(data.rstrip(_PADDING)) or 1,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise InputError(say("not-text", what=what))
    try:
        text = data.removeprefix(BOM_UTF8).decode(encoding, "replace" if encoding in CODE_PAGES else "strict")
    except UnicodeDecodeError:
        raise InputError(say("damaged-text", what=what)) from None
    return Decoded(text, CODE_PAGES.get(encoding))

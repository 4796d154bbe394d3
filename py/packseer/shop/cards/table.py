"""Reading a pack table file."""

from xml.parsers import expat

from packseer.errors import InputError, quote
from packseer.messages import for_page, say
from packseer.shop.cards.catalog import RARITY_CODES, Catalog, Rarity

LARGEST_TABLE = 2_000_000
_DEEPEST = 16
_RARITY_OF_CODE = {str(code): rarity for rarity, code in RARITY_CODES.items()}


def read_table(data: bytes) -> Catalog:
    """Read `data > pack > (name, cards > card > (name, rarity))`. Raises InputError with the cause."""
    if len(data) > LARGEST_TABLE:
        raise InputError(say("too-large", what="table", count=LARGEST_TABLE // 1_000_000))
    reader = _Reader()
    try:
        reader.parser.Parse(data.lstrip(b" \t\r\n"), True)
    except InputError:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:
        message = say("table-not-xml", line=reader.parser.CurrentLineNumber)
        raise InputError(for_page(message, f"The pack table is not XML: {error}.")) from None
    return Catalog(reader.boosters)


class _Reader:
    def __init__(self) -> None:
        self.boosters: list[tuple[str, list[tuple[str, Rarity]]]] = []
        self.cards: list[tuple[str, Rarity]] = []
        self.fields: dict[tuple[str, str], str] = {}
        self.path = [""]
        self.text: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.text.append
        self.parser.EntityDeclHandler = self.refuse_entities

    def start(self, tag: str, _attributes: dict[str, str]) -> None:
        if len(self.path) > _DEEPEST:
            raise InputError(say("table-too-deep"))
        self.path.append(tag)
        self.text.clear()

    def end(self, tag: str) -> None:
        self.path.pop()
        if tag == "card":
            code = self.fields.pop(("card", "rarity"), "")
            if code not in _RARITY_OF_CODE:
                line = self.parser.CurrentLineNumber
                raise InputError(say("table-rarity", line=line, typed=quote(code)))
            self.cards.append((self.fields.pop(("card", "name"), ""), _RARITY_OF_CODE[code]))
        elif tag == "pack":
            self.boosters.append((self.fields.pop(("pack", "name"), ""), self.cards))
            self.cards = []
        elif tag in ("name", "rarity"):
            self.fields[self.path[-1], tag] = " ".join("".join(self.text).split())

    def refuse_entities(self, *_declaration: object) -> None:
        # A few entities can expand to gigabytes.
        raise InputError(say("table-entities"))

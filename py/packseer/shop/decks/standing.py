"""How much of a deck the player has, and where the rest comes from."""

from collections import Counter
from collections.abc import Collection as Among
from dataclasses import dataclass
from typing import Literal

from packseer.shop.cards.catalog import Card
from packseer.shop.cards.names import AnyCard, artworks_of
from packseer.shop.decks.deck import Deck, card_named
from packseer.shop.decks.rules import limit_of
from packseer.shop.known.collection import Collection
from packseer.shop.known.deck_codes import Part
from packseer.shop.known.transfer import holding

Source = Literal["on-sale", "not-on-sale", "trade", "not-in-game"]


@dataclass(frozen=True)
class DeckLine:
    """`owned` of its `copies` are known to be owned. If it is `unmarked`, more of them may be."""

    part: Part
    name: str
    card: AnyCard | None
    copies: int
    owned: int
    unmarked: bool
    limit: int | None
    source: Source


def deck_lines(collection: Collection, deck: Deck, on_sale: Among[int]) -> list[DeckLine]:
    """A line for each name of each part. The main deck has the first claim on the copies that are owned."""
    catalog, lines, taken = collection.catalog, [], Counter[str]()
    for part, cards in deck.parts.items():
        for name, copies in cards.items():
            card = card_named(catalog, name)
            source: Source = "not-in-game" if card is None else "trade"
            held = [holding(collection, card)] if isinstance(card, str) else []
            if isinstance(card, Card):
                held = [holding(collection, each) for each in artworks_of(catalog, card)]
                source = "on-sale" if card.booster in on_sale else "not-on-sale"
            owned = min(copies, sum(count for count, _ in held) - taken[name])
            taken[name] += owned
            unmarked = owned < copies and not all(exact for _, exact in held)
            lines.append(DeckLine(part, name, card, copies, owned, unmarked, limit_of(name), source))
    return lines


def apart(lines: list[DeckLine], *, side: bool) -> dict[Source, list[str]]:
    """The missing cards that no plan can buy, by the reason."""
    missing = [line for line in lines if line.owned < line.copies and (side or line.part != "side")]
    sources: tuple[Source, ...] = ("not-on-sale", "trade", "not-in-game")
    return {source: [*{line.name: 0 for line in missing if line.source == source}] for source in sources}

"""Moving cards between a file and what the player owns or wants."""

from dataclasses import dataclass

from packseer.shop.cards.catalog import Card
from packseer.shop.cards.names import AnyCard, every_card, name_of
from packseer.shop.cards.spelling import split_artwork
from packseer.shop.cards.traded import trade_only
from packseer.shop.known.collection import Collection
from packseer.shop.known.collection_file import CollectionFile, write_collection
from packseer.shop.known.steps import Answer


@dataclass(frozen=True)
class Changes:
    """Of the cards now owned: how many a file gives another count, and how many it leaves out.

    `unmarked` counts the cards, owned or missing, that it makes unknown.
    """

    changed: int
    dropped: int
    unmarked: int = 0


@dataclass(frozen=True)
class Shortfall:
    """A listed card of which the player needs `copies` in all. `sure` is false if they may have them."""

    card: AnyCard
    copies: int
    owned: int
    sure: bool


def holding(collection: Collection, card: AnyCard) -> tuple[int, bool]:
    """Copies, and whether that is the true number rather than the least."""
    if isinstance(card, str):
        return collection.traded.get(card, (0, False))
    return collection.copies.get(card, 0), card in collection.exact


def export_collection(collection: Collection) -> str:
    """CSV of every card, which imports back to the same counts."""
    catalog = collection.catalog
    held = {card: holding(collection, card) for card in every_card(catalog)}
    counts = {card: copies if copies or exact else None for card, (copies, exact) in held.items()}
    return write_collection(
        catalog,
        {card: counts[card] for card in catalog.cards()},
        {name: counts[name] for name in trade_only(catalog)},
        {card for card, (_, exact) in held.items() if not exact},
    )


def as_answer(collection: Collection, file: CollectionFile, *, whole: bool) -> Answer:
    """The file's counts. With `whole`, every card that it does not list is not owned.

    A card with a blank count becomes unknown, as it was when it was exported.
    """
    listed = file.counts
    cards = (
        [card for card in every_card(collection.catalog) if card not in file.blank] if whole else [*listed]
    )
    told = [(card, listed.get(card, 0), card not in file.at_least) for card in cards]
    told += [(card, 0, False) for card in _unmarked_by(collection, file)]
    return Answer(
        tuple((card, copies, exact) for card, copies, exact in told if isinstance(card, Card)),
        traded=tuple((card, copies, exact) for card, copies, exact in told if isinstance(card, str)),
    )


def changes(collection: Collection, file: CollectionFile) -> Changes:
    listed = file.counts
    cards: list[AnyCard] = [*collection.copies, *collection.traded]
    owned = {card: copies for card in cards if (copies := holding(collection, card)[0])}
    return Changes(
        changed=sum(listed.get(card, copies) != copies for card, copies in owned.items()),
        dropped=sum(card not in listed and card not in file.blank for card in owned),
        unmarked=len(_unmarked_by(collection, file)),
    )


def shortfalls(collection: Collection, deck: CollectionFile) -> list[Shortfall]:
    """What the player is not known to have of a deck, in its order. Another artwork of a card will do."""
    catalog, listed = collection.catalog, deck.counts
    stand_ins: dict[str, list[tuple[int, bool]]] = {}
    for card in every_card(catalog):
        name, artwork = split_artwork(name_of(catalog, card))
        if artwork and card not in listed:
            stand_ins.setdefault(name, []).append(holding(collection, card))
    short = []
    for card, wanted in listed.items():
        owned, exact = holding(collection, card)
        copies = wanted - sum(others for others, _ in stand_ins.get(name_of(catalog, card), ()))
        if owned < copies:
            short.append(Shortfall(card, copies, owned, exact))
    return short


def _unmarked_by(collection: Collection, file: CollectionFile) -> list[AnyCard]:
    blank = (card for card in every_card(collection.catalog) if card in file.blank)
    return [card for card in blank if any(holding(collection, card))]

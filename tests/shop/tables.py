from xml.sax.saxutils import escape

from packseer.shop.cards.catalog import RARITY_CODES


def boosters_of(catalog):
    return [(b.name, list(zip(b.bare_names, b.rarities, strict=True))) for b in catalog.boosters]


def table_xml(boosters):
    """A pack table file for (name, [(card, rarity)]) boosters."""
    packs = (
        f"<pack><name>{escape(name)}</name><cards>\n"
        + "".join(
            f"<card><name>{escape(n)}</name><rarity>{RARITY_CODES[r]}</rarity></card>\n" for n, r in cards
        )
        + "</cards></pack>\n"
        for name, cards in boosters
    )
    return f'<?xml version="1.0"?>\n<data>\n{"".join(packs)}</data>\n'


def hacked(catalog):
    """Another table: each list backwards, under new names."""
    return [(f"Hack {n}", [(f"<b>{c}</b>", r) for c, r in cards[::-1]]) for n, cards in boosters_of(catalog)]

"""Commands: card."""

from typing import Annotated, Any

import typer

from packseer.cli.console import JsonFlag, print_json, print_table, warn
from packseer.cli.shop_options import TableOption, catalog_from
from packseer.duelists import Roster, load_roster, obstacle
from packseer.duelists.roster import MISSING
from packseer.shop.cards.catalog import RARITY_WORDS, Card, Catalog
from packseer.shop.cards.facts import COLOURS, CardFacts, Language, card_facts, card_text
from packseer.shop.cards.names import AnyCard, find_any, has_facts, name_of

app = typer.Typer()

_NO_FACTS = (
    "The card facts are missing. Go online with PACKSEER_OFFLINE unset, "
    "or set PACKSEER_SOURCES to a folder that mirrors the sources."
)
_FACTS = ("password", "frame", "type", "attribute", "level", "attack", "defense")


@app.command()
def card(
    name: Annotated[str, typer.Argument(help="The card's name, in any of the game's six languages.")],
    language: Annotated[Language, typer.Option("--language", help="The language of its text.")] = "en",
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what a card is and does, and every way to get it."""
    catalog = catalog_from(table)
    found = find_any(catalog, name)
    english = name_of(catalog, found[0])
    facts = card_facts(english) if has_facts(catalog) else None
    roster = None if catalog.practice else load_roster()
    if not facts and not catalog.practice:
        warn(f"{english} is this table's own, so it has no facts." if has_facts(catalog) else _NO_FACTS)
    if not roster and not catalog.practice:
        warn(MISSING)
    text = card_text(english, language) if facts else None
    sources = _sources(catalog, roster, found)
    note = obstacle(roster, english, "ntsc") if roster and isinstance(found[0], str) else None
    if as_json:
        known = {key: facts.get(key) if facts else None for key in _FACTS}
        names = facts["names"] if facts else {}
        print_json({"name": english, **known, "text": text, "names": names, "sources": sources, "note": note})
        return
    rows = [*_fact_rows(facts), ("Text", text), *(("From", _describe(s)) for s in sources), ("Note", note)]
    print_table(("Card", english), (row for row in rows if row[1] is not None))


def _sources(catalog: Catalog, roster: Roster | None, found: tuple[AnyCard, ...]) -> list[dict[str, Any]]:
    sources: list[dict[str, Any]] = [
        {"kind": "booster", "booster": catalog.boosters[c.booster].name, "rarity": catalog.rarity(c)}
        for c in found
        if isinstance(c, Card)
    ]
    if roster:
        name = name_of(catalog, found[0])
        sources += [
            {"kind": "trade", "duelist": t.duelist, "for": t.request} for t in roster.trades_for(name)
        ]
        sources += [{"kind": "tournament", "name": cup} for cup in roster.cups_for(name)]
    return sources


def _fact_rows(facts: CardFacts | None) -> list[tuple[str, object]]:
    if not facts:
        return []
    return [
        ("Frame", f"{facts['frame']} ({COLOURS[facts['frame']]})"),
        ("Type", facts["type"]),
        ("Attribute", facts["attribute"]),
        ("Level", facts["level"]),
        ("Attack", facts["attack"]),
        ("Defence", facts["defense"]),
        ("Password", facts["password"] and f"{facts['password']:08}"),
        *((f"Name ({language})", name) for language, name in facts["names"].items()),
    ]


def _describe(source: dict[str, Any]) -> str:
    if source["kind"] == "booster":
        return f"{source['booster']}, {RARITY_WORDS[source['rarity']]}"
    if source["kind"] == "trade":
        return f"{source['duelist']}, " + (f"for {source['for']}" if source["for"] else "in a random trade")
    return f"A prize of the {source['name']}"

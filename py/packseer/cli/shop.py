"""Commands: boxes, open, identify, replay."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from packseer.cli import shop_options as options
from packseer.cli.console import JsonFlag, print_json, print_table, with_progress
from packseer.cli.shop_options import OwnedOption, ProfileOption, SeedArgument, TableOption, VisitOption
from packseer.shop.assist.doubts import doubts
from packseer.shop.assist.judge import trust
from packseer.shop.assist.repairs import Suggestion, repairs, suggest, suggestions
from packseer.shop.known.notation import parse_pack, parse_purchase
from packseer.shop.seeds.identification import Candidate, identify, is_confirmed
from packseer.shop.simulator import SLOTS, Shop, boxes_for, check_seed

app = typer.Typer()

_LISTED = 20


@app.command()
def boxes(seed: SeedArgument, table: TableOption = None, as_json: JsonFlag = False) -> None:
    """Show the day's 20 boxes for the seed of its first visit."""
    shuffled = boxes_for(seed)
    named = list(zip((b.name for b in options.catalog_from(table).boosters), shuffled, strict=True))
    if as_json:
        print_json({"seed": seed, "boxes": [{"booster": name, "slots": box} for name, box in named]})
    else:
        print_table(("Booster", *map(str, range(1, SLOTS + 1))), ((name, *box) for name, box in named))


@app.command("open")
def open_packs(
    seed: SeedArgument,
    purchases: Annotated[
        list[str], typer.Argument(metavar="PACK...", help="BOOSTER:SLOT or BOOSTER:RARITY.")
    ],
    visit: VisitOption = "first",
    owned: OwnedOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Open packs one after another from a seed."""
    check_seed(seed)
    catalog = options.catalog_from(table)
    shop = Shop(catalog, options.owned_from(catalog, owned)).visit(seed, visit)
    packs = [shop.open(*parse_purchase(catalog, purchase)) for purchase in purchases]
    if as_json:
        print_json({"packs": [options.pack_json(catalog, pack) for pack in packs]})
    else:
        options.print_packs(catalog, packs)


@app.command("identify")
def identify_seed(
    packs: Annotated[
        list[str],
        typer.Argument(metavar="PACK...", help="BOOSTER:SLOT=CARD;CARD;?;CARD;CARD, or BOOSTER:SLOT=RARITY."),
    ],
    visit: Annotated[
        Literal["first", "later", "unknown"], typer.Option(help="Which visit of the day.")
    ] = "first",
    owned: OwnedOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the seeds that give these packs in a row. The slot is optional; a card may be ? or a colour."""
    catalog = options.catalog_from(table)
    seen = [parse_pack(catalog, pack) for pack in packs]
    file = options.collection_from(catalog, owned) if owned else None
    # A blank count may be any number, and so the file is not the whole collection.
    cards = None if file is None or file.blank else file.cards
    lookup = options.lookup()
    found = identify(catalog, lookup, seen, visit, cards)
    offered = [] if found else with_progress("Trying repairs", suggest(catalog, lookup, seen, visit, cards))
    _report(found, offered, {}, as_json=as_json, confirmed=is_confirmed(catalog, seen))
    if not found:
        raise typer.Exit(1)


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup or a mismatch report.")],
    profile: ProfileOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Replay a backup or a mismatch report, and show where its open day stands."""
    playthrough = options.playthrough_from(file, profile, table)
    day = playthrough.day
    packs = [options.pack_json(playthrough.catalog, pack) for pack in day.sold]
    broken = day.open.number_at(day.open.broken) if day.open and day.open.broken is not None else None
    owned = sum(map(bool, day.collection.copies.values()))
    open_doubts, judged = doubts(playthrough), trust(day)
    if not as_json:
        title = f"Day {playthrough.number}; {owned} different cards owned"
        options.print_packs(playthrough.catalog, day.sold, title)
        print(f"Pack {broken} broke the match." if broken else f"Status: {day.status}.")
        for doubt in open_doubts:
            print(doubt.text, doubt.question.text)
    if as_json or day.candidates or broken:
        offered = suggestions(with_progress("Trying repairs", repairs(playthrough)))
        more = {
            "day": playthrough.number,
            "status": day.status,
            "owned": owned,
            "packs": packs,
            "broken": broken,
            "trust": judged and judged.level,
            "doubts": [{"kind": d.kind, "text": d.text, "question": d.question.text} for d in open_doubts],
        }
        _report(day.candidates, offered, more, as_json=as_json, confirmed=day.status == "confirmed")
    if broken:
        raise typer.Exit(1)


def _report(
    found: Sequence[Candidate],
    offered: Sequence[Suggestion],
    more: Mapping[str, object],
    *,
    as_json: bool,
    confirmed: bool,
) -> None:
    if as_json:
        listed = [
            {"seed": c.seed, "visit": c.visit, **({"guarantee": True} if c.guarantee else {})} for c in found
        ]
        repaired = {} if found else {"suggestions": [asdict(suggestion) for suggestion in offered]}
        print_json({"count": len(found), "candidates": listed, **repaired, **more})
    elif found:
        rows = (
            (c.seed, c.visit, "only with the guarantee on" if c.guarantee else "") for c in found[:_LISTED]
        )
        one = "One seed fits." if confirmed else "One seed fits. It is likely: another pack would confirm it."
        title = one if len(found) == 1 else f"{len(found):,} seeds fit."
        print_table(("Seed", "Visit", "Note"), rows, title)
        if len(found) > _LISTED:
            print(f"…and {len(found) - _LISTED:,} more. Add cards or another pack, or use --json for all.")
    elif offered:
        rows = ((s.seed, s.visit, s.reason) for s in offered)
        print_table(("Seed", "Visit", "If"), rows, "No seed fits. These would, after one repair:")
    else:
        print("No seed fits, and no single repair helps. Check the booster and the cards' order.")

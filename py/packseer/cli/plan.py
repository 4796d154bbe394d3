"""The plan command."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from packseer.cli import shop_options as options
from packseer.cli.console import JsonFlag, print_json, with_progress
from packseer.cli.deck import apart_json, deck_from, print_apart
from packseer.cli.plan_options import (
    EVERY_BOOSTER,
    BudgetOption,
    PriceOption,
    UnlockedOption,
    VisitOption,
    WantOption,
    boosters_from,
    journal_from,
    prices_from,
)
from packseer.cli.plan_output import answer_json, plan_in, print_answer
from packseer.cli.plan_trades import checklist_json, print_checklist
from packseer.cli.shop_options import BackupOption, OwnedOption, ProfileOption, TableOption
from packseer.duelists import Region
from packseer.duelists.friends import USUAL_LEVEL
from packseer.duelists.roster import require_roster
from packseer.errors import InputError
from packseer.planning import journal_at, plan_for
from packseer.shop.decks.standing import apart, deck_lines
from packseer.shop.known.notation import parse_purchase
from packseer.shop.planner.goal import Goal, GoalKind, wants_named
from packseer.shop.planner.policy import deck_wants
from packseer.shop.planner.solve import HIGHEST_EFFORT
from packseer.trading import trade_checklist

app = typer.Typer()

_EFFORT = 8


@app.command("plan")
def plan_purchases(
    seed: Annotated[int | None, typer.Argument(metavar="[SEED]", help="0 to 65535; or use --backup.")] = None,
    want: WantOption = None,
    kind: Annotated[
        GoalKind,
        typer.Option(
            "--goal",
            help="All the wanted cards in one visit, or over days; any one; the most new for --budget; "
            "or the whole collection.",
        ),
    ] = "all",
    budget: BudgetOption = None,
    unlocked: UnlockedOption = EVERY_BOOSTER,
    price: PriceOption = None,
    visit: VisitOption = None,
    bought: Annotated[
        list[str] | None, typer.Option(metavar="BOOSTER:SLOT", help="A pack already bought on this visit.")
    ] = None,
    effort: Annotated[int, typer.Option(help=f"How long to search, 1 to {HIGHEST_EFFORT}.")] = _EFFORT,
    boosters: Annotated[
        str | None, typer.Option(help="With --goal complete: finish only these boosters, such as 1-3,7.")
    ] = None,
    rares_only: Annotated[
        bool, typer.Option("--rares-only", help="With --goal complete: no commons.")
    ] = False,
    buy_spares: Annotated[
        bool,
        typer.Option("--trades", help="With --goal complete: also buy the spare copies that trades need."),
    ] = False,
    region: Annotated[Region, typer.Option(help="The cartridge, for the trades.")] = "pal",
    deck: Annotated[Path | None, typer.Option(metavar="FILE", help="Plan this deck, over days.")] = None,
    side: Annotated[bool, typer.Option("--side", help="With --deck: its side deck too.")] = False,
    fewer_exchanges: Annotated[
        bool,
        typer.Option("--fewer-exchanges", help="Over days: spend a few more packs to buy in longer runs."),
    ] = False,
    level: Annotated[int, typer.Option(help="Your level, for the duels that trades take.")] = USUAL_LEVEL,
    owned: OwnedOption = None,
    backup: BackupOption = None,
    profile: ProfileOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the cheapest packs that give the wanted cards or a deck, or that finish the collection."""
    if kind == "most-new" and want:
        raise InputError("--goal most-new takes a --budget, and no --want.")
    if deck and (want or kind not in ("all", "over-days")):
        raise InputError("--deck is a goal of its own, so it takes neither --want nor --goal.")
    if side and not deck:
        raise InputError("--side needs --deck.")
    if kind == "over-days" and not (want or deck):
        raise InputError("--goal over-days needs --want or --deck.")
    if backup is None and seed is None:
        raise InputError("Give a seed, or a backup with --backup.")
    journal = journal_from(backup, profile, table, seed=seed, visit=visit, bought=bought, owned=owned)
    catalog = journal.catalog if journal else options.catalog_from(table)
    goal = Goal(
        wants_named(catalog, want or ()),
        "over-days" if deck else kind,
        budget,
        boosters_from(catalog, unlocked),
        prices_from(catalog, price),
        None if boosters is None else boosters_from(catalog, boosters),
        rares_only,
        fewer_exchanges,
        daily_budget=budget,
    )
    if buy_spares and not goal.whole_collection:
        raise InputError("--trades needs --goal complete, with neither --boosters nor --rares-only.")
    if buy_spares and not catalog.practice:
        require_roster()
    if journal is None:
        purchases = [parse_purchase(catalog, purchase) for purchase in bought or ()]
        file = options.collection_from(catalog, owned) if owned else None
        journal = journal_at(catalog, options.lookup(), file, seed or 0, visit or "first", purchases)
    left_out = None
    if deck:
        listed, collection = deck_from(catalog, deck), journal.day.collection
        goal = replace(goal, wants=deck_wants(catalog, listed.deck, collection.copies, side=side))
        left_out = apart(deck_lines(collection, listed.deck, goal.unlocked), side=side)
    trades = trade_checklist(journal.day, region, level) if goal.whole_collection else None
    search = plan_for(
        journal, goal, effort=effort, region=region, spares=buy_spares, by_rarity=backup is None
    )
    answer = with_progress("Planning", search)
    if as_json:
        fields = answer_json(answer) | (apart_json(left_out, listed) if left_out else {})
        print_json(fields | (checklist_json(trades) if trades else {}))
    else:
        print_answer(answer)
        if trades:
            print_checklist(trades)
        if left_out:
            print_apart(left_out, listed)
    # To a collector, the pack that starts the day is the whole answer.
    if plan_in(answer).cost is None and not (answer.outlook and answer.advice.probe):
        raise typer.Exit(1)

"""The plan command."""

from typing import Annotated

import typer

from packseer.cli import shop_options as options
from packseer.cli.console import JsonFlag, print_json, with_progress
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
from packseer.cli.plan_output import Answer, answer_json, print_answer
from packseer.cli.shop_options import BackupOption, OwnedOption, ProfileOption, TableOption
from packseer.duelists import Region, load_roster, remaining_trades
from packseer.duelists.roster import require_roster
from packseer.errors import InputError, check_range
from packseer.shop.known.collection_file import CollectionFile
from packseer.shop.known.notation import parse_purchase
from packseer.shop.planner.advice import advise, advise_from_seed
from packseer.shop.planner.belief import likeliest_shop
from packseer.shop.planner.complete.outlook import outlook
from packseer.shop.planner.goal import Goal, GoalKind, wants_named
from packseer.shop.planner.policy import with_spares
from packseer.shop.planner.questions import questions_for
from packseer.shop.planner.replay import replay, shop_after
from packseer.shop.planner.solve import HIGHEST_EFFORT
from packseer.shop.simulator import Shop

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
            help="All the wanted cards, any one, the most new for --budget, or the whole collection.",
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
    owned: OwnedOption = None,
    backup: BackupOption = None,
    profile: ProfileOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the cheapest packs that give the wanted cards, or that finish the collection."""
    check_range("The effort", effort, 1, HIGHEST_EFFORT)
    if kind == "most-new" and want:
        raise InputError("--goal most-new takes a --budget, and no --want.")
    if backup is None and seed is None:
        raise InputError("Give a seed, or a backup with --backup.")
    journal = journal_from(backup, profile, table, seed=seed, visit=visit, bought=bought, owned=owned)
    catalog = journal.catalog if journal else options.catalog_from(table)
    goal = Goal(
        wants_named(catalog, want or ()),
        kind,
        budget,
        boosters_from(catalog, unlocked),
        prices_from(catalog, price),
        None if boosters is None else boosters_from(catalog, boosters),
        rares_only,
    )
    if buy_spares and not goal.whole_collection:
        raise InputError("--trades needs --goal complete, with neither --boosters nor --rares-only.")
    if journal:
        shop = likeliest_shop(journal.day, next(iter(journal.day.threads), None))
        copies = journal.day.collection.copies
        traded = {name: count for name, (count, _) in journal.day.collection.traded.items()}
    else:
        file = options.collection_from(catalog, owned) if owned else CollectionFile({}, [])
        start = Shop(catalog, file.cards).visit(seed or 0, visit or "first")
        purchases = [parse_purchase(catalog, purchase) for purchase in bought or ()]
        shop = shop_after(start, replay(start, purchases))
        copies, traded = shop.owned, file.traded
    trades = None
    if goal.whole_collection and not catalog.practice:
        roster = require_roster() if buy_spares else load_roster()
        trades = remaining_trades(roster, catalog, copies, traded, region) if roster else None
    if trades and buy_spares:
        goal = with_spares(goal, trades.spares, copies)
    search = (
        advise(journal.day, goal, effort=effort)
        if journal
        else advise_from_seed(start, purchases, goal, effort=effort)
    )
    found = with_progress("Planning", search)
    questions = questions_for(journal, goal, found) if journal else []
    job = outlook(shop, goal, found.plan.steps if found.plan else ()) if kind == "complete" else None
    answer = Answer(shop, goal, found, questions, job, trades)
    if as_json:
        print_json(answer_json(answer))
    else:
        print_answer(answer)
    # To a collector, the pack that starts the day is the whole answer.
    if answer.plan.cost is None and not (job and found.probe):
        raise typer.Exit(1)

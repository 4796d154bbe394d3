"""Commands: plan, frames, timer."""

from dataclasses import asdict
from typing import Annotated, Literal

import typer

from packseer import timing
from packseer.cli import shop_options as options
from packseer.cli.console import JsonFlag, print_json, print_table, with_progress
from packseer.cli.plan_options import (
    EVERY_BOOSTER,
    BudgetOption,
    PriceOption,
    UnlockedOption,
    VisitOption,
    WantOption,
    boosters_from,
    day_from,
    journal_from,
    prices_from,
)
from packseer.cli.plan_output import Answer, answer_json, print_answer
from packseer.cli.shop_options import BackupOption, OwnedOption, ProfileOption, TableOption
from packseer.duelists import Region, load_roster, remaining_trades
from packseer.duelists.roster import require_roster
from packseer.errors import InputError, check_range
from packseer.shop.cards.catalog import Card
from packseer.shop.known.collection_file import CollectionFile
from packseer.shop.known.notation import parse_purchase
from packseer.shop.planner.advice import advise, advise_from_seed
from packseer.shop.planner.belief import likeliest_shop
from packseer.shop.planner.complete.outlook import outlook
from packseer.shop.planner.frames import frame_windows
from packseer.shop.planner.goal import Goal, GoalKind, wants_named
from packseer.shop.planner.policy import with_spares
from packseer.shop.planner.questions import questions_for
from packseer.shop.planner.replay import replay, shop_after
from packseer.shop.planner.solve import HIGHEST_EFFORT
from packseer.shop.simulator import SEEDS, Shop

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


@app.command()
def frames(
    want: WantOption = None,
    visit: VisitOption = None,
    first: Annotated[int, typer.Option("--from", help="The earliest frame.")] = 0,
    last: Annotated[
        int | None, typer.Option("--to", help="The latest frame; by default, all 65,536.")
    ] = None,
    limit: Annotated[int, typer.Option(help="How many windows to list.")] = 20,
    spread: Annotated[
        float | None, typer.Option(help="Your timing's standard deviation in frames: ranks by chance.")
    ] = None,
    owned: OwnedOption = None,
    backup: BackupOption = None,
    profile: ProfileOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find runs of frames at which the first pack has a wanted card, the widest first."""
    day = day_from(backup, profile, table, owned=owned)
    catalog = day.catalog if day else options.catalog_from(table)
    cards = Goal(wants_named(catalog, want or ())).cards
    shop = likeliest_shop(day) if day else Shop(catalog, options.owned_from(catalog, owned))
    visit = visit or ("later" if shop.sold else "first")
    last = min(first + SEEDS - 1, timing.LAST_FRAME) if last is None else last
    search = frame_windows(
        shop, options.lookup(), cards, visit, first=first, last=last, limit=limit, spread=spread
    )
    rows = []
    for window in with_progress("Searching frames", search):
        slots = day.free_slots(window.booster, window.rarity) if day and window.rarity else []
        rows.append(
            {
                "start": window.start,
                "length": window.length,
                "seconds": round(timing.to_ms(window.start) / 1000, 1),
                "booster": catalog.boosters[window.booster].name,
                "slot": window.slot or next(iter(slots), None),
                "rarity": window.rarity,
                "card": catalog.name(Card(window.booster, window.position)),
                "chance": window.chance,
            }
        )
    if as_json:
        print_json({"windows": rows})
    elif rows:
        shown = [key for key in rows[0] if any(row[key] is not None for row in rows)]
        print_table([key.capitalize() for key in shown], ([row[key] for key in shown] for row in rows))
    else:
        print("No frame in that range puts a wanted card in the first pack.")
    if not rows:
        raise typer.Exit(1)


@app.command()
def timer(
    game: Annotated[Literal["shop", "gen3", "gen4", "gen5"], typer.Argument(metavar="shop|gen3|gen4|gen5")],
    frame: Annotated[int | None, typer.Option(help="Shop and Gen III: the target.")] = None,
    length: Annotated[int, typer.Option(help="Shop: the window's length in frames.")] = 1,
    delay: Annotated[int | None, typer.Option(help="Gen IV: the target delay.")] = None,
    second: Annotated[int | None, typer.Option(help="Gen IV and V: the target second.")] = None,
    calibration: Annotated[
        int | None, typer.Option(help="Shop and Gen III: ms. Gen IV: the calibrated delay. Gen V: frames.")
    ] = None,
    calibrated_second: Annotated[int, typer.Option(help="Gen IV.")] = timing.GEN4_SECOND,
    lead_in: Annotated[int, typer.Option(help="Gen III: ms before the reset.")] = timing.GEN3_LEAD_IN,
    console: Annotated[
        timing.Console | None, typer.Option(help="Gen III: gba by default. Others: ds.")
    ] = None,
    hit: Annotated[int | None, typer.Option(help="What was really hit: calibrates for the next run.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out a timer's phases, and its calibration after a miss."""
    console = console or ("gba" if game == "gen3" else "ds")
    if calibration is None:
        calibration = {"gen4": timing.GEN4_DELAY, "gen5": timing.GEN5_CALIBRATION}.get(game, 0)
    if game == "shop":
        frame = _needed(frame, "--frame")
        if hit is not None:
            calibration = timing.shop_calibrate(frame, length, hit, calibration)
        schedule = timing.Schedule((timing.shop_wait(frame, length, calibration),))
    elif game == "gen3":
        frame = _needed(frame, "--frame")
        if hit is not None:
            calibration = timing.gen3_calibrate(frame, hit, calibration, console)
        schedule = timing.gen3_schedule(frame, calibration, lead_in, console)
    elif game == "gen4":
        delay, second = _needed(delay, "--delay"), _needed(second, "--second")
        if hit is not None:
            calibration = timing.gen4_calibrate(delay, hit, calibration, console)
        schedule = timing.gen4_schedule(delay, second, calibration, calibrated_second, console)
    else:
        second = _needed(second, "--second")
        if hit is not None:
            calibration = timing.gen5_calibrate(second, hit, calibration, console)
        schedule = timing.gen5_schedule(second, calibration, console)
    if as_json:
        print_json({**asdict(schedule), "calibration": calibration})
        return
    print_table(("Phase", "Milliseconds"), enumerate(schedule.phases, 1), f"Calibration: {calibration}")
    if schedule.minutes_early is not None:
        print(f"Minutes to set the DS clock early: {schedule.minutes_early}")


def _needed(value: int | None, flag: str) -> int:
    if value is None:
        raise InputError(f"This timer needs {flag}.")
    return check_range(flag, value, 0, timing.LAST_FRAME)

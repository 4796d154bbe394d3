"""Commands: frames, routes, timer."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from packseer import timing
from packseer.cli import shop_options as options
from packseer.cli.console import JsonFlag, print_json, print_table, warn, with_progress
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
from packseer.cli.shop_options import BackupOption, OwnedOption, ProfileOption, TableOption
from packseer.errors import InputError, check_range
from packseer.planning import journal_of
from packseer.shop.cards.catalog import Card, Catalog
from packseer.shop.history.day import Day
from packseer.shop.planner.frames import Window
from packseer.shop.planner.goal import Goal, wants_named
from packseer.shop.planner.routes import USUAL_ROUTES
from packseer.shop.planner.solve import HIGHEST_EFFORT
from packseer.shop.planner.timed import JudgedRoutes, resumed, routes_on, windows_on
from packseer.shop.simulator import SEEDS
from packseer.timer.targets import (
    TimerCalibrations,
    TimerTarget,
    calibration_after,
    objection_to,
    schedule_for,
    usual_calibration,
)

app = typer.Typer()

FromOption = Annotated[int, typer.Option("--from", help="The earliest frame.")]
ToOption = Annotated[int | None, typer.Option("--to", help="The latest frame; by default, all 65,536.")]

_EFFORT = 8


@app.command()
def frames(
    want: WantOption = None,
    visit: VisitOption = None,
    first: FromOption = 0,
    last: ToOption = None,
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
    day = _day(backup, profile, table, owned)
    catalog, visit = day.catalog, visit or day.next_visit
    cards = Goal(wants_named(catalog, want or ())).cards
    search = windows_on(day, cards, visit, first=first, last=_last(first, last), limit=limit, spread=spread)
    found = with_progress("Searching frames", search)
    rows = [_window_row(catalog, each.window) for each in found]
    caveat = next((each.caveat for each in found if each.caveat), "")
    if as_json:
        listed = [{**row, "sure": not each.caveat} for row, each in zip(rows, found, strict=True)]
        print_json({"windows": listed, "caveat": caveat})
    elif rows:
        shown = [key for key in rows[0] if any(row[key] is not None for row in rows)]
        print_table([key.capitalize() for key in shown], ([row[key] for key in shown] for row in rows))
        if caveat:
            print("Not sure.", caveat)
    else:
        print("No frame in that range puts a wanted card in the first pack.")
    if not rows:
        raise typer.Exit(1)


@app.command()
def routes(
    want: WantOption = None,
    kind: Annotated[
        Literal["all", "any"], typer.Option("--goal", help="All the wanted cards, or any one.")
    ] = "all",
    first: FromOption = 0,
    last: ToOption = None,
    limit: Annotated[int, typer.Option(help="How many routes to list.")] = USUAL_ROUTES,
    budget: BudgetOption = None,
    unlocked: UnlockedOption = EVERY_BOOSTER,
    price: PriceOption = None,
    visit: VisitOption = None,
    effort: Annotated[int, typer.Option(help=f"How long to search, 1 to {HIGHEST_EFFORT}.")] = _EFFORT,
    owned: OwnedOption = None,
    backup: BackupOption = None,
    profile: ProfileOption = None,
    table: TableOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the frames on which the wanted cards come cheapest, and the packs to buy on each."""
    day = _day(backup, profile, table, owned)
    catalog, visit = day.catalog, visit or day.next_visit
    wants = wants_named(catalog, want or ())
    goal = Goal(wants, kind, budget, boosters_from(catalog, unlocked), prices_from(catalog, price))
    search = routes_on(day, goal, visit, first=first, last=_last(first, last), limit=limit, effort=effort)
    found = with_progress("Searching frames", search)
    sure = bool(found.routes) and not any(each.caveat for each in found.routes)
    if as_json:
        listed = [
            {"frame": r.frame, "cost": r.cost, "steps": [options.pack_json(catalog, s) for s in r.steps]}
            for r in (each.route for each in found.routes)
        ]
        print_json({"routes": listed, "proved": found.proved, "sure": sure, "reason": found.reason})
    else:
        _print_routes(catalog, found)
    if not found.routes:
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
    aimed_with = {"gen4": (delay, "--delay"), "gen5": (second, "--second")}.get(game, (frame, "--frame"))
    target = TimerTarget(kind=game, value=_needed(*aimed_with), length=length)
    if game == "gen4":
        target["second"] = _needed(second, "--second")
    if console:
        target["console"] = console
    if calibration is None:
        calibration = usual_calibration(game)
    objection = None
    if hit is not None:
        objection, calibration = objection_to(target, hit), calibration_after(target, hit, calibration)
    try:
        settings = TimerCalibrations(lead_in=lead_in, gen4_second=calibrated_second)
        schedule = schedule_for(target, calibration, settings)
    except InputError as error:
        raise InputError(f"{objection} Check --hit." if objection else str(error)) from None
    if objection:
        warn(f"{objection} Check --hit before you use this calibration.")
    if as_json:
        print_json({**asdict(schedule), "calibration": calibration})
        return
    print_table(("Phase", "Milliseconds"), enumerate(schedule.phases, 1), f"Calibration: {calibration}")
    if schedule.minutes_early is not None:
        print(f"Minutes to set the DS clock early: {schedule.minutes_early}")


def _day(backup: Path | None, profile: str | None, table: Path | None, owned: Path | None) -> Day:
    """The backup's day after saving and restarting. Without one, a morning with the cards in `owned`."""
    if playthrough := journal_from(backup, profile, table, owned=owned):
        return resumed(playthrough, "now").day
    catalog = options.catalog_from(table)
    return journal_of(
        catalog, options.lookup(), options.collection_from(catalog, owned) if owned else None
    ).day


def _window_row(catalog: Catalog, window: Window) -> dict[str, object]:
    return {
        "start": window.start,
        "length": window.length,
        "seconds": _seconds(window.start),
        "booster": catalog.boosters[window.booster].name,
        "slot": window.slot,
        "rarity": window.rarity,
        "card": catalog.name(Card(window.booster, window.position)),
        "chance": window.chance,
    }


def _last(first: int, last: int | None) -> int:
    return min(first + SEEDS - 1, timing.LAST_FRAME) if last is None else last


def _seconds(frame: int) -> float:
    return round(timing.to_ms(frame) / 1000, 1)


def _needed(value: int | None, flag: str) -> int:
    if value is None:
        raise InputError(f"This timer needs {flag}.")
    return check_range(flag, value, 0, timing.LAST_FRAME)


def _print_routes(catalog: Catalog, found: JudgedRoutes) -> None:
    if not found.routes:
        print(found.reason or "No route found. One may still exist: a higher --effort searches longer.")
        return
    print("The first route is proved the best." if found.proved else "Best found: a cheaper route may exist.")
    for caveat in dict.fromkeys(each.caveat for each in found.routes if each.caveat):
        print("Not sure.", caveat)
    for route in (each.route for each in found.routes):
        title = f"\nFrame {route.frame} ({_seconds(route.frame)} s): {route.cost:,} KC Points"
        options.print_packs(catalog, route.steps, title)

"""Commands: duelists."""

from dataclasses import asdict
from typing import Annotated

import typer

from packseer import duelists
from packseer.cli.console import JsonFlag, print_json, print_table
from packseer.duelists import Effort, Meeting, Region, Trade, Trader
from packseer.duelists.errands import said_once
from packseer.duelists.friends import TEMPERS, moods
from packseer.duelists.map_chances import quarter_of, shadow_times
from packseer.duelists.roster import LAST_STAGE, load_roster, require_roster
from packseer.duelists.story import likely_stage

app = typer.Typer(help="Who is on the map, how friendship grows, and what each duelist trades.")

Name = Annotated[str, typer.Argument(metavar="DUELIST", help="A name, or one word of it.")]
RegionOption = Annotated[Region, typer.Option(help="The cartridge: pal (Europe) or ntsc (the US).")]


@app.command("list")
def list_duelists(region: RegionOption = "pal", as_json: JsonFlag = False) -> None:
    """List every duelist, with the stages in which they are on the map."""
    roster = require_roster()
    stages = {name: duelists.stages_fitting(roster, [name], region) for name in roster.names}
    if as_json:
        print_json(
            {"duelists": [{"name": n, "stages": s, "trades": n in roster.traders} for n, s in stages.items()]}
        )
        return
    lines = (
        (
            name,
            ", ".join(map(str, on_map)) or "only in shadow games",
            "yes" if name in roster.traders else "no",
        )
        for name, on_map in stages.items()
    )
    print_table(("Duelist", "Stages", "Trades"), lines)


@app.command()
def where(
    duelist: Name,
    stage: Annotated[
        int | None,
        typer.Option(help="0 to 10. By default the last that fits --seen; 10 is after the last boss."),
    ] = None,
    seen: Annotated[list[str] | None, typer.Option(help="Someone lately on your map. Repeatable.")] = None,
    region: RegionOption = "pal",
    as_json: JsonFlag = False,
) -> None:
    """Give the chance of meeting a duelist, by city and time of day."""
    roster = require_roster()
    name = roster.find(duelist)
    stage = likely_stage(roster, seen or (), region) if stage is None else stage
    meetings = duelists.where(roster, name, stage, region, seen or ())
    shadows = shadow_times(roster, name, stage)
    if as_json:
        ambushes = {"shadow_games": [{"city": c, "time": t} for c, t in shadows]} if shadows else {}
        print_json({"times": [_meeting_json(meeting) for meeting in meetings], **ambushes})
        return
    when = f"stage {stage}" + (" (after the last boss)" if stage == LAST_STAGE else "")
    if meetings:
        lines = ((m.city, m.time, quarter_of(m.time), f"{m.chance:.1%}", _spread(m)) for m in meetings)
        title = f"{name}, {when}. These are chances, not a forecast."
        print_table(("City", "Time", "Symbol", "Chance", "By substage"), lines, title)
    elif not roster.lineups(stage, region):
        print(f"The game's files have no lists for {when}, so who is on its map is not known.")
    else:
        stages = ", ".join(map(str, duelists.stages_fitting(roster, [name], region)))
        print(f"{name} is not on the map in {when}." + (f" Stages with {name}: {stages}." if stages else ""))
    for city in sorted({city for city, _ in shadows}):
        times = ", ".join(str(time) for place, time in shadows if place == city)
        print(
            f"A shadow game in city {city} may be against {name}, at times {times}. Its chance is not known."
        )


@app.command()
def friendship(
    duelist: Name,
    level: Annotated[int, typer.Option(help="Your level.")] = 1,
    duels_a_day: Annotated[int, typer.Option(help="How often you duel them.")] = 1,
    as_json: JsonFlag = False,
) -> None:
    """Say how many duels and days make a friend, and how long one can be left alone."""
    roster = load_roster()
    name = roster.find(duelist) if roster else duelist
    if roster and name not in TEMPERS:
        _never(name, "makes friends", as_json, friendly=None, best=None)
        return
    found = duelists.friendship(name, level, duels_a_day)
    if as_json:
        print_json(asdict(found))
        return
    print(f"{found.duelist}, from a first meeting at level {level}. Won or lost, every duel counts.")
    print(f"Friendly: {_effort(found.friendly)}.\nBest: {_effort(found.best)}.")
    print(f"Safe to leave alone: {found.days_alone} days, or {found.days_alone_registered} once registered.")


@app.command()
def trades(
    duelist: Annotated[str | None, typer.Argument(metavar="[DUELIST]", help="By default, everyone.")] = None,
    region: RegionOption = "pal",
    as_json: JsonFlag = False,
) -> None:
    """List what a duelist offers and asks for, with the chance after each duel."""
    roster = require_roster()
    name = None if duelist is None else roster.find(duelist)
    if name and name not in roster.traders:
        _never(name, "trades", as_json, trades=[])
        return
    listed = [(t, trade) for t in roster.traders.values() if name in (None, t.name) for trade in t.trades]
    obstacles = {trade.offer: duelists.obstacle(roster, trade.offer, region) for _, trade in listed}
    if as_json:
        rows = [
            {
                **_trade_json(t, trade, offered=roster.can_offer(trade, region)),
                "obstacle": obstacles[trade.offer],
            }
            for t, trade in listed
        ]
        print_json({"trades": rows})
        return
    lines = (
        (
            t.name,
            "random" if trade.request is None else "fixed",
            trade.offer,
            " or ".join(t.prices(trade)),
            *(
                f"{t.odds(trade, mood).alone:.1%}"
                for mood in moods(t.name)
                if roster.can_offer(trade, region)
            ),
        )
        for t, trade in listed
    )
    print_table(("Duelist", "Kind", "Gives", "For a spare", "Friendly", "Best"), lines)
    print("\nChances are after each duel, once registered. They are halved until you have the deck recipe.")
    if any(trade.request for _, trade in listed):
        print("Fixed trades come after the last boss. A spare of a random request halves their chance.")
    for sentence in said_once({card: reason for card, reason in obstacles.items() if reason}):
        print(sentence)


def _never(name: str, does: str, as_json: bool, **fields: object) -> None:
    if as_json:
        print_json({"duelist": name, **fields})
    else:
        print(f"{name} never {does}.")


def _meeting_json(meeting: Meeting) -> dict[str, float]:
    spread = {"low": meeting.low, "high": meeting.high} if meeting.low != meeting.high else {}
    return {"city": meeting.city, "time": meeting.time, "chance": meeting.chance, **spread}


def _trade_json(trader: Trader, trade: Trade, *, offered: bool) -> dict[str, object]:
    return {
        "duelist": trader.name,
        "offer": trade.offer,
        "for": trade.request,
        "requests": trader.prices(trade),
        "chance": {mood: trader.odds(trade, mood).alone if offered else 0.0 for mood in moods(trader.name)},
    }


def _spread(meeting: Meeting) -> str:
    return f"{meeting.low:.1%} to {meeting.high:.1%}" if meeting.low != meeting.high else ""


def _effort(effort: Effort | None) -> str:
    return f"about {effort.duels} duels over {effort.days} days" if effort else "never"

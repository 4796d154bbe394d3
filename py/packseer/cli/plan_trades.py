"""The checklist of trades that ends a plan for the whole collection."""

from dataclasses import asdict

from packseer.duelists.map_chances import quarter_of
from packseer.trading import Checklist, Stop


def checklist_json(trades: Checklist) -> dict[str, object]:
    stops = [
        {
            "duelist": stop.duelist,
            "meeting": stop.meeting and asdict(stop.meeting),
            "trades": [
                {"card": t.card, "for": t.price, "swap": t.swap, "ready": t.ready} for t in stop.tasks
            ],
            "avoid": stop.avoid,
            "duels": stop.duels,
        }
        for stop in trades.stops
    ]
    return {"checklist": stops, "duels": trades.duels, "out_of_reach": trades.out_of_reach}


def print_checklist(trades: Checklist) -> None:
    if trades.stops:
        print(f"\nTrades that remain (--trades buys their spare copies): about {trades.duels} duels in all.")
    for number, stop in enumerate(trades.stops, 1):
        print(f"{number}. {stop.duelist}: about {stop.duels} duels.{_whereabouts(stop)}")
        for task in stop.tasks:
            print(f"   {task.card}, for {task.price}{' (a swap: you give it up)' if task.swap else ''}.")
        if stop.avoid:
            print(f"   Keep these in a deck, or hold none: {'; '.join(stop.avoid)}.")
    for reason in trades.out_of_reach:
        print(reason)


def _whereabouts(stop: Stop) -> str:
    if not (best := stop.meeting):
        return ""
    return f" After the last boss, try city {best.city} at time {best.time} ({quarter_of(best.time)})."

"""What the plan command prints."""

from dataclasses import asdict, replace
from itertools import accumulate

from packseer.cli import shop_options as options
from packseer.cli.console import print_table
from packseer.messages import Message
from packseer.planning import Planned
from packseer.shop.cards.catalog import RARITIES, Catalog
from packseer.shop.planner.complete.estimate import Estimate
from packseer.shop.planner.complete.outlook import Outlook
from packseer.shop.planner.exchanges import exchange_numbers, exchanges_of
from packseer.shop.planner.goal import Plan, off_sale_words, remedy_words
from packseer.shop.planner.probe import Probe
from packseer.shop.planner.replay import new_cards

_OVER_DAYS = "To plan over several days, use --goal over-days, or --deck FILE."
_NAMED = 5  # A booster's missing cards are listed by name up to this many.


def plan_in(answer: Planned) -> Plan:
    """The advice's plan, or one that says why there is none."""
    if answer.advice.plan:
        return answer.advice.plan
    reason = "The backup's open visit is not known well enough to plan. Enter a pack in the app first."
    if probe := answer.advice.probe:
        slot = _slot(answer.shop.catalog, probe)
        reason = f"Too much is unknown to plan. Buy {slot} and enter it."
        if answer.outlook:
            reason = f"Open {slot} first, and enter it: its cards show what comes next."
    return Plan("not-found", reason=Message(reason))


def answer_json(answer: Planned) -> dict[str, object]:
    catalog, advice, plan = answer.shop.catalog, answer.advice, plan_in(answer)
    fields: dict[str, object] = {
        **asdict(replace(plan, steps=())),
        "steps": [options.pack_json(catalog, step) for step in plan.steps],
        "sure": advice.sure,
        "caveat": advice.caveat,
        "questions": [each.question.text for each in answer.questions],
    }
    if _more_days_help(answer):
        fields["hint"] = _OVER_DAYS
    if advice.plan is None:
        fields["probe"] = _slot_json(catalog, advice.probe)
    if job := answer.outlook:
        fields |= {
            "new_per_step": new_cards(answer.shop, plan.steps),
            "missing": len(job.missing),
            "missing_cards": [
                {
                    "booster": catalog.boosters[c.booster].name,
                    "rarity": catalog.rarity(c),
                    "card": catalog.name(c),
                }
                for c in job.missing
            ],
            "estimate": {"packs": job.estimate.packs, "days": job.estimate.days},
            "exchanges": len(exchanges_of(plan.steps)),
            "ways": list(map(asdict, job.ways)),
            "left_out_wants": list(map(catalog.name, job.left_out)),
            "estimated_points": job.estimate.points,
            "blind": asdict(job.blind),
            "tomorrow": _slot_json(catalog, job.tomorrow),
            "trades": [
                {
                    "card": errand.card,
                    "duelists": [t.duelist for t in errand.trades],
                    "for": errand.price,
                    "swap": errand.spare is None,
                }
                for errand in (answer.trades.errands if answer.trades else ())
            ],
        }
    return fields


def print_answer(answer: Planned) -> None:
    plan = plan_in(answer)
    if answer.advice.plan is None:
        print(plan.reason)
    elif plan.cost is None:
        heading = "Impossible." if plan.status == "impossible" else "No plan found."
        print(heading, plan.reason or "One may still exist: a higher --effort searches longer.")
        print(*(f"- {remedy_words(remedy)}" for remedy in plan.instead), sep="\n")
        if _more_days_help(answer):
            print(_OVER_DAYS)
    else:
        if plan.steps or not answer.outlook:
            _print_steps(answer)
        if answer.outlook:
            stop = "Then stop for today. " if plan.steps else "Stop for today. "
            print(f"{stop if plan.instead else ''}{plan.reason}")
        if answer.advice.caveat:
            print("Not sure.", answer.advice.caveat)
    for each in answer.questions[:1]:
        print(f"To settle it, answer this in the app: {each.question.text}")
    if answer.outlook and answer.outlook.estimate.packs:
        _print_outlook(answer.shop.catalog, answer.outlook, stops=plan.cost is not None)
    for card in answer.outlook.left_out if answer.outlook else ():
        if (reason := off_sale_words(answer.shop.catalog, card)) != plan.reason:
            print("Left out:", reason)


def _more_days_help(answer: Planned) -> bool:
    return answer.goal.kind == "all" and "wait" in plan_in(answer).instead


def _print_steps(answer: Planned) -> None:
    plan, advice = plan_in(answer), answer.advice
    if plan.status == "optimal":
        claim = "Optimal"
    elif plan.lower_bound is not None:
        claim = f"Best found (no plan costs less than {plan.lower_bound:,})"
    elif plan.most_new_bound is not None:
        claim = f"Best found (no plan gives more than {plan.most_new_bound} new cards)"
    else:
        claim = "Best found"
    costs = accumulate(answer.goal.price(step.booster) for step in plan.steps)
    rows: list[tuple[object, ...]] = []
    for step, new, cost in zip(plan.steps, new_cards(answer.shop, plan.steps), costs, strict=True):
        booster = answer.shop.catalog.boosters[step.booster]
        cards = "; ".join(booster.names[position] for position in step.cards)
        rows.append((booster.name, step.slot or "?", step.rarity, cards, new, f"{cost:,}"))
    title = f"{claim}: {plan.cost:,} KC Points, {'' if advice.exact else 'up to '}{plan.new_cards} new cards."
    heads: tuple[str, ...] = ("Booster", "Slot", "Rarity", "Cards", "New", "Spent")
    if answer.goal.fewer_exchanges:
        heads = ("Exchange", *heads)
        rows = [(number, *row) for number, row in zip(exchange_numbers(plan.steps), rows, strict=True)]
        title += " An exchange is assumed to open in slot order."
    print_table(heads, rows, title)


def _print_outlook(catalog: Catalog, job: Outlook, *, stops: bool) -> None:
    if job.tomorrow and stops:
        print(f"On the new day, open {_slot(catalog, job.tomorrow)} first.")
    rows = []
    for booster in catalog.boosters:
        if cards := [card for card in job.missing if card.booster == booster.index]:
            counts = (sum(catalog.rarity(card) == rarity for card in cards) for rarity in RARITIES)
            rows.append(
                (booster.name, *counts, "; ".join(map(catalog.name, cards)) if len(cards) <= _NAMED else "")
            )
    print()
    print_table(("Booster", *RARITIES, "Cards"), rows, f"Missing now: {len(job.missing):,}.")
    if job.locked:
        print(f"Missing from locked boosters, and left out: {len(job.locked):,}.")

    def row(way: str, figures: Estimate) -> tuple[str, str, int, str, int]:
        return way, f"{figures.packs:,}", figures.exchanges, f"{figures.points:,}", figures.days

    ways = [row("With these plans", job.estimate), row("Buying blind", job.blind)]
    print()
    print_table(("", "Packs", "Exchanges", "KC Points", "Days"), ways, "An estimate of all that is left:")
    for way in job.ways:
        name = "With" if way.fewer_exchanges else "Without"
        print(f"{name} --fewer-exchanges: about {way.packs:,} packs in {way.exchanges:,} exchanges.")


def _slot(catalog: Catalog, probe: Probe) -> str:
    return f"slot {probe.slot} of {catalog.boosters[probe.booster].name}"


def _slot_json(catalog: Catalog, probe: Probe | None) -> dict[str, object] | None:
    return {"booster": catalog.boosters[probe.booster].name, "slot": probe.slot} if probe else None

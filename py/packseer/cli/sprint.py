"""Commands: sprint."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from packseer import sprint
from packseer.cli.console import JsonFlag, print_json, print_table, read_file, warn, with_progress
from packseer.errors import InputError, quote
from packseer.sprint import CardSet, EditLimits, Proposal, Tally
from packseer.sprint.duels import replay_draws, worst_pair
from packseer.sprint.model import MOST_TOKENS, check_tokens
from packseer.sprint.set_file import LARGEST_SET, UnknownFieldError, read_set_file
from packseer.sprint.strength import average_attack, deck_strength
from packseer.sprint.verdict import verdict
from packseer.tabular import read_number

app = typer.Typer(help="Count and balance the decks of the board game Pegasus' Castle Sprint.")

File = Annotated[
    Path | None,
    typer.Argument(help="CSV of deck, card, attack, field and maybe count. By default, the printed game."),
]
Fix = Annotated[bool, typer.Option("--fix", help="Use the published three-edit fix in place of a file.")]
Tokens = Annotated[str | None, typer.Option(help="The field tokens, as in night=8,day=7.")]
Multiplier = Annotated[float | None, typer.Option(help="What a matching field multiplies attack by.")]
NoFields = Annotated[bool, typer.Option("--no-fields", help="Ignore fields.")]
Deck = Annotated[str, typer.Option(help="Your deck.")]
Locks = Annotated[
    list[str] | None,
    typer.Option("--lock", help="Keep a deck, a card by name, or DECK:POSITION. Repeatable."),
]
MaxMove = Annotated[int | None, typer.Option(help="How far an attack may move.")]
KeepFields = Annotated[bool, typer.Option("--keep-fields", help="Change only attacks.")]
Step = Annotated[int, typer.Option(help="New attacks are multiples of this.")]
Highest = Annotated[int, typer.Option(help="The highest new attack.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same answer.")]
Effort = Annotated[int, typer.Option(help="Search up to this many times longer.")]
Output = Annotated[Path | None, typer.Option(help="Also write the edited set to this new CSV file.")]

_FIGURES = ("Wins", "Losses", "Draws", "Win %", "Loss %", "Draw %", "Gap")
_RINGS_SHOWN = 5


@app.command()
def table(
    file: File = None,
    fix: Fix = False,
    tokens: Tokens = None,
    multiplier: Multiplier = None,
    no_fields: NoFields = False,
    replay: Annotated[bool, typer.Option("--replay-draws", help="Count only duels that decide.")] = False,
    by_field: Annotated[bool, typer.Option("--by-field", help="Split each matchup by field.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Count every duel of every matchup."""
    card_set = _load(file, fix, tokens, multiplier)
    card_set = card_set.without_fields() if no_fields else card_set
    counted = replay_draws(sprint.matchups(card_set)) if replay else sprint.matchups(card_set)
    fields = {
        pair: {f: t.replayed() if replay else t for f, t in sprint.matchup_by_field(card_set, *pair).items()}
        for pair in (counted if by_field else ())
    }
    rings = sprint.find_rings(counted)
    if as_json:
        rows: list[dict[str, object]] = []
        for pair, tally in counted.items():
            split = {"fields": {f: t._asdict() for f, t in fields[pair].items()}} if by_field else {}
            rows.append({"deck": pair[0], "against": pair[1], **tally._asdict(), **split})
        print_json({"matchups": rows, "rings": [ring.decks for ring in rings]})
        return
    place = {deck.name: number for number, deck in enumerate(card_set.decks)}
    lines = []
    for (deck, against), tally in counted.items():
        if place[deck] < place[against]:
            lines.append((deck, against, *_figures(tally)))
            lines += [("", f"  on {f}", *_figures(t)) for f, t in fields.get((deck, against), {}).items()]
    print_table(("Deck", "Against", *_FIGURES), lines)
    print()
    strengths = (
        (deck.name, f"{average_attack(deck):,.0f}", f"{deck_strength(counted, deck.name):.1f}")
        for deck in card_set.decks
    )
    print_table(("Deck", "Average attack", "Duels won %"), strengths)
    if worst := worst_pair(card_set, counted):
        print(f"\nWorst gap: {float(counted[worst].gap):.1f} points, {worst[0]} over {worst[1]}.")
    for found in rings[:_RINGS_SHOWN]:
        print(f"Ring: {_chain(found.decks)}, weakest link {float(min(found.links)):.1f} points.")


@app.command()
def cards(
    file: File = None,
    fix: Fix = False,
    tokens: Tokens = None,
    multiplier: Multiplier = None,
    as_json: JsonFlag = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the set as CSV, to edit.")] = False,
) -> None:
    """List every card, with how much it carries its deck."""
    card_set = _load(file, fix, tokens, multiplier)
    if as_csv:
        typer.echo(sprint.write_set(card_set).encode(), nl=False)
        return
    values = [(deck.name, v) for deck in card_set.decks for v in sprint.card_values(card_set, deck.name)]
    if as_json:
        rows = [
            {
                "deck": deck,
                "position": v.position,
                **v.card._asdict(),
                "strength": v.strength,
                "carry": v.carry,
            }
            for deck, v in values
        ]
        print_json({"cards": rows})
    else:
        lines = ((deck, v.position, *v.card, f"{v.strength:.1f}", f"{v.carry:+.1f}") for deck, v in values)
        print_table(("Deck", "Position", "Card", "Attack", "Field", "Duels won %", "Carry"), lines)


@app.command()
def play(
    deck: Deck,
    against: Annotated[str, typer.Option(help="The other deck.")],
    token: Annotated[str, typer.Option(help="The field of the token.")],
    file: File = None,
    hand: Annotated[
        list[str] | None, typer.Option(help="A card in your hand, by name or position. Repeatable.")
    ] = None,
    gone: Annotated[list[str] | None, typer.Option(help="A card they have used. Repeatable.")] = None,
    fix: Fix = False,
    tokens: Tokens = None,
    multiplier: Multiplier = None,
    as_json: JsonFlag = False,
) -> None:
    """Say which card to play."""
    card_set = _load(file, fix, tokens, multiplier)
    held = _positions(card_set.deck(deck), hand) if hand else None
    spent = _positions(card_set.deck(against), gone or ())
    plays = sprint.rank_plays(card_set, deck, against, token, held, spent)
    if as_json:
        rows = [
            {"position": p.position, "name": p.card.name, "attack": p.attack, **p.tally._asdict()}
            for p in plays
        ]
        print_json({"plays": rows})
    else:
        lines = ((p.card.name, f"{p.attack:.10g}", *p.tally) for p in plays)
        print_table(
            ("Card", "Attack here", "Beats", "Loses to", "Draws"), lines, f"Play {plays[0].card.name}."
        )


def _search(
    context: typer.Context,
    file: File = None,
    edits: Annotated[int | None, typer.Option(help="The most cards to change: 3, or 4 for a ring.")] = None,
    locks: Locks = None,
    max_move: MaxMove = None,
    keep_fields: KeepFields = False,
    step: Step = EditLimits.step,
    highest: Highest = EditLimits.highest,
    all_decks: Annotated[bool, typer.Option("--all-decks", help="Balance against Opponents too.")] = False,
    seed: Seed = 0,
    effort: Effort = 1,
    fix: Fix = False,
    tokens: Tokens = None,
    multiplier: Multiplier = None,
    output: Output = None,
    as_json: JsonFlag = False,
) -> None:
    card_set = _load(file, fix, tokens, multiplier)
    locked = [spot for lock in locks or () for spot in _locked_by(card_set, lock)]
    limits = EditLimits(locked, max_move, keep_fields, step, highest)
    if output and output.exists():
        raise InputError(f"{quote(output.name)} already exists. Give --output a new file.")
    if context.info_name == "balance":
        count = 3 if edits is None else edits
        search = sprint.balance(card_set, count, limits, all_decks=all_decks, seed=seed, effort=effort)
    elif all_decks:
        raise InputError("A ring holds only the players’ decks, so --all-decks does not apply.")
    else:
        search = sprint.make_ring(card_set, 4 if edits is None else edits, limits, seed=seed, effort=effort)
    proposal = with_progress("Searching", search)
    _show(card_set, proposal, as_json)
    if proposal.ring and proposal.gap <= 0:
        raise typer.Exit(1)
    if output:
        try:
            output.write_bytes(sprint.write_set(sprint.apply_edits(card_set, proposal.edits)).encode())
        except OSError as error:
            raise InputError(f"Cannot write {quote(output.name)}: {error.strerror}.") from None


app.command("balance", help="Find the edits that make the worst gap between players smallest.")(_search)
app.command("ring", help="Find edits that make the players beat each other in a ring.")(_search)


def _show(card_set: CardSet, proposal: Proposal, as_json: bool) -> None:
    failed = bool(proposal.ring) and proposal.gap <= 0
    edits = () if failed else proposal.edits
    if as_json:
        ring = {"ring": () if failed else proposal.ring} if proposal.ring else {}
        proof = {"proved": proposal.proved, "smallest": proposal.smallest}
        print_json({"edits": [asdict(edit) for edit in edits], "gap": float(proposal.gap), **ring, **proof})
        return
    lines = []
    for edit in edits:
        card = card_set.deck(edit.deck).card(edit.position)
        was, now = f"{card.attack} {card.field}", f"{edit.attack} {edit.field}"
        lines.append((edit.deck, edit.position, card.name, was, now))
    if lines:
        print_table(("Deck", "Position", "Card", "Was", "Becomes"), lines)
        print()
    if not proposal.ring:
        print(f"Worst gap: {float(proposal.gap):.2f} points.")
    elif not failed:
        print(f"Ring: {_chain(proposal.ring)}, weakest link {float(proposal.gap):.2f} points.")
    print(verdict(proposal))


def _load(file: Path | None, fix: bool, tokens: str | None, multiplier: float | None) -> CardSet:
    if file and fix:
        raise InputError("Give a file or --fix, not both.")
    given = None if tokens is None else check_tokens(map(_read_token, tokens.split(",")))
    if file:
        card_set = _read(file, given)
    else:
        card_set = sprint.authors_fix() if fix else sprint.printed()
        if given:
            card_set = replace(card_set, tokens={**dict.fromkeys(card_set.tokens, 0), **given})
    return card_set if multiplier is None else replace(card_set, multiplier=multiplier)


def _read(file: Path, tokens: Mapping[str, int] | None) -> CardSet:
    try:
        found = read_set_file(read_file(file, LARGEST_SET), tokens)
    except UnknownFieldError as error:
        wider = {**error.tokens, **dict.fromkeys(error.fields, 1)}
        option = shlex.quote(",".join(f"{field}={count}" for field, count in wider.items()))
        raise InputError(
            f"{error.cause} To add it, give its number of tokens, as in --tokens {option}"
        ) from None
    for note in found.notes:
        warn(note)
    return found.card_set


def _read_token(text: str) -> tuple[str, int]:
    field, equals, count = text.partition("=")
    if not equals:
        raise InputError(f"Write tokens as in night=8,day=7, not {quote(text)}.")
    return field.strip(), read_number("A number of tokens", count.strip(), MOST_TOKENS)


def _locked_by(card_set: CardSet, lock: str) -> list[tuple[str, int]]:
    key = lock.strip().casefold()
    spots = [
        (deck.name, position)
        for deck in card_set.decks
        for position, card in enumerate(deck.cards, 1)
        if key in (name.casefold() for name in (deck.name, card.name, f"{deck.name}:{position}"))
    ]
    if not spots:
        raise InputError(f"Cannot lock {quote(lock)}: it is not a deck, a card or DECK:POSITION.")
    return spots


def _positions(deck: sprint.Deck, wanted: Sequence[str]) -> list[int]:
    """Naming a card twice takes its second copy."""
    found: list[int] = []
    for text in wanted:
        free = (
            position
            for position, card in enumerate(deck.cards, 1)
            if position not in found and text.strip().casefold() in (card.name.casefold(), str(position))
        )
        if not (position := next(free, 0)):
            raise InputError(f"{deck.name} has no card {quote(text)}, or not that many.")
        found.append(position)
    return found


def _figures(tally: Tally) -> tuple[object, ...]:
    return (*tally, *(f"{percent:.1f}" for percent in tally.percents), f"{float(tally.gap):+.1f}")


def _chain(decks: Sequence[str]) -> str:
    return " > ".join((*decks, decks[0]))

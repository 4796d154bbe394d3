"""Commands for the generators themselves."""

from typing import Annotated

import typer

from packseer.cli.console import JsonFlag, print_json, print_table, warn
from packseer.errors import InputError, check_range, quote
from packseer.rng import kinds, notation, recovery
from packseer.rng.generator import Generator
from packseer.rng.kinds import MAX_STEPS, Kind
from packseer.rng.lcg import MAX_BITS
from packseer.rng.notation import BASE_RULE, MAX_OUTPUTS, MAX_TEXT, read_count, to_hex

app = typer.Typer(help="Step, jump and recover random number generators.")

CUSTOM_FORM = "lcg:MULTIPLIER,INCREMENT[,BITS[,LOWEST_OUTPUT_BIT[,OUTPUT_BITS]]]"

DecimalFlag = Annotated[
    bool, typer.Option("--decimal", help="Read seeds, states and outputs without 0x as decimal.")
]
Name = Annotated[
    str,
    typer.Argument(
        metavar="GENERATOR", help=f"{', '.join(kinds.KINDS)}, or your own: lcg:MULTIPLIER,INCREMENT,BITS."
    ),
]
Seed = Annotated[str, typer.Argument(help=f"A seed or a whole state. {BASE_RULE}")]
Outputs = Annotated[
    list[str], typer.Argument(help=f"Consecutive outputs, or - to read them from standard input. {BASE_RULE}")
]


class Reader:
    """Reads a command's numbers and, once it has succeeded, says on stderr how they were read."""

    def __init__(self, decimal: bool, as_json: bool) -> None:
        self.decimal, self.as_json = decimal, as_json
        self._notes: list[str] = []

    def value(self, what: str, text: str, bits: int) -> int:
        value = notation.read_value(what, text, bits, self.decimal)
        self._note(text, notation.describe(what, value, bits, notation.is_hex(text, self.decimal)))
        return value

    def start(self, kind: Kind, text: str) -> Generator:
        generator, note = kinds.read_start(kind, text, self.decimal)
        self._note(text, note)
        return generator

    def outputs(self, parts: list[str]) -> list[int]:
        text = " ".join(parts)
        if text == "-":
            piped = notation.decode_outputs(typer.get_binary_stream("stdin").read(MAX_TEXT + 1))
            text = piped.text
            self._notes += filter(None, [piped.note])
        outputs = notation.read_outputs(text, self.decimal)
        self._note(text, notation.describe_outputs(outputs, self.decimal))
        return outputs

    def kind(self, name: str) -> Kind:
        family, _, constants = name.partition(":")
        if family.lower() != "lcg":
            return kinds.named(name)
        parts = constants.split(",")
        if not 2 <= len(parts) <= len(CUSTOM_FORM.split(",")):
            raise InputError(f"Write your own LCG as {CUSTOM_FORM}, not {quote(name)}.")
        kind, note = kinds.read_custom(*parts, decimal=self.decimal)
        self._note(constants, note)
        return kind

    def echo(self) -> None:
        for note in self._notes:
            warn(note)

    def _note(self, text: str, note: str) -> None:
        # A program that wrote 0x has said which base it means.
        if not (self.as_json and notation.is_hex(text, decimal=True)):
            self._notes.append(note)


@app.command()
def games(as_json: JsonFlag = False) -> None:
    """Which game uses which generator, and for what."""
    if as_json:
        print_json({"generators": [use._asdict() for use in kinds.USES]})
    else:
        print_table(["Generator", "Games", "Used for"], kinds.USES)


@app.command("list")
def list_outputs(
    name: Name,
    seed: Seed,
    first: Annotated[str, typer.Option("--from", help="Outputs to skip; negative to start earlier.")] = "0",
    count: Annotated[int, typer.Option(help=f"Outputs to list, at most {MAX_OUTPUTS:,}.")] = 10,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List a generator's outputs."""
    reader = Reader(decimal, as_json)
    kind = reader.kind(name)
    generator = reader.start(kind, seed)
    check_range("--count (go on with --from)", count, 1, MAX_OUTPUTS)
    generator.jump(skipped := read_count("--from", first, -MAX_STEPS, MAX_STEPS))
    outputs = generator.draws(count)
    reader.echo()
    if as_json:
        print_json({"outputs": [to_hex(output, kind.output_bits) for output in outputs]})
    else:
        rows = ((n, to_hex(output, kind.output_bits), output) for n, output in enumerate(outputs, skipped))
        print_table(["Advance", "Output", "Decimal"], rows)
        warn(f"To go on: --from {skipped + count}")


@app.command()
def jump(
    name: Name,
    seed: Seed,
    steps: Annotated[str, typer.Argument(help="Decimal. Up to 2^128, or 10,000,000 for mt.")],
    back: Annotated[bool, typer.Option("--back", help="Go backwards.")] = False,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """The state after any number of steps."""
    reader = Reader(decimal, as_json)
    kind = reader.kind(name)
    generator = reader.start(kind, seed)
    generator.jump(read_count("The number of steps", steps, 0, MAX_STEPS) * (-1 if back else 1))
    reader.echo()
    state = to_hex(generator.state, kind.state_bits)
    print_json({"state": state}) if as_json else print(state)


@app.command()
def distance(
    name: Name,
    start: Annotated[str, typer.Argument(help=BASE_RULE)],
    end: Annotated[str, typer.Argument(help=BASE_RULE)],
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """How many steps an LCG takes from one state to another."""
    reader = Reader(decimal, as_json)
    kind = reader.kind(name)
    bits = min(kind.state_bits, MAX_BITS)
    steps = kind.distance(
        reader.value("The first state", start, bits), reader.value("The second state", end, bits)
    )
    reader.echo()
    if as_json:
        print_json({"steps": steps})
    else:
        print("The first state never leads to the second." if steps is None else steps)
    raise typer.Exit(int(steps is None))


@app.command()
def recover(
    name: Name,
    outputs: Outputs,
    top_bits: Annotated[
        int | None, typer.Option(help="The outputs are this many top bits of an LCG's state.")
    ] = None,
    decimal: DecimalFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """The state just before some consecutive outputs."""
    reader = Reader(decimal, as_json)
    _print_fits(reader, recovery.recover(reader.kind(name), reader.outputs(outputs), top_bits))


@app.command()
def identify(outputs: Outputs, decimal: DecimalFlag = False, as_json: JsonFlag = False) -> None:
    """Which generators can draw some consecutive outputs."""
    reader = Reader(decimal, as_json)
    _print_fits(reader, recovery.identify(reader.outputs(outputs)))


def _print_fits(reader: Reader, fits: list[recovery.Fit]) -> None:
    reader.echo()
    records = [
        {
            "generator": fit.kind.name,
            "top_bits": fit.top_bits,
            "state": to_hex(fit.state, fit.kind.state_bits),
            "seed": None if fit.seed is None else to_hex(fit.seed, fit.kind.seed_bits),
            "next": [to_hex(output, fit.output_bits) for output in fit.following],
            "confirmed": fit.confirmed,
        }
        for fit in fits
    ]
    if reader.as_json:
        print_json({"fits": records})
    elif fits:
        rows = (
            (
                fit.title,
                record["seed"] or (record["state"] if fit.kind.name != "mt" else "624 words: see --json"),
                " ".join(to_hex(output, fit.output_bits) for output in fit.following),
                "confirmed" if fit.confirmed else "may be chance: give more outputs",
            )
            for fit, record in zip(fits, records, strict=True)
        )
        print_table(["Generator", "Seed or state before", "Next outputs", "Fit"], rows)
    else:
        print(f"Nothing fits. {recovery.NEEDS}")
    raise typer.Exit(int(not fits))

"""The app's tools for the generators themselves. Their commands are under `packseer rng`."""

from collections.abc import Iterable, Iterator

from packseer.pokemon.forms import Answer, Field, Form, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_title
from packseer.pokemon.paging import PAGE_ROWS, Page, all_of, paged
from packseer.rng import kinds, notation, recovery
from packseer.rng.kinds import KINDS, MAX_STEPS, Kind
from packseer.rng.lcg import MAX_BITS
from packseer.rng.notation import to_hex
from packseer.rng.recovery import Fit
from packseer.search import Search

_WIDEST_SHOWN_STATE = 128
_LISTED = 1_000_000
_CONSTANTS = f.only(
    f.holds("generator", "lcg"),
    f.hexadecimal("multiplier", "Multiplier"),
    f.hexadecimal("increment", "Increment"),
    f.count("bits", "State bits", 32, wide=True),
    f.count("shift", "Lowest output bit", 0),
    f.count("output_bits", "Output bits", placeholder="The rest"),
)


def _generator(names: Iterable[str], initial: str = "lcrng") -> list[Field]:
    options = [*((name, name or "Try them all") for name in names), ("lcg", "An LCG with my own constants")]
    return [f.select("generator", "Generator", options, initial=initial, wide=True), *_CONSTANTS]


@tool(
    id="outputs",
    goal="Generators",
    title="List, jump or step back",
    note="Any generator's outputs and states",
    intro="Advance 0 draws from the seed itself. Each advance shows the state that it draws from.",
    action="List outputs",
    sections=[
        f.section(
            "The generator",
            *_generator(KINDS),
            f.hexadecimal(
                "seed", "Seed or state", hint="A 128-bit state may be two or four words with commas between."
            ),
            f.BASE,
            Field("from", "Jump to advance", initial="0", hint="Decimal. Negative goes back.", wide=True),
        )
    ],
)
def outputs(form: Form) -> Answer[ResultCard]:
    kind = _kind(form)
    generator, note = kinds.read_start(kind, form["seed"], form.decimal)
    form.note(note)
    first = form.count("from", "The first advance", MAX_STEPS, low=-MAX_STEPS)
    generator.jump(first)
    page = form.page()
    generator.jump(page["start"])

    def visit(span: range) -> Iterator[tuple[int, ResultCard]]:
        for index in span:
            state = [("State", to_hex(generator.state, kind.state_bits))] if _is_short(kind) else []
            output = generator.draw()
            facts = [("Output", to_hex(output, kind.output_bits)), ("In decimal", str(output)), *state]
            yield index, ResultCard(advance_title(first + index), facts)

    return _cards(paged(visit, stop=_LISTED, batch=PAGE_ROWS, **page))


@tool(
    id="identify",
    goal="Generators",
    title="What made these numbers?",
    note="The generator and its state, from outputs",
    intro="Paste consecutive outputs, with spaces, commas or lines between them.",
    action="Find the state",
    advice="Check the base, and that no output is missing.",
    sections=[
        f.section("The outputs", Field("outputs", "Outputs", "lines"), f.BASE),
        f.folded(
            "I know the generator",
            *_generator(["", *KINDS], initial=""),
            f.count(
                "top_bits",
                "Top bits seen",
                hint="If they are the top of an LCG's state, not its usual output.",
                wide=True,
                when=lambda values: bool(values["generator"]),
            ),
        ),
    ],
)
def identify(form: Form) -> Answer[ResultCard]:
    seen = notation.read_outputs(form["outputs"], form.decimal)
    form.note(notation.describe_outputs(seen, form.decimal))
    top_bits = form.optional("top_bits", "The number of top bits", MAX_BITS, low=1)
    fits = recovery.recover(_kind(form), seen, top_bits) if form["generator"] else recovery.identify(seen)
    if not fits:
        form.note(recovery.NEEDS)
    elif not fits[0].confirmed:
        form.note("So few outputs can fit by chance. Give more to be sure.")
    return _cards(all_of([_fit_card(form, fit) for fit in fits]))


@tool(
    id="distance",
    goal="Generators",
    title="How far apart are two states?",
    note="For any LCG",
    intro="The number of steps from one state to another.",
    action="Count the steps",
    advice="With these constants, the first state never leads to the second.",
    sections=[
        f.section(
            "The states",
            *_generator(name for name, kind in KINDS.items() if kind.spec),
            f.hexadecimal("seed", "First state"),
            f.hexadecimal("end", "Second state"),
            f.BASE,
        )
    ],
)
def distance(form: Form) -> Answer[ResultCard]:
    kind = _kind(form)
    bits = min(kind.state_bits, MAX_BITS)
    first, second = form.value("seed", "The first state", bits), form.value("end", "The second state", bits)
    steps, back = kind.distance(first, second), kind.distance(second, first)
    return _cards(
        all_of([] if steps is None else [ResultCard(f"{steps:,} forwards", [("Or backwards", f"{back:,}")])])
    )


def _cards(search: Search[Page[ResultCard]]) -> Answer[ResultCard]:
    return Answer(search, lambda card: card, lambda card: dict(card.facts))


def _kind(form: Form) -> Kind:
    if form["generator"] != "lcg":
        return kinds.named(form["generator"])
    kind, note = kinds.read_custom(*(form[field.name] for field in _CONSTANTS), decimal=form.decimal)
    form.note(note)
    return kind


def _is_short(kind: Kind) -> bool:
    return kind.state_bits <= _WIDEST_SHOWN_STATE


def _fit_card(form: Form, fit: Fit) -> ResultCard:
    kind = fit.kind
    start = to_hex(fit.state, kind.state_bits) if fit.seed is None else to_hex(fit.seed, kind.seed_bits)
    is_seed = fit.seed is not None and kind.seed_bits < kind.state_bits
    facts = [("Seed" if is_seed else "State before", start)] if is_seed or _is_short(kind) else []
    facts.append(("Next outputs", " ".join(to_hex(output, fit.output_bits) for output in fit.following)))
    kept = form.kept("base", *(field.name for field in _CONSTANTS))
    listing = form.link(
        "List its outputs", "outputs", kept | {"generator": kind.name, "seed": start}, run=True
    )
    return ResultCard(fit.title, facts, "Confirmed" if fit.confirmed else "May be chance", links=[listing])

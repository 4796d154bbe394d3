"""The workbench's calls for the generators themselves."""

from collections.abc import Iterator

from packseer.api.pokemon_form import FieldName, Fields, Form, ResultCard, ResultPage
from packseer.pokemon import reading
from packseer.pokemon.paging import PAGE_ROWS, paged
from packseer.rng import kinds, notation, recovery
from packseer.rng.kinds import MAX_STEPS, Kind
from packseer.rng.lcg import MAX_BITS
from packseer.rng.notation import to_hex
from packseer.rng.recovery import Fit
from packseer.search import Search

__all__ = ["distance", "identify", "outputs", "uses"]

_WIDEST_SHOWN_STATE = 128
_LISTED = 1_000_000
_CONSTANTS: tuple[FieldName, ...] = ("multiplier", "increment", "bits", "shift", "output_bits")


def uses() -> tuple[kinds.Use, ...]:
    """Every generator, with its games."""
    return kinds.USES


def outputs(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    kind = _kind(form)
    generator, note = kinds.read_start(kind, form["seed"], form.decimal)
    form.notes.append(note)
    first = form.count("from", "The first advance", MAX_STEPS, low=-MAX_STEPS)
    generator.jump(first)
    generator.jump(start or 0)

    def visit(span: range) -> Iterator[tuple[int, ResultCard]]:
        for index in span:
            state = [("State", to_hex(generator.state, kind.state_bits))] if _is_short(kind) else []
            output = generator.draw()
            facts = [("Output", to_hex(output, kind.output_bits)), ("In decimal", str(output)), *state]
            yield index, ResultCard(f"Advance {first + index:,}", facts)

    return form.show(paged(visit, start or 0, _LISTED, batch=PAGE_ROWS, limit=PAGE_ROWS), lambda card: card)


def distance(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    kind = _kind(form)
    bits = min(kind.state_bits, MAX_BITS)
    first, second = form.value("seed", "The first state", bits), form.value("end", "The second state", bits)
    steps, back = kind.distance(first, second), kind.distance(second, first)
    if steps is None:
        return form.show_all([])
    return form.show_all([ResultCard(f"{steps:,} forwards", [("Or backwards", f"{back:,}")])])


def identify(fields: Fields, start: int | None = None) -> Search[ResultPage]:
    form = Form(fields)
    seen = notation.read_outputs(form["outputs"], form.decimal)
    form.notes.append(notation.describe_outputs(seen, form.decimal))
    top_bits = reading.optional_count("The number of top bits", form["top_bits"], MAX_BITS, low=1)
    fits = recovery.recover(_kind(form), seen, top_bits) if form["generator"] else recovery.identify(seen)
    if not fits:
        form.notes.append(recovery.NEEDS)
    elif not fits[0].confirmed:
        form.notes.append("So few outputs can fit by chance. Give more to be sure.")
    return form.show_all(_fit_card(form, fit) for fit in fits)


def _kind(form: Form) -> Kind:
    if form["generator"] != "lcg":
        return kinds.named(form["generator"])
    kind, note = kinds.read_custom(*(form[name] for name in _CONSTANTS), decimal=form.decimal)
    form.notes.append(note)
    return kind


def _is_short(kind: Kind) -> bool:
    return kind.state_bits <= _WIDEST_SHOWN_STATE


def _fit_card(form: Form, fit: Fit) -> ResultCard:
    kind = fit.kind
    start = to_hex(fit.state, kind.state_bits) if fit.seed is None else to_hex(fit.seed, kind.seed_bits)
    is_seed = fit.seed is not None and kind.seed_bits < kind.state_bits
    facts = [("Seed" if is_seed else "State before", start)] if is_seed or _is_short(kind) else []
    facts.append(("Next outputs", " ".join(to_hex(output, fit.output_bits) for output in fit.following)))
    listing = form.link(
        "List its outputs", "outputs", "base", *_CONSTANTS, generator=kind.name, seed=start, run=1
    )
    return ResultCard(fit.title, facts, "Confirmed" if fit.confirmed else "May be chance", links=[listing])

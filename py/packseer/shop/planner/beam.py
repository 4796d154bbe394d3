"""Beam search: real plans quickly, with no proof."""

from collections.abc import Iterator
from functools import cache
from operator import itemgetter

from packseer.shop.planner.counting import CountingBound
from packseer.shop.planner.model import FIELD, POSITION, SPENT, SPENT_AT, Model, Pile

_Trail = tuple[Pile, "_Trail"] | None


def beam(
    model: Model, bound: CountingBound, merge: int, width: int, to_beat: int
) -> Iterator[tuple[int, list[Pile]] | None]:
    """Yields each plan whose loss is the lowest yet and below `to_beat`, and None between states.

    States that agree on the bits of `merge` are one, which keeps the beam spread along the stream.
    """
    floor, collecting, needs_mask = bound.floor, model.collecting, model.needs_mask
    # Points not yet spent are taken to buy new cards at the rate of the best plan so far.
    point_worth = max(0, -to_beat) // max(1, model.budget)
    # Counting assumes that commons of one booster share a pack. They seldom do, so each copy adds a guess.
    pack_loss = model.cheapest * model.point_loss
    copy_loss = pack_loss // 2
    guesses: dict[int, int] = {}

    @cache
    def on_offer(position: int) -> int:
        """The fields of the wants that a pack here would serve. With none, the next pack is a filler."""
        return sum({FIELD << at for move in model.wanted_moves(position) for at in move.hits})

    layer: list[tuple[int, int, int, _Trail]] = [(0, 0, model.start, None)]
    while layer:
        reached: dict[int, tuple[int, int, int, _Trail]] = {}
        for _, so_far, state, trail in layer:
            for step, following, pile in model.after(state, model.moves(state & POSITION)):
                loss = so_far + step
                needs = following & needs_mask
                if not needs and loss < to_beat:
                    to_beat = loss
                    yield loss, _route((pile, trail))
                hope = loss + floor(following)
                if hope >= to_beat:
                    continue
                if collecting:
                    rank = loss + point_worth * (following >> SPENT_AT & SPENT)
                else:
                    if needs not in guesses:
                        guesses[needs] = copy_loss * sum(needs >> at & FIELD for _, at in model.needs)
                    rank = (
                        hope + guesses[needs] + (0 if needs & on_offer(following & POSITION) else pack_loss)
                    )
                key = following & merge
                if key not in reached or rank < reached[key][0]:
                    reached[key] = (rank, loss, following, (pile, trail))
            yield None
        layer = sorted(reached.values(), key=itemgetter(0))[:width]


def _route(trail: _Trail) -> list[Pile]:
    piles = []
    while trail:
        pile, trail = trail
        piles.append(pile)
    return piles[::-1]

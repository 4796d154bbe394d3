"""The checks of an advance that Gen IV shares with Gen III, with the way back to Gen IV's Timer."""

from dataclasses import replace
from typing import Any

from packseer.misses import Offsets
from packseer.pokemon.forms import Answer, Form, ResultCard, Tool, loop
from packseer.pokemon.gen3.tools import advances, eggs, wild
from packseer.pokemon.gen3.tools.timer import aimed_for
from packseer.pokemon.gen4.tools import boots, timer


def _leading_back(shared: Tool) -> Tool:
    def run(form: Form) -> Answer[Any]:
        answer = shared.run(form)

        def card(row: Any) -> ResultCard:
            plain, late = answer.card(row), row.advance - aimed_for(form)
            if not (aim := loop.seed_check(form, boots.hit, late)):
                return plain
            boot, off = boots.boot_of(aim), Offsets(seconds=0, advances=late)
            return replace(plain, links=loop.correction(timer.run_of(aim, boot), boot.delay, off))

        return replace(answer, card=card)

    return replace(shared, run=run)


hit, wild_hit, pickup_hit = map(_leading_back, (advances.hit, wild.hit, eggs.pickup_hit))

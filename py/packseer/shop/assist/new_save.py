"""A new save is one on which no pack was bought before the journal began."""

from collections import Counter
from collections.abc import Sequence

from packseer.search import Progress, Search
from packseer.shop.cards.catalog import Card
from packseer.shop.cards.traded import trade_only
from packseer.shop.history.journal import Entry, own_entry
from packseer.shop.history.playthrough import Playthrough
from packseer.shop.known.collection import fresh_save
from packseer.shop.known.steps import Answer


def may_be_new_save(playthrough: Playthrough) -> bool:
    """Whether to ask if the save is new: on the first day, until an answer has settled it."""
    if playthrough.opening_number > 1:
        return False
    day, pulled = playthrough.day, Counter[Card]()
    every_card = sum(booster.size for booster in day.catalog.boosters)
    for at, step in enumerate(day.steps):
        if isinstance(step, Answer):
            # An answer that names nothing is how a player says that the save is old.
            if step == Answer() or len(step.cards) == every_card:
                return False
            if any(copies > pulled[card] for card, copies, _ in step.cards):
                return False
        elif haul := day.hauls.get(at):
            pulled.update([*haul.cards, *haul.maybe])
    return True


def new_save_entry(playthrough: Playthrough, journal: Sequence[Entry]) -> Search[Entry | None]:
    """The entry that says that the save is new. Every card recorded or marked in the `journal` stays."""
    catalog = playthrough.catalog
    fresh = fresh_save(catalog)._replace(traded=tuple((name, 0, True) for name in trade_only(catalog)))
    if playthrough.opening_number == 1:
        events = playthrough.events
        yield Progress(1.0, playthrough.fix(0, [fresh, events[0].step]) if events else own_entry(fresh))
        return
    # No fix reaches a closed day. So read it all again from a new save, and say where that leads.
    again = Playthrough(catalog, playthrough.lookup)
    again.opening.tell(fresh)
    for done, entry in enumerate(journal):
        again.add(entry)
        yield Progress(done / len(journal), None)
    yield Progress(1.0, own_entry(again.day.collection.as_answer()))

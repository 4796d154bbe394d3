"""The one pack that is most worth buying next: one with a wanted card, or else the rarest that is new."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from packseer.messages import Message, say
from packseer.shop.assist.forecast import forecast
from packseer.shop.assist.judge import Certainty, certainty, judge, trust
from packseer.shop.cards.catalog import RARITIES, Card
from packseer.shop.history.day import Day
from packseer.shop.simulator import Pack

_MOST_THREADS = 16  # With more accounts than this, no one pack is likely enough to name.


@dataclass(frozen=True)
class Tip:
    """Buy `pack` for the card at position `prize`, which is `wanted` or else not known to be owned."""

    pack: Pack
    prize: int
    wanted: bool
    certainty: Certainty


def worth_buying(day: Day, boosters: Sequence[int], wanted: Collection[Card] = ()) -> Tip | Message:
    """The best next pack of these boosters, the earliest among equals, or else why none can be named.

    It never uses up a rare pack that a wanted card needs, unless it brings one.
    """
    if (trusted := trust(day)) is None or len(day.threads) > _MOST_THREADS:
        return say("trust-too-little")
    if not boosters:
        return say("tip-no-points")
    reserved = {(card.booster, rarity) for card in wanted if (rarity := day.catalog.rarity(card)) != "C"}
    packs = [pack for booster in boosters for pack in _next_packs(day, booster)]

    def prizes(pack: Pack) -> list[int]:
        return [position for position in pack.cards if Card(pack.booster, position) in wanted]

    def is_new(pack: Pack) -> bool:
        return day.collection.ownership(Card(pack.booster, pack.cards[-1])) != "owned"

    harmless = (p for p in packs if (p.booster, p.rarity) not in reserved or p.cards[-1] in prizes(p))
    useful = [pack for pack in harmless if prizes(pack) or is_new(pack)]
    if not useful:
        return say("tip-nothing-new") if day.boxes.count == 1 else say("tip-no-slots")
    pack = min(useful, key=lambda p: (-len(prizes(p)), not is_new(p), RARITIES.index(p.rarity)))
    prize = (prizes(pack) or pack.cards)[-1]
    judged = judge(day, [pack], [Card(pack.booster, prize)])
    how_sure = certainty(day, judged.caveats, judged.chances[0] if judged.caveats else 1)
    if how_sure.level == "not-known" and trusted.level == "several":
        return trusted.why
    return Tip(pack, prize, bool(prizes(pack)), how_sure)


def _next_packs(day: Day, booster: int) -> Iterator[Pack]:
    """The likeliest next pack of each rarity whose slot is known."""
    for opening in ahead.openings[:1] if (ahead := forecast(day, booster)) else ():
        for choice in opening.choices:
            for slot in choice.slots[:1]:
                yield Pack(booster, slot, choice.rarity, (*opening.commons, choice.endings[0].card))

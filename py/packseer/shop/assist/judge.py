"""The one judge of what is sure. A claim is sure only if it holds in every account of the day."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from packseer.messages import NOTHING, Message, say
from packseer.shop.assist.forecast import Forecast
from packseer.shop.cards.catalog import RARE, Card
from packseer.shop.history.day import Day
from packseer.shop.known.shelf import Shelf, ShelfKey
from packseer.shop.known.steps import observe
from packseer.shop.seeds.opening import buy_unseen
from packseer.shop.seeds.threads import Thread
from packseer.shop.simulator import Pack

ALMOST = 0.99  # The highest chance of anything that is not certain.
_EVEN = 0.5  # A claim must be likelier than this to be called probable.


@dataclass(frozen=True)
class Judgement:
    """`chances` has, for each purchase, the chance of that pack if those before it came as planned.

    `caveats` could each spoil the purchases, the plainest first. `hidden` could conceal better ones, so with
    it nothing is "cheapest" or "impossible". `guarantees` are those not known that bear on either claim, the
    purchases' own first.
    """

    chances: tuple[float, ...] = ()
    caveats: tuple[Message, ...] = ()
    hidden: Message = NOTHING
    guarantees: tuple[ShelfKey, ...] = ()

    @property
    def caveat(self) -> Message:
        return next(iter(self.caveats), NOTHING)

    @property
    def sure(self) -> bool:
        return not self.caveats

    @property
    def proved(self) -> bool:
        return not self.hidden


@dataclass(frozen=True)
class Trust:
    """How far the visit's seed and boxes can be trusted. `why` says what is not sure, if anything."""

    level: Literal["several", "given", "in-doubt", "likely", "confirmed"]
    why: Message = NOTHING


@dataclass(frozen=True)
class Certainty:
    """How far to trust a claim, in the three words that every screen uses, and the reasons for any doubt."""

    level: Literal["sure", "probably", "not-known"]
    why: tuple[Message, ...] = ()


def judge(
    day: Day,
    purchases: Sequence[Pack] = (),
    wanted: Collection[Card] = (),
    *,
    rivals: Iterable[int] = (),
    counted: Iterable[Card] = (),
) -> Judgement:
    """Follow `purchases` through every account of the open visit. A pack with no cards is any with a prize.

    The last may differ from the plan without spoiling it, so long as its `wanted` cards do not. A claim
    that nothing does better names the boosters that it searched as `rivals`, and the cards `counted` as new.
    """
    may_be_gone = {booster: day.maybe_sold(booster) for booster in {pack.booster for pack in purchases}}
    chances, spoilers = _follow(day, purchases, wanted, may_be_gone)
    maybe_sold = [
        say("maybe-sold", slot=pack.slot, booster=day.catalog.boosters[pack.booster].name)
        for pack in purchases
        if pack.slot and pack.slot in may_be_gone[pack.booster]
    ]
    unexplained = [say("unexplained")] if day.unexplained else []
    boosters = list(rivals)
    own = _open_guarantees(day, Counter((pack.booster, pack.rarity) for pack in purchases).items())
    others = _open_guarantees(day, (((b, r), left) for b in boosters for r, left in day.left(b).items()))
    hidden = NOTHING
    if not day.all_fitted:
        hidden = say("unexplained")
    elif others:
        hidden = say("hidden-guarantee")
    elif boosters and len(day.threads) > 1:
        hidden = _cause(day.threads)
    elif any(day.collection.ownership(card) == "unknown" for card in counted):
        hidden = say("unmarked")
    prizes = {(card.booster, day.catalog.rarity(card)) for card in wanted}
    guarantees = dict.fromkeys([*own, *sorted(others, key=lambda key: key not in prizes)])
    return Judgement(chances, (*maybe_sold, *unexplained, *spoilers), hidden, tuple(guarantees))


def trust(day: Day) -> Trust | None:
    """None while there is no forecast."""
    if not day.open or not day.candidates:
        return None
    now = day.open
    if now.status == "several":
        return Trust("several", say("trust-several"))
    if day.unexplained or now.unseen:
        return Trust("in-doubt", say("trust-unexplained"))
    if any(visit.mistaps for visit in day.todays_visits):
        return Trust("in-doubt", say("trust-last-card"))
    if not now.packs:
        return Trust("given", NOTHING if now.visit.frame is None else say("trust-typed"))
    if now.status == "likely":
        return Trust("likely", say("trust-one-pack"))
    if day.boxes.count == 1 and not day.boxes_confirmed:
        return Trust("likely", say("trust-boxes"))
    return Trust("confirmed")


def certainty(day: Day, caveats: Iterable[Message] = (), chance: float = 1.0) -> Certainty:
    """For a claim about the open visit that has these `caveats`, and this `chance` of coming true."""
    if (trusted := trust(day)) is None:
        return Certainty("not-known", (say("trust-too-little"),))
    why = tuple(dict.fromkeys(reason for reason in (trusted.why, *caveats) if reason))
    if not why:
        return Certainty("sure")
    return Certainty("probably" if chance > _EVEN else "not-known", why)


def certainty_of(day: Day, ahead: Forecast | None) -> Certainty:
    """For the likeliest cards of a forecast, whichever slot is taken."""
    if ahead is None:
        return Certainty("not-known", (say("trust-too-little"),))
    opening = ahead.openings[0]
    caveats = [] if all(choice.certain for choice in opening.choices) else [_cause(day.threads)]
    return certainty(day, caveats, opening.chance)


def shelf_of(day: Day, thread: Thread | None, key: ShelfKey) -> Shelf:
    """The shelf in one account of the open visit, or with None what all accounts allow."""
    return day.open.follower.shelf(thread, key) if day.open and thread else day.collection.shelf(*key)


def _follow(
    day: Day, purchases: Sequence[Pack], wanted: Collection[Card], may_be_gone: dict[int, set[int]]
) -> tuple[tuple[float, ...], list[Message]]:
    """Each purchase's chance, and why any may go otherwise."""
    threads, chances, spoilers = day.threads, [], []
    for number, pack in enumerate(purchases, 1):
        ways = list(_outcomes(day, threads, pack))
        outcomes = [thread for way in ways for thread in way]
        prizes = {card.position for card in wanted if card.booster == pack.booster}
        agreeing = [thread for thread in outcomes if _is_planned(thread, pack, prizes)]
        # An account with no outcome is one in which this pack is gone.
        always_there = bool(ways) and all(ways)
        certain = always_there and len(agreeing) == len(outcomes)
        prizes.intersection_update(pack.cards)
        delivers = always_there and prizes and all(prizes <= {*t.packs[-1].cards} for t in outcomes)
        if not certain and not (number == len(purchases) and delivers):
            spoilers.append(_cause(threads))
        if certain and pack.slot not in may_be_gone[pack.booster]:
            chances.append(1.0)
        else:
            chances.append(min(ALMOST, _weight(agreeing) / (_weight(outcomes) or 1)))
        threads = day.open.follower.merged(agreeing) if day.open else []
    return tuple(chances), spoilers


def _outcomes(day: Day, threads: Sequence[Thread], pack: Pack) -> Iterator[list[Thread]]:
    """For each thread, the ways for a purchase to go. With no slot, the player knows which pack is which."""
    booster = day.catalog.boosters[pack.booster]
    unseen = observe(booster, slot=pack.slot, rarity=None if pack.slot else pack.rarity)
    return (buy_unseen(day.open.follower, thread, unseen) for thread in threads if day.open)


def _is_planned(thread: Thread, pack: Pack, prizes: set[int]) -> bool:
    cards = thread.packs[-1].cards
    return cards == pack.cards if pack.cards else not prizes.isdisjoint(cards)


def _open_guarantees(day: Day, packs: Iterable[tuple[ShelfKey, int]]) -> list[ShelfKey]:
    """The shelves of which something unknown could change one of so many packs."""
    thread = next(iter(day.threads), None)
    return [key for key, count in packs if key[1] in RARE and shelf_of(day, thread, key).is_open(count)]


def _cause(threads: Sequence[Thread]) -> Message:
    """Why these accounts may give another pack than the planned one."""
    if len({(thread.seed, thread.visit) for thread in threads}) > 1:
        return say("several-seeds")
    if any(thread.mistap is not None for thread in threads):
        return say("wrong-tap")
    return say("unexplained") if any(thread.unseen for thread in threads) else say("unknown-guarantee")


def _weight(threads: Sequence[Thread]) -> float:
    return sum(thread.weight for thread in threads)

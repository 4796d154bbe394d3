"""Which cards make a deck better. The rule is an opinion, and has not been tried in the game."""

from collections.abc import Collection as Among
from dataclasses import dataclass

from packseer.messages import Message, say
from packseer.shop.cards.catalog import Card
from packseer.shop.cards.facts import card_facts
from packseer.shop.cards.spelling import fold, split_artwork
from packseer.shop.decks.rules import limit_of
from packseer.shop.known.collection import Collection

_DECKS_COUNTED = 20
# By how many of those tournament decks of the game's time have the card in their main deck.
_USED_IN = {
    20: "Graceful Charity; Pot of Greed",
    17: "Ring of Destruction",
    15: "Book of Moon; Delinquent Duo; Heavy Storm; Nobleman of Crossout",
    14: "Breaker the Magical Warrior; Sangan",
    13: "Mirror Force",
    12: "Snatch Steal; Torrential Tribute",
    11: """
        Magician of Faith; Sinister Serpent; Tsukuyomi; Metamorphosis; Mystical Space Typhoon; Scapegoat""",
    10: "Black Luster Soldier - Envoy of the Beginning",
    9: "Call of the Haunted",
    8: "Tribe-Infecting Virus",
    7: "D. D. Warrior Lady",
    6: "Sakuretsu Armor; Trap Dustshoot",
    5: "Dust Tornado; Morphing Jar; Card Destruction; Solemn Judgment",
    4: "Thunder Dragon; Cyber Jar; Level Limit - Area B",
    3: "Airknight Parshath; Swords of Revealing Light; Gravity Bind; Upstart Goblin; Giant Trunade",
}
_USES = {fold(name): decks for decks, names in _USED_IN.items() for name in names.split(";")}
_POINTS_FOR_LIMIT: dict[int | None, int] = {1: 5, 2: 2}
_HIGHEST_WITHOUT_TRIBUTE, _ORDINARY_ATTACK, _ATTACK_PER_POINT = 4, 1400, 100


@dataclass(frozen=True)
class GoodCard:
    card: Card
    points: float
    reason: Message


def good_cards(collection: Collection, boosters: Among[int]) -> list[GoodCard]:
    """The cards of these boosters that are worth having and not known to be owned, the best first.

    A card gets a point for each good deck that uses it, 5 or 2 if the game allows only one copy or two,
    and a point for each 100 attack over 1,400 if it is a normal monster that needs no tribute.
    """
    catalog, found = collection.catalog, dict[str, GoodCard]()
    names = {card: split_artwork(catalog.name(card))[0] for card in catalog.cards()}
    owned = {name for card, name in names.items() if collection.ownership(card) == "owned"}
    for card, name in names.items():
        if card.booster in boosters and name not in owned and (reasons := _reasons(name)):
            found.setdefault(name, GoodCard(card, sum(points for points, _ in reasons), max(reasons)[1]))
    return sorted(found.values(), key=lambda good: -good.points)


def _reasons(name: str) -> list[tuple[float, Message]]:
    limit, facts = limit_of(name), card_facts(name)
    # Exodia's five pieces are limited, but any fewer than five do nothing.
    if limit == 0 or name.endswith("the Forbidden One"):
        return []
    reasons: list[tuple[float, Message]] = []
    if decks := _USES.get(fold(name)):
        reasons.append((decks, say("good-used", count=decks, high=_DECKS_COUNTED)))
    if points := _POINTS_FOR_LIMIT.get(limit):
        reasons.append((points, say("good-limited", high=limit or 0)))
    # An effect monster with such attack usually pays for it with a drawback.
    if facts and facts["frame"] == "normal" and (facts["level"] or 0) <= _HIGHEST_WITHOUT_TRIBUTE:
        attack = facts["attack"]
        if isinstance(attack, int) and attack > _ORDINARY_ATTACK:
            reasons.append(
                ((attack - _ORDINARY_ATTACK) / _ATTACK_PER_POINT, say("good-attack", count=attack))
            )
    return reasons

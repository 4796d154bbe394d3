"""Finding cards and boosters by name, in any of six languages, however the name is spelled."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from packseer.errors import InputError, quote
from packseer.messages import NOTHING, Message, both, say
from packseer.shop.cards.artworks import ARTWORKS
from packseer.shop.cards.catalog import LONGEST_NAME, Booster, Card, Catalog
from packseer.shop.cards.facts import CARD_FACTS, card_facts, other_names
from packseer.shop.cards.spelling import fold as fold
from packseer.shop.cards.spelling import japanese_boosters
from packseer.shop.cards.spelling import keys as keys
from packseer.shop.cards.traded import match_traded, trade_only

AnyCard = Card | str
"""A booster's card, or the English name of one that only a trade gives."""


def card_keys(booster: Booster, position: int) -> list[str]:
    """A card's folded English spellings. A doubled card answers to its bare name and to its suffixed one."""
    return list(dict.fromkeys(keys(booster.bare_names[position]) + keys(booster.names[position])))


def find_cards(catalog: Catalog, name: str, booster: int | None = None) -> tuple[Card, ...]:
    """Every card with this name, in one booster or in all. Raises InputError with a "did you mean"."""
    anywhere = match_cards(catalog, name)
    found = tuple(card for card in anywhere if booster in (None, card.booster))
    if found:
        return found
    searched = catalog.boosters if booster is None else [catalog.boosters[booster]]
    where = "" if booster is None else f" in {searched[0].name}"
    if anywhere:
        hint = f"It comes in {catalog.boosters[anywhere[0].booster].name}."
    elif traded := match_traded(catalog, name):
        raise InputError(f"{quote(traded)} is in no booster. Only a trade gives it.")
    else:
        hint = nearest_card(catalog, name, [n for b in searched for n in b.names]) or only_english(catalog)
    raise InputError(f"No card named {quote(name)}{where}. {hint}".strip())


def match_cards(catalog: Catalog, name: str) -> tuple[Card, ...]:
    """Every card with this name; none if it is unknown. An English name needs no card facts."""
    key = fold(name)
    if found := _index(catalog, card_keys).get(key):
        return found
    return _index(catalog, _translated_keys).get(key, ()) if has_facts(catalog) else ()


def match_any(catalog: Catalog, name: str) -> tuple[AnyCard, ...]:
    """Like `match_cards`, but a name that no booster holds may be a trade-only card's."""
    if found := match_cards(catalog, name):
        return found
    traded = match_traded(catalog, name)
    return (traded,) if traded else ()


def find_any(catalog: Catalog, name: str) -> tuple[AnyCard, ...]:
    """Like `match_any`, but raises InputError with a "did you mean" for an unknown name."""
    if found := match_any(catalog, name):
        return found
    hint = nearest_card(catalog, name) or only_english(catalog)
    raise InputError(both(say("no-such-card", typed=quote(name)), hint))


def match_password(catalog: Catalog, password: int) -> tuple[AnyCard, ...]:
    """Every card with this password, its first artwork first; none without the card facts."""
    return _passwords(catalog).get(password, ()) if has_facts(catalog) else ()


def artworks_of(catalog: Catalog, card: Card) -> frozenset[Card]:
    """The card and its other artworks, unless it is itself one of the others."""
    name = catalog.name(card)
    alike = (
        c for c in match_cards(catalog, name) if catalog.boosters[c.booster].bare_names[c.position] == name
    )
    return frozenset([card, *alike])


def every_card(catalog: Catalog) -> list[AnyCard]:
    """The boosters' cards in table order, then the trade-only ones."""
    return [*catalog.cards(), *trade_only(catalog)]


def name_of(catalog: Catalog, card: AnyCard) -> str:
    """The English name that JSON and exports use."""
    return card if isinstance(card, str) else catalog.name(card)


def find_booster(catalog: Catalog, name: str) -> Booster:
    """The booster with this name, this number from 1, or the only name that starts this way."""
    key = fold(name)
    numbered = name.strip().lstrip("0")
    exact = [b for b in catalog.boosters if key in booster_keys(b) or numbered == str(b.index + 1)]
    found = exact or [b for b in catalog.boosters if key and any(k.startswith(key) for k in booster_keys(b))]
    if len(found) == 1:
        return found[0]
    hint = did_you_mean(name, (b.name for b in catalog.boosters))
    raise InputError(
        f"No booster named {quote(name)}. {hint or 'Give its name, or its number from 1 to 20.'}"
    )


def booster_keys(booster: Booster) -> list[str]:
    """A booster's folded names: English and Japanese."""
    japanese = japanese_boosters().get(booster.name)
    return [*keys(booster.name), *([fold(japanese)] if japanese else [])]


def did_you_mean(name: str, names: Iterable[str]) -> Message:
    """A sentence that names the nearest name, or nothing."""
    from difflib import get_close_matches  # Slow to import, and needed only after a mistake.

    key = fold(name[:LONGEST_NAME])
    known = {fold(n): n for n in names}
    near = get_close_matches(key, known, n=1, cutoff=0.7) or [k for k in known if len(key) > 2 and key in k]
    return say("did-you-mean", any_of=(f"“{known[near[0]]}”",)) if near else NOTHING


def nearest_card(catalog: Catalog, typed: str, among: Collection[str] = ()) -> Message:
    """Like `did_you_mean`, in any language, among these English names or else all."""
    names = among or [name_of(catalog, card) for card in every_card(catalog)]
    if (hint := did_you_mean(typed, names)) or not has_facts(catalog):
        return hint
    # Comparing with every translation is slow, and a slip is seldom in the first letters.
    alike = _translations(catalog).get(fold(typed)[:2], ())
    return did_you_mean(typed, (other for other, name in alike if name in names))


def only_english(catalog: Catalog) -> Message:
    """A sentence, if a name may be unknown only for want of the card facts."""
    return NOTHING if catalog.practice or has_facts(catalog) else say("only-english")


def has_facts(catalog: Catalog) -> bool:
    """Whether the card facts are to be had. The practice shop's cards are invented, and have none."""
    return not catalog.practice and CARD_FACTS.load() is not None


def _translated_keys(booster: Booster, position: int) -> list[str]:
    names = dict.fromkeys((booster.bare_names[position], booster.names[position]))
    return list(dict.fromkeys(fold(other) for name in names for other in other_names(name)))


@lru_cache(maxsize=4)
def _translations(catalog: Catalog) -> dict[str, list[tuple[str, str]]]:
    """Each translation with its English name, by its first two folded letters."""
    by_start: dict[str, list[tuple[str, str]]] = {}
    for name in (name_of(catalog, card) for card in every_card(catalog)):
        for other in other_names(name):
            by_start.setdefault(fold(other)[:2], []).append((other, name))
    return by_start


@lru_cache(maxsize=4)
def _passwords(catalog: Catalog) -> dict[int | None, tuple[AnyCard, ...]]:
    index: dict[int | None, tuple[AnyCard, ...]] = {}
    for card in every_card(catalog):
        if facts := card_facts(name_of(catalog, card)):
            password = facts.get("stand_in", facts["password"])
            index[password] = (*index.get(password, ()), card)
    for passwords in ARTWORKS:
        if cards := next((index[password] for password in passwords if password in index), None):
            index = dict.fromkeys(passwords, cards) | index
    return index


@lru_cache(maxsize=8)
def _index(catalog: Catalog, keys_of: Callable[[Booster, int], list[str]]) -> dict[str, tuple[Card, ...]]:
    index: dict[str, tuple[Card, ...]] = {}
    for card in catalog.cards():
        for key in keys_of(catalog.boosters[card.booster], card.position):
            index[key] = (*index.get(key, ()), card)
    return index

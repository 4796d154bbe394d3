"""A small invented roster, written as the real files are and read by the real reducer."""

from xml.sax.saxutils import escape

from packseer.duelists import Roster
from packseer.duelists.files import reduce_files
from packseer.shop.cards.catalog import RARITY_CODES, Card
from packseer.shop.cards.practice_shop import practice_catalog

CATALOG = practice_catalog()
COMMON, OTHER_COMMON = (Card(0, position) for position in CATALOG.boosters[0].positions["C"][:2])
ULTRA = Card(0, CATALOG.boosters[0].positions["UR"][0])
CHEAP, OTHER, DEAR = (CATALOG.name(card) for card in (COMMON, OTHER_COMMON, ULTRA))

CROWD = [("Ann Ash", 80), ("Bo", 60), ("Cy", 70), ("Di Ash", 40), ("Ed", 90)]
# By city, stage and time: the base count, and each substage's list.
EUROPE = {
    (1, 3, 0): (3, {0: CROWD, 1: CROWD[:2], 2: [("Flo", 50)]}),
    (1, 10, 4): (5, {0: CROWD, 1: CROWD}),
    (2, 10, 15): (2, {0: [("Gus", 60)], 1: [("Gus", 60)]}),
}
AMERICA = {place: lists for place, lists in EUROPE.items() if place != (2, 10, 15)}
SHADOWS = {(1, 3, 12): (None, {0: [("Shade", 60)]})}
# Random requests, random offers, and fixed trades as (request, offer).
TRADERS = {
    "Ann Ash": ([OTHER], [CHEAP, "Postcard"], [(DEAR, "Gem"), ("Sun", "Moon"), ("Moon", "Sun")]),
    "Bo": ([DEAR], [OTHER], [(CHEAP, "Gem"), ("Moon", "Star"), ("Star", "Moon")]),
    "Gus": ([DEAR], [OTHER], [(CHEAP, "Import")]),
}


def tag(name, *children):
    inner = "".join(map(str, children))
    return f"<{name}>{inner}</{name}>"


def map_file(places):
    def time_data(time, base, lists):
        substages = (
            tag("substageData", tag("substage", substage), *(opponent(*each) for each in listed))
            for substage, listed in lists.items()
        )
        return tag("timeData", tag("time", time), tag("baseCount", base) if base else "", *substages)

    def opponent(name, rate):
        return tag("opponent", tag("name", name), tag("spawnRate", rate))

    return tag(
        "data",
        *(
            tag("cityData", tag("city", city), tag("stageData", tag("stage", stage), time_data(time, *rest)))
            for (city, stage, time), rest in places.items()
        ),
    )


def trades_file():
    def duelist(name, requests, offers, fixed):
        return tag(
            "duelist",
            tag("name", name),
            tag("randomRequests", *(tag("card", escape(card)) for card in requests)),
            tag("randomOffers", *(tag("card", escape(card)) for card in offers)),
            tag("fixedTrades", *(tag("trade", tag("request", escape(a)), tag("offer", b)) for a, b in fixed)),
        )

    return tag("data", *(duelist(name, *rest) for name, rest in TRADERS.items()))


def packs_file():
    def pack(booster):
        pairs = zip(booster.bare_names, booster.rarities, strict=True)
        cards = (tag("card", tag("name", escape(n)), tag("rarity", RARITY_CODES[r])) for n, r in pairs)
        return tag("pack", tag("name", escape(booster.name)), tag("cards", *cards))

    return tag("data", *map(pack, CATALOG.boosters))


def roster():
    files = {
        "ntr-opponents-pal.xml": map_file(EUROPE),
        "ntr-opponents-ntsc.xml": map_file(AMERICA),
        "ntr-shadow-game-opponents.xml": map_file(SHADOWS),
        "ntr-trades.xml": trades_file(),
        "ntr-packs.xml": packs_file(),
    }
    return Roster(reduce_files({name: text.encode() for name, text in files.items()}))

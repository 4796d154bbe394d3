"""The fields that choose an encounter table, and their reading."""

from collections.abc import Callable
from dataclasses import replace

from packseer.errors import InputError
from packseer.pokemon import places, reading
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.declaration import FieldName, Options, Values
from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.targets import Meeting
from packseer.pokemon.games import GAMES, GEN4_GAMES, GEN5_GAMES
from packseer.pokemon.places import EncounterTable
from packseer.pokemon.species import find_species

_TIMES = [("day", "Day (10:00 to 19:59)"), ("morning", "Morning (4:00 to 9:59)"), ("night", "Night")]
_SPECIALS = {"outbreak": "An outbreak", "hoenn-sound": "Hoenn Sound", "sinnoh-sound": "Sinnoh Sound"}
_VISITORS: tuple[FieldName, ...] = ("visitor", "earlier_visitor")


def _specials(values: Values) -> Options:
    names = places.specials_at(values["game"], values["place"], values["by"])
    return [
        ("", "Nothing"),
        *((name, _SPECIALS.get(name) or f"{GAMES[name].title} in the DS") for name in names),
    ]


def _is_in(*locations: str) -> Callable[[Values], bool]:
    return lambda values: places.location_of(values["place"]) in locations and values["by"] == "walk"


def _season_of(day: str) -> str:
    return places.season_of(reading.moment("The first day", day, needs_time=False).month if day else 1)


def _residents(values: Values) -> Options:
    visitors = [species for name in _VISITORS if values.get(name) and (species := find_species(values[name]))]
    try:
        table = places.encounter_table(
            values["game"],
            values["place"],
            values["by"],
            time=values.get("time", "day"),
            season=values.get("season") or _season_of(values.get("first_day", "")),
            special=values.get("special"),
            visitors=visitors,
        )
    except InputError:
        return [("", "Any")]  # The search will say what is wrong.
    return [("", "Any"), *((one.name, f"{one.name} ({share}%)") for one, share in table.shares().items())]


PLACE = f.carried(
    f.select(
        "place",
        "Place",
        lambda values: f.named(places.places_of(values["game"])),
        wide=True,
        help='Like "Route 101".',
    ),
    f.select(
        "by",
        "Met by",
        lambda values: [(way, places.WAYS[way]) for way in places.ways_at(values["game"], values["place"])],
        initial="walk",
        wide=True,
        help=f"{', '.join(places.WAYS)}.",
    ),
)
GEN4_CONDITIONS = f.carried(
    f.select("time", "Time of day", _TIMES, wide=True, when=f.plays(*GEN4_GAMES)),
    f.select(
        "special",
        "Also going on",
        _specials,
        when=lambda values: len(_specials(values)) > 1,
        wide=True,
        help=f"An outbreak, the GBA game in the DS, or a radio sound: {', '.join(places.SPECIALS)}.",
    ),
    replace(
        f.SPECIES,
        name=_VISITORS[0],
        label="Species of the day",
        when=_is_in(*places.VISITED_PLACES),
        help="The Great Marsh's species of the day, or the Trophy Garden's newest.",
    ),
    replace(
        f.SPECIES,
        name=_VISITORS[1],
        label="The one before it",
        when=_is_in("Trophy Garden"),
        help="The Trophy Garden's other.",
    ),
)
SEASON = f.select("season", "Season", f.named(places.SEASONS), carried=True, when=f.plays(*GEN5_GAMES))
RESIDENT = f.select("species", "Species", _residents, wide=True, help="Its name in any language.")


def table(form: Form, season: str = "") -> EncounterTable:
    """`season` is for a form whose dates decide it."""
    if not form["place"]:
        raise InputError("The place is missing.")
    return places.encounter_table(
        form["game"],
        form["place"],
        reading.choice("way of meeting", form["by"], places.WAYS),
        time=reading.choice("time of day", form.get("time") or "day", places.TIMES),
        season=reading.choice("season", season or form.get("season") or "spring", places.SEASONS),
        special=form.get("special").lower(),
        visitors=form.several_species(*_VISITORS),
    )


def meeting(table: EncounterTable) -> Meeting:
    return "rod" if table.is_fishing else "rock" if table.by == "rock-smash" else "scent"

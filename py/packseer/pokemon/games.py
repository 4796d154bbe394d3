"""The one table of games. Rules that differ by game ask for its `family`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from packseer.errors import InputError, quote
from packseer.rng.notation import squeeze

Family = Literal[
    "ruby-sapphire",
    "emerald",
    "firered-leafgreen",
    "gamecube",
    "diamond-pearl",
    "platinum",
    "heartgold-soulsilver",
    "black-white",
    "black2-white2",
    "sword-shield",
    "bdsp",
]


@dataclass(frozen=True)
class Game:
    """`method` makes a Gen III or IV Pokémon that waits for a battle. `version` is veekun's number."""

    name: str
    title: str
    family: Family
    generation: int
    method: str | None = None
    version: int | None = None


GAMES = {
    game.name: game
    for game in (
        Game("emerald", "Emerald", "emerald", 3, "1", 9),
        Game("ruby", "Ruby", "ruby-sapphire", 3, "1", 7),
        Game("sapphire", "Sapphire", "ruby-sapphire", 3, "1", 8),
        Game("firered", "FireRed", "firered-leafgreen", 3, "1", 10),
        Game("leafgreen", "LeafGreen", "firered-leafgreen", 3, "1", 11),
        Game("colosseum", "Colosseum", "gamecube", 3, "gamecube"),
        Game("xd", "XD", "gamecube", 3, "gamecube"),
        Game("diamond", "Diamond", "diamond-pearl", 4, "j", 12),
        Game("pearl", "Pearl", "diamond-pearl", 4, "j", 13),
        Game("platinum", "Platinum", "platinum", 4, "j", 14),
        Game("heartgold", "HeartGold", "heartgold-soulsilver", 4, "k", 15),
        Game("soulsilver", "SoulSilver", "heartgold-soulsilver", 4, "k", 16),
        Game("black", "Black", "black-white", 5, version=17),
        Game("white", "White", "black-white", 5, version=18),
        Game("black2", "Black 2", "black2-white2", 5, version=21),
        Game("white2", "White 2", "black2-white2", 5, version=22),
        Game("sword", "Sword", "sword-shield", 8),
        Game("shield", "Shield", "sword-shield", 8),
        Game("brilliantdiamond", "Brilliant Diamond", "bdsp", 8),
        Game("shiningpearl", "Shining Pearl", "bdsp", 8),
    )
}


def games_of(*families: Family) -> tuple[str, ...]:
    return tuple(name for name, game in GAMES.items() if game.family in families)


HOENN_GAMES = games_of("emerald", "ruby-sapphire")
GBA_GAMES = games_of("emerald", "ruby-sapphire", "firered-leafgreen")
GAMECUBE_GAMES = games_of("gamecube")
SINNOH_GAMES = games_of("diamond-pearl", "platinum")
JOHTO_GAMES = games_of("heartgold-soulsilver")
GEN3_GAMES = GBA_GAMES + GAMECUBE_GAMES
GEN4_GAMES = SINNOH_GAMES + JOHTO_GAMES
GEN5_GAMES = games_of("black-white", "black2-white2")


def game_named(name: str, among: Sequence[str] = tuple(GAMES)) -> Game:
    """The game that `name` spells, in any case. Raises `InputError` unless it is one of `among`."""
    game = GAMES.get(squeeze(name))
    if game is None or game.name not in among:
        problem = f"This does not cover {game.title}" if game else f"There is no game {quote(name)}"
        raise InputError(f"{problem}. Choose from {', '.join(among)}.")
    return game


def usual_method(game: str) -> str:
    """The method of a Pokémon that waits for a battle. Raises `InputError` outside Gen III and IV."""
    return str(game_named(game, GEN3_GAMES + GEN4_GAMES).method)

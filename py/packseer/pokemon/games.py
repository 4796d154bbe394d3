"""Which Gen III or IV game makes its Pokémon by which method."""

GBA_GAMES = ("emerald", "ruby", "sapphire", "firered", "leafgreen")
GAMECUBE_GAMES = ("colosseum", "xd")
SINNOH_GAMES = ("diamond", "pearl", "platinum")
JOHTO_GAMES = ("heartgold", "soulsilver")


def usual_method(game: str) -> str:
    """The method of a Pokémon that stands and waits for a battle."""
    by_games = {GAMECUBE_GAMES: "gamecube", SINNOH_GAMES: "j", JOHTO_GAMES: "k"}
    return next((method for games, method in by_games.items() if game in games), "1")
